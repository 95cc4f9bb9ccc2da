Feature: Summoning
  Summon rights, and the summons that need none.

  Background:
    Given a game of masters between Aki and Ben

  @masters.summon.cost
  @option:rights @option:cost-low @option:cost-mid @option:cost-high @option:mid-from @option:high-from
  Rule: A normal summon is paid for with the turn's two summon rights
    見出し: 通常召喚は1ターンに2つある召喚権で支払う
    Text: The turn player has 2 summon rights. Summoning from the hand costs 1 for an Ace to a 6, 2 for a 7 to
      a 10, and 3 for a Jack, Queen or King. So a face card (a royal summon) needs an extra right from a
      joker, or a sacrifice instead.
      The options rights, cost-low, cost-mid and cost-high change these numbers. The last two costs start at
      the ranks mid-from and high-from, and cost-high holds where they overlap.
    本文: 手番のプレイヤーは召喚権を2つ持ちます。
      手札からの通常召喚には、Aから6なら1つ、7から10なら2つ、J・Q・Kなら3つが必要です。
      そのため、絵札の召喚（ロイヤル召喚）には、ジョーカーで召喚権を増やすか、生け贄召喚を使います。
      これらの数はオプションの rights、cost-low、cost-mid、cost-high で変更できます。
      cost-mid は mid-from の数字から、cost-high は high-from の数字からで、重なる数字には cost-high を使います。
    Section: メインフェイズ (L19), 通常召喚 (L20–24), ロイヤル召喚 (L30)
    Keywords: summon cost, summon rights, normal summon, play a card, mana, how many summons per turn, face
      card, court card, royal summon, king, queen, cast, points
    キーワード: 召喚, しょうかん, 召喚権, 通常召喚, コスト, 何体出せる, 何回召喚, 絵札, えふだ, ロイヤル召喚, キング, クイーン, マナ, 場に出す
    Related: masters.summon.reset, masters.sacrifice, masters.joker.right, masters.layer

    Scenario: Two small cards use up the turn's rights
      When Aki summons 6♥
      And Aki summons 2♠
      Then Aki's field holds 6♥ and 2♠
      And Aki's hand holds 3 cards
      When Aki summons A♣
      Then the move is refused under masters.summon.cost

    Scenario Outline: What each rank costs
      Given Aki has 3 summon rights
      When Aki summons <card>
      Then the move is legal under masters.summon.cost
      And Aki is left with <left> summon rights

      Examples:
        | card | left |
        | A♠   | 2    |
        | 6♠   | 2    |
        | 7♠   | 1    |
        | 10♠  | 1    |
        | J♠   | 0    |
        | Q♠   | 0    |
        | K♠   | 0    |

    Scenario Outline: An impossible card may also be too dear
      Given Ben has <card> in the graveyard
      When Aki summons <card>
      Then the move is refused under masters.hidden
      And the rule masters.summon.cost is <cited>

      Examples:
        | card | cited     |
        | 10♠  | not cited |
        | J♠   | cited     |

    Scenario Outline: One right short
      Given Aki has <rights> summon rights
      When Aki summons <card>
      Then the move is refused under masters.summon.cost

      Examples:
        | card | rights |
        | A♠   | 0      |
        | 7♠   | 1      |
        | J♠   | 2      |
        | K♠   | 2      |

    Scenario Outline: The refusal says what else would pay
      Given the option jokers=<jokers>
      And Aki has 5♦ and 7♣ on the field
      And Aki has <rights> summon rights
      When Aki summons <card>
      Then the move is refused under masters.summon.cost
      And the announcement includes "<advice>"

      Examples:
        | jokers | rights | card | advice               |
        | 2      | 2      | Q♠   | summon QS from 5D 7C |
        | 2      | 2      | K♠   | “joker right”        |
        | 0      | 2      | K♠   | main phase sacrifice |
        | 2      | 0      | 8♠   | The next turn        |

    Scenario Outline: A summon that a group's own numbers pay for
      Given the option <numbers>
      When Aki summons <card>
      Then the move is legal under masters.summon.cost
      And Aki is left with <left> summon rights

      Examples:
        | numbers             | card | left |
        | rights=3            | K♠   | 0    |
        | cost-low=2          | 6♠   | 0    |
        | cost-low=0 rights=0 | A♠   | 0    |
        | cost-mid=1          | 7♠   | 1    |
        | cost-high=2         | J♠   | 0    |
        | mid-from=8          | 7♠   | 1    |
        | mid-from=8          | 8♠   | 0    |
        | high-from=13        | Q♠   | 0    |

    Scenario Outline: A summon that they do not
      Given the option <numbers>
      When Aki summons <card>
      Then the move is refused under masters.summon.cost

      Examples:
        | numbers              | card |
        | rights=1             | 7♠   |
        | cost-low=3           | 6♠   |
        | cost-mid=3           | 10♠  |
        | rights=3 cost-high=4 | J♠   |
        | rights=1 mid-from=6  | 6♠   |
        | high-from=10         | 10♠  |

    Scenario: Every turn brings the agreed rights
      Given the option rights=4
      When Aki ends the turn
      Then Ben is left with 4 summon rights

    Scenario Outline: The list of moves has the ranks that the rights can pay for
      Given Aki has <rights> summon rights
      Then the list of moves includes "<ranks>"

      Examples:
        | rights | ranks     |
        | 1      | up to 6)  |
        | 2      | up to 10) |
        | 3      | up to K)  |

  @masters.summon.reset @ruling
  Rule: Unused summon rights lapse when the turn ends
    見出し: 余った召喚権はターンの終わりに消える
    Text: Rights are not saved up. Whatever the turn player has left at the end of the turn is lost, including
      a right from a joker, and their next turn starts with 2.
    本文: 召喚権はためておけません。
      ターンの終わりに残っていた分は、ジョーカーで増やした分も含めてなくなり、次の自分のターンはまた2つから始まります。
    Reason: The rulebook gives 2 rights for a turn and says nothing of keeping them. If they built up, a face
      card would need neither a joker nor a sacrifice.
    理由: ルールブックは1ターンあたり2つと定めるだけで、持ち越しには触れていません。
      ためられるなら、絵札にジョーカーも生け贄も要らなくなってしまいます。
    Section: 通常召喚 (L22)
    Keywords: carry over, save rights, leftover rights, unused rights, accumulate, keep mana, reset, next
      turn, float, roll over
    キーワード: 持ち越し, もちこし, 繰り越し, 余った召喚権, ためる, 貯める, 残り, リセット, 次のターン, 使い切らない
    Related: masters.summon.cost, masters.joker.banked

    Scenario: Rights are not carried over
      When Aki ends the turn
      Then the move is legal under masters.summon.reset
      And Aki is left with 0 summon rights
      And Ben is left with 2 summon rights
      When Ben ends the turn
      And Aki summons K♠
      Then the move is refused under masters.summon.cost

    Scenario: Spent rights come back
      When Aki summons 9♠
      And Aki ends the turn
      Then the rule masters.summon.reset is not cited
      When Ben ends the turn
      Then Aki is left with 2 summon rights

    Scenario: A joker's right lapses too
      When Aki plays a joker to gain a summon right
      And Aki ends the turn
      And Ben ends the turn
      Then Aki is left with 2 summon rights

  @masters.summon.end-phase
  Rule: The end phase is a second chance to spend summon rights
    見出し: 残った召喚権はエンドフェイズにも使える
    Text: After the battle phase the turn player may still make normal summons with the rights that they have
      left. Doing so begins the end phase, so nothing attacks afterwards.
    本文: バトルの後でも、召喚権が残っていれば通常召喚ができます。
      その時点でエンドフェイズに入るので、以後は攻撃できません。
    Section: エンドフェイズ (L60)
    Keywords: summon after attacking, summon after battle, end phase summon, post combat, end step, summon
      during battle, late summon, remaining rights
    キーワード: 攻撃後に召喚, バトル後, 戦闘後, エンドフェイズ召喚, 残った召喚権, バトル中に召喚, 後から召喚, エンド時
    Related: masters.turn.phases, masters.sacrifice.timing, masters.summon.cost

    Scenario: A summon after an attack
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      And Aki summons 10♠
      Then the move is legal under masters.summon.end-phase
      And the phase is end
      When Aki attacks a shield with 10♠
      Then the move is refused under masters.turn.phases

    Scenario: Only with the rights that are left
      When Aki summons 2♠
      Then the rule masters.summon.end-phase is not cited
      And the phase is main
      When Aki moves to the end phase
      And Aki summons 7♠
      Then the move is refused under masters.summon.cost
      When Aki summons 6♠+6♥
      Then the move is legal under masters.summon.end-phase

  @masters.summon.special
  Rule: A special summon uses no summon right
    見出し: 特殊召喚に召喚権は要らない
    Text: A sacrifice summon, a 4 coming back from the graveyard and a broken shield put on the field are
      special summons. They cost no rights, whatever the rank, and bring one card each.
    本文: 生け贄召喚、墓地からの4の復活、割れたシールドを場に出すことは特殊召喚にあたります。
      どの数字でも召喚権は使わず、出せるのは1回につき1枚です。
    Section: 特殊召喚 (L25–26), レイヤー召喚 (L32), シールドブレイク (L53), 4のカード (L72)
    Keywords: special summon, free summon, without rights, no cost, cheat into play, summon by effect, kinds
      of summon, put onto the battlefield
    キーワード: 特殊召喚, とくしゅしょうかん, 召喚権なし, ノーコスト, 踏み倒し, 効果で召喚, 召喚の種類, タダ
    Related: masters.sacrifice, masters.four, masters.shield.choice, masters.layer

    Scenario: Special summons with no right left
      Given Aki has 0 summon rights
      And Aki has 9♠ on the field
      And Aki has 4♣ in the graveyard
      When Aki revives 4♣
      Then the move is legal under masters.summon.special
      When Aki sacrifices 9♠ and 4♣ to summon K♥
      Then the move is legal under masters.summon.special
      And Aki is left with 0 summon rights

    Scenario: A normal summon is not one
      When Aki summons 4♣
      Then the rule masters.summon.special is not cited
      And Aki is left with 1 summon right

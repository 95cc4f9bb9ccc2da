Feature: Attacks and battles
  What may attack what, and which card falls.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  @masters.attack.once
  Rule: Each card attacks once a turn
    見出し: 攻撃は1枚につき1ターンに1回
    Text: Each of your cards on the field may attack once in your battle phase, in any order, and none has to.
      A stack attacks once. A card may be attacked any number of times.
    本文: 自分の場のカードは、バトルフェイズにそれぞれ1回ずつ、好きな順で攻撃できます。
      攻撃しなくてもかまいません。
      レイヤーも攻撃は1回です。
      攻撃を受ける回数に制限はありません。
    Section: バトルフェイズ (L39), カードバトル (L45)
    Keywords: attack twice, how many attacks, attack again, tapped, exhausted, already attacked, multiple
      attacks, must attack, once per turn, windfury
    キーワード: 2回攻撃, 連続攻撃, 攻撃回数, 攻撃権, こうげき, 攻撃済み, タップ, 何回攻撃, もう一度攻撃, 殴る
    Related: masters.attack.fresh, masters.attack.target, masters.attack.stopped

    Scenario: A second attack is refused
      Given Aki has 9♠ on the field
      And Ben has 2♥ and 6♥ on the field
      When Aki attacks 2♥ with 9♠
      And Aki attacks 6♥ with 9♠
      Then the move is refused under masters.attack.once

    Scenario: Each card has its own attack
      Given Aki has 9♠ and 9♦ on the field
      And Ben has 2♥ and 6♥ on the field
      When Aki attacks 2♥ with 9♠
      And Aki attacks 6♥ with 9♦
      And Ben does not respond
      Then Ben's field holds nothing

    Scenario: A stack has one attack, whichever card names it
      Given Aki has 9♠+9♦ on the field
      And Ben has 2♥ and 6♥ on the field
      When Aki attacks 2♥ with 9♠
      And Aki attacks 6♥ with 9♦
      Then the move is refused under masters.attack.once

    Scenario: The attack comes back next turn
      Given Aki has 9♠ on the field
      And Ben has 2♥ and 6♥ on the field
      When Aki attacks 2♥ with 9♠
      And Aki ends the turn
      And Ben ends the turn
      And Aki attacks 6♥ with 9♠
      Then the move is legal

    Scenario: The refusal names the cards that can still attack
      Given Aki has 9♠ and 8♠ on the field
      And Ben has 6♥ and 7♥ on the field
      When Aki attacks 6♥ with 9♠
      And Aki attacks 7♥ with 9♠
      Then the move is refused under masters.attack.once
      And the announcement includes "Still able to attack: 8♠."

  @masters.attack.stopped @ruling
  Rule: A stopped attack is still that card's attack for the turn
    見出し: 止められた攻撃も、そのカードの1回に数える
    Text: A card whose attack is stopped by a joker or a peel has used its attack, and cannot try again in
      that turn.
    本文: ジョーカーやレイヤー剥がしで攻撃を止められたカードは、攻撃を使ったことになり、そのターンはやり直せません。
    Reason: The rulebook does not say whether a negated attack counts. If only a battle that took place
      counted, the card would attack again at once, and stopping it would gain nothing.
    理由: ルールブックには、無効になった攻撃を回数に数えるかが書かれていません。
      成立したバトルだけを数えると、すぐに攻撃し直せるので、止める意味がなくなります。
    Section: レイヤー召喚 (L32), カードバトル (L45), ジョーカー (L86)
    Keywords: attack again after a negate, attack again after a peel, retry, wasted attack
    キーワード: 無効にされた後, 攻撃し直す, 攻撃のやり直し, 止められた攻撃
    Related: masters.attack.once, masters.joker.negate, masters.layer.peel

    Scenario Outline: No second try, though another card may attack
      Given it is turn 3
      And Aki has 9♠ and 8♠ on the field
      And Ben has 6♥+6♦ on the field
      When Aki attacks 6♥ with 9♠
      And Ben <stops it>
      Then the move is legal under masters.attack.stopped
      When Aki attacks 6♥ with 9♠
      Then the move is refused under masters.attack.once
      When Aki attacks 6♥ with 8♠
      Then the move is legal

      Examples:
        | stops it                           |
        | peels the stack                    |
        | plays a joker to negate the attack |

    Scenario: An attack that goes through needs no ruling
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben does not respond
      Then the rule masters.attack.stopped is not cited

  @masters.attack.fresh @ruling @option:fresh-attack
  Rule: A card may attack on the turn that it arrives
    見出し: 場に出たターンから攻撃できる
    Text: A card can attack as soon as it is on the field. One that leaves and comes back is a new card, with
      an attack of its own, even if it has already attacked this turn.
      With fresh-attack=no, a card cannot attack in the turn that it arrives, however it came.
    本文: カードは場に出たターンにすぐ攻撃できます。
      場を離れて戻ってきたカードは別のカードとして扱うので、同じターンにすでに攻撃していても、もう一度攻撃できます。
      fresh-attack=no では、どの方法で出たカードも、そのターンには攻撃できません。
    Reason: The rulebook sets no waiting time, and its ban on attacking in turn 1 would be needless if there
      were one.
    理由: ルールブックに召喚酔いの定めはありません。
      もしあるなら、先攻1ターン目の攻撃をわざわざ禁じる必要はないはずです。
    Section: 基本ルール (L10), バトルフェイズ (L39)
    Keywords: summoning sickness, haste, charge, rush, speed attacker, attack immediately, just summoned, same
      turn, revived card attacks again, new card
    キーワード: 召喚酔い, しょうかんよい, 速攻, スピードアタッカー, 出したターン, すぐ攻撃, 召喚したターン, 復活して再攻撃
    Related: masters.attack.once, masters.four, masters.first-turn

    Scenario: Summon and attack
      When Aki summons 9♠
      And Aki attacks a shield with 9♠
      Then the move is legal under masters.attack.fresh

    Scenario: A 4 attacks, falls, comes back and attacks again
      Given Aki has 4♣ on the field
      And Ben has 4♥ on the field
      When Aki attacks 4♥ with 4♣
      Then the rule masters.attack.fresh is not cited
      When Aki revives 4♣
      And Aki attacks a shield with 4♣
      Then the move is legal under masters.attack.fresh

    Scenario Outline: With fresh-attack=no it may not
      Given a game of masters between Aki and Ben
      And the option fresh-attack=no
      And it is turn 3
      And Aki has 4♣ in the graveyard
      When the line "<arrival>" is typed
      And the line "<attack>" is typed
      Then the move is refused under masters.attack.fresh

      Examples:
        | arrival   | attack          |
        | summon 9S | attack 9S       |
        | summon 9S | attack 9        |
        | summon 9S | attack a shield |
        | revive 4C | attack 4C       |

    Scenario: A card from an earlier turn still may, and a rank means that one
      Given a game of masters between Aki and Ben
      And the option fresh-attack=no
      When Aki summons 9♠
      And Aki ends the turn
      And Ben ends the turn
      And Aki summons 9♥
      And the line "attack 9" is typed
      Then the move is legal under masters.attack.target
      And the announcement includes "with 9♠"

    Scenario: The table may allow it all the same
      Given a game of masters between Aki and Ben
      And the option fresh-attack=no
      And it is turn 3
      When Aki summons 9♠
      And the line "allow attack 9S" is typed
      Then the move is legal under masters.allow

  @masters.attack.target
  Rule: Cards are attacked first, then shields, then the player
    見出し: 攻撃対象は場のカード、シールド、プレイヤーの順
    Text: An attack is made by a card on your own field. While the opponent has any card on the field, you
      choose one of those to attack. With none there, the attack goes to a shield, and with no shield either,
      to the player.
    本文: 攻撃するのは自分の場のカードです。
      相手の場にカードがある間は、その中から1枚を選んで攻撃します。
      場が空ならシールドを、シールドもなければプレイヤー本人を攻撃します。
    Section: バトルフェイズ (L39–41), シールドブレイク (L50), ダイレクトアタック (L57)
    Keywords: attack target, blocker, taunt, go face, attack past a card, ignore creatures, choose a target,
      attack own card, what can I attack, bypass
    キーワード: 攻撃対象, 攻撃先, ブロッカー, 壁, 無視して攻撃, シールドを攻撃, どれを攻撃, 自分のカードを攻撃, 守護, 対象を選ぶ
    Related: masters.shield.break, masters.win.direct, masters.battle.higher

    Scenario Outline: The referee says what is attacked
      Given Aki has 9♠ on the field
      And Ben has <field> on the field
      And Ben has <shields> shields
      When Aki attacks <what> with 9♠
      Then the announcement includes "<said>"

      Examples:
        | field   | shields | what     | said                         |
        | 2♣      | 1       | 2♣       | attacks 2♣ with 9♠           |
        | nothing | 1       | a shield | attacks one of Ben's shields |
        | nothing | 0       | directly | attacks Ben directly         |

    Scenario: Even a 2 guards the shields
      Given Aki has 9♠ on the field
      And Ben has 2♣ on the field
      When Aki attacks a shield with 9♠
      Then the move is refused under masters.attack.target
      When Aki attacks 2♣ with 9♠
      Then the attack by 9♠ on 2♣ waits

    Scenario: A card guards a player who has no shield
      Given Aki has 9♠ on the field
      And Ben has 2♣ on the field
      And Ben has 0 shields
      When Aki attacks directly with 9♠
      Then the move is refused under masters.attack.target

    Scenario: The last shield guards the player
      Given Aki has 9♠ on the field
      And Ben has 1 shield
      When Aki attacks directly with 9♠
      Then the move is refused under masters.attack.target

    Scenario: No shield is left to attack
      Given Aki has 9♠ on the field
      And Ben has 0 shields
      When Aki attacks a shield with 9♠
      Then the move is refused under masters.attack.target

    Scenario: Clearing the field opens the shields in the same turn
      Given Aki has 9♠ and 3♠ on the field
      And Ben has 2♣ on the field
      When Aki attacks 2♣ with 9♠
      And Aki attacks a shield with 3♠
      And Ben does not respond
      Then Ben is left with 4 shields

    Scenario Outline: Your card attacks, and theirs is attacked
      Given Aki has 9♠ and 8♠ on the field
      And Ben has 2♣ and 6♣ on the field
      When Aki attacks <target> with <attacker>
      Then the move is refused under masters.attack.target

      Examples:
        | attacker | target |
        | 9♠       | 8♠     |
        | 6♣       | 2♣     |
        | K♠       | 2♣     |
        | 9♠       | 3♦     |

    Scenario Outline: While an attack waits, the referee says how it can be answered and what it would do
      Given Aki has 9♠ on the field
      And the line "set Ben <position>" is typed
      When the line "attack <cards>" is typed
      Then the prompt includes "Unless Ben answers with <answers>, <forecast>."

      Examples:
        | position    | cards | answers                  | forecast           |
        | shields 1   | 9S    | “joker negate”           | a shield breaks    |
        | shields 0   | 9S    | “joker negate”           | Aki wins the game  |
        | field 6H    | 9S 6H | “joker negate”           | 6♥ is destroyed    |
        | field 6H+6D | 9S 6H | “peel” or “joker negate” | 6♥+6♦ is destroyed |
        | field KH    | 9S KH | “joker negate”           | 9♠ is destroyed    |

    Scenario: A target that the waiting attack destroys is no longer there for the next
      Given Aki has 9♠ and 8♠ on the field
      And Ben has 6♥ and K♥ on the field
      When Aki attacks 6♥ with 9♠
      And Aki attacks 6♥ with 8♠
      Then the move is refused under masters.attack.target
      And the announcement includes "after the waiting attack, which destroys 6♥"

  @masters.battle.higher
  Rule: The weaker card is destroyed
    見出し: 数字の小さいほうが破壊される
    Text: In a battle the higher rank wins, from the Ace, lowest, to the King, highest. The loser goes to its
      owner's graveyard, whether it attacked or defended. The winner is unharmed, and suits do not matter.
    本文: バトルでは数字の大きいほうが勝ちます。
      最弱はA、最強はKです。
      負けたカードは、攻撃した側でもされた側でも持ち主の墓地に置きます。
      勝ったカードは無傷で、マークは勝敗に関係しません。
    Section: カードバトル (L46)
    Keywords: battle, combat, fight, who wins, higher number, stronger, weaker attacker, ace high or low,
      kill, power, strongest card, suit order, damage
    キーワード: バトル, 戦闘, せんとう, 強さ, 強い, 弱い, 勝敗, 数字が大きい, 返り討ち, 自爆, 最強, 攻撃力, パワー
    Related: masters.battle.tie, masters.three, masters.two, masters.five

    Scenario: A 9 beats a 6
      Given Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben does not respond
      Then the move is legal under masters.battle.higher
      And Aki's field holds 9♠
      And Ben's graveyard holds 6♥
      And Ben is left with 5 shields

    Scenario Outline: Attacker or defender, the lower rank falls
      Given Aki has <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then the move is legal under masters.battle.higher
      And Aki's graveyard holds <Aki loses>
      And Ben's graveyard holds <Ben loses>

      Examples:
        | attacker | defender | Aki loses | Ben loses |
        | 9♠       | 8♥       | nothing   | 8♥        |
        | 8♠       | 9♥       | 8♠        | nothing   |
        | 2♠       | A♥       | nothing   | A♥        |
        | A♠       | K♥       | A♠        | nothing   |
        | K♠       | Q♥       | nothing   | Q♥        |
        | 10♠      | J♥       | 10♠       | nothing   |
        | Q♠       | J♥       | nothing   | J♥        |

  @masters.battle.tie
  Rule: Equal ranks destroy each other
    見出し: 同じ数字なら相打ちになる
    Text: When two cards of one rank battle, both are destroyed, and each goes to its owner's graveyard.
      Neither suit nor the height of a stack breaks the tie.
    本文: 同じ数字どうしのバトルでは両方とも破壊され、それぞれ持ち主の墓地に置かれます。
      マークや重なっている枚数で差はつきません。
    Section: カードバトル (L47)
    Keywords: tie, same number, equal rank, both die, trade, mutual destruction, same power, mirror, crash
    キーワード: 相打ち, 相討ち, あいうち, 同じ数字, 同値, 同点, 両方破壊, 同士討ち, 同じ強さ
    Related: masters.battle.higher, masters.effects.order

    Scenario: Two 8s
      Given Aki has 8♠ on the field
      And Ben has 8♥ on the field
      When Aki attacks 8♥ with 8♠
      And Ben does not respond
      Then the move is legal under masters.battle.tie
      And Aki's graveyard holds 8♠
      And Ben's graveyard holds 8♥

    Scenario Outline: No effect or stack breaks a tie
      Given Aki has <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then the move is legal under masters.battle.tie
      And Aki's field holds nothing
      And Ben's field holds nothing

      Examples:
        | attacker | defender |
        | 3♠       | 3♥       |
        | 5♠       | 5♥       |
        | J♠       | J♥       |
        | 8♠+8♣    | 8♥       |

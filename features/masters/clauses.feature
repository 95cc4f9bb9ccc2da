Feature: House rules
  The clauses that a table agrees on.

  Background:
    Given a game of masters between Aki and Ben

  @masters.house @ruling
  Rule: House rules are agreed before the game, and bind both players
    見出し: ハウスルールは対戦の前に決め、両者に適用する
    Text: A house rule is a name and one or more clauses, declared before any move or position. It holds for
      both players all through the game, and a verdict that rests on it cites house.NAME. In its clauses,
      "me" is the player who made the move, or whose turn or card it was.
    本文: ハウスルールは名前と1つ以上の条項からなり、行動や盤面の設定より前に宣言します。
      対戦の間ずっと両者に適用され、それに基づく判定には house.名前 が示されます。
      条項の「自分」は、その行動をしたプレイヤー、またはそのターンやカードの持ち主です。
    Reason: The rulebook has no house rules. One that arrived in mid-game would change what the earlier moves
      were worth, so they are fixed with the options.
    理由: ルールブックにハウスルールの定めはありません。
      途中で加えるとそれまでの手の意味が変わるため、オプションと同じく最初に決めます。
    Section: 基本ルール (L5–8)
    Keywords: house rule, home rule, variant, custom rule, local rule, clause, change the rules
    キーワード: ハウスルール, ローカルルール, 独自ルール, 特別ルール, 条項, ルール変更
    Related: masters.clause.limit, masters.clause.forbid, masters.clause.waive, masters.clause.when,
      masters.clause.always, masters.allow

    Scenario: A house rule binds the second player too
      Given the house rule slow "limit summon 1 a turn"
      When Aki ends the turn
      And Ben summons 2♣
      And Ben summons 3♣
      Then the move is refused under house.slow

    Scenario: A house rule is declared before play
      When the line "house small 「limit field 1」" is typed
      Then the move is legal under masters.house

    Scenario: A house rule cannot be added once play has begun
      When Aki summons 2♣
      And the line "house small 「limit field 1」" is typed
      Then the line is not understood with the code too-late
      When Aki summons 3♣
      Then the move is legal

    Scenario: The same name again adds a clause
      Given the house rule small "limit field 1"
      And the house rule small "when summon: draw 1 me"
      When Aki summons 2♣
      Then Aki's hand holds 5 cards
      When Aki summons 3♣
      Then the move is refused under house.small

    Scenario: Me is the player whose card it was
      Given the house rule solace "when destroyed: draw 1 me"
      And Ben has 9♥ on the field
      When Aki plays a joker to destroy 9♥
      Then Ben's hand holds 6 cards
      And Aki's hand holds 4 cards

    Scenario: The players may let a move stand against a house rule
      Given the house rule small "limit field 1"
      When Aki summons 2♣
      And Aki summons 3♣
      Then the move is refused under house.small
      When the line "allow" is typed
      Then the move is legal under masters.allow
      And Aki's field holds 2♣ and 3♣

  @masters.clause.limit @ruling
  Rule: A limit refuses only a move that itself goes over it
    見出し: 上限は、それを超える行動だけを認めない
    Text: "limit field 2" refuses a move that raises a player's amount above the number. A stack is one card of
      the field. A house rule's effect, the turn's draw and "set" are never refused, and a player who is over
      the limit loses nothing and may make any move that does not raise the amount. A broken shield may always
      go to the graveyard. "limit joker 1 a turn", or "a game", counts each player's moves separately.
    本文: 「limit field 2」は、プレイヤーのその数を上限より増やす行動を認めません。レイヤーは場の1枚と数えます。
      ハウスルールの効果、ターンのドロー、「設定」は上限を超えてもかまいません。
      すでに超えていても何も失わず、その数を増やさない行動はできます。割れたシールドはいつでも墓地に置けます。
      「limit joker 1 a turn」（対戦を通じてなら a game）は、行動の回数をプレイヤーごとに数えます。
    Reason: A player can choose another move, but cannot avoid what the rules force on them.
    理由: 行動は選び直せますが、ルールが強制することは避けられないためです。
    Section: 基本ルール (L5–8)
    Keywords: limit, cap, maximum, at most, field size, one joker a turn, once a game
    キーワード: 上限, じょうげん, 枚数制限, 回数制限, 最大, 何枚まで
    Related: masters.house, masters.clause.forbid

    Scenario: A field fills up to its limit and no further
      Given the house rule small "limit field 2"
      And Aki has 9♠ on the field
      When Aki summons 2♣
      Then the move is legal
      When Aki summons 3♣
      Then the move is refused under house.small
      And the rule masters.clause.limit is cited
      And Aki is left with 1 summon right

    Scenario: A stack is one card
      Given the house rule small "limit field 1"
      When Aki summons 2♣ and 2♥
      Then the move is legal

    Scenario: A field that is over the limit may shrink, but not grow
      Given the house rule small "limit field 1"
      And Aki has 2♠, 3♠ and 9♠ on the field
      And Aki has 4♣ in the graveyard
      When Aki sacrifices 2♠ and 3♠ to summon 5♦
      Then the move is legal
      When Aki revives 4♣
      Then the move is refused under house.small

    Scenario: The turn's draw and an effect are never refused
      Given the house rule small "limit hand 5"
      And the house rule six "when summon 6: draw 2 me"
      When Aki ends the turn
      And Ben draws
      And Ben summons 6♥
      Then Ben's hand holds 7 cards

    Scenario: A joker's draw is a move's own
      Given the house rule small "limit hand 5"
      When Aki plays a joker to draw
      Then the move is refused under house.small

    Scenario: A player at every limit puts a broken shield in the graveyard
      Given the house rule tight:
        """
        limit hand 5
        limit field 0
        """
      And it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And the line "shield hand" is typed
      Then the move is refused under house.tight
      When the line "shield summon 8H" is typed
      Then the move is refused under house.tight
      When the line "shield grave AH" is typed
      Then Ben's hand holds 6 cards

    Scenario Outline: A count of moves lasts for the turn, or for the game
      Given the house rule rare "limit joker 1 a <span>"
      When Aki plays a joker to draw
      And Aki plays a joker to draw
      Then the move is refused under house.rare
      When Aki ends the turn
      And Ben ends the turn
      And Aki plays a joker to draw
      Then the move is <verdict>

      Examples:
        | span | verdict                  |
        | turn | legal                    |
        | game | refused under house.rare |

    Scenario Outline: A move that was only tried, or taken back, is not counted
      Given the house rule slow "limit summon 1 a turn"
      When the line "<first>" is typed
      And the line "<second>" is typed
      And Aki summons 3♣
      Then the move is legal

      Examples:
        | first         | second        |
        | try summon 2C | try summon 2C |
        | summon 2C     | undo          |

  @masters.clause.forbid @ruling
  Rule: A forbidden move is refused, and a forbidden draw is skipped
    見出し: 禁止された行動は認められず、禁止されたドローは飛ばす
    Text: "forbid" refuses a move if its condition holds just before that move. A ban on summoning covers every
      kind of summon, and every card of a stack. A forbidden draw is skipped, even with draw=must. Passing,
      changing phase and ending the turn cannot be forbidden.
    本文: 「forbid」は、行動の直前に条件が成り立っていれば、その行動を認めません。
      召喚の禁止は、あらゆる種類の召喚と、レイヤーの下のカードにも及びます。
      禁止されたドローは、draw=must でも飛ばします。パス、フェイズの移行、ターンの終了は禁止できません。
    Reason: If a duty and a ban both stood, or a turn could not end, the game would have no legal move.
    理由: 義務と禁止が両立したり、ターンを終えられなかったりすると、できる行動がなくなってしまいます。
    Section: 戦闘ルール (L15)
    Keywords: forbid, ban, banned card, truce, no early attacks
    キーワード: 禁止, きんし, 禁止カード, 休戦
    Related: masters.house, masters.clause.limit, masters.clause.waive

    Scenario: A ban holds while its condition does
      Given the house rule truce "forbid attack if turn < 4"
      And it is turn 3
      And Aki has 9♠ on the field
      And Ben has 8♥ on the field
      When Aki attacks 8♥ with 9♠
      Then the move is refused under house.truce
      And the rule masters.clause.forbid is cited
      When Aki ends the turn
      And Ben attacks 9♠ with 8♥
      Then the move is legal

    Scenario: The condition is judged before the move
      Given the house rule few "forbid summon if my field >= 1"
      When Aki summons 2♣
      Then the move is legal
      When Aki summons 3♣
      Then the move is refused under house.few

    Scenario Outline: A ban names a move, and the cards that it is for
      Given the house rule ban "forbid <what>"
      And it is turn 3
      And Aki has A♠, 3♠ and K♠ on the field
      And Aki has 4♣ in the graveyard
      And Ben has 8♥ and 9♣ on the field
      When Aki <banned>
      Then the move is refused under house.ban
      When Aki <free>
      Then the move is legal

      Examples:
        | what          | banned                            | free               |
        | summon 4      | summons 4♦                        | summons 2♦         |
        | summon 4      | revives 4♣                        | summons 2♦         |
        | summon 4      | sacrifices A♠ and 3♠ to summon 4♦ | summons 2♦         |
        | summon hearts | summons 2♦ and 2♥                 | summons 2♦         |
        | sacrifice     | sacrifices A♠ and 3♠ to summon 4♦ | summons 4♦         |
        | revive        | revives 4♣                        | summons 4♦         |
        | joker         | plays a joker to draw             | summons 4♦         |
        | attack face   | attacks 8♥ with K♠                | attacks 8♥ with 3♠ |
        | attacked red  | attacks 8♥ with K♠                | attacks 9♣ with K♠ |
        | attack K on 8 | attacks 8♥ with K♠                | attacks 9♣ with K♠ |

    Scenario: With jokers forbidden, an attack waits for none
      Given the house rule plain "forbid joker"
      And it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      Then Ben is left with 4 shields
      When Ben uses the broken shield, a joker, to destroy 9♠
      Then the move is refused under house.plain

    Scenario: A forbidden peel
      Given the house rule firm "forbid peel"
      When Aki summons 2♣ and 2♥
      And Aki ends the turn
      And Ben summons 6♥
      And Ben attacks 2♣ with 6♥
      And Aki peels
      Then the move is refused under house.firm

    Scenario: A forbidden reveal
      Given the house rule fight "forbid reveal"
      And Aki has 13 cards in hand
      When Aki reveals spades
      Then the move is refused under house.fight

    Scenario: A forbidden skip
      Given the house rule eager "forbid skip"
      When Aki ends the turn
      And Ben skips the draw
      Then the move is refused under house.eager

    Scenario: A forbidden draw is skipped, though it is required
      Given the option draw=must
      And the house rule full "forbid draw if my hand >= 5"
      When Aki ends the turn
      And Ben draws
      Then the move is refused under house.full
      When Ben summons 2♣
      Then the move is legal under house.full
      And Ben's hand holds 4 cards

    Scenario Outline: What moves the game on cannot be forbidden
      When the line "house stuck 「forbid <move>」" is typed
      Then the line is not understood

      Examples:
        | move  |
        | end   |
        | pass  |
        | phase |

    Scenario Outline: A ban may name cards by their kind
      Given the house rule ours "forbid summon <kind>"
      And Aki has 3 summon rights
      When the line "summon <banned>" is typed
      Then the move is refused under house.ours
      When the line "summon <free>" is typed
      Then the move is legal under masters.summon.cost

      Examples:
        | kind                   | banned   | free  |
        | face                   | JS       | 10S   |
        | odd                    | 9S       | 8S    |
        | even                   | 6S       | AS    |
        | layered                | 6S 6H    | 6S    |
        | hearts                 | 6H       | 6S    |
        | sevens                 | 7S       | 8S    |
        | 9s                     | 9S       | 8S    |
        | cards with layers >= 3 | 6S 6H 6D | 6S 6H |

    Scenario: A condition may count the jokers in a graveyard
      Given the house rule ours "forbid summon if my buried jokers >= 1"
      And Aki has 4♣ in the graveyard
      When Aki summons 3♠
      And the line "joker right" is typed
      And Aki summons 6♠
      Then the move is refused under house.ours

    Scenario Outline: The list of moves leaves out what is forbidden
      Given the house rule ours "forbid <ban>"
      And it is turn 3
      And Aki has 9♠ and 3♠ on the field
      And Ben has 6♥ on the field
      Then the list of moves leaves out "<forbidden>"
      And the list of moves includes "<free>"

      Examples:
        | ban       | forbidden    | free         |
        | attack 9  | attack 9S 6H | attack 3S 6H |
        | sacrifice | from         | summon       |
        | summon    | summon       | attack 9S 6H |
        | joker     | joker        | from         |

    Scenario: A card that may not attack is not the one that a line means
      Given the house rule ours "forbid attack 9"
      And it is turn 3
      And Aki has 9♠ and 3♠ on the field
      When the line "attack a shield" is typed, and logged as "Aki: attack 3S"
      Then the move is legal under masters.attack.target

    Scenario: A forbidden draw is announced as the turn begins
      Given the house rule ours "forbid draw"
      When Aki ends the turn
      Then the prompt includes "the house rule “ours”"

    Scenario: A forbidden peel is not offered
      Given the house rule ours "forbid peel"
      And it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥+6♦ on the field
      When Aki attacks 6♥ with 9♠
      Then the prompt includes "Unless Ben answers with “joker negate”,"

  @masters.clause.waive @ruling
  Rule: A waived rule is set aside, and every other still holds
    見出し: 免除されたルールだけが外れ、ほかのルールは残る
    Text: "waive" sets aside one rule of cost, count, order or timing, for the cards that it names and while its
      condition holds. Waiving the rule of the 2, the 3, the 5 or the Jack takes that effect away. What cards
      could be where is never waived.
    本文: 「waive」は、条件が成り立つ間、指定したカードについて、コスト・回数・順序・タイミングのルールを1つ適用しません。
      2、3、5、Jのルールを免除すると、その効果がなくなります。
      ありえないカードを認めることはできません。
    Reason: Many house rules are exceptions to one written rule. Naming that rule says exactly how far the
      exception goes.
    理由: ハウスルールの多くは、書かれたルール1つの例外です。そのルールを名指しすれば、例外の範囲がはっきりします。
    Section: 基本ルール (L5–8)
    Keywords: waive, ignore a rule, exception, exempt, switch off an effect
    キーワード: 免除, めんじょ, 例外, 無視, 適用しない
    Related: masters.house, masters.allow, masters.clause.forbid

    Scenario: A waiver is for the cards that it names
      Given the house rule fury "waive masters.attack.once K"
      And it is turn 3
      And Aki has K♠ and Q♠ on the field
      And Ben has 6♥, 7♥, 8♥ and 9♥ on the field
      When Aki attacks 6♥ with K♠
      And Aki attacks 7♥ with K♠
      Then the move is legal under house.fury
      When Aki attacks 8♥ with Q♠
      And Aki attacks 9♥ with Q♠
      Then the move is refused under masters.attack.once

    Scenario: A waiver with a condition
      Given the house rule rally "waive masters.summon.cost if my shields = 0"
      When Aki summons K♠
      Then the move is refused under masters.summon.cost
      When the line "set Aki shields 0" is typed
      And Aki summons K♠
      Then the move is legal under house.rally

    Scenario: The other rules still hold
      Given the house rule fury "waive masters.attack.once"
      And Aki has K♠ on the field
      When Aki attacks a shield with K♠
      Then the move is refused under masters.first-turn

    Scenario: Unused rights are kept
      Given the house rule thrift "waive masters.summon.reset"
      When Aki ends the turn
      And Ben ends the turn
      Then Aki is left with 4 summon rights

    Scenario Outline: A rank loses its effect
      Given the house rule plain "waive <rule>"
      And it is turn 3
      And Aki has K♠ on the field
      And Ben has <card> on the field
      When Aki attacks <card> with K♠
      And Ben does not respond
      Then the move is legal under house.plain
      And Aki's field holds K♠
      And Ben's graveyard holds <card>

      Examples:
        | rule          | card |
        | masters.three | 3♥   |
        | masters.five  | 5♥   |

    Scenario: A Jack loses its protection
      Given the house rule plain "waive masters.jack"
      And Ben has J♥ on the field
      When Aki plays a joker to destroy J♥
      Then Ben's graveyard holds J♥

    Scenario: Four 2s start no revolution
      Given the house rule calm "waive masters.two"
      When Aki summons 2♣, 2♦, 2♥ and 2♠
      Then no revolution is in force

    Scenario: An impossible card cannot be let through
      When the line "house odd 「waive masters.hidden」" is typed
      Then the line is not understood

  @masters.clause.when @ruling
  Rule: A trigger follows the move's own effects at once
    見出し: 誘発した条項は、その行動自体の処理のすぐ後に行う
    Text: "when" applies each time that its event happens, after the move's own effects, and nobody may respond.
      Several apply in the order written, and each asks its condition as its turn comes.
      "summon" is every kind of summon, and a stack is one summon, of its top card. turn-start comes before the
      draw, and fires on turn 1 too. A trigger on an attack comes before the answer to it, and the attack is
      spent if that removes either card or the last shield. A turn ends only when its triggers are done.
      One with "may" waits for "accept" or "decline".
    本文: 「when」は、その出来事が起きるたびに、行動自体の処理の後で働きます。割り込むことはできません。
      複数あれば書かれた順に処理し、条件はそれぞれの番が来た時に判定します。
      summon はあらゆる種類の召喚を指し、レイヤーは一番上のカードの召喚1回と数えます。
      ターン開始時の条項はドローより前に働き、1ターン目にも働きます。
      攻撃時の条項は応答より先に処理し、それでどちらかのカードや最後のシールドがなくなれば、攻撃は不発に終わります。
      ターン終了時の条項が済むまでターンは終わりません。「〜してもよい」の条項は、「発動する」か「発動しない」の答えを待ちます。
    Reason: The game has no stack, and its own effects, such as the Ace's draw, are automatic and immediate.
    理由: このゲームにスタックはなく、Aのドローのような元からある効果も、自動的にすぐ処理されるためです。
    Section: 効果カード一覧 (L64–87)
    Keywords: when, whenever, trigger, two triggers at once, new effect
    キーワード: 誘発, ゆうはつ, 同時に誘発, するたび, 効果を追加
    Related: masters.house, masters.clause.effects, masters.clause.target, masters.effects.order

    Scenario Outline: The events of a turn player's moves
      Given the house rule bell "when <event>: shields 1 me"
      And it is turn 3
      And Aki has A♠, 3♠ and 9♠ on the field
      And Aki has 4♣ in the graveyard
      When Aki <move>
      Then Aki is left with <shields> shields
      And Ben is left with 5 shields

      Examples:
        | event     | move                              | shields |
        | summon 4  | summons 4♦                        | 6       |
        | summon 4  | summons 2♦                        | 5       |
        | summon 4  | summons 4♦ and 4♥                 | 6       |
        | summon 4  | revives 4♣                        | 6       |
        | summon 4  | sacrifices A♠ and 3♠ to summon 4♦ | 6       |
        | sacrifice | sacrifices A♠ and 3♠ to summon 4♦ | 6       |
        | sacrifice | summons 4♦                        | 5       |
        | destroyed | sacrifices A♠ and 3♠ to summon 4♦ | 5       |
        | revive    | revives 4♣                        | 6       |
        | joker     | plays a joker to draw             | 6       |
        | turn-end  | ends the turn                     | 6       |

    Scenario Outline: The events of a battle
      Given the house rule bell "when <event>: shields 1 me"
      And it is turn 3
      And Aki has 9♠ on the field
      And Ben has <card> on the field
      When Aki attacks <card> with 9♠
      And Ben does not respond
      Then Aki is left with <Aki> shields
      And Ben is left with <Ben> shields

      Examples:
        | event     | card | Aki | Ben |
        | attack    | 8♥   | 6   | 5   |
        | attacked  | 8♥   | 5   | 6   |
        | beat      | 8♥   | 6   | 5   |
        | beat      | K♥   | 5   | 6   |
        | beat      | 9♥   | 5   | 5   |
        | destroyed | 9♥   | 6   | 6   |
        | break     | 8♥   | 5   | 5   |

    Scenario Outline: The events of a broken shield
      Given the house rule bell "when <event>: draw 1 me"
      And it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And the line "shield summon 8H" is typed
      Then Aki's hand holds <Aki> cards
      And Ben's hand holds <Ben> cards

      Examples:
        | event    | Aki | Ben |
        | break 9  | 6   | 5   |
        | break K  | 5   | 5   |
        | shield   | 5   | 6   |
        | summon 8 | 5   | 6   |

    Scenario Outline: The events of the draw phase
      Given the house rule bell "when <event>: rights 1 me"
      When Aki ends the turn
      And Ben <move>
      Then Ben is left with <rights> summon rights

      Examples:
        | event | move           | rights |
        | draw  | draws          | 3      |
        | draw  | skips the draw | 2      |
        | skip  | skips the draw | 3      |
        | draw  | summons K♥     | 0      |

    Scenario: A peel sets off a trigger
      Given the house rule bell "when peel: shields 1 me"
      When Aki summons 2♣ and 2♥
      And Aki ends the turn
      And Ben summons 6♥
      And Ben attacks 2♣ with 6♥
      And Aki peels
      Then Aki is left with 6 shields

    Scenario: The first turn has a start too
      Given the house rule dawn "when turn-start: rights 1 me"
      When Aki summons K♠
      Then the move is legal
      When Aki ends the turn
      Then Ben is left with 3 summon rights
      And Ben's hand holds 5 cards

    Scenario Outline: Two triggers apply in the order written
      Given the house rule one "when summon: <first>"
      And the house rule two "when summon: <second>"
      When Aki summons 2♣
      Then Aki is left with <rights> summon rights

      Examples:
        | first        | second       | rights |
        | rights -9 me | rights 4 me  | 4      |
        | rights 4 me  | rights -9 me | 0      |

    Scenario: A condition sees what came before it
      Given the house rule one "when summon if my hand < 5: draw 1 me"
      And the house rule two "when summon if my hand < 5: draw 3 me"
      When Aki summons 2♣
      Then the move is legal under house.one
      And the rule house.two is not cited
      And Aki's hand holds 5 cards

    Scenario: The Ace's own draw comes first
      Given the house rule solace "when destroyed if my hand = 6: shields 1 me"
      And Ben has A♥ on the field
      When Aki plays a joker to destroy A♥
      Then Ben is left with 6 shields

    Scenario: A trigger that removes the target ends the attack
      Given the house rule dread "when attack K on 8: destroy foe"
      And it is turn 3
      And Aki has K♠ on the field
      And Ben has 8♥ on the field
      When Aki attacks 8♥ with K♠
      Then no attack waits
      And Ben's graveyard holds 8♥
      And Ben is left with 5 shields

    Scenario: An attack whose last shield has gone does not become direct
      Given the house rule quake "when attack K: shields -1 opponent"
      And it is turn 3
      And Aki has K♠ on the field
      And Ben has 1 shield
      When Aki attacks a shield with K♠
      And the line "shield hand" is typed
      Then no attack waits
      And the game goes on

    Scenario: A shield broken as the turn starts is chosen before the draw
      Given the house rule decay "when turn-start if turn = 2: shields -1 me"
      When Aki ends the turn
      And Ben draws
      Then the move is refused under masters.shield.choice
      When the line "shield hand" is typed
      And Ben draws
      Then Ben's hand holds 7 cards

    Scenario: The turn ends only when its last trigger is done
      Given the house rule tax "when turn-end: discard 1 me"
      And the house rule gift "when turn-end if my turn: rights 1 me; boost 5/5 my creatures"
      And Aki has 6♠ on the field
      And Ben has 9♥ on the field
      When Aki ends the turn
      Then the turn is 1
      When Aki discards 2♣
      Then the move is legal under house.gift
      And the turn is 2
      And Aki is left with 0 summon rights
      When Ben attacks 6♠ with 9♥
      And Aki does not respond
      Then Ben's field holds 9♥

    Scenario: A shield broken at the end of the turn is chosen in that turn
      Given the house rule decay "when turn-end: shields -1 me"
      When Aki ends the turn
      Then the referee waits for Aki
      And the turn is 1
      When the line "shield hand" is typed
      Then Aki's hand holds 6 cards
      And the turn is 2
      And the referee waits for Ben

    Scenario: A chain that never ends is an error, and changes nothing
      Given the house rule echo "when summon 6: destroy it; revive it"
      When Aki summons 6♥
      Then the line is not understood with the code limit
      And Aki's hand holds 5 cards

    Scenario: A lost shield is its owner's event
      Given the house rule grit "when shield-lost: draw 1 me"
      And the house rule shock "when summon 6: shields -1 opponent"
      When Aki summons 6♥
      Then Ben's hand holds 6 cards
      And Aki's hand holds 4 cards

    Scenario: A waiver excuses one card from a house rule's trigger
      Given the house rule toll "when summon: shields 1 opponent"
      And the house rule free "waive house.toll 2"
      When Aki summons 2♥
      Then Ben is left with 5 shields
      When Aki summons 3♥
      Then Ben is left with 6 shields

    Scenario Outline: An optional trigger waits for its player's answer
      Given the house rule six "when summon 6: may draw 2 me"
      When Aki summons 6♥
      And Aki ends the turn
      Then the move is refused under masters.clause.when
      When the line "Ben: <answer>" is typed
      Then the move is refused under masters.clause.when
      When the line "<answer>" is typed
      Then Aki's hand holds <hand> cards

      Examples:
        | answer  | hand |
        | accept  | 6    |
        | decline | 4    |

    Scenario Outline: A trigger may be about a discarded joker
      Given the house rule tax "when summon 6: discard 1 me"
      And the house rule luck "when discard <cards>: rights 1 me"
      When Aki summons 6♠
      And the line "discard <card>" is typed
      Then Aki is left with <rights> summon rights

      Examples:
        | cards     | card  | rights |
        | joker     | joker | 2      |
        | joker     | 9S    | 1      |
        | non joker | 9S    | 2      |
        | non joker | joker | 1      |
        | 🃏         | joker | 2      |
        | K         | joker | 1      |

  @masters.clause.always @ruling
  Rule: A boost changes only who wins a battle
    見出し: 強化が変えるのはバトルの勝敗だけ
    Text: "always" holds for as long as its condition is true. A boost P/T adds P to a card's strength when it
      attacks and T when it is attacked, and helps in a revolution too. The card keeps its rank for costs,
      sacrifices, effects and other clauses, so a 3 still beats a boosted King. A discount lowers the rights
      that a summon costs, but not below 0.
    本文: 「always」は、条件が成り立っている間ずっと働きます。
      強化 P/T は、攻撃する時の強さにP、攻撃された時の強さにTを加え、革命中も有利に働きます。
      コスト、生け贄、効果、ほかの条項では元の数字のままなので、3は強化されたKにも勝ちます。
      割引は、召喚に使う召喚権を0まで減らします。
    Reason: A card has only its rank, which also names its effect and its cost. A boost that changed the rank
      would turn one card into another, and would be a penalty in a revolution.
    理由: カードの数字は、強さだけでなく効果やコストも決めます。
      強化で数字そのものを変えると別のカードになってしまい、革命中は不利にもなります。
    Section: カードバトル (L48)
    Keywords: always, boost, bonus, trump suit, discount, cheaper
    キーワード: 常時効果, 永続効果, 強化, きょうか, 切り札, 割引, コスト軽減
    Related: masters.house, masters.clause.effects, masters.battle.higher, masters.two.scope

    Scenario Outline: One number counts in attack, and the other in defence
      Given the house rule trump "always: boost <boost> all hearts"
      And it is turn 3
      And Aki has <attacker> on the field
      And Ben has <target> on the field
      When Aki attacks <target> with <attacker>
      And Ben does not respond
      Then Aki's field holds <Aki>
      And Ben's field holds <Ben>

      Examples:
        | boost | attacker | target | Aki     | Ben     |
        | 2/0   | 8♥       | 9♠     | 8♥      | nothing |
        | 1/0   | 8♥       | 9♠     | nothing | nothing |
        | 0/2   | 8♥       | 9♠     | nothing | 9♠      |
        | 0/2   | 9♠       | 8♥     | nothing | 8♥      |
        | 2/0   | 9♠       | 8♥     | 9♠      | nothing |
        | 2/2   | 8♦       | 9♠     | nothing | 9♠      |
        | 2/2   | K♥       | 3♠     | nothing | 3♠      |
        | 2/2   | J♥       | Q♠     | J♥      | nothing |

    Scenario: A boost helps in a revolution too
      Given the house rule trump "always: boost 2/2 all hearts"
      And it is turn 3
      And Aki has 9♥ and 2♣ on the field
      And 2♣ keeps a revolution going
      And Ben has 8♠ on the field
      When Aki attacks 8♠ with 9♥
      And Ben does not respond
      Then the move is legal under house.trump
      And Ben's graveyard holds 8♠
      And Aki's field holds 9♥ and 2♣

    Scenario: A boosted card is sacrificed at its rank
      Given the house rule trump "always: boost 1/1 all hearts"
      And Aki has 2♥ and 6♠ on the field
      When Aki sacrifices 2♥ and 6♠ to summon 9♦
      Then the move is refused under masters.sacrifice
      When Aki sacrifices 2♥ and 6♠ to summon 8♦
      Then the move is legal

    Scenario Outline: A discount stops at 0
      Given the house rule court "always: discount rights <off> all face cards"
      When Aki summons <card>
      Then Aki is left with <left> summon rights

      Examples:
        | off | card | left |
        | 1   | K♠   | 0    |
        | 5   | K♠   | 2    |
        | 1   | 9♠   | 0    |

    Scenario: A standing win comes as soon as its condition holds
      Given the house rule crowd "always if my field >= 2: win"
      When Aki summons 2♣
      Then the game goes on
      When Aki summons 3♣
      Then Aki has won

  @masters.clause.effects @ruling
  Rule: A house rule's effects happen in the order written
    見出し: ハウスルールの効果は書かれた順に処理する
    Text: An effect can draw or discard cards; add or take shields, rights or named counters; destroy, return,
      revive or boost a card; read out a text; or win or lose the game. A stack is destroyed or returned whole,
      and a returned card is known to be in the hand. A new shield comes unseen from the deck. A lost shield is
      broken, and its owner chooses for each in turn, after any attack that is under way. "boost" lasts for the
      turn or the battle, and "grow" while the card stays. An effect may be put off to the end of this turn or the
      start of a player's next turns, or may forbid or waive something for this turn or through that player's next.
    本文: 効果には、ドロー、捨て札、シールド・召喚権・カウンターの増減、カードの破壊・手札戻し・蘇生・強化、テキストの読み上げ、勝利と敗北があります。
      レイヤーはまとめて破壊され、まとめて手札に戻ります。戻したカードは、手札にあると分かっているものとして扱います。
      増えるシールドは山札から見ずに置きます。減るシールドは割れたものとし、進行中の攻撃が済んでから、持ち主が1枚ずつ使い道を選びます。
      boost はそのターンかそのバトルの間、grow は場にいる間続きます。
      効果は、このターンの終了時やそのプレイヤーの次からのターン開始時に回すことも、このターンやそのプレイヤーの次のターンまで何かを禁止・免除することもできます。
    Reason: Each effect follows the nearest thing in the rulebook: the joker's destruction and taking back, the
      4's return, and the breaking of a shield.
    理由: どの効果も、ジョーカーの破壊と回収、4の蘇生、シールドのブレイクなど、ルールブックで最も近い処理に合わせています。
    Section: 効果カード一覧 (L64–87)
    Keywords: house effect, bounce, double breaker, extra shield, add a shield, counter, board wipe
    キーワード: 追加効果, バウンス, 手札に戻す, ダブルブレイカー, シールド追加, カウンター, 全体除去
    Related: masters.clause.when, masters.clause.target, masters.clause.discard, masters.shield.choice,
      masters.hidden

    Scenario Outline: Effects on a player
      Given the house rule six "when summon 6: <effect>"
      When Aki summons 6♥
      Then the move is legal under house.six
      And <result>

      Examples:
        | effect                                                | result                                 |
        | draw 2 me                                             | Aki's hand holds 6 cards               |
        | draw 1 opponent                                       | Ben's hand holds 6 cards               |
        | shields 2 me                                          | Aki is left with 7 shields             |
        | shields 2 me                                          | the deck holds 32 cards                |
        | rights 3 me                                           | Aki is left with 4 summon rights       |
        | rights -3 me; rights 1 me                             | Aki is left with 1 summon right        |
        | counter fame 2 me; draw 1 me for each my counter fame | Aki's hand holds 6 cards               |
        | say 「Swap seats」                                    | the announcement includes "Swap seats" |
        | win                                                   | Aki has won                            |
        | lose                                                  | Ben has won                            |

    Scenario: A new shield can empty the deck, which ends the game
      Given the house rule six "when summon 6: shields 2 me"
      And Ben has drawn all but 1 card of the deck
      When Aki summons 6♥
      Then Aki is left with 6 shields
      And Aki has won

    Scenario: A destroyed Ace still draws
      Given the house rule six "when summon 6: destroy their creatures"
      And Ben has A♠ and 9♠ on the field
      When Aki summons 6♥
      Then Ben's graveyard holds A♠ and 9♠
      And Ben's hand holds 6 cards

    Scenario: A group is destroyed whole before any Ace draws
      Given the house rule six "when summon 6: destroy their creatures"
      And Ben has A♠ and 9♠ on the field
      And Aki has drawn all but 1 card of the deck
      When Aki summons 6♥
      Then Ben's graveyard holds A♠ and 9♠

    Scenario: A returned stack goes back whole, and is known to be in the hand
      Given the house rule six "when summon 6: return their creatures"
      When Aki summons 2♣ and 2♥
      And Aki ends the turn
      And Ben summons 6♥
      Then Aki's hand holds 5 cards
      And Aki's field holds nothing
      When Ben summons 2♥
      Then the move is refused under masters.hidden
      When Ben ends the turn
      And Aki summons 2♥
      Then the move is legal

    Scenario: A card returns from the graveyard to the hand
      Given the house rule six "when summon 6: return my buried creatures"
      And Aki has 9♠ in the graveyard
      When Aki summons 6♥
      Then Aki's hand holds 5 cards
      And Aki's graveyard holds nothing

    Scenario: A destroyed card is revived
      Given the house rule phoenix "when destroyed 7H: revive it"
      And Ben has 7♥ on the field
      When Aki plays a joker to destroy 7♥
      Then Ben's field holds 7♥
      And Ben's graveyard holds nothing

    Scenario: A joker is never revived
      Given the house rule six "when summon 6: revive my cards"
      And Aki has 9♠ and a joker in the graveyard
      When Aki summons 6♥
      Then Aki's field holds 6♥ and 9♠
      And Aki's graveyard holds a joker

    Scenario Outline: A boost lasts for the turn, and growth for longer
      Given the house rule six "when summon 6: <effect> 4/4 it"
      And Ben has 9♠ on the field
      When Aki summons 6♥
      And Aki ends the turn
      And Ben attacks 6♥ with 9♠
      And Aki does not respond
      Then Aki's field holds <left>

      Examples:
        | effect | left    |
        | boost  | nothing |
        | grow   | 6♥      |

    Scenario: A boost for the battle ends with it
      Given the house rule slayer "when attack A on K: boost 13/0 it battle"
      And the house rule fury "waive masters.attack.once"
      And it is turn 3
      And Aki has A♠ on the field
      And Ben has K♥ and 2♥ on the field
      When Aki attacks K♥ with A♠
      And Aki attacks 2♥ with A♠
      And Ben does not respond
      Then Ben's graveyard holds K♥
      And Aki's graveyard holds A♠

    Scenario: Growth is lost on leaving the field
      Given the house rule veteran "when beat: grow 9/9 it"
      And it is turn 3
      And Aki has 4♠ on the field
      And Ben has 2♥ and 6♥ on the field
      When Aki attacks 2♥ with 4♠
      And Ben does not respond
      And Aki plays a joker to destroy 4♠
      And Aki revives 4♠
      And Aki attacks 6♥ with 4♠
      And Ben does not respond
      Then Ben's field holds 6♥

    Scenario: Two broken shields are chosen one at a time
      Given the house rule double "when break K: shields -1 opponent"
      And it is turn 3
      And Aki has K♠ on the field
      When Aki attacks a shield with K♠
      And the line "shield hand" is typed
      Then Ben is left with 3 shields
      When Aki ends the turn
      Then the move is refused under masters.shield.choice
      When the line "shield summon 8H" is typed
      And Aki ends the turn
      Then Ben's hand holds 6 cards
      And Ben's field holds 8♥

    Scenario: Breaking more shields than are left wins nothing
      Given the house rule double "when break K: shields -1 opponent"
      And it is turn 3
      And Aki has K♠ on the field
      And Ben has 1 shield
      When Aki attacks a shield with K♠
      And the line "shield hand" is typed
      And Aki ends the turn
      Then the game goes on

    Scenario: A shield broken during an attack waits for the battle
      Given the house rule quake "when attack K: shields -1 opponent"
      And it is turn 3
      And Aki has K♠ on the field
      And Ben has 8♥ on the field
      When Aki attacks 8♥ with K♠
      Then the attack by K♠ on 8♥ waits
      When the line "shield hand" is typed
      Then Ben's graveyard holds 8♥
      And Ben's hand holds 6 cards

    Scenario: The turn player chooses for a shield of their own
      Given the house rule price "when summon 6: shields -1 me"
      And Ben has 9♠ on the field
      And it is turn 3
      When Aki summons 6♥
      Then the referee waits for Aki
      When the line "shield summon KH" is typed
      And Aki attacks 9♠ with K♥
      And Ben does not respond
      Then Ben's graveyard holds 9♠

    Scenario: A ban for the next turn binds the opponent for that turn alone
      Given the house rule three "when summon 3: forbid their summon next turn"
      When Aki summons 3♥
      And Aki summons 2♥
      And Aki ends the turn
      And Ben summons 2♠
      Then the move is refused under house.three
      When Ben ends the turn
      And Aki ends the turn
      And Ben summons 2♠
      Then the move is legal

    Scenario: An effect that is put off does not follow its card out of the field and back
      Given the house rule fleeting "when summon 6, 1 a turn: destroy it at the end of this turn; return it"
      When Aki summons 6♥
      And Aki summons 6♥
      And Aki ends the turn
      Then Aki's field holds 6♥

    Scenario: An effect that is put off comes as its player's next turn starts
      Given the house rule three "when summon 3: shields 1 me next turn"
      When Aki summons 3♥
      And Aki ends the turn
      Then Aki is left with 5 shields
      When Ben ends the turn
      Then Aki is left with 6 shields

    Scenario Outline: Rights that the other player gains are banked for their turn
      Given the house rule ours "when summon 6: rights 1 <who>"
      When Aki summons 6♠
      Then the announcement includes "<said>"

      Examples:
        | who      | said                                                         |
        | me       | Aki's summon rights go from 1 to 2.                          |
        | opponent | The rights that Ben has banked for next turn go from 0 to 1. |

    Scenario: Shields that an effect has broken are not in the deck
      Given the house rule ours "when summon 6: shields -2 opponent"
      When Aki summons 6♠
      And the line "set Aki hand 4" is typed
      Then the deck holds 34 cards

    Scenario Outline: A ban for the next turn runs through its bearer's own next turn
      Given the house rule ours "when summon 6: forbid <whose> draw next turn"
      When Aki summons 6♠
      Then the announcement includes "<turns>"

      Examples:
        | whose | turns                               |
        | my    | In turns 2 and 3, Aki has this rule |
        | their | In turn 2, Ben has this rule        |

    Scenario: An effect on a target that has stopped fitting does nothing
      Given the house rule ours "when summon 8: counter curse 1 target card with counter curse = 0; destroy target card with counter curse = 0"
      And Ben has 6♥ on the field
      When Aki summons 8♥
      And the line "on 6H" is typed
      Then Ben's field holds 6♥
      And the announcement includes "6♥ no longer fits"

  @masters.clause.target @ruling
  Rule: A target is chosen at once, and is never a Jack on the field
    見出し: 対象はすぐに選び、場のJは選べない
    Text: When a trigger needs a target, its player chooses one with "on", and nothing else happens until then.
      A trigger with no possible target does nothing. A Jack on the field cannot be chosen, and an effect that
      destroys or returns a whole group skips it, unless jack-five=destroyed. A group's boost does reach it.
    本文: 対象が必要な条項では、そのプレイヤーが「対象」で1つ選びます。選ぶまで、ほかのことはできません。
      選べる対象がなければ何も起こりません。
      場のJは対象に選べず、全体を破壊したり手札に戻したりする効果も受けません（jack-five=destroyed では受けます）。
      全体への強化はJにも働きます。
    Reason: The rulebook says that effects cannot target a Jack. The 5 chooses nothing either, so an effect on a
      group follows the ruling for the 5.
    理由: ルールブックでは、Jは効果の対象になりません。5の道連れも対象を選ばないので、全体への効果は5についての裁定に合わせます。
    Section: 11のカード (L78, L87)
    Keywords: choose a target, house rule target, no target, jack and house rules
    キーワード: 対象を選ぶ, 対象がない, 対象の選択, ハウスルールとジャック
    Related: masters.clause.when, masters.clause.effects, masters.jack, masters.jack.scope

    Scenario: The game waits for the target
      Given the house rule eight "when summon 8: return target their card"
      And Ben has 9♠ and 2♠ on the field
      When Aki summons 8♥
      And Aki ends the turn
      Then the move is refused under masters.clause.target
      When the line "on 9S" is typed
      Then the move is legal under masters.clause.target
      And Ben's field holds 2♠
      And Ben's hand holds 6 cards

    Scenario Outline: The target must fit, and the right player must choose it
      Given the house rule eight "when summon 8: destroy target their card with rank <= 5"
      And Aki has 3♠ on the field
      And Ben has 6♠ and 5♠ on the field
      And Ben has 2♠ in the graveyard
      When Aki summons 8♥
      And the line "<line>" is typed
      Then the move is refused under masters.clause.target
      When the line "on 5S" is typed
      Then Ben's field holds 6♠

      Examples:
        | line       |
        | on 6S      |
        | on 3S      |
        | on 2S      |
        | on Ben     |
        | Ben: on 5S |

    Scenario: A Jack cannot be chosen
      Given the house rule eight "when summon 8: destroy target their card"
      And Ben has J♠ and 2♠ on the field
      When Aki summons 8♥
      And the line "on JS" is typed
      Then the move is refused under masters.jack

    Scenario: With only a Jack to choose, nothing happens
      Given the house rule eight "when summon 8: destroy target their card"
      And Ben has J♠ on the field
      When Aki summons 8♥
      And Aki ends the turn
      Then Ben's field holds J♠

    Scenario: A Jack in the graveyard can be chosen
      Given the house rule eight "when summon 8: revive target"
      And Aki has J♠ in the graveyard
      When Aki summons 8♥
      And the line "on JS" is typed
      Then Aki's field holds 8♥ and J♠

    Scenario Outline: An effect on a group skips a Jack
      Given the option jack-five=<value>
      And the house rule eight "when summon 8: <effect> their creatures"
      And Ben has J♠ and 2♠ on the field
      When Aki summons 8♥
      Then Ben's field holds <left>

      Examples:
        | value     | effect  | left    |
        | immune    | destroy | J♠      |
        | immune    | return  | J♠      |
        | destroyed | destroy | nothing |

    Scenario: The defender chooses in the other player's turn
      Given the house rule spite "when destroyed 8: destroy target their card"
      And it is turn 3
      And Aki has 9♠ and 2♠ on the field
      And Ben has 8♥ on the field
      When Aki attacks 8♥ with 9♠
      And the line "on 2S" is typed
      Then Aki's field holds 9♠
      And the referee waits for Aki

    Scenario Outline: Any card of a stack names it, and an owner tells two of a rank apart
      Given the house rule ours "when summon 8: destroy target"
      And Aki has 6♠ on the field
      And Ben has 6♥+6♦ on the field
      When Aki summons 8♥
      And the line "on <said>" is typed, and logged as "Aki: on <logged>"
      Then the move is legal under masters.clause.target

      Examples:
        | said  | logged |
        | 6D    | 6H     |
        | Ben/6 | 6H     |
        | Aki/6 | 6S     |

    Scenario: The prompt lists the choices
      Given the house rule ours "when summon 8: destroy target their card"
      And Ben has 6♥ and 9♦ on the field
      When Aki summons 8♥
      Then the announcement includes "For Aki, the house rule “ours” applies."
      And the prompt includes "6♥ or 9♦"

  @masters.clause.discard @ruling
  Rule: A discard is named after the rest of the effects
    見出し: 効果で捨てるカードは、残りの効果を処理してから指定する
    Text: A discard does not hold up the other effects of its clause. Once they are done, that player names the
      cards with "discard", in one line or several, and nothing else happens until then. A player with too few
      cards gives up all that they have. The cards go to the graveyard, so an Ace draws.
    本文: 手札を捨てさせる効果があっても、同じ条項の残りの効果は先に処理します。
      その後、そのプレイヤーが「捨てる」でカードを指定します。何行かに分けてもかまいません。指定が済むまで、ほかのことはできません。
      枚数が足りなければ、あるだけを捨てます。捨てたカードは墓地に行くので、Aならドローします。
    Reason: The referee does not know the hand, and the graveyard is open, so the player must name the cards.
    理由: 審判は手札を知らず、墓地は公開なので、プレイヤーがカードを伝える必要があります。
    Section: 効果カード一覧 (L64–87)
    Keywords: discard from hand, forced discard, hand destruction, discard down
    キーワード: ハンデス, 手札破壊, 捨てさせる, 手札を捨てる
    Related: masters.clause.effects, masters.ace, masters.hidden

    Scenario: The later effects come first, and then the discard is waited for
      Given the house rule six "when summon 6: discard 2 opponent; draw 1 me"
      When Aki summons 6♥
      Then Aki's hand holds 5 cards
      And the referee waits for Ben
      When Aki ends the turn
      Then the move is refused under masters.clause.discard
      When Ben discards 9♠
      Then the referee waits for Ben
      When Ben discards 8♠
      Then the move is legal under masters.clause.discard
      And Ben's hand holds 3 cards
      And Ben's graveyard holds 9♠ and 8♠
      And the referee waits for Aki

    Scenario Outline: The discard must be the one that is owed, and possible
      Given the house rule six "when summon 6: discard 1 opponent"
      When Aki summons 6♥
      And <line>
      Then the move is refused under <rule>

      Examples:
        | line                   | rule                   |
        | Ben discards 9♠ and 8♠ | masters.clause.discard |
        | Aki discards 9♠        | masters.clause.discard |
        | Ben discards 6♥        | masters.hidden         |

    Scenario: Both jokers may be discarded together
      Given the house rule six "when summon 6: discard 2 opponent"
      When Aki summons 6♥
      And the line "Ben: discard joker joker" is typed
      Then Ben's hand holds 3 cards

    Scenario: Nobody discards at will
      When Aki discards 9♠
      Then the move is refused under masters.clause.discard

    Scenario: An empty hand owes nothing
      Given the house rule six "when summon 6: discard 1 opponent"
      And Ben has 0 cards in hand
      When Aki summons 6♥
      Then the referee waits for Aki

    Scenario: A discarded Ace draws, and a discard sets off triggers
      Given the house rule six "when summon 6: discard 1 opponent"
      And the house rule bell "when discard: shields 1 me"
      When Aki summons 6♥
      And Ben discards A♠
      Then Ben's hand holds 5 cards
      And Ben is left with 6 shields

    Scenario: A hand limit at the end of the turn
      Given the house rule seven "when turn-end: discard 1 me for each my hand over 7"
      And Aki has 9 cards in hand
      When Aki ends the turn
      And Ben draws
      Then the move is refused under masters.clause.discard
      When Aki discards 9♠ and 8♠
      And Ben ends the turn
      Then the turn is 3
      And Aki's hand holds 7 cards

    Scenario: A discard comes before the choice for a broken shield
      Given the house rule shock "when break: discard 1 opponent"
      And it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben does not respond
      And the line "shield hand" is typed
      Then the move is refused under masters.clause.discard
      When Ben discards 8♠
      And the line "shield hand" is typed
      Then Ben's hand holds 5 cards

    Scenario: A player whose hand is corrected to nothing owes nothing
      Given the house rule ours "when summon 6: discard 1 opponent"
      When Aki summons 6♠
      And the line "set Ben hand 0" is typed
      Then the referee waits for Aki

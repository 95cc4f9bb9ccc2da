Feature: House rules and abilities
  The clauses that a table agrees on, or that a card carries.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature power=1 toughness=1
      card Bear creature power=2 toughness=4
      card Imp creature power=1 toughness=1 colour=red tags=goblin
      card Bolt spell quick on-play="damage 2 target"
      card Doom spell quick on-play="destroy target"
      """

  @gates.house @ruling
  Rule: House rules are agreed before the game, and bind both players
    見出し: ハウスルールは対戦の前に決め、両者に適用する
    Text: A house rule is a name and one or more clauses, declared before any move or position. It
      holds for both players all through the game, and a verdict that rests on it cites house.NAME.
      In its clauses, "me" is the player who made the move, or whose turn or card it was.
    本文: ハウスルールは名前と1つ以上の条項からなり、行動や盤面の設定より前に宣言します。
      対戦の間ずっと両者に適用され、それに基づく判定には house.名前 が示されます。
      条項の「自分」は、その行動をしたプレイヤー、またはそのターンやカードの持ち主です。
    Reason: The rulebook has no house rules. One that arrived in mid-game would change what the
      earlier moves were worth, so they are fixed with the options.
    理由: ルールブックにハウスルールの定めはありません。
      途中で加えるとそれまでの手の意味が変わるため、オプションと同じく最初に決めます。
    Section: 準備 (L10–15)
    Keywords: house rule, home rule, variant, custom rule, local rule, clause, change the rules
    キーワード: ハウスルール, ローカルルール, 独自ルール, 特別ルール, 条項, ルール変更
    Related: gates.clause.limit, gates.clause.forbid, gates.clause.waive, gates.clause.when,
      gates.clause.always, gates.allow

    Scenario: A house rule binds the second player too
      Given the house rule slow "limit gate 1 a turn"
      When Aki ends the turn
      And Ben places a red gate
      And Ben places a red gate
      Then the move is refused under house.slow

    Scenario: A house rule is declared before play
      When the line "house slow 「limit gate 1 a turn」" is typed
      Then the move is legal under gates.house

    Scenario: A house rule cannot be added once play has begun
      When Aki places a red gate
      And the line "house slow 「limit gate 1 a turn」" is typed
      Then the line is not understood with the code too-late
      When Aki places a red gate
      Then Aki's mana is 1

    Scenario: The same name again adds a clause
      Given the house rule slow "limit gate 1 a turn"
      And the house rule slow "when gate: life 2 me"
      When Aki places a red gate
      And nobody responds
      Then Aki's life is 22
      When Aki places a red gate
      Then the move is refused under house.slow

    Scenario: Me is the player whose card it was
      Given the house rule grief "when destroyed creature: life -1 me"
      And Ben has Rat in the front row
      When Aki plays Doom on Rat
      And nobody responds
      Then Ben's life is 19
      And Aki's life is 20

    Scenario: The players may let a move stand against a house rule
      Given the house rule slow "limit gate 1 a turn"
      When Aki places a red gate
      And Aki places a blue gate
      Then the move is refused under house.slow
      When the line "allow" is typed
      Then the move is legal under gates.allow
      And Aki's mana is 1

  @gates.clause.limit @ruling
  Rule: A limit refuses only a move that itself goes over it
    見出し: 上限は、それを超える行動だけを認めない
    Text: "limit front 3" refuses a move that raises a player's amount above the number. Creatures and
      alters still on the stack count as if they had entered. An effect, the turn's draw and "set" are
      never refused, and a player who is over the limit loses nothing and may make any move that does
      not raise the amount. "limit gate 1 a turn", or "a game", counts each player's moves separately.
    本文: 「limit front 3」は、プレイヤーのその数を上限より増やす行動を認めません。
      スタックにあるクリーチャーやオルターは、場に出たものとして数えます。
      効果、ターンのドロー、「設定」は上限を超えてもかまいません。
      すでに超えていても何も失わず、その数を増やさない行動はできます。
      「limit gate 1 a turn」（対戦を通じてなら a game）は、行動の回数をプレイヤーごとに数えます。
    Reason: A player can take back a move, but not what the rules or a resolving card force on them.
      Were the stack not counted, quick cards could slip past the limit together.
    理由: 行動はやり直せますが、ルールや解決中のカードが強制することは取り消せません。
      スタックを数えないと、クイックのカードを重ねて上限をすり抜けられます。
    Section: メインフェイズ (L56–68)
    Keywords: limit, cap, maximum, at most, row size, field size, one gate a turn, once a game
    キーワード: 上限, じょうげん, 枚数制限, 回数制限, 最大, 何体まで, 1ターンに1回
    Related: gates.house, gates.clause.forbid, gates.effects.token

    Scenario: A row fills up to its limit and no further
      Given the house rule narrow "limit front 2"
      And Aki has Rat in the front row
      When Aki plays Bear
      And nobody responds
      Then Aki's front row holds Rat and Bear
      When Aki plays Imp
      Then the move is refused under house.narrow
      And the rule gates.clause.limit is cited
      And Aki's hand holds 4 cards
      When Aki plays Imp in the back row
      Then the move is legal

    Scenario: Changing rows can go over a limit
      Given the house rule narrow "limit front 1"
      And Aki has Rat in the front row
      And Aki has Bear in the back row
      When Aki moves Bear
      Then the move is refused under house.narrow
      And Aki's Bear is risen

    Scenario: A creature still on the stack counts
      Given these cards:
        """
        card Lynx creature power=1 toughness=1 quick
        """
      And the house rule narrow "limit front 1"
      When Aki plays Rat
      And Aki plays Lynx
      Then the move is refused under house.narrow
      When Ben plays Lynx
      Then the move is legal

    Scenario: An effect may go over the limit, and the player may still act
      Given these cards:
        """
        card Swarm spell on-play="token 3 Rat"
        """
      And the house rule narrow "limit front 1"
      When Aki plays Swarm
      And nobody responds
      Then Aki's front row holds Rat, Rat.2 and Rat.3
      When Aki moves Rat
      Then the move is legal

    Scenario: The turn's draw and set are never refused
      Given the house rule small "limit hand 5"
      When the line "set Aki hand 6" is typed
      And Aki ends the turn
      Then Aki's hand holds 6 cards
      And Ben's hand holds 6 cards

    Scenario: Gates of one colour are limited
      Given the house rule mixed "limit red gates 1"
      When Aki places a red gate
      And Aki places a blue gate
      And Aki places a red gate
      Then the move is refused under house.mixed

    Scenario: A count for the turn starts afresh
      Given the house rule slow "limit gate 1 a turn"
      When Aki places a red gate
      And Aki ends the turn
      And Ben ends the turn
      And Aki places a red gate
      Then the move is legal

    Scenario: A count for the game does not
      Given the house rule slow "limit gate 1 a game"
      When Aki places a red gate
      And Aki ends the turn
      And Ben places a red gate
      And Ben ends the turn
      And Aki places a red gate
      Then the move is refused under house.slow

    Scenario Outline: A move that was only tried, or taken back, is not counted
      Given the house rule slow "limit gate 1 a turn"
      When the line "<first>" is typed
      And the line "<second>" is typed
      And Aki places a red gate
      Then the move is legal

      Examples:
        | first        | second       |
        | try gate red | try gate red |
        | gate red     | undo         |

    Scenario: An attack counts once, though its target is chosen later
      Given the house rule duel "limit attack 1 a turn"
      And Aki has Rat and Bear in the front row
      When Aki attacks with Bear
      And the line "target Ben" is typed
      And nobody responds
      Then Ben's life is 18
      When Aki attacks Ben with Rat
      Then the move is refused under house.duel

    Scenario: A card limits the opponent, and not its owner
      Given these cards:
        """
        card Law alter ability="limit their play 1 a turn"
        """
      And Aki has the alter Law
      When Aki plays Bolt on Ben
      And Aki plays Bolt on Ben
      And Ben plays Bolt on Aki
      And Ben plays Bolt on Aki
      Then the move is refused under gates.clause.limit

    Scenario: With "apiece", each card has a count of its own
      Given the house rule tired "limit attack 1 a turn apiece"
      And the house rule eager "when fight-end: rise it"
      And Aki has Rat and Bear in the front row
      When Aki attacks Ben with Rat
      And Aki attacks Ben with Bear
      And nobody responds
      Then Ben's life is 17
      When Aki attacks Ben with Rat
      Then the move is refused under house.tired

    Scenario: A limit on a row counts that player's creatures alone
      Given the house rule ours "limit front 1"
      And Ben has Rat and Bear in the front row
      When Aki plays Imp
      Then the move is legal
      When Aki plays Rat
      Then the move is refused under house.ours

  @gates.clause.forbid @ruling
  Rule: A forbidden move is refused, and a forbidden duty is skipped
    見出し: 禁止された行動は認められず、禁止された義務は飛ばす
    Text: "forbid" refuses a move if its condition holds just before that move. What the rules require
      is skipped if it is forbidden: the turn's draw, a card's rising,
      and a destruction. A ban on drawing does not stop an effect. A card that cannot be
      attacked or targeted cannot be chosen, but an effect on a whole group still reaches it. Passing,
      changing phase, discarding and ending the turn cannot be forbidden. An effect's ban for
      "next turn" holds from the next turn through the next turn of the player who bears it, or whose card.
    本文: 「forbid」は、行動の直前に条件が成り立っていれば、その行動を認めません。
      ターンのドロー、ライズ、破壊など、ルールが求める処理は、禁止されていれば飛ばします。
      ドローの禁止は、効果によるものには及びません。
      攻撃されないカードや対象にならないカードは選べませんが、全体への効果は受けます。
      パス、フェイズの移行、捨て札、ターンの終了は禁止できません。
      効果による「次のターン」の禁止は、次のターンから、それを受けたプレイヤー（カードならその持ち主）の次のターンまで続きます。
    Reason: If a duty and a ban both stood, or a turn could not end, the game would have no legal move.
    理由: 義務と禁止が両立したり、ターンを終えられなかったりすると、できる行動がなくなってしまいます。
    Section: ターンの構成 (L28–34)
    Keywords: forbid, ban, cannot attack, defender, wall, taunt, hexproof, shroud, indestructible, skip
      the draw
    キーワード: 禁止, きんし, 攻撃できない, 攻撃されない, 対象にならない, 破壊されない, ドローを飛ばす
    Related: gates.house, gates.clause.limit, gates.clause.waive

    Scenario: A ban holds while its condition does
      Given the house rule truce "forbid attack if turn < 3"
      And Aki has Rat in the front row
      When Aki attacks Ben with Rat
      Then the move is refused under house.truce
      And the rule gates.clause.forbid is cited
      When Aki ends the turn
      And Ben ends the turn
      And Aki attacks Ben with Rat
      Then the move is legal

    Scenario: The condition is judged before the move
      Given the house rule few "forbid gate if my gates >= 1"
      When Aki places a red gate
      Then the move is legal
      When Aki places a red gate
      Then the move is refused under house.few

    Scenario Outline: A ban names a move, and the cards that it is for
      Given these cards:
        """
        card Well alter use="life 1 me"
        """
      And the house rule ban "forbid <what>"
      And Aki has Rat and Imp in the front row
      And Aki has the alter Well
      When Aki <banned>
      Then the move is refused under house.ban
      When Aki <free>
      Then the move is legal

      Examples:
        | what             | banned               | free                 |
        | play spell       | plays Bolt on Ben    | plays Bear           |
        | play Bear        | plays Bear           | plays Rat            |
        | move goblin      | moves Imp            | moves Rat            |
        | attack red       | attacks Ben with Imp | attacks Ben with Rat |
        | use alter        | uses Well            | plays Bear           |
        | gate red         | places a red gate    | places a blue gate   |
        | attack on player | attacks Ben with Rat | moves Rat            |

    Scenario: A card that cannot attack holds back no other
      Given these cards:
        """
        card Wall creature power=0 toughness=5 ability="forbid attack self"
        """
      And Aki has Wall and Rat in the front row
      When Aki attacks Ben with Wall
      Then the move is refused under gates.clause.forbid
      When Aki attacks Ben with Rat
      Then the move is legal

    Scenario: A card that cannot be attacked
      Given these cards:
        """
        card Ghost creature power=1 toughness=1 ability="forbid attacked self"
        """
      And Aki has Bear in the front row
      And Ben has Ghost and Rat in the front row
      When Aki attacks Ghost with Bear
      Then the move is refused under gates.clause.forbid
      When Aki attacks Rat with Bear
      Then the move is legal

    Scenario: An attack with no target left to it is not declared
      Given the house rule peace "forbid attack on player"
      And Aki has Rat in the front row
      When Aki attacks with Rat
      Then the move is refused under house.peace
      And Aki's Rat is risen

    Scenario: An attack whose last target has gone comes to an end
      Given the house rule peace "forbid attack on player"
      And Aki has Bear in the front row
      And Ben has Rat in the front row
      When Aki attacks with Bear
      And Ben plays Doom on Rat
      And nobody responds
      Then no attack is under way
      And Ben's life is 20

    Scenario: A card that cannot be targeted is still part of a group
      Given these cards:
        """
        card Eel creature power=1 toughness=1 ability="forbid targeted self"
        card Flood spell on-play="destroy all creatures"
        """
      And Ben has Eel in the front row
      When Aki plays Doom on Eel
      Then the move is refused under gates.clause.forbid
      When Aki plays Flood
      And nobody responds
      Then Ben's graveyard holds Eel

    Scenario Outline: A card that cannot be destroyed stays
      Given these cards:
        """
        card Idol creature power=1 toughness=1 ability="forbid destroyed self"
        """
      And Ben has Idol in the front row
      When Aki plays <spell> on Idol
      And nobody responds
      Then Ben's front row holds Idol
      And the stack is empty

      Examples:
        | spell |
        | Doom  |
        | Bolt  |

    Scenario: A forbidden draw is skipped, and an empty deck then loses nothing
      Given the house rule dry "forbid draw"
      And Ben has 0 cards in the deck
      When Aki ends the turn
      Then the move is legal under house.dry
      And Ben's hand holds 5 cards
      And the game goes on

    Scenario: A forbidden rise is skipped
      Given the house rule lazy "forbid rise goblin"
      And Ben has Imp and Rat in the front row
      And Ben has tumbled Imp and Rat
      When Aki ends the turn
      Then Ben's Imp is tumbled
      And Ben's Rat is risen

    Scenario: A discard cannot be forbidden, since a hidden hand might hold nothing else
      When the line "house dear "forbid discard Bear"" is typed
      Then the line is not understood with the code bad-clause

    Scenario: A ban on drawing does not stop an effect
      Given these cards:
        """
        card Sift spell on-play="draw 2 me; discard 1 me"
        """
      And the house rule still "forbid draw"
      When Aki plays Sift
      And Aki discards Rat
      Then Aki's hand holds 5 cards

    Scenario: A protector shields the others from the effect that destroys it
      Given these cards:
        """
        card Nurse creature power=1 toughness=1 ability="forbid destroyed my other creatures"
        card Flood spell on-play="destroy all creatures"
        """
      And Ben has Rat, Nurse and Bear in the front row
      When Aki plays Flood
      And nobody responds
      Then Ben's front row holds Rat and Bear

    Scenario Outline: What moves the game on cannot be forbidden
      When the line "house stuck 「forbid <move>」" is typed
      Then the line is not understood

      Examples:
        | move  |
        | end   |
        | pass  |
        | phase |

    Scenario: A ban for the next turn binds one card, and then ends
      Given these cards:
        """
        card Frost spell on-play="forbid attack target next turn"
        """
      And Ben has Rat and Bear in the front row
      When Aki plays Frost on Bear
      And Aki ends the turn
      And Ben attacks Aki with Bear
      Then the move is refused under gates.clause.forbid
      When Ben attacks Aki with Rat
      And Ben ends the turn
      And Aki ends the turn
      And Ben attacks Aki with Bear
      And nobody responds
      Then Aki's life is 17

    Scenario: A ban for this turn binds one player, and then ends
      Given these cards:
        """
        card Hush spell on-play="forbid their play spell this turn"
        """
      When Aki plays Hush
      And nobody responds
      And Aki plays Rat
      And Ben plays Bolt on Aki
      Then the move is refused under gates.clause.forbid
      When Aki ends the turn
      And Ben plays Bolt on Aki
      And nobody responds
      Then Aki's life is 18

    Scenario Outline: A condition may ask that two amounts differ
      Given the house rule ours "forbid attack if my life != their life"
      And Aki has Rat in the front row
      And Ben has <life> life
      When Aki attacks Ben with Rat
      Then the move is <verdict>

      Examples:
        | life | verdict                          |
        | 20   | legal under gates.attack.declare |
        | 19   | refused under house.ours         |

    Scenario Outline: Of several cards, the highest number is taken
      Given the house rule ours "forbid attack if their creatures power >= 2"
      And Aki has Rat in the front row
      And Ben has <cards> in the back row
      When Aki attacks Ben with Rat
      Then the move is <verdict>

      Examples:
        | cards        | verdict                          |
        | Rat and Bear | refused under house.ours         |
        | Bear and Rat | refused under house.ours         |
        | Rat and Imp  | legal under gates.attack.declare |

    Scenario Outline: A ban may be on attacking the opponent in person
      Given the house rule ours "forbid attack on opponent"
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      When Aki attacks <target> with Rat
      Then the move is <verdict>

      Examples:
        | target | verdict                          |
        | Ben    | refused under house.ours         |
        | Bear   | legal under gates.attack.declare |

    Scenario Outline: A ban that an effect puts on a creature may name what it is up against
      Given the line "card Hex spell on-play=「forbid attack target on player this turn」" is typed
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      When Aki plays Hex on Rat
      And nobody responds
      And Aki attacks <target> with Rat
      Then the move is <verdict>

      Examples:
        | target | verdict                           |
        | Ben    | refused under gates.clause.forbid |
        | Bear   | legal under gates.attack.declare  |

    Scenario: Such a ban is for a card, and no player can be its target
      Given the line "card Hex spell on-play=「forbid attack target this turn」" is typed
      When Aki plays Hex on Ben
      Then the move is refused under gates.stack.target

    Scenario Outline: A ban on being targeted by creatures does not stop a spell
      Given the line "card Ghost creature toughness=5 ability=「forbid targeted self on creature」" is typed
      And the line "card Archer creature toughness=1 use=「damage 1 target」" is typed
      And Aki has Archer in the front row
      And Ben has Ghost in the front row
      When the line "<line>" is typed
      Then the move is <verdict>

      Examples:
        | line                | verdict                           |
        | use Archer on Ghost | refused under gates.clause.forbid |
        | play Bolt on Ghost  | legal under gates.play.mana       |

    Scenario: Of two bans on one move, the first is not lifted by the second's being met
      Given the house rule calm "forbid gate"
      And the house rule slow "limit gate 5 a turn"
      When the line "gate red" is typed
      Then the move is refused under house.calm

  @gates.clause.waive @ruling
  Rule: A waived rule is set aside, and every other still holds
    見出し: 免除されたルールだけが外れ、ほかのルールは残る
    Text: "waive" sets aside one rule of cost, count, order or timing while its condition holds. In a
      house rule it serves both players. On a card it serves that card's own moves, unless it names
      other cards.
    本文: 「waive」は、条件が成り立つ間、コスト・回数・順序・タイミングのルールを1つ適用しません。
      ハウスルールなら両者に働きます。
      カードの能力なら、ほかのカードを指定しない限り、そのカード自身の行動にだけ働きます。
    Reason: Abilities such as reach or haste are exceptions to one written rule. Naming that rule says
      exactly how far the exception goes.
    理由: 後衛への攻撃や速攻のような能力は、書かれたルール1つの例外です。
      そのルールを名指しすれば、例外の範囲がはっきりします。
    Section: メインフェイズ (L56–68)
    Keywords: waive, ignore a rule, exception, exempt, haste, reach, flying, no hand limit
    キーワード: 免除, めんじょ, 例外, 無視, 適用しない, 速攻, 飛行, 手札上限なし
    Related: gates.house, gates.allow, gates.clause.forbid

    Scenario: A card's waiver is for that card alone
      Given these cards:
        """
        card Archer creature power=2 toughness=1 ability="waive gates.attack.front"
        """
      And Aki has Archer and Imp in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      When Aki attacks Rat with Imp
      Then the move is refused under gates.attack.front
      When Aki attacks Rat with Archer
      Then the move is legal under gates.clause.waive
      When nobody responds
      Then Ben's graveyard holds Rat

    Scenario: A card waives a rule for its owner's creatures
      Given the option fresh-attack=no
      And these cards:
        """
        card Drum alter ability="waive gates.play.entry my creatures"
        """
      And Aki has the alter Drum
      When Aki plays Rat
      And Aki attacks Ben with Rat
      Then the move is legal under gates.clause.waive
      When Aki ends the turn
      And Ben plays Bear
      And Ben attacks Aki with Bear
      Then the move is refused under gates.play.entry

    Scenario: The other rules still hold
      Given these cards:
        """
        card Ox creature size=3 power=3 toughness=3
        """
      And the house rule open "waive gates.play.gates"
      When Aki plays Ox
      Then the move is legal under house.open
      When Aki plays Ox
      Then the move is refused under gates.play.mana

    Scenario: A waiver with a condition
      Given these cards:
        """
        card Ox creature size=1 power=3 toughness=3
        """
      And the house rule rally "waive gates.play.gates if my life <= 5"
      And Aki has 6 life
      When Aki plays Ox
      Then the move is refused under gates.play.gates
      When the line "set Aki life 5" is typed
      And Aki plays Ox
      Then the move is legal under house.rally

    Scenario: A defender strikes back
      Given these cards:
        """
        card Boar creature power=1 toughness=5 ability="waive gates.damage.one-way"
        """
      And Aki has Rat in the front row
      And Ben has Boar in the front row
      When Aki attacks Boar with Rat
      And nobody responds
      Then Aki's graveyard holds Rat

    Scenario: No hand limit, and no loss for an empty deck
      Given the house rule long:
        """
        waive gates.end.discard
        waive gates.win.deck
        """
      And Aki has 12 cards in hand
      And Ben has 0 cards in the deck
      When Aki ends the turn
      Then the turn is 2
      And Aki's hand holds 12 cards
      And the game goes on

    Scenario: A rule that is no matter of cost, count, order or timing cannot be waived
      When the line "house odd 「waive gates.zones」" is typed
      Then the line is not understood

    Scenario: A hand that a waiver lets stay over the limit cites it
      Given the house rule hoard "waive gates.end.discard"
      And Aki has 8 cards in hand
      When Aki ends the turn
      Then the rule house.hoard is cited

    Scenario: A hand at the limit needs no waiver
      Given the house rule hoard "waive gates.end.discard"
      And Aki has 7 cards in hand
      When Aki ends the turn
      Then the rule house.hoard is not cited

    Scenario Outline: A waiver of the front row's guard lets an attack past it
      Given the option guard=player
      And the house rule ours "waive gates.attack.<rule>"
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      And Ben has Imp in the back row
      When the line "attack Rat" is typed
      Then the list of moves includes "target <open>"
      And the list of moves leaves out "target <shut>"

      Examples:
        | rule   | open | shut |
        | front  | Imp  | Ben; |
        | player | Ben  | Imp  |

  @gates.clause.when @ruling
  Rule: A trigger goes on the stack, with the house rules on top
    見出し: 誘発した条項はスタックに積み、ハウスルールを一番上に置く
    Text: "when" puts its effects on the stack each time that its event happens, if its condition holds
      at that moment. House rules go on top of the cards' triggers, resolve in
      the order written, and cannot be reordered. One card's triggers on one event also resolve as
      written. On a card, the event is its owner's unless the clause says "their" or "all". turn-start
      fires on turn 1 too. A spell's play triggers fire as it is played, and those of a creature or an
      alter as it enters; "enter" also covers tokens and revived cards. A trigger with "may" resolves like
      any other, unless its player types "decline" while it is on the stack. An effect that is put off
      goes on the stack when its time comes: the end of this turn, or the start of later turns of the
      player whom it acts on, or whose card.
    本文: 「when」は、その出来事が起きた時点で条件が成り立っていれば、そのたびに効果をスタックに積みます。
      ハウスルールはカードの能力の上に積まれ、書かれた順に解決し、順番は変えられません。
      1枚のカードの能力が同じ出来事で誘発した時も、書かれた順に解決します。
      カードの能力は、their か all と書かない限り、持ち主の出来事で誘発します。
      ターン開始時の条項は1ターン目にも働きます。
      プレイ時の条項は、スペルならプレイした時、クリーチャーとオルターなら場に出た時に誘発します。
      enter（場に出た時）は、トークンや墓地から戻ったカードでも誘発します。
      「〜してもよい」の能力は、スタックにある間に持ち主が「発動しない」と言わない限り解決します。
      後に回した効果は、このターンの終了時か、効果を受けるプレイヤー（カードならその持ち主）の次からのターン開始時にスタックに積みます。
    Reason: The rulebook puts triggered abilities on the stack, so clauses go there too. A house rule is
      nobody's card, so neither player has a claim to order it.
    理由: ルールブックは誘発した能力をスタックに積むので、条項も同じように扱います。
      ハウスルールはどちらのカードでもないため、順番を選ぶ権利はどちらにもありません。
    Section: バトルフェイズ (L86–106)
    Keywords: when, whenever, triggered ability, two triggers at once, enters the field, lifelink,
      deathtouch
    キーワード: 誘発, ゆうはつ, 誘発型能力, 同時に誘発, 場に出た時, するたび
    Related: gates.house, gates.stack, gates.keep, gates.effects, gates.turn.abilities

    Scenario: A house trigger waits on the stack
      Given the house rule toll "when gate: life -1 me"
      When Aki places a red gate
      Then the move is legal under house.toll
      And Aki's life is 20
      When nobody responds
      Then Aki's life is 19

    Scenario: The first turn has a start too
      Given the house rule dawn "when turn-start: life 1 me"
      When Aki places a red gate
      Then Aki's life is 21
      And Ben's life is 20
      When Aki ends the turn
      And nobody responds
      Then Ben's life is 21

    Scenario Outline: House rules resolve in the order written
      Given the house rule one "when gate: <first>"
      And the house rule two "when gate: <second>"
      When Aki places a red gate
      And nobody responds
      Then Aki's mana is <mana>

      Examples:
        | first      | second     | mana |
        | mana -9 me | mana 4 me  | 4    |
        | mana 4 me  | mana -9 me | 0    |

    Scenario: A house rule resolves before a card's trigger, and nobody orders it
      Given these cards:
        """
        card Well alter ability="when gate: mana 4 me"
        """
      And the house rule drain "when gate: mana -9 me"
      And Aki has the alter Well
      When Aki places a red gate
      And the line "order Well" is typed
      Then the move is refused under gates.stack
      When nobody responds
      Then Aki's mana is 4

    Scenario Outline: A player orders two triggers of their own
      Given these cards:
        """
        card Well alter ability="when gate: mana 4 me"
        card Sink alter ability="when gate: mana -9 me"
        """
      And Aki has the alters Well and Sink
      When Aki places a red gate
      And the line "resolve <order>" is typed
      And nobody responds
      Then Aki's mana is <mana>

      Examples:
        | order     | mana |
        | Well Sink | 0    |
        | Sink Well | 4    |

    Scenario: One card's triggers resolve in the order written
      Given these cards:
        """
        card Tide alter ability="when gate: mana -9 me | when gate: mana 4 me"
        """
      And Aki has the alter Tide
      When Aki places a red gate
      And nobody responds
      Then Aki's mana is 4

    Scenario: The other player's trigger resolves before the turn player's
      Given these cards:
        """
        card Well alter ability="when gate: mana 4 me"
        card Leak alter ability="when their gate: mana -9 opponent"
        """
      And Aki has the alter Well
      And Ben has the alter Leak
      When Aki places a red gate
      And nobody responds
      Then Aki's mana is 4

    Scenario Outline: On a card, an event is its owner's unless the clause says otherwise
      Given these cards:
        """
        card Bell alter ability="when <event>: life 1 me"
        """
      And Aki has the alter Bell
      And Ben has the alter Bell
      When Aki plays Rat
      And nobody responds
      Then the move is legal under gates.clause.when
      And Aki's life is <Aki>
      And Ben's life is <Ben>

      Examples:
        | event       | Aki | Ben |
        | enter       | 21  | 20  |
        | their enter | 20  | 21  |
        | all enter   | 21  | 21  |

    Scenario Outline: The events of a move
      Given these cards:
        """
        card Well alter use="mana 1 me"
        card Study spell on-play="draw 1 me"
        card Wake spell on-play="tumble target; rise target"
        """
      And the house rule bell "when <event>: life 1 me"
      And Aki has Bear in the front row
      And Aki has the alter Well
      And Ben has Rat in the front row
      When Aki <move>
      And nobody responds
      Then Aki's life is <Aki>
      And Ben's life is <Ben>

      Examples:
        | event          | move                  | Aki | Ben |
        | gate red       | places a red gate     | 21  | 20  |
        | play           | plays Imp             | 21  | 20  |
        | play spell     | plays Imp             | 20  | 20  |
        | play spell     | plays Study           | 21  | 20  |
        | enter goblin   | plays Imp             | 21  | 20  |
        | move           | moves Bear            | 21  | 20  |
        | use            | uses Well             | 21  | 20  |
        | draw           | plays Study           | 21  | 20  |
        | rise           | plays Wake on Bear    | 21  | 20  |
        | targeted       | plays Doom on Rat     | 20  | 21  |
        | attack         | attacks Rat with Bear | 21  | 20  |
        | attacked       | attacks Rat with Bear | 20  | 21  |
        | fight          | attacks Rat with Bear | 21  | 21  |
        | fight-end      | attacks Rat with Bear | 21  | 20  |
        | hit            | attacks Rat with Bear | 21  | 20  |
        | hit on player  | attacks Rat with Bear | 20  | 20  |
        | hit on player  | attacks Ben with Bear | 21  | 18  |
        | damaged        | attacks Rat with Bear | 20  | 21  |
        | destroyed      | attacks Rat with Bear | 20  | 21  |
        | destroyed Bear | attacks Rat with Bear | 20  | 20  |

    Scenario Outline: The events of a change of turn
      Given the house rule bell "when <event>: life 1 me"
      And Aki has 8 cards in hand
      And Ben has Rat in the front row
      And Ben has tumbled Rat
      When Aki ends the turn
      And Aki discards Bear
      And Ben places a red gate
      Then Aki's life is <Aki>
      And Ben's life is <Ben>

      Examples:
        | event    | Aki | Ben |
        | turn-end | 21  | 20  |
        | discard  | 21  | 20  |
        | rise     | 20  | 21  |
        | draw     | 20  | 21  |

    Scenario: A spell's play trigger resolves before the spell
      Given the house rule ward "when play spell: life 1 opponent"
      And Ben has 2 life
      When Aki plays Bolt on Ben
      And nobody responds
      Then Ben's life is 1
      And the game goes on

    Scenario: A creature's play trigger waits until it enters
      Given the house rule drill "when play creature: grow 1/1 it"
      When Aki plays Rat
      Then the stack holds Rat
      When nobody responds
      Then Aki's Rat is 2/2

    Scenario Outline: A token and a revived card enter, but are not played
      Given these cards:
        """
        card Call spell on-play="token 1 Rat; revive my creatures"
        """
      And the house rule bell "when <event> creature: life 1 me"
      And Aki has Bear in the graveyard
      When Aki plays Call
      And nobody responds
      Then Aki's life is <life>

      Examples:
        | event | life |
        | enter | 22   |
        | play  | 20   |

    Scenario Outline: A trigger with a condition
      Given these cards:
        """
        card Crown alter ability="when turn-start if my gates >= 3: win"
        """
      And Ben has the alter Crown
      And Ben has <gates> red gates
      When Aki ends the turn
      And Ben passes
      And Aki passes
      Then <result>

      Examples:
        | gates | result           |
        | 2     | the game goes on |
        | 3     | Ben has won      |

    Scenario: The condition is not asked again
      Given the house rule pack "when gate if my creatures >= 1: life 1 me"
      And Aki has Rat in the front row
      When Aki places a red gate
      And Ben plays Doom on Rat
      And nobody responds
      Then Aki's life is 21

    Scenario: A trigger that fires once a turn
      Given these cards:
        """
        card Hare creature power=1 toughness=1 ability="when attack self, 1 a turn: rise self"
        """
      And Aki has Hare in the front row
      When Aki attacks Ben with Hare
      And Aki attacks Ben with Hare
      And Aki attacks Ben with Hare
      Then the move is refused under gates.attack.declare

    Scenario: A trigger knows what its card hit, and how hard
      Given these cards:
        """
        card Asp creature power=2 toughness=1 ability="when hit self on creature: destroy foe; life 1 me for each dealt"
        """
      And Aki has Asp in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Asp
      And nobody responds
      Then Ben's graveyard holds Bear
      And Aki's life is 22

    Scenario: Cards destroyed by one effect see each other go
      Given these cards:
        """
        card Crow creature power=1 toughness=1 ability="when all destroyed other creature: life 1 me"
        card Flood spell on-play="destroy all creatures"
        """
      And Aki has Crow in the front row
      And Ben has Crow in the front row
      When Aki plays Flood
      And nobody responds
      Then Aki's life is 21
      And Ben's life is 21

    Scenario: A house trigger waits for its target
      Given the house rule sting "when gate: damage 1 target creature"
      And Ben has Rat and Bear in the front row
      When Aki places a red gate
      And Aki ends the turn
      Then the move is refused under gates.stack.target
      When the line "on Rat" is typed
      And nobody responds
      Then Ben's graveyard holds Rat

    Scenario: A chain that never ends is an error, and changes nothing
      Given the house rule echo "when damaged: life 1 me; damage 1 me"
      When Aki plays Bolt on Ben
      And the line "ok" is typed
      Then the line is not understood with the code limit
      And the stack holds Bolt
      And Ben's life is 20

    Scenario Outline: An optional trigger happens unless it is declined
      Given the house rule tithe "when gate: may life -2 me; draw 1 me"
      When Aki places a red gate
      And the line "<answer>" is typed
      Then Aki's life is <life>
      And Aki's hand holds <hand> cards

      Examples:
        | answer     | life | hand |
        | ok         | 18   | 6    |
        | decline    | 20   | 5    |
        | 発動しない | 20   | 5    |

    Scenario Outline: Only its own player declines, and only what is optional
      Given the house rule tithe "when gate: <effects>"
      When Aki places a red gate
      And the line "<player>: decline" is typed
      Then the move is refused under gates.clause.when

      Examples:
        | effects        | player |
        | may life -2 me | Ben    |
        | life -2 me     | Aki    |

    Scenario: An effect that is put off comes as its player's next turns start, and then stops
      Given these cards:
        """
        card Venom spell on-play="damage 1 opponent for 2 turns"
        """
      When Aki plays Venom
      And nobody responds
      Then Ben's life is 20
      When Aki ends the turn
      And nobody responds
      Then Ben's life is 19
      When Ben ends the turn
      And Aki ends the turn
      And nobody responds
      And Ben ends the turn
      And Aki ends the turn
      And Ben ends the turn
      Then Ben's life is 18

    Scenario: A group's destruction can be put off too
      Given the house rule doom "when gate: destroy all creatures at the end of this turn"
      And Aki has Rat in the front row
      When Aki places a red gate
      And nobody responds
      Then Aki's front row holds Rat
      When Aki ends the turn
      And nobody responds
      Then Aki's graveyard holds Rat

    Scenario: An effect that is put off to the end of the turn keeps its target
      Given these cards:
        """
        card Fury spell on-play="boost 3/0 target; destroy target at the end of this turn"
        """
      And Aki has Rat and Bear in the front row
      When Aki plays Fury on Rat
      And nobody responds
      Then Aki's Rat is 4/1
      When Aki ends the turn
      And nobody responds
      Then Aki's front row holds Bear

    Scenario Outline: A clause that could never work on its card is a fault
      When the line "card Odd <card>" is typed
      Then the line is not understood with the code bad-card

      Examples:
        | card                                             |
        | spell ability=「always: boost 1/1 my creatures」 |
        | spell ability=「forbid attack self」             |
        | spell on-play=「may draw 1 me」                  |
        | alter use=「may draw 1 me」                      |

    Scenario Outline: A spell may have clauses about itself, and a creature an optional entry
      When the line "card Odd <card>" is typed
      Then the move is legal

      Examples:
        | card                                                  |
        | spell size=2 ability=「always: discount mana 1 self」 |
        | spell ability=「waive gates.play.gates」              |
        | spell ability=「when discard self: draw 1 me」        |
        | creature toughness=1 on-play=「may draw 1 me」        |

    Scenario: An optional trigger can be declined before it has reached the stack
      Given the house rule tithe "when enter creature: may draw 1 opponent"
      When Aki ends the turn
      And Ben plays Rat
      And the line "decline" is typed
      Then the stack is empty
      And Ben's front row holds Rat
      And Aki's hand holds 5 cards

    Scenario: A trigger of the other player's is theirs to decline
      Given the house rule mourn "when destroyed creature: may draw 1 me"
      And Ben has Rat in the front row
      When Aki plays Doom on Rat
      And the line "decline" is typed
      Then the stack is empty
      And Ben's hand holds 5 cards

    Scenario Outline: A trigger whose narrow target does not exist is not waited for
      Given the house rule ours "when gate: damage 1 target <target>"
      When the line "gate red" is typed
      And the line "ok" is typed
      Then the stack is empty
      And Ben's life is 20

      Examples:
        | target       |
        | their card   |
        | red creature |

    Scenario Outline: The refusal of a target says what kind would do
      Given the line "card Cull spell on-play=「destroy target <group>」" is typed
      When the line "play Cull" is typed
      Then the move is refused under gates.stack.target
      And the announcement includes "<kind>"

      Examples:
        | group        | kind                     |
        | their card   | a card of the opponent's |
        | red creature | a red creature           |

    Scenario Outline: No damage is no hit
      Given the house rule spoils "when hit: life 1 me"
      And the house rule grudge "when damaged: life 1 me"
      And the house rule armour "always: prevent <spared> all creatures"
      And Aki has Bear in the front row
      And Ben has Bear in the front row
      When the line "attack Bear Ben/Bear" is typed
      And nobody responds
      Then Aki's life is <life>
      And Ben's life is <life>

      Examples:
        | spared | life |
        | 1      | 21   |
        | 2      | 20   |

    Scenario Outline: Drawing no card is no draw
      Given the house rule study "when draw: life 1 me"
      And the line "card Peek spell on-play=「draw 1 me」" is typed
      And Aki has <deck> cards in the deck
      When Aki plays Peek
      And nobody responds
      Then Aki's life is <life>

      Examples:
        | deck | life |
        | 1    | 21   |
        | 0    | 20   |

    Scenario: An effect may count every second gate
      Given the line "card Tithe spell on-play=「life 1 me for each 2 my gates」" is typed
      And Aki has 5 red gates
      When Aki plays Tithe
      And nobody responds
      Then Aki's life is 22

    Scenario: A boost may be for each of something
      Given the line "card Rally spell on-play=「boost 1/1 my creatures for each my gates」" is typed
      And Aki has 2 red gates
      And Aki has Rat in the front row
      When Aki plays Rally
      And nobody responds
      Then Aki's Rat is 3/3

    Scenario: A number that grows without end stops at a quadrillion
      Given the line "card Greed spell on-play=「life 1000000 me for each my life」" is typed
      And the line "card Ruin spell on-play=「life -1000000 opponent for each my life」" is typed
      When Aki plays Greed
      And Aki plays Greed
      And Aki plays Greed
      And nobody responds
      Then the announcement includes "1000000000000000"
      When Aki plays Ruin
      And nobody responds
      Then Aki has won

    Scenario: A card that has gone to the graveyard is not one of the others there
      Given the line "card Phoenix creature toughness=1 on-destroyed=「return all my other buried creatures」" is typed
      And Aki has Phoenix in the front row
      And Aki has Rat and Rat in the graveyard
      When Aki plays Doom on Phoenix
      And nobody responds
      Then Aki's graveyard holds Phoenix and Doom
      And Aki's hand holds 6 cards

    Scenario: A card's counters are its own, and go when it leaves the field
      Given the line "card Curse spell on-play=「counter curse 1 target」" is typed
      And Aki has Rat and Bear in the front row
      When Aki plays Curse on Rat
      And Aki plays Curse on Bear
      And Aki plays Curse on Bear
      And Aki plays Doom on Rat
      And nobody responds
      And the line "state" is typed
      Then the announcement includes "Bear 2/4 (curse 2)"
      And the announcement leaves out "curse 1"
      And the announcement leaves out "counters"

    Scenario Outline: The announcement names the house rule or the card that deals the damage
      Given the house rule ours "when gate: damage 1 opponent"
      When the line "<line>" is typed
      And nobody responds
      Then the announcement includes "<cause> deals"

      Examples:
        | line             | cause             |
        | gate red         | house rule “ours” |
        | play Bolt on Ben | Bolt              |

    Scenario: While an optional trigger waits, a short answer declines it
      Given the house rule ours "when gate: may draw 1 me"
      When the line "gate red" is typed
      And the line "no thanks" is typed, and logged as "Aki: decline"
      Then the stack is empty
      And Aki's hand holds 5 cards

    Scenario Outline: A line that names the trigger is checked
      Given the line "card Archer creature toughness=1 on-play=「damage 1 target」" is typed
      And Aki has Rat in the front row
      When Aki plays Archer
      And nobody responds
      And the line "aim <card>'s trigger at Ben" is typed
      Then <outcome>

      Examples:
        | card   | outcome                              |
        | Archer | the top of the stack is aimed at Ben |
        | Rat    | the line is not understood           |

    Scenario: Two triggers of a creature on entering have a target each
      Given the line "card Twin creature toughness=1 ability=「when play self: destroy target creature | when play self: draw 1 target」" is typed
      Then the move is legal

    Scenario: A spell's effects share one target
      When the line "card Twin spell ability=「when play self: destroy target creature | when play self: draw 1 target」" is typed
      Then the line is not understood with the code bad-card

    Scenario: An effect on the whole graveyard takes every copy, and no more
      Given the line "card Dawn spell on-play=「return all my buried creatures」" is typed
      And Aki has Rat, Rat and Bolt in the graveyard
      When Aki plays Dawn
      And nobody responds
      Then Aki's hand holds 6 cards
      And Aki's graveyard holds Bolt and Dawn
      And the announcement leaves out "no longer there"

    Scenario: A card that leaves the graveyard in response is not returned twice
      Given the line "card Echo spell quick on-play=「return target buried creature」" is typed
      And Aki has Rat in the graveyard
      When Aki plays Echo on Rat
      And Aki plays Echo on Rat
      And nobody responds
      Then Aki's hand holds 4 cards
      And Aki's graveyard holds Echo and Echo

    Scenario: Counters on one player are not shown on the other
      Given the house rule ours "when gate: counter toll 1 me"
      When the line "gate red" is typed
      And nobody responds
      And the line "state" is typed
      Then the announcement includes "counters toll 1 -"

  @gates.clause.always @ruling
  Rule: A standing effect holds while its source is in play
    見出し: 常に働く効果は、発生源が場にある間続く
    Text: "always" does not use the stack. It holds for as long as its card is on the field and its
      condition is true. Each such boost sees the creatures without any other "always" boost. When one
      ends, a creature whose damage has reached its toughness is destroyed through the stack, so it can
      still be saved. A discount lowers the mana paid, but not below 0, and not the gates needed.
    本文: 「always」はスタックを使わず、そのカードが場にあり、条件が成り立っている間ずっと働きます。
      この強化の条件や数は、ほかの always の強化を除いた数値で判定します。
      強化が切れてダメージがタフネスに達したクリーチャーの破壊はスタックに積まれるので、対応して守れます。
      割引は支払うマナを0まで減らしますが、必要なゲートの数は変えません。
    Reason: If boosts saw each other, their order would matter, and two could switch each other on and off
      for ever. The rulebook puts destruction by an attack's damage on the stack, and we do the same here.
    理由: 強化が互いを参照すると、順番で結果が変わったり、いつまでも決まらなかったりします。
      ルールブックは攻撃のダメージによる破壊をスタックに積むので、ここでも同じにしました。
    Section: バトルフェイズ (L86–106)
    Keywords: always, static ability, continuous effect, lord, anthem, discount, cost reduction, armour
    キーワード: 常在型能力, 永続効果, 常時効果, 全体強化, ロード, 割引, コスト軽減, ダメージ軽減
    Related: gates.house, gates.damage.stack, gates.battle.during, gates.effects.attach

    Background:
      Given these cards:
        """
        card King creature power=2 toughness=2 tags=goblin ability="always: boost 1/1 my other goblin creatures"
        card Aegis spell quick on-play="boost 0/3 target"
        card Dart spell quick on-play="damage 1 target"
        """

    Scenario: A boost reaches its group and no other card
      Given Aki has Imp and Rat in the front row
      And Ben has Imp in the front row
      When Aki plays King
      Then Aki's Imp is 1/1
      When nobody responds
      Then the move is legal under gates.clause.always
      And Aki's Imp is 2/2
      And Aki's King is 2/2
      And Aki's Rat is 1/1
      And Ben's Imp is 1/1

    Scenario: Boosts add up
      Given Aki has King, King and Imp in the front row
      Then Aki's Imp is 3/3
      And Aki's King is 3/3

    Scenario: A boost ends, and the damage is now lethal
      Given Ben has King and Imp in the front row
      When Aki plays Dart on Imp
      And nobody responds
      And Aki plays Doom on King
      And Aki passes
      And Ben passes
      Then the move is legal under gates.damage.stack
      And Ben's front row holds Imp
      When nobody responds
      Then Ben's graveyard holds King and Imp

    Scenario: That creature can still be saved
      Given Ben has King and Imp in the front row
      When Aki plays Dart on Imp
      And nobody responds
      And Aki plays Doom on King
      And Aki passes
      And Ben passes
      And Ben plays Aegis on Imp
      And nobody responds
      Then Ben's front row holds Imp

    Scenario: One boost does not see another
      Given the house rule giants "always: boost 5/0 all creatures with power >= 2"
      And Aki has King and Imp in the front row
      Then Aki's Imp is 2/2
      And Aki's King is 7/2

    Scenario: A boost follows a creature from row to row
      Given the house rule cover "always: boost 0/1 all back creatures"
      And Aki has Rat in the front row
      When Aki moves Rat
      Then the move is legal under house.cover
      And Aki's Rat is 1/2

    Scenario: A boost follows a count
      Given these cards:
        """
        card Golem creature power=0 toughness=1 ability="always: boost 1/0 self for each my gates"
        """
      And Aki has Golem in the front row
      When Aki places a red gate
      And Aki places a blue gate
      Then Aki's Golem is 2/1

    Scenario: A boost for its owner's turn ends with that turn
      Given these cards:
        """
        card Wolf creature power=1 toughness=1 ability="always if my turn: boost 2/0 self"
        """
      And Aki has Wolf in the front row
      Then Aki's Wolf is 3/1
      When Aki ends the turn
      Then Aki's Wolf is 1/1

    Scenario: A creature left with no toughness is destroyed
      Given the house rule plague "always: boost 0/-1 all creatures"
      When Aki plays Rat
      And nobody responds
      Then Aki's graveyard holds Rat

    Scenario Outline: A discount lowers the mana, and stops at 0
      Given these cards:
        """
        card Ox creature size=2 power=3 toughness=3
        card Fair alter ability="always: discount mana <off> my creatures"
        """
      And both players have 2 gates and 5 mana
      And <owner> has the alter Fair
      When Aki plays Ox
      Then Aki's mana is <left>

      Examples:
        | owner | off | left |
        | Aki   | 1   | 4    |
        | Aki   | 3   | 5    |
        | Aki   | -1  | 2    |
        | Ben   | 1   | 3    |

    Scenario: A discount spares no gates
      Given these cards:
        """
        card Ox creature size=2 power=3 toughness=3
        """
      And the house rule sale "always: discount mana 2 all creatures"
      When Aki plays Ox
      Then the move is refused under gates.play.gates

    Scenario: Damage is lessened each time
      Given these cards:
        """
        card Ward alter ability="always: prevent 1 me"
        """
      And Ben has the alter Ward
      When Aki plays Bolt on Ben
      And Aki plays Bolt on Ben
      And nobody responds
      Then Ben's life is 18

    Scenario: A standing win needs no stack
      Given the house rule race "always if my gates >= 2: win"
      When Aki places a red gate
      Then the game goes on
      When Aki places a red gate
      Then Aki has won

    Scenario: A card may be excused from a house rule's boost
      Given these cards:
        """
        card Ghost creature power=1 toughness=1 ability="waive house.banner"
        """
      And the house rule banner "always: boost 1/1 all creatures"
      And Aki has Ghost and Rat in the front row
      Then Aki's Ghost is 1/1
      And Aki's Rat is 2/2

    Scenario Outline: A group may be narrowed to quick cards, or to the attacker
      Given the house rule edge "always: boost 1/0 my <word> creatures"
      And the line "card Cat creature power=1 toughness=1 quick" is typed
      And Aki has Rat and Cat in the front row
      When Aki attacks Ben with Rat
      Then Aki's Rat is <rat>/1
      And Aki's Cat is <cat>/1

      Examples:
        | word      | rat | cat |
        | quick     | 1   | 2   |
        | attacking | 2   | 1   |
        | token     | 1   | 1   |

    Scenario Outline: The list of moves goes up to the largest size that a clause brings within reach
      Given the house rule cheap "<clause>"
      And the line "card Ox creature size=3 toughness=1" is typed
      And Aki has <gates> red gates
      And Aki has <mana> mana
      Then the list of moves includes "(up to size <size>)"

      Examples:
        | clause                  | gates | mana | size |
        | always: discount mana 1 | 3     | 2    | 3    |
        | always: discount mana 1 | 3     | 1    | 1    |
        | always: discount mana 1 | 2     | 2    | 2    |
        | waive gates.play.gates  | 1     | 3    | 3    |

    Scenario: What a house rule says of all creatures holds once, on both sides
      Given the house rule ours "always: boost 1/0 all creatures"
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      Then Aki's Rat is 2/1
      And Ben's Bear is 3/4

    Scenario Outline: A card may discount itself as it is played
      Given the line "card Giant creature size=3 toughness=3 ability=「always: discount mana 2 <cards>」" is typed
      And Aki has 3 red gates
      When Aki plays Giant
      Then Aki's mana is <mana>

      Examples:
        | cards        | mana |
        | self         | 2    |
        | my creatures | 0    |

    Scenario: A waiver that two cards need is announced with the rule that it sets aside
      Given the house rule ours "waive gates.play.gates"
      And the line "card Giant creature size=3 toughness=3" is typed
      When Aki plays Giant
      Then the announcement includes "By the house rule “ours”, gates.play.gates is set aside."

    Scenario: What a house rule says of all creatures goes by their own player's count
      Given the house rule ours "always: boost 1/0 all creatures for each my gates"
      And Aki has 2 red gates
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      Then Aki's Rat is 3/1
      And Ben's Bear is 2/4

  @gates.effects.discard @ruling
  Rule: A discard is named after the rest of the effects
    見出し: 効果で捨てるカードは、残りの効果を処理してから指定する
    Text: An effect that makes a player discard, or put cards from the deck into the graveyard, does not
      hold up the effects after it. Once they are done, that player names the cards with "discard", in
      one line or several, and nothing else happens until then. A player with too few cards gives up
      all that they have.
    本文: 手札を捨てさせる効果や、山札から墓地に置かせる効果があっても、続く効果は先に処理します。
      その後、そのプレイヤーが「捨てる」でカードを指定します。何行かに分けてもかまいません。
      指定が済むまで、ほかのことはできません。
      枚数が足りなければ、あるだけを墓地に置きます。
    Reason: The referee does not know hidden cards, and the graveyard is open, so the player must name
      them. Finishing the list first keeps it one step, which nobody can respond inside.
    理由: 審判は非公開のカードを知らず、墓地は公開なので、プレイヤーが名前を伝える必要があります。
      先に効果をすべて処理すれば、解決の途中に割り込む余地が生まれません。
    Section: メインフェイズ (L62–68)
    Keywords: discard effect, forced discard, hand destruction, mill, loot
    キーワード: ハンデス, 手札破壊, 捨てさせる, 山札破壊, デッキ破壊
    Related: gates.effects, gates.end.discard

    Background:
      Given these cards:
        """
        card Rot spell quick on-play="discard 2 opponent; life 1 me"
        """

    Scenario: The later effects come first, and then the discard is waited for
      When Aki plays Rot
      And nobody responds
      Then Aki's life is 21
      And the referee waits for Ben
      When Aki places a red gate
      Then the move is refused under gates.effects.discard
      When Ben discards Rat and Bear
      Then the move is legal under gates.effects.discard
      And Ben's hand holds 3 cards
      And Ben's graveyard holds Rat and Bear
      And the referee waits for Aki

    Scenario: The cards may be named one at a time, but no more than are owed
      When Aki plays Rot
      And Ben discards Rat
      And Ben discards Bear and Imp
      Then the move is refused under gates.effects.discard
      When Ben discards Bear
      Then Ben's hand holds 3 cards

    Scenario: The other player cannot discard instead
      When Aki plays Rot
      And nobody responds
      And Aki discards Rat
      Then the move is refused under gates.effects.discard

    Scenario: The rest of the stack waits, and so do responses
      When Aki plays Bear
      And Aki plays Rot
      And nobody responds
      Then the stack holds Bear
      When Ben plays Bolt on Aki
      Then the move is refused under gates.effects.discard

    Scenario: A short hand gives what it has
      Given Ben has 1 card in hand
      When Aki plays Rot
      And Ben discards Rat
      And Aki places a red gate
      Then the move is legal

    Scenario: An empty hand owes nothing
      Given Ben has 0 cards in hand
      When Aki plays Rot
      And Aki places a red gate
      Then the move is legal

    Scenario: Both players discard, in either order
      Given these cards:
        """
        card Famine spell on-play="discard 1 all players"
        """
      When Aki plays Famine
      And Ben discards Rat
      And Aki discards Bear
      Then Aki's hand holds 3 cards
      And Ben's hand holds 4 cards

    Scenario: Cards from the deck are named in the same way
      Given these cards:
        """
        card Erode spell on-play="mill 2 opponent"
        """
      When Aki plays Erode
      And Ben discards Rat and Bear
      Then Ben's deck holds 33 cards
      And Ben's hand holds 5 cards
      And Ben's graveyard holds Rat and Bear

    Scenario: A discard at the end of the turn comes before the hand limit
      Given the house rule tax "when turn-end: discard 1 me"
      And Aki has 9 cards in hand
      When Aki ends the turn
      And Aki discards Rat
      And Aki discards Bear
      Then the turn is 2
      And Aki's hand holds 7 cards

  @gates.effects.cancel @ruling
  Rule: A cancelled card does nothing, and its mana stays spent
    見出し: 打ち消されたカードは何もせず、払ったマナも戻らない
    Text: "cancel" takes a played card off the stack and puts it in its owner's graveyard. It has no
      effect, does not enter the field and is not destroyed. Its mana stays spent, and it still counts
      as played for a limit. Used effects and triggers are not cards, and cannot be cancelled.
    本文: 「cancel」は、プレイされたカードをスタックから取り除き、持ち主の墓地に置きます。
      そのカードは効果を持たず、場にも出ず、破壊されたことにもなりません。
      払ったマナは戻らず、回数の上限ではプレイした1回に数えます。
      使用した効果や誘発した能力はカードではないので、打ち消せません。
    Reason: The rulebook has the cost paid as a card is played, and nowhere gives one back.
    理由: ルールブックではカードをプレイする時にコストを払い、それを返す定めはありません。
    Section: メインフェイズ (L62–68)
    Keywords: cancel, counterspell, counter a spell, negate, refund, veto
    キーワード: 打ち消し, うちけし, 打ち消す, 無効, カウンター呪文, マナは戻る
    Related: gates.effects, gates.stack, gates.stack.target

    Background:
      Given these cards:
        """
        card Veto spell quick on-play="cancel target"
        card Hush spell quick on-play="cancel target spell"
        card Ogre creature size=2 power=3 toughness=3 on-play="life 1 me" on-destroyed="life 5 me"
        """

    Scenario: A cancelled creature neither enters nor is destroyed
      Given both players have 2 gates and 5 mana
      When Aki plays Ogre
      And Ben plays Veto on Ogre
      And nobody responds
      Then the move is legal under gates.effects.cancel
      And Aki's graveyard holds Ogre
      And Aki's life is 20
      And Aki's mana is 3
      And Aki's hand holds 4 cards

    Scenario: A cancel is itself cancelled
      When Aki plays Bolt on Ben
      And Ben plays Veto on Bolt
      And Aki plays Hush on Veto
      And nobody responds
      Then Ben's life is 18
      And Ben's graveyard holds Veto

    Scenario: A card lower on the stack is cancelled, and only once
      When Aki plays Rat
      And Aki plays Bolt on Ben
      And Ben plays Veto on Rat
      And Ben plays Veto on Rat
      And nobody responds
      Then Aki's graveyard holds Rat and Bolt
      And Ben's life is 18

    Scenario: A cancelled card has used up its player's turn
      Given the house rule one "limit play 1 a turn"
      When Aki plays Rat
      And Ben plays Veto on Rat
      And nobody responds
      And Aki plays Bear
      Then the move is refused under house.one

    Scenario Outline: Only a card on the stack that fits can be chosen
      Given these cards:
        """
        card Well alter use="life 1 me"
        """
      And Aki has Bear in the front row
      And Aki has the alter Well
      When Aki <move>
      And Ben plays <answer>
      Then the move is refused under gates.stack.target

      Examples:
        | move      | answer       |
        | plays Rat | Hush on Rat  |
        | plays Rat | Veto on Bear |
        | plays Rat | Veto on Aki  |
        | uses Well | Veto on Well |

    Scenario Outline: Of two copies on the stack, the line can say which is cancelled
      Given the line "card Deny spell quick on-play=「cancel target」" is typed
      When Aki plays Bolt on Ben
      And Ben plays Bolt on Aki
      And the line "Aki: play Deny on <copy>" is typed
      And nobody responds
      Then Aki's life is <aki>
      And Ben's life is <ben>

      Examples:
        | copy     | aki | ben |
        | Bolt     | 20  | 18  |
        | Aki/Bolt | 18  | 20  |

    Scenario: A player's copies are numbered from the top of the stack
      Given the line "card Deny spell quick on-play=「cancel target」" is typed
      When Aki plays Bolt on Ben
      And Aki plays Bolt on Aki
      And the line "Ben: play Deny on Bolt.2" is typed, and logged as "Ben: play Deny on Bolt.2"
      And nobody responds
      Then Aki's life is 18
      And Ben's life is 20

    Scenario: The list of moves tells a player's copies on the stack apart
      Given the line "card Ward alter use=「cancel target」 use-quick" is typed
      And Ben has the alter Ward
      When Aki plays Bolt on Ben
      And Aki plays Bolt on Aki
      Then the list of moves includes "use Ward on Aki/Bolt;"
      And the list of moves includes "use Ward on Aki/Bolt.2"
      And the list of moves leaves out "Bolt.3"

    Scenario: A card that has left the stack cannot be cancelled again
      When Aki plays Bolt on Ben
      And Ben plays Veto on Bolt
      And Ben plays Hush on Bolt
      And nobody responds
      Then Ben's life is 20
      And Aki's graveyard holds Bolt

  @gates.effects.token @ruling
  Rule: A token is a creature until it leaves the field
    見出し: トークンは場にある間だけクリーチャーとして扱う
    Text: "token" puts copies of a declared creature in the front row, risen, at no cost and from no
      hand. They enter, but are not played. A token that is destroyed sets off triggers like any
      creature. On leaving the field it vanishes, and reaches neither the graveyard nor the hand.
    本文: 「token」は、宣言済みのクリーチャーをライズ状態で前衛に出します。コストも手札も使いません。
      場に出たことにはなりますが、プレイしたことにはなりません。
      破壊されれば、ほかのクリーチャーと同じように能力が誘発します。
      場を離れたトークンは消え、墓地にも手札にも行きません。
    Reason: The rulebook has no tokens. One that reached a hand or a graveyard would add a card to the
      player's deck.
    理由: ルールブックにトークンはありません。手札や墓地に行くと、デッキにないカードが増えてしまいます。
    Section: メインフェイズ (L62–68)
    Keywords: token, create a creature, spawn, vanish
    キーワード: トークン, とーくん, 生成, 消滅
    Related: gates.effects, gates.play.entry, gates.clause.when

    Background:
      Given these cards:
        """
        card Bee creature size=4 power=1 toughness=1 on-play="life 9 me" on-destroyed="life 1 me"
        card Hive spell on-play="token 2 Bee"
        card Gust spell on-play="return target"
        """

    Scenario: Tokens enter for nothing, and are not played
      When Aki plays Hive
      And nobody responds
      Then the move is legal under gates.effects.token
      And Aki's front row holds Bee and Bee.2
      And Aki's hand holds 4 cards
      And Aki's life is 20
      When Aki attacks Ben with Bee
      And nobody responds
      Then Ben's life is 19

    Scenario Outline: A token that leaves the field vanishes
      When Aki plays Hive
      And nobody responds
      And Aki plays <spell> on Bee
      And nobody responds
      Then the move is legal under gates.effects.token
      And Aki's front row holds Bee
      And Aki's graveyard holds Hive and <spell>
      And Aki's hand holds 3 cards
      And Aki's life is <life>

      Examples:
        | spell | life |
        | Doom  | 21   |
        | Bolt  | 21   |
        | Gust  | 20   |

    Scenario Outline: A vanished token does not come back as a real card of its name
      Given the house rule again "when destroyed creature: <effect>"
      And Aki has Bee in the graveyard
      When Aki plays Hive
      And nobody responds
      And Aki plays Doom on Bee
      And nobody responds
      Then Aki's graveyard holds Bee, Hive and Doom

      Examples:
        | effect           |
        | revive it        |
        | return it buried |

    Scenario: A real card of the same name does not vanish
      Given Ben has Bee in the front row
      When Aki plays Doom on Bee
      And nobody responds
      Then Ben's graveyard holds Bee
      And the rule gates.effects.token is not cited

    Scenario: A house rule's token for turn 1 enters once its card is declared
      Given a game of gates between Aki and Ben
      And the house rule hive "when turn-start: token 1 Bee"
      And these cards:
        """
        card Wasp creature power=2 toughness=1
        card Bee creature power=1 toughness=1
        """
      Then Aki's front row holds Bee

    Scenario: A token that would return itself finds no namesake in the graveyard
      Given the line "card Moth creature toughness=1 on-destroyed=「return self」" is typed
      And the line "card Cocoon spell on-play=「token 1 Moth」" is typed
      And Aki has Moth in the graveyard
      When Aki plays Cocoon
      And nobody responds
      And Aki plays Doom on Moth
      And nobody responds
      Then Aki's graveyard holds Moth, Cocoon and Doom

  @gates.effects.attach @ruling
  Rule: An attached alter stays as long as its creature does
    見出し: 装着したオルターは、装着先のクリーチャーとともに場を離れる
    Text: An alter with "attach" is played on a creature of either player, which its clauses call
      "host". It stays its own player's card. When the creature leaves the field, or has left before the
      alter resolves, the alter goes to its owner's graveyard without being destroyed.
    本文: 「装着」を持つオルターは、どちらかのプレイヤーのクリーチャーを対象にプレイします。
      条項ではそのクリーチャーを「装着先」（host）と呼びます。オルターの持ち主は変わりません。
      装着先が場を離れた時や、解決の前に離れていた時は、オルターを持ち主の墓地に置きます。これは破壊ではありません。
    Reason: The rulebook does not say how an alter relates to a creature. One with nothing to be
      attached to could do nothing more.
    理由: ルールブックには、オルターとクリーチャーの関係が書かれていません。装着先のないオルターは、場に残っても働きません。
    Section: メインフェイズ (L62–68)
    Keywords: attach, equip, equipment, aura, enchant, host, curse
    キーワード: 装着, そうちゃく, 装備, オーラ, 装着先, エンチャント
    Related: gates.effects, gates.zones.kinds, gates.clause.always

    Background:
      Given these cards:
        """
        card Mail alter attach ability="always: boost 1/2 host" on-destroyed="life 1 me"
        card Chain alter attach ability="forbid attack host"
        card Gust spell on-play="return target"
        """
      And Aki has Rat and Imp in the front row
      And Ben has Bear in the front row

    Scenario: An alter works on its host alone
      When Aki plays Mail on Rat
      And nobody responds
      Then the move is legal under gates.effects.attach
      And Aki's Rat is 2/3
      And Aki's Imp is 1/1

    Scenario: An alter on the other player's creature
      When Aki plays Chain on Bear
      And Aki ends the turn
      And Ben attacks Aki with Bear
      Then the move is refused under gates.clause.forbid
      And Aki's alters are Chain

    Scenario: It needs a creature
      When Aki plays Mail on Ben
      Then the move is refused under gates.stack.target

    Scenario Outline: The alter goes to its owner's graveyard when the host leaves
      When Aki plays Mail on Bear
      And Aki plays <spell> on Bear
      And nobody responds
      Then the move is legal under gates.effects.attach
      And Aki's alters are none
      And Aki's graveyard holds <graveyard>
      And Aki's life is 20

      Examples:
        | spell | graveyard     |
        | Gust  | Gust and Mail |
        | Doom  | Doom and Mail |

    Scenario: The host outlives the alter, unless its damage is then lethal
      When Aki plays Mail on Rat
      And nobody responds
      And Aki plays Bolt on Rat
      And nobody responds
      Then Aki's Rat has 2 damage
      When Aki plays Doom on Mail
      And nobody responds
      Then Aki's front row holds Imp
      And Aki's life is 21

    Scenario Outline: A set line moves an attached alter to a creature of either player
      Given the line "card Charm alter attach ability=「always: boost 1/1 host」" is typed
      And Aki has Imp in the front row
      And Ben has Imp in the front row
      And Aki has the alter Charm
      When the line "set Aki host Charm <host>" is typed
      Then <owner>'s Imp is 2/2

      Examples:
        | host    | owner |
        | Imp     | Aki   |
        | Ben/Imp | Ben   |

    Scenario Outline: An effect of the alter may act on its host
      Given the line "card Leash alter attach use=「tumble host」" is typed
      When Aki plays Leash on <host>
      And nobody responds
      And Aki uses Leash
      And nobody responds
      Then Aki's <host> is tumbled
      And Aki's <other> is risen

      Examples:
        | host | other |
        | Rat  | Imp   |
        | Imp  | Rat   |

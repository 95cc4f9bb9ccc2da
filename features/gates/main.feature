Feature: The main phase
  Placing gates, playing cards, changing rows and using effects.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2 colour=red
      card Bear creature size=3 power=2 toughness=4
      card Steam creature size=2 power=2 toughness=2 colour=red,blue
      card Wisp creature size=0 power=1 toughness=1
      card Cat creature size=1 power=2 toughness=1 quick
      card Monk creature size=1 power=1 toughness=2 use="life 1 me" use-tumble
      card Rally spell size=1 quick on-play="rise target"
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Well alter size=2 use="draw 1 me" use-mana=1 use-tumble
      card Sling alter size=2 use="damage 1 target" use-mana=2 use-quick
      """

  @gates.main
  Rule: In the main phase you act as often as you like, in any order
    見出し: メインフェイズの行動は好きな順で何度でもできる
    Text: In your main phase you may place gates, play cards, move creatures and use the effects of
      your field cards. Mix them in any order, as often as you can pay.
    本文: 自分のメインフェイズには、ゲートの配置、カードのプレイ、クリーチャーの移動、場のカードの効果の使用ができます。
      順番は自由で、支払える限り何度でも行えます。
    Section: メインフェイズ (L56–57, L62, L65, L68)
    Keywords: main phase, what can I do, actions, any order, how many cards per turn, limit per
      turn, summon limit, several cards
    キーワード: メインフェイズ, メイン, 行動, こうどう, できること, 好きな順番, 何回でも, 回数制限, 召喚回数
    Related: gates.gate, gates.play.gates, gates.move, gates.use

    Scenario: Gates, cards, moves and effects, mixed
      Given Aki has 9 mana
      When Aki places a red gate
      And Aki plays Rat
      And Aki moves Rat
      And Aki places a blue gate
      And Aki plays Well
      And Aki uses Well
      And Aki plays Wolf
      And nobody responds
      Then the phase is main
      And Aki's mana is 1
      And Aki's front row holds Wolf
      And Aki's back row holds Rat

    Scenario: Doing nothing is allowed
      When Aki ends the turn
      Then the move is legal

  @gates.gate @option:gate-cost
  Rule: One mana places a gate of any colour
    見出し: マナ1点で好きな色のゲートを置く
    Text: Pay 1 mana to put a gate of one colour of your choice on your field, as often as you can
      pay. A gate is not a card from your hand: only the number of gates and their colours matter.
      Any marker whose colour is clear will do, but avoid this game's own cards, which would confuse
      the table. The option gate-cost changes the price.
    本文: マナを1点払うと、好きな1色のゲートを自分の場に1枚置けます。
      払える限り何枚でも置けます。
      ゲートは手札のカードではなく、意味を持つのは枚数と色だけです。
      色が分かるものなら何で表してもかまいませんが、このゲームのカードは紛らわしいので使わないでください。
      払うマナはオプションの gate-cost で変更できます。
    Section: メインフェイズ (L57–61)
    Keywords: gate, place a gate, land, land drop, gates per turn, gate cost, token, marker, gate
      colour, build, ramp
    キーワード: ゲート, げーと, ゲートを置く, おく, 設置, 土地, ゲートのコスト, 何枚置ける, ゲートの色, 代用品
    Related: gates.play.gates, gates.play.colour, gates.gain

    Scenario: A gate costs 1 mana and no card
      When Aki places a red gate
      Then the move is legal under gates.gate
      And Aki's gates are 1 red
      And Aki's mana is 2
      And Aki's hand holds 5 cards
      And the stack is empty

    Scenario: As many as the mana pays for
      When Aki places a red gate
      And Aki places a blue gate
      And Aki places a red gate
      Then Aki's gates are 2 red and 1 blue
      When Aki places a red gate
      Then the move is refused under gates.gate

    Scenario: Any colour will do
      When Aki places a turquoise gate
      Then Aki's gates are 1 turquoise

    Scenario Outline: A colour has one name in both languages
      When the line "<line>" is typed, and logged as "Aki: gate <colour>"
      Then Aki's mana is 2

      Examples:
        | line             | colour |
        | 赤のゲートを置く | red    |
        | ゲート　あお     | blue   |
        | gate Teal        | "teal" |

    Scenario Outline: A word that means something else is not taken for a colour
      When the line "gate <word>" is typed
      Then the line is not understood

      Examples:
        | word  |
        | Wolf  |
        | Ben   |
        | 2     |
        | front |

    Scenario Outline: A position replaces the gates, adds some or takes some away
      Given Aki has 2 red gates and 1 blue gate
      When the line "set Aki gates <change>" is typed, and logged as "set Aki gates <logged>"
      Then Aki's gates are <gates>

      Examples:
        | change          | logged         | gates                     |
        | green green     | green x2       | 2 green                   |
        | += red 白       | += red white   | 3 red, 1 blue and 1 white |
        | -= red          | -= red         | 1 red and 1 blue          |
        | -= blue red red | -= blue red x2 | none                      |

    Scenario Outline: Gates that are not there cannot be taken away
      Given Aki has 2 red gates
      When the line "set Aki gates -= <gates>" is typed
      Then the line is not understood with the code bad-position

      Examples:
        | gates  |
        | red x3 |
        | blue   |

    Scenario: A number of gates needs a colour
      When the line "set Aki gates 3" is typed
      Then the line is not understood with the code incomplete
      And the announcement includes "set Aki gates red x3"

    Scenario: A dearer gate
      Given the option gate-cost=2
      When Aki places a red gate
      Then Aki's mana is 1
      When Aki places a red gate
      Then the move is refused under gates.gate
      And the announcement includes "costs 2 mana"

    Scenario: A free gate needs no mana
      Given the option gate-cost=0 gain=0
      When Aki places a red gate
      Then Aki's gates are 1 red

    Scenario Outline: A colour may be a word of your own, but not a likely slip
      When the line "gate <colour>" is typed
      Then <outcome>

      Examples:
        | colour   | outcome                                               |
        | mauve    | the announcement includes "mauve"                     |
        | 赤       | the announcement includes "(red)"                     |
        | gren     | the line is not understood with the code unknown-word |
        | 「gren」 | Aki's gates are 1 gren                                |

    Scenario Outline: A colour that is on the table is no slip
      Given the line "set <player> gates += 「gren」" is typed
      When the line "gate gren" is typed
      Then the move is legal under gates.gate

      Examples:
        | player |
        | Aki    |
        | Ben    |

    Scenario Outline: A set line takes any word for a colour that could be nothing else
      When the line "set Aki gates <colour>" is typed
      Then <outcome>

      Examples:
        | colour | outcome                                            |
        | mauve  | Aki's gates are 1 mauve                            |
        | Wolf   | the line is not understood with the code ambiguous |

  @gates.play.gates
  Rule: A card needs as many gates as its size
    見出し: カードのプレイにはサイズ以上のゲートが必要
    Text: You can play a card only while you have at least as many gates as its size. The gates are
      not spent or tumbled, so the same ones serve every card you play.
    本文: カードをプレイできるのは、自分のゲートの枚数がそのカードのサイズ以上の時だけです。
      ゲートは減ったりタンブルしたりしないので、同じゲートで何枚でもプレイできます。
    Section: メインフェイズ (L62–63)
    Keywords: size, level, requirement, not enough gates, how many gates, summon, cast, play a card,
      tap gates, gates used up
    キーワード: サイズ, さいず, レベル, プレイ条件, ゲートが足りない, 必要なゲート, 召喚, しょうかん, 出す, だす, 唱える
    Related: gates.gate, gates.play.mana, gates.play.colour

    Scenario: Two gates are too few for size 3
      Given Aki has 2 red gates
      When Aki plays Bear
      Then the move is refused under gates.play.gates

    Scenario Outline: Enough gates
      Given Aki has <gates> red gates
      When Aki plays <card>
      Then the move is legal under gates.play.gates

      Examples:
        | gates | card |
        | 0     | Wisp |
        | 1     | Rat  |
        | 3     | Bear |
        | 4     | Bear |

    Scenario: One gate serves again and again
      Given Aki has 1 red gate
      When Aki plays Rat
      And Aki plays Rat
      Then Aki's gates are 1 red

    Scenario: The other player's gates are no help
      Given Ben has 3 red gates
      When Aki plays Rat
      Then the move is refused under gates.play.gates

    Scenario Outline: The refusal says whether the mana is short as well
      Given Aki has 1 red gate
      And Aki has <mana> mana
      When Aki plays Bear
      Then the move is refused under gates.play.gates
      And the rule gates.play.mana is <cited>
      And the announcement includes "2 more gates and the card would take 5 mana"

      Examples:
        | mana | cited     |
        | 2    | cited     |
        | 3    | not cited |

    Scenario: The refusal counts the mana for the missing gates
      Given Aki has 1 red gate
      When Aki plays Bear
      Then the move is refused under gates.play.gates
      And the announcement includes "2 more gates and the card would take 5 mana"

    Scenario Outline: For a response, the refusal gives the lines that set what is missing
      Given Aki has Rat in the front row
      And the line "set Ben <part>" is typed
      When Aki attacks Ben with Rat
      And Ben plays Bolt on Rat
      Then the move is refused under gates.play.<rule>
      And the announcement includes "as with “set Ben <missing>”."

      Examples:
        | part      | rule  | missing      |
        | mana 1    | gates | gates += red |
        | gates red | mana  | mana 1       |

    Scenario: Where no gate can be placed, the refusal does not advise one
      Given the house rule closed "forbid gate"
      When Aki plays Rat
      Then the move is refused under gates.play.gates
      And the announcement leaves out "would take"

  @gates.play.mana
  Rule: A card costs its size in mana
    見出し: カードのプレイにはサイズと同じマナを払う
    Text: To play a card, pay mana equal to its size. You pay as you play it, before anyone can respond.
    本文: カードをプレイするには、サイズと同じ点数のマナを払います。
      支払いはプレイした時点で行い、対応できるのはその後です。
    Section: メインフェイズ (L64)
    Keywords: mana cost, cost, pay, price, not enough mana, afford, casting cost, summon cost, free card
    キーワード: コスト, マナコスト, 支払い, しはらい, 払う, はらう, マナが足りない, 消費, 召喚コスト
    Related: gates.play.gates, gates.gain

    Scenario: Size 2 costs 2 mana
      Given Aki has 3 red gates
      When Aki plays Wolf
      Then the move is legal under gates.play.mana
      And Aki's mana is 1

    Scenario: Exactly enough
      Given Aki has 3 red gates
      When Aki plays Bear
      Then Aki's mana is 0

    Scenario: One mana short
      Given Aki has 3 red gates
      And Aki has 2 mana
      When Aki plays Bear
      Then the move is refused under gates.play.mana

    Scenario: A response is paid for by the player who makes it
      Given both players have 3 gates and 5 mana
      When Ben plays Bolt on Aki
      Then Ben's mana is 4
      And Ben's hand holds 4 cards
      And Aki's mana is 5

    Scenario: With gates enough, the refusal says when mana comes
      Given Aki has 3 red gates
      And Aki has 2 mana
      When Aki plays Bear
      Then the move is refused under gates.play.mana
      And the announcement includes "gain"

    Scenario Outline: A line that states the cost is checked
      Given Aki has 2 red gates
      When the line "pay <cost> mana for Wolf" is typed
      Then <outcome>

      Examples:
        | cost | outcome                    |
        | 2    | Aki's mana is 1            |
        | 1    | the line is not understood |

  @gates.play.colour @ruling @option:colour
  Rule: Gates of any colours serve for any card
    見出し: ゲートの色はカードの色と違ってもよい
    Text: Only the number of your gates decides whether you can play a card. Their colours need not
      match the card's.
    本文: カードをプレイできるかどうかはゲートの枚数だけで決まります。
      ゲートの色がカードの色と合っている必要はありません。
    Reason: The rulebook gives gates a colour, yet its condition for playing a card counts them
      only. With colour=any colours never matter; with colour=match a coloured card also needs at
      least one gate of each of its colours.
    理由: ルールブックはゲートに色を持たせていますが、プレイの条件に挙げているのは枚数だけです。
      colour=any では色を問わず、colour=match では色のあるカードに、その色ごとにゲートが1枚以上必要です。
    Section: メインフェイズ (L60, L63)
    Keywords: colour, color, matching colour, wrong colour, colour requirement, colourless,
      multicolour, civilization, splash, off-colour
    キーワード: 色, いろ, 色拘束, 色が違う, 同じ色, 無色, 多色, 文明, 属性, 色事故
    Related: gates.gate, gates.play.gates

    Scenario: A red card through blue gates
      Given Aki has 2 blue gates
      When Aki plays Wolf
      Then the move is legal under gates.play.colour

    Scenario: With colour=match it needs a red gate
      Given the option colour=match
      And Aki has 2 blue gates
      When Aki plays Wolf
      Then the move is refused under gates.play.colour

    Scenario: One matching gate is enough
      Given the option colour=match
      And Aki has 1 blue gate and 1 red gate
      When Aki plays Wolf
      Then the move is legal

    Scenario Outline: A card of two colours needs a gate of each
      Given the option colour=match
      And Aki has <gates>
      When Aki plays Steam
      Then the move is <verdict> under gates.play.colour

      Examples:
        | gates                      | verdict |
        | 1 red gate and 1 blue gate | legal   |
        | 2 red gates                | refused |
        | 2 blue gates               | refused |

    Scenario: A card with no colour needs no match
      Given the option colour=match
      And Aki has 1 blue gate
      When Aki plays Rat
      Then the move is legal
      And the rule gates.play.colour is not cited

    Scenario: The matching gate may be the first one placed
      Given the option colour=match
      And Aki has 1 red gate and 1 blue gate
      When Aki plays Wolf
      Then the move is legal

    Scenario Outline: A card's colour may be given in Japanese, or as none
      Given the option colour=match
      And these cards:
        """
        card Eel creature size=1 power=1 toughness=1 colour=<colour>
        """
      And Aki has 1 blue gate
      When Aki plays Eel
      Then the move is legal

      Examples:
        | colour |
        | 青     |
        | 無色   |
        | none   |

    Scenario Outline: Under colour=match, each of a card's colours counts however they are written
      Given the option colour=match
      And the line "card Mist creature size=1 toughness=1 colour=<colours>" is typed
      And Aki has 1 red gate
      When Aki plays Mist
      Then the move is refused under gates.play.colour
      And the announcement includes "“gate blue” places one"

      Examples:
        | colours  |
        | red/blue |
        | 赤青     |

    Scenario: In the first log format, all of a card's colours were the name of one
      Given the lines are in format 1
      And the option colour=match
      And Aki has 2 blue gates
      When Aki plays Wolf
      Then the move is refused under gates.play.colour

  @gates.play.entry @ruling @option:fresh-attack
  Rule: A new creature stands risen in the row you choose, ready to attack
    見出し: クリーチャーは好きな列にライズ状態で出て、すぐ攻撃できる
    Text: You choose the row as you play a creature; it is the front row if you name none. The
      creature enters risen when the card resolves, and it can attack, move or be used in that same
      turn.
    本文: クリーチャーをプレイする時に前衛か後衛かを選びます。
      指定がなければ前衛です。
      カードが解決されるとライズ状態で場に出て、そのターンから攻撃も移動も効果の使用もできます。
    Reason: The rulebook does not say how a creature arrives, and asks of an attacker only that it
      be risen. With fresh-attack=yes a new creature may attack; with fresh-attack=no it cannot
      attack in the turn it entered.
    理由: ルールブックには場への出方の記載がなく、攻撃の条件もライズ状態であることだけです。
      fresh-attack=yes では場に出たターンから攻撃でき、fresh-attack=no ではそのターンには攻撃できません。
    Section: メインフェイズ (L62–64)
    Keywords: summoning sickness, haste, charge, rush, speed attacker, attack the same turn, just
      played, enters tapped, which row, new creature, attack immediately
    キーワード: 召喚酔い, しょうかんよい, 速攻, スピードアタッカー, 出たターン, 出してすぐ攻撃, 場に出る, どの列, 後衛に出す, タップイン
    Related: gates.attack.declare, gates.zones

    Scenario: A new creature attacks
      Given Aki has 2 red gates
      When Aki plays Wolf
      And Aki attacks Ben with Wolf
      Then the move is legal under gates.play.entry

    Scenario Outline: The player chooses the row
      Given Aki has 2 red gates
      When Aki plays Wolf in the <row> row
      And nobody responds
      Then Aki's <row> row holds Wolf
      And Aki's <other> row is empty
      And Aki's Wolf is risen

      Examples:
        | row   | other |
        | front | back  |
        | back  | front |

    Scenario: With fresh-attack=no it waits a turn
      Given the option fresh-attack=no
      And Aki has 2 red gates
      When Aki plays Wolf
      And Aki attacks Ben with Wolf
      Then the move is refused under gates.play.entry
      When Aki ends the turn
      And Ben ends the turn
      And Aki attacks Ben with Wolf
      Then the move is legal

    Scenario: It may still move while it waits
      Given the option fresh-attack=no
      And Aki has 2 red gates
      When Aki plays Wolf
      And Aki moves Wolf
      Then the move is legal

    Scenario: A creature that entered on the other player's turn is ready
      Given the option fresh-attack=no
      And both players have 3 gates and 5 mana
      When Ben plays Cat
      And Aki ends the turn
      And Ben attacks Aki with Cat
      Then the move is legal

    Scenario: A creature that was already there is ready
      Given the option fresh-attack=no
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      Then the move is legal

    Scenario Outline: The row may be named in several ways
      Given Aki has 2 red gates
      When the line "<line>" is typed, and logged as "Aki: play Wolf back"
      And nobody responds
      Then Aki's back row holds Wolf

      Examples:
        | line              |
        | play Wolf in back |
        | 後衛にWolfを召喚  |

    Scenario Outline: Putting a creature in a row is a play, unless one could move there
      Given Aki has 1 red gate
      And Aki has <card> in the <row> row
      When the line "put Rat in the back row" is typed
      Then <outcome>

      Examples:
        | card | row   | outcome                                            |
        | Wolf | front | the move is legal under gates.play.mana            |
        | Rat  | back  | the move is legal under gates.play.mana            |
        | Rat  | front | the line is not understood with the code ambiguous |

  @gates.move
  Rule: A risen creature tumbles to change rows
    見出し: ライズ状態のクリーチャーはタンブルして列を移る
    Text: In your main phase you may tumble a risen creature to move it from the front row to the back, or
      from the back to the front. It costs no mana. A tumbled creature cannot move.
    本文: 自分のメインフェイズに、ライズ状態のクリーチャーをタンブルすると、前衛から後衛へ、または後衛から前衛へ移せます。
      マナは要りません。
      タンブル状態のクリーチャーは移動できません。
    Section: メインフェイズ (L65–66)
    Keywords: move, change rows, switch rows, swap position, retreat, advance, reposition, front to
      back, attack after moving
    キーワード: 移動, いどう, 列を変える, 下げる, さげる, 前に出す, 後退, 入れ替え, 配置換え, 移動後の攻撃
    Related: gates.move.once, gates.attack.front, gates.rise, gates.main.own

    Scenario: From the front to the back
      Given Aki has Wolf in the front row
      When Aki moves Wolf
      Then the move is legal under gates.move
      And Aki's back row holds Wolf
      And Aki's Wolf is tumbled
      And Aki's mana is 3
      And the stack is empty

    Scenario: From the back to the end of the front row
      Given Aki has Wolf in the back row
      And Aki has Rat in the front row
      When Aki moves Wolf
      Then Aki's front row holds Rat and Wolf
      And Aki's back row is empty

    Scenario: A tumbled creature stays where it is
      Given Aki has Wolf in the front row
      And Aki has tumbled Wolf
      When Aki moves Wolf
      Then the move is refused under gates.move

    Scenario: Only your own creatures move
      Given Ben has Wolf in the front row
      When Aki moves Wolf
      Then the move is refused under gates.move

    Scenario: Moving gives up the attack
      Given Aki has Wolf in the front row
      When Aki moves Wolf
      And Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.declare

    Scenario: The row that it goes to may be named, and must be the other one
      Given Aki has Wolf in the front row
      When the line "move Wolf to front" is typed
      Then the move is refused under gates.move
      When the line "Wolfを後衛へ移動" is typed, and logged as "Aki: move Wolf"
      Then Aki's back row holds Wolf

  @gates.move.once
  Rule: Each creature moves once a turn
    見出し: 移動は各クリーチャーにつき1ターンに1回
    Text: A creature that has changed rows cannot do so again in that turn, even if an effect makes
      it rise. Your other creatures each have a move of their own.
    本文: 一度移動したクリーチャーは、効果でライズしても、そのターン中はもう移動できません。
      ほかのクリーチャーはそれぞれ1回ずつ移動できます。
    Section: メインフェイズ (L67)
    Keywords: move twice, move again, move back, once per turn, second move, move limit, how many
      moves, untap and move
    キーワード: 2回移動, 再移動, もう一度移動, 移動回数, いどうかいすう, 1ターンに1度, ターン1, 移動制限
    Related: gates.move

    Scenario: Rising again gives no second move
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki moves Wolf
      And Aki plays Rally on Wolf
      And Aki moves Wolf
      Then the move is refused under gates.move.once

    Scenario: Each creature has its own move
      Given Aki has Wolf and Wolf in the front row
      When Aki moves Wolf
      And Aki moves Wolf.2
      Then Aki's back row holds Wolf and Wolf.2

    Scenario: It moves again on a later turn
      Given Aki has Wolf in the front row
      When Aki moves Wolf
      And Aki ends the turn
      And Ben ends the turn
      And Aki moves Wolf
      Then Aki's front row holds Wolf

    Scenario: A creature that is still tumbled from its move has had its move
      Given Aki has Wolf in the front row
      When Aki moves Wolf
      And Aki moves Wolf
      Then the move is refused under gates.move.once

  @gates.use
  Rule: A field card's effect can be used in the main phase
    見出し: 場のカードの効果はメインフェイズに使える
    Text: Using the effect of a creature or an alter on the field is one of the things that you may do in
      your main phase.
    本文: 自分のメインフェイズの行動の1つとして、場にあるクリーチャーやオルターの効果を使えます。
    Section: メインフェイズ (L68)
    Keywords: use, activate, activated ability, ignition effect, skill, power
    キーワード: 使用, しよう, 使う, つかう, 起動, 起動効果, 起動型能力, 発動, はつどう
    Related: gates.stack.timing, gates.effects, gates.zones.kinds, gates.use.cost, gates.main.own

    Scenario: The cost is paid first, and the effect waits on the stack
      Given Aki has the alter Well
      When Aki uses Well
      Then the move is legal under gates.use
      And Aki's mana is 2
      And Aki's Well is tumbled
      And the stack holds Well's effect
      When nobody responds
      Then Aki's hand holds 6 cards
      And Aki's alters are Well
      And Aki's graveyard is empty

    Scenario: A card with no effect to use
      Given Aki has Rat in the front row
      When Aki uses Rat
      Then the move is refused under gates.use

    Scenario: The announcement gives the target and each cost
      Given Aki has the alters Well and Sling
      When the line "Slingの効果をBenに使用" is typed, and logged as "Aki: use Sling on Ben"
      Then the announcement includes "Aki uses Sling on Ben. It costs 2 mana (1 left)."
      When Aki uses Well
      Then the announcement includes "Aki uses Well. Well tumbles. It costs 1 mana (0 left)."

    Scenario Outline: A target is named exactly when the effect takes one
      Given Aki has the alters Well and Sling
      When Aki uses <card>
      Then the line is not understood

      Examples:
        | card        |
        | Sling       |
        | Well on Ben |

    Scenario: After the turn has been ended, a line with no name uses the next player's card
      Given these cards:
        """
        card Lamp alter size=2 on-end="life 2 me"
        """
      And Aki has the alters Well and Lamp
      And Ben has the alter Well
      When Aki ends the turn
      And the line "use Well" is typed
      Then Ben's Well is tumbled
      And Aki's Well is risen

  @gates.use.cost @ruling
  Rule: An effect costs what its card asks: mana, a tumble or both
    見出し: 効果のコストはカードが求めるマナやタンブル
    Text: To use an effect, pay what the card asks: mana, tumbling it, or both. A card that must tumble has
      to be risen; an effect that needs no tumble can be used as often as you can pay.
    本文: 効果を使うには、カードが求めるコスト（マナ、タンブル、またはその両方）を払います。
      タンブルが必要な効果はライズ状態の時にしか使えず、不要な効果は払える限り何度でも使えます。
    Reason: The rulebook names no cost or limit, so effects could be free and endless. We let a card ask for
      the two things that other actions cost.
    理由: ルールブックにはコストも回数もなく、無料で何度でも使えるとも読めます。
      ほかの行動の代償であるマナとタンブルを、カードが求められるようにしました。
    Section: メインフェイズ (L68)
    Keywords: ability cost, tap ability, use twice, activation cost, use while tumbled
    キーワード: タップ能力, 効果のコスト, 起動コスト, 効果を2回, 何度でも使える
    Related: gates.use, gates.rise

    Scenario: A tumbled card cannot tumble again
      Given Aki has Monk in the back row
      When Aki uses Monk
      And Aki uses Monk
      Then the move is refused under gates.use
      And the rule gates.use.cost is cited

    Scenario: With no tumble in the cost, only mana limits it
      Given Aki has the alter Sling
      And Aki has 4 mana
      When Aki uses Sling on Ben
      Then Aki's Sling is risen
      When Aki uses Sling on Ben
      Then Aki's mana is 0
      And the rule gates.use.cost is cited

    Scenario: Such an effect works even while the card is tumbled
      Given Aki has the alter Sling
      And Aki has tumbled Sling
      When Aki uses Sling on Ben
      And nobody responds
      Then Ben's life is 19
      And Aki's Sling is tumbled

    Scenario: One mana short
      Given Aki has the alter Sling
      And Aki has 1 mana
      When Aki uses Sling on Ben
      Then the move is refused under gates.use
      And the rule gates.use.cost is cited

    Scenario: An effect that costs no mana pays none
      Given Aki has Monk in the front row
      When Aki uses Monk
      Then Aki's mana is 3
      And the announcement leaves out "mana"

  @gates.main.own @ruling
  Rule: You move and use only your own cards
    見出し: 移動や効果の使用ができるのは自分のカードだけ
    Text: You cannot change the row of the other player's creature, or use the effect of their card.
    本文: 相手のクリーチャーを移動させたり、相手のカードの効果を使ったりすることはできません。
    Reason: For both actions the rulebook speaks of cards on the field, without saying whose. If either
      side's would do, you could tumble every guard for nothing.
    理由: ルールブックはどちらの行動についても、場のカードが誰のものかを書いていません。
      相手のカードでもよいと読むと、相手の前衛をただで全部タンブルできてしまいます。
    Section: メインフェイズ (L66, L68)
    Keywords: move an enemy creature, use an enemy card, whose card, control
    キーワード: 相手のクリーチャーを移動, 相手のカードの効果を使う, 誰のカード, コントロール
    Related: gates.move, gates.use

    Scenario Outline: The other player's card cannot be used
      Given Ben has the alter Well
      When Aki uses <card>
      Then the move is refused under gates.use
      And the rule gates.main.own is cited

      Examples:
        | card     |
        | Well     |
        | Ben/Well |

    Scenario: Your own creature moves, and the other player's does not
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      When the line "move Ben/Bear" is typed
      Then the move is refused under gates.main.own
      When the line "move Wolf" is typed
      Then the move is legal under gates.move
      And the rule gates.main.own is not cited

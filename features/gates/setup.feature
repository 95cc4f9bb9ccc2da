Feature: Setting up, and where cards go
  What each player starts with, and the places a card can be.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Study spell size=1 on-play="draw 2 me"
      card Well alter size=2 use="draw 1 me" use-mana=1 use-tumble
      """

  @gates.setup
  Rule: Each player starts with a deck, a hand and life
    見出し: デッキ・手札・ライフを用意して始める
    Text: Each player brings a deck. Agree in any way who goes first, and name that player first; then draw
      your hands and set your life. The rulebook, last changed in 2009, marks itself as suspended.
    本文: 各プレイヤーが自分のデッキを用意します。
      2人が納得できる方法で先攻を決めて先に名前を挙げ、手札を引いてライフを用意します。
      なお、2009年が最終更新のこのルールブックには、適用を停止している旨の表示があります。
    Section: 準備 (L9–15), 適用開始 (L120–122)
    Keywords: setup, start the game, begin, who goes first, first player, coin toss, preparation, deal,
      opening hand, two players, suspended
    キーワード: 準備, じゅんび, 始め方, ゲーム開始, 先攻, 後攻, せんこう, こうこう, じゃんけん, 先手, 停止中
    Related: gates.setup.numbers, gates.setup.mulligan, gates.first-turn

    Scenario: The player named first begins, on an empty field
      Then the turn is 1
      And the referee waits for Aki
      And Aki's front row is empty
      And Aki's gates are none
      And Ben's graveyard is empty
      And Ben's mana is 0

    Scenario: Either player may be the first
      Given a game of gates between Ben and Aki
      Then the referee waits for Ben
      And Ben's mana is 3

    Scenario: The start of a game says which numbers are in force
      When the line "game gates" is typed
      Then the move is legal under gates.setup.numbers
      And the announcement includes "life=20 hand=5 deck=40 hand-limit=7 gain=3"

    Scenario: Joining a game under way skips the rise, the gain and the draw
      Given Ben has Wolf in the front row
      And Ben has tumbled Wolf
      When the line "set turn Ben" is typed, and logged as "set turn 2"
      Then the phase is main
      And the referee waits for Ben
      And Ben's Wolf is tumbled
      And Ben's mana is 0
      And Ben's hand holds 5 cards

    Scenario: Setting the turn drops whatever was waiting
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Ben plays Bolt on Wolf
      And it is turn 3
      Then the announcement includes "1 waiting item does not resolve"
      And the stack is empty
      And no attack is under way

    Scenario: A player may be called Turn
      Given a game of gates between Turn and Ben
      When the line "set Turn life 7" is typed
      Then Turn's life is 7

    Scenario Outline: A count is set, raised or lowered
      When the line "set Ben <change>" is typed, and logged as "set Ben <logged>"
      Then Ben's <result>

      Examples:
        | change          | logged          | result              |
        | life 7          | life 7          | life is 7           |
        | life -= 3       | life 17         | life is 17          |
        | life -= 22      | life -= 22      | life is -2          |
        | life 1000000    | life 1000000    | life is 1000000     |
        | life += 1000000 | life += 1000000 | life is 1000020     |
        | mana += 2       | mana 2          | mana is 2           |
        | hand -= 5       | hand 0          | hand holds 0 cards  |
        | deck 12         | deck 12         | deck holds 12 cards |

    Scenario Outline: Only life can go below zero
      When the line "set Ben <change>" is typed
      Then the line is not understood with the code bad-position

      Examples:
        | change     |
        | mana -= 1  |
        | hand -= 6  |
        | deck -= 36 |

  @gates.setup.numbers @ruling @option:life @option:hand @option:deck @option:hand-limit
  Rule: The starting numbers are placeholders
    見出し: ライフや枚数の初期値は仮の数字
    Text: Unless you choose otherwise, each player has 20 life and a deck of 40 cards, draws 5 of
      them as a hand, and may keep 7 cards at the end of their turn.
    本文: 特に決めなければ、ライフは20、デッキは40枚で、そこから5枚を引いて手札にします。
      ターン終了時の手札の上限は7枚です。
    Reason: The rulebook gives no number for any of these, so ours are only a way to get started.
      Change them with the options life, hand, deck (counted before the hand is drawn) and
      hand-limit.
    理由: ルールブックにはどの数字も書かれていないため、遊び始めるための仮の値を置いています。
      オプションの life、hand、deck（手札を引く前の枚数）、hand-limit で変更できます。
    Section: 準備 (L10–15), エンドフェイズ (L117)
    Keywords: starting life, how much life, starting hand size, how many cards, deck size, initial,
      default numbers, settings, twenty life, forty cards
    キーワード: 初期ライフ, 初期手札, デッキ枚数, 何枚, なんまい, 初期値, しょきち, 最初の手札, ライフはいくつ, 設定
    Related: gates.setup, gates.end.discard, gates.gain

    Scenario: The usual numbers
      Then Aki's life is 20
      And Aki's hand holds 5 cards
      And Aki's deck holds 35 cards
      And Ben's life is 20
      And Ben's hand holds 5 cards
      And Ben's deck holds 35 cards

    Scenario: A group's own numbers
      Given the option life=30 hand=7 deck=60
      Then Ben's life is 30
      And Ben's hand holds 7 cards
      And Ben's deck holds 53 cards

    Scenario: The hand may be the whole deck, and no more
      Given the option hand=40
      Then Aki's deck holds 0 cards
      When the line "option hand=41" is typed
      Then the line is not understood

    Scenario: A lower hand limit
      Given the option hand-limit=4
      When Aki ends the turn
      And Aki discards Rat
      Then Aki's hand holds 4 cards
      And the turn is 2

  @gates.setup.mulligan @ruling @option:mulligans
  Rule: There is no mulligan unless you agree on some
    見出し: マリガンは、回数を決めた時だけできる
    Text: You keep the hand that you drew. With the option mulligans, each player may, up to that many
      times, shuffle their whole hand into their deck and draw as many cards again. Either player may
      do so, in any order, until the game's first other move. A line with no name is the first player's.
    本文: 最初に引いた手札でそのまま始めます。
      オプションの mulligans を指定すると、各プレイヤーはその回数まで、手札をすべてデッキに戻して切り、同じ枚数を引き直せます。
      どちらのプレイヤーが先でもよく、ゲームの最初の行動より前に限ります。名前のない行は先攻のものとします。
    Reason: The rulebook says only that a hand is prepared, so by default nobody redraws. The new hand
      is as large as the old because the rulebook has no penalty to borrow.
    理由: ルールブックには「手札の用意」としかないため、通常は引き直しを認めません。
      ペナルティの定めもないので、引き直す枚数は元の手札と同じにしています。
    Section: 準備 (L14)
    Keywords: mulligan, redraw, new hand, bad opening hand, shuffle back, keep the hand
    キーワード: マリガン, 引き直し, 引き直す, ひきなおし, 手札交換, 手札事故
    Related: gates.setup, gates.setup.numbers

    Scenario: Usually there is none
      When Aki takes a mulligan
      Then the move is refused under gates.setup.mulligan
      And the announcement includes "option mulligans=1"

    Scenario: The new hand is as large as the old
      Given the option mulligans=1 hand=7
      When Ben takes a mulligan
      Then the move is legal under gates.setup.mulligan
      And the announcement includes "draws 7"
      And Ben's hand holds 7 cards
      And Ben's deck holds 33 cards
      And the referee waits for Aki

    Scenario: Each player has that many, and no more
      Given the option mulligans=2
      When Aki takes a mulligan
      And Ben takes a mulligan
      And Aki takes a mulligan
      And Ben takes a mulligan
      And Aki takes a mulligan
      Then the move is refused under gates.setup.mulligan

    Scenario Outline: Any other move, by either player, ends the mulligans
      Given the option mulligans=1
      And both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Aki has the alter Well
      When the line "<line>" is typed
      And Ben takes a mulligan
      Then the move is refused under gates.setup.mulligan

      Examples:
        | line                  |
        | gate red              |
        | play Rat              |
        | move Wolf             |
        | use Well              |
        | attack Wolf Ben       |
        | pass                  |
        | phase battle          |
        | end                   |
        | Ben: play Bolt on Aki |
        | set turn 2            |

    Scenario: The table may allow a late one
      Given the option mulligans=1
      When Aki places a red gate
      And the line "allow Ben: mulligan" is typed
      Then the move is legal under gates.allow

    Scenario Outline: There are many ways to say it
      Given the option mulligans=1
      When the line "<line>" is typed, and logged as "<player>: mulligan"
      Then the move is legal under gates.setup.mulligan

      Examples:
        | line                                | player |
        | mulligan                            | Aki    |
        | I'll take a mulligan                | Aki    |
        | Ben mulligans                       | Ben    |
        | Ben redraws his opening hand        | Ben    |
        | Ben draws a new hand                | Ben    |
        | I shuffle my hand back and redraw   | Aki    |
        | マリガン                            | Aki    |
        | Benはマリガンします                 | Ben    |
        | 引き直す                            | Aki    |
        | Benは最初の手札を引き直します       | Ben    |
        | 手札をデッキに戻して引き直す        | Aki    |

    Scenario: A player or a card may be called Mulligan
      Given a game of gates between Aki and Mulligan
      When the line "set Aki front Redraw=2/2" is typed
      And the line "Aki: attack Redraw Mulligan" is typed
      And the line "Mulligan: pass" is typed
      And nobody responds
      Then Mulligan's life is 18

    Scenario: A mulligan is listed among the moves only while one is left
      Given the option mulligans=1
      When the line "Aki: mulligan" is typed
      Then the list of moves includes "Ben: mulligan"
      And the list of moves leaves out "Aki: mulligan"

    Scenario: Agreeing on mulligans is announced with the set-up
      When the line "option mulligans=1" is typed
      Then the move is legal under gates.setup.mulligan

  @gates.zones
  Rule: Cards are in the deck, the hand, the graveyard or on the field
    見出し: カードの置き場はデッキ・手札・墓地・場
    Text: Each player has a deck, a hand that the opponent may not see, a graveyard and a field. The
      field holds creatures, alters and gates, and only creatures are split into a front row and a
      back row. A card is played from the hand, so an empty hand plays nothing.
    本文: 各プレイヤーにはデッキ、相手に見せない手札、墓地、場があります。
      場に置くのはクリーチャー、オルター、ゲートで、前衛と後衛の区別があるのはクリーチャーだけです。
      カードは手札からプレイするので、手札が0枚なら何もプレイできません。
    Section: 場の構成 (L16–24), メインフェイズ (L62)
    Keywords: zones, field, battlefield, board, graveyard, discard pile, hidden hand, empty hand,
      front row, back row, layout, look at hand
    キーワード: 場, 領域, ゾーン, 墓地, ぼち, 手札, てふだ, 手札がない, 前衛, 後衛, ぜんえい, こうえい, フィールド, 盤面
    Related: gates.zones.kinds, gates.play.entry

    Scenario: A card goes from the hand to the field
      Given both players have 3 gates and 5 mana
      When Aki plays Wolf
      And nobody responds
      Then Aki's hand holds 4 cards
      And Aki's front row holds Wolf

    Scenario: The last card can be played, and then no more
      Given both players have 3 gates and 5 mana
      And Aki has 1 card in hand
      When Aki plays Rat
      And Aki plays Rat
      Then the move is refused under gates.zones

    Scenario Outline: Only a creature is played into a row
      Given both players have 3 gates and 5 mana
      When Aki plays <card> in the <row> row
      Then the move is refused under gates.zones

      Examples:
        | card  | row   |
        | Well  | front |
        | Study | back  |

    Scenario: Two cards of one name are told apart by their order of arrival
      Given Aki has Wolf in the front row
      And Ben has Rat in the back row
      And Ben has Rat in the front row
      When Aki attacks Rat.2 with Wolf
      And nobody responds
      Then Ben's front row is empty
      And Ben's back row holds Rat

    Scenario: A name means the card that bore it when the move was spoken
      Given Aki has Wolf and Wolf in the front row
      And Ben has Rat and Rat in the front row
      When Aki attacks Rat with Wolf
      And Aki attacks Rat.2 with Wolf.2
      And nobody responds
      Then Ben's graveyard holds Rat and Rat

    Scenario Outline: There are many ways to name the second Rat of Ben's
      Given both players have 3 gates and 5 mana
      And Aki has Rat and Rat in the front row
      And Ben has Rat and Rat in the front row
      When the line "<line>" is typed, and logged as "Aki: play Bolt on Ben/Rat.2"
      Then the top of the stack is aimed at Ben/Rat.2

      Examples:
        | line                           |
        | play Bolt on Ben/Rat.2         |
        | play Bolt at Ben's Rat.2       |
        | play Bolt opponent/Rat.2       |
        | Boltを相手のRat。２にプレイ    |
        | BenのRat.2を対象にBoltをプレイ |

    Scenario: In Japanese the number may follow the name directly
      Given the starter cards
      And Aki has Pup and Pup in the front row
      When the line "子犬２で直接攻撃" is typed, and logged as "Aki: attack Pup.2 Ben"
      Then Aki's Pup is risen

    Scenario Outline: A name that fits no card is not guessed at
      Given Aki has Wolf in the front row
      When the line "<line>" is typed
      Then the line is not understood with the code <code>

      Examples:
        | line                    | code            |
        | attack Wolf.0 Ben       | bad-number      |
        | attack Wolf.x Ben       | bad-number      |
        | attack Cho/Wolf Ben     | unknown-player  |
        | attack Dragon Ben       | unknown-card    |
        | attack Dragon with Wolf | unknown-card    |
        | attack Wolf Bem         | unknown-player  |
        | attack Wolf Ben/Dragon  | unknown-card    |
        | move Dragon             | unknown-card    |
        | use Dragon              | unknown-card    |
        | use Well on Dragon      | unknown-card    |
        | discard Dragon          | unknown-card    |
        | order Dragon            | unknown-card    |
        | play Bolt on            | incomplete      |
        | discard                 | incomplete      |
        | Aki: play Ben/Bolt      | unexpected-word |

    Scenario: An unknown card gets a line that would declare it
      When the line "play Shock" is typed
      Then the line is not understood with the code unknown-card
      And the announcement includes "card Shock spell"

    Scenario: A name that shifts as the stack resolves is not guessed at
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Rat, Rat and Rat in the front row
      When Aki plays Bolt on Rat
      And Aki attacks Rat.2 with Wolf
      Then the line is not understood with the code ambiguous

    Scenario: A player and a card of one name are told apart
      Given a game of gates between Aki and Wolf
      And these cards:
        """
        card Bolt spell size=0 quick on-play="damage 3 target"
        """
      When the line "set Wolf front Wolf=3/2" is typed
      And the line "play Bolt on Wolf" is typed
      Then the line is not understood with the code ambiguous
      When the line "play Bolt on opponent" is typed, and logged as "Aki: play Bolt on opponent"
      And the line "Wolf: play Bolt on me" is typed, and logged as "Wolf: play Bolt on me"
      And the line "Aki: play Bolt on Wolf.1" is typed, and logged as "Aki: play Bolt on Wolf.1"
      And nobody responds
      Then Wolf's life is 14
      And Wolf's graveyard holds Wolf and Bolt

    Scenario: A position replaces one zone, and leaves the others
      Given Aki has Wolf and Rat in the front row
      And Aki has Rat in the back row
      And Ben has Rat in the front row
      When the line "set Aki front 2 Wolf" is typed, and logged as "set Aki front Wolf x2"
      Then Aki's front row holds Wolf and Wolf.2
      And Aki's back row holds Rat
      And Ben's front row holds Rat
      When the line "set Aki front none" is typed
      Then Aki's front row is empty

    Scenario Outline: A list may count its cards
      When the line "set Ben graveyard <list>" is typed, and logged as "set Ben graveyard Rat x2 Wolf"
      Then Ben's graveyard holds Rat, Rat and Wolf

      Examples:
        | list          |
        | Rat Rat Wolf  |
        | = Rat x2 Wolf |
        | Rat 2 Wolf    |
        | 2 Rat 1 Wolf  |
        | 2 Rat Wolf    |
        | Rat 2枚、Wolf |

    Scenario: A card is added or taken away, and its neighbours stay as they are
      Given Ben has Wolf and Rat in the front row
      And Ben has tumbled Wolf
      And Ben's Wolf has taken 1 damage
      When the line "set Ben front += Wolf" is typed, and logged as "set Ben front += Wolf"
      And the line "set Ben front -= Rat" is typed, and logged as "set Ben front -= Rat"
      Then Ben's front row holds Wolf and Wolf.2
      And Ben's Wolf is tumbled
      And Ben's Wolf has 1 damage
      And Ben's graveyard is empty

    Scenario Outline: The graveyard is added to, and gives up its newest copies
      Given Ben has Rat, Wolf, Rat, Rat and Bolt in the graveyard
      When the line "set Ben graveyard <change>" is typed
      Then Ben's graveyard holds <cards>

      Examples:
        | change         | cards                              |
        | += Wolf        | Rat, Wolf, Rat, Rat, Bolt and Wolf |
        | -= Rat         | Rat, Wolf, Rat and Bolt            |
        | -= Rat x2      | Rat, Wolf and Bolt                 |
        | -= Rat x3 Bolt | Wolf                               |
        | Wolf           | Wolf                               |

    Scenario Outline: A position stands a tumbled card up
      Given Ben has Wolf and Rat in the front row
      And Ben has tumbled Wolf
      When the line "set Ben tumbled <change>" is typed, and logged as "set Ben tumbled"
      Then Ben's Wolf is risen

      Examples:
        | change      |
        | none        |
        | -= Wolf Rat |

    Scenario: Naming a card twice tumbles two of them
      Given Ben has Wolf, Rat and Rat in the front row
      And Ben has tumbled Wolf
      When the line "set Ben tumbled += Rat Rat" is typed, and logged as "set Ben tumbled Wolf Rat Rat.2"
      And Ben has tumbled Rat.2
      Then Ben's Wolf is risen
      And Ben's Rat is risen
      And Ben's Rat.2 is tumbled

    Scenario: A card taken off the stack goes to its owner's graveyard
      Given both players have 3 gates and 5 mana
      When Aki plays Wolf
      And Ben plays Bolt on Aki
      And the line "set stack -= Bolt" is typed
      Then the stack holds Wolf
      And Ben's graveyard holds Bolt
      And Aki's graveyard is empty

    Scenario: A card that is not on the stack cannot be taken off it
      When the line "set stack -= Bolt" is typed
      Then the line is not understood with the code bad-position

    Scenario: Growth outlasts the turn, and a boost does not
      Given Aki has Wolf in the front row
      When the line "set Aki grow Wolf 1/2" is typed
      And the line "set Aki boost Wolf 2/0" is typed
      Then Aki's Wolf is 6/4
      When Aki ends the turn
      Then Aki's Wolf is 4/4

    Scenario: Going back to the main phase says what it reopens
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And nobody responds
      And the line "set phase main" is typed
      Then the announcement includes "Aki may place gates"
      And the phase is main
      And Aki's Wolf is tumbled
      When Aki places a red gate
      Then Aki's mana is 2

    Scenario: A counter is set, changed and removed
      When the line "set Aki counter poison 2" is typed
      And the line "set Aki counter poison += 3" is typed
      And the line "set Aki counter poison -= 1" is typed
      Then the state is:
        """
        {"players": [{"counters": {"poison": 4}}, {"counters": {}}]}
        """
      When the line "set Aki counter poison 0" is typed
      And the line "set Aki counter poison += 1" is typed
      Then the announcement includes "0 → 1"

    Scenario: A plain creature is declared where it stands
      When the line "set Ben front Bear=2/4 Bear=2/4 Wolf=3/2" is typed
      Then Ben's Bear.2 is 2/4
      When the line "set Ben back Bear=2/5" is typed
      Then the line is not understood with the code card-in-use

    Scenario: A creature with an ability is not mistaken for a plain one
      Given these cards:
        """
        card Ram creature size=3 power=5 toughness=3 pierce
        """
      And Aki has Ram in the front row
      When the line "set Ben front Ram=5/3" is typed
      Then the line is not understood with the code card-in-use

    Scenario: A plain creature that is known keeps its size
      Given Aki has Wolf=3/2 in the front row
      When Aki plays Wolf
      Then the move is refused under gates.play.gates

    Scenario Outline: A position that cannot be is not set
      Given Ben has Wolf in the front row
      And Ben has the alter Well
      And Ben has Rat in the graveyard
      When the line "set Ben <position>" is typed
      Then the line is not understood with the code <code>

      Examples:
        | position                    | code         |
        | front Well                  | bad-position |
        | alters Wolf                 | bad-position |
        | back Bolt                   | bad-position |
        | back -= Wolf                | bad-position |
        | front -= Rat                | bad-position |
        | graveyard -= Rat x2         | bad-position |
        | tumbled Wolf Wolf           | bad-position |
        | damage Well 1               | bad-position |
        | damage Rat 1                | bad-position |
        | boost Well 1/1              | bad-position |
        | boost Wolf 1                | bad-number   |
        | front Bear=2                | bad-number   |
        | front Bear=2/0              | bad-card     |
        | front Rat x0                | bad-number   |
        | graveyard Dragon            | unknown-card |
        | graveyard Rat x1000000 Wolf | limit        |
        | back Rat x999               | limit        |

    Scenario: A field holds a thousand cards
      Given both players have 3 gates and 5 mana
      And Aki has Rat in the back row
      And Ben has Rat in the back row
      When the line "set Aki front Rat x998" is typed
      And the line "set Aki front Rat x999" is typed
      And Aki plays Wolf
      Then the line is not understood with the code limit
      When Aki plays Study
      Then the move is legal

    Scenario: A graveyard that gives up every copy of a card shows none
      Given Ben has Wolf, Rat and Wolf in the graveyard
      When the line "set Ben graveyard -= Rat" is typed
      Then the announcement includes "Wolf Rat Wolf → Wolf ×2."

    Scenario: A count takes that many copies off the field, oldest first
      Given Ben has Rat, Wolf, Rat and Rat in the front row
      When the line "set Ben front -= Rat x2" is typed, and logged as "set Ben front -= Rat Rat.2"
      Then Ben's front row holds Wolf and Rat

    Scenario: The picture notes a creature's damage, and nothing on an unhurt one
      Given Aki has Wolf and Rat in the front row
      And Aki's Wolf has taken 1 damage
      When the line "state" is typed
      Then the announcement includes "Wolf 3/2 (1 damage)"

    Scenario: The picture shows gates and graveyards, and a dash for none
      Given Aki has 2 red gates
      And Ben has Rat in the graveyard
      When the line "state" is typed
      Then the announcement includes "gates red ×2 -"
      And the announcement includes "graveyard - Rat"

    Scenario: The picture notes damage only on a creature that has some
      Given Aki has Rat in the front row
      When the line "state" is typed
      Then the announcement leaves out "damage"

    Scenario: A graveyard is counted card by card
      Given the house rule ours "always if my graveyard >= 3: win"
      When the line "set Aki graveyard Rat Wolf" is typed
      Then the game goes on
      When the line "set Aki graveyard += Bolt" is typed
      Then Aki has won

    Scenario: Copies that are named one by one are logged together
      When the line "set Aki graveyard Rat Rat Wolf" is typed, and logged as "set Aki graveyard Rat x2 Wolf"
      Then Aki's graveyard holds Rat, Rat and Wolf

    Scenario: A number for a copy starts at 1
      Given Aki has Rat in the front row
      When the line "set Aki tumbled Rat.0" is typed
      Then the line is not understood

    Scenario: A card that a move has named cannot be declared differently
      Given Aki has 1 red gate
      When Aki plays Rat
      And the line "card Rat creature size=1 power=9 toughness=9" is typed
      Then the line is not understood with the code card-in-use

  @gates.zones.kinds @ruling
  Rule: An alter stays on the field, and a spell goes to the graveyard
    見出し: オルターは場に残り、スペルは墓地へ行く
    Text: An alter stays on the field outside the rows. It cannot attack, change rows, be attacked
      or take damage, though an effect can tumble or destroy it. A spell does what it says and then
      goes to its owner's graveyard.
    本文: オルターは前衛にも後衛にも属さず場に残ります。
      攻撃も移動もできず、攻撃されることもダメージを受けることもありませんが、効果でタンブルしたり破壊されたりすることはあります。
      スペルは効果を処理した後、持ち主の墓地へ行きます。
    Reason: The rulebook names alters without saying what they are, and gives rows, moves and
      attacks to creatures alone. It names no one-shot card, so we call a card that does not stay on
      the field a spell.
    理由: ルールブックはオルターの名前を挙げるだけで、列・移動・攻撃はクリーチャーについてしか定めていません。
      使い切りのカードには呼び名がないため、場に残らないカードをスペルと呼ぶことにしました。
    Section: 場の構成 (L23)
    Keywords: alter, altar, spell, card types, enchantment, artifact, permanent, sorcery, continuous
      spell, attack an alter, one-shot
    キーワード: オルター, おるたー, スペル, 呪文, じゅもん, 魔法, カードの種類, 置物, エンチャント, アーティファクト, 永続魔法, 使い切り
    Related: gates.zones, gates.use

    Scenario: An alter stays and a spell does not
      Given both players have 3 gates and 5 mana
      When Aki plays Well
      And Aki plays Study
      And nobody responds
      Then Aki's alters are Well
      And Aki's front row is empty
      And Aki's graveyard holds Study

    Scenario Outline: An alter takes no part in rows or fights
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Aki has the alter Well
      And Ben has the alter Well
      When Aki <tries>
      Then the move is refused under gates.zones.kinds

      Examples:
        | tries                  |
        | moves Well             |
        | attacks Ben with Well  |
        | attacks Well with Wolf |
        | plays Bolt on Ben/Well |

    Scenario: A spell is played, not used
      Given both players have 3 gates and 5 mana
      When the line "use Bolt on Ben" is typed
      Then the move is refused under gates.use
      And the announcement includes "it is played from the hand"

    Scenario: A spell is never on the field
      When Aki attacks Ben with Bolt
      Then the move is refused under gates.zones.kinds

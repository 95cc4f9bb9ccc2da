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
    Text: Each player brings a deck of their own. Agree in any way you like who goes first, then
      draw your hands and set your life. The referee gives the first turn to the player who is named
      first.
    本文: 各プレイヤーが自分のデッキを用意します。
      先攻は二人が納得できる好きな方法で決め、手札を引いてライフを用意します。
      レフェリーは最初に名前を書いたプレイヤーを先攻とします。
    Section: 準備 (L10–15)
    Keywords: setup, start the game, begin, who goes first, first player, coin toss, preparation,
      deal, opening hand, mulligan, two players
    キーワード: 準備, じゅんび, 始め方, ゲーム開始, 先攻, 後攻, せんこう, こうこう, じゃんけん, 先手, マリガン
    Related: gates.setup.numbers, gates.first-turn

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

  @gates.setup.numbers @ruling @option:life @option:hand @option:deck @option:hand-limit
  Rule: The starting numbers are placeholders
    見出し: 初期値は仮の数字である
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

  @gates.zones
  Rule: Cards are in the deck, the hand, the graveyard or on the field
    見出し: カードの置き場はデッキ・手札・墓地・場
    Text: Each player has a deck, a hand that the opponent may not see, a graveyard and a field. The
      field holds creatures, alters and gates, and only creatures are split into a front row and a
      back row. A card is played from the hand, so an empty hand plays nothing.
    本文: 各プレイヤーにはデッキ、相手に見せない手札、墓地、場があります。
      場に置くのはクリーチャー、オルター、ゲートで、前衛と後衛の区別があるのはクリーチャーだけです。
      カードは手札からプレイするので、手札が0枚なら何もプレイできません。
    Section: 場の構成 (L17–24)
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

  @gates.zones.kinds @ruling
  Rule: An alter stays on the field, and a spell goes to the graveyard
    見出し: オルターは場に残り、スペルは墓地へ行く
    Text: An alter stays on the field outside the rows. It cannot attack, change rows, be attacked
      or take damage, though an effect can tumble or destroy it. A spell does what it says and then
      goes to its owner's graveyard.
    本文: オルターは前衛にも後衛にも属さず場に残ります。
      攻撃も移動もできず、攻撃されることもダメージを受けることもありませんが、効果でタンブルしたり破壊されたりはします。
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

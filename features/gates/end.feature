Feature: The end phase
  How a turn is closed.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bear creature size=3 power=2 toughness=4
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Ward spell size=1 quick on-play="boost 0/3 target"
      card Diary alter size=2 on-end="draw 1 me"
      card Brazier alter size=2 on-end="damage 1 target"
      card Spring alter size=2 on-keep="life 1 me"
      """

  @gates.end.order
  Rule: A turn closes in four steps
    見出し: ターンの終わりは4つの処理を順に行う
    Text: First the turn player's end-of-turn abilities happen. Next they discard down to the hand
      limit. After that all damage is removed from every creature, and last of all boosts for the
      turn stop. A creature that a boost kept alive therefore survives. Nobody can play a card once
      the discard has begun.
    本文: まずターンプレイヤーのターン終了時の能力を処理し、次に手札を上限まで捨てます。
      その後すべてのクリーチャーのダメージを取り除き、最後にターン終了時までの強化が切れます。
      そのため、強化で耐えていたクリーチャーは生き残ります。
      手札を捨てる段階に入った後は、誰もカードをプレイできません。
    Section: エンドフェイズ (L113–119)
    Keywords: end phase, end of turn, end step, cleanup, damage heals, damage wears off, until end
      of turn, boost expires, on-end, recover
    キーワード: エンドフェイズ, ターン終了時, しゅうりょうじ, ターンエンド, クリンナップ, ダメージ回復, ダメージが消える, ターン終了時まで, 効果が切れる
    Related: gates.end.discard, gates.damage.lethal, gates.battle.during

    Scenario: Damage goes before the boost does
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Wolf
      And Ben plays Ward on Rat
      And Aki ends the turn
      Then the move is legal under gates.end.order
      And Ben's Rat is 1/1
      And Ben's Rat has 0 damage

    Scenario: Both players' creatures are healed, but not the players
      Given Aki has Bear in the back row
      And Ben has Bear in the front row
      And Aki's Bear has taken 3 damage
      And Ben's Bear has taken 1 damage
      And Ben has 9 life
      When Aki ends the turn
      Then Aki's Bear has 0 damage
      And Ben's Bear has 0 damage
      And Ben's life is 9

    Scenario: An end-of-turn draw comes before the discard
      Given Aki has the alter Diary
      And Aki has 7 cards in hand
      When Aki ends the turn
      Then the stack holds Diary's trigger
      When nobody responds
      Then the phase is end
      And Aki's hand holds 8 cards
      When Aki discards Rat
      Then the turn is 2

    Scenario: End-of-turn damage adds to the turn's damage
      Given Aki has the alter Brazier
      And Ben has Bear in the front row
      And Ben's Bear has taken 3 damage
      When Aki ends the turn
      And Aki aims the trigger at Bear
      And nobody responds
      Then Ben's graveyard holds Bear
      And the turn is 2

    Scenario: The other player's end-of-turn ability stays quiet
      Given Ben has the alter Diary
      When Aki ends the turn
      Then the turn is 2
      And Ben's hand holds 6 cards

    Scenario: The ability triggers once, however the turn is closed
      Given Aki has the alter Diary
      When Aki goes to the end phase
      And nobody responds
      Then the phase is end
      When Aki ends the turn
      Then the turn is 2
      And Aki's hand holds 6 cards

    Scenario: Damage is still there during the discard, when it is too late to act
      Given both players have 3 gates and 5 mana
      And Ben has Bear in the front row
      And Ben's Bear has taken 3 damage
      And Aki has 8 cards in hand
      When Aki ends the turn
      Then Ben's Bear has 3 damage
      When Aki plays Bolt on Bear
      Then the move is refused under gates.end.discard

    Scenario: The announcement says what is healed
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben's Bear has taken 1 damage
      When Aki ends the turn
      Then the announcement includes "The damage is removed from Ben's Bear. Turn 2"

    Scenario: After the discard nobody acts in that turn
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki discards Rat
      And Ben plays Bolt on Aki right now
      Then the move is refused under gates.end.order
      When Aki passes
      Then the turn is 2

    Scenario: A quick card after the discard falls in the next turn
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki discards Rat
      And the line "play Bolt on Aki" is typed, and logged as "Ben: play Bolt on Aki"
      Then the turn is 2

  @gates.end.discard @option:hand-limit
  Rule: The turn player discards down to the hand limit
    見出し: ターンプレイヤーは手札を上限まで捨てる
    Text: If you hold more cards than the hand limit in your end phase, put cards of your choice
      into your graveyard until you hold exactly the limit. You cannot discard more, and the other
      player does not discard.
    本文: 自分のエンドフェイズに手札が上限を超えていたら、ちょうど上限の枚数になるまで好きなカードを墓地へ送ります。
      余分に捨てることはできず、相手プレイヤーは捨てません。
    Section: エンドフェイズ (L117)
    Keywords: discard, hand limit, maximum hand size, too many cards, over seven cards, throw away,
      hand size, full hand
    キーワード: 手札制限, 手札上限, てふだじょうげん, 捨てる, すてる, ディスカード, 手札が多い, 8枚, 手札調整
    Related: gates.end.order, gates.setup.numbers

    Scenario: Nine cards become seven
      Given Aki has 9 cards in hand
      When Aki ends the turn
      Then the phase is end
      And the referee waits for Aki
      When Aki discards Rat and Wolf
      Then the move is legal under gates.end.discard
      And Aki's hand holds 7 cards
      And Aki's graveyard holds Rat and Wolf
      And the turn is 2

    Scenario Outline: Neither fewer nor more, and nothing else first
      Given Aki has 9 cards in hand
      When Aki ends the turn
      And <somebody tries>
      Then the move is refused under gates.end.discard

      Examples:
        | somebody tries                 |
        | Aki discards Rat               |
        | Aki discards Rat, Rat and Wolf |
        | Aki ends the turn              |
        | Ben places a red gate          |

    Scenario: At the limit nothing is discarded
      Given Aki has 7 cards in hand
      When Aki discards Rat
      Then the move is refused under gates.end.discard
      When Aki ends the turn
      Then the turn is 2

    Scenario: The other player keeps a large hand
      Given Ben has 9 cards in hand
      When Aki ends the turn
      Then Ben's hand holds 10 cards

    Scenario: A discard takes the usual answers before it
      Given Aki has the alter Diary
      And Aki has 8 cards in hand
      When Aki ends the turn
      And Aki discards Rat and Rat
      Then the turn is 2

    Scenario: After the discard, the next keep ability still waits for a response
      Given Ben has the alter Spring
      And Aki has 8 cards in hand
      When Aki ends the turn
      And Aki discards Rat
      Then the stack holds Spring's trigger

    Scenario: A discard alone does not hand the turn over
      Given Aki has 8 cards in hand
      When Aki discards Rat
      Then the phase is end
      And the turn is 1
      When Aki ends the turn
      Then the turn is 2

    Scenario: After two passes it does
      Given Aki has 8 cards in hand
      When Aki goes to the end phase
      And both players pass
      And Aki discards Rat
      Then the turn is 2

    Scenario: The discard waits for both passes in the end phase
      Given Aki has 8 cards in hand
      When Aki discards Rat right now
      Then the move is refused under gates.end.order

    Scenario: It waits for the stack too
      Given Aki has the alter Diary
      And Aki has 8 cards in hand
      When Aki ends the turn
      And Aki discards Rat right now
      Then the move is refused under gates.stack.timing

    Scenario: A hand at the limit has nothing to discard, even once the turn has been ended
      Given Aki has the alter Diary
      And Aki has 6 cards in hand
      When Aki ends the turn
      And Aki discards Rat
      Then the move is refused under gates.end.discard
      And the announcement includes "nothing is discarded"

    Scenario: The next player's card waits for the discard
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki ends the turn
      And Ben plays Rat
      Then the move is refused under gates.end.discard

    Scenario: A miscounted hand is corrected, and the turn goes on
      Given Aki has 9 cards in hand
      When Aki ends the turn
      And Aki has 7 cards in hand
      And nobody responds
      Then the turn is 2

    Scenario: Copies may be counted
      Given Aki has 10 cards in hand
      When the line "Rat 2枚とWolfを捨てる" is typed, and logged as "Aki: discard Rat x2 Wolf"
      Then Aki's graveyard holds Rat, Rat and Wolf

    Scenario: A hand at the limit does not hold the turn up
      Given Aki has 7 cards in hand
      When Aki goes to the end phase
      And both players pass
      Then the turn is 2

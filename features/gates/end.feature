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
    Text: First end-of-turn abilities happen. Next the turn player discards down to the hand limit. Then all
      damage is removed from every creature, and last of all boosts for the turn stop, so a creature that a
      boost kept alive survives.
    本文: まずターン終了時の能力を処理し、次にターンプレイヤーが手札を上限まで捨てます。
      その後すべてのクリーチャーのダメージを取り除き、最後にターン終了時までの強化が切れます。
      そのため、強化で耐えていたクリーチャーは生き残ります。
    Section: エンドフェイズ (L113–119)
    Keywords: end phase, end of turn, end step, cleanup, damage heals, damage wears off, until end
      of turn, boost expires, on-end, recover
    キーワード: エンドフェイズ, ターン終了時, しゅうりょうじ, ターンエンド, クリンナップ, ダメージ回復, ダメージが消える, ターン終了時まで, 効果が切れる
    Related: gates.end.discard, gates.damage.lethal, gates.battle.during, gates.end.closed,
      gates.turn.abilities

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

    Scenario: The ability triggers once, however the turn is closed
      Given Aki has the alter Diary
      When Aki goes to the end phase
      And nobody responds
      Then the phase is end
      When Aki ends the turn
      Then the turn is 2
      And Aki's hand holds 6 cards

    Scenario: The announcement says what is healed
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben's Bear has taken 1 damage
      When Aki ends the turn
      Then the announcement includes "The damage is removed from Ben's Bear. Turn 2"

  @gates.turn.abilities @ruling
  Rule: Start- and end-of-turn abilities work on their owner's turn only
    見出し: ターン開始時・終了時の能力は持ち主のターンにだけ働く
    Text: A card's ability for the start or the end of a turn triggers only in its owner's turn, unless the
      card says otherwise.
    本文: ターン開始時や終了時の能力は、カードに別の指定がなければ、持ち主のターンにだけ誘発します。
    Reason: The rulebook does not say whose abilities these phases deal with, so it could mean both
      players'. We take the phases to be the turn player's, like the draw and the discard.
    理由: ルールブックは誰の能力を処理するのかを書いておらず、両者の能力とも読めます。
      ドローや手札の調整と同じく、ターンプレイヤーのものとしました。
    Section: キープフェイズ (L46), エンドフェイズ (L116)
    Keywords: whose triggers, trigger on the opponent's turn, every turn, each end phase, each upkeep
    キーワード: 相手のターン終了時, 相手のターン開始時, 誰の能力, 毎ターン誘発
    Related: gates.end.order, gates.keep, gates.clause.when

    Scenario: The other player's end-of-turn ability stays quiet
      Given Ben has the alter Diary
      When Aki ends the turn
      Then the turn is 2
      And Ben's hand holds 6 cards
      And the rule gates.turn.abilities is cited

    Scenario: The turn player's triggers
      Given Aki has the alter Diary
      When Aki ends the turn
      Then the move is legal under gates.turn.abilities
      And the stack holds Diary's trigger

    Scenario: The other player's start-of-turn ability stays quiet too
      Given Aki has the alter Spring
      When Aki ends the turn
      Then the move is legal under gates.turn.abilities
      And the stack is empty
      And Aki's life is 20

    Scenario: With no such card the ruling decides nothing
      Given Aki has Wolf in the front row
      When Aki ends the turn
      Then the rule gates.turn.abilities is not cited

  @gates.end.closed @ruling
  Rule: Nobody plays once the discard has begun
    見出し: 手札を捨て始めたら、もう誰もプレイできない
    Text: Quick cards and effects can be used in the end phase until both players pass. From the discard on,
      nobody can play or use a card in that turn, except in answer to something that goes on the stack.
    本文: エンドフェイズでも、2人がパスするまではクイックのカードや効果を使えます。
      手札を捨てる段階からは、スタックに何かが積まれた時の対応を除き、そのターンは誰もカードや効果を使えません。
    Reason: The rulebook does not say when, or whether, players may act in this phase. If they could after
      the discard, a hand might end the turn over the limit.
    理由: ルールブックには、このフェイズに行動できるかどうかも、その時期も書かれていません。
      捨てた後にも行動できると読むと、手札が上限を超えたままターンが終わりかねません。
    Section: エンドフェイズ (L115–119)
    Keywords: play after the discard, respond to the discard, play instead of discarding, too late, last
      chance
    キーワード: 捨てた後, 捨てる代わりにプレイ, 手札調整の後, 捨てるのに対応
    Related: gates.end.order, gates.end.discard, gates.stack.timing

    Scenario: After the discard nobody acts in that turn
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki discards Rat
      And Ben plays Bolt on Aki right now
      Then the move is refused under gates.end.order
      And the rule gates.end.closed is cited
      When Aki passes
      Then the turn is 2

    Scenario: Damage is still there during the discard, when it is too late to act
      Given both players have 3 gates and 5 mana
      And Ben has Bear in the front row
      And Ben's Bear has taken 3 damage
      And Aki has 8 cards in hand
      When Aki ends the turn
      Then Ben's Bear has 3 damage
      When Aki plays Bolt on Bear
      Then the move is refused under gates.end.discard
      And the rule gates.end.closed is cited

    Scenario: A quick card after the discard falls in the next turn
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki discards Rat
      And the line "play Bolt on Aki" is typed, and logged as "Ben: play Bolt on Aki"
      Then the turn is 2

    Scenario: Before the discard a quick card is in time
      Given both players have 3 gates and 5 mana
      And Aki has 8 cards in hand
      When Aki goes to the end phase
      And Aki plays Bolt on Ben
      Then the move is legal
      And the rule gates.end.closed is not cited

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
    Related: gates.end.order, gates.setup.numbers, gates.end.closed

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

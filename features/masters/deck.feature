Feature: When the deck runs out
  The two endings that the players choose between before the game.

  Background:
    Given a game of masters between Aki and Ben

  @masters.deck.shields @option:deck-out
  Rule: When the deck runs out, the player with more shields wins
    見出し: 山札が尽きたらシールドの多いほうが勝つ
    Text: Before the game the players choose what an empty deck means. With deck-out=shields, the default, the
      game ends there and the player with more shields wins, whoever drew the last card. With
      deck-out=reshuffle, play goes on.
    本文: 山札が尽きた時の扱いは対戦前に決めます。
      既定の deck-out=shields ではそこで終了し、最後の1枚を誰が引いたかに関係なく、シールドの多いほうが勝ちます。
      deck-out=reshuffle では対戦を続けます。
    Section: 山札が無くなった時の扱い (L90–92)
    Keywords: deck runs out, deck out, empty deck, no cards left, mill, fatigue, more shields wins, library
      out, out of cards, decked
    キーワード: 山札切れ, やまふだ, デッキ切れ, 山札がなくなったら, ライブラリアウト, デッキアウト, シールドの多いほう, 判定勝ち, 山切れ
    Related: masters.deck.reshuffle, masters.deck.moment

    Scenario Outline: The last card is drawn
      Given it is turn 3
      And Aki has <Aki's> shields
      And Ben has <Ben's> shields
      And Aki has drawn all but 1 card of the deck
      When Aki ends the turn
      And Ben draws
      Then the move is legal under masters.deck.shields
      And <winner> has won

      Examples:
        | Aki's | Ben's | winner |
        | 5     | 4     | Aki    |
        | 0     | 1     | Ben    |

    Scenario: One card is still a deck
      Given Aki has drawn all but 2 cards of the deck
      When Aki ends the turn
      And Ben draws
      Then the game goes on
      And the rule masters.deck.moment is not cited

  @masters.deck.reshuffle @option:deck-out
  Rule: Or both graveyards become the new deck
    見出し: 両者の墓地を新しい山札にして続けることもできる
    Text: With deck-out=reshuffle, an empty deck does not end the game. At the end of any turn in which the
      deck is empty, both graveyards are shuffled together to make a new one. Hands, fields and shields stay.
    本文: deck-out=reshuffle では、山札が尽きても対戦は終わりません。
      山札が空のままターンが終わる時に、2人の墓地を混ぜてシャッフルし、新しい山札にします。
      手札、場、シールドはそのままです。
    Section: 山札が無くなった時の扱い (L93)
    Keywords: reshuffle, shuffle the graveyards, new deck, recycle the discard pile, refresh, keep playing,
      deck runs out, rebuild the deck
    キーワード: 再シャッフル, リシャッフル, 墓地を山札に, 山札を作り直す, リフレッシュ, 続行, 山札切れ, 切り直す, まぜる
    Related: masters.deck.shields, masters.deck.moment, masters.hidden

    Scenario: The graveyards are shuffled at the end of the turn
      Given the option deck-out=reshuffle
      And Ben has 9♣, 9♦ and A♥ in the graveyard
      And Aki has drawn all but 2 cards of the deck
      When Aki plays a joker to draw two cards
      Then the game goes on
      And the deck holds 0 cards
      When Aki ends the turn
      Then the move is legal under masters.deck.reshuffle
      And the deck holds 4 cards
      And Aki's graveyard holds nothing
      And Ben's graveyard holds nothing
      And Ben's hand holds 5 cards

    Scenario: Not while a card is left
      Given the option deck-out=reshuffle
      And Ben has 9♣ in the graveyard
      And Aki has drawn all but 1 card of the deck
      When Aki ends the turn
      Then the deck holds 1 card
      And Ben's graveyard holds 9♣

    Scenario: With empty graveyards the deck waits for a later turn
      Given the option deck-out=reshuffle draw=must
      And Ben has 6♥ on the field
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      Then Ben's hand holds 5 cards
      When Ben sacrifices 6♥ to summon 6♦
      And Ben ends the turn
      Then the deck holds 1 card

    Scenario: A reshuffled joker can be played again
      Given the option deck-out=reshuffle
      And Aki has a joker and a joker in the graveyard
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben plays a joker to gain a summon right
      Then Ben's graveyard holds a joker

  @masters.deck.moment @ruling
  Rule: The deck runs out as its last card is drawn
    見出し: 最後の1枚を引いた瞬間に山札切れになる
    Text: The deck has run out the moment its last card is drawn, by the turn's draw or by an effect. Any
      draws still owed are lost, and are not made up after a reshuffle. If the game ends there with equal
      shields, it is drawn.
    本文: ターンのドローでも効果でも、最後の1枚を引いた瞬間に山札切れとなります。
      引ききれなかった分は失われ、再シャッフルの後にも引けません。
      そこで終了してシールドが同数なら引き分けです。
    Reason: The rulebook speaks of the deck being gone, not of a draw that fails, and covers neither
      unfinished draws nor equal shields.
    理由: ルールブックの条件は山札がなくなることであって、引けないことではありません。
      引ききれなかった場合や、シールドが同数の場合には触れていません。
    Section: 山札が無くなった時の扱い (L90–93)
    Keywords: last card, equal shields, drawn game, tie game, stalemate, not enough cards to draw, draw two
      with one left, when exactly does the deck run out
    キーワード: 最後の1枚, 引き分け, ひきわけ, シールド同数, 山札が足りない, 引ききれない, 残り1枚, 山札切れのタイミング
    Related: masters.deck.shields, masters.deck.reshuffle, masters.effects.order

    Scenario: Equal shields are a drawn game
      Given Aki has drawn all but 1 card of the deck
      When Aki ends the turn
      And Ben draws
      Then the move is legal under masters.deck.moment
      And the game is drawn

    Scenario: A draw that is owed is lost
      Given the option deck-out=reshuffle
      And Ben has drawn all but 1 card of the deck
      When Aki plays a joker to draw two cards
      Then the move is legal under masters.deck.moment
      And the announcement includes "Aki goes without 1 card"
      And Aki's hand holds 5 cards
      When Aki ends the turn
      Then Aki's hand holds 5 cards
      And the deck holds 1 card

    Scenario: A broken shield no longer counts when its own joker empties the deck
      Given it is turn 3
      And Aki has 9♠ on the field
      And Aki has drawn all but 2 cards of the deck
      When Aki attacks a shield with 9♠
      And Ben uses the broken shield, a joker, to draw two cards
      Then Aki has won
      And Ben's graveyard holds a joker

    Scenario: Emptying the deck ends the game before the attack lands
      Given it is turn 3
      And Aki has 9♠ on the field
      And Aki has a joker in the graveyard
      And Aki has drawn all but 2 cards of the deck
      When Aki attacks a shield with 9♠
      And Ben plays a joker to draw two cards
      Then the game is drawn
      And Ben is left with 5 shields

    Scenario: The last card is never drawn by implication
      Given Aki has drawn all but 1 card of the deck
      When Aki ends the turn
      And Ben summons 2♠
      Then the move is refused under masters.deck.shields
      When Ben skips the draw
      Then the game goes on

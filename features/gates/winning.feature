Feature: Winning and losing
  The ways in which a game of gates comes to an end.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Ram creature size=3 power=5 toughness=3 pierce
      card Imp creature size=1 power=1 toughness=1 on-destroyed="damage 2 opponent"
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Salve spell size=1 quick on-play="life 4 me"
      card Study spell size=1 on-play="draw 2 me"
      card Quake spell size=1 on-play="damage 3 opponent; damage 3 me"
      card Ordeal spell size=1 on-play="damage 5 me; life 6 me"
      card Crown spell size=1 on-play="win"
      card Doom spell size=1 on-play="lose"
      card Martyr spell size=1 on-play="life -20 me; win; draw 1 me"
      card Throne alter size=3 on-keep="win"
      """

  @gates.win.life
  Rule: A player with no life loses
    見出し: ライフがなくなったプレイヤーは負ける
    Text: Bring your opponent's life down to 0 and you win; let your own reach 0 and you lose. Once
      the game is over, no move is legal.
    本文: 相手のライフを0まで減らせば勝ち、自分のライフが0になれば負けです。
      勝敗が決まった後は、それ以上行動できません。
    Section: 勝敗判定 (L3, L6)
    Keywords: win, lose, victory, defeat, life, zero life, life points, hit points, health, hp, lp,
      lethal, kill the player, game over, how to win, die
    キーワード: 勝ち, 負け, 勝利, 敗北, 勝利条件, しょうり, はいぼく, ライフ, ライフ0, 体力, リーサル, とどめ, ゲーム終了, 勝ち方
    Related: gates.win.edges, gates.win.deck, gates.win.effect, gates.damage

    Scenario: An attack takes the last life
      Given Aki has Wolf in the front row
      And Ben has 3 life
      When Aki attacks Ben with Wolf
      And nobody responds
      Then the move is legal under gates.win.life
      And Aki has won

    Scenario: One life is enough to play on
      Given Aki has Wolf in the front row
      And Ben has 4 life
      When Aki attacks Ben with Wolf
      And nobody responds
      Then Ben's life is 1
      And the game goes on

    Scenario: The turn player can lose too
      Given Aki has Wolf in the front row
      And Ben has Imp in the front row
      And Aki has 2 life
      When Aki attacks Imp with Wolf
      And nobody responds
      Then Ben has won

    Scenario: Nothing is legal afterwards
      Given Aki has Wolf in the front row
      And Ben has 3 life
      When Aki attacks Ben with Wolf
      And nobody responds
      And Aki ends the turn
      Then the move is refused under gates.win.life

    Scenario: A later move never skips the last chance to respond
      Given Aki has Wolf in the front row
      And Ben has 3 life
      When Aki attacks Ben with Wolf
      And Aki ends the turn
      Then the move is refused under gates.win.life
      And the game goes on

    Scenario: A whole game, won on life
      Given the option life=8
      When Aki places a red gate
      And Aki plays Rat
      And Aki attacks Ben with Rat
      And Aki ends the turn
      Then Ben's life is 7
      When Ben places a blue gate
      And Ben plays Imp
      And Ben attacks Rat with Imp
      And Ben ends the turn
      Then Aki's graveyard holds Rat
      When Aki places a red gate
      And Aki plays Wolf
      And Aki attacks Ben with Wolf
      And Aki ends the turn
      Then Ben's life is 4
      When Ben attacks Aki with Imp
      And Ben ends the turn
      And Aki places a green gate
      And Aki plays Ram
      And Aki attacks Ben with Wolf
      And Ben plays Bolt on Wolf
      And Aki attacks Imp with Ram
      And nobody responds
      Then Aki has won
      And the turn is 5
      And Aki's life is 7
      And Ben's life is 0
      And Aki's graveyard holds Rat and Wolf

    Scenario: A position with no life ends the game
      When the line "set Ben life 0" is typed
      Then the move is legal under gates.win.life
      And the rule gates.win.edges is not cited
      And Aki has won

  @gates.win.deck
  Rule: A player who cannot draw in the draw phase loses
    見出し: ドローフェイズに引けなければ負ける
    Text: If your deck is empty when your draw phase asks for a card, you lose. An empty deck does
      no harm until then. Ending a turn runs on into the opponent's draw, so "end" can finish the game
      this way; a terminal asks first.
    本文: 自分のドローフェイズにデッキが空でカードを引けなければ負けです。
      その時が来るまでは、デッキが0枚でも負けにはなりません。
      ターンを終えると相手のドローまで進むため、「end」でこの負けが決まることもあります。
      端末では、その前に確認します。
    Section: 勝敗判定 (L7), ドローフェイズ (L52)
    Keywords: deck out, decked, empty deck, deck runs out, no cards left, cannot draw, mill,
      library, fatigue, last card, reshuffle
    キーワード: デッキ切れ, でっきぎれ, 山札切れ, 山札, やまふだ, デッキがなくなる, 引けない, ひけない, ライブラリアウト, デッキアウト, デッキ0枚
    Related: gates.draw, gates.win.edges

    Scenario: No card to draw
      Given Ben has 0 cards in the deck
      When Aki ends the turn
      Then the move is legal under gates.win.deck
      And Aki has won
      And the phase is draw
      And Ben's hand holds 5 cards

    Scenario: Drawing the last card is safe
      Given Ben has 1 card in the deck
      When Aki ends the turn
      Then Ben's deck holds 0 cards
      And the game goes on

    Scenario: A whole game, won by outlasting the other deck
      Given the option deck=6
      When Aki ends the turn
      And Ben ends the turn
      Then the game goes on
      When Aki ends the turn
      Then Aki has won
      And the turn is 4

    Scenario Outline: The loser is told whether the deck was empty or only short
      Given the option draws=2
      And Ben has <cards> cards in the deck
      When Aki ends the turn
      Then Aki has won
      And the announcement includes "<reason>"

      Examples:
        | cards | reason          |
        | 0     | no card to draw |
        | 1     | too few cards   |

  @gates.win.effect
  Rule: A card can win or lose the game
    見出し: カードの効果で勝敗が決まることもある
    Text: A card's effect may say that its player wins, or loses. The game ends as that effect
      resolves, whatever the life totals are.
    本文: カードの効果によって、そのカードを使ったプレイヤーが勝つことも負けることもあります。
      その効果が解決された時点で、ライフに関係なくゲームは終わります。
    Section: 勝敗判定 (L4, L8)
    Keywords: alternate win, instant win, special victory, win effect, lose effect, you win the
      game, you lose the game, exodia, win condition
    キーワード: 特殊勝利, とくしゅしょうり, 特殊敗北, 効果で勝つ, 効果で負ける, エクストラウィン, エクゾディア, 即勝利, 勝利効果
    Related: gates.win.life, gates.effects

    Scenario: A card that wins
      Given both players have 3 gates and 5 mana
      When Aki plays Crown
      Then the game goes on
      When nobody responds
      Then the move is legal under gates.win.effect
      And Aki has won
      And Aki's graveyard holds Crown

    Scenario: A card that loses
      Given both players have 3 gates and 5 mana
      When Aki plays Doom
      And nobody responds
      Then the move is legal under gates.win.effect
      And Ben has won

    Scenario: The second player wins with a start-of-turn ability, before an empty deck matters
      Given Ben has the alter Throne
      And Ben has 0 cards in the deck
      When Aki ends the turn
      And nobody responds
      Then Ben has won
      And the phase is keep

    Scenario: A response can end the game first
      Given both players have 3 gates and 5 mana
      And Aki has 3 life
      When Aki plays Crown
      And Ben plays Bolt on Aki
      And nobody responds
      Then Ben has won
      And the stack holds Crown

  @gates.win.edges @ruling
  Rule: Life is checked when a list of effects, or the damage, is complete
    見出し: ライフは効果やダメージの処理が終わってから判定する
    Text: Life of 0 or less loses, and it is looked at only once a card's whole list of effects, or
      an attack's damage, has been applied. If both players are out of life at that moment, the game
      is drawn. A win or lose effect ends the game on the spot. An effect that draws more cards than
      the deck has draws what there is, and nobody loses by it.
    本文: ライフが0以下なら負けですが、判定するのは、カードの一連の効果や攻撃のダメージをすべて処理し終えた時です。
      その時に両者とも0以下なら引き分けです。
      勝利・敗北の効果はその場でゲームを終わらせます。
      効果で引く時にデッキの枚数が足りなければ、残っている分だけを引き、負けにはなりません。
    Reason: The rulebook speaks only of exactly 0 life and of the draw phase. It does not cover
      overkill, two players falling together, or a draw effect on a short deck. Finishing one card
      before looking treats both players alike.
    理由: ルールブックにあるのはライフがちょうど0の場合とドローフェイズの場合だけで、ライフがマイナスの場合や両者が同時に負ける場合、効果で引けない場合の記載がありません。
      カード1枚の処理を終えてから判定すれば、両者を公平に扱えます。
    Section: 勝敗判定 (L3–8)
    Keywords: tie, drawn game, both lose, both die, simultaneous, negative life, below zero,
      overkill, double knockout, overdraw, not enough cards to draw
    キーワード: 引き分け, ひきわけ, 同時敗北, 両者敗北, 同時に0, マイナス, ライフがマイナス, オーバーキル, 効果で引けない, デッキが足りない
    Related: gates.win.life, gates.win.deck, gates.effects

    Scenario: Both players fall together
      Given both players have 3 gates and 5 mana
      And Aki has 3 life
      And Ben has 2 life
      When Aki plays Quake
      And nobody responds
      Then the move is legal under gates.win.edges
      And the game is drawn

    Scenario: One of the two survives
      Given both players have 3 gates and 5 mana
      And Aki has 4 life
      And Ben has 3 life
      When Aki plays Quake
      And nobody responds
      Then Aki has won

    Scenario: Life can go below zero
      Given Aki has Ram in the front row
      And Ben has 2 life
      When Aki attacks Ben with Ram
      And nobody responds
      Then Ben's life is -3
      And Aki has won

    Scenario: A dip in the middle of one card is survived
      Given both players have 3 gates and 5 mana
      And Aki has 2 life
      When Aki plays Ordeal
      And nobody responds
      Then Aki's life is 3
      And the game goes on

    Scenario: Healing further down the stack comes too late
      Given both players have 3 gates and 5 mana
      And Aki has 3 life
      When Aki plays Salve
      And Ben plays Bolt on Aki
      And nobody responds
      Then Ben has won
      And Aki's life is 0

    Scenario: A win effect does not wait for the rest of its list
      Given both players have 3 gates and 5 mana
      When Aki plays Martyr
      And nobody responds
      Then Aki has won
      And Aki's hand holds 4 cards

    Scenario Outline: An effect draws what there is
      Given both players have 3 gates and 5 mana
      And Aki has <deck> cards in the deck
      When Aki plays Study
      And nobody responds
      Then the move is legal under <rule>
      And Aki's hand holds <hand> cards
      And Aki's deck holds 0 cards
      And the game goes on

      Examples:
        | deck | hand | rule            |
        | 0    | 4    | gates.win.edges |
        | 1    | 5    | gates.win.edges |
        | 2    | 6    | gates.effects   |

    Scenario: Life below zero cites this ruling
      When the line "set Aki life -= 21" is typed
      Then the move is legal under gates.win.edges
      And Ben has won

    Scenario: A deck that is just deep enough needs no ruling
      Given both players have 3 gates and 5 mana
      And Aki has 2 cards in the deck
      When Aki plays Study
      And nobody responds
      Then the rule gates.win.edges is not cited

  @gates.concede @ruling
  Rule: A player may give up at any moment
    見出し: いつでも投了できる
    Text: Either player may concede whenever they like, with or without priority. The other player
      wins at once, and nothing on the stack resolves.
    本文: どちらのプレイヤーも、優先権の有無にかかわらずいつでも投了できます。
      その場で相手の勝ちとなり、スタックに残ったものは解決しません。
    Reason: The rulebook does not mention giving up, and a game that one player has left needs a result.
    理由: ルールブックに投了の記載はありませんが、片方がやめたゲームにも結果が必要です。
    Section: 勝敗判定 (L1–8)
    Keywords: concede, give up, surrender, resign, forfeit, scoop, quit the game, gg
    キーワード: 投了, とうりょう, 降参, こうさん, サレンダー, ギブアップ, 負けを認める, リタイア
    Related: gates.win.life

    Scenario: Giving up on the other player's turn
      When Ben concedes
      Then the move is legal under gates.concede
      And Aki has won

    Scenario: Giving up resolves nothing
      Given both players have 3 gates and 5 mana
      When Aki plays Crown
      And Aki concedes
      Then Ben has won
      And the stack holds Crown

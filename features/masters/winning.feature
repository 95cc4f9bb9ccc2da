Feature: Winning
  A direct attack, a whole suit, or giving up.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  @masters.win.direct
  Rule: A direct attack that is not stopped wins the game
    見出し: ダイレクトアタックが通れば勝ち
    Text: When the opponent has no card on the field and no shield, a card of any rank can attack the player.
      Unless a joker stops it, the attacker wins at once. No move is legal after a game has ended.
    本文: 相手の場にカードがなくシールドもなければ、どの数字のカードでもプレイヤーを直接攻撃できます。
      ジョーカーで止められなければ、その場で攻撃側の勝ちになります。
      勝敗が決まった後は、それ以上行動できません。
    Section: 基本ルール (L11), バトルフェイズ (L41), ダイレクトアタック (L57)
    Keywords: how to win, direct attack, lethal, victory, lose the game, no shields left, final blow, game
      over, attack the player, win condition
    キーワード: 勝利条件, 勝ち方, ダイレクトアタック, 直接攻撃, とどめ, トドメ, 負け, 敗北, シールド0, リーサル, 決着
    Related: masters.attack.target, masters.joker.negate, masters.win.suit, masters.deck.shields

    Scenario: An Ace wins the game
      Given Aki has A♠ on the field
      And Ben has 0 shields
      When Aki attacks directly with A♠
      Then the game goes on
      When Ben does not respond
      Then the move is legal under masters.win.direct
      And Aki has won

    Scenario: With no answer possible it wins at once
      Given it is turn 4
      And Ben has 9♠ on the field
      And Aki has 0 shields
      And Aki has 0 cards in hand
      When Ben attacks directly with 9♠
      Then Ben has won

    Scenario: The last shield and the player in one turn
      Given Aki has 9♠ and 2♠ on the field
      And Ben has 1 shield
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      And Aki attacks directly with 2♠
      And the usual answers are taken
      Then Aki has won

    Scenario: The game is never lost by implication
      Given Aki has 9♠ on the field
      And Ben has 0 shields
      When Aki attacks directly with 9♠
      And Aki ends the turn
      Then the move is refused under masters.win.direct
      And the game goes on

    Scenario: Nothing is legal afterwards
      Given Aki has 9♠ on the field
      And Ben has 0 shields
      When Aki attacks directly with 9♠
      And Ben does not respond
      And Ben plays a joker to negate the attack
      Then the move is refused under masters.win.direct
      When Aki ends the turn
      Then the move is refused under masters.win.direct

  @masters.concede @ruling
  Rule: A player may give up at any moment
    見出し: いつでも投了できる
    Text: Either player may concede at any moment of either turn, and the other wins.
    本文: どちらのプレイヤーも、自分のターンでも相手のターンでも、いつでも投了できます。
      投了すると相手の勝ちになります。
    Reason: The rulebook does not mention it, but nobody can be made to play on.
    理由: ルールブックに投了の記載はありませんが、続ける気のない人に対戦を強いることはできません。
    Section: 特殊終了条件・特殊勝利条件 (L88–89)
    Keywords: concede, give up, resign, surrender, forfeit, scoop, quit the game, gg
    キーワード: 投了, とうりょう, 降参, こうさん, サレンダー, ギブアップ, 棄権, あきらめる
    Related: masters.win.direct

    Scenario: On the other player's turn
      When Ben concedes
      Then the move is legal under masters.concede
      And Aki has won

    Scenario: While an attack waits, which is not carried out
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Aki concedes
      Then Ben has won
      And Ben is left with 5 shields

  @masters.win.suit
  Rule: Showing a whole suit in hand wins
    見出し: 同じマークのAからKを手札にそろえて見せれば勝ち
    Text: A player whose hand holds all thirteen cards of one suit, Ace to King, wins by showing them. Cards
      on a field or in a graveyard do not count.
    本文: 1つのマークのAからKまで13枚すべてを手札にそろえ、相手に見せれば勝ちになります。
      場や墓地にあるカードは数えません。
    Section: 特殊勝利 (L95)
    Keywords: whole suit, thirteen cards, special win, alternate win, exodia, straight flush, collect a suit,
      reveal hand, ace to king, instant win
    キーワード: 特殊勝利, とくしゅしょうり, 同じマーク, スート, 13枚, そろえる, 揃える, エクゾディア, 手札を見せる, ストレートフラッシュ
    Related: masters.win.suit.timing, masters.hidden

    Scenario: Thirteen hearts
      Given Aki has 13 cards in hand
      When Aki reveals all the hearts
      Then the move is legal under masters.win.suit
      And Aki has won
      And Aki's hand holds 13 cards

    Scenario: Twelve cards are too few
      Given Aki has 12 cards in hand
      When Aki reveals all the hearts
      Then the move is refused under masters.win.suit

    Scenario Outline: A card of the suit lies face up
      Given Aki has 13 cards in hand
      And Aki has <card> on the field
      When Aki reveals all the <suit>
      Then the move is refused under masters.hidden

      Examples:
        | card | suit     |
        | A♠   | spades   |
        | K♥   | hearts   |
        | 7♦   | diamonds |
        | K♣   | clubs    |

    Scenario Outline: A known card helps only its own suit
      Given Aki has 13 cards in hand
      And Aki has 6♠ in the graveyard
      When Aki plays a joker to take back 6♠
      And Aki reveals all the <other>
      Then the move is refused under masters.hidden
      When Aki reveals all the spades
      Then Aki has won

      Examples:
        | other  |
        | hearts |
        | clubs  |

    Scenario: A hand that is one card short is told to draw first
      Given Ben has 12 cards in hand
      When Aki ends the turn
      And the line "reveal H" is typed
      Then the move is refused under masters.win.suit
      And the announcement includes "“draw”"

    Scenario: The referee asks whether the player with 13 cards was meant
      Given Ben has 13 cards in hand
      When the line "reveal H" is typed
      Then the move is refused under masters.win.suit
      And the announcement includes "“Ben: reveal H”"

  @masters.win.suit.timing @ruling
  Rule: A whole suit may be shown at any moment
    見出し: そろった13枚はいつ見せてもよい
    Text: The suit may be shown at any moment of either player's turn, even while an attack waits. The hand
      may hold other cards as well. A joker does not stand in for a missing card.
    本文: 13枚は、どちらのターンのどの時点でも、攻撃を受けている最中でも見せられます。
      手札にほかのカードがあってもかまいません。
      足りないカードをジョーカーで代用することはできません。
    Reason: The rulebook sets no phase, does not ask for a hand of exactly thirteen, and gives the joker no
      such use.
    理由: ルールブックはフェイズを指定せず、手札がちょうど13枚であることも求めていません。
      ジョーカーにも代用の効果はありません。
    Section: 特殊勝利 (L95)
    Keywords: reveal on opponent's turn, when to reveal, joker wild, joker substitute, extra cards in hand,
      reveal in response, more than thirteen, suit win timing
    キーワード: 相手ターンに特殊勝利, いつ見せる, ジョーカーで代用, ワイルドカード, 14枚以上, 余分な手札, 特殊勝利のタイミング, オールマイティ
    Related: masters.win.suit

    Scenario: In answer to a direct attack, with cards to spare
      Given Aki has 9♥ on the field
      And Ben has 0 shields
      And Ben has 15 cards in hand
      When Aki attacks directly with 9♥
      And Ben reveals all the spades
      Then the move is legal under masters.win.suit.timing
      And Ben has won

    Scenario: The thirteenth card must be drawn first
      Given Ben has 12 cards in hand
      When Aki ends the turn
      And Ben reveals all the clubs
      Then the move is refused under masters.win.suit
      When Ben draws
      And Ben reveals all the clubs
      Then Ben has won

    Scenario: A broken shield counts once it is in hand
      Given Aki has 9♥ on the field
      And Ben has 12 cards in hand
      When Aki attacks a shield with 9♥
      And Ben does not respond
      And Ben reveals all the clubs
      Then the move is refused under masters.win.suit
      When Ben takes the broken shield in hand
      And Ben reveals all the clubs
      Then Ben has won

    Scenario: A joker is not wild
      Given Aki has 13 cards in hand
      And Aki has a joker in the graveyard
      When Aki plays a joker to take back a joker
      And Aki reveals all the clubs
      Then the move is refused under masters.hidden

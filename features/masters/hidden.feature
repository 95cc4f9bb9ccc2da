Feature: Hidden cards
  What the referee can tell about cards that it never sees.

  Background:
    Given a game of masters between Aki and Ben

  @masters.hidden @ruling
  Rule: A card is refused only if no deal could have put it there
    見出し: 認められないのは、どう配られてもありえないカードだけ
    Text: A card named from a hand or a broken shield is taken on trust unless it cannot be there: it lies
      face up, it is known to be in another hand, or the hand has too few unknown cards left. A card that
      was shuffled back into the deck cannot be a shield, and nobody holds more such cards than they have
      drawn since. A claim that fits some deal is always accepted. A card that a joker took back is known to
      be in that hand.
    本文: 手札や割れたシールドから出したと申告されたカードは、ありえない場合を除いてそのまま認めます。
      ありえないのは、すでに表向きで見えている、別の手札にあると分かっている、手札に中身の不明なカードが足りない、のいずれかの場合です。
      再シャッフルされたカードがシールドから出ることはなく、その後に引いた枚数より多く持つこともありません。
      つじつまの合う申告は必ず通ります。
      ジョーカーで回収したカードは、その手札にあると分かっているものとします。
    Reason: The rulebook assumes real cards, and the referee sees none. Checking only what is certain catches
      slips of the keyboard and never doubts an honest player.
    理由: ルールブックは実物のカードを前提にしていますが、審判にはカードが見えません。
      確実に言えることだけを調べれば、打ち間違いを見つけつつ、正しい申告を疑わずに済みます。
    Section: 基本ルール (L5–8)
    Keywords: cheat, bluff, duplicate card, same card twice, impossible card, already played, not in hand,
      empty hand, third joker, hidden information, card counting, lie
    キーワード: イカサマ, いかさま, 不正, 同じカード, 重複, あり得ない, 手札にない, 手札がない, 3枚目のジョーカー, 非公開情報, 申告, 嘘
    Related: masters.joker.take, masters.deck.reshuffle, masters.win.suit

    Scenario: A card in a graveyard is in nobody's hand
      Given Ben has 6♣ in the graveyard
      When Aki summons 6♣
      Then the move is refused under masters.hidden
      And the announcement includes "6♣ is in Ben's graveyard"
      When Aki summons 6♦
      Then the move is legal

    Scenario Outline: A card on a field is in nobody's hand
      Given <owner> has 6♣+6♦ on the field
      When Aki summons <card>
      Then the move is refused under masters.hidden

      Examples:
        | owner | card  |
        | Aki   | 6♣    |
        | Ben   | 6♣    |
        | Ben   | 6♦    |
        | Ben   | 6♥+6♦ |

    Scenario: One card cannot be summoned as two
      When Aki summons 6♣+6♣
      Then the move is refused under masters.hidden

    Scenario: A hand gives no more cards than it holds
      Given Aki has 2 cards in hand
      When Aki summons 6♣+6♦+6♥
      Then the move is refused under masters.hidden
      When Aki summons 6♣+6♦
      And Aki summons 2♠
      Then the move is refused under masters.hidden

    Scenario: An empty hand has nothing to sacrifice for
      Given Aki has 0 cards in hand
      And Aki has A♠ on the field
      When Aki sacrifices A♠ to summon A♥
      Then the move is refused under masters.hidden

    Scenario: There is no third joker
      When Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      Then the move is refused under masters.hidden
      And the announcement includes "Both jokers"

    Scenario: A card that was taken back is in that hand alone
      Given it is turn 3
      And Aki has 6♣ in the graveyard
      When Aki plays a joker to take back 6♣
      And Aki ends the turn
      And Ben summons 6♣
      Then the move is refused under masters.hidden
      When Ben ends the turn
      And Aki summons 6♣
      Then the move is legal

    Scenario: A hand whose only card is known holds no other
      Given Aki has 1 card in hand
      And Aki has 6♣ in the graveyard
      When Aki plays a joker to take back 6♣
      And Aki summons 2♠
      Then the move is refused under masters.hidden
      And the announcement includes "the rest of that hand is known to be 6♣"
      When Aki summons 6♣
      Then Aki's hand holds 0 cards

    Scenario: A shield is neither a face-up card nor one known to be in a hand
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♣ in the graveyard
      When Aki attacks a shield with 9♠
      And Ben plays a joker to take back 6♣
      And Ben summons the broken shield, 9♠
      Then the move is refused under masters.hidden
      When Ben discards the broken shield, 6♣
      Then the move is refused under masters.hidden
      When Ben summons the broken shield, 6♦
      Then the move is legal

    Scenario: A shield that was shown is in no hand
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben discards the broken shield, 6♣
      And Aki summons 6♣
      Then the move is refused under masters.hidden

    Scenario: A shield taken in hand may be any unseen card
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 0 cards in hand
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      And Aki ends the turn
      And Ben skips the draw
      And Ben summons 6♣
      Then the move is legal

    Scenario: One joker is known and the other may be anywhere
      Given Aki has a joker in the graveyard
      When Aki plays a joker to take back a joker
      And Aki moves to the end phase
      And Ben plays a joker to draw two cards
      Then the move is refused under masters.hidden
      When Aki plays a joker to draw two cards
      Then Aki's graveyard holds a joker and a joker

    Scenario: A player holds no more reshuffled cards than they have drawn
      Given the option deck-out=reshuffle
      And it is turn 3
      And Ben has 2♣, 2♦ and 2♥ in the graveyard
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben summons 2♣+2♦
      Then the move is refused under masters.hidden
      When Ben summons 2♣
      And Ben summons 2♦
      Then the move is refused under masters.hidden
      When Ben summons 2♠
      Then the move is legal

    Scenario: A card drawn after a reshuffle is a reshuffled card
      Given the option deck-out=reshuffle
      And it is turn 3
      And Ben has 2♣ and 2♦ in the graveyard
      And Ben has 0 cards in hand
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben summons 2♠
      Then the move is refused under masters.hidden
      When Ben summons 2♦
      Then the move is legal

    Scenario: A reshuffled card is never a shield
      Given the option deck-out=reshuffle
      And it is turn 3
      And Ben has 9♠ on the field
      And Aki has 2♣ and 2♦ in the graveyard
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben attacks a shield with 9♠
      And Aki summons the broken shield, 2♣
      Then the move is refused under masters.hidden
      When Aki summons the broken shield, 2♠
      Then the move is legal

    Scenario: Each reshuffle is remembered apart
      Given the option deck-out=reshuffle
      And it is turn 3
      And Aki has 2♣ in the graveyard
      And Ben has 6♥ on the field
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben sacrifices 6♥ to summon 6♦
      And Ben ends the turn
      And Aki draws
      And Aki summons 2♣
      Then the move is refused under masters.hidden
      When Aki ends the turn
      And Ben summons 6♥
      Then the move is refused under masters.hidden
      When Ben summons 2♣
      Then the move is legal

    Scenario Outline: A joker played after a reshuffle may have been either of the two
      Given the option deck-out=reshuffle
      And it is turn 3
      And Aki has 2♣ and a joker in the graveyard
      And Ben has 1 card in hand
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben plays a joker to gain a summon right
      And Ben summons <last card>
      Then the move is legal

      Examples:
        | last card |
        | 2♣        |
        | 6♦        |

    Scenario: A later card shows which joker it was
      Given the option deck-out=reshuffle
      And it is turn 3
      And Aki has 2♣ and a joker in the graveyard
      And Ben has 1 card in hand
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben plays a joker to gain a summon right
      And Ben summons 2♣
      And Ben moves to the end phase
      And Aki plays a joker to gain a summon right
      Then the move is refused under masters.hidden

    Scenario: The other joker stays possible when the reshuffled one was played
      Given the option deck-out=reshuffle
      And it is turn 3
      And Aki has 2♣ and a joker in the graveyard
      And Ben has 1 card in hand
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben plays a joker to gain a summon right
      And Ben summons 6♦
      And Ben moves to the end phase
      And Aki plays a joker to gain a summon right
      Then the move is legal

    Scenario: While it is open which joker was played, a shield may be the other
      Given the option deck-out=reshuffle
      And it is turn 3
      And Aki has 2♣ and a joker in the graveyard
      And Ben has 9♠ on the field
      And Aki has drawn all but 0 cards of the deck
      When Aki ends the turn
      And Ben draws
      And Ben plays a joker to gain a summon right
      And Ben attacks a shield with 9♠
      And Aki discards the broken shield, a joker
      Then the move is legal
      When Ben summons 2♣
      Then the move is refused under masters.hidden

    Scenario: Correcting the table forgets what was known
      Given it is turn 3
      And Aki has 6♣ in the graveyard
      When Aki plays a joker to take back 6♣
      And it is turn 4
      And Ben summons 6♣
      Then the move is legal

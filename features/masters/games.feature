Feature: Whole games
  見出し: 対戦を通しで行う
  From the deal to the end, with no position set by hand.

  Background:
    Given a game of masters between Aki and Ben

  Scenario: Small cards race through the shields
    When Aki summons 6♠
    And Aki summons 3♠
    And Aki ends the turn
    And Ben summons 8♥
    And Ben attacks 6♠ with 8♥
    And Ben ends the turn
    And Aki summons 7♣+7♦
    And Aki sacrifices 7♣ and 3♠ to summon 10♦
    And Aki attacks 8♥ with 10♦
    And Aki ends the turn
    And Ben ends the turn
    And Aki summons 4♠
    And Aki summons 2♦
    And Aki attacks a shield with 10♦
    And Ben takes the broken shield in hand
    And Aki attacks a shield with 4♠
    And Ben discards the broken shield, A♣
    And Aki attacks a shield with 2♦
    And Ben summons the broken shield, K♥
    And Aki ends the turn
    And Ben attacks 10♦ with K♥
    And Ben ends the turn
    And Aki summons 3♦
    And Aki attacks K♥ with 3♦
    And Aki attacks a shield with 4♠
    And Ben takes the broken shield in hand
    And Aki attacks a shield with 2♦
    And Ben takes the broken shield in hand
    And Aki ends the turn
    And Ben ends the turn
    And Aki attacks directly with 4♠
    And Ben plays a joker to negate the attack
    And Aki attacks directly with 3♦
    And Ben does not respond
    Then Aki has won
    And the turn is 9
    And the deck holds 24 cards
    And Aki's hand holds 2 cards
    And Aki's field holds 4♠, 2♦ and 3♦
    And Aki's graveyard holds 6♠, 7♣, 7♦, 3♠ and 10♦
    And Ben's hand holds 11 cards
    And Ben's graveyard holds 8♥, A♣, K♥ and a joker

  Scenario: A revolution turns the game for the second player
    When Aki plays a joker to gain a summon right
    And Aki summons Q♠
    And Aki ends the turn
    And Ben summons 2♠+2♥+2♦+2♣
    And Ben summons 4♥
    And Ben attacks Q♠ with 4♥
    And Ben attacks a shield with 2♠
    And Aki summons the broken shield, A♦
    And Ben ends the turn
    And Aki attacks 4♥ with A♦
    And Aki ends the turn
    And Ben revives 4♥
    And Ben summons 3♣
    And Ben attacks A♦ with 3♣
    And Ben attacks a shield with 2♠
    And Aki takes the broken shield in hand
    And Ben attacks a shield with 4♥
    And Aki uses the broken shield, a joker, to destroy 2♠
    And Ben ends the turn
    And Aki summons 5♠
    And Aki attacks 4♥ with 5♠
    And Aki ends the turn
    And Ben revives 4♥
    And Ben summons 6♦
    And Ben attacks 5♠ with 6♦
    And Ben attacks a shield with 3♣
    And Aki takes the broken shield in hand
    And Ben attacks a shield with 4♥
    And Aki takes the broken shield in hand
    And Ben ends the turn
    And Aki ends the turn
    And Ben attacks directly with 3♣
    Then Ben has won
    And the turn is 8
    And no revolution is in force
    And Ben's field holds 3♣ and 4♥
    And Ben's graveyard holds 2♠, 2♥, 2♦, 2♣ and 6♦
    And Aki's graveyard holds a joker, Q♠, A♦, a joker and 5♠
    And the deck holds 26 cards

Feature: Changing the rules of masters
  Each scenario is one change that a table might wish for, and the lines that make it.

  Background:
    Given a game of masters between Aki and Ben

  Scenario: Three summon rights a turn
    Given the option rights=3
    When Aki summons K♠
    Then Aki's field holds K♠
    When Aki summons 2♣
    Then the move is refused under masters.summon.cost
    When Aki ends the turn
    And Ben summons Q♥
    Then Ben's field holds Q♥

  Scenario: Seven shields
    Given the option shields=7
    Then Aki is left with 7 shields
    And Ben is left with 7 shields
    And the deck holds 30 cards

  Scenario: A summoned 6 makes the opponent discard
    Given the house rule six "When you summon a 6, your opponent discards a card"
    When Aki summons 6♠
    Then the referee waits for Ben
    When Ben discards 9♥
    Then Ben's hand holds 4 cards
    And Ben's graveyard holds 9♥

  Scenario: A summoned 8 returns an enemy card to its hand
    Given the house rule eight "When you summon an 8, return an enemy card to its owner's hand"
    And Ben has K♥ and 3♦ on the field
    When Aki summons 8♠
    And Aki chooses K♥
    Then Ben's field holds 3♦
    And Ben's hand holds 6 cards

  Scenario: A King breaks two shields
    Given the house rule king "When a King breaks a shield, break 1 more shield"
    And it is turn 3
    And Aki has K♠ and 9♠ on the field
    When Aki attacks with K♠
    And Ben takes the shield in hand
    And Ben takes the shield in hand
    Then Ben is left with 3 shields
    And Ben's hand holds 7 cards
    When Aki attacks with 9♠
    And Ben takes the shield in hand
    Then Ben is left with 2 shields

  Scenario: A summoned Queen adds a shield
    Given the house rule queen "When a Queen is summoned, add a shield"
    And Aki has 5♥ and 7♦ on the field
    When Aki sacrifices 5♥ and 7♦ to summon Q♠
    Then Aki is left with 6 shields
    And Ben is left with 5 shields

  Scenario: A field holds at most five cards
    Given the house rule small-field "limit field 5"
    And Aki has 6♠, 8♠, 9♠ and 10♠ on the field
    When Aki summons 2♣
    Then the move is legal
    When Aki summons 3♣
    Then the move is refused under house.small-field

  Scenario: A card cannot attack in the turn that it is summoned
    Given the option fresh-attack=no
    And it is turn 3
    And Aki has 9♠ on the field
    When Aki summons 8♠
    And Aki attacks with 8♠
    Then the move is refused under masters.attack.fresh
    When Aki attacks with 9♠
    Then the move is legal

  Scenario: Four jokers in the pack
    Given the option jokers=4
    Then the deck holds 36 cards
    When Aki uses a joker to draw
    And Aki uses a joker to draw
    And Aki uses a joker to draw
    And Aki uses a joker to draw
    Then Aki's hand holds 9 cards
    When Aki uses a joker to draw
    Then the move is refused under masters.hidden

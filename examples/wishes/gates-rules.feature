Feature: Changing the rules of gates
  Each scenario is one change that a table might wish for, and the lines that make it.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature power=1 toughness=1
      card Bear creature power=2 toughness=4
      """

  Scenario: Start with 30 life and 6 cards
    Given the options life=30 hand=6
    Then Aki's life is 30
    And Ben's life is 30
    And Aki's hand holds 6 cards
    And Ben's hand holds 6 cards

  Scenario: Only one gate a turn
    Given the house rule one-gate "Only one gate a turn"
    When Aki places a red gate
    And Aki places a blue gate
    Then the move is refused under house.one-gate
    When Aki ends the turn
    And Ben ends the turn
    And Aki places a blue gate
    Then the move is legal

  Scenario: A creature cannot attack in the turn that it enters
    Given the option fresh-attack=no
    When Aki plays Rat
    And Aki attacks Ben with Rat
    Then the move is refused under gates.play.entry
    When Aki ends the turn
    And Ben ends the turn
    And Aki attacks Ben with Rat
    Then the move is legal

  Scenario: A risen front row blocks attacks on the player
    Given the option guard=player
    And Aki has Rat in the front row
    And Ben has Bear in the front row
    When Aki attacks Ben with Rat
    Then the move is refused under gates.attack.player
    Given Ben has tumbled Bear
    When Aki attacks Ben with Rat
    Then the move is legal

  Scenario: The defender hits back
    Given the option strike-back=yes
    And Aki has Rat in the front row
    And Ben has Bear in the front row
    When Aki attacks Bear with Rat
    And nobody responds
    Then Ben's Bear has 1 damage
    And Aki's graveyard holds Rat

  Scenario: At most three creatures in a row
    Given the house rule narrow "limit front 3 | limit back 3"
    And Aki has Rat, Rat and Rat in the front row
    And Aki has Rat and Rat in the back row
    When Aki plays Bear
    Then the move is refused under house.narrow
    When Aki plays Bear in the back row
    And nobody responds
    Then Aki's back row holds Rat.4, Rat.5 and Bear
    When Aki moves Bear
    Then the move is refused under house.narrow

  Scenario: One mulligan
    Given the option mulligans=1
    When Aki takes a mulligan
    Then Aki's hand holds 5 cards
    When Aki takes a mulligan
    Then the move is refused under gates.setup.mulligan
    When Ben takes a mulligan
    Then the move is legal

  # The option mana=reset is close, but leaves the mana there for the opponent's turn.
  Scenario: Unspent mana is lost at the end of the turn
    Given the house rule burn "when turn-end: mana -1 me for each my mana"
    When Aki places a red gate
    And Aki ends the turn
    And nobody responds
    Then Aki's mana is 0
    And Ben's mana is 3

Feature: Changing the rules of ochanoma
  Each scenario is one change that a table might wish for, and the lines that make it.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Settler avatar atk=1 def=1
      card Plain niro atk=1 price=1
      card Shell niro def=2
      card Drip niroim atk=1 mana=1
      card Stone mineral rare=1
      card Club equipment atk=2
      card Hut facility needs="PRICE 1"
      """

  Scenario: Mining costs ATK 3
    Given the option mineral-cost=3
    And everyone chooses the avatar Settler
    And Aki holds 3 Niro
    When Aki mines with 2 Plain
    Then the move is refused under ochanoma.gather.cost
    When Aki mines with 3 Plain
    Then Aki's hand counts 0 Niro and 1 mineral

  Scenario: Three equipment slots
    Given the option slots=3
    And everyone chooses the avatar Settler
    And Aki owns 4 Club
    When Aki equips 4 Club
    Then the move is refused under ochanoma.equip
    When Aki equips 3 Club
    Then Aki's equipment is 3 Club

  # Each colour beats the one before it, and the first beats the last.
  Scenario Outline: A different element ring, with light and dark
    Given the option ring=red,blue,green,dark,light
    And these cards:
      """
      card Sword niro atk=2 colour=<attack>
      card Cloak niro def=1 colour=<defence>
      """
    And everyone chooses the avatar Settler
    And the battles begin
    When Aki attacks Ben, adding Sword
    And Ben defends, adding Cloak
    And the battle is settled
    Then the attacker's total is <ATK>
    And the defender's total is <DEF>

    Examples:
      | attack | defence | ATK | DEF |
      | light  | dark    | 6   | 2   |
      | light  | red     | 3   | 4   |

  Scenario: A hand limit of 15, met by discarding as the turn ends
    Given the house rule hand-limit "At the end of the turn, discard down to 15"
    And everyone chooses the avatar Settler
    And Aki holds 17 Niro and 0 Niroim
    And the battles begin
    When Aki attacks Ben
    And Ben attacks Aki
    And the battle is settled
    Then the referee waits for Aki
    When Aki discards 2 Plain
    # The next turn's draw follows.
    Then Aki's hand counts 16 Niro and 1 Niroim

  Scenario: A hand limit of 15, met by refusing the move
    Given the house rule hand-limit "limit hand 15"
    And these cards:
      """
      card Coin niro price=2
      """
    And everyone chooses the avatar Settler
    And Aki holds 14 Niro and 0 Niroim
    When Aki buys Niroim with Coin
    Then Aki's hand counts 13 Niro and 2 Niroim
    When Aki buys Niroim with Coin
    Then the move is refused under house.hand-limit

  Scenario: Play to 30 damage
    Given the option target=30
    And everyone chooses the avatar Settler
    And Aki has taken 28 damage
    And Ben has taken 29 damage
    Then the game goes on
    Given the battles begin
    When Aki attacks Ben, adding Plain
    And the battle is settled
    Then Aki has won

  Scenario: A counter deals 1 damage instead of drawing a Niroim
    Given the option counter-draw=0
    And the house rule riposte "When you counter, deal 1 damage to the attacker"
    And everyone chooses the avatar Settler
    And the battles begin
    When Aki attacks Ben
    And Ben defends, adding Shell
    And the battle is settled
    Then the defender counters
    And Aki's damage is 1
    And Ben's damage is 0
    And Ben's hand counts 1 Niroim

  Scenario: No battles in the first two turns
    Given the house rule truce "No battles in the first two turns"
    And everyone chooses the avatar Settler
    When Aki attacks Ben
    Then the move is refused under house.truce
    When everyone ends the turn
    Then the turn is 2
    When everyone ends the turn
    Then the turn is 3
    When everyone ends the turn
    And Aki attacks Ben
    Then the move is legal

  Scenario: Five facilities win the game
    Given the house rule town "If you have 5 facilities, you win the game"
    And everyone chooses the avatar Settler
    And Aki owns 3 Hut
    And Aki holds 2 Niro
    When Aki crafts Hut with Plain
    Then the game goes on
    When Aki crafts Hut with Plain
    Then Aki has won

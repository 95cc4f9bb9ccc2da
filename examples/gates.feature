@gates
Feature: House rules for gates
  Play by them with: referee play gates --cards starter --house gates.feature

  Background:
    Given a game of gates between Aki and Ben
    And the starter cards

  @house.mulligan
  Rule: Each player may redraw once
    Text: A hand of nothing but big cards is no fun.
    Option: mulligans=1

    Scenario: The second hand is kept
      When Ben takes a mulligan
      Then Ben's hand holds 5 cards
      When Ben takes a mulligan
      Then the move is refused under gates.setup.mulligan

  @house.one-gate
  Rule: One gate a turn
    Text: Big creatures came out too early.
    Clause: You can only place one gate per turn.

    Scenario: A second gate is refused
      When Aki places a red gate
      And Aki places a blue gate
      Then the move is refused under house.one-gate

  @house.calm-start
  Rule: Nobody attacks on turn 1
    Text: The first player should not get a free hit at an empty field.
    Clause: forbid attack if turn = 1

    Scenario: The second player is the first to attack
      Given Aki has Pup in the front row
      And Ben has Pup in the front row
      When Aki attacks Ben with Pup
      Then the move is refused under house.calm-start
      When Aki ends the turn
      And Ben attacks Aki with Pup
      And nobody responds
      Then Aki's life is 18

  @house.rows
  Rule: A row holds three creatures, and the back row gives cover
    Text: Choosing a row should matter.
    Clause: limit front 3
    Clause: limit back 3
    Clause: Creatures in the back row get +0/+1.

    Scenario: The fourth creature goes behind
      Given both players have 1 gate and 1 mana
      And Aki has Sentry, Lancer and Ghoul in the front row
      When Aki plays Pup
      Then the move is refused under house.rows
      When Aki plays Pup in the back row
      And nobody responds
      Then Aki's Pup is 2/2
      And Aki's Lancer is 2/2

  @house.second-wind
  Rule: A player who is nearly out draws an extra card
    Text: It keeps the last few turns open.
    Clause: At the start of your turn, if you have 5 or less life, draw a card.

    Scenario: Two cards at 5 life
      Given Ben has 5 life
      When Aki ends the turn
      And nobody responds
      Then Ben's hand holds 7 cards

    Scenario: One card at 6 life
      Given Ben has 6 life
      When Aki ends the turn
      Then Ben's hand holds 6 cards

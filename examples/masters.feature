@masters
Feature: House rules for masters
  Play by them with: referee play masters --house masters.feature

  Background:
    Given a game of masters between Aki and Ben

  @house.six
  Rule: A 6 makes the opponent discard
    Text: The 6 is the only cheap card with no effect, so we gave it one.
    Clause: When you summon a 6, your opponent discards a card.

    Scenario: The opponent chooses the card
      When Aki summons 6♠
      And Ben discards 9♥
      Then Ben's hand holds 4 cards
      And Ben's graveyard holds 9♥

  @house.queen
  Rule: A Queen brings a shield
    Text: A Queen costs as much as a King and loses to him. She needs a reason to be played.
    Clause: When you summon a Queen, add a shield.

    Scenario: A sacrifice summon counts
      Given Aki has 5♥ and 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then Aki is left with 6 shields

  @house.last-stand
  Rule: A player with no shields has a third summon right
    Text: It gives whoever is losing one chance to summon a face card from the hand.
    Clause: At the start of your turn, if you have no shields, gain 1 summon right.

    Scenario: A King comes to the rescue
      Given Ben has 0 shields
      When Aki ends the turn
      And Ben summons K♥
      Then Ben's field holds K♥

    Scenario: One shield is one too many
      Given Ben has 1 shield
      When Aki ends the turn
      And Ben summons K♥
      Then the move is refused under masters.summon.cost

  @house.small-field
  Rule: A field holds five cards
    Text: Our table is small. A stack counts as one card.
    Clause: limit field 5

    Scenario: A sixth card is refused
      Given Aki has 6♠, 7♥+7♦, 8♠ and 9♠ on the field
      When Aki summons 2♣
      Then the move is legal
      When Aki summons 3♣
      Then the move is refused under house.small-field

  @house.reshuffle
  Rule: The game does not end with the deck
    Text: Nobody likes to win by counting shields, so the graveyards become the new deck.
    Option: deck-out=reshuffle

    Scenario: The deck is made anew as the turn ends
      Given Aki has 8♠ and 9♠ in the graveyard
      And Aki has drawn all but 1 card of the deck
      When Aki ends the turn
      And Ben draws
      And Ben ends the turn
      Then the game goes on
      And the deck holds 2 cards

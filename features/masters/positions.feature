Feature: Setting a position
  見出し: 盤面を設定する
  Joining a game under way, or correcting the table.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  Scenario: The deck is whatever is left of the pack
    When the line "set Aki field 9S 7H+7D" is typed
    Then the announcement includes "34 → 31"
    When the line "set Ben graveyard 4C joker" is typed
    And the line "set Ben shields -= 2" is typed
    And the line "set Aki hand 3" is typed
    Then the deck holds 33 cards
    When the line "set Aki field none" is typed
    Then the deck holds 36 cards

  Scenario: The hands can hold the whole deck, and no more
    When the line "set Aki hand 40" is typed
    Then the line is not understood with the code bad-position
    And the announcement includes "needs 1 more card"
    When the line "set Aki hand 39" is typed
    Then the deck holds 0 cards
    And the game goes on

  Scenario Outline: A position that no pack allows
    Given Aki has 9♠ and 2♥ on the field
    And Aki has 4♣ in the graveyard
    When the line "<line>" is typed
    Then the line is not understood with the code <code>

    Examples:
      | line                                | code         |
      | set Ben field 9S                    | bad-position |
      | set Ben graveyard 4C                | bad-position |
      | set Ben field 3S 3S                 | bad-position |
      | set Ben field 3S+4S                 | bad-position |
      | set Ben field joker                 | bad-position |
      | set Ben graveyard joker joker joker | bad-position |
      | set revolution 9S                   | bad-position |
      | set revolution 2S                   | bad-position |
      | set Ben field 7                     | incomplete   |
      | set deck 3                          | unknown-word |

  Scenario: A card is added to a field or taken from it, and the others stay
    Given Aki has 9♠ and 2♥ on the field
    When the line "set Aki field += 7H+7D" is typed
    And the line "set Aki field -= 9S" is typed
    Then Aki's field holds 2♥ and 7♥+7♦
    And Aki's graveyard holds nothing
    And the deck holds 31 cards

  Scenario: A card is added to a graveyard or taken from it, and the others stay
    Given Aki has 4♣ and 5♦ in the graveyard
    When the line "set Aki graveyard += joker" is typed
    And the line "set Aki graveyard -= 4C" is typed
    Then Aki's graveyard holds 5♦ and a joker
    And the deck holds 32 cards

  Scenario Outline: A card that is there already cannot be added, nor a missing one taken away
    Given Aki has 9♠ on the field
    And Aki has 4♣ in the graveyard
    When the line "set <change>" is typed
    Then the line is not understood with the code bad-position

    Examples:
      | change                 |
      | Aki field += 9S        |
      | Ben field += 9S        |
      | Aki field -= 8S        |
      | Ben field -= 9S        |
      | Aki graveyard += 4C    |
      | Aki graveyard -= 5C    |
      | Aki graveyard -= joker |

  Scenario: A counter is set, changed and removed
    When the line "set Aki counter poison 2" is typed
    And the line "set Aki counter poison += 3" is typed
    And the line "set Aki counter poison -= 1" is typed
    Then the state is:
      """
      {"players": [{"counters": {"poison": 4}}, {"counters": {}}]}
      """
    When the line "set Aki counter poison 0" is typed
    And the line "set Aki counter poison += 1" is typed
    Then the announcement includes "0 → 1"

  Scenario: Going back to the main phase says what it reopens
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And Ben takes the broken shield in hand
    And the line "set phase main" is typed
    Then the announcement includes "Aki may summon, sacrifice and attack again"
    And the phase is main
    When Aki attacks a shield with 9♠
    Then the move is refused under masters.attack.once
    When Aki sacrifices 9♠ to summon 9♥
    Then Aki's field holds 9♥

  Scenario: The jokers of both graveyards count
    Given Aki has a joker in the graveyard
    And Ben has a joker in the graveyard
    When the line "set Aki graveyard joker joker" is typed
    Then the line is not understood with the code bad-position

  Scenario: A turn is set at its main phase, with nothing used
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And Ben plays a joker to gain a summon right
    And the line "set turn 5" is typed
    Then the phase is main
    And no attack waits
    And Ben is left with 0 summon rights
    When Aki attacks a shield with 9♠
    Then the move is legal

  Scenario: A turn can be named by its player
    When the line "set turn Ben" is typed
    Then the turn is 4

  Scenario: A broken shield that awaits its choice is not in the deck
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And Ben does not respond
    And the line "set Aki hand 4" is typed
    Then the deck holds 34 cards
    And the referee waits for Ben

  Scenario: A card that stays on the field has still attacked
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And Ben takes the broken shield in hand
    And the line "set Aki field 8S 9S" is typed
    And Aki attacks a shield with 9♠
    Then the move is refused under masters.attack.once

  Scenario: A waiting attack stands while its cards do
    Given Aki has 9♠ on the field
    And Ben has 6♥+6♦ on the field
    When Aki attacks 6♥ with 9♠
    And the line "set Ben field 2C 6H" is typed
    Then the attack by 9♠ on 6♥ waits
    When the line "set Ben field 2C" is typed
    Then no attack waits
    When Aki attacks 2♣ with 9♠
    Then the move is legal

  Scenario: An attack on a shield is taken back once a card guards it
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And the line "set Aki field 9S 8S" is typed
    Then the referee waits for Ben
    When the line "set Ben field 2C" is typed
    Then no attack waits

  Scenario: A revolution stays with its stack
    Given Aki has 2♠+2♥ on the field
    When the line "set revolution 2" is typed
    Then the announcement includes "none → 2♠"
    When the line "set Aki field 9S 2S+2H" is typed
    Then a revolution is in force
    When the line "set Aki field 9S 2D" is typed
    Then no revolution is in force

  Scenario: A peeled stack can be declared an ordinary one, but four 2s cannot
    Given Aki has 2♠+2♥ on the field
    And 2♠ keeps a revolution going
    When the line "set revolution none" is typed
    Then no revolution is in force
    When the line "set Aki field 2S+2H+2D+2C" is typed
    And the line "set revolution none" is typed
    Then the line is not understood with the code bad-position

  Scenario: The picture marks whose turn it is, and shows counters once there are some
    Given Aki has 9♠ on the field
    And Aki has 4♣ in the graveyard
    When the line "state" is typed
    Then the announcement includes "Aki (turn)"
    And the announcement includes "9♠"
    And the announcement includes "4♣"
    And the announcement leaves out "counters"
    When the line "set Ben counter poison 2" is typed
    And the line "state" is typed
    Then the announcement includes "poison 2"

  Scenario: Help lists the forms of a set line
    When the line "help set" is typed
    Then the announcement includes "set NAME counter WORD N"
    And the announcement includes "set NAME hand|shields|rights N"

  Scenario: A line may give a count's unit
    When the line "set Ben hand 3 cards" is typed
    Then Ben's hand holds 3 cards

  Scenario: Turns are counted from 1
    When the line "set turn 0" is typed
    Then the line is not understood with the code bad-position

  Scenario Outline: Going back to the battle phase says what it reopens, and going on says nothing
    When the line "phase <from>" is typed
    And the line "set phase <to>" is typed
    Then the phase is <to>
    And the announcement <says> "may attack again"

    Examples:
      | from   | to     | says       |
      | end    | battle | includes   |
      | battle | battle | leaves out |
      | battle | end    | leaves out |

  Scenario: A field that loses its last card is empty
    Given Aki has 9♠ on the field
    When the line "set Aki field -= 9S" is typed
    Then the state is:
      """
      {"players": [{"field": []}, {"field": []}]}
      """

  Scenario Outline: A graveyard may be set again with the joker that it has
    Given Aki has joker in the graveyard
    And Ben has joker in the graveyard
    When the line "set <player> graveyard <cards>" is typed
    Then <outcome>

    Examples:
      | player | cards       | outcome                                               |
      | Ben    | 4C joker    | Ben's graveyard holds 4♣ and joker                    |
      | Ben    | += joker    | the line is not understood with the code bad-position |
      | Aki    | joker joker | the line is not understood with the code bad-position |

  Scenario Outline: A revolution's stack may be written out
    Given Aki has 2♠+2♥ on the field
    When the line "set revolution <stack>" is typed
    Then <outcome>

    Examples:
      | stack | outcome                                                  |
      | 2S+2H | a revolution is in force                                 |
      | 2S+2D | the line is not understood with the code unexpected-word |

  Scenario: The state names the winner
    When Ben concedes
    Then the state is:
      """
      {"over": true, "winner": "Aki"}
      """

Feature: Typing and logging
  見出し: 入力と記録
  How a line in ordinary words is read, what a log keeps of it, and what the referee shows of the table.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And the starter cards
    And everyone chooses the avatar Pioneer
    And Aki owns Market, Guard, Slash and Shield
    And Aki has equipped Sword
    And Ben owns Market and Guard
    And Aki holds 3 plants
    And Ben holds 2 minerals

  Scenario Outline: A log keeps one spelling of a main phase move
    When the line "<said>" is typed, and logged as "<logged>"
    Then the move is legal

    Examples:
      | said                                     | logged                             |
      | Aki crafts a Shield                      | Aki: craft Shield with 2 Wood      |
      | Aki: gather plant with Plain Drip        | Aki: gather plant with Plain Drip  |
      | Aki: pass                                | Aki: end                           |
      | Aki trades Wood for Ben's Stone          | Aki: trade Ben give Wood for Stone |
      | Aki: trade Ben give Wood for Ben's Stone | Aki: trade Ben give Wood for Stone |
      | Akiの木とBenの石を交換                           | Aki: trade Ben give Wood for Stone |
      | Benの石とAkiの木を交換                           | Ben: trade Aki give Stone for Wood |
      | Ben: Akiの木とBenの石を交換                      | Ben: trade Aki give Stone for Wood |
      | Aki: 木とBenの石を交換                          | Aki: trade Ben give Wood for Stone |

  Scenario Outline: A trade must say with whom it is, and who gives what
    When the line "<line>" is typed
    Then the line is not understood
    And the announcement includes "<why>"

    Examples:
      | line                                     | why                           |
      | Aki: trade Wood for Stone                | the other player in the trade |
      | Aki: trade Ben give Wood for Cho's Stone | the trade is with Ben         |
      | Aki: Benと木と石を交換                          | Say which cards are given     |
      | Aki: BenとBenの石を交換                        | Say which cards are given     |

  Scenario Outline: A log keeps one spelling of an attack
    Given the battles begin
    When the line "<said>" is typed, and logged as "<logged>"
    Then the move is legal

    Examples:
      | said                        | logged                                           |
      | attack Ben Slash Drip Ember | Aki: attack Ben skill Slash with Drip niro Ember |
      | attack Ben with Slash       | Aki: attack Ben skill Slash                      |
      | use Slash on Ben            | Aki: attack Ben skill Slash                      |

  Scenario Outline: While an attack waits, a short line is the defender's answer
    Given the battles begin
    And the line "attack Ben" is typed
    When the line "<said>" is typed, and logged as "<logged>"
    Then the move is legal

    Examples:
      | said      | logged                  |
      | no block  | Ben: defend             |
      | pass      | Ben: defend             |
      | use Guard | Ben: defend skill Guard |
      | use Moss  | Ben: defend niro Moss   |

  Scenario: A berry changes the only card that its player has in the battle
    Given the battles begin
    And the line "attack Ben niro Plain" is typed
    When the line "Aki: 木の実で赤に色変更" is typed, and logged as "Aki: recolour Plain with Berry"
    Then the move is legal under ochanoma.battle.recolour

  Scenario Outline: What a line says of the card and its new colour is checked
    Given the battles begin
    And the line "attack Ben niro Plain" is typed
    When the line "Aki: recolour <change> with Berry" is typed
    Then <outcome>

    Examples:
      | change        | outcome                                          |
      | Plain to red  | the move is legal under ochanoma.battle.recolour |
      | Plain to blue | the line is not understood                       |
      | Aki's Plain   | the move is legal under ochanoma.battle.recolour |
      | Ben's Plain   | the line is not understood                       |

  Scenario Outline: A number of cards that a line states is checked
    Given Aki owns Basket
    When the line "<line>" is typed
    Then <outcome>

    Examples:
      | line                            | outcome                    |
      | Aki gathers 2 plants with Ember | Aki's hand counts 6 plants |
      | Aki gathers 3 plants with Ember | Aki's hand counts 6 plants |
      | Aki gathers 4 plants with Ember | the line is not understood |
      | Aki buys 2 Niroim with Coin     | Aki's hand counts 3 Niroim |
      | Aki buys 1 Niroim with Coin     | the line is not understood |
      | Aki crafts 1 Shield             | Aki's hand counts 1 plant  |
      | Aki crafts 2 Shield             | the line is not understood |

  Scenario Outline: A list on a set line holds cards, and at least one of each
    When the line "set Aki has <list>" is typed
    Then the line is not understood with the code <code>
    And the announcement includes "<why>"

    Examples:
      | list            | code         | why           |
      | 0 Pick          | bad-number   | 1 or more     |
      | Pick x0         | bad-number   | 1 or more     |
      | Ben             | unknown-word | a card's name |
      | Pick with Drill | unknown-word | a card's name |

  Scenario: The picture has a row for each player's other cards
    When the line "state" is typed
    Then the announcement includes "Ben skills Guard has Market"
    And the announcement leaves out "known in hand"

  Scenario: Going back to the start of the battles says who attacks again
    Given the battles begin
    And the line "attack Ben" is typed
    And the line "ok" is typed
    When the line "set phase battle" is typed
    Then the announcement includes "Aki will attack again"

  Scenario: Going back to the main phase before any attack reopens only that
    Given the battles begin
    When the line "set phase main" is typed
    Then the announcement includes "Everyone may gather"
    And the announcement leaves out "will attack again"

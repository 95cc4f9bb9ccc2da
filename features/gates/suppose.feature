Feature: Supposing
  見出し: 仮定する
  A supposition gets the least position that its lines need, and is judged by the same rules as a game.

  Background:
    Given a game of gates between Aki and Ben
    And the starter cards
    And these cards:
      """
      card Raise spell on-play="revive target"
      card Veto spell quick on-play="cancel target"
      card Rust spell on-play="destroy target alter"
      card Steam creature size=3 toughness=1 colour=red,blue
      """

  Scenario Outline: Named cards stand in the front row, unless the line says otherwise
    When the lines "<lines>" are supposed
    Then the supposition assumes "<assumed>"

    Examples:
      | lines                               | assumed                                                              |
      | Rhino attacks Pup                   | set Aki front += Rhino; set Ben front += Pup                         |
      | Rhino attacks my Pup                | set turn 2; set Ben front += Rhino; set Aki front += Pup             |
      | Rhino attacks back-row Pup          | set Aki front += Rhino; set Ben back += Pup                          |
      | Rhino attacks a tumbled Pup         | set Aki front += Rhino; set Ben front += Pup; set Ben tumbled += Pup |
      | Pup.3 attacks Ben                   | set Aki front += Pup x3                                              |
      | attack Pup; target Sentry           | set Aki front += Pup; set Ben front += Sentry                        |
      | move Pup                            | set Aki front += Pup                                                 |
      | move Pup to the front row           | set Aki back += Pup                                                  |
      | set Ben back Pup; Rhino attacks Pup | set Aki front += Rhino                                               |
      | discard Pup Spark                   | set Aki hand 9                                                       |

  Scenario Outline: A card gets the gates and the mana that it lacks
    When the lines "<lines>" are supposed
    Then the supposition is legal under gates.play.mana
    And the supposition assumes "<assumed>"

    Examples:
      | lines                           | assumed                                |
      | play Rhino                      | set Aki gates green x4; set Aki mana 4 |
      | play Pup; play Lancer           | set Aki gates green red                |
      | option colour=match; play Steam | set Aki gates red x2 blue              |

  Scenario Outline: A target is on the side that the effect suits
    When the lines "<lines>" are supposed
    Then the supposition assumes "<assumed>"

    Examples:
      | lines                | assumed                                      |
      | Spark on Sentry      | set Ben front += Sentry; set Aki gates red   |
      | Aegis on Sentry      | set Aki front += Sentry; set Aki gates white |
      | Spark on my Sentry   | set Aki front += Sentry; set Aki gates red   |
      | play Spark           | set Ben front += Pup; set Aki gates red      |
      | play Rust            | set Ben alters += Orchard                    |
      | Raise on Sentry      | set Aki graveyard += Sentry                  |
      | play Slinger; on Pup | set Aki gates red x3; set Ben front += Pup   |
      | use Ballista on Ben  | set Aki alters += Ballista                   |

  Scenario Outline: The outcome says what became of each card
    When the lines "<lines>" are supposed
    Then the supposition is legal under gates.<rule>
    And the announcement includes "<outcome>"

    Examples:
      | lines                                 | rule           | outcome                                       |
      | Rhino attacks Pup                     | damage.pierce  | Aki's Rhino survives. Ben's Pup is destroyed. |
      | Pup attacks Ben                       | damage         | 20 → 18                                       |
      | Wolf=3/2 attacks Bear=2/3             | damage.lethal  | Aki's Wolf survives. Ben's Bear is destroyed. |
      | my 3/2 attacks their 12/4             | damage         | Ben's 12/4 and Aki's 3/2 survive.             |
      | Aegis in answer to Spark              | stack.timing   | Ben's Pup survives.                           |
      | Aegis in answer to Spark at Lancer    | stack.timing   | Ben's Lancer survives.                        |
      | Aki: Aegis in answer to Spark         | stack.timing   | Aki's Pup survives.                           |
      | Rhino attacks Sentry; Aegis           | stack.timing   | Ben's Sentry and Aki's Rhino survive.         |
      | Rhino attacks Sentry; Encore on Rhino | damage.pierce  | Rhino deals 2 damage to Ben                   |
      | Pup attacks Sentry; Spark on Pup      | damage.edges   | Aki's Pup is destroyed.                       |
      | Spark on Pup; Veto on Spark           | effects.cancel | Ben plays Veto                                |
      | play Spark in response                | stack.timing   | Aki's Pup is destroyed.                       |

  Scenario Outline: No rule is waived, and what a line has set is left alone
    When the lines "<lines>" are supposed
    Then the supposition is refused under gates.<rule>

    Examples:
      | lines                                            | rule           |
      | set Ben front Sentry; Rhino attacks back-row Pup | attack.front   |
      | tumbled Lancer attacks Pup                       | attack.declare |
      | play Lancer in response                          | stack.timing   |
      | set Aki mana 2; play Titan                       | play.mana      |
      | Shatter on Pup; Rhino attacks Pup                | attack.target  |

  Scenario Outline: A quick card with no player's name goes to whom its target suits
    When the lines "Rhino attacks Sentry; <line>" are supposed
    Then the supposition assumes "set Aki front += Rhino; set Ben front += Sentry; <assumed>"

    Examples:
      | line                       | assumed                             |
      | Spark on Sentry            | set Aki gates red                   |
      | Aegis on Rhino             | set Aki gates white                 |
      | Aegis on Sentry            | set Ben gates white; set Ben mana 1 |
      | Aegis on Rhino in response | set Ben gates white; set Ben mana 1 |

  Scenario: A card that is already on a field is the target, whichever side that is
    When the lines "set Aki front Sentry; Spark on Sentry" are supposed
    Then the supposition assumes "set Aki gates red"

  Scenario: An attacker's owner has the turn
    When the lines "my Rhino attacks my Pup" are supposed
    Then the supposition is refused under gates.attack.target

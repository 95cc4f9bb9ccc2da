Feature: Warnings about cards
  見出し: カードの警告
  A list of cards may hold a loop that costs nothing, or a card that can never be had. The cards load all the same.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=2 def=1 mana=2
      card Plain niro atk=1 price=1
      card Wood plant rare=1
      card Iron mineral rare=2 count=2
      card Hut facility needs="Wood"
      """

  Scenario: Cards within the RARE limits, and what is made of them, can be had
    When the line "card Axe item needs=「2 Iron, Hut」" is typed
    Then no card has a warning

  Scenario Outline: The warning says why a card can never be had
    When the line "card Odd <card>" is typed
    Then the warning unreachable is given for Odd
    And a warning includes "<why>"

    Examples:
      | card                      | why                                          |
      | item                      | has no “needs”                               |
      | item needs=「Wood」 count=0 | Its count is 0.                              |
      | item needs=「3 Iron」       | It needs 3 of Iron, and the game has only 2. |
      | item needs=「Opal」         | Opal                                         |
      | plant rare=2              | no plant above RARE 1                        |
      | mineral rare=3            | no mineral above RARE 2                      |

  Scenario: Recipes that need each other are a circle, and what needs one of them is out of reach too
    Given these cards:
      """
      card Omelette item needs="Egg"
      card Egg item needs="Wood, Hen"
      card Hen item needs="Egg"
      """
    Then the warning unreachable is given for Omelette, Egg and Hen
    And a warning includes "Egg → Hen → Egg"
    And a warning includes "Omelette can never be had. It needs Egg"

  Scenario: A card with no copies keeps what needs it out of reach
    Given these cards:
      """
      card Relic item needs="Wood" count=0
      card Shrine facility needs="Relic"
      """
    Then the warning unreachable is given for Relic and Shrine
    And a warning includes "It needs Relic, which can never be had either."

  Scenario Outline: Every copy that can work raises a RARE limit
    Given the line "card Gem mineral rare=5" is typed
    When the line "card Drill <card>" is typed
    Then the warning unreachable is given for <cards>

    Examples:
      | card                                     | cards |
      | item needs=「Wood」 mineral-rare=1         | none  |
      | item needs=「Wood」 mineral-rare=1 count=3 | none  |
      | item needs=「Wood」 mineral-rare=1 count=2 | Gem   |
      | item needs=「Wood」 plant-rare=3           | Gem   |
      | equipment needs=「Wood」 mineral-rare=1    | Gem   |
      | equipment needs=「Wood」 mineral-rare=2    | none  |
      | avatar mineral-rare=2                    | Gem   |
      | avatar mineral-rare=3                    | none  |
      | skill needs=「Wood」 mineral-rare=3        | Gem   |

  Scenario: A card that would raise the limit may itself be beyond it
    Given these cards:
      """
      card Axe item needs="Gem"
      card Gem mineral rare=3
      card Drill item needs="Gem" mineral-rare=1
      """
    Then the warning unreachable is given for Axe, Gem and Drill
    And a warning includes "Drill would raise that limit"

  Scenario Outline: A waiver brings within reach only what its rule kept out
    Given these cards:
      """
      card Gem mineral rare=3
      card Lore tech needs="Wood" count=0
      card Wand item needs="Lore"
      card Anvil item needs="3 Iron"
      """
    When the line "<line>" is typed
    Then the warning unreachable is given for <cards>

    Examples:
      | line                                                                 | cards                |
      | house easy 「waive ochanoma.gather.rarity」                            | Lore, Wand and Anvil |
      | house easy 「waive ochanoma.craft.tech」                               | Gem, Lore and Anvil  |
      | house easy 「waive ochanoma.craft.materials」                          | Gem, Lore and Wand   |
      | card Book item needs=「Wood」 ability=「waive ochanoma.craft.tech」      | Gem, Lore and Anvil  |
      | card Tea plant rare=1 use=「waive ochanoma.craft.materials this turn」 | Gem, Lore and Wand   |

  Scenario Outline: A move that can be made for ever, with an effect each time, is a free loop
    When the line "card Odd <card>" is typed
    Then the warning free-loop is given for <cards>

    Examples:
      | card                                                                       | cards |
      | equipment needs=「Wood」 ability=「when equip self: draw 1 niro me」           | Odd   |
      | equipment needs=「Wood」 ability=「when equip self, 1 a turn: draw 1 niro me」 | none  |
      | item needs=「Wood」 ability=「when craft self: heal 1 me」                     | none  |
      | item needs=「Pioneer」 ability=「when craft self: heal 1 me」                  | Odd   |
      | item needs=「Wood」 use=「draw 1 niro me」                                     | none  |

  Scenario Outline: A use loops only where its rule is waived, and it costs nothing
    Given the house rule again "waive ochanoma.use"
    When the line "card Odd <card> use=「draw 1 niro me」" is typed
    Then the warning free-loop is given for <cards>

    Examples:
      | card                      | cards |
      | item needs=「Wood」         | Odd   |
      | skill needs=「Wood」 cost=1 | none  |
      | plant rare=1              | none  |

  Scenario: With no slots, equipment cannot be put on again and again
    Given the option slots=0
    When the line "card Odd equipment needs=「Wood」 ability=「when equip self: draw 1 niro me」" is typed
    Then the warning free-loop is given for none

  Scenario: A card that excuses itself from its recipe can be had
    When the line "card Gift item needs=「3 Iron」 ability=「waive ochanoma.craft.materials self」" is typed
    Then no card has a warning

  Scenario: A long circle is cut short
    Given these cards:
      """
      card Monday item needs="Tuesday"
      card Tuesday item needs="Wednesday"
      card Wednesday item needs="Thursday"
      card Thursday item needs="Friday"
      card Friday item needs="Saturday"
      card Saturday item needs="Sunday"
      card Sunday item needs="Monday"
      """
    Then a warning includes "Friday → Saturday → … → Monday"

  Scenario: A plant that can be neither kept nor crafted gets both reasons
    When the line "card Orchid plant rare=2 needs=「3 Iron」" is typed
    Then a warning includes "no plant above RARE 1"
    And a warning includes "It needs 3 of Iron"

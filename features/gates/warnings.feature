Feature: Warnings about cards
  見出し: カードの警告
  A list of cards may hold a loop that costs nothing, or a card that can never be had. The cards load all the same.

  Background:
    Given a game of gates between Aki and Ben

  Scenario Outline: A move that leaves its player able to make it again is a free loop
    When the line "card Odd <card>" is typed
    Then the warning free-loop is given for Odd
    And a warning includes "<why>"

    Examples:
      | card                                                                   | why                          |
      | alter use=「life 1 me」                                                  | can be used again and again  |
      | alter use=「mana 1 me; life 1 me」 use-mana=1                            | can be used again and again  |
      | creature toughness=1 on-play=「life 1 me; return self」                  | comes back to the hand       |
      | spell on-play=「return target buried spell」                             | With a second copy           |
      | spell count=2 on-play=「return target buried spell」                     | With a second copy           |
      | creature power=1 toughness=1 on-attack=「rise self」                     | can attack again and again   |
      | creature power=1 toughness=1 ability=「when hit self: rise self」        | can attack again and again   |
      | creature power=1 toughness=1 quick on-attack=「rise my quick creatures」 | can attack again and again   |
      | alter ability=「when gate: mana 1 me」                                   | gates can be placed for ever |

  Scenario Outline: A move that costs something each time is none
    When the line "card Odd <card>" is typed
    Then no card has a warning

    Examples:
      | card                                                             |
      | alter use=「life 1 me」 use-mana=1                                 |
      | alter use=「life 1 me」 use-tumble                                 |
      | creature size=1 toughness=1 on-play=「life 1 me; return self」     |
      | spell count=1 on-play=「return target buried spell」               |
      | creature toughness=1 ability=「when hit self: rise self」          |
      | creature power=1 toughness=1 on-attack=「rise my quick creatures」 |

  Scenario Outline: A card in no deck can be had only as a token
    Given the line "card Bee creature toughness=1 count=0" is typed
    When the line "<line>" is typed
    Then the warning unreachable is given for <cards>

    Examples:
      | line                                          | cards        |
      | card Hive spell size=1 on-play=「draw 1 me」    | Bee          |
      | card Hive spell size=1 on-play=「token 1 Bee」  | none         |
      | card Hive spell count=0 on-play=「token 1 Bee」 | Bee and Hive |
      | house swarm 「when turn-start: token 1 Bee」    | none         |

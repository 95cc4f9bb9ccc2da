Feature: Supposing
  見出し: 仮定する
  A supposition gets the least position that its lines need, and is judged by the same rules as a game.
  A card with no suit is the first that is free of ♠, ♥, ♦ and ♣.

  Background:
    Given a game of masters between Aki and Ben

  Scenario Outline: Named cards are on a field, in a turn with attacks
    When the lines "<lines>" are supposed
    Then the supposition assumes "<assumed>"

    Examples:
      | lines                                   | assumed                                                       |
      | J attacks 5                             | set turn 3; set Aki field += JS; set Ben field += 5S          |
      | 9 attacks 9                             | set turn 3; set Aki field += 9S; set Ben field += 9H          |
      | 9 attacks 9S                            | set turn 3; set Aki field += 9H; set Ben field += 9S          |
      | a 10 attacks my 6                       | set turn 2; set Ben field += 10S; set Aki field += 6S         |
      | 10 attacks a stack of two 6s            | set turn 3; set Aki field += 10S; set Ben field += 6S+6H      |
      | 10 attacks 6D+6C                        | set turn 3; set Aki field += 10S; set Ben field += 6D+6C      |
      | 10 attacks 6; peel                      | set turn 3; set Aki field += 10S; set Ben field += 6S+6H      |
      | 10 attacks 6; peel 6C                   | set turn 3; set Aki field += 10S; set Ben field += 6S+6C      |
      | set Ben field 5D; J attacks 5           | set turn 3; set Aki field += JS                               |
      | set Ben field 5D; JH attacks 5D         | set turn 3; set Aki field += JH                               |
      | 2 attacks 9 in a revolution             | set turn 3; set Aki field += 2S+2H+2D+2C; set Ben field += 9S |
      | 9 attacks directly                      | set turn 3; set Aki field += 9S; set Ben shields 0            |
      | summon Q from 6 and 6                   | set Aki field += 6S; set Aki field += 6H                      |
      | set Aki field 6C; summon Q from 6 and 6 | set Aki field += 6S                                           |
      | joker destroy 9                         | set Ben field += 9S                                           |
      | joker destroy my 9                      | set Aki field += 9S                                           |

  Scenario Outline: A card is in a graveyard, or in hand, if the move takes it from there
    When the lines "<lines>" are supposed
    Then the supposition is legal under masters.<rule>
    And the supposition assumes "<assumed>"

    Examples:
      | lines         | rule     | assumed                 |
      | revive        | four     | set Aki graveyard += 4S |
      | revive 4D     | four     | set Aki graveyard += 4D |
      | joker take K  | joker    | set Aki graveyard += KS |
      | reveal hearts | win.suit | set Aki hand 13         |

  Scenario: A card that a line has put in a graveyard is the one that comes back
    When the lines "set Aki graveyard 4D; revive 4" are supposed
    Then the supposition is legal under masters.four
    And the announcement includes "4♦"

  Scenario Outline: A first line that answers an attack is given one
    When the lines "<lines>" are supposed
    Then the supposition assumes "<assumed>"

    Examples:
      | lines             | assumed                                                               |
      | joker negate      | set turn 3; set Aki field += 9S; attack 9S                            |
      | Aki: joker negate | set turn 2; set Ben field += 9S; attack 9S                            |
      | shield summon K   | set turn 3; set Aki field += 9S; attack 9S                            |
      | peel 7D           | set turn 3; set Aki field += 9S; set Ben field += 7S+7D; attack 9S 7S |

  Scenario Outline: The outcome says what became of each card
    When the lines "<lines>" are supposed
    Then the supposition is legal under masters.<rule>
    And the announcement includes "<outcome>"

    Examples:
      | lines                              | rule          | outcome                                |
      | J attacks 5                        | jack.scope    | J♠ survives. 5♠ is destroyed.          |
      | 9 attacks 5                        | five          | are destroyed.                         |
      | a 3 against a King                 | three         | 3♠ survives. K♠ is destroyed.          |
      | a 3 against an Ace in a revolution | three         | 3♠ survives. A♠ is destroyed.          |
      | revolution; 6 attacks 9            | battle.higher | 6♠ survives. 9♠ is destroyed.          |
      | set revolution 2H; 6 attacks 9     | battle.higher | 6♠ survives. 9♠ is destroyed.          |
      | 10 attacks a stack of two 6s       | layer.peel    | But Ben may peel an under-card instead |
      | 10 attacks a stack of two 6s; peel | layer.peel    | survive.                               |
      | 9 attacks 6; joker destroy 9       | joker         | 6♠ survives. 9♠ is destroyed.          |
      | shield summon K                    | shield.choice | K♠                                     |
      | shield joker destroy 9             | joker         | 9♠ is destroyed.                       |
      | draw                               | draw          | Aki draws                              |
      | Ben: draw                          | draw          | Ben draws                              |

  Scenario: No peel is offered that a house rule forbids
    Given the house rule bare "forbid peel"
    When the lines "10 attacks a stack of two 6s" are supposed
    Then the rule masters.layer.peel is not cited

  Scenario Outline: No right or second attack is assumed, and a fallen card stays fallen
    When the lines "<lines>" are supposed
    Then the supposition is refused under masters.<rule>

    Examples:
      | lines                         | rule        |
      | summon K                      | summon.cost |
      | 9 attacks 6 on the first turn | first-turn  |
      | 9 attacks 6; 9 attacks 7      | attack.once |
      | revive; revive 4H             | four.limit  |

  Scenario: A single card has nothing to peel
    When the lines "10 attacks 6" are supposed
    Then the rule masters.layer.peel is not cited

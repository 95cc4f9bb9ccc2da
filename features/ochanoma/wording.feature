Feature: The words of clauses
  見出し: 条項の言葉
  Here it is the players who fight, so the sides of a battle and the bearer of a boost are players.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho

  Scenario Outline: A card's ability has one spelling
    When the line "card Odd item ability=「<said>」" is typed, and logged as "card Odd item ability="<spelled>""
    Then the move is legal

    Examples:
      | said                                                 | spelled                                 |
      | When you are attacked, deal 1 damage to the attacker | when attacked me: damage 1 opponent     |
      | 攻撃されたとき、攻撃側に1ダメージを与える            | when attacked self: damage 1 opponent   |
      | when countered: damage 1 attacker                    | when countered: damage 1 me             |
      | when their hit: damage 1 attacker                    | when their hit: damage 1 mover          |
      | when their hit: heal 1 defender                      | when their hit: heal 1 foe              |
      | At the start of each turn, draw a plant              | when turn-start: draw 1 plant me        |
      | When you mine, take 1 damage                         | when mine: damage 1 me                  |
      | When you sell, deal 1 damage to an opponent          | when sell: damage 1 target their player |
      | ATK+2                                                | boost 2/0 me                            |
      | 購入時のPRICEを-1                                    | discount price 1                        |

  Scenario Outline: A house rule is said back in plain words
    Given the house rule ours "<clause>"
    Then the announcement includes "<plain>"

    Examples:
      | clause                                 | plain                                                  |
      | when attacked: damage 1 opponent       | When you are attacked: deal 1 damage to the opponent.  |
      | when sell: damage 1 target for 3 turns | as each of that player's next 3 turns starts.          |
      | always: discount price 1 opponent      | make whatever the opponent pays for cost 1 price less. |

  Scenario Outline: An effect that names nobody is the player's own
    When the line "house ours 「<said>」" is typed, and logged as "house ours "<spelled>""
    Then the move is legal under ochanoma.house

    Examples:
      | said                   | spelled                   |
      | always: boost 1/0      | always: boost 1/0 me      |
      | when buy: boost 1/0    | when buy: boost 1/0 me    |
      | when hit: damage 1 foe | when hit: damage 1 foe    |
      | when buy: heal 1 their | when buy: heal 1 opponent |
      | when buy: heal 1 my    | when buy: heal 1 me       |

  Scenario: A card's boost is its owner's
    When the line "card Odd item ability=「when attack: boost 1/0 self」" is typed, and logged as "card Odd item ability="when attack: boost 1/0 me""
    Then the move is legal

  Scenario Outline: A target must say what it is, unless it is a player
    When the line "house ours 「when buy: <effect>」" is typed
    Then <outcome>

    Examples:
      | effect                            | outcome                                             |
      | counter curse 1 target card       | the line is not understood with the code bad-clause |
      | counter curse 1 target their card | the move is legal                                   |
      | counter curse 1 target facility   | the move is legal                                   |

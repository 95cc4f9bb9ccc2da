Feature: The words of clauses
  見出し: 条項の言葉
  A house rule may be written in ordinary words. A log keeps its one spelling, and the referee says it back plainly.

  Background:
    Given a game of masters between Aki and Ben

  Scenario Outline: A house rule has one spelling
    When the line "house ours 「<said>」" is typed, and logged as "house ours "<spelled>""
    Then the move is legal under masters.house

    Examples:
      | said                                               | spelled                                                  |
      | When you summon a 6, your opponent discards a card | when summon 6: discard 1 opponent                        |
      | When a King attacks a 5, draw a card               | when attack K on 5: draw 1 me                            |
      | Kは召喚したターンには攻撃できない                  | forbid attack K if it fresh                              |
      | 1ターンに3回まで召喚できる                         | limit summon 3 a turn                                    |
      | 場に出せるカードは4枚まで                          | limit field 4                                            |
      | when summon: destroy all cards 5 or less           | when summon: destroy all cards with rank <= 5            |
      | when summon J or Q: discard down to 3              | when summon J or Q: discard 1 me for each my hand over 3 |

  Scenario Outline: A house rule is said back in plain words
    Given the house rule ours "<clause>"
    Then the announcement includes "<plain>"

    Examples:
      | clause                             | plain                                                               |
      | when summon 8: shields -1 opponent | When you summon an 8: the opponent has 1 shield broken.             |
      | when summon: revive target         | bring the target (a card of yours) from the graveyard to the field. |

  Scenario Outline: A joker is named only where one can be
    When the line "house ours 「<clause>」" is typed
    Then <outcome>

    Examples:
      | clause                                     | outcome                                             |
      | when summon 6: return all my buried jokers | the move is legal under masters.house               |
      | when shield if it joker: draw 1 me         | the move is legal under masters.house               |
      | when summon: destroy target non joker      | the move is legal under masters.house               |
      | when summon joker: draw 1 me               | the line is not understood with the code bad-clause |
      | when summon: destroy target joker          | the line is not understood with the code bad-clause |
      | ジョーカーは1枚まで                                 | the line is not understood with the code bad-clause |

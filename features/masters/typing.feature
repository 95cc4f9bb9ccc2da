Feature: Saying which card
  見出し: カードの書き方
  How a typed line names its cards, and when the referee asks instead of guessing.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  Scenario Outline: A card can be written in many ways
    Given Aki has 3 summon rights
    When the line "<line>" is typed
    Then Aki's field holds <cards>

    Examples:
      | line                         | cards   |
      | summon 1S                    | A♠      |
      | summon h9                    | 9♥      |
      | summon TD                    | 10♦     |
      | summon 13C                   | K♣      |
      | summon 7 of hearts           | 7♥      |
      | summon 7 H 7 D               | 7♥+7♦   |
      | summon 10h10d                | 10♥+10♦ |
      | summon 7h7d                  | 7♥+7♦   |
      | summon jack♦                 | J♦      |
      | summon 9s9c                  | 9♠+9♣   |
      | summon 10s                   | 10♠     |
      | 召喚 ハートの 7              | 7♥      |
      | 召喚あｓ                     | A♠      |
      | クラブの十二を召喚           | Q♣      |
      | ダイヤモンドのジャックを召喚 | J♦      |
      | ♠3と♥3をレイヤー召喚         | 3♠+3♥   |

  Scenario Outline: A hidden card needs its rank and its suit
    When the line "<line>" is typed
    Then the line is not understood with the code <code>

    Examples:
      | line          | code         |
      | summon 7      | incomplete   |
      | summon        | incomplete   |
      | summon hearts | unknown-card |
      | summon 0H     | unknown-card |
      | summon 14S    | unknown-card |
      | summon aces   | unknown-card |
      | summon 7h7x   | unknown-card |
      | summon 7 H 7  | ambiguous    |
      | reveal stars  | unknown-word |

  Scenario Outline: The rank is enough for a face-up card when only one fits
    Given Aki has 9♠+9♦ and 5♦ on the field
    And Ben has 5♥ and 9♣ on the field
    When the line "<line>" is typed
    Then the attack by 9♠ on 5♥ waits

    Examples:
      | line                 |
      | attack 9 5           |
      | attack 5 with 9      |
      | attack 9S+9D 5       |
      | attack Aki/9 Ben/5   |
      | attack 9s5h          |
      | 9で5を攻撃           |
      | 5を9で攻撃           |
      | 9で相手の5を攻撃     |
      | Akiの9でBenの5を攻撃 |

  Scenario: The second player names the first in the same way
    Given it is turn 4
    And Aki has 5♦ on the field
    And Ben has 5♥ and 9♣ on the field
    When the line "9で相手の5を攻撃" is typed
    Then the attack by 9♣ on 5♦ waits
    When Aki does not respond
    And the line "attack 5 Aki" is typed
    Then the announcement includes "one of Aki's shields"

  Scenario: A card that has attacked no longer fits
    Given Aki has 9♠ and 9♦ on the field
    And Ben has 2♥, 3♥ and 6♥ on the field
    When the line "attack 9 2" is typed
    Then the line is not understood with the code ambiguous
    When Aki attacks 2♥ with 9♠
    And the line "attack 9 3" is typed
    Then the attack by 9♦ on 3♥ waits
    When the line "attack 9 6" is typed
    Then the move is refused under masters.attack.once
    When the line "attack 8 6" is typed
    Then the move is refused under masters.attack.target

  Scenario: A joker could mean the 5 on either field
    Given Aki has 5♦ on the field
    And Ben has 5♥ on the field
    When the line "joker destroy 5" is typed
    Then the line is not understood with the code ambiguous
    When the line "joker destroy Aki/5H" is typed
    Then the move is refused under masters.joker.destroy
    When the line "joker destroy Ben/5" is typed
    Then Ben's graveyard holds 5♥

  Scenario: Whichever Jack is meant, no joker destroys it
    Given Ben has J♥ and J♦ on the field
    When the line "joker destroy J" is typed
    Then the move is refused under masters.jack

  Scenario Outline: A count is never taken for an Ace
    Given Aki has A♠ on the field
    And Aki has A♦ in the graveyard
    When the line "<line>" is typed
    Then the line is not understood with the code unknown-card

    Examples:
      | line                 |
      | ジョーカーで1枚破壊  |
      | ジョーカーで1枚回収  |
      | joker destroy 1 card |
      | 1体で攻撃            |

  Scenario: Two attackers are never taken for an attacker and a target
    Given Aki has 9♠ and 5♦ on the field
    And Ben has 5♥ on the field
    When the line "9と5で攻撃" is typed
    Then the line is not understood with the code unexpected-word

  Scenario Outline: With the other field empty, a line may say what is attacked
    Given Aki has 9♠ on the field
    When the line "<line>" is typed
    And Ben does not respond
    Then Ben is left with 4 shields

    Examples:
      | line                   |
      | attack 9               |
      | attack 9 Ben           |
      | attack shield with 9   |
      | シールドを9で攻撃      |
      | 9でBenのシールドを攻撃 |

  Scenario Outline: What it says must be true
    Given Aki has 9♠ on the field
    And Ben has <shields> shields
    When the line "<line>" is typed
    Then the move is refused under masters.attack.target

    Examples:
      | shields | line                  |
      | 1       | 9でダイレクトアタック |
      | 0       | 9でシールドブレイク   |

  Scenario Outline: A direct attack has no other target
    Given Aki has 9♠ on the field
    And Ben has 0 shields
    When the line "<line>" is typed
    Then the line is not understood with the code ambiguous

    Examples:
      | line            |
      | direct 9 5      |
      | direct 9 shield |

  Scenario Outline: A sacrifice can be said either way round
    Given Aki has 6♥, 6♦ and 9♠ on the field
    When the line "<line>" is typed
    Then Aki's field holds 9♠ and Q♠

    Examples:
      | line                       |
      | summon QS from 6 6         |
      | summon QS from 6 6H        |
      | sacrifice 6 6 for QS       |
      | 6と6を生け贄にQSを召喚     |
      | 6と6をリリースしてQSを召喚 |

  Scenario: A sacrifice by rank must leave no choice
    Given Aki has 6♥, 6♦ and 6♣ on the field
    And Ben has 7♦ on the field
    When the line "summon QS from 6 6" is typed
    Then the line is not understood with the code ambiguous
    When the line "sacrifice QS" is typed
    Then the line is not understood with the code incomplete
    When the line "summon KS from 6H 7" is typed
    Then the move is refused under masters.sacrifice.whose
    And the announcement includes "7 is Ben's"
    When the line "summon KS from 6H 8" is typed
    Then the move is refused under masters.sacrifice
    And the announcement includes "There is no 8"

  Scenario Outline: The only 4 in the graveyard needs no name
    Given Aki has 4♣ and 9♦ in the graveyard
    When the line "<line>" is typed
    Then Aki's field holds 4♣

    Examples:
      | line                    |
      | revive                  |
      | revive 4 from graveyard |
      | summon 4 from graveyard |
      | 墓地の4を特殊召喚       |
      | 1枚蘇生                 |

  Scenario: A peel of one card takes the bottom one
    Given Aki has 9♠ on the field
    And Ben has 6♥+6♦+6♣ on the field
    When Aki attacks 6♥ with 9♠
    And the line "peel 6" is typed
    Then the line is not understood with the code ambiguous
    When the line "1枚剥がす" is typed
    Then Ben's graveyard holds 6♣

  Scenario Outline: A joker's draw may be counted
    When the line "<line>" is typed
    Then Aki's hand holds 6 cards

    Examples:
      | line                              |
      | joker draw 2                      |
      | ジョーカーで2枚ドロー             |
      | ジョーカーを使って2枚ドロー       |
      | ジョーカーを使ってカードを2枚引く |
      | joker 2 draw                      |

  Scenario Outline: A joker has one effect, with the card that it needs
    When the line "<line>" is typed
    Then the line is not understood with the code <code>

    Examples:
      | line               | code            |
      | joker              | incomplete      |
      | joker destroy      | incomplete      |
      | joker lunch        | unknown-word    |
      | joker draw 3       | unexpected-word |
      | joker draw right   | unexpected-word |
      | joker take 4C 4D   | unexpected-word |
      | joker take nothing | unknown-card    |

  Scenario: While an attack waits, only a negating joker needs no name
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And the line "joker draw" is typed
    Then the line is not understood with the code ambiguous
    When the line "ジョーカーで攻撃を無効にする" is typed
    Then Ben's graveyard holds a joker

  Scenario Outline: The choice for a broken shield is its owner's, with no name
    Given Aki has 9♠ on the field
    And Ben has 4♣ in the graveyard
    When Aki attacks a shield with 9♠
    And the line "<line>" is typed
    Then Ben's field holds <field>
    And Ben's graveyard holds <graveyard>

    Examples:
      | line                                      | field   | graveyard |
      | シールドを手札に                          | nothing | 4♣        |
      | summon 7H from shield                     | 7♥      | 4♣        |
      | シールドの♥7を墓地に送る                  | nothing | 4♣ and 7♥ |
      | shield effect joker take 4                | nothing | a joker   |
      | シールドのジョーカーで4を手札に加える     | nothing | a joker   |
      | シールドのジョーカーで墓地の4を手札に戻す | nothing | a joker   |
      | シールドからジョーカーで墓地の4を回収     | nothing | a joker   |

  Scenario Outline: It names the card only if the card is shown
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And the line "<line>" is typed
    Then the line is not understood with the code <code>

    Examples:
      | line                | code            |
      | shield              | incomplete      |
      | shield summon       | incomplete      |
      | shield grave 7      | incomplete      |
      | shield joker        | incomplete      |
      | shield effect joker | incomplete      |
      | shield draw         | incomplete      |
      | shield hand 7H      | unexpected-word |
      | shield grave 7H 7D  | unexpected-word |

  Scenario: A joker in a shield is asked for its effect
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And the line "shield joker" is typed
    Then the line is not understood with the code incomplete
    And the announcement includes "right, draw, destroy, take or negate"

  Scenario: Ending the phase and ending the turn are told apart
    When the line "end phase" is typed
    Then the line is not understood with the code ambiguous
    When the line "エンドフェイズ" is typed
    Then the phase is end
    When the line "ターンエンド" is typed
    Then the turn is 4

  Scenario Outline: Several cards of one rank may share it
    When the line "summon <said>" is typed, and logged as "Aki: summon <logged>"
    Then the move is legal

    Examples:
      | said                          | logged |
      | two 7s, hearts and spades     | 7H 7S  |
      | two sevens, hearts and spades | 7H 7S  |
      | the 7 of hearts and diamonds  | 7H 7D  |
      | ハートとダイヤの7                     | 7H 7D  |
      | 7H7D                          | 7H 7D  |
      | two aces, clubs and diamonds  | AC AD  |

  Scenario Outline: Each suit must have one card to belong to
    When the line "summon <cards>" is typed
    Then the line is not understood with the code ambiguous

    Examples:
      | cards                       |
      | three 7s, hearts and spades |
      | 7H 7D and spades            |

  Scenario: A whole rank of Kings is still a rank
    Given Aki has 3 summon rights
    When the line "summon two Kings, hearts and spades" is typed
    Then Aki's field holds K♥+K♠

  Scenario: A line that names the target first is shown the right way round
    Given Aki has 9♠ on the field
    And Ben has 5♥ on the field
    When the line "attack 5H 9S" is typed
    Then the move is refused under masters.attack.target
    And the announcement includes "The attacker comes first: “attack 9S 5H”"

  Scenario: A line may say that the opponent acts
    Given Aki has 9♠ on the field
    When Aki attacks a shield with 9♠
    And the line "my opponent does not respond" is typed, and logged as "Ben: pass"
    Then Ben is left with 4 shields

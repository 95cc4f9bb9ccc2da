Feature: Supposing
  見出し: 仮定する
  A supposition gets the least position that its lines need, and is judged by the same rules as a game.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And the starter cards

  Scenario Outline: A player has the cards that a line names or needs
    When the lines "<lines>" are supposed
    Then the supposition is legal under ochanoma.<rule>
    And the supposition assumes "all: avatar Pioneer; <assumed>"

    Examples:
      | lines                           | rule            | assumed                                                                    |
      | mine with 3 Ember               | gather.cost     | set Aki niro 3                                                             |
      | Ben: gather plant with 2 Drip   | gather.cost     | set Ben niroim 2                                                           |
      | sell Iron                       | sell            | set Aki mineral 1                                                          |
      | sell Gem                        | sell            | set Aki known += Gem                                                       |
      | equip Sword                     | equip           | set Aki has += Sword                                                       |
      | unequip Sword                   | equip           | set Aki equipped Sword                                                     |
      | craft Shield                    | craft.materials | set Aki plant 2                                                            |
      | craft Pick                      | craft.tech      | set Aki plant 1; set Aki mineral 1; set Aki has Masonry                    |
      | set Aki has Masonry; craft Pick | craft.tech      | set Aki plant 1; set Aki mineral 1                                         |
      | trade Ben give Wood for Stone   | trade           | set Aki plant 1; set Ben mineral 1; set Aki has Market; set Ben has Market |

  Scenario Outline: An attack comes after the main phase, and its player leads
    When the lines "<lines>" are supposed
    Then the supposition is legal under ochanoma.damage
    And the supposition assumes "all: avatar Pioneer; <assumed>"

    Examples:
      | lines                 | assumed                                                |
      | attack Ben            | all: end                                               |
      | attack Aki            | set turn Ben; all: end                                 |
      | Cho: attack Aki       | set turn Cho; all: end                                 |
      | defend with Moss      | all: end; Aki: attack Ben                              |
      | Aki: defend with Moss | set turn Ben; all: end; Ben: attack Aki                |
      | attack Ben with Sword | set Aki equipped Sword; all: end                       |
      | attack Ben with Guard | set Aki has += Guard; all: end                         |
      | attack Ben with Slash | set Aki equipped Sword; set Aki has += Slash; all: end |

  Scenario Outline: The outcome is the battle's
    When the lines "<lines>" are supposed
    Then the supposition is legal under ochanoma.damage
    And the announcement includes "<outcome>"

    Examples:
      | lines                                                                 | outcome            |
      | Slash against a defender's Brook                                      | Ben takes 5 damage |
      | Ember against Brook                                                   | 4 against 4        |
      | players Aki Ben; Chief attacks Pioneer with Sword                     | Ben takes 7 damage |
      | players Aki Ben; Pioneer attacks Chief with Sword                     | Ben takes 2 damage |
      | Cho: attack Aki with Ember; defend with Moss                          | Aki takes 1 damage |
      | attack Ben with Ember; defend with Brook; recolour Brook with Berry   | Ben takes 2 damage |
      | attack Ben with Moss; defend with Ember; recolour Moss with Starfruit | Ben takes 2 damage |
      | recolour Plain with Berry                                             | Ben takes 2 damage |

  Scenario: A player who cannot pay for a skill gets an avatar that can
    Given the line "card Smash skill atk=5 cost=3" is typed
    When the lines "attack Ben with Smash" are supposed
    Then the supposition is legal under ochanoma.skill.mana
    And the supposition assumes "all: avatar Pioneer; set Aki avatar Chief; set Aki has += Smash; all: end"

  Scenario Outline: A card that is used is held, and worn if it is equipment
    Given the line "card Odd <card> use=「heal 1 me」" is typed
    When the lines "<lines>" are supposed
    Then the supposition is legal under ochanoma.use
    And the supposition assumes "all: avatar Pioneer; <assumed>"

    Examples:
      | card         | lines        | assumed                                  |
      | plant rare=1 | use Odd      | set Aki plant 1                          |
      | item         | Ben: use Odd | set Ben has += Odd                       |
      | equipment    | use Odd      | set Aki has += Odd; set Aki equipped Odd |

  Scenario: A recipe that needs an avatar is given it
    Given the line "card Crown item needs=「Ranger」" is typed
    When the lines "craft Crown" are supposed
    Then the supposition assumes "all: avatar Pioneer; set Aki avatar Ranger"

  Scenario Outline: No Niroim is assumed for a skill, and what a line has set is left alone
    When the lines "<lines>" are supposed
    Then the supposition is refused under ochanoma.<rule>

    Examples:
      | lines                                          | rule         |
      | attack Ben with Surge                          | skill.mana   |
      | avatar Ranger; attack Ben with Slash           | skill.mana   |
      | set Aki equipped Hammer; attack Ben with Slash | skill.weapon |
      | set Aki has none; craft Pick                   | craft.tech   |
      | craft Shield; mine with Ember                  | main.order   |

  Scenario: An avatar that a line chooses is that player's own
    When the lines "Ben: avatar Ranger; Ben: gather plant with Plain" are supposed
    Then the announcement includes "2 plants"

  Scenario: A defence goes to the attack that a line has made
    When the lines "attack Cho; defend with Guard" are supposed
    Then the supposition assumes "all: avatar Pioneer; set Cho has += Guard; all: end"

  Scenario: A trade may name its players only as the cards' owners
    When the lines "Benの石とChoの木を交換" are supposed
    Then the supposition is legal under ochanoma.trade
    And the announcement includes "Ben gives Stone to Cho, and gets Wood."

  Scenario: A skill with its Niroim needs no other avatar
    When the lines "attack Ben with Surge and 2 Drip" are supposed
    Then the supposition is legal under ochanoma.skill.mana
    And the supposition assumes "all: avatar Pioneer; set Aki has += Surge; set Aki niroim 2; all: end"

  Scenario: A card that a line has handed over is known, and is not assumed again
    When the lines "set Aki known Gem; sell Gem Iron" are supposed
    Then the supposition is legal under ochanoma.sell
    And the announcement includes "draws 4 Niro"

  Scenario: A berry that is spent with the attack is in hand
    When the lines "attack Ben niro Plain colour Plain with Berry" are supposed
    Then the supposition is legal under ochanoma.battle.colour
    And the supposition assumes "all: avatar Pioneer; set Aki plant 1; all: end"

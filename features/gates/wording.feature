Feature: The words of clauses
  見出し: 条項の言葉
  A clause may be written in ordinary words. A log keeps its one spelling, and the referee says it back plainly.

  Background:
    Given a game of gates between Aki and Ben

  Scenario Outline: A house rule has one spelling
    When the line "house ours 「<said>」" is typed, and logged as "house ours "<spelled>""
    Then the move is legal under gates.house

    Examples:
      | said                                                       | spelled                                              |
      | You can have at most 6 creatures                           | limit creatures 6                                    |
      | No attacks in the first 2 turns                            | forbid attack if turn <= 2                           |
      | Creatures can attack only once per turn                    | limit attack creature 1 a turn apiece                |
      | ゲートを置くのは1ターンに1回まで                           | limit gate 1 a turn                                  |
      | A creature cannot attack on the turn it is played          | forbid attack creature if it fresh                   |
      | You cannot attack unless you have 3 gates                  | forbid attack if my gates < 3                        |
      | You cannot attack if the opponent has no creatures         | forbid attack if their creatures = 0                 |
      | You cannot attack if you have 0 gates                      | forbid attack if my gates = 0                        |
      | You cannot attack if you have more life than the opponent  | forbid attack if my life > their life                |
      | forbid attack if my hand is 2 or turn = 1                  | forbid attack if my hand = 2 or turn = 1             |
      | forbid attack if battle and dealt >= 1 and turn >= 1       | forbid attack if battle and dealt >= 1 and turn >= 1 |
      | 3ターン目まで攻撃できない                                  | forbid attack if turn <= 3                           |
      | At the end of your turn, lose all your mana                | when turn-end: mana -1 me for each my mana           |
      | At the start of your turn, draw a card if you have 3 gates | when turn-start if my gates >= 3: draw 1 me          |
      | When a creature dies, its owner loses 1 life               | when destroyed creature: life -1 owner               |
      | When a creature attacks, the defender gets -1/-1           | when attack creature: boost -1/-1 foe                |
      | When a creature is attacked, the defender gets +0/+1       | when attacked creature: boost 0/1 it                 |
      | When a creature attacks a player, tap that creature        | when attack creature on player: tumble it            |
      | When a creature attacks a back creature, tap that creature | when attack creature on back creature: tumble foe    |
      | When a creature enters, tap that creature                  | when enter creature: tumble it                       |
      | Creatures get +1/+1                                        | always: boost 1/1 all creatures                      |
      | Spells cost 1 more                                         | always: discount mana -1 all spells                  |

  Scenario Outline: A card's ability has one spelling
    When the line "card Odd alter ability=「<said>」" is typed, and logged as "card Odd alter size=0 ability="<spelled>""
    Then the move is legal

    Examples:
      | said                                                                     | spelled                                                               |
      | Whenever another creature dies, you gain 1 life                          | when all destroyed other creature: life 1 me                          |
      | Your opponent cannot play spells                                         | forbid their play spell                                               |
      | When you play a spell, draw a card. You cannot attack.                   | when play spell: draw 1 me \| forbid attack                           |
      | Your creatures get +1 power and +2 toughness                             | boost 1/2 my creatures                                                |
      | limit their front 2                                                      | limit their front 2                                                   |
      | limit each player's front 2                                              | limit each player's front 2                                           |
      | waive gates.play.entry my creatures                                      | waive gates.play.entry my creatures                                   |
      | When this is destroyed, return it to your hand                           | when destroyed self: return it buried                                 |
      | When you attack, the opponent discards a card and draws a card           | when attack: discard 1 opponent; draw 1 opponent                      |
      | When you attack, the opponent discards a card; draw a card               | when attack: discard 1 opponent; draw 1 me                            |
      | 自分が攻撃したとき、手札を1枚捨ててもよい。そうした場合、カードを1枚引く | when attack: may discard 1 me; draw 1 me                              |
      | when turn-start if counter key >= 3 and self counter key >= 1: win       | when turn-start if my counter key >= 3 and self counter key >= 1: win |

  Scenario Outline: So have a spell's effects
    When the line "card Odd spell on-play=「<said>」" is typed, and logged as "card Odd spell size=0 on-play="<spelled>""
    Then the move is legal

    Examples:
      | said                                                          | spelled                                 |
      | Target opponent loses 3 life                                  | life -3 target their player             |
      | Destroy target non-goblin creature                            | destroy target non goblin creature      |
      | Destroy the opponent's creatures                              | destroy their creatures                 |
      | destroy all red or blue creatures                             | destroy all red or blue creatures       |
      | 赤以外のクリーチャーを1体破壊する                             | destroy target non red creature         |
      | Return a creature card from your graveyard to the field       | revive target my creature               |
      | Target creature gets +1/+1 permanently                        | grow 1/1 target creature                |
      | Deal damage to the opponent equal to the number of your gates | damage 1 opponent for each my gates     |
      | A creature cannot attack next turn                            | forbid attack target creature next turn |
      | forbid all draw next turn                                     | forbid all draw next turn               |
      | Gain 2 mana next turn                                         | mana 2 me next turn                     |
      | draw 1 me for each 2 their gates over 1                       | draw 1 me for each 2 their gates over 1 |
      | destroy all goblin                                            | destroy all goblin                      |

  Scenario Outline: A house rule is said back in plain words
    Given the house rule ours "<clause>"
    Then the announcement includes "<plain>"

    Examples:
      | clause                                            | plain                                                                           |
      | when turn-start: draw 2 me                        | At the start of your turn: you draw 2 cards.                                    |
      | when turn-start: draw 2 me                        | 自分のターン開始時、自分はカードを2枚引く。                                     |
      | when gate if battle, 1 a turn: life -2 opponent   | if it is the battle phase, the opponent loses 2 life (only once a turn).        |
      | when play spell, 2 a game: draw 1 me              | When you play a spell: you draw 1 card (only 2 times a game).                   |
      | when destroyed: life 1 me                         | When a card of yours is destroyed:                                              |
      | when destroyed: life 1 me                         | 自分のカードが破壊されたとき、                                                  |
      | when attacked: life 1 me                          | When you or a card of yours is attacked:                                        |
      | when damaged me: life 1 me                        | When you take damage:                                                           |
      | when attack red creature on player: grow 1/0 it   | When a red creature of yours attacks a player: give that card +1/+0 for good.   |
      | when attack: boost 1/0 my creatures               | When you attack: give all your creatures +1/+0 until the turn ends.             |
      | when gate: destroy target their alter             | destroy the target (an alter of the opponent's).                                |
      | when gate: destroy target their card              | destroy the target (a card of the opponent's).                                  |
      | when gate: return target my buried creature       | return the target (a creature in the graveyard of yours) to the hand.           |
      | when gate: mana 1 me for each 2 my gates over 3   | you gain 1 mana, times (your gates count − 3) ÷ 2.                              |
      | when gate: mana 1 me for each their creatures     | you gain 1 mana, times the number of the opponent's creatures.                  |
      | always: discount mana 1                           | At all times: make whatever you pay for cost 1 mana less.                       |
      | always: discount mana 1 all spells                | make all spells cost 1 mana less.                                               |
      | always if my counter poison >= 3: lose            | While the number of your poison counters is at least 3, you lose the game.      |
      | forbid attack if all creatures power > their life | If the highest power among all creatures is more than the life of the opponent, |
      | forbid attack fresh creature if it tumbled        | If that card is a tumbled card, all your fresh creatures cannot attack.         |
      | forbid attacked back creature on red creature     | Back creatures cannot be attacked by a red creature.                            |
      | limit attack creature 2 a turn                    | Creatures may attack only 2 times a turn between them.                          |

  Scenario Outline: So is a card's ability
    When the line "card Odd creature toughness=1 ability=「<clause>」" is typed
    Then the announcement includes "<plain>"

    Examples:
      | clause                               | plain                                              |
      | when their play spell: life 1 me     | When the opponent plays a spell:                   |
      | when all gate: life 1 me             | When any player                                    |
      | forbid attack self                   | This card cannot attack.                           |
      | always: boost 1/1 my other creatures | At all times: give all your other creatures +1/+1. |

  Scenario Outline: A clause that cannot be read is an error that says why
    When the line "house ours 「<clause>」" is typed
    Then the line is not understood with the code bad-clause
    And the announcement includes "<why>"

    Examples:
      | clause                                                           | why                              |
      | when gate: drwa 1 me                                             | Did you mean “draw”?             |
      | limit flied 5                                                    | Did you mean “field”?            |
      | limit flied 5                                                    | limit AMOUNT N                   |
      | waive gates.play.gatse                                           | Did you mean “gates.play.gates”? |
      | draw 1 me                                                        | needs a moment                   |
      | boost 1/1 target                                                 | needs a moment                   |
      | Creatures can attack twice per turn                              | could allow more                 |
      | When you attack, draw a card. Your creatures get +1/+1           | could hold always                |
      | When you attack, draw a card and gain 2 life if you have 3 gates | governs the whole clause         |
      | when a player attacks, if their hand > 3, draw a card            | “their” means the opponent's     |
      | forbid attack if creatures > 2                                   | Say whose                        |
      | when gate: tumble the attacker                                   | battle                           |
      | when gate: draw cards                                            | draw N WHO                       |
      | when gate: 相手のクリーチャーを破壊する                          | one card or all of them          |
      | when gate: boost +1 power +1 power it                            | power                            |

  Scenario Outline: An effect's words are read in the light of the whole clause
    When the line "card Odd creature toughness=1 ability=「<said>」" is typed, and logged as "card Odd creature size=0 power=0 toughness=1 ability="<spelled>""
    Then the move is legal

    Examples:
      | said                                                        | spelled                                                         |
      | 破壊されたとき、カードを1枚引く                                            | when destroyed self: draw 1 me                                  |
      | When this is destroyed, return this to your hand            | when destroyed self: return self buried                         |
      | when destroyed other creature: return self                  | when destroyed other creature: return self                      |
      | when attack self: boost 2 self                              | when attack self: boost 2/2 self                                |
      | when attack self: destroy another creature                  | when attack self: destroy target other creature                 |
      | when attack self: destroy other creatures                   | when attack self: destroy all other creatures                   |
      | when attack self: destroy target opponent creature          | when attack self: destroy target their creature                 |
      | when attack self: damage 1 the opponent player              | when attack self: damage 1 opponent                             |
      | when attack self: draw 1 their                              | when attack self: draw 1 opponent                               |
      | when attack self: destroy goblins                           | when attack self: destroy all goblins                           |
      | when attack self: tumble target; life 1 its owner           | when attack self: tumble target; life 1 owner                   |
      | when attack self: forbid attack target this turn; tumble it | when attack self: forbid attack target this turn; tumble target |
      | when attack self: 相手はカードを1枚引き、手札を1枚捨てる                      | when attack self: draw 1 opponent; discard 1 opponent           |
      | when attack self: life 1 me for each power                  | when attack self: life 1 me for each self power                 |
      | when attack self: life 1 me for each foe life               | when attack self: life 1 me for each foe life                   |
      | when attack self: damage 1 target for each target life      | when attack self: damage 1 target for each target life          |
      | when attack self if self back: draw 1 me                    | when attack self if self back: draw 1 me                        |
      | when attack self if the opponent has 2 creatures: draw 1 me | when attack self if their creatures >= 2: draw 1 me             |
      | when attack self if you have 2 creatures: draw 1 me         | when attack self if my creatures >= 2: draw 1 me                |
      | when attack self: counter 毒 1 self                          | when attack self: counter 「毒」 1 self                            |
      | This creature cannot attack on the turn it is played        | forbid attack self if self fresh                                |
      | Creatures cannot attack on the turn it is played            | forbid all attack creature if it fresh                          |
      | goblin +1/+1                                                | boost 1/1 all goblin                                            |

  Scenario Outline: A house rule may have several sentences, and several conditions
    When the line "house ours 「<said>」" is typed, and logged as "house ours "<spelled>""
    Then the move is legal under gates.house

    Examples:
      | said                                                         | spelled                                                                   |
      | if turn >= 3, if my gates >= 2 or my life < 5, forbid attack | forbid attack if turn >= 3 and my gates >= 2 or turn >= 3 and my life < 5 |
      | always: prevent 1                                            | always: prevent 1 me                                                      |
      | when attack: prevent 1                                       | when attack: prevent 1 it                                                 |
      | when attack: draw 1 me. life 1 me; mana 1 me                 | when attack: draw 1 me; life 1 me; mana 1 me                              |

  Scenario: A sentence with a moment of its own starts a new clause, wherever the moment stands
    When the line "card Odd alter ability=「When you attack, draw a card. Gain 1 life when you play a spell」" is typed, and logged as "card Odd alter size=0 ability="when attack: draw 1 me | when play spell: life 1 me""
    Then the move is legal

  Scenario: A spell's bare effects happen as it is played
    Given the line "card Odd spell ability=「life 2 me」" is typed
    When Aki plays Odd
    And nobody responds
    Then Aki's life is 22

  Scenario Outline: More clauses in plain words
    Given the house rule ours "<clause>"
    Then the announcement includes "<plain>"

    Examples:
      | clause                                    | plain                                                    |
      | when gate: revive my creatures            | bring all your creatures from the graveyard to the field |
      | when gate: return all my buried creatures | return all your creatures in the graveyard to the hand   |
      | when gate: destroy all creatures          | すべてのクリーチャーを破壊する                                          |
      | when gate: destroy their creatures        | 相手のクリーチャーすべてを破壊する                                        |
      | when gate: win                            | When you place a gate: you win the game.                 |
      | if my gates >= 9: win                     | you win the game                                         |

  Scenario Outline: More clauses that cannot be read
    When the line "house ours 「<clause>」" is typed
    Then the line is not understood with the code bad-clause
    And the announcement includes "<why>"

    Examples:
      | clause                                  | why                       |
      | when gate: draw 1 me for each           | It stops short.           |
      | when gate: draw 1 me banana banana      | “banana” is not a word    |
      | when gate: destroy                      | destroy WHO               |
      | banana                                  | “banana” is not a word    |
      | win                                     | needs a moment            |
      | when gate: lose -1 life                 | has no place there        |
      | when gate: life 1 me for each flied     | Did you mean “field”?     |
      | when gate: damage 1 their               | names no card or player   |
      | when gate: forbid attack host this turn | “host” has no place there |
      | when gate: forbid enter this turn       | cannot be forbidden       |
      | when attack on all: draw 1 me           | names no card or player   |
      | forbid attack if it life > 3            | has no life               |

  Scenario Outline: A spell's boost lasts for the turn, and a card's with no moment must not say so
    When the line "card Odd <kind> ability=「boost 1/1 my creatures this turn」" is typed
    Then <outcome>

    Examples:
      | kind  | outcome                                           |
      | spell | the move is legal                                 |
      | alter | the line is not understood with the code bad-card |

  Scenario Outline: A condition may be about what the opponent or a card has
    When the line "card Odd alter ability=「<said>」" is typed, and logged as "card Odd alter size=0 ability="<spelled>""
    Then the move is legal

    Examples:
      | said                                              | spelled                                    |
      | when gate if the opponent has 3 life: win         | when gate if their life >= 3: win          |
      | when gate if this card has 3 charge counters: win | when gate if self counter charge >= 3: win |
      | When you use a spell, draw a card                 | when play spell: draw 1 me                 |

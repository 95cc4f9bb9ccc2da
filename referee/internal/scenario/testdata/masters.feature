Feature: Trump Yugi Masters: a saved game

  Scenario: A question on turn 3
    Given a game of masters between Aki and Ben
    And the options jokers=2, draw=must, sacrifice=own, end-sacrifice=no, ace-stack=each, four=player, four-in-battle=yes, jack-five=immune and deck-out=shields
    And these lines were typed:
      """
      Aki: summon 9S
      Aki: end
      Ben: summon 5H
      Ben: summon 4D
      Ben: end
      Aki: attack 9S 5H
      ok
      undo
      redo
      """
    When the line "summon KS" is typed
    Then the move is refused under masters.summon.cost
    # K♠ costs 3 summon rights, and Aki has 2. A joker would make up the
    # difference: “joker right”.
    And the state is:
      """
      {
        "game": "masters",
        "turn": 3,
        "phase": "battle",
        "waiting": ["Aki"],
        "over": false,
        "winner": null,
        "deck": 32,
        "revolution": false,
        "attack": null,
        "players": [
          {"name":"Aki","hand":5,"shields":5,"rights":2,"field":[],"graveyard":["9S"]},
          {"name":"Ben","hand":4,"shields":5,"rights":0,"field":[["4D"]],"graveyard":["5H"]}
        ]
      }
      """

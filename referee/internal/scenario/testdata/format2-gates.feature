Feature: The untitled game of gates and creatures: a saved game

  Scenario: A question on turn 2
    Given the lines are in format 2
    And a game of gates between Aki and Ben
    And the options life=20, hand=5, deck=40, hand-limit=7, gain=3, gain-per-gate=0, mana=keep, colour=any, fresh-attack=yes, guard=row and strike-back=no
    And these lines were typed:
      """
      card Blast spell size=0 on-play="damage 5 target"
      card Salve spell size=0 quick text="Gain 5 life"
      Aki: gate red
      Aki: play Blast on Ben
      Ben: play Salve
      ok
      set Ben life 25
      set stack -= Aki/Blast
      card Pup creature size=0 power=1 toughness=2
      card Cat creature size=0 power=2 toughness=2
      Aki: play Pup
      Aki: play Pup
      Aki: attack Pup.2 Ben
      Aki: attack Pup Ben
      ok
      fix 7 Aki: play Cat
      set Aki grow Cat 1/1
      allow Aki: attack Cat Ben
      ok
      set phase main
      undo to 0
      redo 15
      """
    When the line "end" is typed
    Then the move is legal under gates.turn.phases
    # Aki ends the turn. Turn 2 is Ben's. Ben gains 3 mana, and has 3. Ben
    # draws 1 card, and holds 5.
    And the state is:
      """
      {
        "game": "gates",
        "turn": 2,
        "phase": "main",
        "waiting": ["Ben"],
        "over": false,
        "winner": null,
        "step": null,
        "stack": [],
        "players": [
          {
            "name": "Aki",
            "life": 20,
            "mana": 2,
            "hand": 2,
            "deck": 35,
            "gates": {"red":1},
            "front": [
              {"name":"Cat","power":3,"toughness":3,"damage":0,"tumbled":true},
              {"name":"Pup","power":1,"toughness":2,"damage":0,"tumbled":true}
            ],
            "back": [],
            "alters": [],
            "graveyard": ["Blast"],
            "counters": {}
          },
          {
            "name": "Ben",
            "life": 19,
            "mana": 3,
            "hand": 5,
            "deck": 34,
            "gates": {},
            "front": [],
            "back": [],
            "alters": [],
            "graveyard": ["Salve"],
            "counters": {}
          }
        ]
      }
      """

Feature: The untitled game of gates and creatures: a saved game

  Scenario: A question on turn 1
    Given a game of gates between Aki and Ben
    And the options life=20, hand=5, deck=40, hand-limit=7, gain=3, gain-per-gate=0, mana=keep, colour=any, fresh-attack=yes, guard=row and strike-back=no
    And these lines were typed:
      """
      card Blast spell size=0 on-play="damage 5 target"
      card Salve spell size=0 quick text="Gain 5 life"
      Aki: gate red
      Aki: play Blast on Ben
      Ben: play Salve
      """
    When the line "ok" is typed
    Then the move is legal under gates.stack
    # Nobody responds. Ben's Salve resolves, and goes to the graveyard. Salve
    # says: “Gain 5 life” Carry that out, and record any change with “set”.
    # Aki's Blast resolves, and goes to the graveyard. Blast deals 5 damage to
    # Ben: life 20 → 15.
    And the state is:
      """
      {
        "game": "gates",
        "turn": 1,
        "phase": "main",
        "waiting": ["Aki"],
        "over": false,
        "winner": null,
        "step": null,
        "stack": [],
        "players": [
          {
            "name": "Aki",
            "life": 20,
            "mana": 2,
            "hand": 4,
            "deck": 35,
            "gates": {"red":1},
            "front": [],
            "back": [],
            "alters": [],
            "graveyard": ["Blast"]
          },
          {
            "name": "Ben",
            "life": 15,
            "mana": 0,
            "hand": 4,
            "deck": 35,
            "gates": {},
            "front": [],
            "back": [],
            "alters": [],
            "graveyard": ["Salve"]
          }
        ]
      }
      """

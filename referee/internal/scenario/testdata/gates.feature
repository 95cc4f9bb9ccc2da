Feature: ゲートとクリーチャーのゲーム（無題）の対戦記録

  Scenario: 1ターン目の確認
    Given a game of gates
    And the options life=20, hand=5, deck=40, hand-limit=7, gain=3, gain-per-gate=0, mana=keep, colour=any, fresh-attack=yes, guard=row and strike-back=no
    And these lines were typed:
      """
      players アキ "Ben \"B\" Ito"
      card Pup creature ja=子犬 size=1 power=2 toughness=1 colour="green"
      card Sentry creature ja=番兵 size=2 power=1 toughness=4 colour="white" on-defend="life 1 me"
      card Lancer creature ja=槍兵 size=2 power=2 toughness=2 colour="red" on-attack="boost 1/0 self"
      card Ghoul creature ja=屍鬼 size=2 power=2 toughness=1 colour="black" on-destroyed="damage 2 opponent"
      card Slinger creature ja=投石兵 size=3 power=2 toughness=2 colour="red" on-play="damage 1 target"
      card Fencer creature ja=剣士 size=3 power=3 toughness=3 colour="white" on-fight="life 1 me"
      card Pilgrim creature ja=巡礼者 size=3 power=2 toughness=3 colour="blue" on-fight-end="draw 1 me"
      card Lynx creature ja=山猫 size=3 power=3 toughness=2 colour="green" quick
      card Captain creature ja=隊長 size=4 power=3 toughness=3 colour="white" in-battle="boost 1/2 self"
      card Usurper creature ja=僭王 size=4 power=6 toughness=7 colour="black" on-destroyed="lose"
      card Rhino creature ja=大犀 size=4 power=5 toughness=3 colour="green" pierce
      card Titan creature ja=巨人 size=5 power=7 toughness=6 colour="red" pierce on-play="tumble self"
      card Orchard alter ja=果樹園 size=2 colour="green" on-keep="mana 1 me"
      card Shrine alter ja=祠 size=1 colour="white" on-end="life 1 me"
      card Ballista alter ja=弩砲 size=3 use="damage 2 target" use-mana=1 use-tumble use-quick
      card Spark spell ja=火花 size=1 colour="red" quick on-play="damage 2 target"
      card Aegis spell ja=加護 size=1 colour="white" quick on-play="boost 0/3 target"
      card Snare spell ja=足止め size=1 colour="blue" quick on-play="tumble target"
      card Encore spell ja=再起 size=2 colour="blue" quick on-play="rise target; boost 1/0 target battle"
      card Omen spell ja=予兆 size=1 colour="blue" on-play="draw 1 me" text="Look at your opponent's hand. / 相手の手札を見る。"
      card Shatter spell ja=粉砕 size=4 colour="black" on-play="destroy target"
      card Triumph spell ja=凱旋 size=10 on-play="win"
      set アキ front Lancer
      set "Ben \"B\" Ito" front Sentry Ghoul
      アキ: gate red
      """
    When the line "try attack Lancer Ghoul" is typed
    Then the move is legal under gates.attack.declare
    # アキはバトルフェイズに入ります。アキは槍兵をタンブルし、攻撃を宣言しま
    # す。アキの槍兵の攻撃時の能力がスタックに積まれます。どちらも対応しませ
    # ん。アキの槍兵の攻撃時の能力を解決します。アキの槍兵はこのターンの間3/2
    # になります。アキの槍兵がBen "B" Itoの屍鬼を攻撃します。
    And the state would be:
      """
      {
        "game": "gates",
        "turn": 1,
        "phase": "battle",
        "waiting": ["アキ"],
        "over": false,
        "winner": null,
        "step": "defender",
        "stack": [],
        "players": [
          {
            "name": "アキ",
            "life": 20,
            "mana": 2,
            "hand": 5,
            "deck": 35,
            "gates": {"red":1},
            "front": [{"name":"Lancer","power":3,"toughness":2,"damage":0,"tumbled":true}],
            "back": [],
            "alters": [],
            "graveyard": []
          },
          {
            "name": "Ben \"B\" Ito",
            "life": 20,
            "mana": 0,
            "hand": 5,
            "deck": 35,
            "gates": {},
            "front": [
              {"name":"Sentry","power":1,"toughness":4,"damage":0,"tumbled":false},
              {"name":"Ghoul","power":2,"toughness":1,"damage":0,"tumbled":false}
            ],
            "back": [],
            "alters": [],
            "graveyard": []
          }
        ]
      }
      """
    And the usual answers would lead to:
      """
      {
        "game": "gates",
        "turn": 1,
        "phase": "battle",
        "waiting": ["アキ"],
        "over": false,
        "winner": null,
        "step": null,
        "stack": [],
        "players": [
          {
            "name": "アキ",
            "life": 18,
            "mana": 2,
            "hand": 5,
            "deck": 35,
            "gates": {"red":1},
            "front": [{"name":"Lancer","power":3,"toughness":2,"damage":0,"tumbled":true}],
            "back": [],
            "alters": [],
            "graveyard": []
          },
          {
            "name": "Ben \"B\" Ito",
            "life": 20,
            "mana": 0,
            "hand": 5,
            "deck": 35,
            "gates": {},
            "front": [{"name":"Sentry","power":1,"toughness":4,"damage":0,"tumbled":false}],
            "back": [],
            "alters": [],
            "graveyard": ["Ghoul"]
          }
        ]
      }
      """

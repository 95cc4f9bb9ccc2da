Feature: Ochanoma Card Game: a saved game

  Scenario: A question on turn 1
    Given a game of ochanoma between Aki, Ben and Cho
    And the options target=20, gather=free, attack=must, skills=one, berry=one and neutral=formula
    And these lines were typed:
      """
      card Pioneer avatar ja=開拓者 level=1 atk=2 def=1 mana=2 income=1
      card Ranger avatar ja=野伏 level=1 atk=2 def=1 mana=1 income=1 gathering=1
      card Chief avatar ja=族長 level=2 atk=2 def=1 mana=3 needs="Carpentry, 2 Iron, PRICE 3" income=1
      card Plain niro ja=白ニロ atk=1 def=1 price=1
      card Coin niro ja=金ニロ price=2
      card Ember niro ja=赤ニロ atk=2 price=1 colour=red
      card Brook niro ja=青ニロ atk=1 def=1 price=1 colour=blue
      card Moss niro ja=緑ニロ atk=1 def=2 price=1 colour=green
      card Cinder niroim ja=火の粉 atk=1 mana=1 colour=red
      card Drip niroim ja=しずく atk=1 def=1 mana=1 colour=blue
      card Spark niroim ja=火花 atk=1 mana=1 colour=yellow
      card Clod niroim ja=土くれ def=1 mana=2 colour=green
      card Breeze niroim ja=そよ風 atk=1 mana=1 colour=sky
      card Wood plant ja=木 rare=1
      card Berry plant ja=木の実 rare=1 gives=red
      card Starfruit plant ja=星の実 price=2 rare=2 gives=yellow
      card Stone mineral ja=石 rare=1
      card Iron mineral ja=鉄 price=2 rare=2
      card Gem mineral ja=宝石 price=7 rare=3
      card Masonry tech ja=石工 needs="Stone, PRICE 1"
      card Carpentry tech ja=木工 needs="Wood, PRICE 1" plant-rare=1
      card Campfire facility ja=町の中心 needs="2 Wood, ATK 1, PRICE 1" income=1 count=16
      card Market facility ja=フリーマーケット needs="Wood, PRICE 2" trade
      card Pick item ja=石ピッケル needs="Masonry, Stone, Wood" mining=1
      card Drill item ja=鉄ピッケル needs="Pick, Iron" mining=1 mineral-rare=1
      card Basket item ja=かご needs="2 Wood" gathering=1
      card Spyglass item ja=遠眼鏡 needs=Gem text="When you make this, look at one opponent's hand. / 作ったとき、相手1人の手札を見る。"
      card Hammer equipment ja=石の槌 atk=2 needs="Masonry, Stone, Wood" weapon=hammer
      card Sword equipment ja=鉄の剣 atk=2 needs="Iron, Wood, ATK 1" weapon=sword
      card Shield equipment ja=木の盾 def=1 needs="2 Wood"
      card Slash skill ja=斬撃 atk=3 needs="PRICE 2" cost=2 requires=sword
      card Guard skill ja=身構え def=1 needs="PRICE 1" cost=1
      card Surge skill ja=大波 atk=1 needs="Stone, PRICE 4" cost=4
      Aki: avatar Pioneer
      Ben: avatar Ranger
      Cho: avatar Pioneer
      Ben: gather mineral with Ember
      all: end
      Aki: attack Ben niro Ember
      """
    When the line "defend niro Moss" is typed
    Then the move is legal under ochanoma.battle.order
    # Ben defends. Ben adds Moss, which is spent.
    And the state is:
      """
      {
        "game": "ochanoma",
        "turn": 1,
        "phase": "battle",
        "waiting": ["Aki"],
        "over": false,
        "winner": null,
        "order": ["Aki","Ben","Cho"],
        "players": [
          {
            "name": "Aki",
            "avatar": "Pioneer",
            "level": 1,
            "damage": 0,
            "mana": 2,
            "out": false,
            "hand_counts": {"niro":1,"niroim":1,"plant":0,"mineral":0},
            "has": [],
            "equipped": []
          },
          {
            "name": "Ben",
            "avatar": "Ranger",
            "level": 1,
            "damage": 0,
            "mana": 1,
            "out": false,
            "hand_counts": {"niro":0,"niroim":1,"plant":0,"mineral":1},
            "has": [],
            "equipped": []
          },
          {
            "name": "Cho",
            "avatar": "Pioneer",
            "level": 1,
            "damage": 0,
            "mana": 2,
            "out": false,
            "hand_counts": {"niro":2,"niroim":1,"plant":0,"mineral":0},
            "has": [],
            "equipped": []
          }
        ],
        "last_battle": null
      }
      """
    And the usual answers would lead to:
      """
      {
        "game": "ochanoma",
        "turn": 1,
        "phase": "battle",
        "waiting": ["Ben"],
        "over": false,
        "winner": null,
        "order": ["Aki","Ben","Cho"],
        "players": [
          {
            "name": "Aki",
            "avatar": "Pioneer",
            "level": 1,
            "damage": 0,
            "mana": 2,
            "out": false,
            "hand_counts": {"niro":1,"niroim":1,"plant":0,"mineral":0},
            "has": [],
            "equipped": []
          },
          {
            "name": "Ben",
            "avatar": "Ranger",
            "level": 1,
            "damage": 1,
            "mana": 1,
            "out": false,
            "hand_counts": {"niro":0,"niroim":1,"plant":0,"mineral":1},
            "has": [],
            "equipped": []
          },
          {
            "name": "Cho",
            "avatar": "Pioneer",
            "level": 1,
            "damage": 0,
            "mana": 2,
            "out": false,
            "hand_counts": {"niro":2,"niroim":1,"plant":0,"mineral":0},
            "has": [],
            "equipped": []
          }
        ],
        "last_battle": {
          "attacker": {"name":"Aki","elements":["red"],"multiplier":1,"total":4},
          "defender": {"name":"Ben","elements":["green"],"multiplier":1,"total":3},
          "damage": 1,
          "counter": false
        }
      }
      """

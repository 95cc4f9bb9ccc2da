Feature: Writing cards for ochanoma
  Each scenario is one card that a designer might wish for, and the line that declares it.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Settler avatar atk=1 def=1 mana=2
      card Plain niro atk=1 price=1
      card Drip niroim atk=1 mana=1
      card Wood plant rare=1
      card Stone mineral rare=1
      card Iron mineral rare=2
      """

  Scenario: Stone Sword is a sword with ATK +2, from wood and stone
    Given these cards:
      """
      card "Stone Sword" equipment ja=石の剣 needs="Wood, Stone" atk=2 weapon=sword
      """
    And everyone chooses the avatar Settler
    And Aki holds 1 plant and 1 mineral
    When Aki crafts Stone Sword with Wood and Stone
    And Aki equips Stone Sword
    And everyone ends the turn
    And Aki attacks Ben
    And the battle is settled
    Then the attacker's total is 3

  Scenario: Iron Shield has DEF +3, and needs iron and smithing
    Given these cards:
      """
      card Smithing tech
      card "Iron Shield" equipment ja=鉄の盾 needs="Iron, Smithing" def=3
      """
    And everyone chooses the avatar Settler
    And Ben holds 1 mineral
    When Ben crafts Iron Shield with Iron
    Then the move is refused under ochanoma.craft.tech
    Given Ben owns Smithing
    When Ben crafts Iron Shield with Iron
    And Ben equips Iron Shield
    And everyone ends the turn
    And Aki attacks Ben
    And the battle is settled
    Then the defender's total is 4

  Scenario: Smithing is a tech from stone and PRICE
    Given these cards:
      """
      card Smithing tech ja=鍛冶Lv1 needs="Stone, PRICE 1"
      """
    And everyone chooses the avatar Settler
    And Aki holds 1 Niro and 1 mineral
    When Aki crafts Smithing with Stone
    Then the move is refused under ochanoma.craft.materials
    When Aki crafts Smithing with Stone and Plain
    Then Aki's cards are Smithing

  Scenario: Farm is a facility with gathering +1
    Given these cards:
      """
      card Farm facility ja=畑 needs="2 Wood" gathering=1
      """
    And everyone chooses the avatar Settler
    And Aki owns Farm
    When Aki gathers plants with Plain
    Then Aki's hand counts 2 plants

  Scenario: Pickaxe is an item with mining +2
    Given these cards:
      """
      card Pickaxe item ja=鉄のツルハシ needs="Iron, Wood" mining=2
      """
    And everyone chooses the avatar Settler
    And Aki owns Pickaxe
    When Aki mines with Plain and Drip
    Then Aki's hand counts 3 minerals

  Scenario: Flame Slash is a sword skill with ATK +3 and the fire element
    Given these cards:
      """
      card "Flame Slash" skill ja=火炎斬り cost=2 atk=3 requires=sword colour=red
      card Foil equipment weapon=sword
      """
    And everyone chooses the avatar Settler
    And Aki owns Flame Slash and Foil
    And the battles begin
    When Aki attacks Ben, using Flame Slash
    Then the move is refused under ochanoma.skill.weapon
    Given Aki has equipped Foil
    When Aki attacks Ben, using Flame Slash
    And the battle is settled
    Then the attacker's element is red
    And the attacker's total is 4

  Scenario: Heal is a skill that heals 3 damage
    Given these cards:
      """
      card Heal skill ja=ヒール cost=2 use="Heal 3 damage"
      """
    And everyone chooses the avatar Settler
    And Aki owns Heal
    And Aki has taken 5 damage
    And the battles begin
    When Aki attacks Ben, using Heal
    And the battle is settled
    Then Aki's damage is 2
    And Aki's MANA is 0

  Scenario: Pilfer steals a card on a hit
    Given these cards:
      """
      card Pilfer skill ja=盗賊の手 cost=1 ability="When your attack deals damage, steal a card from the defender"
      """
    And everyone chooses the avatar Settler
    And Aki owns Pilfer
    And Ben holds 1 plant
    And the battles begin
    When Aki attacks Ben, using Pilfer, adding Plain
    And the battle is settled
    # The card is taken at random and shown, and Ben names it.
    And Ben discards Wood
    Then Aki's hand counts 1 plant
    And Ben's hand counts 0 plants

  Scenario: Pilfer steals nothing on a miss
    Given these cards:
      """
      card Pilfer skill ja=盗賊の手 cost=1 ability="when hit: steal 1 opponent"
      """
    And everyone chooses the avatar Settler
    And Aki owns Pilfer
    And the battles begin
    When Aki attacks Ben, using Pilfer
    And the battle is settled
    Then the battle deals 0 damage
    And Ben's hand counts 1 Niro and 1 Niroim
    And the referee waits for Ben

  Scenario: Rampart is a facility with DEF +2
    Given these cards:
      """
      card Rampart facility ja=城壁 needs="3 Stone" def=2
      """
    And everyone chooses the avatar Settler
    And Ben owns Rampart
    And the battles begin
    When Aki attacks Ben
    And the battle is settled
    Then the defender's total is 3

  Scenario: Market makes purchases cost PRICE 1 less
    Given these cards:
      """
      card Market facility ja=市場 ability="Purchases cost PRICE 1 less"
      card Lamp item needs="PRICE 2"
      """
    And everyone chooses the avatar Settler
    And Aki owns Market
    When Aki buys Lamp with Plain
    Then Aki's cards are Market and Lamp
    When Ben buys Lamp with Plain
    Then the move is refused under ochanoma.craft.materials

  Scenario: Hero upgrades your avatar to level 2
    Given these cards:
      """
      card Hero avatar ja=英雄 needs="2 Iron" level=2 atk=2 def=2 mana=3
      """
    And everyone chooses the avatar Settler
    And Aki holds 2 minerals
    When Aki crafts Hero with 2 Iron
    Then Aki's avatar is Hero at level 2

  Scenario: Toadstool deals 1 damage a turn over three turns
    Given these cards:
      """
      card Toadstool plant ja=毒キノコ rare=1 use="damage 1 target for 3 turns"
      """
    And everyone chooses the avatar Settler
    And Aki holds 1 plant
    When Aki uses Toadstool on Ben
    Then Aki's hand counts 0 plants
    Given a turn passes with plain attacks
    Then Ben's damage is 1
    Given a turn passes with plain attacks
    And a turn passes with plain attacks
    Then Ben's damage is 3
    Given a turn passes with plain attacks
    Then Ben's damage is 3
    And Aki's damage is 0

  Scenario: Dragon Sword has ATK +10, and needs a RARE 5 scale
    Given these cards:
      """
      card Scale mineral ja=竜の鱗 rare=5
      card "Dragon Sword" equipment ja=竜の剣 needs="Scale" atk=10 weapon=sword
      """
    And everyone chooses the avatar Settler
    And Aki is known to hold Scale
    When Aki crafts Dragon Sword with Scale
    And Aki equips Dragon Sword
    And everyone ends the turn
    And Aki attacks Ben
    And the battle is settled
    Then the attacker's total is 11

  Scenario: Mithril Pick keeps minerals up to RARE 4
    Given these cards:
      """
      card "Mithril Pick" item ja=ミスリルピッケル mineral-rare=2
      card Ruby mineral rare=4 price=4
      card Star mineral rare=5 price=4
      """
    And everyone chooses the avatar Settler
    And Aki owns Mithril Pick
    When Aki mines with Plain and Drip
    And Aki sells Star
    Then the move is refused under ochanoma.gather.rarity
    When Aki sells Ruby
    Then the move is legal

  Scenario: Spiked Armour has DEF +1, and deals 1 damage to whoever attacks you
    Given these cards:
      """
      card "Spiked Armour" equipment ja=トゲの鎧 def=1 ability="When you are attacked, deal 1 damage to the attacker"
      """
    And everyone chooses the avatar Settler
    And Ben has equipped Spiked Armour
    And the battles begin
    When Aki attacks Ben
    And the battle is settled
    Then the defender's total is 2
    And Aki's damage is 1
    And Ben's damage is 0

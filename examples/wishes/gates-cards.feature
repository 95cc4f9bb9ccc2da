Feature: Writing cards for gates
  Each scenario is one card that a designer might wish for, and the line that declares it.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature power=1 toughness=1
      card Bear creature power=2 toughness=4
      card Doom spell quick on-play="destroy target"
      """
    And both players have 5 gates and 10 mana

  Scenario: Goblin Scout is a plain 2/1
    Given these cards:
      """
      card "Goblin Scout" creature ja=ゴブリン斥候 size=1 power=2 toughness=1
      """
    When Aki plays Goblin Scout
    And Aki attacks Ben with Goblin Scout
    And nobody responds
    Then Aki's Goblin Scout is 2/1
    And Ben's life is 18

  Scenario: Iron Guard is a 0/5 that cannot attack
    Given these cards:
      """
      card "Iron Guard" creature ja=鉄壁の番兵 size=2 power=0 toughness=5 ability="This creature cannot attack"
      """
    And Aki has Iron Guard and Rat in the front row
    Then Aki's Iron Guard is 0/5
    When Aki attacks Ben with Iron Guard
    Then the move is refused under gates.clause.forbid
    When Aki attacks Ben with Rat
    Then the move is legal

  Scenario: Rhino is a 5/4 with pierce
    Given these cards:
      """
      card Rhino creature ja=突撃サイ size=4 power=5 toughness=4 pierce
      """
    And Aki has Rhino in the front row
    And Ben has Rat in the front row
    When Aki attacks Rat with Rhino
    And nobody responds
    Then Ben's graveyard holds Rat
    And Ben's life is 16

  Scenario: Apprentice draws a card when it enters
    Given these cards:
      """
      card Apprentice creature ja=見習い学者 size=2 power=1 toughness=1 ability="When this enters, draw a card"
      """
    When Aki plays Apprentice
    And nobody responds
    Then Aki's hand holds 5 cards
    And Aki's deck holds 34 cards

  Scenario: Bomber deals 2 damage to the opponent when destroyed
    Given these cards:
      """
      card Bomber creature ja=爆弾兵 size=2 power=1 toughness=1 ability="破壊されたとき、相手に2ダメージを与える"
      """
    And Aki has Bear in the front row
    And Ben has Bomber in the front row
    When Aki attacks Bomber with Bear
    And nobody responds
    Then Aki's life is 18
    And Ben's life is 20

  Scenario: Fireball deals 3 damage to a creature or a player
    Given these cards:
      """
      card Fireball spell ja=火球 size=2 on-play="Deal 3 damage to target creature or player"
      """
    And Ben has Bear in the front row
    When Aki plays Fireball on Bear
    And Aki plays Fireball on Ben
    And nobody responds
    Then Ben's Bear has 3 damage
    And Ben's life is 17

  Scenario: Healing Light gains 4 life
    Given these cards:
      """
      card "Healing Light" spell ja=癒しの光 size=1 on-play="Gain 4 life"
      """
    When Aki plays Healing Light
    And nobody responds
    Then Aki's life is 24

  Scenario: Growth is quick, and gives +3/+3 for the turn
    Given these cards:
      """
      card Growth spell ja=巨大化 size=1 quick on-play="Target creature gets +3/+3 until end of turn"
      """
    And Aki has Bear in the front row
    And Ben has Rat in the front row
    When Aki attacks Rat with Bear
    And Ben plays Growth on Rat
    And nobody responds
    Then Ben's Rat is 4/4
    When Aki ends the turn
    Then Ben's Rat is 1/1

  Scenario: Veto counters a card
    Given these cards:
      """
      card Veto spell ja=打ち消し size=2 quick on-play="Counter target card"
      """
    When Aki plays Bear
    And Ben plays Veto on Bear
    And nobody responds
    Then Aki's front row is empty
    And Aki's graveyard holds Bear

  Scenario: Recall returns a creature to its hand
    Given these cards:
      """
      card Recall spell ja=送還 size=1 on-play="Return target creature to its owner's hand"
      """
    And Ben has Bear in the front row
    When Aki plays Recall on Bear
    And nobody responds
    Then Ben's front row is empty
    And Ben's hand holds 6 cards

  Scenario: Assassinate destroys a tumbled creature
    Given these cards:
      """
      card Assassinate spell ja=暗殺 size=2 on-play="Destroy a tumbled creature"
      """
    And Ben has Rat and Bear in the front row
    And Ben has tumbled Bear
    When Aki plays Assassinate on Rat
    Then the move is refused under gates.stack.target
    When Aki plays Assassinate on Bear
    And nobody responds
    Then Ben's graveyard holds Bear

  Scenario: Goblin King gives your other goblins +1/+1
    Given these cards:
      """
      card King creature ja=ゴブリン王 size=3 power=2 toughness=2 tags=goblin ability="Your other goblins get +1/+1"
      card Imp creature power=1 toughness=1 tags=goblin
      """
    And Aki has King, Imp and Rat in the front row
    And Ben has Imp in the front row
    Then Aki's Imp is 2/2
    And Aki's King is 2/2
    And Aki's Rat is 1/1
    And Ben's Imp is 1/1
    When Aki plays Doom on King
    And nobody responds
    Then Aki's Imp is 1/1

  Scenario: Blessed Sword attaches to a creature for a lasting +2/+2
    Given these cards:
      """
      card "Blessed Sword" alter ja=祝福の剣 size=2 attach ability="always: boost 2/2 host"
      """
    And Aki has Rat in the front row
    When Aki plays Blessed Sword on Rat
    And Aki ends the turn
    Then Aki's Rat is 3/3
    When Ben plays Doom on Rat
    And nobody responds
    Then Aki's graveyard holds Rat and Blessed Sword

  Scenario: Mana Spring gains 1 mana in each of your keep phases
    Given these cards:
      """
      card "Mana Spring" alter ja=マナの泉 size=2 ability="In your keep phase, gain 1 mana"
      """
    And Ben has the alter Mana Spring
    When Aki ends the turn
    And nobody responds
    # 10 kept, 3 from the gain phase and 1 from the spring.
    Then Ben's mana is 14

  Scenario: Raise Dead returns a creature from the graveyard to the field
    Given these cards:
      """
      card "Raise Dead" spell ja=死者蘇生 size=4 on-play="Return a creature from your graveyard to the field"
      """
    And Aki has Bear in the graveyard
    When Aki plays Raise Dead on Bear
    And nobody responds
    Then Aki's front row holds Bear
    And Aki's graveyard holds Raise Dead

  Scenario: Archer attacks the back row past the front row
    Given these cards:
      """
      card Archer creature ja=弓兵 size=2 power=2 toughness=1 ability="waive gates.attack.front"
      """
    And Aki has Archer and Bear in the front row
    And Ben has Bear in the front row
    And Ben has Rat in the back row
    When Aki attacks Rat with Bear
    Then the move is refused under gates.attack.front
    When Aki attacks Rat with Archer
    And nobody responds
    Then Ben's graveyard holds Rat

  Scenario: Queen Bee makes two 1/1 tokens when it enters
    Given these cards:
      """
      card Bee creature ja=蜂 power=1 toughness=1
      card "Queen Bee" creature ja=蜂の女王 size=4 power=2 toughness=2 ability="When this enters, create two Bee tokens"
      """
    When Aki plays Queen Bee
    And nobody responds
    Then Aki's front row holds Queen Bee, Bee and Bee.2
    And Aki's hand holds 4 cards

  Scenario: Gate Giant has power equal to your number of gates
    Given these cards:
      """
      card Giant creature ja=門の巨人 size=4 power=0 toughness=4 ability="This gets +1/+0 for each gate you control"
      """
    And Aki has Giant in the front row
    Then Aki's Giant is 5/4
    When Aki places a red gate
    Then Aki's Giant is 6/4

  Scenario: Perpetual Engine gains 1 mana for free, again and again
    Given these cards:
      """
      card Engine alter ja=永久機関 size=5 use="Gain 1 mana"
      """
    And Aki has the alter Engine
    When Aki uses Engine
    And Aki uses Engine
    And Aki uses Engine
    And nobody responds
    Then Aki's mana is 13

  Scenario: Last Gate wins in your keep phase if you have 10 gates
    Given these cards:
      """
      card "Last Gate" alter ja=終焉の門 size=5 ability="In your keep phase, if you have 10 gates, you win the game"
      """
    And both players have 9 gates and 1 mana
    And Aki has the alter Last Gate
    And Ben has the alter Last Gate
    When Aki places a red gate
    And Aki ends the turn
    Then the game goes on
    When Ben ends the turn
    And nobody responds
    Then Aki has won

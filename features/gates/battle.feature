Feature: The battle phase
  The steps of a battle, and choosing an attacker and its target.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bear creature size=3 power=2 toughness=4
      card Boar creature size=2 power=2 toughness=2 on-attack="boost 2/0 self"
      card Turtle creature size=2 power=1 toughness=2 on-defend="boost 0/2 self"
      card Duelist creature size=2 power=1 toughness=4 on-fight="life 1 me"
      card Medic creature size=2 power=1 toughness=3 on-fight-end="life 2 me"
      card Raider creature size=2 power=1 toughness=1 on-attack="damage 1 opponent"
      card Hunter creature size=2 power=2 toughness=2 on-attack="damage 1 target"
      card Knight creature size=2 power=2 toughness=2 in-battle="boost 1/2 self"
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Rally spell size=1 quick on-play="rise target"
      card Trip spell size=1 quick on-play="tumble target"
      card Fury spell size=1 quick on-play="boost 2/1 target battle"
      """

  @gates.battle.steps
  Rule: Creatures attack one at a time, each through four steps
    見出し: クリーチャーは1体ずつ、4つのステップで攻撃する
    Text: The battle phase opens with a start step and closes with an end step. Between them, each
      attack is made by a single creature and runs through the attacker, defender, damage and attack
      end steps before the next begins. No other creature joins in, and the defending player does
      not block.
    本文: バトルフェイズは戦闘開始ステップで始まり、戦闘終了ステップで終わります。
      その間の攻撃は1体ずつ行い、攻撃クリーチャー宣言、防御クリーチャー宣言、ダメージ発生、攻撃終了の各ステップを終えてから次の攻撃に移ります。
      ほかのクリーチャーは戦闘に加わらず、防御側がブロックすることもありません。
    Section: バトルフェイズ (L71–82, L88, L96, L103, L107–109)
    Keywords: battle, combat, combat steps, how to attack, attack together, several attackers,
      all-out attack, block, blocker, one at a time, attack sequence
    キーワード: バトル, 戦闘, せんとう, ステップ, 戦闘の流れ, 攻撃の手順, 同時攻撃, 一斉攻撃, 単体, 1体ずつ, ブロック
    Related: gates.attack.declare, gates.attack.target, gates.damage, gates.attack.end, gates.battle.repeat

    Scenario: One attack, step by step
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      Then the attack is in the attacker step
      When Aki aims the attack at Ben
      Then the attack is in the defender step
      And Ben's life is 20
      When both players pass
      Then the attack is in the damage step
      And Ben's life is 17
      When both players pass
      Then the attack is in the attack end step
      When both players pass
      Then no attack is under way
      And the phase is battle

    Scenario: A second creature cannot join an attack
      Given Aki has Wolf and Bear in the front row
      When Aki attacks Ben with Wolf
      And Aki attacks Ben with Bear right now
      Then the move is refused under gates.battle.steps

    Scenario: The next attack begins when the first is over
      Given Aki has Wolf and Bear in the front row
      When Aki attacks Ben with Wolf
      And Aki attacks Ben with Bear
      Then Ben's life is 17
      And the attack is in the defender step

    Scenario: Two creatures of the attacker's are not an attacker and its target
      Given Aki has Wolf and Bear in the front row
      When the line "attack Wolf Bear" is typed
      Then the move is refused under gates.battle.steps

    Scenario Outline: Nor is a list of attackers in Japanese
      Given Aki has Wolf and Bear in the front row
      And Ben has Bear in the front row
      When the line "<line>" is typed
      Then the line is not understood with the code ambiguous

      Examples:
        | line             |
        | WolfとBearで攻撃 |
        | Wolf、Bearで攻撃 |

    Scenario: The attacker step has its own round of priority
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And Aki aims the attack at Ben right now
      Then the move is refused under gates.battle.steps
      When both players pass
      And Aki aims the attack at Ben right now
      Then the attack is in the defender step

  @gates.battle.repeat @ruling
  Rule: The turn player makes any number of attacks, or none
    見出し: 攻撃は何回でもでき、しなくてもよい
    Text: After each attack you may declare another with any risen creature, even one that has
      attacked and risen again. You never have to attack. The battle phase ends when you say that
      you have finished.
    本文: 攻撃が終わるたびに、ライズ状態のクリーチャーで次の攻撃を宣言できます。
      一度攻撃した後でライズしたクリーチャーでもかまいません。
      攻撃は強制ではなく、終了を宣言すればバトルフェイズが終わります。
    Reason: The rulebook never says that the steps repeat, though it ends the phase on a
      declaration. L80 leads to a step that does not exist, which we read as the attacker step of
      L82; L81 sends a player who does not attack to the attack end step, which we read as the
      battle end step.
    理由: ルールブックには、ステップを繰り返すとは書かれていませんが、フェイズは宣言によって終わるとあります。
      80行目は存在しないステップを指しているので、82行目の攻撃クリーチャー宣言ステップのことと解釈します。
      81行目は攻撃しない場合の行き先を攻撃終了ステップとしていますが、これは戦闘終了ステップのことと解釈します。
    Section: バトルフェイズ (L80–82, L109)
    Keywords: attack again, attack twice, how many attacks, multiple attacks, second attack, must I
      attack, skip battle, no attack, extra attack
    キーワード: 連続攻撃, 2回攻撃, 再攻撃, 攻撃回数, こうげきかいすう, 何回攻撃, 攻撃しない, 攻撃は強制, バトルを飛ばす
    Related: gates.battle.steps, gates.attack.declare

    Scenario: Three creatures, three attacks
      Given Aki has Wolf, Bear and Rat in the front row
      When Aki attacks Ben with Wolf
      And Aki attacks Ben with Bear
      And Aki attacks Ben with Rat
      And nobody responds
      Then Ben's life is 14

    Scenario: No attack at all
      Given Aki has Wolf in the front row
      When Aki goes to the battle phase
      And Aki goes to the end phase
      Then Aki's Wolf is risen
      And Ben's life is 20

    Scenario: A creature that rises attacks again
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Aki plays Rally on Wolf
      And Aki attacks Ben with Wolf
      And nobody responds
      Then Ben's life is 14

    Scenario: Only a second attack needs this ruling
      Given Aki has Wolf and Bear in the front row
      When Aki attacks Ben with Wolf
      Then the rule gates.battle.repeat is not cited
      When Aki attacks Ben with Bear
      Then the move is legal under gates.battle.repeat

  @gates.battle.during
  Rule: Effects for the battle phase last from its start to its end
    見出し: バトルフェイズ中の効果は開始から終了まで続く
    Text: An effect that holds during the battle phase begins in its start step, on either player's turn,
      whether or not the creature fights. It stops in the battle end step, and so does any effect that lasts
      until the end of the battle phase.
    本文: バトルフェイズの間だけ働く効果は、どちらのターンでも、戦闘に参加するかどうかにかかわらず戦闘開始ステップから適用されます。
      戦闘終了ステップで、バトルフェイズ終了時まで続く効果と一緒に切れます。
    Section: バトルフェイズ (L79, L110)
    Keywords: during battle, until end of battle, until end of combat, in-battle, battle boost,
      static ability, continuous effect, wears off, duration
    キーワード: バトルフェイズ中, 戦闘中, せんとうちゅう, バトル終了時まで, 常在効果, 永続効果, 効果が切れる, 持続, 期間
    Related: gates.end.order, gates.damage.lethal, gates.effects

    Scenario: A boost for the battle phase comes and goes, on both sides
      Given Aki has Knight in the front row
      And Ben has Knight in the back row
      Then Aki's Knight is 2/2
      When Aki goes to the battle phase
      Then the move is legal under gates.battle.during
      And Aki's Knight is 3/4
      And Ben's Knight is 3/4
      When Aki goes to the end phase
      Then the move is legal under gates.battle.during
      And Aki's Knight is 2/2

    Scenario: It counts in the damage
      Given Aki has Knight in the front row
      When Aki attacks Ben with Knight
      And nobody responds
      Then Ben's life is 17

    Scenario: A boost until the end of the battle phase outlasts one attack
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki plays Fury on Wolf
      And Aki attacks Ben with Wolf
      And nobody responds
      Then Aki's Wolf is 5/3
      When Aki goes to the end phase
      Then Aki's Wolf is 3/2

    Scenario: Given after the battle, it ends with the turn
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki goes to the end phase
      And Aki plays Fury on Wolf
      And Aki ends the turn
      Then Aki's Wolf is 3/2

    Scenario: Losing the boost makes the damage lethal
      Given Aki has Wolf in the front row
      And Ben has Knight in the front row
      When Aki attacks Knight with Wolf
      And nobody responds
      Then Ben's front row holds Knight
      When Aki ends the turn
      Then the stack holds Knight's destruction
      When nobody responds
      Then Ben's graveyard holds Knight
      And the turn is 2

    Scenario: A battle with no such effect does not mention them
      Given Aki has Wolf in the front row
      When Aki goes to the end phase
      Then the rule gates.battle.during is not cited
      When Aki ends the turn
      And Ben ends the turn
      Then the rule gates.battle.during is not cited

    Scenario: The effect comes and goes even when nobody attacks
      Given Aki has Knight in the front row
      When Aki ends the turn
      Then the move is legal under gates.battle.during
      And Aki's Knight is 2/2

    Scenario: A creature that the battle phase weakens to nothing is destroyed as it starts
      Given these cards:
        """
        card Moth creature size=1 power=1 toughness=1 in-battle="boost 0/-1 self"
        """
      And Aki has Moth and Wolf in the front row
      When Aki ends the turn
      Then the stack holds Moth's destruction
      And the phase is battle
      When Aki attacks Ben with Wolf
      And nobody responds
      Then Aki's graveyard holds Moth
      And the turn is 1

  @gates.attack.declare
  Rule: A risen creature tumbles to attack
    見出し: 攻撃できるのはライズ状態のクリーチャーで、攻撃するとタンブルする
    Text: Choose one of your risen creatures, in either row, and tumble it: it is the attacker. Its
      abilities for attacking and for fighting go on the stack now, not at the start of the phase, and then
      the turn player has priority.
    本文: 前衛か後衛にいる自分のライズ状態のクリーチャーを1体選んでタンブルし、攻撃クリーチャーにします。
      その攻撃時・戦闘時の能力は、フェイズの開始時ではなくこの時にスタックに積まれ、続いてターンプレイヤーが優先権を得ます。
    Section: バトルフェイズ (L74, L82–87)
    Keywords: attack, declare an attacker, who can attack, tapped creature attack, attack from the
      back row, attack trigger, when this attacks, swing, on-attack
    キーワード: 攻撃, こうげき, 攻撃宣言, アタック, 殴る, なぐる, 後衛から攻撃, タンブル状態で攻撃, 攻撃時, アタックトリガー
    Related: gates.attack.target, gates.play.entry, gates.rise

    Scenario: The attacker tumbles
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      Then the move is legal under gates.attack.declare
      And Aki's Wolf is tumbled
      And the referee waits for Aki

    Scenario: The back row attacks too
      Given Aki has Bear in the front row
      And Aki has Wolf in the back row
      When Aki attacks Ben with Wolf
      Then the move is legal

    Scenario: A tumbled creature cannot attack
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.declare

    Scenario: The attacker must be on your own field
      Given Ben has Wolf in the front row
      When Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.declare

    Scenario Outline: Attack and fight abilities trigger, for the attacker alone
      Given Aki has Boar, Duelist and Turtle in the front row
      When Aki declares <attacker> as the attacker
      Then the stack <result>

      Examples:
        | attacker | result                  |
        | Boar     | holds Boar's trigger    |
        | Duelist  | holds Duelist's trigger |
        | Turtle   | is empty                |

    Scenario: They resolve before the target is declared
      Given Aki has Boar in the front row
      When Aki attacks Ben with Boar
      Then the attack is in the defender step
      And Aki's Boar is 4/2

    Scenario: An attack stops for its trigger's target, and then goes on
      Given Aki has Hunter in the front row
      And Ben has Rat in the front row
      When Aki attacks Ben with Hunter
      Then the attack is in the attacker step
      When Aki aims the trigger at Rat
      And nobody responds
      Then Ben's graveyard holds Rat
      And Ben's life is 18

    Scenario: An attack stops before a trigger that would end the game
      Given Aki has Raider in the front row
      And Ben has 1 life
      When Aki attacks Ben with Raider
      Then the stack holds Raider's trigger
      And the game goes on
      When nobody responds
      Then Aki has won

    Scenario: Attack and fight abilities of the attacker trigger under this rule
      Given Aki has Duelist in the front row
      When Aki declares Duelist as the attacker
      Then the rule gates.attack.target is not cited

    Scenario Outline: An attack can be said in several ways
      Given Aki has Wolf in the front row
      And Ben has Wolf in the front row
      When the line "<line>" is typed, and logged as "Aki: attack <logged>"
      Then Aki's Wolf is tumbled

      Examples:
        | line                        | logged        |
        | attack Ben with Wolf        | Wolf Ben      |
        | attack Ben's Wolf with Wolf | Wolf Ben/Wolf |
        | attack Wolf directly        | Wolf Ben      |
        | attack with Wolf            | Wolf          |
        | 相手をWolfで攻撃            | Wolf Ben      |
        | 自分のWolfがWolfに攻撃      | Aki/Wolf Wolf |

    Scenario: The only creature that could attack need not be named
      Given Aki has Wolf in the front row
      When the line "attack Ben" is typed, and logged as "Aki: attack Wolf Ben"
      Then Aki's Wolf is tumbled

    Scenario: Of two, the line has to name one
      Given Aki has Wolf and Bear in the front row
      When the line "attack Ben" is typed
      Then the line is not understood with the code incomplete

    Scenario: The refusal points to a copy that is still risen
      Given Aki has Wolf, Rat and Rat in the front row
      And Aki has tumbled Rat
      When Aki attacks Ben with Rat
      Then the move is refused under gates.attack.declare
      And the announcement includes "Rat.2 is still risen"

  @gates.attack.target
  Rule: The attacker picks an opposing creature or the opponent
    見出し: 攻撃側が相手のクリーチャーかプレイヤーを選ぶ
    Text: The attacking player chooses the target: one of the opponent's creatures, risen or
      tumbled, or the opponent. A chosen creature is the defender, and does not tumble. Its
      abilities for defending and for fighting go on the stack, and then the turn player has
      priority.
    本文: 攻撃対象は攻撃側が選びます。
      選べるのは、相手のクリーチャー1体か相手プレイヤーです。
      クリーチャーはライズ状態でもタンブル状態でもかまいません。
      選ばれたクリーチャーは防御クリーチャーになりますが、タンブルはしません。
      その防御時・戦闘時の能力がスタックに積まれ、続いてターンプレイヤーが優先権を得ます。
    Section: バトルフェイズ (L88–95)
    Keywords: attack target, defender, who chooses, attack a creature, attack an untapped creature,
      attack my own creature, defend, defend trigger, on-defend, redirect
    キーワード: 攻撃対象, こうげきたいしょう, 防御, ぼうぎょ, 防御クリーチャー, 攻撃先, 誰を攻撃, 防御時, 味方を攻撃, 攻撃された時
    Related: gates.attack.front, gates.attack.player, gates.attack.declare

    Scenario: A creature is chosen, and its ability triggers
      Given Aki has Wolf in the front row
      And Ben has Turtle in the front row
      When Aki attacks Turtle with Wolf
      Then the move is legal under gates.attack.target
      And the stack holds Turtle's trigger
      And the referee waits for Aki
      When nobody responds
      Then Ben's Turtle has 3 damage
      And Ben's Turtle is risen

    Scenario Outline: Fight abilities trigger for a defender, and attack abilities do not
      Given Aki has Wolf in the front row
      And Ben has Boar, Duelist and Turtle in the front row
      When Aki attacks <target> with Wolf
      Then the stack <result>

      Examples:
        | target  | result                  |
        | Duelist | holds Duelist's trigger |
        | Boar    | is empty                |
        | Ben     | is empty                |

    Scenario Outline: The target is on the other side
      Given Aki has Wolf and Rat in the front row
      When Aki attacks <target> with Wolf
      Then the move is refused under gates.attack.target

      Examples:
        | target  |
        | Aki     |
        | Rat     |
        | Aki/Rat |
        | Bear    |

    Scenario: The target is never guessed
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And nobody responds
      And Aki ends the turn
      Then the move is refused under gates.attack.target
      When Aki aims the attack at Ben
      And nobody responds
      Then Ben's life is 17

    Scenario: There is no target without an attacker
      When Aki aims the attack at Ben
      Then the move is refused under gates.attack.target

    Scenario: A target cannot be changed
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Wolf
      And Aki aims the attack at Ben
      Then the move is refused under gates.attack.target

    Scenario: A target that left before it was declared is chosen afresh
      Given Aki has Hunter in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Hunter
      And Aki aims the trigger at Rat
      And nobody responds
      And Aki aims the attack at Ben
      And nobody responds
      Then Ben's life is 18

    Scenario: A target named later replaces the one that was only intended
      Given Aki has Hunter in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Hunter
      And Aki aims the attack at Ben
      Then the move is refused under gates.stack.target
      When Aki aims the trigger at Bear
      And the line "target Ben" is typed, and logged as "Aki: target Ben"
      And nobody responds
      Then Ben's life is 18
      And Ben's Bear has 1 damage

    Scenario: An attacker that is destroyed first has no target
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And Ben plays Bolt on Wolf
      And Aki aims the attack at Ben
      Then the move is refused under gates.damage.edges

    Scenario: An attacker that is taken off the table needs no target
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And nobody responds
      And the line "set Aki front none" is typed
      And nobody responds
      Then no attack is under way

    Scenario: A correction elsewhere leaves the choice of target open
      Given Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And nobody responds
      And Ben has 9 life
      Then the attack is in the defender step

    Scenario Outline: A row tells two creatures of one name apart
      Given Aki has Wolf in the front row
      And Ben has Rat in the back row
      And Ben has Rat in the front row
      When the line "Wolf attacks front-row <rat>" is typed
      And nobody responds
      Then Ben's front row is empty
      And Ben's back row holds Rat

      Examples:
        | rat   |
        | Rat   |
        | Rat.2 |

    Scenario Outline: A row must hold exactly one such creature
      Given Aki has Wolf in the front row
      And Ben has Rat and Rat in the front row
      When the line "Wolf attacks <row>-row Rat" is typed
      Then the line is not understood
      And the announcement includes "<fault>"

      Examples:
        | row   | fault                         |
        | back  | no Rat stands in the back row |
        | front | more than one Rat             |

  @gates.attack.front
  Rule: A risen creature in the front row guards the back row
    見出し: 前衛にライズ状態のクリーチャーがいれば後衛は攻撃されない
    Text: While the defending player has at least one risen creature in the front row, no creature
      in their back row can be chosen as the target of an attack. Tumbled creatures guard nothing.
      This is checked only as the target is declared.
    本文: 防御側の前衛にライズ状態のクリーチャーが1体でもいる間は、後衛のクリーチャーを攻撃対象に選べません。
      タンブル状態のクリーチャーは後衛を守れません。
      確認するのは攻撃対象を宣言する時だけです。
    Section: バトルフェイズ (L91)
    Overrides: gates.attack.target
    Keywords: front row, back row, attack the back row, guard, protect, shield, taunt, wall, cover,
      rear, vanguard, behind
    キーワード: 前衛, 後衛, ぜんえい, こうえい, 後衛を攻撃, 後列, 前列, 守る, まもる, 壁, かばう, 守護
    Related: gates.attack.player, gates.attack.target, gates.move

    Scenario: The back row is out of reach
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      When Aki attacks Rat with Wolf
      Then the move is refused under gates.attack.front

    Scenario: A tumbled front row guards nothing
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      And Ben has tumbled Bear
      When Aki attacks Rat with Wolf
      Then the move is legal under gates.attack.front

    Scenario: One risen creature is enough, though not for its tumbled neighbour
      Given Aki has Wolf in the front row
      And Ben has Bear and Boar in the front row
      And Ben has Rat in the back row
      And Ben has tumbled Bear
      When Aki attacks Rat with Wolf
      Then the move is refused under gates.attack.front
      When Aki attacks Bear with Wolf
      Then the move is legal

    Scenario: The back row does not guard itself
      Given Aki has Wolf in the front row
      And Ben has Bear and Rat in the back row
      When Aki attacks Rat with Wolf
      Then the move is legal

    Scenario: Clearing the front row opens the back
      Given Aki has Wolf and Bear in the front row
      And Ben has Boar in the front row
      And Ben has Rat in the back row
      When Aki attacks Boar with Wolf
      And Aki attacks Rat with Bear
      And nobody responds
      Then Ben's graveyard holds Boar and Rat

    Scenario: A guard that rises in the attacker step is in time
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      And Ben has tumbled Bear
      When Aki declares Wolf as the attacker
      And Ben plays Rally on Bear
      And Aki aims the attack at Rat
      Then the move is refused under gates.attack.front

    Scenario: A guard that rises after the target is declared is too late
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      And Ben has tumbled Bear
      When Aki attacks Rat with Wolf
      And Ben plays Rally on Bear
      And nobody responds
      Then Ben's back row is empty

    Scenario: The attacker's trigger can clear the way before the target is named
      Given Aki has Hunter in the front row
      And Ben has Rat in the front row
      And Ben has Bear in the back row
      When Aki attacks Bear with Hunter
      Then the move is refused under gates.attack.front
      And the announcement includes "type “attack Hunter” alone"
      When Aki declares Hunter as the attacker
      And Aki aims the trigger at Rat
      And Aki aims the attack at Bear
      Then the move is legal under gates.attack.front

    Scenario: The refusal lists the targets that are open
      Given Aki has Wolf and Bear in the front row
      And Ben has Bear and Boar in the front row
      And Ben has Rat in the back row
      When Aki attacks Rat with Wolf
      Then the move is refused under gates.attack.front
      And the announcement includes "could be “Ben”, “Ben/Bear” or “Boar”."

  @gates.attack.player @option:guard
  Rule: The front row does not shield the player
    見出し: 前衛がいてもプレイヤーを攻撃できる
    Text: You may attack the opponent directly, whatever creatures they have and in whichever row. With the
      option guard=player, a risen creature in the front row guards the player as well as the back row.
    本文: 相手の場にどんなクリーチャーがいても、相手プレイヤーを直接攻撃できます。
      オプションの guard=player では、ライズ状態の前衛が後衛だけでなくプレイヤーも守ります。
    Section: バトルフェイズ (L91, L93)
    Keywords: direct attack, attack the player, go face, attack directly, ignore creatures, bypass,
      past the front row, protect the player, hit the opponent
    キーワード: 直接攻撃, ちょくせつこうげき, ダイレクトアタック, プレイヤーを攻撃, 本体, 顔, 前衛を無視, プレイヤーを守る, 素通り
    Related: gates.attack.front, gates.attack.target

    Scenario: Straight past a risen front row
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Ben with Wolf
      Then the move is legal under gates.attack.player

    Scenario: With guard=player the front row shields the player
      Given the option guard=player
      And Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.player

    Scenario: Even then, a tumbled front row and the back row do not
      Given the option guard=player
      And Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      And Ben has tumbled Bear
      When Aki attacks Ben with Wolf
      Then the move is legal

    Scenario Outline: A direct attack is on the player, and names no creature
      Given Aki has Wolf in the front row
      And Ben has Rat in the front row
      When the line "Wolf attacks <target> directly" is typed
      Then <outcome>

      Examples:
        | target | outcome                                      |
        | Ben    | the move is legal under gates.attack.declare |
        | Rat    | the line is not understood                   |

  @gates.attack.end
  Rule: Fight-end abilities trigger for the fighters still on the field
    見出し: 戦闘終了時の能力が誘発するのは、戦闘して場に残ったクリーチャーだけ
    Text: As an attack ends, the fight-end abilities of the attacker and the defender go on the
      stack, provided that the creature is still on the field. The turn player then has priority.
    本文: 攻撃が終わる時、攻撃クリーチャーや防御クリーチャーが場に残っていれば、そのクリーチャーの戦闘終了時の能力がスタックに積まれます。
      続いてターンプレイヤーが優先権を得ます。
    Section: バトルフェイズ (L103–106)
    Keywords: end of attack, after the fight, after combat trigger, end of combat, survives,
      on-fight-end, attack end step, after damage
    キーワード: 攻撃終了, こうげきしゅうりょう, 戦闘終了時, せんとうしゅうりょうじ, 戦闘後, 生き残った, 攻撃の後, 攻撃終了ステップ
    Related: gates.battle.steps, gates.stack

    Scenario: Both fighters survive and trigger
      Given Aki has Medic in the front row
      And Ben has Medic in the front row
      When Aki attacks Medic with Medic
      And nobody responds
      Then the move is legal under gates.attack.end
      And Aki's life is 22
      And Ben's life is 22

    Scenario: A destroyed defender does not
      Given Aki has Wolf in the front row
      And Ben has Medic in the front row
      When Aki attacks Medic with Wolf
      And nobody responds
      Then Ben's life is 20

    Scenario: An attack on the player ends the same way, and bystanders do not trigger
      Given Aki has Medic and Medic in the front row
      When Aki attacks Ben with Medic
      And both players pass
      And both players pass
      Then the stack holds Medic's trigger
      And the attack is in the attack end step
      And the referee waits for Aki

    Scenario: A defender triggers even though its attacker has gone
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Medic in the front row
      When Aki attacks Medic with Wolf
      And Ben plays Bolt on Wolf
      And nobody responds
      Then Ben's life is 22

Feature: Battles
  Who attacks whom, and the cards that each side adds.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Plain niro atk=1 price=1
      card Shell niro def=2
      card Drip niroim atk=1 def=1 mana=1
      card Sword equipment atk=2 weapon=sword
      card Shield equipment def=2
      card Tower facility atk=8 def=16
      card Slash skill atk=3 def=5 cost=2
      """

  @ochanoma.battle.order
  Rule: In draw order, each player attacks one opponent
    見出し: ドローした順に、1人ずつ相手を選んで攻撃する
    Text: The players attack once each, in the order in which they drew, choosing any one opponent who is
      still in. The attacker commits cards first, then the defender. A player may be attacked many times in a turn.
    本文: ドローした順に1回ずつ、残っている相手を1人選んで攻撃します。
      先に攻撃側がカードを出し、次に防御側が出します。
      同じ人が1ターンに何度攻撃されてもかまいません。
    Section: バトルフェイズ (L78, L81, L116)
    Keywords: attack, who attacks first, target, choose opponent, defend, block, gang up, attack twice, combat, fight
    キーワード: 攻撃, こうげき, 攻撃順, 防御, ぼうぎょ, 対象, 相手を選ぶ, 集中攻撃, 戦闘, バトル, 殴る
    Related: ochanoma.battle.must, ochanoma.turn.rotate, ochanoma.battle.sum, ochanoma.battle.last-word

    Scenario: The attacker, the defender, then the next attacker
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      Then the move is legal under ochanoma.battle.order
      And the referee waits for Cho
      When Cho defends
      And the battle is settled
      Then the referee waits for Ben

    Scenario Outline: Out of turn, or at the wrong player
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When <move>
      Then the move is refused under ochanoma.battle.order

      Examples:
        | move            |
        | Ben attacks Aki |
        | Aki attacks Aki |
        | Ben defends     |

    Scenario Outline: One attack each, and only its target defends
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And <move>
      Then the move is refused under ochanoma.battle.order

      Examples:
        | move            |
        | Aki attacks Cho |
        | Cho attacks Aki |
        | Cho defends     |
        | Aki defends     |

    Scenario: The defender commits once
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And Ben defends
      And Ben defends, adding Shell
      Then the move is refused under ochanoma.battle.order

    Scenario: Two players gang up, and the next attack settles the last
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho, adding Plain
      Then Cho's damage is 0
      When Ben attacks Cho, adding Plain
      Then Cho's damage is 1
      When the battle is settled
      Then Cho's damage is 2

    Scenario: The second turn's battles start with the second player
      Given everyone chooses the avatar Pioneer
      When a turn passes with plain attacks
      And everyone ends the main phase
      And Aki attacks Ben
      Then the move is refused under ochanoma.battle.order
      And the referee waits for Ben

    Scenario: The target goes without saying only when one is left
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack" is typed
      Then the line is not understood
      When Ben concedes
      And Aki attacks Ben
      Then the move is refused under ochanoma.battle.order
      When the line "attack" is typed
      Then the referee waits for Cho

    Scenario: Lines without a name belong to the side whose move it is
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack Cho" is typed
      Then the announcement includes "Aki attacks Cho."
      When the line "defend Shell" is typed
      Then the announcement includes "Cho defends. Cho adds Shell"
      When the line "attack Aki" is typed
      Then the announcement includes "Ben attacks Aki."
      When the line "defend" is typed
      Then the announcement includes "Aki adds nothing"

    Scenario: Unless the waiting battle is settled first, there is no next attack
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the line "now Ben: attack Cho" is typed
      Then the move is refused under ochanoma.battle.order

    Scenario Outline: While an attack waits, the referee says what it would do
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack Ben <attack>" is typed
      And the line "defend <defence>" is typed
      Then the prompt includes "As it stands, <forecast>"

      Examples:
        | attack     | defence    | forecast                         |
        | niro Plain | none       | 2 against 1: Ben takes 1 damage. |
        | niro Shell | none       | 1 against 1: nothing happens.    |
        | niro Plain | niro Shell | 2 against 3: Ben counters.       |

    Scenario: Between two battles, the referee says who is next
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack Cho" is typed
      And the line "ok" is typed
      Then the prompt includes "Ben attacks next."

  @ochanoma.battle.must @ruling @option:attack
  Rule: Everyone must attack
    見出し: 攻撃は必ず行う
    Text: A player cannot pass up their attack, even when it will be countered. They need not add any card to it.
    本文: カウンターされると分かっていても、攻撃を見送ることはできません。
      カードを何も足さずに攻撃するのは自由です。
    Reason: The rulebook has every player attack and offers no pass. With attack=must that is binding; with
      attack=may a player can skip.
    理由: ルールブックでは全員が攻撃することになっており、パスの規定がありません。
      attack=must では必ず攻撃し、attack=may では攻撃を見送れます。
    Section: バトルフェイズ (L78, L116)
    Keywords: skip, pass, must I attack, mandatory, forced attack, decline, optional, peace, no attack
    キーワード: パス, スキップ, 攻撃しない, 強制, きょうせい, 必須, 見送る, みおくる, 任意
    Related: ochanoma.battle.order, ochanoma.damage.counter

    Scenario: No skipping
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki makes no attack
      Then the move is refused under ochanoma.battle.must

    Scenario: With attack=may, each player in order can skip
      Given the option attack=may
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Ben makes no attack
      Then the move is refused under ochanoma.battle.order
      When Aki makes no attack
      Then the move is legal under ochanoma.battle.must
      When Ben attacks Aki, adding Plain
      And Cho makes no attack
      Then the turn is 2
      And Aki's damage is 1

    Scenario: A skip is never taken for granted
      Given the option attack=may
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Ben attacks Aki
      Then the move is refused under ochanoma.battle.order

    Scenario: Under attack=may, a player whose attack is due can pass
      Given the option attack=may
      And everyone chooses the avatar Pioneer
      And the battles begin
      When the line "pass" is typed, and logged as "Aki: skip"
      Then the referee waits for Ben

  @ochanoma.battle.niro @option:battle-niro
  Rule: Each side may add one Niro
    見出し: 両者ともニロを1枚追加できる
    Text: With or without a skill, the attacker and the defender may each add a single Niro. It costs no
      MANA, and gives its ATK or DEF and its colour. The option battle-niro changes how many.
    本文: スキルを使うかどうかに関係なく、攻撃側も防御側もニロを1枚だけ追加できます。
      MANAは不要で、ATKかDEFと色が加わります。
      追加できる枚数はオプションの battle-niro で変更できます。
    Section: バトルフェイズ (L80), ダメージ計算 (L90)
    Keywords: add niro, boost, pump, extra card, two niro, combat trick, support, niro in battle
    キーワード: ニロ追加, ついか, 上乗せ, 強化, ニロ2枚, 援護, 戦闘でニロ, 加勢
    Related: ochanoma.battle.sum, ochanoma.skill.mana, ochanoma.element.main, ochanoma.battle.spent

    Scenario: One each
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      Then the move is legal under ochanoma.battle.niro
      And Aki's hand counts 0 Niro
      When Ben defends, adding Shell
      Then Ben's hand counts 0 Niro
      When the battle is settled
      Then the attacker's total is 2
      And the defender's total is 3

    Scenario Outline: Not two, and nothing but a Niro
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      And the battles begin
      When Aki attacks Ben, adding <cards>
      Then the move is refused under ochanoma.battle.niro

      Examples:
        | cards           |
        | 2 Plain         |
        | Plain and Shell |
        | Drip            |

    Scenario: A Niro may be called just Niro, as the rulebook's is
      Given these cards:
        """
        card Niro niro atk=2 def=3
        """
      And everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack Ben niro Niro" is typed
      And the line "defend Niro" is typed
      And the battle is settled
      Then the attacker's total is 3
      And the defender's total is 4

    Scenario: Two may be added where that is agreed, but not three
      Given the option battle-niro=2
      And everyone chooses the avatar Pioneer
      And Aki holds 3 Niro
      And the battles begin
      When Aki attacks Ben, adding 2 Plain and Shell
      Then the move is refused under ochanoma.battle.niro
      When Aki attacks Ben, adding 2 Plain
      And the battle is settled
      Then the attacker's total is 3

    Scenario: Or none at all
      Given the option battle-niro=0
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      Then the move is refused under ochanoma.battle.niro

  @ochanoma.battle.spent @ruling
  Rule: A Niro added to a battle is spent
    見出し: バトルに追加したニロは消費する
    Text: The added Niro goes back to its deck, however the battle ends. It cannot be used in another battle
      or kept for the next turn.
    本文: 追加したニロは、バトルの結果にかかわらず山札に戻します。
      別のバトルで使うことも、次のターンに残すこともできません。
    Reason: The rulebook returns a skill to the hand and uses up Niroim, but is silent on this Niro. If it
      came back, one good Niro would serve in every battle for free.
    理由: ルールブックでは、スキルは手札に戻り、ニロイムは使い切りですが、このニロの行き先は書かれていません。
      手札に戻ると読むと、強いニロ1枚をどのバトルでもただで使えてしまいます。
    Section: スキルカード (L30), バトルフェイズ (L80)
    Keywords: get the niro back, reuse a niro, niro used up, lose the niro, niro after battle
    キーワード: ニロは戻る, ニロの消費, 使い回し, なくなる, バトル後のニロ
    Related: ochanoma.battle.niro, ochanoma.main.return

    Scenario: A Niro spent in attack is not there for defence
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      Then the move is legal under ochanoma.battle.spent
      When Ben attacks Aki
      And Aki defends, adding Shell
      Then the move is refused under ochanoma.hidden

    Scenario: A Niro that was not added stays
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      Then the rule ochanoma.battle.spent is not cited
      And Aki's hand counts 1 Niro

  @ochanoma.battle.sum
  Rule: A side's strength is the sum of its cards
    見出し: 攻撃力・防御力は各カードの合計
    Text: The attacker adds up ATK, and the defender DEF, from the avatar, equipped equipment, the skill,
      the Niroim that paid for it, the added Niro, and the effects of other cards.
    本文: 攻撃側はATKを、防御側はDEFを合計します。
      数えるのは、AVATAR、付けている装備、スキル、スキルに支払ったニロイム、追加したニロ、そのほかのカードの効果です。
    Section: ダメージ計算 (L85–91)
    Keywords: total attack, total defence, power, toughness, add up, sum, strength, what counts, base damage
    キーワード: 合計, ごうけい, 攻撃力, 防御力, 守備力, パワー, 足し算, ダメージ計算
    Related: ochanoma.damage, ochanoma.damage.multiply, ochanoma.effects

    Scenario: Every part of an attack
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash and Tower
      And Aki has equipped Sword and Shield
      And Aki holds 2 Niroim
      And the battles begin
      When Aki attacks Ben, using Slash paid with 2 Drip, adding Plain
      And the battle is settled
      Then the move is legal under ochanoma.battle.sum
      And the attacker's total is 17
      And the announcement includes "Equipment 2 (Sword) - Skill 3 (Slash) -"
      And the announcement includes "Niro 1 (Plain) - Effects 8 (Tower) -"

    Scenario: Every part of a defence
      Given everyone chooses the avatar Pioneer
      And Ben owns Slash and Tower
      And Ben has equipped Sword and Shield
      And the battles begin
      When Aki attacks Ben
      And Ben defends, using Slash paid with Drip, adding Shell
      And the battle is settled
      Then the defender's total is 27

    Scenario: Cards committed to one battle do not count in the next
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho, adding Plain
      And Cho defends, adding Shell
      And Ben attacks Cho
      And the battle is settled
      Then the attacker's total is 1
      And the defender's total is 1

    Scenario: Equipment counts by itself, and is not played
      Given everyone chooses the avatar Pioneer
      And Aki has equipped Sword
      And the battles begin
      When the line "attack Ben with Sword" is typed
      Then the move is refused under ochanoma.battle.sum

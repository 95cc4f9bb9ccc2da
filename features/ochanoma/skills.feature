Feature: Skills
  Using a skill in battle, and paying its MANA.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Plain niro atk=1 price=1 mana=1
      card Drip niroim atk=1 mana=1
      card Bulk niroim mana=3
      card Sword equipment weapon=sword
      card Bow equipment weapon=bow
      card Jab skill atk=2 cost=1
      card Kick skill atk=4 cost=1
      card Guard skill def=3 cost=2
      card Blast skill atk=5 cost=3
      card Slash skill atk=3 cost=2 requires=sword
      """

  @ochanoma.skill
  Rule: Either side may use a skill that it holds
    見出し: 攻撃側も防御側も、持っているスキルを使える
    Text: The attacker and the defender may each use a skill that they have learned, by paying its MANA.
      The skill returns to the hand and can be used in later battles.
    本文: 攻撃側も防御側も、MANAを支払えば、習得したスキルを使えます。
      使ったスキルは手札に戻り、次のバトルでも使えます。
    Section: スキルカード (L30, L79)
    Keywords: skill, spell, cast, special move, ability, use again, defensive skill, technique, magic
    キーワード: スキル, 技, わざ, 必殺技, 魔法, 呪文, 発動, はつどう, 再使用, 手札に戻る
    Related: ochanoma.skill.mana, ochanoma.skill.count, ochanoma.skill.weapon

    Scenario: Both sides use one, and keep it
      Given everyone chooses the avatar Pioneer
      And Aki owns Kick
      And Ben owns Guard
      And the battles begin
      When Aki attacks Ben, using Kick
      Then the move is legal under ochanoma.skill
      When Ben defends, using Guard
      And the battle is settled
      Then Ben's damage is 1
      And Aki's cards are Kick
      And Ben's cards are Guard

    Scenario Outline: It must be a skill, and the player's own
      Given everyone chooses the avatar Pioneer
      And Aki owns Sword
      And Ben owns Jab
      And the battles begin
      When Aki attacks Ben, using <card>
      Then the move is refused under ochanoma.skill

      Examples:
        | card  |
        | Jab   |
        | Sword |

    Scenario: The same skill serves in attack and then in defence
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab
      And the battles begin
      When Aki attacks Ben, using Jab
      And Ben attacks Aki
      And Aki defends, using Jab
      Then Aki's MANA is 0

  @ochanoma.skill.count @ruling @option:skills
  Rule: One skill a side in each battle
    見出し: スキルは1回のバトルで各自1つ
    Text: In one battle the attacker may use one skill, and the defender one.
    本文: 1回のバトルで使えるスキルは、攻撃側と防御側それぞれ1つです。
    Reason: The rulebook sets no number, but its damage sum counts two pieces of equipment and speaks of
      the skill with no number. With skills=one that is the limit. With skills=many a side may use each
      skill card that it holds once, paying for each separately.
    理由: ルールブックは使える数を定めていませんが、ダメージの合計では装備を2枚と明記する一方、スキルの枚数は書いていません。
      skills=one では1つまでです。
      skills=many では、持っているスキルカードを1枚につき1回ずつ、別々に支払って使えます。
    Section: バトルフェイズ (L79, L88)
    Keywords: two skills, multiple skills, how many skills, chain, combo, same skill twice, limit, several spells
    キーワード: スキル2つ, 複数, ふくすう, 同時使用, 連続, コンボ, 何枚まで, 重ねる
    Related: ochanoma.skill, ochanoma.skill.mana

    Scenario: A second skill is refused
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab and Kick
      And the battles begin
      When Aki attacks Ben, using Jab, using Kick
      Then the move is refused under ochanoma.skill.count

    Scenario: With skills=many, they add up
      Given the option skills=many
      And everyone chooses the avatar Pioneer
      And Aki owns Jab and Kick
      And the battles begin
      When Aki attacks Ben, using Jab paid with Drip, using Kick
      Then the move is legal under ochanoma.skill.count
      And Aki's MANA is 1
      When the battle is settled
      Then the attacker's total is 8

    Scenario: With skills=many, each card works once
      Given the option skills=many
      And everyone chooses the avatar Pioneer
      And Aki owns Jab
      And the battles begin
      When Aki attacks Ben, using Jab, using Jab
      Then the move is refused under ochanoma.skill.count
      Given Aki owns 2 Jab
      When Aki attacks Ben, using Jab, using Jab
      Then Aki's MANA is 0

    Scenario: With skills=many, the avatar's MANA is shared
      Given the option skills=many
      And everyone chooses the avatar Pioneer
      And Aki owns Jab and Guard
      And the battles begin
      When Aki attacks Ben, using Jab, using Guard
      Then the move is refused under ochanoma.skill.mana

    Scenario: With skills=many, one Niroim cannot be split between two
      Given the option skills=many
      And everyone chooses the avatar Pioneer
      And Aki owns Jab and Guard
      And the battles begin
      When Aki attacks Ben, using Jab paid with Bulk, using Guard
      Then the move is refused under ochanoma.skill.mana

    Scenario: A single skill needs no ruling
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab
      And the battles begin
      When Aki attacks Ben, using Jab
      Then the rule ochanoma.skill.count is not cited
      And the rule ochanoma.skill.weapon is not cited

    Scenario Outline: With skills=many, it must be clear which skill a Niroim pays for
      Given the option skills=many
      And everyone chooses the avatar Pioneer
      And Aki owns 2 Jab and Kick
      And the battles begin
      When the line "attack Ben <unclear>" is typed
      Then the line is not understood with the code ambiguous
      When the line "attack Ben <clear>" is typed
      Then Aki's MANA is <mana>

      Examples:
        | unclear               | clear              | mana |
        | skill 2 Jab with Drip | skill 2 Jab        | 0    |
        | with Drip Jab Kick    | with Jab Drip Kick | 1    |

  @ochanoma.skill.mana
  Rule: A skill's MANA is paid exactly
    見出し: スキルのMANAはちょうど支払う
    Text: Each Niroim paid gives all of its MANA and is spent, and the avatar makes up the rest. The total
      must equal the cost, so Niroim worth more than the cost cannot be used. Paying for a skill is the
      only way for a Niroim to join a battle.
    本文: 支払いに使うニロイムはMANAをすべて出して消費され、足りない分はAVATARが補います。
      合計は消費MANAと同じでなければならず、消費MANAを超えてしまうニロイムは使えません。
      ニロイムがバトルに加わるのは、スキルの支払いの時だけです。
    Section: スキルカード (L14, L30), ダメージ計算 (L89)
    Keywords: mana, cost, exact, too much mana, overpay mana, not enough mana, pay with niroim, MP, energy, niroim without skill
    キーワード: マナ, コスト, 消費MANA, ぴったり, ちょうど, 超過, 足りない, 肩代わり, かたがわり, ニロイムだけ出す
    Related: ochanoma.skill.refill, ochanoma.pay.change, ochanoma.battle.sum

    Scenario Outline: The avatar gives what the Niroim do not
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast
      And Aki holds 3 Niroim
      And the battles begin
      When Aki attacks Ben, using Blast paid with <cards>
      Then the move is legal under ochanoma.skill.mana
      And Aki's MANA is <mana>
      And Aki's hand counts <left> Niroim

      Examples:
        | cards  | mana | left |
        | Drip   | 0    | 2    |
        | 2 Drip | 1    | 1    |
        | 3 Drip | 2    | 0    |
        | Bulk   | 2    | 2    |

    Scenario Outline: Too little, too much, or not a Niroim
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast and Guard
      And Aki holds 3 Niroim
      And the battles begin
      When Aki attacks Ben, using <skill>
      Then the move is refused under ochanoma.skill.mana

      Examples:
        | skill                         |
        | Blast                         |
        | Guard paid with Bulk          |
        | Blast paid with Bulk and Drip |
        | Blast paid with Plain         |

    Scenario: A Niroim cannot join without a skill
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Drip
      Then the move is refused under ochanoma.skill.mana
      When the line "attack Ben with Drip" is typed
      Then the move is refused under ochanoma.skill.mana

    Scenario: The Niroim must be held
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast
      And the battles begin
      When Aki attacks Ben, using Blast paid with 2 Drip
      Then the move is refused under ochanoma.hidden

    Scenario Outline: The referee says where the MANA came from
      Given everyone chooses the avatar Pioneer
      And Aki owns Guard and Blast
      And the battles begin
      When Aki attacks Ben, using <skill>
      Then the announcement includes "MANA: <source>."

      Examples:
        | skill                | source                                                          |
        | Guard                | 2 from the avatar, which has 0 left                             |
        | Blast paid with Bulk | 3 from Bulk, now spent                                          |
        | Guard paid with Drip | 1 from Drip, now spent, and 1 from the avatar, which has 1 left |

    Scenario: The refusal says how much MANA is missing
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast
      And the battles begin
      When Aki attacks Ben, using Blast
      Then the move is refused under ochanoma.skill.mana
      And the announcement includes "Pay 1 more"
      And the rule ochanoma.skill.refill is not cited

    Scenario Outline: Cards named in one list go by their kind
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast
      And Aki holds 2 Niroim
      And the battles begin
      When the line "<line>" is typed
      Then Aki's MANA is 1
      When the battle is settled
      Then the attacker's total is 9

      Examples:
        | line                                    |
        | attack Ben with Blast, 2 Drip and Plain |
        | attack Drip Plain Blast Drip            |
        | Drip2枚とBlastとPlainでBenを攻撃        |

  @ochanoma.skill.refill @ruling
  Rule: The avatar's MANA refills once a turn
    見出し: AVATARのMANAは1ターンに1回全快する
    Text: MANA returns to the avatar's full amount between turns. That one supply has to cover the
      player's attack and all of their defences, and none is saved up.
    本文: AVATARのMANAは、ターンの変わり目に最大値まで戻ります。
      そのターンの攻撃とすべての防御をそれでまかない、余ってもためておけません。
    Reason: The rulebook refills MANA at the start of a turn in one place and at its end in another.
      Nothing happens between the two, so they come to the same.
    理由: ルールブックには、回復の時期をターン開始時とする箇所と、終了時とする箇所があります。
      その間には何も起きないので、結果は同じです。
    Section: AVATARカード (L12, L30)
    Keywords: refill, recover mana, regenerate, untap, restore, mana back, save mana, carry over, between battles
    キーワード: 回復, かいふく, マナ回復, 全回復, いつ戻る, 持ち越し, 貯める, アンタップ
    Related: ochanoma.skill.mana, ochanoma.craft.avatar

    Scenario: MANA spent on the attack is missing in defence, and back next turn
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab and Guard
      And the battles begin
      When Aki attacks Ben, using Jab
      And Ben attacks Aki
      And Aki defends, using Guard
      Then the move is refused under ochanoma.skill.refill
      When the battle is settled
      Then the move is legal under ochanoma.skill.refill
      And Aki's MANA is 2

    Scenario: Unused MANA does not pile up
      Given everyone chooses the avatar Pioneer
      When a turn passes with plain attacks
      Then the rule ochanoma.skill.refill is not cited
      And Aki's MANA is 2

  @ochanoma.skill.weapon
  Rule: A skill that names a weapon type needs such a weapon
    見出し: 武器属性の指定があるスキルには、その武器が必要
    Text: Such a skill can be used only by a player who has equipment of that weapon type.
    本文: 武器属性が指定されたスキルは、その属性の装備カードがなければ使えません。
    Section: スキルカード (L28, L30)
    Keywords: weapon type, requires, sword skill, need a weapon, unarmed, wrong weapon, requirement
    キーワード: 武器属性, ぶきぞくせい, 要求武器, 剣技, 素手, 使用条件, 武器が必要
    Related: ochanoma.equip, ochanoma.skill, ochanoma.effects, ochanoma.skill.worn

    Scenario: Either slot will do
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash
      And Aki has equipped Bow and Sword
      And the battles begin
      When Aki attacks Ben, using Slash
      Then the move is legal under ochanoma.skill.weapon

    Scenario: A common weapon type is the same in either language
      Given these cards:
        """
        card Iai skill requires=剣
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Iai
      And the battles begin
      When Aki attacks Ben, using Iai
      Then the move is refused under ochanoma.skill.weapon
      And the announcement includes "of the type sword"
      Given Aki has equipped Sword
      When Aki attacks Ben, using Iai
      Then the move is legal under ochanoma.skill.weapon

    Scenario: Any word can be a weapon type
      Given these cards:
        """
        card Lash skill requires=whip
        card Cane equipment weapon=Whip
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Lash
      And the battles begin
      When Aki attacks Ben, using Lash
      Then the move is refused under ochanoma.skill.weapon
      And the announcement includes "of the type whip"
      Given Aki has equipped Cane
      When Aki attacks Ben, using Lash
      Then the move is legal under ochanoma.skill.weapon

  @ochanoma.skill.worn @ruling
  Rule: A weapon counts only while it is equipped
    見出し: 武器は装備している間だけ数える
    Text: A skill or an effect that asks for a weapon type needs that weapon to be equipped. Having it in
      hand is not enough.
    本文: 武器属性を求めるスキルや効果には、その武器を装備している必要があります。
      手札にあるだけでは足りません。
    Reason: The rulebook asks only that there be a card of that type, which could include one in hand. But
      it calls unworn equipment stock, and we give stock no effect.
    理由: ルールブックはその属性のカードがあることしか求めておらず、手札でもよいとも読めます。
      ただし装備していないカードは予備の扱いなので、効果はないものとしました。
    Section: 装備カード (L28), スキルカード (L30)
    Keywords: not equipped, weapon in hand, spare weapon, unworn
    キーワード: 装備していない, 手札の武器, 持っているだけ, 予備の武器
    Related: ochanoma.skill.weapon, ochanoma.equip, ochanoma.effects

    Scenario Outline: The sword is in hand, but not equipped
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash, Sword and Bow
      And Aki has equipped <worn>
      And the battles begin
      When Aki attacks Ben, using Slash
      Then the move is refused under ochanoma.skill.weapon
      And the rule ochanoma.skill.worn is cited

      Examples:
        | worn    |
        | nothing |
        | Bow     |

    Scenario: Equipped, it serves
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash and Sword
      And Aki has equipped Sword
      And the battles begin
      When Aki attacks Ben, using Slash
      Then the move is legal under ochanoma.skill.weapon

    Scenario: With no sword at all, the rulebook decides
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash and Bow
      And the battles begin
      When Aki attacks Ben, using Slash
      Then the move is refused under ochanoma.skill.weapon
      And the rule ochanoma.skill.worn is not cited

Feature: Damage
  What an attack deals, and when damage destroys a creature.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bear creature size=3 power=2 toughness=4
      card Ox creature size=3 power=4 toughness=5
      card Ram creature size=3 power=5 toughness=3 pierce
      card Imp creature size=1 power=1 toughness=1 on-destroyed="damage 2 opponent"
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Ward spell size=1 quick on-play="boost 0/3 target"
      card Surge spell size=1 quick on-play="boost 2/0 target"
      card Trip spell size=1 quick on-play="tumble target"
      card Ruin spell size=1 quick on-play="destroy target"
      """

  @gates.damage
  Rule: The attacker deals damage to the target
    見出し: 攻撃クリーチャーは攻撃対象にダメージを与える
    Text: In the damage step the attacker deals damage to its target. A player loses that much life, and a
      creature has it marked on it. The turn player then has priority.
    本文: ダメージ発生ステップに、攻撃クリーチャーは攻撃対象にダメージを与えます。
      攻撃対象がプレイヤーならその分ライフが減り、クリーチャーならダメージが残ります。
      続いてターンプレイヤーが優先権を得ます。
    Section: バトルフェイズ (L96–102)
    Keywords: damage, combat damage, damage step, damage calculation, hit
    キーワード: ダメージ, だめーじ, 戦闘ダメージ, ダメージ計算, ダメージステップ
    Related: gates.damage.lethal, gates.damage.one-way, gates.damage.pierce, gates.damage.power

    Scenario: Damage to the player
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And nobody responds
      Then the move is legal under gates.damage
      And Ben's life is 17

    Scenario: Damage to a creature
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Wolf
      And both players pass
      Then Ben's Bear has 3 damage
      And Ben's life is 20
      And the referee waits for Aki

    Scenario: Tumbling the attacker does not stop it
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Ben plays Trip on Wolf
      And nobody responds
      Then Ben's life is 17

  @gates.damage.power @ruling
  Rule: An attack deals as much damage as the attacker's power
    見出し: 攻撃のダメージは攻撃クリーチャーのパワーと同じ
    Text: Every creature has a number, its power. An attack deals that much damage, counted in the damage
      step, so a boost before then adds to it.
    本文: クリーチャーにはパワーという数値があり、攻撃はその分のダメージを与えます。
      数えるのはダメージ発生ステップの時点なので、それまでの強化も加わります。
    Reason: The rulebook gives no amount of damage, and no card has any number but its size. Damage could be
      the size, or fixed; we borrow power from Magic, which the rulebook mentions.
    理由: ルールブックにはダメージの量がなく、カードの数値もサイズしか出てきません。
      サイズや固定値とも考えられますが、ルールブックが引き合いに出すマジック：ザ・ギャザリングにならい、パワーを設けました。
    Section: バトルフェイズ (L72, L98)
    Keywords: power, attack value, how much damage, atk, strength
    キーワード: パワー, 攻撃力, こうげきりょく, 打点, 何点, ダメージ量
    Related: gates.damage, gates.damage.lethal

    Scenario: A boost before the damage counts
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Aki plays Surge on Wolf
      And nobody responds
      Then Ben's life is 15
      And the rule gates.damage.power is cited

    Scenario: A boost after it does not
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And both players pass
      And Aki plays Surge on Wolf
      And nobody responds
      Then Ben's life is 17

    Scenario: Power counts, and size does not
      Given Aki has Ram in the front row
      And Ben has Ox in the front row
      When Aki attacks Ox with Ram
      And both players pass
      Then the move is legal under gates.damage.power
      And Ben's Ox has 5 damage

    Scenario: A spell's damage is its own
      Given both players have 3 gates and 5 mana
      When Aki plays Bolt on Ben
      And nobody responds
      Then Ben's life is 17
      And the rule gates.damage.power is not cited

  @gates.damage.one-way @ruling @option:strike-back
  Rule: The defender deals no damage
    見出し: 防御クリーチャーは反撃しない
    Text: Damage in a fight goes one way, from the attacker to its target. The defender deals none,
      however strong it is.
    本文: 戦闘のダメージは攻撃クリーチャーから攻撃対象への一方通行です。
      防御クリーチャーは、どれだけ強くてもダメージを与えません。
    Reason: The rulebook mentions only the attacker's damage. With strike-back=no that is all there
      is; with strike-back=yes the defender deals its power to the attacker at the same moment, even
      if it is tumbled or about to be destroyed.
    理由: ルールブックには攻撃クリーチャーのダメージしか書かれていません。
      strike-back=no ではそのとおりにし、strike-back=yes では防御クリーチャーも、タンブル状態でも破壊される場合でも、同時にパワー分のダメージを与え返します。
    Section: バトルフェイズ (L98)
    Keywords: strike back, hit back, counterattack, retaliate, fight back, defender damage, trade,
      attacker takes damage, mutual destruction
    キーワード: 反撃, はんげき, 殴り返す, 返り討ち, 相打ち, あいうち, 一方的, 防御側のダメージ, カウンター
    Related: gates.damage, gates.damage.lethal

    Scenario: A rat attacks an ox unharmed
      Given Aki has Rat in the front row
      And Ben has Ox in the front row
      When Aki attacks Ox with Rat
      And nobody responds
      Then the move is legal under gates.damage.one-way
      And Aki's Rat has 0 damage

    Scenario: With strike-back=yes both can fall
      Given the option strike-back=yes
      And Aki has Wolf in the front row
      And Ben has Wolf in the front row
      When Aki attacks Wolf with Wolf
      And both players pass
      Then the stack holds Wolf's destruction and Wolf's destruction
      When both players pass
      Then Ben's graveyard holds Wolf
      And Aki's graveyard is empty
      When nobody responds
      Then Aki's graveyard holds Wolf

    Scenario: A tumbled defender strikes back too
      Given the option strike-back=yes
      And Aki has Ox in the front row
      And Ben has Bear in the front row
      And Ben has tumbled Bear
      When Aki attacks Bear with Ox
      And nobody responds
      Then Aki's Ox has 2 damage

    Scenario: A player never strikes back
      Given the option strike-back=yes
      And Aki has Rat in the front row
      And Ben has Ox in the front row
      When Aki attacks Ben with Rat
      And nobody responds
      Then Aki's Rat has 0 damage

  @gates.damage.lethal @ruling
  Rule: Damage adds up through the turn, and destroys at toughness
    見出し: ダメージはターン中累積し、タフネスに達すると破壊される
    Text: Damage from attacks and effects stays until the turn ends. A creature is destroyed once its damage
      is as high as its toughness, even by losing a boost or at toughness 0. Whatever the cause, one
      destruction goes on the stack, and sends it to the graveyard.
    本文: 攻撃や効果によるダメージは、ターンが終わるまでクリーチャーに残ります。
      合計がタフネス以上になると破壊されます。
      強化が切れた場合や、タフネスが0以下になった場合も同じです。
      どの場合も破壊は1つだけスタックに積まれ、解決すると持ち主の墓地へ行きます。
    Reason: The rulebook names no threshold, and speaks of destruction only in an attack. Each hit could be
      judged alone, but removing damage in the end phase suggests that it builds up.
    理由: ルールブックには破壊の基準がなく、破壊が出てくるのも攻撃の場面だけです。
      1回ごとに判定するとも読めますが、エンドフェイズに取り除く以上、それまでは累積すると考えました。
    Section: バトルフェイズ (L101), エンドフェイズ (L118)
    Keywords: toughness, lethal damage, destroy, kill a creature, dies, damage adds up, accumulate,
      gang up, defence, creature health, equal damage
    キーワード: タフネス, 破壊, はかい, 倒す, たおす, 致死ダメージ, 累積, 蓄積, ちくせき, 防御力, 死ぬ, 同じ値
    Related: gates.damage.stack, gates.end.order, gates.damage.power, gates.battle.during

    Scenario: Two attacks add up
      Given Aki has Wolf and Rat in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Wolf
      And Aki attacks Bear with Rat
      And nobody responds
      Then the move is legal under gates.damage.lethal
      And Ben's graveyard holds Bear

    Scenario Outline: Against toughness 4
      Given Aki has <attacker> in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with <attacker>
      And nobody responds
      Then Ben's <place> holds Bear

      Examples:
        | attacker | place     |
        | Wolf     | front row |
        | Ox       | graveyard |
        | Ram      | graveyard |

    Scenario: An effect and an attack add up
      Given both players have 3 gates and 5 mana
      And Aki has Rat in the front row
      And Ben has Bear in the front row
      When Aki plays Bolt on Bear
      And Aki attacks Bear with Rat
      And nobody responds
      Then Ben's graveyard holds Bear

    Scenario: Damage from an earlier turn does not
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Wolf
      And Aki ends the turn
      And Ben ends the turn
      And Aki attacks Bear with Wolf
      And nobody responds
      Then Ben's Bear has 3 damage

    Scenario: Lethal damage in a position destroys too
      Given Ben has Bear in the front row
      When the line "設定 Ben ダメージ Bear 4点" is typed, and logged as "set Ben damage Bear 4"
      Then the stack holds Bear's destruction

    Scenario: A boost in a position lasts for the turn
      Given Ben has Bear in the front row
      When the line "set Ben boost Bear +1/-2" is typed, and logged as "set Ben boost Bear 1/-2"
      Then Ben's Bear is 3/2
      When Aki ends the turn
      Then the move is legal under gates.end.order
      And the announcement includes "The turn's boosts end for Ben's Bear"
      And Ben's Bear is 2/4

    Scenario: Damage from an effect destroys through the stack too, and only once
      Given both players have 3 gates and 5 mana
      And Ben has Rat in the front row
      When Aki plays Bolt on Rat
      And both players pass
      Then the stack holds Rat's destruction
      When Aki plays Bolt on Rat
      And both players pass
      Then the stack holds Rat's destruction
      And Ben's Rat has 6 damage
      And the rule gates.damage.lethal is cited

  @gates.damage.pierce @ruling
  Rule: Piercing damage beyond what is lethal goes to the player
    見出し: 貫通は致死量を超えた分をプレイヤーに与える
    Text: An attacker with pierce deals the defender just enough to destroy it, counting damage
      already there, and deals the rest to the defending player at the same moment. Without pierce,
      all the damage goes to the creature. Pierce does nothing for a defender.
    本文: 貫通を持つ攻撃クリーチャーは、すでに受けているダメージも数えて破壊に必要な分だけを防御クリーチャーに与え、残りを同時に防御プレイヤーに与えます。
      貫通がなければダメージはすべてクリーチャーが受けます。
      防御する側の貫通は働きません。
    Reason: The rulebook says when piercing damage to the player is settled, but not how much it is.
      It speaks of damage being shared out, so the excess is moved and not dealt twice.
    理由: ルールブックは貫通のダメージを決める時点だけを定め、量には触れていません。
      ダメージを割り振るという表現に合わせ、超過分は二重に与えずプレイヤーへ回すことにしました。
    Section: バトルフェイズ (L99–100)
    Overrides: gates.damage, gates.damage.power
    Keywords: pierce, piercing, trample, excess damage, overflow, spill over, leftover damage,
      overwhelm, penetrate, carry through
    キーワード: 貫通, かんつう, トランプル, 超過ダメージ, 余剰ダメージ, 余ったダメージ, 貫通ダメージ, 突き抜ける
    Related: gates.damage, gates.damage.lethal

    Scenario: Five power against toughness 1
      Given Aki has Ram in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Ram
      And nobody responds
      Then the move is legal under gates.damage.pierce
      And Ben's life is 16
      And Ben's graveyard holds Rat

    Scenario Outline: The damage is shared out
      Given Aki has <attacker> in the front row
      And Ben has <defender> in the front row
      And Ben's <defender> has taken <before> damage
      When Aki attacks <defender> with <attacker>
      And both players pass
      Then Ben's <defender> has <after> damage
      And Ben's life is <life>

      Examples:
        | attacker | defender | before | after | life |
        | Ram      | Bear     | 0      | 4     | 19   |
        | Ram      | Bear     | 3      | 4     | 16   |
        | Ram      | Ox       | 0      | 5     | 20   |
        | Ox       | Rat      | 0      | 4     | 20   |

    Scenario: A tougher defender soaks it all up
      Given both players have 3 gates and 5 mana
      And Aki has Ram in the front row
      And Ben has Bear in the front row
      When Aki attacks Bear with Ram
      And Ben plays Ward on Bear
      And nobody responds
      Then Ben's Bear has 5 damage
      And Ben's life is 20

    Scenario: A defender's pierce does nothing
      Given the option strike-back=yes
      And Aki has Rat in the front row
      And Ben has Ram in the front row
      When Aki attacks Ram with Rat
      And nobody responds
      Then Aki's graveyard holds Rat
      And Aki's life is 20

    Scenario: With nothing left over, nothing pierces
      Given Aki has Ram in the front row
      And Ben has Ox in the front row
      When Aki attacks Ox with Ram
      And nobody responds
      Then the announcement includes "toughness 5). That is lethal"

  @gates.damage.stack
  Rule: Destruction by damage goes on the stack
    見出し: ダメージによる破壊はスタックに積まれる
    Text: A creature that an attack's damage would destroy is not removed at once. Its destruction goes on
      the stack, and both players may respond while the creature is still on the field.
    本文: 攻撃で致死ダメージを受けたクリーチャーは、すぐには場を離れません。
      その破壊がスタックに積まれ、クリーチャーが場にいる間に両プレイヤーが対応できます。
    Section: バトルフェイズ (L101–102)
    Keywords: respond to destruction, before it dies, when does it die, destruction on the stack,
      state-based, after damage, last words, dying
    キーワード: 破壊に対応, 破壊のタイミング, いつ破壊, 破壊される前, はかい, スタックに乗る, ダメージ後, 状況起因
    Related: gates.damage.edges, gates.damage.lethal, gates.stack

    Scenario: The creature stays until its destruction resolves
      Given Aki has Wolf in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Wolf
      And both players pass
      Then the move is legal under gates.damage.stack
      And the stack holds Rat's destruction
      And Ben's front row holds Rat
      When both players pass
      Then Ben's graveyard holds Rat
      And the attack is in the damage step

    Scenario: A destroy effect does not wait
      Given both players have 3 gates and 5 mana
      And Ben has Ox in the front row
      When Aki plays Ruin on Ox
      And both players pass
      Then Ben's graveyard holds Ox
      And the stack is empty

    Scenario: A creature destroyed in response triggers only once
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Imp in the front row
      When Aki attacks Imp with Wolf
      And both players pass
      And Aki plays Ruin on Imp
      And nobody responds
      Then Aki's life is 18
      And Ben's graveyard holds Imp

    Scenario: A destruction that a correction causes gives the turn player priority
      Given Ben has Bear in the front row
      When Aki passes
      And Ben has 9 life
      Then the referee waits for Ben
      When Ben's Bear has taken 4 damage
      Then the referee waits for Aki

    Scenario: It resolves even when the turn has come to its discard
      Given Ben has Bear in the front row
      And Aki has 8 cards in hand
      When Aki ends the turn
      And Ben's Bear has taken 4 damage
      And nobody responds
      Then Ben's graveyard holds Bear
      And the turn is 1

  @gates.damage.edges @ruling
  Rule: Destruction is checked again, and a missing fighter means no damage
    見出し: 破壊は解決時に再確認し、戦闘の相手がいなければダメージはない
    Text: As a destruction resolves, the damage is compared with the toughness once more, so a boost
      in response saves the creature. If the attacker or the defender has left the field before the
      damage step, no damage is dealt at all, piercing or not, and no new target is chosen.
    本文: 破壊を解決する時にダメージとタフネスをもう一度比べるので、対応して強化すればクリーチャーは助かります。
      ダメージ発生ステップより前に攻撃クリーチャーか防御クリーチャーが場を離れていれば、貫通も含めてダメージは一切発生せず、対象の選び直しもありません。
    Reason: The rulebook lets players respond to a destruction without saying what a response can
      achieve, and does not cover a fighter that leaves in mid-attack.
    理由: ルールブックは破壊への対応を認めていますが、それで何が変わるのかは書いておらず、攻撃の途中でクリーチャーが場を離れた場合の記載もありません。
    Section: バトルフェイズ (L101)
    Overrides: gates.damage, gates.damage.stack
    Keywords: save a creature, rescue, pump in response, attacker destroyed, defender removed,
      target is gone, attack fizzles, replay, kill the attacker, survive
    キーワード: 助ける, たすける, 破壊を防ぐ, 対応して強化, 攻撃クリーチャーが破壊, 攻撃対象がいなくなった, 空振り, 巻き戻し, 場を離れた
    Related: gates.damage.stack, gates.damage.pierce

    Scenario: A boost in response saves the creature
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Wolf
      And both players pass
      And Ben plays Ward on Rat
      And nobody responds
      Then the move is legal under gates.damage.edges
      And Ben's front row holds Rat

    Scenario: A boost that only matches the damage does not
      Given both players have 3 gates and 5 mana
      And Aki has Ox in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Ox
      And both players pass
      And Ben plays Ward on Rat
      And nobody responds
      Then Ben's front row is empty

    Scenario: A saved creature can be destroyed by more damage
      Given both players have 3 gates and 5 mana
      And Aki has Wolf and Bear in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Wolf
      And both players pass
      And Ben plays Ward on Rat
      And Aki attacks Rat with Bear
      And nobody responds
      Then Ben's graveyard holds Ward and Rat

    Scenario: A destroyed attacker deals nothing
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Ben plays Bolt on Wolf
      And nobody responds
      Then the move is legal under gates.damage.edges
      And Ben's life is 20

    Scenario: An attacker destroyed before it has a target needs none
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki declares Wolf as the attacker
      And Ben plays Bolt on Wolf
      And nobody responds
      Then no attack is under way

    Scenario: Nothing pierces through a defender that has gone
      Given both players have 3 gates and 5 mana
      And Aki has Ram in the front row
      And Ben has Rat in the front row
      When Aki attacks Rat with Ram
      And Ben plays Ruin on Rat
      And nobody responds
      Then Ben's life is 20
      And Aki's Ram is tumbled

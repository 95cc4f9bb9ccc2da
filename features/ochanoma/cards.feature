Feature: Items, equipment and effects
  Cards that stay with a player, and when they work.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Plain niro atk=1 price=1
      card Brute niro atk=2
      card Pick item mining=1
      card Drill item needs="Pick"
      card Sword equipment needs="PRICE 1" atk=2 weapon=sword
      card Axe equipment needs="PRICE 1" atk=4 weapon=axe
      card Shield equipment needs="PRICE 1" def=2
      card Sabre equipment needs="Sword" atk=3 weapon=sword
      """
    And everyone chooses the avatar Pioneer

  @ochanoma.item
  Rule: An item works again and again
    見出し: アイテムは何度でも効果を発揮する
    Text: Holding an item is enough: it works every time, and is not spent. It is lost only when given
      up, as when it is a material for another card.
    本文: アイテムは持っているだけで毎回効果があり、使っても減りません。
      ほかのカードの材料にするなど、手放した時にだけなくなります。
    Section: アイテムカード (L26)
    Keywords: item, tool, reusable, one use, consumable, durability, break, permanent, artifact
    キーワード: アイテム, 道具, どうぐ, 使い捨て, 何度でも, 消耗, 壊れる, 永続
    Related: ochanoma.gather.bonus, ochanoma.effects, ochanoma.craft.materials, ochanoma.effects.copies

    Scenario: The pick is still there
      Given Aki owns Pick
      And Aki holds 2 Niro
      When Aki gathers minerals with Brute
      And Aki gathers minerals with Brute
      Then Aki's hand counts 4 minerals
      And Aki's cards are Pick

    Scenario: As a material it is gone, and so is its effect
      Given Aki owns Pick
      When Aki crafts Drill with Pick
      Then the move is legal under ochanoma.item
      When a turn passes with plain attacks
      And Aki gathers minerals with Brute
      Then Aki's hand counts 1 mineral
      And Aki's cards are Drill

    Scenario: Making an item brings the rule up
      Given these cards:
        """
        card Lamp item needs="PRICE 1"
        """
      When Aki crafts Lamp with Plain
      Then the move is legal under ochanoma.item

  @ochanoma.equip @option:slots
  Rule: At most two pieces of equipment count
    見出し: 装備できるのは2つまで
    Text: An avatar wears up to two pieces of its player's equipment. Any others stay in hand and do
      nothing. The option slots changes the number.
    本文: AVATARには、持っている装備を2つまで付けられます。
      残りの装備は手札に置き、その効果は働きません。
      装備できる数はオプションの slots で変更できます。
    Section: 装備カード (L28)
    Keywords: equip, equipment, weapon, armour, gear, slots, dual wield, third weapon, unequip, wear
    キーワード: 装備, そうび, 武器, ぶき, 防具, 2つまで, 二刀流, 3つ目, 外す, 装備枠
    Related: ochanoma.equip.timing, ochanoma.skill.weapon, ochanoma.battle.sum, ochanoma.skill.worn

    Scenario: Two, but not three
      Given Aki owns Sword, Axe and Shield
      When Aki equips Sword, Axe and Shield
      Then the move is refused under ochanoma.equip
      When Aki equips Sword and Shield
      Then the move is legal under ochanoma.equip
      And Aki's equipment is Sword and Shield

    Scenario: A new choice replaces the old
      Given Aki owns Sword, Axe and Shield
      And Aki has equipped Sword and Shield
      When Aki equips Axe
      Then Aki's equipment is Axe
      When Aki equips nothing
      Then Aki's equipment is nothing
      And Aki's cards are Sword, Axe and Shield

    Scenario Outline: Only equipment that is held
      Given Aki owns Sword and Pick
      When Aki equips <cards>
      Then the move is refused under ochanoma.equip

      Examples:
        | cards   |
        | Axe     |
        | 2 Sword |
        | Pick    |

    Scenario: Two copies fill both slots, and a spare adds nothing
      Given Aki owns 2 Sword and Axe
      When Aki equips 2 Sword
      And the battles begin
      And Aki attacks Ben
      And the battle is settled
      Then the attacker's total is 5

    Scenario: New equipment fills a free slot only
      Given Aki holds 3 Niro
      When Aki crafts Sword with Plain
      Then the move is legal under ochanoma.equip
      And the announcement includes "Aki equips Sword at once."
      When Aki crafts Shield with Plain
      And Aki crafts Axe with Plain
      Then Aki's equipment is Sword and Shield
      And the announcement includes "Axe stays in hand"

    Scenario: A worn material frees its slot for what it becomes
      Given Aki has equipped Sword and Shield
      When Aki crafts Sabre with Sword
      Then Aki's equipment is Shield and Sabre

    Scenario: A spare copy is used before a worn one
      Given Aki owns 2 Sword and Shield
      And Aki has equipped Sword and Shield
      When Aki crafts Sabre with Sword
      Then Aki's equipment is Sword and Shield

    Scenario: Of two worn copies, one stays on
      Given Aki has equipped 2 Sword
      When Aki crafts Sabre with Sword
      Then Aki's equipment is Sword and Sabre

    Scenario: The referee says what comes off
      Given Aki has equipped Sword and Shield
      When Aki equips Shield
      Then the announcement includes "Aki equips Shield. Back to the hand: Sword."
      When Aki equips nothing
      Then the announcement includes "Aki equips nothing."

    Scenario: Three slots take three pieces, but not four
      Given a game of ochanoma between Aki and Ben
      And the option slots=3
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki owns Sword, Hammer and 2 Shield
      When Aki equips Sword, Hammer and 2 Shield
      Then the move is refused under ochanoma.equip
      And the announcement includes "wears 3 pieces"
      When Aki equips Sword, Hammer and Shield
      Then Aki's equipment is Sword, Hammer and Shield

    Scenario: With one slot, a second piece stays in hand
      Given a game of ochanoma between Aki and Ben
      And the option slots=1
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki has equipped Sword
      And Aki holds 2 plants
      When Aki crafts Shield with 2 Wood
      Then Aki's equipment is Sword

    Scenario: One piece is taken off, and the other stays
      Given Aki has equipped Sword and Shield
      When Aki takes off Shield
      Then Aki's equipment is Sword
      And Aki's cards are Sword and Shield
      And the announcement includes "Back to the hand: Shield."

    Scenario: Only what is worn can be taken off
      Given Aki has equipped Sword
      When the line "Aki: unequip Shield" is typed
      Then the line is not understood
      And Aki's equipment is Sword

    Scenario: Putting a second piece on sends nothing back to the hand
      Given Aki owns Shield
      And Aki has equipped Sword
      When the line "Aki: equip Sword Shield" is typed
      Then Aki's equipment is Sword and Shield
      And the announcement leaves out "Back to the hand"

    Scenario Outline: The list of moves has the ways to fill the slots
      Given Aki owns Sword, Axe and Shield
      Then the list of moves <lists> "Aki: equip <cards>"

      Examples:
        | lists      | cards            |
        | includes   | Sword Axe        |
        | includes   | Axe Shield       |
        | leaves out | Sword Axe Shield |

    Scenario: A piece that is crafted with the slots full stays in hand
      Given Aki has equipped Sword and Shield
      When Aki crafts Axe with Plain
      Then Aki's equipment is Sword and Shield
      And the announcement includes "Axe stays in hand, since the slots hold Sword and Shield."

    Scenario: The list of moves wears no more copies than the player has
      Given Aki owns Sword
      Then the list of moves includes "Aki: equip Sword"
      And the list of moves leaves out "Aki: equip 2 Sword"

  @ochanoma.equip.timing @ruling
  Rule: Equipment changes in the main phase only
    見出し: 装備の変更はメインフェイズだけ
    Text: A player may change equipment freely until they end their main phase, and a newly crafted piece is
      put on at once if there is room. It then stays as it is through all of that turn's battles.
    本文: 装備は、メインフェイズ中、自分がターンエンドするまでは、いつでも何度でも変えられます。
      作ったばかりの装備は、空きがあればそのまま装備します。
      そのターンのバトル中は変えられません。
    Reason: The rulebook gives no time for it. Swapping between attack and defence would empty the limit of two of its meaning.
    理由: ルールブックは付け替えの時期を決めていません。
      攻撃と防御で持ち替えられると、2つまでという制限の意味がなくなります。
    Section: 装備カード (L28)
    Keywords: swap weapons, change equipment, in battle, when can I equip, switch gear, re-equip, instant speed, before defending
    キーワード: 付け替え, つけかえ, 持ち替え, 装備変更, 戦闘中, バトル中, タイミング, いつ装備
    Related: ochanoma.equip, ochanoma.main.order

    Scenario: No shield at the last moment
      Given Ben owns Shield
      And the battles begin
      When Aki attacks Ben
      And Ben equips Shield
      Then the move is refused under ochanoma.equip.timing

    Scenario: Before gathering and after crafting are both fine
      Given Aki owns Axe
      And Aki holds 2 Niro
      When Aki equips Axe
      And Aki gathers plants with Plain
      And Aki crafts Shield with Plain
      And Aki equips Shield
      Then Aki's equipment is Shield

    Scenario: A crafted piece is put on unasked
      When Aki crafts Sword with Plain
      Then the move is legal under ochanoma.equip.timing
      And Aki's equipment is Sword

  @ochanoma.effects
  Rule: Effects work from the avatar, worn equipment, facilities, techs and items
    見出し: 効果が働くのは、AVATAR、付けている装備、施設、技術、アイテム
    Text: The effects of the avatar, of equipped equipment, and of every facility, tech and item held are
      always on. An effect that asks for a weapon type works only with such a weapon.
    本文: AVATAR、付けている装備、持っている施設・技術・アイテムの効果は常に働きます。
      武器属性を指定する効果は、その武器がある時だけ働きます。
    Section: AVATARカード (L12), 施設カード (L22), 技術カード (L24), アイテムカード (L26), 装備カード (L28)
    Keywords: effect, ability, passive, static, aura, buff, weapon requirement
    キーワード: 効果, こうか, 能力, 常時, パッシブ, 発動条件
    Related: ochanoma.item, ochanoma.equip, ochanoma.battle.sum, ochanoma.clause.always, ochanoma.use,
      ochanoma.gather.raised, ochanoma.effects.text, ochanoma.effects.copies, ochanoma.skill.worn

    Scenario Outline: Which held cards give their ATK
      Given these cards:
        """
        card Charm <kind> atk=3
        """
      And Aki owns 2 Charm
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is <total>

      Examples:
        | kind      | total |
        | facility  | 7     |
        | tech      | 7     |
        | item      | 7     |
        | equipment | 1     |
        | skill     | 1     |

    Scenario Outline: An effect that asks for a weapon
      Given these cards:
        """
        card Fencing tech atk=10 requires=sword
        """
      And Aki owns Fencing, Sword and Axe
      And Aki has equipped <worn>
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is <total>

      Examples:
        | worn          | total |
        | Sword         | 13    |
        | Axe and Sword | 17    |
        | Axe           | 5     |
        | nothing       | 1     |

    Scenario: A facility still draws its Niro while its effect is off
      Given these cards:
        """
        card Dojo facility income=5 requires=sword
        """
      And Aki owns Dojo
      And Aki holds 0 Niro
      When a turn passes with plain attacks
      Then Aki's hand counts 2 Niro

    Scenario: Equipment gives its other effects only when worn
      Given these cards:
        """
        card Sickle equipment gathering=1
        """
      And Aki owns Sickle
      And Aki holds 2 Niro
      When Aki gathers plants with Plain
      Then Aki's hand counts 1 plant
      When Aki equips Sickle
      And Aki gathers plants with Plain
      Then Aki's hand counts 3 plants

  @ochanoma.effects.copies @ruling
  Rule: Copies of a card add up
    見出し: 同じカードの効果は枚数分重なる
    Text: Each copy of a facility, tech, item or worn piece gives its effect, so two picks mine two more.
      Like effects of different cards add up too.
    本文: 施設・技術・アイテム・付けている装備は、同じカードでも1枚ごとに効果があり、ピッケル2枚なら2枚多く採掘できます。
      別のカードの同じ効果も合計します。
    Reason: The rulebook does not say whether a second copy does anything, so it might count once. But it
      counts every facility for the draw, and we treat effects alike.
    理由: ルールブックは2枚目の効果に触れておらず、1枚分だけとも読めます。
      ドローでは施設を1枚ずつ数えるので、効果もそれに合わせました。
    Section: 鉱物カード (L20), アイテムカード (L26), ドローフェイズ (L51)
    Keywords: stack, duplicates, two of the same, second copy, cumulative, two pickaxes
    キーワード: 重複, 重ねがけ, 同じカード, 2枚持ち, 累積
    Related: ochanoma.effects, ochanoma.gather.bonus, ochanoma.item

    Scenario: Two picks mine two more
      Given Aki owns 2 Pick
      When Aki gathers minerals with Brute
      Then the move is legal under ochanoma.effects.copies
      And Aki's hand counts 3 minerals

    Scenario: One pick needs no ruling
      Given Aki owns Pick
      When Aki gathers minerals with Brute
      Then the rule ochanoma.effects.copies is not cited
      And Aki's hand counts 2 minerals

    Scenario Outline: In a battle, only copies that add to the sum matter
      Given these cards:
        """
        card Charm item atk=3
        """
      And Aki owns <cards>
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is <total>
      And the rule ochanoma.effects.copies <is> cited

      Examples:
        | cards            | total | is     |
        | 2 Charm          | 7     | is     |
        | Charm and 2 Pick | 4     | is not |

    Scenario: Income adds up too
      Given these cards:
        """
        card Purse item income=2
        """
      And Aki owns 2 Purse
      And Aki holds 0 Niro
      When a turn passes with plain attacks
      Then Aki's hand counts 5 Niro
      And the rule ochanoma.effects.copies is cited

  @ochanoma.effects.text @ruling
  Rule: Free text is read out, and the players carry it out
    見出し: 文章の効果は読み上げ、プレイヤーが処理する
    Text: A card's free text is read out as it arrives or is played, and that of both sides' working cards
      as an attack is declared. If the defender's last berry has text, the battle waits for "ok".
    本文: 文章の効果は、そのカードを得た時や出した時に読み上げ、攻撃の宣言時には、効果が働いている両者のカードの分を読み上げます。
      防御側の最後の木の実に文章があれば、「ok」を待ってからダメージを計算します。
    Reason: The rulebook counts effects in the damage, but gives no moment for them. The referee cannot
      follow free text, so it reminds the players before the damage is fixed.
    理由: ルールブックは効果をダメージ計算に含めますが、処理する時点を定めていません。
      審判は文章を処理できないので、ダメージが決まる前に知らせます。
    Section: アイテムカード (L26), ダメージ計算 (L91)
    Keywords: card text, free text, read out, written effect, by hand
    キーワード: テキスト, 文章, 読み上げ, 自由記述, 手動
    Related: ochanoma.effects

    Scenario: Free text is read out when its card arrives
      Given these cards:
        """
        card Salve item needs="PRICE 1" text="Heal 2 damage."
        """
      When Aki crafts Salve with Plain
      Then the move is legal under ochanoma.effects
      And the announcement includes "Heal 2 damage."
      And the rule ochanoma.effects.text is cited

    Scenario Outline: Both sides' text is read out when an attack is declared
      Given these cards:
        """
        card Charm <kind> text="Roll a die."
        """
      And <player> <has> Charm
      And the battles begin
      When Aki attacks Ben
      Then the move is legal under ochanoma.effects
      And the announcement includes "Roll a die."
      And the rule ochanoma.effects.text is cited

      Examples:
        | kind      | player | has          |
        | avatar    | Aki    | plays as     |
        | avatar    | Ben    | plays as     |
        | equipment | Aki    | has equipped |
        | equipment | Ben    | has equipped |
        | facility  | Aki    | owns         |
        | facility  | Ben    | owns         |
        | tech      | Aki    | owns         |
        | tech      | Ben    | owns         |
        | item      | Aki    | owns         |
        | item      | Ben    | owns         |

    Scenario: The text of equipment that is not worn is not read out
      Given these cards:
        """
        card Charm equipment text="Roll a die."
        """
      And Aki owns Charm
      And the battles begin
      When Aki attacks Ben
      Then the rule ochanoma.effects is not cited
      And the rule ochanoma.effects.text is not cited

    Scenario: A berry's text is read out when it is used
      Given these cards:
        """
        card Chili plant rare=1 gives=red text="Add 1 to your total."
        """
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Aki recolours Plain with Chili
      Then the move is legal under ochanoma.effects
      And the announcement includes "Add 1 to your total."
      And the rule ochanoma.effects.text is cited

    Scenario: The battle waits for the text of the defender's last berry
      Given these cards:
        """
        card Chili plant rare=1 gives=red text="Add 1 to your total."
        """
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Brute
      And Ben defends, adding Plain
      And Ben recolours Plain with Chili
      Then the announcement includes "Add 1 to your total."
      And Ben's damage is 0
      When the line "ok" is typed
      Then Ben's damage is 2

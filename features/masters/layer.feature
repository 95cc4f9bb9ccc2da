Feature: Layer summons
  Stacks of one rank, and the cards underneath that protect them.

  Background:
    Given a game of masters between Aki and Ben

  @masters.layer
  Rule: Cards of one rank can be summoned together as a stack
    見出し: 同じ数字のカードは重ねて1枚として召喚できる
    Text: One normal summon may put two to four cards of the same rank from your hand on the field as a stack.
      The stack is one card: it costs what one costs, is as strong as one, and attacks once. Nothing can be
      added to it later, and no special summon makes a stack.
    本文: 手札にある同じ数字のカード2〜4枚を、1回の通常召喚で重ねて出せます。
      重ねたものは1枚のカードとして扱い、必要な召喚権も強さも攻撃回数も1枚分です。
      後からカードを足すことはできず、特殊召喚で重ねることもできません。
    Section: レイヤー召喚 (L31–32)
    Keywords: layer summon, stack, pair, three of a kind, same rank, pile, overlay, xyz, multiple cards at
      once, add to a stack, stack strength, doubles
    キーワード: レイヤー召喚, レイヤー, 重ねる, かさねる, 同じ数字, ペア, 複数枚, エクシーズ, まとめて出す, 後から重ねる, 2枚出し
    Related: masters.layer.peel, masters.layer.sacrifice, masters.seven, masters.two

    Scenario: Two 9s for the cost of one
      When Aki summons 9♥+9♦
      Then the move is legal under masters.layer
      And Aki's field holds 9♥+9♦
      And Aki's hand holds 3 cards
      And Aki is left with 0 summon rights

    Scenario: Four cards make the tallest stack
      When Aki summons 6♣+6♥+6♦+6♠
      Then Aki's field holds 6♣+6♥+6♦+6♠
      And Aki is left with 1 summon right

    Scenario Outline: A stack holds one rank
      When Aki summons <cards>
      Then the move is refused under masters.layer

      Examples:
        | cards    |
        | 2♥+3♥    |
        | 3♥+3♦+2♥ |

    Scenario: A later card of the rank stands alone
      When Aki summons 6♣
      Then the rule masters.layer is not cited
      When Aki summons 6♥
      Then Aki's field holds 6♣ and 6♥

    Scenario: A stack is as strong as one card
      Given it is turn 3
      And Aki has 6♥+6♦ on the field
      And Ben has 7♠ on the field
      When Aki attacks 7♠ with 6♥
      And Ben does not respond
      Then Aki's field holds nothing
      And Ben's field holds 7♠

    Scenario: A sacrifice makes no stack
      Given Aki has 5♥ and 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠+Q♥
      Then the move is refused under masters.layer

    Scenario: Revived 4s make no stack
      Given Aki has 4♣ and 4♦ in the graveyard
      When Aki revives 4♣+4♦
      Then the move is refused under masters.layer

    Scenario: A broken shield makes no stack
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben summons the broken shield, 7♥+7♦
      Then the move is refused under masters.layer

  @masters.layer.sacrifice
  Rule: A sacrificed stack counts once
    見出し: レイヤーは生け贄でも1枚として数える
    Text: A stack adds its rank to a sacrifice once, however many cards it has, and all of them go to the
      graveyard.
    本文: レイヤーを生け贄にする時は、何枚重なっていても数字は1回だけ数えます。
      重なっているカードはすべて墓地に置きます。
    Section: レイヤー召喚 (L33)
    Overrides: masters.sacrifice
    Keywords: sacrifice a stack, tribute a pair, stack value, count twice, under-cards as tribute, split a
      stack, layer cost, materials
    キーワード: レイヤーを生け贄, 重ねたカードを生贄, 1枚扱い, 2枚分, 下のカードを生け贄, レイヤーのコスト, 合計の数え方, 素材
    Related: masters.layer, masters.sacrifice, masters.ace.stack

    Scenario: Two stacked 7s and a 5 make a Queen
      Given Aki has 5♥ and 7♦+7♣ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is legal under masters.layer.sacrifice
      And Aki's field holds Q♠
      And Aki's graveyard holds 5♥, 7♦ and 7♣

    Scenario: Two stacked 6s do not
      Given Aki has 6♦+6♣ on the field
      When Aki sacrifices 6♦ and 6♣ to summon Q♠
      Then the move is refused under masters.layer.sacrifice

    Scenario: Naming an under-card takes the whole stack
      Given Aki has 6♦+6♣ and 9♥ on the field
      When Aki sacrifices 6♣ to summon 6♠
      Then Aki's field holds 9♥ and 6♠
      And Aki's graveyard holds 6♦ and 6♣

    Scenario: Two 6s side by side count twice
      Given Aki has 6♦ and 6♣ on the field
      When Aki sacrifices 6♦ and 6♣ to summon Q♠
      Then the rule masters.layer.sacrifice is not cited

  @masters.layer.peel
  Rule: An attacked stack can give up an under-card to stop the attack
    見出し: 攻撃されたレイヤーは下の1枚を剥がして攻撃を止められる
    Text: When a stack is attacked, its owner may send one of the cards under the top one to the graveyard.
      The attack then does nothing. Peeling is a choice, and the peeled card does not count as destroyed.
    本文: レイヤーが攻撃された時、持ち主は下に重なっているカードを1枚墓地に置けます。
      するとその攻撃は無効になります。
      剥がすかどうかは自由で、剥がしたカードは破壊されたことになりません。
    Section: レイヤー召喚 (L32), 5のカード (L74)
    Overrides: masters.battle.higher, masters.layer.destroyed, masters.five
    Keywords: peel, remove under-card, detach material, protect a stack, block with a layer, bottom card,
      absorb the attack, extra life, divine shield, strip
    キーワード: 剥がす, はがす, レイヤー剥がし, 下のカード, 身代わり, 攻撃を防ぐ, 素材を取り除く, 守る, 耐える, 一番上
    Related: masters.layer, masters.layer.destroyed, masters.five, masters.ace, masters.attack.stopped

    Scenario: A peel saves the stack
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥+6♦ on the field
      When Aki attacks 6♥ with 9♠
      And Ben peels the stack
      Then the move is legal under masters.layer.peel
      And Ben's field holds 6♥
      And Ben's graveyard holds 6♦
      And Aki's field holds 9♠
      When Aki attacks 6♥ with 9♠
      Then the move is refused under masters.attack.once

    Scenario Outline: Which card goes
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 2♣, 6♥+6♦+6♣ and 8♦ on the field
      When Aki attacks 6♣ with 9♠
      And Ben peels <named>
      Then Ben's field holds 2♣, <left> and 8♦

      Examples:
        | named     | left  |
        | the stack | 6♥+6♦ |
        | 6♣        | 6♥+6♦ |
        | 6♦        | 6♥+6♣ |

    Scenario Outline: Only an under-card of the attacked stack
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥+6♦ and 8♥+8♦ on the field
      When Aki attacks 6♥ with 9♠
      And Ben peels <card>
      Then the move is refused under masters.layer.peel

      Examples:
        | card |
        | 6♥   |
        | 8♦   |
        | 6♠   |

    Scenario: A single card has nothing to peel
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben peels the stack
      Then the move is refused under masters.layer.peel

    Scenario: A peel spares a weaker attacker too
      Given it is turn 3
      And Aki has 2♠ on the field
      And Ben has 6♥+6♦ on the field
      When Aki attacks 6♥ with 2♠
      And Ben peels the stack
      Then Aki's field holds 2♠

    Scenario: An attack on a stack waits even when its owner has no hand
      Given it is turn 3
      And Aki has 9♠ and 8♠ on the field
      And Ben has 6♥+6♦ on the field
      And Ben has 0 cards in hand
      When Aki attacks 6♦ with 9♠
      Then the attack by 9♠ on 6♥ waits
      When Ben peels the stack
      And Aki attacks 6♥ with 8♠
      Then no attack waits
      And Ben's field holds nothing

    Scenario Outline: A line that says which stack is saved is checked
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥+6♦ and 7♥+7♦ on the field
      When Aki attacks 6♥ with 9♠
      And the line "Ben peels 6D to save <stack>" is typed
      Then <outcome>

      Examples:
        | stack | outcome                    |
        | 6H    | Ben's graveyard holds 6♦   |
        | 7H    | the line is not understood |

  @masters.layer.destroyed @ruling
  Rule: A destroyed stack leaves whole
    見出し: 破壊されたレイヤーは丸ごと墓地へ行く
    Text: When a stack is destroyed, every card in it goes to the graveyard. Only being attacked allows a
      peel: a stack that loses its own attack, is struck by a 5 or falls to a joker cannot save itself.
    本文: レイヤーが破壊されたら、重なっているカードをすべて墓地に置きます。
      剥がせるのは攻撃を受けた時だけで、自分から攻撃して負けた時、5の効果を受けた時、ジョーカーで破壊される時には剥がせません。
    Reason: The rulebook treats a stack as one card, and offers the peel only against an attack.
    理由: ルールブックはレイヤーを1枚のカードとして扱い、攻撃を受けた場合にだけ剥がすことを認めています。
    Section: レイヤー召喚 (L32)
    Keywords: stack destroyed, whole stack, peel against a joker, peel when attacking, all layers, stack dies,
      under-cards survive, removal on a stack
    キーワード: レイヤー破壊, 丸ごと, 全部墓地, ジョーカーで剥がす, 攻撃時に剥がす, 下のカードは残る, まとめて破壊, 剥がせない
    Related: masters.layer.peel, masters.joker.destroy, masters.ace.stack

    Scenario: A stack that is not peeled falls whole
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥+6♦+6♣ on the field
      When Aki attacks 6♥ with 9♠
      And Ben does not respond
      Then the move is legal under masters.layer.destroyed
      And Ben's field holds nothing
      And Ben's graveyard holds 6♥, 6♦ and 6♣

    Scenario: An attacking stack cannot peel
      Given it is turn 3
      And Aki has 6♥+6♦ on the field
      And Ben has 9♠+9♣ on the field
      When Aki attacks 9♠ with 6♥
      And Aki peels the stack
      Then the move is refused under masters.layer.destroyed
      When Ben does not respond
      Then Aki's graveyard holds 6♥ and 6♦

    Scenario: No peel against a joker
      Given Ben has 6♥+6♦ on the field
      When Aki plays a joker to destroy 6♦
      Then Ben's graveyard holds 6♥ and 6♦
      When Ben peels the stack
      Then the move is refused under masters.layer.destroyed

    Scenario: A single card is no stack
      Given Ben has 6♥ on the field
      When Aki plays a joker to destroy 6♥
      Then the rule masters.layer.destroyed is not cited

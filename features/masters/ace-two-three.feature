Feature: The Ace, the 2 and the 3
  A draw from the graveyard, the revolution, and the giant-killer.

  Background:
    Given a game of masters between Aki and Ben

  @masters.ace @option:ace-draw
  Rule: An Ace that reaches a graveyard draws its owner a card
    見出し: Aが墓地に行くと、持ち主は1枚引く
    Text: Whenever an Ace goes to a graveyard, the owner of that graveyard draws one card. It makes no
      difference how it got there: destroyed, sacrificed, peeled from a stack or discarded from a broken
      shield.
      The option ace-draw changes the number.
    本文: Aが墓地に置かれるたびに、その墓地の持ち主は1枚引きます。
      破壊、生け贄、レイヤー剥がし、割れたシールドからの破棄など、どの方法で置かれても同じです。
      枚数はオプションの ace-draw で変更できます。
    Section: 1のカード (L66)
    Keywords: ace, one, ace effect, ace dies, draw when destroyed, deathrattle, sacrifice an ace, peel an ace,
      cantrip, ace in shield
    キーワード: エース, 1のカード, 1の効果, Aの効果, 墓地に送られた時, 破壊されたらドロー, エースを生け贄, 1枚ドロー, いち
    Related: masters.ace.stack, masters.effects.order

    Scenario: An Ace falls in battle
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has A♥ on the field
      When Aki attacks A♥ with 9♠
      And Ben does not respond
      Then the move is legal under masters.ace
      And Ben's hand holds 6 cards
      And Aki's hand holds 5 cards

    Scenario: Sacrificed Aces each draw
      Given Aki has A♠ and A♥ on the field
      When Aki sacrifices A♠ and A♥ to summon 2♦
      Then Aki's hand holds 6 cards

    Scenario: A peeled Ace draws
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has A♥+A♦+A♣ on the field
      When Aki attacks A♥ with 9♠
      And Ben peels the stack
      Then Ben's hand holds 6 cards

    Scenario Outline: An Ace from a shield draws only if it is discarded
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben <chooses> the broken shield, A♥
      Then Ben's hand holds <hand> cards

      Examples:
        | chooses  | hand |
        | discards | 6    |
        | summons  | 5    |

    Scenario: An Ace destroyed by a joker draws for its owner
      Given Ben has A♥ on the field
      When Aki plays a joker to destroy A♥
      Then Ben's hand holds 6 cards
      And Aki's hand holds 4 cards

    Scenario Outline: A group's own draw for an Ace
      Given the option ace-draw=<draw> ace-stack=<stack>
      And Aki has <aces> on the field
      When the line "summon AC from AH" is typed
      Then Aki's hand holds <hand> cards

      Examples:
        | draw | stack | aces  | hand |
        | 0    | each  | A♥    | 4    |
        | 2    | each  | A♥    | 6    |
        | 2    | each  | A♥+A♦ | 8    |
        | 2    | once  | A♥+A♦ | 6    |

  @masters.ace.stack @ruling @option:ace-stack
  Rule: A stack of Aces draws one card for each Ace
    見出し: Aのレイヤーが墓地に行くと、枚数分引ける
    Text: When a stack of Aces goes to the graveyard whole, its owner draws as many cards as it had Aces.
    本文: Aのレイヤーが丸ごと墓地に行った時、持ち主は重なっていたAの枚数だけ引きます。
    Reason: A stack is one card on the field, yet each Ace reaches the graveyard. With ace-stack=each every
      Ace draws; with ace-stack=once the stack draws one card in all.
    理由: レイヤーは場では1枚扱いですが、墓地にはAが1枚ずつ置かれます。
      ace-stack=each ではAの枚数分、ace-stack=once ではレイヤー全体で1枚だけ引きます。
    Section: レイヤー召喚 (L32), 1のカード (L66)
    Keywords: stack of aces, layered aces, pair of aces, several aces, how many cards for aces, draw for each
      ace, multiple aces, two aces destroyed
    キーワード: エースのレイヤー, Aを重ねる, 1のレイヤー, エース複数, 何枚引ける, 枚数分ドロー, エース2枚, 重ねたエース
    Related: masters.ace, masters.layer.destroyed, masters.layer.sacrifice

    Scenario Outline: Three stacked Aces are destroyed
      Given the option ace-stack=<value>
      And Ben has A♥+A♦+A♣ on the field
      When Aki plays a joker to destroy A♥
      Then the move is legal under masters.ace.stack
      And Ben's hand holds <hand> cards

      Examples:
        | value | hand |
        | each  | 8    |
        | once  | 6    |

    Scenario Outline: Two stacks of two are sacrificed
      Given the option ace-stack=<value>
      And Aki has A♥+A♦ and A♣+A♠ on the field
      When Aki sacrifices A♥ and A♣ to summon 2♦
      Then Aki's hand holds <hand> cards

      Examples:
        | value | hand |
        | each  | 8    |
        | once  | 6    |

    Scenario: A lone Ace is no stack
      Given Ben has A♥ on the field
      When Aki plays a joker to destroy A♥
      Then the rule masters.ace.stack is not cited

  @masters.two @option:revolution
  Rule: A stack of all four 2s starts a revolution
    見出し: 2を4枚重ねて召喚すると革命になる
    Text: Layer-summoning all four 2s at once reverses the order of strength: the lower rank wins a battle, so
      the Ace is strongest and the King weakest. The revolution lasts until that card leaves the field.
      With revolution=3, three 2s are enough, and a later stack of them takes the revolution over.
    本文: 2を4枚まとめてレイヤー召喚すると革命が起き、強さの順が逆になります。
      数字の小さいほうがバトルに勝ち、Aが最強、Kが最弱になります。
      革命はそのカードが場を離れるまで続きます。
      revolution=3 では3枚でも革命になり、後から出たレイヤーがあれば、そちらが革命を引き継ぎます。
    Section: 2のカード (L68)
    Overrides: masters.battle.higher
    Keywords: revolution, four twos, two, deuce, reverse strength, invert, lower wins, kakumei, daifugo, flip
      the order, four of a kind, end a revolution
    キーワード: 革命, かくめい, 2のカード, 2の効果, 2を4枚, 強弱反転, 逆転, 大富豪, 革命返し, 革命の終了
    Related: masters.two.scope, masters.three, masters.layer

    Scenario: The 2s beat a King
      Given it is turn 3
      And Ben has K♥ on the field
      When Aki summons 2♠+2♥+2♦+2♣
      Then the move is legal under masters.two
      And a revolution is in force
      When Aki attacks K♥ with 2♠
      And Ben does not respond
      Then the move is legal under masters.two
      And Ben's graveyard holds K♥

    Scenario: Three 2s and then a fourth are not enough
      When Aki summons 2♠+2♥+2♦
      And Aki summons 2♣
      Then no revolution is in force

    Scenario: Four of another rank are not enough
      When Aki summons 3♠+3♥+3♦+3♣
      Then no revolution is in force

    Scenario Outline: Battles in a revolution
      Given it is turn 3
      And Aki has 2♠+2♥+2♦+2♣ and <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then Aki's graveyard holds <Aki loses>
      And Ben's graveyard holds <Ben loses>
      And a revolution is in force

      Examples:
        | attacker | defender | Aki loses | Ben loses |
        | 8♠       | 9♥       | nothing   | 9♥        |
        | 9♠       | 8♥       | 9♠        | nothing   |
        | A♠       | K♥       | nothing   | K♥        |
        | K♠       | Q♥       | K♠        | nothing   |
        | 8♠       | 8♥       | 8♠        | 8♥        |

    Scenario: An Ace beats the 2s and ends it
      Given it is turn 3
      And Aki has A♠ on the field
      And Ben has 2♠+2♥+2♦+2♣ on the field
      When Aki attacks 2♠ with A♠
      And Ben does not respond
      Then Ben's field holds nothing
      And no revolution is in force

    Scenario: Sacrificing the 2s ends it
      Given Aki has 2♠+2♥+2♦+2♣ and 9♠ on the field
      When Aki sacrifices 2♠ and 9♠ to summon J♥
      Then no revolution is in force

    Scenario: A joker ends it in the middle of an attack
      Given it is turn 3
      And Aki has 2♠+2♥+2♦+2♣ and 6♠ on the field
      And Ben has 9♥ on the field
      When Aki attacks 9♥ with 6♠
      And Ben plays a joker to destroy 2♠
      And Ben does not respond
      Then Aki's field holds nothing
      And Ben's field holds 9♥

    Scenario: With revolution=3, three 2s are enough
      Given the option revolution=3
      When Aki summons 2♥+2♦+2♣
      Then the move is legal under masters.two
      And a revolution is in force

    Scenario: They are in a position too
      Given the option revolution=3
      And Ben has 2♥+2♦+2♣ on the field
      Then a revolution is in force

    Scenario: Two are still too few
      Given the option revolution=3
      When Aki summons 2♥+2♦
      Then no revolution is in force

  @masters.two.scope @ruling
  Rule: A revolution survives peeling, binds both players and changes only battles
    見出し: 革命はレイヤーを剥がしても続き、両者のバトルだけに影響する
    Text: The revolution goes on while the top 2 stays on the field, however many cards are peeled from under
      it. It applies to both players' cards. Summon costs and sacrifice sums stay as they were.
    本文: 下のカードを何枚剥がしても、一番上の2が場にある間は革命が続きます。
      革命は両方のプレイヤーのカードに及びます。
      召喚に必要な召喚権や生け贄の合計は変わりません。
    Reason: The rulebook asks for four cards only at the summon, and then only that the card remain. It
      reverses strength, which costs and sums do not use.
    理由: ルールブックが4枚を求めるのは召喚の時だけで、その後の条件は場に残っていることだけです。
      逆になるのは強さであり、コストや合計は強さとは関係がありません。
    Section: 2のカード (L68)
    Keywords: revolution after peeling, does revolution continue, revolution cost, revolution both players,
      fewer than four twos, revolution sacrifice, how long does revolution last, reversed costs
    キーワード: 革命中に剥がす, 革命は続く, 革命中のコスト, 革命の範囲, 相手にも革命, 革命中の生け贄, 革命いつまで, かくめい
    Related: masters.two, masters.layer.peel

    Scenario: A peel does not end it
      Given it is turn 3
      And Aki has A♠ on the field
      And Ben has 2♠+2♥+2♦+2♣ on the field
      When Aki attacks 2♠ with A♠
      And Ben peels the stack
      Then the move is legal under masters.two.scope
      And a revolution is in force

    Scenario: The last 2 still turns the opponent's battles
      Given it is turn 3
      And Aki has 6♠ on the field
      And Ben has 2♠ and 9♥ on the field
      And 2♠ keeps a revolution going
      When Aki attacks 9♥ with 6♠
      And Ben does not respond
      Then Ben's field holds 2♠

    Scenario: Costs and sums are unchanged
      Given Aki has 2♠+2♥+2♦+2♣, 5♥ and 7♦ on the field
      When Aki summons K♠
      Then the move is refused under masters.summon.cost
      When Aki summons A♠
      And Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then Aki is left with 1 summon right

  @masters.three
  Rule: A 3 also beats the strongest card
    見出し: 3は最強のカードにも勝つ
    Text: A 3 destroys a King and survives, whether it attacks or defends. In a revolution it does that to the
      Ace instead, and still beats the King by rank. Against every other card it is an ordinary 3.
    本文: 3は、攻撃する時もされる時も、Kを破壊して生き残ります。
      革命中はその相手がAになり、Kには数字どおりに勝ちます。
      それ以外のカードに対しては普通の3です。
    Section: 3のカード (L70)
    Overrides: masters.battle.higher, masters.two
    Keywords: three, 3 beats king, three against king, kill a king, giant killer, spade three, upset, three
      against ace, three against queen, counter to king
    キーワード: 3のカード, 3の効果, 3とK, キングに勝つ, スペ3, 下剋上, げこくじょう, 最強に勝つ, さん, 革命中の3
    Related: masters.battle.higher, masters.two

    Scenario: A 3 attacks a King
      Given it is turn 3
      And Aki has 3♠ on the field
      And Ben has K♦ on the field
      When Aki attacks K♦ with 3♠
      And Ben does not respond
      Then the move is legal under masters.three
      And the announcement includes "a 3 beats the strongest card"
      And Aki's field holds 3♠
      And Ben's graveyard holds K♦

    Scenario Outline: With no revolution
      Given it is turn 3
      And Aki has <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then the move is legal under <rule>
      And Aki's graveyard holds <Aki loses>
      And Ben's graveyard holds <Ben loses>

      Examples:
        | attacker | defender | Aki loses | Ben loses | rule                  |
        | K♠       | 3♥       | K♠        | nothing   | masters.three         |
        | 3♠       | Q♥       | 3♠        | nothing   | masters.battle.higher |
        | 3♠       | A♥       | nothing   | A♥        | masters.battle.higher |
        | 2♠       | K♥       | 2♠        | nothing   | masters.battle.higher |
        | 4♠       | K♥       | 4♠        | nothing   | masters.battle.higher |

    Scenario Outline: In a revolution
      Given it is turn 3
      And Aki has 2♠+2♥+2♦+2♣ and <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then the move is legal under <rule>
      And Aki's graveyard holds <Aki loses>
      And Ben's graveyard holds <Ben loses>

      Examples:
        | attacker | defender | Aki loses | Ben loses | rule                  |
        | 3♠       | A♥       | nothing   | A♥        | masters.three         |
        | A♠       | 3♥       | A♠        | nothing   | masters.three         |
        | 3♠       | K♥       | nothing   | K♥        | masters.battle.higher |
        | 4♠       | A♥       | 4♠        | nothing   | masters.battle.higher |

Feature: Damage
  Multipliers, affinity, levels, and what a battle comes to.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=4 def=2 mana=10
      card Chief avatar level=3 atk=4 def=2 mana=10
      card Wave skill cost=10
      card Red niroim mana=1 colour=red
      card Blue niroim mana=1 colour=blue
      card Yellow niroim mana=1 colour=yellow
      card Green niroim mana=1 colour=green
      card Sky niroim mana=1 colour=sky
      card Grey niroim mana=1
      card Ember niro colour=red
      """

  @ochanoma.multiplier
  Rule: The multiplier is coloured cards, less different colours, plus one
    見出し: 倍率は、色付きカードの枚数−色の種類＋1
    Text: Each side starts at 1, and every coloured card after the first of its colour adds 1. Colours that
      are not the side's element count too.
    本文: 倍率は1から始まり、各色の2枚目以降のカード1枚につき1増えます。
      属性にならなかった少数の色も数えます。
    Section: 属性 (L99–101)
    Keywords: multiplier, formula, times, same colour bonus, factor, combo, stacking colours, calculate
    キーワード: 倍率, ばいりつ, 倍率補正, 計算式, 何倍, 同色, 属性倍率, 公式
    Related: ochanoma.affinity, ochanoma.level, ochanoma.damage.multiply

    Scenario: The rulebook's example: nine cards in four colours make 6
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with Red, 3 Blue, 2 Yellow and 3 Sky
      And the battle is settled
      Then the move is legal under ochanoma.multiplier
      And the attacker's element is blue and sky
      And the attacker's multiplier is 6

    Scenario Outline: Counting the cards
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with <cards>
      And the battle is settled
      Then the move is legal under ochanoma.multiplier
      And the attacker's element is <element>
      And the attacker's multiplier is <multiplier>

      Examples:
        | cards             | element      | multiplier |
        | Red               | red          | 1          |
        | 2 Red             | red          | 2          |
        | Red and Blue      | red and blue | 1          |
        | 3 Red and 2 Green | red          | 4          |
        | 2 Red and 3 Grey  | red          | 2          |

    Scenario: With no coloured card there is nothing to count
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the rule ochanoma.multiplier is not cited
      And the rule ochanoma.multiplier.erratum is not cited
      And the rule ochanoma.damage.counter is not cited
      And the attacker's multiplier is 1

  @ochanoma.multiplier.neutral @ruling @option:neutral
  Rule: A neutral side keeps its multiplier
    見出し: 無属性でも倍率は式のとおり
    Text: A side that is neutral because its colours tie still gets the multiplier from the formula. It loses only affinity.
    本文: 色が同数で並んで無属性になった側も、倍率は式のとおりに計算します。
      なくなるのは相性だけです。
    Reason: The rulebook takes only affinity from a neutral side, and its formula has no exception. With
      neutral=formula the formula applies. With neutral=one a neutral side starts from 1, before levels.
    理由: ルールブックが無属性について述べているのは相性だけで、倍率の式に例外はありません。
      neutral=formula では式を使います。
      neutral=one では、無属性の側はレベル差を足す前の倍率が1になります。
    Section: 属性 (L97–100)
    Keywords: neutral multiplier, colourless bonus, no element, lose multiplier, rainbow, scattered colours, times one, tie
    キーワード: 無属性, むぞくせい, 無属性の倍率, 等倍, 1倍, 倍率なし, ばらばら, 倍率
    Related: ochanoma.element.neutral, ochanoma.multiplier

    Scenario Outline: Three pairs that are not neighbours
      Given the option neutral=<neutral>
      And everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Red, 2 Yellow and 2 Green
      And Ben defends, using Wave paid with 2 Blue
      And the battle is settled
      Then the move is legal under ochanoma.multiplier.neutral
      And the attacker's multiplier is <multiplier>
      And the defender's multiplier is 2

      Examples:
        | neutral | multiplier |
        | formula | 4          |
        | one     | 1          |

    Scenario: With neutral=one, levels still count
      Given the option neutral=one
      And everyone chooses the avatar Pioneer
      And Aki plays as Chief
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the rule ochanoma.multiplier.neutral is not cited
      And the attacker's multiplier is 3

  @ochanoma.multiplier.erratum @ruling
  Rule: The formula outranks the rulebook's third example
    見出し: 3つ目の例よりも倍率の式を優先する
    Text: The third affinity example gives a blue and green side a multiplier of 2. One card of each
      makes 1, and two of each make 3. The formula stands, and the example shows only that opposite advantages cancel.
    本文: 相性の3つ目の例には青・緑属性で2倍の側が出てきますが、式では各色1枚ずつなら1倍、2枚ずつなら3倍になります。
      式のほうを正しいものとし、この例は有利と不利が打ち消し合うことだけを示すものとします。
    Reason: No set of cards gives two tied elements a multiplier of 2. The formula is stated outright and every other example fits it.
    理由: 2色の混合で2倍になるカードの組み合わせはありません。
      式は明記されており、ほかの例はすべて式に合っています。
    Section: 属性 (L108)
    Keywords: erratum, errata, mistake, typo, third example, example 3, contradiction, blue and green, misprint
    キーワード: 誤植, ごしょく, エラッタ, 間違い, 例3, 矛盾, むじゅん, 青緑2倍
    Related: ochanoma.multiplier, ochanoma.affinity

    Scenario Outline: The rulebook's third example: yellow against blue and green, and the advantages cancel
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Yellow
      And Ben defends, using Wave paid with <cards>
      And the battle is settled
      Then the move is legal under ochanoma.multiplier.erratum
      And the attacker's multiplier is 2
      And the defender's element is blue and green
      And the defender's multiplier is <multiplier>

      Examples:
        | cards              | multiplier |
        | Blue and Green     | 1          |
        | 2 Blue and 2 Green | 3          |

  @ochanoma.affinity
  Rule: The side with more advantages adds the difference
    見出し: 有利な組み合わせが多い側が、その差を倍率に足す
    Text: Compare every element of one side with every element of the other, and count the pairs that each
      wins. The side that wins more adds the difference to its multiplier.
    本文: 両者の属性をすべて突き合わせ、それぞれが有利な組を数えます。
      多いほうが、その差を自分の倍率に足します。
    Section: 属性 (L102–109)
    Keywords: affinity, advantage, weakness, resistance, matchup, super effective, bonus, cancel out, counter element
    キーワード: 相性, あいしょう, 相性補正, 弱点, 得意属性, 苦手属性, 効果抜群, 相殺
    Related: ochanoma.element.ring, ochanoma.multiplier, ochanoma.multiplier.erratum

    Scenario: The rulebook's first example: blue and green gain 1 against red
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Red
      And Ben defends, using Wave paid with Blue and Green
      And the battle is settled
      Then the move is legal under ochanoma.affinity
      And the rule ochanoma.multiplier.erratum is not cited
      And the attacker's multiplier is 2
      And the defender's multiplier is 2

    Scenario: The rulebook's second example: yellow and green gain 2 against blue and yellow
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Yellow and 2 Green
      And Ben defends, using Wave paid with 2 Blue and 2 Yellow
      And the battle is settled
      Then the move is legal under ochanoma.affinity
      And the rule ochanoma.multiplier.erratum is not cited
      And the attacker's multiplier is 5
      And the defender's multiplier is 3

    Scenario Outline: Mixed elements on both sides
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with <attack>
      And Ben defends, using Wave paid with <defence>
      And the battle is settled
      Then the move is legal under ochanoma.affinity
      And the attacker's multiplier is <attacker>
      And the defender's multiplier is <defender>

      Examples:
        | attack                 | defence              | attacker | defender |
        | Blue and Yellow        | Yellow and Green     | 1        | 3        |
        | Blue, Yellow and Green | Red, Blue and Yellow | 3        | 1        |
        | Red and Blue           | Red and Blue         | 1        | 1        |

    Scenario: A minority colour has no affinity
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Green and Blue
      And Ben defends, adding Ember
      And the battle is settled
      Then the rule ochanoma.affinity is not cited
      And the attacker's multiplier is 2

  @ochanoma.level
  Rule: The higher avatar adds the difference in levels
    見出し: レベルの高い側が、レベル差を倍率に足す
    Text: Whichever side has the higher avatar level, attacking or defending, adds the difference to its multiplier.
    本文: 攻撃側でも防御側でも、AVATARのレベルが高いほうが、その差を自分の倍率に足します。
    Section: 属性 (L12, L110)
    Keywords: level, level difference, higher level, level gap, rank, level bonus, stronger avatar, outlevel
    キーワード: レベル, レベル差, レベル補正, 格上, かくうえ, 格下, 高レベル, アバターのレベル
    Related: ochanoma.craft.avatar, ochanoma.multiplier

    Scenario Outline: Level 3 against level 1
      Given everyone chooses the avatar Pioneer
      And <higher> plays as Chief
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the move is legal under ochanoma.level
      And the attacker's multiplier is <attacker>
      And the defender's multiplier is <defender>

      Examples:
        | higher | attacker | defender |
        | Aki    | 3        | 1        |
        | Ben    | 1        | 3        |

    Scenario: Equal levels add nothing
      Given everyone chooses the avatar Chief
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the rule ochanoma.level is not cited
      And the attacker's multiplier is 1
      And the defender's multiplier is 1

  @ochanoma.damage.multiply
  Rule: The higher multiplier multiplies by the difference plus one
    見出し: 倍率の高い側だけが、（差＋1）倍になる
    Text: Compare the final multipliers. The side with the higher one multiplies its total by the difference
      plus 1, and the other total stays as it is. If they are equal, neither changes.
    本文: 最終的な倍率を比べ、高い側の合計を（倍率の差＋1）倍にします。
      低い側はそのままです。
      同じならどちらも変わりません。
    Section: ダメージ計算 (L111–113)
    Keywords: multiply, double damage, triple, compare multipliers, difference, final attack, critical, scale
    キーワード: 倍率の差, 何倍, なんばい, 掛け算, かけざん, 2倍, 3倍, 最終攻撃力
    Related: ochanoma.multiplier, ochanoma.damage, ochanoma.battle.sum

    Scenario: The rulebook's example: five against three triples the attack
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Yellow and 2 Green
      And Ben defends, using Wave paid with 2 Blue and 2 Yellow
      And the battle is settled
      Then the move is legal under ochanoma.damage.multiply
      And the attacker's total is 12
      And the defender's total is 2
      And the battle deals 10 damage

    Scenario Outline: Either side of ATK 4 against DEF 2 may be multiplied
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with <attack>
      And Ben defends, using Wave paid with <defence>
      And the battle is settled
      Then the move is legal under ochanoma.damage.multiply
      And the attacker's total is <attacker>
      And the defender's total is <defender>

      Examples:
        | attack | defence | attacker | defender |
        | 2 Red  | 5 Red   | 4        | 8        |
        | 2 Red  | Red     | 8        | 2        |

    Scenario: Equal multipliers cancel, however high
      Given everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 5 Red
      And Ben defends, using Wave paid with 5 Red
      And the battle is settled
      Then the rule ochanoma.damage.multiply is not cited
      And the attacker's total is 4
      And the defender's total is 2

    Scenario Outline: The same calculation away from the table
      Then with no game, ATK 4 and "<attack>" against DEF 2 and "<defence>" deals <damage> damage

      Examples:
        | attack                    | defence  | damage |
        | yellow,yellow,green,green | 青青黄黄 | 10     |
        | 赤3枚                     | none     | 10     |
        | 2 red                     | 2 blue   | 0      |

    Scenario: The referee shows its working
      Given Aki chooses the avatar Chief
      And Ben chooses the avatar Pioneer
      And Aki owns Wave
      And Aki holds 3 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Blue and Green
      And Ben defends, adding Ember
      And the battle is settled
      Then the announcement includes "Avatar 4 (Chief) 2 (Pioneer) Skill 0 (Wave) -"
      And the announcement includes "Niro - 0 (Ember) Sum 4 2"
      And the announcement includes "Colours 2 blue and 1 green 1 red"
      And the announcement includes "From colours 2 (3 cards - 2 colours + 1) 1 (1 card - 1 colour + 1)"
      And the announcement includes "Affinity +1 (blue beats red) +0"
      And the announcement includes "Level +2 (level 3 against 1) +0"
      And the announcement includes "Multiplier 5 1 Total 20 = 4 × (5 - 1 + 1) 2"

    Scenario Outline: The working is short only when nothing could multiply
      Given Aki chooses the avatar <avatar>
      And Ben chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the announcement includes "<working>"

      Examples:
        | avatar  | working                                                            |
        | Pioneer | Sum 4 2 Element neutral neutral Multiplier 1 1                     |
        | Chief   | Sum 4 2 Colours none none Element neutral neutral From colours 1 1 |

  @ochanoma.damage
  Rule: Attack less defence is the damage
    見出し: 攻撃力から防御力を引いた分がダメージ
    Text: Take the final defence from the final attack. If 1 or more is left, the defender takes that much
      damage, and it stays for the rest of the game.
    本文: 最終的な攻撃力から防御力を引き、1以上ならその分のダメージを防御側が受けます。
      ダメージはゲームの終わりまで残ります。
    Section: ダメージ計算 (L114)
    Keywords: damage, how much damage, hit, lose life, subtract, hurt, wound, damage calculation, heal
    キーワード: ダメージ, ダメージ計算, 与える, 受ける, くらう, 引き算, ライフが減る, 何点
    Related: ochanoma.damage.counter, ochanoma.win, ochanoma.damage.multiply

    Scenario: ATK 4 against DEF 2, on top of earlier damage
      Given everyone chooses the avatar Pioneer
      And Ben has taken 5 damage
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the move is legal under ochanoma.damage
      And the battle deals 2 damage
      And Ben's damage is 7
      And Aki's damage is 0

    Scenario: One point is enough
      Given these cards:
        """
        card Wall facility def=1
        """
      And everyone chooses the avatar Pioneer
      And Ben owns Wall
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then Ben's damage is 1
      And the defender does not counter

  @ochanoma.damage.counter @option:counter-draw
  Rule: A defence above the attack counters, and draws a Niroim
    見出し: 防御が上回ればカウンターで、ニロイムを1枚引く
    Text: If the defence is greater than the attack, nobody takes damage and the defender draws one Niroim.
      If they are equal, nothing happens.
      The option counter-draw changes the number of Niroim, which may be 0.
    本文: 防御力が攻撃力を上回るとカウンター成功です。
      誰もダメージを受けず、防御側がニロイムを1枚引きます。
      同じ値なら何も起きません。
      引くニロイムの枚数はオプションの counter-draw で変更でき、0にもできます。
    Section: ダメージ計算 (L115)
    Overrides: ochanoma.damage
    Keywords: counter, counterattack, blocked, negative damage, zero damage, tie, reflect, parry, defence higher
    キーワード: カウンター, 反撃, はんげき, マイナス, ダメージ0, 同点, 防ぎ切る, 跳ね返す
    Related: ochanoma.damage, ochanoma.battle.must

    Scenario Outline: ATK 4 against a higher DEF
      Given these cards:
        """
        card Wall facility def=<wall>
        """
      And everyone chooses the avatar Pioneer
      And Ben owns Wall
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the move is legal under ochanoma.damage.counter
      And the defender counters
      And the battle deals 0 damage
      And Ben's hand counts 2 Niroim
      And Aki's damage is 0
      And Ben's damage is 0

      Examples:
        | wall |
        | 3    |
        | 9    |

    Scenario: At exactly 0 nothing happens
      Given these cards:
        """
        card Wall facility def=2
        """
      And everyone chooses the avatar Pioneer
      And Ben owns Wall
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the move is legal under ochanoma.damage.counter
      And the defender does not counter
      And Ben's hand counts 1 Niroim
      And Ben's damage is 0

    Scenario Outline: A group's own draw for a counter
      Given a game of ochanoma between Aki and Ben
      And the option counter-draw=<drawn>
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Ben holds 1 Niro and 0 Niroim
      And the battles begin
      When Aki attacks Ben
      And Ben defends, adding Moss
      And the battle is settled
      Then the defender counters
      And Ben's hand counts <drawn> Niroim

      Examples:
        | drawn |
        | 0     |
        | 3     |

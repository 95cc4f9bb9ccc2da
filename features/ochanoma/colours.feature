Feature: Changing colours
  Berries, when cards are committed and just before damage.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=3
      card Plain niro atk=1
      card Ember niro colour=red
      card Drip niroim mana=1 colour=blue
      card Wood plant rare=1
      card Cherry plant rare=1 gives=red
      card Lime plant rare=1 gives=green
      card Wave skill cost=3
      """

  @ochanoma.battle.colour
  Rule: A berry changes the colour of a committed card
    見出し: 木の実で、出したカードの色を変えられる
    Text: While committing cards, a side may use berries, or other cards that give a colour, to change the
      colour of committed Niro and Niroim. A colourless card can be coloured too. A skill keeps its colour.
    本文: カードを出す時、木の実など色を与えるカードを使って、バトルに出したニロやニロイムの色を変えられます。
      無色のカードにも色を付けられます。
      スキルの色は変わりません。
    Section: バトルフェイズ (L82)
    Keywords: berry, nut, fruit, change colour, change color, change element, dye, paint, enchant, give an element
    キーワード: 木の実, きのみ, 属性付与, 属性変更, 色を変える, いろ, 染める, エンチャント
    Related: ochanoma.battle.berry, ochanoma.battle.recolour, ochanoma.element.main

    Scenario: A colourless Niro turns red
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain, colouring Plain with Cherry
      Then the move is legal under ochanoma.battle.colour
      And Aki's hand counts 0 plants
      When the battle is settled
      Then the attacker's element is red

    Scenario: The defender spends two berries
      Given everyone chooses the avatar Pioneer
      And Ben owns Wave
      And Ben holds 2 plants
      And the battles begin
      When Aki attacks Ben
      And Ben defends, using Wave paid with Drip, adding Ember, colouring Drip with Lime, colouring Ember with Lime
      And the battle is settled
      Then the defender's element is green
      And the defender's multiplier is 2

    Scenario Outline: It takes a berry, and a Niro or Niroim that was committed
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain, colouring <card> with <berry>
      Then the move is refused under ochanoma.battle.colour

      Examples:
        | card    | berry  |
        | Plain   | Wood   |
        | Drip    | Cherry |
        | Pioneer | Cherry |

    Scenario: The other side's cards are out of reach
      Given everyone chooses the avatar Pioneer
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben defends, colouring Plain with Cherry
      Then the move is refused under ochanoma.battle.colour
      And the rule ochanoma.battle.berry is cited

    Scenario: The berry must be held
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain, colouring Plain with Cherry
      Then the move is refused under ochanoma.hidden

    Scenario: A berry needs no target only when one card is committed
      Given everyone chooses the avatar Pioneer
      And Aki owns Wave
      And Aki holds 1 plant
      And the battles begin
      When the line "attack Ben with Wave Drip Plain Cherry" is typed
      Then the line is not understood with the code incomplete
      When the line "attack Ben with Plain Cherry" is typed
      And the battle is settled
      Then the attacker's element is red

  @ochanoma.battle.recolour
  Rule: Each side has one last change of colour
    見出し: ダメージ計算の前に、両者1回ずつ色を変え直せる
    Text: After both sides have committed, each may use one more berry. Damage is worked out straight
      afterwards.
    本文: 両者がカードを出し終えたら、それぞれもう1回だけ木の実を使えます。
      その後すぐにダメージを計算します。
    Section: バトルフェイズ (L83)
    Keywords: recolour, recolor, last change, respond, in response, before damage, change again, react, second berry
    キーワード: 付与し直す, 再付与, 色の変え直し, 後出し, あとだし, ダメージ計算前, 対応, 割り込み, 木の実
    Related: ochanoma.battle.colour, ochanoma.battle.berry, ochanoma.affinity, ochanoma.battle.last-word

    Scenario: The attacker changes, and the defender has the last word
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben defends, adding Ember
      Then the referee waits for Aki
      When Aki recolours Plain with Cherry
      Then the move is legal under ochanoma.battle.recolour
      And the referee waits for Ben
      When Ben recolours Ember with Lime
      Then the attacker's element is red
      And the defender's element is green
      And Ben's hand counts 0 plants

    Scenario: The attacker has only one
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 plants
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Aki recolours Plain with Cherry
      And Aki recolours Plain with Lime
      Then the move is refused under ochanoma.battle.recolour

    Scenario: The attacker's change takes it that the defender added nothing
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Aki recolours Plain with Cherry
      And Ben defends, adding Ember
      Then the move is refused under ochanoma.battle.order

    Scenario: An onlooker has none
      Given everyone chooses the avatar Pioneer
      And Cho holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Cho recolours Plain with Cherry
      Then the move is refused under ochanoma.battle.recolour

    Scenario: A last change must say whose it is
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the line "recolour Plain with Cherry" is typed
      Then the line is not understood with the code ambiguous
      And the announcement includes "“Aki:” or “Ben:”"

    Scenario: The referee says who let the chance go
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the battle is settled
      Then the announcement includes "Ben adds nothing to the defence. Aki changes no colour. Battle"

    Scenario: It takes a berry that is held, and a card that was committed
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Aki recolours Ember with Lime
      Then the move is refused under ochanoma.battle.recolour
      When Aki recolours Plain with Lime
      Then the move is refused under ochanoma.hidden

  @ochanoma.battle.last-word @ruling
  Rule: The attacker's last change of colour comes before the defender's
    見出し: 最後の色の変え直しは攻撃側が先
    Text: The attacker makes or passes up their last change first. The defender chooses after seeing it, and
      the attacker cannot answer.
    本文: 最後の色の変え直しは、攻撃側が先に行うか見送るかを決めます。
      防御側はそれを見てから選び、攻撃側はもう応じられません。
    Reason: The rulebook gives no order here: the defender could go first, or both at once. We keep the
      order that it gives for skills.
    理由: ルールブックはここでの順番を定めておらず、防御側が先とも、同時とも読めます。
      スキルの発動順に合わせました。
    Section: バトルフェイズ (L81, L83)
    Keywords: who recolours first, last word, order of berries, attacker first
    キーワード: どちらが先に色を変える, 色変更の順番, 木の実の順番, 攻撃側が先
    Related: ochanoma.battle.recolour, ochanoma.battle.order

    Scenario: The defender cannot change before the attacker has had the chance
      Given everyone chooses the avatar Pioneer
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben defends, adding Ember
      And the line "now Ben: recolour Ember with Lime" is typed
      Then the move is refused under ochanoma.battle.recolour
      And the rule ochanoma.battle.last-word is cited

    Scenario: The defender's change ends the battle, and the attacker's chance
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben defends, adding Ember
      And Ben recolours Ember with Lime
      Then Ben's damage is 1
      And the rule ochanoma.battle.last-word is cited
      When Aki recolours Plain with Cherry
      Then the move is refused under ochanoma.battle.recolour

    Scenario: The attacker changes first
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben defends, adding Ember
      And Aki recolours Plain with Cherry
      Then the move is legal under ochanoma.battle.last-word
      And the referee waits for Ben

    Scenario: The list of moves offers a last change of colour only to a side that still has one
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      And the line "attack Ben niro Plain" is typed
      When the line "defend niro Plain" is typed
      Then the list of moves includes "Aki: recolour"
      And the list of moves includes "Ben: recolour"
      When the line "Aki: recolour Plain with Cherry" is typed
      Then the list of moves leaves out "Aki: recolour"
      And the list of moves includes "Ben: recolour"

  @ochanoma.battle.berry @ruling @option:berry
  Rule: One berry changes one card
    見出し: 木の実1枚で色が変わるのは1枚
    Text: A berry is spent, and changes one of its own side's cards: the first committed one of the chosen
      name that is not yet its colour. With none, it cannot be used. The berry itself is not counted as a
      coloured card.
    本文: 木の実は消費され、自分が出した指定の名前のカードのうち、まだその色でない最初の1枚の色を変えます。
      変えられるカードがなければ使えません。
      木の実自体は色付きのカードとして数えません。
    Reason: The rulebook uses a berry on a Niro or a Niroim, but its word for what changes is plural, so it
      may mean them all: berry=all. That makes large multipliers easy, so we take berry=one. It does not say
      whose cards, or that the berry is spent.
    理由: ルールブックは木の実を使う先をニロやニロイムとする一方、色が変わる側は「ニロイム達」と複数形で書いており、出したカード全部とも読めます（berry=all）。
      それでは高い倍率が簡単に出るので、1枚だけとしました（berry=one）。
      誰のカードに使えるか、木の実を消費するかは書かれていません。
    Section: バトルフェイズ (L82–83)
    Keywords: how many cards, berry, all cards, one card, does the berry count, whole side, same colour, recolour all
    キーワード: 木の実, きのみ, 何枚変わる, 全部, ぜんぶ, 1枚だけ, 全体, 木の実も数える
    Related: ochanoma.battle.colour, ochanoma.multiplier

    Scenario Outline: One berry on three blue Niroim and a colourless Niro
      Given the option berry=<berry>
      And everyone chooses the avatar Pioneer
      And Aki owns Wave
      And Aki holds 3 Niroim and 1 plant
      And the battles begin
      When Aki attacks Ben, using Wave paid with 3 Drip, adding Plain, colouring Drip with Cherry
      Then the move is legal under ochanoma.battle.berry
      When the battle is settled
      Then the attacker's element is <element>
      And the attacker's multiplier is <multiplier>

      Examples:
        | berry | element | multiplier |
        | one   | blue    | 2          |
        | all   | red     | 4          |

    Scenario Outline: A second berry takes the first card that is not its colour
      Given everyone chooses the avatar Pioneer
      And Aki owns Wave
      And Aki holds 2 Niroim and 2 plants
      And the battles begin
      When Aki attacks Ben, using Wave paid with 2 Drip, colouring Drip with Cherry, colouring Drip with <second>
      And the battle is settled
      Then the attacker's element is <element>

      Examples:
        | second | element        |
        | Cherry | red            |
        | Lime   | blue and green |

    Scenario Outline: There is nothing to change
      Given the option berry=<berry>
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Ember, colouring Ember with Cherry
      Then the move is refused under ochanoma.battle.berry

      Examples:
        | berry |
        | one   |
        | all   |

    Scenario: With berry=all, the named card may have the colour already
      Given the option berry=all
      And everyone chooses the avatar Pioneer
      And Aki owns Wave
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, using Wave paid with Drip, adding Ember, colouring Ember with Cherry
      And the battle is settled
      Then the attacker's element is red

    Scenario: A card that one berry has changed leaves nothing for a second
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 plants
      And the battles begin
      When Aki attacks Ben, adding Plain, colouring Plain with Cherry, colouring Plain with Cherry
      Then the move is refused under ochanoma.battle.berry

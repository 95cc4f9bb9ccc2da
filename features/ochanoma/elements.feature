Feature: Elements
  From the colours of the committed cards to each side's element.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=4 def=2 mana=10
      card Chief avatar level=3 atk=4 def=2 mana=10
      card Wave skill cost=10
      card Blaze skill cost=2 colour=red
      card Lime plant rare=1 gives=green
      card Red niroim mana=1 colour=red
      card Blue niroim mana=1 colour=blue
      card Yellow niroim mana=1 colour=yellow
      card Green niroim mana=1 colour=green
      card Sky niroim mana=1 colour=sky
      card Grey niroim mana=1
      card Ember niro colour=red
      """
    And everyone chooses the avatar Pioneer
    And everyone has Wave and 10 Niroim
    And the battles begin

  @ochanoma.element.main
  Rule: The most numerous colour is the side's element
    見出し: 一番枚数の多い色が属性になる
    Text: Count the colours of the skills, Niro and Niroim that a side played. The colour with the most cards is
      its element: red is fire, blue water, yellow thunder, green earth and sky wind. Colourless cards are ignored.
    本文: 出したスキル、ニロ、ニロイムの色を数え、最も多い色がその側の属性になります。
      色と属性の対応は、赤＝炎、青＝水、黄＝雷、緑＝地、空＝風です。
      無色のカードは数えません。
    Section: 属性 (L92, L94)
    Keywords: element, colour, color, attribute, type, majority, fire, water, thunder, earth, wind, which element
    キーワード: 属性, ぞくせい, 色, いろ, 最多, 炎, 水, 雷, 地, 風, 文明
    Related: ochanoma.element.mixed, ochanoma.element.neutral, ochanoma.multiplier

    Scenario Outline: The majority decides
      When Aki attacks Ben, using Wave paid with <cards>
      And the battle is settled
      Then the move is legal under ochanoma.element.main
      And the attacker's element is <element>

      Examples:
        | cards                              | element |
        | 2 Blue and Red                     | blue    |
        | Yellow                             | yellow  |
        | Green and 3 Grey                   | green   |
        | Red, Blue, Yellow, Green and 2 Sky | sky     |

    Scenario: The added Niro counts
      When Aki attacks Ben, using Wave paid with Red and Blue, adding Ember
      And the battle is settled
      Then the attacker's element is red

    Scenario: A skill's own colour counts
      Given Aki owns Blaze
      When Aki attacks Ben, using Blaze paid with Red and Blue
      And the battle is settled
      Then the attacker's element is red
      And the attacker's multiplier is 2

    Scenario: A berry changes the Niroim, and the skill keeps its colour
      Given Aki owns Blaze
      And the line "set Aki plant 1" is typed
      When the line "attack Ben skill Blaze with Blue colour Blue with Lime" is typed
      And the battle is settled
      Then the attacker's element is red and green

  @ochanoma.element.mixed
  Rule: Two tied colours, or three neighbours, all count
    見出し: 同数の2色や、隣り合う3色は混合属性になる
    Text: If two colours tie for the most cards, the side has both elements. If three tie, it has all three
      so long as they stand next to each other on the ring, usually red, blue, yellow, green, sky. More elements
      can mean more weaknesses.
    本文: 最多の色が2つなら、その両方の属性を持ちます。
      3つの場合は、属性の輪（通常は赤・青・黄・緑・空）で隣り合っていれば3つすべてを持ちます。
      属性が増えると、弱点も増えることがあります。
    Section: 属性 (L95–96)
    Overrides: ochanoma.element.main
    Keywords: tie, mixed, dual element, multicolour, two colours, three colours, adjacent, hybrid, same number
    キーワード: 混合, こんごう, 複合属性, 同数, 多色, 2色, 3色, 隣り合う, 並んでいる
    Related: ochanoma.element.neutral, ochanoma.element.ring, ochanoma.affinity

    Scenario: The rulebook's example: sky, red and blue are neighbours
      When Aki attacks Ben, using Wave paid with Sky, Red and Blue
      And the battle is settled
      Then the move is legal under ochanoma.element.mixed
      And the attacker's element is sky, red and blue

    Scenario Outline: Ties that mix
      When Aki attacks Ben, using Wave paid with <cards>
      And the battle is settled
      Then the move is legal under ochanoma.element.mixed
      And the attacker's element is <element>

      Examples:
        | cards                   | element                |
        | Red and Blue            | red and blue           |
        | Red and Yellow          | red and yellow         |
        | 2 Blue, 2 Green and Sky | blue and green         |
        | Red, Blue and Yellow    | red, blue and yellow   |
        | Blue, Yellow and Green  | blue, yellow and green |
        | Yellow, Green and Sky   | yellow, green and sky  |
        | Green, Sky and Red      | red, green and sky     |

  @ochanoma.element.neutral
  Rule: No colour, or too scattered a tie, is neutral
    見出し: 色がない時や、ばらばらの色が同数で並んだ時は無属性
    Text: A side is neutral if it has no coloured card, if three tied colours are not neighbours on the
      ring, or if four or more tie. A neutral side has no advantage and no weakness.
    本文: 色付きのカードがない時、最多の3色が輪で隣り合っていない時、4色以上が最多で並んだ時は無属性です。
      無属性には有利も不利もありません。
    Section: 属性 (L97–98)
    Keywords: neutral, colourless, colorless, no element, rainbow, four colours, five colours, no weakness, typeless
    キーワード: 無属性, むぞくせい, 無色, 属性なし, 4色, 5色, 弱点なし, 並んでいない
    Related: ochanoma.element.mixed, ochanoma.multiplier.neutral

    Scenario: The rulebook's example: red, yellow and green are not neighbours
      When Aki attacks Ben, using Wave paid with Red, Yellow and Green
      And Ben defends, using Wave paid with Blue
      And the battle is settled
      Then the move is legal under ochanoma.element.neutral
      And the attacker's element is neutral
      And the attacker's multiplier is 1
      And the defender's multiplier is 1

    Scenario Outline: Neutral sides
      When Aki attacks Ben, using Wave paid with <cards>
      And Ben defends, adding Ember
      And the battle is settled
      Then the move is legal under ochanoma.element.neutral
      And the attacker's element is neutral
      And the attacker's multiplier is 1
      And the defender's multiplier is 1

      Examples:
        | cards                            |
        | Blue, Green and Sky              |
        | Red, Yellow and Sky              |
        | Red, Blue and Green              |
        | Blue, Yellow and Sky             |
        | Red, Blue, Yellow and Green      |
        | Red, Blue, Yellow, Green and Sky |
        | Grey                             |

  @ochanoma.element.ring @ruling @option:ring
  Rule: Blue beats red, yellow blue, green yellow, sky green, and red sky
    見出し: 青は赤に、黄は青に、緑は黄に、空は緑に、赤は空に強い
    Text: The colours form a ring: red, blue, yellow, green, sky, and round to red. Each has the advantage
      over the one before it, and no other pair matters.
      The option ring lists another ring of 3 to 12 colours, which may have light, dark and words of your own.
      A card whose colour is not on it is announced as colourless, and a berry cannot give such a colour.
    本文: 色は赤・青・黄・緑・空の順に輪になっていて、それぞれ1つ前の色に有利です。
      それ以外の組み合わせに相性はありません。
      オプションの ring で3〜12色の別の輪にでき、光・闇や独自の色も使えます。
      輪にない色のカードは、その旨を告げて無色として扱い、木の実でその色を付けることはできません。
    Reason: The rulebook's diagram is lost. Its examples prove that blue beats red, yellow beats blue and
      green beats yellow, and that sky stands next to red. Sky over green and red over sky are inferred: only they close the ring.
    理由: ルールブックの相関図は失われています。
      青が赤に、黄が青に、緑が黄に強いことと、空が赤の隣であることは例から分かります。
      空が緑に、赤が空に強いというのは、輪を閉じる形がほかにないことからの推定です。
    Section: 属性 (L92–95, L104–109)
    Keywords: type chart, what beats what, weakness, strong against, wheel, diagram, water beats fire, super effective, rock paper scissors
    キーワード: 相関図, そうかんず, 相性表, 弱点, じゃくてん, 有利, 不利, 何に強い, 五すくみ
    Related: ochanoma.affinity, ochanoma.element.mixed

    Scenario Outline: Each colour beats the one before it
      When Aki attacks Ben, using Wave paid with <strong>
      And Ben defends, using Wave paid with <weak>
      And the battle is settled
      Then the move is legal under ochanoma.element.ring
      And the attacker's multiplier is 2
      And the defender's multiplier is 1

      Examples:
        | strong | weak   |
        | Blue   | Red    |
        | Yellow | Blue   |
        | Green  | Yellow |
        | Sky    | Green  |
        | Red    | Sky    |

    Scenario Outline: Other pairs are even
      When Aki attacks Ben, using Wave paid with <one>
      And Ben defends, using Wave paid with <other>
      And the battle is settled
      Then the rule ochanoma.element.ring is not cited
      And the attacker's multiplier is 1
      And the defender's multiplier is 1

      Examples:
        | one    | other  |
        | Red    | Red    |
        | Red    | Yellow |
        | Red    | Green  |
        | Blue   | Green  |
        | Blue   | Sky    |
        | Yellow | Sky    |

    Scenario Outline: A ring of the group's own
      Given a game of ochanoma between Aki and Ben
      And the option ring=<ring>
      And the starter cards
      And these cards:
        """
        card Wave skill cost=1
        card Strong niroim mana=1 colour=<strong>
        card Other niroim mana=1 colour=<other>
        """
      And everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with Strong
      And Ben defends, using Wave paid with Other
      And the battle is settled
      Then the attacker's multiplier is <multiplier>
      And the defender's multiplier is 1

      Examples:
        | ring                                 | strong | other    | multiplier |
        | sky,green,yellow,blue,red            | red    | blue     | 2          |
        | red,blue,yellow,green,sky,light,dark | dark   | light    | 2          |
        | red,blue,yellow,green,sky,light,dark | red    | dark     | 2          |
        | red,blue,yellow,green,sky,light,dark | red    | sky      | 1          |
        | 赤,光,闇                             | 闇     | light    | 2          |
        | rock,paper,scissors                  | Rock   | scissors | 2          |
        | 炎,氷,グレー                         | グレー | 氷       | 2          |

    Scenario: On a ring of three, all three are neighbours
      Given a game of ochanoma between Aki and Ben
      And the option ring=red,blue,yellow
      And the starter cards
      And these cards:
        """
        card Wave skill cost=3
        """
      And everyone chooses the avatar Pioneer
      And everyone has Wave and 10 Niroim
      And the battles begin
      When Aki attacks Ben, using Wave paid with Cinder, Drip and Spark
      And the battle is settled
      Then the attacker's element is red, blue and yellow
      And the defender's element is neutral

    Scenario: A colour that is off the ring is warned of, and counts for nothing
      When the line "card Glow niroim mana=1 colour=light" is typed
      Then the announcement includes "Glow has colour=light, which does nothing"
      When Aki attacks Ben, using Wave paid with 2 Glow
      Then the move is legal under ochanoma.element.ring
      And the announcement includes "Glow counts as colourless"
      When the battle is settled
      Then the attacker's element is neutral
      And the attacker's multiplier is 1

    Scenario: A berry cannot give it
      Given a game of ochanoma between Aki and Ben
      And the option ring=blue,yellow,green
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki holds 1 Niro and 1 plant
      And the battles begin
      When the line "attack Ben niro Plain colour Plain with Berry" is typed
      Then the move is refused under ochanoma.element.ring

    Scenario Outline: A word that is no colour is a fault in a card
      Given a game of ochanoma between Aki and Ben
      And the option ring=red,blue,mauve
      When the line "card Odd niro colour=<colour>" is typed
      Then the line is not understood with the code bad-card
      And the announcement includes "<advice>"

      Examples:
        | colour | advice                 |
        | bleu   | Did you mean “blue”?   |
        | muave  | Did you mean “mauve”?  |
        | purple | put in the option ring |

    Scenario: A ring that was only tried adds no colour
      Given a game of ochanoma between Aki and Ben
      When the line "try option ring=red,blue,mauve" is typed
      And the line "card Odd niro colour=mauve" is typed
      Then the line is not understood with the code bad-card

    Scenario: A colour of your own stays while a card has it
      Given a game of ochanoma between Aki and Ben
      And the option ring=red,blue,mauve
      When the line "card Odd niro colour=mauve" is typed
      And the line "option ring=red,blue,green" is typed
      Then the line is not understood with the code bad-option

    Scenario Outline: There are several ways to write a ring
      Given a game of ochanoma between Aki and Ben
      When the line "<line>" is typed
      Then the announcement includes "ring=<ring>."

      Examples:
        | line                                  | ring                    |
        | option ring=red, blue, dark, target=5 | red,blue,dark           |
        | option ring="red,blue,dark"           | red,blue,dark           |
        | オプション 属性の輪＝赤、青、闇       | red,blue,dark           |
        | option ring=red,blue,"night"          | red,blue,"night"        |
        | option ring=a,b,c,d,e,f,g,h,i,j,k,l   | a,b,c,d,e,f,g,h,i,j,k,l |

    Scenario Outline: Some lists make no ring
      Given a game of ochanoma between Aki and Ben
      When the line "option ring=<ring>" is typed
      Then the line is not understood with the code bad-option

      Examples:
        | ring                      |
        | red,blue                  |
        | a,b,c,d,e,f,g,h,i,j,k,l,m |
        | red,blue,赤               |
        | red,bleu,green            |
        | red,blue,neutral          |
        | red,blue,3                |

    Scenario: A colour of your own ring is named as it was written
      Given a game of ochanoma between Aki and Ben
      And the option ring=red,blue,ice
      And the line "card Scout avatar atk=1 def=1" is typed
      And the line "card Frost niro colour=ice" is typed
      And the line "card Brook niro colour=blue" is typed
      And everyone chooses the avatar Scout
      And the battles begin
      When the line "attack niro Frost" is typed
      And the line "defend niro Brook" is typed
      And the line "ok" is typed
      Then the announcement includes "ice beats blue"

    Scenario: A ring that drops a word which a card uses is an error
      Given a game of ochanoma between Aki and Ben
      And the option ring=red,blue,ice
      And the line "card Frost niro colour=ice" is typed
      When the line "option ring=red,blue,green" is typed
      Then the line is not understood
      And the announcement includes "Frost"

Feature: Crafting
  Buying, building, learning and making cards from the supply.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Chief avatar level=2 atk=2 def=2 mana=4 needs="PRICE 1"
      card Plain niro atk=1 price=1
      card Coin niro price=2
      card Brute niro atk=3
      card Mixed niro atk=2 price=3
      card Drip niroim atk=1 mana=1 price=2
      card Wood plant rare=1
      card Stone mineral rare=1
      card Masonry tech needs="2 Stone"
      card Smithing tech needs="Masonry, PRICE 1"
      card Hut facility needs="2 Wood, PRICE 2"
      card Camp facility needs="ATK 1, PRICE 1"
      card Pick item needs="Masonry, Wood" mining=1
      """
    And everyone chooses the avatar Pioneer

  @ochanoma.craft.materials
  Rule: Everything that a card needs is paid and used up
    見出し: 材料はすべてそろえて消費する
    Text: Any card that lists materials can be taken from the supply by paying all of them: the named cards,
      ATK from Niro and Niroim, and PRICE from Niro. They are used up.
    本文: 材料の書かれたカードは、指定のカード、ニロやニロイムのATK、ニロのPRICEをすべて支払えばカード置き場から取れます。
      材料は消費されます。
    Section: 購入・製造 (L20–30, L73–74)
    Keywords: craft, build, make, learn, recipe, materials, ingredients, cost, construct, forge, missing material, buy a card
    キーワード: 製造, せいぞう, 作る, つくる, 合成, 設置, 習得, 建設, 材料, ざいりょう, 素材, レシピ, クラフト
    Related: ochanoma.craft.tech, ochanoma.craft.one-stat, ochanoma.pay.change

    Scenario: A hut for two Wood and PRICE 2
      Given Aki holds 1 Niro and 3 plants
      When Aki crafts Hut with 2 Wood and Coin
      Then the move is legal under ochanoma.craft.materials
      And the rule ochanoma.pay.change is not cited
      And the rule ochanoma.craft.tech is not cited
      And the rule ochanoma.craft.one-stat is not cited
      And Aki's cards are Hut
      And Aki's hand counts 0 Niro and 1 plant

    Scenario Outline: The refusal says what is short
      Given Aki holds 2 Niro and 2 plants
      When Aki crafts <card> with <cards>
      Then the move is refused under ochanoma.craft.materials
      And the announcement includes "short of <short>."

      Examples:
        | card | cards            | short                |
        | Hut  | Wood and Coin    | Wood                 |
        | Hut  | 2 Wood and Plain | PRICE 1              |
        | Hut  | Plain            | 2 × Wood and PRICE 1 |
        | Camp | Coin             | ATK 1                |
        | Camp | Brute            | PRICE 1              |

    Scenario Outline: A card that serves no need is refused
      Given Aki holds 2 Niro, 3 plants and 3 minerals
      When Aki crafts <card> with <cards>
      Then the move is refused under ochanoma.craft.materials

      Examples:
        | card    | cards                  |
        | Hut     | 2 Wood, Coin and Stone |
        | Hut     | 3 Wood and Coin        |
        | Hut     | 2 Wood, Coin and Brute |
        | Hut     | 2 Wood and Drip        |
        | Masonry | 2 Stone and Plain      |
        | Camp    | Pioneer and Coin       |

    Scenario: A spare Niro that could serve is spent too
      Given Aki holds 2 Niro and 2 plants
      When Aki crafts Hut with 2 Wood, Coin and Plain
      Then the move is legal under ochanoma.pay.change
      And Aki's hand counts 0 Niro

    Scenario: A Niroim pays ATK
      When Aki crafts Camp with Drip and Plain
      Then Aki's hand counts 0 Niro and 0 Niroim

    Scenario: A card with no materials cannot be crafted
      When Aki crafts Wood
      Then the move is refused under ochanoma.craft.materials

    Scenario: A facility can be a material, and must be named
      Given these cards:
        """
        card House facility needs="Hut"
        """
      And Aki owns 2 Hut
      When Aki crafts House with nothing
      Then the move is refused under ochanoma.craft.materials
      And the announcement includes "Name the cards that are paid"
      When Aki crafts House with Hut
      Then Aki's cards are Hut and House

    Scenario: A crafted mineral joins the hand
      Given these cards:
        """
        card Brick mineral needs="2 Stone"
        """
      And Aki holds 2 minerals
      When Aki crafts Brick with 2 Stone
      Then Aki's hand counts 1 mineral
      And Aki's cards are nothing

    Scenario Outline: Ways to write what a card needs
      Given these cards:
        """
        card "Oak 2 Beam" plant
        card 石材 mineral
        card Keep facility needs=<needs>
        """
      When Aki crafts Keep with nothing
      Then the move is refused under ochanoma.craft.materials
      And the announcement includes "Keep needs <read>, and"

      Examples:
        | needs                            | read                        |
        | "Wood x2, atk=1, 3 price"        | 2 × Wood, ATK 1 and PRICE 3 |
        | "Wood, PRICE 1, 2 Wood, PRICE 2" | 3 × Wood and PRICE 3        |
        | 「石材×２、Wood１枚、攻撃力２」  | 2 × 石材, Wood and ATK 2    |
        | "2枚の石材, 3 x Wood"            | 2 × 石材 and 3 × Wood       |
        | "3石材"                          | 3 × 石材                    |
        | "石材x4"                         | 4 × 石材                    |
        | "2 「Oak 2 Beam」, Stone"        | 2 × Oak 2 Beam and Stone    |

    Scenario Outline: Needs that could be misread are not accepted
      When the line "card Keep facility needs="<needs>"" is typed
      Then the line is not understood with the code bad-card

      Examples:
        | needs          |
        | 2 Wood 1 Stone |
        | Wood PRICE 1   |
        | 0 Wood         |
        | DEF 2          |
        | PRICE          |
        | ,              |

    Scenario: A material that nobody has declared is an error, not a verdict
      Given these cards:
        """
        card Keep facility needs="Marble"
        """
      When Aki crafts Keep
      Then the line is not understood with the code unknown-card

    Scenario Outline: The refusal says why a card's number does not count
      Given these cards:
        """
        card Thorn plant atk=2
        card Keep facility needs="<needs>"
        """
      When Aki crafts Keep with <card>
      Then the move is refused under ochanoma.craft.materials
      And the announcement includes "<reason>"

      Examples:
        | needs   | card  | reason                |
        | PRICE 1 | Drip  | Drip cannot pay PRICE |
        | ATK 1   | Thorn | Thorn cannot pay ATK  |
        | ATK 1   | Coin  | still lacks ATK 1     |
        | PRICE 1 | Brute | still lacks PRICE 1   |
        | ATK 1   | Wood  | still lacks ATK 1     |

    Scenario: A payment that is enough without its useless card
      Given Aki holds 2 Niro and 4 plants
      And these cards:
        """
        card Keep facility needs="PRICE 1"
        """
      When the line "Aki: craft Keep with Coin Wood" is typed
      Then the move is refused under ochanoma.craft.materials
      And the announcement includes "Leave that out"

    Scenario: Buying a card is crafting it, one to a line
      Given Aki holds 2 Niro and 4 plants
      When the line "Aki: craft 2 Hut with 4 Wood 2 Coin" is typed
      Then the line is not understood with the code unexpected-word
      When the line "Aki: buy Hut with 2 Wood Coin" is typed
      Then the move is legal under ochanoma.craft.materials
      And the announcement includes "Aki returns 2 × Wood and Coin, and takes Hut"
      And the rule ochanoma.item is not cited

    Scenario Outline: A number after a material counts it
      Given a game of ochanoma between Aki and Ben
      And the starter cards
      And these cards:
        """
        card Shed facility needs="<needs>"
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant and 2 minerals
      When Aki crafts Shed with Wood and Stone
      Then the move is refused under ochanoma.craft.materials
      When Aki crafts Shed with Wood and 2 Stone
      Then Aki's cards are Shed

      Examples:
        | needs           |
        | Wood 1, Stone 2 |
        | 木1、石2        |
        | 木 １、石２     |

    Scenario: A card that has the whole name comes first
      Given these cards:
        """
        card Shed facility needs="Wood 2"
        card "Wood 2" item
        """
      And Aki holds 2 plants
      When Aki crafts Shed with 2 Wood
      Then the move is refused under ochanoma.craft.materials
      Given Aki owns "Wood 2"
      When the line "Aki: craft Shed" is typed
      Then Aki's cards are Shed

    Scenario Outline: Some numbers are only ever part of a name
      When the line "card <name> item" is typed
      And the line "card Shed facility needs=<needs>" is typed
      And the line "Aki: craft Shed" is typed
      Then the line is not understood with the code unknown-card

      Examples:
        | name   | needs     |
        | Mk     | Mk2       |
        | 鍛冶Lv | 鍛冶Lv1   |
        | 木     | "「木2」" |

    Scenario Outline: A card that serves no need is refused under the rule that keeps it from paying
      Given the line "card Log plant rare=1 <keys>" is typed
      And the line "card Raft item needs=「<needs>」" is typed
      And Aki holds 1 plant
      When Aki crafts Raft with Log
      Then the move is refused under ochanoma.craft.materials
      And the rule ochanoma.buy.niroim is <price>
      And the rule ochanoma.gather.source is <atk>

      Examples:
        | keys          | needs   | price     | atk       |
        | price=1 atk=1 | PRICE 1 | cited     | not cited |
        | price=1 atk=1 | ATK 1   | not cited | cited     |
        | atk=1         | PRICE 1 | not cited | not cited |
        | price=1       | ATK 1   | not cited | not cited |

  @ochanoma.craft.tech
  Rule: A tech is needed but never used up
    見出し: 技術は必要だが消費されない
    Text: A tech among the materials must be held, and stays with its owner. It need not be named in the payment.
    本文: 材料に含まれる技術は持っている必要がありますが、手元に残ります。
      支払いの時に名前を挙げなくてもかまいません。
    Section: 技術カード (L24, L74)
    Overrides: ochanoma.craft.materials
    Keywords: tech, technology, research, prerequisite, requirement, consumed, keep, tech tree, unlock
    キーワード: 技術, ぎじゅつ, 前提, 研究, 消費しない, なくならない, 残る, テクノロジー
    Related: ochanoma.craft.materials, ochanoma.effects

    Scenario: The tech stays, and serves again
      Given Aki owns Masonry
      And Aki holds 2 plants
      When Aki crafts Pick with Wood
      Then the move is legal under ochanoma.craft.tech
      When Aki crafts Pick with Wood
      Then Aki's cards are Masonry and 2 Pick

    Scenario: Naming it does not spend it
      Given Aki owns Masonry
      When Aki crafts Smithing with Masonry and Plain
      Then Aki's cards are Masonry and Smithing

    Scenario Outline: Without the tech
      Given Ben owns Masonry
      And Aki holds 1 plant
      When Aki crafts Pick with <cards>
      Then the move is refused under ochanoma.craft.tech

      Examples:
        | cards            |
        | Wood             |
        | Masonry and Wood |

    Scenario: A tech that is not needed is no payment
      Given Aki owns Masonry and Smithing
      And Aki holds 1 plant
      When Aki crafts Pick with Smithing and Wood
      Then the move is refused under ochanoma.craft.materials

    Scenario: A tech may be all that is needed
      Given these cards:
        """
        card Trowel item needs="Masonry"
        """
      And Aki owns Masonry
      When Aki crafts Trowel
      Then Aki's cards are Masonry and Trowel

    Scenario: The refusal says how to get the tech
      When Aki crafts Smithing with Plain
      Then the move is refused under ochanoma.craft.tech
      And the announcement includes "Masonry is crafted with 2 × Stone."

    Scenario: With a tech alone, nothing goes back
      Given these cards:
        """
        card Trowel item needs="Masonry"
        """
      And Aki owns Masonry
      When Aki crafts Trowel
      Then the announcement includes "Aki takes Trowel from the supply. Aki keeps Masonry"
      And the rule ochanoma.main.return is not cited

  @ochanoma.craft.one-stat
  Rule: Each card pays with one stat
    見出し: 材料に数えるステータスは、カード1枚につき1つだけ
    Text: A card in a payment gives its ATK, or its PRICE, or itself as a named material, never two of
      these. The payment is good if there is any way to share its cards among the needs.
    本文: 支払うカードは、ATK、PRICE、名指しの材料のうち、どれか1つとしてしか数えません。
      すべての材料を満たす割り振り方が1つでもあれば、その支払いは有効です。
    Section: 購入・製造 (L75–76)
    Keywords: both ATK and PRICE, count twice, one card for two costs, double duty, split, share out, one stat, allocate
    キーワード: 両方, 兼用, けんよう, 1ステータス, ATKとPRICE, 二役, 割り振り, わりふり, 同時に使う
    Related: ochanoma.craft.materials, ochanoma.pay.change

    Scenario: The rulebook's example: ATK 1 and PRICE 1 take two Niro, though one has both
      Given Aki holds 2 Niro
      When Aki crafts Camp with Plain
      Then the move is refused under ochanoma.craft.one-stat
      When Aki crafts Camp with 2 Plain
      Then the move is legal under ochanoma.craft.one-stat
      And the rule ochanoma.pay.change is not cited

    Scenario Outline: The referee finds the way
      Given these cards:
        """
        card Keep facility needs="<needs>"
        """
      And Aki holds 9 Niro
      When Aki crafts Keep with <cards>
      Then the announcement includes "<share>"

      Examples:
        | needs          | cards                   | share                        |
        | ATK 1, PRICE 3 | Mixed and Plain         | ATK 1 from Plain             |
        | ATK 2, PRICE 1 | Plain and Mixed         | ATK 2 from Mixed             |
        | ATK 2, PRICE 3 | Mixed and 2 Plain       | ATK 2 from 2 × Plain         |
        | ATK 5, PRICE 5 | Brute, 2 Mixed and Coin | PRICE 5 from Mixed and Coin  |
        | ATK 6, PRICE 3 | 9 Plain                 | PRICE 3 from 3 × Plain       |
        | ATK 3, PRICE 7 | 3 Mixed and 2 Plain     | ATK 3 from Mixed and Plain   |
        | ATK 7, PRICE 4 | 4 Mixed and 2 Plain     | PRICE 4 from Mixed and Plain |
        | ATK 2, PRICE 1 | Drip and 2 Plain        | PRICE 1 from Plain           |
        | Plain, PRICE 1 | 2 Plain                 | PRICE 1 from Plain           |

    Scenario Outline: Enough of each, but no way to share it
      Given these cards:
        """
        card Keep facility needs="<needs>"
        """
      And Aki holds 9 Niro
      When Aki crafts Keep with <cards>
      Then the move is refused under ochanoma.craft.one-stat

      Examples:
        | needs          | cards              |
        | ATK 2, PRICE 2 | Mixed and Plain    |
        | ATK 6, PRICE 4 | 9 Plain            |
        | ATK 4, PRICE 6 | 3 Mixed and Plain  |
        | ATK 4, PRICE 3 | Brute, Mixed, Coin |
        | Plain, PRICE 1 | Plain              |
        | Plain, ATK 1   | Plain              |

    Scenario Outline: The largest card is not always the one to use
      Given these cards:
        """
        card Five niro atk=5 price=5
        card Four niro atk=4 price=4
        card Three niro atk=3 price=3
        card Keep facility needs="<needs>"
        """
      And Aki holds 20 Niro
      When Aki crafts Keep with <cards>
      Then the move is legal under ochanoma.craft.one-stat
      And the announcement includes "<share>"

      Examples:
        | needs            | cards                         | share                       |
        | ATK 6, PRICE 9   | Five, Four and 2 Three        | ATK 6 from 2 × Three        |
        | ATK 10, PRICE 7  | 2 Five, Four and Three        | PRICE 7 from Four and Three |
        | ATK 12, PRICE 15 | 3 Five and 4 Three            | ATK 12 from 4 × Three       |
        | ATK 28, PRICE 9  | 4 Four and 7 Three            | PRICE 9 from 3 × Three      |
        | ATK 3, PRICE 13  | Coin, Brute, Five and 2 Three | ATK 3 from Brute; PRICE 13  |

    Scenario: Counting each card twice would not be enough either
      Given these cards:
        """
        card Keep facility needs="ATK 5, PRICE 9"
        """
      And Aki holds 2 Niro
      When Aki crafts Keep with 2 Mixed
      Then the move is refused under ochanoma.craft.materials
      And the rule ochanoma.craft.one-stat is not cited

    Scenario: A million cards are shared out if the plain way works, and otherwise left unjudged
      Given these cards:
        """
        card A niro atk=1 price=2
        card B niro atk=2 price=1
        card C niro atk=1 price=2
        card D niro atk=2 price=1
        card E niro atk=1 price=2
        card F niro atk=2 price=1
        card G niro atk=1 price=2
        card H niro atk=2 price=1
        card Palace facility needs="ATK 1000000, PRICE 1000000"
        """
      And Aki holds 1000000 Niro
      When Aki crafts Palace with 125000 A, 125000 B, 125000 C, 125000 D, 125000 E, 125000 F, 125000 G and 124999 H
      Then the line is not understood with the code limit
      When Aki crafts Palace with 125000 A, 125000 B, 125000 C, 125000 D, 125000 E, 125000 F, 125000 G and 125000 H
      Then the move is legal under ochanoma.craft.one-stat
      And the rule ochanoma.pay.change is not cited

  @ochanoma.craft.avatar @ruling
  Rule: A crafted avatar replaces the old one
    見出し: AVATARを作ると、今のAVATARと入れ替わる
    Text: An avatar that lists materials can be crafted. It takes the old one's place, at full MANA, and
      damage and all other cards stay. An avatar among the materials must be the player's own, and need not
      be named. An avatar cannot be sold.
    本文: 材料の書かれたAVATARは製造できます。
      作ったAVATARは今のAVATARと入れ替わり、MANAは全快します。
      ダメージとほかのカードはそのままです。
      材料にAVATARがある場合は、それが自分のAVATARであればよく、名前を挙げる必要はありません。
      AVATARは売却できません。
    Reason: Levels matter in the rulebook, yet it gives no way to gain one, and crafting is how it hands out
      a chosen card. It does not bar selling an avatar, but nobody can play without one.
    理由: ルールブックではレベルに意味があるのに、上げる方法がありません。
      カード置き場から狙ったカードを得る手段である製造に合わせました。
      AVATARの売却は禁じられていませんが、AVATARなしでは遊べません。
    Section: AVATARカード (L12)
    Keywords: level up, upgrade, evolve, new avatar, change avatar, promote, experience, class change, hero
    キーワード: レベルアップ, 進化, しんか, 成長, アバター変更, 転職, 乗り換え, レベルを上げる
    Related: ochanoma.level, ochanoma.draw.niro, ochanoma.setup, ochanoma.sell

    Scenario: Going up a level
      Given Aki has taken 5 damage
      And Aki has 0 MANA left
      When Aki crafts Chief with Plain
      Then the move is legal under ochanoma.craft.avatar
      And Aki's avatar is Chief at level 2
      And Aki's MANA is 4
      And Aki's damage is 5
      And Aki's cards are nothing

    Scenario Outline: One avatar leads to the next
      Given these cards:
        """
        card King avatar level=3 needs="Chief, PRICE 1"
        """
      When Aki crafts King with <cards>
      Then the move is refused under ochanoma.craft.materials
      Given Aki plays as Chief
      When Aki crafts King with <cards>
      Then Aki's avatar is King at level 3

      Examples:
        | cards           |
        | Plain           |
        | Chief and Plain |

    Scenario: The old avatar returns to the supply
      Given these cards:
        """
        card Queen avatar level=2 needs="PRICE 1" count=1
        """
      And Aki plays as Queen
      When Ben crafts Queen with Plain
      Then the move is refused under ochanoma.setup.numbers
      When Aki crafts Chief with Plain
      And Ben crafts Queen with Plain
      Then Ben's avatar is Queen at level 2

Feature: Gathering and mining
  Paying ATK for plants, minerals and Niroim.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Plain niro atk=1 price=1
      card Brute niro atk=3
      card Coin niro price=2
      card Drip niroim atk=1 mana=1
      card Wood plant rare=1 price=2 atk=1
      card Orchid plant rare=2 price=2
      card Iron mineral rare=2 price=2
      card Gem mineral rare=3 price=2
      card Star mineral rare=4 price=2
      card Pick item mining=1
      card Basket item gathering=2
      card Lens item mineral-rare=1 price=2
      card Botany tech plant-rare=1
      card Market facility trade
      card Sword equipment atk=2
      """

  @ochanoma.gather.cost @option:plant-cost @option:mineral-cost @option:niroim-cost
  Rule: A plant costs 1 ATK, a mineral 2 and a Niroim 1
    見出し: 植物はATK1、鉱物はATK2、ニロイムはATK1で1枚引く
    Text: Choose a deck and pay Niro and Niroim. Their ATK is added up, and draws a plant for each 1, a
      mineral for each 2, or a Niroim for each 1. A payment must be enough for at least one card.
      The options plant-cost, mineral-cost and niroim-cost change these numbers.
    本文: 山札を1つ選び、ニロやニロイムを支払います。
      ATKを合計し、植物なら1につき1枚、鉱物なら2につき1枚、ニロイムなら1につき1枚を引けます。
      1枚分に満たない支払いはできません。
      必要なATKは、オプションの plant-cost、mineral-cost、niroim-cost で変更できます。
    Section: 採取・採掘 (L9, L20, L62–65)
    Keywords: gather, mine, harvest, dig, collect, forage, get wood, get stone, ore, resources, cost of a mineral, pay attack
    キーワード: 採取, さいしゅ, 採掘, さいくつ, 掘る, ほる, 植物, 鉱物, 素材集め, 資源, ATK支払い
    Related: ochanoma.gather.source, ochanoma.gather.bonus, ochanoma.pay.change

    Scenario: Two cards pool their ATK for a mineral
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Plain and Drip
      Then the move is legal under ochanoma.gather.cost
      And Aki's hand counts 0 Niro, 0 Niroim, 0 plants and 1 mineral

    Scenario Outline: What a payment draws
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      When Aki gathers <deck> with <cards>
      Then Aki's hand counts <hand>

      Examples:
        | deck     | cards           | hand                  |
        | plants   | Plain           | 1 Niro and 1 plant    |
        | plants   | Brute and Drip  | 0 Niroim and 4 plants |
        | minerals | Brute and Plain | 0 Niro and 2 minerals |
        | minerals | 2 Brute         | 0 Niro and 3 minerals |
        | Niroim   | Brute           | 1 Niro and 4 Niroim   |

    Scenario Outline: Too little for one card
      Given everyone chooses the avatar Pioneer
      When Aki gathers <deck> with <cards>
      Then the move is refused under ochanoma.gather.cost

      Examples:
        | deck     | cards |
        | minerals | Plain |
        | plants   | Coin  |
        | Niroim   | Coin  |

    Scenario Outline: Ways to write a payment
      Given everyone chooses the avatar Pioneer
      And Aki holds 4 Niro
      When the line "<line>" is typed
      Then the announcement includes "Aki returns <cards> for"
      And Aki's hand counts 2 minerals

      Examples:
        | line                                   | cards              |
        | Aki: gather mineral with 3 Plain, Drip | 3 × Plain and Drip |
        | Aki: gather mineral with Plain x3 Drip | 3 × Plain and Drip |
        | Aki: gather mineral with Drip 3 Plain  | Drip and 3 × Plain |
        | Aki: mine with 3 x Plain and Drip      | 3 × Plain and Drip |
        | AkiがPlain3枚とDripで採掘              | 3 × Plain and Drip |

    Scenario Outline: A count is never guessed
      Given everyone chooses the avatar Pioneer
      When the line "Aki: gather plant with <cards>" is typed
      Then the line is not understood with the code <code>

      Examples:
        | cards        | code         |
        | Plain 2      | incomplete   |
        | 2 Plain x2   | ambiguous    |
        | 0 Plain      | bad-number   |
        | Plain Ben    | unknown-word |
        | Plain Pebble | unknown-card |

    Scenario: The refusal says how much ATK is missing
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Plain
      Then the move is refused under ochanoma.gather.cost
      And the announcement includes "with 1 more ATK"

    Scenario Outline: A group's own cost is met
      Given the option <cost>
      And everyone chooses the avatar Pioneer
      When Aki gathers <deck> with Brute
      Then the move is legal under ochanoma.gather.cost
      And Aki's hand counts <held>

      Examples:
        | cost           | deck     | held       |
        | plant-cost=3   | plants   | 1 plant    |
        | mineral-cost=1 | minerals | 3 minerals |
        | niroim-cost=2  | Niroim   | 2 Niroim   |

    Scenario Outline: Or it is not
      Given the option <cost>
      And everyone chooses the avatar Pioneer
      When Aki gathers <deck> with Brute
      Then the move is refused under ochanoma.gather.cost
      And the announcement includes "costs ATK 4"

      Examples:
        | cost           | deck     |
        | plant-cost=4   | plants   |
        | mineral-cost=4 | minerals |
        | niroim-cost=4  | Niroim   |

  @ochanoma.gather.source
  Rule: Only Niro and Niroim pay ATK
    見出し: ATKの支払いに使えるのはニロとニロイムだけ
    Text: The ATK of an avatar, of equipment or of any other card is for battle and cannot be paid.
    本文: AVATARや装備など、ニロとニロイム以外のカードのATKはバトル用で、支払いには使えません。
    Section: 採取・採掘 (L14, L62)
    Keywords: pay with avatar, mine with my sword, equipment attack, weapon, which cards pay, source of ATK, workers, tap
    キーワード: アバターで採掘, 装備で支払う, 武器, 攻撃力, こうげきりょく, 支払い, しはらい, 使えるカード
    Related: ochanoma.gather.cost, ochanoma.craft.materials

    Scenario Outline: Other ATK is refused
      Given everyone chooses the avatar Pioneer
      And Aki has equipped Sword
      And Aki holds 1 plant
      When Aki gathers plants with <cards>
      Then the move is refused under ochanoma.gather.source

      Examples:
        | cards           |
        | Sword           |
        | Pioneer         |
        | Wood            |
        | Plain and Sword |

    Scenario: Equipment adds nothing to a payment
      Given everyone chooses the avatar Pioneer
      And Aki has equipped Sword
      When Aki gathers plants with Drip
      Then Aki's hand counts 1 plant

  @ochanoma.gather.bonus
  Rule: A mining effect draws extra minerals
    見出し: 採掘の効果の分だけ鉱物を多く引く
    Text: A mining effect adds its number to the minerals that its player draws by mining. It does not help
      with any other deck.
    本文: 採掘の効果があると、採掘で引く鉱物がその数値の分だけ増えます。
      ほかの山札から引く枚数は増えません。
    Section: 鉱物カード (L20, L26)
    Keywords: pickaxe, mining bonus, extra cards, tool, plus one, yield
    キーワード: 採掘+1, ピッケル, つるはし, ボーナス, 追加, 道具, 増える, ふえる
    Related: ochanoma.gather.repeat, ochanoma.item, ochanoma.effects, ochanoma.gather.plants,
      ochanoma.effects.copies

    Scenario: A pick adds a mineral
      Given everyone chooses the avatar Pioneer
      And Aki owns Pick
      When Aki gathers minerals with Plain and Drip
      Then the move is legal under ochanoma.gather.bonus
      And Aki's hand counts 2 minerals

    Scenario Outline: Each bonus belongs to one deck
      Given everyone chooses the avatar Pioneer
      And Aki owns 3 Pick and Basket
      When Aki gathers <deck> with Brute and Drip
      Then Aki's hand counts <hand>

      Examples:
        | deck     | hand       |
        | plants   | 6 plants   |
        | minerals | 5 minerals |
        | Niroim   | 4 Niroim   |

    Scenario: Another player's pick does not help
      Given everyone chooses the avatar Pioneer
      And Ben owns Pick
      When Aki gathers minerals with Plain and Drip
      Then the rule ochanoma.gather.bonus is not cited
      And Aki's hand counts 1 mineral

    Scenario: The bonus needs a full payment
      Given everyone chooses the avatar Pioneer
      And Aki owns Pick
      When Aki gathers minerals with Plain
      Then the move is refused under ochanoma.gather.cost

    Scenario: The referee tells the paid cards from the extra ones
      Given everyone chooses the avatar Pioneer
      And Aki owns Pick
      When Aki gathers minerals with Brute and Drip
      Then the announcement includes "That is 2 paid for, and 1 more"

  @ochanoma.gather.plants @ruling
  Rule: A gathering effect draws extra plants
    見出し: 採取の効果の分だけ植物を多く引く
    Text: A card may have a gathering effect, which adds its number to the plants drawn as a mining effect
      does to minerals. There is none for Niroim.
    本文: カードには採取の効果も持たせられます。
      鉱物に対する採掘の効果と同じく、引く植物がその数値の分だけ増えます。
      ニロイムを増やす効果はありません。
    Reason: The rulebook has such a bonus for mining only, so plants may have none. But its entry for plants
      is blank, and we mirror the one for minerals.
    理由: ルールブックにあるのは採掘の効果だけで、植物にはないとも読めます。
      ただし植物カードの説明は空欄なので、鉱物に合わせました。
    Section: 植物カード (L18), 鉱物カード (L20)
    Keywords: gathering bonus, plant bonus, extra plants, basket, sickle
    キーワード: 採取+1, 採取ボーナス, 植物が増える, かご, 鎌
    Related: ochanoma.gather.bonus, ochanoma.gather.repeat

    Scenario: A basket adds plants
      Given everyone chooses the avatar Pioneer
      And Aki owns Basket
      When Aki gathers plants with Plain
      Then the move is legal under ochanoma.gather.plants
      And Aki's hand counts 3 plants

    Scenario Outline: It adds nothing else, and a pick adds no plant
      Given everyone chooses the avatar Pioneer
      And Aki owns <card>
      When Aki gathers <deck> with Plain and Drip
      Then the rule ochanoma.gather.plants is not cited
      And Aki's hand counts <hand>

      Examples:
        | card   | deck     | hand      |
        | Basket | minerals | 1 mineral |
        | Basket | Niroim   | 2 Niroim  |
        | Pick   | plants   | 2 plants  |

  @ochanoma.gather.repeat @ruling @option:gather
  Rule: A player may gather again, and the bonus counts each time
    見出し: 採取・採掘は何度でもでき、効果は支払いごとに付く
    Text: A player may pay the same deck several times in a turn, and a mining or gathering bonus is added
      to every payment. It never makes up for one that is too small.
    本文: 同じ山札への支払いは、1ターンに何度でもできます。
      採掘・採取の効果は、支払いのたびに加わります。
      支払いの不足を補うことはできません。
    Reason: The rulebook allows one large payment but does not forbid several small ones. With
      gather=free there is no limit. With gather=once a player pays each deck once a turn, which stops
      Niroim from buying Niroim without end.
    理由: ルールブックはまとめて支払えると述べるだけで、分けて支払うことを禁じていません。
      gather=free では回数に制限がありません。
      gather=once では山札ごとに1ターン1回までとなり、ニロイムでニロイムを引き続けることを防げます。
    Section: 採取・採掘 (L20, L65)
    Keywords: gather twice, mine again, once per turn, split payment, infinite loop, combo, repeat, how many times
    キーワード: 何回, なんかい, 2回採掘, 繰り返し, くりかえし, 無限ループ, 分割, 1ターンに1回, 回数制限
    Related: ochanoma.gather.bonus, ochanoma.main.order, ochanoma.gather.plants

    Scenario: Two payments earn the bonus twice
      Given everyone chooses the avatar Pioneer
      And Aki owns Basket
      When Aki gathers plants with Plain
      Then the rule ochanoma.gather.repeat is not cited
      When Aki gathers plants with Drip
      Then the move is legal under ochanoma.gather.repeat
      And Aki's hand counts 6 plants

    Scenario: With gather=once, a deck is paid once
      Given the option gather=once
      And everyone chooses the avatar Pioneer
      When Aki gathers Niroim with Drip
      And Aki gathers Niroim with Drip
      Then the move is refused under ochanoma.gather.repeat

    Scenario: With gather=once, other decks, other players and buying stay open
      Given the option gather=once
      And everyone chooses the avatar Pioneer
      And Aki holds 4 Niro
      When Aki gathers plants with Plain
      And Aki gathers minerals with Brute
      And Aki gathers Niroim with Plain
      And Ben gathers plants with Plain
      And Aki buys Niroim with Plain
      Then Aki's hand counts 3 Niroim, 1 plant and 1 mineral

    Scenario: With gather=once, the deck opens again next turn
      Given the option gather=once
      And everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And a turn passes with plain attacks
      And Aki gathers plants with Plain
      Then Aki's hand counts 2 plants

  @ochanoma.gather.rarity @option:plant-rare @option:mineral-rare
  Rule: Plants are kept up to RARE 1 and minerals up to RARE 2
    見出し: 手札にできるのは植物がRARE1、鉱物がRARE2まで
    Text: A drawn plant above RARE 1, or mineral above RARE 2, is set aside and replaced until one can be
      kept; those set aside are then shuffled back. The options plant-rare and mineral-rare change the
      limits.
    本文: RARE1を超える植物やRARE2を超える鉱物を引いたら、手札にできるカードが出るまで引き直し、よけたカードは山札に戻して切ります。
      上限はオプションの plant-rare と mineral-rare で変更できます。
    Section: 採取・採掘 (L66–67)
    Keywords: rare, rarity, too rare, redraw, draw again, keep, limit, gem, legendary, cannot keep
    キーワード: レア, レア度, レアリティ, 引き直し, ひきなおし, 上限, じょうげん, 手札に加えられない, 希少
    Related: ochanoma.hidden, ochanoma.gather.cost, ochanoma.effects, ochanoma.gather.raised

    Scenario Outline: A card above the limit cannot have been kept
      Given everyone chooses the avatar Pioneer
      And Aki owns <cards>
      And Aki holds 1 plant and 1 mineral
      When Aki sells <card>
      Then the move is refused under ochanoma.gather.rarity

      Examples:
        | cards   | card   |
        | nothing | Gem    |
        | nothing | Orchid |
        | Lens    | Star   |
        | Lens    | Orchid |
        | Botany  | Gem    |

    Scenario Outline: A card at the limit can
      Given everyone chooses the avatar Pioneer
      And Aki owns <cards>
      And Aki holds 1 plant and 1 mineral
      When Aki sells <card>
      Then the move is legal

      Examples:
        | cards   | card   |
        | nothing | Wood   |
        | nothing | Iron   |
        | Lens    | Gem    |
        | 2 Lens  | Star   |
        | Botany  | Orchid |

    Scenario: Niro have no limit
      Given these cards:
        """
        card Golden niro atk=1 rare=9
        """
      And everyone chooses the avatar Pioneer
      When Aki gathers Niroim with Golden
      Then the rule ochanoma.gather.rarity is not cited

    Scenario Outline: A short deck gives only the cards that may be kept
      Given these cards:
        """
        card Iron mineral rare=2 count=2
        card Gem mineral rare=3 count=1
        card Star mineral rare=4 count=9
        """
      And everyone chooses the avatar Pioneer
      And Aki owns <cards>
      And Aki holds 4 Niro
      And Ben holds <held> minerals
      When Aki gathers minerals with 4 Brute
      Then Aki's hand counts <drawn> minerals

      Examples:
        | cards   | held | drawn |
        | nothing | 0    | 2     |
        | nothing | 1    | 1     |
        | Lens    | 0    | 3     |
        | Lens    | 2    | 1     |
        | 2 Lens  | 0    | 6     |

    Scenario Outline: A known card is out of the deck too
      Given these cards:
        """
        card Iron mineral rare=2 count=2
        card Gem mineral rare=3 count=1
        card Star mineral rare=4 count=9
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 4 Niro
      And Ben is known to hold <card>
      When Aki gathers minerals with 4 Brute
      Then Aki's hand counts <drawn> minerals

      Examples:
        | card | drawn |
        | Iron | 1     |
        | Gem  | 2     |
        | Wood | 2     |

    Scenario: With nothing drawn there is nothing to redraw
      Given these cards:
        """
        card Iron mineral rare=2 count=0
        """
      And everyone chooses the avatar Pioneer
      When Aki gathers minerals with Brute
      Then the rule ochanoma.gather.rarity is not cited
      And Aki's hand counts 0 minerals

    Scenario Outline: A group's own limits, which effects still raise
      Given the option <limit>
      And everyone chooses the avatar Pioneer
      And Aki owns <cards>
      And Aki holds 1 plant and 1 mineral
      When Aki sells <card>
      Then the move is <verdict>

      Examples:
        | limit          | cards   | card   | verdict                              |
        | plant-rare=2   | nothing | Orchid | legal under ochanoma.sell            |
        | plant-rare=0   | nothing | Wood   | refused under ochanoma.gather.rarity |
        | mineral-rare=3 | nothing | Gem    | legal under ochanoma.sell            |
        | mineral-rare=3 | nothing | Star   | refused under ochanoma.gather.rarity |
        | mineral-rare=3 | Lens    | Star   | legal under ochanoma.sell            |

  @ochanoma.gather.raised @ruling
  Rule: Effects can raise the RARE limits
    見出し: RAREの上限は効果で上げられる
    Text: A card's effect may raise either limit. The referee accepts a rarer card if its player once had a
      limit high enough for it, or got it by crafting or trade.
    本文: カードの効果で、植物や鉱物のRAREの上限を上げられます。
      上限を超えるカードは、これまでで最も高かった上限に収まるか、製造や交換で得たものなら使えます。
    Reason: The rulebook calls its limits the basic case, and names no exception. If they never rose, no
      rarer card could ever be drawn and kept.
    理由: ルールブックは上限を原則としていますが、例外を挙げていません。
      上限が変わらないと読むと、それよりレアなカードは引いても決して手に入りません。
    Section: 採取・採掘 (L66)
    Keywords: raise the limit, higher limit, limit falls again, get rarer cards, lens
    キーワード: 上限を上げる, 上限アップ, 上限が下がる, レアを手に入れる
    Related: ochanoma.gather.rarity, ochanoma.effects

    Scenario: The card stays when the limit falls again
      Given everyone chooses the avatar Pioneer
      And Aki owns Lens
      When Aki gathers minerals with Brute
      And Aki sells Lens
      And Aki sells Gem
      Then the move is legal
      And the rule ochanoma.gather.raised is cited

    Scenario: The referee names the limit with the draw
      Given everyone chooses the avatar Pioneer
      And Aki owns Lens
      When Aki gathers minerals with Brute
      Then the move is legal under ochanoma.gather.rarity
      And the announcement includes "RARE 3"
      And the rule ochanoma.gather.raised is cited

    Scenario: A raised limit is still a limit
      Given everyone chooses the avatar Pioneer
      And Aki owns Lens
      And Aki holds 1 mineral
      When Aki sells Star
      Then the move is refused under ochanoma.gather.rarity
      And the rule ochanoma.gather.raised is cited

    Scenario: With no such effect the limit is the rulebook's
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Brute
      Then the move is legal under ochanoma.gather.rarity
      And the rule ochanoma.gather.raised is not cited

    Scenario: A traded card may be of any rarity
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market and Lens
      And Ben holds 1 mineral
      When Ben trades Gem to Aki for nothing
      And Aki sells Gem
      Then the move is legal

    Scenario: So may a crafted one, but only that copy
      Given these cards:
        """
        card Steel mineral rare=5 needs="PRICE 1"
        card Anvil item needs="Steel"
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      When Aki crafts Steel with Plain
      And Aki crafts Anvil with Steel
      And Aki crafts Anvil with Steel
      Then the move is refused under ochanoma.gather.rarity

    Scenario: A card within the usual limit needs no ruling
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      And Aki owns Lens
      When Aki sells Iron
      Then the rule ochanoma.gather.raised is not cited

    Scenario: With the limit never raised, a card above it is refused under the rulebook alone
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      When Aki sells Gem
      Then the move is refused under ochanoma.gather.rarity
      And the rule ochanoma.gather.raised is not cited

    Scenario: Two cards that raise the limit add up
      Given everyone chooses the avatar Pioneer
      And Aki owns Lens and Lens
      When Aki mines with Brute
      Then the move is legal under ochanoma.effects.copies
      And the announcement includes "RARE 4"

  @ochanoma.pay.change @ruling
  Rule: Overpaying is allowed, and there is no change
    見出し: 払いすぎてもよいが、おつりは出ない
    Text: A payment may hold more ATK or PRICE than is needed, but no card that serves none of the needs.
      All of its cards are spent, and what is left over is neither given back nor kept for the next payment.
    本文: 必要以上のATKやPRICEを支払ってもかまいませんが、どの材料にも当てはまらないカードは出せません。
      出したカードはすべて消費され、余った分は戻らず、次の支払いにも持ち越せません。
    Reason: The rulebook demands an exact amount only for MANA, and never mentions change. A card cannot
      be split, so exact payments would often be impossible.
    理由: ルールブックがちょうどの支払いを求めるのはMANAだけで、おつりの規定はありません。
      カードは分割できないので、ちょうどに限ると払えない場面が多くなります。
    Section: スキルカード (L30), 採取・採掘 (L65), 購入・製造 (L75)
    Keywords: change, overpay, pay too much, leftover, excess, refund, carry over, floating, exact amount
    キーワード: おつり, お釣り, 払いすぎ, はらいすぎ, 過払い, 余り, あまり, 持ち越し, 端数, ぴったり
    Related: ochanoma.gather.cost, ochanoma.craft.materials, ochanoma.skill.mana, ochanoma.buy.niroim

    Scenario: 3 ATK draws one mineral, and the rest is gone
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Brute
      Then the move is legal under ochanoma.pay.change
      And Aki's hand counts 0 Niro and 1 mineral
      When Aki gathers minerals with Drip
      Then the move is refused under ochanoma.gather.cost

    Scenario: An exact payment wastes nothing
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Brute and Drip
      Then the rule ochanoma.pay.change is not cited

    Scenario Outline: Crafting may be overpaid in either stat
      Given these cards:
        """
        card Hut facility needs="<needs>"
        """
      And everyone chooses the avatar Pioneer
      When Aki crafts Hut with <card>
      Then the move is legal under ochanoma.pay.change
      And Aki's hand counts 0 Niro

      Examples:
        | needs   | card  |
        | PRICE 1 | Coin  |
        | ATK 2   | Brute |

    Scenario: A card that serves no need is not overpayment
      Given these cards:
        """
        card Rope item needs="PRICE 1"
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki crafts Rope with Plain and Wood
      Then the move is refused under ochanoma.pay.change

    Scenario: PRICE beyond the last whole Niroim is lost
      Given the option niroim-price=3
      And everyone chooses the avatar Pioneer
      And Aki holds 4 Niro
      When the line "Aki buys 2 Niroim with 4 Coin" is typed
      Then Aki's hand counts 3 Niroim
      And the move is legal under ochanoma.pay.change
      And the announcement includes "PRICE 2 is left over"

    Scenario: An exact payment leaves nothing over
      Given the option niroim-price=2
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      When Aki buys Niroim with 2 Coin
      Then Aki's hand counts 3 Niroim
      And the rule ochanoma.pay.change is not cited

Feature: Selling, buying and trading
  Turning cards into Niro, Niro into Niroim, and deals between players.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2 price=6
      card Plain niro atk=1 price=1
      card Coin niro price=2
      card Brute niro atk=3
      card Drip niroim atk=1 mana=1 price=2
      card Wood plant rare=1
      card Herb plant rare=1 price=1
      card Iron mineral rare=2
      card Pearl mineral rare=1 price=4
      card Amber mineral rare=1 price=5
      card Market facility needs="PRICE 1" trade
      card Masonry tech
      card Sword equipment atk=2 price=2
      """
    And everyone chooses the avatar Pioneer

  @ochanoma.sell @option:sell-divisor
  Rule: A card with a PRICE sells for half of it in Niro
    見出し: PRICEのあるカードは、その半分の枚数のニロで売れる
    Text: A player may return a card that has a PRICE and draw half that many Niro. Niro cannot be sold.
      RARE is not a price. The option sell-divisor divides the PRICE by another number than 2.
    本文: PRICEのあるカードを手放すと、PRICEの半分の枚数のニロを引けます。
      ニロは売れません。
      RAREは売値ではありません。
      PRICEを割る数は、オプションの sell-divisor で2から変更できます。
    Section: 売却 (L20, L69–71)
    Keywords: sell, sale, cash in, half price, sell minerals, sell niro, get money, pawn, disenchant
    キーワード: 売却, ばいきゃく, 売る, うる, 換金, 半額, 半分, 売値, 下取り
    Related: ochanoma.sell.rounding, ochanoma.main.order, ochanoma.main.return, ochanoma.craft.avatar

    Scenario: PRICE 4 draws two Niro
      Given Aki holds 0 Niro and 1 mineral
      When Aki sells Pearl
      Then the move is legal under ochanoma.sell
      And Aki's hand counts 2 Niro and 0 minerals

    Scenario Outline: What cannot be sold
      Given Aki holds 1 mineral
      When Aki sells <card>
      Then the move is refused under ochanoma.sell

      Examples:
        | card    |
        | Coin    |
        | Iron    |
        | Pioneer |

    Scenario: A Niroim with a PRICE can be sold
      When Aki sells Drip
      Then Aki's hand counts 2 Niro and 0 Niroim

    Scenario: Sold equipment comes off
      Given Aki has equipped Sword
      When Aki sells Sword
      Then Aki's cards are nothing
      And Aki's equipment is nothing

    Scenario: The card must be held
      When Aki sells Sword
      Then the move is refused under ochanoma.hidden

    Scenario Outline: A group's own share of the PRICE
      Given a game of ochanoma between Aki and Ben
      And the option sell-divisor=<divisor>
      And the starter cards
      And these cards:
        """
        card Pearl mineral rare=1 price=7
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 0 Niro and 1 mineral
      When Aki sells Pearl
      Then Aki's hand counts <niro> Niro

      Examples:
        | divisor | niro |
        | 1       | 7    |
        | 3       | 2    |

    Scenario: Only a ruling keeps an avatar with a PRICE from being sold
      When Aki sells Pioneer
      Then the move is refused under ochanoma.craft.avatar

  @ochanoma.sell.rounding @ruling
  Rule: Half an odd PRICE is rounded down
    見出し: 奇数のPRICEの半分は切り捨てる
    Text: Each card sold is halved by itself and rounded down. A card with PRICE 1 can be sold, but draws nothing.
    本文: 売却ではPRICEを1枚ごとに半分にし、端数を切り捨てます。
      PRICE1のカードも売れますが、ニロは引けません。
    Reason: The rulebook does not say how to halve an odd number. Rounding down means that a sale never pays more than half.
    理由: ルールブックには奇数を半分にする時の扱いがありません。
      切り捨てなら、売値が半分を超えることはありません。
    Section: 売却 (L69)
    Keywords: round down, round up, odd price, fraction, half, remainder, rounding, sell for nothing
    キーワード: 切り捨て, きりすて, 切り上げ, 端数, はすう, 奇数, 四捨五入, 半分
    Related: ochanoma.sell

    Scenario Outline: Odd prices
      Given Aki holds 0 Niro, 1 plant and 2 minerals
      When Aki sells <cards>
      Then the move is legal under ochanoma.sell.rounding
      And Aki's hand counts <drawn> Niro

      Examples:
        | cards          | drawn |
        | Amber          | 2     |
        | Herb           | 0     |
        | 2 Amber        | 4     |
        | Amber and Herb | 2     |

    Scenario: An even price needs no rounding
      Given Aki holds 1 mineral
      When Aki sells Pearl
      Then the rule ochanoma.sell.rounding is not cited

    Scenario: The referee says that half was rounded down
      Given Aki holds 1 mineral
      When Aki sells Amber
      Then the move is legal under ochanoma.sell.rounding
      And the announcement includes "Half"

  @ochanoma.buy.niroim @option:niroim-price
  Rule: Each point of PRICE buys a Niroim
    見出し: PRICE1につきニロイムを1枚買える
    Text: A player may pay Niro and draw one Niroim for each point of their PRICE. Only Niro pay PRICE, here
      or in crafting: on any other card it is just what the card sells for. The option niroim-price changes
      the PRICE of one.
    本文: ニロを支払い、そのPRICEの合計と同じ枚数のニロイムを引けます。
      購入でも製造でも、PRICEの支払いに使えるのはニロだけです。
      ほかのカードのPRICEは売却にだけ使います。
      1枚のPRICEはオプションの niroim-price で変更できます。
    Section: ニロイムカード (L14, L16)
    Keywords: buy, purchase, niroim, price, money, currency, shop, get more niroim, pay price
    キーワード: 購入, こうにゅう, 買う, かう, ニロイム, 値段, 価格, プライス, お金
    Related: ochanoma.gather.cost, ochanoma.main.order, ochanoma.sell, ochanoma.pay.change

    Scenario: PRICE 3 buys three
      Given Aki holds 2 Niro and 0 Niroim
      When Aki buys Niroim with Plain and Coin
      Then the move is legal under ochanoma.buy.niroim
      And Aki's hand counts 0 Niro and 3 Niroim

    Scenario Outline: What does not pay
      Given Aki holds 1 mineral
      When Aki buys Niroim with <cards>
      Then the move is refused under ochanoma.buy.niroim

      Examples:
        | cards           |
        | Brute           |
        | Drip            |
        | Plain and Pearl |

    Scenario: The Niro must be held
      When Aki buys Niroim with 2 Coin
      Then the move is refused under ochanoma.hidden

    Scenario: A dearer Niroim
      Given a game of ochanoma between Aki and Ben
      And the option niroim-price=2
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki holds 3 Niro and 0 Niroim
      When Aki buys Niroim with Plain
      Then the move is refused under ochanoma.buy.niroim
      When Aki buys Niroim with 2 Coin and Plain
      Then the move is legal under ochanoma.pay.change
      And Aki's hand counts 0 Niro and 2 Niroim

    Scenario: The refusal says how much PRICE the cards have
      When Aki buys Niroim with Brute
      Then the move is refused under ochanoma.buy.niroim
      And the announcement includes "there is no PRICE on Brute"

  @ochanoma.trade
  Rule: Players with a trading card may swap at any rate
    見出し: 交換用のカードを持つ人どうしは、自由なレートで交換できる
    Text: In the main phase, two players who hold a card that allows trading, such as a flea market,
      may exchange cards on any terms that they both accept. A gift is a trade too.
    本文: メインフェイズ中、フリーマーケットなど交換を可能にするカードを持つプレイヤーどうしは、双方が納得すればどんな条件でもカードを交換できます。
      一方的に譲ることもできます。
    Section: メインフェイズ (L54–56)
    Keywords: trade, swap, exchange, barter, deal, gift, give cards, negotiate, flea market, rate, port
    キーワード: 交換, こうかん, トレード, 取引, とりひき, 交渉, 譲る, あげる, フリーマーケット, フリマ, レート
    Related: ochanoma.trade.both, ochanoma.hidden, ochanoma.trade.limits

    Scenario: The rulebook's example: ten Wood for one Iron
      Given Aki owns Market
      And Ben owns Market
      And Aki holds 10 plants
      And Ben holds 1 mineral
      When Aki trades 10 Wood to Ben for Iron
      Then the move is legal under ochanoma.trade
      And Aki's hand counts 0 plants and 1 mineral
      And Ben's hand counts 10 plants and 0 minerals

    Scenario: Either side may give nothing
      Given Aki owns Market and Masonry
      And Ben owns Market
      When Aki trades Masonry to Ben for nothing
      And Aki trades nothing to Ben for Plain
      Then Ben's cards are Market and Masonry
      And Aki's hand counts 2 Niro

    Scenario: No market, no trade
      When Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade

    Scenario: Not among the battles
      Given Aki owns Market
      And Ben owns Market
      And the battles begin
      When Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade

    Scenario: It takes two players who are still in
      Given Aki owns Market
      And Ben owns Market
      When Aki trades Plain to Aki for Drip
      Then the move is refused under ochanoma.trade
      When Ben concedes
      And Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade

    Scenario: A card cannot be handed back in the trade that brings it
      Given Aki owns Market
      And Ben owns Market
      And Aki holds 1 plant
      When Aki trades Wood to Ben for Wood
      Then the move is refused under ochanoma.hidden

    Scenario: Traded equipment comes off, and does not equip itself
      Given Aki owns Market
      And Ben owns Market
      And Aki has equipped Sword
      When Aki trades Sword to Ben for nothing
      Then Aki's equipment is nothing
      And Ben's equipment is nothing
      And Ben's cards are Market and Sword

    Scenario Outline: The referee says who gets what
      Given Aki owns Market
      And Ben owns Market
      When the line "<line>" is typed
      Then the announcement includes "<said>"

      Examples:
        | line                                    | said                                   |
        | Aki: trade with Ben give Plain for Drip | Aki gives Plain to Ben, and gets Drip. |
        | Aki: trade Ben give Plain for none      | Aki gives Plain to Ben, for nothing.   |
        | Aki: trade Ben give none for Drip       | Aki gets Drip from Ben, for nothing.   |
        | AkiがPlainをBenのDripと交換             | Aki gives Plain to Ben, and gets Drip. |

    Scenario: Nothing for nothing is no trade
      When Aki trades nothing to Ben for nothing
      Then the line is not understood with the code incomplete

    Scenario: The refusal names the card that would allow it
      When Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade
      And the announcement includes "Market would do."

    Scenario: With one opponent, a trade need not name them
      Given Cho concedes
      And Aki owns Market
      And Ben owns Market
      When the line "Aki: trade Plain for Drip" is typed
      Then the move is legal under ochanoma.trade
      And Ben's hand counts 2 Niro and 0 Niroim

  @ochanoma.trade.both
  Rule: Both traders need the card
    見出し: 交換には双方に交換用のカードが必要
    Text: Each of the two must hold a card that allows trading. One flea market between them is not enough.
    本文: 交換する2人の両方が、交換用のカードを持っていなければなりません。
      片方だけでは交換できません。
    Section: メインフェイズ (L54)
    Keywords: both players, only one market, partner
    キーワード: 両方, りょうほう, 片方だけ, 相手も必要, 交換の条件
    Related: ochanoma.trade, ochanoma.trade.limits

    Scenario Outline: One market is not enough
      Given <holder> owns Market
      When Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade.both

      Examples:
        | holder |
        | Aki    |
        | Ben    |

    Scenario: The market itself can be given away, once
      Given Aki owns Market
      And Ben owns Market
      When Aki trades Market to Ben for Plain
      And Aki trades Plain to Ben for Market
      Then the move is refused under ochanoma.trade.both

    Scenario: One each is enough, by the rulebook alone
      Given Aki owns Market
      And Ben owns Market
      When Aki trades Plain to Ben for Drip
      Then the move is legal under ochanoma.trade
      And the rule ochanoma.trade.limits is not cited

  @ochanoma.trade.limits @ruling
  Rule: A trade fits any step until either player ends, and never includes an avatar
    見出し: 交換は2人がターンエンドするまでいつでもでき、AVATARは出せない
    Text: A trade fits anywhere among gathering, selling and crafting, but neither player may have ended the
      main phase. Avatars are not traded.
    本文: 交換は採取・売却・製造の順番に関係なく行えますが、どちらもターンエンド前でなければなりません。
      AVATARは交換できません。
    Reason: The rulebook allows any trade all through the main phase, which could include these. But it has
      a player who has ended wait, and nobody can play without an avatar.
    理由: ルールブックはメインフェイズ中の交換に制限を設けておらず、これらも認めると読めます。
      しかしターンエンドした人は待つことになっており、AVATARなしでは遊べません。
    Section: メインフェイズ (L54–55, L57–58)
    Keywords: trade after ending, trade avatar, when can I trade, trade after crafting, timing
    キーワード: エンド後の交換, アバター交換, タイミング, いつ交換
    Related: ochanoma.trade, ochanoma.trade.both, ochanoma.main.together, ochanoma.main.order

    Scenario Outline: One of them has ended
      Given Aki owns Market
      And Ben owns Market
      When <player> ends the main phase
      And Aki trades Plain to Ben for Drip
      Then the move is refused under ochanoma.trade.both
      And the rule ochanoma.trade.limits is cited

      Examples:
        | player |
        | Aki    |
        | Ben    |

    Scenario Outline: Avatars stay
      Given Aki owns Market
      And Ben owns Market
      When Aki trades <given> to Ben for <taken>
      Then the move is refused under ochanoma.trade.both
      And the rule ochanoma.trade.limits is cited

      Examples:
        | given   | taken   |
        | Pioneer | Plain   |
        | Plain   | Pioneer |

    Scenario: A trade neither minds the steps nor moves them on
      Given Ben owns Market
      When Aki crafts Market with Plain
      And Aki trades Drip to Ben for Plain
      Then the move is legal under ochanoma.trade.limits
      When Ben gathers plants with 2 Drip
      Then Ben's hand counts 2 plants
      When Aki gathers plants with Plain
      Then the move is refused under ochanoma.main.order

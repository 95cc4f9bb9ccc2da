Feature: The turn
  The three phases, the draws, the shared main phase, and the order of play.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Chief avatar level=3 atk=1 def=1 mana=2
      card Merchant avatar level=1 atk=1 def=1 income=2
      card Plain niro atk=1 price=1
      card Drip niroim atk=1 mana=1
      card Pearl mineral rare=1 price=4
      card Hut facility needs="PRICE 1"
      card Mill facility needs="PRICE 1" income=2
      card Market facility trade
      card Purse item income=1
      card Sword equipment atk=2 weapon=sword
      """
    And everyone chooses the avatar Pioneer

  @ochanoma.turn.phases
  Rule: A turn is draw, main and battle, for everyone together
    見出し: ターンは全員そろってドロー、メイン、バトルの順に進む
    Text: All players share each turn. First everyone draws, then everyone takes the main phase, and then
      come the battles. The next turn starts after the last battle. A move belongs to its own phase only.
    本文: ターンは全員で共有します。
      全員がドローし、全員がメインフェイズを行い、その後バトルをします。
      最後のバトルが終わると次のターンです。
      各行動は、決められたフェイズでしか行えません。
    Section: 主な流れ (L38–48, L116)
    Keywords: turn structure, phases, round, sequence, flow, whose turn, next turn, when can I attack, wrong phase, steps
    キーワード: ターン, 流れ, ながれ, フェイズ, フェーズ, 手順, 進行, 次のターン, ドローフェイズ, バトルフェイズ
    Related: ochanoma.main.together, ochanoma.battle.order, ochanoma.turn.rotate

    Scenario: One whole turn
      When everyone ends the main phase
      Then the phase is battle
      When Aki attacks Ben
      And Ben attacks Cho
      And Cho attacks Aki
      Then the turn is 1
      When the battle is settled
      Then the move is legal under ochanoma.turn.phases
      And the turn is 2
      And the phase is main

    Scenario Outline: No battle move is made in the main phase
      When <move>
      Then the move is refused under ochanoma.turn.phases

      Examples:
        | move                           |
        | Aki attacks Ben                |
        | Ben defends                    |
        | Aki makes no attack            |
        | Aki recolours Plain with Pearl |

    Scenario Outline: No main phase move is made among the battles
      Given Aki holds 1 mineral
      And the battles begin
      When <move>
      Then the move is refused under ochanoma.turn.phases

      Examples:
        | move                          |
        | Aki gathers plants with Plain |
        | Aki sells Pearl               |
        | Aki buys Niroim with Plain    |
        | Aki crafts Hut with Plain     |
        | Aki ends the main phase       |
        | everyone ends the main phase  |

    Scenario: A main phase move settles the last battle and opens the next turn
      Given the battles begin
      When Aki attacks Ben
      And Ben attacks Cho
      And Cho attacks Aki, adding Plain
      And Cho gathers plants with Plain
      Then the turn is 2
      And Aki's damage is 1
      And Cho's hand counts 0 Niro and 1 plant

    Scenario: It cannot jump over an attack that is still to come
      Given the battles begin
      When Aki attacks Ben, adding Plain
      And Cho gathers plants with Plain
      Then the move is refused under ochanoma.turn.phases
      And Ben's damage is 0

    Scenario: Setting the phase starts it afresh, with no draw
      Given the battles begin
      When Aki attacks Ben, adding Plain
      And the line "set phase main" is typed
      Then the announcement includes "Aki's attack on Ben is dropped."
      And the referee waits for Aki, Ben and Cho
      And Aki's hand counts 0 Niro
      And Ben's damage is 0

    Scenario: An attack cannot run on into the next turn
      Given the battles begin
      When Aki attacks Ben
      And Ben attacks Cho
      And Cho attacks Aki
      And the line "attack Cho" is typed
      Then the move is refused under ochanoma.turn.phases
      And the announcement includes "No attack is left in this turn"
      And the turn is 1

  @ochanoma.turn.rotate @ruling
  Rule: Each turn, the first player goes last
    見出し: ターンごとに、先頭のプレイヤーが最後に回る
    Text: For each new turn, the player who led the last one moves to the end of the order for draws and
      attacks. If that player is out, the next one leads and nobody else moves.
    本文: ターンが変わると、先頭だったプレイヤーがドローと攻撃の順番の最後に回ります。
      そのプレイヤーが脱落していれば、次の人がそのまま先頭になります。
    Reason: The rulebook asks for a fair change of order without saying how. Rotating by one seat gives
      everyone each place equally often.
    理由: ルールブックは順番を公平に入れ替えるよう求めるだけで、方法を決めていません。
      1人ずつずらせば、どの順番も全員に同じ回数ずつ回ってきます。
    Section: バトルフェイズ (L117)
    Keywords: turn order, rotate, first player, start player, who leads, who goes first next, initiative, clockwise, dealer button
    キーワード: 順番, じゅんばん, 交代, こうたい, 先攻, 先手, 親, ローテーション, 手番, スタートプレイヤー
    Related: ochanoma.battle.order, ochanoma.draw.niro, ochanoma.win.moment

    Scenario: The lead goes round the table
      When a turn passes with plain attacks
      Then the move is legal under ochanoma.turn.rotate
      And the order is Ben, Cho and Aki
      When a turn passes with plain attacks
      Then the order is Cho, Aki and Ben
      When a turn passes with plain attacks
      Then the order is Aki, Ben and Cho

    Scenario: The leader goes out, and the next player does not lose the lead
      When Aki concedes
      Then the order is Ben and Cho
      When a turn passes with plain attacks
      Then the order is Ben and Cho
      When a turn passes with plain attacks
      Then the order is Cho and Ben

    Scenario: The second player goes out, and the third leads
      When Ben concedes
      And a turn passes with plain attacks
      Then the order is Cho and Aki
      When a turn passes with plain attacks
      Then the order is Aki and Cho

    Scenario Outline: Joining a game at a later turn gives that turn's order
      Given it is turn 3
      And it is turn <turn>
      Then the turn is <turn>
      And the order is <order>
      And Aki's hand counts 1 Niro

      Examples:
        | turn | order            |
        | 1    | Aki, Ben and Cho |
        | 2    | Ben, Cho and Aki |
        | 3    | Cho, Aki and Ben |
        | 8    | Ben, Cho and Aki |

    Scenario Outline: A player's turn is the next one past the first that they lead
      When the line "set turn <player>" is typed
      Then the turn is <turn>

      Examples:
        | player | turn |
        | Ben    | 2    |
        | Cho    | 3    |
        | Aki    | 4    |

    Scenario: A player who is out leads no turn
      When Ben concedes
      And the line "set turn Ben" is typed
      Then the line is not understood with the code bad-position

  @ochanoma.draw.niro
  Rule: Niro drawn are level plus facilities plus income
    見出し: 引くニロの枚数は、レベル＋施設の数＋収益
    Text: At the start of a turn each player, in order, draws as many Niro as their avatar's level, plus
      the number of their facilities, plus the income on their cards.
    本文: ターンの初めに、各プレイヤーは順番にニロを引きます。
      枚数は、AVATARのレベル、自分の施設の数、カードの収益の合計です。
    Section: ドローフェイズ (L9, L12, L22, L50–51)
    Keywords: draw, how many cards, income, revenue, money, resources, production, upkeep, niro, start of turn
    キーワード: ドロー, 引く, ひく, 何枚, 収益, しゅうえき, 収入, ニロ, お金, ターン開始
    Related: ochanoma.draw.facility, ochanoma.draw.niroim, ochanoma.effects

    Scenario: A level 1 avatar draws one Niro
      Given Aki holds 0 Niro
      When a turn passes with plain attacks
      Then the move is legal under ochanoma.draw.niro
      And Aki's hand counts 1 Niro

    Scenario Outline: The parts add up
      Given Aki plays as <avatar>
      And Aki owns <cards>
      And Aki holds 0 Niro
      When a turn passes with plain attacks
      Then Aki's hand counts <drawn> Niro
      And Ben's hand counts 2 Niro

      Examples:
        | avatar   | cards               | drawn |
        | Chief    | nothing             | 3     |
        | Merchant | nothing             | 3     |
        | Pioneer  | Purse               | 2     |
        | Pioneer  | 3 Purse             | 4     |
        | Pioneer  | Sword               | 1     |
        | Chief    | Hut, Mill and Purse | 8     |

    Scenario: A player who is out draws nothing
      When Cho concedes
      And a turn passes with plain attacks
      Then Cho's hand counts 1 Niro and 1 Niroim

    Scenario Outline: The referee names the parts that count
      Given Aki owns <cards>
      When a turn passes with plain attacks
      Then the announcement includes "Aki draws <sum>."

      Examples:
        | cards        | sum                                        |
        | nothing      | 1 Niro                                     |
        | Hut          | 2 Niro (level 1 + 1 facility)              |
        | Purse        | 2 Niro (level 1 + income 1)                |
        | Hut and Mill | 5 Niro (level 1 + 2 facilities + income 2) |

  @ochanoma.draw.facility @ruling @option:facility-draw
  Rule: A facility's extra Niro counts once
    見出し: 施設による＋1は1回だけ数える
    Text: Each facility draws one extra Niro, and any income printed on it is added to that. The extra
      Niro is not counted a second time as income.
      The option facility-draw changes the number for each facility.
    本文: 施設1枚につきニロを1枚多く引き、カードに収益が書かれていればそれも足します。
      施設の＋1を収益として二重には数えません。
      施設1枚につき引く枚数は、オプションの facility-draw で変更できます。
    Reason: The card guide gives every facility an income of 1, and the draw formula adds both facilities
      and income. We read these as two descriptions of the same bonus.
    理由: カードの説明ではどの施設にも収益＋1があり、ドローの式には施設の数と収益の両方が出てきます。
      これは同じ効果を2通りに述べたものと解釈しました。
    Section: 施設カード (L22, L51)
    Keywords: facility, building, settlement, city, double count, twice, extra draw, plus one, income bonus
    キーワード: 施設, しせつ, 建物, 二重, 重複, ちょうふく, 収益+1, 追加ドロー, 町の中心
    Related: ochanoma.draw.niro

    Scenario Outline: What a facility adds
      Given Aki owns <facilities>
      And Aki holds 0 Niro
      When a turn passes with plain attacks
      Then the move is legal under ochanoma.draw.facility
      And Aki's hand counts <drawn> Niro

      Examples:
        | facilities | drawn |
        | Hut        | 2     |
        | 2 Hut      | 3     |
        | Mill       | 4     |

    Scenario: Without a facility the ruling plays no part
      When a turn passes with plain attacks
      Then the rule ochanoma.draw.facility is not cited

    Scenario Outline: A group's own draw for a facility, beside Pioneer's two
      Given a game of ochanoma between Aki and Ben
      And the option facility-draw=<each>
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki owns 2 Market
      And Aki holds 0 Niro
      When a turn passes with plain attacks
      Then Aki's hand counts <drawn> Niro

      Examples:
        | each | drawn |
        | 0    | 2     |
        | 3    | 8     |

    Scenario Outline: The draw is worked out aloud
      Given a game of ochanoma between Aki and Ben
      And the option facility-draw=<each>
      And the starter cards
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And the battles begin
      When the line "attack" is typed
      And the line "attack" is typed
      And the line "ok" is typed
      Then the announcement includes "Aki draws <sum>."
      And the announcement includes "Ben draws 2 Niro (level 1 + income 1)."

      Examples:
        | each | sum                                          |
        | 1    | 3 Niro (level 1 + 1 facility + income 1)     |
        | 2    | 4 Niro (level 1 + 1 facility × 2 + income 1) |

  @ochanoma.draw.niroim @option:niroim-draw
  Rule: Then everyone draws one Niroim
    見出し: 続いて全員がニロイムを1枚引く
    Text: After the Niro, each player draws exactly one Niroim. Level, facilities and income make no difference.
      The option niroim-draw changes the number.
    本文: ニロを引いた後、各プレイヤーはニロイムを1枚だけ引きます。
      レベルや施設、収益では増えません。
      枚数はオプションの niroim-draw で変更できます。
    Section: ドローフェイズ (L52)
    Keywords: niroim, draw, free niroim, each turn, one card, mana card, slime, start of turn
    キーワード: ニロイム, にろいむ, ドロー, 引く, ひく, 毎ターン, 1枚, にろぷる
    Related: ochanoma.draw.niro, ochanoma.buy.niroim, ochanoma.damage.counter

    Scenario: One Niroim, however rich the player
      Given Aki owns Mill
      And Aki holds 0 Niroim
      When a turn passes with plain attacks
      Then the move is legal under ochanoma.draw.niroim
      And Aki's hand counts 1 Niroim
      And Ben's hand counts 2 Niroim

    Scenario: The last Niroim goes to the first in order
      Given these cards:
        """
        card Drip niroim atk=1 mana=1 count=4
        """
      When a turn passes with plain attacks
      Then the announcement includes "none is left for Cho and Aki"
      And Ben's hand counts 2 Niroim

    Scenario Outline: A group's own draw
      Given a game of ochanoma between Aki and Ben
      And the option niroim-draw=<drawn>
      And the starter cards
      And everyone chooses the avatar Pioneer
      Then Aki's hand counts <drawn> Niroim
      And Ben's hand counts <drawn> Niroim

      Examples:
        | drawn |
        | 0     |
        | 3     |

    Scenario: Each takes their whole draw in order, while the deck lasts
      Given a game of ochanoma between Aki and Ben
      And the option niroim-draw=2
      And these cards:
        """
        card Pioneer avatar
        card Drip niroim count=3
        """
      When everyone chooses the avatar Pioneer
      Then Aki's hand counts 2 Niroim
      And Ben's hand counts 1 Niroim

  @ochanoma.main.together
  Rule: Everyone takes the main phase at once
    見出し: メインフェイズは全員が同時に行う
    Text: Nobody waits for anybody in the main phase. A player who is done says so, and can then do no
      more in it. The battles start when every player who is still in has ended.
    本文: メインフェイズに手番はなく、ほかの人を待たずに行動できます。
      終わったらターンエンドを宣言し、その後はそのメインフェイズで行動できません。
      残っている全員が宣言するとバトルが始まります。
    Section: メインフェイズ (L3–4, L53, L57, L77)
    Keywords: simultaneous, same time, real time, end turn, done, pass, wait for others, already ended, forgot something, main phase
    キーワード: 同時, どうじ, リアルタイム, ターンエンド, 終了, 宣言, 待つ, やり忘れ, メインフェイズ, エンド後
    Related: ochanoma.main.order, ochanoma.turn.phases, ochanoma.trade.limits

    Scenario: Players act in any order
      When Cho gathers plants with Plain
      And Aki gathers plants with Plain
      And Cho gathers plants with Drip
      Then Cho's hand counts 2 plants

    Scenario Outline: A player who has ended can do no more
      Given Aki holds 1 mineral
      When Aki ends the main phase
      And <move>
      Then the move is refused under ochanoma.main.together

      Examples:
        | move                          |
        | Aki gathers plants with Plain |
        | Aki sells Pearl               |
        | Aki buys Niroim with Plain    |
        | Aki crafts Hut with Plain     |
        | Aki equips nothing            |
        | Aki ends the main phase       |

    Scenario: The battles wait for the last player
      When Aki ends the main phase
      And Cho ends the main phase
      Then the phase is main
      And the referee waits for Ben
      When Aki attacks Ben
      Then the move is refused under ochanoma.main.together
      When Ben ends the main phase
      Then the move is legal under ochanoma.main.together
      And the phase is battle
      And the referee waits for Aki

    Scenario: The rest may end together
      When Ben ends the main phase
      And everyone ends the main phase
      Then the phase is battle

    Scenario: A line must say whose it is, even when one player is left
      When Aki ends the main phase
      Then the announcement includes "Still to end: Ben and Cho."
      When Ben ends the main phase
      And the line "end" is typed
      Then the line is not understood with the code ambiguous
      And the announcement includes "“Cho:” or “all:”"
      When Cho ends the main phase
      Then the announcement includes "Cho ends the main phase. The battles begin"

  @ochanoma.main.order
  Rule: Gather first, then sell, then buy and craft
    見出し: 採取・採掘、売却、購入・製造の順に行う
    Text: Each player's main phase runs in three steps: gathering, selling, then buying and crafting.
      A step may be repeated or left out, but nobody goes back to an earlier one in the same turn.
    本文: 各プレイヤーは、採取・採掘、売却、購入・製造の順にメインフェイズを進めます。
      同じ段階を繰り返すことも飛ばすこともできますが、そのターン中に前の段階へは戻れません。
    Section: 主な流れ (L40–45), メインフェイズ (L58)
    Keywords: order of actions, gather after crafting, mine after building, sell after buying, go back, sequence, too late, steps
    キーワード: 順番, じゅんばん, 順序, 戻る, もどる, 製造の後に採掘, 購入後, 売却後, 手順
    Related: ochanoma.main.together, ochanoma.trade.limits, ochanoma.gather.cost

    Scenario Outline: No going back
      Given Aki holds 3 Niro and 2 minerals
      When <first>
      And <second>
      Then the move is refused under ochanoma.main.order

      Examples:
        | first                      | second                        |
        | Aki crafts Hut with Plain  | Aki gathers plants with Plain |
        | Aki crafts Hut with Plain  | Aki sells Pearl               |
        | Aki buys Niroim with Plain | Aki gathers Niroim with Plain |
        | Aki buys Niroim with Plain | Aki sells Pearl               |
        | Aki sells Pearl            | Aki gathers plants with Plain |

    Scenario: Each step may be repeated, and buying mixes with crafting
      Given Aki holds 2 Niro and 2 minerals
      When Aki gathers plants with Plain
      And Aki gathers plants with Plain
      And Aki sells Pearl
      And Aki sells Pearl
      And Aki crafts Hut with Plain
      And Aki buys Niroim with Plain
      And Aki crafts Hut with Plain
      Then Aki's hand counts 1 Niro, 2 Niroim and 2 plants

    Scenario: One player's step does not bind another
      When Aki crafts Hut with Plain
      And Ben gathers plants with Plain
      Then the move is legal

    Scenario: The steps start again each turn
      When Aki crafts Hut with Plain
      And a turn passes with plain attacks
      And Aki gathers plants with Plain
      Then the move is legal

  @ochanoma.main.return
  Rule: Spent cards go back where they came from
    見出し: 使ったカードは元の山札や置き場に戻す
    Text: There is no discard pile. A Niro, Niroim, plant or mineral that is paid or sold is shuffled back
      into its deck, and any other card returns to the supply, where anyone can get it again.
    本文: 捨て札置き場はありません。
      支払ったり売ったりしたニロ・ニロイム・植物・鉱物はそれぞれの山札に戻して切り、それ以外はカード置き場に戻します。
      戻ったカードは誰でもまた手に入れられます。
    Section: メインフェイズ (L59–60, L74)
    Keywords: discard pile, graveyard, used cards, spent cards, where do they go, shuffle, return, bank, recycle
    キーワード: 捨て札, すてふだ, 墓地, トラッシュ, 戻す, もどす, シャッフル, 切る, 使ったカード, カード置き場
    Related: ochanoma.setup.numbers, ochanoma.craft.materials, ochanoma.battle.spent

    Scenario: A card used as a material can be crafted again
      Given these cards:
        """
        card Tent facility needs="PRICE 1" count=1
        card House facility needs="Tent"
        """
      When Aki crafts Tent with Plain
      And Aki crafts House with Tent
      Then the move is legal under ochanoma.main.return
      When Ben crafts Tent with Plain
      Then Ben's cards are Tent

    Scenario: A payment is back in its deck before the draw
      Given these cards:
        """
        card Drip niroim atk=1 mana=1 count=3
        """
      When Aki gathers Niroim with Drip and Plain
      Then the move is legal under ochanoma.main.return
      And Aki's hand counts 1 Niroim

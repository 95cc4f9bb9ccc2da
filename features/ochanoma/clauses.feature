Feature: House rules
  The clauses that a table agrees on, and the same clauses as the abilities of cards.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=2 def=1 mana=2
      card Plain niro atk=1 def=1 price=1
      card Brute niro atk=4
      card Wall niro def=4
      card Drip niroim atk=1 mana=1
      card Wood plant rare=1
      card Berry plant rare=1 gives=red
      card Iron mineral rare=2 price=2
      card Market facility needs="PRICE 1" trade
      card Sword equipment needs="PRICE 1" atk=2
      card Jab skill needs="PRICE 1" atk=1 cost=1
      """

  @ochanoma.house @ruling
  Rule: House rules are agreed before the game, and bind every player
    見出し: ハウスルールは対戦の前に決め、全員に適用する
    Text: A house rule is a name and one or more clauses, declared before any move or position. It holds for
      everyone all through the game, and a verdict that rests on it cites house.NAME. In its clauses, "me" is
      the player who made the move, or whose turn or card it was. "opponent" is the other side of a battle, and
      outside one every other player.
    本文: ハウスルールは名前と1つ以上の条項からなり、行動や盤面の設定より前に宣言します。
      対戦の間ずっと全員に適用され、それに基づく判定には house.名前 が示されます。
      条項の「自分」は、その行動をしたプレイヤー、またはそのターンやカードの持ち主です。
      「相手」は、バトルではその相手側、それ以外ではほかの全員です。
    Reason: The rulebook has no house rules. One that arrived in mid-game would change what the earlier moves
      were worth, so they are fixed with the options.
    理由: ルールブックにハウスルールの定めはありません。
      途中で加えるとそれまでの手の意味が変わるため、オプションと同じく最初に決めます。
    Section: 主な流れ (L38–48, L116)
    Keywords: house rule, home rule, variant, custom rule, local rule, clause, change the rules
    キーワード: ハウスルール, ローカルルール, 独自ルール, 特別ルール, 条項, ルール変更
    Related: ochanoma.clause.limit, ochanoma.clause.forbid, ochanoma.clause.waive, ochanoma.clause.when,
      ochanoma.clause.always, ochanoma.allow

    Scenario: A house rule binds the last player too
      Given the house rule closed "forbid buy"
      And everyone chooses the avatar Pioneer
      When Cho buys Niroim with Plain
      Then the move is refused under house.closed

    Scenario: A house rule is declared before play
      When the line "house closed 「forbid buy」" is typed
      Then the move is legal under ochanoma.house

    Scenario: A house rule cannot be added once play has begun
      Given everyone chooses the avatar Pioneer
      When the line "house closed 「forbid buy」" is typed
      Then the line is not understood with the code too-late
      When Aki buys Niroim with Plain
      Then the move is legal

    Scenario: The same name again adds a clause
      Given the house rule toll "forbid craft"
      And the house rule toll "when buy: damage 1 me"
      And everyone chooses the avatar Pioneer
      When Ben crafts Market with Plain
      Then the move is refused under house.toll
      When Ben buys Niroim with Plain
      Then Ben's damage is 1
      And Aki's damage is 0

    Scenario: Outside a battle, the opponent is every other player
      Given the house rule envy "when buy: damage 1 opponent"
      And everyone chooses the avatar Pioneer
      When Ben buys Niroim with Plain
      Then Aki's damage is 1
      And Ben's damage is 0
      And Cho's damage is 1

    Scenario: In a battle, the opponent is the other side
      Given the house rule ambush "when attack: damage 3 opponent"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      Then Cho's damage is 3
      And Ben's damage is 0

    Scenario: After the last battle, the opponent is everyone again
      Given the house rule dusk "when turn-end if my facilities > 0: damage 3 opponent"
      And everyone chooses the avatar Pioneer
      And Cho owns Market
      And the battles begin
      When Aki attacks Cho
      And Ben attacks Cho
      And Cho attacks Aki
      And the battle is settled
      Then Aki's damage is 4
      And Ben's damage is 3

    Scenario: The players may let a move stand against a house rule
      Given the house rule closed "forbid craft"
      And everyone chooses the avatar Pioneer
      When Aki crafts Market with Plain
      Then the move is refused under house.closed
      When the line "allow" is typed
      Then the move is legal under ochanoma.allow
      And Aki's cards are Market

    Scenario: A repair is held to the house rules
      Given the house rule slow "limit buy 1 a turn"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      When Aki buys Niroim with Plain
      And Ben buys Niroim with Plain
      And the line "fix 4 Aki: buy niroim with Plain" is typed
      Then the move is refused under house.slow

    Scenario: A clause may be written in Japanese
      Given the house rule thorns "カウンターに成功したとき、相手に1ダメージを与える"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho defends, adding Wall
      And the battle is settled
      Then Aki's damage is 1

  @ochanoma.clause.limit @ruling
  Rule: A limit refuses only a move that itself goes over it
    見出し: 上限は、それを超える行動だけを認めない
    Text: "limit facilities 3" refuses a move that raises a player's amount above the number. An effect, the
      turn's draw and "set" are never refused. A player who is over the limit loses nothing, and may make any
      move that does not raise the amount. "hand" counts Niro, Niroim, plants and minerals. "limit craft 1 a
      turn", or "a game", counts each player's moves separately, and a trade counts for both traders.
    本文: 「limit facilities 3」は、プレイヤーのその数を上限より増やす行動を認めません。
      効果、ターンのドロー、「設定」は上限を超えてもかまいません。
      すでに超えていても何も失わず、その数を増やさない行動はできます。手札として数えるのは、ニロ・ニロイム・植物・鉱物です。
      「limit craft 1 a turn」（対戦を通じてなら a game）は、行動の回数をプレイヤーごとに数えます。交換は両者の回数に数えます。
    Reason: A player can choose another move, but cannot avoid what the rules force on them.
    理由: 行動は選び直せますが、ルールが強制することは避けられないためです。
    Section: 主な流れ (L38–48, L116)
    Keywords: house limit, cap, hand limit, hand size, facility limit, one craft a turn, once a game
    キーワード: 手札上限, 枚数制限, 回数制限, 施設の上限, 手札制限
    Related: ochanoma.house, ochanoma.clause.forbid

    Scenario: Facilities fill up to their limit and no further
      Given the house rule small "limit facilities 1"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      When Aki crafts Market with Plain
      Then the move is legal
      When Aki crafts Market with Plain
      Then the move is refused under house.small
      And the rule ochanoma.clause.limit is cited
      And Aki's hand counts 1 Niro

    Scenario: The hand is the four kinds of deck card, and no others
      Given the house rule small "limit hand 5"
      And everyone chooses the avatar Pioneer
      And Aki owns Sword, Jab and Market
      And Aki holds 2 Niro, 1 Niroim and 1 mineral
      When Aki gathers plants with Brute
      Then the move is refused under house.small
      When Aki gathers minerals with Brute
      Then the move is legal
      And Aki's hand counts 3 minerals

    Scenario: A hand that is over the limit may stay level, but not grow
      Given the house rule small "limit hand 2"
      And everyone chooses the avatar Pioneer
      And Aki holds 5 Niro
      When Aki gathers plants with Plain
      Then the move is legal
      When Aki gathers minerals with Brute
      Then the move is refused under house.small

    Scenario: The turn's draw and an effect are never refused
      Given the house rule small "limit hand 2"
      And the house rule gift "when buy: draw 2 plant me"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And a turn passes with plain attacks
      Then Aki's hand counts 1 Niro, 3 Niroim and 2 plants

    Scenario: A trade may not put the partner over a limit
      Given the house rule small "limit hand 2"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Plain to Ben for nothing
      Then the move is refused under house.small
      When Aki trades Plain to Ben for Drip
      Then the move is legal

    Scenario Outline: Each player's moves are counted, for a turn or a game
      Given the house rule slow "limit craft 1 a <span>"
      And everyone chooses the avatar Pioneer
      And Aki holds 3 Niro
      When Aki crafts Market with Plain
      And Ben crafts Market with Plain
      And Aki crafts Jab with Plain
      Then the move is refused under house.slow
      When a turn passes with plain attacks
      And Aki crafts Jab with Plain
      Then the move is <verdict>

      Examples:
        | span | verdict                  |
        | turn | legal                    |
        | game | refused under house.slow |

    Scenario: A move that is taken back is not counted
      Given the house rule slow "limit craft 1 a turn"
      And everyone chooses the avatar Pioneer
      When Aki crafts Market with Plain
      And the line "undo" is typed
      And the line "try Aki: craft Sword with Plain" is typed
      And Aki crafts Jab with Plain
      Then Aki's cards are Jab

    Scenario: A trade counts for both traders, whoever says it
      Given the house rule slow "limit trade 1 a turn"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Plain to Ben for nothing
      And Ben trades Drip to Aki for nothing
      Then the move is refused under house.slow

    Scenario: Nobody is attacked twice
      Given the house rule fair "limit attacked 1 a turn"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Ben attacks Cho
      Then the move is refused under house.fair
      When Ben attacks Aki
      Then the move is legal

    Scenario Outline: A card's limit holds beside the house's
      Given the house rule ours "limit plant 9"
      And the line "card Toll facility ability=「limit their niroim 2」" is typed
      And everyone chooses the avatar Pioneer
      And Ben owns Toll
      And <player> holds 2 Niro
      When <player> buys Niroim with 2 Plain
      Then the move is <verdict>

      Examples:
        | player | verdict                             |
        | Aki    | refused under ochanoma.clause.limit |
        | Ben    | legal under ochanoma.buy.niroim     |

    Scenario: A card's own ration is for each copy
      Given the line "card Font facility use=「2 a turn: damage 1 me」" is typed
      And everyone chooses the avatar Pioneer
      And Aki owns Font and Font
      When Aki uses Font
      And Aki uses Font
      And Aki uses Font
      And Aki uses Font
      Then Aki's damage is 4
      When Aki uses Font
      Then the move is refused under ochanoma.clause.limit

  @ochanoma.clause.forbid @ruling
  Rule: A forbidden move is refused, and an attack with nobody to go to is skipped
    見出し: 禁止された行動はできず、誰にもできない攻撃は飛ばす
    Text: "forbid" refuses a move if its condition holds just before that move. "gather" includes mining, "buy"
      is buying Niroim, and "craft" is getting anything from the supply. A trade is a move of both traders. An
      attack that is forbidden against everyone is skipped. A defence that adds nothing is always allowed.
    本文: forbid は、行動の直前に条件が成り立っていれば、その行動を認めません。
      gather は採掘を含み、buy はニロイムの購入、craft はカード置き場から何かを得ることを指します。交換は両者の行動です。
      誰に対しても禁止されている攻撃は飛ばします。何も出さない防御は、いつでもできます。
    Reason: Everyone must attack and every attack must be answered. If a duty and a ban both stood, the game
      would have no legal move.
    理由: 攻撃は全員の義務で、攻撃には必ず応じます。義務と禁止が両立すると、できる行動がなくなってしまいます。
    Section: バトルフェイズ (L78, L116)
    Keywords: forbid, ban, banned card, truce, no early attacks
    キーワード: 禁止, きんし, 禁止カード, 休戦, 攻撃禁止
    Related: ochanoma.house, ochanoma.clause.limit, ochanoma.clause.waive, ochanoma.battle.must

    Scenario: In a truce the battles are skipped
      Given the house rule truce "forbid attack if turn < 2"
      And everyone chooses the avatar Pioneer
      When everyone ends the main phase
      Then the move is legal under ochanoma.clause.forbid
      And the turn is 2
      When everyone ends the main phase
      And Ben attacks Aki
      Then the move is legal

    Scenario Outline: What each verb covers
      Given the house rule ban "forbid <what>"
      And everyone chooses the avatar Pioneer
      And Aki owns Sword and Market
      And Ben owns Market
      And Aki holds 1 mineral
      When Aki <move>
      Then the move is <verdict>

      Examples:
        | what           | move                            | verdict                 |
        | gather         | gathers plants with Plain       | refused under house.ban |
        | gather         | mines with Brute                | refused under house.ban |
        | mine           | gathers minerals with Brute     | refused under house.ban |
        | mine           | gathers plants with Plain       | legal                   |
        | gather plant   | mines with Brute                | legal                   |
        | buy            | gathers Niroim with Plain       | legal                   |
        | buy            | buys Jab with Plain             | legal                   |
        | craft          | buys Jab with Plain             | refused under house.ban |
        | craft          | buys Niroim with Plain          | legal                   |
        | craft facility | crafts Market with Plain        | refused under house.ban |
        | craft facility | crafts Jab with Plain           | legal                   |
        | sell Iron      | sells Iron                      | refused under house.ban |
        | equip Sword    | equips Sword                    | refused under house.ban |
        | trade Drip     | trades Plain to Ben for Drip    | refused under house.ban |
        | trade Drip     | trades Plain to Ben for nothing | legal                   |

    Scenario: A ban on one trader stops the trade, whoever says it
      Given the house rule fit "forbid trade if my damage > 0"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      And Ben has taken 1 damage
      When Aki trades Plain to Ben for Drip
      Then the move is refused under house.fit

    Scenario: Forbidden equipment is not put on when it is made
      Given the house rule peace "forbid equip Sword"
      And everyone chooses the avatar Pioneer
      When Aki crafts Sword with Plain
      Then Aki's equipment is nothing
      And Aki's cards are Sword

    Scenario: An attack that is forbidden against one player must go to another
      Given the house rule mercy "forbid attacked if my damage >= 10"
      And everyone chooses the avatar Pioneer
      And Ben has taken 10 damage
      And the battles begin
      When Aki attacks Ben
      Then the move is refused under house.mercy
      When Aki attacks Cho
      Then the move is legal

    Scenario: A line with no name is for the next player who may attack
      Given the house rule rest "forbid attack if my damage > 0"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the line "attack Aki" is typed
      Then the announcement includes "Cho attacks Aki."

    Scenario: A main phase move settles the battle if the other attacks will be skipped
      Given the house rule armed "forbid attack if my facilities < 1"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And the battles begin
      When Aki attacks Ben
      And Ben gathers plants with Plain
      Then the turn is 2
      And Ben's damage is 1

    Scenario: A defence that adds nothing cannot be forbidden
      Given the house rule open "forbid defend"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And Ben defends, adding Wall
      Then the move is refused under house.open
      When Ben defends
      Then the move is legal

    Scenario Outline: A ban reaches the parts of an attack
      Given the house rule ban "forbid <what>"
      And everyone chooses the avatar Pioneer
      And Aki owns Jab
      And Aki holds 1 plant
      And the battles begin
      When the line "attack Ben <parts>" is typed
      Then the move is refused under house.ban
      When Aki attacks Ben, adding Plain
      Then the move is legal

      Examples:
        | what         | parts                              |
        | attack Brute | niro Brute                         |
        | use skill    | skill Jab                          |
        | recolour     | niro Plain colour Plain with Berry |

    Scenario: A forbidden skip leaves the attack to be made
      Given the option attack=may
      And the house rule brave "forbid skip if my damage = 0"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki skips
      Then the move is refused under house.brave
      And the referee waits for Aki

    Scenario: A card's ban holds while the card works
      Given these cards:
        """
        card Tower equipment def=5 ability="forbid attack self"
        """
      And everyone chooses the avatar Pioneer
      And Aki has equipped Tower
      And Ben owns Tower
      When everyone ends the main phase
      Then the referee waits for Ben
      When Aki attacks Cho
      Then the move is refused under ochanoma.clause.forbid

    Scenario: Crafted equipment that may not be equipped stays in hand
      Given the house rule ours "forbid equip"
      And everyone chooses the avatar Pioneer
      When Aki crafts Sword with Plain
      Then the move is legal under house.ours
      And Aki's equipment is nothing

    Scenario: Of two bans, the one that is waived leaves the other standing
      Given the house rule calm "forbid attack if turn = 1"
      And the house rule peace "forbid attack if turn < 3"
      And the house rule bold "waive house.calm"
      And everyone chooses the avatar Pioneer
      When the battles begin
      Then the turn is 2
      And the rule house.peace is cited

  @ochanoma.clause.waive @ruling
  Rule: A waived rule is set aside, and every other still holds
    見出し: 免除したルールだけが外れ、ほかのルールはそのまま
    Text: "waive" sets aside one rule of cost, count, order or timing, for the cards that it names and while its
      condition holds. On a card, it holds for that card's player. What a player could be holding is never
      waived.
    本文: waive は、コスト・回数・順番・時期についてのルールを1つ、指定したカードについて、条件が成り立つ間だけ外します。
      カードの能力としては、そのカードの持ち主に働きます。持っているはずのないカードを認めることはできません。
    Reason: Many house rules are exceptions to one written rule. Naming that rule says exactly how far the
      exception goes.
    理由: ハウスルールの多くは、書かれたルール1つの例外です。そのルールを名指しすれば、例外の範囲がはっきりします。
    Section: 主な流れ (L38–48, L116)
    Keywords: waive, ignore a rule, exception, exempt
    キーワード: 免除, めんじょ, 例外, 適用しない, ルールを外す
    Related: ochanoma.house, ochanoma.allow, ochanoma.clause.forbid

    Scenario: The steps may come in any order, but must still be paid for
      Given the house rule free "waive ochanoma.main.order"
      And everyone chooses the avatar Pioneer
      And Aki holds 3 Niro
      When Aki crafts Market with Plain
      And Aki gathers plants with Plain
      Then the move is legal under house.free
      When Aki mines with Plain
      Then the move is refused under ochanoma.gather.cost

    Scenario Outline: A waiver holds while its condition does
      Given the house rule rest "waive ochanoma.battle.must if my damage >= 10"
      And everyone chooses the avatar Pioneer
      And Aki has taken <damage> damage
      And the battles begin
      When Aki skips
      Then the move is <verdict>

      Examples:
        | damage | verdict                            |
        | 10     | legal under house.rest             |
        | 9      | refused under ochanoma.battle.must |

    Scenario: A waiver is for the cards that it names
      Given the house rule gift "waive ochanoma.craft.materials Jab"
      And everyone chooses the avatar Pioneer
      When Aki crafts Market with Brute
      Then the move is refused under ochanoma.craft.materials
      When Aki crafts Jab with Brute
      Then the move is legal under house.gift

    Scenario: A waiver may name a card that is put into a battle
      Given the house rule gift "waive ochanoma.skill.mana Jab"
      And these cards:
        """
        card Kick skill atk=2 cost=1
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Jab and Kick
      And Aki has 0 MANA left
      And the battles begin
      When Aki attacks Ben, using Kick
      Then the move is refused under ochanoma.skill.mana
      When Aki attacks Ben, using Jab
      Then the move is legal under house.gift

    Scenario Outline: A waiver may name a deck, or a card that is sold
      Given the house rule late "waive ochanoma.main.order <cards>"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro and 1 mineral
      When Aki crafts Market with Plain
      And Aki <move>
      Then the move is <verdict>

      Examples:
        | cards | move                      | verdict                           |
        | plant | gathers plants with Plain | legal under house.late            |
        | plant | mines with Brute          | refused under ochanoma.main.order |
        | Iron  | sells Iron                | legal under house.late            |

    Scenario: A card's waiver is for its own player
      Given these cards:
        """
        card Banner item ability="waive ochanoma.battle.niro"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Banner
      And Aki holds 2 Niro
      And Ben holds 2 Niro
      And the battles begin
      When Aki attacks Ben, adding 2 Plain
      Then the move is legal under ochanoma.clause.waive
      When Ben defends, adding 2 Plain
      Then the move is refused under ochanoma.battle.niro

    Scenario: A hand cannot be waived
      When the line "house magic 「waive ochanoma.hidden」" is typed
      Then the line is not understood

    Scenario Outline: A waiver for some cards holds when one of them is put into a battle
      Given the house rule ours "waive ochanoma.battle.niro Plain"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      And the battles begin
      When the line "attack Ben niro 2 <niro>" is typed
      Then the move is <verdict>

      Examples:
        | niro  | verdict                            |
        | Plain | legal under house.ours             |
        | Brute | refused under ochanoma.battle.niro |

  @ochanoma.clause.when @ruling
  Rule: A trigger follows its event at once, house rules first
    見出し: 誘発する条項はすぐに働き、ハウスルールが先
    Text: "when" applies each time that its event happens, after the move's own effects. It is optional only if it
      says "may", and then waits for "accept" or "decline". House rules come first, in the order written, then
      cards in turn order, once for each copy. Each asks its condition as its turn comes. turn-start and turn-end
      come once for each player in order, and turn-start follows the draws, on turn 1 too. A trigger on an attack
      comes before the defence, and a defence that adds nothing is no event. "hit" needs damage above 0.
      "countered" is the attacker's event and "counter" the defender's, and "dealt" is the damage or the margin.
      The triggers of a player who is out do nothing.
    本文: when は、その出来事が起こるたびに、行動そのものの効果の後で働きます。使わないことを選べるのは may とある条項だけで、その時は accept か decline の答えを待ちます。
      まずハウスルールを書かれた順に、次にカードを手番の順に、1枚につき1回ずつ処理します。条件はそれぞれの番が来た時に判定します。
      ターン開始時と終了時の条項は、順番どおり各プレイヤーに1回ずつ働きます。開始時の条項はドローの後で、1ターン目にも働きます。
      攻撃時の条項は防御より先に処理します。何も出さない防御では、条項は働きません。hit には1以上のダメージが必要です。
      countered は攻撃側、counter は防御側の出来事で、dealt はダメージまたは上回った差です。脱落した人の条項は働きません。
    Reason: The game has no stack and everyone shares one turn, so the only order to follow is that of the draw.
    理由: このゲームにはスタックがなく、ターンは全員で共有するため、ドローの順番に従います。
    Section: 主な流れ (L38–48, L116)
    Keywords: whenever, trigger, two triggers at once, trigger order, optional effect, upkeep
    キーワード: 誘発, ゆうはつ, トリガー, 処理順, 同時に誘発, 任意効果, ターン開始時
    Related: ochanoma.house, ochanoma.effects, ochanoma.clause.effects, ochanoma.clause.target

    Scenario Outline: The events of the main phase
      Given the house rule toll "when <event>: damage 1 me"
      And everyone chooses the avatar Pioneer
      And Aki owns Sword and Market
      And Ben owns Market
      And Aki holds 2 minerals
      When Aki <move>
      Then Aki's damage is <damage>
      And Cho's damage is 0

      Examples:
        | event       | move                         | damage |
        | gather      | gathers plants with Plain    | 1      |
        | gather      | mines with Brute             | 1      |
        | mine        | mines with Brute             | 1      |
        | mine        | gathers plants with Plain    | 0      |
        | sell        | sells 2 Iron                 | 1      |
        | buy         | buys Niroim with Plain       | 1      |
        | buy         | buys Jab with Plain          | 0      |
        | craft       | buys Jab with Plain          | 1      |
        | craft skill | crafts Market with Plain     | 0      |
        | equip       | equips Sword                 | 1      |
        | equip       | crafts Sword with Plain      | 1      |
        | trade       | trades Plain to Ben for Drip | 1      |

    Scenario: A trade is an event for both traders
      Given the house rule fair "when trade: draw 1 plant me"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Plain to Ben for Drip
      Then Aki's hand counts 1 plant
      And Ben's hand counts 1 plant
      And Cho's hand counts 0 plants

    Scenario Outline: The events of a battle, and whose they are
      Given the house rule prize "when <event>: draw 1 plant me"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho <answer>
      And the battle is settled
      Then Aki's hand counts <attacker> plants
      And Cho's hand counts <defender> plants
      And Ben's hand counts 0 plants

      Examples:
        | event     | answer                | attacker | defender |
        | attack    | defends               | 1        | 0        |
        | attacked  | defends               | 0        | 1        |
        | defend    | defends, adding Plain | 0        | 1        |
        | defend    | defends               | 0        | 0        |
        | hit       | defends               | 1        | 0        |
        | hit       | defends, adding Plain | 0        | 0        |
        | damaged   | defends               | 0        | 1        |
        | damaged   | defends, adding Wall  | 0        | 0        |
        | counter   | defends, adding Wall  | 0        | 1        |
        | counter   | defends, adding Plain | 0        | 0        |
        | countered | defends, adding Wall  | 1        | 0        |
        | countered | defends               | 0        | 0        |

    Scenario: In a counter, dealt is the margin
      Given the house rule recoil "when countered: damage 1 me for each dealt"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho defends, adding Wall
      And the battle is settled
      Then Aki's damage is 3

    Scenario: A skip is an event
      Given the option attack=may
      And the house rule rest "when skip: heal 2 me"
      And everyone chooses the avatar Pioneer
      And Aki has taken 5 damage
      And the battles begin
      When Aki skips
      Then Aki's damage is 3

    Scenario: A trigger on the last change of colour comes before the damage
      Given the house rule dye "when recolour: prevent 3 me"
      And everyone chooses the avatar Pioneer
      And Ben holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Brute
      And Ben defends, adding Plain
      And Ben recolours Plain with Berry
      And the battle is settled
      Then Ben's damage is 1

    Scenario: turn-start follows the draws, on turn 1 too
      Given the house rule dawn "when turn-start if my hand = 2: draw 1 plant me"
      When everyone chooses the avatar Pioneer
      Then Aki's hand counts 1 plant
      And Cho's hand counts 1 plant

    Scenario: turn-end goes round in this turn's order
      Given the house rule time "when turn-end if turn = 2: win"
      And everyone chooses the avatar Pioneer
      When a turn passes with plain attacks
      And everyone ends the main phase
      And Ben attacks Cho
      And Cho attacks Aki
      And Aki attacks Ben
      And the battle is settled
      Then Ben has won
      And the turn is 2

    Scenario Outline: Two triggers go in the order written, and each asks its condition in turn
      Given the house rule first "<first>"
      And the house rule second "<second>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki's damage is <damage>

      Examples:
        | first                                | second                               | damage |
        | when buy: damage 3 me                | when buy if my damage > 0: heal 1 me | 2      |
        | when buy if my damage > 0: heal 1 me | when buy: damage 3 me                | 3      |

    Scenario: A house rule comes before a card, and each copy counts
      Given the house rule toll "when buy: damage 3 me"
      And these cards:
        """
        card Salve item ability="when buy: heal 1 me"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns 2 Salve
      And Ben owns Salve
      And Ben has taken 5 damage
      When Aki buys Niroim with Plain
      Then the move is legal under ochanoma.clause.when
      And Aki's damage is 1
      And Ben's damage is 5

    Scenario Outline: Cards go in turn order
      Given these cards:
        """
        card Claim item ability="when their buy: win"
        """
      And everyone chooses the avatar Pioneer
      And it is turn <turn>
      And Aki owns Claim
      And Cho owns Claim
      When Ben buys Niroim with Plain
      Then <winner> has won

      Examples:
        | turn | winner |
        | 1    | Aki    |
        | 2    | Cho    |

    Scenario: An attacker who goes out in mid-battle deals no damage
      Given these cards:
        """
        card Thorns item ability="when attacked: damage 1 opponent"
        """
      And everyone chooses the avatar Pioneer
      And Aki has taken 19 damage
      And Cho owns Thorns
      And the battles begin
      When Aki attacks Cho, adding Brute
      Then Aki is out
      And Cho's damage is 0
      And the referee waits for Ben

    Scenario: What was meant for a side that has gone out does not fall on an onlooker
      Given these cards:
        """
        card Thorns item ability="when attacked: damage 1 opponent"
        """
      And everyone chooses the avatar Pioneer
      And Aki has taken 19 damage
      And Cho owns 2 Thorns
      And the battles begin
      When Aki attacks Cho
      Then Aki is out
      And Ben's damage is 0

    Scenario: A player who is out does not strike back
      Given the house rule spite "when damaged: draw 1 plant opponent"
      And everyone chooses the avatar Pioneer
      And Cho has taken 19 damage
      And the battles begin
      When Aki attacks Cho
      And the battle is settled
      Then Cho is out
      And Aki's hand counts 0 plants

    Scenario: The next attack passes over a player whom a trigger puts out
      Given the house rule deep "when hit: damage 1 opponent"
      And everyone chooses the avatar Pioneer
      And Ben has taken 18 damage
      And the battles begin
      When Aki attacks Ben
      And the line "attack Aki" is typed
      Then the announcement includes "Cho attacks Aki."

    Scenario: A skill's ability works only in the battle that it is put into
      Given these cards:
        """
        card Drain skill cost=1 ability="when hit: heal 2 me"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Drain
      And Ben owns Drain
      And Aki has taken 5 damage
      And Ben has taken 5 damage
      And the battles begin
      When Aki attacks Cho, using Drain
      And Ben attacks Cho
      And the battle is settled
      Then Aki's damage is 3
      And Ben's damage is 5

    Scenario: A Niro's ability works though the Niro is spent
      Given these cards:
        """
        card Burr niro def=4 ability="when counter: damage 2 opponent"
        """
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho defends, adding Burr
      And the battle is settled
      Then Aki's damage is 2

    Scenario Outline: An optional trigger waits for its player's answer
      Given the house rule offer "when buy: may damage 1 me; draw 1 plant me"
      And everyone chooses the avatar Pioneer
      When Ben buys Niroim with Plain
      Then the referee waits for Ben
      When the line "<answer>" is typed
      Then Ben's damage is <n>
      And Ben's hand counts <n> plants
      And the referee waits for Aki, Ben and Cho

      Examples:
        | answer  | n |
        | accept  | 1 |
        | decline | 0 |

    Scenario: A chain that does not end changes nothing
      Given the house rule echo "when damaged: heal 1 me; damage 1 me"
      And the house rule toll "when buy: damage 1 me"
      And everyone chooses the avatar Pioneer
      When the line "Aki: buy niroim with Plain" is typed
      Then the line is not understood
      And Aki's damage is 0
      And Aki's hand counts 1 Niro

    Scenario: Each copy of a card has a ration of its own
      Given the line "card Till facility ability=「when buy, 2 a turn: damage 1 me」" is typed
      And everyone chooses the avatar Pioneer
      And Aki owns Till and Till
      And Aki holds 3 Niro
      When Aki buys Niroim with Plain
      And Aki buys Niroim with Plain
      Then Aki's damage is 4
      And the announcement includes "Aki's Till takes effect."
      When Aki buys Niroim with Plain
      Then Aki's damage is 4

    Scenario Outline: Each trigger is about its own card of a move on several
      Given the house rule ore "when sell mineral: damage 1 me for each it price"
      And the house rule arms "when sell equipment: damage 1 opponent for each it price"
      And the line "card Dagger equipment price=4" is typed
      And everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      And Aki owns Dagger
      When Aki sells <cards>
      Then Aki's damage is 2
      And Ben's damage is 4

      Examples:
        | cards           |
        | Iron and Dagger |
        | Dagger and Iron |

    Scenario Outline: Damage from another player's effect has that player for its foe, and one's own has none
      Given the house rule shock "when buy: damage 1 <who>"
      And the house rule thorns "when damaged: counter grudge 1 foe"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then the announcement <says> "grudge counters on Aki"

      Examples:
        | who      | says       |
        | opponent | includes   |
        | me       | leaves out |

  @ochanoma.clause.always @ruling
  Rule: A boost joins the sum, and a discount leaves a deck card costing at least 1
    見出し: 強化は合計に加わり、山札のカードは割り引いても1以上
    Text: "always" holds from the first turn on, for as long as its condition is true and its card works. A
      boost P/T adds P to the attacker's sum or T to the defender's, before the multiplier. "prevent" comes
      off the final damage. A discount stops at 0, but a card from a deck always costs at least 1. A card's
      ability works whenever its other effects do, and a skill's or a Niro's only in its battle.
    本文: always は、1ターン目以降、条件が成り立ち、そのカードの効果が働いている間ずっと有効です。
      強化 P/T は、倍率を掛ける前に、攻撃側の合計にP、防御側の合計にTを加えます。
      軽減は、最終的なダメージから引きます。
      割引は支払いを0まで減らしますが、山札のカードには必ず1以上かかります。
      カードの「能力」はそのカードのほかの効果と同じ時に働き、スキルとニロの能力は出したバトルの間だけ働きます。
    Reason: The rulebook counts effects in the sum that is multiplied. A deck card that cost nothing could be
      drawn without end.
    理由: ルールブックは、効果を倍率を掛ける前の合計に含めています。山札のカードが無料になると、際限なく引けてしまいます。
    Section: ダメージ計算 (L85–91)
    Keywords: always, boost, discount, cheaper, prevent, damage reduction
    キーワード: 強化, きょうか, 割引, わりびき, 軽減, けいげん
    Related: ochanoma.house, ochanoma.effects, ochanoma.clause.effects, ochanoma.battle.sum

    Scenario Outline: A boost holds while its condition does
      Given the house rule rage "always if my damage >= 10: boost 2/1 me"
      And everyone chooses the avatar Pioneer
      And Aki has taken <Aki> damage
      And Ben has taken <Ben> damage
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is <attack>
      And the defender's total is <defence>

      Examples:
        | Aki | Ben | attack | defence |
        | 10  | 9   | 4      | 1       |
        | 9   | 10  | 2      | 2       |

    Scenario: A boost is multiplied, and what is prevented is not
      Given these cards:
        """
        card Chief avatar level=2 atk=2 ability="always: boost 1/0 me for each my facilities"
        card Cloak equipment ability="always: prevent 2 me"
        """
      And everyone chooses the avatar Pioneer
      And Aki plays as Chief
      And Aki owns 2 Market
      And Ben has equipped Cloak
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the move is legal under ochanoma.clause.always
      And the attacker's total is 8
      And the battle deals 5 damage
      And Ben's damage is 5

    Scenario: Damage that is all prevented is no hit, and no counter
      Given the house rule soft "always: prevent 5 me"
      And the house rule prize "when hit: draw 1 plant me"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then Ben's damage is 0
      And Aki's hand counts 0 plants
      And the defender does not counter

    Scenario Outline: An ability works when its card's other effects do
      Given these cards:
        """
        card Charm <kind> ability="always: boost 3/0 me"
        """
      And everyone chooses the avatar Pioneer
      And Aki <has>
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is <total>

      Examples:
        | kind                | has                | total |
        | item                | owns 2 Charm       | 8     |
        | tech                | owns Charm         | 5     |
        | facility            | owns Charm         | 5     |
        | equipment           | has equipped Charm | 5     |
        | equipment           | owns Charm         | 2     |
        | skill               | owns Charm         | 2     |
        | item requires=sword | owns Charm         | 2     |

    Scenario: A plant cannot have a standing ability
      When the line "card Herb plant ability=「always: boost 1/0 me」" is typed
      Then the line is not understood with the code bad-card

    Scenario: A sum does not go below 0
      Given the house rule weak "always: boost 0/-5 me"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then Ben's damage is 2

    Scenario: A discount can make a crafted card free, but not a Niroim
      Given the house rule sale "always: discount price 5"
      And everyone chooses the avatar Pioneer
      When Aki crafts Market
      Then the move is legal under house.sale
      And Aki's hand counts 1 Niro
      When Aki buys Niroim with Brute
      Then the move is refused under ochanoma.buy.niroim
      When Aki buys Niroim with Plain
      Then Aki's hand counts 2 Niroim

    Scenario: Cheap minerals still cost 1 each
      Given the house rule seam "always: discount atk 5 all minerals"
      And everyone chooses the avatar Pioneer
      When Aki mines with Brute
      Then Aki's hand counts 4 minerals

    Scenario: A card's discount is for its own player
      Given these cards:
        """
        card Focus tech ability="always: discount mana 3 my skills"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Focus and Jab
      And Ben owns Jab
      And the battles begin
      When Aki attacks Ben, using Jab
      And Ben defends, using Jab
      Then Aki's MANA is 2
      And Ben's MANA is 1

    Scenario: A standing win comes as soon as it is true
      Given the house rule town "always if my facilities >= 2: win"
      And everyone chooses the avatar Pioneer
      And Ben holds 2 Niro
      When Ben crafts Market with Plain
      Then the game goes on
      When Ben crafts Market with Plain
      Then Ben has won

    Scenario: Nobody loses for an empty hand before the first draw
      Given the house rule broke "always if my hand = 0: lose"
      When everyone chooses the avatar Pioneer
      Then the order is Aki, Ben and Cho
      When Aki crafts Market with Plain
      And the battles begin
      And Aki holds 0 Niroim
      Then Aki is out

    Scenario Outline: A condition sees the cards in the battle, in the colour that they have now
      Given the house rule ward "always if their red committed cards >= 1: boost 0/2 me"
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When the line "attack Ben niro Brute <colour>" is typed
      And nobody responds
      Then Ben's damage is <damage>

      Examples:
        | colour                  | damage |
        |                         | 5      |
        | colour Brute with Berry | 3      |

    Scenario Outline: An amount may be a number of a card's, or of the player's
      Given the house rule ours "always: boost 1/0 me for each <amount>"
      And the line "card Chief avatar level=3 atk=2" is typed
      And the line "card Dagger equipment atk=1 price=2" is typed
      And the line "card Lance equipment atk=5 price=4" is typed
      And everyone chooses the avatar Pioneer
      And Aki plays as Chief
      And Ben plays as Chief
      And Aki owns Dagger and Lance
      And the battles begin
      When the line "attack Ben" is typed
      And the line "ok" is typed
      Then the attacker's total is <total>

      Examples:
        | amount                | total |
        | my level              | 5     |
        | my equipment price    | 6     |
        | my equipment atk      | 7     |
        | my equipped equipment | 2     |
        | 2 my equipment        | 3     |

    Scenario Outline: A condition may ask what has been put into the battle
      Given the house rule ours "always if my committed <cards> >= 1: boost 10/0 me"
      And everyone chooses the avatar Pioneer
      And Aki owns Jab
      And the battles begin
      When the line "attack Ben <with>" is typed
      And the line "ok" is typed
      Then the attacker's total is <total>

      Examples:
        | cards  | with       | total |
        | skills | skill Jab  | 13    |
        | skills | niro Plain | 3     |
        | Plain  | niro Plain | 13    |
        | Plain  | skill Jab  | 3     |

    Scenario Outline: A condition may ask for the colour of a card from the supply
      Given the house rule ours "always if my red skills >= 1: boost 1/0 me"
      And the line "card Blaze skill colour=<colour>" is typed
      And everyone chooses the avatar Pioneer
      And Aki owns Blaze
      And the battles begin
      When the line "attack Ben" is typed
      And the line "ok" is typed
      Then the attacker's total is <total>

      Examples:
        | colour | total |
        | red    | 3     |
        | blue   | 2     |

    Scenario Outline: A card may discount itself as it is crafted
      Given the line "card Stall facility needs=「PRICE 2」 ability=「always: discount price 1 <cards>」" is typed
      And everyone chooses the avatar Pioneer
      When Aki crafts Stall with Plain
      Then <outcome>

      Examples:
        | cards         | outcome                                            |
        | self          | Aki's cards are Stall                              |
        | my facilities | the move is refused under ochanoma.craft.materials |

    Scenario: The referee names the cause of a change in the damage
      Given the house rule ours "always: prevent 2 me"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When the line "attack Ben niro Brute" is typed
      And the line "ok" is typed
      Then Ben's damage is 3
      And the announcement includes "By the house rule “ours”, the damage to Ben is 3, not 5."

    Scenario Outline: A card that works only in a battle can have no clause about another time
      When the line "card Odd <kind> ability=「<clause>」" is typed
      Then <outcome>

      Examples:
        | kind  | clause                     | outcome                                           |
        | skill | when destroyed: heal 1 me  | the move is legal                                 |
        | niro  | when destroyed: heal 1 me  | the line is not understood with the code bad-card |
        | skill | when turn-start: heal 1 me | the line is not understood with the code bad-card |

  @ochanoma.clause.effects @ruling
  Rule: A clause's effects happen in the order written
    見出し: 条項の効果は書かれた順に起こる
    Text: An effect can deal, heal or prevent damage; change MANA or a named counter; draw from a named deck;
      discard or steal cards; boost a player; destroy a card; read out a text; or win or lose the game. Damage
      and MANA stop at 0. A destroyed card returns to the supply. "boost" and "prevent" last for the turn, or with
      "battle" until that player's next battle of the turn is over. "grow" lasts for the game. An effect may be
      put off, or may forbid or waive something for this turn or the next.
    本文: 効果でできるのは、ダメージとその回復・軽減、MANAや名前付きカウンターの増減、指定した山札からのドロー、
      手札を捨てさせる・奪う、プレイヤーの強化、カードの破壊、文章の読み上げ、勝利と敗北です。
      ダメージとMANAは0より小さくなりません。破壊されたカードはカード置き場に戻ります。
      boost と prevent はそのターンの間続き、battle を付けると、そのターンのその人の次のバトルが終わるまでになります。grow は対戦の間続きます。
      効果は後のターンに遅らせることも、このターンや次のターンの間だけ何かを禁止・免除することもできます。
    Reason: Each effect follows the nearest thing in the rulebook. It has no discard pile, and its battles are
      fought by players, not by cards.
    理由: それぞれの効果は、ルールブックで最も近いものに合わせています。捨て札置き場はなく、戦うのはカードではなくプレイヤーです。
    Section: 装備カード (L12, L22–28)
    Keywords: house effect, heal, poison, named counter, destroy a card, boost ends
    キーワード: 回復, かいふく, 毒, 破壊, はかい, 強化の終了, 永続強化
    Related: ochanoma.clause.when, ochanoma.clause.target, ochanoma.clause.discard, ochanoma.main.return

    Scenario Outline: Healing stops at 0, so the order matters
      Given the house rule odd "when buy: <effects>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki's damage is <damage>

      Examples:
        | effects                | damage |
        | damage 3 me; heal 2 me | 1      |
        | heal 2 me; damage 3 me | 3      |

    Scenario: Healing comes too late for a player who is out
      Given the house rule odd "when buy: damage 1 me; heal 5 me"
      And everyone chooses the avatar Pioneer
      And Aki has taken 19 damage
      When Aki buys Niroim with Plain
      Then Aki is out

    Scenario Outline: MANA changes until the refill
      Given the house rule well "when buy: mana <change> me"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki's MANA is <mana>
      When a turn passes with plain attacks
      Then Aki's MANA is 2

      Examples:
        | change | mana |
        | 3      | 5    |
        | -3     | 0    |

    Scenario: A draw names its deck
      Given these cards:
        """
        card Chest item needs="PRICE 1" ability="when craft self: draw 2 niro me; draw 1 niroim me; draw 3 mineral me"
        """
      And everyone chooses the avatar Pioneer
      When Aki crafts Chest with Plain
      Then the move is legal under ochanoma.clause.effects
      And Aki's hand counts 2 Niro, 2 Niroim, 0 plants and 3 minerals

    Scenario: A second copy does not set the first off again
      Given these cards:
        """
        card Chest item needs="PRICE 1" ability="when craft self: draw 1 plant me"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Chest
      When Aki crafts Chest with Plain
      Then Aki's hand counts 1 plant

    Scenario Outline: How long a boost lasts
      Given the house rule drill "when buy: <effect>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And the battles begin
      And Aki attacks Ben
      And the battle is settled
      Then the attacker's total is 5
      When Ben attacks Aki
      And the battle is settled
      Then the defender's total is <later>
      When Cho attacks Ben
      And the battle is settled
      And the battles begin
      And Ben attacks Aki
      And the battle is settled
      Then the defender's total is <next turn>

      Examples:
        | effect              | later | next turn |
        | boost 3/3 me battle | 1     | 1         |
        | boost 3/3 me        | 4     | 1         |
        | grow 3/3 me         | 4     | 4         |

    Scenario: A boost for a battle waits for its own player's battle
      Given the house rule drill "when buy: boost 3/0 me battle"
      And everyone chooses the avatar Pioneer
      When Ben buys Niroim with Plain
      And the battles begin
      And Aki attacks Cho
      And Ben attacks Cho
      And the battle is settled
      Then the attacker's total is 5

    Scenario: A boost ends with a battle that is dropped
      Given the house rule charge "when attack: boost 0/3 me battle"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho concedes
      And Ben attacks Aki
      And the battle is settled
      Then the defender's total is 1

    Scenario: What is prevented comes off each damage in the turn
      Given the house rule ward "when buy: prevent 2 me; damage 3 me"
      And everyone chooses the avatar Pioneer
      When Cho buys Niroim with Plain
      Then Cho's damage is 1
      When the battles begin
      And Aki attacks Cho, adding Brute
      And the battle is settled
      Then Cho's damage is 4

    Scenario: Poison wears off
      Given the house rule poison:
        """
        when buy: counter poison 2 me
        when turn-start if my counter poison > 0: draw 1 plant me; counter poison -1 me
        """
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And a turn passes with plain attacks
      And a turn passes with plain attacks
      And a turn passes with plain attacks
      Then Aki's hand counts 2 plants
      And Ben's hand counts 0 plants

    Scenario: A destroyed card returns to the supply, and that is an event
      Given these cards:
        """
        card Idol item needs="PRICE 1" count=1 ability="when buy: destroy self | when destroyed self: draw 1 plant me"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Idol
      When Aki buys Niroim with Plain
      Then Aki's cards are nothing
      And Aki's hand counts 1 plant
      When Ben crafts Idol with Plain
      Then Ben's cards are Idol

    Scenario: A group is destroyed whole, and each copy is an event
      Given the house rule fire "when buy: destroy their facilities"
      And the house rule relief "when destroyed: draw 1 plant me"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns 2 Market and Jab
      When Aki buys Niroim with Plain
      Then Aki's cards are Market
      And Ben's cards are Jab
      And Ben's hand counts 2 plants

    Scenario: A weapon that is destroyed in mid-battle adds nothing
      Given the house rule rust "when attack: destroy all my equipment"
      And everyone chooses the avatar Pioneer
      And Aki has equipped Sword
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is 2
      And Aki's equipment is nothing

    Scenario: An effect that is put off comes after the next refill
      Given the house rule store "when buy: mana 2 me next turn"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki's MANA is 2
      When a turn passes with plain attacks
      Then Aki's MANA is 4
      And Ben's MANA is 2

    Scenario: A ban for the next turn falls on the other side alone, and then ends
      Given the house rule daze "when counter: forbid their gather next turn"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Cho defends, adding Wall
      And Ben attacks Cho
      And Cho attacks Ben
      And Ben gathers plants with Plain
      And Aki gathers plants with Plain
      Then the move is refused under house.daze
      When a turn passes with plain attacks
      And Aki gathers plants with Plain
      Then the move is legal

    Scenario: A text is read out
      Given the house rule toast "when buy: say 「Roll a die.」"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then the announcement includes "Roll a die."

    Scenario: A player who loses is out, and the others play on
      Given the house rule taboo "when buy: lose"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki is out
      And the game goes on
      When Ben buys Niroim with Plain
      Then Cho has won

    Scenario Outline: A plant that an effect draws is still held to the RARE limit
      Given the house rule ours "when buy: draw 1 <deck> me"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then the rule ochanoma.gather.rarity is <cited>

      Examples:
        | deck  | cited     |
        | plant | cited     |
        | niro  | not cited |

    Scenario Outline: A card's counters go with its last copy
      Given the line "card Cell item price=2 ability=「when buy: counter charge 1 self」" is typed
      And everyone chooses the avatar Pioneer
      And Aki owns <owned>
      When Aki buys Niroim with Plain
      And the line "set phase main" is typed
      And Aki sells Cell
      And the line "set Aki has Cell" is typed
      And Aki buys Niroim with Plain
      Then the announcement includes "The charge counters on Aki's Cell go from <change>."

      Examples:
        | owned         | change |
        | Cell          | 0 to 1 |
        | Cell and Cell | 2 to 3 |

    Scenario: A ban for the next turn holds in that turn alone
      Given the house rule ours "when sell: forbid buy next turn"
      And everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      When Aki sells Iron
      Then the announcement includes "In turn 2,"
      When Aki buys Niroim with Plain
      And a turn passes with plain attacks
      And Aki buys Niroim with Plain
      Then the move is refused under house.ours
      When a turn passes with plain attacks
      And Aki buys Niroim with Plain
      Then the move is legal under ochanoma.buy.niroim

  @ochanoma.clause.target @ruling
  Rule: A target is chosen at once, and is never an avatar card
    見出し: 対象はその場で選び、AVATARのカードは選べない
    Text: When a trigger needs a target, its player chooses one with "on", and nothing else happens until then.
      A trigger with no possible target does nothing. A target is a player who is still in, or one copy of a card
      that such a player has from the supply. An avatar cannot be chosen as a card.
    本文: 条項に対象が必要な時は、そのプレイヤーが「対象」で選びます。選ぶまで、ほかのことはできません。
      選べる対象がなければ何も起こりません。
      対象にできるのは、脱落していないプレイヤーか、その人がカード置き場から得たカード1枚です。AVATARはカードとしては選べません。
    Reason: Cards from the decks are hidden, and a player with no avatar could neither draw nor fight.
    理由: 山札から引いたカードは非公開です。また、AVATARがなくなるとドローもバトルもできません。
    Section: AVATARカード (L12)
    Keywords: choose a target, house rule target, no target, destroy an avatar
    キーワード: 対象を選ぶ, 効果の対象, 対象がない, アバターの破壊
    Related: ochanoma.clause.when, ochanoma.clause.effects, ochanoma.use

    Scenario: Everyone waits for the target
      Given the house rule dart "when buy: damage 2 target"
      And everyone chooses the avatar Pioneer
      When Ben buys Niroim with Plain
      Then the referee waits for Ben
      When Aki gathers plants with Plain
      Then the move is refused under ochanoma.clause.target
      When the line "Aki: on Cho" is typed
      Then the move is refused under ochanoma.clause.target
      When the line "on Cho" is typed
      Then the move is legal under ochanoma.clause.target
      And Cho's damage is 2
      And the referee waits for Aki, Ben and Cho

    Scenario: Nothing asks for a target
      Given everyone chooses the avatar Pioneer
      When the line "Aki: on Cho" is typed
      Then the move is refused under ochanoma.clause.target

    Scenario: One copy goes, and its owner must be clear
      Given the house rule raid "when buy: destroy target their facility"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns 2 Market
      And Cho owns Market
      When Aki buys Niroim with Plain
      And the line "on Market" is typed
      Then the line is not understood with the code ambiguous
      When the line "on Aki/Market" is typed
      Then the move is refused under ochanoma.clause.target
      When the line "BenのMarketを対象にする" is typed
      Then Ben's cards are Market
      And Cho's cards are Market

    Scenario: An avatar cannot be chosen
      Given the house rule raid "when buy: destroy target"
      And everyone chooses the avatar Pioneer
      And Ben owns Jab
      When Aki buys Niroim with Plain
      And the line "on Ben/Pioneer" is typed
      Then the move is refused under ochanoma.clause.target
      When the line "on Jab" is typed
      Then Ben's cards are nothing

    Scenario: With no possible target, play goes on
      Given the house rule raid "when buy: destroy target"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then the move is legal under ochanoma.clause.target
      And the referee waits for Aki, Ben and Cho

    Scenario: A player who is out cannot be chosen
      Given the house rule dart "when buy: damage 2 target"
      And everyone chooses the avatar Pioneer
      And Cho has taken 20 damage
      When Aki buys Niroim with Plain
      And the line "on Cho" is typed
      Then the move is refused under ochanoma.win

    Scenario: A target may be named before the battle is settled, and the next attack waits for it
      Given the house rule splash "when hit: damage 2 target"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And Ben attacks Aki
      Then the move is refused under ochanoma.clause.target
      When the line "on Cho" is typed
      Then Ben's damage is 1
      And Cho's damage is 2
      And the referee waits for Ben

    Scenario: The question goes with a player who gives up
      Given the house rule dart "when buy: damage 2 target"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And Aki concedes
      Then the referee waits for Ben and Cho

    Scenario: A choice that is taken back is asked for again
      Given the house rule dart "when buy: damage 2 target"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And the line "on Cho" is typed
      And the line "undo" is typed
      And the line "on Ben" is typed
      Then Ben's damage is 2
      And Cho's damage is 0

    Scenario: The opponent's card is the one that is not the chooser's own
      Given the house rule ours "when buy: destroy target facility"
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Cho owns Market
      When Aki buys Niroim with Plain
      And the line "on the opponent's Market" is typed, and logged as "Aki: on Cho/Market"
      Then Aki's cards are Market
      And Cho's cards are nothing

    Scenario: While a target is waited for, the refusal lists the choices and cites the house rule
      Given the house rule ours "when buy: damage 1 target their player"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And Aki ends the main phase
      Then the move is refused under ochanoma.clause.target
      And the rule house.ours is cited
      And the announcement includes "Aki must choose a target for the house rule “ours”."
      And the announcement includes "Ben or Cho"

    Scenario: Of two copies, the worn one is destroyed if the effect asks for that
      Given the house rule ours "when buy: destroy target equipped equipment"
      And everyone chooses the avatar Pioneer
      And Ben owns Sword and Sword
      And Ben has equipped Sword
      When Aki buys Niroim with Plain
      And the line "on Ben/Sword" is typed
      Then Ben's cards are Sword
      And Ben's equipment is nothing

    Scenario Outline: A target that is only said to be one is a player
      Given the house rule ours "when buy: counter curse 1 target"
      And everyone chooses the avatar Pioneer
      And Ben owns Market
      When Aki buys Niroim with Plain
      And the line "on <target>" is typed
      Then <outcome>

      Examples:
        | target     | outcome                                                               |
        | Ben        | the announcement includes "The curse counters on Ben go from 0 to 1." |
        | Ben/Market | the move is refused under ochanoma.clause.target                      |

  @ochanoma.clause.discard @ruling
  Rule: Cards that leave a hand are named after the rest of the effects
    見出し: 手札から失うカードは、ほかの効果の後で指定する
    Text: "discard" and "steal" take only Niro, Niroim, plants and minerals. Once the other effects of the clause
      are done, the cards are named with "discard", in one line or several, and nothing else happens until then.
      A player with too few gives up all that they have. Each discarded card is an event, and returns to its deck.
      The thief may name a stolen card instead, with "steal", and is then known to hold it.
    本文: discard と steal で失うのは、ニロ・ニロイム・植物・鉱物だけです。
      その条項のほかの効果が済んでから、「捨てる」でカードを指定します。何行かに分けてもかまいません。指定が済むまで、ほかのことはできません。
      枚数が足りなければ、あるだけを失います。捨てたカードは1枚ごとに出来事として数え、山札に戻します。
      奪われるカードは、奪う側が「奪う」で指定してもかまいません。そのカードは、奪った人の手札にあると分かっているものとして扱います。
    Reason: The referee counts each kind of card in a hand, so it must be told which ones went.
    理由: 審判は手札を種類ごとに数えているため、どのカードを失ったかを伝える必要があります。
    Section: メインフェイズ (L58)
    Keywords: discard from hand, forced discard, discard down, steal, rob
    キーワード: 手札を捨てる, ハンデス, 奪う, うばう, 盗む
    Related: ochanoma.clause.effects, ochanoma.hidden, ochanoma.main.return

    Scenario: The later effects come first, and then each player's discard is waited for
      Given the house rule tax "when buy: discard 1 opponent; draw 1 plant me"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      Then Aki's hand counts 1 plant
      And the referee waits for Ben and Cho
      When Aki ends the main phase
      Then the move is refused under ochanoma.clause.discard
      When Cho discards Drip
      And the line "BenがPlainを捨てる" is typed
      Then the move is legal under ochanoma.clause.discard
      And Ben's hand counts 0 Niro and 1 Niroim
      And Cho's hand counts 1 Niro and 0 Niroim
      And the referee waits for Aki, Ben and Cho

    Scenario Outline: Only what is owed, from the decks, and possibly held
      Given the house rule tax "when buy: discard 1 me"
      And everyone chooses the avatar Pioneer
      And Aki owns Sword
      When Aki buys Niroim with Plain
      And <line>
      Then the move is refused under <rule>

      Examples:
        | line                | rule                    |
        | Aki discards 2 Drip | ochanoma.clause.discard |
        | Aki discards Sword  | ochanoma.clause.discard |
        | Ben discards Drip   | ochanoma.clause.discard |
        | Aki discards Wood   | ochanoma.hidden         |

    Scenario: A player with too few cards gives up all that they have
      Given the house rule tax "when buy: discard 5 me"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And Aki discards Drip
      Then the referee waits for Aki
      When Aki discards Drip
      Then the referee waits for Aki, Ben and Cho

    Scenario Outline: Each discarded card is one event
      Given the house rule tax "when buy: discard 2 me"
      And the house rule grief "when discard: damage 1 me"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 plants
      When Aki buys Niroim with Plain
      And Aki discards <cards>
      Then Aki's damage is 2

      Examples:
        | cards         |
        | Wood and Drip |
        | 2 Wood        |

    Scenario: The turn does not end until the hand is discarded down
      Given the house rule tidy "when turn-end: discard down to 3"
      And everyone chooses the avatar Pioneer
      And Ben holds 4 Niro
      And the battles begin
      When Aki attacks Ben
      And Ben attacks Cho
      And Cho attacks Aki
      And the battle is settled
      Then the turn is 1
      And the referee waits for Ben
      When Ben discards 2 Plain
      Then the turn is 2
      And Ben's hand counts 3 Niro

    Scenario Outline: A stolen card changes hands, and either player may name it
      Given the house rule loot "when hit: steal 1 opponent"
      And everyone chooses the avatar Pioneer
      And Cho holds 1 plant
      And the battles begin
      When Aki attacks Cho
      And the battle is settled
      And <line>
      Then Aki's hand counts 1 plant
      And Cho's hand counts 0 plants
      And the referee waits for Ben

      Examples:
        | line              |
        | Cho discards Wood |
        | Aki steals Wood   |

    Scenario: The thief may name the card before the battle is settled
      Given the house rule loot "when hit: steal 1 opponent"
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho
      And Aki steals Drip
      Then Cho's damage is 1
      And Aki's hand counts 2 Niroim

    Scenario: A discard that names a deck takes no other card, and none that is not there
      Given the house rule toll "when craft: discard 1 niroim me; discard 1 plant me"
      And everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      When Aki crafts Market with Plain
      And Aki discards Plain
      Then the move is refused under ochanoma.clause.discard
      When Aki discards Drip
      And Aki crafts Market with Plain
      Then the move is legal

    Scenario: Nothing is stolen from a player whom the hit puts out
      Given the house rule loot "when hit: steal 1 opponent"
      And everyone chooses the avatar Pioneer
      And Cho has taken 19 damage
      And the battles begin
      When Aki attacks Cho
      And the battle is settled
      And Ben attacks Aki
      Then the move is legal

    Scenario Outline: A second effect can take only what the first has left
      Given the house rule ours "when buy: <first>; <second>"
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki buys Niroim with Plain
      Then the announcement includes "<said>"

      Examples:
        | first               | second              | said                                                                                                 |
        | discard 1 me        | discard 5 me        | Aki must discard 2 cards                                                                             |
        | discard 1 plant me  | discard 5 me        | Aki must discard 2 cards                                                                             |
        | discard 1 plant me  | discard 5 niroim me | Aki must discard 2 cards. Only niroim cards count.                                                   |
        | discard 1 niroim me | discard 5 niroim me | Aki must discard 1 card. Only niroim cards count. By the house rule “ours”, Aki must discard 1 card. |
        | discard 3 me        | discard 1 me        | Aki has no card to give up.                                                                          |
        | discard 1 opponent  | discard 5 me        | Aki must discard 3 cards                                                                             |

    Scenario Outline: The refusal of another move says what to type, and cites the house rule
      Given the house rule ours "when buy: <effect>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And Aki ends the main phase
      Then the move is refused under ochanoma.clause.discard
      And the rule house.ours is cited
      And the announcement includes "Type “<line>”"

      Examples:
        | effect             | line         |
        | discard 1 opponent | Ben: discard |
        | steal 1 opponent   | Aki: steal   |

    Scenario Outline: A player who leaves the game owes nothing, and takes nothing
      Given the house rule ours "when buy: <effect>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And Ben <pays>
      And <player> concedes
      Then the referee waits for <waiting>

      Examples:
        | effect             | pays          | player | waiting     |
        | discard 1 opponent | discards Drip | Cho    | Aki and Ben |
        | discard 1 opponent | discards Drip | Aki    | Cho         |
        | steal 1 opponent   | discards Drip | Aki    | Ben and Cho |

    Scenario Outline: A discard with no name is that of the only player who owes one
      Given the house rule ours "when buy: discard 1 <who>"
      And everyone chooses the avatar Pioneer
      When Aki buys Niroim with Plain
      And the line "discard Drip" is typed
      Then <outcome>

      Examples:
        | who      | outcome                                            |
        | me       | Aki's hand counts 1 Niroim                         |
        | opponent | the line is not understood with the code ambiguous |

  @ochanoma.use @ruling
  Rule: A card is used in the main phase, and only a deck card is spent
    見出し: カードはメインフェイズに使い、なくなるのは山札のカードだけ
    Text: A card with "use" may be used at any step of its player's main phase. A card from a deck is spent.
      Any other is kept, and works once a turn for each copy, unless its clause says "N a turn" or "N a
      game". Equipment must be worn. A skill is paid for with the avatar's MANA, and its "use" also happens
      when it is put into a battle. A plant or a mineral has no ability but "use".
    本文: 「使用」の効果を持つカードは、自分のメインフェイズ中ならいつでも使えます。
      山札のカードは消費します。
      それ以外のカードは手元に残り、1枚につき1ターンに1回使えます。
      条項に N a turn や N a game とあれば、その回数です。
      装備は、付けていなければ使えません。
      スキルはAVATARのMANAで支払います。
      スキルの「使用」の効果は、バトルに出した時にも起こります。
      植物と鉱物が持てる能力は「使用」だけです。
    Reason: The rulebook lets an item work any number of times, but describes no effect that a player sets
      off at will. Uncounted, such an effect would work without end.
    理由: ルールブックではアイテムは何度でも働きますが、好きな時に使う効果についての記載はありません。
      そうした効果は、回数を決めないと際限なく使えてしまいます。
    Section: アイテムカード (L26)
    Keywords: use a card, potion, activate, activated ability, eat, drink
    キーワード: カードを使う, 使用効果, 起動, 薬, ポーション, 食べる
    Related: ochanoma.item, ochanoma.effects, ochanoma.clause.effects, ochanoma.clause.target, ochanoma.skill.mana

    Background:
      Given these cards:
        """
        card Herb plant rare=1 use="heal 2 me"
        card Bomb mineral rare=1 use="damage 3 target"
        card Well facility use="draw 1 niroim me"
        card Staff equipment use="mana 1 me"
        card Mend skill cost=2 use="heal 3 me"
        """

    Scenario: A plant is spent
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And Aki has taken 5 damage
      When Aki uses Herb
      Then the move is legal under ochanoma.use
      And Aki's damage is 3
      When Aki uses Herb
      Then the move is refused under ochanoma.hidden

    Scenario: Using a card fits any step, and closes none
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 Niro and 1 plant
      When Aki uses Herb
      And Aki gathers plants with Plain
      And Aki crafts Market with Plain
      And the line "AkiがHerbを使う" is typed
      Then the move is legal under ochanoma.use

    Scenario: Not after ending, and not in a battle
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki ends the main phase
      And Aki uses Herb
      Then the move is refused under ochanoma.main.together
      When the battles begin
      And Aki uses Herb
      Then the move is refused under ochanoma.use

    Scenario Outline: The card must have a use, be held, and be worn if it is equipment
      Given everyone chooses the avatar Pioneer
      And Aki owns Market and Staff
      When Aki uses <card>
      Then the move is refused under ochanoma.use

      Examples:
        | card   |
        | Market |
        | Well   |
        | Staff  |

    Scenario: A kept card works once a turn for each copy
      Given everyone chooses the avatar Pioneer
      And Aki owns 2 Well
      When Aki uses Well
      And Aki uses Well
      Then Aki's hand counts 3 Niroim
      When Aki uses Well
      Then the move is refused under ochanoma.use
      When a turn passes with plain attacks
      And Aki uses Well
      Then Aki's cards are 2 Well

    Scenario: Taking equipment off and on gives no second use
      Given everyone chooses the avatar Pioneer
      And Aki has equipped Staff
      When Aki uses Staff
      And Aki equips nothing
      And Aki equips Staff
      And Aki uses Staff
      Then the move is refused under ochanoma.use
      And Aki's MANA is 3

    Scenario Outline: A clause may give its own number of uses
      Given these cards:
        """
        card Lamp item use="2 a <span>: draw 1 plant me"
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Lamp
      When Aki uses Lamp
      And Aki uses Lamp
      And Aki uses Lamp
      Then the move is refused under ochanoma.clause.limit
      When a turn passes with plain attacks
      And Aki uses Lamp
      Then the move is <verdict>

      Examples:
        | span | verdict                             |
        | turn | legal                               |
        | game | refused under ochanoma.clause.limit |

    Scenario: An avatar may have a use
      Given these cards:
        """
        card Druid avatar use="draw 1 plant me"
        """
      And everyone chooses the avatar Druid
      When Aki uses Druid
      Then Aki's hand counts 1 plant
      When Aki uses Druid
      Then the move is refused under ochanoma.use

    Scenario: A skill takes the avatar's MANA
      Given everyone chooses the avatar Pioneer
      And Aki owns 2 Mend
      And Aki has taken 5 damage
      When Aki uses Mend
      Then Aki's damage is 2
      And Aki's MANA is 0
      When Aki uses Mend
      Then the move is refused under ochanoma.skill.mana

    Scenario: A skill's use happens in a battle too, once for the copy that is put in
      Given everyone chooses the avatar Pioneer
      And Ben owns 2 Mend
      And Ben has taken 19 damage
      And the battles begin
      When Aki attacks Ben
      And Ben defends, using Mend
      And the battle is settled
      Then Ben's damage is 17

    Scenario: The target may be named at once, or after
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 minerals
      When Aki uses Bomb on Ben
      And Aki uses Bomb
      And the line "on Cho" is typed
      Then Ben's damage is 3
      And Cho's damage is 3

    Scenario: A card that takes no target is not spent on one
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki uses Herb on Ben
      Then the move is refused under ochanoma.clause.target
      And Aki's hand counts 1 plant

    Scenario: Using a card is an event
      Given the house rule bitter "when use plant: damage 3 me"
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki uses Herb
      Then Aki's damage is 1

    Scenario: A card that is used on a player is logged with its target
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      When the line "Aki uses Bomb on Cho" is typed, and logged as "Aki: use Bomb on Cho"
      Then Cho's damage is 3

    Scenario: With several opponents, the line must say which
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      When the line "Aki uses Bomb on the opponent" is typed
      Then the line is not understood with the code ambiguous

    Scenario: With one opponent left, that is the target
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      And Ben concedes
      When the line "Aki uses Bomb on the opponent" is typed
      Then Cho's damage is 3

    Scenario: A skill with a use is used in the main phase, and is an attack in the battles
      Given the line "card Dart skill cost=1 atk=1 use=「damage 1 target」" is typed
      And everyone chooses the avatar Pioneer
      And Aki owns Dart
      When the line "Aki: use Dart on Ben" is typed, and logged as "Aki: use Dart on Ben"
      And the battles begin
      And the line "Aki: use Dart on Cho" is typed, and logged as "Aki: attack Cho skill Dart"
      Then Aki's MANA is 0

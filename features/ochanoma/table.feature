Feature: At a real table
  Repairs, moves that the players let stand, agreed draws, late arrivals and rematches.

  Background:
    Given a game of ochanoma between Aki and Ben
    And these cards:
      """
      card Pioneer avatar level=1 atk=2 def=1 mana=2
      card Chief avatar level=2 atk=2 def=1 mana=3
      card Plain niro atk=1 price=1
      card Brute niro atk=3
      card Coin niro price=2
      card Drip niroim atk=1 mana=1
      card Bulk niroim mana=3
      card Wood plant rare=1
      card Cherry plant rare=1 gives=red
      card Lime plant rare=1 gives=green
      card Orchid plant rare=4 price=2
      card Masonry tech needs="PRICE 1"
      card Market facility trade
      card Hut facility needs="2 Wood"
      card Pick item needs="Masonry, PRICE 1"
      card Club equipment needs="PRICE 1" atk=1
      card Sword equipment needs="PRICE 1" atk=2 weapon=sword
      card Jab skill atk=2 cost=1
      card Kick skill atk=4 cost=1
      card Blast skill atk=5 cost=3
      card Slash skill atk=3 cost=2 requires=sword
      """

  @ochanoma.repair @ruling
  Rule: A past step can be repaired if the later steps still stand
    見出し: 後の手が成り立つなら、過去の手を修正できる
    Text: "fix N LINE", "drop N", "insert N LINE" and "NAME: undo" change the past and replay the rest, even
      after the game is over. A later step that names a card which the fix replaced follows it, and an "ok"
      with nothing left to take is dropped. After "all: end", one player's undo reopens only that player's
      main phase. If a later step breaks, nothing changes: the repair is refused under the rule that the
      step breaks, or under this one if the step is a "set" or can no longer be read. One "undo" takes a
      repair back.
    本文: 「fix N 行」「drop N」「insert N 行」「名前: undo」は、過去の手を変えて、その後の手を再生します。
      ゲームの終了後でも修正できます。
      差し替えたカードを後の手が指していれば新しいカードに読み替え、進めるものがなくなった「ok」は取り除きます。
      「all: end」の後に1人が取り消すと、その人だけがメインフェイズに戻ります。
      後の手が成り立たなくなる修正は認められず、何も変わりません。
      その時は、その手が反するルールを示します。
      その手が「set」の場合や読み取れなくなった場合は、この裁定を示します。
      修正は「undo」1回で元に戻ります。
    Reason: The rulebook does not say what to do about a mistake that is noticed late. Replaying the rest
      gives the game that would have been played without it.
    理由: 後から気づいた間違いの扱いについて、ルールブックに記載はありません。
      続きを再生すれば、初めから間違えなかった場合と同じ対戦になります。
    Section: 主な流れ (L38–48, L116)
    Keywords: repair, fix a step, drop a step, insert a step, noticed late, rewind, misrecorded
    キーワード: 修正, しゅうせい, 訂正, 巻き戻し, 入力ミス, 言い間違い
    Related: ochanoma.allow

    Scenario: The wrong card was named
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And the line "fix 2 Aki: craft Sword with Plain" is typed
      Then the move is legal under ochanoma.repair
      And Aki's cards are Sword

    Scenario: A later step follows the card that was replaced
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And Aki equips Club
      And the line "all: end" is typed
      And Aki attacks Ben
      And the battle is settled
      Then Ben's damage is 2
      When the line "fix 2 Aki: craft Sword with Plain" is typed
      Then the move is legal under ochanoma.repair
      And Aki's equipment is Sword
      And Ben's damage is 3

    Scenario: A step is dropped
      Given everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And Ben gathers plants with Plain
      And the line "drop 2" is typed
      Then the move is legal under ochanoma.repair
      And Aki's hand counts 1 Niro and 0 plants
      And Ben's hand counts 0 Niro and 1 plant

    Scenario: A forgotten step is inserted
      Given everyone chooses the avatar Pioneer
      When the line "all: end" is typed
      And the line "insert 2 Aki: gather plants with Plain" is typed
      Then the move is legal under ochanoma.repair
      And Aki's hand counts 0 Niro and 1 plant
      And the phase is battle

    Scenario: One player's last move is taken back, and the other's stays
      Given everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And Ben gathers plants with Plain
      And the line "Aki: undo" is typed
      Then the move is legal under ochanoma.repair
      And Aki's hand counts 1 Niro and 0 plants
      And Ben's hand counts 0 Niro and 1 plant

    Scenario: After everyone has ended, only that player's main phase reopens
      Given everyone chooses the avatar Pioneer
      When the line "all: end" is typed
      And the line "Aki: undo" is typed
      Then the phase is main
      And the referee waits for Aki
      When Ben gathers plants with Plain
      Then the move is refused under ochanoma.main.together
      When Aki gathers plants with Plain
      Then Aki's hand counts 1 plant

    Scenario: An ok with nothing left to take is dropped
      Given everyone chooses the avatar Pioneer
      When the line "all: end" is typed
      And Aki attacks Ben
      And the line "ok" is typed
      And the line "drop 3" is typed
      Then the move is legal under ochanoma.repair
      And Ben's damage is 0
      And the referee waits for Aki

    Scenario: A later step would break a rule
      Given everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And Aki gathers plants with Drip
      And Aki crafts Hut with 2 Wood
      And the line "drop 2" is typed
      Then the move is refused under ochanoma.hidden
      And the announcement includes "step 4"
      And Aki's cards are Hut

    Scenario: A later position would be impossible
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And the line "set Aki has -= Club" is typed
      And the line "drop 2" is typed
      Then the move is refused under ochanoma.repair
      And Aki's hand counts 0 Niro

    Scenario: One undo takes a repair back
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And the line "fix 2 Aki: craft Sword with Plain" is typed
      And the line "undo" is typed
      Then Aki's cards are Club

    Scenario: After the game is over
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And Ben concedes
      And the line "fix 2 Aki: craft Sword with Plain" is typed
      Then the move is legal under ochanoma.repair
      And Aki's cards are Sword
      And Aki has won

    Scenario Outline: A later step follows a Niro that was put into the battle
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And Ben holds 1 plant
      When the battles begin
      And the line "attack Ben niro Plain" is typed
      And the line "defend niro Coin" is typed
      And the line "<player>: recolour <card> with Cherry" is typed
      And the line "fix <step>" is typed
      Then the move is legal under ochanoma.repair
      And the announcement includes "Later steps follow the new card"

      Examples:
        | player | card  | step                    |
        | Aki    | Plain | 5 attack Ben niro Brute |
        | Ben    | Coin  | 6 defend niro Brute     |

    Scenario: Taking a step back says which counts and cards to put right
      Given everyone chooses the avatar Pioneer
      And Aki holds 3 plants
      When Aki crafts Hut with 2 Wood
      And the line "undo" is typed
      Then the announcement includes "Take Hut out of Aki's"
      And the announcement includes "Add 2 to Aki's plant, which makes 3."
      And the announcement leaves out "Ben's"

  @ochanoma.allow @ruling
  Rule: The players may let a refused move stand
    見出し: 合意すれば、ルール違反の行動を1回だけ認められる
    Text: "allow" after a refusal, or "allow LINE", sets aside any rule of cost, count, order or timing for
      that one move. Costs are paid as far as they go. An attack allowed in the main phase is an extra one,
      and an underpaid gather or buy draws one card. The verdict cites the rule that was set aside, and this
      one. What cannot be stays refused, such as a card that the player cannot be holding, or a second
      attack while one is unsettled.
    本文: ルール違反とされた直後の「allow」か「allow 行」で、その1手に限り、コスト・回数や枚数・順序・タイミングのルールを免除できます。
      コストは払える分だけ払います。
      メインフェイズに認めた攻撃は、追加の1回になります。
      支払いの足りない採取・採掘や購入を認めた時は、1枚だけ引きます。
      判定には、免除したルールとこの裁定を示します。
      持っているはずのないカードの使用や、バトルが決着する前の次の攻撃など、ありえない行動は認められません。
    Reason: The rulebook has no judge and no penalties. Players who agree to overlook a slip should be able
      to play on, with a record of what they overlooked.
    理由: ルールブックに審判や罰則の規定はありません。
      見逃すことに全員が合意したなら、記録に残したうえで続けられるようにしました。
    Section: 主な流れ (L38–48, L116)
    Keywords: allow, let it stand, waive, overlook, judge's call
    キーワード: 許可, きょか, 見逃す, 大目に見る, 特例, 免除
    Related: ochanoma.repair

    Scenario: An underpaid gather draws one card
      Given everyone chooses the avatar Pioneer
      When Aki gathers minerals with Plain
      Then the move is refused under ochanoma.gather.cost
      When the line "allow" is typed
      Then the move is legal under ochanoma.gather.cost
      And the rule ochanoma.allow is cited
      And Aki's hand counts 0 Niro and 1 mineral

    Scenario: It holds for one move only
      Given everyone chooses the avatar Pioneer
      When the line "allow Aki: gather minerals with Plain" is typed
      Then the move is legal under ochanoma.allow
      When Aki gathers minerals with Drip
      Then the move is refused under ochanoma.gather.cost

    Scenario: A gather paid with equipment
      Given everyone chooses the avatar Pioneer
      And Aki owns Club
      When Aki gathers plants with Club
      Then the move is refused under ochanoma.gather.source
      When the line "allow" is typed
      Then the move is legal under ochanoma.gather.source
      And the rule ochanoma.allow is cited
      And Aki's hand counts 1 plant
      And Aki's cards are nothing

    Scenario: A second gather from one deck
      Given the option gather=once
      And everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And Aki gathers plants with Drip
      Then the move is refused under ochanoma.gather.repeat
      When the line "allow" is typed
      Then the move is legal under ochanoma.gather.repeat
      And the rule ochanoma.allow is cited
      And Aki's hand counts 2 plants

    Scenario: A card too rare to have been kept
      Given everyone chooses the avatar Pioneer
      When Aki gathers plants with Plain
      And Aki sells Orchid
      Then the move is refused under ochanoma.gather.rarity
      When the line "allow" is typed
      Then the move is legal under ochanoma.gather.rarity
      And the rule ochanoma.allow is cited
      And Aki's hand counts 1 Niro and 0 plants

    Scenario: An underpaid buy draws one card
      Given everyone chooses the avatar Pioneer
      When Aki buys Niroim with Brute
      Then the move is refused under ochanoma.buy.niroim
      When the line "allow" is typed
      Then the move is legal under ochanoma.buy.niroim
      And the rule ochanoma.allow is cited
      And Aki's hand counts 0 Niro and 2 Niroim

    Scenario: A buy paid with a plant
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki buys Niroim with Wood
      Then the move is refused under ochanoma.buy.niroim
      When the line "allow" is typed
      Then the move is legal under ochanoma.buy.niroim
      And the rule ochanoma.allow is cited
      And Aki's hand counts 2 Niroim and 0 plants

    Scenario: Materials are paid as far as they go
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki crafts Hut with Wood
      Then the move is refused under ochanoma.craft.materials
      When the line "allow" is typed
      Then the move is legal under ochanoma.craft.materials
      And the rule ochanoma.allow is cited
      And Aki's cards are Hut
      And Aki's hand counts 0 plants

    Scenario: A craft without its tech
      Given everyone chooses the avatar Pioneer
      When Aki crafts Pick with Plain
      Then the move is refused under ochanoma.craft.tech
      When the line "allow" is typed
      Then the move is legal under ochanoma.craft.tech
      And the rule ochanoma.allow is cited
      And Aki's cards are Pick
      And Aki's hand counts 0 Niro

    Scenario: A craft without the avatar that it needs
      Given these cards:
        """
        card King avatar level=3 needs="Chief, PRICE 1"
        """
      And everyone chooses the avatar Pioneer
      When Aki crafts King with Plain
      Then the move is refused under ochanoma.craft.materials
      When the line "allow" is typed
      Then the move is legal under ochanoma.craft.materials
      And the rule ochanoma.allow is cited
      And Aki's avatar is King at level 3

    Scenario: A gather after a craft
      Given everyone chooses the avatar Pioneer
      When Aki crafts Club with Plain
      And Aki gathers plants with Drip
      Then the move is refused under ochanoma.main.order
      When the line "allow" is typed
      Then the move is legal under ochanoma.main.order
      And the rule ochanoma.allow is cited
      And Aki's hand counts 0 Niroim and 1 plant

    Scenario: A gather after the player has ended
      Given everyone chooses the avatar Pioneer
      When the line "Aki: end" is typed
      And Aki gathers plants with Plain
      Then the move is refused under ochanoma.main.together
      When the line "allow" is typed
      Then the move is legal under ochanoma.main.together
      And the rule ochanoma.allow is cited
      And Aki's hand counts 1 plant
      And the referee waits for Ben

    Scenario: A change of equipment in the battle phase
      Given everyone chooses the avatar Pioneer
      And Aki owns Sword
      And the battles begin
      When Aki equips Sword
      Then the move is refused under ochanoma.equip.timing
      When the line "allow" is typed
      Then the move is legal under ochanoma.equip.timing
      And the rule ochanoma.allow is cited
      And Aki's equipment is Sword
      And the phase is battle

    Scenario: A third piece of equipment
      Given everyone chooses the avatar Pioneer
      And Aki owns 3 Club
      When Aki equips 3 Club
      Then the move is refused under ochanoma.equip
      When the line "allow" is typed
      Then the move is legal under ochanoma.equip
      And the rule ochanoma.allow is cited
      Given the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then the attacker's total is 5

    Scenario: A trade with no market
      Given everyone chooses the avatar Pioneer
      When Aki trades Plain to Ben for nothing
      Then the move is refused under ochanoma.trade
      When the line "allow" is typed
      Then the move is legal under ochanoma.trade
      And the rule ochanoma.allow is cited
      And Aki's hand counts 0 Niro
      And Ben's hand counts 2 Niro

    Scenario: A trade with a player who has ended
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When the line "Ben: end" is typed
      And Aki trades Plain to Ben for nothing
      Then the move is refused under ochanoma.trade.both
      When the line "allow" is typed
      Then the move is legal under ochanoma.trade.both
      And the rule ochanoma.allow is cited
      And Ben's hand counts 2 Niro

    Scenario: Another avatar is chosen
      Given everyone chooses the avatar Pioneer
      When Aki chooses the avatar Chief
      Then the move is refused under ochanoma.setup
      When the line "allow" is typed
      Then the move is legal under ochanoma.setup
      And the rule ochanoma.allow is cited
      And Aki's avatar is Chief at level 2

    Scenario: An attack out of turn
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Ben attacks Aki
      Then the move is refused under ochanoma.battle.order
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.order
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then Aki's damage is 1
      And the referee waits for Aki

    Scenario: A second attack in one turn
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      And Aki attacks Ben
      Then the move is refused under ochanoma.battle.order
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.order
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then Ben's damage is 2
      And the referee waits for Ben

    Scenario: An attack in the main phase is an extra one
      Given everyone chooses the avatar Pioneer
      When Aki attacks Ben
      Then the move is refused under ochanoma.turn.phases
      When the line "allow" is typed
      Then the move is legal under ochanoma.turn.phases
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then Ben's damage is 1
      And the phase is main
      When the line "all: end" is typed
      And Aki attacks Ben
      And the battle is settled
      Then Ben's damage is 2

    Scenario: An attack is skipped
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "Aki: skip" is typed
      Then the move is refused under ochanoma.battle.must
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.must
      And the rule ochanoma.allow is cited
      And Ben's damage is 0
      And the referee waits for Ben

    Scenario: Two Niro are added
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 Niro
      And the battles begin
      When Aki attacks Ben, adding 2 Plain
      Then the move is refused under ochanoma.battle.niro
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.niro
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the attacker's total is 4
      And Aki's hand counts 0 Niro

    Scenario: The defender commits again
      Given these cards:
        """
        card Shell niro def=2
        """
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And Ben defends
      And Ben defends, adding Shell
      Then the move is refused under ochanoma.battle.order
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.order
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the defender's total is 3

    Scenario: Two skills in one battle
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab and Kick
      And the battles begin
      When the line "Aki: attack Ben skill Jab skill Kick" is typed
      Then the move is refused under ochanoma.skill.count
      When the line "allow" is typed
      Then the move is legal under ochanoma.skill.count
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the attacker's total is 8
      And Aki's MANA is 0

    Scenario: A skill without its weapon
      Given everyone chooses the avatar Pioneer
      And Aki owns Slash
      And the battles begin
      When Aki attacks Ben, using Slash
      Then the move is refused under ochanoma.skill.weapon
      When the line "allow" is typed
      Then the move is legal under ochanoma.skill.weapon
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the attacker's total is 5

    Scenario: MANA is paid as far as it goes
      Given everyone chooses the avatar Pioneer
      And Aki owns Blast
      And the battles begin
      When Aki attacks Ben, using Blast
      Then the move is refused under ochanoma.skill.mana
      When the line "allow" is typed
      Then the move is legal under ochanoma.skill.mana
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the attacker's total is 7
      And Aki's MANA is 0

    Scenario: Too much MANA is paid
      Given everyone chooses the avatar Pioneer
      And Aki owns Jab
      And the battles begin
      When Aki attacks Ben, using Jab paid with Bulk
      Then the move is refused under ochanoma.skill.mana
      When the line "allow" is typed
      Then the move is legal under ochanoma.skill.mana
      And the rule ochanoma.allow is cited
      And Aki's MANA is 2
      And Aki's hand counts 0 Niroim

    Scenario: A second change of colour
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 plants
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Aki recolours Plain with Cherry
      And Aki recolours Plain with Lime
      Then the move is refused under ochanoma.battle.recolour
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.recolour
      And the rule ochanoma.allow is cited
      When the battle is settled
      Then the attacker's element is green
      And Aki's hand counts 0 plants

    Scenario: A change of colour before the defender commits
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the line "Aki: now recolour Plain with Cherry" is typed
      Then the move is refused under ochanoma.battle.recolour
      When the line "allow" is typed
      Then the move is legal under ochanoma.battle.recolour
      And the rule ochanoma.allow is cited
      And the referee waits for Ben
      When the battle is settled
      Then the attacker's element is red

    Scenario: A card that cannot be in hand stays refused
      Given everyone chooses the avatar Pioneer
      When the line "allow Aki: gather plants with 2 Plain" is typed
      Then the move is refused under ochanoma.hidden
      And Aki's hand counts 1 Niro and 0 plants

    Scenario: A second attack while one is unsettled stays refused
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the line "Ben: now attack Aki" is typed
      Then the move is refused under ochanoma.battle.order
      When the line "allow" is typed
      Then the move is refused under ochanoma.battle.order
      And Ben's damage is 0

    Scenario Outline: A craft that was short of materials takes those that the player could have
      Given everyone chooses the avatar Pioneer
      And Aki holds <held> plants
      When the line "allow Aki: craft Hut" is typed
      Then Aki's cards are Hut
      And Aki's hand counts <left> plants

      Examples:
        | held | left |
        | 0    | 0    |
        | 1    | 0    |

    Scenario Outline: The log says what was paid for it
      Given everyone chooses the avatar Pioneer
      And Aki holds <held> plants
      When the line "allow Aki: craft Hut" is typed, and logged as "allow Aki: craft Hut with <paid>"
      Then the move is legal under ochanoma.allow

      Examples:
        | held | paid |
        | 0    | none |
        | 1    | Wood |

    Scenario: Two materials from one deck cannot both be the one card in hand
      Given the line "card Jam item needs=「Cherry, Lime」" is typed
      And everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When the line "allow Aki: craft Jam" is typed, and logged as "allow Aki: craft Jam with Cherry"
      Then Aki's hand counts 0 plants

  @ochanoma.tie @ruling
  Rule: The players may agree to a drawn game
    見出し: 全員が合意すれば引き分けにできる
    Text: "all: tie" ends the game at once, with no winner. One player alone cannot declare it.
    本文: 「all: tie」で、ゲームはその場で勝者なしの引き分けになります。
      1人だけでは宣言できません。
    Reason: The rulebook does not mention it, but a game that nobody can stay to finish needs a result.
    理由: 合意による引き分けについて、ルールブックに記載はありません。
      最後まで遊べない対戦にも結果が必要なので、認めることにしました。
    Section: バトルフェイズ (L118)
    Keywords: intentional draw, agreed draw, call it even, out of time
    キーワード: 合意, ごうい, 合意の引き分け, 時間切れ
    Related: ochanoma.concede, ochanoma.rematch

    Scenario: Everyone agrees
      Given everyone chooses the avatar Pioneer
      When the line "all: tie" is typed
      Then the move is legal under ochanoma.tie
      And the game is drawn

    Scenario: One player alone cannot
      Given everyone chooses the avatar Pioneer
      When the line "Aki: tie" is typed
      Then the move is refused under ochanoma.tie
      And the game goes on

    Scenario: The agreement can be taken back
      Given everyone chooses the avatar Pioneer
      When the line "all: tie" is typed
      And the line "undo" is typed
      Then the game goes on

  @ochanoma.rematch @ruling
  Rule: In a rematch, the next player leads
    見出し: 再戦では次のプレイヤーから始める
    Text: Once the game is over, "rematch" starts a new one with the same players, options and cards. The
      next player leads, and the score so far is shown. A game that is still going must be finished first.
    本文: ゲームが終わったら、「rematch」で次のゲームを開始できます。
      プレイヤー、オプション、カードはそのまま引き継ぎます。
      次の席のプレイヤーが先頭になり、それまでの戦績を表示します。
      ゲームの途中では再戦できません。
    Reason: The rulebook describes only one game. Passing the lead on shares it fairly over several.
    理由: 続けて対戦する場合について、ルールブックに記載はありません。
      最初に動く人を順に替えれば公平になります。
    Section: AVATARカード (L2, L8, L35–36, L50)
    Keywords: rematch, best of three, series, match score
    キーワード: 再戦, さいせん, もう一戦, 連戦, 戦績, 三本勝負
    Related: ochanoma.setup, ochanoma.tie

    Scenario: The next player leads
      Given everyone chooses the avatar Pioneer
      When Ben concedes
      And the line "rematch" is typed
      Then the move is legal under ochanoma.rematch
      And the announcement includes "Ben 0, Aki 1"
      And the order is Ben and Aki

    Scenario: Not while the game goes on
      Given everyone chooses the avatar Pioneer
      When the line "rematch" is typed
      Then the move is refused under ochanoma.rematch
      And the phase is main

    Scenario: The table is new, and the options and cards are kept
      Given the option target=1
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      Then Aki has won
      When the line "rematch" is typed
      Then the phase is setup
      And Ben's damage is 0
      When the line "all: avatar Pioneer" is typed
      And the line "all: end" is typed
      And Ben attacks Aki
      And the battle is settled
      Then Ben has won

    Scenario: A late arrival stays for the rematch
      Given everyone chooses the avatar Pioneer
      When the line "join Cho" is typed
      And Cho chooses the avatar Pioneer
      And the line "all: tie" is typed
      And the line "rematch" is typed
      Then the order is Ben, Cho and Aki

  @ochanoma.join @ruling
  Rule: A late arrival sits down last in the order
    見出し: 途中参加した人は順番の最後に入る
    Text: "join NAME" seats a new player last in this turn's order. They must choose an avatar before they
      act, are attacked or are traded with. They take part in the rest of this turn with no cards, and first
      draw next turn. A game has 16 players at most.
    本文: 「join 名前」で、新しいプレイヤーがそのターンの順番の最後に入ります。
      AVATARを選ぶまでは、行動することも、攻撃や交換の相手になることもできません。
      そのターンの残りには手札なしで参加し、ドローは次のターンからです。
      プレイヤーは16人までです。
    Reason: The rulebook seats everyone at the start. Going last, with only an avatar, leaves the order and
      the cards of the others as they were.
    理由: ルールブックに途中参加の規定はありません。
      AVATARだけを持って最後に入れば、ほかの人の順番やカードを変えずに済みます。
    Section: AVATARカード (L2, L8, L35–36, L50)
    Keywords: join, late arrival, latecomer, newcomer, arrive late
    キーワード: 途中参加, とちゅうさんか, 飛び入り, 遅刻, 途中から入る
    Related: ochanoma.setup, ochanoma.turn.rotate

    Scenario: A third player arrives
      Given everyone chooses the avatar Pioneer
      When the line "join Cho" is typed
      Then the move is legal under ochanoma.join
      And the order is Aki, Ben and Cho
      When Cho chooses the avatar Pioneer
      Then Cho's hand counts 0 Niro and 0 Niroim

    Scenario: Last in an order that has rotated
      Given everyone chooses the avatar Pioneer
      And a turn passes with plain attacks
      When the line "join Cho" is typed
      Then the order is Ben, Aki and Cho

    Scenario: The rest of this turn is played with no cards, and the first draw is next turn
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "join Cho" is typed
      And Cho chooses the avatar Pioneer
      And Aki attacks Cho
      And Ben attacks Aki
      And the battle is settled
      Then Cho's damage is 1
      And the referee waits for Cho
      And Cho's hand counts 0 Niro and 0 Niroim
      When Cho attacks Ben
      And the battle is settled
      Then the turn is 2
      And the order is Ben, Cho and Aki
      And Cho's hand counts 1 Niro and 1 Niroim

    Scenario: No move before the avatar
      Given everyone chooses the avatar Pioneer
      When the line "join Cho" is typed
      And Cho gathers plants with Plain
      Then the move is refused under ochanoma.join

    Scenario: No attack on a player with no avatar
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When the line "join Cho" is typed
      And Aki attacks Cho
      Then the move is refused under ochanoma.join

    Scenario: No trade with a player with no avatar
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      When the line "join Cho" is typed
      And Aki trades Plain to Cho for nothing
      Then the move is refused under ochanoma.join

    Scenario: Before the first turn, nothing is missed
      When the line "join Cho" is typed
      And the line "all: avatar Pioneer" is typed
      Then the order is Aki, Ben and Cho
      And Cho's hand counts 1 Niro and 1 Niroim

    Scenario: Sixteen players, and no more
      Given a game of ochanoma between Aki, Ben, Cho, Dai, Emi, Fay, Gen, Hal, Ian, Jun, Kei, Lee, Mio, Nao and Oto
      When the line "join Pam" is typed
      Then the move is legal under ochanoma.join
      When the line "join Rin" is typed
      Then the line is not understood with the code bad-players

    Scenario: The late arrival's choice of avatar cites the ruling
      Given everyone chooses the avatar Pioneer
      When the line "join Cho" is typed
      And Cho chooses the avatar Chief
      Then the move is legal under ochanoma.join

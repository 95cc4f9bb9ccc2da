Feature: At a real table
  Repairs, moves that the players let stand, agreed draws and rematches.

  Background:
    Given a game of masters between Aki and Ben

  @masters.repair @ruling
  Rule: A past step can be repaired if the later steps still stand
    見出し: 後の手が成り立つなら、過去の手を修正できる
    Text: "fix N LINE", "drop N", "insert N LINE" and "NAME: undo" change the past and replay the rest, even
      after the game is over. A later step that names a card which the fix replaced follows it, and an "ok"
      with nothing left to take is dropped. If a later step breaks, nothing changes: the repair is refused
      under the rule that the step breaks, or under this one if the step is a "set" or can no longer be
      read. One "undo" takes a repair back.
    本文: 「fix N 行」「drop N」「insert N 行」「名前: undo」は、過去の手を変えて、その後の手を再生します。
      ゲームの終了後でも修正できます。
      差し替えたカードを後の手が指していれば新しいカードに読み替え、進めるものがなくなった「ok」は取り除きます。
      後の手が成り立たなくなる修正は認められず、何も変わりません。
      その時は、その手が反するルールを示します。
      その手が「set」の場合や読み取れなくなった場合は、この裁定を示します。
      修正は「undo」1回で元に戻ります。
    Reason: The rulebook does not say what to do about a mistake that is noticed late. Replaying the rest
      gives the game that would have been played without it.
    理由: 後から気づいた間違いの扱いについて、ルールブックに記載はありません。
      続きを再生すれば、初めから間違えなかった場合と同じ対戦になります。
    Section: 戦闘ルール (L15)
    Keywords: repair, fix a step, drop a step, insert a step, noticed late, rewind, misrecorded
    キーワード: 修正, しゅうせい, 訂正, 巻き戻し, 入力ミス, 言い間違い
    Related: masters.allow

    Scenario: The wrong card was named
      When Aki summons 7♥
      And Aki ends the turn
      And the line "fix 1 summon 7D" is typed
      Then the move is legal under masters.repair
      And Aki's field holds 7♦
      And the turn is 2

    Scenario: A later step follows the card that was replaced
      When Aki summons 7♥
      And Aki ends the turn
      And Ben summons 9♠
      And Ben attacks 7♥ with 9♠
      And Aki does not respond
      And the line "fix 1 summon 7D" is typed
      Then the move is legal under masters.repair
      And Aki's graveyard holds 7♦

    Scenario: A battle is judged again
      When Aki summons 7♥
      And Aki ends the turn
      And Ben summons 9♠
      And Ben attacks 7♥ with 9♠
      And Aki does not respond
      And the line "fix 1 summon 10D" is typed
      Then Aki's field holds 10♦
      And Aki's graveyard holds nothing
      And Ben's graveyard holds 9♠

    Scenario: A step is dropped
      When Aki summons 3♠
      And Aki summons 6♠
      And the line "drop 1" is typed
      Then the move is legal under masters.repair
      And Aki's field holds 6♠
      And Aki's hand holds 4 cards
      And Aki is left with 1 summon right

    Scenario: A forgotten step is inserted
      When Aki summons 3♠
      And Aki ends the turn
      And the line "insert 2 summon 6S" is typed
      Then the move is legal under masters.repair
      And Aki's field holds 3♠ and 6♠
      And Aki's hand holds 3 cards
      And the turn is 2

    Scenario: One player's last move is taken back, and the other's stays
      When Aki summons 3♠
      And Aki summons 6♠
      And Aki moves to the end phase
      And Ben plays a joker to draw two cards
      And Aki ends the turn
      And the line "Ben: undo" is typed
      Then Ben's hand holds 5 cards
      And Ben's graveyard holds nothing
      And the turn is 2

    Scenario: An ok with nothing left to take is dropped
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And the line "ok" is typed
      And the line "drop 3" is typed
      Then the move is legal under masters.repair
      And Ben is left with 5 shields
      And the phase is main

    Scenario: A later step would break a rule
      When Aki summons 3♠
      And Aki summons 6♠
      And the line "fix 1 summon 9S" is typed
      Then the move is refused under masters.summon.cost
      And the announcement includes "step 2"
      And Aki's field holds 3♠ and 6♠

    Scenario: A later position would be impossible
      When Aki summons 3♠
      And the line "set Aki field -= 3S" is typed
      And the line "drop 1" is typed
      Then the move is refused under masters.repair
      And Aki's hand holds 4 cards

    Scenario: One undo takes a repair back
      When Aki summons 7♥
      And Aki ends the turn
      And the line "fix 1 summon 7D" is typed
      And the line "undo" is typed
      Then Aki's field holds 7♥
      And the turn is 2

    Scenario: After the game is over
      When Aki summons 7♥
      And Ben concedes
      And the line "fix 1 summon 7D" is typed
      Then the move is legal under masters.repair
      And Aki's field holds 7♦
      And Aki has won

    Scenario: A repair says what to do with the real cards
      When Aki summons 7♥
      And Aki ends the turn
      And Ben summons 6♠
      And Ben ends the turn
      And Aki attacks 6♠ with 7♥
      And Ben does not respond
      And the line "fix 3 summon 8S" is typed
      Then the announcement includes "- Move 7♥ from Aki's field to Aki's graveyard. - Take 6♠ out of Ben's graveyard. - Put 8♠ in Ben's field."
      And the announcement leaves out "which makes"
      And the announcement leaves out "which leaves"
      And the announcement leaves out "×"

    Scenario Outline: A card is exchanged for another in its place, and a count is put right
      When Aki summons 3♠
      And the line "fix 1 summon <cards>" is typed
      Then the announcement includes "<card>"
      And the announcement includes "<count>"

      Examples:
        | cards | card                                | count                                     |
        | 9S    | In Aki's field, replace 3♠ with 9♠. | Take 1 from Aki's rights, which leaves 0. |
        | 3S 3H | In Aki's field, make 3♠ into 3♠+3♥. | Take 1 from Aki's hand, which leaves 3.   |

    Scenario: Taking back a draw puts a card back on the shared deck
      When Aki ends the turn
      And Ben draws
      And the line "undo" is typed
      Then the announcement includes "Take 1 from Ben's hand, which leaves 5."
      And the announcement leaves out "Aki's"

    Scenario: Taking back a revolution ends it
      When the line "summon 2S 2H 2D 2C" is typed
      And the line "undo" is typed
      Then the announcement includes "Take 2♠ out of the revolution."
      And the announcement includes "Add 4 to Aki's hand, which makes 5."

  @masters.allow @ruling
  Rule: The players may let a refused move stand
    見出し: 合意すれば、ルール違反の行動を1回だけ認められる
    Text: "allow" after a refusal, or "allow LINE", sets aside any rule of cost, count, order or timing for
      that one move. Costs are paid as far as they go. The verdict cites the rule that was set aside, and
      this one. What cannot be stays refused, such as a card that is elsewhere, a second attack while one is
      unsettled, or ending the other player's turn.
    本文: ルール違反とされた直後の「allow」か「allow 行」で、その1手に限り、コスト・回数や枚数・順序・タイミングのルールを免除できます。
      コストは払える分だけ払います。
      判定には、免除したルールとこの裁定を示します。
      別の場所にあるカードの使用、攻撃が決着する前の次の攻撃、相手のターンの終了など、ありえない行動は認められません。
    Reason: The rulebook has no judge and no penalties. Players who agree to overlook a slip should be able
      to play on, with a record of what they overlooked.
    理由: ルールブックに審判や罰則の規定はありません。
      見逃すことに全員が合意したなら、記録に残したうえで続けられるようにしました。
    Section: 戦闘ルール (L15)
    Keywords: allow, let it stand, waive, overlook, judge's call
    キーワード: 許可, きょか, 見逃す, 大目に見る, 特例, 免除
    Related: masters.repair

    Scenario: A King for two summon rights
      When Aki summons K♠
      Then the move is refused under masters.summon.cost
      When the line "allow" is typed
      Then the move is legal under masters.summon.cost
      And the rule masters.allow is cited
      And Aki's field holds K♠
      And Aki is left with 0 summon rights

    Scenario: It holds for one move only
      When the line "allow summon KS" is typed
      Then the move is legal under masters.allow
      And Aki's hand holds 4 cards
      When Aki summons 2♠
      Then the move is refused under masters.summon.cost

    Scenario: A summon out of turn
      When Ben summons 2♠
      Then the move is refused under masters.turn.order
      When the line "allow" is typed
      Then the move is legal under masters.turn.order
      And the rule masters.allow is cited
      And Ben's field holds 2♠
      And Ben's hand holds 4 cards
      And the turn is 1

    Scenario: A summon before the draw
      When Aki ends the turn
      And the line "now summon 2S" is typed
      Then the move is refused
      When the line "allow" is typed
      Then the move is legal under masters.allow
      And Ben's field holds 2♠
      And Ben's hand holds 4 cards

    Scenario: A summon while an attack waits
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And the line "now summon 2S" is typed
      Then the move is refused under masters.effects.opponent
      When the line "allow" is typed
      Then the move is legal under masters.effects.opponent
      And the rule masters.allow is cited
      And Aki's field holds 9♠ and 2♠
      And the attack by 9♠ on 6♥ waits

    Scenario: An attack out of turn
      Given it is turn 3
      And Aki has 6♥ on the field
      And Ben has 9♠ on the field
      When Ben attacks 6♥ with 9♠
      Then the move is refused under masters.turn.order
      When the line "allow" is typed
      Then the move is legal under masters.turn.order
      And the rule masters.allow is cited
      When Aki does not respond
      Then Aki's graveyard holds 6♥
      And the turn is 3
      And the referee waits for Aki

    Scenario: An attack on turn 1
      When Aki summons 9♠
      And Aki attacks a shield with 9♠
      Then the move is refused under masters.first-turn
      When the line "allow" is typed
      Then the move is legal under masters.first-turn
      And the rule masters.allow is cited
      When Ben does not respond
      Then Ben is left with 4 shields

    Scenario: An attack in the end phase
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki moves to the end phase
      And Aki attacks a shield with 9♠
      Then the move is refused under masters.turn.phases
      When the line "allow" is typed
      Then the move is legal under masters.turn.phases
      And the rule masters.allow is cited
      When Ben does not respond
      Then Ben is left with 4 shields

    Scenario: A second attack by one card
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      And Aki attacks a shield with 9♠
      Then the move is refused under masters.attack.once
      When the line "allow" is typed
      Then the move is legal under masters.attack.once
      And the rule masters.allow is cited
      When Ben does not respond
      Then Ben is left with 3 shields

    Scenario: An attack on a guarded shield
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks a shield with 9♠
      Then the move is refused under masters.attack.target
      When the line "allow" is typed
      Then the move is legal under masters.attack.target
      And the rule masters.allow is cited
      When Ben does not respond
      Then Ben is left with 4 shields
      And Ben's field holds 6♥

    Scenario: A draw on turn 1
      When Aki draws
      Then the move is refused under masters.first-turn
      When the line "allow" is typed
      Then the move is legal under masters.first-turn
      And the rule masters.allow is cited
      And Aki's hand holds 6 cards
      And the deck holds 33 cards

    Scenario: A second draw
      When Aki ends the turn
      And Ben draws
      And Ben draws
      Then the move is refused under masters.draw
      When the line "allow" is typed
      Then the move is legal under masters.draw
      And the rule masters.allow is cited
      And Ben's hand holds 7 cards
      And the deck holds 32 cards

    Scenario: A compulsory draw is skipped
      Given the option draw=must
      When Aki ends the turn
      And Ben skips the draw
      Then the move is refused under masters.draw.optional
      When the line "allow" is typed
      Then the move is legal under masters.draw.optional
      And the rule masters.allow is cited
      And Ben's hand holds 5 cards
      And the phase is main

    Scenario: A joker before the draw
      When Aki ends the turn
      And the line "now joker draw" is typed
      Then the move is refused under masters.effects.timing
      When the line "allow" is typed
      Then the move is legal under masters.effects.timing
      And the rule masters.allow is cited
      And Ben's hand holds 6 cards
      And the phase is draw

    Scenario: A joker in the opponent's main phase
      When the line "Ben: now joker draw" is typed
      Then the move is refused under masters.effects.opponent
      When the line "allow" is typed
      Then the move is legal under masters.effects.opponent
      And the rule masters.allow is cited
      And Ben's hand holds 6 cards
      And the phase is main

    Scenario: A joker before the broken shield is dealt with
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben does not respond
      And the line "Aki: now joker draw" is typed
      Then the move is refused under masters.shield.choice
      When the line "allow" is typed
      Then the move is legal under masters.shield.choice
      And the rule masters.allow is cited
      And Aki's hand holds 6 cards
      And the referee waits for Ben

    Scenario: Back to an earlier phase
      Given it is turn 3
      When Aki moves to the end phase
      And Aki moves to the main phase
      Then the move is refused under masters.turn.phases
      When the line "allow" is typed
      Then the move is legal under masters.turn.phases
      And the rule masters.allow is cited
      And the phase is main

    Scenario: A 4 comes back out of turn
      Given Ben has 4♣ in the graveyard
      When Ben revives 4♣
      Then the move is refused under masters.turn.order
      When the line "allow" is typed
      Then the move is legal under masters.turn.order
      And the rule masters.allow is cited
      And Ben's field holds 4♣
      And Ben's graveyard holds nothing

    Scenario: A second 4 comes back
      Given Aki has 4♣ and 4♦ in the graveyard
      When Aki revives 4♣
      And Aki revives 4♦
      Then the move is refused under masters.four.limit
      When the line "allow" is typed
      Then the move is legal under masters.four.limit
      And the rule masters.allow is cited
      And Aki's field holds 4♣ and 4♦

    Scenario: The same 4 comes back twice
      Given the option four=card
      And Aki has 4♣ in the graveyard
      When Aki revives 4♣
      And Aki sacrifices 4♣ to summon 4♦
      And Aki revives 4♣
      Then the move is refused under masters.four.limit
      When the line "allow" is typed
      Then the move is legal under masters.four.limit
      And the rule masters.allow is cited
      And Aki's field holds 4♦ and 4♣

    Scenario: A sacrifice after the main phase
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki moves to the battle phase
      And Aki sacrifices 9♠ to summon 9♥
      Then the move is refused under masters.sacrifice.timing
      When the line "allow" is typed
      Then the move is legal under masters.sacrifice.timing
      And the rule masters.allow is cited
      And Aki's field holds 9♥
      And Aki's graveyard holds 9♠

    Scenario: A sacrifice that does not add up
      Given Aki has 9♠ on the field
      When Aki sacrifices 9♠ to summon 10♥
      Then the move is refused under masters.sacrifice
      When the line "allow" is typed
      Then the move is legal under masters.sacrifice
      And the rule masters.allow is cited
      And Aki's field holds 10♥
      And Aki's graveyard holds 9♠

    Scenario: A card that is elsewhere stays refused
      Given Ben has 9♠ on the field
      When the line "allow summon 9S" is typed
      Then the move is refused under masters.hidden
      And Aki's field holds nothing

    Scenario: A second attack while one waits stays refused
      Given it is turn 3
      And Aki has 9♠ and 8♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And the line "now attack 8S 6H" is typed
      Then the move is refused under masters.effects.opponent
      When the line "allow" is typed
      Then the move is refused under masters.effects.opponent
      And the attack by 9♠ on 6♥ waits

    Scenario: Ending the other player's turn stays refused
      When the line "allow Ben: end" is typed
      Then the move is refused under masters.turn.order
      And the turn is 1

  @masters.tie @ruling
  Rule: The players may agree to a drawn game
    見出し: 全員が合意すれば引き分けにできる
    Text: "all: tie" ends the game at once, with no winner. One player alone cannot declare it.
    本文: 「all: tie」で、ゲームはその場で勝者なしの引き分けになります。
      1人だけでは宣言できません。
    Reason: The rulebook does not mention it, but a game that nobody can stay to finish needs a result.
    理由: 合意による引き分けについて、ルールブックに記載はありません。
      最後まで遊べない対戦にも結果が必要なので、認めることにしました。
    Section: 特殊終了条件・特殊勝利条件 (L88–89)
    Keywords: intentional draw, agreed draw, call it even, out of time
    キーワード: 合意, ごうい, 合意の引き分け, 時間切れ
    Related: masters.concede, masters.rematch

    Scenario: Everyone agrees
      When the line "all: tie" is typed
      Then the move is legal under masters.tie
      And the game is drawn

    Scenario: One player alone cannot
      When the line "Aki: tie" is typed
      Then the move is refused under masters.tie
      And the game goes on

    Scenario: The agreement can be taken back
      When the line "all: tie" is typed
      And the line "undo" is typed
      Then the game goes on

  @masters.rematch @ruling
  Rule: In a rematch, the next player leads
    見出し: 再戦では次のプレイヤーから始める
    Text: Once the game is over, "rematch" starts a new one with the same players and options. The next
      player leads, and the score so far is shown. A game that is still going must be finished first.
    本文: ゲームが終わったら、「rematch」で次のゲームを開始できます。
      プレイヤーとオプションはそのまま引き継ぎます。
      先攻を交代し、それまでの戦績を表示します。
      ゲームの途中では再戦できません。
    Reason: The rulebook describes only one game. Passing the lead on shares it fairly over several.
    理由: 続けて対戦する場合について、ルールブックに記載はありません。
      最初に動く人を順に替えれば公平になります。
    Section: 基本ルール (L5–8)
    Keywords: rematch, best of three, series, match score
    キーワード: 再戦, さいせん, もう一戦, 連戦, 戦績, 三本勝負
    Related: masters.setup, masters.tie

    Scenario: The other player goes first
      When Ben concedes
      And the line "rematch" is typed
      Then the move is legal under masters.rematch
      And the announcement includes "Ben 0, Aki 1"
      And the referee waits for Ben

    Scenario: Not while the game goes on
      When Aki summons 9♠
      And the line "rematch" is typed
      Then the move is refused under masters.rematch
      And Aki's field holds 9♠

    Scenario: The table is new, and the options are kept
      Given the option jokers=0
      When Aki summons 9♠
      And Aki ends the turn
      And Ben concedes
      And the line "rematch" is typed
      Then the turn is 1
      And Aki's field holds nothing
      And Aki's hand holds 5 cards
      And the deck holds 32 cards

    Scenario: The lead comes back, and a drawn game counts for nobody
      When Ben concedes
      And the line "rematch" is typed
      And the line "all: tie" is typed
      And the line "rematch" is typed
      Then the announcement includes "Aki 1, Ben 0, drawn 1"
      And the referee waits for Aki

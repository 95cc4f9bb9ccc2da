Feature: At a real table
  Repairs, moves that the players let stand, agreed draws and rematches.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bear creature size=2 power=2 toughness=4
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Well alter size=2 use="draw 1 me" use-mana=1 use-tumble
      """

  @gates.repair @ruling
  Rule: A past step can be repaired if the later steps still stand
    見出し: 後の手が成り立つなら、過去の手を修正できる
    Text: "fix N LINE", "drop N", "insert N LINE" and "NAME: undo" change the past and replay the rest, even
      after the game is over. A later step that names a card which the fix replaced follows it, and an "ok"
      with nothing left to take is dropped. Two creatures of one name are told apart. If a later step
      breaks, nothing changes: the repair is refused under the rule that the step breaks, or under this one
      if the step is a "set" or can no longer be read. One "undo" takes a repair back.
    本文: 「fix N 行」「drop N」「insert N 行」「名前: undo」は、過去の手を変えて、その後の手を再生します。
      ゲームの終了後でも修正できます。
      差し替えたカードを後の手が指していれば新しいカードに読み替え、進めるものがなくなった「ok」は取り除きます。
      同じ名前のクリーチャーも1体ずつ区別します。
      後の手が成り立たなくなる修正は認められず、何も変わりません。
      その時は、その手が反するルールを示します。
      その手が「set」の場合や読み取れなくなった場合は、この裁定を示します。
      修正は「undo」1回で元に戻ります。
    Reason: The rulebook does not say what to do about a mistake that is noticed late. Replaying the rest
      gives the game that would have been played without it.
    理由: 後から気づいた間違いの扱いについて、ルールブックに記載はありません。
      続きを再生すれば、初めから間違えなかった場合と同じ対戦になります。
    Section: ターンの構成 (L28–34)
    Keywords: repair, fix a step, drop a step, insert a step, noticed late, rewind, misrecorded
    キーワード: 修正, しゅうせい, 訂正, 巻き戻し, 入力ミス, 言い間違い
    Related: gates.allow

    Scenario: The wrong colour was named
      When Aki places a red gate
      And Aki ends the turn
      And the line "fix 1 gate blue" is typed
      Then the move is legal under gates.repair
      And Aki's gates are 1 blue
      And the turn is 2

    Scenario: A later step follows the card that was replaced
      When the line "set Aki gates red x2" is typed
      And the line "play Wolf" is typed
      And the line "ok" is typed
      And the line "attack Ben with Wolf" is typed
      And the line "ok" is typed
      And the line "fix 2 play Bear" is typed
      Then the move is legal under gates.repair
      And Aki's front row holds Bear
      And Ben's life is 18

    Scenario: Of two creatures of one name, only the one replaced is followed
      When the line "set Aki gates red x2" is typed
      And the line "play Rat" is typed
      And the line "play Rat" is typed
      And the line "attack Ben with Rat.2" is typed
      And the line "ok" is typed
      And the line "fix 2 play Wolf" is typed
      Then the move is legal under gates.repair
      And Aki's Wolf is risen
      And Aki's Rat is tumbled
      And Ben's life is 19

    Scenario: The second of two creatures of one name is replaced
      When the line "set Aki gates red x2" is typed
      And the line "play Rat" is typed
      And the line "play Rat" is typed
      And the line "attack Ben with Rat.2" is typed
      And the line "ok" is typed
      And the line "fix 3 play Wolf" is typed
      Then the move is legal under gates.repair
      And Aki's Rat is risen
      And Aki's Wolf is tumbled
      And Ben's life is 17

    Scenario: A step is dropped
      When Aki places a red gate
      And Aki places a blue gate
      And the line "drop 1" is typed
      Then the move is legal under gates.repair
      And Aki's gates are 1 blue
      And Aki's mana is 2

    Scenario: A forgotten step is inserted
      When Aki ends the turn
      And the line "insert 1 gate red" is typed
      Then the move is legal under gates.repair
      And Aki's gates are 1 red
      And Aki's mana is 2
      And the turn is 2

    Scenario: One player's last move is taken back, and the other's stays
      Given both players have 3 gates and 5 mana
      When Ben plays Bolt on Aki
      And nobody responds
      And Aki places a red gate
      And the line "Ben: undo" is typed
      Then Aki's life is 20
      And Ben's mana is 5
      And Aki's mana is 4

    Scenario: An ok with nothing left to take is dropped
      When the line "gate red" is typed
      And the line "play Rat" is typed
      And the line "ok" is typed
      And the line "drop 2" is typed
      Then the move is legal under gates.repair
      And Aki's front row is empty
      And the phase is main

    Scenario: A later step would break a rule
      When the line "gate red" is typed
      And the line "play Rat" is typed
      And the line "ok" is typed
      And the line "drop 1" is typed
      Then the move is refused under gates.play.gates
      And the announcement includes "step 2"
      And Aki's front row holds Rat
      And Aki's gates are 1 red

    Scenario: A later position would be impossible
      When the line "gate red" is typed
      And the line "play Rat" is typed
      And the line "ok" is typed
      And the line "set Aki damage Rat 0" is typed
      And the line "drop 2" is typed
      Then the move is refused under gates.repair
      And Aki's front row holds Rat

    Scenario: One undo takes a repair back
      When Aki places a red gate
      And Aki ends the turn
      And the line "fix 1 gate blue" is typed
      And the line "undo" is typed
      Then Aki's gates are 1 red
      And the turn is 2

    Scenario: A repair can reopen a game that was over
      Given Ben has 3 life
      When the line "gate red" is typed
      And the line "play Bolt on Ben" is typed
      And the line "ok" is typed
      Then Aki has won
      When the line "fix 1 set Ben life 4" is typed
      Then the move is legal under gates.repair
      And Ben's life is 1
      And the game goes on

    Scenario: Taking a play back says what to do with the card on the stack
      Given Aki has 2 red gates
      When Aki plays Wolf
      And the line "undo" is typed
      Then the announcement includes "Take Aki's Wolf out of the stack."
      And the announcement includes "Add 2 to Aki's mana, which makes 3."

    Scenario: Copies that change together are counted
      When the line "set Aki graveyard Rat x3 Wolf" is typed
      And the line "set Aki graveyard Rat Bear x2" is typed
      And the line "undo" is typed
      Then the announcement includes "replace Bear ×2 with Rat ×2."
      And the announcement includes "Put Wolf in Aki's graveyard."

    Scenario: A later set line follows the card that was replaced
      Given Aki has 2 red gates
      When Aki plays Wolf
      And nobody responds
      And the line "set Aki front -= Wolf" is typed
      And the line "fix 2 play Bear" is typed
      Then the move is legal under gates.repair
      And Aki's front row is empty

    Scenario: A later set line that puts down another copy is left alone
      Given Aki has 2 red gates
      When Aki plays Wolf
      And nobody responds
      And the line "set Aki back Wolf" is typed
      And the line "fix 2 play Bear" is typed
      Then Aki's front row holds Bear
      And Aki's back row holds Wolf

  @gates.allow @ruling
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
    Section: ターンの構成 (L28–34)
    Keywords: allow, let it stand, waive, overlook, judge's call
    キーワード: 許可, きょか, 見逃す, 大目に見る, 特例, 免除
    Related: gates.repair

    Scenario: A card without the gates for it
      When Aki plays Wolf
      Then the move is refused under gates.play.gates
      When the line "allow" is typed
      Then the move is legal under gates.play.gates
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's front row holds Wolf
      And Aki's mana is 1

    Scenario: It holds for one move only
      When the line "allow play Wolf" is typed
      Then the move is legal under gates.allow
      When Aki plays Rat
      Then the move is refused under gates.play.gates

    Scenario: Mana is paid as far as it goes
      Given both players have 3 gates and 5 mana
      And Aki has 1 mana
      When Aki plays Wolf
      Then the move is refused under gates.play.mana
      When the line "allow" is typed
      Then the move is legal under gates.play.mana
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's front row holds Wolf
      And Aki's mana is 0

    Scenario: A card without a gate of its colour
      Given the option colour=match
      And these cards:
        """
        card Imp creature size=1 power=1 toughness=1 colour=red
        """
      When Aki places a blue gate
      And Aki plays Imp
      Then the move is refused under gates.play.colour
      When the line "allow" is typed
      Then the move is legal under gates.play.colour
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's front row holds Imp
      And Aki's mana is 1

    Scenario: A card that is not quick, played in response
      Given both players have 3 gates and 5 mana
      When Aki plays Rat
      And the line "now play Wolf" is typed
      Then the move is refused under gates.stack.timing
      When the line "allow" is typed
      Then the move is legal under gates.stack.timing
      And the rule gates.allow is cited
      And the stack holds Rat and Wolf

    Scenario: A quick card without priority
      Given both players have 3 gates and 5 mana
      When the line "Ben: now play Bolt on Aki" is typed
      Then the move is refused under gates.stack
      When the line "allow" is typed
      Then the move is legal under gates.stack
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's life is 17
      And Ben's mana is 4

    Scenario: A gate with no mana
      Given Aki has 0 mana
      When Aki places a red gate
      Then the move is refused under gates.gate
      When the line "allow" is typed
      Then the move is legal under gates.gate
      And the rule gates.allow is cited
      And Aki's gates are 1 red
      And Aki's mana is 0

    Scenario: A gate out of turn
      Given Ben has 2 mana
      When Ben places a red gate
      Then the move is refused under gates.turn.order
      When the line "allow" is typed
      Then the move is legal under gates.turn.order
      And the rule gates.allow is cited
      And Ben's gates are 1 red
      And Ben's mana is 1
      And the turn is 1

    Scenario: A change of row after the main phase
      Given Aki has Wolf in the front row
      When Aki goes to the battle phase
      And Aki moves Wolf
      Then the move is refused under gates.turn.phases
      When the line "allow" is typed
      Then the move is legal under gates.turn.phases
      And the rule gates.allow is cited
      And Aki's back row holds Wolf
      And the phase is battle

    Scenario: A tumbled creature changes rows
      Given Aki has Wolf in the front row
      And Aki has tumbled Wolf
      When Aki moves Wolf
      Then the move is refused under gates.move
      When the line "allow" is typed
      Then the move is legal under gates.move
      And the rule gates.allow is cited
      And Aki's back row holds Wolf

    Scenario: A second change of row
      Given Aki has Wolf in the front row
      When Aki moves Wolf
      And Aki moves Wolf
      Then the move is refused under gates.move.once
      When the line "allow" is typed
      Then the move is legal under gates.move.once
      And the rule gates.allow is cited
      And Aki's front row holds Wolf
      And Aki's Wolf is tumbled

    Scenario: An effect of a tumbled card
      Given Aki has the alter Well
      And Aki has tumbled Well
      When Aki uses Well
      Then the move is refused under gates.use
      When the line "allow" is typed
      Then the move is legal under gates.use
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's hand holds 6 cards
      And Aki's mana is 2

    Scenario: An effect with no mana
      Given Aki has the alter Well
      And Aki has 0 mana
      When Aki uses Well
      Then the move is refused under gates.use
      When the line "allow" is typed
      Then the move is legal under gates.use
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's hand holds 6 cards
      And Aki's mana is 0

    Scenario: An effect that is not quick, used in response
      Given both players have 3 gates and 5 mana
      And Aki has the alter Well
      When Aki plays Rat
      And the line "now use Well" is typed
      Then the move is refused under gates.stack.timing
      When the line "allow" is typed
      Then the move is legal under gates.stack.timing
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's hand holds 5 cards
      And Aki's Well is tumbled

    Scenario: A quick effect without priority
      Given these cards:
        """
        card Sling alter use="damage 1 opponent" use-quick
        """
      And Ben has the alter Sling
      When the line "Ben: now use Sling" is typed
      Then the move is refused under gates.stack
      When the line "allow" is typed
      Then the move is legal under gates.stack
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's life is 19

    Scenario: An attack out of turn
      Given Ben has Wolf in the front row
      When Ben attacks Aki with Wolf
      Then the move is refused under gates.turn.order
      When the line "allow" is typed
      Then the move is legal under gates.turn.order
      And the rule gates.allow is cited
      When nobody responds
      Then Aki's life is 17
      And Ben's life is 20
      And Ben's Wolf is tumbled
      And the turn is 1

    Scenario: A tumbled creature attacks
      Given Aki has Wolf in the front row
      And Aki has tumbled Wolf
      When Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.declare
      When the line "allow" is typed
      Then the move is legal under gates.attack.declare
      And the rule gates.allow is cited
      When nobody responds
      Then Ben's life is 17

    Scenario: A creature attacks too soon after entering
      Given the option fresh-attack=no
      And both players have 3 gates and 5 mana
      When Aki plays Wolf
      And Aki attacks Ben with Wolf
      Then the move is refused under gates.play.entry
      When the line "allow" is typed
      Then the move is legal under gates.play.entry
      And the rule gates.allow is cited
      When nobody responds
      Then Ben's life is 17

    Scenario: An attack on a guarded back row
      Given Aki has Wolf in the front row
      And Ben has Bear in the front row
      And Ben has Rat in the back row
      When Aki attacks Rat with Wolf
      Then the move is refused under gates.attack.front
      When the line "allow" is typed
      Then the move is legal under gates.attack.front
      And the rule gates.allow is cited
      When nobody responds
      Then Ben's graveyard holds Rat

    Scenario: An attack on a guarded player
      Given the option guard=player
      And Aki has Wolf in the front row
      And Ben has Bear in the front row
      When Aki attacks Ben with Wolf
      Then the move is refused under gates.attack.player
      When the line "allow" is typed
      Then the move is legal under gates.attack.player
      And the rule gates.allow is cited
      When nobody responds
      Then Ben's life is 17

    Scenario: Back to an earlier phase
      When Aki goes to the battle phase
      And Aki goes to the main phase
      Then the move is refused under gates.turn.phases
      When the line "allow" is typed
      Then the move is legal under gates.turn.phases
      And the rule gates.allow is cited
      And the phase is main

    Scenario: A discard that is not due
      When Aki discards Rat
      Then the move is refused under gates.end.discard
      When the line "allow" is typed
      Then the move is legal under gates.end.discard
      And the rule gates.allow is cited
      And Aki's hand holds 4 cards
      And Aki's graveyard holds Rat

    Scenario: A hand over the limit is kept
      Given Aki has 9 cards in hand
      When Aki ends the turn
      And Aki ends the turn
      Then the move is refused under gates.end.discard
      When the line "allow" is typed
      Then the move is legal under gates.end.discard
      And the rule gates.allow is cited
      And Aki's hand holds 9 cards
      And the turn is 2

    Scenario: Passing on past a card's text
      Given these cards:
        """
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      And both players have 3 gates and 5 mana
      When Aki plays Rat
      And Aki plays Riddle
      And Aki places a red gate
      Then the move is refused under gates.effects
      When the line "allow" is typed
      Then the move is legal under gates.effects
      And the rule gates.allow is cited
      And Aki's front row holds Rat
      And Aki's mana is 2
      And the stack is empty

    Scenario: A card from an empty hand stays refused
      Given Aki has 0 cards in hand
      When the line "allow play Rat" is typed
      Then the move is refused under gates.zones
      And the stack is empty

    Scenario: A creature that is elsewhere stays refused
      Given Aki has Wolf in the graveyard
      When the line "allow attack Ben with Wolf" is typed
      Then the move is refused under gates.attack.declare
      And no attack is under way

    Scenario: A second attack while one is under way stays refused
      Given Aki has Wolf and Rat in the front row
      When Aki attacks Ben with Wolf
      And the line "now attack Rat Ben" is typed
      Then the move is refused under gates.battle.steps
      When the line "allow" is typed
      Then the move is refused under gates.battle.steps
      And Aki's Rat is risen

    Scenario: Ending the other player's turn stays refused
      When the line "allow Ben: end" is typed
      Then the move is refused under gates.turn.order
      And the turn is 1

    Scenario: A discard that was not due can stand, and the turn goes on
      When the line "allow discard Rat" is typed
      Then Aki's graveyard holds Rat
      And the turn is 1
      And the phase is main

  @gates.tie @ruling
  Rule: The players may agree to a drawn game
    見出し: 全員が合意すれば引き分けにできる
    Text: "all: tie" ends the game at once, with no winner. One player alone cannot declare it.
    本文: 「all: tie」で、ゲームはその場で勝者なしの引き分けになります。
      1人だけでは宣言できません。
    Reason: The rulebook does not mention it, but a game that nobody can stay to finish needs a result.
    理由: 合意による引き分けについて、ルールブックに記載はありません。
      最後まで遊べない対戦にも結果が必要なので、認めることにしました。
    Section: 勝敗判定 (L1–8)
    Keywords: intentional draw, agreed draw, call it even, out of time
    キーワード: 合意, ごうい, 合意の引き分け, 時間切れ
    Related: gates.concede, gates.rematch

    Scenario: Everyone agrees
      When the line "all: tie" is typed
      Then the move is legal under gates.tie
      And the game is drawn

    Scenario: One player alone cannot
      When the line "Aki: tie" is typed
      Then the move is refused under gates.tie
      And the game goes on

    Scenario: The agreement can be taken back
      When the line "all: tie" is typed
      And the line "undo" is typed
      Then the game goes on

  @gates.rematch @ruling
  Rule: In a rematch, the next player leads
    見出し: 再戦では次のプレイヤーから始める
    Text: Once the game is over, "rematch" starts a new one with the same players, options and cards. The
      next player leads, and the score so far is shown. A game that is still going must be finished first.
    本文: ゲームが終わったら、「rematch」で次のゲームを開始できます。
      プレイヤー、オプション、カードはそのまま引き継ぎます。
      先攻を交代し、それまでの戦績を表示します。
      ゲームの途中では再戦できません。
    Reason: The rulebook describes only one game. Passing the lead on shares it fairly over several.
    理由: 続けて対戦する場合について、ルールブックに記載はありません。
      最初に動く人を順に替えれば公平になります。
    Section: 準備 (L10–15)
    Keywords: rematch, best of three, series, match score
    キーワード: 再戦, さいせん, もう一戦, 連戦, 戦績, 三本勝負
    Related: gates.setup, gates.tie

    Scenario: The other player goes first
      When Ben concedes
      And the line "rematch" is typed
      Then the move is legal under gates.rematch
      And the announcement includes "Ben 0, Aki 1"
      And the referee waits for Ben

    Scenario: Not while the game goes on
      When Aki places a red gate
      And the line "rematch" is typed
      Then the move is refused under gates.rematch
      And Aki's gates are 1 red

    Scenario: The table is new, and the options and cards are kept
      Given the option life=30
      And Aki has 4 life
      When Aki ends the turn
      And Ben concedes
      And the line "rematch" is typed
      Then the turn is 1
      And Aki's life is 30
      When Ben places a red gate
      And Ben plays Rat
      And nobody responds
      Then Ben's front row holds Rat

    Scenario: The lead comes back, and a drawn game counts for nobody
      When Ben concedes
      And the line "rematch" is typed
      And the line "all: tie" is typed
      And the line "rematch" is typed
      Then the announcement includes "Aki 1, Ben 0, drawn 1"
      And the referee waits for Aki

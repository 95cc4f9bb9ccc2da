Feature: Winning
  Going out, giving up, and whole games.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Plain niro atk=1 price=1
      card Brute niro atk=3
      card Drip niroim atk=1 mana=1 colour=blue
      card Stone mineral rare=1
      card Sword equipment needs="Stone" atk=2 weapon=sword
      card Slash skill needs="PRICE 1" atk=3 cost=2 requires=sword
      """

  @ochanoma.win @option:target
  Rule: Reach the target and you are out; the last one in wins
    見出し: ダメージが目標ポイントに達すると脱落し、最後の1人が勝つ
    Text: Once your damage reaches the target you are out, and take no further part. When one player is
      left, that player wins and no more moves can be made.
    本文: 受けたダメージの合計が目標ポイント以上になると脱落し、以後は参加しません。
      残りが1人になればその人の勝ちで、それ以上は行動できません。
    Section: バトルフェイズ (L10, L118)
    Keywords: win, lose, victory, game over, eliminated, knocked out, die, lethal, last one standing, life points
    キーワード: 勝利, しょうり, 勝ち, 負け, 敗北, 脱落, だつらく, 勝利条件, ゲーム終了, ライフ
    Related: ochanoma.setup.numbers, ochanoma.win.moment, ochanoma.concede

    Scenario Outline: One point of damage, near the target of 20
      Given everyone chooses the avatar Pioneer
      And Ben has taken <before> damage
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the battle is settled
      Then Ben is <status>
      And the game goes on

      Examples:
        | before | status   |
        | 19     | out      |
        | 18     | still in |

    Scenario: The last one in wins, and nothing follows
      Given everyone chooses the avatar Pioneer
      And Cho has taken 20 damage
      And Ben has taken 19 damage
      And the battles begin
      When Aki attacks Ben, adding Brute
      And the battle is settled
      Then the move is legal under ochanoma.win
      And Aki has won
      And Ben's damage is 22
      And the turn is 1
      And the phase is battle
      When Aki ends the main phase
      Then the move is refused under ochanoma.win

    Scenario: A player who is out does nothing, and keeps their cards
      Given everyone chooses the avatar Pioneer
      And Ben owns Sword
      And Ben has taken 20 damage
      When Ben gathers plants with Plain
      Then the move is refused under ochanoma.win
      And Ben's cards are Sword
      And the referee waits for Aki and Cho

    Scenario: A whole game
      Given the option target=6
      And everyone chooses the avatar Pioneer
      When Aki gathers minerals with Brute
      And Aki crafts Sword with Stone
      And Ben buys Niroim with Plain
      And everyone ends the main phase
      And Aki attacks Ben
      And Ben attacks Cho
      And Cho attacks Aki, adding Brute
      And the battle is settled
      Then Aki's damage is 3
      And Ben's damage is 2
      When Aki crafts Slash with Plain
      And everyone ends the main phase
      And Ben attacks Aki, adding Plain
      And Cho attacks Ben, adding Brute
      And Aki attacks Cho, using Slash paid with 2 Drip
      And the battle is settled
      Then the battle deals 15 damage
      And Cho is out
      And the order is Aki and Ben
      When everyone ends the main phase
      And Aki attacks Ben
      And the battle is settled
      Then Aki has won
      And the turn is 3

    Scenario: A player who was put out by a miscount comes back
      Given everyone chooses the avatar Pioneer
      And Ben has taken 21 damage
      And Ben has taken 20 damage
      Then Ben is out
      Given Ben has taken 19 damage
      Then Ben is still in

    Scenario: The battle that ends the game is never taken for granted
      Given everyone chooses the avatar Pioneer
      And Cho has taken 20 damage
      And Ben has taken 19 damage
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the line "attack" is typed
      Then the move is refused under ochanoma.win
      And the game goes on

    Scenario Outline: A player whose damage is corrected is back in only below the target
      Given everyone chooses the avatar Pioneer
      And Cho has taken 25 damage
      When the line "set Cho damage <damage>" is typed
      Then Cho is <standing>
      And the announcement <says> "back in the game"

      Examples:
        | damage | standing | says       |
        | 20     | out      | leaves out |
        | 19     | still in | includes   |

  @ochanoma.win.moment @ruling
  Rule: A player is out at once
    見出し: 脱落はその場で決まる
    Text: A player goes out the moment that their damage reaches the target. If their attack for the turn
      was still to come, it is lost, so a game is never drawn.
    本文: ダメージが目標ポイントに達した時点で脱落します。
      そのターンにまだ攻撃していなくても、もう攻撃はできないので、引き分けは起こりません。
    Reason: The rulebook does not say whether a beaten player finishes the turn. Battles are fought one at
      a time, and the order rotates to make that fair.
    理由: ルールブックは、倒された人がそのターンに攻撃できるかどうかを述べていません。
      バトルは1つずつ解決され、不公平は順番の交代で補われます。
    Section: バトルフェイズ (L118)
    Keywords: last attack, strike back, dying blow, simultaneous, draw, double knockout, immediately, end of turn
    キーワード: 相打ち, あいうち, 引き分け, 即脱落, 最後の攻撃, 道連れ, 同時, いつ脱落
    Related: ochanoma.win, ochanoma.turn.rotate

    Scenario: The beaten player's attack is lost
      Given everyone chooses the avatar Pioneer
      And Ben has taken 19 damage
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the battle is settled
      Then the move is legal under ochanoma.win.moment
      And the referee waits for Cho
      When Ben attacks Aki
      Then the move is refused under ochanoma.win.moment

    Scenario: The turn ends early if it was the last attack
      Given everyone chooses the avatar Pioneer
      And Cho has taken 19 damage
      And the battles begin
      When Aki attacks Ben
      And Ben attacks Cho, adding Plain
      And the battle is settled
      Then the turn is 2
      And the order is Ben and Aki

    Scenario: A player who has attacked already loses nothing more
      Given everyone chooses the avatar Pioneer
      And Aki has taken 19 damage
      And the battles begin
      When Aki attacks Ben
      And Ben attacks Aki, adding Plain
      And the battle is settled
      Then the rule ochanoma.win.moment is not cited
      And the referee waits for Cho

    Scenario Outline: The next attack passes over a player whom the waiting battle puts out
      Given everyone chooses the avatar Pioneer
      And Ben has taken <before> damage
      And the battles begin
      When Aki attacks Ben, adding Plain
      And the line "attack Aki" is typed
      Then the announcement includes "<next> attacks Aki."

      Examples:
        | before | next |
        | 18     | Ben  |
        | 19     | Cho  |

    Scenario: There is no striking back before the damage lands
      Given everyone chooses the avatar Pioneer
      And Ben has taken 19 damage
      And the battles begin
      When Aki attacks Ben, adding Plain
      And Ben attacks Aki
      Then the move is refused under ochanoma.win.moment
      And Ben is still in

  @ochanoma.concede @ruling
  Rule: A player may give up at any moment
    見出し: いつでも投了できる
    Text: A player who gives up is out at once. A battle that they were in is dropped with no damage;
      cards already committed stay spent, and the attacker does not attack again.
    本文: 投了したプレイヤーはその場で脱落します。
      その人が加わっているバトルはダメージなしで打ち切ります。
      出したカードは戻らず、攻撃のやり直しもありません。
    Reason: The rulebook has no way to resign, but people do leave a table, and the others should be able to play on.
    理由: ルールブックに投了の規定はありませんが、途中で抜ける人がいても残りの人が続けられるようにしました。
    Section: バトルフェイズ (L118)
    Keywords: concede, give up, resign, surrender, quit, forfeit, leave the game, scoop, drop out
    キーワード: 投了, とうりょう, 降参, こうさん, サレンダー, ギブアップ, リタイア, 途中で抜ける
    Related: ochanoma.win, ochanoma.turn.rotate

    Scenario: The others play on, until one is left
      Given everyone chooses the avatar Pioneer
      When Ben concedes
      Then the move is legal under ochanoma.concede
      And Ben is out
      And the game goes on
      When Ben concedes
      Then the move is refused under ochanoma.win
      When Aki concedes
      Then Cho has won

    Scenario: The defender gives up, and the attack is spent
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho, adding Brute
      And Cho concedes
      Then Cho's damage is 0
      And Aki's hand counts 0 Niro
      And the referee waits for Ben

    Scenario: The attacker gives up, and does no damage
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho, adding Brute
      And Aki concedes
      Then Cho's damage is 0
      And the referee waits for Ben

    Scenario: An onlooker gives up, and the battle goes on
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Cho, adding Brute
      And Ben concedes
      Then Cho's damage is 0
      When the battle is settled
      Then Cho's damage is 3

    Scenario: The player whose attack is next gives up
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki concedes
      Then the referee waits for Ben

    Scenario: The last player in the main phase gives up
      Given everyone chooses the avatar Pioneer
      When Aki ends the main phase
      And Ben ends the main phase
      And Cho concedes
      Then the phase is battle

    Scenario: The first player gives up without choosing an avatar
      When Ben chooses the avatar Pioneer
      And Cho chooses the avatar Pioneer
      And Aki concedes
      Then the phase is main
      When a turn passes with plain attacks
      Then the order is Cho and Ben

    Scenario: Correcting the damage does not take a concession back
      Given everyone chooses the avatar Pioneer
      When Ben concedes
      And Ben has taken 0 damage
      Then Ben is out

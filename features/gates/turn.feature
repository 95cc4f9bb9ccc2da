Feature: The turn
  Whose turn it is, the order of its phases, and the four phases that open it.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Well alter size=2 use="draw 1 me" use-mana=1 use-tumble
      card Spring alter size=2 on-keep="life 1 me"
      card Lamp alter size=2 on-end="life 2 me"
      """

  @gates.turn.order
  Rule: The players take turns
    見出し: ターンは交互に行う
    Text: Turns alternate, and the player whose turn it is is the turn player. Only the turn player
      places gates, moves creatures, attacks and moves the phase on.
    本文: ターンは交互に行い、手番のプレイヤーをターンプレイヤーと呼びます。
      ゲートを置く、クリーチャーを移動する、攻撃する、フェイズを進める、といった行動ができるのはターンプレイヤーだけです。
    Section: 準備 (L13), ターンの構成 (L26), エンドフェイズ (L113)
    Keywords: whose turn, turn player, active player, alternate, out of turn, opponent's turn, not
      my turn, take turns, next player
    キーワード: ターンプレイヤー, 手番, てばん, 順番, じゅんばん, 交互, 相手のターン, 誰の番, アクティブプレイヤー
    Related: gates.turn.phases, gates.stack.timing

    Scenario: The turn goes back and forth
      When Aki ends the turn
      Then the turn is 2
      And the referee waits for Ben
      When Ben ends the turn
      Then the turn is 3
      And the referee waits for Aki

    Scenario Outline: The other player must wait
      Given both players have 3 gates and 5 mana
      And Ben has Wolf in the front row
      When Ben <tries>
      Then the move is refused under gates.turn.order

      Examples:
        | tries                    |
        | places a red gate        |
        | moves Wolf               |
        | attacks Aki with Wolf    |
        | aims the attack at Aki   |
        | goes to the battle phase |
        | ends the turn            |
        | discards Rat             |

    Scenario: The next player cannot start until the turn has been ended
      Given both players have 3 gates and 5 mana
      When Aki goes to the end phase
      And Ben places a red gate
      Then the move is refused under gates.turn.order
      And the turn is 1

    Scenario: Once it has been ended, the next player's move carries on
      Given Aki has the alter Lamp
      When Aki ends the turn
      And Ben places a red gate
      Then the turn is 2
      And Aki's life is 22
      And Ben's gates are 1 red

    Scenario: A move with no name then belongs to the next player
      Given Aki has the alter Lamp
      When Aki ends the turn
      And the line "gate red" is typed
      Then Ben's gates are 1 red
      And Aki's gates are none

    Scenario: Ending the turn twice over does not skip the next one
      Given Aki has the alter Lamp
      When Aki ends the turn
      And the line "end" is typed
      Then the turn is 2
      And the phase is main

  @gates.turn.phases
  Rule: A turn has seven phases, in a fixed order
    見出し: ターンは7つのフェイズを順に進む
    Text: A turn goes through rise, gain, keep, draw, main, battle and end, and never goes back.
      There is no second main phase after the battle.
    本文: ターンはライズ、ゲイン、キープ、ドロー、メイン、バトル、エンドの順に進み、前のフェイズには戻れません。
      バトルの後に2回目のメインフェイズはありません。
    Section: ターンの構成 (L26, L28–34)
    Keywords: phases, phase order, turn structure, sequence, second main phase, main phase 2, after
      combat, play after attacking, go back, skip a phase
    キーワード: フェイズ, フェーズ, ターンの流れ, ながれ, 順序, メイン2, 第2メイン, 攻撃後, 戦闘後に召喚, 戻る, もどる
    Related: gates.turn.order, gates.main, gates.battle.steps, gates.end.order

    Scenario: No gate after an attack
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And nobody responds
      And Aki places a red gate
      Then the move is refused under gates.turn.phases

    Scenario: The turn player walks through the phases
      Then the phase is main
      When Aki goes to the battle phase
      Then the phase is battle
      When Aki goes to the end phase
      Then the phase is end
      And the turn is 1
      When Aki ends the turn
      Then the phase is main
      And the turn is 2

    Scenario Outline: There is no way back
      Given both players have 3 gates and 5 mana
      And Aki has Wolf in the front row
      When Aki goes to the <phase> phase
      And Aki <tries>
      Then the move is refused under gates.turn.phases

      Examples:
        | phase  | tries                    |
        | battle | moves Wolf               |
        | battle | plays Rat                |
        | battle | goes to the main phase   |
        | battle | goes to the battle phase |
        | end    | places a red gate        |
        | end    | attacks Ben with Wolf    |
        | end    | goes to the battle phase |
        | end    | goes to the end phase    |

    Scenario: Two passes over an empty stack move the phase on
      When both players pass
      Then the phase is battle
      When both players pass
      Then the phase is end
      When both players pass
      Then the turn is 2
      And the phase is main

    Scenario: The other player alone cannot move the phase on
      When Ben passes
      Then the move is refused under gates.turn.order
      And the phase is main

    Scenario: A turn player who has passed has left the main phase, unless the other player acts
      When Aki passes
      And Aki places a red gate
      Then the move is refused under gates.turn.phases

    Scenario: The other player acts, so the main phase goes on
      Given both players have 3 gates and 5 mana
      When Aki passes
      And Ben plays Bolt on Aki
      And Aki places a red gate
      Then the phase is main
      And Aki's life is 17

    Scenario: An unspoken pass never ends the turn
      Given both players have 3 gates and 5 mana
      When Aki goes to the end phase
      And Aki passes
      And Aki plays Bolt on Ben
      Then the move is refused under gates.turn.phases
      And the turn is 1

    Scenario: An attack waits for the battle phase
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf right now
      Then the move is refused under gates.turn.phases

    Scenario Outline: Ending one phase goes to the next, and no further
      When the line "<line>" is typed, and logged as "Aki: phase <phase>"
      Then the phase is <phase>
      And the turn is 1

      Examples:
        | line               | phase  |
        | end main           | battle |
        | メインフェイズ終了 | battle |
        | end battle phase   | end    |
        | バトル終了         | end    |

    Scenario: Ending the turn may say so
      When the line "end turn" is typed
      Then the turn is 2

    Scenario: End phase could be read in two ways
      When the line "end phase" is typed
      Then the line is not understood with the code ambiguous

    Scenario: A change of phase lets the stack resolve first
      Given both players have 3 gates and 5 mana
      When Aki plays Rat
      And Aki goes to the battle phase right now
      Then the move is refused under gates.stack.timing
      When Aki goes to the battle phase
      Then Aki's front row holds Rat
      And the announcement includes "Aki goes to the battle phase"

    Scenario Outline: Play does not stop where nobody has priority
      Given Ben has the alter Spring
      When Aki ends the turn
      And Ben goes to the <phase> phase
      Then the move is refused under gates.turn.phases

      Examples:
        | phase |
        | gain  |
        | keep  |
        | draw  |

    Scenario: A change of phase carries on into the next player's turn
      Given Aki has the alter Lamp
      When Aki ends the turn
      And the line "phase main" is typed, and logged as "Ben: phase main"
      Then the turn is 2
      And the announcement includes "Ben goes to the main phase"

    Scenario: A turn player who passes twice cannot end the turn by it
      When Aki goes to the end phase
      And Aki passes
      And Aki passes
      Then the move is refused under gates.turn.phases

    Scenario: Nor with a hand that is exactly at the limit
      Given Aki has 7 cards in hand
      When Aki goes to the end phase
      And Aki passes
      And Aki passes
      Then the move is refused under gates.turn.phases

    Scenario: Naming the phase under way resolves nothing
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Aki goes to the battle phase
      Then the move is refused under gates.turn.phases

    Scenario: Going back to the battle phase says what it reopens
      When the line "phase end" is typed
      And the line "set phase battle" is typed
      Then the announcement includes "Aki may attack again"

  @gates.first-turn
  Rule: The first turn has no draw
    見出し: 先攻の1ターン目はドローしない
    Text: The player who goes first skips the draw phase of turn 1. Nothing else is skipped: they
      gain mana and may attack. The second player draws as usual.
    本文: 先攻のプレイヤーは、1ターン目のドローフェイズだけを飛ばします。
      それ以外は通常どおりで、マナも得られ、攻撃もできます。
      後攻は最初のターンから引きます。
    Section: ターンの構成 (L27)
    Overrides: gates.draw
    Keywords: first turn, turn one, going first, on the play, skip the draw, first turn draw, first
      turn attack, second player draws
    キーワード: 先攻, せんこう, 1ターン目, 初ターン, 最初のターン, 先攻ドロー, ドローなし, スキップ, 先攻の攻撃
    Related: gates.draw, gates.setup

    Scenario: Mana, but no card
      Then Aki's hand holds 5 cards
      And Aki's mana is 3

    Scenario: Both players draw from then on
      When Aki ends the turn
      Then Ben's hand holds 6 cards
      When Ben ends the turn
      Then Aki's hand holds 6 cards

    Scenario: The first turn may attack
      When Aki places a red gate
      And Aki plays Rat
      And Aki attacks Ben with Rat
      And nobody responds
      Then Ben's life is 19

  @gates.rise @ruling
  Rule: The turn player's tumbled cards rise
    見出し: ターンプレイヤーのタンブル状態のカードはライズする
    Text: In the rise phase, every tumbled creature and alter of the turn player rises. The other
      player's cards stay as they are, so a creature that attacked is still tumbled during the
      opponent's turn.
    本文: ライズフェイズには、ターンプレイヤーのタンブル状態のクリーチャーとオルターがすべてライズします。
      相手のカードはそのままなので、攻撃したクリーチャーは相手のターン中もタンブル状態です。
    Reason: The rulebook leaves this phase blank. Its name is the word for an upright card, and
      nothing else would ever stand a tumbled card up again.
    理由: ルールブックでは、このフェイズの説明が空欄です。
      フェイズ名がカードの起きた状態を指す言葉であり、ほかにタンブルしたカードを戻す手段もないため、こう定めました。
    Section: ライズフェイズ (L37–39)
    Keywords: rise, untap, untap step, ready, stand up, refresh, tumbled, tapped, exhausted,
      upright, sideways
    キーワード: ライズ, らいず, アンタップ, 起こす, おこす, タンブル, タップ, スタンド, 横向き, 縦に戻す
    Related: gates.move, gates.attack.declare, gates.attack.front, gates.use.cost

    Scenario: An attacker rises on its owner's next turn
      Given Aki has Wolf in the front row
      When Aki attacks Ben with Wolf
      And Aki ends the turn
      Then Aki's Wolf is tumbled
      And the rule gates.rise is not cited
      When Ben ends the turn
      Then the move is legal under gates.rise
      And Aki's Wolf is risen

    Scenario: The back row and alters rise too
      Given Ben has Rat in the back row
      And Ben has the alter Well
      And Ben has tumbled Rat and Well
      When Aki ends the turn
      Then Ben's Rat is risen
      And Ben's Well is risen

  @gates.gain @ruling @option:gain @option:gain-per-gate @option:mana
  Rule: The turn player gains mana
    見出し: ターンプレイヤーはマナを得る
    Text: In the gain phase the turn player gains 3 mana. Mana that is not spent is kept, for the
      opponent's turn and for later turns.
    本文: ゲインフェイズに、ターンプレイヤーはマナを3点得ます。
      使わなかったマナは残り、相手のターンや以降のターンに使えます。
    Reason: The rulebook leaves this phase blank and never says where mana comes from, though it
      spends mana like counters. The option gain sets the amount, and gain-per-gate adds that much
      for each of the player's gates. With mana=keep the pool carries over; with mana=reset the
      player's pool is emptied just before they gain.
    理由: ルールブックではこのフェイズの説明が空欄で、マナの使い道はあっても、得る方法は書かれていません。
      得る量はオプションの gain で決め、gain-per-gate を指定すると自分のゲート1枚ごとにその分が加わります。
      mana=keep ではマナを持ち越し、mana=reset では得る直前に自分のマナを0にします。
    Section: ゲインフェイズ (L40–42)
    Keywords: gain, get mana, income, mana per turn, mana pool, carry over, leftover mana, unspent
      mana, save mana, resources, energy, mana crystals
    キーワード: ゲイン, マナ, まな, マナを得る, マナ回復, 持ち越し, もちこし, 余ったマナ, マナチャージ, 毎ターン, マナプール
    Related: gates.gate, gates.play.mana

    Scenario: Three mana a turn, added to what is left
      When Aki places a red gate
      And Aki ends the turn
      Then the move is legal under gates.gain
      And Ben's mana is 3
      And Aki's mana is 2
      When Ben ends the turn
      Then Aki's mana is 5

    Scenario Outline: The options decide the amount
      Given the option <options>
      And Ben has 2 red gates and 1 blue gate
      And Ben has 4 mana
      When Aki ends the turn
      Then Ben's mana is <second>
      And Aki's mana is <first>

      Examples:
        | options                           | first | second |
        | mana=keep                         | 3     | 7      |
        | mana=reset                        | 3     | 3      |
        | gain=5                            | 5     | 9      |
        | gain=0                            | 0     | 4      |
        | gain-per-gate=2                   | 3     | 13     |
        | gain=1 gain-per-gate=1 mana=reset | 1     | 4      |

  @gates.keep
  Rule: Start-of-turn abilities happen in the keep phase
    見出し: ターン開始時の能力はキープフェイズに処理する
    Text: Abilities that the start of a turn sets off are dealt with in the keep phase: after the rise and
      the gain, and before the draw.
    本文: ターンの開始時に働く能力は、キープフェイズに処理します。
      このフェイズはライズとゲインの後、ドローの前です。
    Section: キープフェイズ (L45–46)
    Keywords: keep, upkeep, standby phase, start of turn, beginning of turn, maintenance, on-keep,
      before the draw
    キーワード: キープ, アップキープ, スタンバイフェイズ, ターン開始時, かいしじ, 維持, いじ, 維持コスト, ドローの前
    Related: gates.stack, gates.draw, gates.turn.abilities

    Scenario: The ability waits between the gain and the draw
      Given Ben has the alter Spring
      When Aki ends the turn
      Then the move is legal under gates.keep
      And the phase is keep
      And the stack holds Spring's trigger
      And Ben's mana is 3
      And Ben's hand holds 5 cards
      When nobody responds
      Then the phase is main
      And Ben's life is 21
      And Ben's hand holds 6 cards

    Scenario: It happens only on its owner's turn
      Given Aki has the alter Spring
      When Aki ends the turn
      Then the phase is main
      And Aki's life is 20

    Scenario: The turn player's first move carries on from the keep phase
      Given Ben has the alter Spring
      When Aki ends the turn
      And Ben places a red gate
      Then the phase is main
      And Ben's life is 21

    Scenario: The other player may respond
      Given both players have 3 gates and 5 mana
      And Ben has the alter Spring
      When Aki ends the turn
      And Aki plays Bolt on Ben
      Then the phase is keep
      And the stack holds Spring's trigger and Bolt

    Scenario: There is priority again after it resolves
      Given Ben has the alter Spring
      When Aki ends the turn
      And both players pass
      Then the phase is keep
      And the stack is empty
      When Ben goes to the main phase
      Then Ben's hand holds 6 cards

    Scenario: Ending the turn from the keep phase plays the whole turn out
      Given Ben has the alter Spring
      When Aki ends the turn
      And Ben ends the turn
      Then the turn is 3
      And Ben's hand holds 6 cards

    Scenario: A later phase never skips a draw that would lose the game
      Given Ben has the alter Spring
      And Ben has 0 cards in the deck
      When Aki ends the turn
      And Ben goes to the battle phase
      Then the move is refused under gates.win.deck
      When nobody responds
      Then Aki has won

    Scenario: A slow card is not played in the keep phase
      Given both players have 3 gates and 5 mana
      And Ben has the alter Spring
      When Aki ends the turn
      And both players pass
      And Ben plays Rat right now
      Then the move is refused under gates.stack.timing
      When Ben places a red gate right now
      Then the move is refused under gates.turn.phases

    Scenario: It can be answered even when the last turn ended with a trigger
      Given Aki has the alter Lamp
      And Ben has the alter Spring
      When Aki ends the turn
      And nobody responds
      Then Aki's life is 22
      And the stack holds Spring's trigger

  @gates.draw @option:draws
  Rule: The turn player draws one card
    見出し: ターンプレイヤーはカードを1枚引く
    Text: In your draw phase you take one card from your deck into your hand. The draw cannot be
      declined. The option draws changes the number, and a player who cannot draw them all loses.
    本文: 自分のドローフェイズに、デッキからカードを1枚引いて手札に加えます。
      このドローは見送れません。
      枚数はオプションの draws で変更でき、その枚数を引ききれなければ負けです。
    Section: ドローフェイズ (L51)
    Keywords: draw, draw phase, draw step, take a card, cards per turn, must I draw, pick up, top deck
    キーワード: ドロー, どろー, 引く, ひく, 1枚引く, ドローフェイズ, 手札補充, 強制ドロー
    Related: gates.first-turn, gates.win.deck

    Scenario: One card moves from the deck to the hand
      When Aki ends the turn
      Then the move is legal under gates.draw
      And Ben's hand holds 6 cards
      And Ben's deck holds 34 cards
      And Aki's deck holds 35 cards

    Scenario: A full hand still draws
      Given Ben has 7 cards in hand
      When Aki ends the turn
      Then Ben's hand holds 8 cards

    Scenario: Two cards a turn, down to the last two
      Given the option draws=2
      And Ben has 2 cards in the deck
      When Aki ends the turn
      Then Ben's hand holds 7 cards
      And the phase is main

    Scenario: One card is too few for a draw of two
      Given the option draws=2
      And Ben has 1 card in the deck
      When Aki ends the turn
      Then the move is legal under gates.win.deck
      And Aki has won

    Scenario: With no draw, an empty deck does no harm
      Given the option draws=0
      And Ben has 0 cards in the deck
      When Aki ends the turn
      Then Ben's hand holds 5 cards
      And the phase is main

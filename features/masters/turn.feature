Feature: Turns and drawing
  Whose turn it is, its four phases, and the draw that opens it.

  Background:
    Given a game of masters between Aki and Ben

  @masters.turn.order
  Rule: The players take turns, and only the turn player acts
    見出し: ターンは交互に進み、行動できるのは手番のプレイヤーだけ
    Text: When a player's end phase is over, the turn passes to the other. Only the player whose turn it is
      may draw for the turn, summon, attack, move the phase on or end the turn.
    本文: エンドフェイズが終わると手番が相手に移ります。
      ターンのドロー、召喚、攻撃、フェイズの進行、ターンの終了ができるのは手番のプレイヤーだけです。
    Section: 基本ルール (L9), エンドフェイズ (L59)
    Keywords: whose turn, turn order, out of turn, alternate, active player, end turn, pass the turn, summon
      on opponent's turn, next player, go
    キーワード: 手番, てばん, 順番, 交互, 誰のターン, ターン終了, ターンエンド, 相手のターンに召喚, ターンプレイヤー, 交代
    Related: masters.turn.phases, masters.effects.opponent

    Scenario: The turn passes back and forth
      When Aki ends the turn
      Then the turn is 2
      And the referee waits for Ben
      When Ben ends the turn
      Then the turn is 3
      And the referee waits for Aki

    Scenario Outline: The other player must wait
      Given it is turn 3
      And Ben has 9♠ on the field
      And Ben has 4♣ in the graveyard
      When Ben <acts>
      Then the move is refused under masters.turn.order

      Examples:
        | acts                       |
        | summons 2♠                 |
        | sacrifices 9♠ to summon 9♥ |
        | revives 4♣                 |
        | attacks a shield with 9♠   |
        | moves to the end phase     |
        | ends the turn              |

    Scenario Outline: The draw is the turn player's
      When Aki ends the turn
      And Aki <acts>
      Then the move is refused under masters.turn.order

      Examples:
        | acts           |
        | draws          |
        | skips the draw |

    Scenario: The refusal tells the other player what comes first
      When Ben summons 3♠
      Then the move is refused under masters.turn.order
      And the announcement includes "If Aki has finished, type “end” first."

  @masters.turn.phases
  Rule: A turn runs draw, main, battle, end, and never backwards
    見出し: ターンはドロー・メイン・バトル・エンドの順に進み、戻らない
    Text: Every turn has a draw phase, a main phase, a battle phase and an end phase, in that order. A player
      may pass through a phase without doing anything, but cannot return to one. There is no second main
      phase, and no attack once the end phase has begun.
    本文: ターンはドローフェイズ、メインフェイズ、バトルフェイズ、エンドフェイズの順に進みます。
      何もせずに次へ進んでもかまいませんが、前のフェイズには戻れません。
      メインフェイズ2はなく、エンドフェイズに入ったら攻撃はできません。
    Section: 戦闘ルール (L15)
    Keywords: phases, turn structure, order of a turn, go back, second main phase, main phase 2, combat phase,
      steps, skip battle, sequence of play
    キーワード: フェイズ, フェーズ, ターンの流れ, 進行, 順序, 戻る, メイン2, メインフェイズ, バトルフェイズ, 手順
    Related: masters.turn.order, masters.summon.end-phase

    Scenario: The four phases in order
      When Aki ends the turn
      Then the phase is draw
      When Ben draws
      Then the phase is main
      When Ben moves to the battle phase
      Then the phase is battle
      When Ben moves to the end phase
      Then the phase is end
      And the referee waits for Ben

    Scenario: An attack begins the battle phase
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      Then the phase is battle

    Scenario: A move with no usual answer implied still moves the phase on
      Given it is turn 3
      And Aki has 9♠ on the field
      When the line "now attack 9S" is typed
      Then the phase is battle
      When the line "now phase end" is typed
      Then the move is refused under masters.turn.phases

    Scenario: Moving on lets a waiting attack through, and staying does not
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Aki moves to the battle phase
      Then the attack by 9♠ on 6♥ waits
      When Aki moves to the end phase
      Then Ben's graveyard holds 6♥
      And the announcement includes "Ben may play a joker now"

    Scenario: No attack in the end phase
      Given it is turn 3
      And Aki has 9♠ on the field
      When Aki moves to the end phase
      And Aki attacks a shield with 9♠
      Then the move is refused under masters.turn.phases

    Scenario Outline: No phase comes twice
      Given it is turn 3
      When Aki moves to the <later> phase
      And Aki moves to the <earlier> phase
      Then the move is refused under masters.turn.phases

      Examples:
        | later  | earlier |
        | end    | battle  |
        | end    | main    |
        | battle | main    |
        | main   | draw    |

  @masters.first-turn
  Rule: The first player neither draws nor attacks on turn 1
    見出し: 先攻の1ターン目はドローも攻撃もできない
    Text: The game opens in the first player's main phase. On that one turn there is no draw and no attack,
      though summons, jokers and cards drawn by effects are allowed. The second player draws and may attack on
      their first turn.
    本文: ゲームは先攻のメインフェイズから始まります。
      このターンに限り、ターンのドローと攻撃はできません。
      召喚やジョーカー、効果によるドローはできます。
      後攻は最初のターンからドローも攻撃もできます。
    Section: 基本ルール (L10), ドローフェイズ (L17)
    Overrides: masters.draw
    Keywords: first turn, turn one, going first, on the play, first player draw, attack on turn 1, opening
      turn, second player, going second
    キーワード: 先攻, 先行, せんこう, 1ターン目, 初手, 最初のターン, 先攻ドロー, 先攻攻撃, 後攻, 初ターン
    Related: masters.draw, masters.attack.fresh

    Scenario: No draw and no attack
      Then the phase is main
      When Aki draws
      Then the move is refused under masters.first-turn
      When Aki summons 9♠
      And Aki attacks a shield with 9♠
      Then the move is refused under masters.first-turn

    Scenario: The second player does both
      When Aki ends the turn
      And Ben draws
      And Ben summons 9♠
      And Ben attacks a shield with 9♠
      Then the move is legal

    Scenario: Effects still draw on turn 1
      When Aki summons 7♥+7♦
      Then Aki's hand holds 4 cards
      And the deck holds 33 cards

  @masters.draw @option:draws
  Rule: The turn player draws one card in the draw phase
    見出し: ドローフェイズに1枚引く
    Text: A turn opens with its player drawing one card from the deck. That is the turn's only draw, apart
      from card effects, and it cannot be made later in the turn.
      The option draws changes the number.
    本文: ターンの初めに、手番のプレイヤーは山札から1枚引きます。
      カードの効果を除けばドローはこの1回だけで、後のフェイズに回すことはできません。
      枚数はオプションの draws で変更できます。
    Section: ドローフェイズ (L17)
    Keywords: draw, draw step, draw phase, how many cards to draw, draw twice, pick up a card, top deck, start
      of turn, forgot to draw
    キーワード: ドロー, 引く, ひく, ドローフェイズ, 何枚引く, 2回引く, 山札から引く, ターン開始, 引き忘れ
    Related: masters.draw.optional, masters.first-turn, masters.deck.moment

    Scenario: One card, once
      When Aki ends the turn
      And Ben draws
      Then the move is legal under masters.draw
      And Ben's hand holds 6 cards
      And Aki's hand holds 5 cards
      And the deck holds 33 cards
      When Ben draws
      Then the move is refused under masters.draw

    Scenario: A player who goes straight on has drawn
      When Aki ends the turn
      And Ben summons 2♠
      Then Ben's hand holds 5 cards
      And the deck holds 33 cards

    Scenario: A refused move does not take the draw
      When Aki ends the turn
      And Ben summons Q♠
      Then the move is refused under masters.summon.cost
      And the phase is draw
      And the deck holds 34 cards

    Scenario: Two cards a turn, still only once
      Given the option draws=2
      When Aki ends the turn
      And Ben draws 2 cards
      Then Ben's hand holds 7 cards
      And the deck holds 32 cards
      When Ben draws
      Then the move is refused under masters.draw

    Scenario: A draw that is left unsaid is as large
      Given the option draws=3
      When Aki ends the turn
      And Ben summons 2♠
      Then Ben's hand holds 7 cards

  @masters.draw.optional @option:draw
  Rule: The turn's draw may be declined
    見出し: ドローは見送ってもよい
    Text: The turn player may go to the main phase without drawing, and cannot take that draw later. Draws
      from card effects are not optional. With the option draw=must, the turn's draw is compulsory too.
    本文: 手番のプレイヤーは、引かずにメインフェイズへ進んでもかまいません。
      見送ったドローを後から行うことはできず、カードの効果によるドローは見送れません。
      オプションの draw=must では、ターンのドローも必ず行います。
    Section: ドローフェイズ (L17), 効果カード一覧 (L66, L76)
    Keywords: skip the draw, decline, mandatory draw, must I draw, optional draw, refuse to draw, not draw,
      forced draw, stall
    キーワード: 引かない, ひかない, ドロー拒否, 強制ドロー, スキップ, 任意ドロー, 見送る, ドローしない, 必ず引く
    Related: masters.draw, masters.deck.moment

    Scenario: Declining the draw
      When Aki ends the turn
      And Ben skips the draw
      Then the move is legal under masters.draw.optional
      And the phase is main
      And Ben's hand holds 5 cards
      When Ben draws
      Then the move is refused under masters.draw

    Scenario: A card that was drawn cannot be declined
      When Aki ends the turn
      And Ben draws
      And Ben skips the draw
      Then the move is refused under masters.draw

    Scenario: The draw is compulsory
      Given the option draw=must
      When Aki ends the turn
      And Ben skips the draw
      Then the move is refused under masters.draw.optional
      When Ben draws
      Then Ben's hand holds 6 cards

    Scenario Outline: The referee says what the draw would do
      Given the option deck-out=<deck-out>
      And Aki has drawn all but <left> cards of the deck
      When Aki ends the turn
      Then the prompt includes "<said>"

      Examples:
        | deck-out  | left | said                                              |
        | shields   | 2    | Ben draws a card, or declines with “skip”.        |
        | shields   | 1    | Drawing leaves the deck empty, and ends the game. |
        | reshuffle | 1    | Ben draws a card, or declines with “skip”.        |

    Scenario: The list of moves has the draw and its refusal
      When Aki ends the turn
      Then the list of moves includes "draw"
      And the list of moves includes "skip"

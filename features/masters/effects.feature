Feature: When effects happen
  Who may use an effect when, and the order in which effects are carried out.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  @masters.effects.timing
  Rule: On your own turn a joker works in the main, battle or end phase
    見出し: 手番のプレイヤーはメイン・バトル・エンドフェイズにジョーカーを使える
    Text: On your own turn you may play a joker at any point after the draw phase, including while your own
      attack waits for an answer. It is not a summon, costs no right, and leaves the phase as it is.
    本文: 自分のターンでは、ドローフェイズの後ならいつでもジョーカーを使えます。
      自分の攻撃が相手の応答を待っている間でもかまいません。
      召喚とは別なので召喚権は要らず、フェイズも進みません。
    Section: メインフェイズ (L19), 効果発動 (L35), カードバトル (L48), エンドフェイズ (L61), ジョーカー (L81, L87)
    Keywords: when can I play a joker, spell timing, joker during battle, joker before drawing, activate an
      effect, combat trick, sorcery speed, joker on my turn
    キーワード: 発動タイミング, いつ使える, 効果発動, はつどう, バトル中にジョーカー, ドロー前, 自分のターン, 魔法のタイミング
    Related: masters.effects.opponent, masters.joker, masters.four.timing

    Scenario Outline: A joker in each phase
      When Aki moves to the <phase> phase
      And Aki plays a joker to draw two cards
      Then the move is legal under masters.effects.timing
      And the phase is <phase>
      And Aki is left with 2 summon rights

      Examples:
        | phase  |
        | main   |
        | battle |
        | end    |

    Scenario: Not before the draw
      When Aki ends the turn
      And the line "now joker draw" is typed
      Then the move is refused under masters.effects.timing
      When Ben plays a joker to draw two cards
      Then Ben's hand holds 7 cards
      And the phase is main
      And the announcement includes "in Aki's end phase instead"

    Scenario: The attacker's joker acts while the attack waits
      Given Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Aki plays a joker to draw two cards
      Then the attack by 9♠ on 6♥ waits
      And Aki's hand holds 6 cards

  @masters.effects.opponent @ruling
  Rule: The other player may use a joker against an attack and in the end phase
    見出し: 相手のターンには、攻撃された時とエンドフェイズにジョーカーを使える
    Text: On the opponent's turn you may play a joker, for any of its effects, while an attack waits for your
      answer, and in the end phase. An effect happens at once and cannot be answered. If the attacker or its
      target leaves the field, the attack is spent with no battle.
    本文: 相手のターンでも、攻撃が自分の応答を待っている間とエンドフェイズには、ジョーカーのどの効果でも使えます。
      効果はすぐに解決され、割り込むことはできません。
      攻撃したカードか攻撃対象が場を離れたら、バトルは起きず、その攻撃は使用済みになります。
    Reason: The rulebook lets both players use effects in battles and in the end phase, and has no chain. We
      treat attacks on a shield or a player like battles, since a joker can negate those too.
    理由: ルールブックはバトル時とエンドフェイズに両者の効果使用を認めており、チェーンの仕組みはありません。
      シールドやプレイヤーへの攻撃もジョーカーで無効にできるので、バトルと同じように扱います。
    Section: カードバトル (L48), エンドフェイズ (L61), ジョーカー (L86)
    Keywords: joker on opponent's turn, in response, respond, instant speed, quick-play, interrupt, chain,
      priority, counter a joker, target leaves, replay, fizzle
    キーワード: 相手ターン, 相手のターンにジョーカー, 割り込み, わりこみ, チェーン, 対応して, 速攻魔法, 優先権, 巻き戻し, 応答, 手札誘発
    Related: masters.effects.timing, masters.joker.negate, masters.joker.banked

    Scenario: Not in the main phase, but in the end phase
      When Ben plays a joker to draw two cards
      Then the move is refused under masters.effects.opponent
      When Aki moves to the end phase
      And Ben plays a joker to draw two cards
      Then the move is legal under masters.effects.opponent
      And Ben's hand holds 6 cards

    Scenario: Not in the battle phase with no attack waiting
      When Aki moves to the battle phase
      And Ben plays a joker to draw two cards
      Then the move is refused under masters.effects.opponent

    Scenario: Not in the draw phase
      When Aki ends the turn
      And Aki plays a joker to draw two cards
      Then the move is refused under masters.effects.opponent

    Scenario: Destroying the attacker ends the attack
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben plays a joker to destroy 9♠
      Then no attack waits
      And Ben is left with 5 shields

    Scenario Outline: An attack whose target leaves is spent
      Given Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And <player> plays a joker to destroy 6♥
      Then no attack waits
      And Ben is left with 5 shields
      When Aki attacks a shield with 9♠
      Then the move is refused under masters.attack.once

      Examples:
        | player |
        | Aki    |
        | Ben    |

    Scenario: The attack waits on while a joker could still come
      Given Aki has 9♠ and 2♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben plays a joker to destroy 2♠
      Then the attack by 9♠ on 6♥ waits
      When Ben plays a joker to draw two cards
      Then no attack waits
      And Ben's graveyard holds a joker, a joker and 6♥

    Scenario: The attack waits on when the attacker plays the last joker
      Given Aki has 9♠ on the field
      And Aki has a joker in the graveyard
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Aki plays a joker to gain a summon right
      Then the attack by 9♠ on 6♥ waits

    Scenario Outline: An attack waits only if the defender might hold a joker
      Given Aki has 9♠ on the field
      And Aki has <Aki's> in the graveyard
      And Ben has <Ben's> in the graveyard
      And Ben has 6♥ on the field
      And Ben has <hand> cards in hand
      When Aki attacks 6♥ with 9♠
      Then the referee waits for <next>

      Examples:
        | Aki's   | Ben's   | hand | next |
        | nothing | nothing | 1    | Ben  |
        | nothing | nothing | 0    | Aki  |
        | a joker | nothing | 5    | Ben  |
        | nothing | a joker | 5    | Ben  |
        | a joker | a joker | 5    | Aki  |

    Scenario: A joker known to be in the attacker's hand is no threat
      Given Aki has 9♠ on the field
      And Aki has a joker in the graveyard
      And Ben has 6♥ on the field
      When Aki plays a joker to take back a joker
      And Aki attacks 6♥ with 9♠
      Then Ben's graveyard holds 6♥

    Scenario: A joker known to be in the defender's hand is one
      Given Aki has 9♠ on the field
      And Ben has a joker in the graveyard
      When Aki attacks a shield with 9♠
      And Ben plays a joker to take back a joker
      Then the referee waits for Ben
      When Ben plays a joker to negate the attack
      Then Ben is left with 5 shields

    Scenario: With no attack waiting, a pass does nothing
      When the line "pass" is typed
      Then the line makes no move
      And the announcement includes "To end the turn"

    Scenario: The attacker cannot answer for the defender
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Aki does not respond
      Then the move is refused under masters.effects.opponent

  @masters.effects.order @ruling
  Rule: Cards move first, then the 5 strikes, then draws are made
    見出し: カードの移動、5の効果、ドローの順に処理する
    Text: When one move sets off several things, first put every card where it belongs, then let a fallen 5
      destroy its attacker, and then make the draws. If both players draw, the turn player draws first.
    本文: 1つの行動で複数のことが起きる時は、まずカードをすべて移動し、次に5の効果で攻撃側のカードを破壊し、最後にドローを行います。
      両者が引く場合は手番のプレイヤーが先に引きます。
    Reason: The rulebook gives no order, and it matters when the deck is about to run out. Drawing last means
      that no battle is left half done.
    理由: ルールブックに順序の定めはありませんが、山札が尽きる間際には順序によって結果が変わります。
      ドローを最後にすれば、バトルの処理が途中で止まりません。
    Section: 効果カード一覧 (L64–87)
    Keywords: simultaneous effects, order of effects, who draws first, triggers at the same time, resolve
      order, APNAP, both aces, sequence
    キーワード: 同時発動, 処理順, 順番, どちらが先に引く, 同時に, 解決順, 効果の順序, エース同士
    Related: masters.ace, masters.five, masters.deck.moment

    Scenario: Two Aces fall with one card left
      Given Aki has A♠ on the field
      And Ben has A♥ on the field
      And Aki has 0 cards in hand
      And Ben has drawn all but 1 card of the deck
      When Aki attacks A♥ with A♠
      And Ben does not respond
      Then the move is legal under masters.effects.order
      And Aki's hand holds 1 card
      And Ben's hand holds 41 cards
      And Ben's graveyard holds A♥

    Scenario: The second player draws first on their own turn
      Given it is turn 4
      And Aki has A♠ on the field
      And Ben has A♥ on the field
      And Ben has 0 cards in hand
      And Aki has drawn all but 1 card of the deck
      When Ben attacks A♠ with A♥
      And Aki does not respond
      Then Ben's hand holds 1 card

    Scenario: An Ace struck by a 5 draws afterwards
      Given Aki has 2♠+2♥+2♦+2♣ and A♠ on the field
      And Ben has 5♥ on the field
      When Aki attacks 5♥ with A♠
      And Ben does not respond
      Then Aki's graveyard holds A♠
      And Aki's hand holds 6 cards

    Scenario Outline: One draw alone needs no order
      Given <owner> has A♥ on the field
      When Aki plays a joker to destroy A♥
      Then the rule masters.effects.order is not cited
      And the announcement includes "<owner>'s graveyard. <owner> draws 1 card"

      Examples:
        | owner |
        | Aki   |
        | Ben   |

  @masters.effects.none
  Rule: The 6, 8, 9, 10, Queen and King have no effect
    見出し: 6・8・9・10・Q・Kに効果はない
    Text: Only the Ace, 2, 3, 4, 5, 7, Jack and joker have effects. The 6, 8, 9, 10, Queen and King battle by
      their rank and do nothing else.
    本文: 効果を持つのはA・2・3・4・5・7・Jとジョーカーだけです。
      6・8・9・10・Q・Kは数字どおりにバトルするだけで、ほかには何も起こしません。
    Section: 効果カード一覧 (L64–87)
    Keywords: vanilla, no effect, list of effects, which cards have abilities, six, eight, nine, ten, queen
      ability, king ability, eight cut
    キーワード: バニラ, 効果なし, 効果一覧, 効果カード, 8切り, 6の効果, 8の効果, 9の効果, 10の効果, クイーンの効果, キングの効果
    Related: masters.battle.higher, masters.shield.effect

    Scenario Outline: A stack of plain cards comes and goes with no effect
      Given Aki has 3 summon rights
      When Aki summons <top>+<under>
      And Aki plays a joker to destroy <top>
      Then Aki's field holds nothing
      And Aki's hand holds 2 cards

      Examples:
        | top | under |
        | 6♠  | 6♥    |
        | 8♠  | 8♥    |
        | 9♠  | 9♥    |
        | 10♠ | 10♥   |
        | Q♠  | Q♥    |
        | K♠  | K♥    |

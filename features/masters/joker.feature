Feature: The joker
  One card with five uses.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3

  @masters.joker
  Rule: A joker gives one of five effects and is never summoned
    見出し: ジョーカーは5つの効果から1つを選んで使い、召喚はできない
    Text: A joker never goes on the field. Its user picks one effect: gain a summon right, draw two cards,
      destroy a card, take a card back from their graveyard, or negate an attack.
    本文: ジョーカーは場に出せません。
      使う人は、召喚権の追加、2枚ドロー、カードの破壊、墓地からの回収、攻撃の無効化のうち1つを選びます。
    Section: ジョーカー (L79–81)
    Keywords: joker, what does the joker do, spell card, magic card, summon a joker, joker effects, modes,
      wild card, choose one, joker as a creature
    キーワード: ジョーカー, じょーかー, ババ, 魔法カード, 呪文, ジョーカーの効果, ジョーカーを召喚, 効果を選ぶ, 使い方
    Related: masters.joker.right, masters.joker.draw, masters.joker.destroy, masters.joker.take,
      masters.joker.negate, masters.joker.spent

    Scenario: A joker is used and goes to the graveyard
      When Aki plays a joker to gain a summon right
      Then the move is legal under masters.joker
      And Aki's graveyard holds a joker
      And Aki's field holds nothing
      And Aki's hand holds 4 cards

    Scenario Outline: It is never summoned
      Given Aki has A♠ on the field
      When Aki <summons>
      Then the move is refused under masters.joker

      Examples:
        | summons                         |
        | summons a joker                 |
        | summons 7♥ and a joker          |
        | sacrifices A♠ to summon a joker |

    Scenario: Not even from a shield, though it can be discarded
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben summons the broken shield, a joker
      Then the move is refused under masters.joker
      When Ben discards the broken shield, a joker
      Then Ben's graveyard holds a joker

  @masters.joker.right @option:joker-rights
  Rule: A joker can give one more summon right
    見出し: ジョーカーで召喚権を1つ増やせる
    Text: The joker's user gains one summon right. With the turn's two, that pays for a Jack, Queen or King.
      The option joker-rights changes the number gained.
    本文: ジョーカーを使った人の召喚権が1つ増えます。
      もとの2つと合わせれば、J・Q・Kを通常召喚できます。
      増える数はオプションの joker-rights で変更できます。
    Section: ジョーカー (L82)
    Keywords: extra summon, more rights, third right, ramp, the coin, double summon, joker for a king,
      additional summon, gain mana
    キーワード: 召喚権を増やす, 召喚権追加, 追加召喚, 召喚権3, 二重召喚, マナ加速, ジョーカーで絵札, ふやす
    Related: masters.joker, masters.summon.cost, masters.joker.banked

    Scenario: A third right pays for a King
      When Aki plays a joker to gain a summon right
      Then the move is legal under masters.joker.right
      And the rule masters.joker.banked is not cited
      And Aki is left with 3 summon rights
      When Aki summons K♠
      Then Aki is left with 0 summon rights

    Scenario: Two jokers give two
      When Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      Then Aki is left with 4 summon rights

    Scenario: A joker that gives two rights pays for no more than that
      Given a game of masters between Aki and Ben
      And the option joker-rights=2
      When the line "joker right" is typed
      Then Aki is left with 4 summon rights
      When Aki summons K♠
      And Aki summons 7♠
      Then the move is refused under masters.summon.cost

  @masters.joker.banked @ruling
  Rule: A right gained on the other player's turn counts for your next
    見出し: 相手のターンに増やした召喚権は次の自分のターンに使える
    Text: A summon right gained during the opponent's turn is kept, and added to the two of your next turn. It
      lapses with them.
    本文: 相手のターン中に得た召喚権は取っておき、次の自分のターンの2つに加えます。
      使わなければ、そのターンの終わりに一緒に消えます。
    Reason: The rulebook lets a joker be used on the opponent's turn, when its user cannot summon. The effect
      would be empty unless the right waited.
    理由: ジョーカーは相手のターンにも使えますが、その間は召喚ができません。
      召喚権が残らなければ、この効果を選ぶ意味がなくなります。
    Section: エンドフェイズ (L61), ジョーカー (L82)
    Keywords: banked right, right on opponent's turn, saved right, right for next turn, right from a shield
      joker, store a right, keep the extra right, delayed right
    キーワード: 相手ターンに召喚権, 召喚権の予約, 次のターンに持ち越し, シールドから召喚権, 取っておく, ストック, 貯金, 繰り越し
    Related: masters.joker.right, masters.summon.reset, masters.effects.opponent

    Scenario: Three rights next turn, and two the turn after
      When Aki moves to the end phase
      And Ben plays a joker to gain a summon right
      Then the move is legal under masters.joker.banked
      And the announcement includes "will have 3 next turn"
      And Ben is left with 1 summon right
      And Aki is left with 2 summon rights
      When Aki ends the turn
      Then the move is legal under masters.joker.banked
      And Ben is left with 3 summon rights
      When Ben ends the turn
      Then the rule masters.joker.banked is not cited
      When Aki ends the turn
      Then Ben is left with 2 summon rights

    Scenario: It allows no summon out of turn
      When Aki moves to the end phase
      And Ben plays a joker to gain a summon right
      And Ben summons 2♠
      Then the move is refused under masters.turn.order

  @masters.joker.draw @option:joker-draw
  Rule: A joker can draw two cards
    見出し: ジョーカーで2枚引ける
    Text: The joker's user draws two cards from the deck.
      The option joker-draw changes the number.
    本文: ジョーカーを使った人は山札から2枚引きます。
      枚数はオプションの joker-draw で変更できます。
    Section: ジョーカー (L83)
    Keywords: draw two, joker draw, pot of greed, card advantage, divination, extra cards, refill hand, draw 2
    キーワード: 2枚ドロー, 2枚引く, ジョーカーでドロー, 強欲な壺, 手札補充, ドローソース, 手札を増やす, にまい
    Related: masters.joker, masters.deck.moment

    Scenario: One card out and two in
      When Aki plays a joker to draw two cards
      Then the move is legal under masters.joker.draw
      And Aki's hand holds 6 cards
      And the deck holds 32 cards

    Scenario: The joker must be in hand before the draw
      Given Aki has 0 cards in hand
      When Aki plays a joker to draw two cards
      Then the move is refused under masters.hidden

    Scenario Outline: A group's own draw for a joker
      Given a game of masters between Aki and Ben
      And the option joker-draw=<draw>
      When the line "joker draw <draw>" is typed
      Then the move is legal under masters.joker.draw
      And Aki's hand holds <hand> cards

      Examples:
        | draw | hand |
        | 1    | 5    |
        | 3    | 7    |

  @masters.joker.destroy
  Rule: A joker can destroy a card on either field
    見出し: ジョーカーで場のカードを1枚破壊できる
    Text: The joker's user picks one card on either field, of any rank but a Jack, and it goes to its owner's
      graveyard.
    本文: ジョーカーを使った人は、どちらかの場からJ以外のカードを1枚選んで破壊し、持ち主の墓地に置きます。
    Section: ジョーカー (L84)
    Keywords: joker destroy, removal, kill a card, kill spell, destroy my own card, destroy a king, remove a
      blocker, destroy a shield with a joker
    キーワード: ジョーカーで破壊, 除去, じょきょ, はかい, 自分のカードを破壊, 単体除去, キングを破壊, 倒す
    Related: masters.joker, masters.jack, masters.layer.destroyed

    Scenario Outline: An opposing card is destroyed
      Given Ben has <card> and 2♣ on the field
      When Aki plays a joker to destroy <card>
      Then the move is legal under masters.joker.destroy
      And Ben's field holds 2♣
      And Ben's graveyard holds <card>
      And Aki's graveyard holds a joker

      Examples:
        | card |
        | K♦   |
        | Q♦   |
        | 10♦  |

    Scenario: Your own card, which reaches the graveyard before the joker
      Given Aki has 9♠ on the field
      When Aki plays a joker to destroy 9♠
      Then Aki's graveyard holds 9♠ and a joker

    Scenario: The card must be on a field
      Given Ben has 9♠ in the graveyard
      When Aki plays a joker to destroy 9♠
      Then the move is refused under masters.joker.destroy

    Scenario: The refusal lists the opposing cards
      Given it is turn 4
      And Aki has 8♠ on the field
      When Ben plays a joker to destroy 9♠
      Then the move is refused under masters.joker.destroy
      And the announcement includes "Aki's field holds 8♠"

  @masters.joker.take
  Rule: A joker can take a card back from your graveyard
    見出し: ジョーカーで自分の墓地から1枚回収できる
    Text: The joker's user puts any one card from their own graveyard into their hand.
    本文: ジョーカーを使った人は、自分の墓地から好きなカードを1枚、手札に戻します。
    Section: ジョーカー (L85)
    Keywords: take back, retrieve, recover, salvage, return to hand, raise dead, regrowth, opponent's
      graveyard, recycle
    キーワード: 回収, かいしゅう, サルベージ, 墓地から手札, 手札に戻す, 拾う, 相手の墓地, 墓地回収
    Related: masters.joker, masters.hidden, masters.joker.spent

    Scenario: A card returns to the hand
      Given Aki has 9♠ and 6♦ in the graveyard
      When Aki plays a joker to take back 9♠
      Then the move is legal under masters.joker.take
      And Aki's graveyard holds 6♦ and a joker
      And Aki's hand holds 5 cards
      When Aki summons 9♠
      Then the move is legal

    Scenario: Not from the opponent's graveyard
      Given Ben has 9♠ in the graveyard
      When Aki plays a joker to take back 9♠
      Then the move is refused under masters.joker.take

    Scenario: The graveyard that is named must be your own
      Given Aki has 9♠ in the graveyard
      When the line "joker take Ben/9" is typed
      Then the move is refused under masters.joker.take
      When the line "joker take Aki/9" is typed
      Then the move is legal

  @masters.joker.spent @ruling
  Rule: A joker reaches the graveyard after its effect, so it cannot take itself
    見出し: ジョーカーは効果の後で墓地へ行くので、自分自身は回収できない
    Text: A used joker goes to its user's graveyard once its effect is done. So it cannot take itself back,
      though it can take another joker that lies there.
    本文: 使ったジョーカーは、効果を終えてから使った人の墓地に置きます。
      そのため自分自身は戻せませんが、すでに墓地にある別のジョーカーなら戻せます。
    Reason: The rulebook does not say where a used joker goes, or when. If it reached the graveyard first it
      could take itself, and that could be repeated without end.
    理由: ルールブックには、使ったジョーカーをいつどこへ置くかが書かれていません。
      先に墓地へ行くと読めば自分自身を回収でき、それを際限なく繰り返せてしまいます。
    Section: ジョーカー (L79, L85)
    Keywords: joker takes joker, take itself, same joker again, reuse a joker, used joker, where does the
      joker go, joker loop
    キーワード: ジョーカーを回収, ジョーカーでジョーカー, 自分自身, 使い回し, 使ったジョーカー, 使用済み
    Related: masters.joker.take, masters.joker

    Scenario: Not itself
      When Aki plays a joker to take back a joker
      Then the move is refused under masters.joker.take
      And the announcement includes "cannot take itself"
      And the rule masters.joker.spent is cited

    Scenario: The other joker
      Given Aki has a joker and 6♦ in the graveyard
      When Aki plays a joker to take back a joker
      Then Aki's graveyard holds 6♦ and a joker
      And Aki's hand holds 5 cards
      And the rule masters.joker.spent is cited

    Scenario: Any other card needs no ruling
      Given Aki has 9♠ in the graveyard
      When Aki plays a joker to take back 9♠
      Then the rule masters.joker.spent is not cited
      And Aki's graveyard holds a joker

  @masters.joker.negate
  Rule: A joker from the hand can stop an attack
    見出し: 手札のジョーカーで攻撃を無効にできる
    Text: While an opposing attack waits, the defender may play a joker from the hand to stop it, whether it
      is aimed at a card, a shield or the player. Nothing is destroyed.
    本文: 相手に攻撃された時、手札のジョーカーを使ってその攻撃を止められます。
      カード、シールド、プレイヤーのどれへの攻撃でもかまいません。
      止められた攻撃では何も破壊されません。
    Section: ジョーカー (L86)
    Keywords: negate, stop an attack, block, cancel, counter, fog, prevent lethal, stop a direct attack, hand
      trap, defend, kuriboh
    キーワード: 無効, むこう, 攻撃を止める, 攻撃無効, 防ぐ, 防御, カウンター, ダイレクトアタックを防ぐ, 手札誘発, 打ち消し
    Related: masters.joker, masters.effects.opponent, masters.shield.effect, masters.win.direct,
      masters.attack.stopped

    Scenario: A card is saved
      Given Aki has 9♠ on the field
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben plays a joker to negate the attack
      Then the move is legal under masters.joker.negate
      And Ben's field holds 6♥
      And Ben's graveyard holds a joker
      And Ben's hand holds 4 cards
      When Aki attacks 6♥ with 9♠
      Then the move is refused under masters.attack.once

    Scenario: A direct attack is stopped, but not the next
      Given Aki has 9♠ and 2♠ on the field
      And Ben has 0 shields
      When Aki attacks directly with 9♠
      And Ben plays a joker to negate the attack
      Then the game goes on
      When Aki attacks directly with 2♠
      And Ben does not respond
      Then Aki has won

    Scenario: There must be an attack to stop
      When Aki moves to the end phase
      And Ben plays a joker to negate the attack
      Then the move is refused under masters.joker.negate

    Scenario: With both jokers gone, the attack has not waited for one
      Given Aki has 9♠ on the field
      And Aki has a joker and a joker in the graveyard
      And Ben has 6♥ on the field
      When Aki attacks 6♥ with 9♠
      And Ben plays a joker to negate the attack
      Then the move is refused under masters.joker.negate
      And the rule masters.hidden is cited

    Scenario: Not your own attack
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Aki plays a joker to negate the attack
      Then the move is refused under masters.joker.negate

    Scenario: Too late once the shield is broken
      Given Aki has 9♠ on the field
      When Aki attacks a shield with 9♠
      And Ben does not respond
      And Ben plays a joker to negate the attack
      Then the move is refused under masters.joker.negate

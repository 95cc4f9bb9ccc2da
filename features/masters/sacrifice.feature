Feature: Sacrifice summons
  Trading cards on the field for one from the hand.

  Background:
    Given a game of masters between Aki and Ben

  @masters.sacrifice
  Rule: Cards on the field can be sacrificed for one card of exactly their sum
    見出し: 場のカードを生け贄にして、合計と同じ数字のカードを出せる
    Text: Send cards from the field to the graveyard to summon one card from your hand whose rank is exactly
      their total. An Ace counts 1, a Jack 11, a Queen 12 and a King 13. It works for any rank, costs no
      rights, and can be done as often as you like.
    本文: 場のカードを墓地に置き、その数字の合計とちょうど同じ数字のカードを手札から1枚出せます。
      Aは1、Jは11、Qは12、Kは13と数えます。
      絵札でも数札でもよく、召喚権は使わず、1ターンに何度でも行えます。
    Section: 生け贄召喚 (L27–28), ロイヤル召喚 (L29–30)
    Keywords: sacrifice, tribute summon, advance summon, synchro, release, sac, exact sum, add up, total,
      overpay, royal summon, summon a king, evolve
    キーワード: 生け贄, 生贄, いけにえ, リリース, アドバンス召喚, シンクロ, 合計, ぴったり, 足し算, ロイヤル召喚, 絵札の出し方, 進化
    Related: masters.sacrifice.whose, masters.sacrifice.timing, masters.layer.sacrifice, masters.summon.special

    Scenario: A 5 and a 7 make a Queen
      Given Aki has 5♥ and 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is legal under masters.sacrifice
      And the rule masters.sacrifice.whose is not cited
      And the rule masters.jack.scope is not cited
      And Aki's field holds Q♠
      And Aki's graveyard holds 5♥ and 7♦
      And Aki's hand holds 4 cards
      And Aki is left with 2 summon rights

    Scenario Outline: The sum must be exact
      Given Aki has 5♥ and 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon <card>
      Then the move is refused under masters.sacrifice
      And the rule masters.layer.sacrifice is not cited

      Examples:
        | card |
        | J♠   |
        | K♠   |

    Scenario Outline: Any rank, from any number of cards
      Given Aki has <offered> on the field
      When Aki sacrifices <offered> to summon <card>
      Then Aki's field holds <card>

      Examples:
        | offered           | card |
        | 6♥                | 6♠   |
        | 2♥ and 3♦         | 5♠   |
        | J♥ and 2♦         | K♠   |
        | 2♥, 2♦, 3♣ and 4♠ | J♠   |

    Scenario: The cards must be on the field
      Given Aki has 5♥ on the field
      And Aki has 7♦ in the graveyard
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is refused under masters.sacrifice

    Scenario: One card is not sacrificed twice
      Given Aki has 6♥ on the field
      When Aki sacrifices 6♥ and 6♥ to summon Q♠
      Then the move is refused under masters.sacrifice

    Scenario: Cards summoned this turn can be sacrificed at once
      When Aki summons 6♥
      And Aki summons 5♦
      And Aki sacrifices 6♥ and 5♦ to summon J♠
      Then Aki's field holds J♠

    Scenario Outline: A wrong sum is answered with a right one, if there is one
      Given Aki has 9♠, 5♦ and 7♣ on the field
      When Aki sacrifices 9♠ and 5♦ to summon <card>
      Then the move is refused under masters.sacrifice
      And the announcement includes "<advice>"

      Examples:
        | card | advice                                      |
        | Q♠   | summon QS from 5D 7C                        |
        | K♠   | No cards that could be sacrificed add up to |

  @masters.sacrifice.whose @ruling @option:sacrifice
  Rule: You sacrifice only your own cards
    見出し: 生け贄にできるのは自分のカードだけ
    Text: A sacrifice is one or more cards from your own field. Every sacrificed card goes to the graveyard of
      the player whose field it was on.
    本文: 生け贄にするのは自分の場のカード1枚以上です。
      生け贄になったカードは、それが出ていた側のプレイヤーの墓地に置きます。
    Reason: The rulebook does not say whose cards, and the same words let a joker destroy on either field.
      But sacrificing the opponent's would be free removal. With sacrifice=own only yours count; with
      sacrifice=any cards on either field do.
    理由: ルールブックは誰のカードかを書いておらず、同じ言い回しのジョーカーはどちらの場のカードも破壊できます。
      しかし相手のカードを生け贄にできると、代償なしの除去になってしまいます。
      sacrifice=own では自分の場のカードだけが使え、sacrifice=any ではどちらの場のカードも使えます。
    Section: 生け贄召喚 (L28), ジョーカー (L84)
    Keywords: sacrifice opponent's card, tribute enemy monster, whose cards, other player's field, kaiju, own
      cards only, steal, single sacrifice
    キーワード: 相手のカードを生け贄, 相手の場, 相手をリリース, 自分のカードだけ, 誰のカード, 壊獣, 敵を生贄, 1枚だけ生け贄
    Related: masters.sacrifice, masters.jack.scope, masters.ace

    Scenario: The opponent's card cannot be sacrificed
      Given Aki has 5♥ on the field
      And Ben has 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is refused under masters.sacrifice.whose

    Scenario: Either field, and each card to its owner's graveyard
      Given the option sacrifice=any
      And Aki has 5♥ on the field
      And Ben has 7♦ on the field
      When Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is legal under masters.sacrifice.whose
      And Aki's field holds Q♠
      And Aki's graveyard holds 5♥
      And Ben's field holds nothing
      And Ben's graveyard holds 7♦

    Scenario: The opponent's Ace draws for the opponent
      Given the option sacrifice=any
      And Ben has A♦ and J♦ on the field
      When Aki sacrifices A♦ and J♦ to summon Q♠
      Then Ben's hand holds 6 cards
      And Aki's hand holds 4 cards

  @masters.sacrifice.timing @ruling @option:end-sacrifice
  Rule: A sacrifice summon belongs to the main phase
    見出し: 生け贄召喚はメインフェイズに行う
    Text: A sacrifice summon is made in your main phase. Once you have attacked or moved on, it must wait for
      your next turn.
    本文: 生け贄召喚ができるのは自分のメインフェイズです。
      攻撃したりフェイズを進めたりした後は、次の自分のターンまでできません。
    Reason: L60 allows an end phase summon while a right is left, and names no kind. We read that as
      spending the right, which a sacrifice does not: end-sacrifice=no. Read to the letter it covers a
      sacrifice too: with end-sacrifice=yes one needs a right left, spends none, and begins the end phase.
    理由: 60行目は、召喚権が残っていればエンドフェイズにも召喚できるとし、召喚の種類を限っていません。
      これを残った召喚権を使う召喚のことと読み、生け贄召喚は含めません（end-sacrifice=no）。
      文字どおりに読めば生け贄召喚も含まれます。
      end-sacrifice=yes では、召喚権が残っていればそれを減らさずに行え、その時点でエンドフェイズに入ります。
    Section: メインフェイズ (L19), エンドフェイズ (L60)
    Keywords: sacrifice after attacking, tribute after battle, sacrifice in end phase, when can I sacrifice,
      sacrifice during battle, attack then sacrifice, tribute timing, post combat sacrifice
    キーワード: 攻撃後に生け贄, バトル後に生贄, エンドフェイズに生け贄, いつ生け贄, 生け贄のタイミング, バトル中にリリース, 殴ってから生贄, いけにえ
    Related: masters.sacrifice, masters.summon.end-phase

    Scenario: Too late after the main phase
      Given it is turn 3
      And Aki has 5♥ and 7♦ on the field
      When Aki moves to the battle phase
      And Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is refused under masters.sacrifice.timing
      When Aki moves to the end phase
      And Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is refused under masters.sacrifice.timing

    Scenario Outline: Allowed late while a right is left
      Given the option end-sacrifice=yes
      And it is turn 3
      And Aki has 5♥ and 7♦ on the field
      And Aki has 1 summon right
      When Aki moves to the <phase> phase
      And Aki sacrifices 5♥ and 7♦ to summon Q♠
      Then the move is legal under masters.sacrifice.timing
      And the phase is end
      And Aki is left with 1 summon right

      Examples:
        | phase  |
        | battle |
        | end    |

    Scenario: With no right left it is the main phase or never
      Given the option end-sacrifice=yes
      And Aki has 5♥ and 7♦ on the field
      And Aki has 0 summon rights
      When Aki sacrifices 5♥ to summon 5♠
      Then the phase is main
      When Aki moves to the end phase
      And Aki sacrifices 5♠ and 7♦ to summon Q♠
      Then the move is refused under masters.sacrifice.timing

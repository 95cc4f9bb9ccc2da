Feature: Shields
  Breaking a shield, and what its owner does with the card.

  Background:
    Given a game of masters between Aki and Ben
    And it is turn 3
    And Aki has 9♠ and A♠ on the field

  @masters.shield.break
  Rule: Any card breaks one shield
    見出し: どの数字でもシールドを1枚割れる
    Text: When the opponent's field is empty, an attack by a card of any rank breaks one shield. There is no
      battle, so the attacker is safe. The shield stops counting at once, before its owner chooses what to do
      with it.
    本文: 相手の場が空なら、どの数字のカードでも1回の攻撃でシールドを1枚割れます。
      バトルは起きないので、攻撃したカードは破壊されません。
      割れたシールドは、持ち主が使い道を選ぶ前から枚数に数えません。
    Section: バトルフェイズ (L40), シールドブレイク (L50)
    Keywords: break a shield, shield break, destroy shield, double breaker, life, lose a shield, how many
      shields break, hit shields, security, prize card
    キーワード: シールドブレイク, ブレイク, 割る, わる, 盾, たて, シールド破壊, ダブルブレイカー, 何枚割れる, ライフ
    Related: masters.shield.choice, masters.attack.target, masters.win.direct

    Scenario: An Ace breaks a shield
      When Aki attacks a shield with A♠
      Then Ben is left with 5 shields
      When Ben does not respond
      Then the move is legal under masters.shield.break
      And Ben is left with 4 shields
      And Aki is left with 5 shields
      And the referee waits for Ben

    Scenario: A stack of Kings breaks only one
      Given Aki has K♠+K♥ on the field
      When Aki attacks a shield with K♠
      And Ben takes the broken shield in hand
      Then Ben is left with 4 shields

    Scenario: Breaking the last shield does not win
      Given Ben has 1 shield
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      Then Ben is left with 0 shields
      And the game goes on

  @masters.shield.choice
  Rule: The owner of a broken shield chooses what becomes of it
    見出し: 割れたシールドの使い道は持ち主が選ぶ
    Text: The owner looks at the broken shield and does one of four things: takes it in hand, summons it free
      whatever its rank, uses its effect, or puts it in the graveyard. Play waits for that choice. A summoned
      shield is a card on the field, so later attacks must go to it.
    本文: 持ち主は割れたシールドを確認し、手札に入れる、数字にかかわらず召喚権なしで場に出す、効果を使う、墓地に置く、のどれか1つを選びます。
      選ぶまでゲームは進みません。
      場に出したカードは、続く攻撃を受け止める壁になります。
    Section: シールドブレイク (L51–55)
    Keywords: broken shield, shield trigger, what happens to a shield, shield to hand, summon a shield,
      discard a shield, flip a shield, free king, shield options
    キーワード: 割れたシールド, 割られた, シールドトリガー, 手札に加える, シールドから召喚, シールドを捨てる, 盾回収, 選択, 破壊されたシールド
    Related: masters.shield.break, masters.shield.effect, masters.summon.special

    Scenario: Taking it in hand
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      Then the move is legal under masters.shield.choice
      And Ben's hand holds 6 cards
      And the deck holds 32 cards
      And the referee waits for Aki

    Scenario: A summoned shield blocks the next attack
      When Aki attacks a shield with 9♠
      And Ben summons the broken shield, K♦
      Then Ben's field holds K♦
      And Ben's hand holds 5 cards
      And Ben is left with 0 summon rights
      When Aki attacks a shield with A♠
      Then the move is refused under masters.attack.target

    Scenario: Discarding it
      When Aki attacks a shield with 9♠
      And Ben discards the broken shield, 4♣
      Then Ben's graveyard holds 4♣
      And Ben's hand holds 5 cards

    Scenario Outline: Play waits for the choice
      When Aki attacks a shield with 9♠
      And Ben does not respond
      And <somebody acts>
      Then the move is refused under masters.shield.choice

      Examples:
        | somebody acts                       |
        | Aki attacks a shield with A♠        |
        | Aki summons 2♠                      |
        | Aki ends the turn                   |
        | Aki plays a joker to draw two cards |
        | Ben plays a joker to draw two cards |
        | Aki takes the broken shield in hand |
        | Ben summons 2♠                      |

    Scenario: There is no choice before the shield breaks
      When Aki attacks a shield with 9♠
      And the line "now shield hand" is typed
      Then the move is refused under masters.shield.choice

    Scenario: A direct attack breaks no shield
      Given Ben has 0 shields
      When Aki attacks directly with 9♠
      And Ben takes the broken shield in hand
      Then the move is refused under masters.shield.choice

    Scenario: One shield gives one choice
      When Aki attacks a shield with 9♠
      And Ben takes the broken shield in hand
      And Ben summons the broken shield, K♦
      Then the move is refused under masters.shield.choice

    Scenario: With no discard owed, discarding a card is the choice for the shield
      When Aki attacks a shield with 9♠
      And Ben does not respond
      And the line "discard 7H" is typed, and logged as "Ben: shield grave 7H"
      Then Ben's graveyard holds 7♥

  @masters.shield.effect @ruling
  Rule: Only a joker has an effect to use from a shield
    見出し: シールドから効果を使えるのはジョーカーだけ
    Text: A broken shield that is a joker may be used at once to gain a right, draw two, destroy a card or
      take one back, and then goes to the graveyard. It cannot negate the attack that broke it. No other card
      has an effect to use at that moment.
    本文: 割れたシールドがジョーカーなら、その場で召喚権の追加、2枚ドロー、破壊、回収のどれかに使えます。
      使ったジョーカーは墓地に置きます。
      そのシールドを割った攻撃を無効にすることはできません。
      ほかのカードには、この時に使える効果はありません。
    Reason: Every other effect has a condition of its own that a broken shield does not meet. The rulebook
      allows negating only from the hand, and by then the attack is over.
    理由: ほかのカードの効果にはそれぞれ発動条件があり、シールドが割れただけでは満たされません。
      攻撃の無効化は手札から使う場合に限られており、その時点で攻撃も終わっています。
    Section: シールドブレイク (L54), ジョーカー (L86)
    Keywords: joker in shield, shield trigger, shield effect, negate from a shield, trap, shield blast, use
      the shield's ability, trigger
    キーワード: シールドトリガー, シールドからジョーカー, シールドの効果, トリガー, 盾からジョーカー, シールドで無効, 罠, 効果を使用
    Related: masters.shield.choice, masters.joker, masters.joker.banked

    Scenario: A joker in the shields destroys the next attacker
      When Aki attacks a shield with A♠
      And Ben uses the broken shield, a joker, to destroy 9♠
      Then the move is legal under masters.shield.effect
      And Aki's field holds A♠
      And Ben's graveyard holds a joker
      And Ben's hand holds 5 cards
      And Ben is left with 4 shields
      And the referee waits for Aki

    Scenario Outline: Its other effects
      Given Ben has 6♣ in the graveyard
      When Aki attacks a shield with 9♠
      And Ben uses the broken shield, a joker, to <effect>
      Then Ben's hand holds <hand> cards
      And Ben is left with <rights> summon rights

      Examples:
        | effect              | hand | rights |
        | gain a summon right | 5    | 1      |
        | draw two cards      | 7    | 0      |
        | take back 6♣        | 6    | 0      |

    Scenario: It cannot negate
      When Aki attacks a shield with 9♠
      And Ben uses the broken shield, a joker, to negate the attack
      Then the move is refused under masters.shield.effect

    Scenario: A 7 has nothing to use
      When Aki attacks a shield with 9♠
      And Ben uses the effect of the broken shield, 7♥
      Then the move is refused under masters.shield.effect

    Scenario Outline: Nor has any other card, with an effect of its own or without
      When Aki attacks a shield with 9♠
      And Ben uses the effect of the broken shield, <card>
      Then the move is refused under masters.shield.effect
      And the rule masters.effects.none is <cited>

      Examples:
        | card | cited     |
        | 5♥   | not cited |
        | 6♥   | cited     |
        | J♥   | not cited |
        | K♥   | cited     |

    Scenario: It is no joker when both are face up
      Given Ben has a joker and a joker in the graveyard
      When Aki attacks a shield with 9♠
      And Ben uses the broken shield, a joker, to draw two cards
      Then the move is refused under masters.hidden

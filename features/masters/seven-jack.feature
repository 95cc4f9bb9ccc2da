Feature: The 7 and the Jack
  Draws for a stack, and the card that effects cannot touch.

  Background:
    Given a game of masters between Aki and Ben

  @masters.seven @option:seven-draw
  Rule: A stack of 7s draws a card for each under-card
    見出し: 7をレイヤー召喚すると、下に重ねた枚数だけ引ける
    Text: When you layer-summon 7s, draw one card for each 7 under the top one: one, two or three cards. A
      single 7 draws nothing.
      The option seven-draw changes the number for each.
    本文: 7をレイヤー召喚したら、一番上を除いた枚数、つまり1〜3枚を引きます。
      7を1枚だけ出しても引けません。
      下の1枚につき引く枚数は、オプションの seven-draw で変更できます。
    Section: 7のカード (L76)
    Keywords: seven, sevens, seven effect, lucky seven, pair of sevens, draw on summon, battlecry, enters the
      battlefield, stack of sevens, single seven
    キーワード: 7のカード, 7の効果, なな, セブン, 7を重ねる, 7のレイヤー, 召喚時ドロー, 7渡し, ラッキーセブン
    Related: masters.layer, masters.deck.moment

    Scenario Outline: The draws for each stack
      When Aki summons <stack>
      Then the move is legal under masters.seven
      And Aki's hand holds 4 cards
      And the deck holds <deck> cards

      Examples:
        | stack       | deck |
        | 7♥+7♦       | 33   |
        | 7♥+7♦+7♣    | 32   |
        | 7♥+7♦+7♣+7♠ | 31   |

    Scenario: A single 7 draws nothing
      When Aki summons 7♥
      Then the rule masters.seven is not cited
      And the deck holds 34 cards

    Scenario Outline: A group's own draw for each 7
      Given the option seven-draw=<draw>
      When Aki summons 7♥+7♦+7♣
      Then Aki's hand holds <hand> cards

      Examples:
        | draw | hand |
        | 0    | 2    |
        | 2    | 6    |

    Scenario Outline: The referee says how many 7s drew
      When the line "summon <cards>" is typed
      Then the announcement includes "<said>"

      Examples:
        | cards    | said                                |
        | 7H 7D    | draws 1 card for the 7 underneath   |
        | 7H 7D 7C | draws 2 cards for the 7s underneath |

    Scenario: A single 7 does not call on the rule
      When Aki summons 7♥
      Then the rule masters.seven is not cited

  @masters.jack
  Rule: No joker can destroy a Jack
    見出し: Jはジョーカーで破壊できない
    Text: A Jack on the field cannot be chosen by an effect, so no joker destroys it, not even its owner's. It
      still loses battles like any other 11.
    本文: 場のJは効果の対象に選べないので、持ち主が使う場合も含め、ジョーカーでは破壊できません。
      バトルでは普通の11として負けることがあります。
    Section: 11のカード (L78, L87)
    Overrides: masters.joker.destroy
    Keywords: jack, eleven, joker kill a jack, immune, hexproof, shroud, untargetable, protection, cannot be
      targeted, destroy a jack, elusive
    キーワード: ジャック, 11のカード, Jの効果, 11の効果, 対象にならない, 耐性, たいせい, 呪禁, アンタッチャブル, ジャックを破壊, イレブン
    Related: masters.jack.scope, masters.joker.destroy

    Scenario Outline: A joker cannot choose a Jack
      Given <owner> has <jack> on the field
      When Aki plays a joker to destroy J♦
      Then the move is refused under masters.jack
      And Aki's hand holds 5 cards

      Examples:
        | owner | jack  |
        | Ben   | J♦    |
        | Aki   | J♦    |
        | Ben   | J♠+J♦ |

    Scenario: Nor can a joker from a shield
      Given it is turn 3
      And Aki has J♠ on the field
      When Aki attacks a shield with J♠
      And Ben uses the broken shield, a joker, to destroy J♠
      Then the move is refused under masters.jack

  @masters.jack.scope @ruling @option:jack-five
  Rule: A Jack also survives the 5, but nothing else is barred
    見出し: Jは5の道連れにもならないが、それ以外は普通に扱う
    Text: A Jack that destroys a defending 5 stays on the field. Its attack can still be stopped by a joker or
      a peel, it can be sacrificed, and a joker can take it back from a graveyard.
    本文: Jは、5を攻撃して破壊しても場に残ります。
      ただし、Jの攻撃はジョーカーやレイヤー剥がしで止められます。
      Jを生け贄にすることも、墓地のJをジョーカーで回収することもできます。
    Reason: The rulebook does not define a target. Its note has the Jack's effect at work in battle too,
      where a 5 or a joker could destroy it; we count both. Negating acts on the attack, not the card. That
      is jack-five=immune. If the 5 targets nothing, the Jack falls: jack-five=destroyed.
    理由: ルールブックは対象という語を定義していません。
      注記によればJの効果はバトル中にも働き、そこでJを破壊しうる効果は5とジョーカーなので、どちらも防ぐものとします（jack-five=immune）。
      無効化が止めるのは攻撃であってカードではありません。
      5は対象を取らないと読むなら、Jも道連れになります（jack-five=destroyed）。
    Section: 11のカード (L78, L87)
    Overrides: masters.five
    Keywords: jack attacks a five, jack against five, negate a jack, sacrifice a jack, take back a jack, jack
      immunity, non-targeting, jack in graveyard
    キーワード: ジャックと5, Jで5を攻撃, ジャック道連れ, ジャックの攻撃を無効, ジャックを生け贄, ジャック回収, 対象を取らない, 耐性の範囲
    Related: masters.jack, masters.five, masters.joker.negate

    Scenario Outline: A Jack attacks a 5
      Given the option jack-five=<value>
      And it is turn 3
      And Aki has J♠ on the field
      And Ben has 5♥ on the field
      When Aki attacks 5♥ with J♠
      And Ben does not respond
      Then the move is legal under masters.jack.scope
      And Aki's field holds <left>
      And Ben's graveyard holds 5♥

      Examples:
        | value     | left    |
        | immune    | J♠      |
        | destroyed | nothing |

    Scenario: A Jack's attack can be negated
      Given it is turn 3
      And Aki has J♠ on the field
      When Aki attacks a shield with J♠
      And Ben plays a joker to negate the attack
      Then the move is legal under masters.jack.scope
      And Ben is left with 5 shields

    Scenario: A Jack can be sacrificed and taken back
      Given Aki has J♠ and 2♥ on the field
      When Aki sacrifices J♠ and 2♥ to summon K♦
      Then the move is legal under masters.jack.scope
      When Aki plays a joker to take back J♠
      Then the move is legal under masters.jack.scope
      And Aki's graveyard holds 2♥ and a joker

Feature: The 4 and the 5
  A card that comes back, and a card that strikes back.

  Background:
    Given a game of masters between Aki and Ben

  @masters.four
  Rule: A 4 can come back from your graveyard once on your turn
    見出し: 自分のターンに1回、墓地の4を場に戻せる
    Text: Once in each of your turns you may summon a 4 from your own graveyard. It is a special summon and
      costs no right.
    本文: 自分のターンごとに1回、自分の墓地にある4を場に出せます。
      特殊召喚なので召喚権は使いません。
    Section: 4のカード (L72, L87)
    Keywords: four, revive, resurrect, reanimate, bring back, return from graveyard, monster reborn, recur,
      unearth, summon from the discard pile
    キーワード: 4のカード, 4の効果, 蘇生, そせい, 復活, ふっかつ, 墓地から召喚, 自己再生, よん, リアニメイト
    Related: masters.four.limit, masters.four.timing, masters.attack.fresh

    Scenario: A 4 comes back
      Given Aki has 9♦ and 4♣ in the graveyard
      When Aki revives 4♣
      Then the move is legal under masters.four
      And Aki's field holds 4♣
      And Aki's graveyard holds 9♦
      And Aki's hand holds 5 cards
      And Aki is left with 2 summon rights

    Scenario Outline: Only a 4, and only from your own graveyard
      Given Aki has 3♣ and 5♣ in the graveyard
      And Ben has 4♦ in the graveyard
      And Aki has 4♠ on the field
      When Aki revives <card>
      Then the move is refused under masters.four
      And the rule masters.four.limit is not cited

      Examples:
        | card |
        | 3♣   |
        | 5♣   |
        | 4♦   |
        | 4♠   |
        | 4♥   |

    Scenario: Summoning a 4 that lies in the graveyard is refused, with the line that revives it
      Given Aki has 4♣ in the graveyard
      When the line "summon 4C" is typed
      Then the move is refused under masters.hidden
      And the announcement includes "revive 4C"

  @masters.four.limit @ruling @option:four
  Rule: One 4 comes back a turn, however many you have
    見出し: 戻せる4は1ターンに1枚だけ
    Text: The limit of once a turn belongs to the player. After one 4 has come back, no other can until your
      next turn.
    本文: 1ターンに1回という制限はプレイヤーにかかります。
      4を1枚戻したら、次の自分のターンまでほかの4は戻せません。
    Reason: The rulebook does not say whether once counts for the player or for each card, and we take the
      milder reading. With four=player one 4 returns a turn; with four=card each of the four 4s may return
      once.
    理由: ルールブックには、この回数がプレイヤーごとかカードごとかが書かれていないので、控えめなほうを採ります。
      four=player では1ターンに1枚だけ、four=card では4枚の4をそれぞれ1回ずつ戻せます。
    Section: 4のカード (L72)
    Keywords: revive twice, two fours, several fours, once per turn, hard once per turn, revive limit,
      infinite loop, each four, how many revives
    キーワード: 4を2枚, 2回蘇生, 複数の4, 1ターンに1度, ターン1制限, 名称ターン1, 無限ループ, 蘇生回数, 何回復活
    Related: masters.four

    Scenario: A second 4 waits for the next turn
      Given Aki has 4♣ and 4♦ in the graveyard
      When Aki revives 4♣
      And Aki revives 4♦
      Then the move is refused under masters.four.limit
      When Aki ends the turn
      And Ben ends the turn
      And Aki revives 4♦
      Then Aki's field holds 4♣ and 4♦

    Scenario: Each player has their own
      Given Aki has 4♣ in the graveyard
      And Ben has 4♦ in the graveyard
      When Aki revives 4♣
      And Aki ends the turn
      And Ben revives 4♦
      Then the move is legal

    Scenario: Each 4 once, but none twice
      Given the option four=card
      And Aki has 4♣ and 4♦ in the graveyard
      When Aki revives 4♣
      And Aki revives 4♦
      Then the move is legal under masters.four.limit
      When Aki sacrifices 4♣ and 4♦ to summon 8♠
      And Aki revives 4♣
      Then the move is refused under masters.four.limit

    Scenario: Of two 4s, the one that has yet to come back is meant
      Given the option four=card
      And Aki has 4♣ and 4♦ in the graveyard
      When the line "revive 4" is typed
      Then the line is not understood with the code ambiguous
      When Aki revives 4♣
      Then the rule masters.four.limit is not cited
      And the rule masters.four.timing is not cited
      When Aki sacrifices 4♣ to summon 4♠
      And the line "revive 4" is typed
      Then Aki's field holds 4♠ and 4♦

  @masters.four.timing @ruling @option:four-in-battle
  Rule: A 4 may come back in the main, battle or end phase
    見出し: 4はメイン・バトル・エンドフェイズに戻せる
    Text: You may bring a 4 back at any point of your turn after the draw, between attacks too. One that
      returns in the battle phase can still attack.
    本文: 4は、ドローの後なら自分のターンのどのフェイズでも戻せます。
      攻撃と攻撃の合間でもよく、バトルフェイズに戻した4はそのまま攻撃できます。
    Reason: The rulebook says only that it is on your turn, and lists the 4 among effects that work outside
      battle. With four-in-battle=yes the battle phase goes on; with four-in-battle=no, bringing a 4 back
      after an attack begins the end phase.
    理由: ルールブックの条件は自分のターンであることだけで、4はバトル以外でも使える効果に挙げられています。
      four-in-battle=yes ではバトルフェイズが続きます。
      four-in-battle=no では、攻撃の後に4を戻すとエンドフェイズへ進みます。
    Section: 4のカード (L72, L87)
    Keywords: revive during battle, revive after attacking, revive in end phase, when can I revive, four
      timing, revive and attack, revive mid combat, revive before drawing
    キーワード: バトル中に蘇生, 攻撃後に復活, エンドフェイズに蘇生, 4のタイミング, いつ蘇生, 蘇生して攻撃, 追撃, そせい
    Related: masters.four, masters.attack.fresh, masters.turn.phases

    Scenario Outline: The phase after a 4 comes back
      Given the option four-in-battle=<value>
      And it is turn 3
      And Aki has 4♣ in the graveyard
      When Aki moves to the <before> phase
      And Aki revives 4♣
      Then the phase is <after>

      Examples:
        | value | before | after  |
        | yes   | battle | battle |
        | yes   | main   | main   |
        | yes   | end    | end    |
        | no    | main   | main   |
        | no    | battle | end    |
        | no    | end    | end    |

    Scenario: A 4 that comes back too late to attack
      Given the option four-in-battle=no
      And it is turn 3
      And Aki has 4♣ in the graveyard
      When Aki moves to the battle phase
      And Aki revives 4♣
      Then the move is legal under masters.four.timing
      When Aki attacks a shield with 4♣
      Then the move is refused under masters.turn.phases

    Scenario: Not before the draw
      Given Ben has 4♣ in the graveyard
      When Aki ends the turn
      And the line "now revive 4C" is typed
      Then the move is refused under masters.four.timing

  @masters.five
  Rule: An attacker that destroys a 5 falls with it
    見出し: 攻撃されて破壊された5は相手を道連れにする
    Text: When an attack destroys a 5, the 5 destroys the attacking card. It does nothing when it loses its
      own attack, is peeled from a stack, is sacrificed or is destroyed by a joker.
    本文: 5が攻撃を受けて破壊されると、攻撃してきたカードも破壊されます。
      5が自分から攻撃して負けた時、レイヤーから剥がされた時、生け贄になった時、ジョーカーで破壊された時には何も起きません。
    Section: 5のカード (L74)
    Overrides: masters.battle.higher
    Keywords: five, five effect, takes attacker with it, revenge, deathtouch, slayer, retaliate, strike back,
      poisonous, bomb, destroy the attacker
    キーワード: 5のカード, 5の効果, 道連れ, みちづれ, スレイヤー, 接死, 反撃, 地雷, 破壊された時, 巻き添え
    Related: masters.jack.scope, masters.layer.peel, masters.effects.order

    Scenario: The attacker is destroyed too
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 5♥ on the field
      When Aki attacks 5♥ with 9♠
      And Ben does not respond
      Then the move is legal under masters.five
      And Aki's graveyard holds 9♠
      And Ben's graveyard holds 5♥

    Scenario Outline: No strike unless a defending 5 is beaten
      Given it is turn 3
      And Aki has <attacker> on the field
      And Ben has <defender> on the field
      When Aki attacks <defender> with <attacker>
      And Ben does not respond
      Then the rule masters.five is not cited
      And Aki's field holds <Aki keeps>
      And Ben's field holds <Ben keeps>

      Examples:
        | attacker | defender | Aki keeps | Ben keeps |
        | 5♠       | 9♥       | nothing   | 9♥        |
        | 4♠       | 5♥       | nothing   | 5♥        |
        | 9♠       | 4♥       | 9♠        | nothing   |
        | 9♠       | 6♥       | 9♠        | nothing   |

    Scenario: A peeled 5 does not strike
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 5♥+5♦ on the field
      When Aki attacks 5♥ with 9♠
      And Ben peels the stack
      Then Aki's field holds 9♠

    Scenario: A stack of 5s that falls takes a whole stack
      Given it is turn 3
      And Aki has 9♠+9♦ and 8♠ on the field
      And Ben has 5♥+5♦ on the field
      When Aki attacks 5♥ with 9♠
      And Ben does not respond
      Then Aki's field holds 8♠
      And Aki's graveyard holds 9♠ and 9♦

    Scenario: A 5 destroyed by a joker does not strike
      Given it is turn 3
      And Aki has 9♠ on the field
      And Ben has 5♥ on the field
      When Aki attacks 5♥ with 9♠
      And Aki plays a joker to destroy 5♥
      Then Aki's field holds 9♠

    Scenario: A 5 can end a revolution
      Given it is turn 3
      And Aki has 2♠+2♥+2♦+2♣ on the field
      And Ben has 5♥ on the field
      When Aki attacks 5♥ with 2♠
      And Ben does not respond
      Then Aki's field holds nothing
      And no revolution is in force

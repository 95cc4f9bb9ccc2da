Feature: The stack and priority
  When a player may act, and in what order things then happen.

  Background:
    Given a game of gates between Aki and Ben
    And these cards:
      """
      card Rat creature size=1 power=1 toughness=1
      card Wolf creature size=2 power=3 toughness=2
      card Bear creature size=3 power=2 toughness=4
      card Cat creature size=1 power=2 toughness=1 quick
      card Imp creature size=1 power=1 toughness=1 on-destroyed="damage 2 opponent"
      card Wasp creature size=1 power=1 toughness=1 on-destroyed="damage 1 target"
      card Archer creature size=2 power=1 toughness=2 on-play="damage 2 target"
      card Duelist creature size=2 power=1 toughness=5 on-attack="life 1 me" on-fight="draw 1 me" on-fight-end="mana 1 me"
      card Bolt spell size=1 quick on-play="damage 3 target"
      card Ward spell size=1 quick on-play="boost 0/3 target"
      card Ruin spell size=1 quick on-play="destroy target"
      card Leech spell size=1 on-play="damage 1 target; life 2 me"
      card Gift spell size=1 on-play="draw 1 target"
      card Study spell size=1 on-play="draw 2 me"
      card Well alter size=2 use="draw 1 me" use-mana=1 use-tumble
      card Sling alter size=2 use="damage 1 target" use-mana=2 use-quick
      card Lamp alter size=2 on-end="life 2 me"
      card Candle alter size=2 on-end="life -1 me"
      card Banner alter size=2 on-end="boost 1/1 target"
      """
    And both players have 3 gates and 5 mana

  @gates.stack @ruling
  Rule: The last thing put on the stack resolves first
    見出し: スタックは後に積んだものから解決する
    Text: Played cards, used effects and triggered abilities wait on the stack; gates and moves do not. Only
      the player with priority may act. Two passes in a row resolve the top item, or end the step if the
      stack is empty. Priority stays with a player who plays or uses a card, and returns to the turn player
      when something triggers or resolves. Of triggers that happen together, the turn player's go on first,
      and each player orders their own. An effect whose target is gone does nothing, but the spell's other
      effects still happen. One whose source is gone still resolves.
    本文: プレイしたカード、使用した効果、誘発した能力はスタックに積まれます。
      ゲートの配置と移動は積まれません。
      行動できるのは優先権を持つプレイヤーだけです。
      2人が続けてパスすると一番上が解決され、スタックが空ならそのステップが終わります。
      プレイや使用をしたプレイヤーは優先権を持ち続け、誘発や解決の後はターンプレイヤーが優先権を得ます。
      同時に誘発した能力はターンプレイヤーの分から積み、自分の分の順番は各自が決めます。
      対象がいなくなった効果は何もしませんが、同じスペルのほかの効果は処理します。
      発生源がいなくなっても効果は解決されます。
    Reason: The rulebook uses the words stack and priority without defining them. It compares itself with
      Magic, so we mostly follow that game, though there a spell that loses its only target does nothing at
      all.
    理由: ルールブックはスタックと優先権という語を使いますが、定義がありません。
      引き合いに出されているマジック：ザ・ギャザリングにおおむね合わせました。
      ただしそちらでは、唯一の対象を失った呪文は全体が不発になります。
    Section: バトルフェイズ (L72, L86–106)
    Keywords: stack, priority, respond, in response, chain, pass, resolve, last in first out, which
      happens first, simultaneous triggers, trigger order, hold priority, fizzle, counter, interrupt
    キーワード: スタック, 優先権, ゆうせんけん, 対応, たいおう, チェーン, 割り込み, パス, 解決順, かいけつ, 同時誘発, ゆうはつ, 逆順, 立ち消え, 不発
    Related: gates.stack.timing, gates.stack.target, gates.damage.stack

    Scenario: A response resolves before the card it answers
      Given Ben has Wolf in the front row
      When Aki plays Bolt on Wolf
      And Ben plays Ward on Wolf
      Then the stack holds Bolt and Ward
      When nobody responds
      Then Ben's Wolf is 3/5
      And Ben's Wolf has 3 damage

    Scenario: Two passes resolve one item, and priority goes to the turn player
      When Aki plays Study
      Then the referee waits for Aki
      When Aki passes
      Then the referee waits for Ben
      And the stack holds Study
      When Ben plays Bolt on Aki
      Then the referee waits for Ben
      When Ben passes
      Then the referee waits for Aki
      And the stack holds Study and Bolt
      When Aki passes
      Then the stack holds Study
      And Aki's life is 17
      And the referee waits for Aki

    Scenario: A player keeps priority and may add to their own card
      When Aki plays Study
      And Aki plays Bolt on Ben right now
      Then the stack holds Study and Bolt

    Scenario: The other player has no priority until the first has passed
      When Aki plays Study
      And Ben plays Bolt on Aki right now
      Then the move is refused under gates.stack
      When Aki passes
      And Ben plays Bolt on Aki right now
      Then the move is legal

    Scenario: A player who has passed acts again only after the resolution
      When Aki plays Study
      And Aki passes
      And Aki plays Bolt on Ben
      Then the stack holds Bolt
      And Aki's graveyard holds Study

    Scenario: The other player's pass takes the turn player's for granted over a stack
      When Aki plays Study
      And Ben passes
      Then the stack is empty
      And the phase is main

    Scenario: A response must say whose it is
      When Aki plays Study
      And the line "play Bolt on Ben" is typed
      Then the line is not understood

    Scenario: So must one made during an attack
      Given Aki has Wolf in the front row
      And Aki has the alter Sling
      When Aki attacks Ben with Wolf
      And the line "use Sling on Ben" is typed
      Then the line is not understood

    Scenario: An effect whose target is gone does nothing
      Given Ben has Rat and Rat in the front row
      When Aki plays Bolt on Rat
      And Ben plays Ruin on Rat
      And nobody responds
      Then Ben's front row holds Rat
      And Ben's Rat has 0 damage
      And Aki's graveyard holds Bolt

    Scenario: The card's other effects still happen
      Given Ben has Rat in the front row
      When Aki plays Leech on Rat
      And Ben plays Ruin on Rat
      And nobody responds
      Then Aki's life is 22

    Scenario: An effect outlives its source
      Given Aki has the alter Well
      When Aki uses Well
      And Ben plays Ruin on Well
      And nobody responds
      Then Aki's graveyard holds Well
      And Aki's hand holds 6 cards

    Scenario: After a trigger the turn player has priority
      Given Ben has Imp in the front row
      When Ben plays Ruin on Imp
      And both players pass
      Then the stack holds Imp's trigger
      And the referee waits for Aki

    Scenario: The turn player's trigger goes on first, and so resolves last
      Given Ben has Duelist in the front row
      And Aki has Duelist in the front row
      When Aki attacks Duelist with Duelist
      And both players pass
      And both players pass
      And both players pass
      Then the stack holds Duelist's trigger and Duelist's trigger
      When both players pass
      Then Ben's mana is 6
      And Aki's mana is 5

    Scenario: Left alone, the oldest card's trigger goes on first
      Given Aki has the alters Lamp and Candle
      And Aki has 1 life
      When Aki goes to the end phase
      And nobody responds
      Then Ben has won

    Scenario: A player orders their own triggers
      Given Aki has the alters Lamp and Candle
      And Aki has 1 life
      When Aki goes to the end phase
      And Aki stacks the triggers of Candle and Lamp
      Then the stack holds Candle's trigger and Lamp's trigger
      When nobody responds
      Then Aki's life is 2

    Scenario: Two triggers of one card are ordered by their keys
      Given Aki has Duelist in the front row
      When Aki declares Duelist as the attacker
      And Aki stacks the triggers of on-fight and on-attack
      And both players pass
      Then Aki's life is 21
      And Aki's hand holds 5 cards

    Scenario Outline: An order names each of the player's own waiting triggers once
      Given Aki has the alters Lamp and Candle
      When Aki goes to the end phase
      And <player> stacks the triggers of <cards>
      Then the move is refused under gates.stack

      Examples:
        | player | cards                 |
        | Aki    | Candle                |
        | Aki    | Candle and Candle     |
        | Aki    | Candle, Lamp and Well |
        | Ben    | Candle and Lamp       |

    Scenario: The order is fixed once somebody has passed
      Given Aki has the alters Lamp and Candle
      When Aki goes to the end phase
      And Aki passes
      And Aki stacks the triggers of Candle and Lamp
      Then the move is refused under gates.stack

    Scenario: The state lists the stack from the bottom
      Given Ben has Rat in the front row
      And Ben has the alter Sling
      When Aki plays Study
      And Aki plays Bolt on Rat
      And Ben uses Sling on Aki
      Then the state is:
        """
        {"stack": [
          {"kind": "card", "card": "Study", "player": "Aki", "target": null},
          {"kind": "card", "card": "Bolt", "player": "Aki", "target": "Rat"},
          {"kind": "effect", "card": "Sling", "player": "Ben", "target": "Aki"}]}
        """

    Scenario: An item still names a target that has gone
      Given Ben has Rat in the front row
      When Aki plays Bolt on Rat
      And Ben plays Ruin on Rat
      And both players pass
      Then the top of the stack is aimed at Rat

    Scenario: Every pass that is taken for granted is announced
      When Aki plays Study
      And Ben plays Bolt on Aki
      Then the announcement includes "Aki passes priority to Ben. Ben plays Bolt on Aki"
      When nobody responds
      Then the announcement includes "Nobody responds. Ben's Bolt resolves"
      And the announcement includes "life 20 → 17. Aki's Study resolves"

    Scenario: A player who has passed has no priority
      When Aki plays Study
      And Aki passes
      And Aki plays Bolt on Ben right now
      Then the move is refused under gates.stack
      And the announcement includes "Aki has passed"

    Scenario: Nobody has priority until the triggers are in order
      Given Aki has the alters Lamp and Candle
      When Aki goes to the end phase
      And Aki plays Bolt on Ben right now
      Then the move is refused under gates.stack
      When Aki plays Bolt on Ben
      Then the stack holds Lamp's trigger, Candle's trigger and Bolt

    Scenario: The order can be given before the triggers have come
      Given these cards:
        """
        card Dawn alter size=1 on-keep="life 1 me"
        card Dew alter size=1 on-keep="mana 1 me"
        """
      And Aki has the alter Lamp
      And Ben has the alters Dawn and Dew
      When Aki ends the turn
      And the line "order Dew Dawn" is typed, and logged as "Ben: order Dew Dawn"
      Then the stack holds Dew's trigger and Dawn's trigger
      And the announcement includes "bottom first: Dew → Dawn"

    Scenario: Two cards of one name are ordered by their numbers
      Given these cards:
        """
        card Cub creature size=1 power=1 toughness=1 on-end="boost 1/1 self"
        """
      And Aki has Cub and Cub in the front row
      When Aki goes to the end phase
      And Aki stacks the triggers of Cub.2 and Cub.2
      Then the move is refused under gates.stack
      When Aki stacks the triggers of Cub.2 and Cub
      And both players pass
      Then Aki's Cub is 2/2
      And Aki's Cub.2 is 1/1

    Scenario: A card named once stands for both of its triggers
      Given Aki has Duelist in the front row
      When Aki declares Duelist as the attacker
      And Aki stacks the triggers of Duelist
      Then the announcement includes "bottom first: on-attack → on-fight"

    Scenario: The keys may be named in Japanese
      Given these cards:
        """
        card Twins creature size=1 power=1 toughness=1 on-attack="life 1 me" on-fight="mana 1 me"
        """
      And Aki has Twins in the front row
      When Aki declares Twins as the attacker
      And the line "順番 戦闘時 攻撃時" is typed, and logged as "Aki: order on-fight on-attack"
      Then the announcement includes "bottom first: on-fight → on-attack"

    Scenario: Cards that were destroyed together are ordered by their names
      Given these cards:
        """
        card Bomb alter size=1 use="destroy target; destroy self" on-destroyed="life 1 me"
        """
      And Aki has Imp in the front row
      And Aki has the alter Bomb
      When Aki uses Bomb on Imp
      And both players pass
      And Aki stacks the triggers of Ben/Bomb and Imp
      Then the move is refused under gates.stack
      When Aki stacks the triggers of Bomb and Imp
      Then the stack holds Bomb's trigger and Imp's trigger

    Scenario: On the second player's turn it is their trigger that goes on first
      Given these cards:
        """
        card Bomb alter size=1 use="destroy target; destroy self" on-destroyed="life 1 me"
        """
      And it is turn 2
      And Aki has Imp in the front row
      And Ben has the alter Bomb
      When Ben uses Bomb on Imp
      And both players pass
      Then the stack holds Bomb's trigger and Imp's trigger

    Scenario Outline: A set line takes a card off the stack, into its owner's graveyard
      When Aki plays Bolt on Ben
      And Ben plays Bolt on Aki
      And the line "set stack -= <owner>/Bolt" is typed
      And nobody responds
      Then <owner>'s graveyard holds Bolt
      And <owner>'s life is 17
      And <other>'s life is 20

      Examples:
        | owner | other |
        | Aki   | Ben   |
        | Ben   | Aki   |

    Scenario: With a copy from each player on the stack, the line must say whose
      When Aki plays Bolt on Ben
      And Ben plays Bolt on Aki
      And the line "set stack -= Bolt" is typed
      Then the line is not understood with the code ambiguous

    Scenario: Of one player's copies, the topmost is taken off
      When Aki plays Bolt on Ben
      And Aki plays Bolt on Aki
      And the line "set stack -= Bolt" is typed
      And nobody responds
      Then Aki's life is 20
      And Ben's life is 17

    Scenario: Setting the turn clears the stack, and says so
      When Aki plays Wolf
      And the line "set turn 3" is typed
      Then the stack is empty
      And the announcement includes "1 waiting item does not resolve"

    Scenario: Taking a card's name off the stack takes the card before its trigger
      Given Aki has Archer in the front row
      And the line "card Hawk creature quick toughness=1 on-play=「life 1 me」" is typed
      When Aki plays Hawk
      And the line "all: pass" is typed
      And Aki plays Hawk
      And the line "set stack -= Hawk" is typed
      And nobody responds
      Then Aki's life is 21
      And Aki's graveyard holds Hawk

    Scenario: Setting the turn with nothing waiting says nothing of the stack
      When the line "set turn 3" is typed
      Then the announcement leaves out "waiting"

    Scenario: “No response” is said by the player who could respond
      When Aki plays Wolf
      And the line "no response" is typed, and logged as "Ben: pass"
      Then the move is legal

  @gates.stack.timing @ruling
  Rule: Only a quick card can be played in response
    見出し: 対応して使えるのはクイックのカードだけ
    Text: A quick card can be played, and a quick effect used, whenever its owner has priority, on
      either player's turn. Any other card or effect, like a gate or a move, needs your own main
      phase and an empty stack.
    本文: クイックのカードや効果は、優先権があればどちらのターンでも使えます。
      それ以外のカードや効果は、ゲートの配置や移動と同じく、自分のメインフェイズでスタックが空の時にしか使えません。
    Reason: The rulebook lists playing and using under the main phase only, yet hands out priority
      in battle, which would be pointless if nothing could be done with it. A mark on the card says
      which may.
    理由: ルールブックはプレイと効果の使用をメインフェイズの行動としていますが、バトルフェイズ中にも優先権を与えています。
      優先権があっても何もできないのでは意味がないため、使えるカードをクイックという印で区別しました。
    Section: メインフェイズ (L56–68)
    Keywords: quick, instant, flash, sorcery speed, instant speed, when can I play, on the
      opponent's turn, during battle, may I respond, combat trick, trap, quick-play, timing
    キーワード: クイック, インスタント, 速攻魔法, 瞬速, タイミング, いつ使える, 相手ターンに使う, 戦闘中に使う, 対応できる, ソーサリー, 罠, 割り込める
    Related: gates.stack, gates.main, gates.use, gates.end.closed

    Scenario: On the other player's turn, only the quick card
      When Ben plays Study
      Then the move is refused under gates.stack.timing
      When Ben plays Bolt on Aki
      Then the move is legal under gates.stack.timing

    Scenario Outline: Nothing slow goes over a stack
      Given Aki has Wolf in the front row
      And Aki has the alter Well
      When Aki plays Study
      And Aki <tries> right now
      Then the move is refused under gates.stack.timing

      Examples:
        | tries             |
        | plays Rat         |
        | uses Well         |
        | places a red gate |
        | moves Wolf        |
        | ends the turn     |

    Scenario: A slow card waits for the stack to empty
      When Aki plays Study
      And Aki plays Rat
      Then the stack holds Rat
      And Aki's graveyard holds Study

    Scenario: In battle, only the quick card
      When Aki goes to the battle phase
      And Aki plays Study
      Then the move is refused under gates.stack.timing
      When Aki plays Bolt on Ben
      Then the phase is battle

    Scenario: On the other player's turn, only the quick effect
      Given Ben has the alters Well and Sling
      When Ben uses Well
      Then the move is refused under gates.stack.timing
      When Ben uses Sling on Aki
      Then the referee waits for Ben
      And Ben's mana is 3

    Scenario: A quick creature in the end phase
      When Aki goes to the end phase
      And Ben plays Cat
      And nobody responds
      Then Ben's front row holds Cat
      And the phase is end
      And the turn is 1

    Scenario: A card played at leisure needs no ruling on timing
      When Aki plays Bolt on Ben
      Then the move is legal under gates.main
      And the rule gates.stack.timing is not cited
      When Aki plays Bolt on Ben right now
      Then the move is legal under gates.stack.timing

    Scenario: A response that could never be made is refused for that reason, not for priority
      Given Ben has 0 mana
      When Aki plays Study
      And Ben plays Bolt on Aki right now
      Then the move is refused under gates.play.mana

    Scenario: A response that lacks only its cost is said to be in time
      When the line "set Ben gates none" is typed
      And Aki plays Study
      And Ben plays Bolt on Aki
      Then the move is refused under gates.play.gates
      And the announcement includes "The timing is right"
      And the announcement includes "set Ben gates += red"

    Scenario Outline: A response with no name answers the top of the stack
      When Aki plays Wolf
      And <next>
      And the line "play Bolt on Aki in response" is typed
      Then the announcement includes "<player> plays Bolt"

      Examples:
        | next          | player |
        | Aki plays Cat | Ben    |
        | Ben plays Cat | Aki    |

  @gates.stack.target @ruling
  Rule: A target is chosen as its effect goes on the stack
    見出し: 対象はスタックに積む時に選ぶ
    Text: The player names the target when the card, effect or trigger goes on the stack, and one
      target serves its whole list of effects. It may be on either side and in either row, but it
      must be on the field, or a player, and of a kind that the effects can act on. Some effects look on
      the stack or in a graveyard instead. A narrowed target, such as a tumbled creature, must fit when
      it is chosen, and an effect does nothing if it no longer fits on resolution. Nothing else
      happens until a trigger has its target, and a trigger with no possible target is dropped.
    本文: 対象は、カードや効果、誘発した能力をスタックに積む時に選び、一連の効果すべてに同じ対象を使います。
      対象にできるのは、場のカードかプレイヤーのうち、その効果を受けられる種類のものです。
      どちらの側か、どちらの列かは問いません。スタックや墓地のカードを対象にする効果もあります。
      「タンブル状態のクリーチャー」のような条件は選ぶ時と解決時の両方で確かめ、解決時に合わなければその効果は何もしません。
      誘発した能力の対象が決まるまでゲームは進まず、選べる対象がなければその能力は取り除かれます。
    Reason: The rulebook has targets only for attacks. Choosing early lets the other player know what they
      are responding to, and the rulebook mentions the front row's guard only for attacks.
    理由: ルールブックに対象の記載があるのは攻撃だけです。
      先に選べば相手は何に対応するのかが分かります。
      また、前衛が後衛を守るという記載も、攻撃についてしかありません。
    Section: バトルフェイズ (L86–106)
    Keywords: target, choose a target, legal target, no target, target my own creature, spell on the
      back row, aim, change target, enters the battlefield, battlecry
    キーワード: 対象, たいしょう, ターゲット, 対象を選ぶ, 対象がいない, 対象不在, 自分を対象, 後衛を対象, 登場時, 出た時
    Related: gates.stack, gates.effects

    Scenario: A trigger waits for its target
      Given Ben has Bear in the front row
      When Aki plays Archer
      And nobody responds
      Then the stack holds Archer's trigger
      When Aki aims the trigger at Bear
      Then the move is legal under gates.stack.target
      When nobody responds
      Then Ben's Bear has 2 damage

    Scenario: The target may be named along with the creature
      When Aki plays Archer on Ben
      And nobody responds
      Then Ben's life is 18

    Scenario: If that target has left by then, another is chosen
      Given Ben has Rat in the front row
      When Aki plays Archer on Rat
      And Ben plays Ruin on Rat
      And nobody responds
      And Aki aims the trigger at Ben
      And nobody responds
      Then Ben's life is 18

    Scenario Outline: Nothing goes on without the choice
      When Aki plays Archer
      And nobody responds
      And <somebody tries>
      Then the move is refused under gates.stack.target

      Examples:
        | somebody tries              |
        | Aki ends the turn           |
        | Aki passes                  |
        | Ben plays Bolt on Archer    |
        | Ben aims the trigger at Aki |

    Scenario: The other player aims their own trigger
      Given Aki has Wolf in the front row
      And Ben has Wasp in the front row
      When Aki attacks Wasp with Wolf
      And nobody responds
      Then the referee waits for Ben
      When the line "on Wolf" is typed
      Then the referee waits for Aki
      When nobody responds
      Then Aki's Wolf has 1 damage

    Scenario: There is no trigger to aim
      When Aki aims the trigger at Ben
      Then the move is refused under gates.stack.target

    Scenario: A trigger with no possible target is dropped
      Given Aki has the alter Banner
      When Aki ends the turn
      Then the move is legal under gates.stack.target
      And the turn is 2

    Scenario: One possible target must still be chosen
      Given Aki has the alter Banner
      And Ben has Rat in the back row
      When Aki ends the turn
      And Aki aims the trigger at Ben
      Then the move is refused under gates.stack.target
      When Aki aims the trigger at Rat
      Then the stack holds Banner's trigger

    Scenario: The front row does not guard against effects
      Given Ben has Bear in the front row
      And Ben has Rat in the back row
      When Aki plays Bolt on Rat
      And nobody responds
      Then Ben's graveyard holds Rat

    Scenario Outline: The target must be there, and suit the effect
      Given Ben has Bear in the front row
      And Ben has the alter Well
      When Aki plays <card> on <target>
      Then the move is refused under gates.stack.target

      Examples:
        | card | target   |
        | Ward | Ben      |
        | Ward | Well     |
        | Ruin | Ben      |
        | Gift | Bear     |
        | Bolt | Wolf     |
        | Bolt | Bear.2   |
        | Bolt | Aki/Bear |

    Scenario: A creature on the stack is not yet a target
      When Aki plays Wolf
      And Ben plays Bolt on Wolf
      Then the move is refused under gates.stack.target

    Scenario: A name on both fields must say whose
      Given Aki has Bear in the front row
      And Ben has Bear in the front row
      When Aki plays Bolt on Bear
      Then the line is not understood
      When Aki plays Bolt on Ben/Bear
      And nobody responds
      Then Ben's Bear has 3 damage
      And Aki's Bear has 0 damage

    Scenario Outline: A target is named exactly when the card takes one
      When Aki plays <card>
      Then the line is not understood

      Examples:
        | card         |
        | Bolt         |
        | Study on Ben |
        | Wolf on Ben  |

    Scenario: A creature can be its own trigger's target, once it has entered
      When Aki plays Archer on Archer
      Then the line is not understood with the code unexpected-word
      When Aki plays Archer
      And the line "対象 Archer" is typed, and logged as "Aki: on Archer"
      And nobody responds
      Then Aki's graveyard holds Archer

    Scenario: It may be aimed at an older card of its own name
      Given Ben has Archer in the front row
      When the line "play Archer on Archer back" is typed, and logged as "Aki: play Archer back on Archer"
      And nobody responds
      Then Ben's graveyard holds Archer
      And Aki's back row holds Archer

    Scenario: A target named early belongs to the player whose trigger it will be
      Given Aki has Wolf in the front row
      And Ben has Wasp in the front row
      When Aki attacks Wasp with Wolf
      And the line "on opponent" is typed, and logged as "Ben: on Aki"
      Then the top of the stack is aimed at Aki

    Scenario: A spell with no possible target cannot be played
      When Aki plays Ward
      Then the move is refused under gates.stack.target

    Scenario: A slow card waits for the choice too
      When Aki plays Archer
      And Aki plays Rat
      Then the move is refused under gates.stack.target

    Scenario: A trigger is dropped when a correction takes its last target away
      Given Aki has the alter Banner
      And Ben has Rat in the front row
      When Aki goes to the end phase
      And the line "set Ben front none" is typed
      Then the move is legal under gates.stack.target
      And the stack is empty

    Scenario: Laying a row out again keeps a target that is still in it
      Given Ben has Rat and Bear in the front row
      When Aki plays Bolt on Bear
      And Ben has Bear and Wolf in the front row
      And nobody responds
      Then Ben's Bear has 3 damage

    Scenario: A refusal says what the effect acts on, or whose field lacks the card
      Given Aki has Wolf in the front row
      When Aki plays Ward on Ben
      Then the move is refused under gates.stack.target
      And the announcement includes "Ward acts on a creature, and Ben is a player"
      When Aki plays Ward on Ben/Wolf
      Then the move is refused under gates.stack.target
      And the announcement includes "Ben has no Wolf on the field"

    Scenario: A target that is first in its row is kept as well
      Given Ben has Bear and Rat in the front row
      When Aki plays Bolt on Bear
      And Ben has Bear in the front row
      And nobody responds
      Then Ben's Bear has 3 damage

    Scenario Outline: A line that states the damage is checked
      Given Ben has Bear in the front row
      When the line "play Bolt on Bear for <damage> damage" is typed
      Then <outcome>

      Examples:
        | damage | outcome                    |
        | 3      | the stack holds Bolt       |
        | 2      | the line is not understood |

    Scenario Outline: A refusal says where a missing target is
      When Aki plays Wolf
      And the line "Ben: play Bolt on <card>" is typed
      Then the move is refused under gates.stack.target
      And the announcement includes "<where>"

      Examples:
        | card | where                      |
        | Wolf | Wolf is still on the stack |
        | Ruin | Ruin is a spell            |

    Scenario: A missing target is asked for in both languages
      Given the line "card Hound creature toughness=1 ja=猟犬" is typed
      And Ben has Hound in the front row
      When the line "play Ruin" is typed
      Then the line is not understood with the code incomplete
      And the announcement includes "“on Hound”"
      And the announcement includes "猟犬"

    Scenario: A target that is gone once the stack has resolved is said to be
      Given Ben has Rat in the front row
      When Aki plays Bolt on Rat
      And Aki plays Leech on Rat
      Then the move is refused under gates.stack.target
      And the announcement includes "Rat leaves the field as what is waiting resolves."

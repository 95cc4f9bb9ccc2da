Feature: Card effects
  What the effects written on cards do when they resolve.

  Background:
    Given a game of gates between Aki and Ben
    And both players have 3 gates and 5 mana

  @gates.effects @ruling
  Rule: A card's effects happen in the order written
    見出し: カードの効果は書かれた順に処理する
    Text: An effect can deal, heal or prevent damage; add or take life, mana, gates or named counters;
      draw, discard or mill cards; destroy, tumble, freeze, rise, move or return a field card; revive or
      cancel a card; make tokens; or boost a creature's power and toughness for the turn, for the battle
      phase or for as long as it stays. An effect on a group finds all its members before it changes
      any, and destroys them together. Mana, gates and counters never fall below 0, and a creature with no power deals no damage. A
      destroyed card goes straight to its owner's graveyard. A returned card is not destroyed, and a
      revived one enters the front row as a new card. Free text on a card is read out as the
      card resolves, and the players carry it out before anything else happens. While the stack or
      an attack still holds something, "ok" and implied passes stop there, and a move that needed more
      passes is refused. With nothing left waiting, play goes on.
    本文: 効果には、ダメージとその回復・軽減、ライフ・マナ・ゲート・カウンターの増減、ドロー、捨て札、山札破壊、場のカードの破壊・タンブル・凍結・ライズ・移動・手札戻し、蘇生、打ち消し、トークン、パワーとタフネスの強化があります。
      強化は、ターン終了時まで、バトルフェイズ終了時まで、または場にいる間続きます。
      全体への効果は、当てはまるものをすべて決めてから処理し、破壊は同時に行います。
      マナ・ゲート・カウンターは0より少なくならず、パワーが0以下のクリーチャーはダメージを与えません。
      効果で破壊されたカードはすぐ持ち主の墓地へ行きます。
      手札に戻すことは破壊ではなく、蘇生したクリーチャーは新しいカードとして前衛に出ます。
      自由記述のテキストはカードの解決時に読み上げ、ほかの何よりも先にプレイヤーが処理します。
      スタックや攻撃がまだ残っていれば、「ok」や省略されたパスはそこで止まり、さらにパスが必要な行動は認められません。
      何も残っていなければ、そのまま進みます。
    Reason: The rulebook expects cards to have effects but contains no card. These cover what
      its text mentions and what such cards commonly do, and free text covers the rest.
    理由: ルールブックはカードの効果を前提にしていますが、カードは1枚も載っていません。
      ルールブックに出てくる処理とよくある処理をこれらの効果で表し、それ以外は自由記述で補います。
    Section: メインフェイズ (L62–68)
    Keywords: effect, card text, boost, buff, pump, debuff, heal, gain life, burn, removal, destroy
      effect, death trigger, deathrattle, custom card, bounce, reanimate, freeze, board wipe
    キーワード: 効果, こうか, テキスト, 強化, きょうか, 弱体化, バフ, パンプ, 回復, 火力, 除去, 破壊時, 自作カード, バウンス, 蘇生, 凍結, 全体除去
    Related: gates.stack, gates.stack.target, gates.win.edges, gates.use, gates.effects.discard,
      gates.effects.cancel, gates.effects.token, gates.effects.attach, gates.clause.when

    Scenario: Two effects on one card
      Given these cards:
        """
        card Drain spell size=1 on-play="damage 2 opponent; life 2 me"
        """
      When Aki plays Drain
      And nobody responds
      Then the move is legal under gates.effects
      And Ben's life is 18
      And Aki's life is 22

    Scenario Outline: Effects on a player
      Given these cards:
        """
        card Charm spell size=1 on-play="<effect> target"
        """
      When Aki plays Charm on Ben
      And nobody responds
      Then Ben's <result>

      Examples:
        | effect   | result              |
        | damage 4 | life is 16          |
        | life 4   | life is 24          |
        | life -4  | life is 16          |
        | mana 2   | mana is 7           |
        | mana -2  | mana is 3           |
        | mana -9  | mana is 0           |
        | draw 3   | hand holds 8 cards  |
        | draw 3   | deck holds 32 cards |
        | heal 4   | life is 24          |

    Scenario Outline: Effects on a creature
      Given these cards:
        """
        card Bear creature size=3 power=2 toughness=4
        card Charm spell size=1 on-play="<effect>"
        """
      And Ben has Bear in the front row
      When Aki plays Charm on Bear
      And nobody responds
      Then Ben's <result>

      Examples:
        | effect                                    | result               |
        | damage 3 target                           | Bear has 3 damage    |
        | destroy target                            | graveyard holds Bear |
        | destroy target; destroy target            | graveyard holds Bear |
        | tumble target                             | Bear is tumbled      |
        | tumble target; rise target                | Bear is risen        |
        | boost 2/1 target                          | Bear is 4/5          |
        | boost 2/1 target; boost 1/2 target        | Bear is 5/7          |
        | boost 2/1 target; boost 1/2 target battle | Bear is 5/7          |
        | boost -1/-3 target                        | Bear is 1/1          |
        | boost 0/-4 target                         | graveyard holds Bear |
        | damage 4 target; boost 0/1 target         | Bear has 4 damage    |
        | damage 3 target; heal 2 target            | Bear has 1 damage    |
        | damage 1 target; heal 2 target            | Bear has 0 damage    |
        | prevent 2 target; damage 3 target         | Bear has 1 damage    |
        | move target                               | back row holds Bear  |
        | return target                             | hand holds 6 cards   |
        | return target; destroy target             | graveyard is empty   |

    Scenario Outline: What lasts into the next turn
      Given these cards:
        """
        card Bear creature size=3 power=2 toughness=4
        card Charm spell size=1 on-play="<effect> target"
        """
      And Ben has Bear in the front row
      When Aki plays Charm on Bear
      And Aki ends the turn
      Then Ben's Bear is <next>
      When Ben ends the turn
      And Aki ends the turn
      Then Ben's Bear is <later>

      Examples:
        | effect    | next    | later |
        | boost 1/1 | 2/4     | 2/4   |
        | grow 1/1  | 3/5     | 3/5   |
        | tumble    | risen   | risen |
        | freeze    | tumbled | risen |

    Scenario Outline: Gates come and go, and stop at none
      Given these cards:
        """
        card Charm spell size=1 on-play="<effect>"
        """
      And Ben has 1 blue gate
      When Aki plays Charm
      And nobody responds
      Then Ben's gates are <gates>

      Examples:
        | effect                | gates  |
        | gate 1 blue opponent  | 2 blue |
        | gate -2 blue opponent | none   |
        | gate -1 red opponent  | 1 blue |

    Scenario: A named counter adds up, for a clause to look at
      Given these cards:
        """
        card Venom spell size=1 on-play="counter poison 2 opponent"
        card Wither spell size=1 on-play="damage 1 opponent for each their counter poison"
        """
      When Aki plays Venom
      And Aki plays Venom
      And Aki plays Wither
      And nobody responds
      Then Ben's life is 16

    Scenario Outline: An effect on a group
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Bear creature size=3 power=2 toughness=4 colour=green tags=beast
        card Charm spell size=1 on-play="<effect>"
        """
      And Aki has Rat in the front row
      And Ben has Rat in the front row
      And Ben has Bear in the back row
      When Aki plays Charm
      And nobody responds
      Then Aki's front row holds <mine>
      And Ben's graveyard holds <lost>

      Examples:
        | effect                                | mine    | lost         |
        | destroy all creatures                 | nothing | Rat and Bear |
        | destroy their creatures               | Rat     | Rat and Bear |
        | destroy all back creatures            | Rat     | Bear         |
        | destroy all beast creatures           | Rat     | Bear         |
        | destroy all non green creatures       | nothing | Rat          |
        | destroy all creatures with power >= 2 | Rat     | Bear         |
        | damage 1 their creatures              | Rat     | Rat          |

    Scenario: A narrowed target must fit as it is chosen, and again as the effect resolves
      Given these cards:
        """
        card Bear creature size=3 power=2 toughness=4
        card Ambush spell size=1 on-play="destroy target tumbled creature"
        card Wake spell size=1 quick on-play="rise target"
        """
      And Ben has Bear and Bear in the front row
      And Ben has tumbled Bear.2
      When Aki plays Ambush on Bear.1
      Then the move is refused under gates.stack.target
      When Aki plays Ambush on Bear.2
      And Ben plays Wake on Bear.2
      And nobody responds
      Then Ben's front row holds Bear and Bear.2
      And Aki's mana is 4

    Scenario: A revived card is a new card
      Given these cards:
        """
        card Bear creature size=3 power=2 toughness=4
        card Rite spell size=1 on-play="grow 1/1 target; destroy target"
        card Raise spell size=1 on-play="revive target my creature"
        """
      And Aki has Bear in the back row
      When Aki plays Rite on Bear
      And Aki plays Raise on Bear
      And nobody responds
      Then Aki's front row holds Bear
      And Aki's Bear is 2/4
      And Aki's graveyard holds Rite and Raise

    Scenario Outline: Only a creature or an alter in your own graveyard is revived
      Given these cards:
        """
        card Bear creature size=3 power=2 toughness=4
        card Raise spell size=1 on-play="revive target"
        """
      And Aki has Raise in the graveyard
      And Ben has Bear in the graveyard
      When Aki plays Raise on <card>
      Then the move is refused under gates.stack.target

      Examples:
        | card  |
        | Bear  |
        | Raise |

    Scenario: A destroyed card returns from the graveyard to the hand
      Given these cards:
        """
        card Moth creature size=1 power=1 toughness=1 ability="when destroyed self: return self buried"
        card Doom spell size=1 on-play="destroy target"
        """
      And Ben has Moth in the front row
      When Aki plays Doom on Moth
      And nobody responds
      Then Ben's graveyard is empty
      And Ben's hand holds 6 cards

    Scenario: An effect reads out what the players must do by hand
      Given these cards:
        """
        card Seer creature size=1 power=1 toughness=1 ability="when enter self: say 「Look at the top card.」"
        """
      When Aki plays Seer
      And nobody responds
      Then the referee reads out "Look at the top card."

    Scenario: Me and opponent are seen from the card's own player
      Given these cards:
        """
        card Drain spell size=1 quick on-play="damage 2 opponent; life 2 me"
        """
      When Ben plays Drain
      And nobody responds
      Then Aki's life is 18
      And Ben's life is 22

    Scenario: A card acts on itself as it enters
      Given these cards:
        """
        card Sloth creature size=1 power=4 toughness=4 on-play="tumble self"
        """
      And Aki has Sloth in the front row
      When Aki plays Sloth
      And nobody responds
      Then Aki's Sloth is risen
      And Aki's Sloth.2 is tumbled

    Scenario: An alter has triggers for entering and for being destroyed
      Given these cards:
        """
        card Urn alter size=1 on-play="life 1 me" on-destroyed="life 3 me" use="destroy self"
        """
      When Aki plays Urn
      And Aki uses Urn
      And nobody responds
      Then Aki's life is 24
      And Aki's alters are none

    Scenario: A creature with less than no power deals nothing
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1 on-attack="boost -3/0 self"
        """
      And Aki has Rat in the front row
      When Aki attacks Ben with Rat
      And nobody responds
      Then Ben's life is 20

    Scenario: Free text is read out for the players to apply
      Given these cards:
        """
        card Riddle spell size=3 text="Each player swaps hands"
        """
      When Aki plays Riddle
      And nobody responds
      Then the referee reads out "Each player swaps hands"
      And Aki's graveyard holds Riddle

    Scenario: An ok stops after free text while the stack holds something
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      When Aki plays Rat
      And Ben plays Riddle
      And the line "ok" is typed
      Then the referee reads out "Each player swaps hands"
      And the stack holds Rat
      When the line "ok" is typed
      Then Aki's front row holds Rat

    Scenario: An ok stops after free text while an attack is under way
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      And Aki has Rat in the front row
      When Aki attacks Ben with Rat
      And Ben plays Riddle
      And the line "ok" is typed
      Then the stack is empty
      And Ben's life is 20
      When the line "ok" is typed
      Then Ben's life is 19

    Scenario: A move that needs passes beyond free text is refused
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      When Aki plays Rat
      And Ben plays Riddle
      And Aki places a red gate
      Then the move is refused under gates.effects
      And Aki's front row is empty
      And Aki's mana is 4

    Scenario: With nothing left waiting, play goes on after free text
      Given these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      When Aki plays Riddle
      And Aki places a red gate
      Then the move is legal
      And the referee reads out "Each player swaps hands"
      And Aki's mana is 3

    Scenario: Free text cancels a spell that would have won
      Given these cards:
        """
        card Bolt spell size=1 on-play="damage 3 target"
        card Veto spell size=1 quick text="Cancel a spell"
        """
      And Ben has 3 life
      When Aki plays Bolt on Ben
      And Ben plays Veto
      And the line "ok" is typed
      And the line "set stack -= Bolt" is typed
      Then the stack is empty
      And Aki's graveyard holds Bolt
      And Ben's life is 3
      And the game goes on

    Scenario: In format 1, an ok runs on past free text
      Given the lines are in format 1
      And these cards:
        """
        card Rat creature size=1 power=1 toughness=1
        card Riddle spell size=1 quick text="Each player swaps hands"
        """
      When Aki plays Rat
      And Ben plays Riddle
      And the line "ok" is typed
      Then the stack is empty
      And Aki's front row holds Rat

    Scenario Outline: An effect is read in either language
      When the line "card Charm spell on-play=「<written>」" is typed, and logged as "card Charm spell size=0 on-play="<read>""
      Then the announcement includes "size=0"

      Examples:
        | written                            | read                      |
        | 対象に３点のダメージを与える       | damage 3 target           |
        | 対象を破壊する。自分は２枚ドロー。 | destroy target; draw 2 me |
        | 相手のライフー２                   | life -2 opponent          |
        | boost +1/-1 target battle          | boost 1/-1 target battle  |
        | damage 0 me; lose                  | damage 0 me; lose         |

    Scenario Outline: A card that makes no sense names the key at fault
      When the line "card Charm <declaration>" is typed
      Then the line is not understood with the code bad-card
      And the announcement includes "<key>"

      Examples:
        | declaration                                       | key        |
        | spell on-play="burn 3 target"                     | on-play    |
        | spell on-play="3 target"                          | on-play    |
        | spell on-play="damage target"                     | on-play    |
        | spell on-play="damage 3"                          | on-play    |
        | spell on-play="damage 1 2 me"                     | on-play    |
        | spell on-play="damage -1 me"                      | on-play    |
        | spell on-play="damage 1 me opponent"              | on-play    |
        | spell on-play="damage draw 1 me"                  | on-play    |
        | spell on-play="damage 1 me battle"                | on-play    |
        | spell on-play="boost 1/ target"                   | on-play    |
        | spell on-play="destroy me"                        | on-play    |
        | spell on-play="tumble opponent"                   | on-play    |
        | spell on-play="destroy self"                      | on-play    |
        | spell on-play="draw 1 target; destroy target"     | on-play    |
        | alter use="boost 1/1 self"                        | use        |
        | alter on-attack="draw 1 me"                       | on-attack  |
        | alter use-mana=1                                  | use-mana   |
        | alter use-tumble                                  | use-tumble |
        | creature power=2                                  | toughness  |
        | creature toughness=1 on-keep="life 1 self"        | on-keep    |
        | creature toughness=1 in-battle="draw 1 me"        | in-battle  |
        | creature toughness=1 in-battle="boost 1/1 target" | in-battle  |

    Scenario: One target must suit every effect of the list
      Given these cards:
        """
        card Stun spell size=1 on-play="damage 1 target; tumble target"
        """
      When Aki plays Stun on Ben
      Then the move is refused under gates.stack.target

    Scenario: A change of mana is announced as it is
      Given these cards:
        """
        card Tithe spell size=1 on-play="mana -9 opponent"
        """
      When Aki plays Tithe
      And nobody responds
      Then the announcement includes "Ben's mana goes from 5 to 0"

    Scenario: An effect changes a creature's row
      Given the line "card Shove spell on-play=「move target」" is typed
      And the line "set Ben back Wolf=3/2" is typed
      When Aki plays Shove on Wolf
      And nobody responds
      Then Ben's front row holds Wolf

    Scenario: A group is destroyed before the next effect happens
      Given the line "card Purge spell on-play=「destroy all creatures; life 1 me for each buried creatures」" is typed
      And the line "set Aki front Wolf=3/2 Rat=1/1" is typed
      When Aki plays Purge
      And nobody responds
      Then Aki's life is 22

    Scenario: A set line takes part of a boost away
      Given the line "set Aki front Wolf=3/2" is typed
      When the line "set Aki boost Wolf 3/3" is typed
      And the line "set Aki boost Wolf -= 1/2" is typed
      Then Aki's Wolf is 5/3

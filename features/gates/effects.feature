Feature: Card effects
  What the effects written on cards do when they resolve.

  Background:
    Given a game of gates between Aki and Ben
    And both players have 3 gates and 5 mana

  @gates.effects @ruling
  Rule: A card's effects happen in the order written
    見出し: カードの効果は書かれた順に処理する
    Text: An effect can deal damage, add or take life or mana, draw cards, destroy, tumble or rise a
      field card, or boost a creature's power and toughness until the end of the turn or of the
      battle phase. Mana never falls below 0, and a creature with no power deals no damage. A
      destroyed card goes straight to its owner's graveyard. Free text on a card is read out as the
      card resolves, and the players carry it out before anything else happens. While the stack or
      an attack still holds something, "ok" and implied passes stop there, and a move that needed more
      passes is refused. With nothing left waiting, play goes on.
    本文: 効果には、ダメージ、ライフやマナの増減、ドロー、場のカードの破壊・タンブル・ライズ、ターン終了時またはバトルフェイズ終了時までのパワーとタフネスの強化があります。
      マナは0より少なくならず、パワーが0以下のクリーチャーはダメージを与えません。
      効果で破壊されたカードはすぐ持ち主の墓地へ行きます。
      自由記述のテキストはカードの解決時に読み上げ、ほかの何よりも先にプレイヤーが処理します。
      スタックや攻撃がまだ残っていれば、「ok」や省略されたパスはそこで止まり、さらにパスが必要な行動は認められません。
      何も残っていなければ、そのまま進みます。
    Reason: The rulebook expects cards to have effects but contains no card. This small set covers
      what its text mentions, and free text covers the rest.
    理由: ルールブックはカードの効果を前提にしていますが、カードは1枚も載っていません。
      ルールブックに出てくる処理をこの少数の効果で表し、それ以外は自由記述で補います。
    Section: メインフェイズ (L62–68)
    Keywords: effect, card text, boost, buff, pump, debuff, heal, gain life, burn, removal, destroy
      effect, death trigger, deathrattle, custom card
    キーワード: 効果, こうか, テキスト, 強化, きょうか, 弱体化, バフ, パンプ, 回復, 火力, 除去, 破壊時, 自作カード
    Related: gates.stack, gates.stack.target, gates.win.edges, gates.use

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
        | spell on-play="win me"                            | on-play    |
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

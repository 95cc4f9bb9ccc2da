Feature: Setting up
  The pack, the deal and who goes first.

  Background:
    Given a game of masters between Aki and Ben

  @masters.setup @option:shields @option:hand
  Rule: Each player starts with five shields and five cards in hand
    見出し: シールド5枚と手札5枚で始める
    Text: Two players share one deck. Each lays five cards from it face down as shields, without looking at
      them, and takes five more as a hand. They settle who goes first in any way they like, and seat that
      player first.
      The options shields and hand change the two numbers, as far as the pack allows.
    本文: 2人で1つの山札を使います。
      各自、中身を見ないまま5枚を伏せてシールドにし、さらに5枚を手札として持ちます。
      先攻は好きな方法で決め、その人を最初の席にします。
      枚数はオプションの shields と hand で、トランプが足りる範囲で変更できます。
    Section: 基本ルール (L5–8)
    Keywords: set up, deal, start the game, opening hand, starting hand size, how many shields, who goes
      first, rock paper scissors, shared deck, look at shields, mulligan, number of players
    キーワード: 準備, じゅんび, 配る, 初期手札, 最初の手札, シールド枚数, 先攻, 先行, 後攻, じゃんけん, 山札共有, 始め方, マリガン, 人数
    Related: masters.setup.pack, masters.first-turn

    Scenario: The table after the deal
      Then Aki's hand holds 5 cards
      And Ben's hand holds 5 cards
      And Aki is left with 5 shields
      And Ben is left with 5 shields
      And Aki's field holds nothing
      And Ben's graveyard holds nothing
      And the referee waits for Aki

    Scenario: Both players draw from the one deck
      When Aki ends the turn
      And Ben draws
      And Ben ends the turn
      And Aki draws
      Then the deck holds 32 cards

    Scenario: A group's own deal
      Given the option shields=3 hand=7
      Then Aki is left with 3 shields
      And Ben is left with 3 shields
      And Ben's hand holds 7 cards
      And the deck holds 34 cards

    Scenario: With no shields the first attack is direct
      Given the option shields=0 jokers=0
      And it is turn 3
      When Aki summons 9♠
      And the line "direct 9S" is typed
      Then Aki has won

    Scenario: The deal may take the whole pack
      Given the option shields=20 hand=7
      Then the deck holds 0 cards

    Scenario Outline: It may take no more
      When the line "option <numbers>" is typed
      Then the line is not understood with the code bad-option
      And the announcement includes "<cause>"

      Examples:
        | numbers                    | cause                                                |
        | shields=23                 | shields=23 hand=5, the deal takes 56 cards           |
        | shields=20 hand=7 jokers=1 | takes 54 cards, and a pack with jokers=1 has only 53 |

  @masters.setup.pack @ruling @option:jokers
  Rule: The pack is 52 cards and two jokers
    見出し: 52枚とジョーカー2枚を使う
    Text: The game uses one ordinary pack of 52 cards and two jokers, which leaves a deck of 34 after the
      deal. Each player has a graveyard of their own, face up for both to see. A hand or a field may hold any
      number of cards.
    本文: 普通のトランプ52枚にジョーカー2枚を加えて使います。
      配り終えた時の山札は34枚になります。
      墓地は各自が持ち、そのカードは表向きで、どちらのプレイヤーも確認できます。
      手札にも場にも枚数の上限はありません。
    Reason: The rulebook neither counts the jokers nor sets any limit, and most packs come with two. With
      jokers=1 the deck starts at 33, and with jokers=0 at 32. Up to 4 may be used.
    理由: ルールブックにはジョーカーの枚数も手札や場の上限も書かれておらず、市販のトランプはたいてい2枚入りです。
      jokers=1 では山札は33枚、jokers=0 では32枚で始まります。最大4枚まで使えます。
    Section: 基本ルール (L5–8)
    Keywords: how many jokers, deck size, 54 cards, pack, hand limit, maximum hand size, discard down, field
      limit, board size, graveyard public, discard pile, without jokers
    キーワード: ジョーカー枚数, ジョーカー何枚, 山札枚数, デッキ枚数, 54枚, 手札上限, 手札制限, 場の上限, 墓地公開, 墓地確認, 捨て札, ジョーカーなし
    Related: masters.setup, masters.joker

    Scenario: Two jokers leave a deck of 34
      Then the deck holds 34 cards

    Scenario Outline: The deck for each number of jokers
      Given the option jokers=<jokers>
      Then the deck holds <deck> cards

      Examples:
        | jokers | deck |
        | 2      | 34   |
        | 1      | 33   |
        | 0      | 32   |

    Scenario: A pack with no joker
      Given the option jokers=0
      When Aki plays a joker to draw two cards
      Then the move is refused under masters.setup.pack
      And the announcement includes "has no joker"

    Scenario: A pack with one joker
      Given the option jokers=1
      When Aki plays a joker to draw two cards
      And Aki plays a joker to draw two cards
      Then the move is refused under masters.hidden

    Scenario: A large hand is kept at the end of the turn
      Given Aki has 20 cards in hand
      When Aki ends the turn
      Then Aki's hand holds 20 cards

    Scenario: A crowded field still has room
      Given Aki has A♠, 2♠, 3♠, 4♠, 5♠, 6♠, 7♠ and 8♠ on the field
      When Aki summons 9♠
      Then Aki's field holds A♠, 2♠, 3♠, 4♠, 5♠, 6♠, 7♠, 8♠ and 9♠

    Scenario: Four jokers can be played, and no fifth
      Given the option jokers=4
      Then the deck holds 36 cards
      When Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      And Aki plays a joker to gain a summon right
      Then Aki is left with 6 summon rights
      When Aki plays a joker to gain a summon right
      Then the move is refused under masters.hidden
      And the announcement includes "All 4 jokers"

    Scenario: Three jokers fit in the graveyards, and no fourth
      Given the option jokers=3
      And Aki has joker, joker and joker in the graveyard
      Then the deck holds 32 cards
      When the line "set Ben graveyard joker" is typed
      Then the line is not understood with the code bad-position

    Scenario: No pack has five
      When the line "option jokers=5" is typed
      Then the line is not understood with the code bad-option

Feature: Setting up
  Players, avatars, the target, how many cards there are, and what the referee knows of a hand.

  Background:
    Given a game of ochanoma between Aki, Ben and Cho
    And these cards:
      """
      card Pioneer avatar level=1 atk=1 def=1 mana=2
      card Chief avatar level=2 atk=1 def=1 mana=3
      card Plain niro atk=1 price=1
      card Drip niroim atk=1 mana=1 colour=blue
      card Wood plant rare=1
      card Berry plant rare=1 gives=red
      card Stone mineral rare=1
      card Market facility needs="PRICE 1" trade
      card Club equipment needs="Wood" atk=1
      """

  @ochanoma.setup
  Rule: Each player starts with one avatar and nothing else
    見出し: 各プレイヤーはAVATAR1枚だけで始める
    Text: Two or more can play; the cap of 16 is ours, not the rulebook's. Agree on the order of play and on
      the target, the damage that puts a player out. Each player sets out one avatar and holds no other
      card, and then turn 1 begins.
    本文: 2人以上で遊びます（16人までという上限は、ルールブックではなく裁定です）。
      脱落するダメージ量（目標ポイント）と順番を先に決め、各自がAVATARを1枚だけ場に出します。
      最初の手札はありません。
      全員のAVATARがそろうと第1ターンが始まります。
    Section: AVATARカード (L2, L8, L35–36, L50)
    Keywords: start, begin, set up, starting hand, opening hand, how many players, choose avatar, hero, commander, character, who goes first, mulligan
    キーワード: 準備, じゅんび, 開始, 始め方, はじめかた, 初期手札, 最初の手札, 人数, 何人, アバター, 先攻, じゃんけん
    Related: ochanoma.setup.numbers, ochanoma.turn.phases, ochanoma.craft.avatar

    Scenario: The game starts when the last avatar is chosen
      When Aki chooses the avatar Pioneer
      And Ben chooses the avatar Pioneer
      And Cho chooses the avatar Chief
      Then the move is legal under ochanoma.setup
      And the turn is 1
      And the phase is main
      And the order is Aki, Ben and Cho
      And Cho's avatar is Chief at level 2
      And Cho's MANA is 3
      And Cho's cards are nothing

    Scenario: Nobody draws while an avatar is missing
      When Cho chooses the avatar Chief
      And Aki chooses the avatar Pioneer
      Then the phase is setup
      And the referee waits for Ben
      And Aki's hand counts 0 Niro, 0 Niroim, 0 plants and 0 minerals

    Scenario: One avatar each
      When Aki chooses the avatar Pioneer
      And Aki chooses the avatar Chief
      Then the move is refused under ochanoma.setup

    Scenario: The avatar cannot be chosen again in play
      Given everyone chooses the avatar Pioneer
      When Aki chooses the avatar Chief
      Then the move is refused under ochanoma.setup

    Scenario: Only an avatar card will do
      When Aki chooses the avatar Plain
      Then the move is refused under ochanoma.setup

    Scenario Outline: Nothing is played before the avatars are out
      When Aki chooses the avatar Pioneer
      And <move>
      Then the move is refused under ochanoma.setup

      Examples:
        | move                          |
        | Aki gathers plants with Plain |
        | Aki ends the main phase       |
        | everyone ends the main phase  |
        | Aki attacks Ben               |
        | Aki defends                   |

    Scenario: Before choosing, a player has no avatar, level or MANA
      When Aki chooses the avatar Chief
      Then the state is:
        """
        {"phase": "setup", "last_battle": null, "players": [
          {"avatar": "Chief", "level": 2, "mana": 3}, {"avatar": null, "level": 0, "mana": 0}, {"avatar": null}]}
        """

    Scenario: A card that gives no level is level 1
      Given these cards:
        """
        card Nobody avatar
        """
      When everyone chooses the avatar Nobody
      Then Aki's avatar is Nobody at level 1
      And Aki's MANA is 0

    Scenario: A wrong choice is answered with the avatars that are not meant to be crafted
      Given these cards:
        """
        card King avatar level=3 needs="PRICE 9"
        """
      When Aki chooses the avatar Plain
      Then the move is refused under ochanoma.setup
      And the announcement includes "with Pioneer or Chief."

    Scenario: A position cannot be set before the avatars are out
      When the line "set Aki niro 3" is typed
      Then the line is not understood with the code bad-position

    Scenario Outline: A position gives each player exactly one avatar, apart from their other cards
      Given everyone chooses the avatar Pioneer
      When the line "<line>" is typed
      Then the line is not understood with the code bad-position

      Examples:
        | line                         |
        | set Aki avatar none          |
        | set Aki avatar Pioneer Chief |
        | set Aki avatar Plain         |
        | set Aki has Chief            |

    Scenario: Setting an avatar fills its MANA
      Given everyone chooses the avatar Pioneer
      And Aki has 0 MANA left
      When the line "set Aki avatar Chief" is typed
      Then the announcement includes "Pioneer → Chief"
      And Aki's MANA is 3

    Scenario: A player may have a name that is also a word of "set"
      Given these lines were typed:
        """
        players Phase Ben
        all: avatar Pioneer
        set Phase damage 3
        set phase battle
        """
      Then Phase's damage is 3
      And the phase is battle

    Scenario: An avatar may be chosen in ordinary words
      When the line "Aki: use Chief" is typed, and logged as "Aki: avatar Chief"
      Then the move is legal under ochanoma.setup
      And the rule ochanoma.join is not cited

  @ochanoma.setup.numbers @ruling @option:target
  Rule: The target is 20, and cards never run out unless they have a count
    見出し: 目標ポイントは20、枚数の指定がなければカードは尽きない
    Text: The target is 20 unless the players choose another. A card with no count is endless, and so is any
      deck that has such a card. Where counts are given, a deck that runs short gives what it has left, and
      a card whose copies are all taken cannot be crafted or chosen. At most 16 can play.
    本文: 特に決めなければ目標ポイントは20です。
      枚数（count）の指定がないカードは無限にあるものとし、それを含む山札も尽きません。
      枚数が決まっている場合、足りない山札からは残っている分だけを引き、出払ったカードは作ることも選ぶこともできません。
      プレイヤーは16人までです。
    Reason: The rulebook leaves the target to the players, has no card list, and seats as many as the cards
      allow. 20 is a placeholder, which target=N changes, and 16 is the referee's own limit. An empty deck
      is no loss, since spent cards return to it.
    理由: ルールブックは目標ポイントをプレイヤーに任せ、カードリストを載せず、人数もカードが足りる限り自由としています。
      20は仮の値で target=N で変えられ、16人は審判の都合による上限です。
      使ったカードは山札に戻るので、山札切れを負けにはしません。
    Section: AVATARカード (L2, L36)
    Keywords: life total, starting life, hit points, health, target, deck runs out, empty deck, deck out, sold out, supply, copies, deck size, count
    キーワード: 目標ポイント, もくひょう, ライフ, 体力, 山札切れ, デッキ切れ, やまふだ, 品切れ, 売り切れ, 在庫, 枚数, カード置き場
    Related: ochanoma.win, ochanoma.main.return, ochanoma.gather.rarity

    Scenario: The usual target is 20
      Given everyone chooses the avatar Pioneer
      And Ben has taken 19 damage
      And Cho has taken 20 damage
      Then Ben is still in
      And Cho is out

    Scenario: The players agree on another target
      Given the option target=5
      And everyone chooses the avatar Pioneer
      And Ben has taken 4 damage
      And Cho has taken 5 damage
      Then Ben is still in
      And Cho is out

    Scenario: A short deck serves the players in order
      Given these cards:
        """
        card Plain niro atk=1 price=1 count=3
        card Drip niroim atk=1 mana=1 count=2
        """
      When everyone chooses the avatar Chief
      Then the move is legal under ochanoma.setup.numbers
      And Aki's hand counts 2 Niro and 1 Niroim
      And Ben's hand counts 1 Niro and 1 Niroim
      And Cho's hand counts 0 Niro and 0 Niroim

    Scenario: A deck with just enough is not short
      Given these cards:
        """
        card Plain niro atk=1 price=1 count=3
        """
      When everyone chooses the avatar Pioneer
      Then the rule ochanoma.setup.numbers is not cited
      And Cho's hand counts 1 Niro

    Scenario Outline: A deck is the sum of its counts, and one card without a count makes it endless
      Given these cards:
        """
        card Wood plant rare=1 count=2
        card Berry plant rare=1 <berry>
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 5 Niro
      When Aki gathers plants with 5 Plain
      Then Aki's hand counts <drawn> plants

      Examples:
        | berry     | drawn |
        | count=1   | 3     |
        | gives=red | 5     |

    Scenario: Paying an empty deck draws nothing
      Given these cards:
        """
        card Stone mineral rare=1 count=1
        """
      And everyone chooses the avatar Pioneer
      And Ben holds 1 mineral
      When Aki gathers minerals with Plain and Drip
      Then the move is legal under ochanoma.setup.numbers
      And Aki's hand counts 0 Niro and 0 minerals

    Scenario: The last copy in the supply is taken
      Given these cards:
        """
        card Tower facility needs="PRICE 1" count=2
        """
      And everyone chooses the avatar Pioneer
      When Aki crafts Tower with Plain
      And Ben crafts Tower with Plain
      And Cho crafts Tower with Plain
      Then the move is refused under ochanoma.setup.numbers

    Scenario: A deck card cannot be crafted while the whole deck is in hands
      Given these cards:
        """
        card Stone mineral rare=1 count=1
        card Brick mineral needs="PRICE 1" count=1
        """
      And everyone chooses the avatar Pioneer
      And Ben holds 2 minerals
      When Aki crafts Brick with Plain
      Then the move is refused under ochanoma.setup.numbers
      Given Ben holds 1 mineral
      When Aki crafts Brick with Plain
      Then Aki's hand counts 1 mineral

    Scenario: Two players cannot share the only copy of an avatar
      Given these cards:
        """
        card Queen avatar count=1
        """
      When Aki chooses the avatar Queen
      And Ben chooses the avatar Queen
      Then the move is refused under ochanoma.setup.numbers

    Scenario: The referee says how short a draw falls
      Given these cards:
        """
        card Wood plant rare=1 count=1
        card Berry plant rare=1 count=1
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 5 Niro
      When Aki gathers plants with 5 Plain
      Then the announcement includes "Aki is due 5 plants and gets 2."

    Scenario Outline: A position cannot take more cards than there are
      Given these cards:
        """
        card Stone mineral rare=1 count=3
        card Tower facility count=2
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 1 mineral
      And Ben holds 1 mineral
      And Ben owns Tower
      When the line "set Aki <too many>" is typed
      Then the line is not understood with the code bad-position
      When the line "set Aki <all>" is typed
      Then the move is legal

      Examples:
        | too many      | all           |
        | mineral 3     | mineral 2     |
        | known 3 Stone | known 2 Stone |
        | has 2 Tower   | has Tower     |

    Scenario: Sixteen can play, but not seventeen
      When the line "game ochanoma" is typed
      And the line "players Aki Ben Cho Dai Emi Fay Gen Hal Ian Jun Kei Lee Mio Nao Oto Pam Rin" is typed
      Then the line is not understood with the code bad-players
      When the line "players Aki Ben Cho Dai Emi Fay Gen Hal Ian Jun Kei Lee Mio Nao Oto Pam" is typed
      Then the move is legal

  @ochanoma.hidden @ruling
  Rule: A player may use only what they could be holding
    見出し: 使えるのは、持っている可能性のあるカードだけ
    Text: Everyone may know how many Niro, Niroim, plants and minerals each player holds. Drawn cards
      stay secret until they are named; crafted and traded cards are known. A named card is taken from
      the known copies first, then from the secret cards of its kind. A claim that cannot be true is refused.
    本文: 各プレイヤーのニロ・ニロイム・植物・鉱物の枚数は公開情報です。
      引いたカードは名前を言うまで非公開ですが、作ったカードと交換したカードは全員に知られています。
      使う時は知られている分から先に減らし、足りなければ同じ種類の非公開のカードから減らします。
      ありえない申告は認められません。
    Reason: The rulebook takes it for granted that numbers of cards can be seen, but does not say
      what else is public. The referee sees no hand, so it believes whatever is possible.
    理由: ルールブックは枚数が相手に分かることを前提にしていますが、ほかに何が公開かは書いていません。
      審判は手札を見ないので、つじつまの合う申告はすべて信じます。
    Section: カードの配置 (L1, L31–34)
    Keywords: hidden, secret, hand size, public information, reveal, face down, show my hand, bluff, cheat, do not have the card, known cards
    キーワード: 手札, てふだ, 非公開, 公開情報, 伏せる, ふせる, 裏向き, 見せる, 枚数, 持っていない, ごまかし, イカサマ
    Related: ochanoma.gather.rarity, ochanoma.trade, ochanoma.setup.numbers

    Scenario: One Niro in hand cannot be paid as two
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 Niro
      When Aki gathers plants with 2 Plain
      Then the move is refused under ochanoma.hidden

    Scenario: A secret card may be any card of its kind
      Given everyone chooses the avatar Pioneer
      And Aki holds 1 plant
      When Aki crafts Club with Wood
      Then Aki's hand counts 0 plants

    Scenario: A card of another kind does not help
      Given everyone chooses the avatar Pioneer
      And Aki holds 0 plants and 3 minerals
      When Aki crafts Club with Wood
      Then the move is refused under ochanoma.hidden

    Scenario: Different cards of one kind share the count
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      And Aki holds 1 plant
      When Aki trades Wood and Berry to Ben for nothing
      Then the move is refused under ochanoma.hidden

    Scenario: A traded card is known, and cannot turn into another
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      And Ben holds 1 plant
      When Ben trades Berry to Aki for nothing
      And Aki crafts Club with Wood
      Then the move is refused under ochanoma.hidden

    Scenario: The known copy goes first, so the secret card stays secret
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      And Aki holds 1 plant
      And Ben holds 1 plant
      When Ben trades Wood to Aki for nothing
      And Aki crafts Club with Wood
      And Aki trades Berry to Ben for nothing
      Then Aki's hand counts 0 plants

    Scenario: Known and secret copies pay together
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Ben trades Plain to Aki for nothing
      And Aki gathers plants with 3 Plain
      Then the move is refused under ochanoma.hidden
      When Aki gathers plants with 2 Plain
      Then Aki's hand counts 0 Niro and 2 plants

    Scenario: A crafted card is never secret
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Club to Ben for nothing
      Then the move is refused under ochanoma.hidden

    Scenario: Nobody holds more copies than exist
      Given these cards:
        """
        card Ruby niro atk=1 count=2
        """
      And everyone chooses the avatar Pioneer
      And Aki holds 3 Niro
      When Aki gathers plants with 3 Ruby
      Then the move is refused under ochanoma.hidden
      When Aki gathers plants with 2 Ruby
      Then Aki's hand counts 2 plants

    Scenario: The only copy is known to be in another hand
      Given these cards:
        """
        card Ruby niro atk=1 count=1
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Ruby to Ben for nothing
      And Cho gathers plants with Ruby
      Then the move is refused under ochanoma.hidden
      When Ben gathers plants with Ruby
      Then Ben's hand counts 1 plant

    Scenario: Both sides of a trade cannot hold the only copy
      Given these cards:
        """
        card Ruby niro atk=1 count=1
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      When Aki trades Ruby to Ben for Ruby
      Then the move is refused under ochanoma.hidden

    Scenario: Both sides of a battle cannot show the only copy
      Given these cards:
        """
        card Ruby niro atk=1 count=1
        """
      And everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben, adding Ruby
      And Ben defends, adding Ruby
      Then the move is refused under ochanoma.hidden

    Scenario: The refusal says how many copies could be left
      Given these cards:
        """
        card Ruby niro atk=1 count=6
        """
      And everyone chooses the avatar Pioneer
      And Aki is known to hold Ruby
      And Ben is known to hold 2 Ruby
      And Aki holds 9 Niro
      When Aki gathers plants with 5 Ruby
      Then the move is refused under ochanoma.hidden
      And the announcement includes "Aki can be holding no more than 4."

    Scenario Outline: The refusal says what is held instead
      Given everyone chooses the avatar Pioneer
      And Aki owns Market and <owned>
      And Ben owns Market
      And Aki is known to hold Berry
      When Aki trades <given> to Ben for nothing
      Then the move is refused under ochanoma.hidden
      And the announcement includes "<reason>"

      Examples:
        | owned  | given  | reason                      |
        | Club   | 2 Club | Aki holds only Club, not 2. |
        | Market | Club   | Aki does not hold Club.     |
        | Club   | Wood   | That count includes Berry   |

    Scenario: A count that is corrected upwards adds secret cards
      Given everyone chooses the avatar Pioneer
      And Aki is known to hold 2 Berry
      And Aki holds 3 plants
      Then Aki's hand counts 3 plants
      When Aki crafts Club with Wood
      And Aki crafts Club with Wood
      Then the move is refused under ochanoma.hidden

    Scenario Outline: A count that is corrected downwards loses the secret cards first
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      And Ben owns Market
      And Aki holds 5 plants
      And Aki is known to hold <known>
      And Aki holds <count> plants
      Then Aki's hand counts <count> plants
      When Aki trades <given> to Ben for nothing
      Then the move is refused under ochanoma.hidden

      Examples:
        | known          | count | given  |
        | Wood and Berry | 2     | 2 Wood |
        | 3 Berry        | 2     | Wood   |
        | Wood and Berry | 0     | Wood   |

    Scenario: When nobody can say which known card went, the rest is secret again
      Given these cards:
        """
        card Orchid plant rare=4 price=2
        """
      And everyone chooses the avatar Pioneer
      And Aki is known to hold Berry and Orchid
      And Aki holds 1 plant
      When the line "try Aki: craft Club with Wood" is typed
      Then the move is legal
      When Aki sells Orchid
      Then Aki's hand counts 0 plants

    Scenario: Showing cards adds to the hand only if it must
      Given everyone chooses the avatar Pioneer
      And Aki holds 3 plants and 1 mineral
      And Aki is known to hold Berry and 2 Stone
      Then Aki's hand counts 3 plants and 2 minerals

    Scenario Outline: Deck cards and crafted cards are set apart
      Given everyone chooses the avatar Pioneer
      When the line "<line>" is typed
      Then the line is not understood with the code bad-position

      Examples:
        | line                    |
        | set Aki has Wood        |
        | set Aki known Club      |
        | set Aki equipped Market |
        | set Aki equipped 3 Club |

    Scenario: A crafted card is added or taken away, and the others stay
      Given everyone chooses the avatar Pioneer
      And Aki owns Market
      When the line "set Aki has += Club" is typed
      Then Aki's cards are Market and Club
      When the line "set Aki has -= Market" is typed
      Then Aki's cards are Club

    Scenario: Equipment is put on or taken off, and stays with its owner
      Given everyone chooses the avatar Pioneer
      And Aki has equipped Club
      When the line "set Aki equipped += Club" is typed
      Then Aki's equipment is 2 Club
      When the line "set Aki equipped -= Club" is typed
      Then Aki's equipment is Club
      And Aki's cards are 2 Club

    Scenario: A card becomes known, or secret again
      Given everyone chooses the avatar Pioneer
      And Aki holds 2 plants
      And Aki is known to hold Berry
      When the line "set Aki known += Berry" is typed
      And Aki crafts Club with Wood
      Then the move is refused under ochanoma.hidden
      When the line "set Aki known -= Berry" is typed
      Then Aki's hand counts 2 plants
      When Aki crafts Club with Wood
      Then Aki's cards are Club

    Scenario Outline: A missing card cannot be taken away, nor a third piece put on
      Given everyone chooses the avatar Pioneer
      And Aki has equipped 2 Club
      When the line "set <change>" is typed
      Then the line is not understood with the code bad-position

      Examples:
        | change               |
        | Aki has -= Market    |
        | Aki has -= 3 Club    |
        | Ben equipped -= Club |
        | Aki equipped += Club |
        | Aki known -= Berry   |

    Scenario: The only copy cannot be added twice
      Given these cards:
        """
        card Crown item count=1
        """
      And everyone chooses the avatar Pioneer
      And Aki owns Crown
      When the line "set Aki has += Crown" is typed
      Then the line is not understood with the code bad-position

    Scenario: A counter is set, changed and removed
      Given everyone chooses the avatar Pioneer
      When the line "set Aki counter poison 2" is typed
      And the line "set Aki counter poison += 3" is typed
      And the line "set Aki counter poison -= 1" is typed
      Then the state is:
        """
        {"players": [{"counters": {"poison": 4}}, {"counters": {}}, {"counters": {}}]}
        """
      When the line "set Aki counter poison 0" is typed
      And the line "set Aki counter poison += 1" is typed
      Then the announcement includes "0 → 1"

    Scenario: Going back to the main phase says what it reopens
      Given everyone chooses the avatar Pioneer
      And the battles begin
      When Aki attacks Ben
      And the battle is settled
      And the line "set phase main" is typed
      Then the announcement includes "Everyone may gather"
      And the announcement includes "Aki will attack again"
      And the phase is main
      And the referee waits for Aki, Ben and Cho

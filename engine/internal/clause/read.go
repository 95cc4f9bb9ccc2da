package clause

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// reader makes one clause of some statements. It keeps the first fault, and reads on regardless.
type reader struct {
	*Language
	Clause
	headed  bool  // the form is known
	subject Group // of the effect before, which the next may share
	aimed   bool  // an effect has had a target
	anyone  bool  // the event was said to be any player's
	fault   error

	lender *reader // of the clause that this one is a Loan in
	bearer Group   // the one card that such a loan is for
}

func bad(message text.Text) error { return words.Fail(words.CodeBadClause, message) }

func (r *reader) fail(message text.Text) { r.fault = cmp.Or(r.fault, bad(message)) }

// ReadHouse reads the clauses of a house rule.
func (l *Language) ReadHouse(written string) ([]*Clause, error) {
	return l.recall(source{written: written})
}

// ReadAbility reads the clauses of a card. Effects with no event make a Trigger that has none, which
// Settle must complete.
func (l *Language) ReadAbility(written string) ([]*Clause, error) {
	return l.recall(source{written: written, onCard: true})
}

// ReadEffects reads the value of a key that is short for a trigger on the card itself, or with no event for `always`.
func (l *Language) ReadEffects(written string, event *Event) (*Clause, error) {
	clauses, err := l.recall(source{written, true, true, event})
	if clauses == nil {
		return nil, err
	}
	return clauses[0], nil
}

// MayRead is a quick test of one clause. If it fails, so does reading it.
func (l *Language) MayRead(written string) bool { return l.phrasebook().Covers(written) }

func (l *Language) readKey(written string, event *Event) ([]*Clause, error) {
	statements, err := l.statements(written)
	if err != nil || statements == nil {
		return nil, err
	}
	r := reader{Language: l, Clause: Clause{Form: Standing, OnCard: true}, headed: true}
	if event != nil {
		r.Form, r.Event, r.Cards.Pick = Trigger, event, Self
		if event.Shape == OfTurn {
			r.Whose, r.Cards.Pick = Mine, Unsaid
		}
	}
	for i := range statements {
		if s := &statements[i]; isHead(s) {
			return nil, bad(msgOnlyEffects.With(s.Word))
		}
	}
	c, err := r.read(statements)
	return []*Clause{c}, err
}

func (l *Language) read(from source) (clauses []*Clause, err error) {
	if from.isKey {
		return l.readKey(from.written, from.event)
	}
	for part := range splitAtBars(from.written) {
		statements, err := l.statements(part)
		for len(statements) > 0 && err == nil {
			r, end := reader{Language: l, Clause: Clause{OnCard: from.onCard}}, clauseEnd(statements)
			var c *Clause
			c, err = r.read(statements[:end])
			clauses, statements = append(clauses, c), statements[end:]
		}
		if err != nil {
			return nil, err
		}
		if len(clauses) > MaxClauses {
			return nil, words.Fail(words.CodeLimit, MsgTooManyClauses)
		}
	}
	return clauses, nil
}

// splitAtBars yields the parts between line breaks and any | that is outside quotes.
func splitAtBars(written string) func(func(string) bool) {
	return func(yield func(string) bool) {
		start := 0
		for at, c := range written {
			if c != '|' && c != '｜' && c != '\n' {
				continue
			}
			if _, unclosed := words.Split(written[start:at]); unclosed == nil || at-start > longestClause {
				if !yield(written[start:at]) {
					return
				}
				start = at + len(string(c))
			}
		}
		yield(written[start:])
	}
}

// longestClause bounds the search for a closing quote, in bytes.
const longestClause = 2000

func (l *Language) statements(written string) ([]talk.Statement, error) {
	statements, err := l.phrasebook().Read(written)
	unread, isUnread := errors.AsType[*talk.Unread](err)
	if !isUnread {
		return statements, err
	}
	for _, a := range actions {
		if _, has := l.Actions[a]; !has && a.Matches(unread.Words[0]) {
			_, effects := l.Forms()
			return nil, bad(msgNoSuchEffect.With(unread.Words[0], text.Raw(strings.Join(effects, "; "))))
		}
	}
	parts := []text.Text{msgOutOfPlace.With(unread.Word)}
	switch {
	case unread.Word.Key == "":
		parts[0] = msgStopsShort
	case !unread.Known:
		parts[0] = msgUnknownWord.With(unread.Word)
	}
	if unread.Nearest != "" {
		parts = append(parts, msgDidYouMean.With(text.Raw(unread.Nearest)))
	}
	if unread.Move != nil {
		parts = append(parts, nearestForm(unread.Move))
	} else {
		parts = append(parts, msgSeeHelp)
	}
	return nil, bad(text.Sentences(parts...))
}

func nearestForm(row *talk.Move) text.Text {
	return msgNearestForm.With(text.Raw(row.Verb.Usages[0].Example))
}

func is(s *talk.Statement, row *talk.Move) bool { return s.Move.Verb == row.Verb }

func actionOf(s *talk.Statement) *Action { return actionNamed(s.Move.Verb.Term) }

func actionNamed(term *words.Term) *Action {
	if at := slices.IndexFunc(actions, func(a *Action) bool { return a.Term == term }); at >= 0 {
		return actions[at]
	}
	return nil
}

func isHead(s *talk.Statement) bool {
	return actionOf(s) == nil && !isLoan(s) && !is(s, saysIf) && !is(s, saysOnce) && !is(s, saysMay) && !is(s, saysIfDone)
}

// clauseEnd finds where the next clause starts: at a sentence that has a head or a condition of its
// own, or that a clause with no effects cannot take.
func clauseEnd(statements []talk.Statement) int {
	takesEffects := true
	for i := range statements {
		s := &statements[i]
		if i > 0 && s.After == "." {
			end := i + 1
			for end < len(statements) && statements[end].After != "." {
				end++
			}
			if !takesEffects || slices.ContainsFunc(statements[i:end], func(s talk.Statement) bool { return isHead(&s) }) {
				return i
			}
		}
		takesEffects = takesEffects && (!isHead(s) || is(s, saysWhen) || is(s, saysEachTurn) || is(s, saysAlways))
	}
	return len(statements)
}

// read takes the head first, wherever it stands, since the effects' pronouns depend on it.
func (r *reader) read(statements []talk.Statement) (*Clause, error) {
	for i := range statements {
		if s := &statements[i]; isHead(s) && r.headed {
			r.fail(msgTwoHeads.With(s.Word))
		} else if isHead(s) {
			r.headed = true
			r.readHead(s)
		}
	}
	sentences := 0
	for i := range statements {
		s := &statements[i]
		if s.After == "." {
			sentences++
		}
		if i > 0 && s.After == ":" && actionOf(&statements[i-1]) != nil {
			r.fail(msgLooksLikeACost) // as in "2 mana: draw a card"
		}
		if r.escapesMay(s) {
			r.fail(msgMayGovernsAll)
		}
		switch action := actionOf(s); {
		case is(s, saysMay):
			r.Optional = true
		case is(s, saysIfDone) && !r.Optional:
			r.fail(msgOutOfPlace.With(s.Word))
		case isLoan(s):
			r.readLoan(s)
		case action != nil:
			r.readEffect(s, action)
			if e := r.Effects[len(r.Effects)-1]; sentences > 0 && r.Form == Trigger && e.mayStand() && action.numbers > 0 {
				r.fail(msgOnceOrAlways.With(s.Word))
			}
		case is(s, saysIf):
			// It would govern every effect, and might be meant for some.
			endsOneEffect := len(r.Effects) == 1 && i == len(statements)-1 && sentences == 0
			if r.Effects != nil && !endsOneEffect {
				r.fail(msgConditionFirst)
			}
			r.If = both(r.If, r.readCondition(s))
		case is(s, saysOnce):
			if r.readPeriod(s); r.Form != Trigger || r.Most == 0 {
				r.fail(msgOnceNeedsWhen)
			}
		}
	}
	r.finish()
	return &r.Clause, r.fault
}

// escapesMay reports whether some effect seems not to be optional, though "may" governs them all.
func (r *reader) escapesMay(s *talk.Statement) bool {
	switch {
	case is(s, saysMay) && s.Japanese:
		return len(r.Effects) != 1 // it ends the first effect
	case is(s, saysMay):
		return r.Effects != nil
	}
	return r.Optional && s.After == "." && !is(s, saysIfDone) && !is(s, saysOnce)
}

// mayStand reports whether the effect could be meant to hold all the time.
func (e Effect) mayStand() bool {
	return e.Action.lasts != atOnce && e.Who.Pick != Target && !e.timed && !e.Battle && e.Delay == nil
}

func (r *reader) finish() {
	r.speaksOfFoe = r.Foe.Pick != Unsaid || slices.ContainsFunc(r.groups(), func(g *Group) bool { return g.Pick == Foe })
	takesEffects := r.Form == Trigger || r.Form == Standing
	switch {
	case takesEffects && r.Effects == nil:
		r.fail(msgNoEffect)
	case !takesEffects && (r.Effects != nil || r.Optional):
		r.fail(msgTakesNoEffects)
	case !r.headed && !r.OnCard:
		r.fault = cmp.Or(r.fault, r.Settle(nil))
	case r.headed:
		r.fault = cmp.Or(r.fault, r.checkLasting())
	}
	if _, possible := r.AimOf(&r.Clause); !possible {
		r.fail(MsgTargetsClash)
	}
	if len(r.If) > mostAlternatives {
		r.fail(msgTooManyAlternatives)
	}
	for _, noun := range r.Nouns {
		if noun.OnlyIn != nil && slices.ContainsFunc(r.groups(), func(g *Group) bool { return r.seeksInPlay(g, noun) }) {
			r.fail(msgNeverInPlay.With(noun.Term))
		}
	}
}

// seeksInPlay reports whether a group looks for a noun that is never in play where it would have to be.
func (r *reader) seeksInPlay(g *Group, noun Noun) bool {
	isEventsCard := g == &r.Cards || g.Pick == It
	return g.Requires(noun.Term) && !g.Buried && (!isEventsCard || r.Event != nil && !slices.Contains(noun.OnlyIn, r.Event))
}

// Settle completes a clause that was only effects: they happen on an event of the card itself, or
// with no event they hold all the time.
func (c *Clause) Settle(event *Event) error {
	switch {
	case c.Form != Trigger || c.Event != nil:
		return nil
	case event != nil:
		c.Event, c.Cards.Pick = event, Self
	case c.Most > 0 || c.Optional || slices.ContainsFunc(c.Effects, func(e Effect) bool { return !e.mayStand() }),
		c.If == nil && slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Action.numbers == 0 }):
		return bad(msgNeedsWhen.With(text.Raw(c.SpellEffects(text.English))))
	default:
		c.Form = Standing
	}
	return c.checkLasting()
}

func (c *Clause) checkLasting() error {
	for _, e := range c.Effects {
		switch {
		case c.Form == Standing && (c.Optional || e.Delay != nil || e.Action.lasts == atOnce || e.Who.Pick == Target):
			return bad(msgNeedsWhen.With(text.Raw(e.spell(text.English))))
		case c.Form == Trigger && e.Action.lasts == onlyAlways:
			return bad(msgNeedsAlways.With(text.Raw(e.Action.Name)))
		case c.Form == Standing && (e.Who.Pick == It || e.Who.Pick == Foe || e.Who.Pick == Mover || e.Who.Pick == Owner):
			return bad(msgNoEvent.With(text.Raw(pickTerms[e.Who.Pick].Name)))
		}
	}
	return nil
}

func (r *reader) readHead(s *talk.Statement) {
	switch {
	case is(s, saysAlways):
		r.Form = Standing
	case is(s, saysEachTurn):
		r.Event = r.turnEvent(msgTurnStart)
		r.setWhose(Mine)
	case is(s, saysLimit):
		r.readLimit(s)
	case is(s, saysWaive):
		r.readWaiver(s)
	case is(s, saysWhen):
		r.readEvent(s)
	default:
		r.Form = Ban
		if is(s, saysAllowance) {
			r.Form = Allowance
			r.readPeriod(s)
		}
		r.readEvent(s)
		if s.One(slotArrival) != nil {
			r.If = r.readCondition(s)
		}
		if r.Form == Allowance {
			r.settleAllowance(s)
		}
		isCounted := r.Event.Shape != ToCard || r.Event.Plain == msgAttacked
		if !r.Event.Guardable || r.Form == Allowance && !isCounted {
			r.fail(msgNotGuardable.With(text.Raw(r.Event.Name)))
		}
	}
}

// settleAllowance tells a cap from a permission, and each card's count from a player's.
func (r *reader) settleAllowance(s *talk.Statement) {
	if s.One(slotOnly) == nil && s.Word.Key != "limit" {
		r.fail(msgCapOrPermission)
	}
	if r.Apiece = s.One(slotApiece) != nil; s.One(slotSubject) != nil {
		w := r.readWords(s.One(slotSubject))
		r.Apiece = r.Apiece || w.Pick == Unsaid && !w.isOnlySide() && !w.isPlayers() && r.Event.Shape != OnCard
	}
	if r.Apiece && (r.PlayersFight || r.Event.Shape == OnCard) {
		r.fail(msgNotApiece.With(text.Raw(r.Event.Name)))
	}
}

func (r *reader) readPeriod(s *talk.Statement) {
	period := s.One(slotPeriod)
	if span := period.One(slotDigits); span != nil && span.Count != 1 {
		r.fail(msgOnePeriod)
	}
	r.Most, r.PerGame = s.One(slotDigits).Count, period.TermIn(slotSpan) == termGame
}

func (r *reader) readLimit(s *talk.Statement) {
	r.Form = Limit // first, so that a fault in the amount can show the form
	r.Most, r.Amount = s.One(slotDigits).Count, r.readAmount(s.One(slotAmount))
	whose, of := Mine, &r.Amount.Of
	if subject := s.One(slotSubject); subject != nil {
		w := r.readWords(subject)
		if whose = w.whose(); !w.Pick.IsPlayer() && !w.isPlayers() && !w.isOnlySide() {
			r.fail(text.Sentences(msgOutOfPlace.With(subject.Word), nearestForm(saysLimit)))
		}
	}
	if of.Pick == Opponent || of.Side == Theirs {
		whose = Theirs
	}
	switch {
	case of.Pick == Me || of.Pick == Opponent:
		of.Pick = Me
	case of.Pick == Every && !r.Amount.IsMeasured():
		of.Side = Mine
	case of.Pick == Every && of.isPlayers():
		*of, whose = Group{Pick: Me}, Anyone
	default:
		r.fail(text.Sentences(msgNoLimitOn.With(s.One(slotAmount).Word), nearestForm(saysLimit)))
	}
	r.setWhose(whose)
}

func (r *reader) readWaiver(s *talk.Statement) {
	rule := s.One(slotName).Word
	r.Form, r.Rule = Waiver, rule.Key
	if name, isHouse := strings.CutPrefix(r.Rule, HousePrefix); !slices.Contains(r.Waivable, r.Rule) && (!isHouse || name == "") {
		why := msgWaivable.With(text.And(raws(r.Waivable)...))
		if nearest := words.Nearest(rule, r.Waivable); nearest != "" {
			why = msgDidYouMean.With(text.Raw(nearest))
		}
		r.fail(text.Sentences(msgNotWaivable.With(rule), why))
	}
	r.setWhose(Mine)
	if cards := s.One(slotCards); cards != nil {
		r.setParty(r.readWords(cards), Mine)
	} else if r.usualCards = true; r.OnCard && r.OwnMoves {
		r.Cards.Pick, r.Whose = Self, Anyone
	}
}

func raws(names []string) (said []text.Raw) {
	for _, name := range names {
		said = append(said, text.Raw(name))
	}
	return said
}

func (r *reader) event(term *words.Term) *Event {
	return r.Events[slices.IndexFunc(r.Events, func(e *Event) bool { return e.Term == term })]
}

// readEvent sorts out who does what to whom. In "attack goblin" the goblin attacks, as a log has it;
// in a sentence, as in "you attack a goblin", it is attacked.
func (r *reader) readEvent(s *talk.Statement) {
	verb := cmp.Or(s.One(slotEvent), s.One(slotAct), s.One(slotFate), s.One(slotTime))
	r.Event = r.event(verb.Term)
	object, foe, cards := s.One(slotObject), s.One(slotFoe), s.One(slotCards)
	isTerse := !s.Japanese && verb.Word.Key == r.Event.Name && !is(s, saysCannot)
	r.setWhose(Mine)
	if subject := s.One(slotSubject); subject != nil {
		w := r.readWords(subject)
		if r.lender != nil && w.Pick == Unsaid && w.one && !w.isPlayers() {
			w.Pick = Target // "a creature cannot attack this turn"
		}
		isTerse = isTerse && w.isOnlySide()
		r.setParty(w, Anyone)
		r.anyone = !isTerse && w.isPlayers() && w.Side == Anyone
	} else if !isTerse && r.OnCard && cards == nil && (r.Event.Shape == ByCard || r.Event.Shape == ToCard) {
		r.Cards.Pick, r.Whose = Self, Anyone
	}
	if object != nil && !isTerse && r.Event.Shape != OnCard && foe == nil {
		object, foe = nil, object
	}
	if cards = cmp.Or(cards, object); cards != nil {
		if r.Cards.Pick != Unsaid || object != nil && object != cards {
			r.fail(msgOutOfPlace.With(cmp.Or(object, cards).Word))
		}
		r.setParty(r.readWords(cards), r.Whose)
	}
	if foe != nil {
		r.Foe = r.filter(r.readWords(foe))
		if r.Event.Shape == OnCard || r.PlayersFight && !r.Foe.Pick.IsPlayer() && !r.Foe.isPlayers() {
			r.fail(msgNoFoe.With(text.Raw(r.Event.Name), foe.Word))
		}
	}
	for _, noun := range r.Nouns {
		if noun.UsedAs != nil && r.Event.Name == "use" && r.Cards.Traits != nil && r.Cards.last().Term == noun.Term {
			r.Event = noun.UsedAs
		}
	}
	if r.Event.Shape == OfTurn && r.PlayersFight && r.Whose == Anyone {
		r.setWhose(Mine) // "each turn" comes once, and not once for each player
	}
	if r.Event.Shape == OfTurn && (r.Cards.Pick != Unsaid || foe != nil) {
		r.fail(msgNoCardInIt.With(text.Raw(r.Event.Name)))
	}
}

// setParty takes the player whose event it is, or its card.
func (r *reader) setParty(w groupWords, usual Side) {
	isPlayer := w.Pick.IsPlayer() || w.isPlayers()
	switch {
	case r.lender != nil && w.Pick != Unsaid && w.Pick != Me && w.Pick != Opponent:
		r.setBearer(w)
	case w.isOnlySide() || isPlayer && (r.Event == nil || r.Event.Shape != ToCard):
		r.setWhose(w.whose())
	case isPlayer:
		r.setWhose(w.whose())
		r.Cards = Group{Pick: Every, Traits: [][]Trait{{aPlayer}}}
	default:
		r.Cards = r.filter(w)
		if r.setWhose(cmp.Or(r.Cards.Side, usual)); r.Cards.Pick == Self || r.Cards.Pick == Host {
			r.Whose = Anyone
		} else if r.Cards.Pick != Every {
			r.fail(msgOutOfPlace.With(w.first))
		}
		if r.Cards.Side = Anyone; r.Cards.Pick == Every && !r.Cards.isNarrowed() {
			r.Cards = Group{}
		}
	}
}

func (r *reader) setWhose(side Side) {
	if r.OnCard {
		r.Whose = side
	} else if side == Theirs {
		r.fail(msgHouseHasNoSide)
	}
}

// Messages that a game uses too.
var (
	MsgTooManyClauses = text.Define("The limit is 1,000 clauses.", "条項は1,000個までです。")
	MsgTargetsClash   = text.Define("The effects share one target, and nothing suits them all.", "効果は1つの対象を共有しますが、すべてに当てはまる対象がありません。")
)

var (
	msgUnknownWord    = text.Define("“{0}” is not a word that this game's clauses have.", "「{0}」は、このゲームの条項で使える言葉ではありません。")
	msgOutOfPlace     = text.Define("“{0}” has no place there.", "「{0}」はその位置には入りません。")
	msgStopsShort     = text.Define("It stops short.", "途中で終わっています。")
	msgDidYouMean     = text.Define("Did you mean “{0}”?", "「{0}」のことですか？")
	msgNearestForm    = text.Define("The nearest form is “{0}”.", "いちばん近い書き方は「{0}」です。")
	msgMayGovernsAll  = text.Define("“may” governs all of a clause's effects, so it goes with the first. An effect that must happen needs a clause of its own, after |.", "「〜してもよい」は条項の効果すべてにかかるので、最初の効果に付けます。必ず起こる効果は、| の後に別の条項として書いてください。")
	msgNoSuchEffect   = text.Define("This game has no effect “{0}”. It has: {1}.", "このゲームに「{0}」という効果はありません。あるのは次の効果です: {1}")
	msgSeeHelp        = text.Define("“help house” lists the forms.", "書き方は「ヘルプ ハウスルール」で確認できます。")
	msgOnlyEffects    = text.Define("This key takes effects alone. A clause that starts with “{0}” goes in the key “ability”.", "この項目に書けるのは効果だけです。「{0}」から始まる条項は「能力」（ability）に書いてください。")
	msgLooksLikeACost = text.Define(
		"What stands before the colon looks like a cost, which a clause cannot have. Between two effects, write “;”.",
		"「：」の前はコストのように見えますが、条項にコストは書けません。効果を並べるなら「;」で区切ってください。")
	msgTwoHeads        = text.Define("A second clause starts at “{0}”. Put | between clauses.", "「{0}」から別の条項が始まっています。条項の間には | を入れてください。")
	msgOnceOrAlways    = text.Define("The sentence from “{0}” could hold always, or only after the event. Put | before it, or join it with “;”.", "「{0}」からの文は、常に働くとも、その出来事の後だけとも読めます。前に | を入れるか、「;」でつないでください。")
	msgConditionFirst  = text.Define("A condition governs the whole clause, so it goes before the effects. Effects with another condition need a clause of their own, after |.", "条件は条項全体にかかるので、効果の前に書きます。条件の違う効果は、| の後に別の条項として書いてください。")
	msgOnceNeedsWhen   = text.Define("“N a turn” goes with a “when” clause, and N is 1 or more.", "「1ターンにN回」は「〜したとき」の条項に付け、Nは1以上にします。")
	msgCapOrPermission = text.Define("That could allow more than the rules do, or less. For less, say “only”. For more, change an option, or “waive” the rule that refuses it.", "回数を増やすのか制限するのか分かりません。制限なら「〜回まで」と書きます。増やすには、オプションを変えるか、妨げになるルールを waive で免除してください。")
	msgNotApiece       = text.Define("“{0}” is counted for each player, and not for each card.", "「{0}」の回数はプレイヤーごとに数え、カードごとには数えられません。")
	msgNoFoe           = text.Define("In “{0}”, nothing is up against a card such as “{1}”. A condition, with “if”, may serve.", "「{0}」には、「{1}」のような相手のカードはありません。条件（〜なら）で書けるかもしれません。")
	msgOnePeriod       = text.Define("A count is for one turn, or for the game.", "回数は、1ターンごとか1ゲームごとに数えます。")
	msgNoEffect        = text.Define("It does not say what happens. The form is “when EVENT: EFFECTS” or “always: EFFECTS”.", "何が起こるのかが書かれていません。「〜したとき、効果」か「常に、効果」の形で書いてください。")
	msgTakesNoEffects  = text.Define("“limit”, “forbid” and “waive” take no effects. Put | between clauses.", "上限・禁止・免除の条項に効果は付けられません。条項の間には | を入れてください。")
	msgNeedsWhen       = text.Define("“{0}” needs a moment: start the clause with “when EVENT:”.", "「{0}」がいつ起こるのか分かりません。「〜したとき、」から書き始めてください。")
	msgNeedsAlways     = text.Define("“{0}” holds all the time: start the clause with “always:”.", "「{0}」は常に働く効果です。「常に、」から書き始めてください。")
	msgNoEvent         = text.Define("“{0}” belongs to an event, and “always” has none. Name a group, such as “my cards”.", "「{0}」は出来事の中のカードや人を指しますが、「常に」には出来事がありません。「自分のカード」のように書いてください。")
	msgNotGuardable    = text.Define("“{0}” cannot be forbidden or limited in that way.", "「{0}」は、その形では禁止も制限もできません。")
	msgNoLimitOn       = text.Define("“{0}” is no amount of a player's.", "「{0}」はプレイヤーの持つ数ではありません。")
	msgNotWaivable     = text.Define("“{0}” is not a rule that can be waived.", "「{0}」は免除できるルールではありません。")
	msgWaivable        = text.Define("Those that can are {0}.", "免除できるのは{0}です。")
	msgNeverInPlay     = text.Define("A {0} is never summoned, and never on the field. For its own move, write “{0}” as the event, and for one in a graveyard, “buried {0}”.", "{0}は召喚されず、場にも出ません。使うことは「{0}を使ったとき」、墓地にあるものは「墓地の{0}」と書きます。")
	msgNoCardInIt      = text.Define("No card has a part in “{0}”.", "「{0}」にカードは関係しません。")
	msgHouseHasNoSide  = text.Define("A house rule holds for every player alike, so its event is not the opponent's. Say it of the player who acts.", "ハウスルールは全員に同じように働くので、「相手の」出来事は指定できません。行動する側を「自分」として書いてください。")

	msgTooManyAlternatives = text.Define("The condition has too many alternatives.", "条件の「または」が多すぎます。")
)

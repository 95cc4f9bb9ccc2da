package clause

import (
	_ "embed"
	"slices"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
)

//go:embed thesaurus.txt
var thesaurus string

func term(name string) *words.Term { return words.NewTerm(name, "") }

// marker is a slot that only shows that one line of the thesaurus was used.
func marker(name string) *talk.Slot { return &talk.Slot{Name: name, Terms: []*words.Term{term(name)}} }

// pickTerms is indexed by Pick, and opTerms by Op.
var (
	pickTerms = []*words.Term{
		Every: term("all"), Target: words.NewTerm("target", "対象"), Self: words.NewTerm("self", "自身"), Host: term("host"), It: term("it"),
		Foe: term("foe"), Me: words.NewTerm("me", "自分"), Opponent: words.NewTerm("opponent", "相手"), Mover: term("mover"), Owner: term("owner"), that: term("that"),
		attacker: term("attacker"), defender: term("defender"),
	}
	sideTerms = []*words.Term{Mine: term("my"), Theirs: term("their")}
	opTerms   = []*words.Term{term("<"), term("<="), words.NewTerm("is-equal", "="), term(">="), term(">"), term("is-unequal")}

	termMinus, termFirstHalf     = term("minus"), term("first-half")
	termBreak, termExtra, termOr = term("break"), term("extra"), term("or")
	termForTurn, termForGood     = term("for-turn"), term("for-good")
	termGame, termNextTurn       = term("game"), term("next-turn")
)

// The slots for words.
var (
	slotPick   = &talk.Slot{Name: "pick", Terms: pickTerms[Every:]}
	slotSide   = &talk.Slot{Name: "side", Terms: sideTerms[Mine:]}
	slotOp     = &talk.Slot{Name: "op", Terms: opTerms}
	slotSign   = &talk.Slot{Name: "sign", Terms: []*words.Term{term("plus"), termMinus}}
	slotHalf   = &talk.Slot{Name: "half", Terms: []*words.Term{termFirstHalf, term("second-half")}}
	slotLess   = &talk.Slot{Name: "less", Terms: []*words.Term{term("losing"), termBreak, termExtra}}
	slotUntil  = &talk.Slot{Name: "until", Terms: []*words.Term{TermBattle, termForTurn, termForGood}}
	slotLoan   = &talk.Slot{Name: "loan", Terms: []*words.Term{termForTurn, termNextTurn}}
	slotOnly   = &talk.Slot{Name: "only", Terms: []*words.Term{term("only"), term("<="), term("cannot")}}
	slotSpan   = &talk.Slot{Name: "span", Terms: []*words.Term{TermTurn, termGame}}
	slotMoment = &talk.Slot{Name: "moment", Terms: []*words.Term{TermMyTurn, TermTheirTurn, TermTurn, TermDealt, TermBattle}}
	slotJoin   = &talk.Slot{Name: "join", Terms: []*words.Term{term("and"), termOr}}

	slotOther, slotBuried, slotCard = marker("other"), marker("buried"), marker("card")
	slotNon, slotExcept, slotOr     = marker("non"), marker("except"), marker("or")
	slotOne, slotNone, slotTopic    = marker("a-single"), marker("no"), marker("topic")
	slotHas, slotUnless             = marker("have"), marker("unless")

	slotClose, slotArrival, slotOpening = marker("turn-close"), marker("on-arrival"), marker("opening")

	slotOnePlayer, slotApiece, slotTake = marker("one-player"), marker("apiece"), marker("take")

	slotName = &talk.Slot{Name: "name", Takes: talk.AName}
	slotWord = &talk.Slot{Name: "word", Takes: talk.AName, Vague: true}

	slotRank = &talk.Slot{Name: "rank", Takes: talk.ANumber, FromZero: true, Vague: true} // or the 1 of "1 card"

	slotDigits, slotKept, slotOver, slotFirst = number("digits"), number("kept"), number("over"), number("first")
)

func number(name string) *talk.Slot {
	return &talk.Slot{Name: name, Takes: talk.ANumber, FromZero: true}
}

// The slots whose words are each game's own.
var (
	slotEvent, slotAct, slotFate, slotTime = own("event"), own("act"), own("fate"), own("time")
	slotTrait, slotMeasure, slotStat       = own("trait"), own("measure"), own("stat")
	slotDeck, slotCost, slotColour         = own("deck"), own("cost"), own("colour")
)

func own(name string) *talk.Slot { return &talk.Slot{Name: name} }

// groupWord is one word of a group. They may come in any order, as they do between the two languages.
const groupWord = `{pick} | {side} | {other} | {buried} | {bound} | [{non} [-]] ({trait}|{name}|{rank}) [{except}] | {card}`

func group(name string) *talk.Slot {
	return &talk.Slot{Name: name, Vague: true, Says: `[within] (` + groupWord + `) (` + groupWord + ` | {or} | within)*`}
}

func amount(name string) *talk.Slot {
	return &talk.Slot{Name: name, Says: `
		{digits}
		[number of] ({moment} | [{of}] ({measure} | counter {word} | {word} counter) [{of}] | {group}) [の 数]`}
}

// The slots for phrases.
var (
	slotWho, slotSubject, slotObject = group("who"), group("subject"), group("object")
	slotCards, slotFoe               = group("cards"), group("foe")
	slotOf, slotGroup                = group("of"), group("group")

	// An effect that is only for players has this in place of slotWho, so that "draw a card" is not done to a card.
	slotPlayer = &talk.Slot{Name: slotWho.Name, Vague: true, Says: `
		({pick} | {side} | {trait=player}) ({pick} | {side} | {trait=player} | 's)*
		{a-single} {pick=opponent}
		{pick=opponent} [の] {rank} {one-player}`}
	// slotHowMany is the 1体 of クリーチャーを1体破壊, which belongs to the group before it.
	slotHowMany = &talk.Slot{Name: "how-many", Says: `({rank} | {pick=all}) [を]`}

	slotAmount, slotLeft, slotRight = amount("amount"), amount("left"), amount("right")

	slotN      = &talk.Slot{Name: "n", Says: `[{sign}] {digits} | {a-single}`}
	slotChange = &talk.Slot{Name: "change", Says: `{sign} {digits}`}
	slotPair   = &talk.Slot{Name: "pair", Says: `
		{n} slash {n}
		{half} [を] {change} [[and|,] {half} [を] {change}]
		{change} {half} [[and|,] {change} {half}]`}
	slotBound = &talk.Slot{Name: "bound", Says: `
		({stat} | counter {word}) [be|of|が] ({op} {digits} | {digits} [{op}])
		({op} {digits} | {digits} {op}) {stat}
		{digits} {op}
		{word} counter`}
	slotEach = &talk.Slot{Name: "each", Says: `
		for each [{digits}] {amount} [have] [> {over}]
		is-equal {amount}
		[{over} を 超える] {amount} [{digits}] につき [,]
		{amount} as-many`}
	slotDelay = &talk.Slot{Name: "delay", Says: `
		{turn-close} | {loan=next-turn} | [each turn] (for|over) [next] {digits} turn
		({turn-close} | {loan=next-turn} [[の] 開始 時] | {digits} ターン [の] 間) [に|は] [,] [毎ターン]`}
	slotPeriod = &talk.Slot{Name: "period", Says: `[each] {span} | {digits} {span} (に|で|につき)`}
	slotTest   = &talk.Slot{Name: "test", Says: `
		{left} [be] {op} {right}
		{left} (be|が) {right} {op}
		{left} (be|が) {digits}
		{left} {digits} {op}
		[{of}] {have} [{op} {digits} | {digits} [{op}] | {no}] {left}
		[{of}] {have} {op} {left} than {who}
		{left} が {who} {op}
		{left} が ([{digits} [{op}]] {have} | {no})
		[it be] {left}
		` + fromTurn}
	slotTurnTest = &talk.Slot{Name: "turn-test", Says: fromTurn}
	slotTests    = &talk.Slot{Name: "tests", Says: `{test} ({join} [,] {test})*`}
)

func row(name, form, says string) *talk.Move {
	return &talk.Move{Verb: &words.Verb{Term: term(name), Usages: []words.Usage{{Example: form}}}, Says: says}
}

const fromTurn = `{op} {moment=turn} {digits} | {digits} {moment=turn} [目] {op} | {moment=turn} {digits} {op}`

// about is what may follow an event in English, and aboutJapanese what may come before it.
const (
	about         = `[{object}] [(on|by|to) {foe}] [with {cards}]`
	aboutJapanese = `[{subject} が]; [{object} を]; [{cards} で!/の]; [{foe} に!]`
)

// lent makes an effect of a ban or a waiver.
const lent, lentJapanese = `; [{loan}]`, `; [{loan} [に|は] [,]]`

// The statements other than effects.
var (
	saysWhen = row("when", "when EVENT [CARDS] [on CARDS] [if COND]: EFFECTS", `
		when [{subject}] ({event} | be {fate} | be {act}) `+about+`
		during {time} of [{subject}] turn
		during [{subject}] {time} phase
		`+aboutJapanese+`; ({event} | {act} された) [に 成功] 時
		[{subject}] [ターン [の]] {time} [フェイズ] (時|に!)`)
	saysEachTurn = row("when", saysWhen.Verb.Usages[0].Example, `each-turn`)
	saysAlways   = row("always", "always [if COND]: EFFECTS", `always`)
	saysLimit    = row("limit", "limit AMOUNT N | limit VERB N a turn", `
		limit {amount} [to] {digits}
		[{subject}] [may] (have <= | only have [<=] | have only) {digits} [within|on] {amount}
		{amount} (have <= | limit [be|of] | cannot exceed) {digits}
		{amount} [placeable] (が|[の] 上限 [が]) [最大] {digits} [まで]`)
	saysAllowance = row("limit", saysLimit.Verb.Usages[0].Example, `
		limit [{subject}] {event} `+about+` [to] {digits} {period} [{apiece}]
		[{subject}] [may] [{only=only}] {event} [{only=only}|{only=<=}] {digits} [{object}] {period}
		[{subject}] {only=cannot} {event} > {digits} [{object}] {period}
		[[{subject}] [may] [only] (put|use)] ({only=only}|{only=<=}) {digits} {event} {period}
		[{subject}] [may] {only=only} (put|use) {digits} {event} {period}
		`+aboutJapanese+`; {event} [できる] [の] [が]; {period}; {digits} [{only=only}|{only=<=}]
		`+aboutJapanese+`; {period}; {digits} [{only=only}|{only=<=}]; {event} できる`)
	saysForbid = row("forbid", "forbid VERB [CARDS] [on CARDS] [if COND]", `
		forbid [{subject}] {event} `+about+lent)
	saysCannot = row("forbid", saysForbid.Verb.Usages[0].Example, `
		[{subject}] cannot ({event} | be {fate} | be {act}) `+about+lent+`
		(no {event} | {event} [{object}] be banned)`+lent+`
		`+aboutJapanese+`; [{on-arrival} [に] [が]]; {event} [が|を] cannot`+lentJapanese)
	saysWaive = row("waive", "waive RULE [CARDS] [if COND]", `
		waive {name} [[for] {cards}]`+lent+`
		{cards} waive {name}`+lent+`
		[{cards} が]; {name} を; 無視`+lentJapanese)
	saysIf = row("if", "if AMOUNT < AMOUNT", `
		(if|{unless}) {tests}
		during {moment}
		{moment=battle} [が] | ({moment=my-turn}|{moment=their-turn}) (が|に!|中)
		(during|for) {opening} [{first}] turn
		{on-arrival}
		{on-arrival} [に] が
		{opening} [の] [{first}] ターン [の] [間] [が]
		{tests} (なら|時) [が]
		{turn-test} [on]
		{turn-test} が`)
	saysMay    = row("may", "may EFFECTS", "[{pick=me}] may\nもよい")
	saysIfDone = row("may", saysMay.Verb.Usages[0].Example, "if-done\nそうした場合")
	saysOnce   = row("once", "once a turn", `
		[only] {digits} {period}
		{period} {digits} [only|まで]`)
)

func (l *Language) compile() *talk.Phrasebook {
	rows := []*talk.Move{saysWhen, saysEachTurn, saysAlways, saysLimit, saysAllowance, saysForbid, saysCannot, saysWaive, saysOnce, saysMay, saysIfDone}
	for _, a := range actions {
		if _, has := l.Actions[a]; has {
			effect := row(a.Name, a.form, a.inOrder()+a.anyOrder()+"\n"+a.says)
			effect.Verb.Term, effect.Extras = a.Term, `[{each}]; [{delay}]`
			if a.numbers == 0 && l.Actions[a] != Player {
				effect.Extras += `; [{how-many}]`
			}
			rows = append(rows, effect)
		}
	}
	rows = append(rows, saysIf)
	slots, source := l.slots(), thesaurus+l.Words
	for i, shared := range rows {
		own := *shared // rows are told apart by their verbs
		if own.Slots, rows[i] = slots, &own; l.Actions[actionNamed(own.Verb.Term)] == Player {
			own.Slots = append([]*talk.Slot{slotPlayer}, slots...)
		}
	}
	for _, noun := range l.Nouns {
		source += "\nword " + noun.Name + ": " + noun.Plural
	}
	return talk.NewPhrasebook(source, rows)
}

func (l *Language) slots() []*talk.Slot {
	var events []*words.Term
	var byShape [OfTurn + 1][]*words.Term
	for _, event := range l.Events {
		events, byShape[event.Shape] = append(events, event.Term), append(byShape[event.Shape], event.Term)
	}
	traits := slices.Concat(l.Traits, l.Colours, []*words.Term{TermPlayer})
	for _, noun := range l.Nouns {
		traits = append(traits, noun.Term)
	}
	with := func(slot *talk.Slot, terms []*words.Term) *talk.Slot {
		return &talk.Slot{Name: slot.Name, Terms: terms}
	}
	return []*talk.Slot{
		with(slotEvent, events), with(slotAct, byShape[OnCard]), with(slotFate, byShape[ToCard]), with(slotTime, byShape[OfTurn]),
		with(slotTrait, traits), with(slotMeasure, slices.Concat(l.Counts, l.Stats)), with(slotStat, l.Stats),
		with(slotDeck, l.Decks), with(slotCost, l.Costs), with(slotColour, l.Colours),
		slotPick, slotSide, slotOp, slotSign, slotHalf, slotLess, slotUntil, slotLoan, slotSpan, slotMoment, slotJoin,
		slotOther, slotBuried, slotCard, slotNon, slotExcept, slotOr, slotOne, slotNone, slotTopic, slotHas, slotUnless,
		slotName, slotWord, slotRank, slotDigits, slotKept, slotOver, slotFirst,
		slotWho, slotSubject, slotObject, slotCards, slotFoe, slotOf, slotGroup, slotAmount, slotLeft, slotRight,
		slotN, slotChange, slotPair, slotBound, slotEach, slotDelay, slotClose, slotArrival, slotOpening, slotOnePlayer, slotApiece, slotTake, slotOnly, slotHowMany, slotPeriod, slotTest, slotTurnTest, slotTests,
	}
}

// Forms lists how each kind of clause, and each of the game's effects, is written.
func (l *Language) Forms() (clauses, effects []string) {
	for _, r := range []*talk.Move{saysLimit, saysForbid, saysWaive, saysWhen, saysAlways} {
		clauses = append(clauses, r.Verb.Usages[0].Example)
	}
	for _, a := range actions {
		if _, has := l.Actions[a]; has {
			effects = append(effects, a.form)
		}
	}
	return clauses, effects
}

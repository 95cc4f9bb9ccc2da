package engine

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/internal/core"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

const pageWidth = 80

var termWords = words.General.Term("words", "単語")

func example(u words.Usage) text.Text {
	return text.Lazy(func(lang text.Lang) string {
		if lang == text.Japanese && u.Japanese != "" {
			return u.Japanese
		}
		return u.Example
	})
}

// FirstLines is what a newcomer could type to make the first move of this game.
func (p Position) FirstLines() []text.Text {
	if !p.Exists() {
		return nil
	}
	seats := p.setup.Seats
	rename := strings.NewReplacer("Aki", seats[0].Spelled, "Ben", seats[1].Spelled)
	var lines []text.Text
	for given := range strings.Lines(p.def.FirstMove.Given) {
		lines = append(lines, p.say(rename.Replace(strings.TrimSpace(given))))
	}
	return append(lines, text.Lazy(func(lang text.Lang) string { return rename.Replace(example(p.def.FirstMove).In(lang)) }))
}

// usagesOf is a verb's forms in the current game.
func (m *Match) usagesOf(verb *words.Verb) []words.Usage {
	switch c, isGeneral := commands[verb]; {
	case !isGeneral:
		return verb.Usages
	case c.help.Form == nil || !m.now.Exists() && !c.needsNoGame:
		return nil
	case c.helpIn != nil:
		return c.helpIn(m.now.def, *c)
	default:
		return []words.Usage{c.help}
	}
}

func beforeFirstMove(def *core.Definition, prefix command) []words.Usage {
	first := def.FirstMove
	return []words.Usage{prefix.help.After(first.Given).As(prefix.verb.Name+" "+first.Example, prefix.verb.In(text.Japanese)+" "+first.Japanese)}
}

func beforeConceding(def *core.Definition, insert command) []words.Usage {
	first := def.FirstMove
	return []words.Usage{insert.help.After(first.Given+"\nBen: concede").As("insert 1 "+first.Example, "挿入 1 "+first.Japanese)}
}

func undoForms(_ *core.Definition, undo command) []words.Usage {
	given := undo.help.Given
	return []words.Usage{
		words.NewUsage(undo.help.Form, helpUndo, given, undo.help.Example, undo.help.Japanese),
		words.NewUsage(formUndoTo, helpUndoTo, given, "undo to 0", "0手目まで戻す"),
		words.NewUsage(formUndoToTurn, helpUndoToTurn, given, "undo to turn 1", "1ターン目まで戻す"),
		words.NewUsage(formUndoOwn, helpUndoOwn, given, "Ben: undo", "Ben: 取り消し"),
	}
}

func ifJoinable(def *core.Definition, c command) []words.Usage {
	if def.Join == nil {
		return nil
	}
	return []words.Usage{c.help}
}

func setForms(def *core.Definition, _ command) []words.Usage { return def.SetForms }

func unlessFixedPack(def *core.Definition, c command) []words.Usage {
	if def.Cards == nil {
		return nil
	}
	return []words.Usage{c.help}
}

func withSampleCard(def *core.Definition, c command) []words.Usage {
	if def.Cards == nil {
		return nil
	}
	sample := def.Cards.Sample
	return []words.Usage{c.help.As(sample.With(text.Raw("Novice")).In(text.English), sample.With(text.Raw("見習い")).In(text.Japanese))}
}

func (m *Match) showHelp(_ *change, v *Verdict) error {
	vocabulary, topic := m.now.lexicon().Vocabulary, m.line.Peek()
	v.Kind, v.Message = Info, msgHelpIntro
	switch verb := vocabulary.FindVerb(topic); {
	case m.line.Done():
		v.Detail = m.overview()
	case termWords.Matches(topic):
		v.Message, v.Detail = msgHelpWords, m.wordList()
	case verb != nil && len(m.usagesOf(verb)) > 0:
		v.Message, v.Detail = msgHelpVerb.With(text.Raw(verb.Name), text.Raw(strings.Join(verb.Japanese, " "))), m.verbPage(verb)
	default:
		topics := words.Forms(termWords)
		for _, verb := range vocabulary.AllVerbs() {
			topics = append(topics, words.Forms(verb.Term)...)
		}
		return m.line.Unknown(words.CodeUnknownWord, msgNoHelp.With(topic), topics)
	}
	m.line.Next()
	return nil
}

// overview lists every verb, with its word in the other language beside it.
func (m *Match) overview() text.Text {
	var verbs []*words.Verb
	var usages [][]words.Usage
	for _, verb := range m.now.lexicon().Vocabulary.AllVerbs() {
		forms := m.usagesOf(verb)
		if c, isGeneral := commands[verb]; isGeneral && len(forms) > 0 {
			forms = []words.Usage{c.help}
		}
		verbs, usages = append(verbs, verb), append(usages, forms)
	}
	return text.Lazy(func(lang text.Lang) string {
		var rows [][]string
		for i, verb := range verbs {
			if verb == words.Try && len(rows) > 0 {
				rows = append(rows, nil)
			}
			other := verb.In(text.Japanese - lang)
			for _, u := range usages[i] {
				rows, other = append(rows, []string{u.Form.In(lang), other, u.Meaning.In(lang)}), ""
			}
		}
		return text.Columns(pageWidth, rows)
	})
}

func (m *Match) verbPage(verb *words.Verb) text.Text {
	usages, game := m.usagesOf(verb), m.now.Game()
	var more text.Text
	if c, isGeneral := commands[verb]; isGeneral && c.more != nil {
		more = c.more(m.now)
	}
	forms := text.Lazy(func(lang text.Lang) string {
		var lines []string
		for _, u := range usages {
			lines = append(lines, text.Wrap(u.Form.In(lang), pageWidth)...)
			about := u.Meaning.In(lang)
			if u.Example != "" {
				about += "\n> " + u.Example + "\n> " + u.Japanese
				for _, saying := range otherWordings(game, u, lang) {
					about += "\n> " + saying
				}
			}
			for _, line := range text.Wrap(about, pageWidth-4) {
				lines = append(lines, "    "+line)
			}
		}
		return strings.Join(lines, "\n")
	})
	return text.Join[text.Text]("\n\n", forms, more)
}

// otherWordings says a usage's example in the first few of its move's sentences.
func otherWordings(game Game, u words.Usage, lang text.Lang) []string {
	const most = 3
	if game.def == nil {
		return nil
	}
	m := NewMatch([]Game{game})
	for line := range strings.Lines("game " + game.Name() + "\nplayers Aki Ben\n" + u.Given) {
		m.Do(line)
	}
	sayings := slices.DeleteFunc(m.sayings(u.Example, lang), func(line string) bool { return line == u.Japanese })
	return sayings[:min(len(sayings), most)]
}

func optionsInForce(p Position) text.Text {
	if len(p.def.Options) == 0 {
		return nil
	}
	return text.Lazy(func(lang text.Lang) string {
		var rows [][]string
		for _, option := range p.Options() {
			rows = append(rows, []string{option.Name + "=" + option.Value, strings.Join(option.Choices, " "), option.Meaning.In(lang)})
		}
		return text.Columns(pageWidth, rows)
	})
}

func cardKeys(p Position) text.Text {
	schema := p.def.Cards
	return text.Lazy(func(lang text.Lang) string {
		var rows [][]string
		previous := ""
		for _, key := range schema.Keys {
			takes := key.Description().In(lang)
			row := []string{key.Name.Name, key.Name.In(text.Japanese), takes}
			if takes == previous {
				row[2] = msgTheSame.In(lang)
			}
			rows, previous = append(rows, row), takes
		}
		kinds := text.Wrap(msgKinds.With(text.Or(schema.Kinds...)).In(lang), pageWidth)
		return strings.Join(kinds, "\n") + "\n\n" + text.Columns(pageWidth, rows)
	})
}

// terms lists every word of the current game.
func (m *Match) terms() []*words.Term {
	vocabulary := m.now.lexicon().Vocabulary
	var terms []*words.Term
	for _, verb := range vocabulary.AllVerbs() {
		terms = append(terms, verb.Term)
	}
	if def := m.now.def; def != nil {
		terms = append(terms, vocabulary.Terms()...)
		for _, option := range def.Options {
			terms = append(append(terms, option.Name), option.Choices...)
		}
		if def.Cards != nil {
			terms = slices.Concat(terms, def.Cards.Kinds, def.Cards.KeyNames())
		}
	}
	return append(terms, words.General.Terms()...)
}

func (m *Match) wordList() text.Text {
	var rows [][]string
	for _, term := range m.terms() {
		row := []string{term.Name, strings.Join(term.Japanese, " ")}
		if row[1] != "" && !slices.ContainsFunc(rows, func(r []string) bool { return slices.Equal(r, row) }) {
			rows = append(rows, row)
		}
	}
	return text.Lazy(func(text.Lang) string { return text.Columns(pageWidth, rows) })
}

var (
	msgHelpIntro = text.Define(
		"Type one line for each thing that is done, as you would say it or in a short form below. “help VERB” gives examples, and “help words” every word in Japanese.",
		"行動を1行ずつ、ふだんの言い方か下の短い形で入力します。「ヘルプ 動詞」で例を、「ヘルプ 単語」で使える言葉の一覧を表示します。")
	msgHelpWords = text.Define(
		"Either language works on any line. Japanese needs no spaces, and its verb may come last.",
		"どの行でも日本語と英語の両方を使えます。日本語は空白なしでも、動詞が最後でもかまいません。")
	helpUndo       = text.Define("Take back the last step or repair, or the last N.", "直前の手や修正（または指定した数だけ）を取り消します。")
	formUndoTo     = text.Define("undo to N", "N手目まで戻す")
	helpUndoTo     = text.Define("Keep steps 1 to N, as “history” numbers them.", "「履歴」の1手目からN手目までを残します。")
	formUndoToTurn = text.Define("undo to turn N", "Nターン目まで戻す")
	helpUndoToTurn = text.Define("Go back to the start of that turn.", "そのターンの始めまで戻ります。")
	formUndoOwn    = text.Define("NAME: undo", "名前: 取り消し")
	helpUndoOwn    = text.Define("Drop that player's last move, and leave the others'.", "その人の最後の行動だけを取り消し、ほかの人の行動は残します。")
	msgHelpVerb    = text.Define("{0} (in Japanese: {1})", "{1}（英語では {0}）")
	msgNoHelp      = text.Define("There is no help on “{0}” here. To look a rule up, use “rule”.", "「{0}」のヘルプはありません。ルールは「ルール」で調べられます。")
	msgTheSame     = text.Define("the same", "同上")
	msgKinds       = text.Define("KIND is {0}.", "種類は{0}のいずれかです。")
)

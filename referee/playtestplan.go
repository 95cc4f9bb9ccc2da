package referee

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
	"example.com/tabletop/referee/internal/playtest"
	"example.com/tabletop/referee/internal/session"
)

// planner makes a plan of a playtest's flags.
type planner struct {
	Trial
	plan  *playtest.Plan
	game  engine.Game
	read  func(path string) (string, error)
	files map[string]fileText // read once, since a pipe cannot be read again
	// deckCards is the decks that declare their own cards.
	deckCards []string
	// unread is what the files of the set-up being started have left unread.
	unread []engine.CardWarning
}

type fileText struct {
	source string
	err    error
}

func planTrial(c Console, setup Setup, trial Trial) (plan *playtest.Plan, err error) {
	plan = &playtest.Plan{Games: trial.Games, TurnCap: trial.TurnCap, Seed: trial.Seed, Rate: trial.Rate, House: c.houseRules()}
	p := &planner{Trial: trial, plan: plan, read: c.files().Read, files: map[string]fileText{}}
	otherHouse, err := features.LoadHouse(trial.CompareHouse, p.readOnce)
	if err != nil {
		return nil, err
	}
	first := c.setup(setup)
	if err := p.findGame(&first, otherHouse); err != nil {
		return nil, err
	}
	if err := p.addFirst(&first); err != nil {
		return nil, err
	}
	if err := p.addCompared(first, otherHouse); err != nil {
		return nil, err
	}
	if trial.Rate && !slices.ContainsFunc(plan.Setups[0].Lineup, func(card engine.DealtCard) bool { return card.Ratable }) {
		return nil, session.FlagError("--rate", msgNothingToRate)
	}
	plan.Styles, err = readStyles(trial.Styles, len(plan.Setups[0].Players()))
	return plan, err
}

func (p *planner) readOnce(path string) (string, error) {
	file, isRead := p.files[path]
	if !isRead {
		file.source, file.err = p.read(path)
		p.files[path] = file
	}
	return file.source, file.err
}

// findGame goes by the house rules' tag if no game is named.
func (p *planner) findGame(setup *session.Setup, otherHouse features.House) (err error) {
	if house := slices.Concat(setup.House, otherHouse); setup.Game == "" && house != nil {
		tried, err := house[:1].Try(house.Game(), nil)
		if err != nil {
			return err
		}
		setup.Game = tried.Game().Name()
	}
	p.game, err = FindGame(setup.Game)
	return err
}

func (p *planner) addFirst(setup *session.Setup) error {
	for _, path := range p.Decks {
		source, err := p.readOnce(path)
		if err != nil {
			return session.FlagError("--deck", text.Explain(err))
		}
		if !p.game.IsDeckList(source) {
			p.deckCards = append(p.deckCards, path)
		}
	}
	if declaredByDecks := len(p.Decks) > 0 && len(p.deckCards) == len(p.Decks); p.game.HasCards() && len(setup.Cards) == 0 && !declaredByDecks {
		setup.Cards = []string{"starter"}
	}
	match, err := p.start(*setup, "--cards")
	if err != nil {
		return err
	}
	for _, path := range p.Decks {
		deck, err := match.Position().ReadDeck(path, p.files[path].source)
		if err != nil {
			return session.FlagError("--deck", text.Explain(err))
		}
		p.plan.Decks = append(p.plan.Decks, deck)
	}
	return p.add(match.Position(), setup.House, "--deck")
}

func (p *planner) addCompared(setup session.Setup, house features.House) error {
	var flags []string
	cardsFlag := "--cards"
	if len(p.Compare) > 0 {
		flags = append(flags, "--compare")
	}
	if len(p.CompareCards) > 0 {
		flags, setup.Cards, cardsFlag = append(flags, "--compare-cards"), p.CompareCards, "--compare-cards"
	}
	if len(p.CompareHouse) > 0 {
		flags, setup.House = append(flags, "--compare-house"), house
	}
	if flags == nil {
		return nil
	}
	match, err := p.start(setup, cardsFlag)
	if err != nil {
		return err
	}
	if len(p.Compare) > 0 {
		if v := match.Do(session.OptionLine(p.Compare)); v.Refused() {
			return session.FlagError("--compare", v.Message)
		}
	}
	if err := p.add(match.Position(), setup.House, cardsFlag); err != nil {
		return err
	}
	if p.plan.Setups[0].Differs(p.plan.Setups[1]) {
		return nil
	}
	why := text.Text(msgNothingToCompare)
	if p.plan.Decks != nil && len(p.CompareCards) > 0 {
		why = text.Sentences(why, text.Text(msgDecksKeepCounts))
	}
	return session.FlagError(strings.Join(flags, ", "), why)
}

// start loads the decks' own cards first, so that compared cards can take their place.
func (p *planner) start(setup session.Setup, cardsFlag string) (*engine.Match, error) {
	setup.CardFlags = append(slices.Repeat([]string{"--deck"}, len(p.deckCards)), slices.Repeat([]string{cardsFlag}, len(setup.Cards))...)
	setup.Cards = slices.Concat(p.deckCards, setup.Cards)
	match := session.NewMatch(p.readOnce)
	p.unread = nil
	match.WarnOfFile = func(w engine.CardWarning) { p.unread = append(p.unread, w) }
	return match, setup.Start(match.Do)
}

// add makes a set-up of a position. The flag is blamed if the decks do not fit it.
func (p *planner) add(position engine.Position, house features.House, flag string) error {
	setup, err := playtest.NewSetup(position, house, p.plan.Decks)
	if err != nil {
		return session.FlagError(flag, text.Explain(err))
	}
	setup.Warnings = slices.Concat(p.unread, setup.Warnings)
	p.plan.Setups = append(p.plan.Setups, setup)
	return nil
}

func readStyles(typed string, seats int) ([]engine.Style, error) {
	var styles []engine.Style
	for name := range strings.SplitSeq(typed, ",") {
		style := slices.Index(playtest.StyleNames, strings.ToLower(strings.TrimSpace(name)))
		if style < 0 {
			return nil, session.FlagError("--styles", msgBadStyle.With(text.Raw(name)))
		}
		styles = append(styles, engine.Style(style))
	}
	if len(styles) == 1 {
		styles = slices.Repeat(styles, seats)
	} else if len(styles) != seats {
		return nil, session.FlagError("--styles", msgStyleCount.With(text.Num(seats)))
	}
	return styles, nil
}

var (
	msgBadStyle         = text.Define("“{0}” is not a style: there are random and sensible.", "「{0}」という打ち方はありません。random か sensible を指定してください。")
	msgStyleCount       = text.Define("Name one style for everybody, or one for each of the {0} seats.", "全員共通の1つか、{0}人それぞれの打ち方を指定してください。")
	msgNothingToCompare = text.Define("That is in force already, so there is nothing to compare it with.", "すでに適用されている内容と同じなので、比べる相手がありません。")
	msgDecksKeepCounts  = text.Define("Each deck keeps its own counts: to try others, play the two lists against each other.", "枚数は各デッキのものを使います。枚数を変えて試すには、2つのデッキを対戦させてください。")
	msgNothingToRate    = text.Define("No card here can be rated: that takes cards that go in a player's own deck, or that are crafted.", "評価できるカードがありません。評価できるのは、各自のデッキに入るカードと、材料から作るカードです。")
)

package clause

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/tabletop/engine/internal/talk"
	"example.com/tabletop/engine/internal/words"
	"example.com/tabletop/engine/text"
)

// groupWords is a group as it was said, before its place in the clause shows how its members are picked.
type groupWords struct {
	Group
	first        words.Word
	every        bool // "all", "each"
	one, several bool // "a creature", "creatures"
	noun         bool // it has a word for a kind of card, or for any
	onePlayer    bool // "an opponent"
	doubtful     *words.Word
}

func (g Group) isNarrowed() bool { return g.Traits != nil || g.Bounds != nil || g.Other || g.Buried }

func isPlayer(t Trait) bool { return t.Term == TermPlayer && !t.Not }

func (g Group) isPlayers() bool { return g.Requires(TermPlayer) }

// Requires reports whether every member must have a trait, with no alternative to it.
func (g Group) Requires(term *words.Term) bool {
	return slices.ContainsFunc(g.Traits, func(either []Trait) bool { return len(either) == 1 && either[0].Term == term && !either[0].Not })
}

// mayBePlayers reports whether the group names players, with or without cards.
func (g Group) mayBePlayers() bool {
	return slices.ContainsFunc(g.Traits, func(either []Trait) bool { return slices.ContainsFunc(either, isPlayer) })
}

// Reaches is those of some kinds that the group can hold. Players must be named, unless it is one thing.
func (g Group) Reaches(kinds Kinds) Kinds {
	switch {
	case g.isPlayers():
		return kinds & Player
	case (g.Pick == Every || g.Side != Anyone) && !g.mayBePlayers():
		return kinds &^ Player
	}
	return kinds
}

// isOnlySide is for "my", "their" and "all".
func (w groupWords) isOnlySide() bool {
	return w.Pick == Unsaid && !w.isNarrowed() && !w.noun && !w.one
}

func (w groupWords) whose() Side {
	switch w.Pick {
	case Me:
		return Mine
	case Opponent:
		return Theirs
	}
	return w.Side
}

func (r *reader) readWords(p *talk.Part) (w groupWords) {
	w.first = p.Word
	var person Pick
	negates, orNext := false, false
	for _, part := range p.Parts {
		switch part.Slot.Name {
		case slotPick.Name:
			r.readPick(&w, &person, part)
		case slotSide.Name:
			w.Side = max(w.Side, Side(slices.Index(sideTerms, part.Term))) // "your opponent's"
			if r.anyone && part.Word.Key == "their" {
				r.fail(msgWhoseTheir)
			}
		case slotOther.Name:
			w.Other, w.one = true, w.one || part.Word.Key == "another"
		case slotBuried.Name:
			w.Buried = true
		case slotCard.Name:
			w.noteNoun(part.Word)
		case slotBound.Name:
			w.Bounds = append(w.Bounds, r.readBound(part))
		case slotOne.Name, slotOnePlayer.Name:
			w.onePlayer = true
		case slotNon.Name:
			negates = true
		case slotExcept.Name:
			last := w.Traits[len(w.Traits)-1]
			last[len(last)-1].Not = true
		case slotOr.Name:
			orNext = true
		default:
			trait, isTrait := r.readTrait(&w, part)
			if trait.Not = trait.Not || negates; isTrait && orNext && w.Traits != nil {
				w.Traits[len(w.Traits)-1], orNext = append(w.Traits[len(w.Traits)-1], trait), false
			} else if isTrait {
				w.Traits = append(w.Traits, []Trait{trait})
			}
			negates = false
		}
	}
	if orNext {
		r.fail(msgOrBetweenTraits)
	}
	r.settlePerson(&w, person)
	slices.SortStableFunc(w.Traits, func(a, b []Trait) int { return cmp.Compare(nounsLast(a), nounsLast(b)) })
	return w
}

func nounsLast(either []Trait) int {
	if last := either[len(either)-1]; last.isNoun && !last.Not {
		return 1
	}
	return 0
}

func (r *reader) readPick(w *groupWords, person *Pick, part *talk.Part) {
	switch pick := Pick(slices.Index(pickTerms, part.Term)); {
	case pick == Every:
		w.every = true
	case (pick == Me || pick == Opponent) && (*person == Unsaid || *person == pick):
		*person = pick
	case pick == Me || pick == Opponent:
		r.fail(msgOutOfPlace.With(part.Word))
	case w.Pick != Unsaid && w.Pick != pick && (pick != Owner || w.Pick != It): // as in "its owner"
		r.fail(msgOutOfPlace.With(part.Word))
	default:
		w.Pick = pick
	}
}

// settlePerson tells "the opponent" from "the opponent's creatures" and "target opponent".
func (r *reader) settlePerson(w *groupWords, person Pick) {
	switch side := Mine + Side(person-Me); {
	case person == Unsaid:
	case w.Pick == Unsaid && !w.noun && !w.isNarrowed(), w.Pick == Unsaid && w.isPlayers() && len(w.Traits) == 1:
		w.Group = Group{Pick: person}
	case w.Pick == Target && !w.noun && !w.isNarrowed():
		w.Side, w.Traits = side, [][]Trait{{aPlayer}}
	case w.Pick == Unsaid || w.Pick == Target:
		w.Side = max(w.Side, side)
	default:
		r.fail(msgOutOfPlace.With(w.first))
	}
}

func (w *groupWords) noteNoun(word words.Word) {
	w.noun = true
	if !words.IsJapanese(word.Key) {
		w.several = strings.HasSuffix(word.Key, "s")
		w.one = !w.several
	}
}

// readTrait reads a term, a name or a number, which is a rank or else says "one".
func (r *reader) readTrait(w *groupWords, part *talk.Part) (trait Trait, isTrait bool) {
	word := part.Word
	switch {
	case part.Term != nil:
		if trait = r.trait(part.Term); trait.isNoun {
			w.noteNoun(word)
		}
		return trait, true
	case part.Slot == slotRank && (r.Pack == nil || !words.New(word.Raw).IsNumber()):
		if w.one = true; part.Count != 1 {
			r.fail(msgNotACount.With(word))
		}
		w.noun = w.noun || !words.New(word.Raw).IsNumber()
		return trait, false
	}
	if rest, isNegated := strings.CutPrefix(word.Key, "non-"); isNegated && !word.Quoted && rest != "" {
		word, trait.Not = words.New(rest), true
	}
	trait.Name = r.name(word)
	if r.Pack != nil {
		spelled, said := r.Pack(word.Key)
		trait.isNoun = true
		if trait.Name = (Name{Text: said, Raw: spelled, Key: spelled, spelled: spelled}); spelled == "" {
			r.fail(msgNoSuchCard.With(word))
		}
	}
	first, _ := utf8.DecodeRuneInString(word.Raw)
	if w.several = w.several || !word.Quoted && len(word.Key) > 1 && strings.HasSuffix(word.Raw, "s"); unicode.IsLower(first) && !word.Quoted && r.Pack == nil {
		w.doubtful = &word
	}
	return trait, true
}

// name keeps a word as it was written, in quotes wherever it could be read as anything else.
func (r *reader) name(word words.Word) Name {
	raw := strings.Join(strings.Fields(word.Raw), " ")
	n := Name{Text: text.Raw(raw), Raw: raw, Key: words.Fold(raw), Keys: words.Singulars(words.Fold(raw)), spelled: words.Quote(raw)}
	switch {
	case n.Key == "":
		r.fail(msgEmptyName)
	case words.IsJapanese(raw) && n.spelled == `"`+raw+`"` && !strings.ContainsAny(raw, "「」｢｣"):
		n.spelled = "「" + raw + "」"
	case words.IsPlain(raw) && words.General.Spell(raw) == raw && len(raw) > 1 && !r.phrasebook().Knows(n.Key):
		n.spelled = raw
	}
	return n
}

// pointed settles a word that points at one thing, which "this creature" does whatever its noun.
func (r *reader) pointed(w groupWords) Group {
	g := w.Group
	if g.Pick == that {
		g.Traits = nil
	}
	switch {
	case (g.Pick == It || g.Pick == that) && r.aimed:
		g.Pick = Target
	case g.Pick == that && w.noun && !w.isPlayers() && r.Foe.isPlayers():
		g.Pick = It // "that creature" is not the player whom it attacks
	case g.Pick == that && r.Event != nil && r.Event.Shape != OnCard && (r.Cards.Pick == Self || r.Foe.Pick != Unsaid):
		g.Pick = Foe
	case g.Pick == that:
		g.Pick = It
	case g.Pick == attacker || g.Pick == defender:
		g.Pick = r.fighter(w)
	case g.Pick == Host && !r.OnCard:
		r.fail(msgOutOfPlace.With(w.first))
	}
	if g.Pick = r.inHouse(g.Pick); g.Pick.IsPlayer() {
		if g.isNarrowed() && !g.isPlayers() {
			r.fail(msgOutOfPlace.With(w.first))
		}
		return Group{Pick: g.Pick}
	}
	g.afterTarget = r.aimed
	return g
}

// fighter is who "the attacker" or "the defender" is, which the event decides.
func (r *reader) fighter(w groupWords) Pick {
	if r.Event == nil || r.Event.Role == 0 {
		r.fail(msgNoFighter.With(w.first))
		return Foe
	}
	switch isOwn := (w.Pick == attacker) == (r.Event.Role == Attacking); {
	case r.PlayersFight && isOwn && (r.Whose == Mine || r.Cards.Pick == Self):
		return Me
	case r.PlayersFight && isOwn:
		return Mover
	case r.PlayersFight && (r.Whose == Mine || r.Cards.Pick == Self || !r.OnCard):
		return Opponent
	case isOwn:
		return It
	}
	return Foe
}

// inHouse is a pick as a house rule has it, which is on no card and holds for whoever acts.
func (r *reader) inHouse(pick Pick) Pick {
	switch {
	case !r.OnCard && pick == Self:
		return It
	case !r.OnCard && pick == Mover:
		return Me
	}
	return pick
}

// filter is the group as a test of one card, or as all that pass it.
func (r *reader) filter(w groupWords) Group {
	switch {
	case w.isOnlySide() && w.Side == Anyone, w.Pick == Unsaid && !w.noun && !w.isNarrowed() && w.Side == Anyone:
		r.fail(msgNamesNothing.With(w.first))
	case w.Pick == Unsaid:
		w.Pick = Every
	}
	return r.pointed(w)
}

// members is the group as an effect's WHO: "a creature" is one to choose, and "creatures" are all.
func (r *reader) members(w groupWords, a *Action) Group {
	switch {
	case w.Pick == Opponent && w.onePlayer && r.PlayersFight:
		w.Group = Group{Pick: Target, Side: Theirs, Traits: [][]Trait{{aPlayer}}}
	case w.Pick != Unsaid:
	case w.isOnlySide() && w.Side != Anyone && r.Actions[a] == Player:
		w.Group = Group{Pick: Me + Pick(w.Side-Mine)}
	case w.isOnlySide():
		r.fail(msgNamesNothing.With(w.first))
	case w.every || w.several && !w.one, r.Form == Standing, a.lasts == onlyAlways, a.lasts != atOnce && !r.headed && !w.one:
		w.Pick = Every
	case w.one:
		w.Pick = Target
	default:
		r.fail(msgOneOrAll.With(w.first))
	}
	if w.noun && r.isBareTarget(w.Group, a) {
		r.fail(msgWhichKind)
	}
	return r.pointed(w)
}

func (r *reader) readBound(p *talk.Part) Bound {
	b := Bound{Measure: Measure{Term: p.TermIn(slotStat)}, Op: opIn(p, Equal)}
	if word := p.One(slotWord); word != nil {
		b.Counter = r.name(word.Word)
	} else if b.Term == nil {
		b.Term = r.Stats[0]
	}
	if digits := p.One(slotDigits); digits != nil {
		b.N = digits.Count
	} else {
		b.Op, b.N = AtLeast, 1
	}
	return b
}

func opIn(p *talk.Part, usual Op) Op {
	if op := p.TermIn(slotOp); op != nil {
		return Op(slices.Index(opTerms, op))
	}
	return usual
}

var (
	msgWhoseTheir      = text.Define("“their” means the opponent's. For the player who acts, write “my” in a house rule, or “mover” on a card.", "「their」は相手側を指します。行動したプレイヤーなら、ハウスルールでは「my」、カードでは「mover」と書いてください。")
	msgOrBetweenTraits = text.Define("“or” goes between two single words, as in “red or blue creatures”.", "「または」は、「赤または青のクリーチャー」のように1語ずつの間に書きます。")
	msgNotACount       = text.Define("“{0}” names nothing here. An effect acts on one target, or on all of a group.", "ここの「{0}」は何も指していません。効果が働くのは、対象1つか、当てはまるすべてです。")
	msgNoSuchCard      = text.Define("“{0}” is no rank, suit or card, nor any other word of this game's clauses.", "「{0}」は数字・マーク・カードのどれでもなく、このゲームの条項で使える言葉でもありません。")
	msgNoFighter       = text.Define("“{0}” needs an event of a battle, such as “when attack:” or “when attacked:”.", "「{0}」は、「攻撃したとき」「攻撃されたとき」のようなバトルの出来事と一緒に使います。")
	msgWhichKind       = text.Define("Say what kind of card the target is, or whose.", "対象のカードの種類か、持ち主を書いてください。")
	msgEmptyName       = text.Define("A name cannot be empty.", "空の名前は使えません。")
	msgNamesNothing    = text.Define("“{0}” names no card or player.", "「{0}」はカードもプレイヤーも指していません。")
	msgOneOrAll        = text.Define("“{0}…” could be one card or all of them. Add “target” or “all”.", "「{0}…」が1つなのか全部なのか分かりません。「1体」「1枚」か「すべて」を付けてください。")
)

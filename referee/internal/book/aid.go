package book

import (
	"slices"
	"strings"

	"example.com/tabletop/engine"
	"example.com/tabletop/engine/text"
	"example.com/tabletop/features"
)

// Aid is a player aid in one language. Its fields are its JSON.
type Aid struct {
	heading
	Sections   []section `json:"sections"`
	HouseRules []rule    `json:"house_rules"`
	Options    []option  `json:"changed_options"`
}

type section struct {
	Title   string  `json:"title"`
	Entries []entry `json:"entries"`
}

type entry struct {
	Label    string          `json:"label"`
	Text     string          `json:"text"`
	Rules    []engine.RuleID `json:"rules"`
	Changed  bool            `json:"changed"` // the options make it differ from the default
	WaivedBy []string        `json:"waived_by,omitempty"`
}

// topic is a section of an aid as a guide writes it.
type topic struct {
	title     text.Text
	reminders []reminder
}

// reminder sums some rules up, as the options in force have them.
type reminder struct {
	ids  string    // of those rules, without the game
	said text.Text // a label, a colon and the rest
}

func remind(ids string, sentences ...text.Text) reminder {
	return reminder{ids, text.Sentences(sentences...)}
}

func (r reminder) rules(game string) []engine.RuleID {
	ids := []engine.RuleID{}
	for id := range strings.FieldsSeq(r.ids) {
		ids = append(ids, engine.RuleID(game+"."+id))
	}
	return ids
}

// NewAid is the player aid of a game that has been set up.
func NewAid(now engine.Position, files features.House, lang text.Lang) Aid {
	ed := newEdition(now, files, lang)
	a := Aid{heading: ed.heading(), HouseRules: ed.houseRules(), Options: changed(ed.options())}
	for i := range a.HouseRules {
		a.HouseRules[i].Example = nil
	}
	usual := ed.guide.aid(now.Game().Options())
	for i, topic := range ed.aid {
		s := section{Title: topic.title.In(lang)}
		for j, r := range topic.reminders {
			s.Entries = append(s.Entries, ed.entry(r, usual[i].reminders[j]))
		}
		a.Sections = append(a.Sections, s)
	}
	return a
}

func (ed edition) entry(r, usual reminder) entry {
	e := entry{Rules: r.rules(ed.guide.game), Changed: ed.say(r.said) != ed.say(usual.said)}
	e.Label, e.Text, _ = strings.Cut(ed.say(r.said), msgColon.In(ed.lang))
	for _, id := range e.Rules {
		e.WaivedBy = append(e.WaivedBy, ed.waivers(id)...)
	}
	slices.Sort(e.WaivedBy)
	e.WaivedBy = slices.Compact(e.WaivedBy)
	return e
}

// remindersOf is what the aid says of a rule.
func (ed edition) remindersOf(id engine.RuleID) (said []string) {
	for _, topic := range ed.aid {
		for _, r := range topic.reminders {
			if slices.Contains(r.rules(ed.guide.game), id) {
				said = append(said, ed.say(r.said))
			}
		}
	}
	return said
}

// refereeTopic is the same in every game.
var refereeTopic = topic{msgTheReferee, []reminder{
	remind("", msgAskReferee),
	remind("repair allow", msgMendMistakes),
}}

var (
	msgColon      = text.Define(": ", "：")
	msgTheReferee = text.Define("Typing to the referee", "審判への入力")
	msgAskReferee = text.Define(
		"Ask: “moves” lists what you can do, “try” tests a move, “why” explains a verdict, and “rule” looks words up.",
		"聞く：「候補」でできる行動、「試す」で判定だけ、「なぜ」で根拠、「ルール」で検索。")
	msgMendMistakes = text.Define(
		"Mend: “undo” takes a step back, “fix” changes an older one, and “allow” lets a refused move stand.",
		"直す：「取り消し」で1手戻す、「修正」で過去の手を直す、「許可」で認められなかった行動を通す。")
)

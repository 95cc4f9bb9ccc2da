package words

import (
	"slices"
	"strings"

	"example.com/tabletop/engine/text"
)

func isParticle(key string) bool {
	switch key {
	case "を", "で", "に", "へ", "と", "から", "が", "は", "の":
		return true
	}
	return false
}

func isFiller(key string) bool {
	switch key {
	case "する", "します", "した", "しました", "して", "です", "!":
		return true
	}
	return false
}

// isMeans is for a word that turns を into で: 木を払って is 木で.
func isMeans(key string) bool {
	return key == "使って" || key == "払って" || key == "支払って"
}

func isCounter(key string) bool { return key == "枚" || key == "個" || key == "つ" || key == "点" }

func listed(particles, particle string) bool {
	return slices.Contains(strings.Fields(particles), particle)
}

// attachParticles hangs each particle on the word before it, and drops what is only politeness.
func (l *Line) attachParticles() {
	rest := l.words[l.at:]
	if n := len(rest) - 1; n > 0 && rest[n].IsMark(".") {
		rest = rest[:n]
	}
	out := l.rewrite()
	for i, w := range rest {
		if len(out) == l.at || w.Quoted || isASCII(w.Key) && w.Key != "!" || l.isName(w.Key) || l.Vocabulary.knows(w.Key) {
			out = append(out, w)
			continue
		}
		last := &out[len(out)-1]
		switch {
		case isFiller(w.Key):
		case isMeans(w.Key) && last.particle == "を":
			last.particle = "で"
		case isCounter(w.Key) && last.IsTimes(), w.Key == "点" && last.IsNumber(): // points are never a count of cards
		case isCounter(w.Key) && last.IsNumber():
			l.readCounter(out[l.at:], rest[i+1:])
		case w.Key == "の" && l.Seats.Find(*last) != Nobody:
			out = append(out, Word{Raw: "/", Key: "/", Joined: true})
		case w.Key == "の":
		case isParticle(w.Key) && last.particle == "":
			last.particle = w.Key
		default:
			out = append(out, w)
		}
	}
	l.words, l.spare = out, l.words
}

// readCounter turns the 3 of 木3枚 or 木を3枚 into a repeat. That of 3枚の木 leads its card already.
func (l *Line) readCounter(before, after []Word) {
	if len(before) < 2 {
		return
	}
	card, number := &before[len(before)-2], &before[len(before)-1]
	leads := len(after) > 0 && (after[0].Key == "の" || after[0].Joined && !number.Joined && l.isCard(after[0].Key))
	if leads || !l.isCard(card.Key) || card.particle != "" && card.particle != "を" {
		return
	}
	number.Raw, number.Key = "x"+number.Raw, "x"+number.Key
	number.particle, card.particle = card.particle, ""
}

// arrange puts a Japanese sentence into the order of the English line.
func (l *Line) arrange() error {
	l.attachParticles()
	l.readPrefixes()
	if l.startsWithSubject() {
		l.words[l.at].particle = ""
		l.words = slices.Insert(l.words, l.at+1, Word{Raw: ":", Key: ":", Joined: true})
		l.readPrefixes()
	}
	rest := l.words[l.at:]
	if len(rest) < 2 {
		return nil
	}
	first, last := l.Vocabulary.FindVerb(rest[0]), l.Vocabulary.FindVerb(rest[len(rest)-1])
	switch {
	case first != nil && rest[0].particle == "" && (!first.Bare || last == nil):
	case first != nil && listed(first.Opens, rest[0].particle) && !l.opensObject(rest):
		if end := rest[len(rest)-1]; end.particle == "" && l.Vocabulary.knows(end.Key) {
			moveLastFirst(rest[1:])
		}
	case last != nil && !isASCII(rest[len(rest)-1].Key):
		if l.Seats.Find(rest[0]) != Nobody && rest[0].particle == "" && !rest[1].IsMark("/") && l.Speaker == Nobody {
			return nil // ベン 攻撃 may be by Ben or on Ben
		}
		moveLastFirst(rest)
		first = last
	default:
		at := l.verbBeforeKeyword(rest)
		if first != nil || at < 0 {
			return nil
		}
		moveLastFirst(rest[:at+1])
		first = l.Vocabulary.FindVerb(rest[0])
	}
	l.words[l.at].particle, l.words[l.at+1].Joined = "", false
	return l.orderRoles(first)
}

// verbBeforeKeyword finds the verb of 火花をプレイ 対象 番兵, or is -1. Without a keyword after it,
// the part that the later words play would be a guess.
func (l *Line) verbBeforeKeyword(rest []Word) int {
	for at := 1; at+1 < len(rest); at++ {
		if next := rest[at+1].Key; rest[at-1].particle != "" && rest[at].particle == "" && l.Vocabulary.FindVerb(rest[at]) != nil {
			if l.Vocabulary.knows(next) && !l.isName(next) {
				return at
			}
			break
		}
	}
	return -1
}

// startsWithSubject reports whether the first word can only be who acts: アキが…, 全員…, ベン 投了.
func (l *Line) startsWithSubject() bool {
	w := l.Peek()
	if l.speaker(w) == Nobody || l.Ahead(1).IsMark(":") {
		return false
	}
	if verb := l.Vocabulary.FindVerb(l.Ahead(1)); w.particle == "" && verb != nil && verb.Bare && l.at+2 == len(l.words) {
		return !isASCII(l.Ahead(1).Key)
	}
	return (w.particle == "が" || w.particle == "は" || w.particle == "" && All.Matches(w)) &&
		slices.ContainsFunc(l.words[l.at+1:], func(w Word) bool { return l.Vocabulary.FindVerb(w) != nil })
}

// opensObject tells ジョーカーを召喚, where the joker is a card, from ジョーカーでドロー.
func (l *Line) opensObject(rest []Word) bool {
	return rest[0].particle == "を" && l.isCard(rest[0].Key) && l.Vocabulary.FindVerb(rest[len(rest)-1]) != nil
}

func moveLastFirst(words []Word) {
	last := words[len(words)-1]
	copy(words[1:], words)
	last.Joined = false
	words[0] = last
}

// orderRoles sorts the parts after the verb by their particles: 5を9で is 9, then 5.
func (l *Line) orderRoles(verb *Verb) error {
	rest := l.words[l.at+1:]
	if len(verb.Frame) == 0 {
		return nil
	}
	groups, unmarked := l.groups(verb, rest)
	if err := l.checkSingular(verb, groups, unmarked); err != nil {
		return err
	}
	if len(groups) == 0 {
		return nil
	}
	parts := make([][]Word, len(verb.Frame))
	for i := 0; i < len(groups); i++ {
		group := groups[i]
		particle := group[len(group)-1].particle
		role := slices.IndexFunc(verb.Frame, func(r Role) bool { return listed(r.Particles, particle) })
		if named := markedRole(verb, groups[min(i+1, len(groups)-1)]); named >= 0 && i+1 < len(groups) {
			role = named // 5と7を生け贄に
			i++
		}
		if role < 0 || parts[role] != nil {
			return Fail(CodeAmbiguous, msgUnclearRole.With(text.Raw(Clip(l.retype(group)))))
		}
		if marker := verb.Frame[role].Marker; marker != nil && !slices.ContainsFunc(group, marker.Matches) {
			parts[role] = []Word{New(marker.In(text.Japanese))}
		}
		parts[role] = append(parts[role], group...)
	}
	for i, role := range verb.Frame {
		if parts[i] == nil && role.Marker == nil && (len(unmarked) == 0 || !l.Vocabulary.knows(unmarked[0].Key) || l.isName(unmarked[0].Key)) {
			parts[i], unmarked = unmarked, nil
		}
		if role.Needed && len(parts[i]) == 0 {
			return Fail(CodeIncomplete, msgMissingRole.With(text.Raw(strings.Fields(role.Particles)[0])))
		}
	}
	l.words = slices.Concat(l.words[:l.at+1], slices.Concat(parts...), unmarked)
	for i := l.at; i < len(l.words); i++ {
		l.words[i].particle = ""
	}
	return nil
}

// checkSingular keeps the second of a list, as in 狼と熊で攻撃, from slipping into the next part.
func (l *Line) checkSingular(verb *Verb, groups [][]Word, unmarked []Word) error {
	if !verb.Singular {
		return nil
	}
	if slices.ContainsFunc(unmarked, func(w Word) bool { return w.particle == "と" }) {
		groups = append(groups, unmarked)
	}
	for _, group := range groups {
		names := 0
		for i, w := range group {
			if isOwner := i+1 < len(group) && group[i+1].IsMark("/"); l.isName(w.Key) && !isOwner {
				names++
			}
		}
		if names > 1 {
			return Fail(CodeAmbiguous, msgOneAtATime.With(text.Raw(Clip(l.retype(group))), verb))
		}
	}
	return nil
}

// groups cuts after each particle. と only lists things, unless it follows a player and has a role.
func (l *Line) groups(verb *Verb, rest []Word) (groups [][]Word, unmarked []Word) {
	withPlayer := slices.ContainsFunc(verb.Frame, func(r Role) bool { return listed(r.Particles, "と") })
	start := 0
	for i, w := range rest {
		if w.particle != "" && (w.particle != "と" || withPlayer && (l.Seats.Find(w) != Nobody || i == len(rest)-1)) {
			groups = append(groups, rest[start:i+1])
			start = i + 1
		}
	}
	return groups, rest[start:]
}

func markedRole(verb *Verb, group []Word) int {
	return slices.IndexFunc(verb.Frame, func(r Role) bool {
		return len(group) == 1 && r.Marker != nil && r.Marker.Matches(group[0])
	})
}

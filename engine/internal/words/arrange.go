package words

import "slices"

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

// attachParticles hangs each particle on the word before it, and drops what is only politeness.
func (l *Line) attachParticles() {
	rest := l.words[l.at:]
	if n := len(rest) - 1; n > 0 && rest[n].IsMark(".") {
		rest = rest[:n]
	}
	out := l.rewrite()
	for i, w := range rest {
		if len(out) == l.at || w.Quoted || isASCII(w.Key) && w.Key != "!" || l.isName(w.Key) || l.Vocabulary.Knows(w.Key) {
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

// arrange puts a Japanese command, whose verb may come last, into the order of the English line.
func (l *Line) arrange() {
	l.attachParticles()
	l.readPrefixes()
	if w := l.Peek(); (w.particle == "が" || w.particle == "は") && l.speaker(w) != Nobody {
		l.words[l.at].particle = ""
		l.words = slices.Insert(l.words, l.at+1, Word{Raw: ":", Key: ":", Joined: true})
		l.readPrefixes()
	}
	rest := l.words[l.at:]
	if len(rest) < 2 || General.FindVerb(rest[0]) != nil && rest[0].particle == "" {
		return
	}
	if last := rest[len(rest)-1]; General.FindVerb(last) != nil && !isASCII(last.Key) {
		copy(rest[1:], rest)
		rest[0], rest[1].Joined = Word{Raw: last.Raw, Key: last.Key}, false
	}
}

package words

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"example.com/tabletop/engine/text"
)

// Code says what kind of error it is. Programs rely on the values.
type Code string

// The codes of every game.
const (
	CodeAmbiguous     Code = "ambiguous"
	CodeBadCard       Code = "bad-card"
	CodeBadClause     Code = "bad-clause"
	CodeBadFile       Code = "bad-file"
	CodeBadName       Code = "bad-name"
	CodeBadNumber     Code = "bad-number"
	CodeBadOption     Code = "bad-option"
	CodeBadPlayers    Code = "bad-players"
	CodeBadPosition   Code = "bad-position"
	CodeBadText       Code = "bad-text"
	CodeCardInUse     Code = "card-in-use"
	CodeIncomplete    Code = "incomplete"
	CodeLimit         Code = "limit"
	CodeNewerFormat   Code = "newer-format"
	CodeNoGame        Code = "no-game"
	CodeNoHistory     Code = "no-history"
	CodeOpenQuote     Code = "open-quote"
	CodeTooLate       Code = "too-late"
	CodeUnexpected    Code = "unexpected-word"
	CodeUnknownCard   Code = "unknown-card"
	CodeUnknownGame   Code = "unknown-game"
	CodeUnknownPlayer Code = "unknown-player"
	CodeUnknownWord   Code = "unknown-word"
	CodeWriteFailed   Code = "write-failed"
)

// Error is a line that was not understood.
type Error struct {
	Code    Code
	Message text.Text
	Nearest string // a line that may be what was meant
}

func (e *Error) Error() string { return e.In(text.English) }

// In implements text.Text.
func (e *Error) In(lang text.Lang) string { return e.Message.In(lang) }

// Fail makes an error with no nearer line to offer.
func Fail(code Code, message text.Text) *Error { return &Error{Code: code, Message: message} }

// Missing is the error for a line that stops before `what`.
func Missing(what text.Text) *Error { return Fail(CodeIncomplete, msgMissing.With(what)) }

// Expected is the error for a word that stands where `what` should.
func Expected(w Word, what text.Text) *Error { return Fail(CodeUnknownWord, msgExpected.With(w, what)) }

// Unexpected is the error for a word that is left over.
func Unexpected(w Word) *Error { return Fail(CodeUnexpected, msgUnexpected.With(w)) }

// Nearest returns the candidate that a mistyped word most likely stands for, or "".
func Nearest(w Word, candidates []string) string {
	length := utf8.RuneCountInString(w.Key)
	if length == 0 || length > longestPiece {
		return ""
	}
	best, bestDistance := "", min((length+1)/3, 3)+1
	for _, candidate := range candidates {
		key := Fold(strings.Trim(candidate, `"`))
		if len(key) > 4*longestPiece {
			continue
		}
		distance := levenshtein.ComputeDistance(w.Key, key)
		if distance > 1 && (swapped(w.Key, key) || length >= 3 && strings.HasPrefix(key, w.Key)) {
			distance = 1
		}
		if distance < bestDistance {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func swapped(a, b string) bool {
	for i := 0; i+1 < len(a) && len(a) == len(b); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}

// Forms lists the names and Japanese forms of terms, as candidates for Nearest.
func Forms(terms ...*Term) []string {
	var forms []string
	for _, t := range terms {
		forms = append(append(forms, t.Name), t.Japanese...)
	}
	return forms
}

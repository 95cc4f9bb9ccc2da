package referee

import (
	"bufio"
	"errors"
	"io"

	"example.com/tabletop/engine"
	"example.com/tabletop/referee/internal/announce"
	"example.com/tabletop/referee/internal/session"
	"example.com/tabletop/referee/internal/textfile"
)

// pipe answers the lines of a file or of another program.
type pipe struct {
	Console
	session *session.Session
	out     *bufio.Writer
	speaker *announce.Writer
}

// Read sends the answers so far before it waits for more lines.
func (p pipe) Read(into []byte) (int, error) {
	if err := p.out.Flush(); err != nil {
		return 0, err
	}
	return p.In.Read(into)
}

func (p pipe) play() error {
	if !p.JSON && !p.session.Continued() && p.session.Position().Exists() {
		p.speaker.Opening(p.session.Opening(), p.session.Position())
	}
	for lines := p.files().Lines("-", p); ; {
		var answer session.Answer
		typed, err := lines.Next()
		if fault, isFault := errors.AsType[*textfile.Fault](err); isFault {
			answer.Verdict, err = faultVerdict(fault), nil
		} else if errors.Is(err, io.EOF) {
			return nil
		} else if err == nil {
			answer, err = p.session.Do(typed)
		}
		if err == nil && answer.Kind != engine.Blank {
			err = p.show(lines.Number(), &answer)
		}
		if err != nil || answer.Quit {
			return err
		}
	}
}

func (p pipe) show(number int, answer *session.Answer) error {
	for _, notice := range answer.Notices {
		p.Warn(notice)
	}
	if p.JSON {
		return announce.WriteAnswer(p.out, number, answer, p.Lang)
	}
	p.speaker.Answer(answer)
	return nil
}

func faultVerdict(fault *textfile.Fault) engine.Verdict {
	return engine.Verdict{Kind: engine.Error, Code: fault.Code, Message: fault.Text}
}

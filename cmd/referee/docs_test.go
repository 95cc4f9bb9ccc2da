package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var fencedBlock = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```")

// TestEveryExampleInTheDocs runs each page's fenced blocks in order, in a folder of its own.
// docs/architecture.md describes the kinds of block.
func TestEveryExampleInTheDocs(t *testing.T) {
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			source, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			t.Chdir(t.TempDir())
			t.Setenv("XDG_STATE_HOME", t.TempDir())
			game := ""
			for _, block := range fencedBlock.FindAllStringSubmatch(string(source), -1) {
				kind, file, body := block[1], block[2], block[3]
				if file != "" {
					if err := os.WriteFile(file, []byte(body), 0o600); err != nil {
						t.Fatal(err)
					}
				}
				switch kind {
				case "referee":
					if regexp.MustCompile(`(?m)^(game|ゲーム) `).MatchString(body) {
						game = ""
					}
					game += body
					checkLines(t, game)
				case "sh":
					checkCommands(t, body)
				case "console":
					checkExchange(t, body)
				}
			}
		})
	}
}

func pages(t *testing.T) []string {
	t.Helper()
	var found []string
	for _, pattern := range []string{"README*.md", "docs/*.md"} {
		root, err := filepath.Abs("../..")
		if err != nil {
			t.Fatal(err)
		}
		matches, _ := filepath.Glob(filepath.Join(root, pattern))
		if len(matches) == 0 {
			t.Fatalf("no page matches %s", pattern)
		}
		found = append(found, matches...)
	}
	return found
}

func TestEveryLinkInTheDocsLeadsToAFile(t *testing.T) {
	for _, page := range pages(t) {
		source, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, link := range regexp.MustCompile(`\]\(([^)#:]+)[)#]`).FindAllStringSubmatch(string(source), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

type docAnswer struct {
	Line             int
	Verdict, Message string
	Rules            []string
	State            struct{ Winner string }
}

var expectation = regexp.MustCompile(`#\s*(illegal|error)\b:? ?([a-z]+\.[a-z.-]*[a-z])?`)

// checkLines plays a game whose lines are accepted, unless a comment says `# illegal RULE` or `# error`.
func checkLines(t *testing.T, game string) {
	t.Helper()
	lines := strings.Split(game, "\n")
	typed := slices.Clone(lines)
	for i, line := range lines {
		if strings.HasPrefix(line, "# winner: ") {
			typed[i] = "state"
		}
	}
	result := invoke(strings.Join(typed, "\n"), "play", "--json")
	if result.status != 0 || result.out == "" {
		t.Fatalf("exit %d: %s", result.status, result.errors)
	}
	for row := range strings.Lines(result.out) {
		var answer docAnswer
		if err := json.Unmarshal([]byte(row), &answer); err != nil {
			t.Fatal(err)
		}
		line := lines[answer.Line-1]
		good := answer.Verdict == "legal" || answer.Verdict == "info"
		if winner, found := strings.CutPrefix(line, "# winner: "); found {
			good = answer.State.Winner == winner
		} else if want := expectation.FindStringSubmatch(line); want != nil {
			good = answer.Verdict == want[1] && (want[2] == "" || slices.Contains(answer.Rules, want[2]))
		}
		if !good {
			t.Errorf("%s\n\t%s %v: %s", line, answer.Verdict, answer.Rules, answer.Message)
		}
	}
}

var shellWord = regexp.MustCompile(`"[^"]*"|'[^']*'|\S+`)

func commandLine(line string) (args []string, output string) {
	for _, word := range shellWord.FindAllString(line, -1) {
		args = append(args, strings.Trim(word, `"'`))
	}
	if at := slices.Index(args, ">"); at >= 0 {
		return args[1:at], args[at+1]
	}
	return args[1:], ""
}

// checkCommands runs the `referee` commands of a block. CI itself runs the `make` ones.
func checkCommands(t *testing.T, block string) {
	t.Helper()
	for line := range strings.Lines(block) {
		command, comment, _ := strings.Cut(strings.TrimSpace(line), " #")
		if command = strings.TrimPrefix(command, "make build && bin/"); !strings.HasPrefix(command, "referee") {
			if command != "" && !strings.HasPrefix(command, "make ") && !strings.HasPrefix(command, "#") {
				t.Errorf("this example cannot be run: %s", line)
			}
			continue
		}
		want := 0
		if _, status, found := strings.Cut(comment, "exits "); found {
			want, _ = strconv.Atoi(status[:1])
		}
		args, output := commandLine(command)
		result := invoke("", args...)
		if result.status != want {
			t.Errorf("%s: exit %d\n%s%s", command, result.status, result.out, result.errors)
		}
		if output != "" {
			if err := os.WriteFile(output, []byte(result.out), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}

var promptLine = regexp.MustCompile(`^([^ ✓✗?…{][^>]*)?>( |$)`)

// checkExchange runs a `$ referee` command, types what follows each prompt, and wants the rest as
// the end of what is printed.
func checkExchange(t *testing.T, block string) {
	t.Helper()
	command, rest, _ := strings.Cut(strings.TrimPrefix(block, "$ "), "\n")
	var typed, shown string
	for line := range strings.Lines(rest) {
		if prompt := promptLine.FindString(strings.TrimSuffix(line, "\n")); prompt == "" {
			shown += line
		} else if line = line[len(prompt):]; line == "\n" {
			typed += "ok\n"
		} else {
			typed += line
		}
	}
	args, _ := commandLine(command)
	if result := invoke(typed, args...); !strings.HasSuffix(result.out, shown) {
		t.Errorf("%s prints\n%s%s\nbut the page shows\n%s", command, result.out, result.errors, shown)
	}
}

package playtest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/terminal"
	"shinpan/internal/text"
	"shinpan/store"
)

// Scripts runs each script that matches a pattern as a subtest.
func Scripts(t *testing.T, pattern string) {
	paths, err := filepath.Glob(pattern)
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".play"), func(t *testing.T) {
			t.Parallel()
			runScript(t, path)
		})
	}
}

// script is a script in progress.
type script struct {
	*Table
	output terminal.Output
	before store.TableRecord
	// public is everything that has been said in public.
	public strings.Builder
}

func readLines(t *testing.T, path string) []string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	var lines []string
	for line := range strings.Lines(string(data)) {
		if name, ok := strings.CutPrefix(line, "#! include "); ok {
			lines = append(lines, readLines(t, filepath.Join(filepath.Dir(path), strings.TrimSpace(name)))...)
		}
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

func runScript(t *testing.T, path string) {
	lines := readLines(t, path)
	var options Options
	for _, line := range lines {
		if name, ok := strings.CutPrefix(line, "#! pack "); ok {
			options.Packs = append(options.Packs, filepath.Join(filepath.Dir(path), name))
		} else if lang, ok := strings.CutPrefix(line, "#! locale "); ok {
			options.Lang = text.Lang(lang)
		}
	}
	s := &script{Table: Open(t, options)}
	var last string
	for i, line := range lines {
		switch claim, isClaim := strings.CutPrefix(line, "#= "); {
		case isClaim:
			require.True(t, s.holds(claim), "after %q: %s\n%s", last, line, JSON(t, s.output))
		case line == "#! restart":
			s.Restart()
		case line != "" && !strings.HasPrefix(line, "#"):
			last, s.before = line, s.Stored()
			s.output = s.Try(line)
			s.public.WriteString(s.shown(false))
			expected := i+1 < len(lines) && strings.HasPrefix(lines[i+1], "#= refused")
			require.True(t, s.output.OK || expected, "%s was refused: %s", line, s.shown(true))
		}
	}
}

var markup = regexp.MustCompile(`(?s)<style>.*?</style>|base64,[^")]*`)

// WithoutMarkup takes a replay's styles and pictures out, in which any short text can be found.
func WithoutMarkup(file string) string { return markup.ReplaceAllString(file, "") }

// shown returns the private or the public messages of the last reply, buttons and files included.
func (s *script) shown(private bool) string {
	var b strings.Builder
	for _, m := range s.output.Messages {
		if m.Private != private {
			continue
		}
		b.WriteString(m.Text + "\n")
		for _, button := range m.Buttons {
			b.WriteString("[" + button.Label + " = " + button.ID + "]\n")
		}
		for _, file := range m.Files {
			b.WriteString(file.Name + "\n" + WithoutMarkup(file.Text))
		}
	}
	return b.String()
}

func (s *script) holds(claim string) bool {
	word, rest, _ := strings.Cut(claim, " ")
	switch word {
	case "not":
		return !s.holds(rest)
	case "refused":
		return !s.output.OK && (rest == "" || rest == string(s.output.Error)) && s.shown(false) == "" && JSON(s.t, s.before) == JSON(s.t, s.Stored())
	case "said":
		return strings.Contains(s.shown(false), rest)
	case "order":
		return inOrder(s.shown(false), strings.Split(rest, " | "))
	case "told":
		return strings.Contains(s.shown(true), rest)
	case "secret":
		return !strings.Contains(s.public.String(), rest)
	case "no-prompt":
		return len(s.output.State.Prompts) == 0
	case "prompt":
		return s.asks(strings.Fields(rest))
	case "suggests":
		var ids []string
		for _, suggestion := range s.output.Suggestions {
			ids = append(ids, suggestion.ID)
		}
		return slices.Equal(ids, strings.Fields(rest))
	case "pings":
		var pinged []chat.UserID
		for _, message := range s.output.Messages {
			pinged = append(pinged, message.Pings...)
		}
		return sameSet(pinged, strings.Fields(rest))
	case "edits", "detached":
		return s.boardIs(word)
	default:
		return s.stateHolds(word, rest)
	}
}

func inOrder(said string, parts []string) (found bool) {
	for _, part := range parts {
		if _, said, found = strings.Cut(said, part); !found {
			break
		}
	}
	return found
}

func (s *script) asks(words []string) bool {
	return slices.ContainsFunc(s.output.State.Prompts, func(p combat.Prompt) bool {
		return string(p.For) == words[0] && string(p.Kind) == words[1] && (len(words) == 2 || sameSet(p.Choices, words[2:]))
	})
}

func sameSet[S ~string](found []S, wanted []string) bool {
	return len(found) == len(wanted) && !slices.ContainsFunc(found, func(one S) bool { return !slices.Contains(wanted, string(one)) })
}

func (s *script) boardIs(how string) bool {
	i := slices.IndexFunc(s.Last.Messages, func(m chat.Message) bool { return m.Picture != nil })
	if i < 0 {
		return false
	}
	if how == "edits" {
		return s.Last.Shown[i].ID != s.Last.Shown[i].Revision
	}
	return s.Last.Messages[i].Detached
}

func (s *script) stateHolds(path, wanted string) bool {
	found := json.RawMessage(JSON(s.t, s.output.State))
	for _, key := range strings.FieldsFunc(strings.TrimPrefix(path, "state"), func(r rune) bool { return r == '.' }) {
		var fields map[string]json.RawMessage
		if json.Unmarshal(found, &fields) != nil || fields[key] == nil {
			return false
		}
		found = fields[key]
	}
	return JSON(s.t, found) == JSON(s.t, json.RawMessage(wanted))
}

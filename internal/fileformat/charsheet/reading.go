package charsheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Reading is one game's pass over a sheet. It keeps account of what was understood and what was not.
type Reading struct {
	*Sheet
	// Notes is the memo without the sections that Section wrote.
	Notes string

	variables map[string]string
	// labels finds the first stat of each folded label, and taken marks those that were used.
	labels   map[string]int
	taken    map[int]bool
	messages []string
	sections map[string]string

	understood, assumed, skipped []text.Text
}

var sectionMark = regexp.MustCompile(`(?m)^\[shinpan:(\w+)\]$`)

// Section returns lines for a memo that keep a form's field, which no other part of a sheet can.
func Section(field, value string) string {
	if value == "" {
		return ""
	}
	return "\n[shinpan:" + field + "]\n" + value
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Begin starts a reading.
func (s *Sheet) Begin() *Reading {
	r := &Reading{Sheet: s, variables: map[string]string{}, labels: map[string]int{}, taken: map[int]bool{}, sections: map[string]string{}}
	for i, stat := range slices.Backward(s.Stats) {
		r.labels[text.Fold(stat.Label)] = i
	}
	for line := range strings.Lines(lineEnds.Replace(s.Palette)) {
		line = strings.TrimSpace(line)
		if found := definition.FindStringSubmatch(line); found != nil {
			if _, defined := r.variables[text.Fold(found[1])]; !defined {
				r.variables[text.Fold(found[1])] = strings.TrimSpace(found[2])
			}
		} else if line != "" {
			r.messages = append(r.messages, line)
		}
	}
	r.Notes = lineEnds.Replace(s.Memo)
	for _, at := range slices.Backward(sectionMark.FindAllStringSubmatchIndex(r.Notes, -1)) {
		r.sections[r.Notes[at[2]:at[3]]], r.Notes = strings.TrimSpace(r.Notes[at[1]:]), r.Notes[:at[0]]
	}
	r.Notes = pack.Tidy(r.Notes)
	return r
}

// Field returns what Section kept of a form's field, and counts it as understood under its label.
func (r *Reading) Field(name string, label text.Text) string {
	if r.sections[name] != "" {
		r.Understand(msgFromMemo.With(label))
	}
	return r.sections[name]
}

// Word takes the value of the first stat or variable that has one of the labels. A gauge gives its
// maximum, which is what a battle starts from.
func (r *Reading) Word(labels ...string) string {
	for _, label := range labels {
		if i, ok := r.labels[text.Fold(label)]; ok {
			stat := r.Stats[i]
			if r.taken[i] = true; text.Fold(stat.Max) == "0" {
				stat.Max = ""
			}
			if value := cmp.Or(pack.Tidy(stat.Max), pack.Tidy(stat.Value)); value != "" {
				return value
			}
		}
		if value := r.variables[text.Fold(label)]; value != "" {
			return value
		}
	}
	return ""
}

// Number takes a stat, by its name or another label, working out any arithmetic in it. Without one
// it gives fallback, and the report says so unless that is 0.
func (r *Reading) Number(name text.Name, fallback int, labels ...string) int {
	if typed := r.Word(append([]string{name.JA, name.EN}, labels...)...); typed != "" {
		filled, why := r.expand(typed)
		n, err := pack.ParseInt(filled)
		if err != nil {
			n, err = bcdice.Calculate(filled)
		}
		if why == nil && err == nil {
			r.Understand(text.Words(name, text.Int(n)))
			return n
		}
		r.Skip(text.Aside(text.Words(name, pack.Quote(typed)), cmp.Or[text.Text](why, msgNotNumber)))
	}
	if fallback != 0 {
		r.Assume(text.Words(name, text.Int(fallback)))
	}
	return fallback
}

// Understand notes something that was taken from the sheet.
func (r *Reading) Understand(what text.Text) { r.understood = append(r.understood, what) }

// Assume notes something that the sheet did not say.
func (r *Reading) Assume(what text.Text) { r.assumed = append(r.assumed, what) }

// Skip notes something that was left out.
func (r *Reading) Skip(what text.Text) { r.skipped = append(r.skipped, what) }

// Score is how much was understood, for telling which game a sheet is for.
func (r *Reading) Score() int { return len(r.understood) }

// Report says what was understood, assumed and skipped.
func (r *Reading) Report() text.Text {
	skipped := slices.Clone(r.skipped)
	for _, name := range r.Others {
		skipped = append(skipped, msgOther.With(pack.Quote(name)))
	}
	for i, stat := range r.Stats {
		if !r.taken[i] && stat.Value+stat.Max != "" {
			skipped = append(skipped, pack.Quote(stat.Label))
		}
	}
	for _, line := range r.messages {
		skipped = append(skipped, pack.Quote(line))
	}
	return text.Lines(brief(msgUnderstood, r.understood), brief(msgAssumed, r.assumed), brief(msgSkipped, skipped))
}

func brief(label text.Text, items []text.Text) text.Text {
	const most = 30
	if len(items) == 0 {
		return nil
	}
	if len(items) > most {
		items = append(items[:most:most], msgMore.With(text.Int(len(items)-most)))
	}
	return text.Pair(text.Bold(label), text.List(items...))
}

var (
	msgUnderstood = text.New("読み取ったもの", "Understood")
	msgAssumed    = text.New("シートになく、仮に決めたもの", "Not on the sheet, so assumed")
	msgSkipped    = text.New("読み飛ばしたもの", "Skipped")
	msgMore       = text.New("ほか {1} 件", "and {1} more")
	msgOther      = text.New("2体目以降の駒「{1}」", "the further character “{1}”")
	msgNotNumber  = text.New("数として読めません", "not a number")
	msgFromMemo   = text.New("メモの{1}", "{1} from the memo")
)

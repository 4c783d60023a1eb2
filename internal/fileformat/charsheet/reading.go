package charsheet

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/text"
)

// Reading is one game's pass over a sheet. It keeps account of what was understood and what was not.
type Reading struct {
	*Sheet
	// Notes is the memo without the sections that Section wrote.
	Notes string

	variables map[string]string
	// labels finds the first stat of each palette.Key.
	labels map[string]int
	// bareLabels finds every stat of each bare label.
	bareLabels map[string][]int
	// taken marks the keys that were used, and left those that are not to be. kept marks those
	// that name a stat.
	taken, left, kept map[string]bool
	messages          []string
	sections          map[string]string
	offered           []cardpage.Card
	evidence          int

	understood, doubted, assumed, skipped []text.Text
}

const sectionStart = "[shinpan:"

var sectionMark = regexp.MustCompile(`(?m)^\[shinpan:(\w+)\]$`)

// Section returns lines for a memo that keep a form's field, which no other part of a sheet can.
func Section(field, value string) string {
	if value == "" {
		return ""
	}
	return "\n" + sectionStart + field + "]\n" + value
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Begin starts a reading.
func (s *Sheet) Begin() *Reading {
	read, room := palette.Parse(s.Palette), pack.MaxPalette
	// KeptPalette reports the lines that a character has no room for.
	read.Lines = slices.DeleteFunc(read.Lines, func(line string) bool { room -= text.Length(line); return room < 0 })
	r := &Reading{
		Sheet: s, variables: read.Variables, messages: read.Lines, labels: map[string]int{}, bareLabels: map[string][]int{}, sections: map[string]string{},
		taken: map[string]bool{}, left: map[string]bool{}, kept: map[string]bool{},
	}
	for i, stat := range slices.Backward(s.Stats) {
		r.labels[palette.Key(stat.Label)] = i
	}
	for i, stat := range s.Stats {
		r.bareLabels[bare(stat.Label)] = append(r.bareLabels[bare(stat.Label)], i)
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

// Section returns what the function Section kept, without a word in the report.
func (r *Reading) Section(name string) string { return r.sections[name] }

// Understand notes something that was taken from the sheet.
func (r *Reading) Understand(what text.Text) { r.understood = append(r.understood, what) }

// Doubt notes something that the sheet says in a way that could be read otherwise.
func (r *Reading) Doubt(what text.Text) { r.doubted = append(r.doubted, what) }

// Assume notes something that the sheet did not say.
func (r *Reading) Assume(what text.Text) { r.assumed = append(r.assumed, what) }

// Skip notes something that was left out.
func (r *Reading) Skip(what text.Text) { r.skipped = append(r.skipped, what) }

// Evidence counts the stats and attacks of the game that the sheet has.
func (r *Reading) Evidence() int { return r.evidence }

// Report says what was understood, doubted, assumed and skipped.
func (r *Reading) Report() text.Text {
	skipped := slices.Clone(r.skipped)
	for i, stat := range r.Stats {
		if key := palette.Key(stat.Label); (!r.taken[key] || r.labels[key] != i) && stat.Value+stat.Max != "" {
			skipped = append(skipped, pack.Quote(stat.Label))
		}
	}
	return text.Lines(brief(msgUnderstood, r.understood), brief(msgDoubted, r.doubted), brief(msgAssumed, r.assumed), brief(msgSkipped, skipped))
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
	msgDoubted    = text.New("確かめてほしいもの", "Please check")
	msgFromMemo   = text.New("メモの{1}", "{1} from the memo")
)

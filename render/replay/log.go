package replay

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/internal/text"
	"shinpan/store"
)

// What the first release wrote. Its entries have no facts, so its own sentences are all there is to go by.
var (
	oldOpening   = regexp.MustCompile(`^⚔️ (.+)(?:（[^（]+）| \([^(]+\))$`)
	oldNarration = regexp.MustCompile(`(?s)^💬 (.+?)：(.*)$`)
	oldWish      = regexp.MustCompile(`(?s)^(.+?)の望む執行：(.*)$`)
)

const undoSign = "↩️"

// Title returns the name of a battle from the first entry of its log.
func Title(first store.LogEntry) text.Name {
	switch {
	case first.Stage.Title != text.Name{}:
		return first.Stage.Title
	case len(first.Lines) > 0 && oldOpening.MatchString(first.Lines[0].Text.JA):
		return text.Name{JA: oldOpening.ReplaceAllString(first.Lines[0].Text.JA, "$1"), EN: oldOpening.ReplaceAllString(first.Lines[0].Text.EN, "$1")}
	}
	return text.Freeze(untitled.With(text.Int(first.Battle)))
}

// Outcome says how a battle stands after an entry, or returns nil if the entry does not say.
func Outcome(last store.LogEntry) text.Text {
	stage := last.Stage
	if stage.Phase == "" {
		return nil
	}
	outcome, decided := outcomes[stage.Winner]
	if !decided {
		outcome = undecided
	}
	return text.List(outcome, text.When(stage.Round > 0, roundsTaken.With(text.Int(stage.Round))))
}

// Transcript returns every line of a log as plain text, what was undone included.
func Transcript(entries []store.LogEntry, lang text.Lang, secrets bool) (lines []string) {
	for _, entry := range entries {
		for _, line := range entry.Lines {
			said := line.Text.In(lang)
			if entry.Stage.Phase == "" && line.People != nil {
				said = text.Plain(text.Quoted(line.Text), lang) // the first release did not
			}
			if line.Public {
				lines = append(lines, said)
			} else if secrets {
				lines = append(lines, "🔒 "+said)
			}
		}
	}
	return lines
}

// played returns a log without what was taken back, and without the lines that say so.
func played(entries []store.LogEntry) []store.LogEntry {
	var kept []store.LogEntry
	for _, entry := range entries {
		entry.Lines = slices.Clone(entry.Lines)
		isOld := entry.Stage.Phase == ""
		switch {
		case entry.Undone:
			continue
		case len(entry.Lines) == 0:
		case entry.Undoes == store.UndoesOld, isOld && strings.HasPrefix(entry.Lines[0].Text.JA, undoSign):
			kept, entry.Lines = withoutQuoted(kept, entry.Lines[0].Text.JA), entry.Lines[1:]
		case entry.Undoes != "":
			entry.Lines = entry.Lines[1:]
		}
		if isOld {
			entry.Lines = updated(entry.Lines)
		}
		kept = append(kept, entry)
	}
	return kept
}

// withoutQuoted takes out the latest entry that an undo quotes. A step of the first release is
// known only by its first public line that names nobody.
func withoutQuoted(entries []store.LogEntry, undo string) []store.LogEntry {
	for i, entry := range slices.Backward(entries) {
		first := slices.IndexFunc(entry.Lines, func(line store.Line) bool { return line.Public && line.People == nil })
		if first >= 0 && entry.Stage.Phase == "" && strings.Contains(undo, entry.Lines[first].Text.JA) {
			return slices.Delete(entries, i, i+1)
		}
	}
	return entries
}

// updated finds the speech in lines of the first release, and leaves out those that name accounts.
func updated(lines []store.Line) []store.Line {
	var kept []store.Line
	for _, line := range lines {
		if line.People != nil {
			if line.Speech = oldSpeech(line.Text); line.Speech == nil {
				continue
			}
		}
		kept = append(kept, line)
	}
	return kept
}

func oldSpeech(line text.Name) *store.Speech {
	found, declared := oldNarration.FindStringSubmatch(line.JA), false
	if found == nil {
		found, declared = oldWish.FindStringSubmatch(line.JA), true
	}
	if found == nil {
		return nil
	}
	speech := &store.Speech{Words: found[2], Declared: declared}
	if found[1] != text.Plain(wordGM, text.JA) {
		english := strings.TrimPrefix(strings.TrimPrefix(strings.TrimSuffix(line.EN, ": "+found[2]), "💬 "), "The wish of ")
		speech.By.Name = text.Name{JA: found[1], EN: english}
	}
	return speech
}

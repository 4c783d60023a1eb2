package roll

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// cutMark ends a line that was too long for a suggestion or a menu.
const cutMark = "…"

func shortLine(line string) string { return text.Clip(line, chat.MaxToken) }

// wholeLine gives back the palette's line that shortLine cut.
func wholeLine(who character, typed string) string {
	if i := slices.IndexFunc(who.palette.Lines, func(line string) bool { return shortLine(line) == typed }); i >= 0 {
		return who.palette.Lines[i]
	}
	return typed
}

// beforeName is what may come before a saved roll's name: S, and a repeat.
var beforeName = regexp.MustCompile(`^s? ?(?:(?:x|rep|repeat)?\d+ )?s? ?$`)

// savedRoll returns the palette's first roll of the name that was typed, or "".
func savedRoll(who character, known values, typed string) string {
	typed = text.Fold(typed)
	ending := strings.TrimPrefix(typed[strings.LastIndex(typed, " ")+1:], "s")
	for _, line := range who.palette.Lines {
		filled := known.fill(line).text
		if !strings.Contains(text.Fold(filled), ending) {
			continue
		}
		command, err := bcdice.Parse(filled)
		if err != nil || command.Comment == "" {
			continue
		}
		name, _ := palette.CutName(command.Comment)
		for _, called := range []string{command.Comment, name} {
			if before, found := strings.CutSuffix(typed, text.Fold(called)); found && called != "" && beforeName.MatchString(before) {
				return strings.ToUpper(before) + line
			}
		}
	}
	return ""
}

// check says what is wrong with a line as a roll or a change. A name without a value counts as 1,
// since a battle may give it one.
func (h *Handler) check(request chat.Request, known values, line string) error {
	line, _ = palette.Expand(line, func(key string) (string, bool) {
		if found, ok := known[key]; ok {
			return found.text, true
		}
		return "1", true
	})
	changes := palette.ParseChanges(line)
	for _, change := range changes {
		if _, _, err := bcdice.ParseAmount(change.Expression()); err != nil {
			return err
		}
	}
	if changes != nil {
		return nil
	}
	_, err := h.parse(request, line)
	return err
}

// usable lists up to most of the palette's rolls and changes that hold some words, each once.
func (h *Handler) usable(request chat.Request, who character, words string, most int) (lines []string) {
	known := who.values()
	for _, line := range who.palette.Lines {
		if len(lines) < most && strings.Contains(text.Fold(line), text.Fold(words)) && !slices.Contains(lines, shortLine(line)) && h.check(request, known, line) == nil {
			lines = append(lines, shortLine(line))
		}
	}
	return lines
}

// suggesting returns a command's autocomplete. It knows the options that name a character itself.
func (h *Handler) suggesting(lines func(chat.Request, character) ([]string, error)) func(chat.Request) ([]chat.Suggestion, error) {
	return func(request chat.Request) (listed []chat.Suggestion, _ error) {
		t, err := h.Tables.Read(request.Place)
		if err != nil {
			return nil, err
		}
		if lines == nil || request.Focused == asField {
			return h.suggestCharacters(request, t)
		}
		offered, err := h.linesFor(request, t, lines)
		for _, line := range offered {
			if line = shortLine(line); !slices.ContainsFunc(listed, func(s chat.Suggestion) bool { return s.Value == line }) {
				listed = append(listed, chat.Suggestion{Label: text.Literal(line), Value: line})
			}
		}
		return listed, err
	}
}

func (h *Handler) linesFor(request chat.Request, t *table.Table, lines func(chat.Request, character) ([]string, error)) ([]string, error) {
	who, err := h.character(request, t, request.Values[asField])
	if err != nil {
		return nil, err
	}
	return lines(request, who)
}

// suggestRolls offers what has been typed first, so that picking the top line never rolls something else.
func (h *Handler) suggestRolls(request chat.Request, who character) (offered []string, _ error) {
	typed := strings.TrimSpace(request.Values[diceField])
	if typed == shortLine(typed) && h.check(request, who.values(), typed) == nil {
		offered = append(offered, typed)
	}
	offered = append(offered, h.usable(request, who, typed, chat.MaxSuggestions)...)
	tables, err := h.randomTables(request.Place.Guild)
	for _, table := range tables {
		offered = append(offered, table.Name)
	}
	return offered, err
}

package practice

import (
	"slices"
	"strings"
	"unicode"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// suggestion is a way to go on typing.
type suggestion struct {
	Label string `json:"label"`
	Note  string `json:"note"`
	// Line replaces what is in the command box.
	Line string `json:"line"`
	// File is whether the page should ask for an attachment.
	File bool `json:"file,omitempty"`
}

// suggest completes a command's name, then its values and the names of its options.
func (r *room) suggest(v seatRequest, asked typed) ([]suggestion, error) {
	command, rest, _ := r.channel.FindCommand(asked.Line) // an unknown command has no rest either
	if rest == "" {
		return r.suggestCommands(asked.Line, v.lang), nil
	}
	found := []suggestion{}
	// An open quote leaves nothing to suggest.
	if request, err := r.channel.Typing(v.seat, asked.Line); err == nil {
		found = append(found, r.suggestValues(v, command, request, asked.Line)...)
		found = append(found, suggestOptions(command, request, asked.Line, v.lang)...)
	}
	return found, nil
}

// suggestCommands lists the commands that start with what was typed, then those that contain it.
func (r *room) suggestCommands(line string, lang text.Lang) []suggestion {
	starting, containing := []suggestion{}, []suggestion{}
	typed := strings.TrimPrefix(text.Fold(line), "/")
	for _, command := range r.bot.Commands() {
		path := pathName(command)
		one := suggestion{Label: path.In(lang), Note: text.Plain(command.About, lang), Line: path.In(lang) + " "}
		if typed != "" && path.JA != path.EN && lang == text.JA && !strings.Contains(path.JA, typed) {
			one.Label, one.Line = path.EN, path.EN+" "
		}
		switch both := path.JA + "\n" + path.EN; {
		case line == "":
		case strings.Contains(both, "/"+typed):
			starting = append(starting, one)
		case strings.Contains(both, typed):
			containing = append(containing, one)
		}
	}
	return append(starting, containing...)
}

func (r *room) suggestValues(v seatRequest, command chat.Command, request chat.Request, line string) []suggestion {
	at := slices.IndexFunc(command.Options, func(o chat.Option) bool { return o.Name == request.Focused })
	head, open := strings.CutSuffix(line, request.Values[request.Focused])
	if at < 0 || !open {
		return nil
	}
	option := command.Options[at]
	if !strings.HasSuffix(strings.TrimSpace(head), ":") && !strings.HasSuffix(strings.TrimSpace(head), "：") {
		head += optionName(option, v.lang) + ":"
	}

	choices := slices.Clone(option.Choices)
	switch option.Type {
	case chat.BooleanOption:
		choices = []chat.Suggestion{{Label: text.Literal("True"), Value: "true"}, {Label: text.Literal("False"), Value: "false"}}
	case chat.UserOption:
		for _, seat := range v.seats {
			choices = append(choices, chat.Suggestion{Label: text.Aside(text.Literal(seat.ID), text.Literal(seat.Name)), Value: string(seat.ID)})
		}
	}
	choices = slices.DeleteFunc(choices, func(c chat.Suggestion) bool {
		return !strings.Contains(text.Fold(c.Value+"\n"+text.Plain(c.Label, v.lang)), text.Fold(request.Values[option.Name]))
	})
	if option.Suggested {
		choices = r.bot.Handle(v.Context(), request).Suggestions
	}

	found := make([]suggestion, len(choices))
	for i, choice := range choices {
		found[i] = suggestion{Label: text.Plain(choice.Label, v.lang), Note: optionName(option, v.lang), Line: head + quoted(choice.Value) + " "}
	}
	return found
}

// suggestOptions lists the options not yet given whose names start with the last word.
func suggestOptions(command chat.Command, request chat.Request, line string, lang text.Lang) []suggestion {
	head := strings.TrimRightFunc(line, func(r rune) bool { return !unicode.IsSpace(r) })
	word := text.Fold(line[len(head):])
	var found []suggestion
	for _, option := range command.Options {
		if value, given := request.Values[option.Name]; given && (word == "" || text.Fold(value) != word) ||
			!strings.HasPrefix(option.Name, word) && !strings.HasPrefix(option.NameJA, word) {
			continue
		}
		name := optionName(option, lang) + ":"
		one := suggestion{Label: name, Note: text.Plain(option.About, lang), Line: head + name}
		if option.Type == chat.FileOption {
			one.Line, one.File = head, true
		}
		found = append(found, one)
	}
	return found
}

func optionName(option chat.Option, lang text.Lang) string {
	return text.Name{JA: option.NameJA, EN: option.Name}.In(lang)
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// quoted writes a value so that a command line reads it back as one.
func quoted(value string) string {
	if value != "" && !strings.ContainsFunc(value, unicode.IsSpace) && !strings.Contains(value, `"`) {
		return value
	}
	return `"` + escaper.Replace(value) + `"`
}

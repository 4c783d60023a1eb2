package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// A row holds buttons or a menu. discordgo's types encode themselves, which takes several times as long.
type row struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []control               `json:"components"`
}

type control struct {
	Type        discordgo.ComponentType      `json:"type"`
	CustomID    string                       `json:"custom_id"`
	Style       discordgo.ButtonStyle        `json:"style,omitempty"`
	Label       string                       `json:"label,omitempty"`
	Placeholder string                       `json:"placeholder,omitempty"`
	Options     []discordgo.SelectMenuOption `json:"options,omitempty"`
}

var buttonStyles = map[chat.Style]discordgo.ButtonStyle{
	chat.Secondary: discordgo.SecondaryButton, chat.Primary: discordgo.PrimaryButton,
	chat.Success: discordgo.SuccessButton, chat.Danger: discordgo.DangerButton,
}

// controls clips labels and drops empty rows. Counts and tokens are the commands' to keep within limits.
func controls(rows []chat.Row, lang text.Lang) []row {
	all := []row{}
	for _, r := range rows {
		var components []control
		for _, button := range r.Buttons {
			components = append(components, control{
				Type: discordgo.ButtonComponent, CustomID: button.Token, Style: buttonStyles[button.Style],
				Label: label(button.Label, lang, maxButtonLabel, button.ID),
			})
		}
		if r.Menu != nil && len(r.Menu.Items) > 0 {
			components = append(components, menu(r.Menu, lang))
		}
		if components != nil {
			all = append(all, row{discordgo.ActionsRowComponent, components})
		}
	}
	return all
}

func menu(m *chat.Menu, lang text.Lang) control {
	list := control{Type: discordgo.SelectMenuComponent, CustomID: m.Token, Placeholder: label(m.Hint, lang, maxMenuHint, "")}
	for _, item := range m.Items {
		list.Options = append(list.Options, discordgo.SelectMenuOption{
			Value: item.Value, Default: item.Selected,
			Label: label(item.Label, lang, maxLine, item.Value), Description: label(item.Note, lang, maxLine, ""),
		})
	}
	return list
}

// suggested always has its key, which discordgo leaves out of an empty list.
type suggested struct {
	Choices []choice `json:"choices"`
}

// suggest leaves out a value that Discord would refuse, since a clipped one would mean something else.
func suggest(suggestions []chat.Suggestion, lang text.Lang, integer bool) suggested {
	choices := []choice{}
	for _, s := range suggestions {
		_, notNumber := strconv.Atoi(s.Value)
		if s.Value != "" && text.Length(s.Value) <= maxLine && (!integer || notNumber == nil) {
			choices = append(choices, choose(s, lang, integer))
		}
	}
	return suggested{choices[:min(len(choices), chat.MaxSuggestions)]}
}

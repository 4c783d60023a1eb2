package discord

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// declared is a command, subcommand or option as Discord registers it. discordgo's own type
// cannot confine a command to servers.
type declared struct {
	Type          int           `json:"type"`
	Name          string        `json:"name"`
	NameJA        *inJapanese   `json:"name_localizations,omitempty"`
	Description   string        `json:"description,omitempty"`
	DescriptionJA *inJapanese   `json:"description_localizations,omitempty"`
	Options       []declared    `json:"options,omitempty"`
	Required      bool          `json:"required,omitempty"`
	Autocomplete  bool          `json:"autocomplete,omitempty"`
	Min           *int          `json:"min_value,omitempty"`
	Max           *int          `json:"max_value,omitempty"`
	MaxLength     int           `json:"max_length,omitempty"`
	Choices       []choice      `json:"choices,omitempty"`
	ChannelTypes  []channelType `json:"channel_types,omitempty"`
	Contexts      []int         `json:"contexts,omitempty"`
	Installs      []int         `json:"integration_types,omitempty"`
}

type channelType = discordgo.ChannelType

type inJapanese struct {
	JA string `json:"ja"`
}

type choice struct {
	Name   string      `json:"name"`
	NameJA *inJapanese `json:"name_localizations,omitempty"`
	// Value is a string, or a json.Number for an integer option.
	Value any `json:"value"`
}

var optionTypes = map[chat.OptionType]discordgo.ApplicationCommandOptionType{
	chat.StringOption:  discordgo.ApplicationCommandOptionString,
	chat.IntegerOption: discordgo.ApplicationCommandOptionInteger,
	chat.BooleanOption: discordgo.ApplicationCommandOptionBoolean,
	chat.UserOption:    discordgo.ApplicationCommandOptionUser,
	chat.ChannelOption: discordgo.ApplicationCommandOptionChannel,
	chat.FileOption:    discordgo.ApplicationCommandOptionAttachment,
}

// tableChannels are the kinds of channel in which a battle can be played.
var tableChannels = []channelType{
	discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildVoice,
	discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread,
}

// declare turns the handler's commands into the body of a bulk overwrite.
func declare(commands []chat.Command) ([]declared, error) {
	const (
		inServers       = 0
		slashCommand    = int(discordgo.ChatApplicationCommand)
		subcommandLevel = int(discordgo.ApplicationCommandOptionSubCommand)
	)
	all := []declared{}
	members := map[string][]text.Text{}
	for _, command := range commands {
		name, sub, nested := strings.Cut(command.Path, " ")
		nameJA, subJA, _ := strings.Cut(command.PathJA, " ")
		top := named(slashCommand, name, nameJA, command.About)
		top.Contexts, top.Installs = []int{inServers}, []int{inServers}
		if menu := command.OnMessage; menu.EN != "" {
			all = append(all, declared{Type: int(discordgo.MessageApplicationCommand), Name: menu.EN, NameJA: &inJapanese{menu.JA}, Contexts: top.Contexts, Installs: top.Installs})
		}
		at := slices.IndexFunc(all, func(d declared) bool { return d.Name == name })
		switch {
		case at >= 0 && (!nested || members[name] == nil):
			return nil, fmt.Errorf("/%s is declared twice, or both with and without subcommands", name)
		case !nested:
			top.Options = declareOptions(command.Options)
			all = append(all, top)
			continue
		case at < 0:
			at, all = len(all), append(all, top)
		}
		leaf := named(subcommandLevel, sub, subJA, command.About)
		leaf.Options = declareOptions(command.Options)
		all[at].Options = append(all[at].Options, leaf)
		// Discord requires a description of a group, but shows those of its members.
		members[name] = append(members[name], text.Name{JA: subJA, EN: sub})
		all[at].describe(text.List(members[name]...))
	}
	return all, nil
}

func declareOptions(options []chat.Option) []declared {
	var all []declared
	for _, option := range options {
		d := named(int(optionTypes[option.Type]), option.Name, option.NameJA, option.About)
		d.Required, d.Autocomplete = option.Required, option.Suggested && len(option.Choices) == 0
		if d.MaxLength = option.MaxLength; option.Max > 0 {
			d.Min, d.Max = &option.Min, &option.Max
		}
		if option.Type == chat.ChannelOption {
			d.ChannelTypes = tableChannels
		}
		for _, fixed := range option.Choices {
			c := choose(fixed, text.EN, option.Type == chat.IntegerOption)
			c.NameJA = &inJapanese{choose(fixed, text.JA, false).Name}
			d.Choices = append(d.Choices, c)
		}
		all = append(all, d)
	}
	return all
}

func named(kind int, name, nameJA string, about text.Text) declared {
	d := declared{Type: kind, Name: name}
	if nameJA != "" {
		d.NameJA = &inJapanese{nameJA}
	}
	d.describe(about)
	return d
}

func (d *declared) describe(about text.Text) {
	d.Description = label(about, text.EN, maxLine, d.Name)
	d.DescriptionJA = &inJapanese{label(about, text.JA, maxLine, d.Name)}
}

func choose(s chat.Suggestion, lang text.Lang, integer bool) choice {
	c := choice{Name: label(s.Label, lang, maxLine, s.Value), Value: s.Value}
	if integer {
		c.Value = json.Number(s.Value)
	}
	return c
}

// commandMentions returns what turns each command's name, as a text quotes it, into a mention that
// can be tapped. registered is Discord's list of the commands, with their ids.
func commandMentions(registered []byte, commands []chat.Command) *strings.Replacer {
	var known []struct{ ID, Name string }
	_ = json.Unmarshal(registered, &known) // without ids, commands stay plain
	var pairs []string
	for _, top := range known {
		for _, command := range commands {
			if name, _, _ := strings.Cut(command.Path, " "); name == top.Name && top.ID != "" {
				pairs = append(pairs, "`/"+command.Path+"`", "</"+command.Path+":"+top.ID+">")
			}
		}
	}
	return strings.NewReplacer(pairs...)
}

package discord

import (
	"cmp"
	"context"
	"strings"

	"github.com/bwmarrin/discordgo"
	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// An interaction is the part of Discord's payload that the bot reads.
type interaction struct {
	ID, Token   string
	Application string `json:"application_id"`
	Type        discordgo.InteractionType
	Guild       chat.GuildID   `json:"guild_id"`
	ChannelID   chat.ChannelID `json:"channel_id"`
	Channel     channel
	Granted     *permissions `json:"app_permissions,string"`
	Locale      string
	Member      struct {
		Nick        string
		User        account
		Permissions permissions `json:",string"`
	}
	// Message is the one that was pressed, or from which a form was opened.
	Message *struct {
		ID, Content string
		Flags       discordgo.MessageFlags
		Embeds      []embed
	}
	Data struct {
		Name       string
		Options    []sentOption
		CustomID   string `json:"custom_id"`
		Values     []string
		Components []filled
		Resolved   struct {
			Users       map[chat.UserID]account
			Members     map[chat.UserID]struct{ Nick string }
			Channels    map[chat.ChannelID]channel
			Attachments map[string]attached
			Messages    map[string]posted
		}
		TargetID string `json:"target_id"`
	}
}

type attached struct {
	Filename, URL string
	Size          int64
}

func (a attached) upload(api *rest) chat.Upload {
	return chat.Upload{
		Name: a.Filename, Size: a.Size,
		Read: func(ctx context.Context, limit int64) ([]byte, error) { return api.download(ctx, a.URL, limit) },
	}
}

// posted is the message of a context menu. A forwarded one holds the original as a snapshot.
type posted struct {
	Content     string
	Attachments []attached
	Snapshots   []struct{ Message posted } `json:"message_snapshots"`
}

func (p posted) target(api *rest) *chat.TargetMessage {
	if len(p.Snapshots) > 0 {
		p = p.Snapshots[0].Message
	}
	target := &chat.TargetMessage{Text: p.Content}
	for _, file := range p.Attachments {
		target.Files = append(target.Files, file.upload(api))
	}
	return target
}

type account struct {
	ID         chat.UserID
	Username   string
	GlobalName string `json:"global_name"`
}

func (a account) shownAs(nick string) string { return cmp.Or(nick, a.GlobalName, a.Username) }

// sentOption is a subcommand or the value of an option.
type sentOption struct {
	Type    discordgo.ApplicationCommandOptionType
	Name    string
	Value   json.RawMessage
	Focused bool
	Options []sentOption
}

// typed returns the value as text. A number that is still being typed comes as a string.
func (g sentOption) typed() string {
	var s string
	if json.Unmarshal(g.Value, &s) == nil {
		return s
	}
	return string(g.Value)
}

var kinds = map[discordgo.InteractionType]chat.Kind{
	discordgo.InteractionApplicationCommand:             chat.Typed,
	discordgo.InteractionMessageComponent:               chat.Pressed,
	discordgo.InteractionModalSubmit:                    chat.Submitted,
	discordgo.InteractionApplicationCommandAutocomplete: chat.Typing,
}

// command returns the path of a slash command, and the options of its last word.
func (in *interaction) command() (string, []sentOption) {
	path, options := in.Data.Name, in.Data.Options
	for len(options) == 1 && (options[0].Type == discordgo.ApplicationCommandOptionSubCommand ||
		options[0].Type == discordgo.ApplicationCommandOptionSubCommandGroup) {
		path, options = path+" "+options[0].Name, options[0].Options
	}
	return path, options
}

func (in *interaction) request(api *rest) chat.Request {
	request := chat.Request{
		ID:          chat.RequestID(in.ID),
		Kind:        kinds[in.Type],
		Place:       chat.Place{Guild: in.Guild, Channel: in.ChannelID},
		User:        chat.User{ID: in.Member.User.ID, Name: in.Member.User.shownAs(in.Member.Nick)},
		Lang:        text.EN,
		Manager:     in.Member.Permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
		Values:      map[string]string{},
		Token:       in.Data.CustomID,
		FromPrivate: in.Message != nil && in.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
	}
	if in.Locale == "" || strings.HasPrefix(in.Locale, string(discordgo.Japanese)) {
		request.Lang = text.JA
	}
	if len(in.Data.Values) > 0 {
		request.Picked = in.Data.Values[0]
	}
	attachments := map[string]string{}
	filled{Components: in.Data.Components}.collect(request.Values, attachments)

	resolved := in.Data.Resolved
	request.Names = make(map[chat.UserID]string, len(resolved.Users))
	for id, user := range resolved.Users {
		request.Names[id] = user.shownAs(resolved.Members[id].Nick)
	}
	request.Barred = make(map[chat.ChannelID]text.Text, len(resolved.Channels))
	for id, named := range resolved.Channels {
		request.Barred[id] = named.barred()
	}
	var options []sentOption
	request.Command, options = in.command()
	request.Files = map[string]chat.Upload{}
	for _, option := range options {
		if option.Focused {
			request.Focused = option.Name
		}
		if option.Type != discordgo.ApplicationCommandOptionAttachment {
			request.Values[option.Name] = option.typed()
		} else {
			attachments[option.Name] = option.typed()
		}
	}
	for name, id := range attachments {
		if sent, ok := resolved.Attachments[id]; ok {
			request.Files[name] = sent.upload(api)
		}
	}
	if message, ok := resolved.Messages[in.Data.TargetID]; ok {
		request.Target = message.target(api)
	}
	return request
}

// wantsInteger reports whether the option being typed is a number.
func (in *interaction) wantsInteger() bool {
	_, options := in.command()
	for _, option := range options {
		if option.Focused {
			return option.Type == discordgo.ApplicationCommandOptionInteger
		}
	}
	return false
}

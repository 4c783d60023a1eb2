package discord

import (
	"github.com/bwmarrin/discordgo"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// permissions is a set of Discord's permission bits.
type permissions int64

const (
	viewChannel   permissions = discordgo.PermissionViewChannel
	sendMessages  permissions = discordgo.PermissionSendMessages
	sendInThreads permissions = discordgo.PermissionSendMessagesInThreads
	embedLinks    permissions = discordgo.PermissionEmbedLinks
	attachFiles   permissions = discordgo.PermissionAttachFiles
	connect       permissions = discordgo.PermissionVoiceConnect
	manageThreads permissions = discordgo.PermissionManageThreads

	invitePermissions = viewChannel | sendMessages | sendInThreads | embedLinks | attachFiles
)

// The Japanese names carry the English ones, since the person who can grant a permission may
// read either.
var permissionNames = []struct {
	bit  permissions
	name *text.Message
}{
	{viewChannel, text.New("「チャンネルを見る」（View Channel）", "View Channel")},
	{sendMessages, text.New("「メッセージを送信」（Send Messages）", "Send Messages")},
	{sendInThreads, text.New("「スレッドでメッセージを送信」（Send Messages in Threads）", "Send Messages in Threads")},
	{embedLinks, text.New("「埋め込みリンク」（Embed Links）", "Embed Links")},
	{attachFiles, text.New("「ファイルを添付」（Attach Files）", "Attach Files")},
	{connect, text.New("「接続」（Connect）", "Connect")},
}

var (
	saysMissing = text.New(
		"⚠ このチャンネルでBotに{1}の権限がありません。サーバーの管理者に許可してもらってください。",
		"⚠ The bot lacks a permission in this channel: {1}. Ask someone who manages the server to allow it.")
	saysAlsoNeeded    = text.New("盤面には{1}も必要です。", "A board also needs {1}.")
	saysPrivateThread = text.New(
		"⚠ Botがプライベートスレッドのメンバーになっていません。そのスレッドで一度、Botを@メンションしてください。",
		"⚠ The bot is not a member of the private thread. @mention the bot there once to add it.")
	saysNoBotUser = text.New(
		"⚠ コマンドだけが追加され、Bot本体がサーバーにいないのかもしれません。メンバー一覧にBotがいなければ、Botの起動時に表示される招待リンクで招待し直してください。",
		"⚠ The server may have the commands but no bot user. If the bot is not in the member list, invite it again with the link that it prints when it starts.")
	saysUserBarred = text.New(
		"あなたはそのチャンネルに書き込めません。自分が書き込めるチャンネルかスレッドを選んでください。",
		"You may not write in that channel. Pick a channel or thread in which you can.")
	saysBotBarred = text.New(
		"そのチャンネルでは、Botに{1}の権限がありません。サーバーの管理者に許可してもらうか、別のチャンネルを選んでください。",
		"The bot lacks a permission in that channel: {1}. Ask someone who manages the server to allow it, or pick another channel.")
)

func (p permissions) names() text.Text {
	var names []text.Text
	for _, known := range permissionNames {
		if p&known.bit != 0 {
			names = append(names, known.name)
		}
	}
	return text.List(names...)
}

// notice names the permissions as missing. It is nil if there are none.
func (p permissions) notice() text.Text { return text.When(p != 0, saysMissing.With(p.names())) }

// lackedBy returns those of p that have not been granted. Nothing is lacking if Discord has not said.
func (p permissions) lackedBy(granted *permissions) permissions {
	if granted == nil || *granted&discordgo.PermissionAdministrator != 0 {
		return 0
	}
	return p &^ *granted
}

// A channel is what an interaction tells of its own, or of one that an option names.
type channel struct {
	Type        discordgo.ChannelType
	LastMessage string `json:"last_message_id"`
	// Granted is what the bot may do there, and UserMay what the user may.
	Granted *permissions          `json:"app_permissions,string"`
	UserMay *permissions          `json:"permissions,string"`
	Thread  struct{ Locked bool } `json:"thread_metadata"`
}

func (c channel) isVoice() bool {
	return c.Type == discordgo.ChannelTypeGuildVoice || c.Type == discordgo.ChannelTypeGuildStageVoice
}

// toPost is what it takes to post in the channel, other than by an interaction's token.
func (c channel) toPost() permissions {
	if (&discordgo.Channel{Type: c.Type}).IsThread() {
		return viewChannel | sendInThreads
	}
	return viewChannel | sendMessages
}

// barred says why the user or the bot may not write in the channel, or is nil.
func (c channel) barred() text.Text {
	needed := c.toPost()
	if c.Thread.Locked {
		needed |= manageThreads
	}
	if c.isVoice() {
		needed |= connect
	}
	if needed.lackedBy(c.UserMay) != 0 {
		return saysUserBarred
	}
	missing := c.toPost().lackedBy(c.Granted)
	return text.When(missing != 0, saysBotBarred.With(missing.names()))
}

func (in *interaction) channelWith(id chat.ChannelID) channel {
	if id != in.ChannelID {
		return in.Data.Resolved.Channels[id]
	}
	here := in.Channel
	here.Granted = in.Granted
	return here
}

// missing returns what the bot needs in the interaction's channel and has not been given.
func (in *interaction) missing() permissions {
	return (in.Channel.toPost() | embedLinks | attachFiles).lackedBy(in.Granted)
}

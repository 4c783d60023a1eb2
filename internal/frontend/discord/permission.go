package discord

import (
	"github.com/bwmarrin/discordgo"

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
}

var saysMissing = text.New(
	"⚠ このチャンネルでBotに{1}の権限がありません。サーバーの管理者に許可してもらってください。",
	"⚠ The bot lacks a permission in this channel: {1}. Ask someone who manages the server to allow it.")

// notice names the permissions as missing. It is nil if there are none.
func (p permissions) notice() text.Text {
	var names []text.Text
	for _, known := range permissionNames {
		if p&known.bit != 0 {
			names = append(names, known.name)
		}
	}
	if names == nil {
		return nil
	}
	return saysMissing.With(text.List(names...))
}

// toPost is what posting by the bot's own token takes in the interaction's channel.
func (in *interaction) toPost() permissions {
	if (&discordgo.Channel{Type: in.Channel.Type}).IsThread() {
		return viewChannel | sendInThreads
	}
	return viewChannel | sendMessages
}

// missing returns what the bot needs in the interaction's channel and has not been given.
func (in *interaction) missing() permissions {
	if in.Granted == nil || *in.Granted&discordgo.PermissionAdministrator != 0 {
		return 0
	}
	return (in.toPost() | embedLinks | attachFiles) &^ *in.Granted
}

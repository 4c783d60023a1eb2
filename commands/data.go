package commands

import (
	"context"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Data returns the commands by which a person, or a whole server, deletes what is stored.
func Data(tables *table.Repository) chat.Feature {
	mine := confirmed("data-me", askDeleteMine, func(request chat.Request) (text.Text, error) {
		guild, user := request.Place.Guild, request.User.ID
		whole, err := tables.Forget(guild, user, func(tx *store.Tx) error { return library.Forget(tx, guild, user) })
		return text.Lines(msgDeletedMine, text.When(!whole, noteSomeUnread)), err
	})
	deleteServer := confirmed("data-server", askDeleteServer, func(request chat.Request) (text.Text, error) {
		return msgDeletedServer, tables.DeleteServer(request.Place.Guild)
	})
	server := func(ctx context.Context, request chat.Request) (chat.Reply, error) {
		if !request.Manager {
			return chat.Reply{}, chat.Refuse(chat.Forbidden, whyManagersOnly)
		}
		reply, err := deleteServer(ctx, request)
		if request.Kind == chat.Pressed {
			reply.Messages = append(reply.Messages, chat.Message{Lang: request.Lang, Body: msgServerWiped.With(request.User.Mention())})
		}
		return reply, err
	}
	return chat.Feature{
		Routes: map[string]chat.Run{"data-me": mine, "data-server": server},
		Commands: []chat.Command{
			{Path: "data delete-mine", PathJA: "データ 自分のを削除", About: text.New("このサーバーにある自分のデータをすべて削除します", "Delete all of your data in this server"), Run: mine},
			{Path: "data delete-server", PathJA: "データ サーバーのを削除", About: text.New("サーバー管理者：このサーバーのデータをすべて削除します", "Server managers: delete all of this server’s data"), Run: server},
		},
	}
}

// confirmed returns a command that warns first, and deletes when its button is pressed.
func confirmed(route string, warning text.Text, erase func(chat.Request) (done text.Text, err error)) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		if request.Kind == chat.Pressed {
			done, err := erase(request)
			return chat.Say(request.Whisper(done)), err
		}
		button := chat.Button{ID: "confirm", Token: route + "|confirm", Label: labelDelete, Style: chat.Danger}
		return chat.Say(request.Whisper(warning, chat.Rows(button)...)), nil
	}
}

var (
	labelDelete      = text.New("削除する（元に戻せません）", "Delete for good")
	askDeleteMine    = text.New("このサーバーであなたが作ったキャラクター・スキル・エンカウンター（ブックに入れたものも）・立ち絵・オリジナル表・シークレットダイスと、ログに残るあなたの名前・描写・望む執行を削除します。戦闘中のコマはGMに渡り、あなたがいた卓では、それ以前の操作を取り消せなくなります。残したいものは、先に `/pack export` で保存してください。", "This deletes the characters, skills, encounters, portraits, random tables and secret rolls that you made in this server, those in the book too, and your name, narration and wishes in its logs. Your pieces pass to the GM, and tables that you sat at can no longer undo earlier steps. To keep anything, run `/pack export` first.")
	msgDeletedMine   = text.New("あなたのデータを削除しました。Discordに投稿済みのメッセージはそのままです。", "Your data is deleted. Messages already posted in Discord remain.")
	noteSomeUnread   = text.New("⚠ ただし、このサーバーには読み出せないデータがあり、そこにあなたの記録が残っているかもしれません。ボットの管理者に修復を頼んでから、もう一度実行してください。", "⚠ Some of this server’s data cannot be read, and may still hold yours. Ask whoever runs the bot to repair it, then run this again.")
	askDeleteServer  = text.New("このサーバーの戦闘（進行中のものも）、ログ、全員のキャラクターとエンカウンターをすべて削除します。残したいものがないか、先に全員に確かめてください。", "This deletes every battle in this server, open ones too, with all logs and everyone’s characters and encounters. Ask everyone first whether they want to keep anything.")
	msgDeletedServer = text.New("このサーバーのデータを削除しました。", "This server’s data is deleted.")
	msgServerWiped   = text.New("📣 {1}が、このサーバーの戦闘とキャラクターのデータをすべて削除しました。", "📣 {1} has deleted all of this server’s battles and characters.")
	whyManagersOnly  = text.New("サーバー全体のデータを削除できるのは「サーバー管理」の権限を持つ人だけです。自分のデータは `/data delete-mine` で削除できます。", "Only someone with the Manage Server permission can delete a server’s data. `/data delete-mine` deletes your own.")
)

package practice

import "shinpan/internal/text"

// pageWords holds the page's own words, by the names that it knows them by.
var pageWords = map[string]text.Text{
	"title":     text.New("Shinpan 練習卓", "Shinpan practice"),
	"bot":       text.New("審判", "Shinpan"),
	"samples":   text.New("サンプル", "Samples"),
	"otherLang": text.New("English", "日本語"),
	"welcome":   text.New("どの戦闘を試しますか？", "Which battle will you try?"),
	"pitch": text.New(
		"選ぶとすぐにラウンド1が始まります。メッセージもボタンもDiscordと同じです。席を切り替えると、GMや各プレイヤーに見えるものを確かめられます。",
		"One click takes you to round 1, with the same messages and buttons as on Discord. Change seats to see what the GM or each player would see."),
	"auto":        text.New("エネミーはボットに任せる（ひとりで遊べます）", "Let the bot run the enemies, to play alone"),
	"toChannel":   text.New("選ばずにチャンネルを開く", "Go to the channel as it is"),
	"resume":      text.New("続きから", "Go on with"),
	"leaveTitle":  text.New("途中の戦闘があります", "A battle is unfinished"),
	"leaveAsk":    text.New("新しい戦闘を始めると、このページからは途中の戦闘に戻れません。", "If you start another, this page cannot go back to it."),
	"leave":       text.New("新しく始める", "Start another"),
	"toSeat":      text.New("出番の席へ：", "Take the seat that is up: "),
	"seats":       text.New("席", "Seats"),
	"follow":      text.New("出番のプレイヤーへ自動で移る", "Move to the player who is up"),
	"awaited":     text.New("出番", "Up"),
	"messages":    text.New("メッセージ", "Messages"),
	"empty":       text.New("まだ何もありません。/help と入力すると、できることが分かります。", "Nothing here yet. Type /help to see what you can do."),
	"private":     text.New("あなただけに表示されています", "Only you can see this"),
	"command":     text.New("/ でコマンドを入力", "Type / for commands"),
	"suggestions": text.New("候補", "Suggestions"),
	"attach":      text.New("ファイルを添付", "Attach a file"),
	"send":        text.New("送信", "Send"),
	"cancel":      text.New("キャンセル", "Cancel"),
	"tooLarge":    whyTooLarge,
	"offline":     text.New("ボットに接続できません。bot practice が動いているか確かめてください。", "The bot does not answer. Check that bot practice is still running."),
}

var (
	wordGM       = text.New("GM", "GM")
	wordFreeSeat = text.New("空席", "Free seat")
	wordRound    = text.New("ラウンド{1}", "round {1}")
	wordUsed     = text.New("{1} が {2} を使用", "{1} used {2}")

	whyNoSeat     = text.New("{1}という席はありません。席は{2}です。", "There is no seat {1}. The seats are: {2}.")
	whyGone       = text.New("それはもう表示されていません。最新のメッセージから選び直してください。", "That is no longer showing. Choose again from the newest message.")
	whyUnreadable = text.New("リクエストを読み取れません。ページを再読み込みしてください。", "The request cannot be read. Reload the page.")
	whyTooLarge   = text.New("大きすぎて送れません。添付できるのは {1} MiB までです。", "That is too large to send. An attachment can be up to {1} MiB.").With(text.Int(maxUpload >> 20))
	whyStore      = text.New("卓を読み込めません：{1}", "The table cannot be read: {1}")
	lineListening = text.New("練習卓を開きました。ブラウザで {1} を開いてください（Ctrl+C で終了）。", "The practice table is ready. Open {1} in a browser (Ctrl+C stops it).")
)

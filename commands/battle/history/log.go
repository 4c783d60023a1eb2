package history

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/render/replay"
	"shinpan/store"
)

// tailLength bounds the end of the log that is shown beside the files.
const tailLength = 1200

var battleOption = chat.Option{
	Name: "battle", NameJA: "戦闘", Suggested: true,
	About: text.New("何番目の戦闘か。2-4 や「セッション」でまとめて。省くと最新", "Which battle; 2-4 or “session” for several. The latest if left out"),
}

// The copies that can be posted for everyone.
const (
	playersCopy = "post"
	gmCopy      = "post-gm"
)

// battleLogs is the logs of the battles that someone asked for.
type battleLogs struct {
	battle.Query
	all     pastBattles
	span    battleRange
	battles []replay.Battle
}

func openLogs(l battle.Query, typed string) (battleLogs, error) {
	all, err := keptBattles(l)
	if err != nil {
		return battleLogs{}, err
	}
	picked, err := all.asked(typed)
	if err != nil {
		return battleLogs{}, err
	}
	logs := battleLogs{Query: l, all: all, span: picked.all()}
	for _, ends := range picked {
		// Secrets are for whoever ran that battle, who may since have become a player.
		battle := replay.Battle{ForGM: slices.Contains(ends.Last.GMs, l.Me()), Secrets: ends.Last.Secrets}
		if ends.First.Battle == l.Number {
			battle.ForGM, battle.Secrets = l.IsGM(l.Me()), text.Freeze(l.Presenter().Sheet(combat.NoPiece))
		}
		if battle.Entries, err = l.LogOf(ends.First.Battle); err != nil {
			return logs, err
		}
		logs.battles = append(logs.battles, battle)
	}
	return logs, nil
}

func (logs battleLogs) hasSecrets() bool {
	return slices.ContainsFunc(logs.battles, func(b replay.Battle) bool { return b.ForGM })
}

func (logs battleLogs) fileName(secrets bool, extension string) string {
	return "battle-" + logs.span.String() + cond.Either(secrets, "-gm", "") + extension
}

// replays returns the HTML file of each copy that is wanted, by whether it has the secrets.
func (logs battleLogs) replays(lang text.Lang, copies ...bool) (files []chat.File, err error) {
	made := replay.New(logs.battles, replay.Options{
		Lang: lang, Limit: replay.MaxBytes, Pictures: logs.Paint.Pictures.Of(logs.Table.Place.Guild),
		Picture: func(board store.Board) *chat.Picture {
			return logs.Paint.Logged(logs.Table, logs.Tables.Game(board.System), board, lang)
		},
	})
	for _, secrets := range copies {
		data, err := made.HTML(secrets)
		if errors.Is(err, replay.ErrTooLong) {
			return nil, chat.Refuse(chat.TooLarge, whyLongReplay)
		} else if err != nil {
			return nil, err
		}
		files = append(files, chat.File{Name: logs.fileName(secrets, ".html"), Data: data})
	}
	return files, nil
}

// lines is the whole record, with what was undone.
func (logs battleLogs) lines(secrets bool) (lines []string) {
	for _, battle := range logs.battles {
		lines = append(lines, replay.Transcript(battle.Entries, logs.Request.Lang, secrets && battle.ForGM)...)
	}
	return lines
}

func (logs battleLogs) transcript(secrets bool) chat.File {
	// Without a byte-order mark, phones and old Windows editors guess a legacy encoding.
	const bom = "\uFEFF"
	lines := logs.lines(secrets)
	for _, battle := range logs.battles {
		if secrets && battle.ForGM {
			lines = append(lines, "", text.Plain(text.Lines(headingSecrets, battle.Secrets), logs.Request.Lang))
		}
	}
	return chat.File{Name: logs.fileName(secrets, ".txt"), Data: []byte(bom + strings.Join(lines, "\n") + "\n")}
}

// ShowLog gives everyone the players' copy of the log and the replay, and a GM their own as well.
func ShowLog(l battle.Query) (chat.Reply, error) {
	logs, err := openLogs(l, cmp.Or(l.Picked, l.Values[battleOption.Name]))
	if err != nil {
		return chat.Reply{}, err
	}
	post := func(which string, label text.Text, style chat.Style) chat.Button {
		button := l.Stamp().Button(render.ToReplay, which, label, which, logs.span.String())
		button.Style = style
		return button
	}
	message := l.Whisper(text.Lines(msgLog, text.Literal(tail(logs.lines(true)))))
	message.Replaces, message.Files = false, []chat.File{logs.transcript(false)}
	copies, buttons := []bool{false}, []chat.Button{post(playersCopy, labelPost, chat.Primary)}
	if logs.hasSecrets() {
		message.Status, message.Files = noteGMCopy, append(message.Files, logs.transcript(true))
		copies, buttons = append(copies, true), append(buttons, post(gmCopy, labelPostGM, chat.Danger))
	}
	if len(logs.all) > 1 {
		menu := &chat.Menu{ID: battleOption.Name, Token: l.Stamp().Token(render.ToReplay, battleOption.Name, 0), Hint: hintOtherBattle}
		for _, choice := range logs.all.choices() {
			menu.Items = append(menu.Items, chat.MenuItem{Value: choice.Value, Label: choice.Label})
		}
		menu.Items = menu.Items[:min(len(menu.Items), chat.MaxMenuItems)]
		message.Rows = []chat.Row{{Menu: menu}}
	}
	replays, err := logs.replays(l.Request.Lang, copies...)
	message.Files, message.Rows = append(message.Files, replays...), append(message.Rows, chat.Rows(buttons...)...)
	return chat.Say(message), err
}

// pressReplay shows another battle's log, or posts a replay in the channel.
func pressReplay(l battle.Query) (chat.Reply, error) {
	if l.Control.Arg(0) == "" {
		return ShowLog(l)
	}
	logs, err := openLogs(l, l.Control.Arg(1))
	if err != nil {
		return chat.Reply{}, err
	}
	secrets := l.Control.Arg(0) == gmCopy
	switch {
	case secrets && !logs.hasSecrets():
		return chat.Reply{}, chat.Refuse(chat.Forbidden, whyNotYourSecrets)
	case secrets && l.Running() && logs.span.last == l.Number && !l.Control.Confirmed():
		return l.Privately(warnOpenBattle, chat.Rows(l.Control.ConfirmButton(labelPostGM)))
	}
	files, err := logs.replays(l.Table.Lang(), secrets)
	body := cond.Either(secrets, msgPostedGM, msgPosted).With(l.Request.User.Mention())
	return chat.Say(chat.Message{Lang: l.Table.Lang(), Body: body, Files: files}), err
}

func tail(lines []string) string {
	first, room := len(lines), tailLength
	for _, line := range slices.Backward(lines) {
		if room -= text.Length(line) + 1; room < 0 {
			break
		}
		first--
	}
	return strings.Join(lines[first:], "\n")
}

func (r handler) logCommands() []chat.Command {
	return []chat.Command{
		{Path: "battle log", PathJA: "戦闘 ログ", About: text.New("戦闘のリプレイをファイルで受け取ります", "Get a replay of the battle as a file"), Options: []chat.Option{battleOption}, Run: r.Querying(ShowLog), Suggest: r.Suggesting(suggestPastBattles)},
	}
}

var (
	msgLog            = text.New("**戦闘ログ**（.html はブラウザで読めるリプレイ、.txt は全記録です）", "**Battle log** (the .html is a replay for a browser, and the .txt the whole record)")
	headingSecrets    = text.New("― GM用の情報 ―", "— For the GM —")
	noteGMCopy        = text.New("名前に「-gm」の付いたファイルには秘密が含まれます。プレイヤーには、付いていないほうを渡してください。", "The files with “-gm” in their names hold your secrets. Share the others with the players.")
	hintOtherBattle   = text.New("ほかの戦闘、セッション全体", "Another battle, or a whole session")
	labelPost         = text.New("リプレイをチャンネルに投稿", "Post the replay here")
	labelPostGM       = text.New("秘密も含めて投稿", "Post it with the secrets")
	msgPosted         = text.New("📜 {1}がリプレイを投稿しました。ダウンロードして、ブラウザで開いてください。", "📜 {1} posted a replay. Download it, and open it in a browser.")
	msgPostedGM       = text.New("📜 {1}が、GMの秘密を含むリプレイを公開しました。ダウンロードして、ブラウザで開いてください。", "📜 {1} published the GM’s replay, secrets and all. Download it, and open it in a browser.")
	warnOpenBattle    = text.New("⚠️ この戦闘はまだ続いています。投稿すると、未公開のスキルや数値も全員に見えます。", "⚠️ This battle is still open. Posting shows everyone the skills and numbers that are still hidden.")
	whyNotYourSecrets = text.New("秘密を含むリプレイを公開できるのは、その戦闘のGMだけです。", "Only a battle’s GM can publish its secrets.")
	whyLongReplay     = text.New("長すぎて、1つのファイルに入りません。`battle:1-3` のように範囲を狭めてください。", "That is too long for one file. Ask for fewer battles, as with `battle:1-3`.")
)

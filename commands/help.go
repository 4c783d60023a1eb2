package commands

import (
	"context"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const helpRoute = "help"

type topic struct {
	id   string
	name text.Text
	page text.Text
}

// Help returns /help, with a page for each game. The GM's page lists the /gm commands of features.
func Help(games []combat.Game, features ...chat.Feature) chat.Feature {
	topics := []topic{{"start", topicStart, pageStart}}
	for _, game := range games {
		info := game.Info()
		topics = append(topics, topic{string(info.Format.System), info.Name, info.Help})
	}
	topics = append(topics,
		topic{"gm", topicGM, text.Lines(pageGM, listCommands(features, "gm", "enemy auto", "encounter test"))},
		topic{"make", topicMake, text.Lines(pageMake, listCommands(features, "character", "encounter", "library", "pack", "data"))},
		topic{"dice", topicDice, pageDice})

	var choices []chat.Suggestion
	var buttons []chat.Button
	for _, one := range topics {
		choices = append(choices, chat.Suggestion{Label: one.name, Value: one.id})
		buttons = append(buttons, chat.Button{ID: "topic:" + one.id, Token: helpRoute + "|topic:" + one.id, Label: one.name})
	}
	show := func(_ context.Context, request chat.Request) (chat.Reply, error) {
		wanted := request.Values["topic"]
		if _, pressed, ok := strings.Cut(request.Token, ":"); ok {
			wanted = pressed
		}
		i := slices.IndexFunc(topics, func(one topic) bool { return one.id == wanted })
		return chat.Say(request.Whisper(topics[max(i, 0)].page, chat.Rows(buttons...)...)), nil
	}
	return chat.Feature{Routes: map[string]chat.Run{helpRoute: show}, Commands: []chat.Command{{
		Path: "help", PathJA: "ヘルプ", About: text.New("使い方を表示します", "Show how to use the bot"), Run: show,
		Options: []chat.Option{{Name: "topic", NameJA: "項目", About: text.New("知りたいこと", "What you want to know"), Choices: choices}},
	}}}
}

func listCommands(features []chat.Feature, groups ...string) text.Text {
	var lines []text.Text
	for _, group := range groups {
		for _, feature := range features {
			for _, command := range feature.Commands {
				if strings.HasPrefix(command.Path+" ", group+" ") {
					lines = append(lines, text.Words(text.Code(text.Literal("/"+command.Path)), command.About))
				}
			}
		}
	}
	return text.Lines(lines...)
}

var (
	topicStart = text.New("はじめに", "Getting started")
	topicGM    = text.New("GMの操作", "For the GM")
	topicMake  = text.New("キャラクターと敵を作る", "Making your own")
	topicDice  = text.New("ダイス", "Dice")

	pageStart = text.New(
		"**審判**は、戦闘のルール処理と盤面の表示を受け持つ非公式のボットです。\n"+
			"1. GMが `/battle start` でエンカウンターを選びます（サンプルがあります）\n"+
			"2. プレイヤーは盤面の「参加する」を押します\n"+
			"3. あとはボタンだけで遊べます。「自分のパネル」（`/panel`）には、いま自分にできることが自分だけに表示されます\n\n"+
			"`/undo` 直前の操作を取り消す\n`/battle show` 盤面をもう一度表示\n`/battle log` リプレイを受け取る（過去の戦闘も）\n`/character portrait` 立ち絵を付ける\n`/always` 毎回同じ答えを自動にする\n`/away` `/back` 席を外す間、コマをボットか友だちに任せる\n`/say` セリフや描写（行動コマンドの `say:` でも書けます）\n\n"+
			"戦闘は操作のたびに保存され、チャンネルやスレッドごとに別々に進みます。",
		"**Shinpan** is an unofficial bot that applies the combat rules and draws the board.\n"+
			"1. The GM picks an encounter with `/battle start` (there are samples)\n"+
			"2. Players press “Join” under the board\n"+
			"3. From there, buttons are enough. “My panel” (`/panel`) shows you alone what you can do now\n\n"+
			"`/undo` takes back the last step\n`/battle show` shows the board again\n`/battle log` gives a replay, of an earlier battle too\n`/character portrait` puts your own picture on the board\n`/always` sets a standing answer\n`/away` leaves your piece to the bot or a friend until `/back`\n`/say` adds narration, as does `say:` on any action\n\n"+
			"Every step is saved, and each channel or thread has its own battle.")
	pageGM = text.New(
		"**GMの操作**\n盤面のすべてを変えられます。変更は公開ログに残り（秘密は除きます）、`/undo` で戻せます。行動コマンドに `as:` を付けると、だれの代わりにでも動けます。",
		"**For the GM**\nYou can change anything on the board. Each change is in the public log, secrets aside, and `/undo` takes it back. With `as:` on an action, you can act for anyone.")
	pageMake = text.New(
		"**キャラクターと敵を作る**\nフォームに入力するだけで作れます。作ったものはこのサーバーのどのチャンネルでも使え、「共有」するまでほかの人には見えません。ルールブックのカードは、`/pack import` でまとめてサーバーのブックに入れられます。",
		"**Making your own**\nFill in a form, and it is yours in any channel of this server. Nobody else sees it until you share it. `/pack import` puts a whole book of cards in the server’s book.")
	pageDice = text.New(
		"**ダイス**（BCDice と同じ書き方です）\n`/roll 2D6+3>=9` 合計と成否\n`/roll 4B6<=3` 成功数\n`/roll AT3@4<=4[+2]` イリスベインの攻撃判定\n`/roll x3 2D6` 繰り返し\n`/roll S2D6` シークレット\n`/roll D66`　`/roll choice[右,左]`　`/roll C(9/2)`\n\n`/palette show` キャラクターのチャットパレット。{筋力} はいまの値を読み、:疲労+1 はコマの数値を変えます\n`/palette save` よく使うロールを保存\n`/secret show` シークレットダイスを後から公開\n`/table add` オリジナル表を追加し、名前で振る",
		"**Dice**, written as for BCDice\n`/roll 2D6+3>=9` a sum against a number\n`/roll 4B6<=3` count successes\n`/roll AT3@4<=4[+2]` an Irisbane attack check\n`/roll x3 2D6` repeat\n`/roll S2D6` in secret\n`/roll D66`  `/roll choice[left,right]`  `/roll C(9/2)`\n\n`/palette show` a character’s chat palette, in which {strength} reads a value and :fatigue+1 changes one\n`/palette save` keeps a roll\n`/secret show` shows a secret roll later\n`/table add` adds a random table, to roll by its name")
)

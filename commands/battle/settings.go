package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var switchOption = chat.Option{Name: "on", NameJA: "オン", About: text.New("False でオフ", "False turns it off"), Type: chat.BooleanOption}

// settingCommands set how the channel is run.
func (r *Handler) settingCommands() []chat.Command {
	return []chat.Command{
		{Path: "gm language", PathJA: "gm 言語", About: text.New("このチャンネルの公開メッセージの言語を変えます", "Set the language of this channel’s public messages"), Run: r.mutating(setLanguage), Options: []chat.Option{
			{Name: "language", NameJA: "言語", About: text.New("日本語か英語", "Japanese or English"), Required: true, Choices: []chat.Suggestion{
				{Label: text.Literal("日本語"), Value: string(text.JA)}, {Label: text.Literal("English"), Value: string(text.EN)},
			}},
		}},
		{Path: "gm odds", PathJA: "gm 確率", About: text.New("このチャンネルで確率を表示するかを切り替えます", "Turn the odds on or off for this channel"), Options: []chat.Option{switchOption},
			Run: r.mutating(func(c *mutation) error { return c.setOdds(c.switched()) })},
		{Path: "gm dice", PathJA: "gm ダイス", About: text.New("プレイヤーのダイスを、ボットが振るか手元で振るかを選びます", "Choose whether the bot or the players roll the players’ dice"), Run: r.mutating(setDice), Options: []chat.Option{
			{Name: "mode", NameJA: "方式", About: text.New("だれが振るか", "Who rolls"), Required: true, Choices: suggestions(diceModes)},
		}},
		{Path: "gm tools", PathJA: "gm ツール", About: text.New("秘密の一覧と、GM用のボタンを表示します", "Show your secrets and the GM’s buttons"), Run: r.querying(showTools)},
		{Path: "enemy auto", PathJA: "エネミー 自動", About: text.New("GM：この戦闘のエネミーとラウンド進行をボットに任せます", "GM: let the bot run this battle’s enemies and rounds"), Options: []chat.Option{switchOption, sayOption},
			Run: r.asGM(func(c *mutation) error { return c.setAuto(c.switched()) })},
	}
}

// switched reads the on option, which is on when left out.
func (l query) switched() bool {
	typed := l.Values[switchOption.Name]
	return typed == "" || typed == string(combat.Yes)
}

func setLanguage(c *mutation) error {
	if err := c.needHost(); err != nil && !c.Manager {
		return err
	}
	lang := text.Lang(text.Fold(c.Values["language"]))
	if !slices.Contains(text.Langs, lang) {
		return chat.Refuse(chat.BadInput, whyLanguage)
	}
	c.Language, c.keepsButtons = lang, true
	c.run.Tell(msgLanguage)
	return nil
}

func (c *mutation) setOdds(on bool) error {
	if err := c.needHost(); err != nil {
		return err
	}
	c.NoOdds, c.keepsButtons = !on, true
	c.run.Tell(either(on, msgOddsOn, msgOddsOff))
	return nil
}

func (c *mutation) setAuto(on bool) error {
	if !c.Running() {
		return chat.Refuse(chat.Code(combat.WrongPhase), whyOver)
	}
	c.Auto = on
	c.run.Tell(either(on, msgAutoOn, msgAutoOff))
	return nil
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

var (
	msgLanguage = text.New("このチャンネルの言語を日本語にしました。", "This channel’s language is now English.")
	msgOddsOn   = text.New("🛠️ GM：確率を表示します。", "🛠️ GM: the odds are shown.")
	msgOddsOff  = text.New("🛠️ GM：確率を表示しません。", "🛠️ GM: the odds are hidden.")
	msgAutoOn   = text.New("🤖 エネミーとラウンド進行をボットが受け持ちます。", "🤖 The bot now runs the enemies and the rounds.")
	msgAutoOff  = text.New("🤖 エネミーをGMに返しました。", "🤖 The enemies are the GM’s again.")
	whyLanguage = text.New("言語は `ja`（日本語）か `en`（英語）を選んでください。", "The language is `ja` (Japanese) or `en` (English).")
)

package settings

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

const (
	botDice      = "bot"
	physicalDice = "physical"
)

var diceModes = []match.Candidate[string]{
	{ID: botDice, Name: text.New("ボットが振る", "The bot rolls")},
	{ID: physicalDice, Name: text.New("手元で振る", "Players roll real dice")},
}

var switchOption = chat.Option{Name: "on", NameJA: "オン", About: text.New("False でオフ", "False turns it off"), Type: chat.BooleanOption}

// settingCommands set how the channel is run.
func (r handler) settingCommands() []chat.Command {
	return []chat.Command{
		{Path: "gm language", PathJA: "gm 言語", About: text.New("このチャンネルの公開メッセージの言語を変えます", "Set the language of this channel’s public messages"), Run: r.Mutating(setLanguage), Options: []chat.Option{
			{Name: "language", NameJA: "言語", About: text.New("日本語か英語", "Japanese or English"), Required: true, Choices: []chat.Suggestion{
				{Label: text.Literal("日本語"), Value: string(text.JA)}, {Label: text.Literal("English"), Value: string(text.EN)},
			}},
		}},
		{Path: "gm odds", PathJA: "gm 確率", About: text.New("このチャンネルで確率を表示するかを切り替えます", "Turn the odds on or off for this channel"), Options: []chat.Option{switchOption},
			Run: r.Mutating(func(c *battle.Mutation) error { return SetOdds(c, switched(c.Query)) })},
		{Path: "gm dice", PathJA: "gm ダイス", About: text.New("プレイヤーのダイスを、ボットが振るか手元で振るかを選びます", "Choose whether the bot or the players roll the players’ dice"), Run: r.Mutating(setDice), Options: []chat.Option{
			{Name: "mode", NameJA: "方式", About: text.New("だれが振るか", "Who rolls"), Required: true, Choices: match.Suggestions(diceModes)},
		}},
		{Path: "enemy auto", PathJA: "エネミー 自動", About: text.New("GM：この戦闘のエネミーとラウンド進行をボットに任せます", "GM: let the bot run this battle’s enemies and rounds"), Options: []chat.Option{switchOption, battle.SayOption},
			Run: r.AsGM(func(c *battle.Mutation) error { return SetAuto(c, switched(c.Query)) })},
	}
}

// switched reads the on option, which is on when left out.
func switched(l battle.Query) bool {
	typed := l.Values[switchOption.Name]
	return typed == "" || typed == string(combat.Yes)
}

func setLanguage(c *battle.Mutation) error {
	if err := c.NeedHost(); err != nil && !c.Manager {
		return err
	}
	lang := text.Lang(text.Fold(c.Values["language"]))
	if !slices.Contains(text.Langs, lang) {
		return chat.Refuse(chat.BadInput, whyLanguage)
	}
	c.Language, c.KeepsButtons = lang, true
	c.Run.Tell(msgLanguage)
	return nil
}

// SetOdds shows or hides the odds in this channel.
func SetOdds(c *battle.Mutation, on bool) error {
	if err := c.NeedHost(); err != nil {
		return err
	}
	c.NoOdds, c.KeepsButtons = !on, true
	c.Run.Tell(cond.Either(on, msgOddsOn, msgOddsOff))
	return nil
}

// SetAuto gives the enemies to the bot, or back to the GM.
func SetAuto(c *battle.Mutation, on bool) error {
	if !c.Running() {
		return chat.Refuse(chat.Code(combat.WrongPhase), battle.WhyOver)
	}
	c.Auto = on
	c.Run.Tell(cond.Either(on, msgAutoOn, msgAutoOff))
	return nil
}

func setDice(c *battle.Mutation) error {
	if err := c.NeedHost(); err != nil {
		return err
	}
	i, err := match.Pick(c.Values["mode"], diceModes, whyNoSuchMode)
	if err != nil {
		return err
	}
	// A roll that is awaited falls to the bot at once.
	c.PhysicalDice, c.KeepsButtons = diceModes[i].ID == physicalDice, c.Roll == nil
	c.Run.Tell(cond.Either(c.PhysicalDice, msgPhysicalDice, msgBotDice))
	return nil
}

var (
	msgPhysicalDice = text.New("🛠️ GM：プレイヤーは手元のダイスを振り、出目を入力します。", "🛠️ GM: players now roll real dice, and enter the faces.")
	msgBotDice      = text.New("🛠️ GM：ダイスはボットが振ります。", "🛠️ GM: the bot now rolls the dice.")
	whyNoSuchMode   = text.New("{1}は選べません。`bot`（ボットが振る）か `physical`（手元で振る）を選んでください。", "{1} is not a mode. Pick `bot` or `physical`.")
	msgLanguage     = text.New("このチャンネルの言語を日本語にしました。", "This channel’s language is now English.")
	msgOddsOn       = text.New("🛠️ GM：確率を表示します。", "🛠️ GM: the odds are shown.")
	msgOddsOff      = text.New("🛠️ GM：確率を表示しません。", "🛠️ GM: the odds are hidden.")
	msgAutoOn       = text.New("🤖 エネミーとラウンド進行をボットが受け持ちます。", "🤖 The bot now runs the enemies and the rounds.")
	msgAutoOff      = text.New("🤖 エネミーをGMに返しました。", "🤖 The enemies are the GM’s again.")
	whyLanguage     = text.New("言語は `ja`（日本語）か `en`（英語）を選んでください。", "The language is `ja` (Japanese) or `en` (English).")
)

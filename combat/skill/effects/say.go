package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Say is a line of dialogue.
var Say = define(skill.Definition{
	Kind:    "say",
	About:   text.New("台詞を言う", "Say a line"),
	Example: text.Name{JA: "自身の《生命》が半分以下になったとき、「ここからが本番だ」と言う。", EN: "When 《life》 of self drops to 10 or less, say “Now it begins”."},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "say", Text: text.Named(m.Name("quote").Text)}
		},
			"{quote}(と|という(台詞|セリフ)を)(言{u}|叫{bu}|告げ{ru1}|呟{ku}|つぶや{ku}|宣言{suru}|言い放(つ|ち|ちます)|(吠|吼)え{ru1}|(微笑|ほほえ){mu}|(笑|嗤|歌|謳){u}|(囁|ささや|嘯|うそぶ|呻|わめ|喚){ku}|(唸|うな|怒鳴|どな|語|猛|名乗){ru}|さけ{bu}|(ほ|こた|答)え{ru1}|(咆哮|絶叫|哄笑|宣告|発言){suru}|口に{suru.verb}|(唱|吐き捨|言い捨)(え|て){ru1})",
			"((移行|変身|形態変化|登場|発動)時の|)(台詞|セリフ|せりふ)(:|){quote}(とともに|と同時に|の(後|あと)(に|)|を(発{suru}|言{u}|放(つ|ち|ちます))|)", "{quote}(という|との|の)(台詞|セリフ|言葉|声|叫び|咆哮)(と(とも|共)に|と同時に|の(後|あと)(に|))", "say {quote}")
	},
	Describe: func(_ skill.Describer, e *skill.Effect) text.Text { return saySay.With(e.Text) },
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		x.Run.Tell(msgSays, x.Owner.Holding().Name, e.Text)
	},
})

var (
	saySay  = text.New("「{1}」と言う", "say “{1}”")
	msgSays = text.New("💬 **{1}**「{2}」", "💬 **{1}**: “{2}”")
)

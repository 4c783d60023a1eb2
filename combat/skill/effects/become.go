package effects

import (
	"unicode/utf8"

	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Become gives a piece the name in its Text, and its card's portrait.
var Become = define(skill.Definition{
	Kind:      "become",
	About:     text.New("名前と姿を変える（形態変化）", "Take a new name and look, as a boss phase does"),
	Example:   text.Name{JA: "1戦闘1回。自身の《生命》が半分以下になったとき、名前を「真の姿」に変更する。", EN: "When 《life》 of self drops to 10 or less, rename self “True Form”."},
	Recipient: skill.TheOwner,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			name := m.Name("quote").Text
			if !text.Visible(name) || utf8.RuneCountInString(name) > pack.MaxName {
				return nil
			}
			return &skill.Effect{Kind: "become", Who: m.Who("who"), Text: text.Named(name)}
		},
			"({who}の|その|)(名前|名称|名)(を|が|は);{quote}(に|へ|と|へと);((変更|変化){suru}|変え{ru1}|変わ{ru}|改め{ru1}|な{ru}|{suru}){=subject}",
			"(第{number}形態|){quote}(に|へ|へと);(変身{suru}|変化{suru}|変貌{suru}|姿を変え{ru1}|移行{suru}){=subject}",
			"{quote}(に|へ|へと|と);((名前|名)を(変え{ru1}|改め{ru1})|改名{suru}|名乗{ru}){=subject}",
			"{quote}と;呼ばれ{ru1}{=subject}",
			"rename {who} {quote}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayBecome.With(d.Who(e.Who), e.Text) },
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			h := p.Holding()
			x.Run.Tell(msgBecomes, h.Name, e.Text)
			h.Name, h.Portrait = e.Text, x.Card().Portrait.Over(h.Portrait)
		}
	},
})

var (
	sayBecome  = text.New("{1}の名前を「{2}」に変更する", "rename {1} “{2}”")
	msgBecomes = text.New("✨ {1}は**{2}**になりました。", "✨ {1} becomes **{2}**.")
)

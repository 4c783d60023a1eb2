package effects

import (
	"cmp"

	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// Reinforce brings Amount enemies of a Name into the battle, as real pieces.
var Reinforce = define(skill.Definition{
	Kind:    skill.Reinforce,
	About:   text.New("増援を呼ぶ", "Call reinforcements"),
	Example: text.Name{JA: "ラウンド開始時、「追い剥ぎ」2体を戦列1に配置する。", EN: "At round start, call 2 “追い剥ぎ” to line 1."},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			place := cmp.Or(m.Place("place"), &skill.Place{Is: skill.Same, Of: skill.The(skill.Self)})
			return &skill.Effect{Kind: skill.Reinforce, Name: m.Name("enemy").Text, Amount: m.AmountOr("n", 1), Place: place}
		},
			"?({self}の|)(増援|味方|援軍|エネミー)として;(新しい|新たな|増援の|)({n:amount}体の|)(エネミー|){enemy:name}((を|が)|(を|が){n:amount}体|(×|){n:amount}(体|)(を|が));?{place}(に|へ)|戦場に;?{n:amount}体;"+
				"(配置{suru}|出{su}|追加{suru}|(出現|登場){suru}|呼び(出|よ){su}|呼び寄せ{ru1}|呼{bu}|召喚{suru}|現れ{ru1}|加え{ru1}|加わ{ru}|駆けつけ{ru1}|参戦{suru})",
			"call {n:amount} {enemy:name} to {place}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayReinforce.With(text.Literal(e.Name), d.Amount(e.Amount), d.Place(e.Place), text.When(e.Word == ActsLater, sayActsLater))
	},
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if len(x.Answers) > 0 {
			return nil
		}
		return shared.AskPlace(x, x.Places(e.Place))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if len(x.Answers) > 0 {
			x.World.(Field).Call(x, e.Name, x.Amount(e.Amount), max(x.Answers[0].Int(), 1), e.Word == ActsLater)
		}
	},
})

// ActsLater marks reinforcements that have no turn in the round of their arrival.
const ActsLater skill.Word = "acts_later"

var (
	sayReinforce = text.New("「{1}」{2}体を{3}に配置する{4}", "call {2} “{1}” to {3}{4}")
	sayActsLater = text.New("（次のラウンドから行動する）", ", acting from the next round")
)

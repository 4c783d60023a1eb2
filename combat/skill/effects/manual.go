package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Beside marks a Manual effect whose text may only repeat what the bot has done.
const Beside skill.Word = "beside"

var _ = define(skill.Definition{
	Kind:    skill.Manual,
	About:   text.New("人の手で処理する", "Leave it to people"),
	Example: text.Name{JA: "敵1体に2点のダメージを与える。GM「あたりが暗くなる」", EN: "Deal 2 damage to 1 of the opponents. GM “The lights go out”."},
	Revives: true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: skill.Manual, Text: text.Named(m.Name("quote").Text)}
		},
			"(gm|手動で|by hand)(:|){quote}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		said := cond.Either[text.Text](e.Word == Beside, e.Text, sayManual.With(e.Text))
		if e.Who != nil && !e.Who.Is(skill.Self) {
			return text.Pair(d.Who(e.Who), said)
		}
		return said
	},
	Useless: func(_ *skill.Context, e *skill.Effect, _ []skill.Piece) bool { return e.Word == Beside },
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		x.Run.ByHand = append(x.Run.ByHand, combat.LeftByHand{Piece: x.Scope.Owner, Card: x.Card().Name, Words: e.Text})
		if e.Text.OrNil() != nil {
			x.Run.Tell(msgManual, e.Text)
		}
		x.Run.Tell(cond.Either(e.Word == Beside, msgRestByHand, msgByHand))
	},
})

var (
	sayManual     = text.New("手動で「{1}」", "by hand “{1}”")
	msgManual     = text.New("　📝 {1}", "　📝 {1}")
	msgByHand     = text.New("（この効果は、持ち主かGMが手で反映します）", "(Its player or the GM applies this by hand.)")
	msgRestByHand = text.New("（自動で処理されない効果があれば、持ち主かGMが反映します）", "(Its player or the GM applies any of this that the bot does not.)")
)

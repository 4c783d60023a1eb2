package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Expire ends, before their time, the changes and abilities that its card has left for its owner.
var Expire = define(skill.Definition{
	Kind:    "expire",
	About:   text.New("効果を途中で終わらせる", "End the card’s lasting effects early"),
	Example: text.Name{JA: "戦闘終了まで、自身の与えるダメージを+2する。自身がダメージを受けたとき、この効果は終了する。", EN: "When: on use / Effect: this battle, change damage dealt of self by +2. this battle, set up [When: at round end (automatic) / Effect: end this effect.]"},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: "expire"} },
			"この(スキルの|アイテムの|)効果(は|が|を);(終了{suru}|終わ{ru}|(解除|消滅|消失){suru}|失われ{ru1}|切れ{ru1}|消え{ru1})", "end this effect")
	},
	Describe: func(skill.Describer, *skill.Effect) text.Text { return sayExpire },
	Run: func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) {
		x.State.Remove(func(l *skill.Lasting) bool {
			return l.Scope.Card == x.Scope.Card && l.Scope.Owner == x.Scope.Owner && x.Game.Definition(l.Effect.Kind).Ends == nil
		})
		x.Run.Tell(msgExpired)
	},
})

var (
	sayExpire  = text.New("この効果を終了する", "end this effect")
	msgExpired = text.New("　効果が終わりました。", "　Its effect ends.")
)

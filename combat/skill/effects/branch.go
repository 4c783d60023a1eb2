package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:  skill.Branch,
	About: text.New("条件で分ける", "If and else"),
	Example: text.Name{
		JA: "1Dを振る。出目が4以上なら、敵1体に5点のダメージを与える。そうでなければ、自身は2点のダメージを受ける。",
		EN: "Roll 1D6. If the dice total is 4 or more, deal 5 damage to 1 of the opponents. Otherwise, deal 2 damage to self.",
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		said := sayIf.With(d.If(e.If), d.Block(e.Then))
		return cond.Either(e.Else == nil, said, sayElse.With(said, d.Block(e.Else)))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if asksOfTargets(x, e.If) {
			rest := *e
			rest.Then, rest.Else = x.ModifyEachTarget(e.Then, e.If), x.ModifyEachTarget(e.Else, e.If.Negated())
			e = &rest
		}
		switch {
		case len(x.Scope.Targets) > 1 && concerns(e, skill.Target):
			judgeEach(x, e, func(scope *skill.Scope) *[]combat.PieceID { return &scope.Targets })
		case len(x.Scope.Group) > 1 && concerns(e, skill.Those):
			judgeEach(x, e, func(scope *skill.Scope) *[]combat.PieceID { return &scope.Group })
		default:
			x.Then(cond.Either(x.Holds(e.If), e.Then, e.Else))
		}
	},
})

// concerns is whether a branch both asks about some pieces and does something to them.
func concerns(e *skill.Effect, role skill.Role) bool {
	return skill.Mentions(role, func(v skill.Visitor) { v.InCondition(e.If) }) &&
		skill.Mentions(role, func(v skill.Visitor) { v.InEffects(e.Then); v.InEffects(e.Else) })
}

// judgeEach judges a branch for each of the pieces that a scope lists.
func judgeEach(x *skill.Context, e *skill.Effect, listed func(*skill.Scope) *[]combat.PieceID) {
	all := *listed(x.Scope)
	var passed, failed []combat.PieceID
	for _, id := range all {
		if *listed(x.Scope) = []combat.PieceID{id}; x.Holds(e.If) {
			passed = append(passed, id)
		} else {
			failed = append(failed, id)
		}
	}
	*listed(x.Scope) = all
	if failed != nil {
		x.Fork(e.Else, func(scope *skill.Scope) { *listed(scope) = failed })
	}
	if passed != nil {
		x.Fork(e.Then, func(scope *skill.Scope) { *listed(scope) = passed })
	}
}

// asksOfTargets is whether a condition is about those whom the card is attacking, and the dice have yet to be rolled.
func asksOfTargets(x *skill.Context, c *skill.Condition) bool {
	walk := func(v skill.Visitor) { v.InCondition(c) }
	return x.Scope.Check != 0 && x.State.Check(x.Scope.Check).Dice == nil && (skill.Mentions(skill.Target, walk) || skill.Mentions(skill.Those, walk))
}

var (
	sayIf   = text.New("{1}場合、{2}", "if {1}, {2}")
	sayElse = text.New("{1}、そうでない場合、{2}", "{1}, otherwise, {2}")
)

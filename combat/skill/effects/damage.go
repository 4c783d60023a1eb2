package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Damage is harm with no attack check.
var Damage = define(skill.Definition{
	Kind:      "damage",
	About:     text.New("ダメージを与える", "Deal damage"),
	Example:   text.Name{JA: "敵1体に2D+1点のダメージを与える。", EN: "Deal 2D6+1 damage to 1 of the opponents."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Strikes:   true,
	Phrases: func(g *skill.Grammar) {
		g.Words("harm", "(固定|直接|)ダメージ")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "damage", Who: m.Who("who"), Amount: m.Amount("points"), Word: m.Word("element")}
		}, "?{who}{to};(固定{points}(の|)ダメージ|{points}(の|){element}(の|)ダメージ|{element}(属性|)(の|)ダメージ(を|){points})(を|);({give}|{edge})")
		skill.Rule(g, "harmdone", "{points}", func(m skill.Match) *skill.Formula {
			ofDamage := func(f *skill.Formula) bool {
				return f.Fact == skill.Happened || f.Fact == skill.Dealt || f.Fact == skill.Spared || f.Fact == skill.Excess
			}
			return cond.Either(m.Amount("points").Has(ofDamage), m.Amount("points"), nil)
		})
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "damage", Who: m.Who("who"), Amount: m.Amount("points"), Word: m.Word("element")}
		},
			"?{who}{to};({points}(ずつ|)(の|)({element}属性(の|)|){harm}(を|ずつ|をそれぞれ)|{harm}を{points}(ずつ|));?{times:amount}回;({give}|返{su}|跳ね返{su})",
			"({points}(の|)({element}属性(の|)|){harm}を|{harm}を{points});?{who}が;(受け{ru1}|負{u}|被{ru}){=subject}",
			"?{who}{to};({points}(ずつ|)(の|)({element}属性(の|)|){harm}(ずつ|)|{harm}{points}){edge}",
			"{points:harmdone};{who}{to};ダメージを;({give}|返{su})",
			"?{who}{to};{points:harmdone}を;({give}|返{su}|跳ね返{su}|反射{suru})",
			"{who}(に|には);{points}(の|)({element}属性(の|)|){harm}が;入{ru}", "~{who}{to};{points}の追加ダメージ(を{give}|{edge})",
			"(deal|) {points} ({element}|) damage (to {who}|)", "damage {points} (to {who}|)")
		g.Parts(func(m skill.Match) *skill.Part {
			first := &skill.Effect{Kind: "damage", Who: m.Who("who"), Amount: m.Amount("amount"), Word: m.Word("element")}
			second := &skill.Effect{Kind: "damage", Who: m.Who("others"), Amount: m.Amount("points"), Word: first.Word}
			return cond.Either(second.Who.Count == nil, &skill.Part{Effect: first, Also: []*skill.Effect{second}}, nil)
		}, "{who}{to}{amount}点、{others:who}{to}{points}(の|)({element}属性(の|)|){harm}(を{give}|{edge})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		element := text.When(e.Word != "", sayOfElement.With(d.Game.Word(e.Word).Name))
		return d.Striking(e, sayDamage.With(d.Who(e.Who), d.Amount(e.Amount), element))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		dealer := x.Doer(e)
		if dealer == nil || !x.Fighting() {
			return
		}
		damages := make([]skill.Event, len(on))
		for i, p := range on {
			damages[i] = skill.Event{
				Actor: dealer.Holding().ID, Subject: p.Holding().ID, Amount: max(x.AmountFor(e.Amount, p), 0),
				Word: e.Word, Card: x.Scope.Card, Cause: x.ID,
			}
			if !x.Scope.Minion && p != dealer {
				skill.Strengthen(x.World, x.Run, &damages[i], i == 0)
			}
		}
		skill.SpendNextDamage(x.World, &damages[0])
		x.Scope.Struck, x.Scope.Wounds = true, nil
		for _, id := range skill.Deal(x.World, damages...) {
			if e.Then != nil {
				x.Fork(e.Then, func(scope *skill.Scope) {
					scope.Event, scope.Targets = id, narrowed(scope.Targets, x.State.Event(id).Subject)
				})
			}
		}
	},
})

// narrowed keeps of several targets the one that some damage is for.
func narrowed(targets []combat.PieceID, subject combat.PieceID) []combat.PieceID {
	return cond.Either(slices.Contains(targets, subject), []combat.PieceID{subject}, targets)
}

var (
	sayDamage    = text.New("{1}に{2}点の{3}ダメージを与える", "deal {2} {3}damage to {1}")
	sayOfElement = text.New("{1}属性", "{1} ")
)

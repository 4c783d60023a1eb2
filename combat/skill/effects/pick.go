package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:    skill.Pick,
	About:   text.New("対象を選ぶ", "Pick targets"),
	Example: text.Name{JA: "敵を2体まで選び、それぞれに3点のダメージを与える。", EN: "Pick up to 2 of the opponents. Deal 3 damage to the target."},
	Revives: true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Pick, Who: m.Who("who")} },
			"{who:whom};?gmが;(((この|その)(攻撃判定|攻撃|判定|スキル)の|)(攻撃|)対象(と|に){suru}|狙{u}|対象(と|に)(取|と){ru}|((攻撃|)対象(に|として)|){choose})",
			"{who}(が対象|を狙って|に対して使用{suru}|に使用{suru}|に(対して|)使{u}|(に|へ)(投げつけて|投げて|向けて|振りかけて)(使用{suru}|使{u})|に投げつけ{comma}|に投げ(る|ます){edge})",
			"(対象|攻撃対象)として{who:whom}{choose}",
			"pick {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayPick.With(d.Who(e.Who)) },
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if e.Who.Count == nil || e.Who.Random || slices.Contains(x.Answers, skill.Enough) {
			return nil
		}
		if picked, left, room := picking(x, e, on); room > 0 && len(left) > 0 && (e.Who.UpTo || len(left) > room) {
			// What is picked first and "up to" still needs one, or the card would do nothing.
			return x.AskPieces(left, e.Who.UpTo && (len(picked) > 0 || x.Scope.Moment != skill.OnUse))
		}
		return nil
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		given := x.Scope.Given
		if e.Who.Count != nil {
			on = finishPicking(x, e, on)
			x.Scope.Given = combat.NoPiece
		}
		x.Scope.Targets, x.Scope.Fallen = skill.IDs(on), x.Scope.Fallen || e.Who.Fallen
		switch {
		case x.Run.Quiet || e.Who.Count == nil || len(on) == 1 && x.Scope.Targets[0] == given:
		case len(on) == 0:
			x.Run.Tell(msgNoTarget)
		default:
			x.Run.Tell(cond.Either(e.Who.Random, msgDrawn, msgPicked), skill.Names(on))
		}
	},
})

// picking splits the candidates into those picked so far and the rest, and says how many more are wanted.
func picking(x *skill.Context, e *skill.Effect, on []skill.Piece) (picked, left []skill.Piece, room int) {
	for _, p := range on {
		id := p.Holding().ID
		if id == x.Scope.Given && !e.Who.Random || slices.Contains(x.Answers, combat.PieceChoice(id)) || clearlyLeads(x, e.Who, p, on) {
			picked = append(picked, p)
		} else {
			left = append(left, p)
		}
	}
	return picked, left, x.Amount(e.Who.Count) - len(picked)
}

// clearlyLeads is whether a piece comes before others that rank, so that no tie concerns it (C9).
func clearlyLeads(x *skill.Context, who *skill.Selector, p skill.Piece, on []skill.Piece) bool {
	return who.Rank != nil && !who.UpTo && slices.ContainsFunc(on, func(other skill.Piece) bool {
		own, theirs := x.AmountFor(&who.Rank.By, p), x.AmountFor(&who.Rank.By, other)
		return own != theirs && own < theirs == who.Rank.Lowest
	})
}

func finishPicking(x *skill.Context, e *skill.Effect, on []skill.Piece) []skill.Piece {
	picked, left, room := picking(x, e, on)
	if len(left) <= room && (!e.Who.UpTo || e.Who.Random) {
		return append(picked, left...)
	}
	for ; e.Who.Random && room > 0; room-- {
		i := x.Run.By(x.Scope.Owner).Roll(len(left)) - 1
		picked = append(picked, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return picked
}

var (
	sayPick     = text.New("{1}を対象とする", "pick {1}")
	msgPicked   = text.New("　対象：{1}", "　Target: {1}")
	msgDrawn    = text.New("　🎲 対象：{1}", "　🎲 Target: {1}")
	msgNoTarget = text.New("　対象はいません。", "　There is no target.")
)

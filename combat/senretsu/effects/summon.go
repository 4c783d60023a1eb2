package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

const (
	// minionRounds is ten minutes (S34).
	minionRounds = 10
	// maxMinions is per owner. One more sends the oldest away.
	maxMinions = 6
)

// Summon makes Amount minions, whose Name is their id and whose Abilities are what they do.
var Summon = define(skill.Definition{
	Kind:      skill.Summon,
	About:     text.New("ミニオンを生み出す", "Make a minion"),
	Example:   text.Name{JA: "ミニオン「鴉」を1体生み出す。「鴉」はあなたのターン終了時、敵ひとりに2点のダメージを与える。", EN: "Summon 1 “Crow” with [When: at turn end of self / Effect: deal 2 damage to 1 of the opponents.]"},
	Recipient: skill.TheOwner,
	Intent:    skill.Always(skill.Helps),
	Timed:     true,
	Phrases: func(g *skill.Grammar) {
		const minion = "(ミニオン(:|の|として|)(({n:amount}体の|){minion:name}|)|{minion:name}(の|という|)ミニオン|{minion:name}（ミニオン）)"
		g.Effect(func(m skill.Match) *skill.Effect {
			name := text.Name{JA: "ミニオン", EN: "minion"}
			if m.Has("minion") {
				name = text.Named(m.Name("minion").Text)
			}
			return &skill.Effect{Kind: skill.Summon, Name: name.JA, Text: name, Amount: m.AmountOr("n", 1)}
		},
			"?{block}を持つ;?戦場に;({n:amount}体の|)"+minion+"(を|を{n:amount}{unit}|{n:amount}{unit}を);(生み出{su}|設置{suru}|出{su}|生{mu}|作{ru}|{get}|召喚{suru}|呼び出{su}|(作|創)り出{su}|生成{suru}|呼{bu}|発生させ{ru1}|作成{suru}|配置{suru})",
			"{minion:name}(を|を{n:amount}体|{n:amount}体を);ミニオンとして;(生み出{su}|召喚{suru}|呼び出{su}|生成{suru})",
			"summon {n:amount} {minion:name} (with {block}|)")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		said := saySummon.With(e.Text, d.Amount(e.Amount), text.When(e.Abilities != nil, sayHaving.With(d.Abilities(e.Abilities))))
		return cond.Either(e.Who.Is(skill.Self), said, text.Pair(d.Who(e.Who), said))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		until := cond.Either(e.Until.End == "" || e.Until.End == skill.EndOfBattle, skill.Duration{End: skill.EndOfRound, Rounds: minionRounds - 1}, e.Until)
		for _, p := range on {
			id := p.Holding().ID
			for range min(x.Amount(e.Amount), maxMinions) {
				if held := MinionsOf(x.State, id); len(held) == maxMinions {
					leaves(x.World, x.Run, held[0].Effect, p)
					Dismiss(x.State, held[0].Serial)
				}
				scope := skill.Scope{Owner: id, Card: x.Scope.Card, Paid: x.Scope.Paid}
				if x.State.Add(skill.Lasting{Holder: id, Scope: scope, Effect: e, Ending: until.From(x.World, id, id)}) {
					x.Run.Tell(msgSummoned, p.Holding().Name, e.Text)
				}
			}
		}
	},
	Ends: leaves,
})

func leaves(_ skill.World, run *combat.Run, e *skill.Effect, owner skill.Piece) {
	run.Tell(msgMinionLeaves, owner.Holding().Name, e.Text)
}

// MinionsOf lists a piece's minions, the oldest first.
func MinionsOf(s *skill.State, owner combat.PieceID) (minions []skill.Lasting) {
	for i := range s.Lasting {
		if l := &s.Lasting[i]; l.Effect.Kind == skill.Summon && l.Holder == owner {
			minions = append(minions, *l)
		}
	}
	return minions
}

// CountMinions is how many a piece has.
func CountMinions(s *skill.State, owner combat.PieceID) (count int) {
	for i := range s.Lasting {
		if l := &s.Lasting[i]; l.Effect.Kind == skill.Summon && l.Holder == owner {
			count++
		}
	}
	return count
}

// Dismiss takes a minion off the field.
func Dismiss(s *skill.State, serial int) {
	s.Remove(func(l *skill.Lasting) bool { return l.Serial == serial })
}

var (
	saySummon       = text.New("{3}ミニオン「{1}」を{2}体生み出す", "summon {2} “{1}”{3}")
	sayHaving       = text.New("{1}を持つ", " with {1}")
	msgSummoned     = text.New("{1}のもとにミニオン「**{2}**」が現れました。", "The minion **{2}** comes to {1}.")
	msgMinionLeaves = text.New("{1}のミニオン「{2}」は去りました。", "{1}’s minion {2} leaves.")
)

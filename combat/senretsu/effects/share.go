package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file holds the share of its usual damage that a counter or a splash deals. An effect has it in Amounts.

var whole = skill.Known(skill.Current)

// Share returns an effect's damage, in terms of the usual.
func Share(e *skill.Effect) *skill.Formula {
	if e.Amounts == nil {
		return whole
	}
	return &e.Amounts[0]
}

func shareOf(x *skill.Context, e *skill.Effect, usual int) int {
	return x.Changed(&skill.Effect{Amount: Share(e), Sets: true}, nil, usual)
}

func shares(g *skill.Grammar) {
	skill.Rule(g, "share", "半分(（{rounding}）|)", func(m skill.Match) *skill.Formula {
		return skill.Combine(cond.Either(m.Flag("rounding") == string(skill.DivideUp), skill.DivideUp, skill.DivideOff), whole, skill.Number(2))
	})
	skill.Rule(g, "share", "{number}倍", func(m skill.Match) *skill.Formula { return skill.Combine(skill.Multiply, whole, m.Amount("number")) })
	skill.Rule(g, "share", "{group}", func(m skill.Match) *skill.Formula {
		ofMore := func(f *skill.Formula) bool {
			return f.Op == skill.StatOf || f.Op == skill.Roll || f.Of != nil || f.Op == skill.FactOf && f.Fact != skill.Current
		}
		return cond.Either(m.Amount("group").Has(ofMore) || m.Amount("group").Op == "", nil, m.Amount("group"))
	})
	g.Words("rescaled", "(に|と)(な{ru}|{suru.verb})|{is}{edge}")
}

func shareIn(m skill.Match) []skill.Formula {
	if !m.Has("share") {
		return nil
	}
	return []skill.Formula{*m.Amount("share")}
}

func withShare(d skill.Describer, e *skill.Effect, said text.Text) text.Text {
	if e.Amounts == nil {
		return said
	}
	return sayShare.With(d.Amount(Share(e)), said)
}

var sayShare = text.New("ダメージは{1}で、{2}", "for {1} damage {2}")

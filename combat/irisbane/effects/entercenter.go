package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "enter_center",
	About:     text.New("律動なしで中心にエントリーする", "Enter the center for no rhythm"),
	Example:   text.Name{JA: "律動を消費せずに中心セルへエントリーする。", EN: "Have self enter the center for nothing."},
	Recipient: skill.TheOwner,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "enter_center", Who: m.Who("who")} },
			"?({place}に|)領域が残っていても;{costless};中心(セル|)(に|へ);エントリー(する|します|し{edge}|して(も|)(よい|いい|構わない){=may}){=subject}",
			"(ただちに|直ちに|即座に|すぐに)(、|){costless}(、|)中心(セル|)(に|へ)エントリー(でき(る|ます)|することができ(る|ます)){=may}{=subject}", "have {who} enter the center for nothing")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayEnterCenter.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			if p.Position() > 0 && p.Holding().Side == combat.PCs && !x.Spares(p, Centering, "") {
				x.Announce(skill.EnteringCenter, p, "", "")
				x.World.(Board).Move(x, p, 0)
			}
		}
	},
})

var sayEnterCenter = text.New("{1}は律動を消費せずに中心セルへエントリーする", "have {1} enter the center for nothing")

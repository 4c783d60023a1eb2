package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "return",
	About:     text.New("消滅した領域を戻す", "Bring a vanished domain back"),
	Example:   text.Name{JA: "消滅した領域を1つ再配置する。", EN: "Bring back 1 of the vanished domains."},
	Recipient: skill.TheOwner,
	Revives:   true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			who := m.Who("who")
			if who != nil && who.Role == skill.Domains && !who.Fallen {
				vanished := *who
				vanished.Fallen, who = true, &vanished
			}
			if who != nil && who.Role.IsGroup() && who.Role != skill.Domains || m.Is("revives") && (who == nil || who.Role != skill.Domains) && m.Has("amount") {
				return nil
			}
			return &skill.Effect{Kind: "return", Who: who, Amount: m.Amount("amount")}
		},
			"?{who:whom};?(元の|同じ|その)(セル|場所|位置)に;?命運{amount}(点|)(で|の状態で)|命運を{amount}(点|)に(して{nocomma}|した状態で);((再|再び|再度)配置{suru}|復活{suru}{=revives}|再展開{suru}|復元{suru}|再生{suru}|再出現{suru}|(蘇|よみがえ)らせ{ru1}|呼び戻{su}|元に戻{su}){=subject}",
			"?{who:whom};元の(セル|場所|位置)(に|へ);戻{su}{=subject}",
			"bring back {who} (with {amount} fate|)")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return sayReturnWith.With(d.Who(e.Who), d.Amount(e.Amount))
		}
		return sayReturn.With(d.Who(e.Who))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			// It has its full fate unless the card says otherwise (C10).
			fate := x.World.Value(p, FullFate, "")
			if e.Amount != nil {
				fate = max(x.AmountFor(e.Amount, p), 1)
			}
			if p.Down() && p.Holding().Role == skill.Domains {
				x.World.(Board).Return(x, p, fate)
			}
		}
	},
})

var (
	sayReturn     = text.New("{1}を再配置する", "bring back {1}")
	sayReturnWith = text.New("{1}を命運{2}で再配置する", "bring back {1} with {2} fate")
)

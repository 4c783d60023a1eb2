package effects

import (
	"cmp"
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Pierce makes damage ignore one thing that would lessen it, or all. It is on the damage under way,
// or else on whoever deals it. With the Word LastPoint, it is the last point of life that the damage passes over.
var Pierce = define(skill.Definition{
	Kind:      skill.Pierce,
	About:     text.New("軽減できないダメージにする", "Make damage ignore what would lessen it"),
	Example:   text.Name{JA: "敵1体に5点のダメージを与える。このダメージは軽減できない。", EN: "Deal 5 damage to 1 of the opponents. That damage ignores reductions."},
	Recipient: skill.TheOwner,
	Intent:    skill.Always(skill.Helps),
	Stands:    true,
	Phrases: func(g *skill.Grammar) {
		g.Words("lessening", "{guardword}(の軽減|による軽減(効果|)|)|(バースト(の軽減|による軽減(効果|)|)|a burst){=burst}|(ダメージ(の|を|)|)(軽減|減少)(効果|する効果|させる効果|)|(いかなる|あらゆる|他の|どんな)(効果|手段|方法)|スキル(や|と|・)(バースト|障壁)|(バースト|障壁)(や|と|・)スキル")
		g.Effect(func(m skill.Match) *skill.Effect {
			if m.Word("lessening") == skill.UsedBurst && g.Game.Stat(skill.Bursts).ID == "" {
				return nil
			}
			return &skill.Effect{Kind: skill.Pierce, Word: cmp.Or(m.Word("lessening"), skill.Reductions)}
		},
			"?({about:damage}|{about:check})(は|を|に対して(は|)|には);?{lessening}(で|では|でも|によって(は|も|)|による|を用いて);((軽減|減少)(は|)({cannot}|され{not})|(減らせ|防げ){not})",
			"?({about:damage}|{about:check})(は|では|に対して(は|)|には);((対象|相手|攻撃対象)の|){lessening}(を|の効果を|は|による軽減を);(無視{suru}|貫通{suru}|受け{not}|適用({cannot}|され{not}))",
			"~?({about:damage}|{about:check})(は|では|に対して(は|)|には);((対象|相手|攻撃対象)の|){lessening}(を|は);(使用({cannot}|され{not})|使え{not}){=bare}",
			"({lessening}無視|軽減不可)(の|で)", "({about:damage}|damage dealt by {about:dealer}) ignores ({lessening}|reductions)")
		const by, whose = "({about:damage}|{about:check})(で|では|によって(は|)|により)(、|)", "((攻撃|)対象|相手|それ|敵)"
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Pierce, Word: skill.LastPoint} },
			by+"("+whose+"の|){life}(は|が)(0(以下|)|1未満)に(は|)(なら{not}|なることは{not})",
			by+whose+"(は|が)(戦闘不能に(は|)(なら{not}|なることは{not})|消滅し{not})", by+whose+"を(戦闘不能に(する|させる)|消滅させる)ことは{cannot}",
			by+whose+"の{life}が0(以下|)になる(場合|なら|とき)(は|)(、|)(代わりに|)({life}(を|は|が)|)1(点|)(に(な{ru}|{suru})|残{ru}|残{su}|で止ま{ru}|で止め{ru1})",
			"{about:damage}は最後の1点を奪わない", "({about:damage}|damage dealt by {about:dealer}) spares the last point")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		var what text.Text = wordThatDamage
		if e.Who != nil && !e.Who.Is(skill.Each) {
			what = sayDealtBy.With(d.Who(e.Who))
		}
		switch e.Word {
		case skill.Reductions:
			return sayPierceAll.With(what)
		case skill.LastPoint:
			return sayLastPoint.With(what)
		}
		return sayPierce.With(what, d.Game.Word(e.Word).Name)
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		if e.Until != (skill.Duration{}) {
			x.Leave(e, on)
		} else if x.Scope.Event != 0 {
			x.Event.Ignores = append(slices.Clip(x.Event.Ignores), e.Word)
		}
	},
})

var (
	sayDealtBy   = text.New("{1}が与えるダメージ", "damage dealt by {1}")
	sayPierce    = text.New("{1}は{2}で軽減できない", "{1} ignores {2}")
	sayLastPoint = text.New("{1}は最後の1点を奪わない", "{1} spares the last point")
	sayPierceAll = text.New("{1}は軽減できない", "{1} ignores reductions")
)

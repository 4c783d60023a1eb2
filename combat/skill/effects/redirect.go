package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Redirect makes another piece the target of an attack, or the one who takes damage (C10).
var Redirect = define(skill.Definition{
	Kind:      "redirect",
	About:     text.New("かばう・対象を移す", "Cover, or redirect"),
	Example:   text.Name{JA: "他の味方が攻撃判定の対象になったときに使用する。その対象を自身に変更する。", EN: "When allies (that is not self) is attacked by anyone (optional), redirect it to self."},
	Recipient: skill.TheOwner,
	Edits:     skill.TheEvent,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "redirect", Who: m.Who("who")} },
			"({about:check}の|{about:damage}の|その|)(攻撃|)対象を;?(それ|その{noun}|{self})から;{who}(に|へ|へと);(変更{suru}|{suru}|移{su}|変え{ru1}|差し替え{ru1}|移し(替|変)え{ru1})",
			"?{who}が;?(それ|対象|その{noun}|{self})(の代わりに|に代わって|に代わり)|代わって;({about:check}の|その|)(攻撃|)対象(と|に);な{ru}",
			"?{who}が;?(それ|対象|その{noun})(の代わりに|に代わって);({about:damage}|{about:check})を(すべて|);(肩代わり{suru}|引き受け{ru1}|代わりに受け{ru1})",
			"~?{who}が;?(それ|対象|(その|(本来|)受けるはずだった){noun}|{self}|掌握者)(の代わりに|に代わって);(その|この)(ダメージ|攻撃|攻撃判定)(を|は)(すべて|);受け{ru1}",
			"({about:damage}|{about:check})(を|は)(すべて|);(代わりに(、|){who}が|{who}が代わりに);受け{ru1}", "{about:damage}は(すべて|);{who}が;(肩代わり{suru}|引き受け{ru1})",
			"{about:damage}を;{who}に;(移{su}|肩代わり{suru})", "{about:damage}を;代わりに(、|){who}に|{who}に(、|)代わりに;受けさせ{ru1}", "{who}に(、|)代わりに;{about:damage}を;受けさせ{ru1}", "~(その|この)ダメージを;{owner:ref}の代わりに;受けさせ{ru1}",
			"((それ|対象|その{noun})を|)かば{u}", "~{who}が;(肩代わり{suru}|引き受け{ru1})",
			"それを{who}が代わりに受け{ru1}", "redirect it to {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayRedirect.With(d.Who(e.Who)) },
	Term: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Who.Is(skill.Self) {
			return termCover
		}
		return sayRedirect.With(d.Who(e.Who))
	},
	Useless: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) bool {
		return x.Event.Over || len(on) == 1 && (on[0].Holding().ID == x.Event.Subject || x.Scope.Moment == skill.Targeted && on[0] == x.Owner && x.Event.Actor == x.Scope.Owner)
	},
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		from, to := skill.Find(x.World, x.Event.Subject), on[0]
		if from == nil || from == to || x.Event.Over {
			return
		}
		if x.Scope.Moment == skill.Gaining {
			x.Event.Subject = to.Holding().ID
			x.Run.Tell(msgTakesStatus, to.Holding().Name, from.Holding().Name, x.Game.Word(x.Event.Word).Name)
			return
		}
		if x.Scope.Moment == skill.Damaging {
			x.Event.Subject = to.Holding().ID
			x.Run.Tell(msgTakesOver, to.Holding().Name, from.Holding().Name)
			x.Event.Amount = x.Event.Raw
			skill.Armor(x.World, x.Run, x.Event)
			skill.RaiseDamaging(x.World, x.Event)
			return
		}
		x.State.Retarget(x.Event, to.Holding().ID)
		x.Run.Tell(cond.Either(to.Holding().Side == from.Holding().Side, msgCovers, msgDeflected), to.Holding().Name, from.Holding().Name)
		skill.RaiseTargeted(x.World, x.Event)
	},
})

var (
	sayRedirect    = text.New("それを{1}が代わりに受ける", "redirect it to {1}")
	termCover      = text.New("かばう", "cover")
	msgTakesStatus = text.New("　{1}が{2}の代わりに{3}を受けます。", "　{1} takes {3} in place of {2}.")
	msgDeflected   = text.New("　攻撃の対象が{2}から{1}に変わります。", "　The attack turns from {2} to {1}.")
	msgCovers      = text.New("{1}が{2}を**かばい**、攻撃の対象になります。", "{1} **covers** {2}, and becomes the target.")
	msgTakesOver   = text.New("{2}へのダメージを{1}が**引き受けます**。", "{1} **takes** the damage in the place of {2}.")
)

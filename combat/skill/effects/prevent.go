package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Prevent stops what set the ability off: damage, healing, a status or an attack on one target.
var Prevent = define(skill.Definition{
	Kind:    "prevent",
	About:   text.New("起きようとしていることを打ち消す", "Prevent what is about to happen"),
	Example: text.Name{JA: "1戦闘1回。自身が攻撃判定の対象になったとき、その攻撃を無効にする。", EN: "When self is attacked by anyone (optional), prevent it."},
	Edits:   skill.TheEvent,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: "prevent"} },
			"(それ|これ|その(効果|回復|付与|{status}(の付与|)|ノックバック|転倒))(を|は);({nullify}|受け({not}|ずに済(む|みます|ませ{ru1})|ないことを選{bu}))", "その{status}(状態|)に(は|)なら{not}", "対象は(、|)その{ailment}を受け{not}",
			"~{about:check}(を|は);{nullify}", "~?{self}を;その(攻撃(判定|)の|)対象から;(外{su}|外れ{ru1}|除外{suru})",
			"代わりに(このアイテム|これ)(が|を)(1(個|つ)|)(失われ{ru1}|消費{suru}|砕け{ru1}|壊れ{ru1})", "prevent it")
	},
	Describe: func(skill.Describer, *skill.Effect) text.Text { return sayPrevent },
	Useless:  func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) bool { return x.Event.Over },
	Run: func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) {
		if x.Scope.Event != 0 && !x.Event.Over {
			x.Event.Over, x.Scope.Spared = true, x.Event.Amount
			x.Run.Tell(msgPrevented, x.Card().Name)
		}
	},
})

var (
	sayPrevent   = text.New("それを無効にする", "prevent it")
	msgPrevented = text.New("　《{1}》で無効にしました。", "　“{1}” prevents it.")
)

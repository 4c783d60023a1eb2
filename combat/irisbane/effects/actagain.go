package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "act_again",
	About:     text.New("もう一度行動する", "Act again"),
	Example:   text.Name{JA: "1戦闘1回。掌握者の命運が半分以下になったとき、掌握者は追加でエネミーアクションを1回行う。", EN: "When fate of the boss drops to 20 or less, let the boss act again."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "act_again", Who: m.Who("who")} },
			"(もう1(度|回)|再び|再度|追加(で|の))(1回(の|)|)(行動(を|){suru}|(エネミーアクション|行動)を(1回|){do}){=subject}",
			"エネミーアクションを;(もう1(度|回)|追加で1回|1回追加で|1回多く);{do}{=subject}",
			"{who:whom};(未行動(状態|)に(戻{su}|{suru})|再行動{suru})",
			"(もう1(度|回)|追加で|ただちに|即座に)(、|)(スキル|(ボス|エネミー)(アクション|スキル))を(もう|)1(つ|回|度);(使用{suru}|使{u}){=subject}", "let {who} act again")
		g.Parts(func(skill.Match) *skill.Part {
			each := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.RoundStart}, Each: true}
			return &skill.Part{Effect: &skill.Effect{Kind: "act_again", Who: skill.The(skill.Boss)}, Asides: []*skill.Part{each}, Permits: true}
		}, "(毎ラウンドの|各|1回の|)エネミーアクション(で|では|のたびに|ごとに|において);スキルを2(回|つ)(まで|)(続けて|);(使用{suru}|使{u})", "(毎ラウンド|各ラウンド|1ラウンドに);エネミーアクションを2回;{do}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayActAgain.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			x.World.(Board).ActAgain(x, p)
		}
	},
})

var sayActAgain = text.New("{1}を再行動させる", "let {1} act again")

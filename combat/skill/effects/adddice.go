package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// AddDice rolls Amount more dice for the roll at hand.
var AddDice = define(skill.Definition{
	Kind:    "add_dice",
	About:   text.New("ダイスを振り足す", "Add dice"),
	Example: text.Name{JA: "自身の攻撃判定の直後に使用する。ダイスを1個振り足す。", EN: "When self has rolled against anyone (optional), roll 1 more dice."},
	Edits:   skill.TheDice,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "add_dice", Amount: m.Amount("n")} },
			"?{about:check}(の|に|で|では|で振る);(ダイスを(もう|){n:amount}(個|つ|だけ)|{n:amount}(個|つ)のダイスを|({n:eachdie}|{n:amount})と同じ(数|個数)(の|だけ)ダイスを|{n:amount}だけダイスを|{n:number}d(6|)を);"+
				"(振り足{su}|追加{suru}|増や{su}((、|){number}d(6|)(の合計|)で(判定{suru}|判定値を求め{ru1})|)|(追加で|追加して|多く)振{ru})(、|)((その|)(出目|結果)を(判定値|判定|結果)に加え{ru1}|(その|)判定(の出目|の結果|)に加え{ru1}|)",
			"roll {n:amount} more dice",
			"?{about:check}(の|で|では);振るダイスを{n:number}(個|つ)増や{su}(、|){number}d(6|)(の合計|)で(判定{suru}|判定値を求め{ru1})")
		g.Parts(func(m skill.Match) *skill.Part {
			dropped := &skill.Effect{Kind: "drop_dice", Dice: &skill.Dice{Count: 1, Only: cond.Either(m.Is("low"), skill.Highest, skill.Lowest)}}
			if m.Is("any") {
				dropped.Dice = &skill.Dice{Count: 1}
			}
			part := &skill.Part{Effect: &skill.Effect{Kind: "add_dice", Amount: skill.Number(1)}, Also: []*skill.Effect{dropped}, About: m.About("about")}
			return cond.Either(g.Game.Ring, nil, part)
		}, "?{about:check}(は|では|で|の);(2d(6|)の代わりに|)(ダイスを(1(個|つ)(追加して|増やして)|)3(個|つ)|3(個|つ)のダイスを|3d(6|)を)振(り|って);?(その(うち|中から)|うち);((出目|出た目|目)(の|が)|)(高い|大きい|(低い|小さい){=low}|(好きな|任意の){=any})(方|ほう|もの|順に|)(の|から|)(ダイス|出目|)2(個|つ)"+
			"(を(合計して判定値(を求め{ru1}|と{suru})|出目と{suru}|採用{suru}|使{u}|使用{suru}|(選んで|)合計{suru}|選んで出目と{suru})|の合計を(判定値|出目)と{suru})")
		g.Effect(func(m skill.Match) *skill.Effect {
			return cond.Either(!g.Game.Ring && m.Amount("n").N > 2, &skill.Effect{Kind: "add_dice", Amount: skill.Number(m.Amount("n").N - 2)}, nil)
		}, "?{about:check}(は|では|で);(ダイスを2(個|つ)振る代わりに{n:number}(個|つ)|2d(6|)の代わりに{n:number}d(6|)を);振{ru}", "?{about:check}(は|を);{n:number}d(6|)で(判定{suru}|{do})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayAddDice.With(d.Amount(e.Amount)) },
	Useless:  func(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool { return x.Amount(e.Amount) <= 0 },
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if count := min(x.Amount(e.Amount), skill.MaxDice-len(*x.Dice())); count > 0 {
			changeDice(x, func(dice []int) []int { return append(dice, rollAgain(x, count)...) })
		}
	},
})

var sayAddDice = text.New("ダイスを{1}個振り足す", "roll {1} more dice")

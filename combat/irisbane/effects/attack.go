package effects

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Attack makes one attack check on its recipients. Its Amounts are power, dice, threshold and modifier.
var Attack = define(skill.Definition{
	Kind:      "attack",
	About:     text.New("攻撃判定を行う", "Make an attack check"),
	Example:   text.Name{JA: "対象1体に、攻撃力[自身のコマの目]、判定数3、目標値4の攻撃判定を行う。", EN: "Attack 1 of the opponents with [face of self]@3<=4."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Strikes:   true,
	Phrases: func(g *skill.Grammar) {
		numbers := func(m skill.Match) *[]skill.Formula {
			return &[]skill.Formula{*m.Amount("power"), *m.Amount("dice"), *m.Amount("threshold"), *m.AmountOr("signed", 0)}
		}

		skill.Rule(g, "numbers1", "(attack|atk|at|){power:amount}@{dice:amount}(<=|=<){threshold:product}([{signed}]|)", numbers)
		// Nobody writes a threshold as a sum of two plain numbers.
		skill.Rule(g, "modifier", "(+|-{=minus}){number}", func(m skill.Match) *skill.Formula {
			return cond.Either(m.Is("minus"), m.Amount("number").Negated(), m.Amount("number"))
		})
		skill.Rule(g, "numbers1", "{power:amount}@{dice:amount}(<=|=<){threshold:number}{signed:modifier}", numbers)
		skill.Rule(g, "numbers1", "攻撃力"+is+"{power:amount}"+then+";判定数"+is+"{dice:amount}"+then+";目標値"+is+"{threshold:amount}"+then+
			";?(ダメージ(修整|)|修整(値|))"+is+"{signed};", numbers)
		skill.Rule(g, "numbers1", "{power:points}を攻撃力と(して|し|する);判定数"+is+"{dice:amount}"+then+";目標値"+is+"{threshold:amount}"+then+";", numbers)
		skill.Rule(g, "numbers1", "攻撃力"+is+"{power:amount}"+then+";{dice:points}を判定数と(して|し|する);目標値"+is+"{threshold:amount}"+then+";", numbers)
		skill.Rule(g, "numbers1", "~(攻撃力|威力|攻)"+is+"{power:amount}"+then+";((判定数|ダイス(数|)|数)"+is+"{dice:amount}|{dice:number}(d(6|)|ダイス|個のダイス))"+then+
			";((目標値|成功値|目|対象)"+is+"{threshold:amount}"+then+"|{threshold:number}以下(で|が|)成功"+then+");", numbers)
		someNumbers(g)
		skill.Rule(g, "numbers", "{numbers1}|{open}{numbers1}{close}", func(m skill.Match) *[]skill.Formula { return phrase.Get[[]skill.Formula](m.Match, "numbers1") })
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "attack", Who: m.Who("who")}
			if m.Has("numbers") {
				effect.Amounts = *phrase.Get[[]skill.Formula](m.Match, "numbers")
			}
			return effect
		},
			"?{who}({to}|を対象に|を対象として);?{numbers}(の|で|による|として|とする|とした|);(同じ|同様の|1回の|)攻撃(判定|)((:|){numbers}|)を;?{times:amount}(回|度)(ずつ|続けて|連続で|)|もう1(度|回)|再度;({do}|(仕掛|しか)け{ru1}|放(つ|ち|ちます)|繰り出{su}|実行{suru}|加え{ru1})",
			"?{who}({to}|を);?{numbers}(の|で|による|);?{times:amount}回;攻撃(判定|){suru.verb}",
			"{who}を;{numbers}で攻撃{edge}", "({who}{to}(、|)|)({numbers}(の|で)攻撃(判定|)|攻撃(判定|)(:|){numbers}){edge}",
			"{who}(への|に対する){numbers}の攻撃判定(である|です|だ)", "?{who}{to};{numbers}の攻撃(判定|)を{times:amount}回{edge}", "?{who}{to};攻撃判定{numbers}を;{do}", "?{who}{to};{numbers}で;判定{suru.verb}", "~?{who}{to};{numbers}{edge}{=bare}", "判定:{numbers}{edge}{=bare}",
			"attack {who} with {numbers}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		modifier := text.When(!e.Amounts[3].Is(0), sayModifier.With(d.Signed(&e.Amounts[3])))
		numbers := sayNumbers.With(d.Amount(&e.Amounts[0]), d.Amount(&e.Amounts[1]), d.Amount(&e.Amounts[2]), modifier)
		return d.Striking(e, sayAttack.With(d.Who(e.Who), numbers))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		attacker := x.Doer(e)
		if attacker == nil || !x.Fighting() {
			return
		}
		if on = x.Exposed(on, attacker); len(on) == 0 {
			return
		}
		numbers := make([][]int, len(on))
		for i := range e.Amounts {
			numbers[0] = append(numbers[0], x.Roll(&e.Amounts[i], on[0]))
			for j := 1; j < len(on); j++ {
				numbers[j] = append(numbers[j], x.AmountFor(&e.Amounts[i], on[j]))
			}
		}
		x.Attacks(e, x.World.(Board).Attack(x, attacker, on, numbers))
	},
})

var (
	sayAttack   = text.New("{1}に攻撃判定{2}を行う", "attack {1} with {2}")
	sayNumbers  = text.New("{1}@{2}<={3}{4}", "{1}@{2}<={3}{4}")
	sayModifier = text.New("[{1}]", "[{1}]")
)

// What may stand after the name of an attack's number, and after its value.
const is, then = "(:|=|は|が|を|)", "(点|個|)(以下|と同じ(値|数|)|に等しい|)(とし|で|であり|・|/|)"

// someNumbers adds an attack's numbers in any order, and with some left to another sentence.
func someNumbers(g *skill.Grammar) {
	names := []string{"power", "dice", "threshold"}
	said := func(m skill.Match) *[]skill.Formula {
		numbers := []skill.Formula{3: *skill.Number(0)}
		for i, name := range names {
			if len(phrase.All[skill.Formula](m.Match, name)) > 1 {
				return nil
			}
			numbers[i] = *cmp.Or(m.Amount(name), skill.Known(skill.Unsaid))
		}
		return &numbers
	}
	const one = "(攻撃力" + is + "(、|){power:amount}|(判定数|(振る|)ダイス(の数|数))" + is + "(、|){dice:amount}|ダイス{dice:number}個|目標値" + is + "(、|){threshold:amount})" + then
	skill.Rule(g, "numbers1", "~"+one+"(、|)"+one+"((、|)"+one+"|)", said)
	skill.Rule(g, "onenumber", one, said)
}

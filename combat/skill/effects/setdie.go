package effects

import (
	"strings"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// AskFace is the kind of prompt for a face of a die, or of a piece.
const AskFace combat.PromptKind = "face"

// Flipped is a die's opposite face, in terms of its present one.
var Flipped = skill.Combine(skill.Add, skill.Number(7), skill.Known(skill.Current).Negated())

// SetDie turns the Dice that it picks to a face, or by some.
var SetDie = define(skill.Definition{
	Kind:    "set_die",
	About:   text.New("出目を変える", "Set or shift dice"),
	Example: text.Name{JA: "自身の攻撃判定の直後に使用する。ダイス1個の出目を1に変更する。", EN: "When self has rolled against anyone (optional), turn 1 of the dice to 1."},
	Edits:   skill.TheDice,
	Phrases: func(g *skill.Grammar) {
		const of = "?{about:check}(の|で振った|で|において);"

		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "set_die", Dice: m.Dice("dice"), Amount: m.Amount("amount"), Sets: true}
			switch {
			case m.Is("flip"):
				effect.Amount = Flipped
			case m.Has("signed") && effect.Dice.Whole() && !m.Is("each"):
				return nil // that is a change to the roll as a whole
			case m.Has("signed"):
				effect.Amount, effect.Sets = Shift(m), false
			}
			return effect
		},
			of+"{dice:dicewo};?(その|)(出目|目)を;({amount}|(任意|好き)(の|な)(出目|目|値|数))(の目|と同じ(値|目|数|出目)|(の目|)が出たもの|)(に(変更{suru}|{suru}|変え{ru1}|固定{suru}|置き換え{ru1})|(として|と)({treat}|{suru}))",
			of+"{dice:dicewo};?(その|)(出目|目)を;(裏返{su}|裏(側|)の目(（7-出目）|（7から(その|元の|)出目を引いた(値|目|数)）|)に((変更|){suru}|変え{ru1})){=flip}",
			of+"{dice:dicewo};?(その|)(出目|目)を;?それぞれ{=each};{signed}{suru}",
			of+"{dice:dicewo};?(その|)(出目|目)を;?それぞれ{=each};"+Shifted,
			"turn {dice:somedice} to ({amount}|any face)", "shift {dice:somedice} by {signed}{=each}")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "set_die", Dice: &skill.Dice{Only: skill.FirstDice, Count: m.AmountOr("n", 1).N}, Amount: m.Amount("number"), Sets: true}
		}, "?{about:check}(の|では|で);ダイス(のうち|の|)({n:number}(個|つ)|片方)(は|を)振ら(ず(に|)|ないで);({number}(の目|)が出たもの(として|と){treat}|出目を{number}(に固定{suru}|と{suru.verb}|として{treat}))",
			"?{about:check}(の|では|で);ダイス(のうち|の|)({n:number}(個|つ)|片方)(の(出目|目)|)を{number}に固定し(て|);(残り(の1(個|つ)|)|もう(1(個|つ)|片方|一方))(だけ|のみ|)を振{ru}", "?{about:check}(の|では|で);ダイスを1(個|つ)だけ振(り|って);(もう|残りの|残り)(1(個|つ)|片方|一方)は({open}|){number}({close}|)(の目|)が出たもの(として|と){treat}", "最初のダイス{n:number}個の出目を{number}に変更{suru}", "turn {n:number} of the first dice to {number}")
		g.Parts(func(m skill.Match) *skill.Part {
			all := &skill.Effect{Kind: "set_die", Dice: &skill.Dice{}, Amount: m.Amount("second"), Sets: true}
			first := &skill.Effect{Kind: "set_die", Dice: &skill.Dice{Only: skill.FirstDice, Count: 1}, Amount: m.Amount("number"), Sets: true}
			return cond.Either(g.Game.Ring, nil, &skill.Part{Effect: all, Also: []*skill.Effect{first}, About: m.About("about")})
		}, "?{about:check}(の|では|で|は);ダイスを振ら(ず(に|)|ないで);(出目を|){number}と{second:number}(が出たもの|)(として|と)({treat}|{suru.verb})")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "set_die", Dice: &skill.Dice{}, Amount: m.Amount("number"), Sets: true}
		}, "(それの|)ダイスを振る代わりに;(ダイスの目|出目)を(2(個|つ)とも|両方とも|すべて){number}(として|と){treat}", "ダイスを振ら(ず(に|)|ないで);(2(個|つ)とも|両方とも|すべて){number}(の目|)が出たもの(として|と){treat}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		switch dice := describeDice(d, e.Dice); {
		case e.Amount == nil:
			return saySetDie.With(dice, wordAnyFace)
		case e.Sets:
			return saySetDie.With(dice, d.Amount(e.Amount))
		default:
			return sayShiftDie.With(dice, d.Signed(e.Amount))
		}
	},
	Useless: noDice,
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if question := askDice(x, e, on); question != nil || e.Amount != nil || chosenFace(x) > 0 {
			return question
		}
		return AskForFace(x, askNewFace.With(x.Card().Name), 1, 2, 3, 4, 5, 6)
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		picked, _ := pickedDice(x, e.Dice)
		changeDice(x, func(dice []int) []int {
			for _, i := range picked {
				face := chosenFace(x)
				if e.Amount != nil {
					face = x.Changed(e, nil, dice[i])
				}
				dice[i] = min(max(face, 1), 6)
			}
			return dice
		})
	},
})

// Shifted is the words for raising or lowering a die or a face.
const Shifted = "{signed:points}(ずつ|)(増や{su}|上げ{ru1}|(大きく|増加){suru}|進め{ru1}|(減ら{su}|下げ{ru1}|(小さく|減少){suru}){=down})"

// Shift returns by how much a phrase turns a die or a face.
func Shift(m skill.Match) *skill.Formula {
	return cond.Either(m.Is("down"), m.Amount("signed").Negated(), m.Amount("signed"))
}

func chosenFace(x *skill.Context) int {
	if last := len(x.Answers) - 1; last >= 0 && strings.HasPrefix(string(x.Answers[last]), string(AskFace)) {
		return x.Answers[last].Int()
	}
	return 0
}

// AskForFace asks the card's user for one of some faces.
func AskForFace(x *skill.Context, words text.Text, faces ...int) *skill.Question {
	question := x.Asking(AskFace, words)
	for _, face := range faces {
		question.Choices = append(question.Choices, skill.NumberedChoice(AskFace, face))
	}
	question.Label = func(choice combat.Choice) text.Text { return labelFace.With(text.Int(choice.Int())) }
	return question
}

var (
	saySetDie   = text.New("{1}の出目を{2}に変更する", "turn {1} to {2}")
	sayShiftDie = text.New("{1}の出目をそれぞれ{2}する", "shift {1} by {2}")
	wordAnyFace = text.New("任意の目", "any face")
	askNewFace  = text.New("《{1}》：どの出目にしますか？", "“{1}”: which face does it show?")
	labelFace   = text.New("目{1}に", "Face {1}")
)

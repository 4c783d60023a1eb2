package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Choose has the card's user pick Amount of its Options.
var Choose = define(skill.Definition{
	Kind:    "choose",
	About:   text.New("選択肢から選ぶ", "Choose among options"),
	Example: text.Name{JA: "以下から1つを選ぶ。「敵1体に4点のダメージを与える」「自身の《生命》を4点回復する」", EN: "Choose 1 of [Deal 4 damage to 1 of the opponents.] [Heal self by 4.]"},
	Phrases: func(g *skill.Grammar) {
		g.Words("following", "(以下|次|下記|つぎ)(の(効果|選択肢|a(、|・|と|~|/)(b|c|d)((、|・|/)c|)|{number}つ(の効果|)|もの|)|)")
		g.Words("following", "((以下|次|下記)の|)(a(か|または|と|・|、)b|甲(か|または|と|・|、|)乙)")
		g.Words("which", "(の|かの|)(か|から|より|うち(から|)|中から|いずれか|どちらか|どれか)(、|)(いずれか|どちらか|どれか|好きな(もの|効果|方|ほう)(を|)|効果を|異なる|)")
		g.Words("which", "の(、|)好きな(方|ほう)")
		g.Words("applied", "{choose}(、|)((その効果を|それを|)(対象に|)(適用{suru}|{do}|実行{suru}|得{ru1}|受け{ru1}|使用{suru}|発動{suru})|)|適用{suru}|{do}|得{ru1}|施{su}|効果を(適用{suru}|得{ru1})")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "choose", Amount: m.AmountOr("n", 1)}
		},
			"{following}{which}(({n:number}(つ|個)|一方)(の効果|)|)(を|);({applied}|{give})",
			"((どちらか|いずれか|どれか)({n:number}(つ|個)|一方|)|{following}の一方)(を|);{applied}",
			"{block}{block:otherblock}{block:otherblock}*(、|){which}({n:number}(つ|個)|一方|)(の効果|)(を|);({applied}|{give})",
			"choose {n:number} of")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		options := make([]text.Text, len(e.Options))
		for i, option := range e.Options {
			options[i] = d.Block(option)
		}
		return sayChoose.With(d.Amount(e.Amount), text.Words(options...))
	},
	Useless: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool {
		return !slices.ContainsFunc(e.Options, x.Applies)
	},
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if len(x.Answers) >= min(x.Amount(e.Amount), len(e.Options)) {
			return nil
		}
		var choices []combat.Choice
		for i, option := range e.Options {
			if choice := skill.NumberedChoice(skill.AskOption, i+1); !slices.Contains(x.Answers, choice) && !unaffordable(x, option) {
				choices = append(choices, choice)
			}
		}
		if choices == nil {
			return nil
		}
		question := x.Asking(skill.AskOption, askOption.With(x.Card().Name), choices...)
		question.Label = func(choice combat.Choice) text.Text {
			return skill.Describer{Game: x.Game, Moment: x.Scope.Moment}.Effects(e.Options[choice.Int()-1])
		}
		return question
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if chooser := x.Doer(e); e.By != nil && chooser != nil && !x.Run.Quiet {
			for _, choice := range x.Answers {
				x.Run.Tell(msgChose, chooser.Holding().Name, x.Describer(nil).Effects(e.Options[choice.Int()-1]))
			}
		}
		for _, choice := range slices.Backward(x.Answers) {
			x.Then(e.Options[choice.Int()-1])
		}
	},
})

var (
	sayChoose = text.New("以下から{1}つを選ぶ：{2}", "choose {1} of {2}")
	msgChose  = text.New("　{1}の選択：{2}", "　{1} chooses: {2}")
	askOption = text.New("《{1}》：効果を選んでください。", "“{1}”: pick an effect.")
)

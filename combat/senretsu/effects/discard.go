package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// AskItem is the kind of prompt for one of a character's items.
const AskItem combat.PromptKind = "item"

// Discard has the card's user give up one item, of any kind. A cost of "an item" is read as this.
var Discard = define(skill.Definition{
	Kind:    skill.Discard,
	About:   text.New("消耗品をどれか1つ捨てる", "Give up any one item"),
	Example: text.Name{JA: "消耗品を1つ捨てる。敵1体に8点のダメージを与える。", EN: "Discard an item. Deal 8 damage to 1 of the opponents."},
	Phrases: func(g *skill.Grammar) {
		const item = "({self}の|所持している|)(任意の|好きな|)(消耗品|アイテム)"
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Discard} },
			item+"(を(どれか|)1(つ|個)|1(つ|個)を);(捨て{ru1}|消費{suru}|失{u}|支払{u})", "discard an item")
		skill.Means(g, "cost", "(任意の|)(消耗品|アイテム)(を|×|:|)1(つ|個|)", &skill.Cost{Stat: skill.Item, Amount: skill.Number(1)})
	},
	Describe: func(skill.Describer, *skill.Effect) text.Text { return sayDiscard },
	Ask: func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) *skill.Question {
		items := carried(x)
		if len(x.Answers) > 0 || len(items) == 0 {
			return nil
		}
		question := x.Asking(AskItem, askDiscard.With(x.Card().Name))
		for _, id := range items {
			question.Choices = append(question.Choices, skill.NumberedChoice(AskItem, int(id)))
		}
		question.Label = func(choice combat.Choice) text.Text { return x.State.Card(skill.CardID(choice.Int())).Name }
		return question
	},
	Run: func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) {
		if x.Scope.Done = len(x.Answers) > 0; x.Scope.Done {
			item := x.State.Card(skill.CardID(x.Answers[0].Int())).Name
			x.World.SetValue(x.Owner, skill.Item, item.In(text.JA), x.World.Value(x.Owner, skill.Item, item.In(text.JA))-1)
			x.Run.Tell(msgDiscards, x.Owner.Holding().Name, item)
		}
	},
})

// carried lists the items of which the card's user has any left.
func carried(x *skill.Context) (items []skill.CardID) {
	for _, held := range x.Owner.Holding().Cards {
		if item := x.State.Card(held.Card); item.Slot == skill.ItemSlot && x.World.Value(x.Owner, skill.Item, item.Name.In(text.JA)) > 0 {
			items = append(items, held.Card)
		}
	}
	return items
}

var (
	sayDiscard  = text.New("消耗品を1つ捨てる", "discard an item")
	askDiscard  = text.New("《{1}》：捨てる消耗品を選んでください。", "“{1}”: pick an item to give up.")
	msgDiscards = text.New("　{1}は《{2}》を1つ捨てました。", "　{1} gives up one “{2}”.")
)

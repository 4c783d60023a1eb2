package effects

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// PickPlace has the card's user pick a cell or a line.
var PickPlace = define(skill.Definition{
	Kind:    "pick_place",
	About:   text.New("セルや戦列を選ぶ", "Pick a cell or a line"),
	Example: text.Name{JA: "《場所》をひとつ選び、そこにいる敵すべてに2点のダメージを与える。", EN: "Choose any 《place》. Deal 2 damage to all opponents (that is in the picked 《place》)."},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "pick_place", Place: cmp.Or(m.Place("place"), &skill.Place{Is: skill.Anywhere})}
		},
			"({place}|(1つの|){placeword})(を|を1{unit}|1{unit}を|(の(中|うち)|)から(、|)(好きなものを|任意の|好きな|)1{unit}(を|));({choose}|対象(と|に){suru})",
			"1(~|から)6の{placeword}の(中|うち)(、|)1{unit}(を|);{choose}",
			"{begin}(対象|範囲):(任意の|){placeword}1{unit}{edge}", "{begin}(任意の|){placeword}1{unit}{cell}",
			"choose {place}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayPickPlace.With(d.Place(e.Place)) },
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if len(x.Answers) > 0 || givenPlace(x, e) >= 0 {
			return nil
		}
		return AskPlace(x, pickable(x, e))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		at := givenPlace(x, e)
		if len(x.Answers) > 0 {
			at = x.Answers[0].Int()
		}
		if x.Scope.Place = 0; at >= 0 {
			x.Scope.Place = 1 << at
			x.Run.Tell(msgPicked, PlaceName(x.Game, at))
		}
	},
})

// pickable lists the places on offer. Any cell takes in the center while an avenger is there, unless it is one to move to.
func pickable(x *skill.Context, e *skill.Effect) skill.PlaceSet {
	places := x.Places(e.Place)
	if e.Place.Is != skill.Anywhere || skill.AnyEffect(x.Following, func(next *skill.Effect) bool { return next.Place != nil && next.Place.Is == skill.Picked }) {
		return places
	}
	return places | x.Places(&skill.Place{Is: skill.Holding, Of: skill.The(skill.PCs)})
}

// givenPlace returns the place of the target that came with the command, if that may be picked, or -1.
func givenPlace(x *skill.Context, e *skill.Effect) int {
	if p := skill.Find(x.World, x.Scope.Given); p != nil && pickable(x, e).Has(p.Position()) {
		return p.Position()
	}
	return -1
}

// AskPlace asks the card's user for one of a set of places, unless it is empty.
func AskPlace(x *skill.Context, places skill.PlaceSet) *skill.Question {
	var choices []combat.Choice
	for at := range skill.Places + 1 {
		if places.Has(at) {
			choices = append(choices, skill.NumberedChoice(x.Game.PlaceKey, at))
		}
	}
	if choices == nil {
		return nil
	}
	question := x.Asking(x.Game.PlaceKey, askPlace.With(x.Card().Name, x.Game.PlaceName), choices...)
	question.Label = func(choice combat.Choice) text.Text { return PlaceName(x.Game, choice.Int()) }
	return question
}

// PlaceName words a cell or a line.
func PlaceName(g *skill.Game, at int) text.Text {
	return skill.Describer{Game: g}.Place(&skill.Place{Is: skill.Numbered, N: skill.Number(at)})
}

var (
	sayPickPlace = text.New("{1}を1つ選ぶ", "choose {1}")
	askPlace     = text.New("《{1}》：{2}を選んでください。", "“{1}”: pick a {2}.")
)

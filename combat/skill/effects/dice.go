package effects

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file holds what the effects that change dice share.

// fitting lists the places in the roll at hand of the dice that a pick allows.
func fitting(x *skill.Context, pick *skill.Dice) (places []int) {
	dice := *x.Dice()
	for i, face := range dice {
		fits := true
		switch pick.Only {
		case skill.Successes, skill.Failures:
			fits = x.Aim() != nil && face <= x.Result().Needed == (pick.Only == skill.Successes)
		case skill.Highest:
			fits = i == slices.Index(dice, slices.Max(dice))
		case skill.Lowest:
			fits = i == slices.Index(dice, slices.Min(dice))
		case skill.FirstDice:
			fits = i < pick.Count
		case skill.Matches:
			fits = pick.Compare.Holds(face, pick.Face)
		}
		if fits {
			places = append(places, i)
		}
	}
	return places
}

func noDice(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool {
	return len(fitting(x, e.Dice)) == 0
}

// pickedDice splits the dice that fit into those picked and those that still could be.
func pickedDice(x *skill.Context, pick *skill.Dice) (picked, left []int) {
	places, count := fitting(x, pick), cmp.Or(pick.Count, skill.MaxDice)
	if pick.Many != nil {
		count = x.Amount(pick.Many)
	}
	if !pick.UpTo && len(places) <= count {
		return places, nil
	}
	for _, i := range places {
		if slices.Contains(x.Answers, skill.NumberedChoice(skill.AskDie, i+1)) {
			picked = append(picked, i)
		} else {
			left = append(left, i)
		}
	}
	if len(picked) >= count || slices.Contains(x.Answers, skill.Enough) {
		left = nil
	}
	return picked, left
}

func askDice(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
	_, left := pickedDice(x, e.Dice)
	if left == nil {
		return nil
	}
	var choices []combat.Choice
	for _, i := range left {
		choices = append(choices, skill.NumberedChoice(skill.AskDie, i+1))
	}
	if e.Dice.UpTo {
		choices = append(choices, skill.Enough)
	}
	dice := *x.Dice()
	question := x.Asking(skill.AskDie, askDie.With(x.Card().Name, text.Ints(dice)), choices...)
	question.Label = func(choice combat.Choice) text.Text {
		if choice == skill.Enough {
			return nil
		}
		return labelDie.With(text.Int(choice.Int()), text.Int(dice[choice.Int()-1]))
	}
	return question
}

// changeDice replaces the roll at hand with what change makes of a copy, and tells the table.
func changeDice(x *skill.Context, change func(dice []int) []int) {
	before := *x.Dice()
	*x.Dice() = change(slices.Clone(before))
	x.Run.Tell(msgDiceChanged, text.Ints(before), text.Ints(*x.Dice()))
}

// rollAgain rolls dice for whoever made the roll at hand.
func rollAgain(x *skill.Context, count int) []int {
	roller := x.Scope.Owner
	if aim := x.Aim(); x.Scope.Dice == nil && aim != nil {
		roller = aim.Actor
	}
	return x.Run.By(roller).RollPool(skill.Pool(x.World, count, 6, 0))
}

func describeDice(d skill.Describer, pick *skill.Dice) text.Text {
	said := diceKinds[pick.Only]
	if pick.Only == skill.Matches {
		said = sayShowing.With(d.Faces(pick.Compare, pick.Face))
	}
	if pick.Count == 0 && pick.Many == nil {
		return sayAllDice.With(said)
	}
	if pick.Count == skill.MaxDice {
		return sayAnyDice.With(said)
	}
	return cond.Either(pick.UpTo, sayUpToDice, sayOfDice).With(said, d.Amount(cmp.Or(pick.Many, skill.Number(pick.Count))))
}

var (
	diceKinds = map[skill.Fact]text.Text{
		"":              text.New("ダイス", "dice"),
		skill.Successes: text.New("成功したダイス", "successful dice"),
		skill.Failures:  text.New("失敗したダイス", "failed dice"),
		skill.FirstDice: text.New("最初のダイス", "first dice"),
		skill.Highest:   text.New("最も大きいダイス", "highest dice"),
		skill.Lowest:    text.New("最も小さいダイス", "lowest dice"),
	}
	sayShowing     = text.New("出目が{1}のダイス", "dice showing {1}")
	sayAllDice     = text.New("{1}すべて", "all {1}")
	sayAnyDice     = text.New("{1}好きな数", "any number of the {1}")
	sayUpToDice    = text.New("{1}{2}個まで", "up to {2} of the {1}")
	sayOfDice      = text.New("{1}{2}個", "{2} of the {1}")
	askDie         = text.New("《{1}》：ダイスを選んでください（出目 {2}）。", "“{1}”: pick a die (they show {2}).")
	labelDie       = text.New("{1}個目：🎲{2}", "Die {1}: 🎲 {2}")
	msgDiceChanged = text.New("　🎲 {1} → **{2}**", "　🎲 {1} → **{2}**")
)

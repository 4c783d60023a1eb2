// Package forecast says what an action may do, for any game and any card, by running the real rules
// on copies of the battle: for every way that the dice can fall, or for a sample if those are too many.
package forecast

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/skill"
)

// Battle is a battle that runs on the skill engine, and is cheap to copy.
type Battle interface {
	combat.Battle
	combat.Copier
	skill.World
	// CloneOver is Clone in the memory of an earlier copy that is no longer needed.
	CloneOver(old Battle) Battle
}

// Blind returns a copy of a battle as the players know it: hidden cards do nothing in it.
func Blind[B Battle](b B) B {
	copied := b.Clone().(B)
	skill.Blindfold(copied)
	return copied
}

// Chances is what an action may do to one piece. All but Mean are from 0 to 1.
type Chances struct {
	Piece combat.PieceID
	// Hurt is the chance that it loses any life, Down that it falls, and Mean what it loses on average.
	Hurt, Down, Mean float64
	// Attacked is the chance of an attack check on it. The others are of how one goes.
	Attacked, Hit, Critical, KnockedBack float64
}

// Forecast is what an action may do.
type Forecast struct {
	// Pieces is in the order of the battle's, and leaves out those that are down already.
	Pieces []Chances
	// Sampled is whether the dice had too many ways to go through.
	Sampled bool
	// SecretsRead is whether it rests on a number that the players may not see.
	SecretsRead bool
}

// Of returns the chances of one piece.
func (f *Forecast) Of(piece combat.PieceID) Chances {
	for _, chances := range f.Pieces {
		if chances.Piece == piece {
			return chances
		}
	}
	return Chances{Piece: piece}
}

// Budget is the work that the forecasts of one request share, counted in plays of an action. A
// battle is loaded for each request, so it keeps one and hands it on to its copies.
type Budget struct{ spent int }

const (
	// Each forecast may take half of what is left of the budget, and at least minPlays. Past
	// twice the budget there are no more.
	budgetPlays = 4000
	minPlays    = 100
	maxSamples  = 500
	// diceInPlay is how many dice take as long to roll as the rest of a play does.
	diceInPlay = 200
)

// Action forecasts a legal action up to the point where nobody is asked anything more, with every
// prompt given its default answer. It returns nil if the action fails, or the budget is spent.
func Action(b Battle, action combat.Action, budget *Budget) *Forecast {
	if budget.spent > 2*budgetPlays {
		return nil
	}
	from := firstChance(b, action)
	if from == nil {
		return nil
	}
	share := max((budgetPlays-budget.spent)/2, minPlays)
	ways := &enumerator{}
	sum, limit := newTotals(b, budget), budget.spent+share
	for ways.begin(); sum.add(from, ways, &ways.weight); ways.begin() {
		if !ways.advance() {
			return &sum.Forecast
		}
		if ways.estimate > float64(share) || budget.spent > limit {
			return sample(newTotals(b, budget), from, min(share, maxSamples))
		}
	}
	return nil
}

// A start is where the plays of an action part: a battle, and its first move that needs dice.
type start struct {
	battle  Battle
	move    combat.Action
	outcome []combat.PieceOutcome
}

// firstChance plays once what every play would have in common. It returns nil if the action is refused.
func firstChance(b Battle, action combat.Action) *start {
	if combat.Check(b, action) != nil {
		return nil
	}
	from := &start{battle: b, move: action}
	for range maxAnswers {
		var probe rollDetector
		next, run := from.battle.Clone().(Battle), from.run(&probe)
		next.Do(run, from.move)
		if next.Settle(run) != nil || probe.rolled {
			break
		}
		prompts := next.Prompts()
		if len(prompts) == 0 {
			break
		}
		from = &start{next, prompts[0].Answer(prompts[0].Default()), run.Outcome.Pieces}
	}
	return from
}

func (s *start) run(source dice.Source) *combat.Run {
	return &combat.Run{Dice: source, Quiet: true, Outcome: &combat.Outcome{Pieces: slices.Clone(s.outcome)}}
}

// rollDetector is dice that only note whether they were rolled.
type rollDetector struct{ rolled bool }

func (u *rollDetector) Roll(int) int {
	u.rolled = true
	return 1
}

// sample is seeded, so that a panel shows the same odds each time.
func sample(sum *totals, from *start, plays int) *Forecast {
	source, weight := dice.Seeded(1, 1), 1/float64(plays)
	for range plays {
		if !sum.add(from, source, &weight) {
			return nil
		}
	}
	sum.Sampled = true
	return &sum.Forecast
}

// totals adds plays up.
type totals struct {
	Forecast
	budget *Budget
	// future is the battle of the latest play.
	future Battle
	// places holds where each piece stood in the latest play, which is nearly always where it stands in the next.
	places []int
}

func newTotals(b Battle, budget *Budget) *totals {
	s := &totals{budget: budget, future: b.Clone().(Battle)}
	for _, piece := range b.Pieces() {
		if !piece.Down {
			s.Pieces = append(s.Pieces, Chances{Piece: piece.ID})
		}
	}
	s.places = make([]int, len(s.Pieces))
	return s
}

// placeOf returns a piece's place in a battle, or the number of pieces if it has left.
func placeOf(b Battle, piece combat.PieceID) (place int) {
	for place < b.PieceCount() && b.PieceAt(place).Holding().ID != piece {
		place++
	}
	return place
}

// add plays the action once, and counts it with the weight that its dice turn out to have.
func (s *totals) add(from *start, source dice.Source, weight *float64) bool {
	counted := &counter{Source: source}
	future, run := from.battle.CloneOver(s.future), from.run(counted)
	done := playOn(future, run, from.move, combat.Prompt.Default)
	s.budget.spent += 1 + counted.dice/diceInPlay
	s.SecretsRead = s.SecretsRead || future.Skills().SecretsRead
	share := func(happened bool) float64 {
		if happened {
			return *weight
		}
		return 0
	}
	for i := range s.Pieces {
		c := &s.Pieces[i]
		if s.places[i] >= future.PieceCount() || future.PieceAt(s.places[i]).Holding().ID != c.Piece {
			s.places[i] = placeOf(future, c.Piece)
		}
		c.Down += share(s.places[i] < future.PieceCount() && future.PieceAt(s.places[i]).Down())
	}
	for _, outcome := range run.Outcome.Pieces {
		i := slices.IndexFunc(s.Pieces, func(c Chances) bool { return c.Piece == outcome.Piece })
		if i < 0 {
			continue
		}
		c := &s.Pieces[i]
		c.Mean += *weight * float64(outcome.Lost)
		c.Hurt += share(outcome.Lost > 0)
		c.Attacked += share(outcome.Attacked)
		c.Hit += share(outcome.Hit)
		c.Critical += share(outcome.Critical)
		c.KnockedBack += share(outcome.KnockedBack)
	}
	return done
}

// maxAnswers is far beyond the prompts of any one action.
const maxAnswers = 200

// Play applies an action, and answers each prompt that follows. It reports false if one is refused.
func Play(b combat.Battle, run *combat.Run, action combat.Action, answer func(combat.Prompt) combat.Choice) bool {
	return combat.Check(b, action) == nil && playOn(b, run, action, answer)
}

// playOn is Play for an action that has been checked.
func playOn(b combat.Battle, run *combat.Run, action combat.Action, answer func(combat.Prompt) combat.Choice) bool {
	for range maxAnswers {
		if b.Do(run, action); b.Settle(run) != nil {
			return false
		}
		prompts := b.Prompts()
		if len(prompts) == 0 {
			return true
		}
		action = prompts[0].Answer(answer(prompts[0]))
	}
	return false
}

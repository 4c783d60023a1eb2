// Package forecast says what an action may do, for any game and any card, by running the real rules
// on copies of the battle: for every way that the dice can fall, or for a sample if those are too many.
package forecast

import (
	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Battle is a battle that runs on the skill engine, and is cheap to copy.
type Battle interface {
	combat.Battle
	combat.Copier
	skill.World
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

// Mark says of odds that they are estimates, if they are.
func (f *Forecast) Mark(odds text.Text) text.Text {
	if f.Sampled && odds != nil {
		return saySampled.With(odds)
	}
	return odds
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
	share := max((budgetPlays-budget.spent)/2, minPlays)
	ways := &everyWay{}
	sum, limit := newSum(b, budget), budget.spent+share
	for ways.begin(); sum.add(b, action, ways, &ways.weight); ways.begin() {
		if !ways.advance() {
			return &sum.Forecast
		}
		if ways.estimate > float64(share) || budget.spent > limit {
			return sample(b, action, min(share, maxSamples), budget)
		}
	}
	return nil
}

// sample is seeded, so that a panel shows the same odds each time.
func sample(b Battle, action combat.Action, plays int, budget *Budget) *Forecast {
	sum, source, weight := newSum(b, budget), dice.Seeded(1, 1), 1/float64(plays)
	for range plays {
		if !sum.add(b, action, source, &weight) {
			return nil
		}
	}
	sum.Sampled = true
	return &sum.Forecast
}

// sum adds plays up.
type sum struct {
	Forecast
	budget *Budget
}

func newSum(b Battle, budget *Budget) *sum {
	s := &sum{budget: budget}
	for _, piece := range b.Pieces() {
		if !piece.Down {
			s.Pieces = append(s.Pieces, Chances{Piece: piece.ID})
		}
	}
	return s
}

// add plays the action once, and counts it with the weight that its dice turn out to have.
func (s *sum) add(b Battle, action combat.Action, source dice.Source, weight *float64) bool {
	counted := &counter{Source: source}
	future, run := b.Clone().(Battle), &combat.Run{Dice: counted, Quiet: true, Outcome: &combat.Outcome{}}
	done := Play(future, run, action, combat.Prompt.Default)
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
		outcome, p := run.Outcome.Of(c.Piece), skill.Find(future, c.Piece)
		c.Mean += *weight * float64(outcome.Lost)
		c.Hurt += share(outcome.Lost > 0)
		c.Down += share(p != nil && p.Down())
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
	if combat.Apply(b, run, action) != nil {
		return false
	}
	for range maxAnswers {
		prompts := b.Prompts()
		if len(prompts) == 0 {
			return true
		}
		if b.Do(run, prompts[0].Answer(answer(prompts[0]))); b.Settle(run) != nil {
			return false
		}
	}
	return false
}

var saySampled = text.New("推定 {1}", "about: {1}")

package autoplay

import (
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/senretsu"
	"shinpan/combat/skill"
)

// trial scores an action by playing it on a copy of the battle, so that any card counts for what it does.
type trial struct {
	actual  *senretsu.Battle
	chooser *senretsu.Fighter
	// before is the battle as the chooser's side knows it, once an action has been tried.
	before battle
	// These hold its copies: the one before, and one for each depth.
	known   senretsu.Battle
	futures [trialDepth + 1]senretsu.Battle
}

// trials saves a simulation from making those copies anew for each choice.
var trials = sync.Pool{New: func() any { return &trial{} }}

// trialFor returns a trial, which goes back to trials after its choice.
func (b battle) trialFor(f *senretsu.Fighter) *trial {
	t := trials.Get().(*trial)
	t.actual, t.chooser, t.before = b.Battle, f, battle{}
	return t
}

const (
	// trialSteps ends a trial of cards that loop.
	trialSteps = 300
	// trialDepth is how many of the chooser's own further questions are tried both ways.
	trialDepth = 2
)

// worth is the gain to be expected of an action. One that is possible only for what the chooser's side
// cannot see is worth nothing.
func (t *trial) worth(action combat.Action) float64 {
	if t.before.Battle == nil {
		t.before.Battle = t.actual.CopyInto(&t.known).HideFrom(t.chooser.Side)
	}
	if t.before.Engine.Blind && combat.Check(t.before.Battle, action) != nil {
		return 0
	}
	return t.try(t.before, action, trialDepth)
}

func (t *trial) try(from battle, action combat.Action, depth int) float64 {
	b, source := battle{from.CopyInto(&t.futures[depth])}, &forecast.Typical{}
	run := &combat.Run{Dice: source, Quiet: true}
	b.Do(run, action)
	return t.playOut(b, run, source, depth)
}

// playOut goes on until all that the action has set off is done.
func (t *trial) playOut(b battle, run *combat.Run, source *forecast.Typical, depth int) float64 {
	for i := 0; i < trialSteps && len(b.Steps) > 0 && (i == 0 || b.Resolving()); i++ {
		top := b.Steps.Top()
		if prompts := b.Prompts(); len(prompts) > 0 {
			if prompt := prompts[0]; depth > 0 && prompt.For == t.chooser.ID && len(prompt.Choices) > 1 && b.Asked() != nil && prompt.Kind != senretsu.AskTrigger {
				return t.bestAnswer(b, prompt, depth-1).worth
			}
			b.Do(run, prompts[0].Answer(prompts[0].Default()))
			continue
		}
		if source.Sum == 0 && b.AboutToRoll() {
			return t.roll(b, run, source, b.Aims()[0])
		}
		b.Steps = b.Steps[:len(b.Steps)-1]
		top.Run(b.Battle, run)
	}
	return b.gainOver(t.before, t.chooser.Side)
}

// roll weighs an attack's dice without trying each fall: it plays a typical one that lands, and
// corrects that by the estimate.
func (t *trial) roll(b battle, run *combat.Run, source *forecast.Typical, aim *skill.Event) float64 {
	target, odds := b.Fighter(aim.Subject), b.estimate(aim, nil)
	missed, downs := b.gainOver(t.before, t.chooser.Side), float64(count(odds.typicalDamage >= target.HP.Now))
	dealt := float64(min(odds.typicalDamage, target.HP.Now))
	correction := (odds.Mean-odds.Hit*dealt)*urgency(target) + (odds.Down-odds.Hit*downs)*downingWorth
	source.Sum = odds.typical
	return missed + odds.Hit*(t.playOut(b, run, source, 0)-missed) + sign(target.Side != t.chooser.Side)*correction
}

func (t *trial) bestAnswer(b battle, prompt combat.Prompt, depth int) best[combat.Choice] {
	choice := best[combat.Choice]{worth: anything}
	// Declining comes last in a prompt, and is tried first so that it wins a tie.
	for _, answer := range slices.Backward(prompt.Choices) {
		choice.consider(answer, t.try(b, prompt.Answer(answer), depth))
	}
	return choice
}

package irisbane

import (
	"maps"
	"math"
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/internal/text"
)

// maxFutures bounds the work of one forecast. A skill with more outcomes shows no odds.
const maxFutures = 2000

// chances is what an action may do to one piece.
type chances struct{ land, down, mean float64 }

// foresight is dice that walk through every future in turn. A whole attack check is one fork,
// by its number of successes, so that the real rules run a handful of times and not 6ⁿ.
type foresight struct {
	forks  []fork
	depth  int
	weight float64
	queued []int
}

type fork struct{ taken, ways int }

func (f *foresight) branch(ways int) int {
	if f.depth == len(f.forks) {
		f.forks = append(f.forks, fork{ways: ways})
	}
	f.depth++
	return f.forks[f.depth-1].taken
}

func (f *foresight) expect(attack bcdice.Attack) {
	successes := f.branch(attack.Dice + 1)
	p := float64(attack.Threshold) / 6
	f.weight *= math.Pow(p, float64(successes)) * math.Pow(1-p, float64(attack.Dice-successes))
	for i := range successes {
		f.weight *= float64(attack.Dice-i) / float64(i+1)
	}
	f.queued = slices.Concat(slices.Repeat([]int{1}, successes), slices.Repeat([]int{6}, attack.Dice-successes))
}

func (f *foresight) Roll(sides int) int {
	if len(f.queued) == 0 {
		f.weight /= float64(sides)
		return f.branch(sides) + 1
	}
	face := f.queued[0]
	f.queued = f.queued[1:]
	return face
}

// advance moves on to the next future, and reports whether there is one.
func (f *foresight) advance() bool {
	for len(f.forks) > 0 {
		last := &f.forks[len(f.forks)-1]
		if last.taken++; last.taken < last.ways {
			return true
		}
		f.forks = f.forks[:len(f.forks)-1]
	}
	return false
}

// imagine copies a battle that has no step waiting, without the domains' unrevealed effects.
func (b *Battle) imagine() *Battle {
	copied := &Battle{Core: b.Core, Focus: b.Focus, BurstsUsed: maps.Clone(b.BurstsUsed), Roster: make([]*piece, len(b.Roster))}
	for i, p := range b.Roster {
		twin := *p
		twin.suffered = 0
		twin.Skills, twin.Modified = slices.Clone(p.Skills), slices.Clone(p.Modified)
		twin.Powers = slices.DeleteFunc(slices.Clone(p.Powers), func(one power) bool { return one.Secret })
		copied.Roster[i] = &twin
	}
	return copied
}

// forecast plays a legal action in every future, with nobody reacting. It is indexed like Roster.
func (b *Battle) forecast(a combat.Action) []chances {
	all := make([]chances, len(b.Roster))
	seer := &foresight{}
	for range maxFutures {
		seer.depth, seer.weight = 0, 1
		future, run := b.imagine(), &combat.Run{Dice: seer, Quiet: true}
		refusal := combat.Apply(future, run, a)
		for prompts := future.Prompts(); refusal == nil && len(prompts) > 0; prompts = future.Prompts() {
			// The last choice of a prompt is always to do nothing.
			refusal = combat.Apply(future, run, prompts[0].Answer(prompts[0].Choices[len(prompts[0].Choices)-1]))
		}
		if refusal != nil {
			return nil
		}
		for i, p := range future.Roster {
			if p.suffered > 0 {
				all[i].land += seer.weight
				all[i].mean += seer.weight * float64(p.suffered)
			}
			if p.suffered > 0 && p.down() {
				all[i].down += seer.weight
			}
		}
		if !seer.advance() {
			return all
		}
	}
	return nil
}

// Odds implements combat.Presenter.
func (b *Battle) Odds(a combat.Action) text.Text {
	p := b.piece(a.Piece)
	if p == nil || len(b.Steps) > 0 || p.skill(a.Skill) == nil || !p.skill(a.Skill).attacks() || a.Verb == combat.Enter {
		return nil
	}
	var parts []text.Text
	for i, c := range b.forecast(a) {
		target := b.Roster[i]
		if c.land == 0 || !p.opposes(target) {
			continue
		}
		end := oddsDown
		if target.Role == domain {
			end = oddsVanish
		}
		part := sayOdds.With(text.Percent(c.land), end, text.Percent(c.down), text.Decimal(c.mean))
		if target.ID != a.Target {
			part = text.Pair(target.Name, part)
		}
		parts = append(parts, part)
	}
	return text.Join(sayAndThen, parts...)
}

var (
	sayOdds    = text.New("成功 {1}・{2} {3}・平均 {4}", "lands {1} · {2} {3} · mean {4}")
	oddsDown   = text.New("撃破", "downs")
	oddsVanish = text.New("消滅", "vanishes")
)

package simulate

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Stage is a small battle in which one piece holds a card, and its twin in which it does not.
type Stage struct {
	With, Without Match
	// Card is the card's name, and ID its id if it has one.
	Card text.Name
	ID   pack.ID
}

// Scene is one action and all that came of it.
type Scene struct {
	Events []combat.Event
	// Before and After are the pieces' numbers. For a card that only changes values, Without is what
	// After would have been with no such card.
	Before, After, Without []Measure
}

// Bounds on the search for a card's moment.
const (
	stageBattles = 24
	stageActions = 250
)

// Try plays the stage until the card does something, and returns that scene. It returns nil if the
// moment never came. An error is a *Fault.
func Try(ctx context.Context, stage Stage, seed uint64) (*Scene, error) {
	for n := uint64(0); n < stageBattles && ctx.Err() == nil; n++ {
		if scene, err := stage.play(seed, n); scene != nil || err != nil {
			return scene, err
		}
	}
	return nil, nil
}

func (s Stage) play(seed, n uint64) (*Scene, error) {
	run, twinRun := &combat.Run{Dice: dice.Seeded(seed, 2*n)}, &combat.Run{Dice: dice.Seeded(seed, 2*n), Quiet: true}
	b, err := s.With.Open(run)
	if err != nil {
		return nil, err
	}
	twin, err := s.Without.Open(twinRun)
	if err != nil {
		return nil, err
	}
	// Sensible players never do some things, such as a pointless move, so in later battles they waver.
	rng, players := dice.Seeded(seed, 2*n+1), []Players{Sensible(s.With.Game), Random(s.With.Game)}[:min(n+1, 2)]
	var scene Scene
	lowerLife(lifeLeft[n%uint64(len(lifeLeft))], b, twin)
	for range stageActions {
		awaited := b.Awaited()
		if len(b.Prompts()) == 0 {
			scene.After, scene.Events = Read(b), run.Shown()
			if run.Acted(s.Card) {
				return &scene, nil
			}
			if twin != nil && Differences(Read(twin), scene.After) != nil {
				scene.Without = Read(twin)
				return &scene, nil
			}
			run = &combat.Run{Dice: run.Dice}
			scene.Before = Read(b)
		}
		if b.Base().Winner != "" || len(awaited) == 0 {
			break
		}
		action := s.choose(b, run, awaited[0], players[rng.Roll(len(players))-1], rng)
		if refusal := combat.Apply(b, run, action); refusal != nil {
			return nil, &Unplayable{refusal.Why}
		}
		if twin != nil && combat.Apply(twin, twinRun, action) != nil {
			twin = nil
		}
	}
	return nil, nil
}

// lifeLeft is the percent of its life that each piece starts with, battle by battle: room for
// healing first, then the states that conditions ask for.
var lifeLeft = []int{75, 100, 40, 10}

func lowerLife(left int, battles ...combat.Battle) {
	for _, b := range battles {
		for _, piece := range b.Pieces() {
			life := b.Stats(piece.ID)[0]
			b.Set(&combat.Run{Quiet: true}, piece.ID, life.ID, max(life.Value*left/100, 1))
		}
	}
}

// choose uses the card once, as soon as anyone can. Before round 1, only the piece that is awaited does.
func (s Stage) choose(b combat.Battle, run *combat.Run, awaited combat.PieceID, otherwise Players, rng dice.Source) combat.Action {
	for _, piece := range append([]combat.Piece{{ID: awaited}}, b.Pieces()...) {
		uses := slices.DeleteFunc(combat.Legal(b, piece.ID), func(a combat.Action) bool {
			return a.Skill != s.ID && a.Value.Skill() != s.ID || b.Base().Round == 0 && piece.ID != awaited ||
				len(b.Prompts()) > 0 && a.Verb != combat.Answer
		})
		if len(uses) > 0 && s.ID != "" && !run.Acted(s.Card) {
			return uses[rng.Roll(len(uses))-1]
		}
	}
	if _, seated := b.Base().Seats[awaited]; !seated {
		otherwise = Sensible(s.With.Game)
	}
	return otherwise(b, awaited, rng)
}

package canvastest

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
	"shinpan/store"
)

// Strikes returns a missed attack, then one that has downed a target and waits on another.
func Strikes(portrait pack.Portrait) []store.Strike {
	hero := store.Actor{ID: "aoi", Name: text.Name{JA: "葵", EN: "Aoi"}, Side: combat.PCs, Portrait: portrait}
	foe := store.Actor{ID: "foe", Name: text.Named(LongName), Side: combat.Enemies}
	return []store.Strike{
		{By: foe, Roll: &combat.Roll{Dice: []int{1, 2}, Verdict: combat.Miss}, Targets: []store.Target{{Actor: hero}}},
		{By: hero, Roll: &combat.Roll{Dice: []int{6, 1, 3, 4, 5, 2, 2}, Threshold: 4, Verdict: combat.Critical}, Targets: []store.Target{
			{Actor: foe, Hurt: true, Damage: 17, Down: true}, {Actor: foe},
		}},
	}
}

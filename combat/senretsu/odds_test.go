package senretsu

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
	"shinpan/internal/text"
)

// enumerate plays an action through the engine with every fall of the dice. Nobody declares
// anything more, and the attacker takes the weapon that hurts more.
func (tb *table) enumerate(a combat.Action, target combat.PieceID) (lands, downs, damage int) {
	before := tb.Battle
	for fall := range rolls {
		worst, landed := 0, false
		for _, weapon := range []combat.Choice{chooseMain, chooseSub} {
			tb.Battle = before
			tb.change(func(*combat.Run) {})
			// With HP to spare, the whole damage shows in what is left.
			tb.fighter(target).HP = Gauge{1000, 1000}
			tb.dice.Queue(fall/6+1, fall%6+1)
			tb.apply(a)
			asked := false
			for tb.attack() != nil {
				prompt := tb.Prompts()[0]
				choice := prompt.Choices[len(prompt.Choices)-1]
				if prompt.Kind == promptWeapon {
					choice, asked = weapon, true
				}
				tb.apply(prompt.Answer(choice))
			}
			lost := 1000 - tb.fighter(target).HP.Now
			worst, landed = max(worst, lost), landed || lost > 0
			if !asked {
				break
			}
		}
		if damage += worst; landed {
			lands++
		}
		if worst >= before.fighter(target).HP.Now {
			downs++
		}
	}
	tb.Battle = before
	return lands, downs, damage
}

func TestOddsEqualAFullEnumerationThroughTheEngine(t *testing.T) {
	source := "shields: [{id: lid, protect: 2}]\n" + duel("main: w7, sub: fire5, skills: [frenzy, crit], statuses: [fear], "+swordsman,
		"main: w4, shield: lid, weak: [fire], skills: [wall], "+swordsman, frenzy, crit, wall)
	for line, before := range map[string][]string{
		"hero attack @foe":           nil,
		"hero attack @foe +crit":     nil,
		"hero answer skill:frenzy:2": {"hero attack @foe"},
		"foe answer skill:wall":      {"hero attack @foe +frenzy", "hero answer skill:crit"},
		"foe attack-end @hero":       {"hero end"},
		"hero answer guard":          {"hero guard", "hero end", "foe enemy @hero"},
		"hero answer evade":          {"hero evade", "hero end", "foe enemy @hero"},
	} {
		tb := gather(t, source, "enemy_hp", "exact").deploy()
		for _, secret := range tb.Secrets() {
			tb.Reveal(tb.last, secret.ID)
		}
		tb.set("hero", "shaken", 1)
		tb.set("hero", "hp", 17)
		tb.set("foe", "hp", 13)
		tb.do(before...)
		target := map[combat.PieceID]combat.PieceID{"hero": "foe", "foe": "hero"}[tb.Turn()]
		shown := text.Plain(tb.Odds(action(line)), text.EN)
		lands, downs, damage := tb.enumerate(action(line), target)
		share := func(ways int) float64 { return math.Round(100 * float64(ways) / rolls) }
		assert.Regexp(t, fmt.Sprintf("lands %.0f%% · mean damage %.1f · (it )?downs %.0f%%", share(lands), float64(damage)/rolls, share(downs)), shown, line)
	}
}

func TestTheOddsOfEscape(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	tb.set("foe", "speed", 12)
	assert.Equal(t, "succeeds 58%", text.Plain(tb.Odds(action("hero escape")), text.EN))
}

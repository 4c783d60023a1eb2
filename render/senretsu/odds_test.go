package senretsu_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/forecast"
	"shinpan/combat/senretsu"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	board "shinpan/render/senretsu"
)

func duel(t *testing.T, lines ...string) *senretsu.Battle {
	p := playtest.Open(t, playtest.Options{Packs: []string{"testdata/odds.yaml"}})
	p.Do("gm: /battle start duel", "a: /join hero", "a: /entry 1", "gm: /battle begin", "gm: /gm reveal foe:0", "gm: /gm reveal foe:1",
		"gm: /gm set hero shaken 1", "gm: /gm set hero hp 17", "gm: /gm set foe hp 13")
	p.Do(lines...)
	return p.Read().Battle.(*senretsu.Battle)
}

// falls is in how many ways two dice can fall.
const falls = 36

// enumerate plays an action with every fall of the dice. Nobody declares anything more, and the
// attacker takes the weapon that hurts more.
func enumerate(t *testing.T, before *senretsu.Battle, action combat.Action, target combat.PieceID) (lands, downs, damage int) {
	for fall := range falls {
		worst := 0
		for _, weapon := range senretsu.WeaponChoices {
			b, source := before.Copy(), dice.Scripted(dice.Seeded(1, 1))
			// With HP to spare, the whole damage shows in what is left.
			b.Fighter(target).HP = senretsu.Gauge{Now: 1000, Max: 1000}
			source.Queue(fall/6+1, fall%6+1)
			require.True(t, forecast.Play(b, &combat.Run{Dice: source}, action, func(prompt combat.Prompt) combat.Choice {
				if prompt.Kind == senretsu.AskWeapon {
					return weapon
				}
				return prompt.Choices[len(prompt.Choices)-1]
			}))
			worst = max(worst, 1000-b.Fighter(target).HP.Now)
		}
		if damage += worst; worst > 0 {
			lands++
		}
		if worst >= before.Fighter(target).HP.Now {
			downs++
		}
	}
	return lands, downs, damage
}

func TestOddsEqualAFullEnumeration(t *testing.T) {
	answer := func(piece combat.PieceID, choice combat.Choice) combat.Action {
		return combat.Action{Verb: combat.Answer, Piece: piece, Value: choice}
	}
	for action, before := range map[combat.Action][]string{
		{Verb: combat.Attack, Piece: "hero", Target: "foe"}:                nil,
		{Verb: combat.Attack, Piece: "hero", Target: "foe", Skill: "crit"}: nil,
		{Verb: senretsu.AttackAndEnd, Piece: "foe", Target: "hero"}:        {"a: /turn end"},
		answer("hero", "skill:frenzy:2"):                                   {"a: /attack foe"},
		answer("foe", "skill:wall"):                                        {"a: /attack foe frenzy", "a: /answer skill:crit"},
		answer("hero", "guard"):                                            {"a: /guard", "a: /turn end", "gm: /enemy act target:hero"},
		answer("hero", "evade"):                                            {"a: /evade", "a: /turn end", "gm: /enemy act target:hero"},
	} {
		b := duel(t, before...)
		lands, downs, damage := enumerate(t, b, action, b.Targets(b.Fighter(b.Turn()))[0].ID)
		share := func(ways int) float64 { return math.Round(100 * float64(ways) / falls) }
		want := fmt.Sprintf("lands %.0f%% · (it )?downs %.0f%% · mean %.1f", share(lands), share(downs), float64(damage)/falls)
		assert.Regexp(t, want, text.Plain(board.Present(b).Odds(action), text.EN), action)
	}
}

func TestTheOddsOfEscape(t *testing.T) {
	odds := board.Present(duel(t, "gm: /gm set foe speed 12")).Odds(combat.Action{Verb: senretsu.Escape, Piece: "hero"})
	assert.Equal(t, "succeeds 58%", text.Plain(odds, text.EN))
}

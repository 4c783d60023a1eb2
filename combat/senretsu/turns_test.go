package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
)

const race = `
skills:
  - {id: dash, target: self, effects: [{extra_turn: true}]}
characters:
  - {id: nine, hp: 50, speed: 9, main: w4}
  - {id: six, hp: 50, speed: 6, main: w4, items: {tonic: 1}}
  - {id: three, hp: 50, speed: 3, main: w4, skills: [dash]}
enemies:
  - {id: foe, hp: 50, speed: 0, main: w4}
encounters:
  - {id: fight, enemies: [{enemy: foe}]}
`

func TestS4OrderIsCheckedAnewAfterEachTurn(t *testing.T) {
	tb := fight(t, race)
	tb.set("three", "speed", 20)
	tb.turns("nine")
	tb.set("nine", "speed", 1)
	tb.turns("three six foe")
	assert.Equal(t, 2, tb.Round, "a change of speed gives no second turn")
	assert.True(t, tb.last.Renewed)
	tb.set("foe", "speed", -1)
	tb.turns("three six nine three")
}

func TestS4Ties(t *testing.T) {
	for rule, want := range map[string]string{"pcs": "nine six three foe", "enemies": "foe nine six three"} {
		tb := gather(t, race, "ties", rule)
		for _, f := range tb.Fighters {
			tb.set(f.ID, "speed", 4)
		}
		tb.deploy().turns(want)
	}
}

func TestS4WithEverySpeedBelowZeroTheBattleWaitsForTheGM(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	tb.refused("- round", combat.WrongPhase)
	tb.set("hero", "speed", -1)
	tb.set("foe", "speed", -1)
	tb.turns("hero")
	assert.Equal(t, []combat.PieceID{combat.NoPiece}, tb.Awaited())
	tb.do("- round")
	assert.Equal(t, 3, tb.Round)
	tb.set("foe", "speed", 0)
	tb.turns("foe foe")
}

func TestS4ARoundNeverOpensOnSomeoneWhoIsDown(t *testing.T) {
	tb := fight(t, race)
	tb.turns("nine six three")
	tb.set("nine", "hp", 0)
	tb.turns("foe six three foe")
}

func TestS4RemovingPiecesCostsNobodyATurn(t *testing.T) {
	tb := fight(t, race)
	tb.turns("nine")
	tb.change(func(run *combat.Run) { tb.Remove(run, "nine") })
	assert.EqualValues(t, "six", tb.Turn())
	tb.change(func(run *combat.Run) { tb.Remove(run, "six") })
	tb.turns("three foe")
	assert.Equal(t, 2, tb.Round)
}

func TestS4LatecomersTakeOneTurnInTheRound(t *testing.T) {
	tb := fight(t, race)
	tb.turns("nine")
	tb.change(func(run *combat.Run) { tb.Remove(run, "nine") })
	tb.change(func(run *combat.Run) { tb.Remove(run, "three") })
	tb.change(func(run *combat.Run) { require.Nil(t, tb.Reinforce(run, tb.catalog, "foe", 2, 0)) })
	require.Nil(t, tb.join("nine"))
	require.Nil(t, tb.join("three"))
	tb.do("nine entry 1", "three entry 2")
	tb.turns("six three foe foe-2 foe-3 nine")
}

func TestS5AnExtraTurnFollowsThePresentOne(t *testing.T) {
	tb := fight(t, race)
	tb.do("three skill +dash")
	tb.turns("nine three six three foe nine six three")
	tb.do("three skill +dash")
	tb.turns("foe")
	assert.Equal(t, 2, tb.Round, "the round waits for the extra turn")
	tb.turns("three nine")
}

func TestS6OneAttackAndOneStandardAction(t *testing.T) {
	tb := fight(t, race)
	tb.refused("six attack @foe", combat.NotYourGo)
	tb.refused("six item +tonic", combat.NotYourGo)
	tb.do("nine guard")
	tb.refused("nine evade", combat.UsedUp)
	tb.roll(1, 1, "nine attack @foe")
	tb.refused("nine attack @foe", combat.UsedUp)
	tb.turns("nine")

	tb.set("six", "hp", 45)
	tb.refused("six item +herb", combat.BadSkill)
	tb.do("six item +tonic")
	tb.hp("six", 50)
	tb.refused("six guard", combat.UsedUp)
	tb.set("six", "hp", 0)
	assert.EqualValues(t, "three", tb.Turn(), "going down ends the turn")
	tb.set("six", "hp", 1)
	tb.turns("three foe nine")
	tb.refused("six item +tonic", combat.CannotPay)
}

func TestS7AStanceWorksOnceOnEachAttackUntilTheNextTurn(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4, skills: [dash]", "{id: dash, target: self, effects: [{extra_turn: true}]}"))
	tb.do("hero evade", "hero end", "foe skill +dash", "foe enemy @hero")
	tb.asks("hero react evade pass")
	tb.roll(2, 2, "hero answer evade")
	tb.hp("hero", 100)
	tb.do("foe end", "foe enemy @hero")
	tb.roll(2, 2, "hero answer pass")
	tb.hp("hero", 92)
	tb.turns("foe hero")
	tb.roll(1, 1, "foe enemy @hero")
	tb.asks("")
}

func TestAnEnemyCanAttackAndEndInOneAction(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	tb.refused("hero attack-end @foe", combat.BadTarget)
	tb.do("hero guard", "hero end", "foe attack-end @hero")
	tb.roll(2, 3, "hero answer pass")
	tb.hp("hero", 91)
	assert.EqualValues(t, "hero", tb.Turn())
}

func TestS8ASideThatIsAllDownLoses(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	tb.set("foe", "hp", 3)
	tb.roll(6, 6, "hero attack @foe")
	tb.hp("foe", 0)
	assert.Equal(t, combat.PCs, tb.Winner)
	assert.Equal(t, combat.Over, tb.Phase)
	assert.Empty(t, tb.Awaited())
	tb.refused("hero end", combat.WrongPhase)
}

func TestS8ASideThatIsDownBeforeRoundOneLosesAsItBegins(t *testing.T) {
	tb := gather(t, duel("main: w4", "main: w4"))
	tb.set("hero", "hp", 0)
	tb.do("- begin")
	assert.Equal(t, combat.Enemies, tb.Winner)
	tb.start()
	tb.refused("- begin", combat.WrongPhase)
}

func TestS8Surrender(t *testing.T) {
	tb := fight(t, race)
	tb.Seat("six", "nine")
	tb.do("three surrender")
	tb.refused("three surrender", combat.UsedUp)
	tb.turns("nine six three foe")
	tb.do("six surrender")
	assert.Equal(t, Turns, tb.Phase, "last round's agreement has lapsed")
	tb.do("three surrender")
	assert.Equal(t, combat.Enemies, tb.Winner, "one word speaks for all of a player's PCs")

	tb = fight(t, race)
	tb.do("nine surrender", "six surrender")
	tb.set("three", "hp", 0)
	assert.Equal(t, combat.Enemies, tb.Winner, "the fallen have no say")

	tb = fight(t, race)
	tb.do("foe surrender")
	assert.Equal(t, combat.PCs, tb.Winner)
}

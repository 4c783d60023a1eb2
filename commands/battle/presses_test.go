package battle_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/terminal"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

// evening counts what a table presses, and how often it is pinged. Each press takes ten seconds.
type evening struct {
	*playtest.Table
	t              *testing.T
	presses, pings int
}

func (e *evening) count(output terminal.Output) {
	for _, message := range output.Messages {
		e.pings += len(message.Pings)
	}
}

// offered lists the buttons that a user has without another press: the newest board's, and
// those of a private message that came with it.
func (e *evening) offered(user chat.UserID) (ids []string) {
	visible := e.Channel.Visible(user)
	newest := 0
	for _, posted := range visible {
		if posted.Board {
			newest = posted.Revision
		}
	}
	for _, posted := range visible {
		for _, row := range posted.Rows {
			for _, button := range row.Buttons {
				if posted.Revision >= newest {
					ids = append(ids, button.ID)
				}
			}
		}
	}
	return ids
}

// press takes the first button whose id starts with one of wanted, the best first.
func (e *evening) press(user chat.UserID, wanted ...string) string {
	offered := e.offered(user)
	for _, start := range wanted {
		if i := slices.IndexFunc(offered, func(id string) bool { return strings.HasPrefix(id, start) }); i >= 0 {
			e.presses++
			e.count(e.Do(string(user) + ": press " + offered[i]))
			e.count(e.Do("wait 10s"))
			return offered[i]
		}
	}
	require.Failf(e.t, "no button", "%s wants one of %v, and has %v", user, wanted, offered)
	return ""
}

func (e *evening) awaited() (combat.PieceID, chat.UserID, int) {
	table := e.Read()
	piece := table.Battle.Awaited()[0]
	return piece, table.Runner(piece), table.Battle.Base().Round
}

func TestTwentySevenAttacksOnTheBossTakeFewPressesAndPings(t *testing.T) {
	e := &evening{Table: playtest.Open(t, playtest.Options{Lang: text.EN, Seed: 1, Packs: []string{"testdata/drill.yaml"}}), t: t}
	e.Do("gm: /battle start drill")
	for _, id := range []string{"one", "two", "three"} {
		e.Do(id+": /join "+id, id+": /entry 1", "gm: /gm set "+id+" cell 0", "gm: /gm set "+id+" face 1")
	}
	e.Do("gm: /battle begin", "gm: /always")
	e.press("gm", "always:dodge")
	attacks := 0
	for _, user, round := e.awaited(); round <= 3; _, user, round = e.awaited() {
		pressed := e.press(user, "barrier:2", "barrier:1", "take", "keep", "again", "strike:boss", "skill:sweep", "enemy", "round", "panel")
		if pressed == "again" || strings.HasPrefix(pressed, "strike") {
			attacks++
		}
		require.Less(t, e.presses, 200)
	}
	t.Logf("%d attacks: %d presses, %d pings", attacks, e.presses, e.pings)
	assert.GreaterOrEqual(t, attacks, 27)
	assert.LessOrEqual(t, e.presses, 75)
	assert.LessOrEqual(t, e.pings, 20)
}

func TestABattleLineRoundTakesFewPresses(t *testing.T) {
	e := &evening{Table: playtest.Open(t, playtest.Options{Lang: text.EN, Seed: 1, Packs: []string{"testdata/drill-lines.yaml"}}), t: t}
	e.Do("gm: /battle start drill")
	for _, id := range []string{"one", "two", "three"} {
		e.Do(id+": /join "+id, id+": /entry 1")
	}
	e.Do("gm: /battle begin")
	// In every round each PC attacks with its skill and guards, and each enemy attacks. Nobody has a standing answer.
	perRound := map[int]int{}
	for _, user, round := e.awaited(); round <= 3; _, user, round = e.awaited() {
		e.press(user, "again:", "guard-end", "attack-end:", "skill:push", "aim:", "guard")
		perRound[round]++
		require.Less(t, e.presses, 200)
	}
	t.Logf("presses by round: %v", perRound)
	for round := 1; round <= 3; round++ {
		assert.LessOrEqual(t, perRound[round], 16, "round %d", round)
	}
}

func TestTheWishFormOpensWithThePresentWish(t *testing.T) {
	p := defending(t)
	form := p.Do("gm: /gm set boss fate 0", "a: /judgment wish Exile", "a: press wish").Form
	assert.Equal(t, "Exile", form.Fields[0].Value)
}

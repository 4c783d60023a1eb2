package playtest_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/render"
)

// seat starts an encounter and gives each character to a player of the same name.
func seat(p *playtest.Table, encounter pack.ID, party []pack.ID) {
	p.Do("gm: /battle start " + string(encounter))
	for _, id := range party {
		p.Do(fmt.Sprintf("%s: /join %s", id, id))
	}
}

// actionButtons lists those of the last reply's private message that act on the battle.
func actionButtons(p *playtest.Table) []chat.Button {
	var buttons []chat.Button
	for _, row := range p.Last.Messages[len(p.Last.Messages)-1].Rows {
		for _, button := range row.Buttons {
			if route, _, _ := strings.Cut(button.Token, "|"); route == string(render.ToAct) || route == string(render.ToPlan) {
				buttons = append(buttons, button)
			}
		}
	}
	return buttons
}

// pressOnward opens an awaited user's panel and presses buttons until the battle changes. Each
// must be accepted. It returns the last press.
func pressOnward(t *testing.T, p *playtest.Table, rng *rand.Rand) (chat.UserID, chat.Button) {
	user := oneOf(rng, p.Read().AwaitedUsers())
	p.Do(string(user) + ": /panel")
	for {
		button := oneOf(rng, actionButtons(p))
		output := p.Press(user, button.Token)
		require.True(t, output.OK, "%s: %+v", button.ID, output.Messages)
		if output.Form != nil {
			output = p.Do(string(user) + ": fill words")
		}
		if !output.Messages[0].Private {
			return user, button
		}
	}
}

// withoutAgreement is the stored battle as undo would restore it (I21).
func withoutAgreement(t *testing.T, p *playtest.Table) string {
	table := p.Read()
	table.Battle.Undone()
	return playtest.JSON(t, table.Battle)
}

func TestButtonsSucceedOnceAndUndoRestores(t *testing.T) {
	eachSample(t, 2, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 3))
		p := playtest.Open(t, playtest.Options{Packs: s.packs, Seed: seed, Lang: text.Langs[seed%2]})
		seat(p, s.encounter.Heading().ID, s.encounter.Suggested())
		if seed%2 == 1 {
			p.Do("gm: /gm dice physical")
		}
		var history []string
		for len(history) < playtest.Scaled(24>>seed, 110>>(2*seed)) && p.Read().Running() {
			before, snapshot := withoutAgreement(t, p), p.Stored().Snapshot
			user, button := pressOnward(t, p, rng)
			stored := p.Stored()
			if !slices.Equal(snapshot, stored.Snapshot) || button.ID == "pause" {
				history = append(history, before)
			}
			if button.ID != "pause" && button.ID != "wish" {
				require.Equal(t, chat.Stale, p.Press(user, button.Token).Error, "a double click on %s", button.ID)
				require.Equal(t, stored, p.Stored())
			}
		}
		for _, earlier := range slices.Backward(history) {
			p.Do("gm: /undo")
			require.Equal(t, earlier, playtest.JSON(t, p.Read().Battle))
		}
	})
}

func TestARefusedCommandChangesNothing(t *testing.T) {
	junk := []string{"0", "1", "3", "7", "-1", "+99999999999999999999", "boss", "d2", "keep", "roll", "fate", "hp", "**a||b", "＠everyone", "\x00", "skill:", strings.Repeat("長", 1001)}
	eachSample(t, 1, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 4))
		p := playtest.Open(t, playtest.Options{Packs: s.packs, Seed: seed})
		seat(p, s.encounter.Heading().ID, s.encounter.Suggested())
		commands := slices.DeleteFunc(slices.Clone(p.App.Commands()), func(c chat.Command) bool {
			return slices.Contains([]string{"gm move", "gm handover", "encounter test", "enemy auto"}, c.Path)
		})
		refusals := 0
		tries := playtest.Scaled(100, 400)
		for n := range tries {
			if table := p.Read(); n%10 == 0 && table.Running() && len(table.Battle.Pieces()) > 1 {
				pressOnward(t, p, rng)
			}
			table, command := p.Read(), oneOf(rng, commands)
			if table.Battle == nil {
				break
			}
			words := slices.Clone(junk)
			for _, piece := range table.Battle.Pieces() {
				words = append(words, string(piece.ID))
				for _, a := range table.Battle.Candidates(piece.ID)[:min(3, len(table.Battle.Candidates(piece.ID)))] {
					words = append(words, string(a.Skill))
				}
			}
			line := oneOf(rng, []string{"gm", "gm", "stranger", string(table.Runner(combat.PieceID(s.encounter.Suggested()[0])))}) + ": "
			line += oneOf(rng, []string{"", "", "", "suggest "}) + "/" + command.Path
			for _, option := range command.Options {
				if option.Required || rng.IntN(3) == 0 {
					line += fmt.Sprintf(` %s:"%s"`, option.Name, oneOf(rng, words))
				}
			}
			before := p.Stored()
			if output := p.Try(line); !output.OK {
				refusals++
				require.NotEqual(t, chat.Failed, output.Error, line)
				require.Equal(t, before, p.Stored(), line)
				require.True(t, len(output.Messages) == 1 && output.Messages[0].Private, line)
			}
		}
		require.Greater(t, refusals, tries/8)
	})
}

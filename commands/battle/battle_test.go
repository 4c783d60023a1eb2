package battle_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

func TestScripts(t *testing.T) { playtest.Scripts(t, "testdata/*.play") }

// defending stops with both avengers asked how to meet the same attack.
func defending(t *testing.T) *playtest.Table {
	p := playtest.Open(t, playtest.Options{Lang: text.EN})
	p.Do("gm: /battle start circus", "a: /join akari", "b: /join tsumugi", "a: /entry 1", "b: /entry 4", "gm: /battle begin",
		"dice 1 1 1 1 6 6", "gm: /enemy act jeers")
	return p
}

func token(t *testing.T, p *playtest.Table, user chat.UserID, id string) string {
	found, on := p.Channel.Control(user, id)
	require.NotNil(t, on, id)
	return found
}

func bursts(p *playtest.Table, piece combat.PieceID) int {
	for _, stat := range p.Read().Battle.Stats(piece) {
		if stat.ID == "bursts" {
			return stat.Value
		}
	}
	return -1
}

func TestAnotherPlayersAnswerSpoilsNoButton(t *testing.T) {
	p := defending(t)
	barrier := token(t, p, "a", "barrier")
	assert.True(t, p.Press("a", barrier).OK)
	assert.Equal(t, chat.Stale, p.Press("a", barrier).Error)
	assert.True(t, p.Press("b", barrier).OK)
	assert.Equal(t, []int{5, 5}, []int{bursts(p, "akari"), bursts(p, "tsumugi")})
}

func TestButtonsGoStaleWithAnUndoOrANewBattle(t *testing.T) {
	p := defending(t)
	take := token(t, p, "a", "take")
	p.Do("b: press take", "gm: /undo")
	assert.Equal(t, chat.Stale, p.Press("a", take).Error)
	take = token(t, p, "a", "take")
	p.Do("gm: /battle end", "gm: /battle start circus", "a: /join akari")
	assert.Equal(t, chat.Stale, p.Press("a", take).Error)
}

func TestMalformedTokensAreRefused(t *testing.T) {
	p := defending(t)
	before := p.Stored()
	for _, route := range []string{"a", "join", "undo", "habit", "rule", "tools", "adjust", "nowhere"} {
		for _, rest := range []string{"|zzzzzzzzzzzzzzzz|-1|-1|x|x|x|x|x|x", "|1|0|0|answer|?|?|?|?|x"} {
			assert.False(t, p.Press("a", route+rest).OK, route+rest)
		}
	}
	assert.Equal(t, before, p.Stored())
}

func TestConcurrentPressesAndRedeliveriesCountOnce(t *testing.T) {
	p := defending(t)
	barrier := token(t, p, "a", "barrier")
	var group sync.WaitGroup
	for n := range 12 {
		group.Go(func() {
			press := p.Channel.Request("a", chat.Pressed)
			press.ID, press.Token = chat.RequestID(fmt.Sprint(n)), barrier
			p.App.Handle(t.Context(), press)
			typed := p.Channel.Request("b", chat.Typed)
			typed.ID, typed.Command, typed.Values = "again", "answer", map[string]string{"choice": "barrier"}
			p.App.Handle(t.Context(), typed)
		})
	}
	group.Wait()
	assert.Equal(t, []int{5, 5}, []int{bursts(p, "akari"), bursts(p, "tsumugi")})
}

func TestUndoGoesBackAHundredSteps(t *testing.T) {
	p := defending(t)
	before := p.Stored().Snapshot
	for range 100 {
		p.Do("gm: /gm set boss fate +1")
	}
	for range 100 {
		p.Do("gm: /undo")
	}
	assert.Equal(t, before, p.Stored().Snapshot)
}

func TestPublicMessagesUseTheChannelsLanguageAndPrivateOnesTheReaders(t *testing.T) {
	p := playtest.Open(t, playtest.Options{})
	p.Channel.Lang = text.EN
	messages := p.Do("gm: /battle start circus").Messages
	assert.Contains(t, messages[0].Text, "掌握者")
	assert.Contains(t, messages[1].Text, "House rules")
	assert.Contains(t, p.Do("gm: /gm language en").Messages[0].Text, "Boss")
}

func TestWhoAskedForAPauseIsNotStored(t *testing.T) {
	p := defending(t)
	p.Do("gm: /gm set boss fate 0", "a: /judgment wish x", "b: /judgment wish y", "a: /judgment agree", "bystander: /judgment pause")
	table := p.Read()
	step, _, err := table.LastStep()
	require.NoError(t, err)
	log, err := table.Log()
	require.NoError(t, err)
	stored := p.Stored()
	assert.NotContains(t, string(stored.Snapshot)+string(stored.Settings)+playtest.JSON(t, step)+playtest.JSON(t, log), "bystander")
}

func TestLongNarrationIsRefusedWithTheAction(t *testing.T) {
	p := defending(t)
	assert.Equal(t, chat.TooLarge, p.Try("a: /answer barrier say:"+strings.Repeat("あ", 1001)).Error)
	assert.Equal(t, 6, bursts(p, "akari"))
}

func TestChoicesPageWithNoneDropped(t *testing.T) {
	p := playtest.Open(t, playtest.Options{})
	p.Do("gm: /battle start toll-bridge", "a: /join tsubaki", "a: /entry 1", "gm: /gm add footpad count:25 position:1", "gm: /battle begin")
	want := 0
	for _, a := range combat.Legal(p.Read().Battle, "tsubaki") {
		if a.Verb == combat.Attack && a.Skill == "" {
			want++
		}
	}
	require.Greater(t, want, 25)
	targets := map[string]bool{}
	for _, line := range []string{"a: /attack", "a: press more"} {
		for _, button := range p.Do(line).Messages[0].Buttons {
			if strings.HasPrefix(button.ID, "target:") {
				targets[button.ID] = true
			}
		}
	}
	assert.Len(t, targets, want)
}

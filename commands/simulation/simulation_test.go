package simulation_test

import (
	"bytes"
	"context"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/store"
)

// In "cellar" the rat falls to the first blow, so the battles are short.
const cellar = `
system: senretsu
weapons: [{id: stick, name: Stick, hit: 2}]
characters:
  - {id: quick, name: Quick, hp: 1, speed: 1, main: stick}
  - {id: slow, name: Slow, hp: 1, main: stick}
enemies: [{id: rat, name: Rat, hp: 1, main: stick}]
encounters:
  - {id: cellar, name: Cellar, enemies: [{enemy: rat}]}
  - {id: attic, name: Attic, party: [quick], enemies: [{enemy: rat}]}`

func channel(t *testing.T) *local.Channel {
	file := filepath.Join(t.TempDir(), "cellar.yaml")
	require.NoError(t, os.WriteFile(file, []byte(cellar), 0o600))
	db, err := store.Open(filepath.Join(t.TempDir(), "table.db"))
	require.NoError(t, err)
	t.Cleanup(func() { db.Close() })
	bot, err := app.New(app.Options{DB: db, Packs: []string{file}})
	require.NoError(t, err)
	return local.New(bot, text.EN)
}

// report returns what the GM is left with, which nobody else may see.
func report(t *testing.T, c *local.Channel, line string) *local.Posted {
	before := len(c.Visible("alice"))
	c.Do(t.Context(), "gm", line, nil)
	assert.Len(t, c.Visible("alice"), before)
	seen := c.Visible("gm")
	return seen[len(seen)-1]
}

func words(message *local.Posted) string { return text.Plain(message.Body, text.EN) }

func TestASimulationIsPrivateAndComesWithAChart(t *testing.T) {
	message := report(t, channel(t), "/encounter test Attic")
	assert.Contains(t, words(message), "The PCs win: 100%")
	assert.Contains(t, words(message), "Quick")
	_, err := png.Decode(bytes.NewReader(message.Picture.PNG()))
	assert.NoError(t, err)
}

func TestASimulationTakesTheChannelsPartyAndHouseRules(t *testing.T) {
	c := channel(t)
	assert.Contains(t, words(report(t, c, "/encounter test cellar")), "it took sample characters")
	c.Do(t.Context(), "gm", "/battle start cellar", nil)
	c.Do(t.Context(), "alice", "/join slow", nil)
	assert.Regexp(t, `(?s)win: 100%.*Slow`, words(report(t, c, "/encounter test cellar")))
	c.Do(t.Context(), "gm", "/gm rule ties enemies", nil)
	assert.Contains(t, words(report(t, c, "/encounter test cellar")), "win: 0%")
	assert.Contains(t, words(report(t, c, "/encounter test cellar party:slow,quick")), "win: 100%")
}

func TestBadNamesAreRefusedAtOnce(t *testing.T) {
	c := channel(t)
	for _, line := range []string{"/encounter test nowhere", "/encounter test attic party:nobody", "/encounter test attic party:slow,slow"} {
		assert.Equal(t, chat.BadInput, c.Do(t.Context(), "gm", line, nil).Refused, line)
	}
}

func TestASimulationStopsWithItsContext(t *testing.T) {
	c := channel(t)
	request, err := c.Typed("gm", "/encounter test attic", nil)
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	message := c.Handler.Handle(t.Context(), request).Later(ctx)
	assert.True(t, message.Private)
	assert.Nil(t, message.Picture)
}

const duel = `system: senretsu
weapons: [{id: club, name: Club, hit: 5}]
characters: [{id: ann, name: Ann, hp: 60, speed: 2, main: club}]
enemies: [{id: ogre, name: Ogre, hp: 10, main: club}]
encounters: [{id: den, name: Den, enemies: [{enemy: ogre}]}, {id: cave, name: Cave, enemies: [{enemy: ogre}]}]`

func TestTuningReachesTheWantedRateAndAppliesOnce(t *testing.T) {
	c := channel(t)
	c.Do(t.Context(), "gm", "/pack import", nil)
	c.Do(t.Context(), "gm", "fill data:"+strconv.Quote(duel), nil)
	c.Do(t.Context(), "gm", "/encounter show Den", nil)
	assert.Regexp(t, `(?s)win: >99.*Ann.*your own characters`, words(report(t, c, "press test")))
	assert.Regexp(t, `(?s)HP of Ogre: 10 → \d\d\n.*win (5[3-9]|6[0-7])`, words(report(t, c, "pick tune 60")))

	token, _ := c.Control("gm", "apply")
	assert.Contains(t, words(report(t, c, "press apply")), "Saved in “Den”")
	assert.Regexp(t, `win: (5[3-9]|6[0-7])`, words(report(t, c, "press test")))
	assert.Regexp(t, `win: >99`, words(report(t, c, "/encounter test Cave")), "the other encounter's ogre is as it was")
	again := c.Request("gm", chat.Pressed)
	again.Token = token
	assert.Equal(t, chat.Stale, c.Send(t.Context(), again, nil).Refused)
}

func TestTuningAnothersEncounterMakesACopy(t *testing.T) {
	c := channel(t)
	assert.Equal(t, chat.BadInput, c.Do(t.Context(), "gm", "/encounter test attic win:100", nil).Refused)
	assert.Contains(t, words(report(t, c, "/encounter test cellar party:slow,quick win:1")), "HP of Rat: 1 →")
	assert.Contains(t, words(report(t, c, "press apply")), "Cellar (copy)")
}

const hermit = `system: senretsu
weapons: [{id: club, name: Club, hit: 5}, {id: twig, name: Twig, hit: 99}]
skills: [{id: hum, name: Hum, card: 昔の歌を口ずさむ。}, {id: jab, name: Jab, card: 増強1を行う。}]
characters: [{id: ann, name: Ann, hp: 9999, speed: 2, main: club, skills: [jab]}]
enemies: [{id: elder, name: Elder, hp: 1, main: twig, skills: [hum]}]
encounters: [{id: hut, name: Hut, enemies: [{enemy: elder, count: 2}]}]`

func TestATestCountsWhatItCouldNotPlayAndTuningSaysWhenNothingHelps(t *testing.T) {
	c := channel(t)
	c.Do(t.Context(), "gm", "/pack import", nil)
	c.Do(t.Context(), "gm", "fill data:"+strconv.Quote(hermit), nil)
	assert.Regexp(t, `could not play 1 card in full.*\(Hum\)`, words(report(t, c, "/encounter test Hut")))
	assert.Regexp(t, `(?s)nothing to change.*gets no closer`, words(report(t, c, "pick tune 50")))
	_, offered := c.Control("gm", "apply")
	assert.Nil(t, offered)
}

// BenchmarkSamples reports how many battles of each sample /encounter test plays before it stops.
func BenchmarkSamples(b *testing.B) {
	played := regexp.MustCompile(`([\d,]+) simulated battles`)
	for _, game := range games.Rules() {
		samples, problems := pack.Parse(game.Info().Sample, []pack.Format{game.Info().Format}, nil)
		require.Empty(b, problems)
		for _, encounter := range (pack.Catalog{samples}).All(pack.Encounters) {
			b.Run(string(encounter.Heading().ID), func(b *testing.B) {
				p, battles := playtest.Open(b, playtest.Options{Lang: text.EN}), 0
				for b.Loop() {
					messages := p.Do("gm: /encounter test " + string(encounter.Heading().ID)).Messages
					count, err := strconv.Atoi(strings.ReplaceAll(played.FindStringSubmatch(messages[len(messages)-1].Text)[1], ",", ""))
					require.NoError(b, err)
					battles += count
				}
				b.ReportMetric(float64(battles)/float64(b.N), "battles")
			})
		}
	}
}

package playtest_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/card/cardtest"
	irisbane "shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	senretsu "shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

// stages are the packs that cards are dealt into. «pc 4» stands for a list of four skills, and «basic»
// for an effect of a domain.
var stages = map[pack.System]string{
	"irisbane": `
characters:
  - {id: ann, name: Ann, fate: 25, barrier: 2, rhythm: 5, stats: {知力: 2}, skills: [cut, «pc 5»]}
  - {id: ben, name: Ben, fate: 25, barrier: 2, rhythm: 5, stats: {知力: 2}, skills: [cut, «pc 5»]}
encounters:
  - id: dealt
    name: Dealt
    party: [ann, ben]
    boss: {name: Host, fate: 45, stats: {知力: 2}, skills: [cut, «enemy 5»]}
    domains:
      - {cell: 1, name: Porch, fate: 5, basic: «basic», on_vanish: «on_vanish»}
      - {cell: 2, name: Hall, fate: 5, constant: «constant»}
      - {cell: 4, name: Attic, fate: 5, basic: «basic», on_vanish: «on_vanish»}
skills:
  - {id: cut, name: Cut, cost: 1, effects: [{attack: 3@3<=4}]}
`,
	"senretsu": `
weapons: [{id: sword, name: Sword, hit: 5}, {id: maul, name: Maul, hit: 7}]
characters:
  - {id: ann, name: Ann, hp: 60, speed: 7, strength: 2, mastery: 4, mana: 6, stats: {知力: 2}, main: sword, skills: [«pc 6»]}
  - {id: ben, name: Ben, hp: 60, speed: 4, strength: 2, mastery: 4, mana: 6, stats: {知力: 2}, main: maul, sub: sword, skills: [«pc 6»]}
enemies:
  - {id: chief, name: Chief, hp: 70, speed: 5, strength: 2, mastery: 4, mana: 6, stats: {知力: 2}, main: maul, skills: [«enemy 7»]}
  - {id: guard, name: Guard, hp: 20, speed: 3, strength: 2, mastery: 2, mana: 3, stats: {知力: 2}, main: sword, skills: [«enemy 2»]}
  - {id: helper, name: 手下, hp: 8, speed: 2, main: sword}
encounters:
  - {id: dealt, name: Dealt, party: [ann, ben], enemies: [{enemy: chief}, {enemy: guard, line: 2}]}
skills:
`,
}

var (
	hand = regexp.MustCompile(`«(\w+) ?(\d*)»`)
	// secretName finds the name of one of the GM's cards. What such a card keeps secret is that name
	// with の影 after it.
	secretName = regexp.MustCompile(`(秘\d\d)(?:$|[^の])`)
)

// deck returns the texts of a game's cards, by whose they can be.
func deck(t *testing.T, system pack.System) map[string][]string {
	data, err := os.ReadFile(fmt.Sprintf("testdata/%s.deck", system))
	require.NoError(t, err)
	cards := map[string][]string{}
	for line := range strings.Lines(string(data)) {
		switch whose, words, _ := strings.Cut(strings.TrimSpace(line), " "); whose {
		case "#":
		case "any":
			cards["pc"], cards["enemy"] = append(cards["pc"], words), append(cards["enemy"], words)
		default:
			cards[whose] = append(cards[whose], words)
		}
	}
	return cards
}

var vocabularies = map[pack.System]*skill.Game{"irisbane": irisbane.Game, "senretsu": senretsu.Game}

// deal writes a pack whose pieces hold cards of the deck, and a generated one for every third. Each
// seed starts further on in the deck.
func deal(t *testing.T, game combat.Game, seed uint64) sample {
	system := game.Info().Format.System
	cards, drawn, skills, serial := deck(t, system), map[string]int{}, "", 10
	for _, match := range hand.FindAllStringSubmatch(stages[system], -1) {
		count, _ := strconv.Atoi(match[2])
		drawn[match[1]] += int(seed) * max(count, 1)
	}
	generator := rand.New(rand.NewPCG(seed, 8))
	draw := func(whose string) string {
		pile, name := slices.Clone(cards[whose]), "秘"
		rand.New(rand.NewPCG(uint64(drawn[whose]/len(pile)), 6)).Shuffle(len(pile), func(i, j int) { pile[i], pile[j] = pile[j], pile[i] })
		if whose == "pc" {
			name = "札"
		}
		serial++
		if name += strconv.Itoa(serial); serial%3 == 0 && (whose == "pc" || whose == "enemy") {
			return fmt.Sprintf(`name: %s, card: %q`, name, cardtest.Generate(vocabularies[system], generator))
		}
		drawn[whose]++
		return fmt.Sprintf(`name: %s, card: "%s"`, name, strings.ReplaceAll(pile[(drawn[whose]-1)%len(pile)], "〔秘密〕", name+"の影"))
	}
	source := hand.ReplaceAllStringFunc(stages[system], func(found string) string {
		match := hand.FindStringSubmatch(found)
		count, err := strconv.Atoi(match[2])
		if err != nil {
			return "{" + draw(match[1]) + "}"
		}
		var ids []string
		for range count {
			fields := draw(match[1])
			ids = append(ids, fmt.Sprint("c", serial))
			skills += fmt.Sprintf("  - {id: c%d, %s}\n", serial, fields)
		}
		return strings.Join(ids, ", ")
	})
	source = "system: " + string(system) + source + skills
	s := sample{game: game, catalog: parse(t, game, []byte(source)), packs: []string{filepath.Join(t.TempDir(), "dealt.yaml")}}
	require.NoError(t, os.WriteFile(s.packs[0], []byte(source), 0o600))
	s.encounter = s.catalog.All(pack.Encounters)[0].(combat.Encounter)
	t.Log(source)
	return s
}

// eachDeal runs a test for some deals of each game's deck, or for many more with SHINPAN_LONG.
func eachDeal(t *testing.T, deals uint64, test func(t *testing.T, s sample, seed uint64)) {
	deals *= uint64(playtest.Scaled(1, 15))
	for _, game := range games.Rules() {
		for seed := range deals {
			t.Run(fmt.Sprintf("dealt-%s/%d", game.Info().Format.System, seed), func(t *testing.T) {
				t.Parallel()
				test(t, deal(t, game, seed), seed)
			})
		}
	}
}

// requireNoSecret fails if what the players read names a card that is still hidden, or anything of one.
func requireNoSecret(t *testing.T, b combat.Battle, read string) {
	t.Helper()
	for _, secret := range b.Secrets() {
		if name := secretName.FindStringSubmatch(secret.Name.JA); name != nil {
			require.NotContains(t, read, name[1])
		}
	}
}

// eachCard calls see with each card of a sample, and whether any of it was not read.
func (s sample) eachCard(see func(written string, unread bool)) {
	for _, entry := range s.catalog[0].Entries {
		if carrier, ok := entry.(card.Carrier); ok {
			for _, site := range carrier.Sites(s.catalog) {
				see(site.Written.Wording(), !carrier.Reader().Read(site.Written, site.Setting).Automatic())
			}
		}
	}
}

func TestEveryCardThatLeavesNothingToTheGMIsAutomatic(t *testing.T) {
	check := func(t *testing.T, s sample, _ uint64) {
		cards := 0
		s.eachCard(func(written string, unread bool) {
			cards++
			assert.Equal(t, strings.Contains(written, "GM"), unread, written)
		})
		assert.Positive(t, cards)
	}
	for _, game := range games.Rules() {
		check(t, sample{catalog: parse(t, game, game.Info().Sample)}, 0)
	}
	eachDeal(t, 5, check)
}

// switchOn turns on one of the standing answers of an awaited piece.
func switchOn(p *playtest.Table, rng *rand.Rand) {
	table := p.Read()
	piece := oneOf(rng, table.Battle.Awaited())
	if piece == combat.NoPiece {
		return
	}
	user := string(table.Runner(piece))
	var off []string
	for _, button := range p.Do(user + ": /always as:" + string(piece)).Messages[0].Buttons {
		if strings.HasPrefix(button.ID, "always:") {
			off = append(off, button.ID)
		}
	}
	if len(off) > 0 {
		p.Do(user + ": press " + oneOf(rng, off))
	}
}

func TestCardsSurviveRestartsAndStandingAnswersAndKeepSecrets(t *testing.T) {
	eachDeal(t, 5, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 7))
		p := playtest.Open(t, playtest.Options{Packs: s.packs, Seed: seed})
		seat(p, "dealt", s.encounter.Suggested())
		for n := 0; n < 70 && p.Read().Running(); n++ {
			if n%7 == 6 {
				switchOn(p, rng)
				continue
			}
			if before := p.Read().Battle; len(before.Prompts()) > 0 && n%3 == 0 {
				p.Restart()
				require.Equal(t, before.Prompts(), p.Read().Battle.Prompts())
			}
			user, _ := pressOnward(t, p, rng)
			b := p.Read().Battle
			requireNoSecret(t, b, seen(p, user, false))
			if n%10 == 0 {
				p.Do("ann: " + oneOf(rng, []string{"/panel", "/battle log", "/always"}))
				requireNoSecret(t, b, seen(p, "ann", false))
			}
			require.NotContains(t, seen(p, "", false), text.Missing)
		}
	})
}

package senretsu

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// armory is the weapons and items beneath every test's own pack. A weapon's id gives its hit.
const armory = `
system: senretsu
weapons:
  - {id: w3, name: Knife, category: knife, hit: 3}
  - {id: w4, name: Sword, category: sword, hit: 4}
  - {id: w5, name: Spear, category: spear, hit: 5}
  - {id: w7, name: Maul, category: maul, hit: 7}
  - {id: fire5, name: Torch, category: club, hit: 5, element: fire}
items:
  - {id: tonic, name: Tonic, effects: [{heal: 10}]}
  - {id: herb, name: Herb, effects: [{cure: poison}]}
`

// table plays a battle for a test. It reloads the battle from JSON after every change, so each
// test also shows that the state survives storage.
type table struct {
	*testing.T
	*Battle
	catalog pack.Catalog
	dice    *dice.Script
	// last is the latest run, and heard all that has been said in public, in English.
	last  *combat.Run
	heard string
}

func parse(t testing.TB, source string, beneath ...*pack.Pack) *pack.Pack {
	t.Helper()
	p, problems := pack.Parse([]byte(source), []pack.Format{Format}, func(pack.System) pack.Catalog { return beneath })
	require.Empty(t, problems)
	return p
}

// gather opens the encounter "fight" and has every character of the pack join, each with a
// player of the same name. Names in source may be left out.
func gather(t *testing.T, source string, rules ...string) *table {
	t.Helper()
	base := parse(t, armory)
	tb := &table{T: t, dice: dice.Scripted(dice.Seeded(1, 1)), catalog: pack.Catalog{parse(t, withNames(source), base), base}}
	tb.start(rules...)
	for _, character := range tb.catalog.All(pack.Characters) {
		require.Nil(t, tb.join(character.Heading().ID))
	}
	return tb
}

// withNames names each entry after its id.
func withNames(source string) string {
	parts := strings.Split(source, "{id: ")
	for i, part := range parts[1:] {
		id := part[:strings.IndexAny(part, ",}")]
		parts[i+1] = id + ", name: " + strings.ToUpper(id) + part[len(id):]
	}
	return "system: senretsu\n" + strings.Join(parts, "{id: ")
}

// fight is gather, with the PCs placed in the given lines (or line 1) and round 1 begun.
func fight(t *testing.T, source string, lines ...int) *table {
	t.Helper()
	return gather(t, source).deploy(lines...)
}

func (tb *table) deploy(lines ...int) *table {
	tb.Helper()
	for i, f := range tb.unplaced() {
		line := 1
		if i < len(lines) {
			line = lines[i]
		}
		tb.apply(combat.Action{Verb: combat.Enter, Piece: f.ID, Value: combat.Number(line)})
	}
	tb.do("- begin")
	return tb
}

// start takes house rules as names and settings in turn.
func (tb *table) start(rules ...string) {
	settings := combat.Rules{}
	for i := 0; i < len(rules); i += 2 {
		settings[combat.RuleID(rules[i])] = combat.Setting(rules[i+1])
	}
	var previous combat.Battle
	if tb.Battle != nil {
		previous = tb.Battle
	}
	encounter, scope := tb.catalog.Find(pack.Encounters, "fight")
	tb.change(func(run *combat.Run) { tb.Battle = Game{}.Start(run, encounter, scope, settings, previous).(*Battle) })
}

func (tb *table) join(id pack.ID) (refusal *combat.Refusal) {
	character, scope := tb.catalog.Find(pack.Characters, id)
	tb.change(func(run *combat.Run) { refusal = tb.Join(run, character, scope, combat.Player(id), false) })
	return refusal
}

func (tb *table) change(do func(*combat.Run)) {
	tb.Helper()
	tb.last = &combat.Run{Dice: tb.dice}
	do(tb.last)
	require.Nil(tb, tb.Settle(tb.last))
	for _, event := range tb.last.Events {
		require.NotContains(tb, text.Plain(event.Text, text.JA), text.Missing)
		if event.Public {
			tb.heard += text.Plain(event.Text, text.EN) + "\n"
		}
	}
	stored, err := json.Marshal(tb.Battle)
	require.NoError(tb, err)
	tb.Battle = new(Battle)
	require.NoError(tb, json.Unmarshal(stored, tb.Battle))
}

// action reads "piece verb [value] [@target] [+skill]". The piece "-" is the GM.
func action(line string) combat.Action {
	words := strings.Fields(line)
	a := combat.Action{Piece: combat.PieceID(strings.TrimPrefix(words[0], "-")), Verb: combat.Verb(words[1])}
	for _, word := range words[2:] {
		switch word[0] {
		case '@':
			a.Target = combat.PieceID(word[1:])
		case '+':
			a.Skill = pack.ID(word[1:])
		default:
			a.Value = combat.Choice(word)
		}
	}
	return a
}

func (tb *table) apply(a combat.Action) {
	tb.Helper()
	if refusal := combat.Check(tb.Battle, a); refusal != nil {
		tb.Fatalf("%+v: %s", a, text.Plain(refusal.Why, text.EN))
	}
	tb.change(func(run *combat.Run) { tb.Do(run, a) })
}

func (tb *table) do(lines ...string) {
	tb.Helper()
	for _, line := range lines {
		tb.apply(action(line))
	}
}

// roll is do, with the next two dice fixed.
func (tb *table) roll(first, second int, lines ...string) {
	tb.Helper()
	tb.dice.Queue(first, second)
	tb.do(lines...)
}

func (tb *table) refused(line string, code combat.Code) {
	tb.Helper()
	refusal := combat.Check(tb.Battle, action(line))
	require.NotNil(tb, refusal, line)
	require.Equal(tb, code, refusal.Code, text.Plain(refusal.Why, text.EN))
	require.NotContains(tb, text.Plain(refusal.Why, text.JA), text.Missing)
}

func (tb *table) set(piece combat.PieceID, stat combat.StatID, value int) {
	tb.Helper()
	tb.change(func(run *combat.Run) { tb.Set(run, piece, stat, value) })
}

// asks requires the open prompt to be "piece kind choice…", or none for "".
func (tb *table) asks(want string) {
	tb.Helper()
	var got []string
	for _, prompt := range tb.Prompts() {
		got = append(got, string(prompt.For), string(prompt.Kind))
		for _, choice := range prompt.Choices {
			got = append(got, string(choice))
		}
	}
	require.Equal(tb, want, strings.Join(got, " "))
}

func (tb *table) hp(piece combat.PieceID, want int) {
	tb.Helper()
	require.Equal(tb, want, tb.fighter(piece).HP.Now, tb.heard)
}

// turns ends as many turns as want names, and requires them to be those.
func (tb *table) turns(want string) {
	tb.Helper()
	var got []string
	for range strings.Fields(want) {
		got = append(got, string(tb.Turn()))
		tb.apply(combat.Action{Verb: combat.EndTurn, Piece: tb.Turn()})
	}
	require.Equal(tb, want, strings.Join(got, " "))
}

// duel is a pack in which the PC "hero" (100 HP, speed 5) faces "foe" (100 HP, speed 3). Each
// takes more fields, which must include its weapon.
func duel(hero, foe string, skills ...string) string {
	return "skills: [" + strings.Join(skills, ", ") + "]\n" +
		"characters: [{id: hero, hp: 100, speed: 5, " + hero + "}]\n" +
		"enemies: [{id: foe, hp: 100, speed: 3, " + foe + "}]\n" +
		"encounters: [{id: fight, enemies: [{enemy: foe}]}]\n"
}

package pack_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func TestParseFillsEveryKindOfField(t *testing.T) {
	assert.Equal(t, &pack.Pack{System: "toy", Entries: []pack.Entry{
		&skill{
			Head: pack.Head{ID: "slash", Name: text.Named("一閃")}, Timing: "act", Secret: true,
			Effects: []effect{{Attack: &bcdice.Attack{Power: 2, Dice: 4, Threshold: 5}}},
		},
		&skill{
			Head:    pack.Head{ID: "mend", Name: text.Named("手当て　改"), Text: text.Named("傷をふさぐ。\n二行目")},
			Effects: []effect{{Heal: new(0)}},
		},
		&hero{
			Head: pack.Head{ID: "aoi", Name: text.Name{JA: "葵", EN: "Aoi"}}, Fate: 20,
			Skills: []pack.ID{"slash", "mend"}, Rules: map[string]string{"bursts": "6", "fate_cap": "true"},
		},
	}}, parse(t, clean))
}

func TestProblemsNameLineFieldAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{"fate: 20", "fete: 20", "line 5 characters[aoi].fete: There is no field “fete”. Did you mean “fate”?"},
		{"fate: 20", "fate: lots", "line 5 characters[aoi].fate: “lots” is not a whole number."},
		{"fate: 20", "fate: 2.5", "line 5 characters[aoi].fate: “2.5” is not a whole number."},
		{"fate: 20", "fate: 99999999999999999999", "line 5 characters[aoi].fate: “99999999999999999999” is too large."},
		{"fate: 20", "fate: -1", "line 5 characters[aoi].fate: -1 is out of range."},
		{"    fate: 20\n", "", "line 3 characters[aoi].fate: 0 is out of range."},
		{"fate: 20", "fate: 20\n    fate: 3", "line 6 characters[aoi].fate: “fate” is also on line 5."},
		{"[slash, mend]", "[slash, mnd]", "line 6 characters[aoi].skills[2]: No skill has the id “mnd”. Did you mean “mend”?"},
		{"[slash, mend]", "[一閃]", "line 6 characters[aoi].skills[1]: No skill has the id “一閃”. Did you mean “slash”?"},
		{"[slash, mend]", "slash", "line 6 characters[aoi].skills: Write a list here"},
		{"timing: act", "timing: defence", "line 9 skills[slash].timing: “defence” cannot be used here. Did you mean “defense”?"},
		{"timing: act", "timing: whenever", "line 9 skills[slash].timing: “whenever” cannot be used here. Use one of: act, defense."},
		{"secret: true", "secret: 3", "line 9 skills[slash].secret: Write true or false"},
		{"2@4<=5", "2@4", "line 9 skills[slash].effects[1].attack: The attack “2@4” is not valid."},
		{"en: Aoi", "eng: Aoi", "line 4 characters[aoi].name.eng: There is no field “eng”. Did you mean “en”?"},
		{"- heal: 0", "- heal: 0\n  - {id: mend, name: x}", "line 17 skills[mend].id: The id “mend” is also used on line 10."},
		{"system: toy", "system: tyo", "line 1 system: “tyo” cannot be used here. Did you mean “toy”?"},
		{"system: toy\n", "", "line 1 system: The pack does not name its game."},
		{"characters:", "characers:", "line 2 characers: There is no field “characers”. Did you mean “characters”?"},
	} {
		p, problems := pack.Parse([]byte(strings.Replace(clean, c.old, c.new, 1)), formats, nil)
		assert.Nil(t, p)
		require.Len(t, problems, 1, c.new)
		assert.Contains(t, problems.Error(), c.want)
	}
}

func TestReferencesLeadIntoThePacksBeneath(t *testing.T) {
	source := []byte("system: toy\ncharacters: [{id: ren, name: 蓮, fate: 9, skills: [slash]}]")
	_, problems := pack.Parse(source, formats, nil)
	assert.Len(t, problems, 1)
	_, problems = pack.Parse(source, formats, func(pack.System) pack.Catalog { return pack.Catalog{parse(t, clean)} })
	assert.Empty(t, problems)
}

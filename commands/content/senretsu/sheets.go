package senretsu

import (
	"cmp"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/commands/content/notation"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
)

// A gauge with a round top from here on may be a slider.
const (
	hpPadding      = 200
	masteryPadding = 10
	manaPadding    = 20
)

func fromSheet(r *charsheet.Reading, codec *notation.Codec) form.Values {
	p := senretsu.Profile{
		HP:        r.Pool(senretsu.HP.Name(), usualPC.HP, hpPadding),
		Speed:     r.NumberOrInitiative(senretsu.Speed.Name(), usualPC.Speed),
		Strength:  r.Number(senretsu.Strength.Name(), 0),
		Dexterity: r.Number(senretsu.Dexterity.Name(), 0, "器用度"),
		Mastery:   r.Pool(senretsu.Mastery.Name(), 0, masteryPadding, "熟練度"),
		Mana:      r.Pool(senretsu.Mana.Name(), 0, manaPadding),
		Faith:     r.Number(senretsu.Faith.Name(), 0),
	}
	r.Leave("スコア", "score", "戦列", "line")
	values := form.Values{
		"stats":  codec.Write(statTerms, &p) + " " + r.Field("traits", wordStats),
		"gear":   r.Field("gear", wordGear),
		"items":  r.Field("items", wordItems),
		"skills": r.Field("skills", wordSkill),
	}
	if values["gear"] == "" && r.Section(form.GameSection) == "" {
		weapon := senretsu.Weapon{Hit: r.Number(nameHit, usualHit, "命中")}
		weapon.Name = text.Named(text.Clip(cmp.Or(r.Word("武器", "主装備", "weapon"), text.Plain(wordWeapon, codec.Lang)), pack.MaxName))
		values["gear"] = codec.WriteLine(weaponTerms, &weapon, -1)
	}
	return values
}

func toSheet(d *form.Editor, values form.Values) *charsheet.Sheet {
	p := d.Entry.(*senretsu.Character).Profile
	gauge := func(stat senretsu.Stat, n int) charsheet.Stat {
		return charsheet.Stat{Label: stat.Name().In(d.Codec.Lang), Value: strconv.Itoa(n), Max: strconv.Itoa(n)}
	}
	plain := func(stat senretsu.Stat, n int) charsheet.Stat {
		return charsheet.Stat{Label: stat.Name().In(d.Codec.Lang), Value: strconv.Itoa(n)}
	}
	memo := []string{charsheet.Section("traits", d.Codec.Write(traitTerms, &p))}
	for _, field := range []string{"gear", "items", "skills"} {
		memo = append(memo, charsheet.Section(field, values[field]))
	}
	return &charsheet.Sheet{
		Initiative: strconv.Itoa(p.Speed),
		Memo:       strings.Join(memo, ""),
		Stats: []charsheet.Stat{
			gauge(senretsu.HP, p.HP), gauge(senretsu.Mastery, p.Mastery), gauge(senretsu.Mana, p.Mana),
			plain(senretsu.Speed, p.Speed), plain(senretsu.Strength, p.Strength),
			plain(senretsu.Dexterity, p.Dexterity), plain(senretsu.Faith, p.Faith),
		},
	}
}

var nameHit = text.Name{JA: "命中率", EN: "hit"}

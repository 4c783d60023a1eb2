package cardtest

import (
	"slices"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Case is one card of a batch.
type Case struct {
	ID      string
	Written card.Written
	Setting card.Setting
	// Assisted marks one that asks for something which no rule covers.
	Assisted bool
	// Source holds its lines as its writer gave them, and Says the read-back that is expected.
	Source, Says []string
}

// SaysPrefix starts each line of an expected read-back.
const SaysPrefix = "#= "

var (
	owners  = map[string]string{"aoi": "葵", "boss": "司祭", "kai": "カイ", "ogre": "オーガ"}
	enemies = []string{"オーガ", "ウルフ", "インプ", "ゴブリン"}
)

// Stage returns the setting of a card whose owner has OwnStat and any skill that the card names.
func Stage(name string, slot skill.Slot) card.Setting {
	return card.Setting{Name: text.Named(name), Slot: slot, Stats: []string{OwnStat}, Knows: func(kind pack.Kind, name string) bool {
		return kind == pack.Skills || kind == card.Enemies && slices.Contains(enemies, name)
	}}
}

// Parse reads a batch. Each case is "== ID", then "#! card OWNER[.SLOT] NAME: TEXT" with \n for a
// line break, then what it means and what it is expected to say.
func Parse(batch string) (cases []Case) {
	for _, block := range strings.Split("\n"+batch, "\n== ")[1:] {
		lines := strings.Split(strings.TrimSpace(block), "\n")
		c := Case{ID: lines[0], Assisted: slices.Contains(lines, "#! assisted")}
		for _, line := range lines[1:] {
			if says, expected := strings.CutPrefix(line, SaysPrefix); expected {
				c.Says = append(c.Says, says)
				continue
			}
			if given, isCard := strings.CutPrefix(line, "#! card "); isCard {
				c.take(given)
			}
			c.Source = append(c.Source, line)
		}
		cases = append(cases, c)
	}
	return cases
}

// Shelve makes some cases one library, in which a card may name a counter that another gives.
func Shelve(reader *card.Reader, cases []Case) {
	alone := slices.Clone(cases)
	for i := range cases {
		cases[i].Setting.Knows = func(kind pack.Kind, name string) bool {
			return alone[i].Setting.Knows(kind, name) || kind == card.Counters &&
				slices.ContainsFunc(alone, func(c Case) bool { return reader.GivenBy(&c.Written, c.Setting, name) })
		}
	}
}

func (c *Case) take(given string) {
	holder, rest, _ := strings.Cut(given, " ")
	owner, slot, _ := strings.Cut(holder, ".")
	name, words, _ := strings.Cut(rest, ": ")
	c.Written.Card = text.Named(strings.ReplaceAll(words, `\n`, "\n"))
	c.Setting = Stage(name, skill.Slot(slot))
	c.Setting.Owners = []text.Name{text.Named(owners[owner])}
}

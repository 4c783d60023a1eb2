package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on the pieces in one battle.
const (
	MaxPCs     = 12
	MaxEnemies = 30
)

// Encounter is the enemies of one battle, and where they stand.
type Encounter struct {
	pack.Head
	Enemies []Group `json:"enemies"`
	// Party lists the characters that the encounter was made for.
	Party      []pack.ID    `json:"party,omitempty"`
	HouseRules combat.Rules `json:"house_rules,omitempty"`
}

// Group is one or more of an enemy in a line. Line and Count are 1 if left out.
type Group struct {
	Enemy pack.ID `json:"enemy"`
	Line  int     `json:"line,omitempty"`
	Count int     `json:"count,omitempty"`
}

func (g Group) line() int  { return max(g.Line, 1) }
func (g Group) count() int { return max(g.Count, 1) }

// Kind implements pack.Entry.
func (*Encounter) Kind() pack.Kind { return pack.Encounters }

// Suggested implements combat.Encounter.
func (e *Encounter) Suggested() []pack.ID { return e.Party }

// Check implements pack.Entry.
func (e *Encounter) Check(c pack.Checker) {
	total, held := 0, map[int]bool{0: true}
	for _, group := range e.Enemies {
		total += min(group.count(), pack.MaxNumber)
		held[group.line()] = true
	}
	c.At("enemies").Count(total, 1, MaxEnemies)
	for i, group := range e.Enemies {
		at := c.At("enemies").Item(i)
		at.At("enemy").Ref(Enemies, group.Enemy)
		if group.Count < 0 {
			at.At("count").Range(group.Count, 1, MaxEnemies)
		}
		if group.Line < 0 || group.Line > Lines {
			at.At("line").Range(group.Line, 1, Lines)
		} else if !held[group.line()-1] {
			at.At("line").Fail(faultGapInLines, text.Int(group.Line), text.Int(group.Line-1))
		}
	}
	c.At("party").Count(len(e.Party), 0, MaxPCs)
	c.At("party").Refs(pack.Characters, e.Party)
	e.HouseRules.Check(c.At("house_rules"), houseRules)
}

var faultGapInLines = text.New("戦列{2}にエネミーがいないので、戦列{1}には置けません。前の戦列から詰めて配置してください。", "No enemy stands in line {2}, so none can start in line {1}. Fill the lines from the front.")

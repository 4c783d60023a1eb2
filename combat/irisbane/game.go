// Package irisbane referees Irisbane (瞳逸らさぬイリスベイン): avengers against a boss and its
// domains, on a map of seven cells. Comments cite the rules by the numbers in docs/players/rulings.md.
package irisbane

import (
	_ "embed"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// System is the game's name in packs.
const System pack.System = "irisbane"

//go:embed sample.yaml
var sample []byte

// Game is Irisbane.
type Game struct{}

// Info implements combat.Ruleset.
func (Game) Info() combat.Info { return info }

var info = combat.Info{
	Name: text.New("イリスベイン", "Irisbane"),
	Format: pack.Format{System: System, Sections: []pack.Section{
		{Kind: pack.Skills, Name: text.New("スキル", "skill"), New: func() pack.Entry { return &Skill{} }},
		{Kind: pack.Characters, Name: text.New("復讐者", "avenger"), New: func() pack.Entry { return &Character{} }},
		{Kind: pack.Encounters, Name: text.New("エンカウンター", "encounter"), New: func() pack.Entry { return &Encounter{} }},
	}},
	Sample:   sample,
	Rules:    houseRules,
	Commands: commands,
	Phases:   phases[:len(phases)-2], // the last two are reached by a result, not a jump
	Resource: nameBursts,
	RoundsUp: true,
	Help:     help,
}

// Blank implements combat.Ruleset.
func (Game) Blank() combat.Battle { return &Battle{} }

// Start implements combat.Ruleset. It places the boss and the domains (I1).
func (Game) Start(run *combat.Run, entry pack.Entry, scope pack.Catalog, rules combat.Rules, previous combat.Battle) combat.Battle {
	encounter := entry.(*Encounter)
	b := &Battle{Core: combat.Core{Title: encounter.Name, Phase: combat.Entry}}
	b.Rules = rules.Overlay(run, houseRules, encounter.HouseRules)
	if last, ok := previous.(*Battle); ok {
		b.BurstsUsed, b.Engine = last.BurstsUsed, skill.CarryOver(last)
	}
	enemy := b.newBoss(&encounter.Boss, scope)
	if enemy.Face == 0 {
		enemy.Face = run.Roll(6)
	}
	b.Roster = append(make([]*Piece, 0, 1+ringSize+MaxAvengers), enemy)
	run.Tell(msgBossAppears, enemy.Name, text.Int(enemy.Face), text.Int(enemy.Fate))
	for _, held := range enemy.Cards {
		if !held.Hidden && !run.Quiet {
			run.Tell(msgLasting, cardLine(b.Engine.Card(held.Card)))
		}
	}
	for i := range encounter.Domains {
		b.raise(run, b.newDomain(&encounter.Domains[i], encounter.Domains[i].Cell))
	}
	for _, warning := range centerWarnings(b.CenterNeeds(), len(encounter.Domains)) {
		run.Tell(msgWarning, warning)
	}
	return b
}

// raise puts a domain on the map, in the place of any that was in its cell.
func (b *Battle) raise(run *combat.Run, p *Piece) {
	b.Roster = slices.DeleteFunc(b.Roster, func(old *Piece) bool { return old.ID == p.ID })
	at := slices.IndexFunc(b.Roster, func(other *Piece) bool { return other.Role == Avenger || other.Cell > p.Cell })
	if at < 0 {
		at = len(b.Roster)
	}
	b.Roster = slices.Insert(b.Roster, at, p)
	skill.Forget(b, p.ID)
	if constant := b.ConstantOf(p); constant != nil && !run.Quiet {
		run.Tell(msgConstant, text.Int(p.Cell), p.Name, constant.Name, Brief(constant))
	}
}

// ConstantOf returns a domain's constant effect, or nil.
func (b *Battle) ConstantOf(p *Piece) *skill.Card {
	if len(p.Cards) == 0 || b.Engine.Card(p.Cards[0].Card).Slot != skill.ConstantSlot {
		return nil
	}
	return b.Engine.Card(p.Cards[0].Card)
}

var (
	msgBossAppears = text.New("掌握者 **{1}**が中心に立ちます（目 {2}、命運 {3}）。", "The boss, **{1}**, stands in the center (face {2}, fate {3}).")
	msgWarning     = text.New("{1}", "{1}")
	msgLasting     = text.New("　常時：{1}", "  Always on: {1}")
	msgConstant    = text.New("セル{1} {2}の常時効果《{3}》：{4}", "Cell {1}, {2}, has the constant effect “{3}”: {4}")

	help = text.New(
		"**イリスベイン**\n"+
			"復讐者が攻撃できるのは、同じセルにいて、自分と目が同じ相手だけです。\n"+
			"1. `/entry 3` でセルに登場し、GMが `/battle begin`\n"+
			"2. GMが `/enemy act`。狙われたらボタンで障壁や目の変更を選びます\n"+
			"3. 律動を使って `/move` `/face` `/attack` `/skill` `/burst` `/center`。終えるときは `/turn end`\n"+
			"4. GMが `/round end`。領域が動き、残った律動は命運になります\n"+
			"5. 勝ったら `/judgment wish` で望む執行を述べ、全員が `/judgment agree`。つらいときは `/judgment pause`（誰が押したかは伏せられます）",
		"**Irisbane**\n"+
			"An avenger can attack only what is in its cell and shows its face.\n"+
			"1. Enter a cell with `/entry 3`; the GM runs `/battle begin`\n"+
			"2. The GM runs `/enemy act`. If you are hit, buttons offer your barrier and a new face\n"+
			"3. Spend rhythm on `/move`, `/face`, `/attack`, `/skill`, `/burst` and `/center`, then `/turn end`\n"+
			"4. The GM runs `/round end`. The domains act, and leftover rhythm becomes fate\n"+
			"5. After a victory, state your wish with `/judgment wish`; then all `/judgment agree`. `/judgment pause` stops the scene and names nobody")
)

package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
)

const stagePack = `
system: senretsu
weapons: [{id: stage-blade, name: {ja: 剣, en: Sword}, hit: 5}]
shields: [{id: stage-shield, name: {ja: 盾, en: Shield}}]
characters:
  - &pc {id: stage-owner, name: {ja: 味方A, en: Ally A}, hp: 60, speed: 9, strength: 3, dexterity: 3, mastery: 5, mana: 10, faith: 5, main: stage-blade, shield: stage-shield}
  - {<<: *pc, id: stage-ally, name: {ja: 味方B, en: Ally B}, speed: 7, statuses: [fear]}
enemies:
  - {<<: *pc, id: stage-foe, name: {ja: 敵A, en: Foe A}, speed: 8, weak: [fire, ice, thunder]}
  - {<<: *pc, id: stage-other, name: {ja: 敵B, en: Foe B}, speed: 2, hp: 32}
encounters:
  - {id: stage, name: {ja: 試しの舞台, en: The stage}, party: [stage-owner, stage-ally], enemies: [{enemy: stage-foe}, {enemy: stage-other}]}
`

func stage(p *pack.Pack, tried form.Tried) {
	owner := profileOf(p.Find(pack.Characters, "stage-owner"))
	if tried.Side == combat.Enemies {
		owner = profileOf(p.Find(senretsu.Enemies, "stage-foe"))
	}
	owner.Stats, owner.Items = tried.Stats, map[pack.ID]int{}
	for _, entry := range append(tried.Beside, tried.Entry) {
		switch entry := entry.(type) {
		case *senretsu.Skill:
			owner.Skills = append(owner.Skills, entry.ID)
		case *senretsu.Item:
			owner.Items[entry.ID] = 2
		case *senretsu.Weapon:
			owner.Main = entry.ID
		case *senretsu.Shield:
			owner.Shield = entry.ID
		}
	}
}

package irisbane

import (
	"strconv"

	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
)

const stagePack = `
system: irisbane
skills:
  - {id: stage-cut, name: {ja: 斬撃, en: Cut}, cost: 1, effects: [{attack: "2@3<=4"}]}
  - {id: stage-lash, name: {ja: 鞭, en: Lash}, effects: [{attack: "2@3<=4"}]}
characters:
  - {id: stage-owner, name: {ja: 復讐者A, en: Avenger A}, fate: 24, barrier: 3, rhythm: 6, skills: [stage-cut]}
  - {id: stage-ally, name: {ja: 復讐者B, en: Avenger B}, fate: 24, barrier: 3, rhythm: 6, skills: [stage-cut]}
encounters:
  - id: stage
    name: {ja: 試しの舞台, en: The stage}
    party: [stage-owner, stage-ally]
    house_rules: {center_from: any}
    boss: {name: {ja: 掌握者, en: The boss}, fate: 80, skills: [stage-lash]}
    domains:
      - {cell: 1, name: {ja: 領域1, en: Domain 1}, fate: 12}
      - {cell: 2, name: {ja: 領域2, en: Domain 2}, fate: 12}
      - {cell: 4, name: {ja: 領域4, en: Domain 4}, fate: 12}
`

func stage(p *pack.Pack, tried form.Tried) {
	owner, encounter := p.Find(pack.Characters, "stage-owner").(*irisbane.Character), p.Find(pack.Encounters, "stage").(*irisbane.Encounter)
	skills, stats := &owner.Skills, &owner.Stats
	if tried.Side == combat.Enemies {
		skills, stats = &encounter.Boss.Skills, &encounter.Boss.Stats
	}
	*stats = tried.Stats
	switch entry := tried.Entry.(type) {
	case *irisbane.Skill:
		*skills = append(*skills, entry.ID)
		for _, other := range tried.Beside {
			*skills = append(*skills, other.Heading().ID)
		}
	case *irisbane.Encounter:
		at, _ := strconv.Atoi(tried.Path[1]) // a site's path holds its index
		from, to := entry.Domains[at], &encounter.Domains[0]
		switch to.Stats = from.Stats; irisbane.PowerKind(tried.Path[2]) {
		case irisbane.Basic:
			to.Basic = from.Basic
		case irisbane.Constant:
			to.Constant = from.Constant
		default:
			to.OnVanish = from.OnVanish
		}
	}
}

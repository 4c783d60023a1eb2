package senretsu

import (
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

func setLives(d *form.Editor, change func(what text.Text, life int) int) {
	groups, kept := d.Entry.(*senretsu.Encounter).Enemies, map[pack.ID]pack.ID{}
	for i, group := range groups {
		if kept[group.Enemy] == "" {
			enemy := enemyOf(d, group)
			enemy.HP = change(msgHPOf.With(enemy.Name), enemy.HP)
			kept[group.Enemy] = d.Keep(enemy)
		}
		groups[i].Enemy = kept[group.Enemy]
	}
}

var msgHPOf = text.New("{1}のHP", "HP of {1}")

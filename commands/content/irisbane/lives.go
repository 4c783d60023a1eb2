package irisbane

import (
	"shinpan/combat/irisbane"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

// setLives leaves the domains alone, since their fate decides when the center opens.
func setLives(d *form.Editor, change func(what text.Text, life int) int) {
	boss := &d.Entry.(*irisbane.Encounter).Boss
	boss.Fate = change(msgFateOf.With(boss.Name), boss.Fate)
	if boss.FatePerAvenger > 0 {
		boss.FatePerAvenger = change(msgPerAvenger, boss.FatePerAvenger)
	}
}

var (
	msgFateOf     = text.New("{1}の命運", "Fate of {1}")
	msgPerAvenger = text.New("2人目から1人ごとに足す命運", "Fate for each further avenger")
)

package form_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/games"
)

func TestWhateverTheMenusBuildIsUnderstood(t *testing.T) {
	for _, game := range games.Forms() {
		var reader *card.Reader
		for _, section := range game.Info.Format.Sections {
			if section.Kind == pack.Skills {
				reader = section.New().(card.Carrier).Reader()
			}
		}
		for _, moment := range game.Menus.Moments {
			for _, target := range game.Menus.Targets {
				for _, effect := range game.Menus.Effects {
					if target.ID == "target" && effect.ID == "flip" {
						continue // at a moment that has no target, this is refused
					}
					built, err := game.Menus.Compose("", form.Values{"moment": moment.ID, "target": target.ID, "effect": effect.ID, "amount": "2"})
					require.NoError(t, err)
					written := &card.Written{}
					written.Card.JA = built
					assert.True(t, reader.Read(written, card.Setting{}).Automatic(), built)
				}
			}
		}
	}
}

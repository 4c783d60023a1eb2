package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/pack"
)

func TestAnEditedSheetMeetsWhatWasCarried(t *testing.T) {
	carried := Vitals{HP: Gauge{70, 100}, Mastery: Gauge{3, 3}, Stock: map[pack.ID]Gauge{"tonic": {1, 2}, "herb": {0, 1}}}
	f := Fighter{Vitals: Vitals{HP: Gauge{60, 60}, Mastery: Gauge{5, 5}, Stock: map[pack.ID]Gauge{"tonic": {4, 4}, "herb": {1, 1}}}}
	f.resume(Benched{Vitals: carried})
	assert.Equal(t, Vitals{HP: Gauge{60, 60}, Mastery: Gauge{5, 5}, Stock: map[pack.ID]Gauge{"tonic": {4, 4}, "herb": {0, 1}}}, f.Vitals)
}

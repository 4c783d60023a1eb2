package roll_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/playtest"
)

func TestOpenRollsDoNotPushASecretOneOut(t *testing.T) {
	p := playtest.Open(t, playtest.Options{})
	p.Do("dice 6 6", "gm: /roll S2D6")
	for range 30 {
		p.Do("gm: /roll 1D6 as:akari")
	}
	assert.Contains(t, p.Do("gm: /secret show").Messages[0].Text, "12[6,6]")
}

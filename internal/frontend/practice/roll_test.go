package practice

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

func TestDiceNeedNoCommand(t *testing.T) {
	s := newSite(t, text.EN)
	for _, line := range []string{"2d6", "２ｄ６ 罠", "x1 2d6"} {
		s.say("p1", "dice 2 5")
		assert.False(t, s.say("p1", line).Refused, line)
		assert.Contains(t, playtest.JSON(t, s.newest("p1")), "7[2,5]", line)
	}
	assert.True(t, s.say("p1", "2d6+").Refused)
}

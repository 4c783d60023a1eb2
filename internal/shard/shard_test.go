package shard

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
)

func TestParse(t *testing.T) {
	for s, want := range map[string]Range{"": {0, 3, 4}, "2": {2, 2, 4}, "1 - 3": {1, 3, 4}} {
		got, err := Parse(s, 4)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, s := range []string{"4", "-1", "3-1", "0-4", "a", "1,2"} {
		_, err := Parse(s, 4)
		assert.ErrorContains(t, err, "within 0-3", s)
	}
	_, err := Parse("", 0)
	assert.Error(t, err)
}

func TestHoldsIgnoresTheLow22Bits(t *testing.T) {
	upper := Range{First: 2, Last: 3, Count: 4}
	for n, want := range []bool{false, false, true, true, false} {
		assert.Equal(t, want, upper.Holds(chat.GuildID(fmt.Sprint(n<<22|12345))), n)
	}
}

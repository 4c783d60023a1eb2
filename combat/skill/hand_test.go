package skill_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/skill"
)

func TestAHandIsStoredAsOneString(t *testing.T) {
	hand, stored := skill.Hand{{Card: 1}, {Card: 20, Hidden: true}, {Card: 3, Locked: true}, {Card: 400, Hidden: true, Locked: true, Corrected: true}}, `"1 20h 3l 400hlc"`
	written, err := json.Marshal(hand)
	require.NoError(t, err)
	require.Equal(t, stored, string(written))
	var read skill.Hand
	require.NoError(t, json.Unmarshal(written, &read))
	require.Equal(t, hand, read)
	require.Error(t, json.Unmarshal([]byte(`"1 x"`), &read))
}

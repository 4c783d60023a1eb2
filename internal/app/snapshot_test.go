package app_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Earlier releases wrote with encoding/json. Other bytes for the same table would count as a step to undo.
func TestASnapshotIsWhatTheStandardLibraryWrites(t *testing.T) {
	for _, encounter := range []pack.ID{"lighthouse", "clock-tower"} {
		s := newShowcase(t, encounter, text.JA)
		for range 40 {
			s.act(s.next())
			table := s.Read()
			battle, err := json.Marshal(table.Battle)
			require.NoError(t, err)
			table.Battles[table.System] = battle
			snapshot, err := json.Marshal(table.Snapshot)
			require.NoError(t, err)
			require.Equal(t, string(snapshot), string(s.Stored().Snapshot))
		}
	}
}

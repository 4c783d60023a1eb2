package library_test

import (
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/store"
)

// The release that kept whole shelves wrote the database, and exported the packs from it.
func TestUnnumberedShelvesOpenWhole(t *testing.T) {
	database := playtest.Unzip(t, "testdata/format-0.db.gz")
	p := playtest.Open(t, playtest.Options{Database: database})
	for range 2 {
		for _, user := range []chat.UserID{"a", "gm"} {
			for _, format := range p.App.Library.Formats() {
				exported, err := os.ReadFile(fmt.Sprintf("testdata/format-0-%s-%s.yaml", user, format.System))
				require.NoError(t, err)
				want, problems := pack.Parse(exported, p.App.Library.Formats(), p.App.Library.Shared)
				require.Empty(t, problems)
				shelf, err := p.App.Library.Shelf("local", user, format.System)
				require.NoError(t, err)
				assert.Equal(t, string(pack.Export(want, format)), string(pack.Export(shelf.Own(), format)))
				assert.Zero(t, shelf.Damaged())
			}
		}
		p.Restart()
	}
	require.NoError(t, p.DB.View(func(tx *store.Tx) error {
		assert.Empty(t, tx.Shelves("local"))
		return nil
	}))
	p.Do("gm: /battle start 峠", "a: /join 凪")
}

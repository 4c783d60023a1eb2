package serve_test

import (
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/store"
)

// BenchmarkLongBattle times 100 actions around the 50th of a battle, and 100 around its 5,000th.
// Each is a load, a rule and a commit, without the picture. Run it with -benchtime 1x.
func BenchmarkLongBattle(b *testing.B) {
	db, bot := openApp(b, filepath.Join(b.TempDir(), "bot.db"), nil)
	place, done := chat.Place{Guild: "1", Channel: "2"}, 0
	do := func(command string, values map[string]string) {
		done++
		reply := bot.Handle(b.Context(), chat.Request{
			ID: chat.RequestID(strconv.Itoa(done)), Place: place, User: chat.User{ID: "3"}, Command: command, Values: values,
		})
		require.Empty(b, reply.Refused)
	}
	act := func() { do("gm set", map[string]string{"piece": "tsubaki", "stat": "score", "value": "+1"}) }
	do("battle start", map[string]string{"encounter": senretsu.encounter})
	do("join", map[string]string{"character": "tsubaki"})
	b.ReportMetric(0, "ns/op")
	for _, around := range []int{50, 5000} {
		for done < around-50 {
			act()
		}
		const actions = 100
		began, written := time.Now(), db.Written()
		for range actions {
			act()
		}
		at := "@" + strconv.Itoa(around)
		b.ReportMetric(float64(time.Since(began).Microseconds())/actions, "µs"+at)
		b.ReportMetric(float64(db.Written()-written)/actions/1024, "written-KB"+at)
		require.NoError(b, db.View(func(tx *store.Tx) error {
			table, _, err := tx.Table(place)
			b.ReportMetric(float64(len(table.Snapshot)+len(table.Notes)), "table-B"+at)
			return err
		}))
	}
}

package service_test

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/store"
)

func percentile(times []time.Duration, p int) time.Duration {
	slices.Sort(times)
	return times[(len(times)-1)*p/100]
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// A marathon is one battle in a database of its own.
type marathon struct {
	db      *store.DB
	bot     *app.App
	actions int
	times   []time.Duration
}

var arena = chat.Place{Guild: "1", Channel: "2"}

func (m *marathon) do(b *testing.B, command string, values map[string]string) {
	m.actions++
	began := time.Now()
	reply := m.bot.Handle(b.Context(), chat.Request{
		ID: chat.RequestID(strconv.Itoa(m.actions)), Place: arena, User: chat.User{ID: "3"}, Command: command, Values: values,
	})
	m.times = append(m.times, time.Since(began))
	require.Empty(b, reply.Refused)
}

func (m *marathon) act(b *testing.B) {
	m.do(b, "gm set", map[string]string{"piece": "tsubaki", "stat": "score", "value": "+1"})
}

// BenchmarkLongBattle compares the 100 actions around a battle's 50th with those around its
// 5,000th, taking turns so that noise falls on both. Each is a load, a rule and a commit, without
// the picture. Run it with -benchtime 1x.
func BenchmarkLongBattle(b *testing.B) {
	const measured = 100
	marathons, written := map[int]*marathon{50: {}, 5000: {}}, map[int]int64{}
	for around, m := range marathons {
		m.db, m.bot = openApp(b, filepath.Join(b.TempDir(), "bot.db"), app.Options{})
		m.do(b, "battle start", map[string]string{"encounter": senretsu.encounter})
		m.do(b, "join", map[string]string{"character": "tsubaki"})
		for m.actions < around-measured/2 {
			m.act(b)
		}
		m.times, written[around] = nil, m.db.Written()
	}
	for range measured {
		for _, m := range marathons {
			m.act(b)
		}
	}
	b.ReportMetric(0, "ns/op")
	for around, m := range marathons {
		at := "@" + strconv.Itoa(around)
		b.ReportMetric(ms(percentile(m.times, 50)), "median-ms"+at)
		b.ReportMetric(float64(m.db.Written()-written[around])/measured/1024, "written-KB"+at)
		require.NoError(b, m.db.View(func(tx *store.Tx) error {
			table, _, err := tx.Table(arena)
			b.ReportMetric(float64(len(table.Snapshot)+len(table.Settings)), "table-B"+at)
			return err
		}))
	}
}

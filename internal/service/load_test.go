//go:build linux

package service_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/playtest"
	"shinpan/store"
)

const (
	// storedSteps is how many undo steps and log entries each stored battle has.
	storedSteps = 10
	// thinkTime is the gap between one table's interactions.
	thinkTime = 4 * time.Second
)

// rates are in interactions a second.
var rates = []int{100, 200, 300, 600}

var storedBattles = flag.Int("battles", 100_000, "how many battles BenchmarkLoad stores")

// A sample is a battle in mid-play, for copying to other tables.
type sample struct {
	*party
	table store.TableRecord
	// undo and log are its latest steps, the oldest first.
	undo []store.Undo
	log  []store.LogEntry
}

// playSamples returns battles of both games, from their first moves to their last.
func playSamples(b testing.TB) []sample {
	h := newHost(b)
	defer h.stop()
	h.TravelLight()
	var samples []sample
	for i := range 16 {
		s := sample{party: newParty(h.NewChannel(), scenarios[i%2], uint64(i))}
		s.channel.Deny(discordtest.AttachFiles) // pictures take time, and are not stored
		for steps := 0; steps < 20+8*i || s.over() || len(s.agenda) > 0; steps++ {
			s.step().Wait()
		}
		require.NoError(b, h.db.Update(func(tx *store.Tx) (err error) {
			s.table, _, _ = tx.Table(placeOf(s.channel))
			for range storedSteps {
				if undo, found, _ := tx.LastUndo(placeOf(s.channel)); found && tx.PopUndo(placeOf(s.channel)) == nil {
					s.undo = slices.Insert(s.undo, 0, undo)
				}
			}
			s.log, err = tx.Log(placeOf(s.channel), 1)
			s.log = s.log[max(0, len(s.log)-storedSteps):]
			return err
		}))
		samples = append(samples, s)
	}
	return samples
}

// copyTo stores the sample as p's own battle.
func (s sample) copyTo(tx *store.Tx, p *party) error {
	ids := []string{s.channel.ID, p.channel.ID, s.gm.ID, p.gm.ID}
	for i := range p.players {
		ids = append(ids, s.players[i].ID, p.players[i].ID)
	}
	replacer, place := strings.NewReplacer(ids...), placeOf(p.channel)
	rename := func(stored []byte) []byte { return []byte(replacer.Replace(string(stored))) }
	snapshots := make([][]byte, storedSteps, storedSteps+1)
	for i := range snapshots {
		snapshots[i] = rename(s.undo[i%len(s.undo)].Snapshot)
	}
	snapshots = append(snapshots, rename(s.table.Snapshot))
	settings := rename(s.table.Settings)
	for i := range storedSteps {
		undo := s.undo[i%len(s.undo)]
		undo.Snapshot = snapshots[i]
		if err := tx.PutStep(place, store.TableRecord{Snapshot: snapshots[i+1], Settings: settings, Open: true}, undo); err != nil {
			return err
		}
		if _, err := tx.AppendLog(place, s.log[i%len(s.log)]); err != nil {
			return err
		}
	}
	p.agenda = []func() *discordtest.Exchange{func() *discordtest.Exchange { return p.gm.Run("battle show") }}
	return nil
}

// populate fills a machine's database with open battles, each in its own server. It returns the
// parties of as many as are played.
func populate(b *testing.B, m *machine) (parties []*party) {
	samples := playSamples(b)
	db, err := store.Open(m.db())
	require.NoError(b, err)
	for len(parties) < slices.Max(rates)*int(thinkTime.Seconds()) {
		require.NoError(b, db.Update(func(tx *store.Tx) error {
			for range 200 {
				s := samples[len(parties)%len(samples)]
				p := newParty(m.discord.NewChannel(), s.scenario, uint64(len(parties)))
				if err := s.copyTo(tx, p); err != nil {
					return err
				}
				parties = append(parties, p)
			}
			return nil
		}))
	}
	require.NoError(b, db.Close())
	multiply(b, m.db(), *storedBattles-len(parties))
	return parties
}

// multiply adds servers that are copies of those that are there, record for record, each beside its
// original. Compressing each anew would take minutes.
func multiply(b *testing.B, path string, more int) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{InitialMmapSize: more * 32 << 10, FreelistType: bbolt.FreelistMapType})
	require.NoError(b, err)
	defer db.Close()
	var originals []string
	require.NoError(b, db.View(func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte("guilds")).ForEachBucket(func(name []byte) error { originals = append(originals, string(name)); return nil })
	}))
	for ; more > 0; more -= len(originals) {
		require.NoError(b, db.Update(func(tx *bbolt.Tx) (err error) {
			guilds := tx.Bucket([]byte("guilds"))
			for _, name := range originals[:min(more, len(originals))] {
				err = errors.Join(err, copyBucket(guilds.Bucket([]byte(name)), guilds, fmt.Append(nil, name, more)))
			}
			return err
		}))
	}
}

func copyBucket(from, parent *bbolt.Bucket, name []byte) error {
	to, err := parent.CreateBucket(name)
	if err != nil {
		return err
	}
	to.FillPercent = 1
	return from.ForEach(func(key, value []byte) error {
		if value == nil {
			return copyBucket(from.Bucket(key), to, key)
		}
		return to.Put(key, value)
	})
}

// Each battle is a server's only one, which is the worst case: it shares no page with another.
func TestStoredBattleIsSmall(t *testing.T) {
	if testing.Short() {
		t.Skip("plays sixteen battles")
	}
	t.Parallel()
	discord, samples := discordtest.New(t), playSamples(t)
	db := playtest.OpenDB(t)
	const battles = 160
	var snapshots int
	require.NoError(t, db.Update(func(tx *store.Tx) (err error) {
		for i := range battles {
			s := samples[i%len(samples)]
			snapshots += len(s.table.Snapshot)
			err = errors.Join(err, s.copyTo(tx, newParty(discord.NewChannel(), s.scenario, 0)))
		}
		return err
	}))
	size, err := db.Size()
	require.NoError(t, err)
	t.Logf("%d bytes a battle, for a snapshot of %d", size/battles, snapshots/battles)
	require.LessOrEqual(t, size/battles, int64(20_000))
}

// startUp returns each machine's median time from starting the program until it has registered
// its commands. They take turns, so that noise falls on both.
func startUp(empty, full *machine) (time.Duration, time.Duration) {
	times := map[*machine][]time.Duration{}
	for range 15 {
		for _, m := range []*machine{empty, full} {
			began := time.Now()
			bot := m.serve()
			times[m] = append(times[m], time.Since(began))
			bot.terminate()
		}
	}
	return percentile(times[empty], 50), percentile(times[full], 50)
}

var anonymousMemory = regexp.MustCompile(`RssAnon:\s*(\d+) kB`)

// watchMemory samples a process's own memory, which leaves out mapped files, until peakMB is called.
func watchMemory(p *process) (peakMB func() float64) {
	var stop atomic.Bool
	result := make(chan int)
	go func() {
		peak := 0
		for ; !stop.Load(); time.Sleep(50 * time.Millisecond) {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
			if found := anonymousMemory.FindSubmatch(status); found != nil {
				kb, _ := strconv.Atoi(string(found[1]))
				peak = max(peak, kb)
			}
		}
		result <- peak
	}()
	return func() float64 { stop.Store(true); return float64(<-result) / 1024 }
}

// drive sends interactions on a fixed schedule, answered or not, from tables that take turns.
// It also returns how long each new board took to appear.
func drive(parties []*party, rate int, span time.Duration) (sent []*discordtest.Exchange, boards []time.Duration) {
	began := time.Now()
	for n := range rate * int(span.Seconds()) {
		time.Sleep(time.Until(began.Add(time.Duration(n) * time.Second / time.Duration(rate))))
		p := parties[n%len(parties)]
		if shown := p.board().Changed; n >= len(parties) && shown.After(p.lastAt) {
			boards = append(boards, shown.Sub(p.lastAt))
		}
		if p.last != nil && len(p.channel.Public()) == 0 { // its board was refused as busy
			p.agenda = []func() *discordtest.Exchange{func() *discordtest.Exchange { return p.gm.Run("battle show") }}
		}
		sent = append(sent, p.step())
	}
	return sent, boards
}

// BenchmarkLoad runs the real program under mixed play: a minute each at up to 300 interactions a
// second, then a shorter spell far past saturation. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	discord := discordtest.New(b)
	discord.TravelLight()
	m := newMachine(b, discord)
	m.mustRun("version") // builds it
	parties := populate(b, m)
	empty, full := startUp(newMachine(b, discord), m)
	bot := m.serve()
	b.Run("start-up", func(b *testing.B) {
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(ms(empty), "empty-ms")
		b.ReportMetric(ms(full), "full-ms")
		b.ReportMetric(m.metric("shinpan_store_bytes")/(1<<20), "store-MB")
	})
	for _, rate := range rates {
		span := 20 * time.Second
		if rate <= 300 {
			span = time.Minute
		}
		b.Run(fmt.Sprint("rate=", rate), func(b *testing.B) {
			spell(b, m, bot, parties[:rate*int(thinkTime.Seconds())], rate, span)
		})
	}
	bot.terminate()
}

func spell(b *testing.B, m *machine, bot *process, parties []*party, rate int, span time.Duration) {
	busy := func() float64 { return m.metric("shinpan_interactions_total", `outcome="busy"`) }
	// The stand-in shares the cores with the bot, so it collects its garbage beforehand.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	runtime.GC()
	busyBefore, cpuBefore, peakMB := busy(), m.metric("process_cpu_seconds_total"), watchMemory(bot)
	began := time.Now()
	sent, boards := drive(parties, rate, span)
	offered := float64(len(sent)) / time.Since(began).Seconds()
	var latencies []time.Duration
	var late, deferred int
	for _, x := range sent {
		<-x.Attempted()
		switch kind, latency := x.Callback(); {
		case kind == 0:
			late++
		case (kind == 5 || kind == 6) && latency > time.Second:
			deferred++
			fallthrough
		default:
			latencies = append(latencies, latency)
		}
	}
	m.discord.Settle()
	for unit, figure := range map[string]float64{
		"ns/op": 0, "sent/s": offered, "late": float64(late), "deferred": float64(deferred), "busy": busy() - busyBefore,
		"undelivered": m.metric("shinpan_undelivered_total"), "peak-MB": peakMB(),
		"p50-ms": ms(percentile(latencies, 50)), "p99-ms": ms(percentile(latencies, 99)), "board-p99-ms": ms(percentile(boards, 99)),
		"with-board-%": 100 * float64(len(boards)) / float64(len(sent)-len(parties)),
		"cpu-ms/op":    1000 * (m.metric("process_cpu_seconds_total") - cpuBefore) / float64(len(sent)),
	} {
		b.ReportMetric(figure, unit)
	}
}

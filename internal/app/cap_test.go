//go:build unix

package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

const skillsEach = 50

var skillKinds = []string{
	"type: active, timing: attack, effects: [{boost: %d}]",
	"type: passive, timing: attack, effects: [{aim: %d}]",
	"type: passive, timing: defense, effects: [{guard: %d}]",
	"type: active, timing: defense, effects: [{evade: %d}]",
	"type: active, timing: any, effects: [{heal: %d, to: self}]",
}

// capPack writes the largest battle that the rules allow. Its pieces draw on a book of so many skills.
func capPack(t testing.TB, book int) string {
	var b strings.Builder
	b.WriteString("system: senretsu\nweapons: [{id: sword, name: 長剣, hit: 5}]\nskills:\n")
	for i := range book {
		fmt.Fprintf(&b, "  - {id: s%d, name: 技%d, "+skillKinds[i%len(skillKinds)]+"}\n", i, i, 1+i%3)
	}
	var dealt int
	sheets := func(section, name string, count int, listed string) string {
		var all []string
		b.WriteString(section + ":\n")
		for i := range count {
			var skills []string
			for range skillsEach {
				skills, dealt = append(skills, fmt.Sprint("s", dealt%book)), dealt+1
			}
			id := fmt.Sprint(section[:1], i)
			fmt.Fprintf(&b, "  - {id: %s, name: %s%d, hp: 400, speed: %d, mastery: 3, main: sword, skills: [%s]}\n", id, name, i, 1+i%9, strings.Join(skills, ", "))
			all = append(all, fmt.Sprintf(listed, id, 1+i%3))
		}
		return strings.Join(all, ", ")
	}
	party := sheets("characters", "剣士", senretsu.MaxPCs, "%[1]s")
	enemies := sheets("enemies", "魔物", senretsu.MaxEnemies, "{enemy: %s, line: %d}")
	fmt.Fprintf(&b, "encounters: [{id: cap, name: 総力戦, party: [%s], enemies: [%s]}]\n", party, enemies)
	path := filepath.Join(t.TempDir(), "cap.yaml")
	require.NoError(t, os.WriteFile(path, []byte(b.String()), 0o600))
	return path
}

func cpuTime(t testing.TB) time.Duration {
	var used syscall.Rusage
	require.NoError(t, syscall.Getrusage(syscall.RUSAGE_SELF, &used))
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// BenchmarkCap compares the CPU time of whole actions, commit and picture included, in a sample and
// at the cap. They take turns, so that noise falls on both.
func BenchmarkCap(b *testing.B) {
	for _, book := range []int{skillsEach, 500} {
		b.Run(fmt.Sprint("skills=", book), func(b *testing.B) {
			tables := map[string]*showcase{
				"usual": newShowcase(b, "sunken-ferry", text.JA),
				"cap":   newShowcase(b, "cap", text.JA, capPack(b, book)),
			}
			for _, s := range tables {
				for range 30 { // past the entry, with the glyphs at hand
					s.act(s.next()).PNG()
				}
			}
			spent := map[string]time.Duration{}
			for b.Loop() {
				for name, s := range tables {
					request := s.next()
					began := cpuTime(b)
					board := s.act(request)
					handled := cpuTime(b)
					board.PNG()
					spent[name+"-ms"] += cpuTime(b) - began
					spent[name+"-undrawn-ms"] += handled - began
				}
			}
			for unit, total := range spent {
				b.ReportMetric(total.Seconds()*1000/float64(b.N), unit)
			}
			b.ReportMetric(float64(spent["cap-ms"])/float64(spent["usual-ms"]), "times")
			b.ReportMetric(float64(len(tables["cap"].Stored().Snapshot))/1000, "snapshot-KB")
			b.ReportMetric(0, "ns/op")
		})
	}
}

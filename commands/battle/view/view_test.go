package view_test

import (
	"testing"

	"shinpan/commands/battle/view"
	"shinpan/internal/playtest"
)

// BenchmarkBoardAndPanel is what a press on a panel costs after its commit, in mid-turn.
func BenchmarkBoardAndPanel(b *testing.B) {
	p := playtest.Open(b, playtest.Options{})
	p.Do("gm: /battle start circus", "a: /join akari", "dice 1", "a: /entry 1", "gm: /battle begin", "gm: /gm turn akari",
		"gm: /gm set akari rhythm 9", "dice 6 6 6 6", "a: /attack d1 ember-cut")
	table := p.Read()
	for b.Loop() {
		view.Board(table, view.Painter{})
		view.Panel(table, "a", "akari")
	}
}

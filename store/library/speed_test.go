package library_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
	"shinpan/store/library"
)

func BenchmarkAFullShelf(b *testing.B) {
	l, err := load(b, openDB(b))
	require.NoError(b, err)
	var entries []pack.Entry
	for i := range library.MaxOwn / 2 {
		head := pack.Head{ID: pack.ID(fmt.Sprint("entry-", i)), Name: text.Named(fmt.Sprint("名前", i)), Text: text.Named("ひとことの説明です。")}
		entries = append(entries,
			&senretsu.Skill{Head: head, Effects: []senretsu.Effect{{Change: senretsu.Change{Heal: 3}}}},
			&senretsu.Character{Head: head, Profile: senretsu.Profile{HP: 9, Main: "sword", Skills: []pack.ID{head.ID}}})
	}
	require.NoError(b, put(l, by("g", "u"), entries...))
	b.Run("listed", func(b *testing.B) {
		for b.Loop() {
			shelf, err := l.Shelf("g", "u", senretsu.System)
			require.NoError(b, err)
			shelf.Listed()
		}
	})
	b.Run("catalog", func(b *testing.B) {
		for b.Loop() {
			_, err := l.Catalog("g", "u", senretsu.System)
			require.NoError(b, err)
		}
	})
}

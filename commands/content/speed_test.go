package content_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/playtest"
)

// BenchmarkTheBook sends whole requests to a server whose book is half cards and half characters.
func BenchmarkTheBook(b *testing.B) {
	for _, size := range []int{100, 5000} {
		p := playtest.Open(b, playtest.Options{})
		for from := 0; from < size; from += 1000 {
			var skills, characters strings.Builder
			for i := from; i < min(size, from+1000); i += 2 {
				fmt.Fprintf(&skills, "- {id: s%d, name: 秘剣の型%[1]d, card: 自身の命運を%[1]d点回復する。}\n", i)
				fmt.Fprintf(&characters, "- {id: c%d, name: 旅の剣士%[1]d, fate: 9, rhythm: 3, skills: [s%[1]d]}\n", i)
			}
			path := filepath.Join(b.TempDir(), "book.yaml")
			require.NoError(b, os.WriteFile(path, fmt.Appendf(nil, "system: irisbane\nskills:\n%scharacters:\n%s", &skills, &characters), 0o600))
			p.Do("gm: /pack import share:true file:" + path)
		}
		p.Do("gm: /battle start circus")
		for name, line := range map[string]string{
			"all": "/library show entry:", "many": "/library show entry:の型", "none": "/library show entry:炎の剣", "join": "/join character:剣士",
		} {
			request, err := p.Channel.Typing("a", line)
			require.NoError(b, err)
			b.Run(fmt.Sprintf("suggest-%s/%d", name, size), func(b *testing.B) {
				for b.Loop() {
					p.App.Handle(b.Context(), request)
				}
			})
		}
		b.Run(fmt.Sprintf("save/%d", size), func(b *testing.B) {
			open, err := p.Channel.Typed("gm", "/library edit 秘剣の型0", nil)
			require.NoError(b, err)
			for i := 0; b.Loop(); i++ {
				save := p.Channel.Request("gm", chat.Submitted)
				save.Token, save.Values = p.App.Handle(b.Context(), open).Form.Token, values{"effects": fmt.Sprintf("掌握者に%d点のダメージを与える。", i%999+1)}
				require.Empty(b, p.App.Handle(b.Context(), save).Refused)
			}
		})
	}
}

package app_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/browsertest"
	"shinpan/internal/text"
)

// The showcase's table talks a little as it plays.
var chatter = []text.Name{
	{JA: "雨はまだ止まない。灯りの消えた先で、誰かが待っている。", EN: "The rain has not let up. Past the last lamp, someone is waiting."},
	{JA: "ここまで来たんだ。もう目は逸らさない。", EN: "We have come this far. I will not look away."},
	{JA: "背中は任せろ。\n……一発で決めてこい。", EN: "I have your back.\nMake it count."},
}

// replay plays a battle to its end, and returns the players' copy.
func (s *showcase) replay(lang text.Lang) []byte {
	s.act(s.next())
	speakers := []chat.UserID{"gm"}
	for _, piece := range s.Read().Battle.Pieces() {
		if piece.Side == combat.PCs {
			speakers = append(speakers, chat.UserID(piece.ID))
		}
	}
	for n := 0; s.Read().Battle.Base().Winner == ""; n++ {
		if line := n / 2; n%2 == 0 && line < len(chatter) {
			s.Do(fmt.Sprintf("%s: /say %q", speakers[line], chatter[line].In(lang)))
		}
		s.act(s.next())
	}
	for _, line := range []string{`/judgment wish "` + text.Name{JA: "罪を認めさせる", EN: "That he owns what he did"}.In(lang) + `"`, "/judgment agree"} {
		for _, speaker := range speakers[1:] {
			s.Try(string(speaker) + ": " + line) // only Irisbane has a judgment
		}
	}
	s.Do(string(speakers[1]) + ": /battle log")
	files := s.Last.Messages[0].Files
	return files[slices.IndexFunc(files, func(f chat.File) bool { return filepath.Ext(f.Name) == ".html" })].Data
}

// phone is Chromium at a phone's size, with no network.
type phone struct {
	*testing.T
	ctx context.Context
}

func TestMain(m *testing.M) { browsertest.Main(m) }

func (p phone) holds(condition string) {
	p.Helper()
	held, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
	require.NoError(p, err, condition)
	assert.True(p, held, condition)
}

func (p phone) emulate(medium, scheme string) {
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: medium, Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	require.NoError(p, err)
}

// save takes the manual's picture, of round 1.
func (p phone) save(path string) {
	require.NoError(p, chromedp.Do(p.ctx, chromedp.EmulateViewport(390, 800, chromedp.EmulateScale(1.5))))
	p.holds(`document.querySelector("#battle-1-2").scrollIntoView() || true`)
	shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
	require.NoError(p, err)
	require.NoError(p, os.WriteFile(path, shot, 0o644))
}

func TestAReplayReadsOnAPhone(t *testing.T) {
	tab := browsertest.Tab(t, 390, 720)
	for i, sample := range showcases {
		lang := text.Langs[i]
		t.Run(sample.name, func(t *testing.T) {
			p := phone{t, tab}
			file := filepath.Join(t.TempDir(), "replay.html")
			html := newShowcase(t, sample.encounter, lang).withPortraits().replay(lang)
			require.NoError(t, os.WriteFile(file, html, 0o600))
			if folder := os.Getenv("SHINPAN_PICTURES"); folder != "" {
				require.NoError(t, os.WriteFile(filepath.Join(folder, sample.name+".html"), html, 0o600))
			}
			require.NoError(t, chromedp.Do(p.ctx, chromedp.Navigate("file://"+filepath.ToSlash(file))))

			p.holds(`document.scripts.length == 0 && performance.getEntriesByType("resource").length == 0`)
			p.holds(`document.documentElement.scrollWidth <= 390`)
			p.holds(`document.images.length > 5 && [...document.images].every((i) => i.naturalWidth == 1080 && i.width > 340 && i.alt)`)
			p.holds(`getComputedStyle(document.querySelector(".speech .face")).backgroundImage.startsWith('url("data:image/')`)
			p.holds(`[...document.querySelectorAll("a")].every((a) => document.querySelector(a.hash) && a.offsetHeight >= 44)`)
			p.holds(`document.querySelector(".roll .dice") && document.querySelector(".blow")`)

			require.NoError(t, chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS(".step"))))
			for n := 1; n <= 3; n++ {
				// The next link stays under the thumb, and the whole board below it.
				p.holds(fmt.Sprintf(`Math.abs((r = document.querySelector("#board-%d").getBoundingClientRect()).top) < 2 && r.bottom <= 720`, n))
				require.NoError(t, chromedp.Do(p.ctx, chromedp.Click(chromedp.CSS(fmt.Sprintf("#board-%d [rel=next]", n)))))
			}

			const paper = `parseInt(getComputedStyle(document.body).backgroundColor.slice(4))`
			p.emulate("screen", "dark")
			p.holds(paper + ` < 40`)
			p.emulate("print", "dark")
			p.holds(paper + ` == 255 && !document.querySelector("figure a").offsetHeight`)
			p.emulate("screen", "light")
			p.holds(paper + ` > 240`)
			if *images != "" {
				p.save(filepath.Join(*images, "replay"+suffixes[lang]+".png"))
			}
		})
	}
}

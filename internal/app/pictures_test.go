package app_test

import (
	"bytes"
	"cmp"
	"errors"
	"flag"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/render/canvas/canvastest"
	"shinpan/store"
	"shinpan/store/picture"
	"shinpan/store/table"
)

var images = flag.String("images", "", "save the manual's pictures in this `folder`")

// suffixes ends the name of each language's picture.
var suffixes = map[text.Lang]string{text.JA: "", text.EN: "-en"}

// showcases lists a sample of each game, and the action after which the manual shows it.
var showcases = []struct {
	name      string
	encounter pack.ID
	actions   int
}{
	{"irisbane", "tower", 30},
	{"battle-lines", "sunken-ferry", 36},
}

// showcase plays a sample again and again by its buttons, with the system's font.
type showcase struct {
	*playtest.Table
	t         testing.TB
	encounter pack.ID
	rng       dice.Source
	battles   int
	// portraits holds those that the table gives its pieces: the PCs first, six in all.
	portraits []pack.Portrait
}

func newShowcase(t testing.TB, encounter pack.ID, lang text.Lang, packs ...string) *showcase {
	s := &showcase{Table: playtest.Open(t, playtest.Options{Lang: lang, Seed: 3, Packs: packs}), t: t, encounter: encounter, rng: dice.Seeded(3, 1)}
	bot, err := app.New(app.Options{DB: s.DB, Dice: s.Dice, Language: lang, Packs: packs})
	require.NoError(t, err)
	s.Channel.Handler = bot
	return s
}

// next returns the request that a sensible table would send now.
func (s *showcase) next() chat.Request {
	t := s.Read()
	if t.Battle == nil || t.Battle.Base().Winner != "" {
		s.battles++
		s.Do("channel c"+strconv.Itoa(s.battles), "gm: /battle start "+string(s.encounter))
		encounter, _ := s.App.Library.Shared(s.Read().System).Find(pack.Encounters, s.encounter)
		for _, id := range encounter.(combat.Encounter).Suggested() {
			s.Do(string(id) + ": /join " + string(id))
		}
		s.portray()
		t = s.Read()
	}
	piece := t.Battle.Awaited()[0]
	request := s.Channel.Request(t.Runner(piece), chat.Pressed)
	// The automatic player heeds no warning.
	request.Token = render.ParseToken(view.Button(t, t.Game.Choose(t.Battle, piece, s.rng)).Token).ConfirmButton(nil).Token
	return request
}

func (s *showcase) withPortraits() *showcase {
	var pictures picture.Source
	s.portraits, pictures = canvastest.Portraits(s.t, 8)
	require.NoError(s.t, s.DB.Update(func(tx *store.Tx) (err error) {
		for _, p := range s.portraits {
			err = errors.Join(err, tx.PutPicture(s.Channel.Place.Guild, "gm", string(p.Picture), pictures(p.Picture)))
		}
		return err
	}))
	return s
}

func (s *showcase) portray() {
	if s.portraits == nil {
		return
	}
	_, err := s.Tables.Change(s.Channel.Place, "", func(t *table.Table) error {
		pieces := t.Battle.Pieces()
		slices.SortStableFunc(pieces, func(a, b combat.Piece) int { return cmp.Compare(b.Side, a.Side) })
		enemies := []pack.Portrait{s.portraits[6], s.portraits[7], s.portraits[5]}
		for i, piece := range pieces[:6] {
			portrait := s.portraits[i]
			if piece.Side == combat.Enemies {
				portrait, enemies = enemies[0], enemies[1:]
			}
			t.Portray([]combat.PieceID{piece.ID}, portrait)
		}
		return nil
	})
	require.NoError(s.t, err)
}

// act returns the board that a request leads to.
func (s *showcase) act(request chat.Request) *chat.Picture {
	reply := s.Channel.Handler.Handle(s.t.Context(), request)
	require.Empty(s.t, reply.Refused)
	require.NotEmpty(s.t, reply.Messages)
	require.NotNil(s.t, reply.Messages[0].Picture)
	return reply.Messages[0].Picture
}

func TestSamplePictures(t *testing.T) {
	for _, sample := range showcases {
		for lang, suffix := range suffixes {
			t.Run(sample.name+suffix, func(t *testing.T) {
				s := newShowcase(t, sample.encounter, lang).withPortraits()
				var board *chat.Picture
				for range sample.actions {
					board = s.act(s.next())
				}
				canvastest.CheckWithPortraits(t, board.PNG(), 1400)
				if *images != "" {
					require.NoError(t, os.WriteFile(filepath.Join(*images, sample.name+suffix+".png"), board.PNG(), 0o644))
				}
			})
		}
	}
}

// BenchmarkAction times whole actions through the handler, each against png.Encode for its own
// board as RGBA. The commit's share is found by storing the same table once more, and is taken off.
// A real commit also writes an undo step and the log, so that errs against the action.
func BenchmarkAction(b *testing.B) {
	timed := func(total *time.Duration, work func()) {
		start := time.Now()
		work()
		*total += time.Since(start)
	}
	samples := slices.Repeat(showcases, 3)
	for i, encounter := range []pack.ID{"lighthouse", "clock-tower"} {
		cards := &samples[2*len(showcases)+i]
		cards.name, cards.encounter = cards.name+"-cards", encounter
	}
	for i, sample := range samples {
		pictured := i/len(showcases) == 1
		b.Run(sample.name+map[bool]string{true: "-portraits"}[pictured], func(b *testing.B) {
			s := newShowcase(b, sample.encounter, text.JA)
			if pictured {
				s.withPortraits()
			}
			// A running bot has its glyphs and shapes at hand.
			for s.battles < 2 {
				s.act(s.next()).PNG()
			}
			var handling, drawing, committing, standard time.Duration
			var out bytes.Buffer
			heaviest := 0
			for b.Loop() {
				var board *chat.Picture
				var picture []byte
				request := s.next()
				timed(&handling, func() { board = s.act(request) })
				timed(&drawing, func() { picture = board.PNG() })
				heaviest = max(heaviest, len(picture))

				stored := s.Stored()
				timed(&committing, func() {
					require.NoError(b, s.DB.Update(func(tx *store.Tx) error { return tx.PutTable(request.Place, stored) }))
				})

				decoded := canvastest.Decode(b, picture)
				rgba := image.NewRGBA(decoded.Rect)
				draw.Draw(rgba, rgba.Rect, decoded, image.Point{}, draw.Src)
				out.Reset()
				timed(&standard, func() { require.NoError(b, png.Encode(&out, rgba)) })
			}
			action := handling - committing + drawing
			for unit, total := range map[string]time.Duration{
				"action-ms": action, "picture-ms": drawing, "commit-ms": committing, "png.Encode-ms": standard,
			} {
				b.ReportMetric(total.Seconds()*1000/float64(b.N), unit)
			}
			b.ReportMetric(float64(standard)/float64(action), "times-faster")
			b.ReportMetric(float64(heaviest)/1000, "max-KB")
			b.ReportMetric(0, "ns/op")
		})
	}
}

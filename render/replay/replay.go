// Package replay turns the logs of battles into one HTML file that needs no network and no script.
package replay

import (
	"bytes"
	_ "embed"
	"errors"
	"html/template"
	"strconv"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/picture"
)

// MaxBytes keeps a file under Discord's 10 MiB, and both copies within one request of 25 MiB.
const MaxBytes = 9_000_000

// ErrTooLong reports battles whose words alone would pass the limit.
var ErrTooLong = errors.New("the replay is too long")

// Battle is one battle's log.
type Battle struct {
	Entries []store.LogEntry
	// ForGM is whether the reader ran the battle, and so may have its secrets.
	ForGM bool
	// Secrets is the GM's sheet.
	Secrets text.Name
}

// Options is how replays are made.
type Options struct {
	Lang     text.Lang
	Pictures picture.Source
	// Picture returns a stored board's picture, or nil if it cannot be drawn.
	Picture func(store.Board) *chat.Picture
	// Limit is the most that a file may weigh.
	Limit int
}

// Replay makes the copies of one or more battles. They share the boards that it has drawn.
type Replay struct {
	Options
	battles []Battle
	drawn   map[entryKey]*boardImage
}

// New returns the replay of battles.
func New(battles []Battle, options Options) *Replay {
	return &Replay{options, battles, map[entryKey]*boardImage{}}
}

var (
	//go:embed page.html
	pageSource string
	//go:embed style.css
	style string

	pageTemplate = template.Must(template.New("").Funcs(template.FuncMap{"word": word}).Parse(pageSource))
)

// page is what the template is given.
type page struct {
	Lang    text.Lang
	Title   string
	Style   template.CSS
	Secret  bool
	Battles []*chapter
	// Thinned says how many boards are left out, or is empty.
	Thinned string
}

// HTML returns the players' copy or, with secrets, the GM's.
func (r *Replay) HTML(secrets bool) ([]byte, error) {
	p, cast := &page{Lang: r.Lang, Secret: secrets}, newPortraits(r.Pictures, r.Lang)
	for i, battle := range r.battles {
		if c := r.newChapter(i, battle, secrets && battle.ForGM, cast); c != nil {
			p.Battles = append(p.Battles, c)
		}
	}
	switch len(p.Battles) {
	case 0:
	case 1:
		p.Title = p.Battles[0].Title
	default:
		p.Title = text.Plain(sessionTitle.With(text.Int(len(p.Battles))), r.Lang)
	}
	p.Style = template.CSS(style) + cast.style()
	words, err := p.write()
	if err != nil {
		return nil, err
	}
	const note = 1000 // the room for saying that boards are left out
	if len(words)+note > r.Limit {
		return nil, ErrTooLong
	}
	r.addBoards(p, r.Limit-len(words)-note)
	return p.write()
}

func (p *page) write() ([]byte, error) {
	var out bytes.Buffer
	err := pageTemplate.Execute(&out, p)
	return out.Bytes(), err
}

func anchor(kind string, numbers ...int) string {
	for _, n := range numbers {
		kind += "-" + strconv.Itoa(n)
	}
	return kind
}

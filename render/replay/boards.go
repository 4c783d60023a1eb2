package replay

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html"
	"html/template"
	"image/png"
	"math/bits"
	"slices"

	"shinpan/internal/text"
)

// entryKey names an entry by its battle's index and its own.
type entryKey struct{ battle, entry int }

// boardImage is a board that has been drawn.
type boardImage struct {
	// Tag is its img element. The template would write each + of base64 as five characters.
	Tag template.HTML
}

// figure is a board on the page, with the anchors of its neighbors.
type figure struct {
	*boardImage
	Anchor, Previous, Next string
	Number, Of             int
}

// figureBytes is more than the markup around a board takes.
const figureBytes = 600

// draw returns nil for a board that cannot be drawn.
func (r *Replay) draw(t *segment) *boardImage {
	if drawn, tried := r.drawn[t.key]; tried {
		return drawn
	}
	r.drawn[t.key] = nil
	picture := r.Picture(t.board)
	if picture == nil {
		return nil
	}
	file := picture.PNG()
	if size, err := png.DecodeConfig(bytes.NewReader(file)); err == nil {
		r.drawn[t.key] = &boardImage{template.HTML(fmt.Sprintf(`<img width="%d" height="%d" alt="%s" src="data:image/png;base64,%s">`,
			size.Width, size.Height, html.EscapeString(text.Plain(picture.Alt, r.Lang)), base64.StdEncoding.EncodeToString(file)))}
	}
	return r.drawn[t.key]
}

// addBoards gives the turns their boards, as many as fit in room: first each battle's last, then
// each round's last, then the rest.
func (r *Replay) addBoards(p *page, room int) {
	var lastOfBattle, lastOfPart, others []*segment
	for _, c := range p.Battles {
		var ends []*segment
		for _, part := range c.Parts {
			turns := slices.DeleteFunc(slices.Clone(part.Turns), func(t *segment) bool { return t.board.View == nil })
			if n := len(turns) - 1; n >= 0 {
				others, ends = append(others, turns[:n]...), append(ends, turns[n])
			}
		}
		if n := len(ends) - 1; n >= 0 {
			lastOfPart, lastOfBattle = append(lastOfPart, ends[:n]...), append(lastOfBattle, ends[n])
		}
	}
	wanted, shown := slices.Concat(spread(lastOfBattle), spread(lastOfPart), spread(others)), 0
	for _, t := range wanted {
		drawn := r.draw(t)
		if drawn == nil {
			continue
		}
		if room -= len(drawn.Tag) + figureBytes; room < 0 {
			p.Thinned = text.Plain(sayThinned.With(text.Int(len(wanted)), text.Int(shown)), r.Lang)
			break
		}
		t.Board = &figure{boardImage: drawn}
		shown++
	}
	p.linkBoards(shown)
}

// spread orders turns so that however many are taken from the front, they lie evenly over the whole.
func spread(turns []*segment) []*segment {
	width := bits.Len(uint(len(turns)))
	var order []*segment
	for n := range uint(1) << width {
		if i := int(bits.Reverse(n) >> (bits.UintSize - width)); i < len(turns) {
			order = append(order, turns[i])
		}
	}
	return order
}

func (p *page) linkBoards(count int) {
	previous := &figure{}
	for _, c := range p.Battles {
		for _, part := range c.Parts {
			for _, t := range part.Turns {
				if f := t.Board; f != nil {
					f.Number, f.Of = previous.Number+1, count
					f.Anchor, f.Previous = anchor("board", f.Number), previous.Anchor
					previous.Next, previous = f.Anchor, f
					if c.FirstBoard == "" {
						c.FirstBoard = f.Anchor
					}
				}
			}
		}
	}
}

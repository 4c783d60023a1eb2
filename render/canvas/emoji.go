package canvas

import (
	"bytes"
	"image"
	"image/png"
	"sync"
	"unicode"

	notoemoji "eliasnaur.com/font/noto/emoji/color"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/image/draw"
)

// emojiWidth is in ems.
const emojiWidth = 1.15

// emojiFont is read when a name first needs it, since it then takes 10 MB.
var emojiFont = sync.OnceValue(func() *font.Font {
	face, _ := font.ParseTTF(bytes.NewReader(notoemoji.TTF)) // the embedded font is sound
	return face.Font
})

// emoji is a sequence of characters that the emoji font draws as one.
type emoji struct {
	sequence string
	png      []byte
}

const (
	emojiStyle  = '\ufe0f'
	keycap      = '\u20e3'
	firstSymbol = '\u2190'
)

// mayBeEmoji is whether a character is a sign that the fonts for words lack, or asks for color.
func (s *Renderer) mayBeEmoji(r rune) bool {
	if r < firstSymbol && r != keycap {
		return false
	}
	if r == emojiStyle || r == keycap || r >= 0x1f000 && r < 0x20000 {
		return true
	}
	if !unicode.Is(unicode.So, r) {
		return false
	}
	l := s.letter(r)
	return l.r != r || l.face == bitmap{}
}

// Graphemes splits text into what a reader takes for single characters.
func Graphemes(text string) []string {
	var cut segmenter.Segmenter
	cut.Init([]rune(text))
	var all []string
	for each := cut.GraphemeIterator(); each.Next(); {
		all = append(all, string(each.Grapheme().Text))
	}
	return all
}

// emoji returns nil for a sequence that the font lacks. Of one that it cannot join, it takes the first part.
func (s *Renderer) emoji(sequence string) *emoji {
	return cached(s.emojis, sequence, func() *emoji {
		face, shaped := font.NewFace(emojiFont()), harfbuzz.NewBuffer()
		shaped.AddRunes([]rune(sequence), 0, -1)
		shaped.GuessSegmentProperties()
		shaped.Shape(harfbuzz.NewFont(face), nil)
		if len(shaped.Info) == 0 || shaped.Info[0].Glyph == 0 {
			return nil
		}
		glyph, ok := face.GlyphDataBitmap(shaped.Info[0].Glyph)
		if !ok {
			return nil
		}
		return &emoji{sequence, glyph.Data}
	})
}

func (e *emoji) Key() string { return e.sequence }

func (e *emoji) Render(side int) *image.RGBA {
	square := image.NewRGBA(image.Rect(0, 0, side, side))
	if glyph, err := png.Decode(bytes.NewReader(e.png)); err == nil {
		height := side * glyph.Bounds().Dy() / glyph.Bounds().Dx()
		draw.CatmullRom.Scale(square, Around(Middle(square.Rect), side, height), glyph, glyph.Bounds(), draw.Src, nil)
	}
	return square
}

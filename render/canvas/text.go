package canvas

import (
	"image"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Align is where text sits in an area that is wider than it.
type Align int

const (
	Left Align = iota
	Center
	Right
)

// Style is how text is written.
type Style struct {
	// Size is the height of an em in pixels.
	Size  int
	Color Color
	Align Align
}

// Text that is too wide is condensed in steps, as Japanese typesetting does, before it is cut.
// These are percentages of its natural width.
const (
	narrowest   = 70
	comfortable = 85
	narrowStep  = 5
)

const (
	// unknown stands for a character that no font has.
	unknown = '◇'
	// baseline is how far below the middle of a line its baseline lies, in ems.
	baseline = 0.38
	// noStart holds what Japanese and English never begin a line with.
	noStart = "、。，．・：；？！ー）」』》】ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)"
)

type letter struct {
	r     rune
	face  face
	width float64 // in ems
	// emoji, if set, is drawn in the place of r.
	emoji *emoji
}

type glyphKey struct {
	r             rune
	size, percent int32
}

func (s *Renderer) letter(r rune) letter {
	return cached(s.letters, r, func() letter {
		for _, face := range s.fonts {
			if width, ok := face.advance(r); ok {
				return letter{r: r, face: face, width: width}
			}
		}
		return s.letter(unknown)
	})
}

// spell returns letters that must not be changed.
func (s *Renderer) spell(text string) []letter {
	if len(text) > maxSpelled {
		return s.spellAnew(text)
	}
	return cached(s.spellings, text, func() []letter { return s.spellAnew(text) })
}

func (s *Renderer) spellAnew(text string) []letter {
	text = norm.NFC.String(text)
	letters := make([]letter, 0, utf8.RuneCountInString(text))
	if !strings.ContainsFunc(text, s.mayBeEmoji) {
		return s.appendLetters(letters, text)
	}
	for _, character := range Graphemes(text) {
		if strings.ContainsFunc(character, s.mayBeEmoji) && s.emoji(character) != nil {
			letters = append(letters, letter{r: unknown, width: emojiWidth, emoji: s.emoji(character)})
		} else {
			letters = s.appendLetters(letters, character)
		}
	}
	return letters
}

// appendLetters leaves out what has no glyph of its own, such as joiners and variation selectors.
func (s *Renderer) appendLetters(letters []letter, text string) []letter {
	for _, r := range text {
		switch {
		case unicode.IsSpace(r):
			letters = append(letters, s.letter(' '))
		case unicode.IsGraphic(r) && !unicode.IsMark(r):
			letters = append(letters, s.letter(r))
		}
	}
	return letters
}

func ems(letters []letter) (sum float64) {
	for _, l := range letters {
		sum += l.width
	}
	return sum
}

// room returns how many ems fit in width when condensed to percent.
func room(width, size, percent int) float64 { return float64(width*100) / float64(size*percent) }

// Measure returns the natural width of text.
func (s *Renderer) Measure(text string, size int) int {
	return int(math.Ceil(ems(s.spell(text)) * float64(size)))
}

// Fits reports whether Text would write all of text in width.
func (s *Renderer) Fits(text string, size, width int) bool {
	return ems(s.spell(text)) <= room(width, size, narrowest)
}

// Text writes one line in the middle of area's height, condensed and then cut to fit its width.
// It returns the part of area that it took.
func (c *Canvas) Text(text string, area image.Rectangle, style Style) image.Rectangle {
	letters := c.cut(c.spell(text), room(area.Dx(), style.Size, narrowest))
	length, percent := ems(letters), 100
	for percent > narrowest && length > room(area.Dx(), style.Size, percent) {
		percent -= narrowStep
	}
	em := float64(style.Size*percent) / 100
	width := int(math.Ceil(length * em))
	left := area.Min.X + (area.Dx()-width)*int(style.Align)/2
	x, y := float64(left), Middle(area).Y+int(math.Round(baseline*float64(style.Size)))
	for _, l := range letters {
		if l.emoji != nil {
			side := int(l.width * em)
			c.Image(l.emoji, Rect(int(math.Round(x)), Middle(area).Y-side/2, side, side))
			x += l.width * em
			continue
		}
		glyph := cached(c.glyphs, glyphKey{l.r, int32(style.Size), int32(percent)}, func() *mask {
			return newMask(l.face.rasterize(l.r, em, float64(style.Size)))
		})
		c.stamp(glyph, image.Pt(int(math.Round(x)), y), style.Color)
		x += l.width * em
	}
	return Rect(left, area.Min.Y, width, area.Dy())
}

// Cut returns as much of text as Text would write in width.
func (s *Renderer) Cut(text string, size, width int) string {
	return written(s.cut(s.spell(text), room(width, size, narrowest)))
}

func (s *Renderer) cut(letters []letter, room float64) []letter {
	if ems(letters) <= room {
		return letters
	}
	ending := []letter{s.letter('…')}
	// A number at the end survives the cut: "Wolf 11" is not "Wolf 12".
	number := len(letters)
	for number > 0 && unicode.IsDigit(letters[number-1].r) {
		number--
	}
	if numbered := slices.Concat(ending, letters[number:]); ems(numbered) < room*0.6 {
		ending = numbered
	}
	if ems(ending) > room {
		return nil
	}
	return slices.Concat(letters[:fitting(letters, room-ems(ending))], ending)
}

// fitting counts the letters from the start that fit in room.
func fitting(letters []letter, room float64) int {
	for i, l := range letters {
		if room -= l.width; room < 0 {
			return i
		}
	}
	return len(letters)
}

// Wrap breaks text into as few even lines as read comfortably in width, and at most limit. The
// last holds whatever is left.
func (s *Renderer) Wrap(text string, size, width, limit int) []string {
	letters := s.spell(text)
	count := min(int(math.Ceil(ems(letters)/room(width, size, comfortable))), limit)
	var lines []string
	for ; count > 1 && len(letters) > 1; count-- {
		end := lineEnd(letters, ems(letters)/float64(count), room(width, size, narrowest), count-1)
		lines, letters = append(lines, written(letters[:end])), letters[end:]
	}
	return append(lines, written(letters))
}

// lineEnd picks the break nearest to an even share. It avoids, in this order, a break that leaves
// too much for the lines after it, and one inside a word.
func lineEnd(letters []letter, share, room float64, after int) int {
	best, least, total, taken := 1, math.Inf(1), ems(letters), 0.0
	for end := 1; end < len(letters); end++ {
		if taken += letters[end-1].width; taken > room {
			break
		}
		cost := math.Abs(taken-share) + breakCost(letters[end-1].r, letters[end].r)
		if total-taken > room*float64(after) && total <= room*float64(after+1) {
			cost += 100
		}
		if cost < least {
			best, least = end, cost
		}
	}
	return best
}

// breakCost is how far from even, in ems, a line may go to avoid a break between two characters.
func breakCost(before, after rune) float64 {
	switch {
	case strings.ContainsRune(noStart, after):
		return 10
	case before == ' ' || strings.ContainsRune("、。・：）》", before):
		return 0
	case before < unicode.MaxLatin1 && after < unicode.MaxLatin1:
		return 10
	case unicode.Is(unicode.Hiragana, before) && !unicode.Is(unicode.Hiragana, after),
		(before < unicode.MaxLatin1) != (after < unicode.MaxLatin1):
		return 0.5
	case unicode.Is(unicode.Katakana, before) && unicode.Is(unicode.Katakana, after):
		return 4
	default:
		return 2.5
	}
}

func written(letters []letter) string {
	var b strings.Builder
	for _, l := range letters {
		if l.emoji != nil {
			b.WriteString(l.emoji.sequence)
		} else {
			b.WriteRune(l.r)
		}
	}
	return strings.TrimSpace(b.String())
}

// Lines writes lines one below another from the top of area, each as high as area. It returns
// where the last one ends.
func (c *Canvas) Lines(lines []string, area image.Rectangle, style Style) (bottom int) {
	for _, line := range lines {
		c.Text(line, area, style)
		area = area.Add(image.Pt(0, area.Dy()))
	}
	return area.Min.Y
}

// Package canvas draws the bot's pictures and encodes them as PNG.
//
// A picture is drawn straight into one byte per pixel of a fixed palette. Glyphs and shapes are
// rasterized once into masks, and their edges are blended through tables, so a board costs little
// more than copying it. The same drawing always gives the same bytes.
package canvas

import (
	"image"
	"runtime"

	lru "github.com/hashicorp/golang-lru/v2"
)

// Width is the width of every picture.
const Width = 1080

// These bound a renderer's memory.
const (
	maxLetters    = 8192
	maxGlyphs     = 4096
	maxShapes     = 2048
	maxSprites    = 1024
	maxEmojis     = 1024
	maxThumbnails = 128
	maxBackdrops  = 4
	maxBuffers    = 4
)

// Renderer holds the fonts and all that can be reused between pictures. It is safe for concurrent
// use.
type Renderer struct {
	fonts      fonts
	letters    *lru.Cache[rune, letter]
	glyphs     *lru.Cache[glyphKey, *mask]
	shapes     *lru.Cache[shapeKey, *mask]
	sprites    *lru.Cache[spriteKey, *sprite]
	emojis     *lru.Cache[string, *emoji]
	thumbnails *lru.Cache[string, []byte]
	backdrops  *lru.Cache[*Backdrop, []byte]
	// buffers lends the buffers. A crowd of requests waits here instead of taking more memory.
	buffers chan *buffer
}

type buffer struct {
	pixels []byte
	encoder
}

// NewRenderer returns a renderer that writes in the font at fontPath. What that lacks, or everything
// if fontPath is empty, comes from a Japanese font of the system, and then from the built-in fonts.
// A fontPath of BuiltIn leaves the system's fonts out.
func NewRenderer(fontPath string) (*Renderer, error) {
	fonts, err := openFonts(fontPath)
	if err != nil {
		return nil, err
	}
	s := &Renderer{
		fonts:      fonts,
		letters:    newCache[rune, letter](maxLetters),
		glyphs:     newCache[glyphKey, *mask](maxGlyphs),
		shapes:     newCache[shapeKey, *mask](maxShapes),
		sprites:    newCache[spriteKey, *sprite](maxSprites),
		emojis:     newCache[string, *emoji](maxEmojis),
		thumbnails: newCache[string, []byte](maxThumbnails),
		backdrops:  newCache[*Backdrop, []byte](maxBackdrops),
		buffers:    make(chan *buffer, min(runtime.GOMAXPROCS(0), maxBuffers)),
	}
	for range cap(s.buffers) {
		s.buffers <- new(buffer)
	}
	return s, nil
}

// Backdrop is the part of a picture that never changes. It is painted once, and covers the top.
type Backdrop struct {
	Height int
	Paint  func(c *Canvas)
}

// Plain is the backdrop with nothing on it.
var Plain = &Backdrop{Paint: func(*Canvas) {}}

// Picture returns the PNG that paint draws over backdrop. Below the backdrop, the ground is Night.
// A picture that comes out too heavy is painted once more, with coarser edges.
func (s *Renderer) Picture(backdrop *Backdrop, height int, paint func(c *Canvas)) []byte {
	e := <-s.buffers
	defer func() { s.buffers <- e }()

	if cap(e.pixels) < stride*height {
		e.pixels = make([]byte, stride*height)
	}
	pixels := e.pixels[:stride*height]
	ground := cached(s.backdrops, backdrop, func() []byte {
		ground := make([]byte, stride*backdrop.Height)
		backdrop.Paint(s.canvas(ground))
		return ground
	})
	c := s.canvas(pixels)
	attempt := func() []byte {
		clear(pixels[copy(pixels, ground):])
		paint(c)
		return e.encode(pixels, *c.limit)
	}
	if picture := attempt(); len(picture) < *c.limit {
		return picture
	}
	c.coarse = true
	return attempt()
}

func (s *Renderer) canvas(pixels []byte) *Canvas {
	return &Canvas{Renderer: s, pixels: pixels, clip: image.Rect(0, 0, Width, len(pixels)/stride), limit: new(MaxBytes)}
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only for a size below 1
	return cache
}

// cached may build a value twice under contention, which is harmless: both are equal.
func cached[K comparable, V any](cache *lru.Cache[K, V], key K, build func() V) V {
	value, ok := cache.Get(key)
	if !ok {
		value = build()
		cache.Add(key, value)
	}
	return value
}

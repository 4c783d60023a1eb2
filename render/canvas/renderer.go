// Package canvas draws the bot's pictures and encodes them as PNG.
//
// A picture is painted in one byte per pixel of a fixed palette. Glyphs and shapes are rasterized
// once into masks, and their edges are blended through tables. It is painted and compressed in bands
// of rows, and a table's next board reuses those that have not changed. The same drawing always
// gives the same bytes.
package canvas

import (
	"image"
	"runtime"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"shinpan/internal/cond"
	"shinpan/internal/recent"
)

// Width is the width of every picture.
const Width = 1080

// These bound a renderer's memory.
const (
	maxLetters    = 8192
	maxSpellings  = 2048
	maxGlyphs     = 4096
	maxShapes     = 2048
	maxSprites    = 1024
	maxEmojis     = 1024
	maxThumbnails = 128
	maxBackdrops  = 4
	maxBuffers    = 4
	// maxSpelled is the bytes of the longest text whose spelling is kept.
	maxSpelled = 100
	// maxLatestBytes holds the latest boards of about 1,500 tables.
	maxLatestBytes = 112 << 20
)

// Renderer holds the fonts and all that can be reused between pictures. It is safe for concurrent
// use.
type Renderer struct {
	fonts      fonts
	letters    *lru.Cache[rune, letter]
	spellings  *lru.Cache[string, []letter]
	glyphs     *lru.Cache[glyphKey, *mask]
	shapes     *lru.Cache[shapeKey, *mask]
	sprites    *lru.Cache[spriteKey, *sprite]
	emojis     *lru.Cache[string, *emoji]
	thumbnails *lru.Cache[string, []byte]
	backdrops  *lru.Cache[*Backdrop, func() *sprite]
	latest     *recent.Cache[latestKey, encodedPicture]
	// series is empty for pictures that stand alone.
	series Series
	// buffers lends the buffers. A crowd of requests waits here instead of taking more memory.
	buffers chan *buffer
}

type buffer struct {
	drawing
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
		spellings:  newCache[string, []letter](maxSpellings),
		glyphs:     newCache[glyphKey, *mask](maxGlyphs),
		shapes:     newCache[shapeKey, *mask](maxShapes),
		sprites:    newCache[spriteKey, *sprite](maxSprites),
		emojis:     newCache[string, *emoji](maxEmojis),
		thumbnails: newCache[string, []byte](maxThumbnails),
		backdrops:  newCache[*Backdrop, func() *sprite](maxBackdrops),
		latest:     recent.New[latestKey, encodedPicture](maxLatestBytes),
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

// Series names pictures that follow one another, such as the boards of one table.
type Series string

// For returns the same renderer, for pictures that each differ little from the one before.
func (s *Renderer) For(series Series) *Renderer {
	following := *s
	following.series = series
	return &following
}

// A finish is one way to make a picture's file.
type finish struct {
	edges edges
	level int
}

// tall is the height above which a picture is shown so shrunk that plain edges look smooth.
const tall = 2000

// finishes lists what is tried in turn, until a picture is light enough.
func finishes(height int) [4]finish {
	best := cond.Either(height > tall, plainEdges, smoothEdges)
	return [...]finish{{best, fastest}, {best, careful}, {best, thorough}, {coarseEdges, thorough}}
}

// A latestKey names the picture that a series last had in a finish.
type latestKey struct {
	series Series
	finish
}

// Picture returns the PNG that paint draws over backdrop. Below the backdrop, the ground is Night.
// A picture that comes out too heavy is compressed harder, and then drawn once more with coarser edges.
// The bytes must not be changed, since the series' next picture builds on them.
func (s *Renderer) Picture(backdrop *Backdrop, height int, paint func(c *Canvas)) []byte {
	b := <-s.buffers
	defer func() { s.buffers <- b }()

	var picture encodedPicture
	for i, f := range finishes(height) {
		if i == 0 || f.edges != b.edges {
			c := s.begin(&b.drawing, height, f.edges)
			c.place(s.backdrop(backdrop), image.Point{})
			paint(c)
		}
		key := latestKey{s.series, f}
		if picture = b.encode(&b.drawing, f.level, s.latest.Get(key)); s.series != "" {
			s.latest.Put(key, picture, cap(picture.file))
		}
		if len(picture.file) < b.limit {
			break
		}
	}
	return picture.file
}

// begin empties a drawing, and returns the canvas that adds to it.
func (s *Renderer) begin(d *drawing, height int, edges edges) *Canvas {
	*d = drawing{strokes: d.strokes[:0], height: height, edges: edges, limit: MaxBytes}
	return &Canvas{Renderer: s, drawing: d, clip: image.Rect(0, 0, Width, height)}
}

// backdrop takes so long to paint that a second picture waits for the first's.
func (s *Renderer) backdrop(backdrop *Backdrop) *sprite {
	paint := func() *sprite {
		c := s.begin(new(drawing), backdrop.Height, smoothEdges)
		backdrop.Paint(c)
		painted, ground := c.paint(0, backdrop.Height, nil), blankSprite(c.clip.Size())
		for y := range backdrop.Height {
			copy(ground.pixels[y*Width:], painted.row(y))
		}
		return ground
	}
	return cached(s.backdrops, backdrop, func() func() *sprite { return sync.OnceValue(paint) })()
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

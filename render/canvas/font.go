package canvas

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// BuiltIn, given as the font's path, draws with the built-in fonts alone: the same on any machine.
const BuiltIn = "built-in"

// face is a source of glyphs.
type face interface {
	// advance returns a character's width in ems, and whether the face has it.
	advance(r rune) (float64, bool)
	// rasterize draws a character with its origin on the baseline and an em of that many pixels.
	rasterize(r rune, emWidth, emHeight float64) *image.Alpha
}

// fonts lists the faces in the order in which they are asked for a character.
type fonts []face

func openFonts(path string) (fonts, error) {
	var all fonts
	if path != "" && path != BuiltIn {
		chosen, err := openOutline(path)
		if err != nil {
			return nil, fmt.Errorf("cannot use %s as a font (give a .ttf, .otf or .ttc file): %w", path, err)
		}
		all = append(all, chosen)
	}
	if path != BuiltIn {
		if system, ok := systemFont(); ok {
			all = append(all, system)
		}
	}
	latin, err := sfnt.Parse(gobold.TTF)
	if err != nil {
		return nil, fmt.Errorf("built-in font: %w", err)
	}
	return append(all, outline{latin}, bitmap{}), nil
}

// HasJapaneseOutlines reports whether a renderer with this font draws Japanese without the bitmap font.
func HasJapaneseOutlines(path string) (bool, error) {
	all, err := openFonts(path)
	return slices.ContainsFunc(all, func(f face) bool {
		_, isOutline := f.(outline)
		_, found := f.advance('戦')
		return isOutline && found
	}), err
}

// japaneseFonts lists file names, the most legible on a board first.
var japaneseFonts = []string{
	"BIZUDPGothic-Bold.ttf", "BIZ-UDGothicB.ttc", "NotoSansCJK-Bold.ttc", "NotoSansCJKjp-Bold.otf",
	"NotoSansJP-Bold.[ot]tf", "ヒラ*角*W6.ttc", "YuGothB.ttc", "meiryob.ttc", "NotoSansCJK-Regular.ttc",
	"ipaexg.ttf", "ipagp.ttf", "TakaoPGothic.ttf", "VL-PGothic-Regular.ttf", "msgothic.ttc",
}

func fontFolders() []string {
	home, _ := os.UserHomeDir() // without one, its folders are just not found
	switch runtime.GOOS {
	case "windows":
		return []string{
			filepath.Join(os.Getenv("WINDIR"), "Fonts"),
			filepath.Join(os.Getenv("LOCALAPPDATA"), "Microsoft", "Windows", "Fonts"),
		}
	case "darwin":
		return []string{"/System/Library/Fonts", "/Library/Fonts", filepath.Join(home, "Library", "Fonts")}
	default:
		return []string{
			"/usr/share/fonts/*/*", "/usr/share/fonts/*", "/usr/local/share/fonts/*", "/usr/local/share/fonts",
			filepath.Join(home, ".local", "share", "fonts"),
		}
	}
}

func systemFont() (outline, bool) {
	var installed []string
	for _, folder := range fontFolders() {
		files, _ := filepath.Glob(filepath.Join(folder, "*.[ot]t[fc]")) // a folder that fails has no fonts
		installed = append(installed, files...)
	}
	for _, name := range japaneseFonts {
		for _, path := range installed {
			if wanted, _ := filepath.Match(name, filepath.Base(path)); !wanted {
				continue
			}
			if found, err := openOutline(path); err == nil {
				return found, true
			}
		}
	}
	return outline{}, false
}

// outline is a TrueType or OpenType font.
type outline struct{ *sfnt.Font }

// openOutline keeps the file open and reads glyphs as they are needed: Japanese fonts run to 20 MB.
func openOutline(path string) (o outline, err error) {
	file, err := os.Open(path)
	if err != nil {
		return o, err
	}
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		o.Font, err = collection.Font(0)
	}
	if err != nil {
		_ = file.Close()
	}
	return o, err
}

// designEm is the size at which outlines are read, before they are scaled.
const designEm = 256 << 6

func (o outline) advance(r rune) (float64, bool) {
	index, err := o.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return 0, false
	}
	if _, err := o.LoadGlyph(nil, index, designEm, nil); err != nil {
		return 0, false
	}
	advance, err := o.GlyphAdvance(nil, index, designEm, font.HintingNone)
	return float64(advance) / designEm, err == nil
}

func (o outline) rasterize(r rune, emWidth, emHeight float64) *image.Alpha {
	index, _ := o.GlyphIndex(nil, r) // advance has read this glyph already
	segments, _ := o.LoadGlyph(nil, index, designEm, nil)
	scale := func(p fixed.Point26_6) (x, y float64) {
		return float64(p.X) * emWidth / designEm, float64(p.Y) * emHeight / designEm
	}
	left, top := scale(segments.Bounds().Min)
	right, bottom := scale(segments.Bounds().Max)
	area := image.Rect(int(math.Floor(left)), int(math.Floor(top)), int(math.Ceil(right)), int(math.Ceil(bottom)))

	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			px, py := scale(p)
			x[i], y[i] = float32(px)-float32(area.Min.X), float32(py)-float32(area.Min.Y)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	alpha := image.NewAlpha(area)
	pen.Draw(alpha, area, image.Opaque, image.Point{})
	return alpha
}

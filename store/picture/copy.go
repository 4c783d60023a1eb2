package picture

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"math"

	"golang.org/x/image/draw"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// A copy keeps the whole figure, so that its owner can crop it again, within these bounds.
const (
	copyPixels  = 160_000
	copySide    = 768
	copyQuality = 85
)

// Copy is a picture as it is stored: small, upright and with no metadata.
type Copy struct {
	// Name is made from Data, so the same picture is stored once and a name never changes its picture.
	Name pack.Picture
	Data []byte
}

// shrinking admits one picture at a time: a large one takes 100 MB while it is decoded.
var shrinking = make(chan struct{}, 1)

// Shrink makes the copy of a file. Its error is a *chat.Refusal.
func Shrink(data []byte) (Copy, error) {
	shrinking <- struct{}{}
	defer func() { <-shrinking }()
	decoded, turned, err := decode(data)
	if err != nil {
		return Copy{}, err
	}
	// A rough first pass is cheap, and leaves the fine filter little to do.
	rough := scaled(draw.ApproxBiLinear, decoded, decoded.Bounds(), 4)
	figure := inked(rough)
	if figure.Empty() {
		return Copy{}, chat.Refuse(chat.BadInput, whyBlank)
	}
	return encode(turned.upright(scaled(draw.CatmullRom, rough, figure, 1)))
}

// scaled returns part of a picture, no larger each way than times a copy's size.
func scaled(scaler draw.Scaler, source image.Image, part image.Rectangle, times float64) *image.RGBA {
	w, h := float64(part.Dx()), float64(part.Dy())
	by := min(1, times*copySide/max(w, h), times*math.Sqrt(copyPixels/(w*h)))
	small := image.NewRGBA(image.Rect(0, 0, max(int(w*by), 1), max(int(h*by), 1)))
	scaler.Scale(small, small.Rect, source, part, draw.Src, nil)
	return small
}

// faint is the most alpha that still counts as empty, as in a soft shadow.
const faint = 16

// inked returns the bounds of what is not transparent: figures come on sheets far larger than they are.
func inked(p *image.RGBA) (bounds image.Rectangle) {
	for y := p.Rect.Min.Y; y < p.Rect.Max.Y; y++ {
		for x := p.Rect.Min.X; x < p.Rect.Max.X; x++ {
			if p.RGBAAt(x, y).A > faint {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func encode(p *image.RGBA) (Copy, error) {
	var out bytes.Buffer
	var err error
	extension := "jpg"
	if p.Opaque() {
		err = jpeg.Encode(&out, p, &jpeg.Options{Quality: copyQuality})
	} else {
		// Five bits a channel look the same at this size, and compress far better.
		for i, level := range p.Pix {
			p.Pix[i] = level&0xf8 | level>>5
		}
		extension, err = "png", png.Encode(&out, p)
	}
	sum := sha256.Sum256(out.Bytes())
	return Copy{pack.Picture(fmt.Sprintf("%x.%s", sum[:12], extension)), out.Bytes()}, err
}

var whyBlank = text.New("この画像は全体が透明です。絵の入った画像を送ってください。", "This picture is transparent all over. Send one with something in it.")

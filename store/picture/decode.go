// Package picture makes small copies of the pictures that people bring, and keeps them.
package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // registers the format

	"github.com/bep/imagemeta"
	_ "golang.org/x/image/webp" // registers the format

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Limits on a picture that is brought.
const (
	MaxBytes  = 10 << 20
	MaxPixels = 25_000_000
	// maxSide keeps out a sliver whose scaling would cost more than its pixels say.
	maxSide = 16_384
)

// ErrHeavy refuses a file of more than MaxBytes.
var ErrHeavy = chat.Refuse(chat.TooLarge, whyHeavy, text.Int(MaxBytes>>20))

// Pixels counts a picture's pixels from its header alone. Its error is a *chat.Refusal.
func Pixels(data []byte) (int, error) {
	if len(data) > MaxBytes {
		return 0, ErrHeavy
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(firstFrame(data)))
	switch {
	case errors.Is(err, image.ErrFormat):
		return 0, chat.Refuse(chat.BadInput, whyFormat)
	case err != nil || min(header.Width, header.Height) < 1:
		return 0, chat.Refuse(chat.BadInput, whyDamaged)
	case max(header.Width, header.Height) > maxSide || header.Width*header.Height > MaxPixels:
		return 0, chat.Refuse(chat.TooLarge, whyManyPixels, text.Int(header.Width), text.Int(header.Height), text.Int(MaxPixels/1_000_000), text.Int(maxSide))
	}
	return header.Width * header.Height, nil
}

// decode returns a picture, or an animation's first frame, with its EXIF orientation.
func decode(data []byte) (image.Image, orientation, error) {
	if _, err := Pixels(data); err != nil {
		return nil, 0, err
	}
	decoded, format, err := image.Decode(bytes.NewReader(firstFrame(data)))
	if err != nil || decoded.Bounds().Empty() {
		return nil, 0, chat.Refuse(chat.BadInput, whyDamaged)
	}
	return decoded, orientationOf(data, format), nil
}

// orientation is EXIF's number, from 1 to 8, for how a stored picture is turned and mirrored.
type orientation uint16

var withEXIF = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

func orientationOf(data []byte, format string) orientation {
	found := orientation(1)
	if known, ok := withEXIF[format]; ok {
		// A picture whose metadata is broken is still a picture.
		_, _ = imagemeta.Decode(imagemeta.Options{
			R: bytes.NewReader(data), ImageFormat: known, Sources: imagemeta.EXIF,
			HandleTag: func(tag imagemeta.TagInfo) error {
				if value, ok := tag.Value.(uint16); ok && tag.Tag == "Orientation" {
					found = orientation(value)
					return imagemeta.ErrStopWalking
				}
				return nil
			},
		})
	}
	return found
}

// upright returns a picture, whose bounds start at (0, 0), as it is meant to be seen.
func (o orientation) upright(stored *image.RGBA) *image.RGBA {
	if o < 2 || o > 8 {
		return stored
	}
	w, h := stored.Rect.Dx(), stored.Rect.Dy()
	swapped := o >= 5
	if swapped {
		w, h = h, w
	}
	mirrored, flipped := o%4 >= 2, o%4 == 3 || o%4 == 0
	seen := image.NewRGBA(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			from := image.Pt(x, y)
			if mirrored {
				from.X = w - 1 - x
			}
			if flipped {
				from.Y = h - 1 - y
			}
			if swapped {
				from.X, from.Y = from.Y, from.X
			}
			seen.SetRGBA(x, y, stored.RGBAAt(from.X, from.Y))
		}
	}
	return seen
}

var (
	whyHeavy      = text.New("画像が大きすぎます。{1} MiB以下に縮小してから送ってください。", "The picture is too large. Shrink it to {1} MiB or less.")
	whyFormat     = text.New("PNG・JPEG・WebP・GIFの画像ではありません。HEICなどは、スクリーンショットを撮るか、JPEGで保存し直してください。", "This is not a PNG, JPEG, WebP or GIF picture. For HEIC and the like, take a screenshot or save it as JPEG.")
	whyDamaged    = text.New("画像が壊れているか、途中で切れています。保存し直してから送ってください。", "The picture is damaged or cut short. Save it again.")
	whyManyPixels = text.New("画像が大きすぎます（{1}×{2}ピクセル）。{3}メガピクセル、一辺{4}ピクセル以下に縮小してください。", "The picture is too large ({1}×{2} pixels). Shrink it to {3} megapixels, and {4} a side.")
)

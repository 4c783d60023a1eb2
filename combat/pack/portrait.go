package pack

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"shinpan/internal/text"
)

// Portrait is how a piece looks. Whatever can stand on the board embeds it. Its fields check
// themselves as they are read, so an entry's Check has nothing to add.
type Portrait struct {
	Picture Picture `json:"picture,omitempty"`
	Crop    Crop    `json:"crop,omitzero"`
	Color   Color   `json:"color,omitempty"`
}

// Over returns p with what it leaves out taken from base, as a boss phase's over its boss's.
func (p Portrait) Over(base Portrait) Portrait {
	if p.Picture == "" {
		p.Picture, p.Crop = base.Picture, base.Crop
	}
	if p.Color == "" {
		p.Color = base.Color
	}
	return p
}

// Picture is the name of a picture's file: one that comes with the pack, or a stored copy.
type Picture string

const maxPictureName = 200

// UnmarshalText refuses an address, since the bot fetches none.
func (p *Picture) UnmarshalText(typed []byte) error {
	if len(typed) > maxPictureName || strings.Contains(string(typed), ":") {
		return &ValueError{msgBadPicture}
	}
	*p = Picture(typed)
	return nil
}

// Crop is the square of a picture that is shown. The zero Crop leaves that to the bot.
type Crop struct {
	// X and Y place the square's center, in percent of the picture's width and height.
	X, Y int
	// Size is the square's side, in percent of the picture's shorter side.
	Size int
}

// MinCropSize keeps a crop from showing a few blurred pixels.
const MinCropSize = 10

// MarshalText writes "X Y Size".
func (c Crop) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d %d %d", c.X, c.Y, c.Size), nil
}

// UnmarshalText reads "X Y Size".
func (c *Crop) UnmarshalText(typed []byte) error {
	_, err := fmt.Sscanln(strings.NewReplacer(",", " ", "%", " ").Replace(string(typed)), &c.X, &c.Y, &c.Size)
	if err != nil || min(c.X, c.Y) < 0 || max(c.X, c.Y, c.Size) > 100 || c.Size < MinCropSize {
		return &ValueError{msgBadCrop.With(text.Int(MinCropSize))}
	}
	return nil
}

// Color is written "#rrggbb", or empty for the bot's choice.
type Color string

// NamedColor is a color that can be given by its name.
type NamedColor struct {
	Name  text.Name
	Color Color
}

// NamedColors lists the colors that have names.
var NamedColors = []NamedColor{
	{text.Name{JA: "赤", EN: "red"}, "#ec3452"},
	{text.Name{JA: "橙", EN: "orange"}, "#ff9246"},
	{text.Name{JA: "黄", EN: "yellow"}, "#fac854"},
	{text.Name{JA: "緑", EN: "green"}, "#96d85c"},
	{text.Name{JA: "青緑", EN: "teal"}, "#3ed6c4"},
	{text.Name{JA: "青", EN: "blue"}, "#60aaff"},
	{text.Name{JA: "紫", EN: "purple"}, "#9c74fa"},
	{text.Name{JA: "桃", EN: "pink"}, "#ff84c4"},
	{text.Name{JA: "灰", EN: "gray"}, "#a49cb6"},
}

var hexColor = regexp.MustCompile(`^#?(?:([0-9a-f]{6})|([0-9a-f])([0-9a-f])([0-9a-f]))$`)

// UnmarshalText reads a color's name, or its three or six hex digits.
func (c *Color) UnmarshalText(typed []byte) error {
	word := text.Fold(string(typed))
	if hexColor.MatchString(word) {
		*c = Color(hexColor.ReplaceAllString(word, "#$1$2$2$3$3$4$4"))
		return nil
	}
	var names []text.Text
	for _, named := range NamedColors {
		if names = append(names, named.Name); named.Name.Is(strings.TrimSuffix(word, "色")) {
			*c = named.Color
			return nil
		}
	}
	return &ValueError{msgBadColor.With(Quote(string(typed)), text.List(names...))}
}

// RGB returns the color's parts, which are 0 for an empty one.
func (c Color) RGB() (r, g, b uint8) {
	_, _ = fmt.Sscanf(string(c), "#%02x%02x%02x", &r, &g, &b) // only an empty color fails
	return r, g, b
}

// Portrayed is a portrait within an entry, with the name of whom it shows.
type Portrayed struct {
	*Portrait
	Name text.Name
}

// Unportrayed is an entry that only sometimes has a use for a portrait, as a skill does.
type Unportrayed interface{ Unportrayed() bool }

// Portraits lists the places in an entry that can hold a portrait, however deep.
func Portraits(entry Entry) []Portrayed {
	if sometimes, ok := entry.(Unportrayed); ok && sometimes.Unportrayed() {
		return nil
	}
	return portraitsIn(nil, reflect.ValueOf(entry), entry.Heading().Name)
}

func portraitsIn(found []Portrayed, v reflect.Value, name text.Name) []Portrayed {
	switch v.Kind() {
	case reflect.Pointer:
		return portraitsIn(found, v.Elem(), name)
	case reflect.Slice:
		for _, item := range v.Seq2() {
			found = portraitsIn(found, item, name)
		}
	case reflect.Struct:
		if portrait, ok := v.Addr().Interface().(*Portrait); ok {
			return append(found, Portrayed{portrait, name})
		}
		if own := v.FieldByName("Name"); own.IsValid() && own.Type() == nameType && !own.IsZero() {
			name = own.Interface().(text.Name)
		}
		for field, value := range v.Fields() {
			if field.IsExported() {
				found = portraitsIn(found, value, name)
			}
		}
	}
	return found
}

var (
	msgBadPicture = text.New("画像はファイル名で指定します。URLからは読み込みません。画像をパックと同じzipに入れるか、`/character portrait` で添付してください。", "Give a picture by its file name: the bot fetches no address. Put the picture in a zip with the pack, or attach it to `/character portrait`.")
	msgBadCrop    = text.New("切り抜きは `50 20 60` のように、中心の横位置・縦位置（0〜100%）と大きさ（{1}〜100%）で書いてください。", "Write a crop as `50 20 60`: its center across and down (0 to 100%), then its size ({1} to 100%).")
	msgEmptyColor = text.New("色がありません。`#` から後ろはコメントになるので、`\"#3ed6c4\"` のように引用符で囲んでください。", "The color is missing. A `#` starts a comment, so put it in quotes: `\"#3ed6c4\"`.")
	msgBadColor   = text.New("「{1}」という色は分かりません。`3ed6c4` のような16進数か、次のどれかにしてください：{2}", "“{1}” is not a color. Give hex digits such as `3ed6c4`, or one of: {2}")
)

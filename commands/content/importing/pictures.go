package importing

import (
	"errors"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store/picture"
)

// withPictures runs save once a pack's entries name stored copies of its files. It returns a note
// on the pictures that did not come with it. zipped may be nil.
func (c *Handler) withPictures(request chat.Request, p *pack.Pack, zipped *packzip.Zip, save func() error) (text.Text, error) {
	files := func(pack.Picture) []byte { return nil }
	if zipped != nil {
		files = zipped.Picture
	}
	copies, missing, err := picture.Bring(p.Entries, files, c.Library.Pictures.Of(request.Place.Guild))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, name := range missing {
		names = append(names, string(name))
	}
	note := text.When(missing != nil, msgMissingPictures.With(text.Literal(text.Clip(strings.Join(names, ", "), 200))))
	return note, c.Library.AddPictures(request, copies, save)
}

// withSheetPicture runs save with the portrait of a sheet's picture. A character is worth having
// without it, so a picture that is refused gives only a note.
func (c *Handler) withSheetPicture(request chat.Request, file []byte, save func(pack.Picture) error) (text.Text, error) {
	if file == nil {
		return nil, save("")
	}
	tried := false
	small, err := picture.Shrink(file)
	if err == nil {
		err = c.Library.AddPictures(request, []picture.Copy{small}, func() error { tried = true; return save(small.Name) })
	}
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok && !tried {
		return msgSheetPictureLeft.With(refusal.Why), save("")
	}
	return msgSheetPicture, err
}

var (
	msgMissingPictures  = text.New("⚠️ 次の画像が入っていないので、立ち絵なしで読み込みました：{1}。画像とパックを1つの zip にして読み込み直せます。", "⚠️ These pictures did not come with it, so their pieces have none: {1}. You can import the pack again in one zip with them.")
	msgSheetPicture     = text.New("🖼️ 画像を立ち絵にしました。「立ち絵」から切り抜きを調整できます。", "🖼️ Its picture is now its portrait. “Portrait” adjusts the crop.")
	msgSheetPictureLeft = text.New("⚠️ 画像は読み込めませんでした。{1}", "⚠️ Its picture was left out. {1}")
)

package picture

import (
	"bytes"
	"errors"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// MaxPackPixels bounds the time that one pack's pictures take to shrink.
const MaxPackPixels = 200_000_000

// Named returns the pictures that entries name, each once.
func Named(entries []pack.Entry) []pack.Picture {
	var names []pack.Picture
	for _, entry := range entries {
		for _, portrait := range pack.Portraits(entry) {
			if portrait.Picture != "" {
				names = append(names, portrait.Picture)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Bring makes copies of the files that came with a pack which has just been read, and has its
// entries name the copies instead. It also returns the names that neither files nor stored has.
// Its error is a *chat.Refusal.
func Bring(entries []pack.Entry, files, stored Source) (copies []Copy, missing []pack.Picture, err error) {
	var brought []Copy
	total := 0
	for _, name := range Named(entries) {
		data := files(name)
		if data == nil {
			if stored(name) == nil {
				missing = append(missing, name)
			}
			continue
		}
		pixels, err := Pixels(data)
		if err != nil {
			return nil, nil, naming(name, err)
		}
		if total += pixels; total > MaxPackPixels {
			return nil, nil, chat.Refuse(chat.TooLarge, whyPackPixels, text.Int(MaxPackPixels/1_000_000))
		}
		brought = append(brought, Copy{name, data})
	}
	renamed := map[pack.Picture]pack.Picture{}
	for _, file := range brought {
		small := file
		// A copy that comes home is kept as it is, since each encoding loses a little.
		if !bytes.Equal(stored(file.Name), file.Data) {
			if small, err = Shrink(file.Data); err != nil {
				return nil, nil, naming(file.Name, err)
			}
		}
		copies, renamed[file.Name] = append(copies, small), small.Name
	}
	for _, entry := range entries {
		for _, portrait := range pack.Portraits(entry) {
			if name, ok := renamed[portrait.Picture]; ok {
				portrait.Picture = name
			}
		}
	}
	return copies, missing, nil
}

func naming(name pack.Picture, err error) error {
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
		return &chat.Refusal{Code: refusal.Code, Why: text.Pair(pack.Quote(string(name)), refusal.Why)}
	}
	return err
}

var whyPackPixels = text.New("パックの画像が、合計で{1}メガピクセルを超えています。画像を縮小するか、パックを分けてください。", "The pack’s pictures pass {1} megapixels in all. Shrink them, or split the pack.")

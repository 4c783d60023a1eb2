package library

import (
	"errors"
	"os"
	"path/filepath"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/picture"
)

// AddPictures stores copies as the requester's, once save has stored the entries that name them.
func (l *Library) AddPictures(request chat.Request, copies []picture.Copy, save func() error) error {
	guild := request.Place.Guild
	return l.Pictures.Add(guild, request.User.ID, copies, func() (map[pack.Picture]bool, error) { return l.picturesNamed(guild) }, save)
}

// picturesNamed returns the pictures that any of a server's entries names.
func (l *Library) picturesNamed(guild chat.GuildID) (map[pack.Picture]bool, error) {
	var stored []store.LibraryRecord
	err := l.db.View(func(tx *store.Tx) error { stored = tx.Entries(guild); return nil })
	var entries []pack.Entry
	for _, one := range stored {
		if r, err := l.decode(one); err == nil {
			entries = append(entries, r.Entry)
		}
	}
	named := map[pack.Picture]bool{}
	for _, name := range picture.Named(entries) {
		named[name] = true
	}
	return named, err
}

// ShareFile is Share for a file's contents, with the pictures that it names: those in its zip, or
// else those in its folder.
func (l *Library) ShareFile(path string, data []byte, decoder *pack.Decoder) (*pack.Pack, pack.Problems) {
	files := func(name pack.Picture) []byte {
		if !filepath.IsLocal(string(name)) {
			return nil
		}
		file, _ := os.ReadFile(filepath.Join(filepath.Dir(path), string(name))) // reported as missing
		return file
	}
	zipped, problems := packzip.Read(data)
	if problems != nil {
		return nil, problems
	} else if zipped != nil {
		data, files = zipped.Pack, zipped.Picture
	}
	if data, problems = decoder.Decode(data); problems != nil {
		return nil, problems
	}
	p, problems := l.Share(data)
	if problems != nil {
		return nil, problems
	}
	decoder.NoteCuts(data)
	copies, missing, err := picture.Bring(p.Entries, files, func(pack.Picture) []byte { return nil })
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
		return nil, pack.Problems{{Field: "picture", Why: refusal.Why}}
	}
	for _, name := range missing {
		problems = append(problems, pack.Problem{Field: "picture", Why: msgNoPicture.With(pack.Quote(string(name)))})
	}
	l.Pictures.Share(copies)
	return p, problems
}

var msgNoPicture = text.New("画像「{1}」が見つかりません。パックと同じフォルダか zip に入れてください。", "The picture “{1}” was not found. Put it in the pack’s folder or zip.")

// Package packzip reads and writes a pack with its pictures: a zip of one pack file and the files
// that it names.
package packzip

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"path"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on a zip.
const (
	MaxUnpacked = 32 << 20
	MaxFiles    = 2000
)

// Zip is a pack with its pictures.
type Zip struct {
	// Pack is the pack file's contents.
	Pack   []byte
	folder string
	files  map[string]*zip.File
}

// Read returns nil with no problems for anything but a zip with a pack file in it. A zip that
// holds XML is another program's.
func Read(data []byte) (*Zip, pack.Problems) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, nil //nolint:nilerr // it is another kind of file, whose reader says what is wrong
	}
	z := &Zip{files: map[string]*zip.File{}}
	var packs []string
	var unpacked uint64
	for _, file := range archive.File {
		name := nameOf(file)
		// The zip package holds each file to the size that it declares.
		z.files[name], unpacked = file, unpacked+min(file.UncompressedSize64, MaxUnpacked+1)
		switch extension := path.Ext(name); {
		case strings.HasPrefix(path.Base(name), "."):
		case extension == ".xml":
			return nil, nil
		case slices.Contains([]string{".yaml", ".yml", ".json"}, extension):
			packs = append(packs, name)
		}
	}
	switch {
	case packs == nil:
		return nil, nil
	case len(archive.File) > MaxFiles || unpacked > MaxUnpacked:
		return nil, pack.Problems{{Why: msgLarge.With(text.Int(MaxFiles), text.Int(MaxUnpacked>>20))}}
	case len(packs) > 1:
		return nil, pack.Problems{{Why: msgSeveral.With(text.Int(len(packs)))}}
	}
	if z.Pack, z.folder = contents(z.files[packs[0]]), path.Dir(packs[0]); z.Pack == nil {
		return nil, pack.Problems{{Why: msgDamaged}}
	}
	return z, nil
}

// nameOf reads a name as any other text, since Windows writes it in Shift_JIS.
func nameOf(file *zip.File) string {
	name, _ := pack.ReadText([]byte(file.Name)) // a name that is no text is nobody's
	return folded(name)
}

func folded(name string) string { return path.Clean(strings.ReplaceAll(text.Fold(name), `\`, "/")) }

func contents(file *zip.File) []byte {
	if file == nil {
		return nil
	}
	opened, err := file.Open()
	if err != nil {
		return nil
	}
	defer opened.Close()
	data, err := io.ReadAll(opened)
	if err != nil {
		return nil
	}
	return data
}

// Picture returns the file that the pack names, or nil.
func (z *Zip) Picture(name pack.Picture) []byte {
	return contents(z.files[path.Join(z.folder, folded(string(name)))])
}

// Write returns the zip of a pack file and its pictures.
func Write(name string, source []byte, pictures map[pack.Picture][]byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	add := func(name string, data []byte) {
		file, _ := archive.Create(name) // a buffer cannot fail
		_, _ = file.Write(data)
	}
	add(name, source)
	for _, picture := range slices.Sorted(maps.Keys(pictures)) {
		add(string(picture), pictures[picture])
	}
	_ = archive.Close()
	return out.Bytes()
}

var (
	msgLarge   = text.New("zip が大きすぎます。{1} ファイル、展開後 {2} MiB までにしてください。", "The zip is too large. Keep it to {1} files, and {2} MiB unpacked.")
	msgSeveral = text.New("zip にパックのファイルが {1} 個あります。1つの zip には1つだけ入れてください。", "The zip holds {1} pack files. Put one in each zip.")
	msgDamaged = text.New("zip が壊れているか、パスワードがかかっています。作り直してください。", "The zip is damaged or has a password. Make it again.")
)

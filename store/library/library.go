// Package library keeps what people have made, per server, above the packs that everyone shares.
package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Library is everyone's entries. It is safe for concurrent use.
type Library struct {
	db      *store.DB
	formats []pack.Format
	// shared holds the operator's pack, then the sample.
	shared map[pack.System]pack.Catalog
}

// New loads the games' samples and the operator's files. A game's files form one pack above its
// sample: each may refer to earlier ones, and replaces their entries of the same id. A bad file
// gives a *FileError. With a nil db, nobody has a shelf to read or change.
func New(db *store.DB, games []combat.Game, files []string) (*Library, error) {
	l := &Library{db: db, shared: map[pack.System]pack.Catalog{}}
	for _, game := range games {
		info := game.Info()
		sample, problems := pack.Parse(info.Sample, []pack.Format{info.Format}, nil)
		if problems != nil {
			return nil, &FileError{string(info.Format.System) + " sample", problems}
		}
		l.formats = append(l.formats, info.Format)
		l.shared[sample.System] = pack.Catalog{{System: sample.System}, sample}
	}
	for _, file := range files {
		data, problems := ReadFile(file)
		if problems == nil {
			_, problems = l.Share(data)
		}
		if problems != nil {
			return nil, &FileError{file, problems}
		}
	}
	return l, nil
}

// Share adds a pack to the operator's, and returns it. It is for start-up, before any other use.
func (l *Library) Share(data []byte) (*pack.Pack, pack.Problems) {
	p, problems := pack.Parse(data, l.formats, l.Shared)
	if problems != nil {
		return nil, problems
	}
	shared := l.shared[p.System]
	shelf := newShelf(l.Format(p.System), shared[0].Entries, shared[1:])
	for _, entry := range p.Entries {
		shelf.Put(entry)
	}
	for _, flaw := range shelf.Flaws() {
		problems = append(problems, pack.Problem{Why: shelf.Explain(flaw)})
	}
	if problems != nil {
		return nil, problems
	}
	shared[0] = shelf.Own()
	return p, nil
}

// Formats lists the games' formats.
func (l *Library) Formats() []pack.Format { return l.formats }

// Format returns a game's format.
func (l *Library) Format(system pack.System) pack.Format {
	if i := slices.IndexFunc(l.formats, func(f pack.Format) bool { return f.System == system }); i >= 0 {
		return l.formats[i]
	}
	return pack.Format{System: system}
}

// Shared returns the packs of a game that everyone can use.
func (l *Library) Shared(system pack.System) pack.Catalog { return slices.Clip(l.shared[system]) }

// Catalog returns what a person can bring to a battle: their own pack, then the shared ones. It
// leaves out entries that no longer hold up, as when the operator has removed a file.
func (l *Library) Catalog(guild chat.GuildID, user chat.UserID, system pack.System) (pack.Catalog, error) {
	shelf, err := l.Shelf(guild, user, system)
	if err != nil {
		return nil, err
	}
	return shelf.sound(), nil
}

// Forget deletes all that a person has made in a server.
func Forget(tx *store.Tx, guild chat.GuildID, user chat.UserID) error {
	return tx.DeleteShelves(guild, user)
}

// ReadFile reads a file, though never much more of it than a pack may hold.
func ReadFile(name string) ([]byte, pack.Problems) {
	var data []byte
	file, err := os.Open(name)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, MaxUpload+1))
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, pack.Problems{{Why: msgUnreadable.With(text.Literal(err.Error()))}}
	}
	return data, nil
}

// FileError is what is wrong with a file.
type FileError struct {
	File     string
	Problems pack.Problems
}

// Text words each problem as file:line: field: cause, which editors can jump to.
func (e *FileError) Text() text.Text {
	lines := make([]text.Text, len(e.Problems))
	for i, problem := range e.Problems {
		where := e.File
		if problem.Line > 0 {
			where = fmt.Sprintf("%s:%d", where, problem.Line)
		}
		lines[i] = text.Join(text.Literal(": "), text.Literal(where), text.Named(problem.Field).OrNil(), problem.Why)
	}
	return text.Lines(lines...)
}

func (e *FileError) Error() string { return text.Plain(e.Text(), text.EN) }

var msgUnreadable = text.New("ファイルを読めません（{1}）。場所と権限を確かめてください。", "The file cannot be read ({1}). Check its path and permissions.")

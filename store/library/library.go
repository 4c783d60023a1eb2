// Package library keeps what members have made: their private entries and the server's book, above
// the packs that every server has.
package library

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"sync"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/picture"
)

// Library is everyone's entries. It is safe for concurrent use.
type Library struct {
	// Pictures holds the pictures that entries name.
	Pictures *picture.Store
	Uploads  Uploads

	db      *store.DB
	formats []pack.Format
	// shared holds the operator's pack, then the sample.
	shared  map[pack.System]pack.Catalog
	current *currentReadings

	mu sync.Mutex
	// base indexes the shared packs, and every server's index starts as a copy of it.
	base    *index
	servers *simplelru.LRU[chat.GuildID, *server]
	// weight is the sum of the servers' weights.
	weight int
}

// New loads the games' samples and the operator's files. A game's files form one pack above its
// sample: each may refer to earlier ones, and replaces their entries of the same id. A bad file
// gives a *FileError. With a nil db, nobody has a shelf to read or change.
func New(db *store.DB, games []combat.Game, files []string) (*Library, error) {
	return NewEncoded(db, games, files, "")
}

// NewEncoded is New for files in a named encoding. It logs each encoding that it has to guess.
func NewEncoded(db *store.DB, games []combat.Game, files []string, encoding string) (*Library, error) {
	l := &Library{Pictures: picture.NewStore(db), db: db, shared: map[pack.System]pack.Catalog{}}
	l.servers, _ = simplelru.NewLRU(cachedServers, func(_ chat.GuildID, s *server) { l.weight -= s.weight }) // the size is valid
	l.current, _ = lru.New[weak.Pointer[card.Reading], struct{}](cachedEntries)                              // the size is valid
	for _, game := range games {
		info := game.Info()
		sample, problems := sampleOf(info)
		if problems != nil {
			return nil, &FileError{string(info.Format.System) + " sample", problems}
		}
		l.formats = append(l.formats, info.Format)
		l.shared[sample.System] = pack.Catalog{{System: sample.System}, sample}
	}
	for _, file := range files {
		data, problems := ReadFile(file)
		decoder := &pack.Decoder{Named: encoding}
		if problems == nil {
			_, problems = l.ShareFile(file, data, decoder)
		}
		if note := decoder.Note("--encoding"); note != nil {
			slog.Warn(text.Plain(note, text.EN), "file", file)
		}
		if problems != nil {
			return nil, &FileError{file, problems}
		}
	}
	if db == nil {
		return l, nil
	}
	return l, migrate(db)
}

// samples holds each game's sample pack by its system. Nothing changes one, so libraries share it.
var samples sync.Map

func sampleOf(info combat.Info) (*pack.Pack, pack.Problems) {
	parse, _ := samples.LoadOrStore(info.Format.System, sync.OnceValues(func() (*pack.Pack, pack.Problems) {
		return pack.Parse(info.Sample, []pack.Format{info.Format}, nil)
	}))
	return parse.(func() (*pack.Pack, pack.Problems))()
}

// Share adds a pack to the operator's, and returns it. It is for start-up, before any other use.
func (l *Library) Share(data []byte) (*pack.Pack, pack.Problems) {
	p, problems := pack.Parse(data, l.formats, l.Shared)
	if problems != nil {
		return nil, problems
	}
	if problems := l.Add(p); problems != nil {
		return nil, problems
	}
	return p, nil
}

// Add is Share for a pack that has been read.
func (l *Library) Add(p *pack.Pack) (problems pack.Problems) {
	shelf := l.Scratch(p.System)
	for _, entry := range slices.Concat(l.shared[p.System][0].Entries, p.Entries) {
		shelf.put(entry)
	}
	for _, flaw := range shelf.Flaws() {
		problems = append(problems, pack.Problem{Why: shelf.Explain(flaw)})
	}
	if problems != nil {
		return problems
	}
	l.shared[p.System][0], l.base = shelf.Own(), nil
	return nil
}

// blankIndex returns an index of the shared packs alone.
func (l *Library) blankIndex() *index {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.base == nil {
		l.base = newIndex()
		for system, catalog := range l.shared {
			secret := secrets(catalog)
			for i, p := range catalog {
				for n, entry := range p.Entries {
					r := &Record{Entry: entry, System: system, Layer: Operator + Layer(i), order: n - len(p.Entries)}
					if secret[r.Key()] {
						r.Role = Secret
					}
					l.base.add(r)
				}
			}
		}
	}
	return l.base.clone()
}

// secrets marks what encounters use and characters do not.
func secrets(catalog pack.Catalog) map[pack.Key]bool {
	secret := map[pack.Key]bool{}
	var mark func(entry pack.Entry, hidden bool)
	mark = func(entry pack.Entry, hidden bool) {
		for _, ref := range pack.Inspect(entry, catalog).Refs {
			key := pack.Key{Kind: ref.Kind, ID: ref.ID}
			if part, _ := catalog.Find(key.Kind, key.ID); part != nil && key.Kind != pack.Characters && secret[key] != hidden {
				secret[key] = hidden
				mark(part, hidden)
			}
		}
	}
	for _, encounter := range catalog.All(pack.Encounters) {
		mark(encounter, true)
	}
	for _, character := range catalog.All(pack.Characters) {
		mark(character, false)
	}
	return secret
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

// Catalog returns what a member can bring to a battle. It leaves out entries that no longer hold
// up, as when the operator has removed a file; Resolve says why.
func (l *Library) Catalog(guild chat.GuildID, user chat.UserID, system pack.System) (pack.Catalog, error) {
	shelf, err := l.Shelf(guild, user, system)
	if err != nil {
		return nil, err
	}
	return shelf.Playable(), nil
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

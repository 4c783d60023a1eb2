// Package playtest runs `bot play` scripts as tests. CONTRIBUTING.md lists the claims that a
// script can make.
package playtest

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/combat/dice"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/frontend/terminal"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/store"
	"shinpan/store/table"
)

// Options sets a table up. All of it may be left out.
type Options struct {
	Lang  text.Lang
	Seed  uint64
	Packs []string
	// Database is the content of a database to start from.
	Database []byte
}

// Table is the whole bot on a temporary database, with one channel.
type Table struct {
	*terminal.Session
	App *app.App
	DB  *store.DB
	// Last is the reply to the last line.
	Last local.Result

	t       testing.TB
	path    string
	options Options
}

// Open returns a table that is closed when the test ends.
func Open(t testing.TB, options Options) *Table {
	t.Helper()
	options.Lang = cmp.Or(options.Lang, text.JA)
	p := &Table{t: t, path: filepath.Join(t.TempDir(), "table.db"), options: options}
	p.Session = &terminal.Session{Channel: local.New(nil, options.Lang), Dice: dice.Scripted(dice.Seeded(options.Seed, 0))}
	if options.Database != nil {
		require.NoError(t, os.WriteFile(p.path, options.Database, 0o600))
	}
	p.start()
	t.Cleanup(func() { require.NoError(t, p.DB.Close()) })
	return p
}

// OpenDB returns a blank database that is closed when the test ends.
func OpenDB(t testing.TB) *store.DB {
	db, err := store.Open(filepath.Join(t.TempDir(), "blank.db"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	return db
}

// Scaled returns full in the endurance run, which SHINPAN_LONG asks for, and otherwise quick.
func Scaled(quick, full int) int {
	if os.Getenv("SHINPAN_LONG") != "" {
		return full
	}
	return quick
}

// Unzip returns the content of a gzipped file, such as a database that an earlier release wrote.
func Unzip(t testing.TB, path string) []byte {
	packed, err := os.ReadFile(path)
	require.NoError(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	content, err := io.ReadAll(reader)
	require.NoError(t, err)
	return content
}

func (p *Table) start() {
	var err error
	p.DB, err = store.Open(p.path)
	require.NoError(p.t, err)
	p.Clock, err = local.NewClock(p.DB, time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC))
	require.NoError(p.t, err)
	p.App, err = app.New(app.Options{DB: p.DB, Dice: p.Dice, Now: p.Clock.Now, Language: p.options.Lang, Font: canvas.BuiltIn, Packs: p.options.Packs})
	require.NoError(p.t, err)
	p.Channel.Handler, p.Tables, p.Timers = p.App, p.App.Tables, p.App.Timers
}

// Restart stops the bot and starts it again. The channel's messages stay.
func (p *Table) Restart() {
	require.NoError(p.t, p.DB.Close())
	p.start()
}

// Database returns the content of the database.
func (p *Table) Database() []byte {
	data, err := os.ReadFile(p.path)
	require.NoError(p.t, err)
	return data
}

// Try sends a line, which may be refused.
func (p *Table) Try(line string) terminal.Output {
	p.t.Helper()
	result, _ := p.Line(p.t.Context(), line)
	return p.take(result)
}

// Do sends lines that must be accepted, and returns the last reply.
func (p *Table) Do(lines ...string) (output terminal.Output) {
	p.t.Helper()
	for _, line := range lines {
		output = p.Try(line)
		require.True(p.t, output.OK, "%s: %+v", line, output.Messages)
	}
	return output
}

// Press presses the button with a token, as if on a public message.
func (p *Table) Press(user chat.UserID, token string) terminal.Output {
	p.t.Helper()
	request := p.Channel.Request(user, chat.Pressed)
	request.Token = token
	return p.take(p.Channel.Send(p.t.Context(), request, nil))
}

// take holds every reply to what Discord would accept.
func (p *Table) take(result local.Result) terminal.Output {
	p.t.Helper()
	p.Last = result
	for _, message := range result.Messages {
		require.NoError(p.t, checkMessage(message))
	}
	if result.Form != nil {
		require.LessOrEqual(p.t, text.Length(result.Form.Token), chat.MaxToken)
	}
	output, err := p.Output(result)
	require.NoError(p.t, err)
	return output
}

// Read returns the channel's table.
func (p *Table) Read() *table.Table {
	t, err := p.Tables.Read(p.Channel.Place)
	require.NoError(p.t, err)
	return t
}

// Stored returns the table as the database holds it.
func (p *Table) Stored() (stored store.TableRecord) {
	require.NoError(p.t, p.DB.View(func(tx *store.Tx) (err error) {
		stored, _, err = tx.Table(p.Channel.Place)
		return err
	}))
	return stored
}

// JSON encodes a value for comparing.
func JSON[T any](t testing.TB, value T) string {
	data, err := json.Marshal(value)
	require.NoError(t, err)
	return string(data)
}

// Package terminal is `bot play`: one channel, typed or piped from a script.
package terminal

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"shinpan/combat/dice"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// Session is a channel in the terminal.
type Session struct {
	Channel *local.Channel
	Tables  *table.Repository
	Dice    *dice.Script
	Clock   *local.Clock
	Timers  chat.Timers
	// Folder is where pictures and downloads are saved, or empty for nowhere.
	Folder string
	// Encoding is that of input that is not Unicode, or empty for Shift_JIS.
	Encoding string

	saved int
}

// Line carries out one line. It reports false for a comment or a blank line, which has no reply.
func (s *Session) Line(ctx context.Context, line string) (local.Result, bool) {
	line = strings.TrimLeftFunc(strings.TrimRight(line, "\r\n"), func(r rune) bool { return unicode.IsSpace(r) || r == '\uFEFF' })
	fields := strings.Fields(text.Fold(line))
	if len(fields) == 0 || strings.HasPrefix(fields[0], "#") {
		return local.Result{}, false
	}
	user, rest, hasUser := local.CutColon(line)
	user = strings.TrimSpace(user)
	switch {
	case hasUser && user != "" && !strings.ContainsFunc(user, unicode.IsSpace):
		return s.Channel.Do(ctx, chat.UserID(user), rest, attach), true
	case fields[0] == "dice":
		return s.queueDice(line), true
	case local.IsWait(line):
		return s.Channel.Wait("", line, s.Clock, s.Timers), true
	case fields[0] == "channel" && len(fields) == 2:
		s.Channel.Place.Channel = chat.ChannelID(strings.TrimPrefix(strings.Fields(line)[1], "#"))
		return local.Result{}, true
	default:
		return s.Channel.Refuse("", chat.Refuse(chat.BadInput, whyNoUser)), true
	}
}

func (s *Session) queueDice(line string) local.Result {
	faces, _, err := local.ReadDice(line)
	if err != nil {
		return s.Channel.Refuse("", err)
	}
	s.Dice.Queue(faces...)
	return local.Result{}
}

// attach reads a file option as a path on this machine.
func attach(path string) (chat.Upload, error) {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return chat.Upload{}, chat.Refuse(chat.BadInput, whyNoFile, text.Literal(path))
	}
	return chat.Upload{Name: filepath.Base(path), Size: info.Size(), Read: func(_ context.Context, limit int64) ([]byte, error) {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, limit+1))
	}}, nil
}

// save writes a picture or a download into the folder, and returns its path.
func (s *Session) save(suffix string, content func() []byte) (string, error) {
	if s.Folder == "" {
		return "", nil
	}
	if err := os.MkdirAll(s.Folder, 0o750); err != nil {
		return "", err
	}
	s.saved++
	path := filepath.Join(s.Folder, fmt.Sprint(s.saved, suffix))
	return path, os.WriteFile(path, content(), 0o600)
}

var (
	whyNoUser = text.New("行の先頭に、だれの操作かを書いてください。例：`gm: /battle start circus`", "Start the line with who is acting, as in `gm: /battle start circus`.")
	whyNoFile = text.New("ファイル {1}を開けません。パスを確かめてください。", "The file {1} cannot be opened. Check its path.")
)

package discord

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// A link is the connection under discordgo's websocket. The library ignores close codes, sets no
// deadline, deadlocks on an early op 7 or op 11, and ends the session that it means to resume.
// So the link reads each frame first and acts on those, and the library sees only a connection
// that works or has ended.
type link struct {
	net.Conn
	in      *bufio.Reader
	unread  io.Reader
	started bool // the HTTP upgrade has been read
	flowing bool // an event has come
	timing  timing
	// silence is how long a flowing link may be quiet.
	silence time.Duration

	// leaving lets a close frame out, which ends the session.
	leaving atomic.Bool
	once    sync.Once
	// ended is closed once why is set.
	ended chan struct{}
	why   error
}

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// Only an event is larger than these: a hello, and any other frame.
const helloFrame, smallFrame = 2048, 128

func newLink(conn net.Conn, t timing) *link {
	return &link{Conn: conn, in: bufio.NewReader(conn), unread: &bytes.Reader{}, timing: t, ended: make(chan struct{})}
}

func (l *link) Read(p []byte) (int, error) {
	for {
		n, err := l.unread.Read(p)
		if n > 0 {
			return n, nil
		}
		if errors.Is(err, io.EOF) {
			err = l.advance()
		}
		if err != nil {
			l.end(err)
			return 0, err
		}
	}
}

// advance makes the next line of the upgrade, or the next frame, available to Read.
func (l *link) advance() error {
	wait := l.timing.handshake
	if l.flowing {
		wait = l.silence
	}
	if err := l.SetReadDeadline(time.Now().Add(wait)); err != nil {
		return err
	}
	if !l.started {
		line, err := l.in.ReadSlice('\n')
		l.unread, l.started = bytes.NewReader(line), len(bytes.TrimSpace(line)) == 0
		return err
	}
	headSize, size, err := l.peekSize()
	if err != nil {
		return err
	}
	l.unread = io.LimitReader(l.in, int64(headSize)+size)
	if size > helloFrame || (l.flowing && size > smallFrame) {
		l.flowing = true
		return nil
	}
	frame, err := l.in.Peek(headSize + int(size))
	if err != nil {
		return err
	}
	hide, err := l.inspect(int(frame[0]&0x0f), frame[headSize:])
	if hide {
		_, err = io.Copy(io.Discard, l.unread)
	}
	return err
}

// peekSize reads the sizes from the header of a server's frame, which has no mask (RFC 6455, 5.2).
func (l *link) peekSize() (headSize int, size int64, err error) {
	head, err := l.in.Peek(2)
	if err != nil {
		return 0, 0, err
	}
	switch size = int64(head[1] & 0x7f); size {
	case 126:
		headSize = 4
	case 127:
		headSize = 10
	default:
		return 2, size, nil
	}
	if head, err = l.in.Peek(headSize); err != nil {
		return 0, 0, err
	}
	var length [8]byte
	copy(length[10-headSize:], head[2:])
	return headSize, int64(binary.BigEndian.Uint64(length[:]) & (1<<62 - 1)), nil
}

// inspect says whether to hide a frame from the library, or why the link must end.
func (l *link) inspect(kind int, payload []byte) (hide bool, why error) {
	if kind == websocket.CloseMessage {
		closed := &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
		if len(payload) >= 2 {
			closed.Code, closed.Text = int(binary.BigEndian.Uint16(payload)), string(payload[2:])
		}
		return false, closed
	}
	var frame struct {
		Op int
		D  json.RawMessage
	}
	if understood := json.Unmarshal(payload, &frame) == nil; !understood {
		return false, nil
	}
	switch frame.Op {
	case opDispatch:
		l.flowing = true
	case opHello:
		var hello struct {
			Interval float64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.D, &hello) != nil || hello.Interval < 1 {
			return false, errors.New("the gateway gave no heartbeat interval")
		}
		l.silence = time.Duration(hello.Interval)*time.Millisecond + l.timing.grace
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(frame.D) == "true" {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHeartbeatAck:
		return !l.flowing, nil
	}
	return false, nil
}

// Write holds back a close frame unless the bot is leaving. The websocket library writes a whole
// frame at a time, so the first byte tells.
func (l *link) Write(p []byte) (int, error) {
	const closeFrame = 0x80 | websocket.CloseMessage
	if len(p) > 0 && p[0] == closeFrame {
		defer l.end(net.ErrClosed)
		if !l.leaving.Load() {
			return len(p), nil
		}
	}
	if err := l.SetWriteDeadline(time.Now().Add(l.timing.grace)); err != nil {
		return 0, err
	}
	return l.Conn.Write(p)
}

func (l *link) Close() error {
	l.end(net.ErrClosed)
	return nil
}

// end closes the connection. The first reason stands.
func (l *link) end(why error) {
	l.once.Do(func() {
		l.why = why
		_ = l.Conn.Close()
		close(l.ended)
	})
}

package gateway

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/goccy/go-json"
	"github.com/gorilla/websocket"
)

// A frameFilterConn is the connection under discordgo's websocket. The library ignores close codes, sets no
// deadline, deadlocks on an early op 7 or op 11, and ends the session that it means to resume.
// So this reads each frame first and acts on those, and the library sees only a connection
// that works or has ended. It would also decode each interaction several times, so this takes
// those out of their frames.
type frameFilterConn struct {
	net.Conn
	in      *bufio.Reader
	unread  io.Reader
	started bool        // the HTTP upgrade has been read
	flowing atomic.Bool // an event has come
	timing  Timing
	// onInteraction gets the interactions that the library does not, in their order among its events.
	onInteraction func(data []byte)
	// silence is how long the connection may be quiet, and 0 until the hello.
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

// textFrame is the first byte of a frame that holds a whole text.
const textFrame = 0x80 | websocket.TextMessage

// Only an event is larger than these: a hello, and any other frame.
const helloFrame, smallFrame = 2048, 128

// readAhead holds the frame of nearly any interaction.
const readAhead = 64 << 10

const interactionEvent = "INTERACTION_CREATE"

func newFrameFilterConn(conn net.Conn, t Timing, onInteraction func(data []byte)) *frameFilterConn {
	return &frameFilterConn{
		Conn: conn, in: bufio.NewReaderSize(conn, readAhead), unread: &bytes.Reader{},
		timing: t, onInteraction: onInteraction, ended: make(chan struct{}),
	}
}

func (c *frameFilterConn) Read(p []byte) (int, error) {
	for {
		n, err := c.unread.Read(p)
		if n > 0 {
			return n, nil
		}
		if errors.Is(err, io.EOF) {
			err = c.advance()
		}
		if err != nil {
			c.end(err)
			return 0, err
		}
	}
}

// advance makes the next line of the upgrade, or the next frame, available to Read.
func (c *frameFilterConn) advance() error {
	if err := c.SetReadDeadline(time.Now().Add(cmp.Or(c.silence, c.timing.Handshake))); err != nil {
		return err
	}
	if !c.started {
		line, err := c.in.ReadSlice('\n')
		c.unread, c.started = bytes.NewReader(line), len(bytes.TrimSpace(line)) == 0
		return err
	}
	headSize, size, err := c.peekSize()
	if err != nil {
		return err
	}
	c.unread = io.LimitReader(c.in, int64(headSize)+size)
	if size > helloFrame || (c.flowing.Load() && size > smallFrame) {
		c.flowing.Store(true)
		return c.takeInteraction(headSize, size)
	}
	frame, err := c.in.Peek(headSize + int(size))
	if err != nil {
		return err
	}
	hide, err := c.inspect(int(frame[0]&0x0f), frame[headSize:])
	if hide {
		_, err = io.Copy(io.Discard, c.unread)
	}
	return err
}

// takeInteraction passes on the next frame's interaction, if it holds a whole one. The library then
// reads an empty event in its place, for the sequence number that it resumes from.
func (c *frameFilterConn) takeInteraction(headSize int, size int64) error {
	if size > int64(readAhead-headSize) {
		return nil
	}
	frame, err := c.in.Peek(headSize + int(size))
	if err != nil {
		return err
	}
	var event struct {
		T string
		S int64
		D json.RawMessage
	}
	if whole := frame[0] == textFrame && json.Unmarshal(frame[headSize:], &event) == nil; !whole || event.T != interactionEvent {
		return nil
	}
	c.onInteraction(event.D)
	empty := fmt.Appendf(nil, `{"op":%d,"s":%d}`, opDispatch, event.S)
	c.unread = bytes.NewReader(append([]byte{textFrame, byte(len(empty))}, empty...))
	_, err = c.in.Discard(len(frame))
	return err
}

// peekSize reads the sizes from the header of a server's frame, which has no mask (RFC 6455, 5.2).
func (c *frameFilterConn) peekSize() (headSize int, size int64, err error) {
	head, err := c.in.Peek(2)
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
	if head, err = c.in.Peek(headSize); err != nil {
		return 0, 0, err
	}
	var length [8]byte
	copy(length[10-headSize:], head[2:])
	return headSize, int64(binary.BigEndian.Uint64(length[:]) & (1<<62 - 1)), nil
}

// inspect says whether to hide a frame from the library, or why the connection must end.
func (c *frameFilterConn) inspect(kind int, payload []byte) (hide bool, why error) {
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
		c.flowing.Store(true)
	case opHello:
		var hello struct {
			Interval float64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(frame.D, &hello) != nil || hello.Interval < 1 {
			return false, errors.New("the gateway gave no heartbeat interval")
		}
		interval := time.Duration(hello.Interval) * time.Millisecond
		c.silence = interval + c.timing.Grace
		go c.beatUntilReady(interval)
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(frame.D) == "true" {
			return false, errReconnect
		}
		return false, errInvalidSession
	case opHeartbeatAck:
		return !c.flowing.Load(), nil
	}
	return false, nil
}

// beatUntilReady sends heartbeats until the first event, after which the library does. Discord may
// keep a session waiting for READY for longer than one interval.
func (c *frameFilterConn) beatUntilReady(interval time.Duration) {
	giveUp := time.After(c.timing.Ready)
	for wait := interval / 2; ; wait = interval {
		select {
		case <-c.ended:
			return
		case <-giveUp:
			if !c.flowing.Load() {
				c.end(errors.New("the session did not become ready"))
			}
			return
		case <-time.After(wait):
		}
		if c.flowing.Load() {
			return
		}
		if _, err := c.Write(clientFrame(`{"op":1,"d":null}`)); err != nil {
			c.end(err)
		}
	}
}

// clientFrame returns a masked text frame for a payload of under 126 bytes (RFC 6455, 5.2).
func clientFrame(payload string) []byte {
	frame := binary.BigEndian.AppendUint32([]byte{textFrame, 0x80 | byte(len(payload))}, rand.Uint32())
	for i := range len(payload) {
		frame = append(frame, payload[i]^frame[2+i%4])
	}
	return frame
}

// Write holds back a close frame unless the bot is leaving. The websocket library writes a whole
// frame at a time, so the first byte tells.
func (c *frameFilterConn) Write(p []byte) (int, error) {
	const closeFrame = 0x80 | websocket.CloseMessage
	if len(p) > 0 && p[0] == closeFrame {
		defer c.end(net.ErrClosed)
		if !c.leaving.Load() {
			return len(p), nil
		}
	}
	if err := c.SetWriteDeadline(time.Now().Add(c.timing.Grace)); err != nil {
		return 0, err
	}
	return c.Conn.Write(p)
}

func (c *frameFilterConn) Close() error {
	c.end(net.ErrClosed)
	return nil
}

// end closes the connection. The first reason stands.
func (c *frameFilterConn) end(why error) {
	c.once.Do(func() {
		c.why = why
		_ = c.Conn.Close()
		close(c.ended)
	})
}

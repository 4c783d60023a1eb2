package discordtest

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/goccy/go-json"
	"github.com/gorilla/websocket"

	"shinpan/internal/chat"
	"shinpan/internal/shard"
)

type gateway struct {
	heartbeat time.Duration
	sessions  []*session
	conns     []*websocket.Conn
	// early holds a frame for each of the next links, to be sent instead of READY or RESUMED.
	early      []string
	rejectWith int
	mute       bool
	history    GatewayHistory
}

// GatewayHistory is what the bot has done at the gateway.
type GatewayHistory struct {
	Dials                           []time.Time
	Identifies, Resumes, Heartbeats int
	// Goodbyes counts the sessions that the bot ended with a normal close.
	Goodbyes int
}

type session struct {
	id     string
	shards shard.Range
	conn   *websocket.Conn // nil while the link is down
	// events are kept for a resume. The last has the number seq.
	events [][]byte
	seq    int
}

const (
	keptEvents        = 1000
	privilegedIntents = 1<<1 | 1<<8 | 1<<15
)

type object = map[string]any

func (s *Server) wsURL(path string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + path
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	unlock := s.lock()
	if r.URL.Query().Get("v") != "10" {
		s.violate("the gateway was dialed without v=10")
	}
	s.conns = append(s.conns, conn)
	s.history.Dials = append(s.history.Dials, time.Now())
	_ = conn.WriteJSON(object{"op": 10, "d": object{"heartbeat_interval": s.heartbeat.Milliseconds()}})
	unlock()
	for {
		var frame struct {
			Op int
			D  json.RawMessage
		}
		if err := conn.ReadJSON(&frame); err != nil {
			s.hangUp(conn, websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway))
			return
		}
		unlock := s.lock()
		if frame.Op == 1 && !s.mute {
			s.history.Heartbeats++
			_ = conn.WriteJSON(object{"op": 11})
		} else if frame.Op == 2 || frame.Op == 6 {
			s.greet(conn, frame.Op == 6, frame.D, r.URL.Path)
		}
		unlock()
	}
}

func (s *Server) hangUp(conn *websocket.Conn, goodbye bool) {
	defer s.lock()()
	_ = conn.Close()
	s.conns = slices.DeleteFunc(s.conns, func(c *websocket.Conn) bool { return c == conn })
	if at := slices.IndexFunc(s.sessions, func(known *session) bool { return known.conn == conn }); at >= 0 {
		s.sessions[at].conn = nil
		if goodbye {
			s.history.Goodbyes++
			s.sessions = slices.Delete(s.sessions, at, at+1)
		}
	}
}

// greet answers an identify or a resume.
func (s *Server) greet(conn *websocket.Conn, resuming bool, data []byte, path string) {
	said := struct {
		Token        string
		Session      string `json:"session_id"`
		Seq, Intents int
		Shard        [2]int
	}{Shard: [2]int{0, 1}}
	_ = json.Unmarshal(data, &said)
	switch {
	case strings.TrimPrefix(said.Token, "Bot ") != Token:
		closeWith(conn, 4004)
	case said.Intents&privilegedIntents != 0:
		closeWith(conn, 4014)
	case s.rejectWith != 0:
		closeWith(conn, s.rejectWith)
	case len(s.early) > 0:
		frame := s.early[0]
		s.early = s.early[1:]
		if frame != "" {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		}
	case resuming:
		if path != "/resume/" {
			s.violate("a session was resumed at %s, not at resume_gateway_url", path)
		}
		s.resume(conn, said.Session, said.Seq)
	default:
		s.history.Identifies++
		opened := &session{id: s.newID(), conn: conn, shards: shard.Range{First: said.Shard[0], Last: said.Shard[0], Count: said.Shard[1]}}
		s.sessions = append(slices.DeleteFunc(s.sessions, func(old *session) bool { return old.shards == opened.shards }), opened)
		opened.dispatch("READY", object{
			"v": 10, "session_id": opened.id, "resume_gateway_url": s.wsURL("/resume"), "guilds": []object{},
			"user": object{"id": "1"}, "application": object{"id": applicationID},
		})
	}
}

func (s *Server) resume(conn *websocket.Conn, id string, seq int) {
	at := slices.IndexFunc(s.sessions, func(known *session) bool { return known.id == id })
	if at < 0 {
		_ = conn.WriteJSON(object{"op": 9, "d": false})
		return
	}
	s.history.Resumes++
	resumed := s.sessions[at]
	resumed.conn = conn
	for _, event := range resumed.events[max(0, len(resumed.events)-(resumed.seq-seq)):] {
		_ = conn.WriteMessage(websocket.TextMessage, event)
	}
	resumed.dispatch("RESUMED", object{})
}

// dispatch ignores a failed write: the event waits for a resume.
func (s *session) dispatch(event string, data object) {
	s.seq++
	frame, _ := json.Marshal(object{"op": 0, "s": s.seq, "t": event, "d": data})
	s.events = append(s.events[max(0, len(s.events)-keptEvents):], frame)
	if s.conn != nil {
		_ = s.conn.WriteMessage(websocket.TextMessage, frame)
	}
}

// dispatch sends an event to the shard that holds a server. The caller holds the lock.
func (s *Server) dispatch(guild, event string, data object) {
	for _, known := range s.sessions {
		if known.shards.Holds(chat.GuildID(guild)) {
			known.dispatch(event, data)
		}
	}
}

func (s *Server) live() []*session {
	return slices.DeleteFunc(slices.Clone(s.sessions), func(known *session) bool { return known.conn == nil })
}

func closeWith(conn *websocket.Conn, code int) {
	_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, strconv.Itoa(code)))
}

// Drop cuts every gateway link without a word. Events wait for a resume.
func (s *Server) Drop() {
	defer s.lock()()
	for _, conn := range s.conns {
		_ = conn.Close()
	}
	for _, known := range s.sessions {
		known.conn = nil
	}
}

// CloseWith closes every gateway link with a close code.
func (s *Server) CloseWith(code int) {
	defer s.lock()()
	for _, known := range s.live() {
		closeWith(known.conn, code)
		known.conn = nil
	}
}

// SendFrame sends JSON, such as {"op":7}, down every gateway link.
func (s *Server) SendFrame(frame string) {
	defer s.lock()()
	for _, known := range s.live() {
		_ = known.conn.WriteMessage(websocket.TextMessage, []byte(frame))
	}
}

// SpoilHandshakes makes the next links get these frames, one each, and never READY. An empty
// frame is silence.
func (s *Server) SpoilHandshakes(frames ...string) {
	defer s.lock()()
	s.early = frames
}

// RejectWith closes every new link with code, or no longer if that is 0.
func (s *Server) RejectWith(code int) {
	defer s.lock()()
	s.rejectWith = code
}

// SetHeartbeat sets the interval for new links, and whether heartbeats go unanswered.
func (s *Server) SetHeartbeat(interval time.Duration, unanswered bool) {
	defer s.lock()()
	s.heartbeat, s.mute = interval, unanswered
}

// Gateway returns what the bot has done at the gateway so far.
func (s *Server) Gateway() GatewayHistory {
	defer s.lock()()
	return s.history
}

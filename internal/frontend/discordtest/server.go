// Package discordtest is a stand-in for Discord's gateway and REST API on loopback. It enforces
// Discord's documented limits and clocks, and fails the test when the bot breaks one. If
// SHINPAN_SHARED names a folder with discord-openapi.json, it validates every body against that too.
//
//	server := discordtest.New(t)
//	server.Connect(handler)
//	gm := server.NewChannel().User("gm")
//	gm.Run("battle start", "encounter", "chapel")
//	assert.Contains(t, gm.Press("begin").Text(), "Round 1")
//
// It was written from Discord's documentation, and has not been compared with Discord itself.
package discordtest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord"
)

// Token is the only bot token that the stand-in accepts.
const Token = "stand-in.bot-token"

const (
	applicationID = "2"
	apiRoot       = "/api/v10"
	// patience is how long a test waits for the bot, on a machine that may be very busy.
	patience = 30 * time.Second
)

// Server is the stand-in. Its methods are safe for concurrent use.
type Server struct {
	t    testing.TB
	http *httptest.Server

	mu sync.Mutex
	// idle reports whether the bot has finished all that it was sent.
	idle        func() bool
	light       bool
	lastID      uint64
	violations  []string
	commands    []command
	application object
	channels    map[string]*Channel
	exchanges   map[string]*Exchange // by token
	users       map[string]string    // ids by name
	uploads     map[string][]byte
	faults      []*Fault
	calls       map[Route]int
	gateway
}

// New starts a stand-in, which stops with the test.
func New(t testing.TB) *Server {
	s := &Server{
		t: t, lastID: 1 << 60, idle: func() bool { return true },
		channels: map[string]*Channel{}, exchanges: map[string]*Exchange{}, users: map[string]string{},
		uploads: map[string][]byte{}, calls: map[Route]int{},
		application: object{"id": applicationID, "name": "Shinpan", "integration_types_config": object{"0": object{
			"oauth2_install_params": object{"scopes": []string{"applications.commands", "bot"}, "permissions": fmt.Sprint(invited)},
		}}},
		gateway: gateway{heartbeat: 41250 * time.Millisecond},
	}
	mux := http.NewServeMux()
	s.routeREST(mux)
	mux.HandleFunc("GET /gateway/", s.serveGateway)
	mux.HandleFunc("GET /resume/", s.serveGateway)
	mux.HandleFunc("GET /cdn/{id}", s.serveUpload)
	// Handlers read s.http, so it is set before any can run.
	s.http = httptest.NewUnstartedServer(mux)
	s.http.Start()
	t.Cleanup(func() {
		s.Drop()
		s.http.Close()
		for _, violation := range s.TakeViolations() {
			t.Errorf("Discord would refuse this: %s", violation)
		}
	})
	return s
}

// URL is the API root, for discord.api_url.
func (s *Server) URL() string { return s.http.URL + apiRoot }

// Connect runs a bot with handler in this process, until stop is called or the test ends.
func (s *Server) Connect(handler chat.Handler) (stop func()) {
	bot := discord.New(discord.Options{Token: Token, APIURL: s.URL(), Handler: handler})
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	s.Forget()
	go func() { ended <- bot.Run(ctx) }()
	stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			s.t.Errorf("the bot stopped: %v", err)
		}
	})
	s.t.Cleanup(stop)
	s.SetIdle(func() bool { return bot.Unfinished() == 0 })
	s.WaitReady(1)
	return stop
}

// SetIdle tells the stand-in how to know that a bot which it did not start has finished its work.
func (s *Server) SetIdle(idle func() bool) {
	defer s.lock()()
	s.idle = idle
}

// TravelLight is for load tests. From now on bodies are checked only against the limits, and
// neither files nor the history of messages are kept.
func (s *Server) TravelLight() {
	defer s.lock()()
	s.light = true
}

// Forget drops the registered commands and every session, so that WaitReady waits for a new bot.
func (s *Server) Forget() {
	s.Drop()
	defer s.lock()()
	s.commands, s.sessions = nil, nil
}

// WaitReady waits until the commands are registered and so many shards are connected.
func (s *Server) WaitReady(shards int) {
	s.t.Helper()
	s.Until("the bot to connect and register its commands", func() bool {
		defer s.lock()()
		return s.commands != nil && len(s.live()) >= shards
	})
}

// Settle waits until the bot has finished all that it has received.
func (s *Server) Settle() {
	s.t.Helper()
	unlock := s.lock()
	idle := s.idle
	unlock()
	s.Until("the bot to finish", idle)
}

// Until waits for done, and ends the test if that takes too long.
func (s *Server) Until(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s; violations: %q", what, s.TakeViolations())
		}
	}
}

// TakeViolations returns the limits that the bot has broken, which then no longer fail the test.
func (s *Server) TakeViolations() []string {
	defer s.lock()()
	taken := slices.Compact(s.violations)
	s.violations = nil
	return taken
}

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

func (s *Server) violate(format string, args ...any) {
	s.violations = append(s.violations, fmt.Sprintf(format, args...))
}

// newID rises as Discord's ids do.
func (s *Server) newID() string {
	s.lastID++
	return strconv.FormatUint(s.lastID, 10)
}

func (s *Server) serveUpload(w http.ResponseWriter, r *http.Request) {
	unlock := s.lock()
	data, ok := s.uploads[r.PathValue("id")]
	if r.Header.Get("Authorization") != "" {
		s.violate("the bot's token was sent to an attachment's address")
	}
	unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(data)
}

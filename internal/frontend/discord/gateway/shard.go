package gateway

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
)

const longestRedial = 2 * time.Minute

// fatalCloses are the close codes after which Discord forbids reconnecting.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: errors.New("the shard is invalid; check discord.shards and discord.shard_count"),
	4011: errors.New("the bot is in too many servers for its shards; raise discord.shard_count"),
	4012: errors.New("the API version is no longer served; upgrade Shinpan"),
	4013: errors.New("the intents are invalid; upgrade Shinpan"),
	4014: errors.New("an intent is disallowed; Shinpan asks for no privileged one, so check any proxy"),
}

// sessionCloses are the close codes after which a session cannot be resumed.
var sessionCloses = map[int]bool{4003: true, 4007: true, 4009: true}

// A shardRunner keeps one shard connected.
type shardRunner struct {
	*Gateway
	id        int
	connected atomic.Bool
}

// A session is a discordgo.Session, which can be resumed over one connection after another.
type session struct {
	*discordgo.Session
	// conn is the latest one. The library dials within Open, so only run's goroutine touches it.
	conn *frameFilterConn
	// stopAborting is called once Open returns. Until then, a shutdown cuts the connection.
	stopAborting func() bool
	disconnected chan struct{}
	// resumeURL is nil until READY.
	resumeURL atomic.Pointer[string]
	// served is set by an interaction, which shows that the connection was of use.
	served atomic.Bool
}

// run reconnects until ctx ends or Discord forbids it.
func (r *shardRunner) run(ctx context.Context) error {
	pauses := &backoff.ExponentialBackOff{
		InitialInterval: r.Timing.Redial, MaxInterval: longestRedial, Multiplier: 2, RandomizationFactor: 0.2,
	}
	pauses.Reset()
	var s *session
	for failedResumes := 0; ctx.Err() == nil; {
		var why error
		if s == nil {
			s, why = r.newSession(ctx)
			failedResumes = 0
		}
		began, opened := time.Now(), false
		if why == nil {
			opened, why = r.connect(ctx, s)
		}
		if ctx.Err() != nil {
			break
		}
		if err := fatal(why); err != nil {
			return err
		}
		if failedResumes++; opened {
			failedResumes = 0
		}
		resumable := s != nil && s.resumeURL.Load() != nil && failedResumes < 3 && !endsSession(why)
		if time.Since(began) > longestRedial || (resumable && s.served.Swap(false)) {
			pauses.Reset()
		}
		pause := pauses.NextBackOff()
		r.OnLoss()
		r.Log.Warn("no link to the gateway", "shard", r.id, "cause", why, "resume", resumable, "retry_in", pause.Round(time.Millisecond).String())
		sleep(ctx, pause)
		if !resumable {
			s = nil
		} else if opened && ctx.Err() == nil {
			<-s.disconnected // the library takes a second to let go of a connection
		}
	}
	return nil //nolint:nilerr // a connection that ends with the context is no failure
}

// connect opens a connection and waits for it to end.
func (r *shardRunner) connect(ctx context.Context, s *session) (opened bool, why error) {
	select {
	case <-s.disconnected:
	default:
	}
	s.stopAborting = func() bool { return false }
	err := s.Open()
	defer r.connected.Store(false)
	s.stopAborting()
	if err != nil {
		return false, err
	}
	select {
	case <-s.conn.ended:
	case <-ctx.Done():
		s.conn.leaving.Store(true)
		go s.Close() // it sleeps for a second after the close frame, which ends the connection
		<-s.conn.ended
	}
	return true, s.conn.why
}

func fatal(why error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](why); ok && fatalCloses[closed.Code] != nil {
		return fmt.Errorf("the gateway closed with code %d: %w", closed.Code, fatalCloses[closed.Code])
	}
	if errors.Is(why, ErrBadToken) {
		return ErrBadToken
	}
	return nil
}

func endsSession(why error) bool {
	closed, ok := errors.AsType[*websocket.CloseError](why)
	return errors.Is(why, errInvalidSession) || (ok && sessionCloses[closed.Code])
}

func (r *shardRunner) newSession(ctx context.Context) (*session, error) {
	address, err := r.awaitIdentify(ctx, r.id)
	if err != nil {
		return nil, err
	}
	s := &session{disconnected: make(chan struct{}, 1)}
	s.Session, _ = discordgo.New("Bot " + r.Token) // never fails
	s.LogLevel = discordgo.LogError - 1            // its own lines quote tokens and payloads
	s.Client = &http.Client{Transport: knownAddress(address)}
	s.ShardID, s.ShardCount = r.id, r.Shards.Count
	s.Identify.Intents = discordgo.IntentsGuilds
	s.Compress, s.StateEnabled, s.ShouldReconnectOnError = false, false, false
	// Events come in order on the reader's goroutine, so a handler must not block.
	s.SyncEvents = true

	plain := &net.Dialer{Timeout: r.Timing.Handshake}
	dialWith := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			raw, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			conn := newFrameFilterConn(raw, r.Timing, func(data []byte) { r.onEvent(s, interactionEvent, data) })
			s.conn, s.stopAborting = conn, context.AfterFunc(ctx, func() { conn.end(ctx.Err()) })
			return conn, nil
		}
	}
	s.Dialer = &websocket.Dialer{
		NetDialContext:    dialWith(plain.DialContext),
		NetDialTLSContext: dialWith((&tls.Dialer{NetDialer: plain}).DialContext),
		Proxy:             s.useResumeURL,
	}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) {
		select {
		case s.disconnected <- struct{}{}:
		default:
		}
	})
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) { r.onEvent(s, event.Type, event.RawData) })
	return s, nil
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// useResumeURL points a resuming dial at the address that READY gave, which discordgo never uses.
// The dialer's proxy hook is the one place that sees the request before it is sent.
func (s *session) useResumeURL(request *http.Request) (noProxy *url.URL, _ error) {
	if known := s.resumeURL.Load(); known != nil {
		if resume, err := url.Parse(*known); err == nil && resume.Host != "" {
			request.URL.Host, request.Host = resume.Host, resume.Host
			request.URL.Path = resume.JoinPath("/").Path
		}
	}
	return nil, nil
}

func (r *shardRunner) onEvent(s *session, kind string, data []byte) {
	switch kind {
	case "READY":
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(data, &ready) // without one, the first address serves
		s.resumeURL.Store(&ready.ResumeURL)
		fallthrough
	case "RESUMED":
		r.connected.Store(true)
		r.Log.Info("connected to the gateway", "shard", r.id)
	case interactionEvent:
		s.served.Store(true)
	}
	r.OnEvent(kind, data)
}

// knownAddress answers the one request that discordgo makes, which asks for the gateway's address.
type knownAddress string

func (a knownAddress) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]knownAddress{"url": a})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(bytes.NewReader(body))}, err
}

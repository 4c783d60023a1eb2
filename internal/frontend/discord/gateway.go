package discord

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"
)

// longestRedial keeps a failing shard under the 1,000 sessions a day at which Discord resets the token.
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

// A gateway keeps one shard connected.
type gateway struct {
	bot       *Bot
	shard     int
	connected atomic.Bool
}

// A session is a discordgo.Session, which can be resumed over one link after another.
type session struct {
	*discordgo.Session
	// link is the latest one. The library dials within Open, so only run's goroutine touches it.
	link *link
	// stopAborting is called once Open returns. Until then, a shutdown cuts the link.
	stopAborting func() bool
	disconnected chan struct{}
	ready        atomic.Pointer[ready]
	// served is set by an interaction, which shows that the link was of use.
	served atomic.Bool
}

type ready struct {
	ResumeURL   string `json:"resume_gateway_url"`
	Application struct{ ID string }
}

// run reconnects until ctx ends or Discord forbids it. It offers the application's id once known.
func (g *gateway) run(ctx context.Context, identify *rate.Limiter, application chan<- string) error {
	pauses := &backoff.ExponentialBackOff{
		InitialInterval: g.bot.timing.redial, MaxInterval: longestRedial, Multiplier: 2, RandomizationFactor: 0.2,
	}
	pauses.Reset()
	var s *session
	for failedResumes := 0; ; {
		if s == nil {
			if waited := identify.Wait(ctx) == nil; !waited {
				return nil
			}
			s, failedResumes = g.newSession(ctx, application), 0
		}
		began := time.Now()
		opened, why := g.connect(ctx, s)
		if ctx.Err() != nil {
			return nil //nolint:nilerr // the link ended because the bot is stopping
		}
		if err := fatal(why); err != nil {
			return err
		}
		if failedResumes++; opened {
			failedResumes = 0
		}
		resumable := s.ready.Load() != nil && failedResumes < 3 && !endsSession(why)
		if time.Since(began) > longestRedial || (resumable && s.served.Swap(false)) {
			pauses.Reset()
		}
		pause := pauses.NextBackOff()
		g.bot.metrics.reconnects.Inc()
		g.bot.Log.Warn("no link to the gateway", "shard", g.shard, "cause", why, "resume", resumable, "retry_in", pause.Round(time.Millisecond).String())
		if !sleep(ctx, pause) {
			return nil
		}
		if !resumable {
			s = nil
		} else if opened {
			<-s.disconnected // the library takes a second to let go of a link
		}
	}
}

// connect opens a link and waits for it to end.
func (g *gateway) connect(ctx context.Context, s *session) (opened bool, why error) {
	select {
	case <-s.disconnected:
	default:
	}
	s.stopAborting = func() bool { return false }
	err := s.Open()
	defer g.setConnected(false)
	s.stopAborting()
	if err != nil {
		return false, withoutURL(err)
	}
	select {
	case <-s.link.ended:
	case <-ctx.Done():
		s.link.leaving.Store(true)
		go s.Close() // it sleeps for a second after the close frame, which ends the link
		<-s.link.ended
	}
	return true, s.link.why
}

func (g *gateway) setConnected(now bool) {
	if g.connected.Swap(now) == now {
		return
	}
	if now {
		g.bot.metrics.shards.Inc()
		g.bot.Log.Info("connected to the gateway", "shard", g.shard)
	} else {
		g.bot.metrics.shards.Dec()
	}
}

func fatal(why error) error {
	if closed, ok := errors.AsType[*websocket.CloseError](why); ok && fatalCloses[closed.Code] != nil {
		return fmt.Errorf("the gateway closed with code %d: %w", closed.Code, fatalCloses[closed.Code])
	}
	if refused, ok := errors.AsType[*discordgo.RESTError](why); ok && refused.Response.StatusCode == http.StatusUnauthorized {
		return ErrBadToken
	}
	return nil
}

func endsSession(why error) bool {
	closed, ok := errors.AsType[*websocket.CloseError](why)
	return errors.Is(why, errInvalidSession) || (ok && sessionCloses[closed.Code])
}

func (g *gateway) newSession(ctx context.Context, application chan<- string) *session {
	s := &session{Session: g.bot.newSession(), disconnected: make(chan struct{}, 1)}
	s.Client = &http.Client{Transport: bound{ctx, g.bot.rest}, Timeout: attemptTimeout}
	s.ShardID, s.ShardCount = g.shard, g.bot.Shards.Count
	s.Identify.Intents = discordgo.IntentsGuilds
	s.Compress, s.StateEnabled, s.ShouldReconnectOnError = false, false, false
	// Events come in order on the reader's goroutine, so a handler must not block.
	s.SyncEvents = true

	plain := &net.Dialer{Timeout: g.bot.timing.handshake}
	dialWith := func(dial dialFunc) dialFunc {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			l := newLink(conn, g.bot.timing)
			s.link, s.stopAborting = l, context.AfterFunc(ctx, func() { l.end(ctx.Err()) })
			return l, nil
		}
	}
	s.Dialer = &websocket.Dialer{
		NetDialContext:    dialWith(plain.DialContext),
		NetDialTLSContext: dialWith((&tls.Dialer{NetDialer: plain}).DialContext),
		Proxy:             s.aim,
	}
	s.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { offer(s.disconnected, struct{}{}) })
	s.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		g.bot.guard("reading an event", func() { g.hear(s, event, application) })
	})
	return s
}

type dialFunc = func(ctx context.Context, network, address string) (net.Conn, error)

// aim points a resuming dial at the address that READY gave, which discordgo never uses. The
// dialer's proxy hook is the one place that sees the request before it is sent.
func (s *session) aim(request *http.Request) (noProxy *url.URL, _ error) {
	if known := s.ready.Load(); known != nil {
		if resume, err := url.Parse(known.ResumeURL); err == nil && resume.Host != "" {
			request.URL.Host, request.Host = resume.Host, resume.Host
			request.URL.Path = resume.JoinPath("/").Path
		}
	}
	return nil, nil
}

// hear reads the raw event, because discordgo's types drop fields and panic on odd payloads.
func (g *gateway) hear(s *session, event *discordgo.Event, application chan<- string) {
	switch event.Type {
	case "READY":
		var said ready
		_ = json.Unmarshal(event.RawData, &said) // whatever is missing is done without
		s.ready.Store(&said)
		g.setConnected(true)
		offer(application, said.Application.ID)
	case "RESUMED":
		g.setConnected(true)
	case "INTERACTION_CREATE":
		s.served.Store(true)
		g.bot.receive(event.RawData)
	case "GUILD_DELETE":
		if left, ok := event.Struct.(*discordgo.GuildDelete); ok && left.Guild != nil && !left.Unavailable {
			g.bot.Log.Info("removed from a server, whose data is kept", "server", left.ID)
		}
	}
}

func offer[T any](to chan<- T, value T) {
	select {
	case to <- value:
	default:
	}
}

// bound gives a context to the one request that discordgo makes without any.
type bound struct {
	ctx  context.Context
	next http.RoundTripper
}

func (b bound) RoundTrip(request *http.Request) (*http.Response, error) {
	ctx, cancel := context.WithCancel(request.Context())
	stop := context.AfterFunc(b.ctx, cancel)
	defer stop()
	return b.next.RoundTrip(request.WithContext(ctx))
}

// Package discord is the way in from Discord. It turns interactions into chat requests and
// replies into messages, and has no rule of its own.
//
// The handler commits an action before anything is sent, so a failure here can delay a result or
// send it by another route, but can neither lose nor repeat the action.
package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"shinpan/internal/chat"
	"shinpan/internal/shard"
)

// ErrBadToken is why Run ends when Discord rejects the token.
var ErrBadToken = errors.New("the token was rejected by Discord; reset it on your application's Bot page, and set discord.token (BOT_DISCORD_TOKEN) again")

// Options configures a Bot. Token, APIURL and Handler are required.
type Options struct {
	Token string
	// APIURL is the API root, without a trailing slash. Nothing is sent anywhere but there, the
	// gateway that it names, and the addresses of attachments.
	APIURL string
	// Handler has its timers run too, if it is a chat.Timers.
	Handler chat.Handler
	Shards  shard.Range
	Log     *slog.Logger
	// Invite is where the invite link is printed.
	Invite  io.Writer
	Metrics prometheus.Registerer
}

// timing holds the waits that tests shorten.
type timing struct {
	// deferAfter leaves half of Discord's 3 seconds for the network.
	deferAfter time.Duration
	// retry is the first pause after a failed request, and redial the first after a lost link.
	retry, redial time.Duration
	// identifyGap is Discord's limit on opening sessions.
	identifyGap time.Duration
	// handshake bounds each step of opening a link, and grace how late a heartbeat's answer may be.
	handshake, grace time.Duration
	// drain is how long a shutdown waits for what is in flight.
	drain time.Duration
	// timerPoll is how often the timers are looked at.
	timerPoll time.Duration
}

var realTiming = timing{
	deferAfter: 1500 * time.Millisecond, retry: 200 * time.Millisecond, redial: 500 * time.Millisecond,
	identifyGap: 5 * time.Second, handshake: 10 * time.Second, grace: 5 * time.Second, drain: 8 * time.Second,
	timerPoll: time.Second,
}

// Bounds on what is remembered. Forgetting costs a repeated read or an extra post, never an action.
const (
	rememberedIDs    = 8192
	rememberedBoards = 4096
)

// Bot connects a handler to Discord.
type Bot struct {
	Options
	timing  timing
	rest    *rest
	metrics *metrics
	gate    *gate
	lanes   lanes
	recent  *lru.Cache[string, struct{}]
	boards  *lru.Cache[chat.ChannelID, board]
	links   []*gateway

	// work outlives Run's context by timing.drain, and slow does not.
	work, slow context.Context
	mu         sync.Mutex
	closed     bool
	inFlight   sync.WaitGroup
	unfinished atomic.Int64
}

// New returns a bot that has yet to connect.
func New(options Options) *Bot { return newBot(options, realTiming) }

func newBot(options Options, t timing) *Bot {
	options.Shards = cmp.Or(options.Shards, shard.Whole)
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	if options.Invite == nil {
		options.Invite = io.Discard
	}
	b := &Bot{Options: options, timing: t, gate: newGate()}
	b.metrics, b.rest = newMetrics(b), newRest(b)
	b.recent = newCache[string, struct{}](rememberedIDs)
	b.boards = newCache[chat.ChannelID, board](rememberedBoards)
	for id := options.Shards.First; id <= options.Shards.Last; id++ {
		b.links = append(b.links, &gateway{bot: b, shard: id})
	}
	return b
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only for a size below 1
	return cache
}

// Run answers interactions until ctx ends, and then finishes those in flight. It returns an error
// only for what no retry can mend. A Bot runs once.
func (b *Bot) Run(ctx context.Context) error {
	commands, err := declare(b.Handler.Commands())
	if err != nil {
		return err
	}
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	group, ctx := errgroup.WithContext(ctx)
	b.work, b.slow = work, ctx

	// With one shard, its own back-off spaces the sessions.
	identify := rate.NewLimiter(rate.Inf, 1)
	if len(b.links) > 1 {
		identify.SetLimit(rate.Every(b.timing.identifyGap))
	}
	application := make(chan string, 1)
	for _, g := range b.links {
		group.Go(func() error { return g.run(ctx, identify, application) })
	}
	group.Go(func() error {
		select {
		case id := <-application:
			return b.introduce(ctx, id, commands)
		case <-ctx.Done():
			return nil
		}
	})
	if timers, ok := b.Handler.(chat.Timers); ok {
		group.Go(func() error { b.runTimers(ctx, timers); return nil })
	}
	err = group.Wait()

	b.mu.Lock()
	b.closed = true
	b.mu.Unlock()
	defer time.AfterFunc(b.timing.drain, abandon).Stop()
	b.inFlight.Wait()
	b.rest.transport.CloseIdleConnections()
	return err
}

// introduce registers the commands, if this process has shard 0, and prints the invite link.
func (b *Bot) introduce(ctx context.Context, application string, commands []declared) error {
	if b.Shards.First == 0 && b.register(ctx, application, commands).status == http.StatusUnauthorized {
		return ErrBadToken
	}
	if ctx.Err() == nil {
		_, _ = fmt.Fprintf(b.Invite, "Invite the bot: https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d\n",
			application, invitePermissions)
	}
	return nil
}

// register overwrites the commands, trying for as long as the trouble may pass.
func (b *Bot) register(ctx context.Context, application string, commands []declared) *failure {
	for pause := b.timing.redial; ; pause = min(2*pause, longestRedial) {
		_, err := b.rest.do(ctx, call{method: http.MethodPut, path: "/applications/" + application + "/commands", body: commands})
		failed := failureOf(err)
		if err == nil || ctx.Err() != nil || failed.status == http.StatusUnauthorized {
			return failed
		}
		b.Log.Error("could not register the commands; any that were registered before still work", "cause", err)
		if !failed.passing() || !sleep(ctx, pause) {
			return failed
		}
	}
}

// Connected reports whether every shard has a live session.
func (b *Bot) Connected() bool {
	for _, g := range b.links {
		if !g.connected.Load() {
			return false
		}
	}
	return true
}

// spawn runs task apart from the gateway's reader, unless the bot has stopped.
func (b *Bot) spawn(task func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.closed {
		b.unfinished.Add(1)
		b.inFlight.Go(func() {
			defer b.unfinished.Add(-1)
			b.guard("answering", task)
		})
	}
}

// Unfinished counts the interactions on which the bot is still working.
func (b *Bot) Unfinished() int { return int(b.unfinished.Load()) }

func (b *Bot) newSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + b.Token) // never fails
	session.LogLevel = discordgo.LogError - 1     // its own lines quote tokens and payloads
	session.ShouldRetryOnRateLimit, session.MaxRestRetries = false, 0
	return session
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-timer.C:
		return true
	case <-ctx.Done():
		return false
	}
}

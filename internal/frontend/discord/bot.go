// Package discord is the way in from Discord. It turns interactions into chat requests and
// replies into messages, and has no rule of its own.
//
// The handler commits an action before anything is sent, so a failure here can delay a result or
// send it by another route, but can neither lose nor repeat the action.
package discord

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord/gateway"
	"shinpan/internal/shard"
)

// ErrBadToken is why Run ends when Discord rejects the token.
var ErrBadToken = gateway.ErrBadToken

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
	// uploadBy is when a callback with files must be expected to have arrived, or it is deferred first.
	uploadBy time.Duration
	// retry is the first pause after a failed request.
	retry time.Duration
	// glance is how long TryChannel leaves each board up.
	glance  time.Duration
	gateway gateway.Timing
	// drain is how long a shutdown waits for what is in flight.
	drain time.Duration
	// timerPoll is how often the timers are looked at.
	timerPoll time.Duration
}

var realTiming = timing{
	deferAfter: 1500 * time.Millisecond, retry: 200 * time.Millisecond, uploadBy: 2 * time.Second,
	glance: time.Second, gateway: gateway.RealTiming, drain: 8 * time.Second,
	timerPoll: time.Second,
}

// Bounds on what is remembered. Forgetting costs a repeated read or an extra post, never an action.
const (
	rememberedIDs      = 8192
	rememberedBoards   = 4096
	rememberedCommands = 1024
)

// Bot connects a handler to Discord.
type Bot struct {
	Options
	timing    timing
	rest      *rest
	metrics   *metrics
	admission *admission
	queue     channelQueue
	recent    *lru.Cache[string, struct{}]
	boards    *lru.Cache[chat.ChannelID, board]
	// counted holds the latest commands that changed something, and repeats those that were held back.
	counted *lru.Cache[commandKey, *receipt]
	repeats *lru.Cache[chat.RequestID, chat.Request]
	gateway *gateway.Gateway
	// application is offered the application's id by each READY.
	application chan string
	// mentions makes the commands in a text tappable, once their ids are known.
	mentions atomic.Pointer[strings.Replacer]
	// unregistered is why Discord refused the commands, if it did.
	unregistered atomic.Pointer[failure]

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
	b := &Bot{Options: options, timing: t, admission: newAdmission()}
	b.metrics, b.rest = newMetrics(b), newRest(b)
	b.recent = newCache[string, struct{}](rememberedIDs)
	b.boards = newCache[chat.ChannelID, board](rememberedBoards)
	b.counted = newCache[commandKey, *receipt](rememberedCommands)
	b.repeats = newCache[chat.RequestID, chat.Request](rememberedCommands)
	b.application = make(chan string, 1)
	b.gateway = gateway.New(gateway.Options{
		Token: b.Token, Shards: b.Shards, Timing: t.gateway, Log: b.Log, Locate: b.locate, OnLoss: b.metrics.reconnects.Inc,
		OnEvent: func(kind string, data []byte) { b.guard("reading an event", func() { b.onEvent(kind, data) }) },
	})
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

	group.Go(func() error { return b.gateway.Run(ctx) })
	group.Go(func() error {
		select {
		case id := <-b.application:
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

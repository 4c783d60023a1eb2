// Package gateway keeps discordgo's gateway sessions alive: it resumes, backs off, keeps within
// Discord's limits on new sessions, and says when no retry can help.
package gateway

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"shinpan/internal/shard"
)

// The variable moves only the gateway's query, and not discordgo's REST paths.
func init() { discordgo.APIVersion = "10" }

// ErrBadToken is why Run ends when Discord rejects the token.
var ErrBadToken = errors.New("the token was rejected by Discord; reset it on your application's Bot page, and set discord.token (BOT_DISCORD_TOKEN) again")

// Info is Discord's answer to GET /gateway/bot. All but URL may be missing.
type Info struct {
	URL string
	// Shards is the count that Discord advises.
	Shards int
	Starts struct {
		Total, Remaining int
		ResetAfterMillis int64 `json:"reset_after"`
		MaxConcurrency   int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// Spent returns how long it is until a session may be started again, or 0 if one may now.
func (i Info) Spent() time.Duration {
	if i.Starts.Total == 0 || i.Starts.Remaining > 0 {
		return 0
	}
	return time.Duration(i.Starts.ResetAfterMillis) * time.Millisecond
}

// Timing holds the waits that tests shorten.
type Timing struct {
	// Redial is the first pause after a lost connection.
	Redial time.Duration
	// IdentifyGap is Discord's limit on starting sessions.
	IdentifyGap time.Duration
	// Handshake bounds each step up to Discord's hello, and Ready the wait for the first event.
	Handshake, Ready time.Duration
	// Grace is how late a heartbeat's answer may be.
	Grace time.Duration
}

// RealTiming is for Discord itself.
var RealTiming = Timing{
	Redial: 500 * time.Millisecond, IdentifyGap: 5 * time.Second,
	Handshake: 10 * time.Second, Ready: 10 * time.Minute, Grace: 5 * time.Second,
}

// Options is all required.
type Options struct {
	Token  string
	Shards shard.Range
	Timing Timing
	Log    *slog.Logger
	// Locate asks Discord for the gateway. Its error is ErrBadToken if the token is rejected.
	Locate func(context.Context) (Info, error)
	// OnEvent gets each shard's events in order, and must not block.
	OnEvent func(kind string, data []byte)
	// OnLoss is told of each connection that was lost or could not be opened.
	OnLoss func()
}

// Gateway is the connections of one process.
type Gateway struct {
	Options
	shards []*shardRunner
	// daily is this process's share of the sessions that the whole bot may start.
	daily *rate.Limiter
	// gaps holds a *rate.Limiter for each group of shards that must take turns to start a session.
	gaps sync.Map
}

// Discord resets the token at 1,000 new sessions a day, over all shards. The rest is for restarts.
const sessionsPerDay, spareSessions = 800, 10

// New returns a gateway that has yet to connect.
func New(options Options) *Gateway {
	g := &Gateway{Options: options}
	for id := options.Shards.First; id <= options.Shards.Last; id++ {
		g.shards = append(g.shards, &shardRunner{Gateway: g, id: id})
	}
	share := float64(len(g.shards)) / float64(options.Shards.Count)
	g.daily = rate.NewLimiter(rate.Every(24*time.Hour)*rate.Limit(sessionsPerDay*share), len(g.shards)+spareSessions)
	return g
}

// Run keeps every shard connected until ctx ends. It returns an error only for what no retry can mend.
func (g *Gateway) Run(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, s := range g.shards {
		group.Go(func() error { return s.run(ctx) })
	}
	return group.Wait()
}

// Live counts the shards that have a live session.
func (g *Gateway) Live() (n int) {
	for _, s := range g.shards {
		if s.connected.Load() {
			n++
		}
	}
	return n
}

// Connected reports whether every shard has a live session.
func (g *Gateway) Connected() bool { return g.Live() == len(g.shards) }

// awaitIdentify waits until a shard may start a session, and returns the gateway's address.
func (g *Gateway) awaitIdentify(ctx context.Context, id int) (address string, err error) {
	info, err := g.Locate(ctx)
	if err != nil {
		return "", err
	}
	if info.Shards > g.Shards.Count {
		g.Log.Warn("Discord advises more shards; raise discord.shard_count", "advised", info.Shards)
	}
	if wait := info.Spent(); wait > 0 {
		g.Log.Error("the bot has started all the sessions that Discord allows in a day", "retry_in", wait.Round(time.Second).String())
		sleep(ctx, wait)
	}
	// With one shard, its own back-off spaces the sessions.
	if err = g.daily.Wait(ctx); err == nil && len(g.shards) > 1 {
		gap, _ := g.gaps.LoadOrStore(id%max(1, info.Starts.MaxConcurrency), rate.NewLimiter(rate.Every(g.Timing.IdentifyGap), 1))
		err = gap.(*rate.Limiter).Wait(ctx)
	}
	return info.URL, err
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

package discord_test

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

var about = text.New("説明", "About")

// script is a handler whose answer the test chooses. Left alone, it answers each request with a
// board that counts them.
type script struct {
	answer  atomic.Pointer[func(chat.Request) chat.Reply]
	handled atomic.Int64
}

func (*script) Commands() []chat.Command {
	return []chat.Command{
		{Path: "act", PathJA: "行動", About: about, Options: []chat.Option{
			{Name: "word", NameJA: "言葉", About: about, Suggested: true},
			{Name: "number", About: about, Type: chat.IntegerOption, Suggested: true},
			{Name: "flag", About: about, Type: chat.BooleanOption},
			{Name: "who", About: about, Type: chat.UserOption},
			{Name: "where", About: about, Type: chat.ChannelOption},
			{Name: "file", About: about, Type: chat.FileOption},
		}},
		{Path: "battle show", PathJA: "戦闘 表示", About: text.Literal(strings.Repeat("long ", 50))},
		{Path: "battle rest", PathJA: "戦闘 休憩", About: about, Options: []chat.Option{
			{Name: "hours", About: about, Type: chat.IntegerOption, Required: true, Choices: []chat.Suggestion{{Label: about, Value: "8"}}},
		}},
	}
}

func (s *script) Handle(_ context.Context, request chat.Request) chat.Reply {
	n := s.handled.Add(1)
	if answer := s.answer.Load(); answer != nil {
		return (*answer)(request)
	}
	return chat.Say(board(text.Words(text.Literal("step"), text.Int(n))))
}

func button(id string) chat.Button {
	return chat.Button{ID: id, Token: "test|" + id, Label: text.Literal(id)}
}

func board(body text.Text) chat.Message {
	return chat.Message{
		Lang: text.EN, Board: true, Continues: true, Body: body, Status: text.Literal("waiting"), Rows: chat.Rows(button("next")),
		Picture: &chat.Picture{Alt: text.Literal("the map"), PNG: func() []byte { return []byte("png") }},
	}
}

func private(body string, buttons ...chat.Button) chat.Message {
	return chat.Message{Lang: text.EN, Private: true, Replaces: true, Body: text.Literal(body), Rows: chat.Rows(buttons...)}
}

// A rig is a bot on a script, connected to a stand-in with one channel.
type rig struct {
	*discordtest.Server
	script
	t       *testing.T
	bot     *discord.Bot
	channel *discordtest.Channel
	alice   discordtest.User
	output  lockedBuffer
	stop    context.CancelFunc
	// ended waits for Run, and returns what it did.
	ended func() error
}

const (
	neverDefer = time.Minute
	deferSoon  = 10 * time.Millisecond
)

func connected(t *testing.T, deferAfter time.Duration) *rig {
	r := newRig(t)
	r.start(discord.Options{Token: discordtest.Token}, deferAfter)
	r.WaitReady(1)
	return r
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{Server: discordtest.New(t), t: t}
	r.channel = r.NewChannel()
	r.alice = r.channel.User("alice")
	r.alice.Locale = "en-GB"
	t.Cleanup(func() {
		for _, secret := range []string{discordtest.Token, "interaction-token", "SECRET", r.alice.ID, "alice"} {
			assert.NotContains(t, r.output.String(), secret, "in the log")
		}
	})
	return r
}

func (r *rig) start(options discord.Options, deferAfter time.Duration) {
	options.APIURL, options.Handler, options.Invite = r.URL(), &r.script, &r.output
	options.Log = slog.New(slog.NewTextHandler(&r.output, &slog.HandlerOptions{Level: slog.LevelDebug}))
	bot := discord.NewQuick(options, deferAfter)
	r.SetIdle(func() bool { return bot.Unfinished() == 0 })
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- bot.Run(ctx) }()
	ended := sync.OnceValue(func() error { return <-result })
	r.bot, r.stop, r.ended = bot, stop, ended
	r.t.Cleanup(func() { stop(); _ = ended() })
}

func (r *rig) on(answer func(chat.Request) chat.Reply) { r.answer.Store(&answer) }

func (r *rig) say(messages ...chat.Message) {
	r.on(func(chat.Request) chat.Reply { return chat.Say(messages...) })
}

// stalled makes the next answers wait until release is called.
func (r *rig) stalled(reply chat.Reply) (release func()) {
	released := make(chan struct{})
	r.on(func(chat.Request) chat.Reply { <-released; return reply })
	release = sync.OnceFunc(func() { close(released) })
	r.t.Cleanup(release)
	return release
}

func (r *rig) public() (contents []string) {
	for _, message := range r.channel.Public() {
		contents = append(contents, message.Words())
	}
	return contents
}

func callbackOf(x *discordtest.Exchange) int {
	kind, _ := x.Callback()
	return kind
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

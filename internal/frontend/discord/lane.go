package discord

import (
	"context"
	"sync"

	"shinpan/internal/chat"
)

// lanes puts each channel's requests in line twice: to be handled, and to be shown in public.
// Boards therefore appear in the order of their actions, while a slow post holds up neither the
// next action nor a private reply.
type lanes struct {
	mu   sync.Mutex
	last map[chat.ChannelID]*turn
}

// A turn is a place in both of a channel's lines.
type turn struct{ handle, show step }

type step struct {
	after <-chan struct{} // nil at the head of the line
	done  chan struct{}
	pass  func()
}

func newStep() step {
	done := make(chan struct{})
	return step{done: done, pass: sync.OnceFunc(func() { close(done) })}
}

// wait reports false if ctx ended before the step's turn came.
func (s step) wait(ctx context.Context) bool {
	if s.after == nil {
		return true
	}
	select {
	case <-s.after:
		return true
	case <-ctx.Done():
		return false
	}
}

// outOfLine returns a turn that waits for nobody, and that nobody waits for.
func outOfLine() *turn { return &turn{newStep(), newStep()} }

func (l *lanes) enter(channel chat.ChannelID) *turn {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.last == nil {
		l.last = map[chat.ChannelID]*turn{}
	}
	t := outOfLine()
	if previous := l.last[channel]; previous != nil {
		t.handle.after, t.show.after = previous.handle.done, previous.show.done
	}
	l.last[channel] = t
	return t
}

// leave gives up both places, though not before those ahead have, or others would overtake them.
func (l *lanes) leave(ctx context.Context, channel chat.ChannelID, t *turn) {
	for _, s := range []step{t.handle, t.show} {
		s.wait(ctx)
		s.pass()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.last[channel] == t {
		delete(l.last, channel)
	}
}

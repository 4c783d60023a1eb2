package discord

import (
	"context"
	"sync"

	"shinpan/internal/chat"
)

// channelQueue puts each channel's requests in line twice: to be handled, and to be shown in public.
// Boards therefore appear in the order of their actions, while a slow post holds up neither the
// next action nor a private reply.
type channelQueue struct {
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

func (q *channelQueue) enter(channel chat.ChannelID) *turn {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.last == nil {
		q.last = map[chat.ChannelID]*turn{}
	}
	t := outOfLine()
	if previous := q.last[channel]; previous != nil {
		t.handle.after, t.show.after = previous.handle.done, previous.show.done
	}
	q.last[channel] = t
	return t
}

// leave gives up both places, though not before those ahead have, or others would overtake them.
func (q *channelQueue) leave(ctx context.Context, channel chat.ChannelID, t *turn) {
	for _, s := range []step{t.handle, t.show} {
		s.wait(ctx)
		s.pass()
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.last[channel] == t {
		delete(q.last, channel)
	}
}

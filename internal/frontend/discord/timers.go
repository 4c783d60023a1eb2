package discord

import (
	"context"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// timerPosts is how many channels are posted to unasked at once, as after a long stop.
const timerPosts = 4

// runTimers fires the timers that are due until ctx ends. They wait while Discord is out of reach,
// since one that has fired does not fire again.
func (b *Bot) runTimers(ctx context.Context, timers chat.Timers) {
	posting := make(chan struct{}, timerPosts)
	for sleep(ctx, b.timing.timerPoll) {
		for b.Connected() {
			place, _, found, err := timers.NextTimer(time.Now())
			if err != nil {
				b.Log.Error("could not read the timers", "cause", err)
			}
			if !found {
				break
			}
			select {
			case posting <- struct{}{}:
				b.fire(timers, place, func() { <-posting })
			case <-ctx.Done():
				return
			}
		}
	}
}

// fire takes its turn in the channel like a request, but has no interaction to answer.
func (b *Bot) fire(timers chat.Timers, place chat.Place, done func()) {
	x := b.unasked(place)
	x.turn = b.queue.enter(place.Channel)
	queue, cancel := context.WithTimeout(b.work, queuePatience)
	defer cancel()
	x.turn.handle.wait(queue)
	var messages []chat.Message
	b.guard("firing a timer", func() {
		var err error
		if messages, err = timers.FireTimer(place); err != nil {
			b.Log.Error("a timer failed", "channel", place.Channel, "cause", err)
		}
	})
	x.turn.handle.pass()
	b.spawn(func() {
		defer done()
		defer b.queue.leave(b.work, place.Channel, x.turn)
		for _, d := range x.draw(messages) {
			d.Detached = true
			x.showPublic(b.work, d)
		}
		for _, task := range x.afterwards {
			task(b.work)
		}
	})
}

// unasked returns an exchange that no interaction began.
func (b *Bot) unasked(place chat.Place) *exchange {
	x := &exchange{responder: newResponder(b, &interaction{Guild: place.Guild, ChannelID: place.Channel}, text.EN)}
	x.state = dead
	return x
}

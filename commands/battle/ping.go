package battle

import (
	"slices"
	"sync"
	"time"

	"shinpan/internal/chat"
	"shinpan/store/table"
)

// pingHold is how long after someone's last press they are taken to be still looking.
const pingHold = time.Minute

type presser struct {
	place chat.Place
	user  chat.UserID
}

// recentPresses knows who has pressed anything within pingHold. It is not stored, since most
// presses change nothing and write nothing.
type recentPresses struct {
	mu sync.Mutex
	// When newer is a pingHold old it takes the place of older, so that neither grows without end.
	newer, older map[presser]time.Time
	begun        time.Time
}

func (p *recentPresses) note(request chat.Request, now time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.newer == nil || now.Sub(p.begun) > pingHold {
		p.newer, p.older, p.begun = map[presser]time.Time{}, p.newer, now
	}
	p.newer[presser{request.Place, request.User.ID}] = now
}

// heldUntil returns the time before which a user is not pinged. It is past for most.
func (p *recentPresses) heldUntil(place chat.Place, user chat.UserID) time.Time {
	p.mu.Lock()
	defer p.mu.Unlock()
	last, found := p.newer[presser{place, user}]
	if !found {
		last = p.older[presser{place, user}]
	}
	return last.Add(pingHold)
}

// updateWaits begins a wait, with a ping now or one that is held, for each person whom the table has
// begun to wait for. It ends the wait, and so drops a held ping, of each who is no longer awaited.
func (c *Mutation) updateWaits() {
	now, waits := c.Now(), map[chat.UserID]table.Wait{}
	acts := c.Me() != table.Bot && !c.Anonymous && !c.KeepsButtons
	if acts {
		c.Unattended = 0
	}
	for _, user := range c.AwaitedUsers() {
		wait, known := c.Waits[user]
		begins := !slices.Contains(c.WereAwaited, user)
		if begins || !known || acts && user == c.Me() {
			wait = table.Wait{Since: now}
		}
		if begins && user != c.Me() && !c.Anonymous {
			if until := c.presses.heldUntil(c.Request.Place, user); until.After(now) {
				wait.Ping = until
			} else if !slices.Contains(c.pings, user) {
				c.pings = append(c.pings, user)
			}
		}
		waits[user] = wait
	}
	c.Waits = waits
}

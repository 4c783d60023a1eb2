package discord

import (
	"context"
	"runtime"
	"sync"

	"shinpan/internal/chat"
)

// How many interactions may be unfinished at once. Past these the bot says that it is busy.
const (
	maxPerUser   = 32
	maxPerServer = 192
	maxInAll     = 512
	// maxRefusals bounds even the work of saying so.
	maxRefusals = 2048
	maxUploads  = 4
)

const slotsPerCore = 4

// An admission shares the bot out. A request takes a slot of its user, then of its server, then of the
// process, each first come first served. So a flood waits in its own queue, and has only a slot or
// two ahead of anyone else. Nobody is slowed while there is room.
type admission struct {
	mu       sync.Mutex
	users    map[chat.UserID]*share
	servers  map[chat.GuildID]*share
	all      *share
	uploads  semaphore
	refusals semaphore
}

type share struct {
	admitted int
	slots    semaphore
}

type semaphore chan struct{}

func (s semaphore) leave() { <-s }

func (s semaphore) tryTake() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

func newAdmission() *admission {
	return &admission{
		users: map[chat.UserID]*share{}, servers: map[chat.GuildID]*share{},
		// More slots than cores keep those busy while commits wait for the disk, and let more share a commit.
		all:     &share{slots: make(semaphore, slotsPerCore*runtime.GOMAXPROCS(0))},
		uploads: make(semaphore, maxUploads), refusals: make(semaphore, maxRefusals),
	}
}

// A ticket is an admitted request's right to queue.
type ticket struct {
	// path lists the semaphores to take, in order.
	path []semaphore
	// done gives the ticket back.
	done func()
}

// admit reports false if the user, the server or the process has too much unfinished.
func (a *admission) admit(request chat.Request) (ticket, bool) {
	a.mu.Lock()
	defer a.mu.Unlock()
	userID, serverID := request.User.ID, request.Place.Guild
	user, server := join(a.users, userID, 2), join(a.servers, serverID, runtime.GOMAXPROCS(0)+1)
	a.all.admitted++
	release := func() {
		part(a.users, userID)
		part(a.servers, serverID)
		a.all.admitted--
	}
	if user.admitted > maxPerUser || server.admitted > maxPerServer || a.all.admitted > maxInAll {
		release()
		return ticket{}, false
	}
	path := []semaphore{user.slots, server.slots, a.all.slots}
	if len(request.Files) > 0 {
		path = []semaphore{user.slots, a.uploads} // a slow download must not hold a battle's slot
	}
	return ticket{path, func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		release()
	}}, true
}

func join[K comparable](shares map[K]*share, key K, size int) *share {
	if shares[key] == nil {
		shares[key] = &share{slots: make(semaphore, size)}
	}
	shares[key].admitted++
	return shares[key]
}

func part[K comparable](shares map[K]*share, key K) {
	if shares[key].admitted--; shares[key].admitted == 0 {
		delete(shares, key)
	}
}

// run runs work once it has every slot. It does not if ctx ends first.
func (t ticket) run(ctx context.Context, work func()) {
	for _, s := range t.path {
		select {
		case s <- struct{}{}:
			defer s.leave()
		case <-ctx.Done():
			return
		}
	}
	work()
}

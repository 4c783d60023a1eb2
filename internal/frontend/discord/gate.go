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

// A gate shares the bot out. A request takes a seat of its user, then of its server, then of the
// process, each first come first served. So a flood waits in its own queue, and has only a seat or
// two ahead of anyone else. Nobody is slowed while there is room.
type gate struct {
	mu       sync.Mutex
	users    map[chat.UserID]*share
	servers  map[chat.GuildID]*share
	all      *share
	uploads  seats
	refusals seats
}

type share struct {
	admitted int
	seats    seats
}

type seats chan struct{}

func (s seats) leave() { <-s }

func (s seats) tryTake() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

func newGate() *gate {
	return &gate{
		users: map[chat.UserID]*share{}, servers: map[chat.GuildID]*share{},
		// Twice the cores keeps them busy while commits wait for the disk.
		all:     &share{seats: make(seats, 2*runtime.GOMAXPROCS(0))},
		uploads: make(seats, maxUploads), refusals: make(seats, maxRefusals),
	}
}

// A pass is an admitted request's right to queue.
type pass struct {
	// path lists the seats to take, in order.
	path []seats
	// done gives the pass back.
	done func()
}

// admit reports false if the user, the server or the process has too much unfinished.
func (g *gate) admit(request chat.Request) (pass, bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	userID, serverID := request.User.ID, request.Place.Guild
	user, server := join(g.users, userID, 2), join(g.servers, serverID, cap(g.all.seats)/2+1)
	g.all.admitted++
	release := func() {
		part(g.users, userID)
		part(g.servers, serverID)
		g.all.admitted--
	}
	if user.admitted > maxPerUser || server.admitted > maxPerServer || g.all.admitted > maxInAll {
		release()
		return pass{}, false
	}
	path := []seats{user.seats, server.seats, g.all.seats}
	if len(request.Files) > 0 {
		path = []seats{user.seats, g.uploads} // a slow download must not hold a battle's seat
	}
	return pass{path, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		release()
	}}, true
}

func join[K comparable](shares map[K]*share, key K, size int) *share {
	if shares[key] == nil {
		shares[key] = &share{seats: make(seats, size)}
	}
	shares[key].admitted++
	return shares[key]
}

func part[K comparable](shares map[K]*share, key K) {
	if shares[key].admitted--; shares[key].admitted == 0 {
		delete(shares, key)
	}
}

// seated runs work once it has every seat. It does not if ctx ends first.
func (p pass) seated(ctx context.Context, work func()) {
	for _, s := range p.path {
		select {
		case s <- struct{}{}:
			defer s.leave()
		case <-ctx.Done():
			return
		}
	}
	work()
}

package local

import (
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// longestWait keeps the clock far from overflowing.
const longestWait = 365 * 24 * time.Hour

// Clock stands still until a "wait" line moves it on, so that a script plays the same every time.
// The database keeps how far it has been moved.
type Clock struct {
	db    *store.DB
	start time.Time
	ahead atomic.Int64
}

// NewClock returns the clock of a database, from the real time start on.
func NewClock(db *store.DB, start time.Time) (*Clock, error) {
	c := &Clock{db: db, start: start}
	return c, db.View(func(tx *store.Tx) error { c.ahead.Store(int64(tx.ClockAhead(Home.Guild))); return nil })
}

// Now returns the time.
func (c *Clock) Now() time.Time { return c.start.Add(time.Duration(c.ahead.Load())) }

func (c *Clock) advance(to time.Time) { c.ahead.Store(max(c.ahead.Load(), int64(to.Sub(c.start)))) }

// IsWait is whether a line is for Wait.
func IsWait(line string) bool {
	verb, _ := cutWord(text.Fold(line))
	return verb == "wait"
}

func readWait(line string) (time.Duration, error) {
	_, typed := cutWord(text.Fold(line))
	typed = strings.ReplaceAll(typed, " ", "")
	span, err := time.ParseDuration(typed)
	if number, inDays := strings.CutSuffix(typed, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		span = time.Duration(days) * 24 * time.Hour
	}
	if err != nil || span < 0 || span > longestWait {
		return 0, chat.Refuse(chat.BadInput, whyBadWait)
	}
	return span, nil
}

// Wait carries out a line such as "wait 13h": it moves the clock on, and fires each timer on the
// way at its own time. user is who hears of a fault.
func (c *Channel) Wait(user chat.UserID, line string, clock *Clock, timers chat.Timers) Result {
	span, err := readWait(line)
	if err != nil {
		return c.Refuse(user, err)
	}
	end := clock.Now().Add(span)
	var posted []chat.Message
	for {
		place, due, found, err := timers.NextTimer(end)
		if found {
			var messages []chat.Message
			clock.advance(due)
			messages, err = timers.FireTimer(place)
			posted = append(posted, messages...)
		} else if err == nil {
			clock.advance(end)
			err = clock.db.Update(func(tx *store.Tx) error { return tx.PutClockAhead(Home.Guild, end.Sub(clock.start)) })
		}
		if err != nil {
			return c.Refuse(user, err)
		}
		if !found {
			return c.Show(c.Request(user, chat.Typed), chat.Say(posted...), nil)
		}
	}
}

var whyBadWait = text.New("待つ時間は `wait 90s`、`wait 13h`、`wait 2d` のように、1年以内で書いてください。", "Write how long to wait, up to a year, as in `wait 90s`, `wait 13h` or `wait 2d`.")

package chat

import "time"

// Timers is what the bot does unasked: held pings, reminders and deadlines. It is safe for
// concurrent use.
type Timers interface {
	// NextTimer returns the earliest timer that is due by a time, if there is one.
	NextTimer(by time.Time) (place Place, due time.Time, found bool, err error)
	// FireTimer does what is due at a place now, and returns the public messages to post there.
	// It returns only once that is committed, so a timer never fires twice.
	FireTimer(place Place) ([]Message, error)
}

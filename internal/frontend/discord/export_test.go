package discord

import "time"

// NewQuick returns a bot whose waits are short, except that it defers after the time given.
func NewQuick(options Options, deferAfter time.Duration) *Bot {
	t := realTiming
	t.deferAfter, t.retry, t.redial, t.identifyGap = deferAfter, 5*time.Millisecond, 20*time.Millisecond, 10*time.Millisecond
	t.handshake, t.grace = time.Second, 500*time.Millisecond
	return newBot(options, t)
}

// The bounds that tests press against.
const MaxPerUser, MaxPerServer = maxPerUser, maxPerServer

var Split = split

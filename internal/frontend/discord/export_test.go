package discord

import (
	"time"

	"shinpan/internal/frontend/discord/gateway"
)

// NewQuick returns a bot whose waits are short, except that it defers after the time given.
func NewQuick(options Options, deferAfter time.Duration) *Bot {
	t := realTiming
	t.deferAfter, t.retry, t.uploadBy = deferAfter, 5*time.Millisecond, time.Minute
	t.gateway = gateway.Timing{
		Redial: 20 * time.Millisecond, IdentifyGap: 10 * time.Millisecond, Handshake: time.Second, Ready: 2 * time.Second, Grace: 500 * time.Millisecond,
	}
	return newBot(options, t)
}

// The bounds that tests press against.
const MaxPerUser, MaxPerServer = maxPerUser, maxPerServer

var Split = split

// UploadBy sets when a callback with files must have arrived. It is for a bot that is idle.
func (b *Bot) UploadBy(limit time.Duration) { b.timing.uploadBy = limit }

package pace

import (
	"strconv"
	"strings"
	"time"

	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// mostHours is a month.
const mostHours = 720

func (r handler) paceCommands() []chat.Command {
	return []chat.Command{{
		Path: "gm pace", PathJA: "gm ペース", About: text.New("置き卓：催促と、ボットが代わりに答えるまでの時間を決めます", "Play by post: set a reminder, and a deadline at which the bot answers"),
		Options: []chat.Option{
			{Name: "remind", NameJA: "催促", About: text.New("催促までの時間数。0でしない", "Hours until a reminder. 0 is never"), Type: chat.IntegerOption, Max: mostHours},
			{Name: "default", NameJA: "期限", About: text.New("ボットが代わりに答えるまでの時間数。0でしない", "Hours until the bot answers for the absent. 0 is never"), Type: chat.IntegerOption, Max: mostHours},
		},
		Run: r.Mutating(setPace),
	}}
}

// hours reads a number of hours. Left out, it is as it was.
func hours(typed string, was time.Duration) (time.Duration, error) {
	if typed == "" {
		return was, nil
	}
	n, err := strconv.ParseFloat(strings.TrimRight(text.Fold(typed), "h時間"), 64)
	// Written this way round, it refuses NaN too.
	if err != nil || !(n == 0 || n >= 0.1 && n <= mostHours) {
		return 0, chat.Refuse(chat.BadInput, whyBadHours, pack.Quote(typed), text.Int(mostHours))
	}
	return time.Duration(n * float64(time.Hour)), nil
}

func setPace(c *battle.Mutation) (err error) {
	if err := c.NeedHost(); err != nil {
		return err
	}
	remind, deadline := c.Values["remind"], c.Values["default"]
	if remind == "" && deadline == "" {
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(text.Lines(describePace(c.Query), hintPace)))}
	}
	if c.Remind, err = hours(remind, c.Remind); err != nil {
		return err
	}
	if c.Deadline, err = hours(deadline, c.Deadline); err != nil {
		return err
	}
	// The present waits count from now, so that nobody is overdue by a rule that they have not seen.
	for user, wait := range c.Waits {
		c.Waits[user] = table.Wait{Since: c.Now(), Ping: wait.Ping}
	}
	c.KeepsButtons, c.Unattended = true, 0
	c.Run.Tell(msgPaceSet, text.Lines(describePace(c.Query), text.When(c.Deadline > 0 && c.Remind >= c.Deadline, noteLateReminder)))
	return nil
}

func describePace(l battle.Query) text.Text {
	return msgPace.With(battle.InHours(l.Remind), battle.InHours(l.Deadline))
}

var (
	msgPace          = text.New("催促：{1}／ボットの代理回答：{2}", "Reminder: {1}. The bot answers for the absent: {2}.")
	msgPaceSet       = text.New("🛠️ GM：ペースを変更 ― {1}", "🛠️ GM: sets the pace — {1}")
	hintPace         = text.New("変えるには `/gm pace remind:12 default:24` のように時間数を指定します。", "To change it, give hours, as in `/gm pace remind:12 default:24`.")
	noteLateReminder = text.New("催促が期限より前にないため、催促の前にボットが答えます。", "The reminder is not before the deadline, so the bot will answer first.")
	whyBadHours      = text.New("{1}は使えません。0〜{2}の時間数を書いてください（0でしない）。", "{1} will not do. Write hours from 0 to {2}, where 0 is never.")
)

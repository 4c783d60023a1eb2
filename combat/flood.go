package combat

import (
	"maps"
	"slices"

	"shinpan/internal/text"
)

// A card floods a command that tells more than floodLines if it is behind floodCard of them. It floods
// any command with repeatLines or more, if they say each thing repeatTimes on average.
const (
	floodLines  = 60
	floodCard   = 40
	repeatLines = 12
	repeatTimes = 3
)

// Acting names the card behind the events that follow. The zero name stands for the rules themselves.
func (r *Run) Acting(card text.Name) {
	if r.card != card && !r.Quiet {
		r.cardFrom = append(r.cardFrom, cardStart{len(r.Events), card})
	}
	r.card = card
}

// Acted reports whether a card of a name has acted in a run that is not quiet.
func (r *Run) Acted(card text.Name) bool {
	return slices.ContainsFunc(r.cardFrom, func(start cardStart) bool { return start.card == card })
}

type cardStart struct {
	event int
	card  text.Name
}

// Shown returns the events with each flood cut to one line that names its card. The log takes them all.
func (r *Run) Shown() []Event {
	if len(r.Events) < repeatLines {
		return r.Events
	}
	cards, told := make([]text.Name, len(r.Events)), map[text.Name][]text.Text{}
	for i, start := range r.cardFrom {
		end := len(r.Events)
		if i+1 < len(r.cardFrom) {
			end = min(r.cardFrom[i+1].event, end)
		}
		for at := start.event; at < end && start.card != (text.Name{}); at++ {
			if r.Events[at].Public {
				cards[at], told[start.card] = start.card, append(told[start.card], r.Events[at].Text)
			}
		}
	}
	maps.DeleteFunc(told, func(_ text.Name, lines []text.Text) bool { return !r.floods(lines) })
	var shown []Event
	for i, event := range r.Events {
		if lines, flooded := told[cards[i]]; !flooded {
			shown = append(shown, event)
		} else if slices.Index(cards, cards[i]) == i {
			shown = append(shown, Event{Text: msgFlood.With(cards[i], text.Int(len(lines))), Public: true})
		}
	}
	return shown
}

func (r *Run) floods(lines []text.Text) bool {
	if len(lines) < repeatLines || len(lines) >= floodCard && len(r.Events) > floodLines {
		return len(lines) >= floodCard
	}
	distinct := map[string]bool{}
	for _, line := range lines {
		distinct[text.Plain(line, text.JA)] = true
	}
	return len(lines) >= repeatTimes*len(distinct)
}

var msgFlood = text.New("《{1}》が繰り返し働きました（{2}行）。結果は盤面に、詳細は `/battle log` にあります。", "“{1}” worked many times over ({2} lines). The board shows the result, and `/battle log` the details.")

package combat

import (
	"slices"

	"shinpan/internal/text"
)

// A command that tells more than floodLines is shortened, if one card is behind floodCard of them.
const (
	floodLines = 60
	floodCard  = 40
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
	if len(r.Events) <= floodLines {
		return r.Events
	}
	cards, lines := make([]text.Name, len(r.Events)), map[text.Name]int{}
	for i, start := range r.cardFrom {
		end := len(r.Events)
		if i+1 < len(r.cardFrom) {
			end = min(r.cardFrom[i+1].event, end)
		}
		for at := start.event; at < end; at++ {
			if cards[at] = start.card; r.Events[at].Public {
				lines[start.card]++
			}
		}
	}
	var shown []Event
	for i, event := range r.Events {
		switch card := cards[i]; {
		case card == text.Name{} || lines[card] < floodCard || !event.Public:
			shown = append(shown, event)
		case slices.Index(cards, card) == i:
			shown = append(shown, Event{Text: msgFlood.With(card, text.Int(lines[card])), Public: true})
		}
	}
	return shown
}

var msgFlood = text.New("《{1}》が繰り返し働きました（{2}行）。結果は盤面に、詳細は `/battle log` にあります。", "“{1}” worked many times over ({2} lines). The board shows the result, and `/battle log` the details.")

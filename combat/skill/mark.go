package skill

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// MaxMarks is how many different counters and tags a piece can have.
const MaxMarks = 20

// Mark is a counter or a tag on a piece.
type Mark struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
	// Tag marks one that is only had or not had.
	Tag bool `json:"tag,omitempty"`
	// By is the piece whose card gave it, if any.
	By combat.PieceID `json:"by,omitempty"`
	// Card is the id of that card, if it has one.
	Card   pack.ID `json:"card,omitempty"`
	Ending Ending  `json:"ending,omitzero"`
}

func (h *Holder) mark(name string) *Mark {
	for i := range h.Marks {
		if h.Marks[i].Name == name {
			return &h.Marks[i]
		}
	}
	return nil
}

// Marked returns how many of a counter a piece has.
func (h *Holder) Marked(name string) int {
	if mark := h.mark(name); mark != nil {
		return mark.Count
	}
	return 0
}

func (h *Holder) setMark(mark Mark) {
	i := slices.IndexFunc(h.Marks, func(old Mark) bool { return old.Name == mark.Name })
	switch h.Marks = slices.Clone(h.Marks); {
	case i >= 0 && mark.Count == 0:
		h.Marks = slices.Delete(h.Marks, i, i+1)
	case i >= 0:
		h.Marks[i] = mark
	case mark.Count != 0:
		h.Marks = append(h.Marks, mark)
	}
}

// SetMark gives a piece a mark, or takes it away at a count of 0. A mark that gives no ending
// keeps the one it had. It reports false if the piece has no room for another.
func (h *Holder) SetMark(mark Mark) bool {
	old := h.mark(mark.Name)
	if old == nil && len(h.Marks) >= MaxMarks {
		return false
	}
	if old != nil && mark.Ending == (Ending{}) {
		mark.Ending = old.Ending
	}
	mark.Count = min(max(mark.Count, 0), pack.MaxNumber)
	h.setMark(mark)
	return true
}

// EndMark takes a mark away, and tells the table.
func (h *Holder) EndMark(run *combat.Run, name string) {
	h.setMark(Mark{Name: name})
	run.Tell(msgMarkEnds, h.Name, text.Literal(name))
}

// Afflictions names the tags that a piece has from its opponents.
func Afflictions(w World, p Piece) (names []string) {
	for _, mark := range p.Holding().Marks {
		if giver := Find(w, mark.By); mark.Tag && giver != nil && giver.Holding().Side != p.Holding().Side {
			names = append(names, mark.Name)
		}
	}
	return names
}

// Shown lists a piece's marks for a view.
func (h *Holder) Shown() []combat.Mark {
	var marks []combat.Mark
	for _, mark := range h.Marks {
		marks = append(marks, combat.Mark{Name: mark.Name, Count: cond.Either(mark.Tag && mark.Count == 1, 0, mark.Count)})
	}
	return marks
}

// Counters gives a piece's marks by name, for scripts. One that its cards give counts as 0 before then.
func Counters(w World, h *Holder) map[string]int {
	counters := map[string]int{}
	for _, card := range w.Skills().Cards {
		card.Has(func(e *Effect) bool {
			if e.Stat == Counter {
				counters[e.Name] = 0
			}
			return false
		})
	}
	for _, mark := range h.Marks {
		counters[mark.Name] = mark.Count
	}
	return counters
}

// OwnStats words a sheet's stats of the table's own.
func OwnStats(stats map[string]int) text.Text {
	var said []text.Text
	for _, name := range SortedNames(stats) {
		label := name
		// A number must not run into a name such as 技能1.
		if strings.TrimRightFunc(name, unicode.IsDigit) != name {
			label += ":"
		}
		said = append(said, sayOwnStat.With(text.Literal(label), text.Int(stats[name])))
	}
	return text.List(said...)
}

// SortedNames lists the names of a sheet's own stats.
func SortedNames(stats map[string]int) []string { return slices.Sorted(maps.Keys(stats)) }

var sayOwnStat = text.New("{1}{2}", "{1} {2}")

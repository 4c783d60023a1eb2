package library

import (
	"regexp"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Flaw is a fault in one of a shelf's entries.
type Flaw struct {
	Entry pack.Entry
	pack.Fault
}

// Check returns the faults that an entry would have as one of the member's, broken references included.
func (s *Shelf) Check(entry pack.Entry) []Flaw { return s.check(entry, s.Catalog()) }

// packWords matches what a fault's Japanese adds for those who write packs, and forms have no use for.
var packWords = regexp.MustCompile(`（(?:[a-z_: ]+|パックでは[^）]*)）`)

func (s *Shelf) check(entry pack.Entry, scope pack.Catalog) []Flaw {
	findings := pack.Inspect(entry, scope)
	var flaws []Flaw
	for _, fault := range findings.Faults {
		if said := text.Freeze(fault.Why); packWords.MatchString(said.JA) {
			fault.Why = text.Name{JA: packWords.ReplaceAllString(said.JA, ""), EN: said.EN}
		}
		flaws = append(flaws, Flaw{entry, fault})
	}
	for _, ref := range findings.Refs {
		if found, _ := scope.Find(ref.Kind, ref.ID); found == nil {
			section, _ := s.Section(ref.Kind)
			flaws = append(flaws, Flaw{entry, pack.Fault{Path: ref.Path, Why: msgMissing.With(section.Name)}})
		}
	}
	return flaws
}

// Flaws checks the entries that were put, and the sound ones of the member's or the book's that
// refer to anything put or removed.
func (s *Shelf) Flaws() []Flaw {
	var flaws []Flaw
	checked := map[*Record]bool{nil: true}
	for _, at := range s.changed {
		users := slices.DeleteFunc(s.index.referrers(at.System, pack.Key{Kind: at.Kind, ID: at.ID}), func(r *Record) bool { return r.Flaw != nil })
		for _, r := range append(users, s.held(at)) {
			if !checked[r] && (r.Layer == Book || s.Mine(r)) {
				checked[r] = true
				flaws = append(flaws, s.check(r.Entry, s.Scope(r))...)
			}
		}
	}
	return flaws
}

// Explain words a flaw with its entry.
func (s *Shelf) Explain(flaw Flaw) text.Text {
	return text.Pair(text.Aside(s.Title(flaw.Entry), pack.FieldName(flaw.Path)), flaw.Why)
}

// flawOf says why a record cannot be played, given the flaws of its parts, or returns nil.
func (s *Shelf) flawOf(r *Record) text.Text {
	for _, flaw := range s.check(r.Entry, s.Scope(r)) {
		if !flaw.Playable {
			return s.Explain(flaw)
		}
	}
	for _, key := range r.parts {
		if part := s.index.resolve(r.home(), key); part.Flaw != nil {
			return part.Flaw
		}
	}
	return nil
}

// markFlaws brings Flaw up to date in the changed records, and in everyone's that lead to them.
func (s *Shelf) markFlaws() {
	due := slices.Clone(s.changed)
	for _, at := range s.changed {
		for _, user := range s.index.referrers(at.System, pack.Key{Kind: at.Kind, ID: at.ID}) {
			due = append(due, user.slot())
		}
	}
	for i := 0; i < len(due); i++ {
		r := s.held(due[i])
		if r == nil {
			continue
		}
		marked := *r
		if marked.Flaw = s.flawOf(r); text.Freeze(marked.Flaw) == text.Freeze(r.Flaw) {
			continue
		}
		s.index.drop(r)
		s.index.add(&marked)
		for _, user := range s.index.users(&marked) {
			due = append(due, user.slot())
		}
	}
}

var msgMissing = text.New("使っている{1}がなくなっています。編集して外すか、別のものに替えてください。", "A {1} that it uses is gone. Edit it to remove or replace that.")

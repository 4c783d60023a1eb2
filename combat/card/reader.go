package card

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"shinpan/combat/card/wording"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/prefilter"
	"shinpan/internal/text"
)

// Reader reads the cards of one game. It is safe for concurrent use.
type Reader struct {
	game     *skill.Game
	language func() *wording.Language

	mu     sync.Mutex
	recent map[recentKey]*Reading
}

// maxRecent bounds the readings that are remembered, so that a simulation reads each card once.
const maxRecent = 512

type recentKey struct {
	card string
	name text.Name
	slot skill.Slot
}

// NewReader returns a game's reader. Its grammar is built when it first reads a card.
func NewReader(game *skill.Game) *Reader {
	return &Reader{game: game, language: sync.OnceValue(func() *wording.Language { return wording.New(game) })}
}

// Game returns the vocabulary that it reads by.
func (r *Reader) Game() *skill.Game { return r.game }

// Of returns a card's kept reading while that holds, and otherwise reads it.
func (r *Reader) Of(w *Written, in Setting) *Reading {
	if w.Kept.holds(&in) {
		return w.Kept
	}
	if w.Settled != nil || w.ByHand {
		return r.Read(w, in)
	}
	key := recentKey{w.Wording(), in.Name, in.Slot}
	r.mu.Lock()
	reading := r.recent[key]
	r.mu.Unlock()
	// A bare word may be a stat of this owner's, which an earlier reading had no cause to ask about.
	if reading.holds(&in) && (reading.Automatic() || in.Stats == nil && !slices.ContainsFunc(in.Owners, func(n text.Name) bool { return strings.Contains(key.card, n.JA) })) {
		return reading
	}
	reading = r.Read(w, in)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.recent == nil || len(r.recent) >= maxRecent {
		r.recent = map[recentKey]*Reading{}
	}
	r.recent[key] = reading
	return reading
}

// Read reads a card afresh.
func (r *Reader) Read(w *Written, in Setting) *Reading {
	page := &page{game: r.game, language: r.language(), in: &in, byHand: w.ByHand, fixes: w.Settled}
	page.layOut(w)
	return page.read()
}

// Gives is whether a card of a catalog gives a counter or a tag, which other cards may then name.
func (r *Reader) Gives(catalog pack.Catalog, name string) bool {
	// An index lists its entries under the counters that they give.
	if giver, _ := catalog.Find(Counters, pack.ID(name)); giver != nil {
		return true
	}
	gives := func(site Site) bool { return r.GivenBy(site.Written, site.Setting, name) }
	for _, p := range catalog {
		for _, entry := range p.Entries {
			// With no catalog, no card's reading depends on another's.
			if carrier, ok := entry.(Carrier); ok && carrier.Reader() == r && slices.ContainsFunc(carrier.Sites(nil), gives) {
				return true
			}
		}
	}
	return false
}

// GivenBy is whether one card gives a counter or a tag.
func (r *Reader) GivenBy(w *Written, in Setting, name string) bool {
	return strings.Contains(w.Wording(), name) && r.Of(w, in).Has(func(e *skill.Effect) bool {
		_, after, byHand := strings.Cut(e.Text.JA, name)
		return e.Stat == skill.Counter && e.Name == name || e.Kind == skill.Manual && byHand && givenByHand.MatchString(after)
	})
}

// givenByHand follows the name of a counter that people are left to give.
var givenByHand = prefilter.MustCompile(`^[」』】》〉］](?:カウンター)?を[^。、]{0,8}(?:与え|得|付与|置[くきい])`)

// page is one card as it is being read.
type page struct {
	game      *skill.Game
	language  *wording.Language
	in        *Setting
	byHand    bool
	fixes     []Fix
	names     []string
	counters  []string
	sentences []*sentence
	needs     []Need
	// saysAlready is whether the card has a word for "already", which no sentence keeps.
	saysAlready bool
}

// sentence is a sentence or a header field.
type sentence struct {
	wording.Parsed
	text wording.Text
	// choice is which of its readings is taken. unread is set once none of them can be.
	choice int
	// spoken marks a bare quotation that is taken for dialogue.
	spoken bool
	// shorthand is the sentence as it was written, if this one spells out some of that.
	shorthand *sentence
	unread    *Unread
}

// giveUp leaves a sentence to people.
func (s *sentence) giveUp() {
	s.unread = &Unread{Words: s.text.String()}
	if s.Readings != nil {
		s.Start, s.Stop = s.Readings[0].Parts, 0
	}
	if s.Stop > 0 && s.Stop < len(s.text.Runes) {
		s.unread.Marked = s.text.Written(s.Stop, len(s.text.Runes))
	}
}

// has asks the setting for a name, and notes that the reading depends on the answer.
func (p *page) has(kind pack.Kind, name string) bool {
	need := Need{kind, name, p.in.has(kind, name)}
	if !slices.Contains(p.needs, need) {
		p.needs = append(p.needs, need)
	}
	return need.Found
}

// read puts the sentences together. One that fits nowhere, or fits in two ways, is left unread.
func (p *page) read() *Reading {
	reading := p.settle()
	for _, s := range p.sentences {
		rival, choice := p.rival(s, reading)
		picked := slices.IndexFunc(p.fixes, func(fix Fix) bool { return rival != nil && fix.Way > 0 && fix.Words == s.text.String() })
		switch {
		case picked >= 0 && p.fixes[picked].Way > 1:
			s.choice, reading = choice, rival
		case picked < 0 && rival != nil:
			s.giveUp()
			s.unread.Either = []string{p.says(reading), p.says(rival)}
			reading = p.settle()
		}
	}
	reading.Needs = p.needs
	return reading
}

// settle takes the first reading of each sentence that makes sense among the others.
func (p *page) settle() *Reading {
	for {
		reading, misfit := p.assemble()
		switch {
		case misfit == nil:
			return reading
		case misfit.unread != nil && misfit.Start != nil:
			misfit.Start = nil
		case misfit.unread != nil:
			// What it leaves hanging comes of an earlier sentence.
			if !p.giveUpBefore(misfit) {
				return p.whollyByHand()
			}
		case misfit.choice+1 < len(misfit.Readings):
			misfit.choice++
		case misfit.shorthand != nil:
			p.restore(misfit.shorthand)
		case !p.spellOut(misfit):
			misfit.giveUp()
		}
	}
}

// spellOut puts what a sentence stands for in its place, and reports whether it is a shorthand.
func (p *page) spellOut(s *sentence) bool {
	spelled := p.parseShorthand(s)
	if spelled != nil {
		at := slices.Index(p.sentences, s)
		p.sentences = slices.Concat(p.sentences[:at], spelled, p.sentences[at+1:])
	}
	return spelled != nil
}

// restore leaves a shorthand to people, in the words that it was written in.
func (p *page) restore(shorthand *sentence) {
	spells := func(s *sentence) bool { return s.shorthand == shorthand }
	at := slices.IndexFunc(p.sentences, spells)
	p.sentences = slices.Insert(slices.DeleteFunc(slices.Clone(p.sentences), spells), at, shorthand)
	shorthand.giveUp()
}

// giveUpBefore leaves to people the last sentence before one that is still read, if there is any.
func (p *page) giveUpBefore(s *sentence) bool {
	for _, earlier := range slices.Backward(p.sentences[:slices.Index(p.sentences, s)]) {
		if earlier.unread == nil || earlier.Start != nil {
			if earlier.Start = nil; earlier.unread == nil {
				earlier.giveUp()
			}
			return true
		}
	}
	return false
}

func (p *page) whollyByHand() *Reading {
	words := p.words()
	manual := skill.Effect{Kind: skill.Manual, Text: text.Named(words)}
	return &Reading{
		Format: Format, Unread: []Unread{{Words: words}},
		Skill: skill.Skill{Abilities: []skill.Ability{{On: slotMoment(p.in.Slot), Effects: []skill.Effect{manual}}}},
	}
}

// hasCue is whether any sentence of the card has a cue.
func (p *page) hasCue(cue wording.Cue) bool {
	return slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.text.Has(cue) })
}

// words returns all of the card but its flavor.
func (p *page) words() (words string) {
	for _, s := range p.sentences {
		words += strings.ReplaceAll(s.text.String(), leftToGM, "")
	}
	return words
}

// rival returns what the card would be under another reading of a sentence, if that differs, and which that is.
func (p *page) rival(s *sentence, reading *Reading) (*Reading, int) {
	taken := s.choice
	defer func() { s.choice = taken }()
	for s.choice++; s.unread == nil && s.choice < len(s.Readings) && s.Readings[s.choice].Cost == s.Readings[taken].Cost; s.choice++ {
		if other, misfit := p.assemble(); misfit == nil && !reflect.DeepEqual(other, reading) {
			return other, s.choice
		}
	}
	return nil, 0
}

func (p *page) says(reading *Reading) string {
	return text.Plain(skill.Describer{Game: p.game}.Skill(&reading.Skill), text.JA)
}

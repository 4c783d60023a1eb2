package card

import (
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// inOrder lists the sentences as they are to be taken. Header fields that stand after the text go
// before it, where they can only be about all of it: "Lessen damage by 2. Once a round."
func (p *page) inOrder(unread []bool) (order []int) {
	first := slices.IndexFunc(p.sentences, func(s *sentence) bool { return !usageOnly(s) })
	end := len(p.sentences)
	for end > 0 && usageOnly(p.sentences[end-1]) {
		end--
	}
	var early, late []int
	for i := range p.sentences {
		if i >= end && first >= 0 && !slices.Contains(unread, true) && p.governsAll(p.sentences[i], first, end) {
			early = append(early, i)
		} else {
			late = append(late, i)
		}
	}
	return slices.Insert(late, max(first, 0), early...)
}

// governsAll is whether a field is about all the text, which runs from one sentence to before another.
func (p *page) governsAll(field *sentence, from, to int) bool {
	timed := slices.ContainsFunc(p.sentences[:to], func(s *sentence) bool { return s.has(namesMoment) })
	switch {
	case field.has(namesMoment):
		return !timed
	case field.has(func(part *skill.Part) bool { return part.Is == wording.Type && part.Word != "" }):
		return true
	}
	text := p.sentences[from]
	return to-from == 1 && field.has(limitsUse) && !text.has(namesMoment) && !text.has(func(part *skill.Part) bool { return part.Is == wording.Lasts })
}

// speaksOfEntry is whether a card has neither type nor moment, and is about the cell that its owner has entered.
func (p *page) speaksOfEntry() bool {
	said := func(part *skill.Part) bool { return namesMoment(part) || part.Is == wording.Type }
	return !slices.ContainsFunc(p.sentences, func(s *sentence) bool { return s.has(said) }) && p.hasCue(wording.EnteredCell)
}

func namesMoment(part *skill.Part) bool { return part.Is == skill.When || part.Is == wording.Timing }

func limitsUse(part *skill.Part) bool {
	return part.Is == wording.Limits && !part.Unasked && !part.Unlimited || part.Is == wording.Pays && part.InHeader
}

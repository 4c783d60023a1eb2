package card

import (
	"slices"
	"strings"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// leadingTags parses the header fields in brackets that a line starts with, and returns the rest of it.
func (p *page) leadingTags(line string) (fields []*sentence, rest string) {
	for {
		inner, after, found := wording.Bracketed(line)
		if !found || strings.Contains(inner, "。") || wording.StartsWithParticle(after) {
			return fields, line
		}
		tag := p.parseSentences(inner)
		switch {
		case inner == p.game.Nouns[skill.Domains].JA && p.in.Slot.OfDomain():
		case !slices.ContainsFunc(tag, func(s *sentence) bool { return !usageOnly(s) || s.namesTarget() && !fieldStart.MatchString(inner) }), fieldStart.MatchString(inner) && !wording.HasNumbers(inner):
			fields = append(fields, tag...)
		default:
			return fields, line
		}
		line = strings.TrimLeft(after, " 　")
	}
}

func (s *sentence) namesTarget() bool {
	return slices.ContainsFunc(s.parts(), func(part *skill.Part) bool { return part.Is == wording.Targets })
}

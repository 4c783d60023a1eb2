package card

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
)

// parseLine parses each sentence of a line. One that fails is tried as a row of header fields.
func (p *page) parseLine(line string) []*sentence {
	fields, rest := p.leadingTags(line)
	return append(fields, p.parseSentences(rest)...)
}

func (p *page) parseSentences(line string) (sentences []*sentence) {
	for _, whole := range p.language.Even(line).Split("。") {
		if fields := p.trailingTags(whole.String(), len(sentences) > 0); fields != nil {
			sentences = append(sentences, fields...)
			continue
		}
		if apart := p.parseGloss(whole.String()); apart != nil {
			sentences = append(sentences, apart...)
			continue
		}
		s := p.parse(whole)
		if s.unread != nil && speech.MatchString(whole.String()) && !ruleWords.MatchString(whole.String()) {
			s = p.parseSpeech(s)
		}
		if s.unread == nil || strings.Contains(s.unread.Words, leftToGM) && !fieldStart.MatchString(s.unread.Words) {
			sentences = append(sentences, s)
			continue
		}
		if spelled := p.parseShorthand(s); spelled != nil {
			sentences = append(sentences, spelled...)
			continue
		}
		if heading := p.parseHeading(whole.String()); heading != nil {
			sentences = append(sentences, heading...)
			continue
		}
		fields := p.language.Even(fieldStart.ReplaceAllString(whole.String(), "$1\n$2")).Split("\n")
		for _, field := range fields {
			sentences = append(sentences, p.parseFields(field)...)
		}
	}
	return sentences
}

var fieldMarks = prefilter.MustCompile(`[〔〕【】［］\[\]〈〉《》＜＞（）()]`)

// parseHeading reads a line that is no sentence as header fields which its brackets only part, or returns nil.
func (p *page) parseHeading(line string) []*sentence {
	if strings.HasSuffix(line, "。") || !fieldMarks.MatchString(line) {
		return nil
	}
	fields := p.parseFields(p.language.Even(fieldMarks.ReplaceAllString(line, "／")))
	return cond.Either(slices.ContainsFunc(fields, func(s *sentence) bool { return !usageOnly(s) }), nil, fields)
}

// leadingTags parses the header fields in brackets that a line starts with, and returns the rest of it.
func (p *page) leadingTags(line string) (fields []*sentence, rest string) {
	for {
		inner, after, found := wording.Bracketed(line)
		if !found || strings.Contains(inner, "。") || wording.StartsWithParticle(after) || namedThing.MatchString(after) {
			return fields, line
		}
		tag := p.parseSentences(inner)
		switch {
		case wording.StartsWithCount(after) && !slices.ContainsFunc(tag, func(s *sentence) bool { return s.has(namesKind) }):
			return fields, line
		case inner == p.game.Nouns[skill.Domains].JA && p.in.Slot.OfDomain(), inner == p.game.Nouns[skill.Boss].JA && fields == nil && tagFollows.MatchString(after):
		case !slices.ContainsFunc(tag, func(s *sentence) bool { return !s.isField(inner, fields != nil) }), fieldStart.MatchString(inner) && !wording.HasNumbers(inner):
			fields = append(fields, tag...)
		default:
			return fields, line
		}
		line = strings.TrimLeft(after, " 　")
	}
}

// trailingTags reads brackets after a line's last sentence as header fields, or returns nil.
func (p *page) trailingTags(words string, afterSentence bool) []*sentence {
	if !afterSentence {
		return nil
	}
	fields, rest := p.leadingTags(words)
	return cond.Either(rest == "" && understood(fields), fields, nil)
}

var tagFollows = prefilter.MustCompile(`^[\s　]*[〔【［\[〈]`)

// namedThing follows a name in brackets.
var namedThing = prefilter.MustCompile(`^(?:カウンター|トークン|状態[のにをはで])`)

// namesKind is whether a part says what kind of card it is. A burst can be counted too.
func namesKind(part *skill.Part) bool { return part.Is == wording.Type && part.Word != wording.Burst }

// isField is whether a sentence of a bracket is a header field. A target is one only by its label, or after other fields.
func (s *sentence) isField(bracket string, afterFields bool) bool {
	return s.unread == nil && !slices.ContainsFunc(s.parts(), func(part *skill.Part) bool {
		if part.Is == wording.Targets || part.Is == wording.PicksCheck {
			return !afterFields && !strings.ContainsAny(bracket, ":：/／")
		}
		return !isUsage(part) && part.Is != wording.Duration && (part.Is != wording.If || !part.While)
	})
}

var speech = prefilter.MustCompile(`^「[^「」]+」。?$`)

// parseSpeech takes a quotation on a line of its own for a line of dialogue.
func (p *page) parseSpeech(s *sentence) *sentence {
	spoken := p.parse(p.language.Even("台詞" + s.text.String()))
	spoken.text, spoken.spoken = s.text, true
	return cond.Either(spoken.unread == nil, spoken, s)
}

// parseGloss reads the parentheses after a name as a sentence of their own, or returns nil.
func (p *page) parseGloss(written string) []*sentence {
	if !prefilter.ContainsAny(written, "（(") {
		return nil
	}
	found := glossed.FindStringSubmatch(written)
	if found == nil {
		return nil
	}
	rule := p.parseLine(found[1] + "：" + found[3])
	if !understood(rule) || !slices.ContainsFunc(rule[0].parts(), doesSomething) {
		return nil
	}
	apart := append(p.parseLine(strings.Replace(written, found[0], found[1]+found[2], 1)), rule...)
	return cond.Either(understood(apart), apart, nil)
}

// parseFields splits text that fails at its slashes, unless they belong to a sentence.
func (p *page) parseFields(field wording.Text) []*sentence {
	s := p.parse(field)
	if s.unread == nil || !strings.Contains(norm.NFKC.String(s.unread.Words), "/") {
		return []*sentence{s}
	}
	var pieces []*sentence
	for _, piece := range field.Split("/") {
		pieces = append(pieces, p.parse(piece))
	}
	if slices.ContainsFunc(pieces, func(piece *sentence) bool {
		return piece.unread == nil && slices.ContainsFunc(piece.parts(), doesSomething)
	}) && pieces[len(pieces)-1].unread != nil {
		return []*sentence{s}
	}
	return pieces
}

func (p *page) parse(t wording.Text) *sentence {
	s := &sentence{text: t}
	// A bare name is an enemy's before it is anything else, and one in brackets only after.
	bare := p.namesEnemy(t.String())
	if bare {
		s.Readings = p.parseWithEnemies(t)
	}
	if s.Readings == nil {
		s.Parsed = p.language.Parse(t, p.names)
	}
	if s.Readings == nil && !bare {
		s.Readings = p.parseWithEnemies(t)
	}
	if s.Readings == nil {
		s.Readings = p.parseParaphrase(t)
	}
	if s.Readings == nil {
		s.Readings = p.parseWithCounters(t)
	}
	if s.Readings == nil {
		s.giveUp()
	}
	return s
}

var bareName = prefilter.MustCompile(`([\p{Han}\p{Katakana}ー]{1,8})(?:[×0-9０-９]|[をが][0-9０-９一]|状態|を持|の数)`)

// parseWithCounters reads a sentence that names, with no brackets, a counter which another card gives, or returns nil.
func (p *page) parseWithCounters(t wording.Text) []wording.Reading {
	var names []string
	for _, found := range bareName.FindAllStringSubmatch(t.String(), 4) {
		if name := strings.TrimSuffix(found[1], "状態"); name != "" && !slices.Contains(p.names, name) && !p.language.IsTerm(name) && p.has(Counters, name) {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil
	}
	return p.language.Parse(t, append(names, p.names...)).Readings
}

// parseParaphrase reads a sentence in the usual words, or returns nil.
func (p *page) parseParaphrase(t wording.Text) []wording.Reading {
	ways := []wording.Text{t}
	if marked := p.withEnemiesMarked(t.String()); marked != t.String() {
		ways = []wording.Text{p.language.Even(marked), t}
	}
	for _, way := range ways {
		if plain, changed := wording.Paraphrase(way); changed {
			if readings := p.language.Parse(plain, p.names).Readings; readings != nil {
				return readings
			}
		}
	}
	return nil
}

func understood(sentences []*sentence) bool {
	return !slices.ContainsFunc(sentences, func(s *sentence) bool { return s.unread != nil })
}

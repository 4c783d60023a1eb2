package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// topic takes whom, or what, a sentence is about.
func (a *assembly) topic(part *skill.Part) {
	switch {
	case part.Who != nil && part.Who.Role == skill.It && part.Who.Said.Noun == "" && a.draft.last == nil && a.checkAtHand():
		a.clause.about = &skill.Reference{This: true}
	case part.Who.Is(skill.It) && part.Who.Said.Noun == "" && part.Doer && a.draft.hasParties() && a.at.has(func(p *skill.Part) bool { return p.Is == wording.If }):
		// It is more likely the event than a piece.
		a.fail()
	case part.Who != nil && part.Who.Role == skill.Boss && part.Who.Where != nil && part.Who.Or == nil && !a.in.Slot.OfDomain() && a.at.has(a.strikes):
		// What is said of the attacker is a condition on the attack.
		a.govern(a.guardOf(&skill.Part{If: skill.Said(skill.The(skill.Boss), part.Who.Where...)}))
		a.clause.topic = skill.The(skill.Boss)
	case a.clause.holders && (part.Who.Is(skill.Target) || part.Who.Is(skill.It) && part.Who.Said.Noun != "" || part.Who.Is(skill.Self) && part.Who.Said.Noun == skill.Anyone):
	case a.clause.holders && part.Who.Is(skill.Self) && part.Who.Said.Itself && a.givenAway(a.clause.tag):
		// In the rule of a tag, "oneself" may be its holder.
		a.fail()
	case a.each != nil && part.Who != nil && a.clause.topic.Is(skill.Target) && part.Who.Role.IsGroup() && part.Who.Where == nil && part.Who.Count == nil && !part.Who.Said.All:
		// In "an avenger whose die was high", it is the one who rolled.
	case part.Who != nil:
		if a.aboutOthers() && !a.clause.heeded || a.clause.topic.Is(skill.Self) && a.clause.placed == 0 && !a.clause.timed && a.clause.guards == nil && !part.Who.Is(skill.Self) && !a.at.has(paysSomething) {
			a.fail()
		}
		a.clause.threw = part.Threw
		if a.clause.topic, a.clause.heeded, a.clause.doer = part.Who, false, part.Doer; len(part.Who.Where) == 1 {
			a.clause.held = counterIn(&part.Who.Where[0])
		}
	case part.About != nil:
		a.clause.about = part.About
	case part.Word == wording.TheTag:
		for _, s := range a.all {
			a.clause.tag = cond.Either(s.Word == effects.Tag, s.Name, a.clause.tag)
		}
		if a.clause.tag == "" {
			a.fail()
		}
	case a.minion != nil && (part.Name == nil || part.Name.Text == a.minion.Name):
		a.clause.minion, a.draft = true, &draft{left: true, from: a.at}
		a.minion.drafts = append(a.minion.drafts, a.draft)
	case part.Name != nil && slices.Contains(a.teaches, part.Name.Text):
		a.defined(part.Name.Text)
	case part.Name != nil && slices.Contains(a.gives, part.Name.Text) && (part.While || a.at.has(modifies)):
		a.aboutHolders(part.Name.Text)
	case part.Name != nil && slices.Contains(a.gives, part.Name.Text):
		// The tag itself is only spoken of for how long it lasts.
		a.clause.tag, a.clause.doer = part.Name.Text, part.Doer
	default:
		a.fail()
	}
	a.clause.waiting = true
}

// counterIn returns the counter that a filter asks for or compares, or "".
func counterIn(c *skill.Condition) string {
	switch {
	case c.Test == skill.Has && c.Word == "" && !c.Not:
		return c.Name
	case c.A != nil && c.A.Stat == skill.Counter:
		return c.A.Name
	}
	return ""
}

// withNameFirst puts a minion or a tag that a sentence is about before its moment, which is then that of its rule.
func (a *assembly) withNameFirst(parts []*skill.Part) []*skill.Part {
	if len(parts) > 0 && parts[0].Is == wording.Link {
		return slices.Concat(parts[:1], a.withNameFirst(parts[1:]))
	}
	if len(parts) < 3 || parts[0].Is != skill.When || parts[1].Is != wording.Topic || parts[1].Who != nil || parts[1].About != nil || a.readBack {
		return parts
	}
	return slices.Concat(parts[1:2], parts[:1], parts[2:])
}

// withMinionNamed takes "it", as the topic of the sentence after a minion has been made, for that minion.
func (a *assembly) withMinionNamed(parts []*skill.Part) []*skill.Part {
	i := slices.IndexFunc(parts, func(p *skill.Part) bool { return p.Is == wording.Topic && p.Who.Is(skill.It) && p.Who.Said.Noun == "" })
	if i < 0 || a.minion == nil || a.top().latest.step != a.minion || a.readBack {
		return parts
	}
	return slices.Concat(parts[:i], []*skill.Part{{Is: wording.Topic, Word: skill.Word(skill.Summon)}}, parts[i+1:])
}

// heedTopic fails if the sentence has named someone who has had no part in its effects.
func (a *assembly) heedTopic() {
	if topic := a.clause.topic; topic != nil && !a.clause.heeded && !topic.Is(skill.Self) && (!topic.Is(skill.Boss) || a.in.Slot.OfDomain()) && a.clause.placed > 0 {
		a.fail()
	}
}

// subject returns the sentence's topic, for something that is about it.
func (a *assembly) subject() *skill.Selector {
	a.clause.heeded = true
	return a.clause.topic
}

// aboutOthers is whether the sentence's topic is someone other than the card's owner.
func (a *assembly) aboutOthers() bool {
	return a.clause.topic != nil && a.clause.topic.Role != skill.Self && (a.clause.topic.Role != skill.Boss || a.in.Slot.OfDomain())
}

// reflexive is whether "oneself" is the sentence's topic. Within the topic's own filters, and the header's, it is the card's owner.
func (a *assembly) reflexive(who *skill.Selector) bool {
	within := false
	for _, named := range []*skill.Selector{a.clause.topic, a.targets} {
		skill.Visitor{Selector: func(s *skill.Selector) { within = within || s == who }}.InSelector(named)
	}
	// A card that calls its owner "you" has no other use for "oneself". The subject of a moment is not that of its effect.
	// Nor does a card that harms the avengers mean its owner by that.
	oneself := who.Said.Reflexive || who.Said.Itself && a.aboutOthers() && (a.hasCue(wording.You) || a.game.Ring && (a.intent == skill.Harms && a.testing == nil || a.each != nil && a.draft.rolled) && a.at.has(aboutAvengers))
	return oneself && a.aboutOthers() && !within && (!a.clause.doer || !a.clause.timed)
}

func aboutAvengers(part *skill.Part) bool {
	return part.Is == wording.Topic && part.Who != nil && part.Who.Role == skill.PCs
}

// holdersOf selects all who hold a tag or a counter.
func holdersOf(name string) *skill.Selector {
	return skill.The(skill.Anyone, skill.Condition{Test: skill.Has, Name: name})
}

// defined takes a name that the rest of its sentence gives the rule of: a skill that the card
// grants, which works once its owner has a tag of that name, or a tag.
func (a *assembly) defined(name string) {
	switch {
	case slices.Contains(a.teaches, name):
		a.open()
		a.header = header{}
		a.draft.If = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Name: name})
	case slices.Contains(a.gives, name):
		a.aboutHolders(name)
	default:
		a.fail()
	}
}

func (a *assembly) aboutHolders(name string) {
	a.clause.topic, a.clause.tag, a.clause.holders, a.clause.ofMark, a.clause.waiting = holdersOf(name), name, true, true, true
}

// whileHeld returns the tag that a condition such as "while marked" is about, if the card only gives it to others.
func (a *assembly) whileHeld(part *skill.Part) string {
	c := part.If
	if !part.While || c.Test != skill.Some || !c.Of.Said.Omitted || len(c.Terms) != 1 || c.Terms[0].Not || a.clause.topic != nil || !a.givenAway(c.Terms[0].Name) || a.givenTo(c.Terms[0].Name).Is(skill.Boss) && a.at.has(namesBoss) {
		return ""
	}
	return c.Terms[0].Name
}

func (a *assembly) strikes(part *skill.Part) bool {
	return part.Effect != nil && !part.Subject && part.Is == skill.Does && a.game.Definition(part.Effect.Kind).Strikes
}

func modifies(part *skill.Part) bool { return part.Effect != nil && part.Effect.Kind == skill.Modify }

func paysSomething(part *skill.Part) bool { return part.Is == wording.Pays }

func namesBoss(part *skill.Part) bool {
	about := cmp.Or(part.About, &skill.Reference{})
	return part.Who.Is(skill.Boss) || part.Effect != nil && part.Effect.Who.Is(skill.Boss) || cond.Either(about.Taken, about.Subject, about.Actor).Is(skill.Boss)
}

// givenAway is whether the card has given a tag or a counter, and only to others.
func (a *assembly) givenAway(name string) bool {
	gives := func(s *step) bool { return s.Kind == effects.Mark && s.Name == name && !s.Sets && !s.Amount.Negative() }
	return slices.ContainsFunc(a.all, gives) && !slices.ContainsFunc(a.all, func(s *step) bool { return gives(s) && s.Who.Is(skill.Self) })
}

// single is whether a pick is of one piece.
func (s *step) single() bool { return s != nil && s.Who.Count.Is(1) }

package card

import (
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file carries on to a sentence what the one before it has set up.

// keepHit makes what is further to a hit's effect need the hit too.
func (a *assembly) keepHit() {
	if a.clause.placed == 0 && len(a.clause.guards) == 1 && !a.clause.guards[0].hit && !a.clause.guards[0].miss && len(a.lastClause.guards) == 1 && a.lastClause.guards[0].hit {
		a.clause.guards = slices.Concat(a.lastClause.guards, a.clause.guards)
	}
}

func (a *assembly) link(word skill.Word) {
	switch word {
	case wording.Instead:
		a.clause.instead, a.clause.waiting = true, true
		return
	case wording.Ever:
		a.draft.conditional, word = true, wording.Besides
	case wording.IfWanted:
		a.clause.wanted, a.clause.waiting = true, true
		return
	case wording.Meanwhile:
		a.meanwhile()
		return
	}
	if word == wording.Besides && a.in.Slot == skill.ItemSlot && !a.draft.hasEffects() && !a.draft.timed && a.kind == "" {
		// "While you carry this" is said of an item that is never used.
		a.typed(&skill.Part{Word: wording.Always})
	}
	if word == wording.Besides && a.draft.left && a.draft.hasEffects() && a.clause.placed == 0 && a.root == nil && !a.clause.minion && !a.clause.timed && a.clause.guards == nil {
		// It is no part of what the last sentence has left behind.
		a.draft = a.top()
	}
	if word == wording.Further {
		a.keepHit()
	}
	if a.clause.link = cond.Either(a.clause.link == wording.However && word == wording.Then, a.clause.link, word); a.clause.placed > 0 || a.clause.guards != nil || a.lastClause.placed == 0 || a.clause.timed {
		return
	}
	// "Further" stays under the last condition, and so does "then" if all the ability does is under it.
	whole := len(a.draft.steps) == 1 && a.draft.steps[0].guard != nil
	if word == wording.Further || word == wording.Then && (whole || a.elseFollows() || a.actsOnLastRecipient()) {
		a.clause.guards = slices.Clone(a.lastClause.guards)
	}
	a.goOnFromLast(word)
}

// goOnFromLast gives a sentence that starts with a link, and names nobody, what the last one has set up.
func (a *assembly) goOnFromLast(link skill.Word) {
	if until := a.lastClause.until; link == wording.Besides && until != nil && until.End != skill.EndOfCheck && until.Once == "" && !a.passive() && a.at.has(namesMoment) && !a.at.has(saysHowLong) && !a.durationFollows() && !a.readBack {
		a.clause.until = until
	}
	if !a.at.namesNobody() && (!a.lastClause.recipient.Is(skill.Self) || !a.at.namesOnlyOwner()) || a.readBack {
		return
	}
	stands := !a.at.has(func(p *skill.Part) bool { return p.Is == skill.Does && !a.game.Definition(p.Effect.Kind).Stands })
	if (link == wording.However || link == wording.Besides && a.at.namesNobody()) && stands && len(a.lastClause.guards) > 0 && a.lastClause.guards[0].while && !a.at.text.Has(wording.WhileEquipped) {
		// A drawback holds for as long as the boon does.
		a.clause.guards = slices.Clone(a.lastClause.guards)
	}
	if link != wording.However || stands {
		a.keepTopic(stands)
	}
	if until := a.lastClause.until; stands && until != nil && until.End != skill.EndOfCheck && until.Once == "" && link != wording.Then && !a.at.has(saysHowLong) && !a.durationFollows() {
		a.clause.until = until
	}
}

func saysHowLong(p *skill.Part) bool {
	return p.Is == wording.Lasts || p.Is == wording.Lasted || p.Is == wording.Link && p.Word == wording.Meanwhile || p.About != nil && (p.About.Next || p.About.This || p.About.Until.End != "") || p.Until != (skill.Duration{})
}

// durationFollows is whether the next sentence says how long this one's effects last.
func (a *assembly) durationFollows() bool {
	next := slices.Index(a.sentences, a.at) + 1
	return next < len(a.sentences) && a.sentences[next].has(func(p *skill.Part) bool { return p.Is == wording.Lasted })
}

// keepTopic goes on about those of the last sentence: "All allies heal 3. Then (they) gain a ward."
// stands is whether all that the sentence does is to last.
func (a *assembly) keepTopic(stands bool) {
	topic, recipient := a.lastClause.topic, a.lastClause.recipient
	if a.in.Slot.OfDomain() && topic == nil && (recipient.Is(skill.Boss) || recipient.Is(skill.Self)) {
		// A domain's card would otherwise turn to the avengers in its cell.
		topic = recipient
	}
	if stands && topic != nil && recipient != nil && (a.in.Slot.OfDomain() || !topic.Is(skill.Self) && !recipient.Is(skill.Self)) && a.clause.topic == nil && !a.lastClause.holders {
		a.clause.topic, a.clause.heeded = cond.Either(a.draft.On.Moment == skill.Constant, topic, recipient), true
		return
	}
	if topic != nil && !topic.Is(skill.Self) && topic.Role != skill.Boss && recipient.Is(skill.Those) && a.lastClause.intent == skill.Helps && a.clause.topic == nil && a.at.namesNobody() && !a.at.has(func(p *skill.Part) bool { return p.May || a.strikes(p) }) {
		a.clause.topic, a.clause.heeded = recipient, true
	}
}

// namesNobody is whether a sentence is only effects, none of which says whom it is for.
func (s *sentence) namesNobody() bool {
	return s.has(doesSomething) && !s.has(func(p *skill.Part) bool {
		return p.Who != nil || p.If != nil || p.Trigger != nil || p.Effect != nil && p.Effect.Who != nil || p.About != nil && (p.About.Actor != nil && !p.About.Actor.Said.Omitted || p.About.Subject != nil)
	})
}

// namesOnlyOwner is whether a sentence is only effects, with the card's owner for its topic.
func (s *sentence) namesOnlyOwner() bool {
	return s.has(doesSomething) && !s.has(func(p *skill.Part) bool {
		return p.Who != nil && !p.Who.Is(skill.Self) || p.If != nil || p.Trigger != nil || p.Effect != nil && p.Effect.Who != nil && !p.Effect.Who.Is(skill.Self)
	})
}

// actsOnLastRecipient is whether a sentence does more to the piece that the last one has named, and so makes no sense without it.
func (a *assembly) actsOnLastRecipient() bool {
	recipient := a.lastClause.recipient
	return recipient != nil && !recipient.Is(skill.Self) && a.at.namesNobody() && !a.at.has(a.strikes) &&
		!a.at.has(func(p *skill.Part) bool {
			return p.Effect != nil && (p.Subject || p.Effect.Kind != inflict && p.Effect.Kind != effects.Move)
		})
}

// elseFollows is whether the next sentence is the other case of a condition.
func (a *assembly) elseFollows() bool {
	next := slices.Index(a.sentences, a.at) + 1
	return next < len(a.sentences) && len(a.sentences[next].parts()) > 0 && a.sentences[next].parts()[0].Is == wording.Else && !a.at.has(func(p *skill.Part) bool { return p.If != nil || p.May })
}

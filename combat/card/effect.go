package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// does takes a part that holds effects.
func (a *assembly) does(part *skill.Part) {
	if a.exempts(part) || a.forestalls(part) || a.resizesGain(part) || a.resizesReturn(part) || a.resizesSkillWord(part) {
		return
	}
	if cost := a.asCost(part); cost != nil {
		a.pays(&skill.Part{Costs: []skill.Cost{*cost}, May: part.May || a.at.has(mayDo)})
		return
	}
	if a.said != nil && !a.clause.timed == (a.clause.placed == 0) && a.said.Permits && slices.ContainsFunc(a.said.Asides, func(p *skill.Part) bool { return p.Is == skill.When }) {
		// The moment that the last effect implies is not this one's.
		required := a.draft.If
		if a.open(); !a.passive() || required != nil {
			a.fail()
		}
		a.clause.placed, a.clause.timed = 0, false
	}
	if a.lastClause.placed > 0 && a.at.text.Has(wording.GivenToo) {
		a.keepHit()
	}
	if a.actsEachTurn(part) {
		a.when(&skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.TurnStart, Subject: skill.The(skill.Self)}, Each: true})
	}
	part = a.awaitingHarm(a.awaitingCheck(a.awaitingDice(a.asCase(part))))
	if a.said = part; a.clause.placed > 0 && !a.clause.waiting && part.Effect.Kind != skill.Modify {
		// "For each" reaches past one effect only in a row of modifiers.
		a.clause.per = nil
	}
	if part.Effect.Kind == effects.Choose && !a.draft.timed && !a.draft.hasEffects() {
		a.declareOptions()
	}
	if part.Effect.Kind == effects.Choose && a.clause.object != nil {
		a.ready(nil)
		a.pickNow(a.clause.object, false)
		a.clause.object = nil
	}
	if also := part.Also; len(also) == 1 && also[0].Who != nil && also[0].Who.Count != nil {
		// Its target is named before anything is rolled or paid.
		a.ready(nil)
		aimed, later := *part, *also[0]
		later.Who, aimed.Also = a.aim(later.Who, false), []*skill.Effect{&later}
		part = &aimed
	}
	a.one(part, part.Effect)
	for _, also := range part.Also {
		same := *also
		if same.Who == nil && a.clause.recipient != nil {
			same.Who = a.clause.recipient
		}
		a.one(&skill.Part{Effect: &same, About: cond.Either(a.belongs(&same, part.About), part.About, nil), Subject: part.Subject, Voice: part.Voice}, &same)
	}
	if part.Effect.Kind != skill.Modify {
		a.clause.per = nil
	}
}

// actsEachTurn is whether a passive card's "can take 2 attack actions" is said of every turn.
func (a *assembly) actsEachTurn(part *skill.Part) bool {
	d := a.draft
	return part.Effect.Kind == extraAction && a.passive() && !d.timed && !d.chosen && !d.hasEffects() && d.Costs == nil && d.Limit == skill.Limit{} && a.clause.until == nil && a.at.text.Has(wording.InAll)
}

// lastSteps lists the effects of the sentence at hand, or with none those of the last.
func (a *assembly) lastSteps() []*step {
	return cond.Either(a.clause.steps != nil, a.clause.steps, a.lastClause.steps)
}

func (a *assembly) one(part *skill.Part, said *skill.Effect) {
	s := &step{Effect: *said}
	e := &s.Effect
	if part.Name != nil && e.Name == "" {
		e.Name = part.Name.Text
	}
	a.named(e)
	part = a.pointed(e, part)
	about := a.reference(said, part)
	about = a.against(e, a.ofSomeTargets(e, about))
	how := a.bearing(e, about, part)
	if e.Kind == skill.Pierce && part.Bare && about == nil && how == overTime {
		// With no damage to be said of, "cannot use the barrier" is said of a piece.
		e.Kind, part = skill.Immune, &skill.Part{Subject: true}
	}
	guards := a.forSomeTargets(e, how)
	a.ready(&intended{e, about, how, part})
	if a.apart(e, part.May || a.clause.wanted); part.May || a.clause.wanted {
		a.may()
	}
	if how == onStrike && e.Kind == skill.Modify && a.clause.link == wording.Then && a.clause.guards == nil && !a.readBack {
		// "Afterwards" is too late for that check.
		a.fail()
	}
	a.intent = a.game.IntentOf(e)
	old, retargets := a.draft.latest.step, a.clause.instead && e.Kind == skill.Pick
	a.replace(e, how)
	switch how = cond.Either(e.Kind == effects.Adjust, onEvent, how); how {
	case onPieces:
		a.receive(e, part)
	case overTime:
		a.stand(e, about, part)
	default:
		a.edit(e, about, how)
	}
	if a.fill(s, part); a.isMoot(e, last(a.all)) {
		a.fail()
	}
	if a.misfit == nil && !a.saidTwice(s) {
		a.put(s, part, how)
	}
	if a.clause.declined != nil {
		add(under(a.clause.declined.in, []*guard{{opposite: a.optional}}), a.clause.declined)
		a.clause.declined = nil
	}
	if retargets && a.misfit == nil && old != nil && old.Who != nil {
		// "Instead, target another" does the same to that one.
		same := &step{Effect: old.Effect, then: old.then}
		same.Who = skill.The(skill.Target)
		a.put(same, &skill.Part{}, onPieces)
	}
	if guards != nil {
		a.clause.guards = *guards
	}
	a.clause.placed, a.clause.waiting, a.clause.instead, a.clause.wanted, a.clause.replaced = a.clause.placed+1, false, false, false, nil
}

// may makes an effect the user's choice: of the whole ability if it is the first.
func (a *assembly) may() {
	if a.draft.chosen && (a.clause.instead || a.blocks == 1 && a.clause.placed == 0 && a.clause.guards == nil && len(a.draft.steps) == 1 && a.draft.steps[0].Kind == effects.Choose && !a.readBack) {
		// It is an option of what was offered already, or takes its place.
		return
	}
	if a.each != nil && a.clause.topic.Is(skill.Target) {
		a.offerToEach(nil)
		return
	}
	if d := a.draft; !d.hasEffects() && a.root == nil && d.timed && !d.chosen && d.On.Moment != skill.Constant && d.Costs == nil && d.Limit == (skill.Limit{}) && a.goesOnRegardless() {
		a.optional = &guard{optional: true}
		a.clause.guards = append(slices.Clip(a.clause.guards), a.optional)
	} else if !a.draft.hasEffects() && a.root == nil && (a.draft.On.Moment != skill.OnUse || a.draft.target == nil || !a.aboutOthers() || a.game.Definition(a.said.Effect.Kind).Stands) {
		a.draft.chosen = a.draft.chosen || a.draft.On.Moment != skill.Constant
	} else if a.clause.placed == 0 || !a.draft.chosen || a.draft.On.Moment == skill.OnUse && a.said.Effect.Kind == effects.Move || len(a.clause.steps) < len(a.draft.steps)-1 || !slices.Equal(a.clause.guards, a.draft.latest.guards) {
		if a.clause.placed > 0 && a.lastClause.placed == 0 && len(a.clause.guards) == 0 && (a.draft.On.Moment != skill.OnUse || a.said.Effect.Kind != effects.Move) {
			// "Do this, and you may do that" as the first sentence offers both.
			a.draft.chosen = true
			return
		}
		if !slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.optional }) {
			a.optional = &guard{optional: true, by: cond.Either((a.clause.topic.Is(skill.Target) || a.clause.topic.Is(skill.It) && a.draft.target != nil) && a.draft.target.single(), skill.The(skill.Target), nil)}
			a.clause.guards = append(slices.Clip(a.clause.guards), a.optional)
		}
	}
}

// goesOnRegardless is whether the next sentence does something "also", at the same moment, whatever comes of this one.
func (a *assembly) goesOnRegardless() bool {
	i := slices.Index(a.sentences, a.at) + 1
	if i == 0 || i == len(a.sentences) || len(a.sentences[i].parts()) == 0 {
		return false
	}
	next := a.sentences[i]
	return next.parts()[0].Is == wording.Link && next.parts()[0].Word == wording.Besides && next.has(doesSomething) && !next.has(namesMoment) &&
		next.has(func(p *skill.Part) bool { return p.Is == wording.Lasts })
}

// fill resolves the rest of an effect.
func (a *assembly) fill(s *step, part *skill.Part) {
	e, definition := &s.Effect, a.game.Definition(s.Kind)
	if e.Amount = a.formula(a.ownMaximum(e)); a.clause.per != nil {
		if e.Amount == nil || e.Sets {
			a.fail()
			return
		}
		e.Amount, e.Word = times(e.Amount, a.clause.per), cond.Either(e.Word == effects.Tag, "", e.Word)
	}
	if e.Kind == effects.Redirect && e.Who != nil && e.Who.Role.IsGroup() && !a.isOne(e.Who) {
		a.fail()
	}
	if e.Kind == splash && e.Who.Is(skill.Subject) {
		// A splash spares the attack's own target.
		a.fail()
	}
	a.fillPlace(e, part)
	e.Costs, e.Dice = a.costs(e.Costs), a.dice(e.Dice)
	if a.clause.chooser != nil {
		e.By, a.clause.chooser = a.clause.chooser, nil
	} else if topic := a.clause.topic; definition.Edits == skill.TheDice && a.aboutOthers() && !topic.Role.IsGroup() && a.draft.On.Moment.InCheck() {
		// Whoever is said to reroll picks the dice.
		if roller := a.selector(a.subject()); !a.clause.threw && e.Dice != nil && (e.Dice.Count > 0 || e.Dice.Many != nil) {
			e.By = roller
		}
	}
	if old := a.draft.latest.step; e.Kind == effects.Heal && old != nil && old.Stat == a.game.Life && old.Sets && old.Amount.Is(0) && reflect.DeepEqual(old.Who, e.Who) {
		// Nobody is healed who has just been downed.
		a.fail()
	}
	if e.Kind == a.game.Attack {
		a.attack(s)
	}
	if e.Kind == effects.Change && e.Stat == a.game.Life && e.Sets && a.isVanished(e.Who) {
		e.Kind, e.Stat, e.Sets = returnPiece, "", false
	}
	if definition.Timed && e.Until == (skill.Duration{}) {
		e.Until = a.takeDuration(skill.Duration{})
	} else if a.clause.until != nil && (*a.clause.until == skill.Duration{End: skill.EndOfBattle} && slices.Contains(forGood, e.Kind) || e.Kind == extraAction && a.clause.until.End == skill.EndOfTurn || a.clause.until.End == skill.WhileStanding && a.in.Slot.OfDomain()) {
		a.clause.untilUsed = true
	}
}

// isVanished is whether a recipient can only be a domain that has vanished.
func (a *assembly) isVanished(who *skill.Selector) bool {
	if who.Is(skill.Target) && a.draft.target != nil {
		who = a.draft.target.Who
	}
	return who.Role == skill.Domains && who.Fallen || who.Is(skill.Self) && a.in.Slot == skill.VanishSlot
}

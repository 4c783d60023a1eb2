package card

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"shinpan/combat/card/wording"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
)

// does takes a part that holds effects.
func (a *assembly) does(part *skill.Part) {
	if a.exempts(part) || a.forestalls(part) || a.resizesGain(part) || a.resizesReturn(part) || a.resizesSkillWord(part) {
		return
	}
	if cost := a.asCost(part); cost != nil {
		a.pays(&skill.Part{Costs: []skill.Cost{*cost}, May: true})
		return
	}
	if a.said != nil && !a.s.timed == (a.s.placed == 0) && a.said.Permits && slices.ContainsFunc(a.said.Asides, func(p *skill.Part) bool { return p.Is == skill.When }) {
		// The moment that the last effect implies is not this one's.
		required := a.d.If
		if a.open(); !a.passive() || required != nil {
			a.fail()
		}
		a.s.placed, a.s.timed = 0, false
	}
	if a.before.placed > 0 && givesToo.MatchString(a.at.text.String()) {
		a.keepHit()
	}
	part = a.awaitingCheck(a.awaitingDice(a.asCase(part)))
	if a.said = part; a.s.placed > 0 && !a.s.waiting && part.Effect.Kind != skill.Modify {
		// "For each" reaches past one effect only in a row of modifiers.
		a.s.per = nil
	}
	if part.Effect.Kind == effects.Choose && a.s.object != nil {
		a.ready(nil)
		a.picking = true
		a.aim(a.s.object, false)
		a.picking, a.s.object = false, nil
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
		if same.Who == nil && a.s.recipient != nil {
			same.Who = a.s.recipient
		}
		a.one(&skill.Part{Effect: &same, About: cond.Either(a.belongs(&same, part.About), part.About, nil), Subject: part.Subject}, &same)
	}
	if part.Effect.Kind != skill.Modify {
		a.s.per = nil
	}
}

// asCase takes "against ice, guard 3" for a case of the check that has been picked, and returns the part to go on with.
func (a *assembly) asCase(part *skill.Part) *skill.Part {
	about := cmp.Or(part.About, a.s.about)
	if about == nil || about.If == nil || about.Actor != nil || about.Subject != nil || a.s.guards != nil || a.s.placed > 0 || !a.d.declared || !a.game.Stat(part.Effect.Stat).SkillWord || !a.d.hasEffects() {
		return part
	}
	a.govern(&guard{test: a.condition(about.If)})
	plain := *part
	plain.About, a.s.about = nil, nil
	return &plain
}

// awaitingDice leaves a change to the dice of later checks for when those are rolled, and returns the part to go on with.
func (a *assembly) awaitingDice(part *skill.Part) *skill.Part {
	about, e := cmp.Or(part.About, a.s.about), part.Effect
	needsDice := a.game.Definition(e.Kind).Edits == skill.TheDice || e.Kind == skill.Modify && e.Amount.Has(ofDice) && !a.d.rolled && a.d.strike == nil && !a.checkAtHand()
	if !needsDice || e.Kind == "set_die" && !e.Sets && e.Dice.Whole() || about == nil || !about.Check || about.This || a.d.left || !about.Next && about.Until.End == "" && (a.s.until == nil || a.s.untilUsed) {
		return part
	}
	if about.Until.End != "" {
		a.lasts(about.Until)
	}
	rolled := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.Rolled, Actor: about.Actor, Subject: about.Subject}, If: about.If, Each: !about.Next}
	if about.Actor == nil && about.Subject == nil {
		rolled.Trigger.Actor = skill.LeftOut()
	}
	if about.Next {
		rolled.Until.Once = skill.NextTime
	}
	a.s.about = nil
	a.grant(rolled)
	a.s.until = nil
	a.time(rolled)
	now := *part
	now.About = &skill.Reference{This: true, Check: true}
	return &now
}

// awaitingCheck leaves "no response to your attacks" for when each is declared, and returns the part to go on with.
func (a *assembly) awaitingCheck(part *skill.Part) *skill.Part {
	about, e := cmp.Or(part.About, a.s.about), part.Effect
	if e.Kind != skill.Immune || a.game.Word(e.Word).Class != skill.Doing || about == nil || !about.Check || about.This || about.Actor == nil || a.checkAtHand() || part.About == nil && a.s.placed > 0 ||
		a.s.until == nil && about.Until.End == "" && !about.Next && (e.Who != nil || a.s.topic == nil) {
		return part
	}
	declared := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.Declaring, Actor: about.Actor, Subject: about.Subject}, If: about.If, Each: !about.Next}
	if a.s.topic != nil && !a.s.topic.Is(skill.Self) {
		declared.Trigger.Subject = a.subject()
	}
	if about.Until.End != "" {
		a.lasts(about.Until)
	}
	if about.Next {
		declared.Until.Once = skill.NextTime
	}
	a.s.about, a.s.topic = nil, nil
	a.when(declared)
	return &skill.Part{Effect: &skill.Effect{Kind: e.Kind, Word: e.Word}, About: &skill.Reference{This: true, Check: true}, Also: part.Also}
}

var givesToo = prefilter.MustCompile(`[^\p{Hiragana}]も(?:与え|受け|付与)`)

// reference returns the check or the damage that an effect is about: its own, or else its sentence's.
func (a *assembly) reference(e *skill.Effect, part *skill.Part) *skill.Reference {
	about, d := cmp.Or(part.About, a.s.about), a.d
	if own := part.About; own != nil && a.s.about != nil && own.Actor == nil && own.Subject == nil && !own.This && !own.Next {
		joined := *a.s.about
		joined.If, joined.Taken = skill.And(joined.If, own.If), joined.Taken || own.Taken
		about = &joined
	} else if own != nil && a.s.about != nil && a.s.placed == 0 && !own.This && !own.Next && !a.s.about.This {
		about = a.within(own, a.s.about)
	}
	switch {
	case about == nil && e.Word == responding && a.checkAtHand() && a.s.until == nil && a.duration == nil && !a.s.ofMark:
		return &skill.Reference{This: true}
	case about == nil:
	case about.This && about.Check && d.strike == nil && d.latest.step != nil && d.latest.step.Kind == "extra_action" && !a.readBack:
		// It is the attack that has just been granted.
		if a.s.granted = d.latest.step; a.s.granted.Who.Role.IsGroup() || a.s.guards != nil && !slices.Equal(a.s.guards, d.latest.guards) && !a.s.granted.Who.Is(skill.Self) {
			a.fail()
		}
		return &skill.Reference{Actor: d.again(a.s.granted.Who), Check: true, Next: true, Until: skill.Duration{End: skill.EndOfTurn}}
	case part.About == nil && !about.This && about.Actor != nil && e.Kind == skill.Modify && a.game.Stat(e.Stat).Nature == skill.Value:
		// The sentence has gone on from its checks to a stat of whoever makes them.
		return cond.Either(about.Actor.Is(skill.Self), nil, about)
	case about.This && a.s.stood != nil && (!a.checkAtHand() || a.s.stood.Next && d.On.Moment == skill.Missed):
		return a.s.stood
	case about.This && a.before.stood != nil && a.before.stood.Next && !a.checkAtHand() && a.s.placed == 0:
		a.s.until = cmp.Or(a.s.until, a.before.until)
		return a.before.stood
	case about.This && a.before.stood != nil && d.On.Moment == skill.Constant:
		return a.before.stood
	case about.This && !a.checkAtHand() && !d.hasAmount() && a.s.recipient != nil && a.strikesLeft == 0 && d.strike == nil && (d.On.Moment == skill.Constant || a.s.until != nil):
		// "Their attack checks" are those of whoever the sentence has just named.
		return &skill.Reference{Actor: a.s.recipient, Check: about.Check, If: about.If}
	case about.Actor == nil || !a.checkAtHand() || a.readBack || d.target != nil:
	case about.Actor.Role == skill.It && about.Actor.Said.Noun == "", about.Actor.Is(skill.Target) && d.declared && a.targets == nil:
		// "The damage that it deals" is that of the check.
		return &skill.Reference{This: true, If: about.If}
	}
	return about
}

// within joins what an effect says of a check with what its sentence has said: "on a marked enemy, all allies get +2".
func (a *assembly) within(own, topic *skill.Reference) *skill.Reference {
	if own.Actor != nil && topic.Actor != nil && !reflect.DeepEqual(own.Actor, topic.Actor) && own.Actor.Role != skill.It || own.Subject != nil && topic.Subject != nil && own.Subject.Role != skill.Target && own.Subject.Role != skill.It && own.Subject.Role != topic.Subject.Role {
		a.fail()
	}
	joined := *topic
	joined.Actor, joined.Subject = cmp.Or(topic.Actor, own.Actor), cmp.Or(topic.Subject, own.Subject)
	joined.If, joined.Taken, joined.Until = skill.And(topic.If, own.If), own.Taken, cmp.Or(own.Until, topic.Until)
	return &joined
}

// turningPoints lists the moments of a boss's new phase, at which a bare quotation is what it says.
var turningPoints = []skill.Moment{skill.Dropped, skill.Falling, skill.Downed, skill.RoundStart, skill.BattleStart}

// pointed fills in what an effect leaves to the words before it, and returns the part to go on with.
func (a *assembly) pointed(e *skill.Effect, part *skill.Part) *skill.Part {
	old, tested := a.d.latest.step, a.compared
	switch {
	case a.isDoubtful(e, part):
		a.fail()
	case e.Kind == skill.Immune && a.d.On.Moment == skill.Gaining && e.Word == a.d.On.Word && a.s.until == nil:
		*e = skill.Effect{Kind: effects.Prevent}
	case e.Kind == a.game.Attack && !a.at.spoken:
		return a.whoAttacks(e, part)
	case e.Kind == effects.Expire && !a.readBack && (!a.d.left || !a.s.timed):
		a.fail()
	case part.Bare && e.Kind == effects.Heal && e.Who == nil && a.s.guards != nil && a.s.placed == 0 && old == nil && tested != nil && tested.Stat != skill.Counter && a.game.Stat(tested.Stat).Nature == skill.Resource && a.game.Stat(tested.Stat).Most != "":
		// "If mastery is 0, restore 1."
		e.Kind, e.Stat, e.Who = effects.Change, tested.Stat, tested.Of
	case a.at.spoken && !slices.Contains(turningPoints, a.d.On.Moment):
		a.fail()
	case part.Bare && e.Kind == "inflict":
		if e.Who = a.listed; a.listed == nil || a.s.guards == nil {
			a.fail()
		}
	case part.Bare && a.game.Word(e.Word).Class == skill.Element && e.Word != "" && a.at.has(func(p *skill.Part) bool { return p.Effect != nil && p.Effect.Kind == effects.Damage }):
		// The element is that of the damage.
		a.fail()
	case part.Bare && e.Kind == effects.Heal && e.Who == nil && (a.s.instead || a.s.guards != nil && a.s.placed == 0) && old != nil && old.Kind == effects.Change && old.Stat != a.game.Life && !old.Amount.Negative():
		e.Kind, e.Stat, a.s.instead = old.Kind, old.Stat, a.s.instead || a.s.link != wording.Further
	case e.Stat == skill.HealGiven && (a.in.Slot.OfDomain() || a.s.ofMark && a.aboutOthers() && !strings.Contains(a.at.text.String(), "与える回復")) && part.About.Actor == nil && !part.About.This:
		// A domain or a tag hinders the healing of those under it, whoever gives that.
		e.Stat = skill.HealTaken
		return &skill.Part{About: &skill.Reference{Taken: true, If: part.About.If}, Subject: part.Subject, May: part.May}
	case part.About == nil || !part.About.Vague || a.d.On.Moment == skill.Damaged || a.d.On.Moment == skill.Damaging:
	case (a.d.On.Moment == skill.Downed || a.d.On.Moment == skill.Falling) && e.Sets && a.s.instead:
		e.Kind, e.Stat, e.Who = effects.Change, a.game.Life, skill.The(skill.It)
		return &skill.Part{May: part.May}
	case a.s.guards != nil && tested != nil && tested.Op == skill.StatOf && a.game.Stat(tested.Stat).Nature == skill.Resource && tested.Stat != skill.Counter:
		e.Kind, e.Stat, e.Who = effects.Change, tested.Stat, tested.Of
		return &skill.Part{May: part.May}
	default:
		a.fail()
	}
	return part
}

// isDoubtful is whether an effect is more likely meant another way than it would work.
func (a *assembly) isDoubtful(e *skill.Effect, part *skill.Part) bool {
	switch old := a.d.latest.step; {
	case part.May && e.Kind == effects.Move && e.Who == nil && !part.Subject && (a.aboutOthers() || a.in.Slot.OfDomain()):
		// Of the sentence's topic, "can be moved" is rather "is moved".
		return true
	case e.Kind == skill.Modify && e.Sets && e.Amount.Op == skill.Roll && old != nil && old.Amount.Rolls():
		// "Roll 2D6 instead" is about the last effect's dice.
		return true
	case e.Kind == "cure" && e.Word == skill.Ailment && e.Who.Is(skill.It) && a.tested == nil && a.s.topic == nil && a.d.target == nil:
		// "One of them" is among the statuses that the condition lists.
		return true
	case a.s.ofMark && a.s.placed > 0 && a.s.stood != nil && a.s.stood.Next && e.Kind == effects.Mark:
		// The tag is to end when that next time comes, and not now.
		return true
	case e.Kind == skill.Immune && e.Word == skill.Word(skill.VanishSlot) && (a.d.On.Moment == skill.Downed || old != nil && (old.Kind == effects.Change || old == a.d.strike && e.Who != nil && e.Who.Fallen) || slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.known != "" })):
		// It has applied by then.
		return true
	case e.Kind == skill.Pierce && a.s.topic != nil && part.About != nil && *part.About == skill.Reference{} && a.d.strike == nil && !a.d.hasParties():
		// It may be the damage that the topic takes.
		return true
	}
	return false
}

// lastSteps lists the effects of the sentence at hand, or with none those of the last.
func (a *assembly) lastSteps() []*step {
	return cond.Either(a.s.steps != nil, a.s.steps, a.before.steps)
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
	if a.apart(e, part.May || a.s.wanted); part.May || a.s.wanted {
		a.may()
	}
	a.intent = a.game.IntentOf(e)
	old, retargets := a.d.latest.step, a.s.instead && e.Kind == skill.Pick
	a.replace(e, how)
	switch how = cond.Either(e.Kind == effects.Adjust, onEvent, how); how {
	case onPieces:
		a.receive(e, part)
	case overTime:
		a.stand(e, about, part)
	default:
		a.edit(e, about, how)
	}
	a.fill(s, part)
	if a.misfit == nil && !a.saidTwice(s) {
		a.put(s, part, how)
	}
	if a.s.declined != nil {
		add(under(a.s.declined.in, []*guard{{opposite: a.optional}}), a.s.declined)
		a.s.declined = nil
	}
	if retargets && a.misfit == nil && old != nil && old.Who != nil {
		// "Instead, target another" does the same to that one.
		same := &step{Effect: old.Effect, then: old.then}
		same.Who = skill.The(skill.Target)
		a.put(same, &skill.Part{}, onPieces)
	}
	if guards != nil {
		a.s.guards = *guards
	}
	a.s.placed, a.s.waiting, a.s.instead, a.s.wanted, a.s.replaced = a.s.placed+1, false, false, false, nil
}

// named checks the name that an effect gives.
func (a *assembly) named(e *skill.Effect) {
	if e.Kind == effects.Mark && e.Name == "" {
		e.Name = cmp.Or(a.s.tag, a.s.held)
	}
	if e.Kind == "become" && slices.Contains(a.forms, e.Text.JA) {
		*e = skill.Effect{Kind: effects.Mark, Who: skill.The(skill.Self), Stat: skill.Counter, Name: e.Text.JA, Word: effects.Tag, Amount: skill.Number(1)}
	}
	if e.Kind == effects.Mark && e.Name == "" && a.tested == nil && e.Amount.Negative() && len(a.gives) > 0 && len(slices.Compact(slices.Clone(a.gives))) == 1 && !a.givenAway(a.gives[0]) {
		// "Lose one" is said of the card's only counter.
		e.Name = a.gives[0]
	}
	if topic := a.s.topic; e.Kind == "cure" && e.Word == "" && topic != nil && len(topic.Where) == 1 && !topic.Where[0].Not && topic.Where[0].Word != "" && a.game.Word(topic.Where[0].Word).Class == skill.Status {
		e.Word = topic.Where[0].Word
	}
	// "It" is the counter or the status that the last condition tested.
	if e.Kind == effects.Mark && e.Name == "" || e.Kind == "cure" && e.Word == "" {
		tested := cmp.Or(a.tested, &skill.Effect{})
		if e.Name, e.Word, e.Who = tested.Name, tested.Word, tested.Who; (e.Kind == effects.Mark) != (e.Name != "") || e.Who == nil || e.Word == skill.Ailment {
			a.fail()
		}
	}
	switch {
	case e.Kind == skill.Unlock && slices.Contains(a.teaches, e.Name):
		*e = skill.Effect{Kind: effects.Mark, Who: skill.The(skill.Self), Stat: skill.Counter, Name: e.Name, Word: effects.Tag, Amount: skill.Number(1)}
	case e.Kind == skill.Immune && e.Name != "", e.Kind == effects.Absorb:
		a.counter(e.Name)
	case e.Stat == skill.Counter && a.statNamed(e.Name) == skill.Own:
		if e.Kind, e.Stat = skill.Modify, skill.Own; e.Word == effects.Tag {
			a.fail()
		}
	case e.Kind == a.game.Attack && a.in.Slot == skill.WeaponSlot && !a.d.timed && a.d.Costs == nil && a.d.Spends == "":
		// A weapon that "can attack" someone only says whom it reaches.
		a.fail()
	case e.Word == skill.ThatStatus && a.d.On.Moment != skill.Gained && a.d.On.Moment != skill.Gaining, e.Kind == skill.Reinforce && !a.has(Enemies, e.Name), (e.Kind == skill.Unlock || e.Kind == effects.Lock) && !a.has(pack.Skills, e.Name):
		a.fail()
	case e.Stat == a.game.Currency && e.Stat != "" && !e.Sets && a.s.until != nil && a.s.until.Later && a.s.until.End == skill.EndOfRound:
		e.Kind, e.Stat, a.s.until = skill.Modify, nextRhythm, nil
	}
}

// Irisbane's stats for what the next round brings, and what every round does.
const nextRhythm, initialRhythm skill.Stat = "next_rhythm", "initial_rhythm"

// centerCost is Irisbane's stat for what it costs to enter the center.
const centerCost skill.Stat = "center_cost"

// may makes an effect the user's choice: of the whole ability if it is the first.
func (a *assembly) may() {
	if a.d.chosen && (a.s.instead || a.blocks == 1 && a.s.placed == 0 && a.s.guards == nil && len(a.d.steps) == 1 && a.d.steps[0].Kind == effects.Choose && !a.readBack) {
		// It is an option of what was offered already, or takes its place.
		return
	}
	if a.each != nil && a.s.topic.Is(skill.Target) {
		a.offerToEach(nil)
		return
	}
	if !a.d.hasEffects() && a.root == nil {
		a.d.chosen = a.d.chosen || a.d.On.Moment != skill.Constant
	} else if a.s.placed == 0 || !a.d.chosen || a.d.On.Moment == skill.OnUse && a.said.Effect.Kind == effects.Move || len(a.s.steps) < len(a.d.steps)-1 || !slices.Equal(a.s.guards, a.d.latest.guards) {
		if a.s.placed > 0 && a.before.placed == 0 && len(a.s.guards) == 0 && (a.d.On.Moment != skill.OnUse || a.said.Effect.Kind != effects.Move) {
			// "Do this, and you may do that" as the first sentence offers both.
			a.d.chosen = true
			return
		}
		if !slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.optional }) {
			a.optional = &guard{optional: true, by: cond.Either(a.s.topic.Is(skill.Target) && a.d.target.single(), skill.The(skill.Target), nil)}
			a.s.guards = append(slices.Clip(a.s.guards), a.optional)
		}
	}
}

// fill resolves the rest of an effect.
func (a *assembly) fill(s *step, part *skill.Part) {
	e, definition := &s.Effect, a.game.Definition(s.Kind)
	if e.Amount = a.formula(a.ownMaximum(e)); a.s.per != nil {
		if e.Amount == nil || e.Sets {
			a.fail()
			return
		}
		e.Amount, e.Word = times(e.Amount, a.s.per), cond.Either(e.Word == effects.Tag, "", e.Word)
	}
	if e.Kind == "splash" && e.Who.Is(skill.Subject) {
		// A splash spares the attack's own target.
		a.fail()
	}
	a.fillPlace(e, part)
	e.Costs, e.Dice = a.costs(e.Costs), a.dice(e.Dice)
	if a.s.chooser != nil {
		e.By, a.s.chooser = a.s.chooser, nil
	} else if topic := a.s.topic; definition.Edits == skill.TheDice && a.aboutOthers() && !topic.Role.IsGroup() && a.d.On.Moment.InCheck() {
		// Whoever is said to reroll picks the dice.
		if roller := a.selector(a.subject()); e.Dice != nil && (e.Dice.Count > 0 || e.Dice.Many != nil) {
			e.By = roller
		}
	}
	if old := a.d.latest.step; e.Kind == effects.Heal && old != nil && old.Stat == a.game.Life && old.Sets && old.Amount.Is(0) && reflect.DeepEqual(old.Who, e.Who) {
		// Nobody is healed who has just been downed.
		a.fail()
	}
	if e.Kind == a.game.Attack {
		a.attack(s)
	}
	if e.Kind == effects.Change && e.Stat == a.game.Life && e.Sets && a.isVanished(e.Who) {
		e.Kind, e.Stat, e.Sets = "return", "", false
	}
	if definition.Timed && e.Until == (skill.Duration{}) {
		e.Until = a.takeDuration(skill.Duration{})
	} else if a.s.until != nil && (*a.s.until == skill.Duration{End: skill.EndOfBattle} && slices.Contains(forGood, e.Kind) || e.Kind == "extra_action" && a.s.until.End == skill.EndOfTurn || a.s.until.End == skill.WhileStanding && a.in.Slot.OfDomain()) {
		a.s.untilUsed = true
	}
}

// fillPlace resolves where an effect is, or where it moves pieces to.
func (a *assembly) fillPlace(e *skill.Effect, part *skill.Part) {
	if e.Place = a.place(e.Place); e.Kind == effects.Move && e.Place.Of.Is(skill.Self) && e.Place.Is != skill.Same && part.Effect.Place.Of != nil && part.Effect.Place.Of.Said.Omitted {
		e.Place.Of = cond.Either(e.Who.Is(skill.Self), e.Place.Of, skill.The(skill.Each))
	}
	if e.Kind == effects.Move && e.Place.Is == skill.Same && e.Place.Of.Is(skill.Each) && !a.readBack {
		// "To one's own line" is to the owner's.
		e.Place.Of = skill.The(skill.Self)
	}
	if e.Kind == effects.Move && e.Place.Is == skill.Same && e.Place.Or == nil && reflect.DeepEqual(e.Place.Of, e.Who) {
		// Nobody is told to go where it is.
		if e.Place.Of = cond.Either(e.Who.Is(skill.Self), a.d.last, skill.The(skill.Self)); e.Place.Of == nil || !unnamed(part.Effect.Place.Of) || a.d.rolled {
			a.fail()
			e.Place.Of = e.Who
		}
	}
	a.moveTogether(e)
}

var toOnePlace = prefilter.MustCompile(`(?:セル|戦列)1つ[にへ]|1つの(?:セル|戦列)[にへ]|一緒に`)

// moveTogether has one place picked for all, where several pieces are to go to the same.
func (a *assembly) moveTogether(e *skill.Effect) {
	if e.Kind != effects.Move || a.readBack || e.Who.Or == nil && !e.Who.Role.IsGroup() || e.Place.Of.Is(skill.Each) || !toOnePlace.MatchString(string(a.at.text.Runes)) {
		return
	}
	if is := e.Place.Is; e.Place.Or != nil || is != skill.Same && is != skill.Numbered && is != skill.Picked && is != skill.Offset {
		add(under(a.list(), a.s.guards), &step{Effect: skill.Effect{Kind: effects.PickPlace, Place: e.Place}})
		e.Place, a.d.placed = &skill.Place{Is: skill.Picked}, true
	}
}

// isVanished is whether a recipient can only be a domain that has vanished.
func (a *assembly) isVanished(who *skill.Selector) bool {
	if who.Is(skill.Target) && a.d.target != nil {
		who = a.d.target.Who
	}
	return who.Role == skill.Domains && who.Fallen || who.Is(skill.Self) && a.in.Slot == skill.VanishSlot
}

// put adds a finished effect to the draft.
func (a *assembly) put(s *step, part *skill.Part, how bearing, more ...*guard) {
	d, guards := a.d, cond.Either(more != nil, more, a.s.guards)
	if s.Kind == skill.Pick {
		return
	}
	if s.Kind == effects.Mark && s.Sets && d.On.Moment.BeforeDice() && len(a.drafts) > 1 && !a.readBack && !d.early && !d.hasEffects() {
		// A tag that ends with an attack still counts for that one.
		d.On.Moment = skill.Finished
	}
	if d.On.Moment == skill.Downed && s.Who.Is(skill.Subject) && (s.Kind == effects.Heal || s.Kind == effects.Change && s.Stat == a.game.Life && s.Sets) {
		s.Who = &skill.Selector{Role: skill.Subject, Fallen: true}
	}
	if s.Who.Is(skill.Self) && s.Amount != nil {
		s.Amount = new(ofOwner(*s.Amount))
	}
	if n := len(guards) - 1; n >= 0 && s.Who.Is(skill.Those) && guards[n].test != nil && guards[n].test.Test == skill.Some && !guards[n].test.Not && guards[n].test.Of.Is(skill.Those) {
		// It is for those of them that the condition holds of.
		terms := guards[n].test.Terms
		if len(terms) == 1 && terms[0].Test == skill.Among && !terms[0].Not && len(terms[0].Of.Where) == 1 && terms[0].Of.Where[0].Test == skill.Called {
			terms = terms[0].Of.Where
		}
		s.Who, guards = s.Who.With(terms...), guards[:n]
	}
	if picked := a.guardsOf[d.target]; picked != nil && s.Who.Is(skill.Target) && !d.left && last(*d.target.in) == d.target && !slices.Contains(guards, picked[0]) {
		// It goes with the pick, wherever that is made.
		guards = slices.Concat(picked, guards)
	}
	a.onlyStruck(s, guards, how)
	guards = d.afterRoll(s, guards)
	a.nameGroup(s, guards)
	before := d.latest.step
	d.latest, a.s.steps = guarded{s, guards}, append(a.s.steps, s)
	a.all, a.guardsOf[s] = append(a.all, s), guards
	switch {
	case how == onComing:
		d.held = append(d.held, d.latest)
	case how == onStrike && (a.root == nil || !a.readBack):
		a.attach(d.strike, d.latest)
	case d.On.Moment == skill.Constant:
		for _, g := range guards {
			s.If = skill.And(s.If, g.condition())
		}
		add(a.list(), s)
	default:
		add(a.inCheck(a.list(), d.On.Moment, s, guards), s)
	}
	a.putEarlier(s, before)
	if len(guards) == 1 && guards[0].prior && guards[0].opposite == nil && a.root == nil && !a.s.instead {
		d.judgeFirst(guards[0])
	}
	a.follow(s, part)
}

// putEarlier moves an effect before one that it would otherwise come too late for: another's attack
// that is made at once, or a change to damage, which starts afresh for whoever takes it over.
func (a *assembly) putEarlier(s, before *step) {
	if granted := a.s.granted; granted != nil && !granted.Who.Is(skill.Self) {
		before = granted
	} else if s.Kind != effects.Redirect || before == nil || before.Kind != effects.Adjust || a.readBack {
		return
	}
	if s.in == nil || s.in != before.in {
		a.fail()
		return
	}
	s.remove()
	*s.in = slices.Insert(*s.in, slices.Index(*s.in, before), s)
}

// onlyStruck keeps what follows "if it deals damage" to those that took some, where there are several targets.
func (a *assembly) onlyStruck(s *step, guards []*guard, how bearing) {
	strike := a.d.strike
	if strike == nil || s.Who == nil || a.readBack || how > overTime || a.each != nil || tests(skill.Said(s.Who), skill.Wounded) {
		return
	}
	several := strike.Who.Role.IsGroup() && !a.isOne(strike.Who) || strike.Who.Is(skill.Target) && a.d.target != nil && !a.d.target.single()
	same := s.Who.Role == skill.Those || s.Who.Role == skill.Target || reflect.DeepEqual(s.Who, strike.Who)
	for _, g := range guards {
		if c := g.test; several && same && c != nil && !c.Not && c.A != nil && c.A.Fact == skill.Dealt && c.Compare == skill.AtLeast && c.B.Op == "" {
			s.Who = s.Who.With(skill.Condition{Test: skill.Wounded, B: cond.Either(c.B.Is(1), nil, c.B)})
		}
	}
}

// saidTwice is whether an effect only words the last one again. It fails where the two differ, and
// the second may yet be meant as no more than an account of the first.
func (a *assembly) saidTwice(s *step) bool {
	old := a.d.latest.step
	if old == nil || a.readBack || old.Kind != s.Kind || old.Name != s.Name || a.s.instead || !slices.Contains(doneOnce, s.Kind) {
		return false
	}
	if slices.Equal(a.d.latest.guards, a.s.guards) && reflect.DeepEqual(old.Effect, s.Effect) && (s.Kind == effects.Redirect || s.Kind == effects.Prevent) {
		return true
	}
	same := s.Kind == effects.Redirect || (s.Dice == nil || s.Dice.Only != skill.FirstDice) && reflect.DeepEqual(old.Who, s.Who) || s.Who.Is(skill.Those)
	tested := slices.ContainsFunc(a.s.guards, func(g *guard) bool { return !g.optional && !slices.Contains(a.d.latest.guards, g) })
	if same && !tested && a.blocks == 0 && (s.Kind != effects.Mark || s.Word == effects.Tag) {
		a.fail()
	}
	return false
}

// doneOnce lists the effects that no card does to the same piece twice in a row.
var doneOnce = []skill.Kind{effects.Redirect, effects.Prevent, effects.Mark, effects.Move, "face", "set_die"}

// follow notes what an effect makes known to those after it, and takes its blocks.
func (a *assembly) follow(s *step, part *skill.Part) {
	d := a.d
	switch definition := a.game.Definition(s.Kind); {
	case definition.Strikes:
		d.strike, d.rolled = s, d.rolled && s.Kind != a.game.Attack
		for _, held := range d.held {
			a.attach(s, held)
		}
		d.held = nil
	case s.Kind == effects.Roll:
		d.rolled, d.rolledIf, a.compared, a.rollPlus = true, a.guardsOf[s], nil, nil
		if s.Amounts != nil {
			// A stat that is added to a piece's own roll is that piece's, as in a test of it.
			a.testing = cond.Either(a.each != nil || a.aboutOthers(), part, nil)
			a.rollPlus, s.Amounts = a.formula(&s.Amounts[0]), nil
			a.testing = nil
		}
	case s.Kind == effects.PickPlace:
		d.placed = true
	case s.Kind == effects.Choose:
		if a.choice = s; part.Blocks != nil {
			a.options(part.Blocks)
		}
	case s.Kind == skill.Grant && part.Trigger != nil:
		rider := &draft{Ability: skill.Ability{On: *part.Trigger}, left: true, timed: true, from: a.at, target: d.target, placed: d.placed}
		s.drafts, a.d, a.readBack = []*draft{rider}, rider, true
		a.block(part.Blocks[0], &rider.steps)
		a.d = d
	case s.Kind == skill.Summon || s.Kind == skill.Grant:
		if s.Kind == skill.Summon {
			a.minion = s
		}
		for _, block := range part.Blocks {
			a.abilities(block, s)
		}
	case s.Kind == effects.ForEach:
		target := d.target
		d.target = &step{Effect: skill.Effect{Who: s.Who}}
		a.block(part.Blocks[0], &s.then)
		d.target = target
	case part.Blocks != nil:
		a.block(part.Blocks[0], &s.then)
	case s.Kind == effects.Repeat:
		a.repeat(s)
	}
	if part.Amount != nil {
		list, repeat := s.in, &step{Effect: skill.Effect{Kind: effects.Repeat, Amount: a.formula(part.Amount)}}
		if !repeat.Amount.Is(1) {
			s.remove()
			add(list, repeat)
			add(&repeat.then, s)
		}
	}
}

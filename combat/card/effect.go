package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// does takes a part that holds effects.
func (a *assembly) does(part *skill.Part) {
	if a.exempts(part) {
		return
	}
	if cost := a.asCost(part); cost != nil {
		a.pays(&skill.Part{Costs: []skill.Cost{*cost}, May: true})
		return
	}
	a.said = part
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
		a.one(&skill.Part{About: part.About, Subject: part.Subject}, &same)
	}
	a.s.per = nil
}

// asCost returns the cost that "you may remove a counter" is, or nil.
func (a *assembly) asCost(part *skill.Part) *skill.Cost {
	e, name := part.Effect, part.Effect.Name
	if part.Name != nil {
		name = part.Name.Text
	}
	offered := part.May || a.s.placed == 0 && a.d.timed && !a.d.hasEffects() && a.at.has(func(p *skill.Part) bool { return p.May && p.Is == skill.Does })
	if e.Kind != effects.Mark || !offered || name == "" || e.Who != nil && !e.Who.Is(skill.Self) || a.aboutOthers() || a.readBack {
		return nil
	}
	switch {
	case e.Sets && e.Amount.Is(0):
		return &skill.Cost{Stat: skill.Counter, Name: name}
	case !e.Sets && e.Amount.Negative():
		return &skill.Cost{Stat: skill.Counter, Name: name, Amount: e.Amount.Magnitude()}
	}
	return nil
}

// reference returns the check or the damage that an effect is about: its own, or else its sentence's.
func (a *assembly) reference(part *skill.Part) *skill.Reference {
	about, d := cmp.Or(part.About, a.s.about), a.d
	if own := part.About; own != nil && a.s.about != nil && own.Actor == nil && own.Subject == nil && !own.This && !own.Next {
		joined := *a.s.about
		joined.If, joined.Taken = skill.And(joined.If, own.If), joined.Taken || own.Taken
		about = &joined
	}
	switch {
	case about == nil:
	case about.This && a.s.stood != nil && !a.checkAtHand():
		return a.s.stood
	case about.Actor == nil || !a.checkAtHand() || a.readBack || d.target != nil:
	case about.Actor.Role == skill.It && about.Actor.Said.Noun == "", about.Actor.Is(skill.Target) && d.declared && a.targets == nil:
		// "The damage that it deals" is that of the check.
		return &skill.Reference{This: true, If: about.If}
	}
	return about
}

// pointed fills in what an effect leaves to the words before it, and returns the part to go on with.
func (a *assembly) pointed(e *skill.Effect, part *skill.Part) *skill.Part {
	old, tested := a.d.latest.step, a.compared
	switch {
	case part.Bare && e.Kind == "inflict":
		if e.Who = a.listed; a.listed == nil || a.s.guards == nil {
			a.fail()
		}
	case part.Bare && e.Kind == effects.Heal && e.Who == nil && a.s.instead && old != nil && old.Kind == effects.Change && old.Stat != a.game.Life:
		e.Kind, e.Stat = old.Kind, old.Stat
	case part.About == nil || !part.About.Vague || a.d.On.Moment == skill.Damaged || a.d.On.Moment == skill.Damaging:
	case a.s.guards != nil && tested != nil && tested.Op == skill.StatOf && a.game.Stat(tested.Stat).Nature == skill.Resource && tested.Stat != skill.Counter:
		e.Kind, e.Stat, e.Who = effects.Change, tested.Stat, tested.Of
		return &skill.Part{May: part.May}
	default:
		a.fail()
	}
	return part
}

// lastSteps lists the effects of the sentence at hand, or with none those of the last.
func (a *assembly) lastSteps() []*step { return either(a.s.steps != nil, a.s.steps, a.before.steps) }

// again does the last effect with another amount, in its place.
func (a *assembly) again(part *skill.Part) {
	if a.said == nil || a.said.Effect.Amount == nil || a.said.Also != nil || a.said.Effect.Sets || len(a.lastSteps()) != 1 {
		a.fail()
		return
	}
	same, effect := *a.said, *a.said.Effect
	effect.Amount, effect.Who = either(part.Bare && effect.Amount.Negative(), part.Amount.Negated(), part.Amount), nil
	same.Effect, same.May = &effect, false
	a.does(&same)
}

// exempts takes "but fire damage cannot be lessened", after a change to damage taken, as an exception to that.
func (a *assembly) exempts(part *skill.Part) bool {
	old := a.d.latest.step
	if part.Effect.Kind != skill.Pierce || old == nil || a.d.strike != nil || old.Stat != skill.DamageTaken && old.Kind != effects.Adjust {
		return false
	}
	if about := part.About; about == nil || about.If == nil || about.Actor != nil {
		a.fail()
	} else {
		a.unless(&skill.Part{If: about.If})
	}
	return true
}

func (a *assembly) one(part *skill.Part, said *skill.Effect) {
	s := &step{Effect: *said}
	e := &s.Effect
	if part.Name != nil && e.Name == "" {
		e.Name = part.Name.Text
	}
	a.named(e)
	part = a.pointed(e, part)
	about := a.reference(part)
	how := a.bearing(e, about, part)
	a.ready(&intended{e, about, how, part})
	if a.apart(e); part.May {
		a.may()
	}
	a.intent = a.game.IntentOf(e)
	old, retargets := a.d.latest.step, a.s.instead && e.Kind == skill.Pick
	a.replace(e, how)
	switch how = either(e.Kind == effects.Adjust, onEvent, how); how {
	case onPieces:
		a.receive(e, part)
	case overTime:
		a.stand(e, about, part)
	default:
		a.edit(e, about, how)
	}
	a.fill(s, part)
	if a.misfit == nil {
		a.put(s, part, how)
	}
	if retargets && a.misfit == nil && old != nil && old.Who != nil {
		// "Instead, target another" does the same to that one.
		same := &step{Effect: old.Effect, then: old.then}
		same.Who = skill.The(skill.Target)
		a.put(same, &skill.Part{}, onPieces)
	}
	a.s.placed, a.s.waiting, a.s.instead = a.s.placed+1, false, false
}

// named checks the name that an effect gives.
func (a *assembly) named(e *skill.Effect) {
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

// nextRhythm is Irisbane's stat for what the next round brings.
const nextRhythm skill.Stat = "next_rhythm"

// may makes an effect the user's choice: of the whole ability if it is the first.
func (a *assembly) may() {
	if !a.d.hasEffects() && a.root == nil {
		a.d.chosen = a.d.chosen || a.d.On.Moment != skill.Constant
	} else if a.s.placed == 0 || !a.d.chosen || len(a.s.steps) < len(a.d.steps)-1 {
		if a.s.placed > 0 && a.before.placed == 0 && len(a.s.guards) == 0 {
			// "Do this, and you may do that" as the first sentence offers both.
			a.d.chosen = true
			return
		}
		if !slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.optional }) {
			a.optional = &guard{optional: true}
			a.s.guards = append(slices.Clip(a.s.guards), a.optional)
		}
	}
}

// replace deals with "instead": of the last effect if a condition says when, or else of the event.
func (a *assembly) replace(e *skill.Effect, how bearing) {
	d := a.d
	old := d.latest.step
	switch revives := a.game.Definition(e.Kind).Revives && a.intent == skill.Helps || e.Kind == effects.Change && e.Stat == a.game.Life && e.Sets && !e.Amount.Is(0); {
	case d.On.Moment == skill.Downed && a.in.Slot != skill.VanishSlot && (old == nil || a.s.guards == nil) && (a.s.instead || revives && e.Kind != "return" && (e.Stat == "" || e.Stat == a.game.Life) && e.Kind != skill.Pick && a.forSubject(e)):
		d.On.Moment = skill.Falling
	case !a.s.instead || d.On.Moment == skill.Falling:
	case len(a.s.guards) > 0 && a.s.guards[0].opposite != nil && slices.Contains(d.latest.guards, a.s.guards[0].opposite):
		// "Otherwise" has said it already.
	case len(a.s.guards) == 0 && old != nil && len(a.before.steps) == 1 && a.s.placed == 0 && !a.s.timed:
		a.replaceForSome(e, old)
	case len(a.s.guards) > 0 && old != nil && !slices.Contains(d.latest.guards, a.s.guards[len(a.s.guards)-1]):
		alike := old.Kind == e.Kind && (old.Stat == e.Stat || how != onPieces)
		if !alike && (len(a.lastSteps()) != 1 || how != onPieces || old.Until.End == skill.EndOfCheck || old.Who == nil) {
			a.fail()
			return
		}
		g := a.s.guards[len(a.s.guards)-1]
		if e.Who = cmp.Or(e.Who, old.Who); how != onPieces && how != overTime {
			e.Who = nil
		}
		if d.On.Moment == skill.Constant {
			old.If = skill.And(old.If, g.condition().Negated())
			return
		}
		list := old.in
		old.remove()
		if g.known != "" && old.Kind != effects.Damage && old.Until.End == skill.EndOfCheck {
			a.put(old, &skill.Part{}, how, &guard{opposite: g, known: g.known})
			return
		}
		branch := &step{Effect: skill.Effect{Kind: skill.Branch, If: g.condition()}, guard: g}
		add(list, branch)
		add(&branch.otherwise, old)
		a.s.guards, a.s.until = append(slices.Clone(d.latest.guards), g), either(a.s.until == nil && old.Until.End != "" && how == overTime, &old.Until, a.s.until)
	case how == onPieces || how == overTime:
		if d.On.Moment = cmp.Or(earlier[d.On.Moment], d.On.Moment); !d.hasAmount() && d.On.Moment != skill.Gaining {
			a.fail()
		}
		if e.Kind == effects.Damage && e.Who == nil && d.On.Moment == skill.Damaging {
			// Damage in the place of damage is the same damage, of another size.
			*e = skill.Effect{Kind: effects.Adjust, Amount: e.Amount, Sets: true}
			return
		}
		add(under(a.list(), a.s.guards), &step{Effect: skill.Effect{Kind: effects.Prevent}})
	}
}

// replaceForSome gives an effect, in the place of the last, to those of its recipients that a filter fits.
func (a *assembly) replaceForSome(e *skill.Effect, old *step) {
	some := cmp.Or(e.Who, a.s.object, a.subject())
	if some == nil || len(some.Where) != 1 || some.Count != nil || old.Who == nil || some.Role != skill.Anyone && some.Role != skill.Target && some.Role != old.Who.Role {
		a.fail()
		return
	}
	// Each is judged once, before either effect can change what the filter tests.
	list, loop := old.in, &step{Effect: skill.Effect{Kind: effects.ForEach, Who: old.Who}}
	old.remove()
	add(list, loop)
	g := &guard{test: skill.Said(skill.The(skill.Target), *a.condition(&some.Where[0]))}
	under(&loop.then, []*guard{g})
	add(&loop.then[0].otherwise, old)
	a.each = &loopState{root: a.root, target: a.d.target, last: a.d.last}
	a.root, a.d.target, a.s.guards = &loop.then, &step{Effect: skill.Effect{Who: old.Who}}, []*guard{g}
	old.Who, e.Who = skill.The(skill.Target), skill.The(skill.Target)
}

// forSubject is whether an effect goes to the one that the draft's event is about.
func (a *assembly) forSubject(e *skill.Effect) bool {
	who := cmp.Or(e.Who, a.s.topic)
	if a.d.On.Subject.Is(skill.Self) {
		return who == nil || who.Is(skill.Self) || who.Role == skill.It || who.Role == skill.Boss
	}
	if a.targets != nil && a.targets.Role != skill.It && !a.isParty(a.targets) || a.d.target != nil || a.d.On.Subject != nil && a.d.On.Subject.Role == skill.Domains {
		return false
	}
	return a.d.On.Actor == nil && who != nil && (who.Role == skill.It || who.Role == skill.Target || who.Role == skill.Subject || who.Is(a.d.On.Subject.Role) && who.Role == skill.Boss)
}

// receive settles who gets an effect that happens to pieces.
func (a *assembly) receive(e *skill.Effect, part *skill.Part) {
	definition, topic := a.game.Definition(e.Kind), a.s.topic
	switch {
	case e.Who == nil && a.s.object != nil && definition.Recipient != skill.Nobody:
		e.Who, a.s.object = a.s.object, nil
	case e.Who == nil && topic != nil && (part.Subject || !topic.Is(skill.Self) && !definition.Strikes && topic.Role != skill.Boss) && definition.Recipient != skill.Nobody,
		e.Who != nil && e.Who.Said.Reflexive && a.aboutOthers():
		e.Who = a.subject()
	case topic != nil && !topic.Is(skill.Self) && definition.Strikes && !part.Subject && (topic.Role != skill.Boss || a.in.Slot.OfDomain()):
		if e.By = a.aim(a.subject(), false); e.By.Role.IsGroup() {
			a.fail()
		}
	}
	if e.Who == nil {
		e.Who = a.byDefault(e, part)
	} else {
		said := e.Who
		a.picking = e.Kind == skill.Pick
		e.Who = a.whom(said)
		a.s.heeded = a.s.heeded || topic != nil && (said.Role == skill.It || said.Role == topic.Role)
		if a.picking = false; said == topic && !topic.Is(skill.Self) && a.d.On.Moment != skill.Constant {
			a.s.topic = a.d.again(e.Who)
		}
	}
	a.received(e)
}

// whom resolves those that an effect is said to be for.
func (a *assembly) whom(said *skill.Selector) *skill.Selector {
	if said.Role.IsGroup() || a.picking {
		return a.aim(said, false)
	}
	return a.selectorFor(said, a.intent)
}

// again returns the way to name once more those that have just got an effect.
func (d *draft) again(who *skill.Selector) *skill.Selector {
	switch {
	case d.On.Moment == skill.Constant || !who.Role.IsGroup() && (who.Where != nil || who.Or != nil):
		return who
	case who.Role.IsGroup():
		return skill.The(skill.Those)
	}
	return skill.The(who.Role)
}

// received notes who has got an effect, and tells a vague pick which side it is from.
func (a *assembly) received(e *skill.Effect) {
	d, who := a.d, e.Who
	if who == nil {
		return
	}
	if a.in.Slot.OfDomain() && who.Is(skill.Self) && (a.game.Stat(e.Stat).Nature == skill.Price || e.Stat == a.game.Currency || e.Kind == effects.Move || e.Kind == "face") {
		// That "you" is a player, and not the domain.
		a.fail()
	}
	if who.Role == skill.Target && d.target != nil && e.Kind != skill.Pick {
		if pick := d.target; pick.vague && (a.intent != skill.Neutral || e.Word == effects.Tag) {
			pick.Who.Role, pick.vague = either(a.intent == skill.Helps, skill.Allies, either(a.intent == skill.Harms, skill.Opponents, skill.Anyone)), e.Word == effects.Tag
		}
		d.struck = d.struck || a.intent == skill.Harms
	}
	a.s.recipient, a.s.intent = d.again(who), a.intent
	if !who.Is(skill.Self) {
		d.last = a.s.recipient
	}
}

// byDefault is C2: who gets an effect whose card names nobody.
func (a *assembly) byDefault(e *skill.Effect, part *skill.Part) *skill.Selector {
	d, self, definition := a.d, skill.The(skill.Self), a.game.Definition(e.Kind)
	hostile := func(pick *step) bool {
		return pick.Who.Role == skill.Opponents || pick.Who.Role == skill.Enemies || pick.Who.Role == skill.Domains || d.struck
	}
	aimed := d.target != nil || a.targets != nil && !a.targets.Is(skill.Self)
	given := !part.Subject && (definition.Strikes || e.Stat == "" && e.Kind != effects.Heal || e.Word == effects.Tag)
	switch {
	case definition.Recipient == skill.Nobody:
		return either(e.Kind == "splash" && e.Amount == nil, skill.The(skill.Target), nil)
	case a.s.recipient != nil && !a.s.recipient.Is(skill.Self) && (a.s.intent == a.intent || a.intent == skill.Neutral && given || a.s.intent == skill.Neutral) && !(part.Bare && d.struck) && !a.game.Stat(e.Stat).Personal:
		return a.s.recipient
	case a.in.Slot.OfDomain() && e.Kind != "return" && e.Kind != "become" && aimed && a.intent == skill.Neutral:
		return a.theTarget(a.intent)
	case a.in.Slot.OfDomain() && e.Kind != "return" && e.Kind != "become" && !aimed:
		return either(d.last.Is(skill.Subject) || d.last.Is(skill.Actor), d.last, avengersHere())
	case definition.Recipient == skill.TheOwner && !(e.Kind == effects.Move && given && aimed) || a.game.Stat(e.Stat).Personal && !(given && aimed) || a.intent == skill.Neutral && !(given && aimed):
		return self
	case a.intent == skill.Helps && d.target != nil:
		return either(hostile(d.target), self, skill.The(skill.Target))
	case a.intent == skill.Helps && aimed && d.strike == nil && (a.targets.Role == skill.Allies || a.targets.Role == skill.PCs || a.targets.Said.Vague && a.strikesLeft == 0):
		return a.theTarget(a.intent)
	case a.intent == skill.Helps && d.On.Moment == skill.Falling:
		return either(d.On.Subject.Is(skill.Self), self, skill.The(skill.Subject))
	case a.intent == skill.Helps, d.struck && (part.Bare || part.Subject && e.Kind != skill.Modify && e.Kind != effects.Change):
		return self
	case aimed || given && (a.in.Slot != skill.ItemSlot || !a.s.recipient.Is(skill.Self)):
		return a.theTarget(a.intent)
	}
	return self
}

// fill resolves the rest of an effect.
func (a *assembly) fill(s *step, part *skill.Part) {
	e, definition := &s.Effect, a.game.Definition(s.Kind)
	if e.Amount = a.formula(a.ownMaximum(e)); a.s.per != nil {
		if e.Amount == nil || e.Sets {
			a.fail()
			return
		}
		e.Amount, e.Word = skill.Combine(skill.Multiply, e.Amount, a.s.per), either(e.Word == effects.Tag, "", e.Word)
	}
	if e.Place = a.place(e.Place); e.Kind == effects.Move && e.Place.Of.Is(skill.Self) && e.Place.Is != skill.Same && part.Effect.Place.Of.Said.Omitted {
		e.Place.Of = either(e.Who.Is(skill.Self), e.Place.Of, skill.The(skill.Each))
	}
	e.Costs = a.costs(e.Costs)
	if e.Kind == a.game.Attack {
		a.attack(s)
	}
	if definition.Timed && e.Until == (skill.Duration{}) {
		e.Until = a.takeDuration(skill.Duration{})
	} else if a.s.until != nil && (*a.s.until == skill.Duration{End: skill.EndOfBattle} && slices.Contains(forGood, e.Kind) || e.Kind == "extra_action" && a.s.until.End == skill.EndOfTurn || a.s.until.End == skill.WhileStanding && a.in.Slot.OfDomain()) {
		a.s.untilUsed = true
	}
}

// forGood lists the effects that last out the battle by their nature.
var forGood = []skill.Kind{skill.Unlock, effects.Lock, "become"}

// ownMaximum returns an effect's amount, in which "max HP" is the recipient's if that is what changes.
func (a *assembly) ownMaximum(e *skill.Effect) *skill.Formula {
	most := a.game.Stat(a.game.Life).Most
	if e.Amount == nil || e.Kind != effects.Heal && e.Stat != a.game.Life || e.Who.Is(skill.Self) {
		return e.Amount
	}
	var theirs func(f skill.Formula) skill.Formula
	theirs = func(f skill.Formula) skill.Formula {
		if f.Args = slices.Clone(f.Args); f.Op == skill.StatOf && f.Stat == most && f.Of == nil {
			f.Of = skill.The(skill.Each)
		}
		for i := range f.Args {
			f.Args[i] = theirs(f.Args[i])
		}
		return f
	}
	return new(theirs(*e.Amount))
}

// takeDuration returns the duration that the sentence or the header gives, or else a fallback.
func (a *assembly) takeDuration(fallback skill.Duration) skill.Duration {
	switch {
	case a.s.until != nil:
		a.s.untilUsed = true
		until := *a.s.until
		until.End = cmp.Or(until.End, skill.EndOfBattle)
		return until
	case a.duration != nil:
		a.s.until, a.s.untilUsed, a.duration = a.duration, true, nil
		return *a.s.until
	}
	return fallback
}

// put adds a finished effect to the draft.
func (a *assembly) put(s *step, part *skill.Part, how bearing, more ...*guard) {
	d, guards := a.d, either(more != nil, more, a.s.guards)
	if s.Kind == skill.Pick {
		return
	}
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
	a.follow(s, part)
}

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
		d.rolled, a.compared = true, nil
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

// repeat moves the effects of the last sentence into a step that repeats them.
func (a *assembly) repeat(s *step) {
	list := *s.in
	first := slices.IndexFunc(list, func(other *step) bool {
		return slices.Contains(a.before.steps, other) || slices.Contains(a.s.steps, other)
	})
	if first < 0 || list[first] == s {
		a.fail()
		return
	}
	if first > 0 && list[first-1].Kind == skill.Pick && list[first-1].Who.Random {
		first--
	}
	for _, moved := range slices.Clone(list[first : len(list)-1]) {
		moved.remove()
		add(&s.then, moved)
	}
}

// abilities assembles bracketed sentences as what a step leaves behind.
func (a *assembly) abilities(block *skill.Block, into *step) {
	s, root, d := a.s, a.root, a.d
	a.s, a.root = clause{}, nil
	for i, parts := range block.Sentences {
		if i == 0 || parts[0].Is == wording.Timing || parts[0].Is == wording.Type || parts[0].Is == skill.When {
			a.d = &draft{left: true, from: a.at, target: d.target, placed: d.placed}
			into.drafts = append(into.drafts, a.d)
		}
		a.sentence(parts)
	}
	if into.Kind == skill.Grant && into.Until == (skill.Duration{}) {
		into.Until.End = a.game.Lasts
	}
	a.s, a.root, a.d = s, root, d
}

// lasted gives a duration to what the card has already said: a tag, or its last sentence's effects.
func (a *assembly) lasted(part *skill.Part) {
	found, name := false, a.s.tag
	if part.Name != nil {
		name = part.Name.Text
	}
	candidates := a.lastSteps()
	if name != "" || !slices.ContainsFunc(candidates, func(s *step) bool { return s.Until.End != "" || a.game.Definition(s.Kind).Timed }) {
		candidates = a.all
	}
	if a.s.minion {
		a.minion.drafts, a.d, candidates = a.minion.drafts[:len(a.minion.drafts)-1], a.top(), []*step{a.minion}
	}
	for _, s := range candidates {
		definition := a.game.Definition(s.Kind)
		if (definition.Timed || definition.Stands && s.Until.End != "" && s.Until.End != skill.EndOfCheck) && (name == "" || s.Name == name && !s.Sets) {
			once := s.Until.Once
			s.Until, found = a.counting(part.Until), true
			s.Until.Once = cmp.Or(s.Until.Once, once)
		}
	}
	// A counter ends with the battle anyway.
	if !found {
		a.fail()
	}
	a.s.steps, a.s.waiting = candidates, false
}

// unless makes the last sentence's effects depend on a case not holding.
func (a *assembly) unless(part *skill.Part) {
	steps := a.lastSteps()
	if a.s.steps = steps; steps == nil {
		a.fail()
	}
	g := &guard{}
	if part.If != nil {
		g.test = a.condition(part.If).Negated()
	}
	for _, s := range steps {
		switch {
		case s.in == nil || part.Who != nil && s.Who == nil:
			a.fail()
		case part.Who != nil && len(part.Who.Where) == 1 && (part.Who.Role == skill.Anyone || part.Who.Role == s.Who.Role):
			s.Who = s.Who.With(*a.condition(&part.Who.Where[0]).Negated())
		case part.Who != nil:
			s.Who = s.Who.With(skill.Except(a.selector(part.Who)))
		case a.d.On.Moment == skill.Constant:
			s.If = skill.And(s.If, g.test)
		default:
			list := s.in
			s.remove()
			add(under(list, []*guard{g}), s)
		}
	}
}

// alone keeps the card's lasting changes from adding to those of an earlier use.
func (a *assembly) alone() {
	for _, s := range a.all {
		if s.Kind == skill.Modify && s.Until.End != "" && s.Until.End != skill.EndOfCheck {
			s.Alone = true
		} else if s.Kind == skill.Modify && s.Until.End == "" && !s.Who.Is(skill.Self) {
			a.fail()
		}
	}
}

// bound limits the last effect: the counter or stat that it changes, or else its amount.
func (a *assembly) bound(part *skill.Part) {
	s := a.d.latest.step
	if i := slices.IndexFunc(a.d.Costs, func(c skill.Cost) bool { return c.Most != nil }); i >= 0 && (s == nil || part.Bare && a.x == nil) {
		*either(part.Before, &a.d.Costs[i].Amount, &a.d.Costs[i].Most) = a.formula(part.Amount)
		return
	}
	if part.Bare && (s == nil || a.said.Effect.Amount == nil || a.said.Effect.Amount.Magnitude().Fact != wording.X) {
		a.fail()
		return
	}
	if part.Name != nil {
		i := slices.IndexFunc(a.all, func(s *step) bool {
			return s.Name == part.Name.Text && s.Amount != nil && !s.Amount.Negative() && !s.Sets
		})
		s = either(i >= 0, a.all[max(i, 0):], []*step{nil})[0]
	}
	if s == nil || s.Amount == nil || a.s.waiting {
		a.fail()
		return
	}
	limit, least := a.formula(part.Amount), part.Before
	varies := s.Amount.Magnitude().Op != "" && !s.Sets
	switch {
	case varies && !a.readBack && s.Kind != effects.Mark && !(least && s.Amount.Negative()):
		capped := skill.Combine(either(least, skill.AtLeastOf, skill.AtMostOf), s.Amount.Magnitude(), limit)
		s.Amount = either(s.Amount.Negative(), capped.Negated(), capped)
	case a.game.Definition(s.Kind).Bounded && !part.Each && (s.Sets || least == s.Amount.Negative()):
		s.Bound, s.Word = limit, either(s.Word == effects.Tag, "", s.Word)
	default:
		a.fail()
	}
}

func (a *assembly) round(rounding skill.Op) {
	s := a.d.latest.step
	if s != nil && s.Amount != nil && wording.Rounded(s.Amount, rounding) != nil {
		s.Amount = wording.Rounded(s.Amount, rounding)
		return
	}
	divided := a.x != nil && wording.Rounded(a.x, rounding) != nil
	if !divided || (rounding == skill.DivideUp) != a.game.RoundsUp {
		a.fail()
	}
}

package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// assembly puts parsed sentences together into abilities, in the order that they were written.
type assembly struct {
	*page
	header
	reading Reading
	drafts  []*draft
	// draft is the one that the next effect goes to. It is the last of drafts, or lies within it.
	draft *draft
	// root, if set, is the list that effects go to in the place of the draft's own.
	root *[]*step
	// at is the sentence at hand, clause what it has said so far, and lastClause what the last one left.
	at                 *sentence
	clause, lastClause clause
	// misfit is the first sentence that made no sense where it stands.
	misfit *sentence

	// x is what the card says that X is, gives the counters that it gives, and minion its last summoning.
	x      *skill.Formula
	gives  []string
	minion *step
	// teaches lists the skills that it both grants and spells out.
	teaches []string
	// forms lists those that its owner takes, and that it gives rules for.
	forms []string
	// each is set while pieces act apart, and blocks counts the brackets around the sentence at hand.
	each   *loopState
	blocks int
	// listed is who gets the statuses that a list names, and reached the last pick before reach limited it.
	listed, reached *skill.Selector
	// unpicked lists the attacks on one piece that no pick keeps in reach.
	unpicked []*step
	// laterNumbers holds those of an attack check that a later sentence gives.
	laterNumbers []skill.Formula
	// said is the last part that held an effect.
	said *skill.Part
	// strikesLeft counts the attack checks that the card has yet to make.
	strikesLeft int
	// compared is the number that the last condition was about.
	compared, comparedTo *skill.Formula
	// rowsAdd is whether every row of its table that holds counts, and not only one.
	rowsAdd bool
	// sides holds the two numbers that the card has said to compare.
	sides []*skill.Formula
	// rollPlus is what the card adds to its own roll.
	rollPlus *skill.Formula
	// tested holds the counter or status that it was about, if any, and whose.
	tested *skill.Effect
	// choice is an effect that waits for its options, and optionsLast how long each of those is to last.
	choice      *step
	optionsLast *skill.Duration
	// optional is the last choice that was put to the user, and lastIf the last condition.
	optional, lastIf *guard
	// asked lists the conditions of the text.
	asked []asked
	// picking is whether the effect at hand is a pick, and intent whether it is welcome.
	picking bool
	// testing is the condition that is being resolved, if any.
	testing *skill.Part
	intent  skill.Intent
	// all lists every effect so far, and guardsOf what each depends on.
	all      []*step
	guardsOf map[*step][]*guard
	// depth counts the selectors that are being resolved.
	depth int
	// rests is whether the header keeps the card from being used two rounds in a row.
	rests bool
	// doubt is what the unread sentences so far leave open.
	doubt doubt
}

// clause is what the parts of a sentence say of the effects that follow them in it.
type clause struct {
	guards []*guard
	// topic is who does or gets its effects, and object whom they are done to.
	topic, object *skill.Selector
	// heeded is whether the topic has had a part in anything, and holders whether it is those with tag.
	heeded, holders bool
	// doer is whether the topic is a grammatical subject, which the next verb must then have.
	doer bool
	// held is the counter that the topic is said to hold.
	held  string
	tag   string
	about *skill.Reference
	until *skill.Duration
	per   *skill.Formula
	// while has to go on holding for its lasting effects to count.
	while   *skill.Condition
	link    skill.Word
	instead bool
	// drawback is whether it has said that what follows is the price of the card.
	drawback bool
	// threw is whether its topic only says whose dice are meant, as in "the dice that the target rolled".
	threw bool
	// chooser is who makes the choices of its next effect, if not the card's user.
	chooser *skill.Selector
	// limit is how often what it leaves behind works.
	limit skill.Limit
	// wanted is whether its next effect is a choice, whatever its verb.
	wanted bool
	// replaced is what it says that its next effect takes the place of.
	replaced *skill.Effect
	// declined is what happens if the choice that its next effect depends on is not taken.
	declined *step
	// granted is the attack action that its changes are for.
	granted *step
	// found is the group that its condition has found to be there.
	found *skill.Selector
	// placed counts its effects. waiting is whether something has been said that no effect has taken up.
	placed  int
	waiting bool
	// untilUsed is whether an effect has taken its duration.
	untilUsed bool
	// recipient is who got its last effect, and intent whether that was welcome.
	recipient *skill.Selector
	intent    skill.Intent
	// minion is whether it is about the minion that the card has made.
	minion bool
	// ofMark is whether it acts on those that hold a tag of the card's.
	ofMark bool
	// timed is whether it has named a moment, and stood the checks that its last lasting change was for.
	timed              bool
	stood, stoodBefore *skill.Reference
	steps              []*step
}

// fail marks the sentence at hand as one that makes no sense here.
func (a *assembly) fail() { a.misfit = cmp.Or(a.misfit, a.at) }

// survivesFaults is off in this package's tests, which are to find them.
var survivesFaults = true

// assemble returns the card's reading, or the first sentence that makes no sense among the others.
func (p *page) assemble() (reading *Reading, misfit *sentence) {
	a := &assembly{page: p, reading: Reading{Format: Format}, guardsOf: map[*step][]*guard{}}
	defer func() {
		// Clauses combine in more ways than can be foreseen. One that trips the reader is left to people.
		if survivesFaults && a.at != nil && recover() != nil {
			reading, misfit = nil, a.at
		}
	}()
	unread := p.spread()
	a.survey()
	a.open()
	if a.game.Ring && a.in.Slot == skill.SkillSlot && a.speaksOfEntry() {
		a.at = p.sentences[0]
		a.typed(&skill.Part{Word: wording.Entry})
	}
	for _, i := range p.inOrder(unread) {
		s := p.sentences[i]
		if a.at = s; unread[i] || a.dependsOnUnread(s) {
			a.leave(s)
		} else {
			a.sentence(s.parts())
		}
		if a.misfit != nil {
			return nil, a.misfit
		}
	}
	a.finish()
	return &a.reading, a.misfit
}

func doesSomething(part *skill.Part) bool { return part.Is == skill.Does }

// eachPart visits parts, with those that stand within them.
func eachPart(parts []*skill.Part, visit func(*skill.Part)) {
	for _, part := range parts {
		eachPart(part.Asides, visit)
		visit(part)
		for _, block := range part.Blocks {
			for _, inner := range block.Sentences {
				eachPart(inner, visit)
			}
		}
	}
}

// survey notes what a sentence may need to know of those after it.
func (a *assembly) survey() {
	var unlocked, taken []string
	// awaited is whether a moment has spoken of a target that the header has yet to give.
	awaited := false
	for _, s := range a.sentences {
		eachPart(s.parts(), func(part *skill.Part) {
			if i := slices.IndexFunc(taken, func(form string) bool { return holds(part.If, form) || part.Name != nil && part.Name.Text == form }); i >= 0 {
				a.forms, a.gives = append(a.forms, taken[i]), append(a.gives, taken[i])
			}
			switch e := part.Effect; {
			case part.Is == wording.Defines:
				a.x = part.Amount
			case part.Is == wording.Bounds && a.x != nil && (part.OfX || s.has(func(p *skill.Part) bool { return p.Is == wording.Defines })):
				a.x = skill.Combine(cond.Either(part.Least, skill.AtLeastOf, skill.AtMostOf), a.x, part.Amount)
			case part.Is == wording.Targets && awaited && usageOnly(s) && a.targets == nil:
				a.targets, a.targetsAt = part.Who, s
			case namesMoment(part):
				awaited = awaited || part.Trigger.Actor.Is(skill.Target) || part.Trigger.Subject.Is(skill.Target)
			case part.Is == wording.OncePerTarget:
				a.gives = append(a.gives, a.usedOn())
			case part.Is == wording.Cooldown:
				a.gives = append(a.gives, a.resting())
			case (part.Is == wording.Defined || part.Is == wording.Topic) && part.Name != nil && slices.Contains(unlocked, part.Name.Text):
				a.teaches, a.gives = append(a.teaches, part.Name.Text), append(a.gives, part.Name.Text)
			case part.Is == wording.Numbers && a.strikesLeft == 1:
				a.laterNumbers = e.Amounts
			case part.Is != skill.Does:
			case e.Kind == effects.Become:
				taken = append(taken, e.Text.JA)
			case e.Kind == skill.Unlock:
				unlocked = append(unlocked, e.Name)
			case e.Kind == a.game.Attack:
				a.strikesLeft++
			case e.Stat == skill.Counter && part.Name != nil && !e.Sets && !e.Amount.Negative() && (!part.Name.Stat || e.Name == "") && !a.isItem(part.Name.Text):
				a.gives = append(a.gives, part.Name.Text)
			}
		})
	}
}

// open starts a new ability.
func (a *assembly) open() {
	a.draft = &draft{Ability: skill.Ability{On: skill.Trigger{Moment: skill.OnUse}}, from: a.at}
	a.drafts, a.root, a.optional, a.each = append(a.drafts, a.draft), nil, nil, nil
	if len(a.drafts) == 1 {
		a.draft.On, a.draft.chosen = slotMoment(a.in.Slot), a.in.Slot == skill.ItemSlot
	}
}

// top returns the ability that the draft at hand belongs to.
func (a *assembly) top() *draft { return a.drafts[len(a.drafts)-1] }

func (a *assembly) list() *[]*step { return cmp.Or(a.root, &a.draft.steps) }

func (a *assembly) sentence(parts []*skill.Part) {
	// A condition or a duration on a line of its own governs the next.
	if a.lastClause = a.clause; !a.clause.waiting || a.clause.placed > 0 {
		a.clause = clause{}
	}
	if parts = a.withMinionNamed(forcedIf(parts)); len(parts) > 0 {
		a.stayApart(parts)
		a.spendLater(parts)
		a.attackFirst()
	}
	eachPart(parts, func(part *skill.Part) {
		a.clause.ofMark = a.clause.ofMark || a.ofMark(part.Who) || part.Effect != nil && a.ofMark(part.Effect.Who)
	})
	for _, part := range a.withNameFirst(parts) {
		for _, aside := range part.Asides {
			a.part(aside)
		}
		a.part(part)
	}
	if a.heedTopic(); a.clause.waiting && a.clause.placed > 0 || a.clause.until != nil && a.clause.placed > 0 && !a.clause.untilUsed || a.clause.limit != (skill.Limit{}) || a.clause.object != nil && a.clause.placed > 0 {
		a.fail()
	}
	if a.clause.object != nil && a.clause.timed && a.clause.placed == 0 {
		// It was more likely a party of the moment.
		a.fail()
	}
	if a.clause.placed == 0 && !a.clause.waiting {
		a.clause.guards = nil
	}
}

func (a *assembly) part(part *skill.Part) {
	if a.choice != nil && part.Is != wording.Options && (part.Is == skill.Does || part.Is == skill.When) {
		a.fail()
	}
	if part.About != nil && part.About.Picked && !a.draft.picksCheck {
		a.fail()
	}
	switch part.Is {
	case skill.Does:
		a.does(part)
	case skill.When:
		a.when(part)
	case wording.If:
		a.ask(part)
	case wording.Else:
		a.otherwise(part)
	case wording.IfNoneCured:
		a.ifNoneCured()
	case wording.Compares:
		a.compare(part)
	case wording.Object:
		a.clause.object, a.clause.waiting = part.Who, true
	case wording.Defined:
		a.defined(part.Name.Text)
	case wording.ChosenBy:
		a.clause.chooser, a.clause.waiting = a.selector(part.Who), true
	case wording.Nothing:
		if a.clause.placed, a.clause.waiting = a.clause.placed+1, false; a.clause.guards == nil || part.Falls && a.draft.On.Moment != skill.Falling {
			a.fail()
		}
		a.asked = slices.DeleteFunc(a.asked, func(c asked) bool { return c.in == a.at })
	case wording.Again:
		a.again(part)
	case wording.Remark:
		if !a.repeats(part) {
			a.fail()
		}
	case wording.IfDone:
		a.ifDone(part)
	case wording.Topic:
		a.topic(part)
	case wording.PicksCheck:
		a.pickCheck(part.About)
	case wording.Lasts:
		a.lasts(part.Until)
		a.clause.limit.Battle = part.Limit.Battle
	case wording.Lasted:
		a.lasted(part)
	case wording.Link:
		a.clause.replaced, a.clause.drawback = cmp.Or(part.Effect, a.clause.replaced), a.clause.drawback || part.Drawback
		a.link(part.Word)
	case wording.Per:
		a.clause.per, a.clause.waiting = a.formula(a.counted(part.Amount)), true
	case wording.Bounds:
		a.bound(part)
	case wording.Rounds:
		a.round(skill.Op(part.Word))
	case wording.Options:
		a.options(part.Blocks)
	case wording.With:
		if a.readBack = true; a.draft.strike == nil {
			a.fail()
			return
		}
		a.block(part.Blocks[0], &a.draft.strike.then)
	case wording.Unless:
		a.unless(part)
	case wording.Forced:
		a.force(skill.Kind(part.Word))
	case wording.AllOptions:
		a.allOptions()
	case wording.Rows:
		a.rows(part)
	case wording.Stacks:
		a.stacks(part)
	case wording.Cooldown:
		if a.rests = !a.top().hasEffects(); !a.rests {
			a.cooldown()
		}
	case wording.PaysEither:
		a.paysEither(a.costs(part.Costs))
	case wording.OneHolder:
		a.oneHolder(part.Name.Text)
	case wording.OncePerTarget:
		a.oncePerTarget(part.Until)
	case wording.Alone:
		a.alone(part.Name)
	case wording.AnyRange:
		if a.lift(part.Word); !part.InHeader {
			a.extendReach()
		}
	case wording.AlsoWhen:
		if a.draft.alsoOn = part.Trigger.Moment; !a.draft.timed || a.draft.left || !part.Trigger.Subject.Is(skill.It) || !a.draft.On.Subject.Is(skill.Self) || a.draft.Limit != (skill.Limit{}) {
			a.fail()
		}
	case wording.Listed:
		if a.listed = cmp.Or(part.Who, skill.The(skill.Target)); a.listed.Role.IsGroup() && a.listed.Count != nil {
			a.listed = a.aim(a.listed, false)
		}
	case wording.Defines:
		if sum := part.Amount; sum.Op == skill.Add && sum.Args[1].Op == skill.AtMostOf && sum.Args[0].Op != "" {
			// The bound may be on the whole sum.
			a.fail()
		}
	case wording.Blank:
	default:
		a.usage(part)
	}
}

// ask takes a condition.
func (a *assembly) ask(part *skill.Part) {
	if tag := a.whileHeld(part); tag != "" {
		a.aboutHolders(tag)
		return
	}
	if part.Word == wording.Further && a.clause.placed == 0 && a.clause.guards == nil && !a.clause.timed && a.lastClause.placed > 0 && a.lastClause.guards != nil {
		// "At that time" is within the last sentence's condition.
		a.clause.guards, a.clause.waiting = slices.Clone(a.lastClause.guards), true
	}
	a.testApart(part)
	g := a.guardOf(part)
	if a.isOtherCase(g) {
		a.otherwise(&skill.Part{Is: wording.Else})
		return
	}
	a.besideFirstCase(g)
	if a.govern(g); g.test != nil && !g.hit && !g.miss {
		a.asked = append(a.asked, asked{g.test, a.at})
	}
}

package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// block assembles bracketed sentences into a list, and then goes on as before.
func (a *assembly) block(block *skill.Block, into *[]*step) {
	s, before, root, d, state, lastIf := a.clause, a.lastClause, a.root, a.draft, *a.draft, a.lastIf
	a.root, a.clause = into, clause{about: s.about}
	a.blocks++
	defer func() { a.blocks-- }()
	for _, parts := range block.Sentences {
		a.sentence(parts)
	}
	if a.clause.waiting || a.draft != d {
		a.fail()
	}
	a.clause, a.lastClause, a.root, a.draft, a.lastIf = s, before, root, d, lastIf
	// A check within one case leaves the card's own roll to the others.
	d.rolled = d.rolled || state.rolled
	// The header's target is picked once, before all blocks.
	if d.last, d.strike = state.last, state.strike; d.target == nil || d.target.in != &d.steps {
		d.target = state.target
	}
}

func (a *assembly) options(blocks []*skill.Block) {
	listed := a.draft.latest.step != nil && a.draft.latest.step.Kind == effects.Choose && !a.clause.waiting && a.clause.placed == 0
	if a.choice == nil && len(blocks) == 1 && !listed {
		// Brackets only group what a condition governs.
		if a.ready(nil); a.clause.instead {
			a.fail()
		}
		a.block(blocks[0], under(a.list(), a.clause.guards))
		a.clause.placed, a.clause.waiting = a.clause.placed+1, false
		return
	}
	choice := cmp.Or(a.choice, a.draft.latest.step)
	if choice == nil || choice.Kind != effects.Choose {
		a.fail()
		return
	}
	a.choice = nil
	first := len(choice.options)
	choice.options = append(choice.options, make([][]*step, len(blocks))...)
	if a.clause.until != nil && !a.clause.untilUsed {
		a.optionsLast, a.clause.untilUsed, a.clause.waiting = a.clause.until, true, false
	}
	// Options may come in several sentences.
	choice.optionsLast, a.optionsLast = cmp.Or(a.optionsLast, choice.optionsLast), nil
	for i, block := range blocks {
		a.duration = cmp.Or(choice.optionsLast, a.duration)
		a.block(block, &choice.options[first+i])
	}
	if choice.optionsLast != nil {
		a.duration = nil
	}
	a.draft.latest.step = choice
}

// declareOptions has a choice among skill words declared on the check, as each of them would be (C7).
func (a *assembly) declareOptions() {
	var words []*skill.Effect
	for _, s := range a.sentences[slices.Index(a.sentences, a.at):] {
		eachPart(s.parts(), func(part *skill.Part) {
			if doesSomething(part) && part.Effect.Kind != effects.Choose {
				words = append(words, part.Effect)
			}
		})
	}
	unlike := func(e *skill.Effect) bool {
		return !a.isSkillWord(e) || e.Who != nil || a.defensive(e) != a.defensive(words[0])
	}
	if len(words) > 1 && !slices.ContainsFunc(words, unlike) && a.clause.until == nil && a.draft.Spends == "" && a.in.Slot != skill.ItemSlot {
		a.declare(cmp.Or(a.clause.about, &skill.Reference{}), a.defensive(words[0]))
		a.clause.about = nil
	}
}

// forcedIf turns "a target with no rhythm has to choose the damage" into a condition on the one who chooses.
func forcedIf(parts []*skill.Part) []*skill.Part {
	if len(parts) != 2 || parts[0].Is != wording.Topic || parts[0].Who == nil || parts[0].Who.Where == nil || parts[1].Is != wording.Forced {
		return parts
	}
	return []*skill.Part{{Is: wording.If, If: skill.Said(skill.The(skill.Target), parts[0].Who.Where...)}, parts[1]}
}

// force leaves only one option of the last choice while the sentence's condition holds: the one
// with a kind of effect, or with no kind the last.
func (a *assembly) force(kind skill.Kind) {
	choice := a.draft.latest.step
	if choice == nil || choice.Kind != effects.Choose || choice != last(*choice.in) || len(choice.options) != 2 || len(a.clause.guards) != 1 || a.clause.guards[0].test == nil {
		a.fail()
		return
	}
	has := func(option []*step) bool { return skill.AnyEffect(effectsOf(option), skill.OfKind(kind)) }
	if kind != "" && has(choice.options[0]) == has(choice.options[1]) {
		a.fail()
	}
	list := choice.in
	choice.remove()
	*under(list, a.clause.guards) = choice.options[cond.Either(has(choice.options[0]), 0, 1)]
	add(&last(*list).otherwise, choice)
	a.clause.placed, a.clause.waiting = a.clause.placed+1, false
}

// allOptions has every option of the last choice taken while the sentence's condition holds.
func (a *assembly) allOptions() {
	choice := cmp.Or(a.choice, a.draft.latest.step)
	if choice == nil || choice.Kind != effects.Choose || choice.By != nil || len(a.clause.guards) != 1 || a.clause.guards[0].test == nil || a.clause.guards[0].known != "" {
		a.fail()
		return
	}
	choice.allIf = a.clause.guards[0].test
	a.clause.placed, a.clause.waiting, a.clause.instead = a.clause.placed+1, false, false
}

// abilities assembles bracketed sentences as what a step leaves behind.
func (a *assembly) abilities(block *skill.Block, into *step) {
	s, root, d := a.clause, a.root, a.draft
	a.clause, a.root = clause{}, nil
	for i, parts := range block.Sentences {
		if i == 0 || parts[0].Is == wording.Timing || parts[0].Is == wording.Type || parts[0].Is == skill.When {
			a.draft = &draft{left: true, from: a.at, target: d.target, placed: d.placed}
			into.drafts = append(into.drafts, a.draft)
		}
		a.sentence(parts)
	}
	if into.Kind == skill.Grant && into.Until == (skill.Duration{}) {
		into.Until.End = a.game.Lasts
	}
	a.clause, a.root, a.draft = s, root, d
}

// repeat moves the effects of the last sentence into a step that repeats them.
func (a *assembly) repeat(s *step) {
	list := *s.in
	first := slices.IndexFunc(list, func(other *step) bool {
		return slices.Contains(a.lastClause.steps, other) || slices.Contains(a.clause.steps, other)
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

package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// trigger is the chance to use one skill whose condition has come, or one minion's act.
type trigger struct {
	Timing Timing         `json:"timing"`
	User   combat.PieceID `json:"user"`
	Skill  pack.ID        `json:"skill"`
	Minion bool           `json:"minion,omitempty"`
	// Other is the other party to the event, or the user.
	Other combat.PieceID `json:"other"`
	// Use and Picked are the user's answers.
	Use    combat.Choice  `json:"use,omitempty"`
	Picked combat.PieceID `json:"picked,omitempty"`
}

// triggers lists f's steps for an event. other may be nil.
func (f *Fighter) triggers(timing Timing, other *Fighter) []step {
	if other == nil {
		other = f
	}
	var steps []step
	for i := range f.Arts {
		if art := &f.Arts[i]; art.Timing == timing {
			steps = append(steps, &trigger{Timing: timing, User: f.ID, Skill: art.ID, Other: other.ID})
		}
	}
	for _, minion := range f.Minions {
		if minion.Timing == timing && len(minion.Effects) > 0 {
			steps = append(steps, &trigger{Timing: timing, User: f.ID, Skill: minion.ID, Minion: true, Other: other.ID})
		}
	}
	return steps
}

// triggerAll raises an event of the round for everyone, in turn order.
func (b *Battle) triggerAll(timing Timing) {
	for _, f := range slices.Backward(b.inOrder((*Fighter).standing)) {
		b.Steps.Push(f.triggers(timing, nil)...)
	}
}

// optional is whether a triggered skill is asked about. One that can only help just happens.
func (s *Skill) optional() bool {
	return !s.free() || s.PerBattle > 0 || s.Timing == AllyAttacked || s.manual()
}

// applies keeps a skill whose every effect would be skipped from being spent, or revealed.
func (s *Skill) applies(user, target *Fighter) bool {
	return len(s.Effects) == 0 || s.any(func(e *Effect) bool { return e.If.holds(user, target) })
}

func (*trigger) Kind() combat.StepKind { return "trigger" }

// ready returns the user and the skill, or nils if it cannot be used now.
func (t *trigger) ready(b *Battle) (*Fighter, *Art) {
	user := b.fighter(t.User)
	if !user.standing() || t.Use == choosePass || t.Timing == AllyAttacked && !b.attack().aimedAt(b, t.Other) {
		return nil, nil
	}
	art := t.art(user)
	switch {
	case art == nil:
	case art.picksTarget():
		if b.obstacle(user, art, nil) == usable && len(b.skillTargets(user, art.Skill)) > 0 {
			return user, art
		}
	default:
		if target := t.target(b, art); b.obstacle(user, art, target) == usable && art.applies(user, target) {
			return user, art
		}
	}
	return nil, nil
}

func (t *trigger) art(user *Fighter) *Art {
	if !t.Minion {
		return user.art(t.Skill)
	}
	for i := range user.Minions {
		if minion := &user.Minions[i]; minion.ID == t.Skill && minion.ThisRound == 0 {
			return &minion.Art
		}
	}
	return nil
}

func (t *trigger) target(b *Battle, art *Art) *Fighter {
	switch {
	case art.picksTarget():
		return b.fighter(t.Picked)
	case art.Target == AtSelf:
		return b.fighter(t.User)
	}
	return b.fighter(t.Other)
}

func (t *trigger) Prompts(b *Battle) []combat.Prompt {
	switch user, art := t.ready(b); {
	case art == nil:
	case t.Use == "" && !t.Minion && art.optional():
		return ask(promptTrigger, user, append(art.choices(nil, user, b.fighter(t.Other)), choosePass))
	case t.Picked == "" && art.picksTarget():
		return ask(promptTarget, user, pieceChoices(b.skillTargets(user, art.Skill)))
	}
	return nil
}

func (t *trigger) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	if t.Picked = pieceIn(choice); t.Picked == "" {
		t.Use = choice
	}
}

func (t *trigger) Run(b *Battle, run *combat.Run) {
	user, art := t.ready(b)
	if art == nil {
		return
	}
	target := t.target(b, art)
	switch {
	case target == nil:
		return
	case t.Minion:
		art.ThisRound++
		run.Tell(msgMinionActs, user.name(), &art.Name)
	case t.Timing == AllyAttacked:
		b.attack().declare(b, run, user, art, target, t.Use)
		return
	default:
		if t.Use != "" {
			b.noteSkill(user)
		}
		b.spend(run, user, art, target, nil)
	}
	b.Steps.Push(art.steps(nil, user.ID, target.ID)...)
}

var msgMinionActs = text.New("{1}のミニオン「**{2}**」の行動", "{1}’s minion **{2}** acts")

package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Attack implements effects.Board. One roll serves all targets (I8).
func (b *Battle) Attack(x *skill.Context, attacker skill.Piece, on []skill.Piece, numbers [][]int) skill.CheckID {
	event := skill.Event{Actor: attacker.Holding().ID, Card: x.Scope.Card, Cause: x.ID}
	check := skill.OpenCheck(b, skill.Check{Numbers: numbers[0]}, event, skill.IDs(on)...)
	for i, aim := range b.Engine.Check(check).Aims {
		if !slices.Equal(numbers[i], numbers[0]) {
			b.Engine.Event(aim).Numbers = numbers[i]
		}
	}
	b.Steps.Push(&attackStep{Check: check, Stage: declaring})
	return check
}

// attackStep carries an attack check along. Cards have their say between its stages.
type attackStep struct {
	Check skill.CheckID `json:"check"`
	Stage attackStage   `json:"stage"`
	// Shown is whether the table has seen the dice ahead of their result.
	Shown bool `json:"shown,omitempty"`
}

type attackStage string

const (
	declaring attackStage = "declare"
	targeting attackStage = "target"
	rolling   attackStage = "roll"
	hitting   attackStage = "hit"
	striking  attackStage = "strike"
	landed    attackStage = "land"
	finishing attackStage = "finish"
	closing   attackStage = "close"
)

func (*attackStep) Kind() combat.StepKind { return "attack" }

// Run goes on through the stages for as long as no card has anything to say.
func (s *attackStep) Run(b *Battle, run *combat.Run) {
	run.Acting(b.Engine.Card(b.Engine.Event(b.Engine.Check(s.Check).Aims[0]).Card).Name)
	b.Steps.Push(s)
	for depth := len(b.Steps); s.Stage != closing; {
		if s.Stage = s.advance(b, run); len(b.Steps) > depth {
			return
		}
	}
	b.Steps = b.Steps[:len(b.Steps)-1]
	s.close(b)
}

// aims lists the events of the targets against which the attack still stands.
func (s *attackStep) aims(b *Battle) []*skill.Event {
	var aims []*skill.Event
	for _, id := range b.Engine.Check(s.Check).Aims {
		aim := b.Engine.Event(id)
		attacker, target := b.Piece(aim.Actor), b.Piece(aim.Subject)
		if aim.Result != nil || !aim.Over && attacker != nil && (!attacker.Down() || attacker.Role == domain) && target != nil && target.InPlay() {
			aims = append(aims, aim)
		}
	}
	return aims
}

// advance does one stage, and returns the next.
func (s *attackStep) advance(b *Battle, run *combat.Run) attackStage {
	aims := s.aims(b)
	if len(aims) == 0 {
		return closing
	}
	each := func(raise func(aim *skill.Event)) {
		for _, aim := range slices.Backward(aims) {
			raise(aim)
		}
	}
	switch s.Stage {
	case declaring:
		if change := skill.Barring(b, b.Piece(aims[0].Actor), aims[0], effects.Attacking); change != nil {
			run.Tell(msgCannotAttack, b.Piece(aims[0].Actor).Name, change.Card)
			return closing
		}
		skill.Raise(b, skill.Declaring, aims[0])
		return targeting
	case targeting:
		each(func(aim *skill.Event) { skill.RaiseTargeted(b, aim) })
		return rolling
	case rolling:
		s.roll(b, run, aims)
		s.raiseOnDice(b, run, skill.Rolled, aims[0])
		return hitting
	case hitting:
		each(func(aim *skill.Event) {
			if skill.Awaited(b, skill.Hitting, aim) && b.Judge(aim).Hit {
				s.raiseOnDice(b, run, skill.Hitting, aim)
			}
		})
		return striking
	case striking:
		b.strike(run, aims)
		return landed
	case landed:
		each(func(aim *skill.Event) { skill.Raise(b, cond.Either(aim.Result.Hit, skill.Landed, skill.Missed), aim) })
		return finishing
	}
	each(func(aim *skill.Event) { skill.Raise(b, skill.Finished, aim) })
	return closing
}

// roll throws as many dice as any target faces. Each counts its own number of them, from the first (C9).
func (s *attackStep) roll(b *Battle, run *combat.Run, aims []*skill.Event) {
	checks, most := make([]targetCheck, len(aims)), 0
	for i, aim := range aims {
		checks[i] = b.checkOn(aim, b.changesTo(aim, run, effects.Dice, effects.Threshold))
		most = max(most, checks[i].Dice)
	}
	pool := skill.Pool(b, most, 6, checks[0].Threshold)
	for i, aim := range aims {
		aim.Fewer = most - checks[i].Dice
		pool.Faces = pool.Faces || aim.Fewer > 0 || checks[i].Threshold != checks[0].Threshold
	}
	b.Engine.Check(s.Check).Dice = run.By(aims[0].Actor).RollPool(pool)
}

// raiseOnDice shows the dice to those who may change what comes of them.
func (s *attackStep) raiseOnDice(b *Battle, run *combat.Run, moment skill.Moment, aim *skill.Event) {
	rolled, depth := b.Engine.Check(s.Check).Dice, len(b.Steps)
	if skill.Raise(b, moment, aim); len(b.Steps) > depth && !s.Shown && len(rolled) > 0 &&
		slices.ContainsFunc(skill.Offers(b, moment, aim), func(o skill.Offer) bool { return !o.Hidden && o.Ready(b, aim) }) {
		s.Shown = true
		run.Tell(msgDice, text.Ints(rolled), text.Int(b.Judge(aim).Needed))
	}
}

// close lets each target respond (I7).
func (s *attackStep) close(b *Battle) {
	var responding []combat.PieceID
	for _, id := range b.Engine.Check(s.Check).Aims {
		aim := b.Engine.Event(id)
		p := b.Piece(aim.Subject)
		if aim.Result != nil && p != nil && p.Role != domain && !slices.Contains(responding, p.ID) && skill.Barring(b, p, aim, effects.Responding) == nil {
			responding = append(responding, p.ID)
		}
	}
	if skill.CloseCheck(b, s.Check); responding != nil {
		b.Steps.Push(&respondStep{Pieces: responding, Attacker: b.Engine.Event(b.Engine.Check(s.Check).Aims[0]).Actor})
	}
}

var checkStats = []skill.Stat{effects.Power, effects.Dice, effects.Threshold, effects.Successes, skill.Bonus, skill.DamageDealt}

// changesTo lists what modifies some stats of an attack check on one target. A run makes them count.
func (b *Battle) changesTo(aim *skill.Event, run *combat.Run, stats ...skill.Stat) skill.Changes {
	attacker := b.Piece(aim.Actor)
	if attacker == nil {
		return nil
	}
	wants := func(e *skill.Effect) bool { return e.Kind == skill.Modify && slices.Contains(stats, e.Stat) }
	return skill.Bearing(b, skill.Query{Piece: attacker, Event: aim, Run: run, Wants: wants})
}

// targetCheck is an attack check on one target, as its dice lie, with its numbers kept within the limits (I5).
type targetCheck struct {
	bcdice.Attack
	successes int
}

func (b *Battle) checkOn(aim *skill.Event, changes skill.Changes) targetCheck {
	numbers := cond.Either(aim.Numbers != nil, aim.Numbers, b.Engine.Check(aim.Check).Numbers)
	t := targetCheck{Attack: bcdice.Attack{
		Power:     max(changes.Apply(effects.Power, numbers[0]), 0),
		Dice:      min(max(changes.Apply(effects.Dice, numbers[1]), 0), skill.MaxDice),
		Threshold: min(max(changes.Apply(effects.Threshold, numbers[2]), 1), 6),
	}}
	for _, face := range b.diceOn(aim) {
		t.successes += cond.Either(face <= t.Threshold, 1, 0)
	}
	t.successes = max(changes.Apply(effects.Successes, t.successes), 0)
	// What halves or doubles the damage is shown as part of the modifier.
	plain := t.successes * t.Power
	t.Modifier = changes.Apply(skill.Bonus, numbers[3])
	t.Modifier += changes.Apply(skill.DamageDealt, min(plain+t.Modifier, pack.MaxNumber)) - min(plain+t.Modifier, pack.MaxNumber)
	return t
}

// diceOn returns those of a check's dice that count against one target.
func (b *Battle) diceOn(aim *skill.Event) []int {
	dice := b.Engine.Check(aim.Check).Dice
	return dice[:max(len(dice)-aim.Fewer, 0)]
}

// Judge implements skill.World.
func (b *Battle) Judge(aim *skill.Event) skill.Result {
	return b.checkOn(aim, b.changesTo(aim, nil, effects.Power, effects.Threshold, effects.Successes)).result()
}

func (t targetCheck) result() skill.Result {
	return skill.Result{Hit: t.successes > 0, Successes: t.successes, Power: t.Power, Value: t.successes, Needed: t.Threshold}
}

// strike makes the check final, and deals its damage.
func (b *Battle) strike(run *combat.Run, aims []*skill.Event) {
	checks, changes := make([]targetCheck, len(aims)), make([]skill.Changes, len(aims))
	for i, aim := range aims {
		// What adds to damage is neither rolled nor revealed for a check that fails.
		hit := b.Judge(aim).Hit
		changes[i] = b.changesTo(aim, run, cond.Either(hit, checkStats, checkStats[:4])...)
		checks[i] = b.checkOn(aim, changes[i])
		aim.Result = new(checks[i].result())
	}
	if !run.Quiet {
		b.tellChecks(run, aims, checks, changes)
	}
	var damages []skill.Event
	for i, aim := range aims {
		changes[i].Spend(&b.Engine)
		outcome := run.Outcome.Of(aim.Subject)
		outcome.Attacked, outcome.Hit = true, outcome.Hit || aim.Result.Hit
		damage := skill.Event{
			Actor: aim.Actor, Subject: aim.Subject, Amount: checks[i].Damage(checks[i].successes),
			Card: aim.Card, Check: aim.Check, Aim: aim.ID, Cause: aim.Cause, Ignores: aim.Ignores,
		}
		if damage.Amount > 0 {
			damages = append(damages, damage)
		} else {
			// What waited for the next attack on its target is used up all the same.
			skill.Armor(b, run, &damage)
		}
	}
	if damages != nil {
		skill.Deal(b, damages...)
	}
}

// tellChecks shows the working once for all the targets that it is the same for (C9).
func (b *Battle) tellChecks(run *combat.Run, aims []*skill.Event, checks []targetCheck, changes []skill.Changes) {
	for i, t := range checks {
		if slices.Index(checks, t) < i {
			continue
		}
		roll := combat.Roll{By: aims[i].Actor, Dice: b.diceOn(aims[i]), Threshold: t.Threshold, Verdict: combat.Miss}
		var targets []*Piece
		for j, aim := range aims {
			if checks[j] == t {
				roll.Targets, targets = append(roll.Targets, aim.Subject), append(targets, b.Piece(aim.Subject))
			}
		}
		if len(targets) < len(aims) {
			run.Tell(msgAgainst, names(targets))
		}
		changes[i].Tell(b, run, b.Piece(roll.By))
		t.tell(run, roll)
	}
}

func (t targetCheck) tell(run *combat.Run, roll combat.Roll) {
	formula, rolled := text.Literal(t.String()), text.Ints(roll.Dice)
	switch {
	case t.successes > 0:
		modifier := text.When(t.Modifier != 0, text.Words(text.Literal(""), text.Signed(t.Modifier)))
		roll.Verdict = combat.Hit
		run.TellRoll(roll, msgRoll, formula, rolled, text.Int(t.successes), text.Int(t.Power), modifier, text.Int(t.Damage(t.successes)))
	case len(roll.Dice) == 0:
		run.TellRoll(roll, msgNoDice, formula)
	default:
		run.TellRoll(roll, msgNoSuccess, formula, rolled)
	}
}

var (
	msgRoll         = text.New("　🎲 {1} ＞ {2} ＞ 成功{3} × 攻撃力{4}{5} ＝ **{6}ダメージ**", "  🎲 {1} ＞ {2} ＞ {3} {3|success|successes} × power {4}{5} = **{6} damage**")
	msgNoSuccess    = text.New("　🎲 {1} ＞ {2} ＞ 成功なし", "  🎲 {1} ＞ {2} ＞ no success")
	msgNoDice       = text.New("　🎲 {1} ＞ 振るダイスがありません", "  🎲 {1} ＞ no dice to roll")
	msgDice         = text.New("　🎲 {1}（目標値 {2}）", "　🎲 {1} (threshold {2})")
	msgAgainst      = text.New("　{1}に対して：", "　Against {1}:")
	msgCannotAttack = text.New("　{1}は《{2}》により攻撃できません。", "　“{2}” keeps {1} from attacking.")
)

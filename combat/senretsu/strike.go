package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

func (a *attack) sum() int { return a.Dice[0] + a.Dice[1] }

func (a *attack) check(b *Battle, weapon int) check {
	attacker, total := b.fighter(a.Attacker), a.total()
	return newCheck(attacker, b.fighter(a.Target), attacker.Weapons[weapon], &total, true)
}

func (a *attack) lands(b *Battle, weapon int) bool {
	c := a.check(b, weapon)
	return c.lands(a.sum())
}

// roll throws the dice, and reads them for each weapon (S12).
func (a *attack) roll(b *Battle, run *combat.Run, attacker, target *Fighter) {
	a.Dice = [2]int{run.By(attacker.ID).Roll(6), run.Roll(6)}
	for weapon := range attacker.Weapons {
		c := a.check(b, weapon)
		if c.weak+c.resist > 0 {
			b.revealElement(run, target, c.element.canonical())
		}
		if !run.Quiet {
			roll := combat.Roll{By: attacker.ID, Targets: []combat.PieceID{target.ID}, Dice: []int{a.Dice[0], a.Dice[1]}, Verdict: c.verdict(a.sum())}
			run.TellRoll(roll, msgAsIs, a.showRoll(c, attacker))
		}
	}
}

// pickWeapon settles on a weapon that lands, and reports whether there is one.
func (a *attack) pickWeapon(b *Battle, attacker *Fighter) bool {
	if len(attacker.Weapons) > 1 && (a.Closed == chooseSub || !a.lands(b, 0)) {
		a.Weapon = 1
	}
	return a.lands(b, a.Weapon)
}

// land deals the damage, and lines up the rest in the order of S13.
func (a *attack) land(b *Battle, run *combat.Run, attacker, target *Fighter) {
	c, onMinion := a.check(b, a.Weapon), target.chosenMinion(a.Closed) >= 0
	if onMinion {
		c.fear, c.protect = 0, 0
	}
	if !run.Quiet {
		run.Tell(msgAsIs, a.showDamage(c, attacker, target, onMinion))
	}
	steps := a.effects(b, onMinion)
	for _, bystander := range a.Splashed {
		steps = append(steps, &blow{Dealer: attacker.ID, Target: bystander, Amount: max(c.force(a.sum()), 0), Cause: bySplash})
	}
	for _, declared := range a.Declared {
		if declared.Modifiers.Counter {
			steps = append(steps, &blow{Dealer: declared.By, Target: attacker.ID, Amount: max(c.value(a.sum()), 0), Cause: byCounter})
		}
	}
	if target.loseMinion(run, a.Closed) {
		b.Steps.Push(steps...)
		return
	}
	if c.hit >= knockbackFrom {
		steps = append(steps, &knockback{Target: target.ID})
	}
	b.Steps.Push(append(steps, target.triggers(WhenHit, attacker)...)...)
	b.hurt(run, attacker, target, c.damage(a.sum()))
}

// effects lists what the declared skills do besides changing the check. The attacker's follow
// the blow: onto someone who covered, or away with a minion (S34).
func (a *attack) effects(b *Battle, onMinion bool) []step {
	var steps []step
	for _, declared := range a.Declared {
		user, target := b.fighter(declared.By), declared.Target
		switch {
		case user == nil || user.art(declared.Skill) == nil:
			continue
		case user.ID != a.Attacker:
		case onMinion:
			target = combat.NoPiece
		default:
			target = a.Target
		}
		steps = user.art(declared.Skill).steps(steps, user.ID, target)
	}
	return steps
}

// knockback is S15.
type knockback struct {
	Target combat.PieceID `json:"target"`
	Taken  combat.Choice  `json:"taken,omitempty"`
}

const (
	slowBy   = 4
	shakenBy = 3
)

func (*knockback) Kind() combat.StepKind { return "knockback" }

func (k *knockback) Prompts(b *Battle) []combat.Prompt {
	f := b.fighter(k.Target)
	if k.Taken != "" || !f.standing() {
		return nil
	}
	choices := make([]combat.Choice, 0, 3)
	if f.Speed >= slowBy {
		choices = append(choices, chooseSlow)
	}
	if f.Line > 1 {
		choices = append(choices, chooseFront)
	}
	return ask(promptKnockback, f, append(choices, chooseShaken))
}

func (k *knockback) Answer(_ *Battle, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	k.Taken = choice
}

func (k *knockback) Run(b *Battle, run *combat.Run) {
	switch f := b.fighter(k.Target); k.Taken {
	case chooseSlow:
		f.Speed -= slowBy
		run.Tell(msgSlowed, f.name(), text.Int(f.Speed))
	case chooseFront:
		f.Line = 1
		run.Tell(msgKnockedForward, f.name())
	case chooseShaken:
		f.Shaken = min(f.Shaken+shakenBy, maxAmount)
		run.Tell(msgShaken, f.name(), text.Int(f.Shaken))
	}
}

var (
	msgSlowed         = text.New("**ノックバック**：{1}の行動値-4（現在{2}）", "**Knockback**: {1} loses 4 speed (now {2}).")
	msgKnockedForward = text.New("**ノックバック**：{1}は戦列1へ移動しました。", "**Knockback**: {1} moves to line 1.")
	msgShaken         = text.New("**ノックバック**：{1}は動揺。次のターンの終了まで攻撃の出目-{2}", "**Knockback**: {1} is shaken, and rolls -{2} on attacks through the next turn.")
)

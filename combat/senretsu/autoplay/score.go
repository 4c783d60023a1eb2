package autoplay

import (
	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
)

// The chooser counts everything in points of damage. These are its rough exchange rates, beside
// those that the game gives for its stats.
const (
	ailmentWorth   = 5.0
	hindranceWorth = 2.0 // a knockback, a topple, or anything else that lasts and has no number
	minionWorth    = 12.0
	turnWorth      = 12.0
	downingWorth   = 10.0
	recruitWorth   = 20.0
	// lightHealWorth is that of a point of HP that comes back to someone who is not badly hurt.
	lightHealWorth = 0.2
)

// gainOver is how much better the battle stands for a side than it did before.
func (b battle) gainOver(before battle, side combat.Side) (gain float64) {
	for i, f := range b.Fighters {
		if i < len(before.Fighters) {
			gain += sign(f.Side == side) * (healthOver(f, before.Fighters[i]) + assetsOver(f, before.Fighters[i], side))
		} else {
			gain += sign(f.Side == side) * recruitWorth
		}
	}
	return gain + b.pendingWorth(side) - before.pendingWorth(side)
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func sign(own bool) float64 { return float64(2*count(own) - 1) }

// urgency weights a point of f's HP: it counts for more the nearer f is to going down. It reads
// only the band, which everyone can see.
func urgency(f *senretsu.Fighter) float64 { return 1 + 0.25*float64(senretsu.Unhurt-f.Band()) }

func healthOver(f, before *senretsu.Fighter) float64 {
	change := float64(f.HP.Now - before.HP.Now)
	if change > 0 && before.Band() > senretsu.BadlyHurt {
		return change * lightHealWorth
	}
	return change*urgency(before) + downingWorth*float64(count(before.Down())-count(f.Down()))
}

// assetsOver is how much more all that f holds but HP is worth to it, as far as a side can tell.
func assetsOver(f, before *senretsu.Fighter, viewer combat.Side) float64 {
	worth := condition(f) - condition(before)
	if f.Side != viewer {
		return worth
	}
	gained := func(stat skill.Stat, now, had int) {
		if now != had {
			worth += worthOf(stat, now-had)
		}
	}
	gained(effects.Mastery, f.Mastery.Now, before.Mastery.Now)
	gained(effects.Mana, f.Mana.Now, before.Mana.Now)
	gained(effects.Score, f.Score, before.Score)
	gained(effects.Faith, f.Faith, before.Faith)
	for id, item := range f.Stock {
		gained(skill.Item, item.Now, before.Stock[id].Now)
	}
	return worth
}

// condition is the worth to f of its statuses, its extra actions and the use of its cards.
func condition(f *senretsu.Fighter) float64 {
	worth := -ailmentWorth*float64(f.Ailments()) + turnWorth*float64(f.MoreAttacks) +
		hindranceWorth*(float64(count(f.Has(senretsu.Ward))-count(f.Toppled)+f.MoreStandard)-float64(f.Shaken)/senretsu.ShakenBy)
	for _, held := range f.Cards {
		worth -= hindranceWorth * float64(count(held.Locked))
	}
	return worth
}

func worthOf(stat skill.Stat, amount int) float64 {
	return effects.Game.Stat(stat).Worth * float64(amount)
}

// pendingWorth is the worth to a side of what is still to work: extra turns, marks, and all that lasts.
func (b battle) pendingWorth(side combat.Side) (worth float64) {
	own := func(id combat.PieceID) float64 {
		if f := b.Fighter(id); f != nil {
			return sign(f.Side == side)
		}
		return 0
	}
	for _, id := range b.Extra {
		worth += own(id) * turnWorth
	}
	for _, f := range b.Fighters {
		for _, mark := range f.Marks {
			// Whoever gives a mark means well by their own side.
			worth += own(mark.By) * (worthOf(skill.Counter, mark.Count) + hindranceWorth*float64(count(mark.Tag)))
		}
	}
	for i := range b.Engine.Lasting {
		switch l := &b.Engine.Lasting[i]; {
		case l.Check != 0:
		case l.Effect.Kind == skill.Summon:
			worth += own(l.Holder) * minionWorth / float64(effects.CountMinions(&b.Engine, l.Holder)+1) * 2
		case l.Holder == combat.NoPiece:
			worth += own(l.Scope.Owner) * lastingWorth(l)
		default:
			worth += own(l.Holder) * sign(effects.Game.IntentOf(l.Effect) != skill.Harms) * lastingWorth(l)
		}
	}
	return worth
}

// lastingWorth is how much difference something that lasts will make, for better or worse.
func lastingWorth(l *skill.Lasting) float64 {
	times := 1.5
	if l.Ending.Once == "" && (l.Ending.End == skill.EndOfBattle || l.Ending.End == skill.WhileStanding) {
		times = 4
	}
	if e := l.Effect; e.Kind == skill.Modify && !e.Sets && e.Amount.Op == "" {
		return times * worthOf(e.Stat, e.Amount.Magnitude().N)
	}
	return times * hindranceWorth
}

// expense is what paying is reckoned to lose.
func expense(f *senretsu.Fighter, payments []skill.Payment) (worth float64) {
	for _, payment := range payments {
		if payment.Stat == effects.HP {
			worth += urgency(f) * float64(payment.Amount)
		} else {
			worth += worthOf(payment.Stat, payment.Amount)
		}
	}
	return worth
}

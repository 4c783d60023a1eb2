package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Benched is a character that has played in the channel, but is not in this battle.
type Benched struct {
	ID   pack.ID   `json:"id"`
	Name text.Name `json:"name"`
	Vitals
	// Acted keeps a PC that leaves and rejoins from getting two turns in a round.
	Acted bool `json:"acted,omitempty"`
}

func (f *Fighter) benched() Benched {
	return Benched{ID: f.Origin, Name: f.Name, Vitals: f.Vitals, Acted: f.Acted}
}

// carryOver is the next battle's bench.
func (b *Battle) carryOver() []Benched {
	var bench []Benched
	for _, one := range b.Bench {
		bench = append(bench, Benched{ID: one.ID, Name: one.Name, Vitals: one.Vitals})
	}
	for _, f := range b.OnSide(combat.PCs) {
		bench = append(bench, Benched{ID: f.Origin, Name: f.Name, Vitals: f.Vitals})
	}
	return bench
}

// resume gives a new fighter what its character carries. Its sheet may have been edited since:
// a full gauge stays full, and an item whose number was rewritten has the new number.
func (f *Fighter) resume(was Benched) {
	f.HP.resume(was.HP)
	f.Mastery.resume(was.Mastery)
	f.Mana.resume(was.Mana)
	f.Faith, f.Statuses, f.Acted = was.Faith, was.Statuses, was.Acted
	for id, stock := range f.Stock {
		if kept, had := was.Stock[id]; had && kept.Max == stock.Max {
			f.Stock[id] = kept
		}
	}
}

func (g *Gauge) resume(was Gauge) {
	if was.Now < was.Max {
		g.Now = min(was.Now, g.Max)
	}
}

const (
	shortRest combat.Choice = "short"
	sleep     combat.Choice = "sleep"
	dayEnd    combat.Choice = "day"
)

var restKinds = glossary[combat.Choice]{
	term(shortRest, "小休憩", "Short rest"), term(sleep, "睡眠", "Sleep"), term(dayEnd, "一日の終了", "End the day"),
}

// RestName returns our word for a kind of rest.
func RestName(kind combat.Choice) text.Name { return restKinds.name(kind) }

func (b *Battle) checkRest(kind combat.Choice) *combat.Refusal {
	switch {
	case b.Phase == Turns:
		return combat.Refuse(combat.WrongPhase, whyNoRestNow)
	case kind == "":
		return combat.Incomplete
	case restEffects[kind] == nil:
		return combat.Refuse(combat.BadValue, whyNoSuchRest).Offer(combat.Action{Verb: Rest})
	}
	return nil
}

// rest is for every character of the channel, those sitting out included (S33, S35).
func (b *Battle) rest(run *combat.Run, kind combat.Choice) {
	run.Tell(msgRested, RestName(kind), b.RestEffect(kind))
	for _, f := range b.OnSide(combat.PCs) {
		b.restOne(run, f.Name, &f.Vitals, kind)
	}
	if kind == dayEnd {
		skill.Renew(b, run, skill.EndOfDay)
	}
	for i := range b.Bench {
		b.restOne(run, b.Bench[i].Name, &b.Bench[i].Vitals, kind)
	}
}

// RestEffect says what a rest does, with no promise of HP to the poisoned.
func (b *Battle) RestEffect(kind combat.Choice) text.Text {
	poisoned := b.Anyone(func(f *Fighter) bool { return f.Side == combat.PCs && f.Has(Poison) }) ||
		slices.ContainsFunc(b.Bench, func(one Benched) bool { return one.Has(Poison) })
	if kind == sleep && poisoned {
		return msgPoisonedSleep
	}
	return restEffects[kind]
}

func (b *Battle) restOne(run *combat.Run, name text.Name, v *Vitals, kind combat.Choice) {
	if kind == dayEnd {
		v.Faith = 0
		return
	}
	v.Mastery.Now = v.Mastery.Max
	if kind == shortRest {
		return
	}
	v.Mana.Now = v.Mana.Max
	switch wounds := v.HP.Max - v.HP.Now; {
	case !v.Has(Poison) || wounds == 0:
		v.HP.Now = v.HP.Max
	case ruleSleep.In(b.Rules) == sleepSpares:
		run.Tell(msgSleepSpares, name)
	default:
		run.Warn(combat.NoPiece, warnPoison, name)
		v.HP.add(-wounds)
		run.Tell(msgPoisonHurts, name, text.Int(wounds), v.HP.Text(HP))
	}
}

var restEffects = map[combat.Choice]text.Text{
	shortRest: text.New("全員の熟練が全回復します。", "Everyone gets all their mastery back."),
	sleep:     text.New("全員のHP・マナ・熟練が全回復します。", "Everyone gets all their HP, mana and mastery back."),
	dayEnd:    text.New("全員の信仰が0に戻り、1日ごとの使用回数が戻ります。", "Everyone’s faith returns to 0, and uses per day are back."),
}

var (
	msgRested        = text.New("**{1}**：{2}", "**{1}**: {2}")
	msgPoisonedSleep = text.New("マナと熟練が戻ります。HPが戻るのは、毒でない人だけです。", "Mana and mastery come back. HP does only for those who are not poisoned.")
	msgSleepSpares   = text.New("{1}は毒のため、HPが回復しません。", "{1} is poisoned, and gets no HP back.")
	whyNoRestNow     = text.New("戦闘中は休憩できません。戦闘が終わってからにしてください。", "There is no rest in mid-battle. Wait until it is over.")
	whyNoSuchRest    = text.New("休憩の種類は `short`（小休憩）、`sleep`（睡眠）、`day`（一日の終了）のどれかです。", "The kinds of rest are `short`, `sleep` and `day`.")
)

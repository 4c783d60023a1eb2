package skill

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// damageStep carries damage from its amount to the loss of life.
type damageStep struct {
	unasked
	Events []EventID   `json:"events"`
	Stage  damageStage `json:"stage"`
}

type damageStage string

const (
	// armoring applies what always lessens damage, and then lets cards answer it.
	armoring damageStage = "armor"
	landing  damageStage = "land"
)

// Deal starts damage to several pieces at once. What changes it as it starts is pushed after this.
func Deal(w World, damages ...Event) []EventID {
	ids := make([]EventID, len(damages))
	for i, damage := range damages {
		ids[i] = w.Skills().Open(damage).ID
	}
	w.Push(&damageStep{Events: ids, Stage: armoring})
	for _, id := range slices.Backward(ids) {
		w.Intercept(id)
	}
	return ids
}

// DealToEach deals damage that comes from nobody to several pieces at once.
func DealToEach(w World, amount int, pieces []combat.PieceID) {
	damages := make([]Event, len(pieces))
	for i, piece := range pieces {
		damages[i] = Event{Subject: piece, Amount: amount}
	}
	Deal(w, damages...)
}

// Resume goes on with damage that has been opened and has met all armor.
func Resume(w World, damages ...EventID) { w.Push(&damageStep{Events: damages, Stage: landing}) }

// Strengthen applies what changes the damage that a dealer deals, outside an attack check.
func Strengthen(w World, run *combat.Run, damage *Event, tell bool) {
	if dealer := Find(w, damage.Actor); dealer != nil {
		changes := Bearing(w, Query{Piece: dealer, Event: damage, Run: run, Wants: OfStat(DamageDealt)})
		if damage.Amount = max(changes.Apply(DamageDealt, damage.Amount), 0); tell {
			changes.Tell(w, run, dealer)
		}
	}
}

// SpendNextDamage uses up what waited for the next damage that a dealer deals.
func SpendNextDamage(w World, damage *Event) {
	if dealer := Find(w, damage.Actor); dealer != nil && len(w.Skills().Lasting) > 0 {
		Bearing(w, Query{Piece: dealer, Event: damage, Wants: OfStat(DamageDealt)}).Spend(w.Skills())
	}
}

func (*damageStep) Kind() combat.StepKind { return "damage" }

func (s *damageStep) Run(w World, run *combat.Run) {
	state := w.Skills()
	if s.Stage == landing {
		s.land(w, run)
		return
	}
	for _, id := range s.Events {
		Armor(w, run, state.Event(id))
	}
	s.Stage = landing
	w.Push(s)
	for _, id := range slices.Backward(s.Events) {
		RaiseDamaging(w, state.Event(id))
	}
}

// Armor applies what always changes the damage that an event's subject takes.
func Armor(w World, run *combat.Run, damage *Event) {
	p := Find(w, damage.Subject)
	if damage.Raw = damage.Amount; p == nil || damage.Over {
		return
	}
	if damage.Check != 0 {
		claim(w, damage, true)
	}
	if damage.Amount == 0 {
		return
	}
	if dealer := Find(w, damage.Actor); dealer != nil {
		piercing := Bearing(w, Query{Piece: dealer, Event: damage, Run: run, Wants: OfKind(Pierce)})
		for _, change := range piercing {
			damage.Ignores = append(slices.Clip(damage.Ignores), change.Effect.Word)
		}
		piercing.Spend(w.Skills())
	}
	pierces := slices.Contains(damage.Ignores, Reductions)
	changes := Bearing(w, Query{Piece: p, Event: damage, Run: run, Wants: func(e *Effect) bool {
		return e.Stat == DamageTaken && e.Kind == Modify && (!pierces || w.Game().IntentOf(e) == Harms)
	}})
	changes.Tell(w, run, p)
	damage.Amount = max(changes.Apply(DamageTaken, damage.Amount), 0)
	changes.Spend(w.Skills())
}

// RaiseDamaging lets cards answer damage, but for those that its subject's own prompt offers.
func RaiseDamaging(w World, damage *Event) {
	if p := Find(w, damage.Subject); p != nil && !damage.Over && damage.Amount > 0 {
		RaiseExcept(w, Damaging, damage, cond.Either(w.Defends(p), damage.Subject, combat.NoPiece))
	}
}

func (s *damageStep) land(w World, run *combat.Run) {
	var defended []EventID
	var landed []*Event
	for _, id := range s.Events {
		damage := w.Skills().Event(id)
		switch p := Find(w, damage.Subject); {
		case p == nil || damage.Over || p.Down():
		case damage.Amount > 0 && w.Defends(p):
			defended = append(defended, id)
		default:
			take(w, run, damage, p)
			landed = append(landed, damage)
		}
	}
	if defended != nil {
		w.Defend(defended)
	}
	follow(w, run, true, landed...)
}

// Land has an event's subject take the damage that remains.
func Land(w World, run *combat.Run, damage *Event) {
	take(w, run, damage, Find(w, damage.Subject))
	follow(w, run, true, damage)
}

func take(w World, run *combat.Run, damage *Event, p Piece) {
	s := w.Skills()
	damage.Over, damage.Before = true, w.Value(p, w.Game().Life, "")
	if slices.Contains(damage.Ignores, LastPoint) {
		damage.Amount = min(damage.Amount, max(damage.Before-1, 0))
	}
	w.Hurt(run, damage.Actor, p, damage.Amount)
	run.Outcome.Hurt(damage.Subject, damage.Amount)
	if dealer := Find(w, damage.Actor); dealer != nil && dealer != p {
		if dealer.Holding().Tally.Inflicted += damage.Amount; damage.Amount > 0 {
			note(&p.Holding().Tally.DamagedBy, damage.Actor)
		}
	}
	tally, element := &p.Holding().Tally, damage.Word
	if damage.Raw > 0 || damage.Amount > 0 {
		tally.TimesHit++
	}
	if damage.Aim != 0 {
		aim := s.Event(damage.Aim)
		aim.Amount, element = damage.Amount, cmp.Or(cmp.Or(aim.Result, &Result{}).Element, element)
	}
	if tally.Suffered += damage.Amount; damage.Amount > 0 && element != "" {
		note(&tally.Elements, element)
		if damage.Check != 0 {
			note(&tally.Elements, element+OfAttack)
		}
	}
	wound := Wound{damage.Subject, damage.Amount, max(damage.Amount-damage.Before, 0)}
	if damage.Cause != 0 && damage.Amount > 0 {
		scope := s.Scopes[damage.Cause-1]
		scope.Wounds = append(slices.Clip(scope.Wounds), wound)
	}
	if id := cmp.Or(damage.Check, damage.SplashOf); id != 0 && damage.Amount > 0 {
		check := s.Check(id)
		check.Wounds = append(slices.Clip(check.Wounds), wound)
	}
}

// Lose takes life away without damage, which nothing lessens (C4).
func Lose(w World, run *combat.Run, event Event, p Piece, life int) {
	stat := w.Game().Life
	event.Subject, event.Before = p.Holding().ID, w.Value(p, stat, "")
	w.SetValue(p, stat, "", life)
	now := w.Value(p, stat, "")
	if event.Before == 0 && now > 0 {
		run.Tell(cond.Either(w.Skills().Falling(event.Subject), msgStaysUp, msgBack), p.Holding().Name)
	}
	if w.Hides(p, stat) {
		run.Tell(msgHiddenLife, p.Holding().Name, w.Game().Stat(stat).Name)
	} else {
		run.Tell(msgLife, p.Holding().Name, w.Game().Stat(stat).Name, text.Int(event.Before), text.Int(now))
	}
	if event.Amount = event.Before - now; event.Amount > 0 {
		run.Outcome.Hurt(event.Subject, event.Amount)
		follow(w, run, false, w.Skills().Open(event))
	}
}

// follow lines up what comes of losses of life: for each, the fall, the damage, the thresholds.
func follow(w World, run *combat.Run, damaged bool, losses ...*Event) {
	for _, loss := range losses {
		if p := Find(w, loss.Subject); p.Down() && loss.Before > 0 {
			if loss.Falling = true; !Awaited(w, Falling, loss) {
				loss.Falling = false
				Fall(w, run, p)
			}
		}
	}
	for _, loss := range slices.Backward(losses) {
		RaiseLater(w, Dropped, loss)
		if damaged && loss.Amount > 0 {
			RaiseLater(w, Damaged, loss)
		}
		switch {
		case loss.Falling:
			w.Push(&fallStep{Event: loss.ID})
			Raise(w, Falling, loss)
		case loss.Before > 0 && Find(w, loss.Subject).Down():
			RaiseLater(w, Downed, loss)
		}
	}
}

// Fall tells the table that a piece is down, and ends what lasted while it stood.
func Fall(w World, run *combat.Run, p Piece) {
	w.Fall(run, p)
	expire(w, run, func(e *Ending) bool { return e.End == WhileStanding && e.Piece == p.Holding().ID })
}

// fallStep downs a piece at 0 that no card has kept up.
type fallStep struct {
	unasked
	Event EventID `json:"event"`
}

func (*fallStep) Kind() combat.StepKind { return "fall" }

func (s *fallStep) Run(w World, run *combat.Run) {
	loss := w.Skills().Event(s.Event)
	loss.Falling = false
	if p := Find(w, loss.Subject); p != nil && p.Down() {
		Fall(w, run, p)
		RaiseLater(w, Downed, loss)
	}
}

var (
	msgLife       = text.New("　{1}：{2} {3} → {4}", "　{1}: {2} {3} → {4}")
	msgStaysUp    = text.New("　{1}は踏みとどまりました。", "　{1} stays up.")
	msgBack       = text.New("✨ **{1}**が戦闘に復帰しました。", "✨ **{1}** is back in the battle.")
	msgHiddenLife = text.New("　{1}の{2}が変わりました。", "　The {2} of {1} changes.")
)

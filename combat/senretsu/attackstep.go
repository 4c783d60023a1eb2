package senretsu

import (
	"iter"
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// attack carries an attack check from its declaration to all that follows its damage (S13).
type attack struct {
	Check skill.CheckID  `json:"check"`
	Stage attackProgress `json:"stage"`
	// Aim is the place of the target at hand among the check's.
	Aim int `json:"aim,omitempty"`
	// Closed is the choice that closed this stage's prompt.
	Closed combat.Choice `json:"closed,omitempty"`
	// Splashed lists those that the attacker has picked, and Spread is whether they have been dealt with.
	Splashed []combat.PieceID `json:"splashed,omitempty"`
	Spread   bool             `json:"spread,omitempty"`
	// Told is how the dice were last read out to the table.
	Told []rolledCheck `json:"told,omitempty"`
	// Landing is the event that cards answer once the attack has landed on the target at hand, and
	// Knocks whether it knocks that target back.
	Landing skill.EventID `json:"landing,omitempty"`
	Knocks  bool          `json:"knocks,omitempty"`
}

// attackProgress is how far an attack has got. The numbers are stored. Each target in turn goes through
// targeting and reacting, and later through hitting to spreading.
type attackProgress int

const (
	opening attackProgress = iota
	declaring
	splashing
	targeting
	reacting
	rolling
	rereading // the dice, which cards may have changed
	picking   // a weapon
	hitting
	landing // on the target or its minion
	following
	spreading
	finishing
	closing
)

func (s attackProgress) mayAsk() bool {
	return s == declaring || s == splashing || s == reacting || s == picking || s == landing
}

// attack returns the latest attack under way, or nil.
func (b *Battle) attack() *attack {
	for _, s := range slices.Backward(b.Steps) {
		if a, ok := s.(*attack); ok {
			return a
		}
	}
	return nil
}

// Attack implements effects.Field.
func (b *Battle) Attack(x *skill.Context, attacker skill.Piece, on []skill.Piece, numbers []int, element skill.Word) skill.CheckID {
	event := skill.Event{Word: element, Card: x.Scope.Card, Cause: x.ID}
	return b.openAttack(x.Run, attacker.(*Fighter), skill.Check{Numbers: numbers, ByMinion: x.Scope.Minion}, event, on...).Check
}

func (b *Battle) openAttack(run *combat.Run, attacker *Fighter, check skill.Check, event skill.Event, targets ...skill.Piece) *attack {
	if event.Actor = attacker.ID; check.Numbers == nil {
		event.Card = attacker.Cards[attacker.Weapons[0].Held].Card
	}
	a := &attack{Check: skill.OpenCheck(b, check, event, skill.IDs(targets)...)}
	b.Steps.Push(a)
	if !run.Quiet {
		run.Tell(msgAttacks, attacker.Name, skill.Names(targets), text.ListOf(b.weapons(nil, a.aim(b)), b.brief))
	}
	return a
}

func (*attack) Kind() combat.StepKind { return "attack" }

// aim is the event of the target at hand.
func (a *attack) aim(b *Battle) *skill.Event {
	return b.Engine.Event(b.Engine.Check(a.Check).Aims[a.Aim])
}

// aims lists the events of the targets that the attack is still on.
func (a *attack) aims(b *Battle) (aims []*skill.Event) {
	for _, id := range b.Engine.Check(a.Check).Aims {
		if aim := b.Engine.Event(id); b.stillOn(aim) {
			aims = append(aims, aim)
		}
	}
	return aims
}

func (b *Battle) stillOn(aim *skill.Event) bool {
	return !aim.Over && b.Fighter(aim.Subject).InPlay() && b.Fighter(aim.Actor) != nil
}

// calledOff is whether the attacker or every target has gone down or left before any damage.
func (a *attack) calledOff(b *Battle) bool {
	return a.Stage <= picking && (!b.Fighter(a.aim(b).Actor).InPlay() ||
		!slices.ContainsFunc(b.Engine.Check(a.Check).Aims, func(id skill.EventID) bool { return b.stillOn(b.Engine.Event(id)) }))
}

// tied yields what cards have left of one kind on the attack at the target at hand.
func (a *attack) tied(b *Battle, kind skill.Kind) iter.Seq[*skill.Lasting] {
	return func(yield func(*skill.Lasting) bool) {
		for i := range b.Engine.Lasting {
			l := &b.Engine.Lasting[i]
			if l.Check == a.Check && l.Effect.Kind == kind && (l.Aim == 0 || l.Aim == a.aim(b).ID) && !yield(l) {
				return
			}
		}
	}
}

func (a *attack) Prompts(b *Battle) []combat.Prompt {
	if a.Closed != "" || !a.Stage.mayAsk() || a.calledOff(b) {
		return nil
	}
	aim := a.aim(b)
	attacker, target := b.Fighter(aim.Actor), b.Fighter(aim.Subject)
	switch {
	case a.Stage == declaring && !b.Engine.Check(a.Check).ByMinion:
		return b.offerSkills(AskDeclare, attacker, a.skillChoices(b, nil), ChooseRoll)
	case a.Stage == splashing && a.splashesLeft(b) > 0:
		if choices := pieceChoices(a.splashable(b)); len(choices) > 0 {
			return askPreferring(AskSplash, attacker, append(choices, ChooseDone), choices[0])
		}
	case a.Stage == reacting && b.stillOn(aim):
		var choices []combat.Choice
		if target.Stance != "" && !target.Toppled && !a.stanceUsed(b, target) && !b.wordBarred(target, target.Stance.Effect()) {
			choices = append(choices, combat.Choice(target.Stance))
		}
		return b.offerSkills(AskReact, target, a.skillChoices(b, choices), ChoosePass)
	case a.Stage == picking && len(attacker.Weapons) > 1:
		if lands, best := a.weaponsThatLand(b); len(lands) > 1 {
			return askPreferring(AskWeapon, attacker, WeaponChoices, WeaponChoices[best])
		}
	case a.Stage == landing && b.stillOn(aim) && effects.CountMinions(&b.Engine, target.ID) > 0 && b.Judge(aim).Hit:
		return b.askVictim(attacker, target)
	}
	return nil
}

// offerSkills asks if there is a choice besides declining, or if the GM is to be asked every time so
// that a pause gives no skill away.
func (b *Battle) offerSkills(kind combat.PromptKind, f *Fighter, choices []combat.Choice, decline combat.Choice) []combat.Prompt {
	always := f.Side == combat.Enemies && ruleAskGM.In(b.Rules) == everyTime
	if len(choices) == 0 && !always {
		return nil
	}
	return []combat.Prompt{{Kind: kind, For: f.ID, Choices: append(choices, decline), Always: always}}
}

// offers lists the abilities that this stage's prompt is for.
func (a *attack) offers(b *Battle) []skill.Offer {
	switch aim := a.aim(b); a.Stage {
	case declaring:
		return skill.Optional(b, aim.Actor, skill.Declaring, aim)
	case reacting:
		return skill.Optional(b, aim.Subject, skill.Targeted, aim)
	}
	return nil
}

// chosen returns the one of offers that a choice names.
func (a *attack) chosen(b *Battle, choice combat.Choice) skill.Offer {
	switch aim := a.aim(b); a.Stage {
	case declaring:
		return skill.OptionalChosen(b, aim.Actor, skill.Declaring, aim, choice)
	case reacting:
		return skill.OptionalChosen(b, aim.Subject, skill.Targeted, aim, choice)
	}
	return skill.Offer{}
}

func (a *attack) skillChoices(b *Battle, choices []combat.Choice) []combat.Choice {
	for _, offer := range a.offers(b) {
		choices = offer.Choices(b, a.aim(b), choices)
	}
	return choices
}

// stanceUsed keeps a stance to once in each check (S7).
func (a *attack) stanceUsed(b *Battle, f *Fighter) bool {
	for l := range a.tied(b, skill.Modify) {
		if l.Scope.Card == 0 && l.Scope.Owner == f.ID {
			return true
		}
	}
	return false
}

func (a *attack) splashesLeft(b *Battle) int {
	left := -len(a.Splashed)
	for l := range a.tied(b, effects.Splash) {
		if l.Effect.Amount != nil {
			left += l.Effect.Amount.N
		}
	}
	return left
}

// splashed lists all that the attack will splash: those that its attacker picked, and those that a card names.
func (a *attack) splashed(b *Battle) []combat.PieceID {
	all := slices.Clip(a.Splashed)
	for l := range a.tied(b, effects.Splash) {
		for _, id := range l.Scope.Targets {
			if l.Effect.Amount == nil && !slices.Contains(all, id) {
				all = append(all, id)
			}
		}
	}
	return all
}

// strikes is whether the attack is aimed at f, or will splash it.
func (a *attack) strikes(b *Battle, f *Fighter) bool {
	return slices.Contains(a.splashed(b), f.ID) || slices.ContainsFunc(a.aims(b), func(aim *skill.Event) bool { return aim.Subject == f.ID })
}

// splashable lists those whom the attack could still splash (S21).
func (a *attack) splashable(b *Battle) []*Fighter {
	return slices.DeleteFunc(b.opponentsInReach(b.Fighter(a.aim(b).Actor)), func(f *Fighter) bool { return a.strikes(b, f) })
}

func (a *attack) Answer(b *Battle, run *combat.Run, piece combat.PieceID, choice combat.Choice) {
	switch bystander := choice.Piece(); {
	case choice.Skill() != "":
		a.chosen(b, choice).Use(b, run, a.aim(b), combat.NoPiece, choice)
	case bystander != combat.NoPiece:
		a.Splashed = append(slices.Clip(a.Splashed), bystander)
		run.Tell(msgSplashChosen, b.Fighter(bystander).Name)
	case choice == ChooseGuard || choice == ChooseEvade:
		b.Engine.Add(skill.Lasting{Scope: skill.Scope{Owner: piece}, Effect: Stance(choice).Effect(), Check: a.Check, Aim: a.aim(b).ID})
		if !run.Quiet {
			run.Tell(msgAppliesStance, b.Fighter(piece).Name, AmountOf(Stance(choice).Name(), 1))
		}
	default:
		a.Closed = choice
	}
}

// Run finishes one stage. It puts the attack back first, so that what the stage sets off comes before the next.
func (a *attack) Run(b *Battle, run *combat.Run) {
	run.Acting(text.Name{})
	aim, done, closed := a.aim(b), a.Stage, a.Closed
	if calledOff := a.calledOff(b); calledOff || done == closing {
		if skill.CloseCheck(b, a.Check); calledOff && !aim.Over {
			run.Tell(msgCalledOff)
		}
		return
	}
	a.next(b)
	b.Steps.Push(a)
	switch done {
	case opening:
		skill.RaiseExcept(b, skill.Declaring, aim, aim.Actor)
	case targeting:
		if b.stillOn(aim) {
			skill.RaiseTargeted(b, aim)
		}
	case rolling:
		a.roll(b, run)
	case rereading:
		a.tellDice(b, run)
	case picking:
		a.pickWeapon(b, closed)
	case hitting:
		if b.stillOn(aim) && skill.Awaited(b, skill.Hitting, aim) && b.Judge(aim).Hit {
			skill.Raise(b, skill.Hitting, aim)
		}
	case landing:
		a.land(b, run, aim, closed)
	case following:
		a.follow(b)
	case spreading:
		a.spread(b, run, aim)
	case finishing:
		a.finish(b)
	}
}

// next goes on to the next stage, or back to take the next target.
func (a *attack) next(b *Battle) {
	first, repeats := targeting, a.Stage == reacting
	if a.Stage == spreading {
		first, repeats = hitting, true
	}
	switch a.Closed = ""; {
	case !repeats:
		a.Stage++
	case a.Aim+1 < len(b.Engine.Check(a.Check).Aims):
		a.Stage, a.Aim = first, a.Aim+1
	default:
		a.Stage, a.Aim = a.Stage+1, 0
	}
}

var (
	msgAttacks       = text.New("⚔️ **{1}**の攻撃 → **{2}**（{3}）", "⚔️ **{1}** attacks **{2}** ({3})")
	msgSplashChosen  = text.New("波及の対象：{1}", "Splash target: {1}")
	msgAppliesStance = text.New("{1}の**{2}**", "{1} applies **{2}**")
	msgCalledOff     = text.New("攻撃する側か対象がいなくなったため、攻撃は行われません。", "The attacker or the target is out of the fight, so the attack is off.")
)

package senretsu

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
)

// This file opens a battle that was stored before skills ran on the engine (table format 1). Its
// fighters held their pack entries, and its steps were all the game's own.

// UnmarshalJSON restores a battle of either shape.
func (b *Battle) UnmarshalJSON(data []byte) error {
	type current Battle
	if bytes.Contains(data, []byte(`"engine":{"cards":[`)) {
		return json.Unmarshal(data, (*current)(b))
	}
	old := struct {
		*current
		Fighters []oldFighter `json:"fighters"`
		Steps    []oldStep    `json:"steps"`
	}{current: (*current)(b)}
	if err := json.Unmarshal(data, &old); err != nil {
		return err
	}
	for i := range old.Fighters {
		old.Fighters[i].upgrade(b)
	}
	brought := map[skill.Ref]bool{}
	for i := range old.Steps {
		if err := old.Steps[i].upgrade(b, brought); err != nil {
			return err
		}
	}
	// What waited for a target has to get as far as asking for it again. No dice come before that.
	if len(old.Steps) > 0 && b.Settle(&combat.Run{Dice: dice.Fair(), Quiet: true}) != nil {
		return errors.New("the stored steps do not settle")
	}
	return nil
}

type oldFighter struct {
	Fighter
	Weapons []*Weapon  `json:"weapons"`
	Shield  *Shield    `json:"shield"`
	Items   []*Item    `json:"items"`
	Arts    []oldSkill `json:"arts"`
	Minions []oldSkill `json:"minions"`
}

// oldSkill is a skill as a fighter held it, or a minion.
type oldSkill struct {
	Skill      Skill `json:"skill"`
	ThisRound  int   `json:"this_round"`
	ThisBattle int   `json:"this_battle"`
	Hidden     bool  `json:"hidden"`
	// Until is the round at whose start a minion goes.
	Until int `json:"until"`
}

func (old *oldFighter) upgrade(b *Battle) {
	f := &old.Fighter
	b.Fighters = append(b.Fighters, f)
	o, items := equipper{f, b, &Profile{}, nil}, &pack.Pack{}
	for _, item := range old.Items {
		items.Entries = append(items.Entries, item)
		made, _ := o.read(item, item.compile())
		b.give(f, made)
	}
	for _, art := range old.Arts {
		made, _ := o.read(&art.Skill, art.Skill.compile(art.Skill.costItem(pack.Catalog{items})))
		b.Engine.Give(&f.Holder, made, art.Hidden)
		art.count(b, skill.OfferOf(b, f, len(f.Cards)-1, 0))
	}
	if old.Shield != nil {
		o.bear(old.Shield)
	}
	for _, weapon := range old.Weapons {
		o.wield(weapon)
	}
	for _, minion := range old.Minions {
		summon := minion.Skill.summon(minion.Skill.ID, minion.Skill.Name)
		ending := skill.Ending{End: skill.EndOfRound, Last: minion.Until - 1}
		b.Engine.Add(skill.Lasting{Holder: f.ID, Scope: skill.Scope{Owner: f.ID, Card: b.summoner(f, &summon)}, Effect: &summon, Ending: ending})
		if summon.Abilities != nil {
			minion.count(b, skill.Ref{Piece: f.ID, Serial: b.Engine.Serial}.Offer(b))
		}
	}
}

func (art *oldSkill) count(b *Battle, offer skill.Offer) {
	if art.ThisRound+art.ThisBattle > 0 {
		offer.Note(b, skill.Limit{Round: art.ThisRound, Battle: art.ThisBattle})
	}
}

// summoner is the card that a minion came of. The old shape did not say, so if no card of its
// owner's makes it, it gets one of its own name.
func (b *Battle) summoner(f *Fighter, summon *skill.Effect) skill.CardID {
	for _, held := range f.Cards {
		if b.Engine.Card(held.Card).Has(func(e *skill.Effect) bool { return e.Kind == skill.Summon && e.Name == summon.Name }) {
			return held.Card
		}
	}
	b.Engine.Cards = append(b.Engine.Cards, &skill.Card{Name: summon.Text})
	return skill.CardID(len(b.Engine.Cards))
}

// oldStep has the fields of every kind of step.
type oldStep struct {
	Kind combat.StepKind `json:"kind"`
	Step struct {
		Target combat.PieceID `json:"target"`
		oldAttack
		oldTrigger
		// Damage with no check.
		Dealer combat.PieceID `json:"dealer"`
		Amount int            `json:"amount"`
		Cause  skill.Word     `json:"cause"`
		Victim combat.Choice  `json:"victim"`
		// An effect, whose user is a trigger's field.
		Change  Change  `json:"change"`
		Summon  *Minion `json:"summon"`
		Revives bool    `json:"revives"`

		Taken     combat.Choice `json:"taken"`
		Triggered bool          `json:"triggered"`
		Round     int           `json:"round"`
	} `json:"step"`
}

func (old *oldStep) upgrade(b *Battle, brought map[skill.Ref]bool) error {
	switch s := &old.Step; old.Kind {
	case "attack":
		s.oldAttack.upgrade(b, s.Target)
	case "trigger":
		s.oldTrigger.upgrade(b, brought)
	case "blow":
		skill.Deal(b, skill.Event{Actor: s.Dealer, Subject: s.Target, Amount: s.Amount, Word: s.Cause})
		b.Steps.Top().(*damageStep).Victim = s.Victim
	case "effect":
		if user := b.Fighter(s.User); user != nil {
			scope := skill.Scope{Owner: s.User, Card: user.Cards[0].Card, Targets: []combat.PieceID{s.Target}, Fallen: s.Revives}
			skill.Perform(b, b.Engine.Begin(scope), s.Change.compile(skill.The(skill.Target), s.Summon, false))
		}
	case "knockback":
		b.Steps.Push(&knockback{Target: s.Target, Taken: s.Taken})
	case "turn_call":
		b.Steps.Push(&turnCall{})
	case "turn_close":
		b.Steps.Push(&turnClose{s.Triggered})
	case "round_open":
		b.Steps.Push(&roundOpen{Round: s.Round})
	default:
		return fmt.Errorf("unknown step %q", old.Kind)
	}
	return nil
}

type oldAttack struct {
	Attacker combat.PieceID   `json:"attacker"`
	Stage    int              `json:"stage"`
	Closed   combat.Choice    `json:"closed"`
	Splashed []combat.PieceID `json:"splashed"`
	Dice     []int            `json:"dice"`
	Weapon   int              `json:"weapon"`
	// Declared holds the skills that were used on the check. One with no Skill is the defender's stance.
	Declared []struct {
		By        combat.PieceID `json:"by"`
		Target    combat.PieceID `json:"target"`
		Skill     pack.ID        `json:"skill"`
		Modifiers Modifiers      `json:"modifiers"`
	} `json:"declared"`
}

var oldStages = []attackProgress{declaring, splashing, reacting, picking, landing}

func (old *oldAttack) upgrade(b *Battle, targetID combat.PieceID) {
	attacker, target := b.Fighter(old.Attacker), b.Fighter(targetID)
	if attacker == nil || target == nil {
		return
	}
	a := b.openAttack(&combat.Run{Quiet: true}, attacker, skill.Check{Dice: old.Dice}, skill.Event{}, target)
	a.Stage, a.Closed, a.Splashed = oldStages[clamp(old.Stage, 0, len(oldStages)-1)], old.Closed, old.Splashed
	for _, declared := range old.Declared {
		scope, left := skill.Scope{Owner: declared.By, Targets: []combat.PieceID{declared.Target}}, declared.Modifiers.compile("")
		if user := b.Fighter(declared.By); user != nil && declared.Skill != "" {
			offer := skill.OfferOf(b, user, b.Engine.Held(&user.Holder, declared.Skill, false), 0)
			offer.Answered(&b.Engine, a.aim(b))
			scope.Card, scope.Source = offer.CardID, offer.Ref
			if i := slices.IndexFunc(offer.Ability.Effects, func(e skill.Effect) bool { return e.Kind == skill.Grant }); i >= 0 {
				left = append(left, offer.Ability.Effects[i])
			}
		}
		for i := range left {
			b.Engine.Add(skill.Lasting{Scope: scope, Effect: &left[i], Check: a.Check})
		}
	}
	if a.Stage == landing {
		a.pickWeapon(b, WeaponChoices[old.Weapon%len(attacker.Weapons)])
	}
	if old.Dice != nil {
		a.tellDice(b, &combat.Run{}) // to nobody, since the table has heard them
	}
}

type oldTrigger struct {
	Timing Timing         `json:"timing"`
	User   combat.PieceID `json:"user"`
	Skill  pack.ID        `json:"skill"`
	Minion bool           `json:"minion"`
	Other  combat.PieceID `json:"other"`
	Use    combat.Choice  `json:"use"`
}

// upgrade notes in brought which minions have a step, since several of one kind each had one under the same name.
func (old *oldTrigger) upgrade(b *Battle, brought map[skill.Ref]bool) {
	user := b.Fighter(old.User)
	if user == nil {
		return
	}
	offer := b.SkillAt(user, old.Skill, occasions[old.Timing].on.Moment)
	if old.Minion {
		offer = skill.Offer{}
		for _, minion := range slices.Backward(b.Minions(user)) {
			one := skill.Ref{Piece: user.ID, Serial: minion.Serial}
			if minion.Effect.Name == string(old.Skill) && minion.Effect.Abilities != nil && !one.Offer(b).Spent(b) && !brought[one] {
				offer = one.Offer(b)
			}
		}
		brought[offer.Ref] = true
	}
	if a := b.attack(); offer.Ability != nil && old.Timing == AllyAttacked && a != nil {
		skill.Bring(b, offer, a.aim(b), old.Use)
	} else if offer.Ability != nil {
		event := skill.Event{Actor: old.Other, Subject: old.User}
		if old.Timing == Downing {
			event = skill.Event{Actor: old.User, Subject: old.Other}
		}
		skill.Bring(b, offer, b.Engine.Open(event), old.Use)
	}
}

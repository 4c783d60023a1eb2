package irisbane

import (
	"fmt"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file opens battles of table format 1, whose pieces held their skills in a pack's fields.

type formerPiece struct {
	Role   string `json:"role"`
	Skills []struct {
		Skill  Skill `json:"skill"`
		Used   Uses  `json:"used"`
		Secret bool  `json:"secret"`
	} `json:"skills"`
	Powers []struct {
		Power  Power     `json:"power"`
		Trait  PowerKind `json:"trait"`
		Secret bool      `json:"secret"`
	} `json:"powers"`
	Modified []struct {
		Modifier
		Source combat.PieceID `json:"source"`
		Name   text.Name      `json:"name"`
	} `json:"modified"`
}

// formerStep has the fields of every kind of step.
type formerStep struct {
	Kind combat.StepKind `json:"kind"`
	Step struct {
		Source combat.PieceID   `json:"source"`
		Target combat.PieceID   `json:"target"`
		Piece  combat.PieceID   `json:"piece"`
		Domain combat.PieceID   `json:"domain"`
		Pieces []combat.PieceID `json:"pieces"`
		Name   text.Name        `json:"name"`
		Effect *Effect          `json:"effect"`
		Trait  PowerKind        `json:"trait"`
		Skill  pack.ID          `json:"skill"`
		Attack bool             `json:"attack"`
		Wounds []struct {
			Piece  combat.PieceID `json:"piece"`
			Damage int            `json:"damage"`
			Used   []pack.ID      `json:"used"`
		} `json:"wounds"`
	} `json:"step"`
}

// UnmarshalJSON restores a battle of either format. Only in the present one is the boss marked as such.
func (b *Battle) UnmarshalJSON(data []byte) error {
	type fields Battle
	stored := struct {
		*fields
		Steps json.RawMessage `json:"steps"`
	}{fields: (*fields)(b)}
	switch err := json.Unmarshal(data, &stored); {
	case err != nil:
		return err
	case len(b.Roster) > 0 && b.Roster[0].Role != boss:
		return b.migrate(data)
	case stored.Steps == nil:
		return nil
	}
	return b.Steps.UnmarshalJSON(stored.Steps)
}

func (b *Battle) migrate(data []byte) error {
	var former struct {
		Roster []formerPiece `json:"roster"`
		Steps  []formerStep  `json:"steps"`
	}
	if err := json.Unmarshal(data, &former); err != nil {
		return err
	}
	for i, p := range b.Roster {
		b.migrateCards(p, &former.Roster[i])
	}
	for i, p := range b.Roster {
		for _, m := range former.Roster[i].Modified {
			b.leave(p, m.compile(skill.The(skill.Each)), b.formerScope(m.Source, m.Name))
		}
	}
	for i := range former.Steps {
		if err := b.migrateStep(&former.Steps[i]); err != nil {
			return err
		}
	}
	return nil
}

func (b *Battle) migrateCards(p *Piece, former *formerPiece) {
	p.Role = map[string]skill.Role{"boss": boss, "domain": domain}[former.Role]
	p.Side = cond.Either(p.Role == Avenger, combat.PCs, combat.Enemies)
	// It was set as a domain vanished, and is now set as one gets fate again.
	p.VanishedBefore = p.VanishedBefore && !p.Down()
	for i, s := range former.Skills {
		b.Engine.Give(&p.Holder, s.Skill.card(p.Role, card.Setting{}), s.Secret)
		if s.Used.Battle > 0 {
			skill.OfferOf(b, p, i, 0).Note(b, skill.Limit{Round: s.Used.Round, Battle: s.Used.Battle})
		}
	}
	for _, one := range former.Powers {
		b.Engine.Give(&p.Holder, &skill.Card{Name: one.Power.Name, Slot: skill.Slot(one.Trait), Skill: one.Power.compile(one.Trait)}, one.Secret)
	}
}

// formerScope finds a card by its name. The GM's modifiers have none.
func (b *Battle) formerScope(owner combat.PieceID, name text.Name) skill.Scope {
	if owner == combat.NoPiece {
		return skill.Scope{}
	}
	holder := skill.Holder{}
	if p := b.Piece(owner); p != nil {
		holder.Cards = slices.DeleteFunc(slices.Clone(p.Cards), func(held skill.Held) bool { return b.Engine.Card(held.Card).Name != name })
	}
	if len(holder.Cards) == 0 {
		b.Engine.Give(&holder, &skill.Card{Name: name}, false)
	}
	return skill.Scope{Owner: owner, Card: holder.Cards[0].Card}
}

func (b *Battle) migrateStep(former *formerStep) error {
	switch s := &former.Step; former.Kind {
	case "respond":
		b.Steps.Push(&respondStep{Pieces: s.Pieces})
	case "face":
		b.Steps.Push(&faceStep{s.Piece})
	case "pc_phase":
		b.Steps.Push(&pcPhaseStep{})
	case "moment":
		b.Steps.Push(&roundEndStep{})
	case "gift":
		b.bringUp(s.Piece, func(c *skill.Card) bool { return c.ID == s.Skill })
	case "power":
		b.bringUp(s.Domain, func(c *skill.Card) bool { return c.Slot == skill.Slot(s.Trait) })
	case "effect":
		b.migrateEffect(former)
	case "wound":
		b.migrateWounds(former)
	default:
		return fmt.Errorf("unknown step %q", former.Kind)
	}
	return nil
}

func (b *Battle) bringUp(id combat.PieceID, wanted func(*skill.Card) bool) {
	for i := 0; b.Piece(id) != nil && i < len(b.Piece(id).Cards); i++ {
		if o := skill.OfferOf(b, b.Piece(id), i, 0); wanted(o.Card) {
			skill.Bring(b, o, b.Engine.Open(skill.Event{Subject: id}), "")
		}
	}
}

func (b *Battle) migrateEffect(former *formerStep) {
	s, source := &former.Step, b.Piece(former.Step.Source)
	if source == nil {
		return
	}
	scope, c := b.formerScope(s.Source, s.Name), compiler{owner: source.Role, moment: skill.RoundEnd}
	scope.Posthumous = source.Role == domain
	if s.Target != combat.NoPiece {
		scope.Targets, c.moment = []combat.PieceID{s.Target}, skill.OnUse
	}
	// The newest damage to its owner is what a defense skill answers.
	for _, damage := range b.Engine.Events {
		if damage.Subject == s.Source && damage.Raw > 0 {
			scope.Event = damage.ID
		}
	}
	skill.Perform(b, b.Engine.Begin(scope), c.effect(s.Effect))
}

// migrateWounds gives the damage of an attack a check that has only to close, and so to use up what
// waited for the next attack on its targets.
func (b *Battle) migrateWounds(former *formerStep) {
	s, waiting := &former.Step, &damageStep{}
	from := skill.Event{Actor: s.Source}
	if s.Attack {
		from.Card = b.formerScope(s.Source, text.Name{}).Card
		from.Check = skill.OpenCheck(b, skill.Check{Numbers: make([]int, 4), ByMinion: true}, from, combat.NoPiece)
		b.Steps.Push(&attackStep{Check: from.Check, Stage: closing})
	}
	for _, w := range s.Wounds {
		p := b.Piece(w.Piece)
		if from.Subject = w.Piece; p == nil {
			continue
		}
		damage := b.Engine.Open(from)
		skill.Armor(b, &combat.Run{Quiet: true}, damage)
		damage.Amount, damage.Raw = w.Damage, w.Damage
		waiting.Damages = append(waiting.Damages, damage.ID)
		for _, id := range w.Used {
			if o := b.Offer(p, id, skill.Damaging); o.Ability != nil {
				o.Answered(&b.Engine, damage)
			}
		}
	}
	b.Steps.Push(waiting)
}

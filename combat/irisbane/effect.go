package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Effect is one thing that a skill or a domain does. Exactly one field above To is set.
type Effect struct {
	Attack *Formula    `json:"attack,omitempty"`
	Damage int         `json:"damage,omitempty"`
	Heal   int         `json:"heal,omitempty"`
	Reduce int         `json:"reduce,omitempty"`
	Modify *Modifier   `json:"modify,omitempty"`
	Gain   *Amounts    `json:"gain,omitempty"`
	Lose   *Amounts    `json:"lose,omitempty"`
	Move   Destination `json:"move,omitempty"`
	Face   Turning     `json:"face,omitempty"`
	Manual text.Name   `json:"manual,omitzero"`

	// To is AtTarget for what harms and AtSelf for the rest when left out.
	To   Aim        `json:"to,omitempty"`
	When *Condition `json:"when,omitempty"`
}

// deed is the part of an effect that differs by its kind.
type deed interface {
	check(c pack.Checker, where setting)
	describe() text.Text
	// intent says whose side a chosen target is on.
	intent() intent
	apply(b *Battle, run *combat.Run, cause cause, on []*piece)
}

type intent int

const (
	neutral intent = iota
	harms
	helps
)

// setting is what kind of skill or power an effect is written in.
type setting struct {
	lasting  bool // a constant effect or a passive skill
	defense  bool
	standing bool // works while its domain stands
}

// cause is where an effect comes from.
type cause struct {
	source *piece
	name   text.Name
}

// deeds calls yield for each kind of effect that is set, with its field.
func (e *Effect) deeds(yield func(field string, d deed) bool) {
	_ = (e.Attack == nil || yield("attack", e.Attack)) &&
		(e.Damage == 0 || yield("damage", damage(e.Damage))) &&
		(e.Heal == 0 || yield("heal", heal(e.Heal))) &&
		(e.Reduce == 0 || yield("reduce", reduce(e.Reduce))) &&
		(e.Modify == nil || yield("modify", e.Modify)) &&
		(e.Gain == nil || yield("gain", (*gain)(e.Gain))) &&
		(e.Lose == nil || yield("lose", (*loss)(e.Lose))) &&
		(e.Move == "" || yield("move", &e.Move)) &&
		(e.Face == "" || yield("face", &e.Face)) &&
		(e.Manual == text.Name{} || yield("manual", (*manual)(&e.Manual)))
}

func (e *Effect) deed() deed {
	for _, d := range e.deeds {
		return d
	}
	return &manual{}
}

func (e *Effect) aim() Aim {
	switch {
	case e.To != "":
		return e.To
	case e.deed().intent() == harms:
		return AtTarget
	default:
		return AtSelf
	}
}

func checkEffects(c pack.Checker, effects []Effect, wording text.Name, where setting) {
	if len(effects) == 0 && wording.OrNil() == nil {
		c.At("effects").Fail(faultNoEffects)
	}
	c.At("effects").Count(len(effects), 0, MaxEffects)
	for i := range effects {
		effects[i].check(c.At("effects").Item(i), where)
	}
}

func (e *Effect) check(c pack.Checker, where setting) {
	count := 0
	for field, d := range e.deeds {
		count++
		d.check(c.At(field), where)
		if where.lasting && e.Modify == nil && e.Manual.OrNil() == nil {
			c.At(field).Fail(faultNotLasting)
		}
	}
	if count != 1 {
		c.Fail(faultOneDeed)
	}
	e.When.check(c.At("when"))
}

// withText adds a description as a last effect, since it may hold what only the GM can apply.
func withText(effects []Effect, wording text.Name) []Effect {
	if wording == (text.Name{}) {
		return effects
	}
	return append(slices.Clip(effects), Effect{Manual: wording})
}

// effectStep applies one effect.
type effectStep struct {
	Source combat.PieceID `json:"source"`
	Target combat.PieceID `json:"target,omitempty"`
	Name   text.Name      `json:"name"`
	Effect *Effect        `json:"effect"`
}

func (*effectStep) Kind() combat.StepKind { return "effect" }

func (s *effectStep) Run(b *Battle, run *combat.Run) {
	source := b.piece(s.Source)
	if source == nil || source.Role != domain && source.down() {
		return
	}
	on := b.recipients(source, s.Effect, s.Target)
	if len(on) > 0 {
		s.Effect.deed().apply(b, run, cause{source, s.Name}, on)
	} else if s.Effect.When == nil && s.Effect.Reduce == 0 {
		run.Tell(msgNobody)
	}
}

// unleash schedules effects, in order.
func (b *Battle) unleash(source *piece, target combat.PieceID, name text.Name, effects []Effect) {
	for i := len(effects) - 1; i >= 0; i-- {
		b.Steps.Push(&effectStep{source.ID, target, name, &effects[i]})
	}
}

// manual is an outcome that the GM applies by hand.
type manual text.Name

func (m *manual) check(c pack.Checker, _ setting) { c.Text(text.Name(*m)) }
func (m *manual) describe() text.Text             { return text.Name(*m) }
func (*manual) intent() intent                    { return neutral }

func (m *manual) apply(_ *Battle, run *combat.Run, _ cause, _ []*piece) {
	run.Manual = true
	run.Tell(msgManual, text.Name(*m))
}

var (
	faultNoEffects  = text.New("効果がありません。効果（effects）を書くか、GMが手で処理する説明文（text）を書いてください。", "There is no effect. Write effects, or a text for the GM to apply by hand.")
	faultOneDeed    = text.New("ひとつの効果には attack・damage・heal・reduce・modify・gain・lose・move・face・manual のうちひとつだけを、0 以外の値で書いてください。", "An effect takes exactly one of attack, damage, heal, reduce, modify, gain, lose, move, face and manual, with a value other than 0.")
	faultNotLasting = text.New("常時の効果に書けるのは、数値の補正（modify）か説明文（manual）だけです。", "What is always on can only be a modifier (modify) or a text (manual).")
	msgNobody       = text.New("　効果を受ける相手はいません。", "  There is nobody for it to act on.")
	msgManual       = text.New("　📝 {1}", "  📝 {1}")
)

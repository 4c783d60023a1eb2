package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const (
	askDefend  combat.PromptKind = "defend"
	useBarrier combat.Choice     = "barrier"
	take       combat.Choice     = "take"
)

// woundStep is damage that avengers may still lower (I8).
type woundStep struct {
	Source combat.PieceID `json:"source,omitempty"`
	Wounds []wound        `json:"wounds"`
	// Attack is whether it comes of an attack check.
	Attack bool `json:"attack,omitempty"`
}

type wound struct {
	Piece combat.PieceID `json:"piece"`
	// Damage is what remains. It is 0 once taken.
	Damage int       `json:"damage"`
	Used   []pack.ID `json:"used,omitempty"`
}

// wound deals damage: at once to enemies, and to avengers when they have defended.
func (b *Battle) wound(run *combat.Run, source combat.PieceID, on []*piece, amount int, attack bool) {
	s := &woundStep{Source: source, Attack: attack}
	for _, p := range on {
		w := wound{Piece: p.ID}
		if amount > 0 {
			b.tellModifiers(run, p, DamageTaken)
			w.Damage = max(0, amount+b.bonus(p, DamageTaken))
			if p.Role != avenger || w.Damage == 0 {
				b.hurt(run, source, p, w.Damage)
				w.Damage = 0
			}
		}
		s.Wounds = append(s.Wounds, w)
	}
	b.Steps.Push(s)
}

func (*woundStep) Kind() combat.StepKind { return "wound" }

func (s *woundStep) Run(b *Battle, _ *combat.Run) {
	for _, w := range s.Wounds {
		if p := b.piece(w.Piece); p != nil && s.Attack {
			p.expire(func(m applied) bool { return m.Until == UntilAttack && m.Stat.defensive() })
		}
	}
}

func (s *woundStep) of(id combat.PieceID) *wound {
	return &s.Wounds[slices.IndexFunc(s.Wounds, func(w wound) bool { return w.Piece == id })]
}

func (s *woundStep) Prompts(b *Battle) []combat.Prompt {
	var prompts []combat.Prompt
	for _, w := range s.Wounds {
		p := b.piece(w.Piece)
		if w.Damage == 0 || p == nil || !p.inPlay() {
			continue
		}
		var choices []combat.Choice
		if b.bursts(p) > 0 && b.barrier(p) > 0 {
			choices = append(choices, useBarrier)
		}
		for i := range p.Skills {
			if skill := &p.Skills[i]; skill.is(Defense) && !slices.Contains(w.Used, skill.ID) && skill.Cost <= p.Rhythm && b.checkUsable(p, skill) == nil {
				choices = append(choices, "skill:"+combat.Choice(skill.ID))
			}
		}
		prompts = append(prompts, combat.Prompt{Kind: askDefend, For: p.ID, Choices: append(choices, take)})
	}
	return prompts
}

func (s *woundStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	p, w := b.piece(id), s.of(id)
	switch choice {
	case take:
		b.hurt(run, s.Source, p, w.Damage)
		w.Damage = 0
	case useBarrier:
		run.Tell(msgBarrier, p.Name, b.spendBurst(p))
		w.lower(run, b.barrier(p))
	default:
		w.Used = append(w.Used, choice.Skill())
		b.use(run, p, p.skill(choice.Skill()), b.piece(s.Source))
	}
}

func (w *wound) lower(run *combat.Run, by int) {
	left := max(0, w.Damage-by)
	run.Tell(msgLowered, text.Int(w.Damage), text.Int(by), text.Int(left))
	w.Damage = left
}

// pendingWound returns the newest damage that a piece has yet to take, or nil.
func (b *Battle) pendingWound(id combat.PieceID) *wound {
	for _, waiting := range slices.Backward(b.Steps) {
		if s, ok := waiting.(*woundStep); ok {
			for i, w := range s.Wounds {
				if w.Piece == id && w.Damage > 0 {
					return &s.Wounds[i]
				}
			}
		}
	}
	return nil
}

func (b *Battle) barrier(p *piece) int { return max(0, p.Barrier+b.bonus(p, Barrier)) }

// reduce lowers damage that is about to be taken.
type reduce int

func (r reduce) check(c pack.Checker, where setting) {
	c.Range(int(r), 1, pack.MaxNumber)
	if !where.defense {
		c.Fail(faultReduce)
	}
}

func (reduce) intent() intent        { return helps }
func (r reduce) describe() text.Text { return sayReduce.With(text.Int(r)) }

func (r reduce) apply(b *Battle, run *combat.Run, _ cause, on []*piece) {
	for _, p := range on {
		if w := b.pendingWound(p.ID); w != nil {
			w.lower(run, int(r))
		}
	}
}

// damage is harm with no attack check, and so no response (I7).
type damage int

func (d damage) check(c pack.Checker, _ setting) { c.Range(int(d), 1, pack.MaxNumber) }
func (damage) intent() intent                    { return harms }
func (d damage) describe() text.Text             { return sayDamage.With(text.Int(d)) }

func (d damage) apply(b *Battle, run *combat.Run, cause cause, on []*piece) {
	b.tellModifiers(run, cause.source, DamageDealt)
	amount := max(0, int(d)+b.bonus(cause.source, DamageDealt))
	run.Tell(msgPlainDamage, text.Int(amount))
	b.wound(run, cause.source.ID, on, amount, false)
}

var (
	faultReduce    = text.New("軽減（reduce）は防御スキルにだけ書けます。タイミングを「防御」（defense）にしてください。", "reduce is only for defense skills (timing: defense).")
	sayReduce      = text.New("ダメージを{1}軽減", "lower the damage by {1}")
	sayDamage      = text.New("{1}ダメージ", "{1} damage")
	msgPlainDamage = text.New("　**{1}ダメージ**", "  **{1} damage**")
	msgBarrier     = text.New("**{1}**の障壁{2}", "**{1}** raises the barrier{2}")
	msgLowered     = text.New("　ダメージ {1} − {2} → {3}", "  damage {1} − {2} → {3}")
)

package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// owing names the avengers that the phase still waits for, or returns nil.
func (b *Battle) owing() text.Text {
	var names []text.Text
	for _, p := range b.avengers() {
		if b.owes(p) {
			names = append(names, p.Name)
		}
	}
	return text.List(names...)
}

func (b *Battle) checkBegin(_ *piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == combat.Entry); refusal != nil {
		return refusal
	}
	if len(b.avengers()) == 0 {
		return combat.Refuse(combat.WrongPhase, whyNoAvengers)
	}
	if names := b.owing(); names != nil {
		return combat.Refuse(combat.WrongPhase, whyNotEntered, names)
	}
	return nil
}

func (b *Battle) begin(run *combat.Run, _ *piece, _ combat.Action) { b.openRound(run, max(b.Round, 1)) }

func (b *Battle) openRound(run *combat.Run, round int) {
	b.Round, b.Phase, b.Focus = round, enemyPhase, combat.NoPiece
	for _, p := range b.Roster {
		p.Done = false
		for i := range p.Skills {
			p.Skills[i].Used.Round = 0
		}
	}
	run.Renewed = true
	run.Tell(msgRound, text.Int(round))
}

func (b *Battle) checkEnemyAct(p *piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == enemyPhase); refusal != nil {
		return refusal
	}
	return b.checkSkill(p, a)
}

func (b *Battle) enemyAct(run *combat.Run, p *piece, a combat.Action) {
	b.Steps.Push(&pcPhaseStep{})
	b.useSkill(run, p, a)
}

// checkPass lets the boss do nothing only when there is nothing that it can do (I10).
func (b *Battle) checkPass(p *piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == enemyPhase); refusal != nil {
		return refusal
	}
	if slices.ContainsFunc(b.skillCandidates(p), func(act combat.Action) bool { return b.checkSkill(p, act) == nil }) {
		return combat.Refuse(combat.WrongPhase, whyBossMustAct).Offer(combat.Action{Verb: combat.EnemyAct, Piece: bossID})
	}
	return nil
}

func (b *Battle) pass(run *combat.Run, p *piece, _ combat.Action) {
	run.Tell(msgBossPasses, p.Name)
	b.Steps.Push(&pcPhaseStep{})
}

// pcPhaseStep follows the boss's action.
type pcPhaseStep struct{}

func (*pcPhaseStep) Kind() combat.StepKind { return "pc_phase" }

func (*pcPhaseStep) Run(b *Battle, run *combat.Run) {
	b.Phase = pcPhase
	run.Tell(msgPhase, b.phaseName())
}

func (b *Battle) giveUpTurn(run *combat.Run, p *piece, _ combat.Action) { b.endTurn(run, p) }

func (b *Battle) endTurn(run *combat.Run, p *piece) {
	p.Done, b.Focus = true, combat.NoPiece
	if !p.down() {
		run.Tell(msgEndsTurn, p.Name, text.Int(p.Rhythm))
	}
}

func (b *Battle) checkEndRound(_ *piece, a combat.Action) *combat.Refusal {
	forced := a.Value == combat.Yes
	if refusal := b.checkPhase(a, b.Phase == pcPhase || forced && b.Phase == enemyPhase); refusal != nil || forced {
		return refusal
	}
	if names := b.owing(); names != nil {
		return combat.Refuse(combat.WrongPhase, whyYetToAct, names).Offer(combat.Action{Verb: combat.EndRound, Value: combat.Yes})
	}
	return nil
}

// endRound schedules the side action (I17) and the round's end (I19).
func (b *Battle) endRound(run *combat.Run, _ *piece, _ combat.Action) {
	b.Phase, b.Focus = sidePhase, combat.NoPiece
	run.Tell(msgPhase, b.phaseName())
	var steps []step
	for _, id := range domainIDs[1:] {
		steps = append(steps, &powerStep{id, Basic})
	}
	for _, p := range slices.Concat(b.avengers(), b.Roster[:1]) {
		for _, s := range p.Skills {
			if s.is(AtRoundEnd) {
				steps = append(steps, &giftStep{p.ID, s.ID})
			}
		}
	}
	b.Steps.Push(append(steps, &roundEndStep{})...)
}

// powerStep applies a domain's basic or on-vanish effect, which ends its secrecy (I4).
type powerStep struct {
	Domain combat.PieceID `json:"domain"`
	Trait  PowerKind      `json:"trait"`
}

func (*powerStep) Kind() combat.StepKind { return "power" }

func (s *powerStep) Run(b *Battle, run *combat.Run) {
	p := b.piece(s.Domain)
	if p == nil || p.power(s.Trait) == nil {
		return
	}
	power := p.power(s.Trait)
	if s.Trait == Basic && (p.down() || !b.hasWork(p, power)) {
		return
	}
	reveal(run, &power.Secret)
	run.Tell(msgPower, p.Name, s.Trait.Name(), power.Name)
	b.unleash(p, combat.NoPiece, power.Name, withText(power.Effects, power.Text))
}

// hasWork is whether a basic effect has anyone to act on. A mere text is for its own cell.
func (b *Battle) hasWork(p *piece, basic *power) bool {
	effects := basic.Effects
	if len(effects) == 0 {
		effects = withText(nil, basic.Text)
	}
	for _, e := range effects {
		if e.Manual.OrNil() != nil && e.To == "" {
			e.To = AtCell
		}
		if slices.ContainsFunc(b.Roster, func(other *piece) bool { return b.reaches(p, &e, other, combat.NoPiece) }) {
			return true
		}
	}
	return false
}

// giftStep applies a skill that is marked for the round's end.
type giftStep struct {
	Piece combat.PieceID `json:"piece"`
	Skill pack.ID        `json:"skill"`
}

func (*giftStep) Kind() combat.StepKind { return "gift" }

func (s *giftStep) Run(b *Battle, run *combat.Run) {
	if p := b.piece(s.Piece); p != nil && p.inPlay() {
		if gift := p.skill(s.Skill); gift != nil && b.checkUsable(p, gift) == nil {
			b.use(run, p, gift, nil)
		}
	}
}

// roundEndStep is I19 from (b) on, and opens the next round.
type roundEndStep struct{}

func (*roundEndStep) Kind() combat.StepKind { return "moment" }

func (*roundEndStep) Run(b *Battle, run *combat.Run) {
	vanished := b.vanished()
	run.Tell(msgRoundEnds)
	for _, p := range b.Roster {
		p.expire(func(m applied) bool { return m.Until == UntilRound })
		if p.Role != avenger || !p.inPlay() {
			continue
		}
		fate, left := p.Fate, p.Rhythm
		p.Fate = min(fate+left, b.maxFate(p))
		p.Rhythm = min(p.FullRhythm+vanished, MaxRhythm)
		if !run.Quiet {
			run.Tell(msgModified, p.Name, text.List(
				text.When(left > 0, noteLeftover.With(text.Int(left), text.Int(fate), text.Int(p.Fate))),
				noteNewRhythm.With(text.Int(p.FullRhythm), text.Int(vanished), text.Int(p.Rhythm))))
		}
	}
	b.openRound(run, b.Round+1)
}

var (
	msgRound       = text.New("**━━ ラウンド{1} ━━**", "**━━ Round {1} ━━**")
	msgPhase       = text.New("▶ {1}", "▶ {1}")
	msgRoundEnds   = text.New("▶ ラウンド終了", "▶ Round end")
	msgBossPasses  = text.New("{1}は動きません。", "{1} does nothing.")
	msgEndsTurn    = text.New("{1}の行動終了（残り律動 {2}）", "{1} ends the turn ({2} rhythm left)")
	msgPower       = text.New("**{1}**の{2}《{3}》", "**{1}**, {2}: “{3}”")
	noteLeftover   = text.New("残り律動{1}で命運 {2} → {3}", "{1} leftover rhythm makes fate {2} → {3}")
	noteNewRhythm  = text.New("律動 {1}＋消滅{2}＝{3}", "rhythm {1} + {2} vanished = {3}")
	whyNoAvengers  = text.New("まだ復讐者がいません。プレイヤーは `/join` で参加できます。", "There is no avenger yet. Players come in with `/join`.")
	whyNotEntered  = text.New("{1}がまだエントリーしていません。`/entry` を待つか、`/gm remove` で外してください。", "Not yet entered: {1}. Wait for `/entry`, or take them out with `/gm remove`.")
	whyBossMustAct = text.New("掌握者はスキルをひとつ使います。`/enemy act` で選んでください。", "The boss uses one of its skills. Pick it with `/enemy act`.")
	whyYetToAct    = text.New("{1}がまだ行動を終えていません。待つか、強制的に進めてください。", "Yet to finish a turn: {1}. Wait, or force the round to end.")
)

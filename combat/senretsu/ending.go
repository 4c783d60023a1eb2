package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Stands is whether any of a side is in play.
func (b *Battle) Stands(side combat.Side) bool {
	return b.Anyone(func(f *Fighter) bool { return f.Side == side && f.InPlay() })
}

// decide ends the battle if a side is all down or has surrendered (S8, S22), and reports whether it did.
func (b *Battle) decide(run *combat.Run) bool {
	pcs, enemies := b.Stands(combat.PCs), b.Stands(combat.Enemies)
	switch {
	case !pcs && !enemies:
		b.finish(combat.Draw)
	case !enemies:
		b.finish(combat.PCs)
	case !pcs:
		b.finish(combat.Enemies)
	case !b.Anyone(b.HoldsOut):
		b.giveUp(run, combat.PCs)
	default:
		return false
	}
	return true
}

// HoldsOut is whether f is a standing PC whose player has not agreed to surrender.
func (b *Battle) HoldsOut(f *Fighter) bool {
	return f.Side == combat.PCs && f.InPlay() &&
		!b.Anyone(func(other *Fighter) bool { return other.Yields && b.Seats[other.ID] == b.Seats[f.ID] })
}

func (b *Battle) checkSurrender(f *Fighter) *combat.Refusal {
	if refusal := b.checkFighting(f); refusal != nil {
		return refusal
	}
	if f.Side == combat.PCs && !b.HoldsOut(f) {
		return combat.Refuse(combat.UsedUp, whyAlreadyYields, fighterNames(b.filter(b.HoldsOut)))
	}
	return nil
}

func (b *Battle) surrender(run *combat.Run, f *Fighter) {
	f.Yields = true
	if f.Side == combat.PCs && b.Anyone(b.HoldsOut) {
		run.Tell(msgYields, f.Name, fighterNames(b.filter(b.HoldsOut)))
		return
	}
	b.giveUp(run, f.Side)
}

func (b *Battle) giveUp(run *combat.Run, side combat.Side) {
	if side == combat.PCs {
		run.Tell(msgPCsSurrender)
		b.finish(combat.Enemies)
		return
	}
	run.Tell(msgEnemiesSurrender)
	b.finish(combat.PCs)
}

// finish drops all that is under way, and ends the battle once the cards that wait for that have worked.
func (b *Battle) finish(winner combat.Side) {
	b.interrupt()
	b.Steps.Push(&battleClose{winner})
	b.raiseForAll(skill.BattleEnd)
}

// battleClose ends a battle that has been decided.
type battleClose struct {
	Winner combat.Side `json:"winner"`
}

func (*battleClose) Kind() combat.StepKind { return "battle_close" }

func (s *battleClose) Run(b *Battle, run *combat.Run) {
	b.Winner = s.Winner
	b.Close(run)
	run.Acting(text.Name{})
	run.Tell(msgBattleOver, Outcomes[s.Winner])
}

// Close implements combat.Overrides. What lasts until the battle ends goes now (S15, S33, S34).
func (b *Battle) Close(run *combat.Run) {
	b.Phase, run.Renewed = combat.Over, true
	b.interrupt()
	skill.EndBattle(b)
	for _, f := range b.Fighters {
		f.Speed, f.Score, f.MoreAttacks, f.MoreStandard = f.BaseSpeed, 0, 0, 0
		f.Stance, f.Toppled, f.Shaken = "", false, 0
		f.Acted, f.Grace, f.Yields = false, false, false
	}
}

// interrupt drops the turn under way, and all that waits on it.
func (b *Battle) interrupt() {
	b.Steps, b.Present, b.Extra = nil, nil, nil
	b.Engine.Settled()
}

var Outcomes = map[combat.Side]text.Name{
	combat.PCs:     {JA: "PC側の勝利", EN: "The PCs win"},
	combat.Enemies: {JA: "エネミー側の勝利", EN: "The enemies win"},
	combat.Draw:    {JA: "相討ちで引き分け", EN: "A draw: both sides are down"},
}

var (
	msgBattleOver       = text.New("**戦闘終了 ― {1}**", "**The battle is over. {1}.**")
	msgPCsSurrender     = text.New("PC側は降伏しました。", "The PCs surrender.")
	msgEnemiesSurrender = text.New("エネミー側は降伏しました。", "The enemies surrender.")
	msgYields           = text.New("{1}が降伏に同意しました。このラウンド中に{2}も `/surrender` すれば降伏します。", "{1} agrees to surrender. It takes `/surrender` in this round from: {2}.")
	whyAlreadyYields    = text.New("降伏にはもう同意しています。{1}の同意を待っています。", "You have agreed already. Still to agree: {1}.")
)

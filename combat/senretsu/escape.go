package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// checkEscape allows a PC one attempt a battle, at the very start of its turn (S30, S31).
func (b *Battle) checkEscape(f *Fighter) *combat.Refusal {
	if refusal := b.checkOwnTurn(f); refusal != nil {
		return refusal
	}
	switch turn := b.Present; {
	case f.Side != combat.PCs:
		return combat.Refuse(combat.BadTarget, whyOnlyPCsEscape)
	case slices.Contains(b.Escapers, f.ID):
		return combat.Refuse(combat.UsedUp, whyEscapeSpent, f.Name)
	case len(b.Escapers) > 0 && ruleEscape.In(b.Rules) == oncePerParty:
		return combat.Refuse(combat.UsedUp, whyPartyEscapeSpent)
	case turn.Attacked || turn.Standard || turn.Skilled:
		return combat.Refuse(combat.UsedUp, whyEscapeTooLate)
	}
	return b.barred(f, effects.Escaping)
}

// escapeTarget is the number that f's escape has to reach.
func (b *Battle) escapeTarget(f *Fighter) int {
	pursuer := b.Fastest(func(other *Fighter) bool { return other.Side != f.Side && other.InPlay() && other.Line == f.Line })
	if pursuer == nil {
		return 0
	}
	return b.Speed(pursuer)
}

// EscapeChance is the chance, from 0 to 1, that f's escape succeeds.
func (b *Battle) EscapeChance(f *Fighter) (chance float64) {
	for sum, one := range SumChances {
		if b.escapeValue(f, sum) >= b.escapeTarget(f) {
			chance += one
		}
	}
	return chance
}

func (b *Battle) escapeValue(f *Fighter, dice int) int {
	return dice + b.Speed(f) + skill.Modified(b, f, effects.EscapeBonus, 0)
}

func (b *Battle) escape(run *combat.Run, f *Fighter) {
	rolled, needed := run.By(f.ID).D6(2), b.escapeTarget(f)
	value := b.escapeValue(f, rolled[0]+rolled[1])
	f.Grace = value >= needed
	b.Escapers = append(b.Escapers, f.ID)
	result := msgEscapeFails
	if f.Grace {
		result = msgEscapeWorks
	}
	skill.Bearing(b, skill.Query{Piece: f, Run: run, Wants: skill.OfStat(effects.EscapeBonus)}).Tell(b, run, f)
	bonus := value - rolled[0] - rolled[1] - b.Speed(f)
	added := text.Words(text.Int(b.Speed(f)), text.When(bonus != 0, cond.Either(bonus > 0, sayPlusBonus, sayMinusBonus).With(text.Int(max(bonus, -bonus)))))
	run.Tell(msgEscapeRoll, f.Name, text.Ints(rolled), added, text.Int(value), text.Int(needed), result)
	b.Steps.Push(&turnClose{})
	skill.Announce(b, skill.Used, skill.Event{Subject: f.ID, Word: effects.Escaping})
}

var (
	msgEscapeRoll       = text.New("{1}は逃走を試みます。\n🎲 2D6[{2}] + 行動値{3} = **{4}** ／ 目標値{5} → {6}", "{1} tries to escape.\n🎲 2D6[{2}] + speed {3} = **{4}** against {5} → {6}")
	sayPlusBonus        = text.New("+ 補正{1}", "+ modifier {1}")
	sayMinusBonus       = text.New("− 補正{1}", "− modifier {1}")
	msgEscapeWorks      = text.New("**成功**。このラウンドの最後に猶予ターンを得ます。", "**success**. A grace turn comes at the end of this round.")
	msgEscapeFails      = text.New("**失敗**", "**failure**")
	whyOnlyPCsEscape    = text.New("逃走できるのはPCだけです。エネミーを退場させるには、GMがコマを取り除いてください。", "Only a PC can escape. To have an enemy leave, the GM removes the piece.")
	whyEscapeSpent      = text.New("{1}はこの戦闘ですでに逃走を試みました。試せるのは1戦闘に1回です。", "{1} has tried to escape already. There is one attempt a battle.")
	whyPartyEscapeSpent = text.New("この戦闘ではすでに誰かが逃走を試みました。ハウスルールにより、全員で1回までです。", "Someone has tried to escape already. By this table’s house rule the party gets one attempt.")
	whyEscapeTooLate    = text.New("逃走できるのは、ターンの最初、行動やスキルを使う前だけです。次のターンに試してください。", "You can escape only at the very start of your turn, before any action or skill. Try on your next one.")
)

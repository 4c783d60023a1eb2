package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// maxGranted is how many turns and actions cards can give one piece in a round. It is our ruling,
// and ends a chain of cards that give each other turns.
const maxGranted = 6

// grants counts one more for f, and reports whether there is room for it.
func (b *Battle) grants(x *skill.Context, f *Fighter) bool {
	if b.Phase == combat.Over || !f.InPlay() {
		return false
	}
	if f.Granted++; f.Granted == maxGranted+1 {
		x.Run.Tell(msgGrantedEnough, x.Card().Name, f.Name, text.Int(maxGranted))
	}
	return f.Granted <= maxGranted
}

// GrantTurn implements effects.Field.
func (b *Battle) GrantTurn(x *skill.Context, p skill.Piece) {
	if f := p.(*Fighter); b.Phase == Turns && b.grants(x, f) {
		b.Extra = append(b.Extra, f.ID)
		x.Run.Tell(msgGainsTurn, f.Name)
	}
}

// GrantAction implements effects.Field. Outside its own turn a piece keeps the action for its next,
// but for an attack that another's card calls for, which is made at once.
func (b *Battle) GrantAction(x *skill.Context, p skill.Piece, action skill.Word, count int) {
	f, given := p.(*Fighter), 0
	for given < count && b.grants(x, f) {
		given++
	}
	if action == effects.AttackAction && p != x.Owner && b.Phase == Turns && b.Turn() != combat.NoPiece && b.Turn() != f.ID {
		for range given {
			effects.OfferAttack(x, f)
		}
		return
	}
	if *f.more(action) += given; given > 0 {
		x.Run.Tell(msgGainsAction, f.Name, effects.Game.Word(action).Name, text.Int(given))
	}
}

// OpenTo implements effects.Field.
func (b *Battle) OpenTo(p skill.Piece) (targets []skill.Piece) {
	if f := p.(*Fighter); b.Phase == Turns && b.barred(f, effects.AttackAction) == nil {
		for _, target := range b.Targets(f) {
			targets = append(targets, target)
		}
	}
	return targets
}

// AttackAtOnce implements effects.Field.
func (b *Battle) AttackAtOnce(x *skill.Context, p, target skill.Piece) {
	f := p.(*Fighter)
	if f.Has(Lust) {
		target = b.lustTarget(x.Run, f)
	}
	b.openAttack(x.Run, f, skill.Check{}, skill.Event{Cause: x.ID}, target)
}

func (f *Fighter) more(action skill.Word) *int {
	if action == effects.AttackAction {
		return &f.MoreAttacks
	}
	return &f.MoreStandard
}

func (t *Turn) taken(action skill.Word) *bool {
	if action == effects.AttackAction {
		return &t.Attacked
	}
	return &t.Standard
}

// HasAction is whether f has the turn, and an attack action or a standard action left in it (S6).
func (b *Battle) HasAction(f *Fighter, action skill.Word) bool {
	return b.Turn() == f.ID && (action != effects.AttackAction || b.Present.Kind != GraceTurn) && (!*b.Present.taken(action) || *f.more(action) > 0)
}

func (b *Battle) checkAction(f *Fighter, action skill.Word) *combat.Refusal {
	end := combat.Action{Verb: combat.EndTurn, Piece: f.ID}
	switch {
	case b.HasAction(f, action):
		return b.barred(f, action)
	case b.Turn() != f.ID:
		return combat.Refuse(combat.NotYourGo, whyNeedsOwnTurn, effects.Game.Word(action).Name, f.Name)
	case action == effects.StandardAction:
		return combat.Refuse(combat.UsedUp, whyStandardSpent).Offer(end)
	case b.Present.Kind == GraceTurn:
		return combat.Refuse(combat.WrongPhase, whyNoAttackInGrace)
	}
	return combat.Refuse(combat.UsedUp, whyAttackSpent).Offer(end)
}

func (b *Battle) spendAction(f *Fighter, action skill.Word) {
	taken := b.Present.taken(action)
	if *taken {
		*f.more(action)--
	}
	*taken = true
}

var (
	msgGainsTurn     = text.New("{1}は、このターンのあとに**追加ターン**を得ます。", "{1} gains an **extra turn**, to follow this one.")
	msgGainsAction   = text.New("{1}は**{2}**を追加で{3}回行えます。", "{1} gains {3} more: **{2}**.")
	msgGrantedEnough = text.New("《{1}》：{2}の追加ターンと追加の行動は、1ラウンドに{3}回までです。それ以上は増えません。", "“{1}”: {2} gets {3} extra turns and actions a round at most, and no more come.")
	whyNeedsOwnTurn  = text.New("これは{1}を使うので、{2}のターンにだけ使えます。", "This spends an action ({1}), so it works only in the turn of {2}.")
)

package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

func (b *Battle) checkInPlay(p *Piece) *combat.Refusal {
	switch {
	case !b.Fighting():
		return combat.Refuse(combat.WrongPhase, whyDecided)
	case !p.InPlay():
		return combat.Refuse(combat.BadTarget, whyOutOfPlay, p.Name)
	}
	return nil
}

// Damage implements combat.Overrides.
func (b *Battle) Damage(amount int, pieces ...combat.PieceID) *combat.Refusal {
	refusal := b.checkAllInPlay(pieces)
	if refusal == nil {
		skill.DealToEach(b, amount, pieces)
	}
	return refusal
}

// Heal implements combat.Overrides.
func (b *Battle) Heal(amount int, pieces ...combat.PieceID) *combat.Refusal {
	refusal := b.checkAllInPlay(pieces)
	if refusal == nil {
		skill.HealEach(b, amount, pieces)
	}
	return refusal
}

func (b *Battle) checkAllInPlay(pieces []combat.PieceID) *combat.Refusal {
	for _, id := range pieces {
		if refusal := b.checkInPlay(b.Piece(id)); refusal != nil {
			return refusal
		}
	}
	return nil
}

// spareDomains visits every domain of every encounter, under an id such as "chapel.d3".
func spareDomains(catalog pack.Catalog, visit func(id pack.ID, from *Encounter, d *Domain)) {
	for _, entry := range catalog.All(pack.Encounters) {
		encounter := entry.(*Encounter)
		for i, d := range encounter.Domains {
			visit(encounter.ID+"."+pack.ID(domainIDs[d.Cell]), encounter, &encounter.Domains[i])
		}
	}
}

// Reinforcements implements combat.Overrides.
func (b *Battle) Reinforcements(catalog pack.Catalog) []combat.Named[pack.ID] {
	var all []combat.Named[pack.ID]
	spareDomains(catalog, func(id pack.ID, _ *Encounter, d *Domain) {
		all = append(all, combat.Named[pack.ID]{ID: id, Name: d.Name})
	})
	return all
}

// Reinforce implements combat.Overrides: it raises domains in cells where none stands.
func (b *Battle) Reinforce(run *combat.Run, catalog pack.Catalog, id pack.ID, count, position int) *combat.Refusal {
	var free []int
	for cell := 1; cell <= ringSize; cell++ {
		if b.FoeIn(cell) == nil && (position == 0 || position == cell) {
			free = append(free, cell)
		}
	}
	switch {
	case !b.Fighting():
		return combat.Refuse(combat.WrongPhase, whyDecided)
	case len(free) < count:
		return combat.Refuse(combat.Full, whyNoFreeCell)
	}
	spareDomains(catalog, func(spare pack.ID, _ *Encounter, d *Domain) {
		for i := 0; spare == id && i < count; i++ {
			run.Tell(msgGMRaises, d.Name, text.Int(free[i]), text.Int(d.Fate))
			b.raise(run, b.newDomain(d, free[i]))
		}
	})
	return nil
}

// Remove implements combat.Overrides.
func (b *Battle) Remove(run *combat.Run, id combat.PieceID) *combat.Refusal {
	if id == BossID {
		return combat.Refuse(combat.BadTarget, whyKeepBoss)
	}
	run.Tell(msgGMRemoves, b.Piece(id).Name)
	if b.Piece(id).Role == Avenger {
		b.scaleBoss(run, -1)
	}
	b.Roster = slices.DeleteFunc(b.Roster, func(p *Piece) bool { return p.ID == id })
	b.Seat(id, "")
	if b.Focus == id {
		b.Focus = combat.NoPiece
	}
	skill.Forget(b, id)
	b.Undone()
	return nil
}

// Reseated implements combat.Overrides.
func (b *Battle) Reseated(id combat.PieceID) {
	b.Piece(id).Wish = ""
	b.Undone()
}

// hiddenCards visits each card that the players have yet to see, under its id as a secret.
func (b *Battle) hiddenCards(visit func(id combat.SecretID, owner *Piece, held int)) {
	for _, p := range b.Roster {
		for i, held := range p.Cards {
			if hidden := b.Engine.Card(held.Card); held.Hidden {
				visit(combat.SecretID(string(p.ID)+"."+string(hidden.ID)+string(hidden.Slot)), p, i)
			}
		}
	}
}

// Secrets implements combat.Overrides.
func (b *Battle) Secrets() []combat.Named[combat.SecretID] {
	var all []combat.Named[combat.SecretID]
	b.hiddenCards(func(id combat.SecretID, owner *Piece, held int) {
		all = append(all, combat.Named[combat.SecretID]{ID: id, Name: b.Engine.Card(owner.Cards[held].Card).Name})
	})
	return all
}

// Reveal implements combat.Overrides.
func (b *Battle) Reveal(run *combat.Run, secret combat.SecretID) {
	b.hiddenCards(func(id combat.SecretID, owner *Piece, held int) {
		if id == secret {
			run.Tell(msgGMReveals, owner.Name, cardLine(b.unhide(run, owner, held)))
		}
	})
}

// GiveTurn implements combat.Overrides.
func (b *Battle) GiveTurn(run *combat.Run, id combat.PieceID) *combat.Refusal {
	p := b.Piece(id)
	switch refusal := b.checkInPlay(p); {
	case refusal != nil:
		return refusal
	case p.Role == domain:
		return combat.Refuse(combat.BadTarget, whyNoDomainTurn)
	case p.Role == boss:
		b.interrupt(run, EnemyPhase)
	case p.Rhythm == 0:
		return combat.Refuse(combat.CannotPay, whyNoTurnRhythm, p.Name)
	default:
		b.interrupt(run, PCPhase)
		b.Focus, p.Done = id, false
	}
	run.Tell(msgGMTurn, p.Name)
	b.startTurn(run, id)
	return nil
}

// Jump implements combat.Overrides.
func (b *Battle) Jump(run *combat.Run, phase combat.Phase) *combat.Refusal {
	if b.victor() != "" {
		return combat.Refuse(combat.WrongPhase, whyStillDecided)
	}
	b.interrupt(run, phase)
	for _, p := range b.Avengers() {
		p.Done, p.Wish, p.Agreed = false, "", false
	}
	run.Tell(msgGMPhase, text.Int(b.Round), b.PhaseName())
	switch phase {
	case EnemyPhase:
		b.startTurn(run, BossID)
	case SidePhase:
		b.endRound(run, nil, combat.Action{})
	}
	return nil
}

// interrupt drops what was under way. An avenger that was still to choose a face rolls one.
func (b *Battle) interrupt(run *combat.Run, phase combat.Phase) {
	if b.Focus != combat.NoPiece {
		skill.EndTurn(b, run, b.Focus)
	}
	b.Phase, b.Winner, b.Focus, b.Steps = phase, "", combat.NoPiece, nil
	b.Boss().TurnsOwed = 0
	b.Engine.Settled()
	b.Round = max(b.Round, 1)
	if phase == combat.Entry {
		b.Round = 0
	}
	for _, p := range b.Avengers() {
		if p.Cell != OffMap && p.Face == 0 {
			p.Face = run.Roll(6)
		}
	}
	run.Renewed = true
}

// Close implements combat.Overrides.
func (b *Battle) Close(run *combat.Run) {
	b.Phase, b.Focus, b.Steps = combat.Over, combat.NoPiece, nil
	skill.EndBattle(b)
	run.Renewed = true
}

// Portray implements combat.Overrides.
func (b *Battle) Portray(id combat.PieceID, portrait pack.Portrait) { b.Piece(id).Portrait = portrait }

var (
	msgGMRaises     = text.New("🛠️ GM：セル{2}に領域 **{1}**を展開（命運 {3}）", "🛠️ GM: the domain **{1}** rises in cell {2} (fate {3})")
	msgGMRemoves    = text.New("🛠️ GM：{1}を盤面から取り除きました。", "🛠️ GM: {1} is taken off the map.")
	msgGMReveals    = text.New("🛠️ GM：{1}の秘密を公開 ― {2}", "🛠️ GM: reveals a secret of {1} — {2}")
	msgGMTurn       = text.New("🛠️ GM：{1}の行動にしました。", "🛠️ GM: gives the turn to {1}.")
	msgGMPhase      = text.New("🛠️ GM：ラウンド{1}の「{2}」に移しました。", "🛠️ GM: moves to round {1}, {2}.")
	whyOutOfPlay    = text.New("{1}は戦闘不能・消滅・未エントリーのどれかです。数値は `/gm set` で直接変えられます。", "{1} is down, vanished or not on the map. `/gm set` changes its numbers directly.")
	whyNoFreeCell   = text.New("領域を置ける空きセルが足りません。領域のない1〜6のセルを選ぶか、`/gm remove` で空けてください。", "There are too few free cells. Pick one of 1 to 6 where no domain stands, or clear one with `/gm remove`.")
	whyKeepBoss     = text.New("掌握者は取り除けません。戦闘をやめるには `/battle end` を使ってください。", "The boss cannot be removed. To stop the battle, use `/battle end`.")
	whyNoDomainTurn = text.New("領域に手番はありません。`/gm phase` でサイドアクションに移せます。", "A domain has no turn. `/gm phase` can move to the side action.")
	whyNoTurnRhythm = text.New("{1}の律動は0です。先に `/gm set` で律動を増やしてください。", "{1} has no rhythm. Give it some with `/gm set` first.")
	whyStillDecided = text.New("片方の陣営が倒れたままです。先に `/gm set` で命運を戻してください。", "One side is still down. Give fate back with `/gm set` first.")
)

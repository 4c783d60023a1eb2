package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// The phases between combat.Entry and combat.Over.
const (
	enemyPhase    combat.Phase = "enemy"
	pcPhase       combat.Phase = "pc"
	sidePhase     combat.Phase = "side"
	judgmentPhase combat.Phase = "judgment"
)

var phases = []combat.Named[combat.Phase]{
	{ID: combat.Entry, Name: text.Name{JA: "エントリー", EN: "Entry"}},
	{ID: enemyPhase, Name: text.Name{JA: "エネミーアクション", EN: "Enemy action"}},
	{ID: pcPhase, Name: text.Name{JA: "PCアクション", EN: "PC action"}},
	{ID: sidePhase, Name: text.Name{JA: "サイドアクション", EN: "Side action"}},
	{ID: judgmentPhase, Name: text.Name{JA: "ジャッジメント", EN: "Judgment"}},
	{ID: combat.Over, Name: text.Name{JA: "戦闘終了", EN: "Battle over"}},
}

// Battle is one battle, with the bursts that carry over.
type Battle struct {
	combat.Core
	// Roster holds the boss, the domains by cell, then the avengers as they joined.
	Roster []*piece              `json:"roster"`
	Focus  combat.PieceID        `json:"focus,omitempty"`
	Steps  combat.Stack[*Battle] `json:"steps,omitempty"`
	// BurstsUsed is by character, for the whole game session (I9). Gains can make it negative.
	BurstsUsed map[combat.PieceID]int `json:"bursts_used,omitempty"`
	State      skill.State            `json:"engine"`

	// budget is for the odds of the request that the battle was loaded for.
	budget *forecast.Budget
}

type step = combat.Step[*Battle]

// NewSteps implements combat.Stepper.
func (*Battle) NewSteps() []combat.Step[*Battle] {
	return append(skill.Steps[*Battle](),
		&attackStep{}, &woundStep{}, &respondStep{}, &faceStep{}, &entryStep{}, &actionStep{},
		&clockStep{}, &turnStartStep{}, &turnEndStep{}, &pcPhaseStep{}, &roundEndStep{})
}

// Clone implements combat.Copier.
func (b *Battle) Clone() combat.Battle {
	copied := b.CopyInto(&Battle{})
	copied.budget = b.oddsBudget()
	return copied
}

// CopyInto makes another battle a copy of this one, in the memory that it already has.
func (b *Battle) CopyInto(other *Battle) *Battle {
	roster, state := other.Roster, other.State
	if len(roster) != len(b.Roster) {
		pieces := make([]piece, len(b.Roster))
		roster = make([]*piece, len(pieces))
		for i := range pieces {
			roster[i] = &pieces[i]
		}
	}
	for i, p := range b.Roster {
		*roster[i] = *p
	}
	*other = *b
	other.Roster, other.Steps, other.State = roster, b.Steps.Clone(), b.State.CloneOver(&state)
	return other
}

func (b *Battle) piece(id combat.PieceID) *piece {
	for _, p := range b.Roster {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (b *Battle) boss() *piece { return b.Roster[0] }

func (b *Battle) avengers() []*piece {
	first := len(b.Roster)
	for b.Roster[first-1].Role == avenger {
		first--
	}
	return b.Roster[first:]
}

// foeIn returns the boss or the standing domain in a cell, or nil.
func (b *Battle) foeIn(cell int) *piece {
	for _, p := range b.Roster {
		if p.Role != avenger && p.Cell == cell && !p.Down() {
			return p
		}
	}
	return nil
}

func (b *Battle) vanished() int {
	count := 0
	for _, p := range b.Roster {
		if p.Role == domain && p.Down() {
			count++
		}
	}
	return count
}

func (b *Battle) fighting() bool { return b.Phase != judgmentPhase && b.Phase != combat.Over }

func (b *Battle) phaseName() text.Name {
	return phases[slices.IndexFunc(phases, func(p combat.Named[combat.Phase]) bool { return p.ID == b.Phase })].Name
}

// Pieces implements combat.Rulebook.
func (b *Battle) Pieces() []combat.Piece {
	pieces := make([]combat.Piece, len(b.Roster))
	for i, p := range b.Roster {
		pieces[i] = combat.Piece{ID: p.ID, Name: p.Name, Portrait: p.Portrait, Side: p.Side, Down: p.Down(), Spent: p.Burst}
	}
	return pieces
}

// Turn implements combat.Rulebook.
func (b *Battle) Turn() combat.PieceID { return b.Focus }

// Prompts implements combat.Rulebook.
func (b *Battle) Prompts() []combat.Prompt { return b.Steps.Prompts(b) }

// Awaited implements combat.Rulebook.
func (b *Battle) Awaited() []combat.PieceID {
	var awaited []combat.PieceID
	for _, prompt := range b.Prompts() {
		awaited = append(awaited, prompt.For)
	}
	switch {
	case len(awaited) > 0 || b.Phase == combat.Over:
		return awaited
	case b.Phase == enemyPhase:
		return []combat.PieceID{bossID}
	case b.Focus != combat.NoPiece:
		return []combat.PieceID{b.Focus}
	}
	for _, p := range b.avengers() {
		if b.owes(p) {
			awaited = append(awaited, p.ID)
		}
	}
	if len(awaited) == 0 {
		return []combat.PieceID{combat.NoPiece}
	}
	return awaited
}

// owes is whether the phase cannot end without an avenger.
func (b *Battle) owes(p *piece) bool {
	switch b.Phase {
	case combat.Entry:
		return p.Cell == offMap && !p.Down()
	case judgmentPhase:
		return b.Winner == combat.PCs && (p.Wish == "" || b.allWished() && !p.Agreed)
	default:
		return !p.Done && !p.Down() && p.Rhythm > 0
	}
}

// Join implements combat.Rulebook.
func (b *Battle) Join(run *combat.Run, character pack.Entry, scope pack.Catalog, player combat.Player, invited bool) *combat.Refusal {
	sheet := character.(*Character)
	switch {
	case !b.fighting():
		return combat.Refuse(combat.WrongPhase, whyDecided)
	case b.piece(combat.PieceID(sheet.ID)) != nil:
		return combat.Refuse(combat.Taken, whyTaken, sheet.Name)
	case b.Phase != combat.Entry && !invited:
		return combat.Refuse(combat.WrongPhase, whyTooLate)
	case len(b.avengers()) == maxAvengers:
		return combat.Refuse(combat.Full, whyFull, text.Int(maxAvengers))
	}
	p := b.newAvenger(sheet, scope)
	b.Roster = append(b.Roster, p)
	b.Seat(p.ID, player)
	run.Tell(msgJoins, p.Name, text.Int(p.Fate), text.Int(p.Barrier), text.Int(p.Rhythm), text.Int(b.bursts(p)))
	b.scaleBoss(run, +1)
	return nil
}

// scaleBoss follows an avenger's coming or going, while it is on the roster. It never downs the boss.
func (b *Battle) scaleBoss(run *combat.Run, avengers int) {
	p := b.boss()
	if p.PerAvenger == 0 || len(b.avengers()) == 1 || !b.fighting() {
		return
	}
	scaled := func(fate int) int { return min(max(fate+avengers*p.PerAvenger, 1), pack.MaxNumber) }
	run.Tell(msgScaled, p.Name, text.Int(p.Fate), text.Int(scaled(p.Fate)))
	p.Fate, p.FullFate = scaled(p.Fate), scaled(p.FullFate)
}

// Settle implements combat.Rulebook.
func (b *Battle) Settle(run *combat.Run) *combat.Refusal {
	refusal := b.Steps.Drive(b, run, (*Battle).afterStep)
	skill.RevealStanding(b, run)
	return refusal
}

// afterStep draws the consequences of the last step, whatever it was.
func (b *Battle) afterStep(run *combat.Run) {
	idle := len(b.Steps) == 0
	if idle {
		b.State.Settled()
		run.Acting(text.Name{})
	}
	if !b.fighting() || b.State.Suspended() || b.decide(run) {
		return
	}
	switch p := b.piece(b.Focus); {
	case p != nil && p.Down():
		b.leaveFocus(run, p)
	case !idle || b.Phase != pcPhase:
	case b.boss().TurnsOwed > 0:
		b.boss().TurnsOwed--
		b.Phase, run.Renewed = enemyPhase, true
		run.Tell(msgPhase, b.phaseName())
		b.Steps.Push(&turnStartStep{bossID})
	case p != nil && p.Rhythm == 0:
		b.Steps.Push(&turnEndStep{Piece: p.ID})
	}
}

var (
	msgJoins   = text.New("**{1}**が参加しました（命運 {2}、障壁 {3}、律動 {4}、バースト {5}）。", "**{1}** joins (fate {2}, barrier {3}, rhythm {4}, bursts {5}).")
	msgScaled  = text.New("　人数に合わせて{1}の命運 {2} → {3}", "  To suit the party, {1} has fate {2} → {3}")
	whyDecided = text.New("この戦闘はもう決着しています。次の戦闘は `/battle start` で始められます。", "This battle is decided. `/battle start` opens the next one.")
	whyTaken   = text.New("{1}はもう参加しています。別のキャラクターを選んでください。", "{1} has joined already. Pick another character.")
	whyTooLate = text.New("エントリーは終わりました。途中から加わるには、GMに `/gm add player:` で招いてもらってください。", "Entry is over. To come in late, ask the GM to invite you with `/gm add player:`.")
	whyFull    = text.New("復讐者は{1}人までです。GMが `/gm remove` で空きを作れます。", "The map holds {1} avengers. The GM can make room with `/gm remove`.")
)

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
	EnemyPhase    combat.Phase = "enemy"
	PCPhase       combat.Phase = "pc"
	SidePhase     combat.Phase = "side"
	JudgmentPhase combat.Phase = "judgment"
)

var phases = []combat.Named[combat.Phase]{
	{ID: combat.Entry, Name: text.Name{JA: "エントリー", EN: "Entry"}},
	{ID: EnemyPhase, Name: text.Name{JA: "エネミーアクション", EN: "Enemy action"}},
	{ID: PCPhase, Name: text.Name{JA: "PCアクション", EN: "PC action"}},
	{ID: SidePhase, Name: text.Name{JA: "サイドアクション", EN: "Side action"}},
	{ID: JudgmentPhase, Name: text.Name{JA: "ジャッジメント", EN: "Judgment"}},
	{ID: combat.Over, Name: text.Name{JA: "戦闘終了", EN: "Battle over"}},
}

// Battle is one battle, with the bursts that carry over.
type Battle struct {
	combat.Core
	// Roster holds the boss, the domains by cell, then the avengers as they joined.
	Roster []*Piece              `json:"roster"`
	Focus  combat.PieceID        `json:"focus,omitempty"`
	Steps  combat.Stack[*Battle] `json:"steps,omitempty"`
	// BurstsUsed is by character, for the whole game session (I9). Gains can make it negative.
	BurstsUsed map[combat.PieceID]int `json:"bursts_used,omitempty"`
	Engine     skill.State            `json:"engine"`

	// budget is for the odds of the request that the battle was loaded for.
	budget *forecast.Budget
}

type step = combat.Step[*Battle]

// NewSteps implements combat.Stepper.
func (*Battle) NewSteps() []combat.Step[*Battle] {
	return append(skill.Steps[*Battle](),
		&attackStep{}, &damageStep{}, &respondStep{}, &faceStep{}, &entryStep{}, &actionStep{},
		&clockStep{}, &turnStartStep{}, &turnEndStep{}, &pcPhaseStep{}, &roundEndStep{})
}

// Clone implements combat.Copier.
func (b *Battle) Clone() combat.Battle {
	copied := b.CopyInto(&Battle{})
	copied.budget = b.oddsBudget()
	return copied
}

// CloneOver implements forecast.Battle.
func (b *Battle) CloneOver(old forecast.Battle) forecast.Battle { return b.CopyInto(old.(*Battle)) }

// CopyInto makes another battle a copy of this one, in the memory that it already has.
func (b *Battle) CopyInto(other *Battle) *Battle {
	roster, state := skill.CopyEach(other.Roster, b.Roster), other.Engine
	*other = *b
	other.Roster, other.Steps, other.Engine = roster, b.Steps.Clone(), b.Engine.CloneOver(&state)
	return other
}

func (b *Battle) Piece(id combat.PieceID) *Piece {
	for _, p := range b.Roster {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func (b *Battle) Boss() *Piece { return b.Roster[0] }

func (b *Battle) Avengers() []*Piece {
	first := len(b.Roster)
	for b.Roster[first-1].Role == Avenger {
		first--
	}
	return b.Roster[first:]
}

// FoeIn returns the boss or the standing domain in a cell, or nil.
func (b *Battle) FoeIn(cell int) *Piece {
	for _, p := range b.Roster {
		if p.Role != Avenger && p.Cell == cell && !p.Down() {
			return p
		}
	}
	return nil
}

func (b *Battle) Vanished() int {
	count := 0
	for _, p := range b.Roster {
		if p.Role == domain && p.Down() {
			count++
		}
	}
	return count
}

func (b *Battle) Fighting() bool { return b.Phase != JudgmentPhase && b.Phase != combat.Over }

func (b *Battle) PhaseName() text.Name {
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
	case b.Phase == EnemyPhase:
		return []combat.PieceID{BossID}
	case b.Focus != combat.NoPiece:
		return []combat.PieceID{b.Focus}
	}
	for _, p := range b.Avengers() {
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
func (b *Battle) owes(p *Piece) bool {
	switch b.Phase {
	case combat.Entry:
		return p.Cell == OffMap && !p.Down()
	case JudgmentPhase:
		return b.Winner == combat.PCs && (p.Wish == "" || b.AllWished() && !p.Agreed)
	default:
		return !p.Done && !p.Down() && p.Rhythm > 0
	}
}

// Join implements combat.Rulebook.
func (b *Battle) Join(run *combat.Run, character pack.Entry, scope pack.Catalog, player combat.Player, invited bool) *combat.Refusal {
	sheet := character.(*Character)
	switch {
	case !b.Fighting():
		return combat.Refuse(combat.WrongPhase, whyDecided)
	case b.Piece(combat.PieceID(sheet.ID)) != nil:
		return combat.Refuse(combat.Taken, whyTaken, sheet.Name)
	case b.Phase != combat.Entry && !invited:
		return combat.Refuse(combat.WrongPhase, whyTooLate)
	case len(b.Avengers()) == MaxAvengers:
		return combat.Refuse(combat.Full, whyFull, text.Int(MaxAvengers))
	}
	p := b.newAvenger(sheet, scope)
	b.Roster = append(b.Roster, p)
	b.Seat(p.ID, player)
	run.Tell(msgJoins, p.Name, text.Int(p.Fate), text.Int(p.Barrier), text.Int(p.Rhythm), text.Int(b.Bursts(p)))
	b.scaleBoss(run, +1)
	return nil
}

// scaleBoss follows an avenger's coming or going, while it is on the roster. It never downs the boss.
func (b *Battle) scaleBoss(run *combat.Run, avengers int) {
	p := b.Boss()
	if p.PerAvenger == 0 || len(b.Avengers()) == 1 || !b.Fighting() {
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
		b.Engine.Settled()
		run.Acting(text.Name{})
	}
	if !b.Fighting() || b.Engine.Suspended() || b.decide(run) {
		return
	}
	switch p := b.Piece(b.Focus); {
	case p != nil && p.Down():
		b.leaveFocus(run, p)
	case !idle || b.Phase != PCPhase:
	case b.Boss().TurnsOwed > 0:
		b.Boss().TurnsOwed--
		b.Phase, run.Renewed = EnemyPhase, true
		run.Tell(msgPhase, b.PhaseName())
		b.Steps.Push(&turnStartStep{BossID})
	case p != nil && p.Rhythm == 0:
		b.Steps.Push(&turnEndStep{Piece: p.ID})
	}
}

func (b *Battle) oddsBudget() *forecast.Budget {
	if b.budget == nil {
		b.budget = &forecast.Budget{}
	}
	return b.budget
}

// Forecast plays a legal act with nobody reacting. An avenger's assumes no secret.
func (b *Battle) Forecast(a combat.Action) *forecast.Forecast {
	if a.Piece != BossID {
		b = forecast.Blind(b)
	}
	return forecast.Action(b, a, b.oddsBudget())
}

var (
	msgJoins   = text.New("**{1}**が参加しました（命運 {2}、障壁 {3}、律動 {4}、バースト {5}）。", "**{1}** joins (fate {2}, barrier {3}, rhythm {4}, bursts {5}).")
	msgScaled  = text.New("　人数に合わせて{1}の命運 {2} → {3}", "  To suit the party, {1} has fate {2} → {3}")
	whyDecided = text.New("この戦闘はもう決着しています。次の戦闘は `/battle start` で始められます。", "This battle is decided. `/battle start` opens the next one.")
	whyTaken   = text.New("{1}はもう参加しています。別のキャラクターを選んでください。", "{1} has joined already. Pick another character.")
	whyTooLate = text.New("エントリーは終わりました。途中から加わるには、GMに `/gm add player:` で招いてもらってください。", "Entry is over. To come in late, ask the GM to invite you with `/gm add player:`.")
	whyFull    = text.New("復讐者は{1}人までです。GMが `/gm remove` で空きを作れます。", "The map holds {1} avengers. The GM can make room with `/gm remove`.")
)

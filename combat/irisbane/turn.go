package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// An avenger's turn is its time in focus (I11), and the boss's is an enemy action (I10).

func (b *Battle) startTurn(run *combat.Run, id combat.PieceID) {
	skill.StartTurn(b, run, id)
	skill.Announce(b, skill.TurnStart, skill.Event{Actor: id, Subject: id})
}

// turnStartStep starts a turn once the cards before it are done.
type turnStartStep struct {
	Piece combat.PieceID `json:"piece"`
}

func (*turnStartStep) Kind() combat.StepKind { return "turn_start" }

func (s *turnStartStep) Run(b *Battle, run *combat.Run) { b.startTurn(run, s.Piece) }

func (b *Battle) endTurn(_ *combat.Run, p *Piece, _ combat.Action) {
	b.Steps.Push(&turnEndStep{Piece: p.ID})
}

// EndTurnOf implements effects.Board.
func (b *Battle) EndTurnOf(p skill.Piece) {
	if id := p.Holding().ID; id == b.Focus {
		b.Steps.Push(&turnEndStep{Piece: id})
	}
}

// turnEndStep brings up the cards that wait for a turn's end, and then ends it.
type turnEndStep struct {
	Piece  combat.PieceID `json:"piece"`
	Raised bool           `json:"raised,omitempty"`
}

func (*turnEndStep) Kind() combat.StepKind { return "turn_end" }

func (s *turnEndStep) Run(b *Battle, run *combat.Run) {
	event := skill.Event{Actor: s.Piece, Subject: s.Piece}
	switch {
	case !s.Raised && skill.Awaited(b, skill.TurnEnd, &event):
		b.Steps.Push(&turnEndStep{s.Piece, true})
		skill.Announce(b, skill.TurnEnd, event)
	case s.Piece == BossID:
		skill.EndTurn(b, run, BossID)
	case s.Piece == b.Focus:
		b.leaveFocus(run, b.Piece(s.Piece))
	}
}

func (b *Battle) leaveFocus(run *combat.Run, p *Piece) {
	p.Done, b.Focus = p.TurnsOwed == 0, combat.NoPiece
	p.TurnsOwed = max(p.TurnsOwed-1, 0)
	if !p.Down() {
		run.Acting(text.Name{})
		run.Tell(msgEndsTurn, p.Name, text.Int(p.Rhythm))
	}
	skill.EndTurn(b, run, p.ID)
}

// maxExtraTurns stops cards that would give turns without end.
const maxExtraTurns = 3

// ActAgain implements effects.Board. The boss acts as soon as nothing else is under way.
func (b *Battle) ActAgain(x *skill.Context, again skill.Piece) {
	switch p := again.(*Piece); {
	case p.Role == domain:
	case p.ExtraTurns >= maxExtraTurns:
		x.Run.Tell(msgTooManyTurns, x.Card().Name, text.Int(maxExtraTurns))
	default:
		p.ExtraTurns++
		p.TurnsOwed += cond.Either(p.Done, 0, 1)
		p.Done = false
		x.Run.Tell(msgActsAgain, p.Name)
	}
}

var (
	msgEndsTurn     = text.New("{1}の行動終了（残り律動 {2}）", "{1} ends the turn ({2} rhythm left)")
	msgActsAgain    = text.New("　{1}はもう一度行動します。", "　{1} will act again.")
	msgTooManyTurns = text.New("　再行動は1ラウンドに{2}回までのため、《{1}》では行動できません。", "　“{1}” gives no further turn: a piece has at most {2} extra in a round.")
)

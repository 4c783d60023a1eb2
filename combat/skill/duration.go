package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// End is when something that lasts goes away.
type End string

const (
	EndOfCheck End = "check"
	EndOfTurn  End = "turn"
	EndOfRound End = "round"
	// OwnTurnStart and OwnTurnEnd are of the card's owner, or of the piece that holds the change.
	OwnTurnStart End = "turn_start"
	OwnTurnEnd   End = "turn_end"
	// WhileStanding is for as long as the card's owner stands.
	WhileStanding End = "stands"
	// NextMove is that of the card's owner, or of the piece that holds the change.
	NextMove     End = "move"
	EndOfBattle  End = "battle"
	EndOfSession End = "session"
	EndOfDay     End = "day"
)

// Once is what uses up a change that works a single time.
type Once string

// What can use a change up.
const (
	NextAttack Once = "attack"
	NextTime   Once = "time"
)

// Duration is how long an effect lasts.
type Duration struct {
	End End `json:"end,omitempty"`
	// Rounds is how many rounds it lasts beyond this one.
	Rounds int `json:"rounds,omitempty"`
	// Later has it start with the next round, or end with a turn that has yet to start.
	Later    bool `json:"later,omitempty"`
	OfHolder bool `json:"of_holder,omitempty"`
	Once     Once `json:"once,omitempty"`
}

// Ending is a Duration from the moment that it began.
type Ending struct {
	End End `json:"end,omitempty"`
	// First and Last are rounds. Piece is whose turn, or whose standing, it depends on.
	First int            `json:"first,omitempty"`
	Last  int            `json:"last,omitempty"`
	Piece combat.PieceID `json:"piece,omitempty"`
	// Waiting is whether the turn that it ends with has yet to start.
	Waiting bool `json:"waiting,omitempty"`
	Once    Once `json:"once,omitempty"`
}

// From starts a duration now, for a card's owner and the piece that holds the change. What is made
// on entry lasts through round 1 (C8).
func (d Duration) From(w World, owner, holder combat.PieceID) Ending {
	ending, round := Ending{End: d.End, Once: d.Once}, max(w.Base().Round, 1)
	switch d.End {
	case EndOfRound:
		if ending.Last = round + d.Rounds; d.Later {
			ending.First = round + 1
		}
		if d.Later && w.Base().Round == 0 {
			ending.First, ending.Last = 1, d.Rounds
		}
	case OwnTurnStart, OwnTurnEnd, WhileStanding, NextMove:
		ending.Piece = cond.Either(d.OfHolder, holder, owner)
		ending.Waiting = d.End == OwnTurnEnd && d.Later
	}
	return ending
}

// expire drops all that lasts, and every mark, whose ending has come.
func expire(w World, run *combat.Run, over func(*Ending) bool) {
	s := w.Skills()
	s.drop(w, run, func(l *Lasting) bool { return over(&l.Ending) })
	for i := range w.PieceCount() {
		h := w.PieceAt(i).Holding()
		for _, mark := range h.Marks {
			if over(&mark.Ending) {
				h.EndMark(run, mark.Name)
			}
		}
	}
}

// StartTurn ends what lasted until a piece's turn. The game then raises TurnStart.
func StartTurn(w World, run *combat.Run, piece combat.PieceID) {
	s := w.Skills()
	s.Turns++
	expire(w, run, func(e *Ending) bool { return e.End == OwnTurnStart && e.Piece == piece })
	for i := range s.Lasting {
		if ending := &s.Lasting[i].Ending; ending.Piece == piece {
			ending.Waiting = false
		}
	}
	for i := range w.PieceCount() {
		h := w.PieceAt(i).Holding()
		if h.ID == piece {
			h.Tally.EarlierMoves, h.Tally.EarlierAttacks = h.Tally.Moves, h.Tally.Attacks
		}
		for _, mark := range h.Marks {
			if mark.Ending.Waiting && mark.Ending.Piece == piece {
				mark.Ending.Waiting = false
				h.setMark(mark)
			}
		}
	}
}

// EndTurn ends what lasted for a piece's turn, after the game has raised TurnEnd.
func EndTurn(w World, run *combat.Run, piece combat.PieceID) {
	w.Skills().Turns++
	expire(w, run, func(e *Ending) bool {
		return e.End == EndOfTurn || e.End == OwnTurnEnd && e.Piece == piece && !e.Waiting
	})
}

// EndOnMove ends what lasted until a piece moved.
func EndOnMove(w World, run *combat.Run, piece combat.PieceID) {
	expire(w, run, func(e *Ending) bool { return e.End == NextMove && e.Piece == piece })
}

// EndRound ends what lasted for a round, after the game has raised RoundEnd.
func EndRound(w World, run *combat.Run, round int) {
	w.Skills().Turns++
	expire(w, run, func(e *Ending) bool { return e.End == EndOfTurn || e.End == EndOfRound && e.Last <= round })
	for i := range w.PieceCount() {
		tally := &w.PieceAt(i).Holding().Tally
		*tally = Tally{PastAttacks: tally.PastAttacks + tally.Attacks}
	}
}

// EndBattle ends all that does not outlast a battle, and says nothing of it.
func EndBattle(w World) {
	expire(w, &combat.Run{Quiet: true}, func(e *Ending) bool { return e.End != EndOfSession && e.End != EndOfDay })
	for i := range w.PieceCount() {
		w.PieceAt(i).Holding().Tally = Tally{}
	}
	w.Skills().Settled()
}

// Renew starts a new session or a new day: it restores those uses, and ends what lasted so long (C8).
func Renew(w World, run *combat.Run, period End) {
	expire(w, run, func(e *Ending) bool { return e.End == period })
	s := w.Skills()
	s.Kept = slices.DeleteFunc(slices.Clone(s.Kept), func(kept KeptMark) bool { return kept.Ending.End == period })
	for i := range s.Uses {
		*cond.Either(period == EndOfDay, &s.Uses[i].Count.Day, &s.Uses[i].Count.Session) = 0
	}
}

// Until words a duration, or returns nil if there is none.
func (d Describer) Until(until Duration) text.Text { return d.until(until, d.role(Each)) }

// UntilOnHolder is Until beside the name of the one piece that holds the change.
func (d Describer) UntilOnHolder(until Duration) text.Text { return d.until(until, wordHolder) }

func (d Describer) until(until Duration, holder text.Text) text.Text {
	var said text.Text
	switch whose := cond.Either(until.OfHolder, holder, d.role(Self)); {
	case until.End == EndOfBattle && until.Once != "":
	case until.End == EndOfRound && until.Later:
		said = sayNextRound
	case until.End == EndOfRound && until.Rounds > 0:
		said = sayRounds.With(text.Int(until.Rounds + 1))
	case until.End == NextMove:
		said = sayMoves.With(whose)
	case until.End == OwnTurnStart:
		said = sayTurnStart.With(whose)
	case until.End == OwnTurnEnd:
		said = cond.Either(until.Later, sayNextTurnEnd, sayTurnEnd).With(whose)
	default:
		said = ends[until.End]
	}
	return text.List(said, onceNames[until.Once])
}

var (
	ends = map[End]text.Text{
		EndOfCheck:    text.New("その攻撃判定の間", "for that check"),
		EndOfTurn:     text.New("このターン中", "this turn"),
		EndOfRound:    text.New("このラウンド中", "this round"),
		WhileStanding: text.New("自身が倒れるまで", "until self falls"),
		EndOfBattle:   text.New("この戦闘中", "this battle"),
		EndOfSession:  text.New("このセッション中", "this session"),
		EndOfDay:      text.New("1日の終了まで", "this day"),
	}
	onceNames = map[Once]text.Text{
		NextAttack: text.New("次の攻撃判定まで", "for the next attack"),
		NextTime:   text.New("次の1回だけ", "the next time only"),
	}
	wordHolder     = text.New("本人", "its holder")
	sayNextRound   = text.New("次のラウンド中", "next round")
	sayRounds      = text.New("{1}ラウンドの間", "for {1} rounds")
	sayMoves       = text.New("{1}が移動するまで", "until {1} moves")
	sayTurnStart   = text.New("次の{1}のターン開始時まで", "until the next turn start of {1}")
	sayTurnEnd     = text.New("{1}のターン終了時まで", "until the turn end of {1}")
	sayNextTurnEnd = text.New("次の{1}のターン終了時まで", "until the next turn end of {1}")
	msgMarkEnds    = text.New("　{1}の「{2}」が解除されました。", "　“{2}” on {1} ends.")
)

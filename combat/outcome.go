package combat

// Outcome sums up what a run did, for odds and automatic play. One that is nil notes nothing.
type Outcome struct {
	Pieces []PieceOutcome
}

// PieceOutcome is what happened to one piece.
type PieceOutcome struct {
	Piece PieceID
	// Lost is in full, even if less life was left.
	Lost int
	// Attacked is whether an attack check was made on it. The others say how any of those went.
	Attacked, Hit, Critical, KnockedBack bool
}

// Of returns a piece's outcome, for reading or for noting more.
func (o *Outcome) Of(piece PieceID) *PieceOutcome {
	if o == nil {
		return &PieceOutcome{}
	}
	for i := range o.Pieces {
		if o.Pieces[i].Piece == piece {
			return &o.Pieces[i]
		}
	}
	o.Pieces = append(o.Pieces, PieceOutcome{Piece: piece})
	return &o.Pieces[len(o.Pieces)-1]
}

// Hurt notes a loss of life.
func (o *Outcome) Hurt(piece PieceID, amount int) { o.Of(piece).Lost += amount }

package combat

import (
	"maps"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// PieceID names a piece within a battle. It is at most 40 characters, with no "|" or space.
type PieceID string

// NoPiece stands for the table itself, which the GM runs.
const NoPiece PieceID = ""

// Player is a person's id.
type Player string

// Side is a side of a battle, or the result of one.
type Side string

// The sides. Draw is only ever a winner.
const (
	PCs     Side = "pcs"
	Enemies Side = "enemies"
	Draw    Side = "draw"
)

// Phase is a part of a battle. Games add their own between these two.
type Phase string

// The first and last phases.
const (
	Entry Phase = "entry"
	Over  Phase = "over"
)

// Piece is what shared code knows of a piece.
type Piece struct {
	ID       PieceID
	Name     text.Name
	Portrait pack.Portrait
	Side     Side
	Down     bool
	// Spent is how much of Info.Resource the piece has used in this battle.
	Spent int
}

// Core is the state that every battle has.
type Core struct {
	// Title is the encounter's name.
	Title  text.Name `json:"title"`
	Phase  Phase     `json:"phase"`
	Round  int       `json:"round"`
	Winner Side      `json:"winner,omitempty"`
	Rules  Rules     `json:"rules,omitempty"`
	// Seats says who runs each piece. A piece with no seat is the GM's.
	Seats map[PieceID]Player `json:"seats,omitempty"`
}

// Base returns the core of the battle that embeds it.
func (c *Core) Base() *Core { return c }

// Seat gives a piece to a player, or back to the GM if player is empty.
func (c *Core) Seat(piece PieceID, player Player) {
	// Copies of a battle share the map.
	if c.Seats = maps.Clone(c.Seats); player == "" {
		delete(c.Seats, piece)
		return
	}
	if c.Seats == nil {
		c.Seats = map[PieceID]Player{}
	}
	c.Seats[piece] = player
}

// FindPiece returns the piece with that id.
func FindPiece(b Battle, id PieceID) (Piece, bool) {
	for _, piece := range b.Pieces() {
		if piece.ID == id {
			return piece, true
		}
	}
	return Piece{}, false
}

package view

import (
	"encoding/json"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
	"shinpan/store"
	"shinpan/store/picture"
	"shinpan/store/table"
)

// Drawn is a game that has a picture.
type Drawn interface {
	// Paint returns one of the game's views as a PNG.
	Paint(renderer *canvas.Renderer, view combat.View, scene widgets.Scene) []byte
	// NewView returns a blank view, to decode a stored one into.
	NewView() combat.View
}

// Painter makes a table's pictures. Every game must be Drawn.
type Painter struct {
	Renderer *canvas.Renderer
	Pictures *picture.Store
}

func (p Painter) board(t *table.Table, game combat.Game, view combat.View, strikes []store.Strike, lang text.Lang) *chat.Picture {
	scene := widgets.Scene{Lang: lang, Pictures: p.Pictures.Of(t.Place.Guild), Strikes: strikes}
	return &chat.Picture{
		Alt: text.Lines(view.Alt(), scene.StrikesAlt()),
		PNG: func() []byte { return game.(Drawn).Paint(p.Renderer.For(canvas.Series(t.Place.Channel)), view, scene) },
	}
}

// Logged returns a board from a table's log, or nil if it cannot be read.
func (p Painter) Logged(t *table.Table, game combat.Game, board store.Board, lang text.Lang) *chat.Picture {
	if game == nil {
		return nil
	}
	view := game.(Drawn).NewView()
	if json.Unmarshal(board.View, view) != nil {
		return nil
	}
	return p.board(t, game, view, board.Strikes, lang)
}

// Portrait returns a piece's picture, to stand beside a message, or nil if it has none.
func (p Painter) Portrait(t *table.Table, id combat.PieceID) *chat.Picture {
	piece, _ := combat.FindPiece(t.Battle, id)
	hue := widgets.SideHue(piece.Side)
	pcs := slices.DeleteFunc(t.Battle.Pieces(), func(other combat.Piece) bool { return other.Side != combat.PCs })
	if n := slices.IndexFunc(pcs, func(other combat.Piece) bool { return other.ID == id }); n >= 0 {
		hue = widgets.PartyHue(n)
	}
	face := widgets.Scene{Pictures: p.Pictures.Of(t.Place.Guild)}.Face(piece.Portrait, hue)
	if !face.Pictured() {
		return nil
	}
	return &chat.Picture{Alt: piece.Name, Beside: true, PNG: func() []byte { return p.Renderer.Thumbnail(face) }}
}

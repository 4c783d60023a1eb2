package roll

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// character is whom a roll is made for: a piece, an entry of the library, or both. With neither,
// it has no palette and no values.
type character struct {
	// id finds it again.
	id   string
	name text.Name
	// piece is NoPiece unless the channel's latest battle has it.
	piece combat.PieceID
	// record is nil for an enemy, and for a character that is not in the requester's library.
	record  *library.Record
	palette palette.Palette
	table   *table.Table
}

func (c character) exists() bool { return c.id != "" }

func (c character) paletteText() string {
	if c.record == nil {
		return ""
	}
	return string(*pack.ExtrasOf(c.record.Entry).Palette)
}

// finder looks for the characters that a requester can roll for.
type finder struct {
	*table.Table
	request chat.Request
	// shelves starts with the channel's game.
	shelves []*library.Shelf
}

func (h *Handler) newFinder(request chat.Request, t *table.Table) (finder, error) {
	f := finder{Table: t, request: request}
	for _, format := range h.Library.Formats() {
		shelf, err := h.Library.ShelfFor(request, format.System)
		if err != nil {
			return f, err
		}
		if format.System == t.System {
			f.shelves = slices.Insert(f.shelves, 0, shelf)
		} else {
			f.shelves = append(f.shelves, shelf)
		}
	}
	return f, nil
}

// character returns the one that is named. With no name it is the requester's piece in an open
// battle, or else the one they chose with /palette use, their newest, or their piece in the last battle.
func (h *Handler) character(request chat.Request, t *table.Table, name string) (character, error) {
	f, err := h.newFinder(request, t)
	if err != nil {
		return character{}, err
	}
	if name != "" {
		return f.named(name)
	}
	var foremost combat.Piece
	if t.Battle != nil {
		foremost, _ = combat.FindPiece(t.Battle, view.Foremost(t, request.User.ID))
	}
	if t.Running() && foremost.ID != combat.NoPiece {
		return f.ofPiece(foremost), nil
	}
	var chosen string
	err = h.DB.View(func(tx *store.Tx) error {
		chosen = tx.PaletteInUse(request.Place.Guild, request.User.ID)
		return nil
	})
	switch record := cmp.Or(f.called(chosen), f.newest()); {
	case record != nil:
		return f.ofRecord(record), err
	case foremost.ID != combat.NoPiece:
		return f.ofPiece(foremost), err
	}
	return character{table: t}, err
}

// pieces lists those of the latest battle that the requester may act for.
func (f finder) pieces() []combat.Piece {
	if f.Battle == nil {
		return nil
	}
	return slices.DeleteFunc(f.Battle.Pieces(), func(p combat.Piece) bool { return !f.MayAct(f.request.User.ID, p.ID) })
}

func (f finder) named(name string) (character, error) {
	pieces := f.pieces()
	i := slices.IndexFunc(pieces, func(p combat.Piece) bool { return string(p.ID) == name })
	if i < 0 {
		i = slices.IndexFunc(pieces, func(p combat.Piece) bool { return p.Name.Is(name) })
	}
	switch record := cmp.Or(f.called(name), f.called(library.WithoutNote(name))); {
	case i >= 0 && (f.Running() || record == nil):
		return f.ofPiece(pieces[i]), nil
	case record != nil:
		return f.ofRecord(record), nil
	}
	return character{}, chat.Refuse(chat.Unknown, whyNoSuchCharacter, pack.Quote(name))
}

// called finds a character of any game by its id or name, the requester's own first.
func (f finder) called(name string) (best *library.Record) {
	for _, shelf := range f.shelves {
		if r := shelf.Called(pack.Characters, name); name != "" && r != nil && (best == nil || r.Layer < best.Layer) {
			best = r
		}
	}
	return best
}

func (f finder) newest() (newest *library.Record) {
	for _, shelf := range f.shelves {
		for _, r := range shelf.Search(library.Query{Kind: pack.Characters, Wanted: shelf.Mine}) {
			if newest == nil || r.After(newest) {
				newest = r
			}
		}
	}
	return newest
}

// recordOf finds the entry that a piece was made from. Nobody draws on another person's library.
func (f finder) recordOf(piece combat.Piece) *library.Record {
	if piece.Side != combat.PCs {
		return nil
	}
	id := pack.ID(piece.ID)
	if i := slices.IndexFunc(f.Characters, func(c table.Character) bool { return c.System == f.System && c.As == id }); i >= 0 {
		id = f.Characters[i].ID
	}
	return f.shelves[0].Record(pack.Key{Kind: pack.Characters, ID: id})
}

func (f finder) ofPiece(piece combat.Piece) character {
	c := character{id: string(piece.ID), name: piece.Name, piece: piece.ID, record: f.recordOf(piece), table: f.Table}
	c.palette = palette.Parse(c.paletteText())
	return c
}

func (f finder) ofRecord(record *library.Record) character {
	for _, piece := range f.pieces() {
		if f.recordOf(piece) == record {
			return f.ofPiece(piece)
		}
	}
	c := character{id: string(record.Heading().ID), name: record.Heading().Name, record: record, table: f.Table}
	c.palette = palette.Parse(c.paletteText())
	return c
}

func (h *Handler) suggestCharacters(request chat.Request, t *table.Table) (listed []chat.Suggestion, _ error) {
	if request.Focused == asField && t.Running() {
		for _, piece := range (finder{Table: t, request: request}).pieces() {
			listed = append(listed, chat.Suggestion{Label: piece.Name, Value: string(piece.ID)})
		}
	}
	offers, err := h.Library.Offers(request, library.Query{Kind: pack.Characters, Typed: request.Values[request.Focused]})
	for _, offer := range offers {
		id := string(offer.Heading().ID)
		if !slices.ContainsFunc(listed, func(s chat.Suggestion) bool { return s.Value == id }) {
			listed = append(listed, chat.Suggestion{Label: text.Aside(offer.Called, offer.Note()), Value: id})
		}
	}
	return listed, err
}

func (c character) holder() *skill.Holder {
	return skill.Find(c.table.Battle.(skill.World), c.piece).Holding()
}

var whyNoSuchCharacter = text.New("「{1}」というコマやキャラクターは、あなたが使えるものの中にありません。候補から選んでください。", "You have no piece or character “{1}”. Pick one of those suggested.")

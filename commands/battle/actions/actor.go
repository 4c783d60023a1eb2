package actions

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

const whichPiece chat.Code = "which_piece"

// actors lists the pieces that a request could be for. pressed is the one that its button names, if any.
func actors(l battle.Query, command combat.Command, pressed combat.PieceID) ([]combat.PieceID, error) {
	switch command.Who {
	case combat.ByAnyone:
		return []combat.PieceID{combat.NoPiece}, nil
	case combat.ByGM:
		return []combat.PieceID{combat.NoPiece}, l.NeedRightTo(command)
	}
	named, err := l.As()
	if pressed != combat.NoPiece {
		named, err = pressed, l.NeedPiece(pressed)
	}
	switch {
	case err != nil:
		return nil, err
	case named == combat.NoPiece:
		return ownFor(l, command)
	case command.Who == combat.ByOwner && !l.Holds(l.Me(), named):
		return nil, chat.Refuse(chat.Forbidden, whyInPerson, view.PieceName(l.Table, named))
	default:
		return []combat.PieceID{named}, nil
	}
}

// ownFor lists the user's own pieces, the likeliest to be meant first.
func ownFor(l battle.Query, command combat.Command) ([]combat.PieceID, error) {
	own := l.Own(l.Me())
	if command.Verb == combat.EnemyAct {
		own = slices.DeleteFunc(own, func(p combat.Piece) bool { return p.Side != combat.Enemies })
	}
	if command.Who == combat.ByOwner {
		own = slices.DeleteFunc(own, func(p combat.Piece) bool { return !l.Holds(l.Me(), p.ID) })
	}
	switch {
	case len(own) > 0:
	case command.Verb == combat.EnemyAct && !l.IsGM(l.Me()):
		return nil, l.NeedGM()
	case l.IsGM(l.Me()):
		return nil, chat.Refuse(whichPiece, whyNameOne)
	default:
		return nil, l.NeedSeat()
	}
	awaited := l.Current().Awaited()
	rank := func(p combat.Piece) int {
		return slices.Index([]bool{p.ID == l.Battle.Turn(), slices.Contains(awaited, p.ID), p.Side == combat.PCs, !p.Down, true}, true)
	}
	slices.SortStableFunc(own, func(a, b combat.Piece) int { return rank(a) - rank(b) })
	pieces := make([]combat.PieceID, len(own))
	for i, piece := range own {
		pieces[i] = piece.ID
	}
	return pieces, nil
}

// pickActor returns the action of the one piece that can do it. If none can, it returns the
// likeliest piece's refusal; if several can, it asks which.
func pickActor(c *battle.Mutation, command combat.Command, pieces []combat.PieceID, actionOf func(combat.PieceID) combat.Action) (combat.Action, *combat.Refusal, error) {
	var able []combat.Action
	for _, piece := range pieces {
		a := actionOf(piece)
		if refusal := combat.Check(c.Current(), a); refusal == nil || refusal == combat.Incomplete {
			able = append(able, a)
		}
	}
	if len(able) == 0 {
		able = append(able, actionOf(pieces[0]))
	}
	if first := able[0]; len(able) == 1 || cond.Either(command.PerPlayer, oneSide(c.Query, able), first.Piece == c.Battle.Turn()) {
		return first, combat.Check(c.Current(), first), nil
	}
	buttons := make([]chat.Button, min(len(able), chat.MaxRows*chat.MaxRowButtons))
	for i := range buttons {
		id := "as:" + string(able[i].Piece)
		buttons[i] = chat.Button{ID: id, Token: c.Stamp().ActionToken(id, able[i]), Label: view.PieceName(c.Table, able[i].Piece), Style: chat.Primary}
	}
	return combat.Action{}, nil, &chat.Refusal{Code: whichPiece, Why: askWhichPiece, Rows: chat.Rows(buttons...)}
}

func oneSide(l battle.Query, actions []combat.Action) bool {
	side := func(a combat.Action) combat.Side {
		piece, _ := combat.FindPiece(l.Battle, a.Piece)
		return piece.Side
	}
	return !slices.ContainsFunc(actions, func(a combat.Action) bool { return side(a) != side(actions[0]) })
}

var (
	whyInPerson   = text.New("これは{1}のプレイヤー本人にしかできません。GMも代われません。", "Only the player of {1} can do that. Not even the GM can stand in.")
	whyNameOne    = text.New("どのコマとして行うかを `as:` で指定してください。", "Say which piece does it, with `as:`.")
	askWhichPiece = text.New("どのコマで行いますか？ ボタンで選ぶか、`as:` で指定してください。", "Which piece does it? Press one, or name it with `as:`.")
)

package battle

import (
	"cmp"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// The options that many commands have.
var (
	AsOption     = chat.Option{Name: "as", NameJA: "コマ", About: text.New("どのコマとして（GMや、複数のコマを持つ人）", "As which piece (for the GM, or a player with several)"), Suggested: true}
	PieceOption  = chat.Option{Name: "piece", NameJA: "対象", About: text.New("対象のコマ", "The piece"), Required: true, Suggested: true}
	PlayerOption = chat.Option{Name: "player", NameJA: "プレイヤー", About: text.New("相手", "The person"), Type: chat.UserOption, Required: true}
)

// FindPiece returns the piece that was typed, by id or by name.
func (l Query) FindPiece(typed string) (combat.Piece, error) {
	pieces := l.Battle.Pieces()
	i, err := match.Pick(typed, match.Pieces(pieces), WhyNoSuchPiece)
	if err != nil {
		return combat.Piece{}, err
	}
	return pieces[i], nil
}

// Suggesting returns a command's autocomplete. It knows the as option itself; others may be nil.
func (r *Handler) Suggesting(others func(Query) ([]chat.Suggestion, error)) func(chat.Request) ([]chat.Suggestion, error) {
	return func(request chat.Request) ([]chat.Suggestion, error) {
		t, err := r.Tables.Read(request.Place)
		if err != nil || t.Battle == nil {
			return nil, err
		}
		l := r.NewQuery(t, request)
		switch {
		case request.Focused == AsOption.Name:
			return l.SuggestOwnPieces(), nil
		case others != nil:
			return others(l)
		default:
			return nil, nil
		}
	}
}

// SuggestOwnPieces lists the pieces that the user may act for.
func (l Query) SuggestOwnPieces() []chat.Suggestion {
	return match.Suggestions(match.Pieces(slices.DeleteFunc(l.Battle.Pieces(), func(p combat.Piece) bool { return !l.MayAct(l.Me(), p.ID) })))
}

// As returns the piece named by the as option, which the user may act for, or NoPiece.
func (l Query) As() (combat.PieceID, error) {
	typed := strings.TrimSpace(l.Values[AsOption.Name])
	if typed == "" {
		return combat.NoPiece, nil
	}
	piece, err := l.FindPiece(typed)
	if err != nil {
		return combat.NoPiece, err
	}
	return piece.ID, l.NeedPiece(piece.ID)
}

// Holder returns the cards and marks of a piece that is in the battle.
func (l Query) Holder(piece combat.PieceID) *skill.Holder {
	return skill.Find(l.Battle.(skill.World), piece).Holding()
}

// SuggestingToGM is Suggesting, but gives a player nothing, since it may name secrets.
func (r *Handler) SuggestingToGM(suggest func(Query) ([]chat.Suggestion, error)) func(chat.Request) ([]chat.Suggestion, error) {
	return r.Suggesting(func(l Query) ([]chat.Suggestion, error) {
		if !l.IsGM(l.Me()) {
			return nil, nil
		}
		return suggest(l)
	})
}

// SuggestAllPieces lists every piece.
func SuggestAllPieces(l Query) ([]chat.Suggestion, error) {
	return match.Suggestions(match.Pieces(l.Battle.Pieces())), nil
}

// OnPiece reads the piece option for an override.
func OnPiece(edit func(*Mutation, combat.Piece) error) func(*Mutation) error {
	return func(c *Mutation) error {
		piece, err := c.FindPiece(c.Values[PieceOption.Name])
		if err != nil {
			return err
		}
		return edit(c, piece)
	}
}

// ReadCount reads a number from 1 to most. Left out, it is fallback.
func ReadCount(typed string, fallback, most int) (int, error) {
	if typed == "" {
		return fallback, nil
	}
	n, err := pack.ParseInt(typed)
	if err != nil || n < 1 || n > most {
		return 0, chat.Refuse(chat.BadInput, whyBadCount, pack.Quote(typed), text.Int(most))
	}
	return n, nil
}

// Player returns the user named by the player option, or else the requester.
func (l Query) Player() chat.User {
	id := chat.UserID(l.Values[PlayerOption.Name])
	if id == "" || id == l.Me() {
		return l.Request.User
	}
	return chat.User{ID: id, Name: cmp.Or(l.Names[id], l.Table.User(id).Name)}
}

var (
	WhyNoSuchEncounter = text.New("{1}というエンカウンターは見つかりません。候補から選ぶか、`/encounter new` で作ってください。", "There is no encounter {1}. Pick one of those suggested, or make one with `/encounter new`.")
	WhyNoSuchPiece     = text.New("{1}というコマはこの戦闘にいません。候補から選んでください。", "There is no piece {1} in this battle. Pick one of those suggested.")
	whyBadCount        = text.New("{1}は使えません。1〜{2}の数を書いてください。", "{1} will not do. Write a number from 1 to {2}.")
)

package battle

import (
	"cmp"

	"shinpan/combat"
	"shinpan/render"
)

// taggedPiece returns the piece that an argument of the token tags. An empty argument is NoPiece.
func (l query) taggedPiece(i int) (combat.PieceID, bool) {
	for _, piece := range l.Battle.Pieces() {
		if render.Tag(piece.ID) == l.token.Arg(i) {
			return piece.ID, true
		}
	}
	return combat.NoPiece, l.token.Arg(i) == ""
}

// needPresentBattle refuses a control of any battle but the present one.
func (l query) needPresentBattle() error {
	if l.Battle == nil || l.token.Battle != l.ButtonKey() {
		return l.stale()
	}
	return nil
}

// taggedAction returns the action that the token names. It is stale unless all of that is still there.
func (l query) taggedAction() (combat.Action, error) {
	if err := l.needPresentBattle(); err != nil {
		return combat.Action{}, err
	}
	piece, pieceFound := l.taggedPiece(render.PieceArg)
	target, targetFound := l.taggedPiece(render.TargetArg)
	a := combat.Action{Verb: combat.Verb(l.token.Arg(render.VerbArg)), Piece: piece, Target: target}
	skillTag, valueTag := l.token.Arg(render.SkillArg), l.token.Arg(render.ValueArg)
	whole := func() bool { return render.Tag(a.Skill) == skillTag && render.Tag(a.Value) == valueTag }
	search := []combat.PieceID{piece}
	if piece == combat.NoPiece {
		search = append(search, l.Current().Awaited()...)
	}
	for i := 0; i < len(search) && !whole(); i++ {
		for _, option := range combat.Options(l.Current(), search[i]) {
			if skill := cmp.Or(option.Skill, option.Value.Skill()); render.Tag(skill) == skillTag {
				a.Skill = skill
			}
			if render.Tag(option.Value) == valueTag {
				a.Value = option.Value
			}
		}
	}
	if !pieceFound || !targetFound || !whole() {
		return a, l.stale()
	}
	return a, nil
}

// formAction returns the action of a button that opens a form, or of that form. It refuses one
// that is not the user's to do, or has gone stale meanwhile.
func (l query) formAction() (combat.Action, error) {
	a, err := l.taggedAction()
	switch {
	case err != nil:
		return a, err
	case !l.Fresh(a.Piece, l.token.Clock):
		return a, l.stale()
	default:
		return a, l.needPiece(a.Piece)
	}
}

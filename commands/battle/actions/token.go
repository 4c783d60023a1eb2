package actions

import (
	"cmp"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/render"
)

// taggedAction returns the action that the token names. It is stale unless all of that is still there.
func taggedAction(l battle.Query) (combat.Action, error) {
	if err := l.NeedPresentBattle(); err != nil {
		return combat.Action{}, err
	}
	piece, pieceFound := l.TaggedPiece(render.PieceArg)
	target, targetFound := l.TaggedPiece(render.TargetArg)
	a := combat.Action{Verb: combat.Verb(l.Control.Arg(render.VerbArg)), Piece: piece, Target: target}
	skillTag, valueTag := l.Control.Arg(render.SkillArg), l.Control.Arg(render.ValueArg)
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
		return a, l.Stale()
	}
	return a, nil
}

// formAction returns the action of a button that opens a form, or of that form. It refuses one
// that is not the user's to do, or has gone stale meanwhile.
func formAction(l battle.Query) (combat.Action, error) {
	a, err := taggedAction(l)
	switch {
	case err != nil:
		return a, err
	case !l.Fresh(a.Piece, l.Control.Clock):
		return a, l.Stale()
	default:
		return a, l.NeedPiece(a.Piece)
	}
}

package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// candidate is something that can be typed by id or by name, and is suggested.
type candidate[ID ~string] struct {
	id   ID
	name text.Text
	// note follows the name in a suggestion, and may be nil.
	note text.Text
}

func (c candidate[ID]) label() text.Text { return text.Aside(c.name, c.note) }

// find returns what someone typed: an id first, then a name, then a whole suggestion.
func find[ID ~string](typed string, among []candidate[ID]) (int, bool) {
	for _, matches := range []func(c candidate[ID]) bool{
		func(c candidate[ID]) bool { return string(c.id) == typed },
		func(c candidate[ID]) bool { return text.Fold(string(c.id)) == text.Fold(typed) },
		func(c candidate[ID]) bool { return text.Freeze(c.name).Is(typed) },
		func(c candidate[ID]) bool { return text.Freeze(c.label()).Is(typed) },
	} {
		if i := slices.IndexFunc(among, matches); i >= 0 {
			return i, true
		}
	}
	return 0, false
}

// pick is find, with a refusal that names the nearest match. why takes what was typed.
func pick[ID ~string](typed string, among []candidate[ID], why *text.Message) (int, error) {
	if i, found := find(typed, among); found {
		return i, nil
	}
	var words []string
	for _, c := range among {
		name := text.Freeze(c.name)
		words = append(words, string(c.id), name.JA, name.EN)
	}
	var hint text.Text
	if nearest := pack.Nearest(typed, words); nearest != "" {
		hint = hintNearest.With(text.Literal(nearest))
	}
	return 0, &chat.Refusal{Code: chat.Unknown, Why: text.Lines(why.With(pack.Quote(typed)), hint)}
}

func suggestions[ID ~string](among []candidate[ID]) []chat.Suggestion {
	listed := make([]chat.Suggestion, len(among))
	for i, c := range among {
		listed[i] = chat.Suggestion{Label: c.label(), Value: string(c.id)}
	}
	return listed
}

func named[ID ~string](all []combat.Named[ID]) []candidate[ID] {
	among := make([]candidate[ID], len(all))
	for i, one := range all {
		among[i] = candidate[ID]{id: one.ID, name: one.Name}
	}
	return among
}

func pieceCandidates(pieces []combat.Piece) []candidate[combat.PieceID] {
	among := make([]candidate[combat.PieceID], len(pieces))
	for i, piece := range pieces {
		among[i] = candidate[combat.PieceID]{id: piece.ID, name: piece.Name}
	}
	return among
}

func (l query) findPiece(typed string) (combat.Piece, error) {
	pieces := l.Battle.Pieces()
	i, err := pick(typed, pieceCandidates(pieces), whyNoSuchPiece)
	if err != nil {
		return combat.Piece{}, err
	}
	return pieces[i], nil
}

// slotCandidates lists the different things that actions hold in a slot.
func (l query) slotCandidates(actions []combat.Action, slot combat.Slot) []candidate[string] {
	var among []candidate[string]
	for _, a := range actions {
		id := a.Get(slot)
		if id == "" || slices.ContainsFunc(among, func(c candidate[string]) bool { return c.id == id }) {
			continue
		}
		if slot == combat.TargetSlot {
			among = append(among, candidate[string]{id: id, name: view.PieceName(l.Table, a.Target)})
			continue
		}
		label := view.Label(l.Table, combat.Action{Verb: a.Verb, Piece: a.Piece}.With(slot, id))
		among = append(among, candidate[string]{id, label.Name, label.Cost})
	}
	return among
}

// resolveSlot turns a typed name into an id. What it does not know is left for the game to refuse.
func (l query) resolveSlot(a combat.Action, slot combat.Slot, typed string) string {
	var actions []combat.Action
	if slot == combat.TargetSlot {
		for _, piece := range l.Battle.Pieces() {
			actions = append(actions, combat.Action{Target: piece.ID})
		}
	} else {
		for _, option := range combat.Options(l.Current(), a.Piece) {
			if option.Verb == a.Verb || slot == combat.SkillSlot {
				actions = append(actions, option.Action)
			}
		}
	}
	among := l.slotCandidates(actions, slot)
	if i, found := find(typed, among); found {
		return among[i].id
	}
	return typed
}

// suggesting returns a command's autocomplete. It knows the as option itself; others may be nil.
func (r *Handler) suggesting(others func(query) ([]chat.Suggestion, error)) func(chat.Request) ([]chat.Suggestion, error) {
	return func(request chat.Request) ([]chat.Suggestion, error) {
		t, err := r.Tables.Read(request.Place)
		if err != nil || t.Battle == nil {
			return nil, err
		}
		l := r.newQuery(t, request)
		switch {
		case request.Focused == asOption.Name:
			return l.suggestOwnPieces(), nil
		case others != nil:
			return others(l)
		default:
			return nil, nil
		}
	}
}

// suggestOwnPieces lists the pieces that the user may act for.
func (l query) suggestOwnPieces() []chat.Suggestion {
	return suggestions(pieceCandidates(slices.DeleteFunc(l.Battle.Pieces(), func(p combat.Piece) bool { return !l.MayAct(l.me(), p.ID) })))
}

// suggestSlot lists what the user could put in the focused option now, given the others.
func (l query) suggestSlot(command combat.Command) []chat.Suggestion {
	i := slices.IndexFunc(command.Params, func(p combat.Param) bool { return p.Name == l.Focused })
	pieces, err := l.actors(command, combat.NoPiece)
	if i < 0 || err != nil {
		return nil
	}
	slot := command.Params[i].Slot
	var fitting []combat.Action
	for _, piece := range pieces {
		partial := l.typedAction(command)(piece).With(slot, "")
		fitting = append(fitting, slices.DeleteFunc(combat.Legal(l.Current(), piece), func(a combat.Action) bool { return !a.Extends(partial) })...)
	}
	return suggestions(l.slotCandidates(fitting, slot))
}

var (
	hintNearest    = text.New("もしかして：{1}", "Did you mean {1}?")
	whyNoSuchPiece = text.New("{1}というコマはこの戦闘にいません。候補から選んでください。", "There is no piece {1} in this battle. Pick one of those suggested.")
)

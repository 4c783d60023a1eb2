package actions

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
)

// slotCandidates lists the different things that actions hold in a slot.
func slotCandidates(l battle.Query, actions []combat.Action, slot combat.Slot) []match.Candidate[string] {
	var among []match.Candidate[string]
	for _, a := range actions {
		id := a.Get(slot)
		if id == "" || slices.ContainsFunc(among, func(c match.Candidate[string]) bool { return c.ID == id }) {
			continue
		}
		if slot == combat.TargetSlot {
			among = append(among, match.Candidate[string]{ID: id, Name: view.PieceName(l.Table, a.Target)})
			continue
		}
		label := view.Label(l.Table, combat.Action{Verb: a.Verb, Piece: a.Piece}.With(slot, id))
		among = append(among, match.Candidate[string]{ID: id, Name: label.Name, Note: label.Cost})
	}
	return among
}

// resolveSlot turns a typed name into an id. What it does not know is left for the game to refuse.
func resolveSlot(l battle.Query, a combat.Action, slot combat.Slot, typed string) string {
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
	among := slotCandidates(l, actions, slot)
	if i, found := match.Find(typed, among); found {
		return among[i].ID
	}
	return typed
}

// suggestSlot lists what the user could put in the focused option now, given the others.
func suggestSlot(l battle.Query, command combat.Command) []chat.Suggestion {
	i := slices.IndexFunc(command.Params, func(p combat.Param) bool { return p.Name == l.Focused })
	pieces, err := actors(l, command, combat.NoPiece)
	if i < 0 || err != nil {
		return nil
	}
	slot := command.Params[i].Slot
	var fitting []combat.Action
	for _, piece := range pieces {
		partial := typedAction(l, command)(piece).With(slot, "")
		fitting = append(fitting, slices.DeleteFunc(combat.Legal(l.Current(), piece), func(a combat.Action) bool { return !a.Extends(partial) })...)
	}
	return match.Suggestions(slotCandidates(l, fitting, slot))
}

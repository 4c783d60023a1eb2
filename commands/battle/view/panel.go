package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// Panel is what a seated user may see of a piece that they may act for.
func Panel(t *table.Table, user chat.UserID, piece combat.PieceID) render.PanelView {
	v := render.PanelView{
		Stamp: Stamp(t), Piece: piece, Over: !t.Running(), Options: panelOptions(t, user, piece),
		IsGM: t.IsGM(user), HasOtherPieces: t.IsGM(user) || len(t.Own(user)) > 1, ByHand: len(t.LeftTo(user)) > 0,
	}
	if slices.Contains(t.Current().Awaited(), piece) {
		v.Question = new(question(t, piece))
	} else {
		v.Others = Questions(t)
	}
	if piece != combat.NoPiece {
		v.Sheet, v.HasStandingAnswers = t.Presenter().Sheet(piece), len(StandingAnswers(t, piece)) > 0
	}
	return v
}

// panelOptions gives one button to each answer and each plan, then one to each skill or verb.
func panelOptions(t *table.Table, user chat.UserID, piece combat.PieceID) []render.Option {
	var answers, others []combat.Action
	for _, a := range combat.Legal(t.Current(), piece) {
		switch {
		case a.Verb == combat.Answer:
			answers = append(answers, a)
		case t.Holds(user, piece) || CommandFor(t, a.Verb).Who != combat.ByOwner:
			others = append(others, a)
		}
	}
	plans := Plans(t, piece)
	withOdds := func(actions []combat.Action) (options []render.Option) {
		for _, a := range actions {
			option := actionOption(t, a)
			// A plan's button has the odds already.
			if !slices.ContainsFunc(plans, func(plan combat.Plan) bool { return plan.Decisive == a }) {
				option.Note = func() text.Text { return note(option.Label, odds(t, a)) }
			}
			options = append(options, option)
		}
		return options
	}
	return slices.Concat(formOptions(t, answers), withOdds(foldAmounts(answers)), nearPlans(t, piece, plans), withOdds(foldSlots(t, others)))
}

// nearPlans gives a button to each plan that is not remote, and one to all the rest.
func nearPlans(t *table.Table, piece combat.PieceID, plans []combat.Plan) []render.Option {
	var options []render.Option
	for _, plan := range plans {
		if !plan.Remote && !plan.BoardOnly {
			options = append(options, planOption(t, plan))
		}
	}
	if slices.ContainsFunc(plans, func(plan combat.Plan) bool { return plan.Remote }) {
		options = append(options, morePlans(piece))
	}
	return options
}

func morePlans(piece combat.PieceID) render.Option {
	return render.Option{ID: "plans", Route: render.ToPlan, Action: combat.Action{Piece: piece}, Label: labelMorePlans}
}

// RemotePlans offers the plans that the panel leaves out.
func RemotePlans(t *table.Table, piece combat.PieceID) render.OfferView {
	v := render.OfferView{Stamp: Stamp(t), From: morePlans(piece), Piece: PieceName(t, piece)}
	for _, plan := range Plans(t, piece) {
		if plan.Remote {
			v.Options = append(v.Options, planOption(t, plan))
		}
	}
	return v
}

// foldSlots leaves one action for each skill or verb, whose other slots are offered afterwards.
func foldSlots(t *table.Table, actions []combat.Action) []combat.Action {
	return fold(actions, func(a combat.Action) combat.Action {
		partial := combat.Action{Verb: a.Verb, Piece: a.Piece, Skill: a.Skill}
		// A value that no slash command takes could not be picked afterwards.
		if !slices.ContainsFunc(CommandFor(t, a.Verb).Params, func(p combat.Param) bool { return p.Slot == combat.ValueSlot }) {
			partial.Value = a.Value
		}
		if combat.Check(t.Battle, partial) != combat.Incomplete {
			return a
		}
		return partial
	})
}

// Pieces lists the pieces whose panels a user can open.
func Pieces(t *table.Table, user chat.UserID) []combat.Named[combat.PieceID] {
	var pieces []combat.Named[combat.PieceID]
	for _, piece := range append([]combat.Piece{{Name: text.Freeze(labelGM)}}, t.Battle.Pieces()...) {
		if t.MayAct(user, piece.ID) {
			pieces = append(pieces, combat.Named[combat.PieceID]{ID: piece.ID, Name: piece.Name})
		}
	}
	return pieces
}

var labelMorePlans = text.New("ほかの相手を攻撃…", "Attack another…")

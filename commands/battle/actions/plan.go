package actions

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

func (r handler) pressPlan(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(render.ValueArg) == "" {
		return r.Querying(listPlans)(ctx, request)
	}
	return r.Mutating(followPlan)(ctx, request)
}

func listPlans(l battle.Query) (chat.Reply, error) {
	a, err := formAction(l)
	if err != nil {
		return chat.Reply{}, err
	}
	return l.Privately(render.Offer(view.RemotePlans(l.Table, a.Piece), l.Control.Page))
}

// followPlan does the plan that was pressed, for the first of the user's pieces that has it.
func followPlan(c *battle.Mutation) error {
	if err := c.NeedPresentBattle(); err != nil {
		return err
	}
	named, found := c.TaggedPiece(render.PieceArg)
	if !found {
		return c.Stale()
	}
	pieces, err := actors(c.Query, combat.Command{}, named)
	if err != nil {
		return err
	}
	if outdated(c, combat.Command{}, pieces) {
		return c.Stale()
	}
	for _, piece := range pieces {
		plans := view.Plans(c.Table, piece)
		if i := slices.IndexFunc(plans, func(plan combat.Plan) bool { return render.Tag(plan.ID) == c.Control.Arg(render.ValueArg) }); i >= 0 {
			if refusal := combat.Check(c.Current(), plans[i].Steps[0]); refusal != nil {
				return c.Refused(refusal)
			}
			c.Act(plans[i].Steps...)
			return needConfirmation(c, plans[i].Steps[0])
		}
	}
	body, rows := render.Panel(view.Panel(c.Table, c.Me(), pieces[0]), 0)
	return &chat.Refusal{Code: chat.Code(combat.BadChoice), Why: text.Lines(whyNoSuchPlan.With(view.PieceName(c.Table, pieces[0])), body), Rows: rows}
}

var whyNoSuchPlan = text.New("そのボタンは、いまの{1}には使えないか、むだになります。何も変更していません。", "That button is not possible for {1} now, or would be wasted. Nothing was changed.")

package battle

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// mostPastAnswers bounds what is remembered of one attack.
const mostPastAnswers = 12

func (r *Handler) pressPlan(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(render.ValueArg) == "" {
		return r.querying(listPlans)(ctx, request)
	}
	return r.mutating(followPlan)(ctx, request)
}

func listPlans(l query) (chat.Reply, error) {
	a, err := l.formAction()
	if err != nil {
		return chat.Reply{}, err
	}
	return l.whisper(render.Offer(view.RemotePlans(l.Table, a.Piece), l.token.Page))
}

// followPlan does the plan that was pressed, for the first of the user's pieces that has it.
func followPlan(c *mutation) error {
	if err := c.needPresentBattle(); err != nil {
		return err
	}
	named, found := c.taggedPiece(render.PieceArg)
	if !found {
		return c.stale()
	}
	pieces, err := c.actors(combat.Command{}, named)
	if err != nil {
		return err
	}
	if c.outdated(combat.Command{}, pieces) {
		return c.stale()
	}
	for _, piece := range pieces {
		plans := view.Plans(c.Table, piece)
		if i := slices.IndexFunc(plans, func(plan combat.Plan) bool { return render.Tag(plan.ID) == c.token.Arg(render.ValueArg) }); i >= 0 {
			c.act(plans[i].Steps...)
			return c.needConfirmation(plans[i].Steps[0])
		}
	}
	body, rows := render.Panel(view.Panel(c.Table, c.me(), pieces[0]), 0)
	return &chat.Refusal{Code: chat.Code(combat.BadChoice), Why: text.Lines(whyNoSuchPlan.With(view.PieceName(c.Table, pieces[0])), body), Rows: rows}
}

// rememberAttack keeps an attack, and the answers that follow in its turn, so that it can be offered again.
func (c *mutation) rememberAttack(a combat.Action) {
	past := c.PastAttacks[a.Piece]
	switch prompt, _ := combat.PromptFor(c.Battle, a.Piece); {
	case a.Verb == combat.Attack || a.Target != combat.NoPiece && a.Verb != combat.UseSkill:
		c.RememberAttack(a.Piece, combat.PastAttack{Skill: a.Skill, Target: a.Target})
	case a.Verb == combat.Answer && a.Piece == c.Battle.Turn() && past.Target != combat.NoPiece && len(past.Answers) < mostPastAnswers:
		past.Answers = append(past.Answers, combat.PastAnswer{Kind: prompt.Kind, Choice: a.Value})
		c.RememberAttack(a.Piece, past)
	}
}

var whyNoSuchPlan = text.New("そのボタンは、いまの{1}には使えないか、むだになります。何も変更していません。", "That button is not possible for {1} now, or would be wasted. Nothing was changed.")

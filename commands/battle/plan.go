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
			if refusal := combat.Check(c.Current(), plans[i].Steps[0]); refusal != nil {
				return c.refused(refusal)
			}
			c.act(plans[i].Steps...)
			return c.needConfirmation(plans[i].Steps[0])
		}
	}
	body, rows := render.Panel(view.Panel(c.Table, c.me(), pieces[0]), 0)
	return &chat.Refusal{Code: chat.Code(combat.BadChoice), Why: text.Lines(whyNoSuchPlan.With(view.PieceName(c.Table, pieces[0])), body), Rows: rows}
}

// nextPlanned returns the next step of a plan, once nothing stands in its way. Dice or a secret
// that came up meanwhile end the plan, since its player may now want something else.
func (c *mutation) nextPlanned() (combat.Action, bool) {
	if len(c.Planned) == 0 {
		return combat.Action{}, false
	}
	next, asking := c.Planned[0], len(c.Current().Prompts()) > 0
	switch {
	case c.run.Rolled || c.run.Revealed || c.run.Renewed:
		c.stopPlan()
	case (next.Verb == combat.Answer) == asking && combat.Check(c.Current(), next) == nil:
		c.Planned = c.Planned[1:]
		return next, true
	case !asking:
		c.stopPlan()
	}
	return combat.Action{}, false
}

// interruptPlan ends a plan for an action that it did not reckon with. It reckons with every
// question being declined, and a piece's own card does not change where the piece was going.
func (c *mutation) interruptPlan(a combat.Action) {
	if len(c.Planned) == 0 {
		return
	}
	ownCard := a.Piece == c.Planned[0].Piece && c.Planned[0].Verb != combat.Answer
	if a.Verb != combat.Answer || !c.Game.Declines(a.Value) && !ownCard {
		c.stopPlan()
	}
}

// stopPlan drops what is left of a plan. An answer that is dropped needs no word: its question is asked.
func (c *mutation) stopPlan() {
	if len(c.Planned) > 0 && c.Planned[0].Verb != combat.Answer && !c.Decided() {
		c.run.Acting(text.Name{})
		c.run.Tell(msgPlanStopped, view.PieceName(c.Table, c.Planned[0].Piece))
	}
	c.Planned = nil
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

var (
	msgPlanStopped = text.New("⏸️ 状況が変わったため、{1}の続きの行動は止めました。", "⏸️ Things have changed, so the rest of {1}’s action is not done.")
	whyNoSuchPlan  = text.New("そのボタンは、いまの{1}には使えないか、むだになります。何も変更していません。", "That button is not possible for {1} now, or would be wasted. Nothing was changed.")
)

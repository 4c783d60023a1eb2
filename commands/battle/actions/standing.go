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

// What a standing answer's button does.
const (
	standingOn    = "on"
	standingOff   = "off"
	standingOnAll = "all"
)

func standingTag(answer combat.StandingAnswer) string {
	return render.Tag(string(answer.Kind) + " " + string(answer.Choice))
}

// standingPiece returns the piece whose standing answers are meant.
func standingPiece(l battle.Query) (combat.PieceID, error) {
	if piece, found := l.TaggedPiece(0); !found {
		return combat.NoPiece, l.Stale()
	} else if piece != combat.NoPiece {
		return piece, l.NeedPiece(piece)
	}
	if piece, err := l.As(); err != nil || piece != combat.NoPiece {
		return piece, err
	}
	pieces, err := ownFor(l, combat.Command{})
	if err != nil {
		return combat.NoPiece, err
	}
	return pieces[0], nil
}

func showStanding(l battle.Query) (chat.Reply, error) {
	piece, err := standingPiece(l)
	if err != nil {
		return chat.Reply{}, err
	}
	return l.Privately(standingSheet(l, piece, l.Control.Page))
}

// sharing lists the user's own pieces that can have a standing answer.
func sharing(l battle.Query, answer combat.StandingAnswer) []combat.Piece {
	return slices.DeleteFunc(l.Own(l.Me()), func(p combat.Piece) bool {
		return !slices.ContainsFunc(view.StandingAnswers(l.Table, p.ID), func(other combat.StandingAnswer) bool { return standingTag(other) == standingTag(answer) })
	})
}

func standingSheet(l battle.Query, piece combat.PieceID, page int) (text.Text, []chat.Row) {
	var buttons []chat.Button
	for _, answer := range view.StandingAnswers(l.Table, piece) {
		button := func(id string, label *text.Message, does string) chat.Button {
			return l.Stamp().Button(render.ToStanding, id+":"+string(answer.Choice), label.With(answer.Name), render.Tag(piece), standingTag(answer), does)
		}
		if l.StandingAnswer(piece, answer.Kind) == answer.Choice {
			on := button("ask", labelStandingOn, standingOff)
			on.Style = chat.Success
			buttons = append(buttons, on)
			continue
		}
		buttons = append(buttons, button("always", labelStandingOff, standingOn))
		if len(sharing(l, answer)) > 1 {
			buttons = append(buttons, button("all", labelStandingAll, standingOnAll))
		}
	}
	back := []chat.Button{l.Stamp().MyPanelButton()}
	return askStanding.With(view.PieceName(l.Table, piece)), l.Stamp().Pages(buttons, page, back, render.ToStanding, render.Tag(piece))
}

func (r handler) pressStanding(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(1) == "" {
		return r.Querying(showStanding)(ctx, request)
	}
	return r.Mutating(func(c *battle.Mutation) error {
		if c.Battle == nil || c.Control.Battle != c.ButtonKey() {
			return c.Stale()
		}
		piece, err := standingPiece(c.Query)
		if err != nil {
			return err
		}
		for _, answer := range view.StandingAnswers(c.Table, piece) {
			if standingTag(answer) == c.Control.Arg(1) {
				setStanding(c, piece, answer, c.Control.Arg(2))
			}
		}
		_, answersNow := c.Automatic()
		c.KeepsButtons, c.Actor = !answersNow, piece
		c.After = func() (text.Text, []chat.Row) { return standingSheet(c.Query, piece, 0) }
		return nil
	})(ctx, request)
}

func setStanding(c *battle.Mutation, piece combat.PieceID, answer combat.StandingAnswer, does string) {
	if does == standingOff {
		answer.Choice = ""
	}
	c.SetStandingAnswer(piece, answer.Kind, answer.Choice)
	if does == standingOnAll {
		for _, other := range sharing(c.Query, answer) {
			c.SetStandingAnswer(other.ID, answer.Kind, answer.Choice)
		}
	}
}

var (
	askStanding      = text.New("**{1}**の自動回答です。オンにした答えは、選べるときには聞かずに選ばれ、次の戦闘にも引き継がれます。押すと切り替わります。", "Standing answers for **{1}**. One that is on is given without asking, whenever it is possible, in this battle and the next. Press one to switch it.")
	labelStandingOn  = text.New("✅ {1}", "✅ {1}")
	labelStandingOff = text.New("⬜ {1}", "⬜ {1}")
	labelStandingAll = text.New("自分の全コマ：{1}", "All my pieces: {1}")
)

package battle

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// What a habit's button does.
const (
	habitOn    = "on"
	habitOff   = "off"
	habitOnAll = "all"
)

func habitTag(habit combat.StandingAnswer) string {
	return render.Tag(string(habit.Kind) + " " + string(habit.Choice))
}

// habitPiece returns the piece whose standing answers are meant.
func (l query) habitPiece() (combat.PieceID, error) {
	if piece, found := l.token.Piece(l.Table, 0); !found {
		return combat.NoPiece, l.stale()
	} else if piece != combat.NoPiece {
		return piece, l.needPiece(piece)
	}
	if piece, err := l.as(); err != nil || piece != combat.NoPiece {
		return piece, err
	}
	pieces, err := l.ownFor(combat.Command{})
	if err != nil {
		return combat.NoPiece, err
	}
	return pieces[0], nil
}

func showHabits(l query) (chat.Reply, error) {
	piece, err := l.habitPiece()
	if err != nil {
		return chat.Reply{}, err
	}
	return l.whisper(l.habitSheet(piece, l.token.Page))
}

// sharing lists the user's own pieces that can have a habit.
func (l query) sharing(habit combat.StandingAnswer) []combat.Piece {
	return slices.DeleteFunc(l.Own(l.me()), func(p combat.Piece) bool {
		return !slices.ContainsFunc(l.Presenter().StandingAnswers(p.ID), func(h combat.StandingAnswer) bool { return habitTag(h) == habitTag(habit) })
	})
}

func (l query) habitSheet(piece combat.PieceID, page int) (text.Text, []chat.Row) {
	var buttons []chat.Button
	for _, habit := range l.Presenter().StandingAnswers(piece) {
		button := func(id string, label *text.Message, does string) chat.Button {
			return render.Button(l.Table, render.ToHabits, id+":"+string(habit.Choice), label.With(habit.Name), render.Tag(piece), habitTag(habit), does)
		}
		if l.StandingAnswers[piece][habit.Kind] == habit.Choice {
			on := button("ask", labelHabitOn, habitOff)
			on.Style = chat.Success
			buttons = append(buttons, on)
			continue
		}
		buttons = append(buttons, button("always", labelHabitOff, habitOn))
		if len(l.sharing(habit)) > 1 {
			buttons = append(buttons, button("all", labelHabitAll, habitOnAll))
		}
	}
	back := []chat.Button{render.MyPanelButton(l.Table)}
	return askHabits.With(render.PieceName(l.Table, piece)), render.Page(l.Table, buttons, page, back, render.ToHabits, render.Tag(piece))
}

func (r *Handler) pressHabit(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(1) == "" {
		return r.querying(showHabits)(ctx, request)
	}
	return r.mutating(func(c *mutation) error {
		if c.Battle == nil || c.token.Battle != c.Number {
			return c.stale()
		}
		piece, err := c.habitPiece()
		if err != nil {
			return err
		}
		for _, habit := range c.Presenter().StandingAnswers(piece) {
			if habitTag(habit) == c.token.Arg(1) {
				c.setHabit(piece, habit, c.token.Arg(2))
			}
		}
		_, answersNow := c.automatic()
		c.keepsButtons, c.piece = !answersNow, piece
		c.after = func() (text.Text, []chat.Row) { return c.habitSheet(piece, 0) }
		return nil
	})(ctx, request)
}

func (c *mutation) setHabit(piece combat.PieceID, habit combat.StandingAnswer, does string) {
	if does == habitOff {
		habit.Choice = ""
	}
	c.SetStandingAnswer(piece, habit.Kind, habit.Choice)
	if does == habitOnAll {
		for _, other := range c.sharing(habit) {
			c.SetStandingAnswer(other.ID, habit.Kind, habit.Choice)
		}
	}
}

var (
	askHabits     = text.New("**{1}**の自動回答です。オンにした答えは、この戦闘の間、選べるときには聞かずに選ばれます。押すと切り替わります。", "Standing answers for **{1}**. One that is on is given without asking, whenever it is possible, for this battle. Press one to switch it.")
	labelHabitOn  = text.New("✅ {1}", "✅ {1}")
	labelHabitOff = text.New("⬜ {1}", "⬜ {1}")
	labelHabitAll = text.New("自分の全コマ：{1}", "All my pieces: {1}")
)

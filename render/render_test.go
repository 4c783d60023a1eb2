package render_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

var stamp = render.Stamp{Battle: 40, Clock: 1300}

func ids(rows []chat.Row) (all []string) {
	for _, row := range rows {
		for _, button := range row.Buttons {
			all = append(all, button.ID)
		}
	}
	return all
}

func TestATokenReadsBack(t *testing.T) {
	a := combat.Action{Verb: combat.Attack, Piece: "ann", Skill: "cut", Target: "boss"}
	token := render.ParseToken(stamp.ActionToken("skill:cut", a))
	assert.Equal(t, stamp, token.Stamp)
	assert.Equal(t, "attack", token.Arg(render.VerbArg))
	assert.Equal(t, render.Tag(a.Target), token.Arg(render.TargetArg))
	assert.Empty(t, token.Arg(render.ValueArg)+token.Arg(99))
	assert.False(t, token.Confirmed())

	confirmed := render.ParseToken(token.ConfirmButton(nil).Token)
	assert.True(t, confirmed.Confirmed())
	assert.Equal(t, stamp, confirmed.Stamp, "a confirmation goes stale with the press that it confirms")
	assert.Equal(t, render.Tag(a.Skill), confirmed.Arg(render.SkillArg))
}

// Buttons outlive releases, so this spelling is a promise.
func TestTokensKeepTheirSpelling(t *testing.T) {
	assert.Equal(t, "a|14|104|0|answer|"+render.Tag("ann")+"|||"+render.Tag("take")+"|take",
		stamp.ActionToken("take", combat.Action{Verb: combat.Answer, Piece: "ann", Value: "take"}))
	assert.Equal(t, "5AwpL", render.Tag("a"))
}

func TestAMalformedTokenMatchesNoBattle(t *testing.T) {
	for _, token := range []string{"", "a|1", "a|-1|!|x|x"} {
		assert.Zero(t, render.ParseToken(token).Stamp, token)
	}
}

func TestPagesHoldEveryOptionAndAskOnlyForTheirOwnNotes(t *testing.T) {
	for _, count := range []int{1, render.PageSize, render.PageSize + 1, 60} {
		v, asked := render.OfferView{Stamp: stamp, From: render.Option{Route: render.ToAct}, Piece: text.Literal("Ann")}, 0
		for n := range count {
			v.Options = append(v.Options, render.Option{ID: fmt.Sprint("n:", n), Route: render.ToAct, Note: func() text.Text { asked++; return nil }})
		}
		var seen []string
		for page := 0; page == 0 || len(seen) < count; page++ {
			_, rows := render.Offer(v, page)
			require.LessOrEqual(t, len(rows), chat.MaxRows)
			assert.Equal(t, count > render.PageSize, slices.Contains(ids(rows), "more"))
			seen = append(seen, slices.DeleteFunc(ids(rows), func(id string) bool { return !strings.HasPrefix(id, "n:") })...)
		}
		assert.Len(t, slices.Compact(slices.Sorted(slices.Values(seen))), count)
		assert.Equal(t, count, asked)
	}
}

func TestTheBoardJoinsOnlyQuestionsThatAreTheSame(t *testing.T) {
	question := func(piece, hints string) render.Question {
		return render.Question{Piece: text.Literal(piece), Asks: text.Literal("defend?"), Hints: text.Named(hints).OrNil()}
	}
	board := render.Board(render.BoardView{Stamp: stamp, Questions: []render.Question{question("Ann", ""), question("Bo", "[-3]"), question("Cy", "")}}, nil)
	assert.Equal(t, "⏳ Ann, Cy: defend?\n⏳ Bo: defend? [-3]", text.Plain(board.Status, text.EN))
}

func TestTheBoardOffersTheWayInAndTheWayOn(t *testing.T) {
	for phase, want := range map[combat.Phase][]string{
		combat.Entry: {"join", "panel", "narrate"}, "turn": {"panel", "narrate"}, combat.Over: {"next", "log", "panel", "narrate"},
	} {
		assert.Equal(t, want, ids(render.Board(render.BoardView{Phase: phase}, nil).Rows))
	}
}

func TestAPanelEndsWithTheResultThenTheQuestion(t *testing.T) {
	v := render.PanelView{Sheet: text.Literal("sheet"), Result: text.Literal("result"), Question: &render.Question{Piece: text.Literal("Ann"), Asks: text.Literal("act")}}
	body, rows := render.Panel(v, 0)
	assert.Equal(t, "sheet\n\nresult\nAnn: act", text.Plain(body, text.EN))
	assert.Equal(t, []string{"narrate", "undo"}, ids(rows), "the GM's tools are added, never taken away")

	v.Question, v.Others = nil, []render.Question{{Piece: text.Literal("Bo"), Asks: text.Literal("act")}}
	body, rows = render.Panel(v, 0)
	assert.Equal(t, "sheet\n\nresult\n⏳ Bo: act", text.Plain(body, text.EN))
	assert.Contains(t, ids(rows), "refresh")
}

package battle

import (
	"context"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// What a button of the GM's tools does.
const (
	toolLog     = render.ToolLog
	toolAuto    = "auto"
	toolOdds    = "odds"
	toolEnd     = "close"
	toolRestore = "restore"
)

func showTools(l query) (chat.Reply, error) {
	if err := l.needGM(); err != nil {
		return chat.Reply{}, err
	}
	return l.whisper(l.toolSheet())
}

func (l query) toolSheet() (text.Text, []chat.Row) {
	tool := func(id string, label text.Text) chat.Button {
		return l.stamp().Button(render.ToTools, id, label, id)
	}
	closing := tool(toolEnd, labelEnd)
	closing.Style = chat.Danger
	return text.Lines(msgTools, l.Presenter().Sheet(combat.NoPiece)), append(
		chat.Rows(l.stamp().Button(render.ToAdjust, "adjust", labelAdjust), l.stamp().Button(render.ToRules, "rules", labelRules), tool(toolLog, labelLog)),
		chat.Rows(tool(toolAuto, either(l.Auto, labelAutoOff, labelAutoOn)), tool(toolOdds, either(l.NoOdds, labelOddsOn, labelOddsOff)), closing, l.stamp().MyPanelButton())...)
}

// needFresh refuses a GM's button that was shown before their last override.
func (l query) needFresh() error {
	if l.token.Battle != l.ButtonKey() || l.Kind == chat.Pressed && !l.Fresh(combat.NoPiece, l.token.Clock) {
		return l.stale()
	}
	return nil
}

func (r *Handler) pressTool(ctx context.Context, request chat.Request) (chat.Reply, error) {
	tool := render.ParseToken(request.Token).Arg(0)
	switch tool {
	case "":
		return r.querying(showTools)(ctx, request)
	case toolRestore:
		return r.restore(ctx, request)
	case toolLog:
		return r.querying(showLog)(ctx, request)
	}
	return r.asGM(func(c *mutation) error {
		if err := c.needFresh(); err != nil {
			return err
		}
		c.after = c.toolSheet
		switch tool {
		case toolAuto:
			return c.setAuto(!c.Auto)
		case toolOdds:
			c.Tick()
			c.Touch(combat.NoPiece)
			return c.setOdds(c.NoOdds)
		case toolEnd:
			return end(c)
		default:
			return c.stale()
		}
	})(ctx, request)
}

var (
	msgTools     = text.New("**GMツール**（🔒 はまだ非公開です。ほかの操作は `/help gm`）", "**GM tools** (🔒 marks what is still secret; `/help gm` has the rest)")
	labelAdjust  = text.New("コマを調整", "Adjust a piece")
	labelRules   = text.New("ハウスルール", "House rules")
	labelLog     = text.New("ログ", "Log")
	labelAutoOn  = text.New("エネミーをボットに任せる", "Let the bot run the enemies")
	labelAutoOff = text.New("エネミーを自分で動かす", "Run the enemies myself")
	labelOddsOn  = text.New("確率を表示する", "Show the odds")
	labelOddsOff = text.New("確率を隠す", "Hide the odds")
	labelEnd     = text.New("戦闘を閉じる", "Close the battle")
)

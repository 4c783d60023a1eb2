package tools

import (
	"context"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/campaign"
	"shinpan/commands/battle/history"
	"shinpan/commands/battle/settings"
	"shinpan/commands/battle/setup"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"shinpan/render"
)

// What a button of the GM's tools does.
const (
	toolLog  = render.ToolLog
	toolAuto = "auto"
	toolOdds = "odds"
	toolEnd  = "close"
)

func showTools(l battle.Query) (chat.Reply, error) {
	if err := l.NeedGM(); err != nil {
		return chat.Reply{}, err
	}
	return l.Privately(toolSheet(l))
}

func toolSheet(l battle.Query) (text.Text, []chat.Row) {
	tool := func(id string, label text.Text) chat.Button {
		return l.Stamp().Button(render.ToTools, id, label, id)
	}
	closing := tool(toolEnd, labelEnd)
	closing.Style = chat.Danger
	return text.Lines(msgTools, l.Presenter().Sheet(combat.NoPiece)), append(
		chat.Rows(l.Stamp().Button(render.ToAdjust, "adjust", labelAdjust), l.Stamp().Button(render.ToRules, "rules", labelRules), tool(toolLog, labelLog)),
		chat.Rows(tool(toolAuto, cond.Either(l.Auto, labelAutoOff, labelAutoOn)), tool(toolOdds, cond.Either(l.NoOdds, labelOddsOn, labelOddsOff)), closing, l.Stamp().MyPanelButton())...)
}

func (r handler) pressTool(ctx context.Context, request chat.Request) (chat.Reply, error) {
	tool := render.ParseToken(request.Token).Arg(0)
	switch tool {
	case "":
		return r.Querying(showTools)(ctx, request)
	case campaign.ToolRestore:
		return campaign.Restore(r.Handler, request)
	case toolLog:
		return r.Querying(history.ShowLog)(ctx, request)
	}
	return r.AsGM(func(c *battle.Mutation) error {
		if err := c.NeedFresh(); err != nil {
			return err
		}
		c.After = func() (text.Text, []chat.Row) { return toolSheet(c.Query) }
		switch tool {
		case toolAuto:
			return settings.SetAuto(c, !c.Auto)
		case toolOdds:
			c.Tick()
			c.Touch(combat.NoPiece)
			return settings.SetOdds(c, c.NoOdds)
		case toolEnd:
			return setup.End(c)
		default:
			return c.Stale()
		}
	})(ctx, request)
}

func (r handler) toolCommands() []chat.Command {
	return []chat.Command{
		{Path: "gm tools", PathJA: "gm ツール", About: text.New("秘密の一覧と、GM用のボタンを表示します", "Show your secrets and the GM’s buttons"), Run: r.Querying(showTools)},
	}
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

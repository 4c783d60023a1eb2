// Package actions is what pieces do in a battle: the games' verbs, one-press plans, real dice, standing
// answers, narration and undo.
package actions

import (
	"slices"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: slices.Concat(r.actionCommands(), r.tableCommands()), Routes: map[string]chat.Run{
		string(render.ToAct):      r.pressAction,
		string(render.ToPlan):     r.pressPlan,
		string(render.ToAmounts):  r.Mutating(pickAmounts),
		string(render.ToDice):     r.Mutating(enterRoll),
		string(render.ToPanel):    r.Querying(openPanel),
		string(render.ToPieces):   r.Querying(listPieces),
		string(render.ToNarrate):  r.pressNarrate,
		string(render.ToUndo):     r.undo,
		string(render.ToStanding): r.pressStanding,
	}}
}

func (r handler) tableCommands() []chat.Command {
	return []chat.Command{
		{Path: "panel", PathJA: "パネル", About: text.New("いま自分にできることを、自分だけに表示します", "Show what you can do now, to you alone"), Run: r.Querying(openPanel)},
		{Path: "undo", PathJA: "取り消し", About: text.New("直前の行動や回答を取り消します", "Take back the last action or answer"), Options: []chat.Option{battle.AsOption, battle.SayOption}, Run: r.undo, Suggest: r.Suggesting(nil)},
		{Path: "say", PathJA: "描写", About: text.New("セリフや描写を戦闘ログに残します", "Add a line of narration to the battle"), Run: r.Mutating(narrateOnly), Suggest: r.Suggesting(nil), Options: []chat.Option{
			{Name: "text", NameJA: "内容", About: battle.SayOption.About, Required: true, MaxLength: battle.MaxWords}, battle.AsOption,
		}},
		{Path: "always", PathJA: "自動回答", About: text.New("毎回同じ答えでよい質問を設定します", "Give a standing answer to a prompt that you never want"), Options: []chat.Option{battle.AsOption}, Run: r.Querying(showStanding), Suggest: r.Suggesting(nil)},
	}
}

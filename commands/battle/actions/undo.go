package actions

import (
	"cmp"
	"context"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/campaign"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const nothingToUndo chat.Code = "nothing_to_undo"

func (r handler) undo(_ context.Context, request chat.Request) (chat.Reply, error) {
	return r.Commit(r.Tables.Move, request, func(c *battle.Mutation) error {
		step, found, err := c.LastStep()
		switch {
		case err != nil:
			return err
		case c.Kind == chat.Pressed && c.Control.Stamp != c.Stamp():
			return c.Stale()
		case !found:
			return chat.Refuse(nothingToUndo, whyNothingToUndo)
		case !c.IsGM(c.Me()) && step.By != c.Me() && !oversees(c.Query):
			return chat.Refuse(chat.Forbidden, whyNotYourUndo)
		}
		what, skips := cmp.Or[text.Text](step.What.OrNil(), wordUnnamedStep), c.SinceStep
		if skips && c.Kind == chat.Pressed && !c.Control.Confirmed() {
			return askToConfirm(c, warnEarlierStep.With(what), labelUndoIt)
		}
		owner, denied := c.Owner(), c.NeedOwner()
		if err := c.Rewind(step); err != nil {
			return err
		}
		// Taking back a move or a hand-over is one itself.
		if moved := c.Channel != c.Request.Place.Channel; (moved || c.Owner() != owner) && denied != nil && !c.Controls(c.Table) {
			return denied
		}
		if err := campaign.CheckDestination(c, false); err != nil {
			return err
		}
		// Nothing runs on by itself, or a standing answer would redo what was just undone.
		c.Tick()
		c.KeepsButtons, c.Run.Renewed, c.WereAwaited = true, true, nil
		c.Run.Tell(msgUndone, text.Lines(text.Pair(wordUndone, what), text.When(skips, noteLaterStays)))
		if c.Battle == nil {
			return nil
		}
		return c.Narrate(combat.NoPiece)
	})
}

// oversees is whether the user owns the campaign, and so may take back a guest's battle step by step.
// While playing in that battle, the owner has only a player's rights.
func oversees(l battle.Query) bool { return l.Owner() == l.Me() && (!l.Running() || !l.Seated(l.Me())) }

var (
	msgUndone        = text.New("↩️ {1}", "↩️ {1}")
	wordUndone       = text.New("ひとつ前の操作を取り消しました", "The last step is taken back")
	wordUnnamedStep  = text.New("（内容の記録なし）", "(no record of what it was)")
	noteLaterStays   = text.New("そのあとの描写や設定は、そのまま残ります。", "The narration and settings that came after it stay.")
	warnEarlierStep  = text.New("描写や設定は取り消せません。取り消されるのは、その前のこの操作です：{1}", "Narration and settings cannot be undone. Undo would take back the step before them: {1}")
	labelUndoIt      = text.New("この操作を取り消す", "Take that back")
	whyNothingToUndo = text.New("取り消せる操作はもうありません。GMは `/gm set` で直接直せます。", "There is nothing left to undo. The GM can correct things with `/gm set`.")
	whyNotYourUndo   = text.New("プレイヤーが取り消せるのは、ダイスを振らず秘密も明かさなかった、自分の直前の操作だけです。GMに頼んでください。", "A player can take back only their own last step, and only if it rolled and revealed nothing. Ask the GM.")
)

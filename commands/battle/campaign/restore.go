package campaign

import (
	"slices"
	"strconv"
	"time"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store"
	"shinpan/store/table"
)

// Restore lists the tables that the user can bring back, or brings back the one that is pressed.
func Restore(r *battle.Handler, request chat.Request) (chat.Reply, error) {
	here, err := r.Tables.Read(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	l := r.NewQuery(here, request)
	replaced, err := here.Replaced()
	if err != nil {
		return chat.Reply{}, err
	}
	if request.Kind == chat.Typed {
		return listReplaced(l, replaced)
	}
	i := slices.IndexFunc(replaced, func(one store.Replaced) bool { return render.Tag(one.Place.Channel) == l.Control.Arg(1) })
	if i < 0 {
		return chat.Reply{}, chat.Refuse(chat.Stale, whyNothingReplaced)
	}
	if replaced[i].IsCopy {
		return r.Commit(r.Tables.Change, request, byOwner(func(c *battle.Mutation) error { return goBack(c, replaced[i].Place) }))
	}
	fromKept := func(_ chat.Place, id chat.RequestID, edit func(*table.Table) error) (*table.Table, error) {
		return r.Tables.Move(replaced[i].Place, id, edit)
	}
	return r.Commit(fromKept, request, func(c *battle.Mutation) error {
		present, err := c.Tables.Read(request.Place)
		switch {
		case err != nil:
			return err
		case c.Battle == nil:
			return chat.Refuse(chat.Stale, whyNothingReplaced)
		case !c.Controls(c.Table):
			return c.NeedOwner()
		case present.Running() || present.Battle != nil && !c.Controls(present):
			return chat.Refuse(channelInUse, whyRestoreInUse)
		}
		c.Channel, c.Run.Renewed = request.Place.Channel, true
		c.Run.Tell(msgRestored, c.Request.User.Mention())
		return nil
	})
}

// goBack puts the table back as it was before a guest's battle, however long that has gone on.
func goBack(c *battle.Mutation, place chat.Place) error {
	kept, err := c.Tables.Read(place)
	switch {
	case err != nil:
		return err
	case kept.Battle == nil || !c.Controls(kept):
		return chat.Refuse(chat.Forbidden, whyNothingReplaced)
	}
	c.Run.Renewed, c.WereAwaited = true, nil
	c.Run.Tell(msgGoesBack, c.Request.User.Mention())
	return c.GoBackTo(kept)
}

func listReplaced(l battle.Query, replaced []store.Replaced) (chat.Reply, error) {
	var buttons []chat.Button
	for _, one := range replaced {
		kept, err := l.Tables.Read(one.Place)
		if err != nil {
			return chat.Reply{}, err
		}
		wording := labelRestore
		if one.IsCopy {
			wording = labelBeforeGuest
		}
		if kept.Battle != nil && l.Controls(kept) && (l.Battle != nil || !one.IsCopy) && len(buttons) < chat.MaxRows*chat.MaxRowButtons {
			label := wording.With(text.Literal(one.At.UTC().Format(time.DateOnly)), kept.Battle.Base().Title)
			buttons = append(buttons, l.Stamp().Button(render.ToTools, "restore:"+strconv.Itoa(len(buttons)+1), label, ToolRestore, render.Tag(one.Place.Channel)))
		}
	}
	if buttons == nil {
		return chat.Reply{}, chat.Refuse(chat.Unknown, whyNothingReplaced)
	}
	return l.Privately(askRestore, chat.Rows(buttons...))
}

var (
	msgRestored        = text.New("🛠️ {1}が、置き換えられていた卓を戻しました。", "🛠️ {1} brings back a table that had been replaced.")
	askRestore         = text.New("どの卓を戻しますか？ いまの卓は失われません。置き換えなら30日間は同じように、ゲストの戦闘なら `/undo` で戻せます。", "Which table should come back? What is here now is not lost: a replaced table can be brought back likewise for 30 days, and a guest’s battle by `/undo`.")
	labelRestore       = text.New("{1}に置き換え：{2}", "Replaced {1}: {2}")
	whyNothingReplaced = text.New("このチャンネルに、あなたが戻せる卓はありません。戻せるのは、ここで30日以内に置き換えられた自分の卓です。", "There is no table that you can bring back here. It must be your own, and have been replaced in this channel in the last 30 days.")
	whyRestoreInUse    = text.New("ここには進行中の戦闘か、ほかの人の卓があります。戦闘を終えるか、その卓を `/gm move` で移してもらうか、サーバーの管理者に頼んでください。", "A battle is open here, or the table is someone else’s. End the battle, have that table moved with `/gm move`, or ask a server manager.")
	labelBeforeGuest   = text.New("{1}のゲストの戦闘の前：{2}", "Before a guest’s battle of {1}: {2}")
	msgGoesBack        = text.New("🛠️ {1}が、卓をゲストの戦闘の前の状態に戻しました。", "🛠️ {1} puts the table back as it was before a guest’s battle.")
)

// Package sharing is the commands that put entries in the server's book, or show them to some members.
package sharing

import (
	"context"
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Handler answers the commands and their controls.
type Handler struct{ *lookup.Finder }

const (
	// withField is the option, and the form's field, that names one reader.
	withField = "with"
	// toGMs is the argument that lends an entry to the GMs of the channel's battle.
	toGMs = "gm"
)

// Command puts an entry in the book, or shows it to one member.
func (c *Handler) Command(f lookup.Group) chat.Command {
	command := c.OnEntry(f, "share", "共有", aboutShare, true, c.Publish)
	if f.Kind == "" {
		return command
	}
	command.Options = append(command.Options, chat.Option{Name: withField, NameJA: "相手", About: aboutWith, Type: chat.UserOption})
	publish := command.Run
	command.Run = func(ctx context.Context, request chat.Request) (chat.Reply, error) {
		if request.Values[withField] == "" {
			return publish(ctx, request)
		}
		at, err := c.Find(request, f.Kind, request.Values[f.Option], control.Sharing)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.Lend(request, at)
	}
	return command
}

// alter changes who can read an entry that the requester may change, and then says who can.
func (c *Handler) alter(request chat.Request, at control.Address, edit func(h lookup.Shelved) error) (lookup.Shelved, error) {
	game := c.Game(at.System)
	if game == nil {
		return lookup.Shelved{}, lookup.ErrGone
	}
	shelf, err := c.Library.Change(request, at.System, func(shelf *library.Shelf) error {
		h := lookup.EntryAt(game, shelf, at)
		if h.Record == nil {
			return lookup.ErrGone
		} else if !h.Changeable() {
			return chat.Refuse(chat.Forbidden, whyNotYours, h.Title())
		}
		return edit(h)
	})
	if err != nil {
		return lookup.Shelved{}, err
	}
	return lookup.EntryAt(game, shelf, at), nil
}

// Show says who can read an entry.
func (c *Handler) Show(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err == nil && !h.Changeable() {
		err = chat.Refuse(chat.Forbidden, whyNotYours, h.Title())
	}
	return c.showSharing(request, h, nil, err)
}

// showSharing says who can read an entry, with the ways to change that.
func (c *Handler) showSharing(request chat.Request, h lookup.Shelved, news text.Text, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	at := h.Address()
	lines := []text.Text{news, text.Bold(h.Title())}
	var buttons []chat.Button
	if h.Layer == library.Book && h.Role != library.Secret {
		lines = append(lines, whyInBook)
		buttons = append(buttons, at.To(control.Withdraw, "").Button(labelWithdraw, chat.Secondary))
	} else {
		lines = append(lines, whoReads(h), text.When(at.Kind == pack.Encounters, msgBookSpoils))
		buttons = append(buttons, at.To(control.Publish, "").Button(labelPublish, chat.Primary))
	}
	if h.Layer == library.Private && (at.Kind == pack.Characters || at.Kind == pack.Encounters) {
		if len(c.otherGMs(request)) > 0 {
			buttons = append(buttons, at.To(control.Lend, toGMs).Button(labelShowGM, chat.Primary))
		}
		buttons = append(buttons, at.To(control.Lend, "").Button(labelLend, chat.Secondary))
	}
	if len(h.Readers) > 0 {
		buttons = append(buttons, at.To(control.Unlend, "").Button(labelUnlend, chat.Secondary))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), chat.Rows(append(buttons, at.To(control.Show, "").Button(lookup.LabelBack, chat.Secondary))...)...)), nil
}

func whoReads(h lookup.Shelved) text.Text {
	switch {
	case h.Layer == library.Book:
		return msgSecretInBook
	case len(h.Readers) == 0:
		return msgOnlyYou
	}
	return msgShownTo.With(mentions(h.Readers))
}

func mentions(users []chat.UserID) text.Text {
	var listed []text.Text
	for _, id := range users {
		listed = append(listed, chat.User{ID: id, Name: string(id)}.Mention())
	}
	return text.List(listed...)
}

// otherGMs lists the GMs of the channel's latest battle, but for the requester.
func (c *Handler) otherGMs(request chat.Request) []chat.UserID {
	t, err := c.Tables.Read(request.Place)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.GMs), func(gm chat.UserID) bool { return gm == request.User.ID })
}

// Publish puts an entry in the book.
func (c *Handler) Publish(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.alter(request, at, func(h lookup.Shelved) error { return h.Shelf.Share(h.Key(), library.Chosen) })
	return c.showSharing(request, h, msgPublished, err)
}

// Withdraw takes an entry out of the book.
func (c *Handler) Withdraw(request chat.Request, at control.Address) (chat.Reply, error) {
	var title text.Text
	h, err := c.alter(request, at, func(h lookup.Shelved) error {
		title = h.Title()
		return h.Shelf.Withdraw(h.Key())
	})
	if err == nil && (h.Record == nil || !h.Changeable()) {
		return chat.Say(request.Whisper(msgReturned.With(title))), nil
	}
	return c.showSharing(request, h, msgWithdrawn, err)
}

// Lend shows an entry to a member, or to the channel's GMs. It asks whom if it is not told.
func (c *Handler) Lend(request chat.Request, at control.Address) (chat.Reply, error) {
	readers := []chat.UserID{chat.UserID(request.Values[withField])}
	if at.Argument == toGMs {
		readers = c.otherGMs(request)
	}
	switch {
	case at.Kind != pack.Characters && at.Kind != pack.Encounters || len(readers) == 0:
		return chat.Reply{}, lookup.ErrGone
	case readers[0] == "" && request.Kind == chat.Pressed:
		return chat.Reply{Form: &chat.Form{Token: at.Token(), Title: labelLend, Fields: []chat.Field{
			{Name: withField, Type: chat.UserField, Label: labelReader, Help: helpReader, Required: true},
		}}}, nil
	case readers[0] == "" || readers[0] == request.User.ID:
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyPickOther)
	}
	var added []chat.UserID
	h, err := c.alter(request, at, func(h lookup.Shelved) error {
		if h.Layer == library.Book {
			return chat.Refuse(chat.BadInput, whyInBook)
		}
		added = slices.DeleteFunc(slices.Clone(readers), func(id chat.UserID) bool { return slices.Contains(h.Readers, id) })
		return h.Shelf.Lend(h.Key(), slices.Concat(h.Readers, added))
	})
	reply, err := c.showSharing(request, h, msgLent, err)
	// Even an encounter's name may spoil, so only a character is announced.
	if err == nil && at.Kind == pack.Characters && len(added) > 0 {
		lent := at.To(control.Show, control.LentEntry)
		lent.ID = h.LentID()
		reply.Messages = append(reply.Messages, chat.Message{
			Lang: request.Lang, Body: msgShows.With(request.User.Mention(), h.Heading().Name, mentions(added)), Pings: added,
			Rows: chat.Rows(lent.Button(labelRead, chat.Primary)),
		})
	}
	return reply, err
}

// Unlend stops showing an entry to anyone.
func (c *Handler) Unlend(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.alter(request, at, func(h lookup.Shelved) error { return h.Shelf.Lend(h.Key(), nil) })
	return c.showSharing(request, h, nil, err)
}

// Decline takes an entry that was shown to the requester off their lists.
func (c *Handler) Decline(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err == nil {
		_, err = c.Library.Change(request, at.System, func(shelf *library.Shelf) error {
			shelf.Decline(at.Key())
			return nil
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(request.Whisper(msgDeclined.With(h.Title()))), nil
}

var (
	aboutShare = text.New("{1}をサーバーのブックに入れて、全員で使えるようにします", "Put {1} in the server’s book, for everyone")
	aboutWith  = text.New("ブックには入れず、この人にだけ見せます", "Show it to this person alone, and leave it out of the book")

	labelPublish  = text.New("サーバーのブックに入れる", "Put it in the server’s book")
	labelWithdraw = text.New("ブックから外す", "Take it out of the book")
	labelShowGM   = text.New("このチャンネルのGMに見せる", "Show this channel’s GM")
	labelLend     = text.New("相手を選んで見せる", "Show one person")
	labelUnlend   = text.New("見せるのをやめる", "Stop showing it")
	labelRead     = text.New("キャラクターを見る", "Read the character")
	labelReader   = text.New("見せる相手", "Whom to show")
	helpReader    = text.New("相手は読むことと戦闘に使うことができます。変更できるのはあなただけです。", "They can read it and play it. Only you can change it.")

	msgOnlyYou      = text.New("いまは、あなたにしか見えません。", "Only you can see it now.")
	msgShownTo      = text.New("いまは、あなたと{1}にだけ見えます。", "Only you and {1} can see it now.")
	whyInBook       = text.New("ブックに入っています。サーバーの全員が検索し、読み、使えます。変更できるのは、作った人とサーバー管理者です。", "It is in the book: every member can find, read and use it. Its owner or a server manager can change it.")
	msgSecretInBook = text.New("ブックのエンカウンターの一部です。ネタバレになるので、ほかの人の検索には出ません。", "It is part of an encounter in the book. To spoil nothing, others do not find it by searching.")
	msgBookSpoils   = text.New("ブックに入れると、プレイヤーも中身を読めます。共同GMには「相手を選んで見せる」を使ってください。", "In the book, players can read it too. For a co-GM, use “Show one person”.")
	msgPublished    = text.New("✅ ブックに入れました。", "✅ It is shared.")
	msgWithdrawn    = text.New("✅ ブックから外しました。使っていたメンバーには、写しが残ります。", "✅ It is out of the book. Members who used it keep a copy.")
	msgReturned     = text.New("✅ {1}をブックから外し、作った人に返しました。", "✅ The {1} is out of the book, and back with its owner.")
	msgLent         = text.New("✅ 相手の一覧と候補に出るようになりました。", "✅ It is now in their lists and suggestions.")
	msgShows        = text.New("{1}が「{2}」を{3}に見せています。", "{1} shows “{2}” to {3}.")
	msgDeclined     = text.New("{1}を一覧から外しました。", "The {1} is off your list.")
	whyPickOther    = text.New("自分以外のメンバーを選んでください。", "Pick a member other than yourself.")
	whyNotYours     = text.New("{1}は自分のものではないので、共有の設定は変えられません。複製すれば、自分のものとして共有できます。", "The {1} is not yours to share. Copy it, and share the copy.")
)

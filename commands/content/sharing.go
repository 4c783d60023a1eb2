package content

import (
	"context"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

const (
	// withField is the option, and the form's field, that names one reader.
	withField = "with"
	// toGMs is the argument that lends an entry to the GMs of the channel's battle.
	toGMs = "gm"
	// lentEntry is the argument of the public button that shows an entry to its readers.
	lentEntry = "lent"
)

// shareCommand puts an entry in the book, or shows it to one member.
func (c *handler) shareCommand(f commandGroup) chat.Command {
	command := c.onEntry(f, "share", "共有", aboutShare, true, c.publish)
	if f.kind == "" {
		return command
	}
	command.Options = append(command.Options, chat.Option{Name: withField, NameJA: "相手", About: aboutWith, Type: chat.UserOption})
	publish := command.Run
	command.Run = func(ctx context.Context, request chat.Request) (chat.Reply, error) {
		if request.Values[withField] == "" {
			return publish(ctx, request)
		}
		at, err := c.find(request, f.kind, request.Values[f.option], verbSharing)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.lend(request, at)
	}
	return command
}

// alter changes who can read an entry that the requester may change, and then says who can.
func (c *handler) alter(request chat.Request, at address, edit func(h shelfEntry) error) (shelfEntry, error) {
	game := c.game(at.system)
	if game == nil {
		return shelfEntry{}, errGone
	}
	shelf, err := c.library.Change(request, at.system, func(shelf *library.Shelf) error {
		h := entryAt(game, shelf, at)
		if h.Record == nil {
			return errGone
		} else if !h.own() {
			return chat.Refuse(chat.Forbidden, msgNotYours, h.title())
		}
		return edit(h)
	})
	if err != nil {
		return shelfEntry{}, err
	}
	return entryAt(game, shelf, at), nil
}

func (c *handler) sharing(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err == nil && !h.own() {
		err = chat.Refuse(chat.Forbidden, msgNotYours, h.title())
	}
	return c.showSharing(request, h, nil, err)
}

// showSharing says who can read an entry, with the ways to change that.
func (c *handler) showSharing(request chat.Request, h shelfEntry, news text.Text, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	at := h.address()
	lines := []text.Text{news, text.Bold(h.title())}
	var buttons []chat.Button
	if h.Layer == library.Book && h.Role != library.Secret {
		lines = append(lines, msgInBook)
		buttons = append(buttons, at.to(verbWithdraw, "").button(labelWithdraw, chat.Secondary))
	} else {
		lines = append(lines, h.readers(), text.When(at.kind == pack.Encounters, msgBookSpoils))
		buttons = append(buttons, at.to(verbPublish, "").button(labelPublish, chat.Primary))
	}
	if h.Layer == library.Private && (at.kind == pack.Characters || at.kind == pack.Encounters) {
		if len(c.otherGMs(request)) > 0 {
			buttons = append(buttons, at.to(verbLend, toGMs).button(labelShowGM, chat.Primary))
		}
		buttons = append(buttons, at.to(verbLend, "").button(labelLend, chat.Secondary))
	}
	if len(h.Readers) > 0 {
		buttons = append(buttons, at.to(verbUnlend, "").button(labelUnlend, chat.Secondary))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), chat.Rows(append(buttons, at.to(verbShow, "").button(labelBack, chat.Secondary))...)...)), nil
}

func (h shelfEntry) readers() text.Text {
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
func (c *handler) otherGMs(request chat.Request) []chat.UserID {
	t, err := c.tables.Read(request.Place)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(t.GMs), func(gm chat.UserID) bool { return gm == request.User.ID })
}

func (c *handler) publish(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.alter(request, at, func(h shelfEntry) error { return h.shelf.Share(h.Key(), library.Chosen) })
	return c.showSharing(request, h, msgPublished, err)
}

func (c *handler) withdraw(request chat.Request, at address) (chat.Reply, error) {
	var title text.Text
	h, err := c.alter(request, at, func(h shelfEntry) error {
		title = h.title()
		return h.shelf.Withdraw(h.Key())
	})
	if err == nil && (h.Record == nil || !h.own()) {
		return chat.Say(request.Whisper(msgReturned.With(title))), nil
	}
	return c.showSharing(request, h, msgWithdrawn, err)
}

func (c *handler) lend(request chat.Request, at address) (chat.Reply, error) {
	readers := []chat.UserID{chat.UserID(request.Values[withField])}
	if at.argument == toGMs {
		readers = c.otherGMs(request)
	}
	switch {
	case at.kind != pack.Characters && at.kind != pack.Encounters || len(readers) == 0:
		return chat.Reply{}, errGone
	case readers[0] == "" && request.Kind == chat.Pressed:
		return chat.Reply{Form: &chat.Form{Token: at.token(), Title: labelLend, Fields: []chat.Field{
			{Name: withField, Type: chat.UserField, Label: labelReader, Help: helpReader, Required: true},
		}}}, nil
	case readers[0] == "" || readers[0] == request.User.ID:
		return chat.Reply{}, chat.Refuse(chat.BadInput, msgPickOther)
	}
	var added []chat.UserID
	h, err := c.alter(request, at, func(h shelfEntry) error {
		if h.Layer == library.Book {
			return chat.Refuse(chat.BadInput, msgInBook)
		}
		added = slices.DeleteFunc(slices.Clone(readers), func(id chat.UserID) bool { return slices.Contains(h.Readers, id) })
		return h.shelf.Lend(h.Key(), slices.Concat(h.Readers, added))
	})
	reply, err := c.showSharing(request, h, msgLent, err)
	// Even an encounter's name may spoil, so only a character is announced.
	if err == nil && at.kind == pack.Characters && len(added) > 0 {
		lent := at.to(verbShow, lentEntry)
		lent.id = h.LentID()
		reply.Messages = append(reply.Messages, chat.Message{
			Lang: request.Lang, Body: msgShows.With(request.User.Mention(), h.Heading().Name, mentions(added)), Pings: added,
			Rows: chat.Rows(lent.button(labelRead, chat.Primary)),
		})
	}
	return reply, err
}

func (c *handler) unlend(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.alter(request, at, func(h shelfEntry) error { return h.shelf.Lend(h.Key(), nil) })
	return c.showSharing(request, h, nil, err)
}

func (c *handler) decline(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err == nil {
		_, err = c.library.Change(request, at.system, func(shelf *library.Shelf) error {
			shelf.Decline(at.key())
			return nil
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(request.Whisper(msgDeclined.With(h.title()))), nil
}

var (
	aboutShare = text.New("{1}をサーバーのブックに入れて、全員で使えるようにします", "Put {1} in the server’s book, for everyone")
	aboutWith  = text.New("ブックには入れず、この人にだけ見せます", "Show it to this person alone, and leave it out of the book")

	labelPublish  = text.New("サーバーのブックに入れる", "Put it in the server’s book")
	labelWithdraw = text.New("ブックから外す", "Take it out of the book")
	labelShowGM   = text.New("このチャンネルのGMに見せる", "Show this channel’s GM")
	labelLend     = text.New("相手を選んで見せる", "Show one person")
	labelUnlend   = text.New("見せるのをやめる", "Stop showing it")
	labelBack     = text.New("戻る", "Back")
	labelRead     = text.New("キャラクターを見る", "Read the character")
	labelReader   = text.New("見せる相手", "Whom to show")
	helpReader    = text.New("相手は読むことと戦闘に使うことができます。変更できるのはあなただけです。", "They can read it and play it. Only you can change it.")

	msgOnlyYou      = text.New("いまは、あなたにしか見えません。", "Only you can see it now.")
	msgShownTo      = text.New("いまは、あなたと{1}にだけ見えます。", "Only you and {1} can see it now.")
	msgInBook       = text.New("ブックに入っています。サーバーの全員が検索し、読み、使えます。変更できるのは、作った人とサーバー管理者です。", "It is in the book: every member can find, read and use it. Its owner or a server manager can change it.")
	msgSecretInBook = text.New("ブックのエンカウンターの一部です。ネタバレになるので、ほかの人の検索には出ません。", "It is part of an encounter in the book. To spoil nothing, others do not find it by searching.")
	msgBookSpoils   = text.New("ブックに入れると、プレイヤーも中身を読めます。共同GMには「相手を選んで見せる」を使ってください。", "In the book, players can read it too. For a co-GM, use “Show one person”.")
	msgPublished    = text.New("✅ ブックに入れました。", "✅ It is shared.")
	msgWithdrawn    = text.New("✅ ブックから外しました。使っていたメンバーには、写しが残ります。", "✅ It is out of the book. Members who used it keep a copy.")
	msgReturned     = text.New("✅ {1}をブックから外し、作った人に返しました。", "✅ The {1} is out of the book, and back with its owner.")
	msgLent         = text.New("✅ 相手の一覧と候補に出るようになりました。", "✅ It is now in their lists and suggestions.")
	msgShows        = text.New("{1}が「{2}」を{3}に見せています。", "{1} shows “{2}” to {3}.")
	msgNotReader    = text.New("これは、見せる相手に選ばれた人だけが読めます。自分のキャラクターは `/character show` で見られます。", "Only those to whom it is shown can read it. `/character show` opens your own.")
	msgDeclined     = text.New("{1}を一覧から外しました。", "The {1} is off your list.")
	msgPickOther    = text.New("自分以外のメンバーを選んでください。", "Pick a member other than yourself.")
	msgNotYours     = text.New("{1}は自分のものではないので、共有の設定は変えられません。複製すれば、自分のものとして共有できます。", "The {1} is not yours to share. Copy it, and share the copy.")
)

package editing

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// start opens a new entry's form, once it knows the game.
func (c *Handler) start(request chat.Request, f lookup.Group) (chat.Reply, error) {
	if f.Kind == "" {
		return c.Create(request, control.ParseValue(request.Values["kind"]))
	}
	games := c.GamesAsked(request.Values["game"])
	if len(games) == 1 {
		return c.Create(request, control.Address{System: games[0].Info.Format.System, Kind: f.Kind})
	}
	var buttons, legends []chat.Button
	for _, game := range games {
		legends = append(legends, legendButton(game))
		system := game.Info.Format.System
		buttons = append(buttons, control.Address{System: system, Kind: f.Kind}.To(control.New, string(system)).Button(game.Info.Name, chat.Primary))
	}
	return chat.Say(request.Whisper(msgWhichGame, append(chat.Rows(buttons...), chat.Rows(legends...)...)...)), nil
}

// A form's token holds the id of the entry that it will make, so a form sent twice makes one entry.
func (c *Handler) Create(request chat.Request, at control.Address) (chat.Reply, error) {
	at.ID, at.From = library.NewID(), control.Blank
	return c.OpenForm(request, at.To(control.Save, form.Main), nil)
}

// Copy opens the form of a new entry that starts from another.
func (c *Handler) Copy(request chat.Request, at control.Address) (chat.Reply, error) {
	if h, err := c.Fetch(request, at); err == nil && h.Layer == library.Lent {
		return chat.Reply{}, chat.Refuse(chat.Forbidden, whyOnlyLent, h.Title(), h.Owner.Mention())
	}
	at.ID, at.From = library.NewID(), at.ID
	return c.OpenForm(request, at.To(control.Save, form.Main), nil)
}

// Edit opens a page of the requester's entry, or of a copy of a shared one. With no page named, an
// entry of many pages shows its card, which has them all.
func (c *Handler) Edit(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !h.Changeable():
		return c.Copy(request, at)
	case at.Argument == "" && at.Kind == pack.Encounters:
		return chat.Say(h.Page(request, nil)), nil
	}
	page, found := pressedPage(h, request.Lang, at)
	if !found {
		return chat.Say(h.Page(request, msgOlderCard)), nil
	}
	return c.OpenForm(request, at.To(control.Save, cmp.Or(page.Lasting, page.ID)), nil)
}

// pressedPage finds the page that a control's label named, which may have moved since it was shown.
// A button's stamp sums up its page's title, and a menu's all the titles.
func pressedPage(h lookup.Shelved, lang text.Lang, at control.Address) (form.Page, bool) {
	pages := h.Pages(lang)
	named := func(page form.Page) bool { return lookup.TitleStamp(page) == at.Stamp }
	i := slices.IndexFunc(pages, func(page form.Page) bool { return page.ID == cmp.Or(at.Argument, form.Main) })
	if i < 0 || at.Stamp != "" && !named(pages[i]) && at.Stamp != lookup.TitleStamp(pages...) {
		i = slices.IndexFunc(pages, named)
	}
	if i < 0 {
		return form.Page{}, false
	}
	return pages[i], true
}

// editSession is one page of an entry, open in an editor.
type editSession struct {
	editor *form.Editor
	page   string
	title  text.Text
	form   form.Form
}

func openSession(game *form.Game, shelf *library.Shelf, lang text.Lang, at control.Address) (editSession, error) {
	section, known := shelf.Section(at.Kind)
	entry := shelf.Owned(at.Key())
	copied := entry == nil && at.From != control.Blank
	if copied {
		entry, _ = shelf.Catalog().Find(at.Kind, at.From)
	} else if entry == nil && known {
		entry = game.New(section)
	}
	if entry == nil {
		return editSession{}, lookup.ErrGone
	}
	editor := form.NewEditor(shelf, lang, entry, at.ID)
	if head := editor.Entry.Heading(); copied {
		head.Name = form.CopyName(head.Name)
	}
	pages := game.Pages(editor)
	i := slices.IndexFunc(pages, func(page form.Page) bool { return page.ID == at.Argument || page.Lasting == at.Argument })
	if i < 0 {
		return editSession{}, lookup.ErrGone
	}
	title := text.Pair(section.Name, pages[i].Title)
	if len(pages) == 1 {
		title = section.Name
	}
	return editSession{editor, pages[i].ID, title, pages[i].Open()}, nil
}

func (s editSession) stamp() string { return control.Digest(fmt.Sprint(s.page, s.form.Values())) }

// OpenForm opens a form, holding a draft if there is one.
func (c *Handler) OpenForm(request chat.Request, at control.Address, draft form.Values) (chat.Reply, error) {
	if err := c.NeedNotRunning(request, at.Original()); err != nil {
		return chat.Reply{}, err
	}
	game, shelf, err := c.Open(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := openSession(game, shelf, request.Lang, at)
	if err != nil {
		return chat.Reply{}, err
	}
	// A phone may show the values that it first saw under a token, so each draft gets its own.
	if at.Stamp = s.stamp(); draft != nil {
		at.Stamp += "." + control.Digest(draft)
	}
	return chat.Reply{Form: &chat.Form{Token: at.Token(), Title: s.title, Fields: s.form.Fields(draft)}}, nil
}

// Save stores a form, or keeps it as a draft if it is refused.
func (c *Handler) Save(request chat.Request, at control.Address) (chat.Reply, error) {
	game := c.Game(at.System)
	if game == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	if err := c.NeedNotRunning(request, at.Original()); err != nil {
		return chat.Reply{}, err
	}
	var slips text.Text
	shelf, err := c.Library.Change(request, at.System, func(shelf *library.Shelf) error {
		s, err := openSession(game, shelf, request.Lang, at)
		if err != nil {
			return err
		}
		if opened, _, _ := strings.Cut(at.Stamp, "."); s.stamp() != opened && len(s.form.Changed(request.Values)) > 0 {
			return chat.Refuse(chat.Stale, whyChangedSince)
		}
		if why := s.editor.Submit(s.form, request.Values); why != nil {
			return &chat.Refusal{Code: chat.BadInput, Why: why}
		}
		slips = s.editor.Slips()
		return nil
	})
	if err != nil {
		return chat.Reply{}, c.KeepDraft(request, at, request.Values, err)
	}
	// The entry is saved, and a draft that lingers harms nothing.
	_ = c.Library.DropDraft(request.Place.Guild, request.User.ID, at.Draft())
	h := lookup.EntryAt(game, shelf, at)
	note, apply := c.ToBattle(request, h)
	return chat.Say(h.Page(request, text.Lines(lookup.MsgSaved, slips, note), apply...)), nil
}

var (
	msgWhichGame    = text.New("どのゲームのものを作りますか？", "Which game is it for?")
	whyOnlyLent     = text.New("{1}は{2}が見せてくれているものです。作り替えるなら、「書き出す」で保存して読み込んでください。", "The {1} is one that {2} shows you. To change it, export it and import the file.")
	whyChangedSince = text.New("このフォームを開いた後に、内容が保存されています。このまま保存するなら、開き直して送ってください。", "This was saved after the form was opened. To save yours as well, reopen the form and send it again.")
	msgOlderCard    = text.New("押したボタンの後に内容が変わっています。いまの内容から選び直してください。", "This has changed since that button was shown. Pick again from what it holds now.")
)

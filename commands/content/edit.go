package content

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// start opens a new entry's form, once it knows the game.
func (c *handler) start(request chat.Request, f commandGroup) (chat.Reply, error) {
	if f.kind == "" {
		return c.create(request, parseValue(request.Values["kind"]))
	}
	games := c.gamesAsked(request.Values["game"])
	if len(games) == 1 {
		return c.create(request, address{system: games[0].Info.Format.System, kind: f.kind})
	}
	var buttons, legends []chat.Button
	for _, game := range games {
		legends = append(legends, legendButton(game))
		system := game.Info.Format.System
		buttons = append(buttons, address{system: system, kind: f.kind}.to(verbNew, string(system)).button(game.Info.Name, chat.Primary))
	}
	return chat.Say(request.Whisper(msgWhichGame, append(chat.Rows(buttons...), chat.Rows(legends...)...)...)), nil
}

// A form's token holds the id of the entry that it will make, so a form sent twice makes one entry.
func (c *handler) create(request chat.Request, at address) (chat.Reply, error) {
	at.id, at.from = library.NewID(), blank
	return c.offer(request, at.to(verbSave, form.Main), nil)
}

// blank stands for no entry as what a new one starts from. It cannot be an id.
const blank pack.ID = "+"

func (c *handler) copy(request chat.Request, at address) (chat.Reply, error) {
	if h, err := c.fetch(request, at); err == nil && h.Layer == library.Lent {
		return chat.Reply{}, chat.Refuse(chat.Forbidden, msgOnlyLent, h.title(), h.Owner.Mention())
	}
	at.id, at.from = library.NewID(), at.id
	return c.offer(request, at.to(verbSave, form.Main), nil)
}

// edit opens a page of the requester's entry, or of a copy of a shared one. With no page named, an
// entry of many pages shows its card, which has them all.
func (c *handler) edit(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !h.own():
		return c.copy(request, at)
	case at.argument == "" && at.kind == pack.Encounters:
		return chat.Say(h.card(request, nil)), nil
	}
	page, found := h.pressedPage(request.Lang, at)
	if !found {
		return chat.Say(h.card(request, msgOlderCard)), nil
	}
	return c.offer(request, at.to(verbSave, cmp.Or(page.Lasting, page.ID)), nil)
}

// pressedPage finds the page that a control's label named, which may have moved since it was shown.
// A button's stamp sums up its page's title, and a menu's all the titles.
func (h shelfEntry) pressedPage(lang text.Lang, at address) (form.Page, bool) {
	pages := h.pages(lang)
	named := func(page form.Page) bool { return titleStamp(page) == at.stamp }
	i := slices.IndexFunc(pages, func(page form.Page) bool { return page.ID == cmp.Or(at.argument, form.Main) })
	if i < 0 || at.stamp != "" && !named(pages[i]) && at.stamp != titleStamp(pages...) {
		i = slices.IndexFunc(pages, named)
	}
	if i < 0 {
		return form.Page{}, false
	}
	return pages[i], true
}

func titleStamp(pages ...form.Page) string {
	var titles []text.Name
	for _, page := range pages {
		titles = append(titles, text.Freeze(page.Title))
	}
	return digest(titles)
}

// digest sums a value up in 6 characters at most.
func digest[T any](value T) string {
	sum := fnv.New32a()
	fmt.Fprint(sum, value)
	return strconv.FormatUint(uint64(sum.Sum32()>>1), 36)
}

// editSession is one page of an entry, open in an editor.
type editSession struct {
	editor *form.Editor
	page   string
	title  text.Text
	form   form.Form
}

func openSession(game *form.Game, shelf *library.Shelf, lang text.Lang, at address) (editSession, error) {
	section, known := shelf.Section(at.kind)
	entry := shelf.Owned(at.key())
	copied := entry == nil && at.from != blank
	if copied {
		entry, _ = shelf.Catalog().Find(at.kind, at.from)
	} else if entry == nil && known {
		entry = game.New(section)
	}
	if entry == nil {
		return editSession{}, errGone
	}
	editor := form.NewEditor(shelf, lang, entry, at.id)
	if head := editor.Entry.Heading(); copied {
		head.Name = form.CopyName(head.Name)
	}
	pages := game.Pages(editor)
	i := slices.IndexFunc(pages, func(page form.Page) bool { return page.ID == at.argument || page.Lasting == at.argument })
	if i < 0 {
		return editSession{}, errGone
	}
	title := text.Pair(section.Name, pages[i].Title)
	if len(pages) == 1 {
		title = section.Name
	}
	return editSession{editor, pages[i].ID, title, pages[i].Open()}, nil
}

func (s editSession) stamp() string { return digest(fmt.Sprint(s.page, s.form.Values())) }

// offer opens a form, holding a draft if there is one.
func (c *handler) offer(request chat.Request, at address, draft form.Values) (chat.Reply, error) {
	game, shelf, err := c.open(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	s, err := openSession(game, shelf, request.Lang, at)
	if err != nil {
		return chat.Reply{}, err
	}
	// A phone may show the values that it first saw under a token, so each draft gets its own.
	if at.stamp = s.stamp(); draft != nil {
		at.stamp += "." + digest(draft)
	}
	return chat.Reply{Form: &chat.Form{Token: at.token(), Title: s.title, Fields: s.form.Fields(draft)}}, nil
}

func (c *handler) save(request chat.Request, at address) (chat.Reply, error) {
	game := c.game(at.system)
	if game == nil {
		return chat.Reply{}, errGone
	}
	var slips text.Text
	shelf, err := c.library.Change(request, at.system, func(shelf *library.Shelf) error {
		s, err := openSession(game, shelf, request.Lang, at)
		if err != nil {
			return err
		}
		if opened, _, _ := strings.Cut(at.stamp, "."); s.stamp() != opened && len(s.form.Changed(request.Values)) > 0 {
			return chat.Refuse(chat.Stale, msgChangedSince)
		}
		if why := s.editor.Submit(s.form, request.Values); why != nil {
			return &chat.Refusal{Code: chat.BadInput, Why: why}
		}
		slips = s.editor.Slips()
		return nil
	})
	if err != nil {
		return chat.Reply{}, c.keep(request, at, request.Values, err)
	}
	// The entry is saved, and a draft that lingers harms nothing.
	_ = c.library.DropDraft(request.Place.Guild, request.User.ID, at.draft())
	h := entryAt(game, shelf, at)
	note, apply := c.toBattle(request, h)
	return chat.Say(h.card(request, text.Lines(msgSaved, slips, note), apply...)), nil
}

// draft names the form that a draft is of.
func (a address) draft() string {
	a.verb, a.stamp = verbRetry, ""
	return a.token()
}

// keep stores what was typed into a form that is refused, and adds the button that reopens it.
func (c *handler) keep(request chat.Request, at address, values form.Values, err error) error {
	refusal, refused := errors.AsType[*chat.Refusal](err)
	if !refused || refusal == errGone {
		return err
	}
	if err := c.library.KeepDraft(request.Place.Guild, request.User.ID, library.Draft{Form: at.draft(), Values: values}); err != nil {
		return err
	}
	buttons := []chat.Button{{ID: verbRetry, Token: at.draft(), Label: labelRetry, Style: chat.Primary}}
	if at.kind != "" {
		buttons = append(buttons, address{verb: verbLegend, system: at.system}.button(labelLegend, chat.Secondary))
	}
	return &chat.Refusal{Code: refusal.Code, Why: text.Lines(msgNotSaved, refusal.Why), Rows: chat.Rows(buttons...)}
}

func (c *handler) retry(request chat.Request, at address) (chat.Reply, error) {
	draft, err := c.library.Draft(request.Place.Guild, request.User.ID)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case draft.Form != at.draft():
		return chat.Reply{}, chat.Refuse(chat.Stale, msgNoDraft)
	case at.from == asCorrection:
		return c.offerCorrection(request, at, draft.Values)
	case at.kind == "":
		return c.importForm(at, draft.Values), nil
	}
	return c.offer(request, at.to(verbSave, at.argument), draft.Values)
}

var (
	labelRetry      = text.New("入力に戻って直す", "Reopen and fix")
	msgWhichGame    = text.New("どのゲームのものを作りますか？", "Which game is it for?")
	msgOnlyLent     = text.New("{1}は{2}が見せてくれているものです。作り替えるなら、「書き出す」で保存して読み込んでください。", "The {1} is one that {2} shows you. To change it, export it and import the file.")
	msgSaved        = text.New("✅ 保存しました。", "✅ Saved.")
	msgNotSaved     = text.New("保存していません。入力した内容は残してあります。", "Nothing was saved. What you typed is kept.")
	msgChangedSince = text.New("このフォームを開いた後に、内容が保存されています。このまま保存するなら、開き直して送ってください。", "This was saved after the form was opened. To save yours as well, reopen the form and send it again.")
	msgOlderCard    = text.New("押したボタンの後に内容が変わっています。いまの内容から選び直してください。", "This has changed since that button was shown. Pick again from what it holds now.")
	msgNoDraft      = text.New("この下書きは、保存済みか、新しい下書きに置き換わっています。`/library list` で確かめてください。", "That draft has been saved, or replaced by a newer one. Check with `/library list`.")
)

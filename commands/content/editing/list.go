package editing

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// searchStamp is what a list's buttons remember of the words that were searched for.
func searchStamp(typed string) string {
	const room = 40
	return strings.TrimSuffix(text.Clip(strings.ReplaceAll(text.Fold(typed), "|", " "), room), "…")
}

// mentions reports whether every word is in the entry's name, kind or description.
func (c *Handler) mentions(h lookup.Shelved, words []string, lang text.Lang) bool {
	said := text.Lines(h.Heading().Name, c.Note(library.NamedRecord{Record: h.Record}), text.When(h.Flaw == nil, h.Description()))
	folded := text.Fold(text.Plain(said, lang))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
}

// List shows one page of entries. The argument is the page's number, from 0, and the stamp is what
// was searched for.
func (c *Handler) List(request chat.Request, at control.Address) (chat.Reply, error) {
	damaged := 0
	all, err := c.Search(request, func(shelf *library.Shelf) []*library.Record {
		damaged = shelf.Damaged()
		return shelf.Search(library.Query{Kind: at.Kind})
	})
	if err != nil {
		return chat.Reply{}, err
	}
	words := strings.Fields(at.Stamp)
	if len(words) > 0 {
		all = slices.DeleteFunc(all, func(h lookup.Shelved) bool { return !c.mentions(h, words, request.Lang) })
	}
	pages := slices.Collect(slices.Chunk(all, chat.MaxMenuItems))
	if pages == nil {
		return chat.Say(request.Whisper(msgNoMatch.With(text.Literal(at.Stamp)))), nil
	}
	page, _ := strconv.Atoi(at.Argument) // the first page has no number
	page = min(max(page, 0), len(pages)-1)
	lines := []text.Text{
		text.Bold(msgListPage.With(text.Int(page+1), text.Int(len(pages)))),
		text.When(damaged > 0, msgDamaged.With(text.Int(damaged))),
		text.When(len(words) == 0 && all[0].Layer > library.Book, lookup.MsgNoneOwn),
	}
	for _, h := range pages[page] {
		lines = append(lines, text.Bullet(c.Label(h.Offer())))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append([]chat.Row{c.Menu(control.Show, pages[page])}, lookup.PageTurns(at, control.List, page, len(pages))...)...)), nil
}

var (
	msgListPage = text.New("一覧（{1}/{2}）", "List ({1} of {2})")
	msgNoMatch  = text.New("「{1}」を含むものはありません。言葉を短くして試してください。", "Nothing holds “{1}”. Try fewer words.")
	msgDamaged  = text.New("⚠️ あなたの保存データのうち {1} 件が壊れていて、表示できません。消してはいないので、ボットの管理者に知らせてください。", "⚠️ {1} of your stored records {1|is|are} damaged, and cannot be shown. Nothing was deleted: tell whoever runs the bot.")
)

// Show shows an entry.
func (c *Handler) Show(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if errors.Is(err, lookup.ErrGone) && at.Argument == control.LentEntry {
		return chat.Reply{}, chat.Refuse(chat.Forbidden, whyNotReader)
	} else if err != nil {
		return chat.Reply{}, err
	}
	if h.Revealed = at.Verb == control.Reveal; h.Revealed {
		if err := c.NeedNotRunning(request, at); err != nil {
			return chat.Reply{}, err
		}
	}
	return chat.Say(h.Page(request, nil)), nil
}

var (
	whyNotReader = text.New("これは、見せる相手に選ばれた人だけが読めます。自分のキャラクターは `/character show` で見られます。", "Only those to whom it is shown can read it. `/character show` opens your own.")
)

package content

import (
	"slices"
	"strconv"
	"strings"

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
func (c *handler) mentions(h shelfEntry, words []string, lang text.Lang) bool {
	said := text.Lines(h.Heading().Name, c.note(library.Offer{Record: h.Record}), text.When(h.Flaw == nil, h.describe()))
	folded := text.Fold(text.Plain(said, lang))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(folded, word) })
}

// list shows one page of entries. The argument is the page's number, from 0, and the stamp is what
// was searched for.
func (c *handler) list(request chat.Request, at address) (chat.Reply, error) {
	damaged := 0
	all, err := c.search(request, func(shelf *library.Shelf) []*library.Record {
		damaged = shelf.Damaged()
		return shelf.Search(library.Query{Kind: at.kind})
	})
	if err != nil {
		return chat.Reply{}, err
	}
	words := strings.Fields(at.stamp)
	if len(words) > 0 {
		all = slices.DeleteFunc(all, func(h shelfEntry) bool { return !c.mentions(h, words, request.Lang) })
	}
	pages := slices.Collect(slices.Chunk(all, chat.MaxMenuItems))
	if pages == nil {
		return chat.Say(request.Whisper(msgNoMatch.With(text.Literal(at.stamp)))), nil
	}
	page, _ := strconv.Atoi(at.argument) // the first page has no number
	page = min(max(page, 0), len(pages)-1)
	lines := []text.Text{
		text.Bold(msgListPage.With(text.Int(page+1), text.Int(len(pages)))),
		text.When(damaged > 0, msgDamaged.With(text.Int(damaged))),
		text.When(len(words) == 0 && all[0].Layer > library.Book, msgNoneOwn),
	}
	for _, h := range pages[page] {
		lines = append(lines, text.Bullet(c.label(h.offer())))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append([]chat.Row{c.menu(verbShow, pages[page])}, pageTurns(at, verbList, page, len(pages))...)...)), nil
}

func pageTurns(at address, verb string, page, pages int) []chat.Row {
	var turns []chat.Button
	if page > 0 {
		turns = append(turns, at.to(verb, strconv.Itoa(page-1)).button(labelPrevious, chat.Secondary))
	}
	if page < pages-1 {
		turns = append(turns, at.to(verb, strconv.Itoa(page+1)).button(labelNext, chat.Secondary))
	}
	return chat.Rows(turns...)
}

var (
	labelPrevious = text.New("前へ", "Previous")
	labelNext     = text.New("次へ", "Next")
	msgListPage   = text.New("一覧（{1}/{2}）", "List ({1} of {2})")
	msgNoMatch    = text.New("「{1}」を含むものはありません。言葉を短くして試してください。", "Nothing holds “{1}”. Try fewer words.")
	msgNoneOwn    = text.New("自分のものはまだありません。`/character new` や `/encounter new` で作るか、サンプルを開いて複製できます。", "You have none of your own yet. Make one with `/character new` or `/encounter new`, or open a sample and copy it.")
	msgDamaged    = text.New("⚠️ あなたの保存データのうち {1} 件が壊れていて、表示できません。消してはいないので、ボットの管理者に知らせてください。", "⚠️ {1} of your stored records {1|is|are} damaged, and cannot be shown. Nothing was deleted: tell whoever runs the bot.")
)

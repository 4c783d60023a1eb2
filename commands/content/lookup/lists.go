package lookup

import (
	"strconv"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Names lists the first of many entries.
func Names[E pack.Entry](entries []E) text.Text {
	const most = 20
	var listed []text.Text
	for _, entry := range entries[:min(len(entries), most)] {
		listed = append(listed, entry.Heading().Name)
	}
	if len(entries) > most {
		listed = append(listed, text.Literal("…"))
	}
	return text.List(listed...)
}

// PageTurns leads to the pages on either side of one, which counts from 0.
func PageTurns(at control.Address, verb string, page, pages int) []chat.Row {
	var turns []chat.Button
	if page > 0 {
		turns = append(turns, at.To(verb, strconv.Itoa(page-1)).Button(labelPrevious, chat.Secondary))
	}
	if page < pages-1 {
		turns = append(turns, at.To(verb, strconv.Itoa(page+1)).Button(labelNext, chat.Secondary))
	}
	return chat.Rows(turns...)
}

var (
	labelPrevious = text.New("前へ", "Previous")
	labelNext     = text.New("次へ", "Next")
	MsgNoneOwn    = text.New("自分のものはまだありません。`/character new` や `/encounter new` で作るか、サンプルを開いて複製できます。", "You have none of your own yet. Make one with `/character new` or `/encounter new`, or open a sample and copy it.")
)

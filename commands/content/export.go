package content

import (
	"context"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// download is a private message with files. It leaves the message that was pressed in place.
func download(request chat.Request, body text.Text, files ...chat.File) chat.Reply {
	return chat.Say(chat.Message{Lang: request.Lang, Private: true, Body: body, Files: files})
}

func packFile(p *pack.Pack, format pack.Format) chat.File {
	return chat.File{Name: string(p.System) + ".yaml", Data: pack.Export(p, format)}
}

func (c *handler) exportAll(_ context.Context, request chat.Request) (chat.Reply, error) {
	lines := []text.Text{msgExported}
	var files []chat.File
	for _, game := range c.gamesAsked(request.Values["game"]) {
		shelf, err := c.library.Shelf(request.Place.Guild, request.User.ID, game.Info.Format.System)
		if err != nil {
			return chat.Reply{}, err
		}
		if len(shelf.Own().Entries) > 0 {
			lines = append(lines, text.Pair(game.Info.Name, pack.Count(shelf.Own(), shelf.Format)))
			files = append(files, packFile(shelf.Own(), shelf.Format))
		}
	}
	if files == nil {
		return chat.Reply{}, chat.Refuse(chat.Unknown, msgNoneOwn)
	}
	return download(request, text.Lines(lines...), files...), nil
}

// share writes one entry with its parts, to hand to someone without the rest of a library.
func (c *handler) share(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	if !h.own() {
		return chat.Reply{}, errGone
	}
	reply := download(request, text.Lines(text.Bold(h.shelf.Title(h.entry)), msgExported),
		packFile(&pack.Pack{System: at.system, Entries: h.withParts()}, h.shelf.Format))
	if at.kind == pack.Characters {
		reply.Messages[0].Rows = chat.Rows(at.to(verbExport, "").button(labelCCFOLIA, chat.Secondary))
	}
	return reply, nil
}

// export writes a character for CCFOLIA.
func (c *handler) export(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	if at.kind != pack.Characters {
		return chat.Reply{}, errGone
	}
	if why := h.flaw(); why != nil {
		return chat.Reply{}, chat.Refuse(chat.BadInput, msgBroken, why)
	}
	data, err := h.game.Sheet(h.shelf, request.Lang, h.entry).Clipboard()
	if err != nil {
		return chat.Reply{}, err
	}
	// Shown as code in one message, it can be copied without opening the file.
	const longestShown = 1700
	var shown text.Text
	if line := strings.ReplaceAll(strings.TrimSpace(string(data)), "`", `\u0060`); text.Length(line) <= longestShown {
		shown = text.Code(text.Literal(line))
	}
	return download(request, text.Lines(msgForCCFOLIA, shown), chat.File{Name: "character.json", Data: data}), nil
}

var (
	labelCCFOLIA  = text.New("ココフォリア用に書き出す", "Export for CCFOLIA")
	msgExported   = text.New("書き出しました。`/pack import` で、どのサーバーにも読み込めます。", "Here it is. `/pack import` reads it in any server.")
	msgForCCFOLIA = text.New("この内容をコピーして、ココフォリアのルームに貼り付けてください。", "Copy this and paste it into a CCFOLIA room.")
)

package content

import (
	"context"
	"errors"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Either import command takes either kind of file, since people cannot be expected to tell them apart.
func (c *handler) fileCommands() []chat.Command {
	file := chat.Option{Name: "file", NameJA: "ファイル", About: aboutFile, Type: chat.FileOption}
	return []chat.Command{
		{Path: "character import", PathJA: "キャラクター 読み込み", About: aboutSheetImport, Options: []chat.Option{file, c.gameOption()}, Run: c.upload},
		c.onEntry(characters, verbExport, "書き出し", aboutSheetExport, false, c.export),
		{Path: "pack import", PathJA: "パック 読み込み", About: aboutPackImport, Options: []chat.Option{file}, Run: c.upload},
		{Path: "pack export", PathJA: "パック 書き出し", About: aboutPackExport, Options: []chat.Option{c.gameOption()}, Run: c.exportAll},
	}
}

const pasteField = "data"

func pasteForm(system pack.System, value string) chat.Reply {
	return chat.Reply{Form: &chat.Form{Token: address{verb: verbPaste, system: system, stamp: digest(value)}.token(), Title: titlePaste, Fields: []chat.Field{
		{Name: pasteField, Label: labelPaste, Hint: hintPaste, Value: text.Clip(value, chat.MaxFieldValue), Paragraph: true, Required: true},
	}}}
}

func (c *handler) upload(ctx context.Context, request chat.Request) (chat.Reply, error) {
	file, attached := request.Files["file"]
	if !attached {
		return pasteForm(pack.System(request.Values["game"]), ""), nil
	}
	if file.Size > library.MaxUpload {
		return chat.Reply{}, chat.Refuse(chat.TooLarge, msgLargeUpload, text.Int(pack.MaxFileSize>>20), text.Int(library.MaxUpload>>20))
	}
	data, err := file.Read(ctx, library.MaxUpload)
	if err != nil {
		return chat.Reply{}, chat.Refuse(chat.Failed, msgNotFetched, pack.Quote(file.Name))
	}
	return c.take(ctx, request, data, request.Values["game"])
}

func (c *handler) pasted(ctx context.Context, request chat.Request, at address) (chat.Reply, error) {
	reply, err := c.take(ctx, request, []byte(request.Values[pasteField]), string(at.system))
	// A refusal with buttons has kept a better draft: the character's own form.
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok && refusal.Rows == nil {
		return reply, c.keep(request, at, request.Values, err)
	}
	return reply, err
}

func (c *handler) take(ctx context.Context, request chat.Request, data []byte, system string) (chat.Reply, error) {
	select {
	case c.reading <- struct{}{}:
		defer func() { <-c.reading }()
	case <-ctx.Done():
		return chat.Reply{}, ctx.Err()
	}
	s, problems := charsheet.Read(data)
	switch {
	case problems != nil && len(data) > pack.MaxFileSize:
		return chat.Reply{}, &chat.Refusal{Code: chat.TooLarge, Why: problems.Text()}
	case problems != nil:
		return chat.Reply{}, refuseFile(problems)
	case s != nil:
		return c.takeSheet(request, form.FromSheet(s, c.gamesAsked(system), request.Lang))
	}
	return c.takePack(request, data)
}

func refuseFile(problems pack.Problems) error {
	const most = 10
	var more text.Text
	if len(problems) > most {
		problems, more = problems[:most], msgMoreProblems
	}
	return &chat.Refusal{Code: chat.BadInput, Why: text.Lines(msgNotImported, problems.Text(), more)}
}

func (c *handler) takeSheet(request chat.Request, read form.Import) (chat.Reply, error) {
	at := address{argument: form.Main, system: read.Game.Info.Format.System, kind: pack.Characters, id: library.NewID(), from: blank}
	shelf, err := c.library.Change(request, at.system, func(shelf *library.Shelf) error {
		if _, why := read.Shelve(shelf, request.Lang, at.id); why != nil {
			return &chat.Refusal{Code: chat.BadInput, Why: text.Lines(why, read.Report)}
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, c.keep(request, at, read.Values, err)
	}
	return chat.Say(shelfEntry{read.Game, shelf, shelf.Own().Find(at.kind, at.id)}.card(request, text.Lines(msgSaved, read.Report))), nil
}

func (c *handler) takePack(request chat.Request, data []byte) (chat.Reply, error) {
	var failure error
	p, problems := pack.Parse(data, c.library.Formats(), func(system pack.System) pack.Catalog {
		catalog, err := c.library.Catalog(request.Place.Guild, request.User.ID, system)
		failure = errors.Join(failure, err)
		return catalog
	})
	switch {
	case failure != nil:
		return chat.Reply{}, failure
	case problems != nil:
		return chat.Reply{}, refuseFile(problems)
	case p.Entries == nil:
		return chat.Reply{}, chat.Refuse(chat.BadInput, msgEmptyPack)
	}
	var replaced []pack.Entry
	shelf, err := c.library.Change(request, p.System, func(shelf *library.Shelf) error {
		replaced = nil
		for _, entry := range p.Entries {
			if shelf.Owns(pack.KeyOf(entry)) {
				replaced = append(replaced, entry)
			}
			shelf.Put(entry)
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	game := c.game(p.System)
	body := msgImported.With(game.Info.Name, pack.Count(p, shelf.Format))
	if replaced != nil {
		body = text.Lines(body, msgReplaced.With(names(replaced)))
	}
	// The last sections are the ones to play with.
	var listings []listing
	for i := len(p.Entries) - 1; i >= 0 && len(listings) < chat.MaxMenuItems; i-- {
		listings = append(listings, listingOf(game, shelf, p.Entries[i]))
	}
	return chat.Say(request.Whisper(body, menu(verbShow, hintPick, listings))), nil
}

var (
	aboutFile        = text.New("読み込むファイル。省くと、貼り付ける欄が開きます", "The file to read. Leave it out to paste the text instead")
	aboutSheetImport = text.New("ココフォリアやユドナリウムの駒を読み込みます", "Bring a character from CCFOLIA or Udonarium")
	aboutSheetExport = text.New("{1}をココフォリアの駒として書き出します", "Write {1} out for CCFOLIA")
	aboutPackImport  = text.New("パック（YAML か JSON）を自分のライブラリに読み込みます", "Read a pack (YAML or JSON) into your library")
	aboutPackExport  = text.New("自分のライブラリをパックとして書き出します", "Write your library out as a pack")

	titlePaste = text.New("貼り付けて読み込む", "Paste to import")
	labelPaste = text.New("駒のデータ、チャットパレット、またはパック", "A character, a chat palette or a pack")
	hintPaste  = text.New("4000 文字を超えるときは、ファイルにして添付してください。", "Past 4000 characters, attach it as a file instead.")

	msgLargeUpload  = text.New("ファイルが大きすぎます。パックは {1} MiB、zip は {2} MiB までです。", "The file is too large. A pack can be {1} MiB, and a zip {2} MiB.")
	msgNotFetched   = text.New("「{1}」を受け取れませんでした。もう一度添付してください。", "“{1}” could not be fetched. Attach it again.")
	msgNotImported  = text.New("読み込めませんでした。", "It was not imported.")
	msgMoreProblems = text.New("ほかにもあります。まずここまでを直してください。", "There are more. Fix these first.")
	msgEmptyPack    = text.New("このパックには何も入っていません。スキルやキャラクターを書いてから読み込んでください。", "This pack holds nothing. Add skills or characters to it first.")
	msgImported     = text.New("✅ {1}のパックを読み込みました：{2}", "✅ Imported for {1}: {2}")
	msgReplaced     = text.New("同じ id のものは置き換えました：{1}", "These replaced yours of the same id: {1}")
)

package content

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Either import command takes either kind of file, since people cannot be expected to tell them apart.
func (c *handler) fileCommands() []chat.Command {
	file := chat.Option{Name: fileField, NameJA: "ファイル", About: aboutFile, Type: chat.FileOption}
	share := chat.Option{Name: shareField, NameJA: "共有", About: aboutImportShare, Type: chat.BooleanOption}
	encoding := chat.EncodingOption(pack.Encodings)
	return []chat.Command{
		{Path: "character import", PathJA: "キャラクター 読み込み", About: aboutSheetImport, Options: []chat.Option{file, c.gameOption(), encoding}, Run: c.upload, OnMessage: menuImport},
		c.onEntry(characters, verbExport, "書き出し", aboutSheetExport, false, c.export),
		{Path: "pack import", PathJA: "パック 読み込み", About: aboutPackImport, Options: []chat.Option{file, c.gameOption(), share, encoding}, Run: c.upload},
		{Path: "pack export", PathJA: "パック 書き出し", About: aboutPackExport, Options: []chat.Option{c.gameOption(), formatOption(asPack, asWorkbook, asCSV, asTSV)}, Run: c.exportAll},
		{Path: "pack template", PathJA: "パック ひな形", About: aboutTemplate, Options: []chat.Option{c.gameOption(), formatOption(asWorkbook, asCSV, asTSV)}, Run: c.template},
	}
}

// The import form's fields. The last three are the commands' options too.
const (
	pasteField = "data"
	kindField  = "kind"
	fileField  = "file"
	gameField  = "game"
	shareField = "share"
)

const encodingField = "encoding"

// importForm takes what is pasted, or a file.
func (c *handler) importForm(at address, values form.Values) chat.Reply {
	at.verb, at.stamp = verbPaste, digest(values)
	games := chat.Field{Name: gameField, Type: chat.MenuField, Label: labelGame, Hint: hintGame, Value: values[gameField]}
	for _, game := range c.games {
		games.Items = append(games.Items, chat.MenuItem{Value: string(game.Info.Format.System), Label: game.Info.Name})
	}
	kinds := chat.Field{Name: kindField, Type: chat.MenuField, Label: labelKind, Value: cmp.Or(values[kindField], string(pack.Skills))}
	for _, game := range c.games {
		for _, section := range bulk.CardKinds(game) {
			if !slices.ContainsFunc(kinds.Items, func(item chat.MenuItem) bool { return item.Value == string(section.Kind) }) {
				kinds.Items = append(kinds.Items, chat.MenuItem{Value: string(section.Kind), Label: section.Name})
			}
		}
	}
	return chat.Reply{Form: &chat.Form{Token: at.token(), Title: titlePaste, Fields: []chat.Field{
		{Name: pasteField, Label: labelPaste, Help: helpPaste, Hint: hintPaste, Value: text.Clip(values[pasteField], chat.MaxFieldValue), Paragraph: true},
		{Name: fileField, Type: chat.FileField, Label: labelFile, Help: helpFile},
		games,
		kinds,
		{Name: shareField, Type: chat.MenuField, Label: labelWhere, Value: cmp.Or(values[shareField], "false"), Items: []chat.MenuItem{
			{Value: "false", Label: labelPrivate}, {Value: "true", Label: labelBook},
		}},
	}}}
}

func (c *handler) upload(ctx context.Context, request chat.Request) (chat.Reply, error) {
	switch file, attached := request.Files[fileField]; {
	case request.Target != nil:
		return c.takePosted(ctx, request)
	case attached:
		return c.takeFile(ctx, request, file)
	}
	return c.importForm(address{}, request.Values), nil
}

func (c *handler) takeFile(ctx context.Context, request chat.Request, file chat.Upload) (chat.Reply, error) {
	if file.Size > library.MaxUpload {
		return chat.Reply{}, chat.Refuse(chat.TooLarge, msgLargeUpload, text.Int(pack.MaxFileSize>>20), text.Int(library.MaxUpload>>20))
	}
	data, err := file.Read(ctx, library.MaxUpload)
	if err != nil {
		return chat.Reply{}, chat.Refuse(chat.Failed, msgNotFetched, pack.Quote(file.Name))
	}
	return c.take(ctx, request, file.Name, data)
}

func (c *handler) pasted(ctx context.Context, request chat.Request, at address) (reply chat.Reply, err error) {
	if request.Kind == chat.Pressed {
		return c.answer(ctx, request, at)
	}
	// An earlier version's form has its game in the token.
	request.Values[gameField] = cmp.Or(request.Values[gameField], string(at.system))
	pasted := request.Values[pasteField]
	switch _, attached := request.Files[fileField]; {
	case attached == (strings.TrimSpace(pasted) != ""):
		err = chat.Refuse(chat.BadInput, msgPasteOrFile)
	case attached:
		return c.upload(ctx, request)
	default:
		reply, err = c.take(ctx, request, "", []byte(pasted))
	}
	// A refusal with buttons has kept a better draft: the character's own form.
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok && refusal.Rows == nil {
		return reply, c.keep(request, at, request.Values, err)
	}
	return reply, err
}

func (c *handler) take(ctx context.Context, request chat.Request, name string, data []byte) (chat.Reply, error) {
	select {
	case c.reading <- struct{}{}:
		defer func() { <-c.reading }()
	case <-ctx.Done():
		return chat.Reply{}, ctx.Err()
	}
	decoder := &pack.Decoder{Named: request.Values[encodingField]}
	reply, err := c.takeAny(request, name, data, decoder)
	note := decoder.Note(encodingField + ":")
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok {
		return reply, &chat.Refusal{Code: refusal.Code, Why: text.Lines(refusal.Why, note), Rows: refusal.Rows}
	}
	if err == nil {
		reply.Messages[0].Body = text.Lines(note, reply.Messages[0].Body)
	}
	return reply, err
}

// takeAny tells what kind of file it is, and imports it.
func (c *handler) takeAny(request chat.Request, name string, file []byte, decoder *pack.Decoder) (chat.Reply, error) {
	data, problems := decoder.Decode(file)
	if problems != nil {
		return chat.Reply{}, refuseFile(problems)
	}
	games, share := c.gamesAsked(request.Values[gameField]), request.Values[shareField] == "true"
	if batch, problems := bulk.Read(name, data, games, c.library); problems != nil {
		return chat.Reply{}, refuseFile(problems)
	} else if batch != nil {
		return c.takeBatch(request, batch, share)
	}
	if zipped, problems := packzip.Read(data); problems != nil {
		return chat.Reply{}, refuseFile(problems)
	} else if zipped != nil {
		if data, problems = decoder.Decode(zipped.Pack); problems != nil {
			return chat.Reply{}, refuseFile(problems)
		}
		return c.takePack(request, data, zipped, decoder, share)
	}
	s, problems := charsheet.Read(file, decoder)
	switch {
	case problems != nil && len(data) > pack.MaxFileSize:
		return chat.Reply{}, &chat.Refusal{Code: chat.TooLarge, Why: problems.Text()}
	case problems != nil:
		return chat.Reply{}, refuseFile(problems)
	case s != nil:
		return c.takeSheets(request, s, file)
	}
	if batch, problems := bulk.ReadPage(data, games, pack.Kind(request.Values[kindField])); problems != nil {
		return chat.Reply{}, refuseFile(problems)
	} else if batch != nil {
		return c.takeBatch(request, batch, share)
	}
	return c.takePack(request, data, nil, decoder, share)
}

func refuseFile(problems pack.Problems) error {
	const most = 10
	var more text.Text
	if len(problems) > most {
		problems, more = problems[:most], msgMoreProblems
	}
	return &chat.Refusal{Code: chat.BadInput, Why: text.Lines(msgNotImported, problems.Text(), more)}
}

func (c *handler) takePack(request chat.Request, data []byte, zipped *packzip.Zip, decoder *pack.Decoder, share bool) (chat.Reply, error) {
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
	decoder.NoteCuts(data)
	var im imported
	note, err := c.withPictures(request, p, zipped, func() (err error) {
		im, err = c.importInto(request, c.game(p.System), share, func(shelf *library.Shelf) (keys []pack.Key, _ error) {
			for _, entry := range p.Entries {
				shelf.Put(entry)
				keys = append(keys, pack.KeyOf(entry))
			}
			return keys, nil
		})
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.report(request, im, note), nil
}

var (
	aboutFile        = text.New("読み込むファイル。省くと、貼り付ける欄が開きます", "The file to read. Leave it out to paste the text instead")
	aboutSheetImport = text.New("ココフォリアやユドナリウムの駒を読み込みます", "Bring a character from CCFOLIA or Udonarium")
	aboutSheetExport = text.New("{1}をココフォリアとユドナリウムの駒として書き出します", "Write {1} out for CCFOLIA and Udonarium")
	aboutPackImport  = text.New("カードの文、表（Excel・CSV）、パックをまとめて読み込みます", "Bring in a page of cards, a spreadsheet or a pack")
	aboutPackExport  = text.New("自分のライブラリをパックや表として書き出します", "Write your library out as a pack or a spreadsheet")

	aboutImportShare = text.New("サーバーのブックに入れて、全員で使えるようにします", "Put the entries in the server’s book, for everyone")

	labelFile      = text.New("または、ファイル", "Or a file")
	helpFile       = text.New("表（xlsx・CSV）、パック、駒。表のひな形は /pack template で受け取れます。", "A spreadsheet (xlsx, CSV), a pack or a character. /pack template gives a sheet to fill in.")
	labelGame      = text.New("ゲーム", "Game")
	hintGame       = text.New("中身から判断する", "Tell it from the contents")
	labelWhere     = text.New("入れる場所", "Where it goes")
	labelPrivate   = text.New("自分のライブラリ", "My own library")
	labelBook      = text.New("サーバーのブック（全員が使えます）", "The server’s book, for everyone")
	msgPasteOrFile = text.New("貼り付けるか、ファイルを添付するか、どちらか一方にしてください。", "Either paste something or attach a file, but not both.")

	titlePaste = text.New("貼り付けて読み込む", "Paste to import")
	labelPaste = text.New("カードの文、表、駒のデータ、またはパック", "Cards, rows, a character or a pack")
	helpPaste  = text.New("カードは何枚でも。《名前》 か「名前:」で始めれば、そこで分けます。", "Any number of cards, each starting with 《name》 or “name:”.")
	labelKind  = text.New("貼り付けたカードの種類", "What pasted cards are")
	hintPaste  = text.New("4000 文字を超えるときは、ファイルにして添付してください。", "Past 4000 characters, attach it as a file instead.")

	msgLargeUpload  = text.New("ファイルが大きすぎます。パックは {1} MiB、zip は {2} MiB までです。", "The file is too large. A pack can be {1} MiB, and a zip {2} MiB.")
	msgNotFetched   = text.New("「{1}」を受け取れませんでした。もう一度添付してください。", "“{1}” could not be fetched. Attach it again.")
	msgNotImported  = text.New("読み込めませんでした。", "It was not imported.")
	msgMoreProblems = text.New("ほかにもあります。まずここまでを直してください。", "There are more. Fix these first.")
	msgEmptyPack    = text.New("このパックには何も入っていません。スキルやキャラクターを書いてから読み込んでください。", "This pack holds nothing. Add skills or characters to it first.")
)

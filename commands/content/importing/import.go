// Package importing is the commands that bring in packs, spreadsheets, pages of cards and other tools' sheets.
package importing

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Handler answers the commands and their controls.
type Handler struct {
	*lookup.Finder
	// reading admits one file at a time, which bounds the memory that uploads take.
	reading chan struct{}
}

// New returns a handler.
func New(finder *lookup.Finder) *Handler { return &Handler{finder, make(chan struct{}, 1)} }

// Either import command takes either kind of file, since people cannot be expected to tell them apart.
func (c *Handler) Commands() []chat.Command {
	file := chat.Option{Name: lookup.FileField, NameJA: "ファイル", About: aboutFile, Type: chat.FileOption}
	share := chat.Option{Name: shareField, NameJA: "共有", About: aboutImportShare, Type: chat.BooleanOption}
	encoding := chat.EncodingOption(pack.Encodings)
	return []chat.Command{
		{Path: "character import", PathJA: "キャラクター 読み込み", About: aboutSheetImport, Options: []chat.Option{file, c.GameOption(), encoding}, Run: c.upload, OnMessage: menuImport},
		{Path: "pack import", PathJA: "パック 読み込み", About: aboutPackImport, Options: []chat.Option{file, c.GameOption(), share, encoding}, Run: c.upload},
	}
}

// The import form's own fields. The last is an option of /pack import too.
const (
	pasteField = "data"
	kindField  = "kind"
	shareField = "share"
)

const encodingField = "encoding"

// ImportForm takes what is pasted, or a file.
func (c *Handler) ImportForm(at control.Address, values form.Values) chat.Reply {
	at.Verb, at.Stamp = control.Paste, control.Digest(values)
	games := chat.Field{Name: lookup.GameField, Type: chat.MenuField, Label: labelGame, Hint: hintGame, Value: values[lookup.GameField]}
	for _, game := range c.Games {
		games.Items = append(games.Items, chat.MenuItem{Value: string(game.Info.Format.System), Label: game.Info.Name})
	}
	kinds := chat.Field{Name: kindField, Type: chat.MenuField, Label: labelKind, Value: cmp.Or(values[kindField], string(pack.Skills))}
	for _, game := range c.Games {
		for _, section := range bulk.CardKinds(game) {
			if !slices.ContainsFunc(kinds.Items, func(item chat.MenuItem) bool { return item.Value == string(section.Kind) }) {
				kinds.Items = append(kinds.Items, chat.MenuItem{Value: string(section.Kind), Label: section.Name})
			}
		}
	}
	return chat.Reply{Form: &chat.Form{Token: at.Token(), Title: titlePaste, Fields: []chat.Field{
		{Name: pasteField, Label: labelPaste, Help: helpPaste, Hint: hintPaste, Value: text.Clip(values[pasteField], chat.MaxFieldValue), Paragraph: true},
		{Name: lookup.FileField, Type: chat.FileField, Label: labelFile, Help: helpFile},
		games,
		kinds,
		{Name: shareField, Type: chat.MenuField, Label: labelWhere, Value: cmp.Or(values[shareField], "false"), Items: []chat.MenuItem{
			{Value: "false", Label: labelPrivate}, {Value: "true", Label: labelBook},
		}},
	}}}
}

func (c *Handler) upload(ctx context.Context, request chat.Request) (chat.Reply, error) {
	switch file, attached := request.Files[lookup.FileField]; {
	case request.Target != nil:
		return c.takePosted(ctx, request)
	case attached:
		return c.takeFile(ctx, request, file)
	}
	return c.ImportForm(control.Address{}, request.Values), nil
}

func (c *Handler) takeFile(ctx context.Context, request chat.Request, file chat.Upload) (chat.Reply, error) {
	if file.Size > library.MaxUpload {
		return chat.Reply{}, chat.Refuse(chat.TooLarge, whyLargeUpload, text.Int(pack.MaxFileSize>>20), text.Int(library.MaxUpload>>20))
	}
	data, err := file.Read(ctx, library.MaxUpload)
	if err != nil {
		return chat.Reply{}, chat.Refuse(chat.Failed, lookup.MsgNotFetched, pack.Quote(file.Name))
	}
	return c.take(ctx, request, file.Name, data)
}

// Pasted takes the import form, or the answer to a question about a file.
func (c *Handler) Pasted(ctx context.Context, request chat.Request, at control.Address) (reply chat.Reply, err error) {
	if request.Kind == chat.Pressed {
		return c.answer(ctx, request, at)
	}
	// An earlier version's form has its game in the token.
	request.Values[lookup.GameField] = cmp.Or(request.Values[lookup.GameField], string(at.System))
	pasted := request.Values[pasteField]
	switch _, attached := request.Files[lookup.FileField]; {
	case attached == (strings.TrimSpace(pasted) != ""):
		err = chat.Refuse(chat.BadInput, whyPasteOrFile)
	case attached:
		return c.upload(ctx, request)
	default:
		reply, err = c.take(ctx, request, "", []byte(pasted))
	}
	// A refusal with buttons has kept a better draft: the character's own form.
	if refusal, ok := errors.AsType[*chat.Refusal](err); ok && refusal.Rows == nil {
		return reply, c.KeepDraft(request, at, request.Values, err)
	}
	return reply, err
}

func (c *Handler) take(ctx context.Context, request chat.Request, name string, data []byte) (chat.Reply, error) {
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
func (c *Handler) takeAny(request chat.Request, name string, file []byte, decoder *pack.Decoder) (chat.Reply, error) {
	data, problems := decoder.Decode(file)
	if problems != nil {
		return chat.Reply{}, refuseFile(problems)
	}
	games, share := c.GamesAsked(request.Values[lookup.GameField]), request.Values[shareField] == "true"
	if batch, problems := bulk.Read(name, data, games, c.Library); problems != nil {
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

func (c *Handler) takePack(request chat.Request, data []byte, zipped *packzip.Zip, decoder *pack.Decoder, share bool) (chat.Reply, error) {
	var failure error
	p, problems := pack.Parse(data, c.Library.Formats(), func(system pack.System) pack.Catalog {
		catalog, err := c.Library.Catalog(request.Place.Guild, request.User.ID, system)
		failure = errors.Join(failure, err)
		return catalog
	})
	switch {
	case failure != nil:
		return chat.Reply{}, failure
	case problems != nil:
		return chat.Reply{}, refuseFile(problems)
	case p.Entries == nil:
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyEmptyPack)
	}
	decoder.NoteCuts(data)
	var im imported
	note, err := c.withPictures(request, p, zipped, func() (err error) {
		im, err = c.importInto(request, c.Game(p.System), share, func(shelf *library.Shelf) (keys []pack.Key, _ error) {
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
	aboutPackImport  = text.New("カードの文、表（Excel・CSV）、パックをまとめて読み込みます", "Bring in a page of cards, a spreadsheet or a pack")

	aboutImportShare = text.New("サーバーのブックに入れて、全員で使えるようにします", "Put the entries in the server’s book, for everyone")

	labelFile      = text.New("または、ファイル", "Or a file")
	helpFile       = text.New("表（xlsx・CSV）、パック、駒。表のひな形は /pack template で受け取れます。", "A spreadsheet (xlsx, CSV), a pack or a character. /pack template gives a sheet to fill in.")
	labelGame      = text.New("ゲーム", "Game")
	hintGame       = text.New("中身から判断する", "Tell it from the contents")
	labelWhere     = text.New("入れる場所", "Where it goes")
	labelPrivate   = text.New("自分のライブラリ", "My own library")
	labelBook      = text.New("サーバーのブック（全員が使えます）", "The server’s book, for everyone")
	whyPasteOrFile = text.New("貼り付けるか、ファイルを添付するか、どちらか一方にしてください。", "Either paste something or attach a file, but not both.")

	titlePaste = text.New("貼り付けて読み込む", "Paste to import")
	labelPaste = text.New("カードの文、表、駒のデータ、またはパック", "Cards, rows, a character or a pack")
	helpPaste  = text.New("カードは何枚でも。《名前》 か「名前:」で始めれば、そこで分けます。", "Any number of cards, each starting with 《name》 or “name:”.")
	labelKind  = text.New("貼り付けたカードの種類", "What pasted cards are")
	hintPaste  = text.New("4000 文字を超えるときは、ファイルにして添付してください。", "Past 4000 characters, attach it as a file instead.")

	whyLargeUpload  = text.New("ファイルが大きすぎます。パックは {1} MiB、zip は {2} MiB までです。", "The file is too large. A pack can be {1} MiB, and a zip {2} MiB.")
	msgNotImported  = text.New("読み込めませんでした。", "It was not imported.")
	msgMoreProblems = text.New("ほかにもあります。まずここまでを直してください。", "There are more. Fix these first.")
	whyEmptyPack    = text.New("このパックには何も入っていません。スキルやキャラクターを書いてから読み込んでください。", "This pack holds nothing. Add skills or characters to it first.")
)

package importing

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// The questions about a file of sheets. An answer is the argument of a paste's token, and joins the
// options that the file came with.
const (
	// sheetField holds the index of the character that is meant.
	sheetField = "sheet"
	whichGame  = chat.Code("which_game")
)

// takeSheets imports the character that is meant, and offers the file's others.
func (c *Handler) takeSheets(request chat.Request, file *charsheet.File, data []byte) (chat.Reply, error) {
	waiting := func() string {
		return c.Library.Uploads.Keep(request, library.Upload{Data: data, Values: maps.Clone(request.Values)})
	}
	index, err := strconv.Atoi(request.Values[sheetField])
	if err != nil && file.Room && len(file.Sheets) > 1 {
		return chat.Say(offerSheets(request, askPiece, file, waiting())), nil
	}
	if index < 0 || index >= len(file.Sheets) {
		return chat.Reply{}, errUploadGone
	}
	s := file.Sheets[index]
	game := form.SheetGame(s, c.GamesAsked(request.Values[lookup.GameField]))
	if game == nil {
		return chat.Reply{}, c.askGame(s, waiting(), index)
	}
	reply, failure := c.takeSheet(request, game.Import(s, request.Lang), s.Picture)
	if failure == nil && err != nil && len(file.Sheets) > 1 {
		reply.Messages = append(reply.Messages, offerSheets(request, askOthers, file, waiting()))
	}
	return reply, failure
}

func answerToken(field, value, upload string, index int) string {
	return control.Address{Verb: control.Paste, Argument: field + ":" + value, ID: pack.ID(strconv.Itoa(index)), Stamp: upload}.Token()
}

func offerSheets(request chat.Request, question text.Text, file *charsheet.File, upload string) chat.Message {
	var items []chat.MenuItem
	var names []text.Text
	for i, s := range file.Sheets {
		names = append(names, pack.Quote(s.Name))
		items = append(items, chat.MenuItem{Value: strconv.Itoa(i), Label: text.Words(text.Literal(strconv.Itoa(i+1)+"."), names[i])})
	}
	message := chat.Message{Lang: request.Lang, Private: true, Body: text.Lines(question, text.List(names[:min(len(names), chat.MaxMenuItems)]...))}
	for some := range slices.Chunk(items, chat.MaxMenuItems) {
		menu := &chat.Menu{ID: sheetField + strings.Repeat("+", len(message.Rows)), Token: answerToken(sheetField, some[0].Value, upload, 0), Hint: hintPiece, Items: some}
		message.Rows = append(message.Rows, chat.Row{Menu: menu})
	}
	return message
}

func (c *Handler) askGame(s *charsheet.Sheet, upload string, index int) error {
	var buttons []chat.Button
	for _, game := range c.Games {
		system := string(game.Info.Format.System)
		buttons = append(buttons, chat.Button{ID: lookup.GameField + ":" + system, Token: answerToken(lookup.GameField, system, upload, index), Label: game.Info.Name, Style: chat.Primary})
	}
	return &chat.Refusal{Code: whichGame, Why: text.Aside(askGame, text.When(s.Name != "", pack.Quote(s.Name))), Rows: chat.Rows(buttons...)}
}

// answer goes on with the import that a question was about.
func (c *Handler) answer(ctx context.Context, request chat.Request, at control.Address) (chat.Reply, error) {
	upload, found := c.Library.Uploads.Find(request, at.Stamp)
	if !found {
		return chat.Reply{}, errUploadGone
	}
	request.Values = map[string]string{}
	maps.Copy(request.Values, upload.Values)
	if field, value, _ := strings.Cut(at.Argument, ":"); field == lookup.GameField {
		request.Values[lookup.GameField], request.Values[sheetField] = value, string(at.ID)
	} else {
		// The menu stays, for the next character.
		request.Values[sheetField], request.FromPrivate = request.Picked, false
	}
	return c.take(ctx, request, "", upload.Data)
}

func (c *Handler) takeSheet(request chat.Request, read form.Import, pictureFile []byte) (chat.Reply, error) {
	at := control.Address{Argument: form.Main, System: read.Game.Info.Format.System, Kind: pack.Characters, ID: library.NewID(), From: control.Blank}
	var im imported
	var report text.Text
	note, err := c.withSheetPicture(request, pictureFile, func(name pack.Picture) (err error) {
		im, err = c.importInto(request, read.Game, request.Values[shareField] == "true", func(shelf *library.Shelf) ([]pack.Key, error) {
			made, account, why := read.Shelve(shelf, at.ID)
			if report = account; why != nil {
				return nil, &chat.Refusal{Code: chat.BadInput, Why: text.Lines(why, report)}
			}
			made = form.Clone(made)
			pack.Portraits(made)[0].Picture = name
			shelf.Put(made)
			return []pack.Key{at.Key()}, nil
		})
		return err
	})
	if err != nil {
		return chat.Reply{}, c.KeepDraft(request, at, read.Values, err)
	}
	h := im.entries()[0]
	old := olderNamesake(h)
	if old == nil {
		return chat.Say(h.Page(request, text.Lines(lookup.MsgSaved, report, note))), nil
	}
	at.From = old.Heading().ID
	news := text.Lines(lookup.MsgSaved, msgNamesake.With(h.Shelf.Call(old)), report, note)
	return chat.Say(h.Page(request, news, at.To(control.Replace, "").Button(labelReplace, chat.Primary))), nil
}

var (
	askPiece      = text.New("ユドナリウムのルームです。どの駒を読み込みますか？ 続けて何体でも選べます。", "This is an Udonarium room. Which character is to be imported? You can pick one after another.")
	askOthers     = text.New("最初の駒を読み込みました。ほかの駒も、ここから読み込めます。", "The first character is imported. The others can be imported from here.")
	hintPiece     = text.New("読み込む駒", "The character to import")
	askGame       = text.New("どのゲームのキャラクターか、シートからは分かりません。ボタンか `game:` で選んでください", "The sheet does not show which game it is for. Press one, or give `game:`")
	errUploadGone = chat.Refuse(chat.Stale, text.New("そのファイルはもう預かっていません。`/character import` で、もう一度送ってください。", "That file is no longer held. Send it again with `/character import`."))
)

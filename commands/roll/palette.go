package roll

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
)

const (
	paletteRoute   = "palette"
	lineField      = "roll"
	characterField = "character"
)

// A palette's token holds the character, then one of these.
const (
	verbPick = "roll"
	verbEdit = "edit-palette"
)

func paletteToken(who character, verb string) string { return paletteRoute + "|" + who.id + "|" + verb }

// onPalette is a command on the palette of a character.
type onPalette func(ctx context.Context, request chat.Request, who character) (chat.Reply, error)

func (h *Handler) paletteCommands() []chat.Command {
	command := func(verb, verbJA string, about text.Text, run onPalette, options ...chat.Option) chat.Command {
		return chat.Command{
			Path: "palette " + verb, PathJA: "パレット " + verbJA, About: about, Options: options, Suggest: h.suggesting(nil),
			Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
				return h.withCharacter(ctx, request, request.Values[asField]+request.Values[characterField], run)
			},
		}
	}
	line := chat.Option{Name: lineField, NameJA: "ロール", About: aboutSavedLine, Required: true, FreeText: true}
	remove := command("remove", "削除", aboutRemoveLine, h.removeLine, chat.Option{Name: lineField, NameJA: line.NameJA, About: aboutWhichLine, Required: true, Suggested: true, FreeText: true}, asOption)
	remove.Suggest = h.suggesting(func(_ chat.Request, who character) ([]string, error) { return who.palette.Lines, nil })
	return []chat.Command{
		command("show", "表示", aboutShowPalette, func(_ context.Context, request chat.Request, who character) (chat.Reply, error) {
			return h.showPalette(request, who, nil), nil
		}, asOption),
		command("save", "保存", aboutSaveLine, h.saveLine, line, asOption),
		remove,
		command("edit", "編集", aboutEditPalette, h.editPalette, asOption,
			chat.Option{Name: fileField, NameJA: "ファイル", About: aboutPaletteFile, Type: chat.FileOption}, chat.EncodingOption(pack.Encodings)),
		command("use", "切り替え", aboutUsePalette, h.usePalette,
			chat.Option{Name: characterField, NameJA: "キャラクター", About: aboutWhose, Required: true, Suggested: true}),
	}
}

func (h *Handler) withCharacter(ctx context.Context, request chat.Request, name string, run onPalette) (chat.Reply, error) {
	t, err := h.Tables.Read(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	who, err := h.character(request, t, name)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !who.exists():
		return chat.Reply{}, chat.Refuse(chat.Unknown, whyNoCharacter)
	case who.record == nil:
		return chat.Reply{}, chat.Refuse(chat.Unknown, whyNoPalette, who.name)
	}
	return run(ctx, request, who)
}

// followPalette takes a palette's menus, its button and its form.
func (h *Handler) followPalette(ctx context.Context, request chat.Request) (chat.Reply, error) {
	parts := append(strings.Split(request.Token, "|"), "", "")
	if parts[2] == verbPick {
		return h.roll(ctx, request, asked{Typed: request.Picked, As: parts[1]})
	}
	return h.withCharacter(ctx, request, parts[1], func(ctx context.Context, request chat.Request, who character) (chat.Reply, error) {
		if request.Kind == chat.Submitted {
			return h.rewrite(request, who, msgPaletteSaved, func(string) (string, error) { return request.Values[textField], nil })
		}
		return h.editPalette(ctx, request, who)
	})
}

// showPalette lists the palette in private, with menus that roll its lines.
func (h *Handler) showPalette(request chat.Request, who character, news text.Text) chat.Reply {
	const longestShown = 600
	var rows []chat.Row
	for some := range slices.Chunk(h.usable(request, who, "", (chat.MaxRows-1)*chat.MaxMenuItems), chat.MaxMenuItems) {
		id := "line" + strconv.Itoa(len(rows)+1)
		menu := &chat.Menu{ID: id, Token: paletteToken(who, verbPick+"|"+id), Hint: text.Aside(hintPickLine, text.When(rows != nil, text.Int(len(rows)+1)))}
		for _, line := range some {
			menu.Items = append(menu.Items, chat.MenuItem{Value: line, Label: text.Literal(line)})
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	source, listed := who.paletteText(), text.Text(msgEmptyPalette)
	if source != "" {
		listed = text.Literal(text.Clip(source, longestShown))
	}
	rows = append(rows, chat.Rows(chat.Button{ID: verbEdit, Token: paletteToken(who, verbEdit), Label: labelEditPalette})...)
	message := request.Whisper(text.Lines(news, text.Bold(titlePalette.With(who.name)), listed), rows...)
	if text.Length(source) > longestShown {
		message.Files = []chat.File{paletteFile(source)}
	}
	return chat.Say(message)
}

func paletteFile(source string) chat.File {
	return chat.File{Name: "palette.txt", Data: []byte(source + "\n")}
}

func (h *Handler) usePalette(_ context.Context, request chat.Request, who character) (chat.Reply, error) {
	reply := h.showPalette(request, who, msgInUse.With(who.name))
	return h.update(request, func(tx *store.Tx) (chat.Reply, error) {
		return reply, tx.PutPaletteInUse(request.Place.Guild, request.User.ID, string(who.record.Heading().ID))
	})
}

func (h *Handler) saveLine(_ context.Context, request chat.Request, who character) (chat.Reply, error) {
	line := strings.Join(strings.Fields(request.Values[lineField]), " ")
	if len(palette.Parse(line).Variables) == 0 {
		if err := h.check(request, who.values(), line); err != nil {
			return chat.Reply{}, refuse(line, err)
		}
	}
	return h.rewrite(request, who, msgLineSaved.With(pack.Quote(line)), func(source string) (string, error) { return palette.With(source, line), nil })
}

func (h *Handler) removeLine(_ context.Context, request chat.Request, who character) (chat.Reply, error) {
	line := wholeLine(who, request.Values[lineField])
	if !slices.Contains(who.palette.Lines, line) {
		if saved := savedRoll(who, who.values(), line); saved != "" {
			line = saved
		}
	}
	return h.rewrite(request, who, msgLineRemoved.With(text.Literal(line)), func(source string) (string, error) {
		shorter, found := palette.Without(source, line)
		if !found {
			return "", chat.Refuse(chat.Unknown, whyNoLine, who.name, pack.Quote(line))
		}
		return shorter, nil
	})
}

func (h *Handler) editPalette(ctx context.Context, request chat.Request, who character) (chat.Reply, error) {
	if file, attached := request.Files[fileField]; attached {
		return h.importPalette(ctx, request, who, file)
	}
	if err := mayRewrite(request, who.record); err != nil {
		return chat.Reply{}, err
	}
	source := who.paletteText()
	if text.Length(source) > chat.MaxFieldValue {
		message := request.Whisper(msgPaletteAsFile)
		message.Files = []chat.File{paletteFile(source)}
		return chat.Say(message), nil
	}
	return chat.Reply{Form: &chat.Form{Token: paletteToken(who, verbEdit), Title: titlePalette.With(who.name), Fields: []chat.Field{
		{Name: textField, Label: labelPalette, Help: helpPalette, Hint: hintPalette, Value: source, Paragraph: true},
	}}}, nil
}

// importPalette replaces the palette with a file's text, or with the palette of the piece in it.
func (h *Handler) importPalette(ctx context.Context, request chat.Request, who character, file chat.Upload) (chat.Reply, error) {
	data, err := readFile(ctx, file)
	if err != nil {
		return chat.Reply{}, err
	}
	decoder := &pack.Decoder{Named: request.Values[encodingField]}
	source, problems := charsheet.ReadPalette(data, decoder)
	note := decoder.Note(encodingField + ":")
	if problems != nil {
		return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: text.Lines(problems.Text(), note)}
	}
	reply, err := h.rewrite(request, who, text.Lines(msgPaletteSaved, note), func(string) (string, error) { return source, nil })
	if old := who.paletteText(); reply.Messages != nil && old != "" {
		reply.Messages = append(reply.Messages, chat.Message{Lang: request.Lang, Private: true, Body: msgOldPalette, Files: []chat.File{paletteFile(old)}})
	}
	return reply, err
}

// mayRewrite lets anyone write in a sample's palette, which gives them a copy under the same id.
func mayRewrite(request chat.Request, r *library.Record) error {
	if r.Layer > library.Book || r.Owner.ID == request.User.ID || r.Layer == library.Book && request.Manager {
		return nil
	}
	return chat.Refuse(chat.Forbidden, whyOthersPalette, r.Heading().Name)
}

// rewrite stores a character's edited palette, and shows it.
func (h *Handler) rewrite(request chat.Request, who character, news text.Text, edit func(source string) (string, error)) (chat.Reply, error) {
	key, copied := who.record.Key(), who.record.Layer > library.Book
	shelf, err := h.Library.Change(request, who.record.System, func(shelf *library.Shelf) error {
		r := shelf.Record(key)
		if r == nil {
			return chat.Refuse(chat.Stale, whyNoPalette, who.name)
		}
		if err := mayRewrite(request, r); err != nil {
			return err
		}
		changed := pack.Renamed(r.Entry, r.Heading().Name)
		kept := pack.ExtrasOf(changed).Palette
		source, err := edit(string(*kept))
		if err != nil {
			return err
		}
		if err := kept.UnmarshalText([]byte(source)); err != nil {
			return &chat.Refusal{Code: chat.TooLarge, Why: pack.Cause(err)}
		}
		shelf.Put(changed)
		return nil
	})
	if errors.Is(err, library.ErrRepeat) {
		return chat.Reply{}, nil
	} else if err != nil {
		return chat.Reply{}, err
	}
	who.record = shelf.Record(key)
	who.palette = palette.Parse(who.paletteText())
	return h.showPalette(request, who, text.Lines(news, text.When(copied, msgOwnCopy.With(who.name)))), nil
}

var (
	aboutShowPalette = text.New("チャットパレットを表示し、選んで振ります", "Show a chat palette, and roll from it")
	aboutSaveLine    = text.New("よく使うロールをチャットパレットに保存します", "Save a roll in a chat palette")
	aboutRemoveLine  = text.New("チャットパレットから1行消します", "Remove a line from a chat palette")
	aboutEditPalette = text.New("チャットパレットをまとめて編集します", "Edit a whole chat palette")
	aboutUsePalette  = text.New("戦闘の外で使うキャラクターを選びます", "Choose the character that you roll for outside a battle")
	aboutSavedLine   = text.New("ロールと、その名前。例：2D6+3 腕相撲", "The roll, then its name, such as 2D6+3 Arm wrestling")
	aboutWhichLine   = text.New("消す行", "The line to remove")
	aboutPaletteFile = text.New("置き換えるパレットのテキストか、駒のファイル。省くと入力欄が開きます", "A palette’s text or a piece’s file, to replace it. Leave it out to type")
	aboutWhose       = text.New("キャラクターの名前", "The character’s name")

	titlePalette     = text.New("{1}のチャットパレット", "Chat palette of {1}")
	labelPalette     = text.New("1行に1つのロール", "One roll on each line")
	helpPalette      = text.New("ロールの後ろに名前を書けます。//名前=値 の行は変数になります。", "A name may follow a roll. A line //name=value makes a variable.")
	hintPalette      = text.New("2D6+{筋力} 腕相撲\n:疲労+1", "2D6+{strength} Arm wrestling\n:fatigue+1")
	labelEditPalette = text.New("編集する", "Edit")
	hintPickLine     = text.New("選んで振る", "Pick one to roll")

	msgEmptyPalette  = text.New("まだ何もありません。`/palette save` で、よく使うロールを保存できます。", "It is empty. `/palette save` keeps a roll that you often make.")
	msgPaletteSaved  = text.New("✅ 保存しました。", "✅ Saved.")
	msgLineSaved     = text.New("✅ 「{1}」を保存しました。`/roll` の候補に出ます。", "✅ “{1}” is saved, and `/roll` suggests it.")
	msgLineRemoved   = text.New("✅ 消しました：{1}", "✅ Removed: {1}")
	msgOwnCopy       = text.New("{1}は全員が使えるキャラクターなので、あなた用の写しを作って保存しました。", "{1} is for everyone, so this is kept in a copy of your own.")
	msgInUse         = text.New("✅ 戦闘の外では、{1}のパレットと数値で振ります。", "✅ Outside a battle, you roll with the palette and values of {1}.")
	msgOldPalette    = text.New("置き換える前のパレットです。", "This is the palette that it replaced.")
	msgPaletteAsFile = text.New("入力欄には長すぎます。このファイルを編集して、`/palette edit` の `file:` に渡してください。", "It is too long for a form. Edit this file, and give it to `/palette edit` as `file:`.")
	whyNoCharacter   = text.New("チャットパレットはキャラクターごとに持ちます。`as:` で選ぶか、`/character import` か `/character new` で作ってください。", "A chat palette belongs to a character. Pick one with `as:`, or make one with `/character import` or `/character new`.")
	whyNoPalette     = text.New("{1}はあなたのライブラリのキャラクターではないので、チャットパレットがありません。`as:` でキャラクターを選んでください。", "{1} is not a character of your library, so it has no chat palette. Pick one with `as:`.")
	whyOthersPalette = text.New("{1}はほかの人のキャラクターです。`/character copy` で自分用に複製すれば、パレットを変えられます。", "{1} is someone else’s character. Make your own with `/character copy`, and change that one’s palette.")
	whyNoLine        = text.New("{1}のパレットに「{2}」という行はありません。候補から選んでください。", "The palette of {1} has no line “{2}”. Pick one of those suggested.")
)

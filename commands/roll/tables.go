package roll

import (
	"context"
	"encoding/json"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Limits on a server's random tables.
const (
	maxTables      = 200
	maxTablesBytes = 2 << 20
)

const (
	tableRoute    = "table"
	nameField     = "name"
	textField     = "text"
	fileField     = "file"
	encodingField = "encoding"
)

func (h *Handler) tableCommands() []chat.Command {
	name := []chat.Option{{Name: nameField, NameJA: "名前", About: aboutTableName, Required: true, Suggested: true, FreeText: true}}
	return []chat.Command{
		{Path: "table add", PathJA: "表 追加", About: aboutAdd, Run: h.addTables, Options: []chat.Option{
			{Name: fileField, NameJA: "ファイル", About: aboutTableFile, Type: chat.FileOption}, chat.EncodingOption(pack.Encodings),
		}},
		{Path: "table roll", PathJA: "表 振る", About: aboutRollTable, Options: name, Suggest: h.suggestTables, Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			table, err := h.namedTable(request, false)
			if err != nil {
				return chat.Reply{}, err
			}
			return h.roll(ctx, request, asked{Typed: table.Name})
		}},
		{Path: "table list", PathJA: "表 一覧", About: aboutListTables, Run: h.listTables},
		{Path: "table edit", PathJA: "表 編集", About: aboutEditTable, Options: name, Suggest: h.suggestTables, Run: h.editTable},
		{Path: "table delete", PathJA: "表 削除", About: aboutDeleteTable, Options: name, Suggest: h.suggestTables, Run: h.deleteTable},
	}
}

// decodeTable returns nil for a table that is missing or damaged.
func decodeTable(stored store.RandomTable) (table *bcdice.RandomTable) {
	if json.Unmarshal(stored.Data, &table) != nil {
		return nil
	}
	return table
}

// heading is a table without its rows, which lists have no use for.
type heading struct{ Name, Dice string }

func (h *Handler) randomTables(guild chat.GuildID) (tables []heading, err error) {
	err = h.DB.View(func(tx *store.Tx) error {
		for _, stored := range tx.RandomTables(guild) {
			if table := (heading{}); json.Unmarshal(stored.Data, &table) == nil {
				tables = append(tables, table)
			}
		}
		return nil
	})
	return tables, err
}

func (h *Handler) suggestTables(request chat.Request) (listed []chat.Suggestion, _ error) {
	tables, err := h.randomTables(request.Place.Guild)
	for _, table := range tables {
		listed = append(listed, chat.Suggestion{Label: text.Literal(table.Name), Value: table.Name})
	}
	return listed, err
}

func (h *Handler) listTables(_ context.Context, request chat.Request) (chat.Reply, error) {
	tables, err := h.randomTables(request.Place.Guild)
	var names []text.Text
	for _, table := range tables {
		names = append(names, text.Aside(text.Literal(table.Name), text.Literal(table.Dice)))
	}
	return chat.Say(request.Whisper(text.Lines(text.List(names...), msgAboutTables))), err
}

func mayChange(request chat.Request, stored store.RandomTable) bool {
	return stored.Data == nil || stored.Owner == request.User.ID || request.Manager
}

// namedTable returns the table in the request's option. Only who may change it sees its rows.
func (h *Handler) namedTable(request chat.Request, toChange bool) (table *bcdice.RandomTable, err error) {
	err = h.DB.View(func(tx *store.Tx) (err error) {
		table, err = findTable(tx, request, toChange)
		return err
	})
	return table, err
}

func findTable(tx *store.Tx, request chat.Request, toChange bool) (*bcdice.RandomTable, error) {
	name := request.Values[nameField]
	stored := tx.RandomTable(request.Place.Guild, text.Fold(name))
	table := decodeTable(stored)
	switch {
	case table == nil:
		return nil, chat.Refuse(chat.Unknown, whyNoTable, pack.Quote(name))
	case toChange && !mayChange(request, stored):
		return nil, chat.Refuse(chat.Forbidden, whyOthersTable, pack.Quote(name))
	}
	return table, nil
}

func tableForm(typed string) chat.Reply {
	return chat.Reply{Form: &chat.Form{Token: tableRoute + "|save", Title: titleTable, Fields: []chat.Field{
		{Name: textField, Label: labelTable, Help: helpTable, Hint: hintTable, Value: typed, Paragraph: true, Required: true},
	}}}
}

func tableFile(request chat.Request, body text.Text, table *bcdice.RandomTable) chat.Reply {
	message := request.Whisper(body)
	message.Files = []chat.File{{Name: "table.txt", Data: []byte(table.String() + "\n")}}
	return chat.Say(message)
}

func (h *Handler) editTable(_ context.Context, request chat.Request) (chat.Reply, error) {
	table, err := h.namedTable(request, true)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case text.Length(table.String()) > chat.MaxFieldValue:
		return tableFile(request, msgEditAsFile, table), nil
	}
	return tableForm(table.String()), nil
}

func (h *Handler) deleteTable(_ context.Context, request chat.Request) (chat.Reply, error) {
	return h.update(request, func(tx *store.Tx) (chat.Reply, error) {
		table, err := findTable(tx, request, true)
		if err != nil {
			return chat.Reply{}, err
		}
		return tableFile(request, msgTableDeleted.With(text.Literal(table.Name)), table), tx.PutRandomTable(request.Place.Guild, text.Fold(table.Name), store.RandomTable{})
	})
}

func (h *Handler) addTables(ctx context.Context, request chat.Request) (chat.Reply, error) {
	file, attached := request.Files[fileField]
	if !attached {
		return tableForm(""), nil
	}
	data, err := readFile(ctx, file)
	if err != nil {
		return chat.Reply{}, err
	}
	return h.saveTables(request, data)
}

func readFile(ctx context.Context, file chat.Upload) ([]byte, error) {
	if file.Size > pack.MaxFileSize {
		return nil, &chat.Refusal{Code: chat.TooLarge, Why: pack.TooLarge()}
	}
	data, err := file.Read(ctx, pack.MaxFileSize)
	if err != nil {
		return nil, chat.Refuse(chat.Failed, whyNotFetched, pack.Quote(file.Name))
	}
	return data, nil
}

// followTable takes the form, and opens it again with what was refused.
func (h *Handler) followTable(_ context.Context, request chat.Request) (chat.Reply, error) {
	if request.Kind == chat.Pressed {
		typed, err := h.draft(request, tableRoute)
		return tableForm(typed), err
	}
	reply, err := h.saveTables(request, []byte(request.Values[textField]))
	return reply, h.keepDraft(request, tableRoute, err)
}

func (h *Handler) saveTables(request chat.Request, data []byte) (chat.Reply, error) {
	decoder := pack.Decoder{Named: request.Values[encodingField]}
	tables, problems := readTables(data, &decoder)
	if problems != nil {
		return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: text.Lines(whyNotSaved, problems.Text(), decoder.Note(encodingField+":"))}
	}
	return h.update(request, func(tx *store.Tx) (chat.Reply, error) {
		var names []text.Text
		for _, table := range tables {
			replaced, err := putTable(tx, request, table)
			if err != nil {
				return chat.Reply{}, err
			}
			names = append(names, text.Aside(text.Literal(table.Name), text.When(replaced, wordReplaced)))
		}
		all, size := tx.RandomTables(request.Place.Guild), 0
		for _, stored := range all {
			size += len(stored.Data)
		}
		if len(all) > maxTables || size > maxTablesBytes {
			return chat.Reply{}, errTablesFull
		}
		said := msgTablesSaved.With(text.List(names...), text.Code(text.Literal("/roll "+tables[0].Name)))
		return chat.Say(request.Whisper(text.Lines(said, decoder.Note(encodingField+":")))), nil
	})
}

func readTables(data []byte, decoder *pack.Decoder) ([]bcdice.RandomTable, pack.Problems) {
	data, problems := decoder.Decode(data)
	if problems != nil {
		return nil, problems
	}
	source, problems := pack.ReadText(data)
	if problems != nil {
		return nil, problems
	}
	tables, problem := bcdice.ParseTables(source, maxTables)
	if problem != nil {
		return nil, pack.Problems{*problem}
	}
	return tables, nil
}

func putTable(tx *store.Tx, request chat.Request, table bcdice.RandomTable) (replaced bool, err error) {
	stored := tx.RandomTable(request.Place.Guild, text.Fold(table.Name))
	if !mayChange(request, stored) {
		return false, chat.Refuse(chat.Forbidden, whyOthersTable, pack.Quote(table.Name))
	}
	if replaced = stored.Data != nil; !replaced {
		stored.Owner = request.User.ID
	}
	if stored.Data, err = json.Marshal(table); err != nil {
		return false, err
	}
	return replaced, tx.PutRandomTable(request.Place.Guild, text.Fold(table.Name), stored)
}

var (
	aboutAdd         = text.New("オリジナル表を、入力するかファイルから追加します", "Add a random table of your own, typed or from a file")
	aboutRollTable   = text.New("オリジナル表を振ります", "Roll on a random table")
	aboutListTables  = text.New("このサーバーのオリジナル表を表示します", "List this server’s random tables")
	aboutEditTable   = text.New("自分のオリジナル表を編集します", "Edit a random table of yours")
	aboutDeleteTable = text.New("自分のオリジナル表を削除します", "Delete a random table of yours")
	aboutTableName   = text.New("表の名前", "The table’s name")
	aboutTableFile   = text.New("BCDice のオリジナル表のテキスト。省くと入力欄が開きます", "Text in BCDice’s original-table format. Leave it out to type one")

	titleTable = text.New("オリジナル表", "Random table")
	labelTable = text.New("名前、ダイス、続けて「出目:結果」", "Its name, its dice, then roll:result")
	helpTable  = text.New("BCDice のオリジナル表と同じ形です。1-3:結果 のように範囲も書けます。", "As BCDice’s original tables are written. A range works too, as in 1-3:result.")
	hintTable  = text.New("天気表\n1D6\n1-3:晴れ\n4-5:曇り\n6:雷雨", "Weather\n1D6\n1-3:Clear\n4-5:Overcast\n6:Thunder")

	wordReplaced    = text.New("置き換え", "replaced")
	msgAboutTables  = text.New("`/roll` に表の名前を書くと振れます。追加は `/table add` です。", "`/roll` with a table’s name rolls on it, and `/table add` adds one.")
	msgTablesSaved  = text.New("✅ 保存しました：{1}\nこのサーバーの全員が、{2} のように振れます。", "✅ Saved: {1}\nAnyone in this server can roll it, as in {2}.")
	msgTableDeleted = text.New("{1}を削除しました。このファイルを `/table add` に渡せば、元に戻せます。", "{1} is deleted. Give this file to `/table add` to bring it back.")
	msgEditAsFile   = text.New("入力欄には長すぎます。このファイルを編集して、`/table add` で読み込んでください。", "It is too long for a form. Edit this file, and give it to `/table add`.")
	whyNotSaved     = text.New("表を保存できませんでした。", "The table was not saved.")
	whyNoTable      = text.New("「{1}」という表はありません。`/table list` で確かめてください。", "There is no table “{1}”. `/table list` shows what there is.")
	whyOthersTable  = text.New("「{1}」はほかの人の表です。変えられるのは、作った人とサーバー管理者だけです。", "“{1}” is someone else’s table. Only its author and the server’s managers can change it.")
	whyNotFetched   = text.New("「{1}」を受け取れませんでした。もう一度添付してください。", "“{1}” could not be fetched. Attach it again.")
	errTablesFull   = chat.Refuse(chat.TooLarge, text.New("表はサーバーごとに {1} 個・{2} MiB までです。`/table delete` で減らしてください。", "A server keeps {1} tables, or {2} MiB. Remove some with `/table delete`."), text.Int(maxTables), text.Int(maxTablesBytes>>20))
)

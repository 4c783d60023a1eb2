package review

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// The fields of the form that teaches a word, and what a word can be.
const (
	wordField  = "word"
	isField    = "is"
	meansField = "means"

	isStat    = "stat"
	isCounter = "counter"
	isStatus  = "status"
	isShort   = "text"
)

var wordKinds = []chat.MenuItem{
	{Value: isStat, Label: text.New("能力値", "A stat"), Note: text.New("キャラクターごとに数値を持ちます", "Each character has a number for it")},
	{Value: isCounter, Label: text.New("カウンター", "A counter"), Note: text.New("戦闘中に増えたり減ったりします", "It goes up and down in a battle")},
	{Value: isStatus, Label: text.New("状態", "A status"), Note: text.New("付いたり外れたりします", "It is given and taken away")},
	{Value: isShort, Label: text.New("決まった文の略", "Short for some card text"), Note: text.New("下の欄にその文を書きます", "Write that text below")},
}

// TeachCommand returns /library teach.
func (c *Handler) TeachCommand() chat.Command {
	is := chat.Option{Name: isField, NameJA: "種類", About: labelIs}
	for _, kind := range wordKinds {
		is.Choices = append(is.Choices, chat.Suggestion{Label: kind.Label, Value: kind.Value})
	}
	game := c.GameOption()
	game.Required = true
	return chat.Command{
		Path: "library teach", PathJA: "ライブラリ 言葉を教える", About: aboutTeach,
		Options: []chat.Option{game, {Name: wordField, NameJA: "言葉", About: labelWord}, is, {Name: meansField, NameJA: "意味", About: labelMeans}},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.Teach(request, control.Address{System: pack.System(request.Values[lookup.GameField])})
		},
	}
}

// likelyWord is the first run of kanji or katakana in what was not understood.
var likelyWord = regexp.MustCompile(`[\p{Han}\p{Katakana}ー]{2,}`)

// Teach asks what a word is, unless that was given, and then teaches it to the server.
func (c *Handler) Teach(request chat.Request, at control.Address) (chat.Reply, error) {
	if c.Game(at.System) == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	word := strings.Trim(strings.TrimSpace(request.Values[wordField]), "【】「」『』《》")
	if request.Kind == chat.Submitted || word != "" && request.Values[isField] != "" {
		return c.learn(request, at.System, word)
	}
	if k, err := c.FetchCard(request, at); err == nil && k.Unread() != nil {
		word = text.Clip(likelyWord.FindString(cmp.Or(k.Unread().Marked, k.Unread().Words)), pack.MaxName)
	}
	return chat.Reply{Form: &chat.Form{Token: control.Address{Verb: control.Teach, System: at.System, Stamp: control.Digest(word)}.Token(), Title: labelTeach, Help: helpTeach, Fields: []chat.Field{
		{Name: wordField, Label: labelWord, Value: word, Required: true, MaxLength: pack.MaxName},
		{Name: isField, Type: chat.MenuField, Label: labelIs, Items: wordKinds, Required: true},
		{Name: meansField, Label: labelMeans, Help: helpMeans, Hint: hintMeans, Paragraph: true, MaxLength: card.MaxLength},
	}}}, nil
}

func (c *Handler) learn(request chat.Request, system pack.System, word string) (chat.Reply, error) {
	fix, is := card.Fix{Words: word}, request.Values[isField]
	switch is {
	case isStat:
		fix.Means = "【" + word + "】"
	case isCounter, isStatus:
		fix.Means, fix.Counter = "「"+word+"」", true
	case isShort:
		fix.Means = strings.TrimSpace(request.Values[meansField])
	}
	switch {
	case !text.Visible(word) || utf8.RuneCountInString(word) > pack.MaxName || strings.ContainsFunc(word, unicode.IsControl):
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyBadWord, text.Int(pack.MaxName))
	case fix.Means == "" || utf8.RuneCountInString(fix.Means) > card.MaxLength:
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyNoMeaning, text.Literal(word), text.Int(card.MaxLength))
	}
	if _, err := c.Library.Change(request, system, func(shelf *library.Shelf) error { return shelf.Teach(fix, is == isStat) }); err != nil {
		return chat.Reply{}, err
	}
	news := text.Lines(msgTaught.With(text.Pair(text.Literal(word), meaningOf(fix))), text.When(is == isStat, msgGiveStat.With(text.Literal(word))))
	return c.listAll(request, control.Address{System: system}, news)
}

// meaningOf says what some words were settled as, or taught to be.
func meaningOf(fix card.Fix) text.Text {
	switch {
	case fix.Way > 0:
		return labelEither.With(text.Int(fix.Way))
	case fix.Flavor:
		return wordFlavor
	case fix.Means == "":
		return wordTheGMs
	case fix.Counter:
		return wordCounter
	case fix.Means == "【"+fix.Words+"】":
		return wordStat
	}
	return wordReadAs.With(text.Literal(fix.Means))
}

// WordsCommand returns /library words.
func (c *Handler) WordsCommand() chat.Command {
	game := c.GameOption()
	game.Required = true
	return chat.Command{
		Path: "library words", PathJA: "ライブラリ 言葉の一覧", About: aboutWords, Options: []chat.Option{game},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.Words(request, control.Address{System: pack.System(request.Values[lookup.GameField])})
		},
	}
}

// Words lists what the server has taught, with menus to drop those that the requester may.
func (c *Handler) Words(request chat.Request, at control.Address) (chat.Reply, error) {
	_, shelf, err := c.Open(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	lines := []text.Text{msgWords.With(text.Int(len(shelf.Words())))}
	var items []chat.MenuItem
	for _, word := range shelf.Words() {
		lines = append(lines, text.Bullet(text.Pair(text.Literal(word.Words), meaningOf(word.Fix))))
		if word.Teacher == request.User.ID || request.Manager {
			items = append(items, chat.MenuItem{Value: word.Words, Label: text.Literal(word.Words)})
		}
	}
	var rows []chat.Row
	for some := range slices.Chunk(items, chat.MaxMenuItems) {
		menu := control.Address{System: at.System}.To(control.Unteach, strconv.Itoa(len(rows)+1))
		rows = append(rows, chat.Row{Menu: &chat.Menu{ID: menu.Name(), Token: menu.Token(), Hint: hintUnteach, Items: some}})
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append(rows, chat.Rows(control.Address{Verb: control.Teach, System: at.System}.Button(labelTeach, chat.Primary))...)...)), nil
}

// Unteach drops the word that was picked.
func (c *Handler) Unteach(request chat.Request, at control.Address) (chat.Reply, error) {
	if _, err := c.Library.Change(request, at.System, func(shelf *library.Shelf) error { return shelf.Unteach(request.Picked) }); err != nil {
		return chat.Reply{}, err
	}
	return c.Words(request, at)
}

var (
	aboutTeach  = text.New("本に出てくる言葉の意味を、このサーバーのボットに教えます", "Say once, for this server, what a term in your book means")
	aboutWords  = text.New("このサーバーで教えた言葉を一覧します", "List the words that this server has taught")
	labelTeach  = text.New("言葉を教える", "Teach a word")
	labelWord   = text.New("言葉（カードに書かれているとおりに）", "The word, as cards write it")
	labelIs     = text.New("その言葉は何か", "What it is")
	labelMeans  = text.New("略なら、その元の文", "If it is short for something, that text")
	helpMeans   = text.New("数の付く言葉は X で。言葉が「炎撃X」なら「敵1体にX点のダメージを与える」のように書きます。", "For a word that takes a number, end it in X, and write X where the number goes.")
	hintMeans   = text.New("例：敵すべてに2点のダメージを与える", "Card text, as the bot reads it back")
	hintUnteach = text.New("言葉を消す（カードの読み方は変わりません）", "Drop a word (cards keep their readings)")
	helpTeach   = text.New("一度教えると、このサーバーのすべてのカードで使われます。保存済みのカードは、持ち主が新しい読み方を採用するまで変わりません。", "It counts for every card in this server. One that is saved already changes only when its owner accepts the new reading.")

	wordFlavor  = text.New("フレーバー", "flavor")
	wordTheGMs  = text.New("GMに任せる", "left to the GM")
	wordCounter = text.New("カウンター・状態", "a counter or a status")
	wordStat    = text.New("能力値", "a stat")
	wordReadAs  = text.New("「{1}」と読む", "read as “{1}”")

	msgTaught    = text.New("✅ 覚えました。{1}", "✅ Learnt. {1}")
	msgGiveStat  = text.New("使うキャラクターの能力値に `{1}2` のように書いてください。", "Give it to each character that uses it, as in `{1} 2`.")
	msgWords     = text.New("**教えた言葉**（{1} 個）", "**Taught words** ({1})")
	whyBadWord   = text.New("言葉は、1〜{1} 文字の1行で書いてください。", "Write the word on one line, in 1 to {1} characters.")
	whyNoMeaning = text.New("「{1}」が何の略かを、{2} 文字以内のカードの文で書いてください。", "Write what “{1}” is short for, as card text of up to {2} characters.")
)

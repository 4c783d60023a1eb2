package bulk

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

// noise is what a heading may have beside its word: a note in parentheses, marks, a number, a plural.
var noise = regexp.MustCompile(`\(.*\)|[\s【】「」《》\[\]*:_.・]|s?\s*\d*$`)

func plain(heading string) string { return noise.ReplaceAllString(text.Fold(heading), "") }

// words is the spellings of one heading.
type words []string

func wordsOf(spellings ...string) (w words) {
	for _, spelling := range spellings {
		for word := range strings.SplitSeq(spelling, "|") {
			w = append(w, plain(word))
		}
	}
	return w
}

func wordsFor(heading text.Text, also ...string) words {
	name := text.Freeze(heading)
	return wordsOf(append([]string{name.JA, name.EN}, also...)...)
}

func (w words) has(heading string) bool { return slices.Contains(w, plain(heading)) }

// find returns the first column under one of the words, or -1.
func (w words) find(headings []string) int { return slices.IndexFunc(headings, w.has) }

var (
	nameWords = wordsOf("名前|名称|なまえ|名|スキル名|カード名|ギフト名|バースト名|技名|武器名|アイテム名|消耗品名|盾名|キャラクター名|キャラ名|PC名|エネミー名|敵名|モンスター名|" +
		"name|card name|skill name|item name|weapon name|character name|enemy name")
	// otherNameWords head the names where nothing else does.
	otherNameWords = wordsOf("スキル|ギフト|カード|キャラクター|エネミー|掌握者|武器|アイテム|skill|character|enemy|boss|weapon|item|title")
	kindWords      = wordsOf("種別|種類|分類|区分|タイプ|型|kind|type")
	cardWords      = wordsOf("効果|スキル効果|効果文|効果テキスト|テキスト|カードテキスト|カード|カードの文|本文|内容|ルール|effect|card|card text|text|rule|rules text")
	hitWords       = wordsOf("命中|命中率|hit")
	noteWords      = wordsOf("説明|解説|フレーバー|フレーバーテキスト|備考|メモ|description|flavor|flavour|flavor text|note")
)

// headerColumn is a column that joins a card's text, under a label that the reader knows.
type headerColumn struct {
	words
	label string
}

var terms = []headerColumn{
	{wordsOf("タイミング|発動タイミング|使用タイミング|timing|when"), "タイミング"},
	{wordsOf("コスト|消費|使用コスト|代償|cost"), "コスト"},
	{wordsOf("対象|target"), "対象"},
	{wordsOf("制限|回数|使用回数|使用制限|回数制限|limit|uses"), "制限"},
	{wordsOf("条件|使用条件|発動条件|condition"), "条件"},
	{hitWords, "命中率"},
	{wordsOf("カテゴリ|カテゴリー|category"), "カテゴリ"},
	{wordsOf("属性|element"), "属性"},
	{wordsOf("軽減|防護|protect"), "軽減"},
	{wordsOf("射程|range"), "射程"},
	{wordsOf("持続|持続時間|効果時間|duration"), "持続"},
}

// headerOrder places a label in a card's header, so that the order of columns changes nothing.
func headerOrder(label string) int {
	if i := slices.IndexFunc(terms, func(t headerColumn) bool { return t.label == label }); i >= 0 || label == "" {
		return i
	}
	return len(terms)
}

// ruleLike is any other heading that may govern what a card does, and so must not be dropped.
var ruleLike = regexp.MustCompile(`条件|制限|回数|コスト|消費|対象|範囲|判定|効果|攻撃力|目標値|ダメージ|律動|マナ|熟練|mana|rhythm|damage|area`)

// labelOf returns the label under which a column joins a card, or "".
func labelOf(heading string) string {
	if i := slices.IndexFunc(terms, func(t headerColumn) bool { return t.has(heading) }); i >= 0 {
		return terms[i].label
	}
	if ruleLike.MatchString(plain(heading)) {
		return heading
	}
	return ""
}

func nameColumn(headings []string) int {
	if i := nameWords.find(headings); i >= 0 {
		return i
	}
	return otherNameWords.find(headings)
}

// isHeadings reports whether a row names a column of names, and one of card text or of a life.
func isHeadings(games []*form.Game) func([]string) bool {
	return func(cells []string) bool {
		name := nameColumn(cells)
		if name < 0 {
			return false
		}
		others := slices.Delete(slices.Clone(cells), name, name+1)
		return slices.ContainsFunc(others, func(cell string) bool { return cardWords.has(cell) || noteWords.has(cell) || hitWords.has(cell) }) ||
			slices.ContainsFunc(games, func(game *form.Game) bool { return holdsCharacters(game, cells) })
	}
}

func holdsCharacters(game *form.Game, headings []string) bool {
	life := game.Tables[0].Life
	isCard := func(heading string) bool { return cardWords.has(heading) && plain(heading) != "text" }
	return wordsFor(life, "最大"+life.JA).find(headings) >= 0 && !slices.ContainsFunc(headings, isCard)
}

// CardKinds lists the sections that hold cards.
func CardKinds(game *form.Game) []pack.Section {
	return slices.DeleteFunc(slices.Clone(game.Info.Format.Sections), func(section pack.Section) bool {
		return section.Kind == pack.Encounters || slices.ContainsFunc(game.Tables, func(table form.SheetKind) bool { return table.Kind == section.Kind })
	})
}

var otherKindWords = map[pack.Kind][]string{"items": {"アイテム", "道具"}, "shields": {"シールド"}}

func kindWordsOf(section pack.Section) words {
	return wordsFor(section.Name, otherKindWords[section.Kind]...)
}

// within reports whether one of the words is part of s.
func (w words) within(s string) bool {
	s = text.Fold(s)
	return slices.ContainsFunc(w, func(word string) bool { return strings.Contains(s, word) })
}

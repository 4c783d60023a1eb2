package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// Text is card text with its spelling evened out, which remembers how it was written.
type Text struct {
	Runes []rune
	// from holds where in written each rune comes from, and then where the last one ends.
	from    []int
	written string
}

// Written returns a span as it was written.
func (t Text) Written(from, to int) string {
	return strings.TrimSpace(t.written[t.from[from]:t.from[to]])
}

// String returns all of it as it was written.
func (t Text) String() string { return t.Written(0, len(t.Runes)) }

// Slice returns a span.
func (t Text) Slice(from, to int) Text {
	return Text{t.Runes[from:to:to], t.from[from : to+1], t.written}
}

func (t *Text) add(at int, runes ...rune) {
	for _, r := range runes {
		t.Runes, t.from = append(t.Runes, r), append(t.from, at)
	}
}

func blank(written string, room int) Text {
	return Text{make([]rune, 0, room), make([]int, 0, room+1), written}
}

func (t Text) closed() Text {
	t.from = append(t.from, len(t.written))
	return t
}

// Even evens out width, case, signs and the spellings of common words, and takes the brackets off
// the game's own terms.
func (l *Language) Even(written string) Text { return l.unbracket(respell(fold(written))) }

var signs = map[rune]string{
	'(': "（", ')': "）", ',': "、", '〜': "~", '∼': "~", '―': "-", '—': "-", '–': "-", '−': "-", '‐': "-", '─': "-", '≦': "<=", '≤': "<=", '≧': ">=", '≥': ">=",
	'*': "×", '✕': "×", '✖': "×", '\t': " ", '{': "[", '}': "]", '≪': "《", '≫': "》", '〖': "【", '〗': "】", ';': "、", '!': "。", '⇒': "→", '･': "・", '•': "・", '&': "、", '※': "/",
}

// arrows holds the signs that point from a moment or a condition to its effect.
var arrows = &unicode.RangeTable{R16: []unicode.Range16{{Lo: '⇛', Hi: '⇨', Stride: 1}, {Lo: '▶', Hi: '▻', Stride: 1}, {Lo: '☛', Hi: '☞', Stride: 3}, {Lo: '➔', Hi: '➾', Stride: 1}, {Lo: '⟶', Hi: '⟹', Stride: 3}}}

func fold(written string) Text {
	t, start := blank(written, len(written)/2), 0
	for at, r := range written {
		switch {
		case isPlain(r):
			t.addFolded(start, at)
			t.add(at, r)
			start = at + utf8.RuneLen(r)
		case at == start && at > 0 && !norm.NFKC.PropertiesString(written[at:]).BoundaryBefore():
			// A mark may join the character before it.
			last := len(t.Runes) - 1
			start, t.Runes, t.from = t.from[last], t.Runes[:last], t.from[:last]
		}
	}
	t.addFolded(start, len(written))
	return t.closed()
}

// isPlain is whether a character is one of the common ones that need no folding.
func isPlain(r rune) bool {
	return r >= '一' && r <= '鿿' || r >= 'ぁ' && r <= 'ゖ' || r >= 'ァ' && r <= 'ー' || r >= '0' && r <= '9' || r == '、' || r == '。'
}

func (t *Text) addFolded(from, to int) {
	for at := from; at < to; {
		size := norm.NFKC.NextBoundaryInString(t.written[at:to], true)
		for _, r := range norm.NFKC.String(t.written[at : at+size]) {
			switch sign, ok := signs[r]; {
			case ok:
				t.add(at, []rune(sign)...)
			case unicode.Is(arrows, r):
				t.add(at, '→')
			case r >= '■' && r <= '◯' || r == '★' || r == '☆':
				t.add(at, '/')
			case !unicode.In(r, unicode.Cf, unicode.Variation_Selector) && r != '\r':
				t.add(at, unicode.ToLower(r))
			}
		}
		at += size
	}
}

// respellings holds pairs of a spelling and the one that the grammar knows. "_" is for a word that adds nothing.
var respellings = indexPairs(strings.Fields(`行ないません 行わない 行なう 行う 行ない 行い 行なわ 行わ 行なっ 行っ 行なえ 行え おこな 行 行いません 行わない 貴方 あなた 貴女 あなた アナタ あなた
	ひとつ 1つ ひとり 1人 ふたつ 2つ ふたり 2人 みっつ 3つ いちど 1度 全て すべて 総て すべて 全部 すべて 出来 でき 修正 修整 補正 修整 又は または 及び および 且つ かつ 目標値 目標値 目標+ 目標値+ 目標- 目標値- 目標 対象 ターゲット 対象 割込み 割り込み 割込 割り込み 二人の 両者の 2人の命運 両者の命運 変更に 変更に 更に さらに 但し ただし
	代りに 代わりに かわりに 代わりに 替わりに 代わりに 良い よい 無い ない 無し なし 事が ことが 事で ことで 迄 まで （予定の） _ 端数切捨） 端数切り捨て） 端数切上） 端数切り上げ） 切上げ 切り上げ 切捨て 切り捨て 切り下げ 切り捨て 駒 コマ
	其の その 何れ いずれ 若しくは もしくは 或いは あるいは 全ての すべての あたえ 与え であれば であるなら なければ ないなら ければ いなら 受ければ 受けるなら 避ければ 避けるなら 続ければ 続けるなら
	たら たなら んだら んだなら ていたら ているなら ていた場合 ている場合 ていたなら ているなら なりません ならない かかりません かからない 効きません 効かない
	ありません ない 持ちません 持たない 構いません 構わない かまいません 構わない ません ない シナリオ セッション 手番 ターン バトル 戦闘 ぞろ目 ゾロ目 サイコロ ダイス さいころ ダイス ほかの 他の
	ヶ所 箇所 カ所 箇所 ケ所 箇所 となり合 隣接 隣り合う 隣接する 隣り合った 隣接する 同一の 同じ 同一 同じ 再ロール リロール スキルワード「 「 （1と6、2と5、3と4） _ 外周セル（1~6） 外周セル つねに 常に ヒットポイント hp 関わらず かかわらず ダメージ量 ダメージ 居る いる
	当該 その 当セル このセル 当領域 この領域 当戦列 この戦列 かわり 代わり 替わり 代わり そろえ 揃え はたらく 働く はたらき 働き はたらか 働か
	のなか の中 のであれば なら のなら なら のであるなら なら どおり 通り もどり 戻り もどる 戻る もどっ 戻っ もどす 戻す もどし 戻し ふえ 増え ふやす 増やす ふやし 増やし へらす 減らす へらし 減らし
	うけ 受け えらぶ 選ぶ えらび 選び えらん 選ん えらべ 選べ つかう 使う つかい 使い つかえ 使え つかっ 使っ おわり 終わり おわる 終わる おわっ 終わっ 終る 終わる 終り 終わり はじま 始ま
	おなじ 同じ ちがう 違う 見なす みなす 見なし みなし 見做 みな 振りなお 振り直 ふりなお 振り直 やりなお やり直 取りのぞ 取り除 無くな なくな 毎に ごとに 共に ともに
	個体 キャラクター ユニット キャラクター 出眼 出目 デバフを 状態異常を 攻撃ロール 攻撃判定 命中ロール 攻撃判定
	要らな いらな ポイント 点 ヒット・ポイント hp ・スキル スキル ダメージ ダメージ ダメ ダメージ マス セル 六面 6面 零 0 ぜんぶ すべて 其れ それ 此の この 本領域 この領域 本セル このセル 本武器 この武器 本品 このアイテム 減ずる 減じる 同列 同じ戦列 同じ列 同じ戦列 自コマ 自身のコマ 自攻撃 自身の攻撃
	すでに _ 既に _ 元から _ もともと _ その都度 そのたび 現時点で _ 各々 それぞれ おのおの それぞれ もっとも 最も いちばん 最も 一番 最も 1番 最も 1番の 1番の 1番セル 1番セル かぎり 限り あいだ 間 まひ 麻痺
	りません らない みません まない できません できない 起きません 起きない きません かない 使いません 使わない 失いません 失わない 問いません 問わない 支払いません 支払わない ませんでした なかった
	その人 そのキャラクター みんな 全員 はじめて 初めて どっち どちら 今の 現在の にやる に行う そのあと その後 ぶん 分 そのつど そのたび 実際に _ 例外として 例外的に 特別に _ 無作為 ランダム 指名 指定
	だれ 誰 ふくめ 含め ふくみ 含み ふくむ 含む ふくま 含ま たおれ 倒れ たおし 倒し たおす 倒す つぎの 次の うしなう 失う うしなっ 失っ うしないま 失いま しはら 支払 くわえ 加え のこり 残り のこっ 残っ 入れ替わり 入れ替わり じぶん 自分 はんぶん 半分 そろっ 揃っ 賽 ダイス 骰子 ダイス 賽の目 出目 点ぶん 点分 いちばん 最も
は、ひとりずつ は、それぞれ はひとりずつ はそれぞれ は、1人ずつ は、それぞれ は1人ずつ はそれぞれ は、1体ずつ は、それぞれ は1体ずつ はそれぞれ 召喚者 使用者 くらう 受ける 食らう 受ける 喰らう 受ける 食らい 受け 食らっ 受け たまる 溜まる たまっ 溜まっ たまり 溜まり 貯ま 溜ま その場で _ ついでに さらに でした だった とどまり とどまり 留ま とどま 踏み止ま 踏みとどま 其れ それ 之 これ 為 ため 様に ように 等しい 等しい 付加 付与 行使 使用 レンジ 射程 被ダメージ 被ダメージ 被ダメ 被ダメージ 与ダメージ 与ダメージ 与ダメ 与ダメージ`))

type pair struct{ from, to []rune }

// indexPairs lists pairs by the low byte of their first character, the longer first.
func indexPairs(words []string) (pairs [256][]pair) {
	for i := 0; i < len(words); i += 2 {
		from := []rune(words[i])
		pairs[byte(from[0])] = append(pairs[byte(from[0])], pair{from, []rune(strings.TrimPrefix(words[i+1], "_"))})
	}
	for _, list := range pairs {
		slices.SortStableFunc(list, func(a, b pair) int { return len(b.from) - len(a.from) })
	}
	return pairs
}

// pairFor returns the pair whose spelling some text starts with, or nil.
func pairFor(all *[256][]pair, runes []rune) *pair {
	pairs := all[byte(runes[0])]
	for i := range pairs {
		if pairs[i].from[0] == runes[0] && hasPrefix(runes, pairs[i].from) {
			return &pairs[i]
		}
	}
	return nil
}

const (
	numerals = "一二三四五六七八九"
	// counted holds the first characters of what a numeral can count.
	counted = "つ人体回点個度倍ラタ戦日分セシ種列名枚割箇段手形以未増減消得点"
)

// numeral reads a number below a hundred in kanji from the start of some text. Its size is 0 if there is none.
func numeral(runes []rune) (number, size int) {
	digit := func() int {
		if size == len(runes) || runes[size] < '一' || runes[size] > '四' {
			return 0
		}
		n := (strings.IndexRune(numerals, runes[size]) + len("一")) / len("一")
		size += min(n, 1)
		return n
	}
	if number = digit(); size < len(runes) && runes[size] == '十' {
		size++
		number = 10*max(number, 1) + digit()
	}
	return number, size
}

// conditionals gives the plain ending of a verb, for that which it has before ば.
var conditionals = map[rune]rune{'え': 'う', 'け': 'く', 'げ': 'ぐ', 'せ': 'す', 'て': 'つ', 'べ': 'ぶ', 'め': 'む', 'れ': 'る'}

func respell(in Text) Text {
	t, runes := blank(in.written, len(in.Runes)), in.Runes
	next := func(i int) rune { return cond.Either(i+1 < len(runes), runes[min(i+1, len(runes)-1)], 0) }
	for i := 0; i < len(runes); i++ {
		r, at := runes[i], in.from[i]
		if p := pairFor(&respellings, runes[i:]); p != nil {
			t.add(at, p.to...)
			i += len(p.from) - 1
			continue
		}
		switch number, size := numeral(runes[i:]); {
		case size > 0 && (strings.ContainsRune(counted, next(i+size-1)) || !unicode.Is(unicode.Han, next(i+size-1))):
			t.add(at, []rune(strconv.Itoa(number))...)
			i += size - 1
		case r == 'r' && i > 0 && (unicode.IsDigit(runes[i-1]) || runes[i-1] == 'の' || runes[i-1] == '毎') && next(i) > unicode.MaxASCII:
			t.add(at, []rune("ラウンド")...)
		case r == '.' && (i == 0 || !unicode.IsDigit(runes[i-1]) || !unicode.IsDigit(next(i))):
			t.add(at, '。')
		case r == '-' && next(i) == '-' && i > 0 && i+2 < len(runes) && !strings.ContainsRune(":-/", runes[i-1]):
			// A long dash parts two clauses.
			for t.add(at, '、'); next(i) == '-'; {
				i++
			}
		case r == '-' && next(i) == ' ' && i > 0 && runes[i-1] == ' ' && endsWith(runes[:i-1], "型", "アクト", "ギフト", "バースト", "リアクション", "消耗品"):
			t.add(at, '/')
		case next(i) == 'ば' && conditionals[r] != 0:
			t.add(at, conditionals[r], 'な', 'ら')
			i++
		case r == 'ー' && (i == 0 || !unicode.Is(unicode.Katakana, runes[i-1]) || unicode.IsDigit(next(i)) && runes[i-1] == 'ジ'):
			t.add(at, '-')
		default:
			t.add(at, r)
		}
	}
	return t.closed()
}

func hasPrefix(runes, prefix []rune) bool {
	return len(runes) >= len(prefix) && slices.Equal(runes[:len(prefix)], prefix)
}

// closerOf returns the bracket that closes one, or 0.
func closerOf(r rune) rune {
	switch r {
	case '「', '『', '【', '《', '〈', '〔', '（', '“':
		return r + 1
	case '[', '<':
		return r + 2
	case '"':
		return r
	}
	return 0
}

// Closing returns where the bracket that opens at a place is closed, or -1.
func Closing(runes []rune, at int) int {
	closer, depth := closerOf(runes[at]), 0
	for i := at + 1; closer != 0 && i < len(runes) && runes[at+1] != '='; i++ {
		switch {
		case runes[i] == closer && depth == 0:
			return i
		case runes[i] == closer:
			depth--
		case runes[i] == runes[at]:
			depth++
		}
	}
	return -1
}

// Bracketed splits text that starts with a bracket into what that holds and what follows it.
func Bracketed(written string) (inner, rest string, found bool) {
	if first, _ := utf8.DecodeRuneInString(written); isPlain(first) {
		return "", "", false
	}
	t := fold(written)
	if len(t.Runes) < 2 || Closing(t.Runes, 0) < 2 {
		return "", "", false
	}
	end := Closing(t.Runes, 0)
	return t.Written(1, end), t.Written(end+1, len(t.Runes)), true
}

// StartsWithParticle is whether text goes on from the word before it.
func StartsWithParticle(written string) bool {
	runes := fold(written).Runes
	return len(runes) > 0 && strings.ContainsRune("はがをのにへとでもやか+-×÷点:", runes[0]) && !hasPrefix(runes, []rune("もし")) ||
		slices.ContainsFunc([]string{"または", "および", "もしくは", "あるいは"}, func(word string) bool { return hasPrefix(runes, []rune(word)) })
}

// StartsWithCount is whether text may say how many there are of the word before it.
func StartsWithCount(written string) bool {
	runes := fold(written).Runes
	return len(runes) > 1 && unicode.IsDigit(runes[0]) && strings.ContainsRune("点個つ回以未体人", runes[1])
}

// HasNumbers is whether text gives those of an attack check.
func HasNumbers(written string) bool { return strings.Contains(written, "攻撃力") }

const longestTerm = 14

func (l *Language) unbracket(in Text) Text {
	if !slices.ContainsFunc(in.Runes, func(r rune) bool { return closerOf(r) != 0 }) {
		return in
	}
	t, opener, closer := blank(in.written, len(in.Runes)), -1, -1
	for i, r := range in.Runes {
		if i == closer {
			// A bracketed word at the head of a line may be a field of its own.
			if opener == 0 && i+1 < len(in.Runes) && unicode.In(in.Runes[i+1], unicode.Han, unicode.Katakana) || strings.ContainsRune("【[《〈「『", in.Runes[min(i+1, len(in.Runes)-1)]) {
				t.add(in.from[i+1], ' ')
			}
			continue
		}
		if end := Closing(in.Runes[:min(i+longestTerm, len(in.Runes))], i); end > i && r != '（' && !namesSomething(in.Runes[:i]) && l.isTerm(in.Runes[i+1:end]) && !slices.Contains(labelsAsNames, string(in.Runes[i+1:end])) {
			// The bracket stays with the term as it was written.
			in.from[i+1], opener, closer = in.from[i], i, end
			continue
		}
		t.add(in.from[i], r)
	}
	return t.closed()
}

// labelsAsNames lists the labels that, in brackets within a sentence, are more likely a counter's name.
var labelsAsNames = []string{"種", "代償", "対価", "機会", "時間"}

// namesSomething is whether the brackets that follow hold a name, even one that is also a term.
func namesSomething(before []rune) bool {
	return endsWith(before, "ミニオン", "手動で", "スキル", "それが", " of ", "装備", "弱点", "耐性", "使役", "weak to ", "resisting ")
}

func (l *Language) isTerm(runes []rune) bool { return readsWhole[skill.Name](l, "known", runes) }

// readsWhole is whether some words are one symbol.
func readsWhole[T any](l *Language, symbol string, runes []rune) bool {
	s := l.g.Read(runes)
	defer s.Close()
	return slices.ContainsFunc(phrase.At[T](s, symbol, 0), func(r phrase.Reading[T]) bool { return r.End == len(runes) })
}

// Split cuts text at each of some marks that is outside all brackets. It drops empty pieces, and
// leaves a full stop with its sentence.
func (t Text) Split(marks string) (pieces []Text) {
	start, cuts := 0, []rune(marks)
	cut := func(end int) {
		if slices.ContainsFunc(t.Runes[start:end], func(r rune) bool { return r != ' ' && r != '。' }) {
			pieces = append(pieces, t.Slice(start, end))
		}
	}
	for i := 0; i < len(t.Runes); i++ {
		if end := Closing(t.Runes, i); end > i && t.Runes[i] != '<' {
			i = end
		} else if slices.Contains(cuts, t.Runes[i]) {
			cut(cond.Either(t.Runes[i] == '。', i+1, i))
			start = i + 1
		}
	}
	cut(len(t.Runes))
	return pieces
}

// IsAmount is whether some words are a number that the game knows.
func (l *Language) IsAmount(words string) bool {
	return readsWhole[skill.Formula](l, "amount", l.Even(words).Runes)
}

// IsTerm is whether some words are one of the game's own terms.
func (l *Language) IsTerm(words string) bool { return l.isTerm(respell(fold(words)).Runes) }

package wording

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"shinpan/internal/cond"
)

// This file holds the leeway that a sentence gets, if it cannot be read as it stands.

// idleWords add nothing to what a sentence says without them.
var idleWords = indexWords(manners + ` いつも 常に 例外的に あらかじめ 一律に 一律で 一律 まとめて 一時的に 罰として 代償として 元通りに 元通り それぞれ ずつ 各 まだ みな きっちり 単に ただ 直接
	個別に 別々に ずっと まったく 全く もう 別に 一緒に 通常より 通常よりも 普段より 本来より たんに`)

// manners lists the idle words that say how soon or how freely something is done, each before any shorter one that it starts with.
const manners = `そのまま そこで あらためて 改めて 直ちに ただちに 即座に すぐに すぐさま すぐ 即時に 強制的に 強制で 一斉に お返しとして お返しに 報復として とにかく 無条件で 無条件に 引き続き 一気に 割り込んで 自動的に 新たに 好きに 自由に ふつうに 普通に`

var mannerWords = indexWords(manners)

// withoutManner returns a sentence with spaces in place of its words of manner, or nil if it has none.
func withoutManner(runes []rune) (plain []rune) {
	for at, r := range runes {
		words := mannerWords[r]
		if i := slices.IndexFunc(words, func(word []rune) bool { return hasPrefix(runes[at:], word) }); i >= 0 {
			if plain == nil {
				plain = slices.Clone(runes)
			}
			copy(plain[at:], slices.Repeat([]rune{' '}, len(words[i])))
		}
	}
	return plain
}

func indexWords(list string) map[rune][][]rune {
	words := map[rune][][]rune{}
	for word := range strings.FieldsSeq(list) {
		runes := []rune(word)
		words[runes[0]] = append(words[runes[0]], runes)
	}
	return words
}

// onlyTarget rules out an attack that has other targets too.
var onlyTarget = regexp.MustCompile(`^(?:だけ|のみ)(?:を(?:攻撃)?対象[とに](?:する|した)|を狙(?:う|った)|への|に対する)(?:攻撃|判定)`)

func isOnlyTarget(runes []rune) bool {
	only := slices.ContainsFunc(onlyWords, func(word []rune) bool { return hasPrefix(runes, word) })
	return only && onlyTarget.MatchString(string(runes[:min(14, len(runes))]))
}

var onlyWords = [][]rune{[]rune("だけ"), []rune("のみ")}

// idleIn marks the characters that may be passed over: commas, idle words, and particles that only stress.
func idleIn(runes []rune) []bool {
	idle := make([]bool, len(runes))
	for at, r := range runes {
		words := idleWords[r]
		switch {
		case r == '、':
			idle[at] = true
		case strings.ContainsRune("「『【《〈[", r):
			// Brackets that only set a phrase off.
			if end := Closing(runes, at); end > at && !slices.ContainsFunc(runes[at:end], func(r rune) bool { return r == '。' }) && !grouped(runes, at, end) {
				idle[at], idle[end] = true, true
			}
		case at == 0:

		case r == ':':
			idle[at] = endsWith(runes[:at], "場合", "とき", "時", "なら", "間", "は", "）", "行動", "消耗品", "盾") || unicode.IsDigit(runes[at-1]) && endsWith(runes[:at-1], "マナ", "律動", "熟練", "hp", "命運")
		case r == 'は' || r == 'も':
			idle[at] = idle[at] || endsNoun(runes, at) || endsWith(runes[:at], "に", "へ", "から", "対して") || r == 'は' && runes[at-1] == 'で'
		case r == 'だ' || r == 'の':
			// "Only one" may rule out two.
			words = cond.Either(endsWith(runes[:at], "体", "人", "つ") || isOnlyTarget(runes[at:]) || saysNoOther(runes[at:]), nil, onlyWords)
		}
		for _, word := range words {
			for i := 0; hasPrefix(runes[at:], word) && i < len(word) && !hasPrefix(runes[at:], []rune("ただし")); i++ {
				idle[at+i] = true
			}
		}
	}
	return idle
}

// saysNoOther is whether an "only" is what a condition asks: "if the ogre is the only one".
func saysNoOther(runes []rune) bool {
	return slices.ContainsFunc(onlyWords, func(word []rune) bool { return hasPrefix(runes, word) && startsState(runes[len(word):]) })
}

var startsState = startsWithOneOf("な", "であ", "だ", "の", "にな", "とな", "が残", "がい", "があ", "が出", "が存在", "を受けて", "を持")

// grouped is whether the brackets at two places may hold a term of a product.
func grouped(runes []rune, opener, closer int) bool {
	return opener > 0 && strings.ContainsRune("×÷-", runes[opener-1]) || closer+1 < len(runes) && strings.ContainsRune("×÷/のd", runes[closer+1]) && slices.ContainsFunc(runes[opener:closer], func(r rune) bool { return r == '+' || r == '-' })
}

func endsSentence(runes []rune, at int) bool { return at == len(runes) || runes[at] == '。' }

func endsWith(runes []rune, words ...string) bool {
	tail := string(runes[max(len(runes)-10, 0):])
	return slices.ContainsFunc(words, func(word string) bool { return strings.HasSuffix(tail, word) })
}

// endsNoun is whether a noun can end before a place.
func endsNoun(runes []rune, at int) bool {
	return at > 0 && !strings.ContainsRune(separators+":", runes[at-1]) &&
		(!unicode.Is(unicode.Hiragana, runes[at-1]) || endsWith(runes[:at], "すべて", "まで", "つ", "み", "り", "い", "それ", "それら", "あなた", "だけ"))
}

// mayOmit is whether a particle can have been left out before a place, or have given way to は or も.
func mayOmit(runes []rune, at int, particle rune) bool {
	if strings.ContainsRune("、。/）をがのはにでともへ", runes[at]) {
		return false
	}
	if particle == 'の' && at > 0 && unicode.IsDigit(runes[at-1]) && (hasPrefix(runes[at:], []rune("セル")) || hasPrefix(runes[at:], []rune("戦列"))) {
		// "2 cells" is a distance.
		return false
	}
	if at > 1 && runes[at-1] == '、' && strings.ContainsRune("はも", runes[at-2]) {
		at--
	}
	if at > 0 && strings.ContainsRune("はも", runes[at-1]) {
		return particle != 'の' && endsNoun(runes, at-1)
	}
	return endsNoun(runes, at)
}

package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"shinpan/combat/pack"
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

const (
	openers = "「『【《〈〔<[\"“"
	// separators can stand between two parts, and mean nothing.
	separators = " 、。/・（）|→"
)

var nothing = &skill.Name{}

// scanners declares the symbols that code reads.
func (l *Language) scanners(g *skill.Grammar) {
	phrase.Scan(g.Grammar, "number", "0123456789", scanNumber)
	phrase.Scan(g.Grammar, "name", phrase.Any, scanName)
	phrase.Scan(g.Grammar, "quote", openers, func(s *phrase.Sentence, at int) (int, *skill.Name) {
		if end := Closing(s.Text, at); end > at+1 {
			return end + 1, &skill.Name{Text: s.Spelling(at+1, end)}
		}
		return 0, nil
	})
	phrase.Scan(g.Grammar, "block", openers, l.scanBlock)
	// value is whatever a header field holds.
	phrase.Scan(g.Grammar, "value", phrase.Any, func(s *phrase.Sentence, at int) (int, *skill.Name) {
		end := at
		for end < len(s.Text) && !strings.ContainsRune(separators+":", s.Text[end]) {
			end++
		}
		return end, cond.Either(end > at && end-at <= longestTag, &skill.Name{Text: s.Spelling(at, end)}, nil)
	})
	phrase.Scan(g.Grammar, "edge", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(atEdge(s.Text, at), nothing, nil)
	})
	phrase.Scan(g.Grammar, "afterverb", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && strings.ContainsRune("るうくすつぶむい", s.Text[at-1]), nothing, nil)
	})
	phrase.Scan(g.Grammar, "beforename", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at < len(s.Text) && strings.ContainsRune(openers, s.Text[at]), nothing, nil)
	})
	before(g, "beforegiven", "を付与され", "を与えられ")
	before(g, "beforedomain", "領域")
	before(g, "beforenoun", "復讐者", "者", "対象", "攻撃", "敵", "味方", "キャラクター", "pc")
	// その before a noun is said of that noun, and not of what follows its clause.
	phrase.Scan(g.Grammar, "nonoun", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(phrase.At[skill.Name](s, "beforenoun", at) == nil, nothing, nil)
	})
	// In "1つ前の戦列", the number is no count of what stands before it.
	phrase.Scan(g.Grammar, "nodirection", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at < len(s.Text) && strings.ContainsRune("前後隣", s.Text[at]) && !hasPrefix(s.Text[at:], []rune("前後")), nil, nothing)
	})
	phrase.Scan(g.Grammar, "nonumber", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && unicode.IsDigit(s.Text[at-1]), nil, nothing)
	})
	// In "your next turn's attack", the turn is not the one at hand.
	phrase.Scan(g.Grammar, "notowned", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && s.Text[at-1] == 'の' && (hasPrefix(s.Text[at:], []rune("ターン")) || hasPrefix(s.Text[at:], []rune("ラウンド"))), nil, nothing)
	})
	before(g, "beforeclose", "）")
	before(g, "beforeownstat", "追加ダメージ", "攻撃力", "判定数", "行動値", "障壁")
	before(g, "beforeif", "のとき", "の時", "の場合", "の間", "なら", "で")
	before(g, "beforegrowing", "が1個増え", "が2個増え", "が3個増え", "が1個減", "が2個減", "が3個減")
	before(g, "beforeof", "の敵", "の味方", "の復讐者", "にいる")
	before(g, "beforepieces", "の", "にいる", "にある", "に存在")
	before(g, "beforerolled", "で振った")
	before(g, "beforethrown", "振った", "出した")
	phrase.Scan(g.Grammar, "notthrown", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(phrase.At[skill.Name](s, "beforethrown", at) == nil, nothing, nil)
	})
	// In "最大HP", the first word is no bound.
	notBefore(g, "nolife", "hp", "命運", "マナ", "熟練")
	// "While roaming, when an enemy…" is said of the owner, and not of the enemy.
	phrase.Scan(g.Grammar, "notwhile", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && s.Text[at-1] == '中' && at < len(s.Text) && s.Text[at] == '、', nil, nothing)
	})
	// In "the damage taken in the side action", the phase is no moment of the card's.
	notBefore(g, "nodamage", "受ける", "受けた", "与える", "与えた")
	phrase.Scan(g.Grammar, "afterwa", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(endsWith(s.Text[:at], "は", "は、", "まで、", "中、", "間、") && !endsWith(s.Text[:at], "には", "には、"), nothing, nil)
	})
	before(g, "beforedigit", "1", "2", "3", "4", "5", "6")
	notBefore(g, "nowa", "は")
	before(g, "beforefallen", "消滅し")
	before(g, "beforega", "が")
	before(g, "beforeeach", "たび", "度", "ごと")
	before(g, "beforewhen", "とき", "時", "際", "瞬間", "たび")
	// "When it has got a status" is a moment, and no state.
	phrase.Scan(g.Grammar, "notwhen", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(phrase.At[skill.Name](s, "beforewhen", at) == nil, nothing, nil)
	})
	before(g, "beforesame", "と同")
	before(g, "beforedamage", "ダメージ")
	before(g, "beforestat", "のコマの目と同じ")
	before(g, "beforetaken", "によって受け", "により受け", "で受け", "による被")
	before(g, "beforeto", "が受ける", "に攻撃", "に与え", "が領域から", "が掌握者から", "が敵から", "への", "に対", "を戦闘不能", "を倒", "を攻撃")
	before(g, "beforeending", "解除", "解け", "失われ", "消え", "自分", "自身", "あなた", "対象", "攻撃対象", "相手", "hp", "命運")
	phrase.Scan(g.Grammar, "space", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && at < len(s.Text) && (s.Text[at] == ' ' || s.Text[at-1] == ' '), nothing, nil)
	})
	before(g, "comma", "、")
	notBefore(g, "nocomma", "、")
	phrase.Scan(g.Grammar, "afterpick", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(endsWith(s.Text[:at], "対象とし、", "選び、", "選択し、", "指定し、"), nothing, nil)
	})
	phrase.Scan(g.Grammar, "stop", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(endsSentence(s.Text, at), nothing, nil)
	})
	phrase.Scan(g.Grammar, "start", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at == 0 || s.Text[at-1] == '/', nothing, nil)
	})
	phrase.Scan(g.Grammar, "counted", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at > 0 && s.Text[at-1] == '上', nothing, nil)
	})

	phrase.Scan(g.Grammar, "unrelated", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(compares(s.Text[at:]), nil, nothing)
	})
	// "This cell と those beside it" is both, but not if the word for beside is the verb 隣接する.
	before(g, "touching", "隣接す", "隣接し")
	// cell ends a header field that has no label: at a slash, or in a line that is no sentence.
	phrase.Scan(g.Grammar, "cell", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		heading := !slices.Contains(s.Text, '。') && (!slices.Contains(s.Text, 'を') || slices.Contains(s.Text, '/'))
		return at, cond.Either(at < len(s.Text) && s.Text[at] == '/' || heading && atEdge(s.Text, at), nothing, nil)
	})
	phrase.Scan(g.Grammar, "begin", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(at == 0 || strings.ContainsRune(separators+":", s.Text[at-1]), nothing, nil)
	})
}

// before declares a symbol that takes no text, and stands only before one of some words.
func before(g *skill.Grammar, symbol string, words ...string) {
	follows := startsWithOneOf(words...)
	phrase.Scan(g.Grammar, symbol, "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(follows(s.Text[at:]), nothing, nil)
	})
}

// notBefore declares a symbol that takes no text, and stands anywhere but before one of some words.
func notBefore(g *skill.Grammar, symbol string, words ...string) {
	follows := startsWithOneOf(words...)
	phrase.Scan(g.Grammar, symbol, "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(follows(s.Text[at:]), nil, nothing)
	})
}

func startsWithOneOf(words ...string) func([]rune) bool {
	starts := make([][]rune, len(words))
	for i, word := range words {
		starts[i] = []rune(word)
	}
	return func(runes []rune) bool {
		return slices.ContainsFunc(starts, func(start []rune) bool { return hasPrefix(runes, start) })
	}
}

// compares is whether the words after a と make a comparison of it, and no list.
var compares = startsWithOneOf("同", "隣接", "異な", "違う", "等し")

const longestTag = 10

// atEdge is whether a clause can end at a place.
func atEdge(runes []rune, at int) bool {
	return at >= len(runes) || strings.ContainsRune(separators+"]】》」』〕〉", runes[at]) || at > 0 && runes[at-1] == ' ' || hasPrefix(runes[at:], alsoWord)
}

var alsoWord = []rune("かつ")

func scanNumber(s *phrase.Sentence, at int) (int, *skill.Formula) {
	end := at
	for end < len(s.Text) && s.Text[end] >= '0' && s.Text[end] <= '9' {
		end++
	}
	n, err := strconv.Atoi(string(s.Text[at:end]))
	if err != nil || n > pack.MaxNumber || at > 0 && unicode.IsDigit(s.Text[at-1]) {
		return 0, nil
	}
	return end, skill.Number(n)
}

// scanName reads a name in brackets, or one of the sentence's bare names.
func scanName(s *phrase.Sentence, at int) (int, *skill.Name) {
	if at == len(s.Text) {
		return 0, nil
	}
	if end := Closing(s.Text, at); end > at+1 && s.Text[at] != '（' {
		inner := s.Text[at+1 : end]
		if len(inner) > pack.MaxName || slices.ContainsFunc(inner, func(r rune) bool { return strings.ContainsRune("。、+×÷@:/"+openers, r) }) || startsWithDigit(s.Spelling(at+1, end)) || string(inner) == "x" || strings.Count(string(inner), " ") > 3 {
			return 0, nil
		}
		ends := func(r phrase.Reading[skill.Formula]) bool { return r.End == end }
		if !slices.Contains(s.Names, s.Spelling(at+1, end)) && slices.ContainsFunc(phrase.At[skill.Formula](s, "amount", at+1), ends) {
			return 0, nil
		}
		return end + 1, &skill.Name{Text: s.Spelling(at+1, end), Stat: s.Text[at] == '【'}
	}
	for _, name := range s.Names {
		if first, _ := utf8.DecodeRuneInString(name); unicode.ToLower(first) == s.Text[at] {
			if runes := []rune(strings.ToLower(name)); hasPrefix(s.Text[at:], runes) {
				return at + len(runes), &skill.Name{Text: name}
			}
		}
	}
	return 0, nil
}

// startsWithDigit is asked of words as they were written, since a name may start with a numeral in kanji.
func startsWithDigit(written string) bool {
	first, _ := utf8.DecodeRuneInString(written)
	return unicode.IsDigit(first)
}

// scanBlock reads brackets that hold whole sentences.
func (l *Language) scanBlock(s *phrase.Sentence, at int) (int, *skill.Block) {
	end := Closing(s.Text, at)
	if end < at+4 {
		return 0, nil
	}
	if s.Notes == nil {
		s.Notes = &blocks{byOpener: map[*rune]*skill.Block{}}
	}
	read, opener := s.Notes.(*blocks), &s.Text[at]
	if _, known := read.byOpener[opener]; !known && read.characters < maxInBlocks {
		read.characters += end - at
		read.byOpener[opener] = l.block(s, at, end)
	}
	return end + 1, read.byOpener[opener]
}

// blocks holds the brackets that have been read, of a sentence and of all those within it. Each would
// otherwise be read again for each that it stands in, and that doubles the time at each depth.
type blocks struct {
	byOpener   map[*rune]*skill.Block
	characters int
}

// maxInBlocks is how many characters are read in the brackets of one sentence, counted at each depth.
const maxInBlocks = 10_000

// block reads what stands between the brackets at two places, or returns nil.
func (l *Language) block(s *phrase.Sentence, at, end int) *skill.Block {
	block := &skill.Block{}
	for start, i := at+1, at+1; i <= end; i++ {
		if inner := Closing(s.Text[:end+1], i); inner > i && inner < end && s.Text[i] != '<' {
			i = inner
			continue
		}
		if i < end && s.Text[i] != '。' {
			continue
		}
		if from := start; s.SkipSpaces(from) < i {
			inner := l.g.Read(s.Text[from:i])
			inner.Names, inner.Notes, inner.Spelling = s.Names, s.Notes, func(a, b int) string { return s.Spelling(from+a, from+b) }
			readings := asWritten(inner).Readings
			if readings == nil {
				readings = loosely(inner)
			}
			if inner.Close(); readings == nil {
				return nil
			}
			block.Sentences = append(block.Sentences, readings[0].Parts)
		}
		start = i + 1
	}
	does := func(parts []*skill.Part) bool {
		return slices.ContainsFunc(parts, func(p *skill.Part) bool { return p.Effect != nil || p.Blocks != nil })
	}
	return cond.Either(slices.ContainsFunc(block.Sentences, does), block, nil)
}

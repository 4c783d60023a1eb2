// Package cardpage splits a page of cards, as it was pasted from a book or a web page, by their names.
package cardpage

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Card is a name and all that follows it until the next.
type Card struct {
	// Line is where it starts, from 1.
	Line int
	// Name is empty for text before the first name, and for a line that stands alone.
	Name, Text string
}

const (
	// labels head a line within a card.
	labels = `効果|タイミング|コスト|消費|代償|対象|射程|範囲|制限|回数|条件|判定|持続|持続時間|種別|分類|タイプ|属性|カテゴリー?|命中率?|解説|説明|フレーバー|テキスト|備考|補足|` +
		`クラス|レベル|価格|前提|出典|成功|失敗|(?i:\b(?:effects?|timing|cost|target|range|limit|uses|condition|type|flavou?r|notes?|lv))`
	// kinds are the words that fill a card's line by themselves.
	kinds  = `[行常][動在]型|[攻標][撃準]行動|アクト|エントリー|リアクション|バースト|ギフト|常時|パッシブ|なし|.*時`
	number = `(?:(?i:no)\.?\s*)?[\d０-９]+[.．)）、]?[\s　]*`
)

var (
	bars      = regexp.MustCompile(`^[|｜\s　]+|[|｜\s　]+$`)
	bullet    = regexp.MustCompile(`^(?:[・•][\s　]*|[-*] +|[\d０-９]+[.．)）][\s　]+)`)
	heading   = regexp.MustCompile(`^(?:[■□●○◆◇▼▽▶★☆◎]|#+ )[\s　]*`)
	labelled  = regexp.MustCompile(`^(?:名前|名称|(?:スキル|カード|アイテム|ギフト|武器)名|(?i:name))[\s　]*[:：][\s　]*([^\s　].*?)(?:(?:[　\t]|  )[\s　]*(.*))?$`)
	bracketed = regexp.MustCompile(`^(?:` + number + `)?(?:[《≪〈](.+?)[》≫〉]|[【『「〔［](.+?)[】』」〕］]|\*\*(.+?)\*\*)([\s　:：|｜]*)(.*)$`)
	// reading is the kana that a book prints beside a name.
	reading = regexp.MustCompile(`^[(（][\p{Hiragana}\p{Katakana}ー・\s]+[)）][\s　:：]*`)
	// readingAfter is that of a name in no brackets. Katakana there may tell namesakes apart.
	readingAfter = regexp.MustCompile(`(.)[\s　]*[(（][\p{Hiragana}ー・\s]+[)）]$`)
	colon        = regexp.MustCompile(`^([^:：。、【「『]+?)[\s　]*[:：][\s　]*(.*)$`)
	spaced       = regexp.MustCompile(`^([^\s　:：。、【「『]+)[　\t][\s　]*(.+)$`)
	label        = regexp.MustCompile(`^(?:` + kinds + `|[\d０-９①-⑳A-Za-z][～~〜-]?[\d０-９]?|.*(?:[／/\s　]|追加|スキル|使用|発動|基本|常時|消滅時|攻撃|最大)(?:` + labels + `)|` + labels + `)$`)
	// goesOn is the rest of a sentence that began with a name in brackets.
	goesOn = regexp.MustCompile(`^(?:[をがはのにとでもやへ、。+＋\-－×」』】「『【\d０-９]|から|より|または|および|\p{Han}+[をがはのにとで])`)
	// opens is how a card's own text starts, and no name goes on.
	opens  = regexp.MustCompile(`^(?:自分|自身|対象|味方|敵)`)
	closed = regexp.MustCompile(`[。．.!！」）)]$`)
	// pageNumber is what a page's foot leaves in a copy, as in "- 42 -" and "p.42".
	pageNumber = regexp.MustCompile(`^(?:[-─━―−]+[\s　]*[\d０-９]+[\s　]*[-─━―−]+|[pPｐＰ][.．]?[\d０-９]+)$`)
	rule       = regexp.MustCompile(`^[-=_*─━―＝|:\s]{3,}$`)
)

// line is one line that is not blank, without a table's bars or a bullet.
type line struct {
	number    int
	raw, bare string
	// apart is whether a blank line or a rule comes before it.
	apart, bulleted bool
}

func linesOf(page string) (lines []line) {
	apart := true
	for i, raw := range strings.Split(pack.Unfence(page), "\n") {
		raw = strings.TrimSpace(raw)
		bare := bars.ReplaceAllString(raw, "")
		if pageNumber.MatchString(bare) {
			continue
		}
		if bare == "" || rule.MatchString(bare) {
			apart = true
			continue
		}
		unbulleted := bullet.ReplaceAllString(bare, "")
		lines, apart = append(lines, line{i + 1, raw, unbulleted, apart, unbulleted != bare}), false
	}
	return lines
}

// Split returns a page's cards. standsAlone, if set, reports a line that is whole as it is, such as
// the name of an entry that exists.
func Split(page string, standsAlone func(line string) bool) []Card {
	s := splitter{lines: linesOf(page), repeated: map[string]int{}}
	for _, l := range s.lines {
		if parts := colon.FindStringSubmatch(l.bare); parts != nil {
			s.repeated[parts[1]]++
		}
	}
	for i, l := range s.lines {
		whole := standsAlone != nil && standsAlone(l.bare)
		name, rest, starts := s.nameAt(i)
		switch {
		case starts:
			s.start(l, Card{Name: readingAfter.ReplaceAllString(name, "$1"), Text: rest}, whole)
		case s.cards == nil || (whole || s.whole && !isProse(l.bare)) && s.finished(i):
			s.start(l, Card{Text: l.bare}, whole)
		default:
			s.extend(l)
		}
	}
	return s.cards
}

type splitter struct {
	lines []line
	// repeated counts the words before a colon: one that comes again is a label, not a name.
	repeated map[string]int
	cards    []Card
	// first is the present card's first line, and long is whether it has more.
	first line
	long  bool
	// whole is whether the present card is one line that stands alone.
	whole bool
}

func (s *splitter) start(l line, card Card, whole bool) {
	if card.Line = l.number; whole {
		card.Name, card.Text = "", l.bare
	}
	s.cards, s.first, s.long, s.whole = append(s.cards, card), l, false, whole
}

func (s *splitter) extend(l line) {
	card := &s.cards[len(s.cards)-1]
	if s.whole {
		// The first line was not all of it after all.
		name, rest, _ := marked(s.first.bare)
		if parts := colon.FindStringSubmatch(s.first.bare); name == "" && parts != nil {
			name, rest = parts[1], parts[2]
		} else if name == "" {
			name = s.first.bare
		}
		card.Name, card.Text = name, rest
	}
	card.Text, s.long, s.whole = strings.TrimSpace(card.Text+"\n"+l.raw), true, false
}

// finished reports whether the present card could end before a line.
func (s *splitter) finished(i int) bool {
	if s.cards == nil || s.whole {
		return true
	}
	last := s.lines[i-1]
	hasText := s.cards[len(s.cards)-1].Text != ""
	return hasText && (s.lines[i].apart || closed.MatchString(last.bare) && !s.lines[i].bulleted || s.lines[i].bulleted && s.first.bulleted)
}

func isName(s string) bool {
	return s != "" && utf8.RuneCountInString(s) <= pack.MaxName && !strings.ContainsAny(s, "。") && !label.MatchString(text.Fold(s))
}

func isProse(s string) bool {
	return strings.ContainsAny(s, "。") || !isName(heading.ReplaceAllString(s, "")) && !strings.ContainsAny(s, ":：@") || isHeader(s)
}

// isHeader is a line such as "コスト：1" or "┗ 行動型".
func isHeader(s string) bool {
	s = strings.TrimLeft(heading.ReplaceAllString(s, ""), "┗└├【［[ 　")
	if end := strings.IndexAny(s, ":：】］]"); end >= 0 {
		s = s[:end]
	}
	return label.MatchString(text.Fold(s))
}

// marked returns a name that the layout marks as one. sure is false for brackets that also mark stats and quotations.
func marked(s string) (name, rest string, sure bool) {
	if parts := labelled.FindStringSubmatch(s); parts != nil {
		return strings.Trim(parts[1], "《》「」『』【】"), parts[2], true
	}
	unheaded := heading.ReplaceAllString(s, "")
	if parts := bracketed.FindStringSubmatch(unheaded); parts != nil {
		name, rest = strings.TrimSpace(parts[1]+parts[2]+parts[3]), reading.ReplaceAllString(parts[5], "")
		if !isName(name) && parts[1] == "" || parts[4] == "" && rest == parts[5] && goesOn.MatchString(rest) && !opens.MatchString(rest) && !isHeader(rest) {
			return "", "", false
		}
		return name, rest, parts[2] == "" || unheaded != s || rest == ""
	}
	if unheaded == s {
		return "", "", false
	}
	for _, pattern := range []*regexp.Regexp{colon, spaced} {
		if parts := pattern.FindStringSubmatch(unheaded); parts != nil && isName(parts[1]) {
			return parts[1], parts[2], true
		}
	}
	if isName(unheaded) && !strings.ContainsAny(unheaded, ":：") {
		return unheaded, "", true
	}
	return "", "", false
}

// nameAt reports whether a line starts a card, with its name and the rest of the line.
func (s *splitter) nameAt(i int) (name, rest string, starts bool) {
	l, finished := s.lines[i], s.finished(i)
	if name, rest, sure := marked(l.bare); name != "" {
		return name, rest, sure || finished
	}
	if parts := colon.FindStringSubmatch(l.bare); parts != nil && isName(parts[1]) {
		oneLiner := s.cards != nil && !s.long && s.cards[len(s.cards)-1].Text != "" && l.bulleted == s.first.bulleted
		return parts[1], parts[2], s.cards == nil || s.whole || (finished || oneLiner) && (s.repeated[parts[1]] == 1 || !s.long)
	}
	if parts := spaced.FindStringSubmatch(l.bare); parts != nil && isName(parts[1]) && finished && isProse(parts[2]) {
		return parts[1], parts[2], true
	}
	// A name with no mark has a line to itself, and its text follows.
	followed := i+1 < len(s.lines) && isProse(s.lines[i+1].bare)
	return l.bare, "", finished && followed && isName(l.bare) && !isHeader(l.bare) && !strings.ContainsAny(l.bare, ":：、") && (!s.whole || !strings.ContainsAny(text.Fold(l.bare), "0123456789"))
}

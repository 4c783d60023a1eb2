package card

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shinpan/combat/card/wording"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
	"shinpan/internal/text"
)

var (
	lineBreak = prefilter.MustCompile(`\r\n|[\r\x{2028}]|<br\s*/?>|&br;`)
	cellBreak = prefilter.MustCompile(`[|｜\t]`)
	barred    = prefilter.MustCompile(`〔[^〔〕]+〕|【[^【】]+】|［[^［］]+］|\[[^\[\]]+\]|〈[^〈〉]+〉|（[^（）]+）|＜[^＜＞]+＞|<[^<>=]+>|《[^《》]+》|\([^()]+\)`)
	// ornament leads a line and means nothing. bullet leads one of a list.
	ornament = prefilter.MustCompile(`^[\s　◆◇■□●○◎▼▽▶▷►★☆※┗└┣├┃│＞>#＃~]+|^――`)
	bullet   = prefilter.MustCompile(`^(?:[・･•]|[①-⑨❶-❾][:：]?|第[1-9１-９一二三四五]項|[-*＊] |[(（][1-9１-９a-dA-DＡ-Ｄ][)）]|[1-9１-９a-dA-DＡ-Ｄ][.．)）](?:[\s　]|\b|$)|[a-dA-DＡ-Ｄ][:：)）]|[壱弐参甲乙丙一二三四イロハ][、．.：)）]|[(（][壱弐参甲乙丙一二三四イロハアウ][)）]|[1-9１-９][.．)）])[\s　]*`)
	circled  = prefilter.MustCompile(`[①-⑨❶-❾](?:[^はをのとが]|$)`)
	// boxedLabel is a label in brackets, unless a particle makes it a word of a sentence.
	boxedLabel = prefilter.MustCompile(`(^|[\s　／/。]|なし|すべて|全て|まで|だけ|ごと|とき|ひと[つり]|[^\p{Hiragana}、])[【［\[〈《〔＜<](` + wording.Labels + `)[】］\]〉》〕＞>][\s　]*[:：]?[\s　]*([^にのをはがへと+＋点]|$)`)
	rule       = prefilter.MustCompile(`^[-=―─━＝:\s　]*$`)
	label      = prefilter.MustCompile(`^[【［\[〈《]?(?:` + wording.Labels + `)[】］\]〉》]?$`)
	// effectHeading has flavor above it, and effectLabel makes a description flavor.
	effectHeading = prefilter.MustCompile(`^(?:` + wording.Headings + `)(?:` + wording.HeadingEnds + `)[\s　]*(?:$|[┗└])`)
	effectLabel   = prefilter.MustCompile(`(?:^|[\s　／/])(?:` + wording.EffectLabels + `)(?:[:：\s　┗└]|$)|[【［\[〈《]効果[】］\]〉》]|^(?:基本|常時|消滅時)効果$`)
	// Above such a label, a line of prose is flavor unless it has words of the rules.
	proseLine   = prefilter.MustCompile(`[。！？!?…―」』]$`)
	ruleWords   = prefilter.MustCompile(`[0-9０-９【［\[]|^(?:台詞|セリフ)|使用|使え[なるず]|発動|宣言|消費|対象|ダメージ|判定|命運|律動|障壁|(?i:HP|ＨＰ|GM|ＧＭ)|ターン|手番|ラウンド|戦闘|場合|効果|スキル|セル|戦列|[動在]型|^(?:ただし|但し)|を除[くき]`)
	flavorLabel = prefilter.MustCompile(`^[【［\[〈《]?(?:((?:備考[（(])?フレーバー(?:テキスト)?[）)]?|描写|情景|(?i:flavor))|解説|説明|演出|概要)(?:[】］\]〉》]|[:：　 ]|$)`)
	nameLabel   = prefilter.MustCompile(`^(?:名称|名前|スキル名)[:：]`)
	fieldStart  = prefilter.MustCompile(`(^|[\s　])([【［\[]?(?:` + wording.Labels + `)(?:[】］\]]|[:：]))`)
	offers      = prefilter.MustCompile(`((^|[^0-9０-９点])以下|次|下記|つぎ|左記|左の).*(選|えら[ぶびん]|いずれか|どちらか|どれか)|(いずれか|どちらか|どれか).{0,5}(選|実行|適用).{0,4}$`)
	bracketed   = prefilter.MustCompile(`[「『【《〈［\[“]([^「」『』【】《》〈〉［］\[\]“”。、]{1,16})[」』】》〉］\]”]`)
	// glossed is a name with its rule in parentheses.
	glossed      = prefilter.MustCompile(`([「『【《〈［\[][^「」『』【】《》〈〉［］\[\]。、]{1,16}[」』】》〉］\]])(状態|)[（(]((?:[^（）()]|[（(][^（）()]*[）)])+)[）)]`)
	namedCounter = prefilter.MustCompile(`([\p{Han}\p{Katakana}ー]{1,8})(?:カウンター|トークン)`)
	counted      = prefilter.MustCompile(`([\p{Katakana}\p{Han}ー]{2,16})[をが]?[0-9０-９一二三四五]体|体の([\p{Katakana}\p{Han}ー]{2,16})`)
)

// leftToGM stands in for words that the card's owner has left to the GM, so that nothing reads them.
const leftToGM = "\uE000"

// layOut splits a card into sentences and parses each, with its flavor left out.
func (p *page) layOut(w *Written) {
	written := w.Wording()
	for _, fix := range w.Settled {
		if fix.Words != "" && fix.Way == 0 {
			// What a word means takes the place of its brackets too.
			for _, pair := range []string{"「」", "『』", "【】", "《》"} {
				written = strings.ReplaceAll(written, pair[:len(pair)/2]+fix.Words+pair[len(pair)/2:], fix.Words)
			}
			written = strings.ReplaceAll(written, fix.Words, cond.Either(fix.Means == "" && !fix.Flavor, leftToGM+fix.Words, fix.Means))
		}
		if fix.Counter {
			p.counters = append(p.counters, fix.Words)
		}
		// Fixes can feed on each other.
		written = text.Clip(written, 4*MaxLength)
	}
	for _, reword := range []func(string) string{undecorated, p.withOwner, p.withBossPaying, p.withGear, withX, withFormNamed, withHeldNamed, withAvengerAsOwner, withSecondAttack, withSavingRoll, withNamedOptions, withWordOptions} {
		written = reword(written)
	}
	p.saysAlready = wording.SaysAlready(written)
	p.findNames(written)
	lines := p.withOptions(withListedEffects(p.withoutFlavor(p.withoutTitle(linesOf(withSkillsApart(written))), written)))
	for i := 0; i < len(lines); i++ {
		found := p.parseLine(lines[i])
		// A line may have been broken in mid-sentence.
		for n := i + 1; n < min(len(lines), i+4) && found != nil && (found[len(found)-1].unread != nil || n == i+1 && endsMidClause(lines[i])) && !strings.HasSuffix(lines[n-1], "。"); n++ {
			if joined := p.parseLine(strings.Join(lines[i:n+1], "")); understood(joined) {
				found, i = joined, n
			}
		}
		p.sentences = append(p.sentences, found...)
	}
}

func endsMidClause(line string) bool { return strings.TrimRight(line, "にをはがのと") != line }

// findNames lists the table's own names that may stand without brackets, the longer first.
func (p *page) findNames(written string) {
	for _, stat := range p.in.Stats {
		if strings.Contains(written, stat) && p.has(ownStats, stat) {
			p.names = append(p.names, stat)
		}
	}
	for _, found := range inClauses(bracketed, written) {
		if strings.Count(written, found[1]) > strings.Count(written, found[0]) && !p.language.IsTerm(found[1]) && !p.language.IsAmount(found[1]) {
			p.names = append(p.names, found[1])
		}
	}
	for _, found := range inClauses(namedCounter, written) {
		if !p.language.IsTerm(found[1]) {
			p.names = append(p.names, found[1])
		}
	}
	for _, found := range inClauses(counted, cond.Either(p.game.Ring, "", written)) {
		if name := found[1] + found[2]; !p.language.IsTerm(name) && p.has(Enemies, name) {
			p.names = append(p.names, name)
		}
	}
	slices.SortStableFunc(p.names, func(a, b string) int { return len(b) - len(a) })
}

// inClauses lists the matches of a pattern that takes no comma or full stop. Most clauses can be passed over.
func inClauses(pattern *prefilter.Regexp, written string) (found [][]string) {
	for clause := range strings.FieldsFuncSeq(written, func(r rune) bool { return r == '。' || r == '、' }) {
		found = append(found, pattern.FindAllStringSubmatch(clause, -1)...)
	}
	return found
}

// linesOf lists a card's lines, with a table's cells turned into fields.
func linesOf(written string) (lines []string) {
	var heads []string
	for line := range strings.SplitSeq(lineBreak.ReplaceAllString(circled.ReplaceAllString(written, "\n$0"), "\n"), "\n") {
		var cells []string
		// Within brackets, a bar parts header fields and no cells.
		if cellBreak.MatchString(line) {
			line = barred.ReplaceAllStringFunc(line, func(tag string) string { return cellBreak.ReplaceAllString(tag, "／") })
			line = cellBreak.ReplaceAllString(line, "|")
		}
		for cell := range strings.SplitSeq(line, "|") {
			// A match takes the first character of the next label with it.
			for i := 0; i < 2 && boxedLabel.MatchString(cell); i++ {
				cell = strings.TrimSuffix(boxedLabel.ReplaceAllString(cell, "$1 $2：$3"), "：")
			}
			if cell = strings.TrimSpace(ornament.ReplaceAllString(strings.ReplaceAll(cell, "**", ""), "")); cell != "" && (!rule.MatchString(cell) || utf8.RuneCountInString(cell) == 1) {
				cells = append(cells, cell)
			}
		}
		switch {
		case len(cells) == 0:
		case len(cells) == len(heads):
			for i, cell := range cells {
				lines = append(lines, heads[i]+"："+cell)
			}
			heads = nil
		case len(cells) > 1 && !slices.ContainsFunc(cells, func(cell string) bool { return !label.MatchString(cell) }):
			lines, heads = append(lines, heads...), cells
		default:
			lines, heads = append(append(lines, heads...), cells...), nil
		}
	}
	return withValues(append(lines, heads...))
}

var optionLetter = prefilter.MustCompile(`^[A-DＡ-Ｄ]$`)

// withValues joins each label that stands alone to what follows it.
func withValues(cells []string) (lines []string) {
	for i := 0; i < len(cells); i++ {
		switch cell := cells[i]; {
		case label.MatchString(cell) && i+1 < len(cells) && !strings.Contains(cell, "効果") || strings.Contains(cell, "効果時間") && label.MatchString(cell) && i+1 < len(cells):
			lines = append(lines, cell+"："+cells[i+1])
			i++
		case optionLetter.MatchString(cell) && i+1 < len(cells):
			lines = append(lines, "・"+cells[i+1])
			i++
		case !rule.MatchString(cell):
			lines = append(lines, cell)
		}
	}
	return lines
}

// withoutTitle drops the card's name from its start.
func (p *page) withoutTitle(lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	first := nameLabel.ReplaceAllString(lines[0], "")
	if name, rest, found := wording.Bracketed(first); found && name == p.in.Name.JA && strings.HasPrefix(rest, "は") && !strings.Contains(strings.Join(lines[1:], "")+rest, name) {
		return append([]string{"これ" + rest}, lines[1:]...)
	}
	for _, name := range []string{p.in.Name.JA, p.in.Name.EN} {
		if name == "" || !strings.Contains(first, name) {
			continue
		}
		if found := titleIn(first, name); found != "" && len(lines)+len(first) > len(found)+1 {
			cut := cond.Either(strings.HasPrefix(found, "《"+name+"》"), len("《"+name+"》"), len(found))
			return append([]string{strings.TrimLeft(first[cut:], " 　:：／/")}, lines[1:]...)
		}
	}
	if first != lines[0] {
		return lines[1:]
	}
	return lines
}

// title matches a card's name as a heading, with one letter in the place of the name.
var title = prefilter.MustCompile(`^(?:[「『【《〈［\[≪]N[」』】》〉］\]≫]|N)(?:[（(][\p{Hiragana}\p{Katakana}ー・]{6,}[）)])?(?:$|[\s　:：／/]+)|^《N》\p{Han}`)

// titleIn returns the heading that a line starts with, if a name makes one.
func titleIn(line, name string) string {
	before, after, _ := strings.Cut(line, name)
	if found := title.FindString(before + "N" + after); found != "" && !strings.Contains(before, "N") {
		return line[:len(found)-len("N")+len(name)]
	}
	return ""
}

// withoutFlavor drops the lines that the layout marks as flavor.
func (p *page) withoutFlavor(lines []string, written string) (kept []string) {
	heading, label := slices.IndexFunc(lines, effectHeading.MatchString), slices.IndexFunc(lines, effectLabel.MatchString)
	labelled := label >= 0
	for i := 0; i < len(lines); i++ {
		line := lines[i]
		switch found := flavorLabel.FindStringSubmatch(line); {
		case found != nil && (found[1] != "" || labelled || i == len(lines)-1 && i > 0 && strings.HasSuffix(lines[i-1], "。") && !ruleWords.MatchString(line)):
			i += cond.Either(found[0] == line, 1, 0)
		case found != nil:
			kept = append(kept, line[len(found[0]):])
		case i < label && heading < 0 && proseLine.MatchString(line) && !ruleWords.MatchString(line) && !fieldStart.MatchString(line) && !strings.ContainsAny(line, ":："):
		case i >= heading || typeFirst.MatchString(line) || i > 0 && sharesRow(written, lines[i-1], line) || sharesRow(written, lines[i+1], line) || i > 0 && i+1 < heading && (headerWords.MatchString(line) || !proseLine.MatchString(line)) && inHeader(lines[i-1]) && inHeader(lines[i+1]):
			kept = append(kept, line)
		case !strings.HasSuffix(line, "。") && (fieldStart.MatchString(line) || inHeader(line) || !speech.MatchString(line) && understood(p.parseLine(line))):
			kept = append(kept, line)
		case startsAsHeader(line) || ruleWords.MatchString(line) && !speech.MatchString(line) && understood(p.parseLine(line)):
			kept = append(kept, line)
		}
	}
	return kept
}

var leadingTag = prefilter.MustCompile(`^[〔［\[《【〈][^〕］\]》】〉]+`)

// startsAsHeader is whether a line starts with a header field, whatever follows that.
func startsAsHeader(line string) bool {
	field := fieldStart.FindString(line)
	return field != "" && strings.HasPrefix(line, field) || headerWords.MatchString(leadingTag.FindString(line))
}

// sharesRow is whether words that are no sentence stand beside a header field, in one row of a table.
func sharesRow(written, field, words string) bool {
	beside := func(row string) bool { return strings.Contains(row, field) && strings.Contains(row, words) }
	return inHeader(field) && (!proseLine.MatchString(words) || ruleWords.MatchString(words)) && slices.ContainsFunc(strings.Split(written, "\n"), beside)
}

var headerWords = prefilter.MustCompile(`^[〔［《【〈\[].*[〕］》】〉\]]$|アクト|リアクション|エントリー|ギフト|バースト|常時|自動|パッシブ|[動在]型|自身|復讐者|掌握者|領域|味方|敵|律動|マナ|熟練|なし|(開始|終了|使用)時|時$`)

var typeFirst = prefilter.MustCompile(`^(?:アクト|リアクション|エントリー|ギフト|バースト|パッシブ|行動型|常在型)`)

// inHeader is whether a line above the heading of a card's text may be a header field, and so is no flavor.
func inHeader(line string) bool {
	return !proseLine.MatchString(line) && (ruleWords.MatchString(line) || headerWords.MatchString(line))
}

var afterChoice = prefilter.MustCompile(`(?:。(?:その後|さらに)|、その後、)[^。]*。$`)

var optionTitle = prefilter.MustCompile(`^(?:[「『【《〈［]([^」』】》〉］。、]{1,10})[」』】》〉］]|([\p{Han}\p{Katakana}ーの]{1,8}))[\s　]*(?:[:：]|…+|―+)[\s　]*`)

// withoutOptionTitle drops the name that one of a card's options has.
func (p *page) withoutOptionTitle(option string) string {
	found := optionTitle.FindStringSubmatch(option)
	if found == nil || p.language.IsTerm(found[1]+found[2]) {
		return option
	}
	return option[len(found[0]):]
}

// listsEffects is a condition or a duration that governs each item of the list below it.
var listsEffects = prefilter.MustCompile(`^(.*。)?([^。]*(?:(間|あいだ|限り|かぎり|まで)|場合|なら|ならば|れば)は?、?(?:あなたは|自身は|自分は)?、?)(?:以下|次|下記)の効果を(?:すべて|全て)?(?:受け|得|適用す?し?)(?:る|ます)。?$`)

// withListedEffects puts all the items of such a list under what its head says.
func withListedEffects(lines []string) []string {
	for i, line := range lines {
		found, end := listsEffects.FindStringSubmatch(line), i+1
		for found != nil && end < len(lines) && bullet.MatchString(lines[end]) {
			end++
		}
		if end < i+3 {
			continue
		}
		governed := cond.Either(found[3] == "", found[2]+"〔", "")
		for n, item := range lines[i+1 : end] {
			// What the head does itself is done once.
			while := cond.Either(n > 0 && strings.Contains(found[2], "その間"), "その間、", found[2])
			governed += cond.Either(found[3] == "", "", while) + strings.TrimSuffix(bullet.ReplaceAllString(item, ""), "。") + "。"
		}
		return slices.Concat(lines[:i], []string{found[1] + governed + cond.Either(found[3] == "", "〕", "")}, lines[end:])
	}
	return lines
}

// withOptions puts the items of a list that follows a choice in brackets, and drops other bullets.
func (p *page) withOptions(lines []string) (joined []string) {
	// head is the last line that is no item of a list.
	// after is what its line goes on to say, and belongs behind the list.
	head, after := "", ""
	for _, line := range lines {
		item := bullet.ReplaceAllString(line, "")
		if (item != line || p.withoutOptionTitle(line) != line && !fieldStart.MatchString(line) && !strings.ContainsAny(line[:min(3, len(line))], "「『【《〈［")) && offers.MatchString(head) {
			options := strings.TrimSuffix(joined[len(joined)-1], after)
			joined[len(joined)-1] = options + "〔" + p.withoutOptionTitle(strings.TrimRight(bullet.ReplaceAllString(item, ""), "、／/ 　")) + "〕" + after
			continue
		}
		if head, after, joined = item, afterChoice.FindString(item), append(joined, item); offers.MatchString(after) {
			after = ""
		}
	}
	return joined
}

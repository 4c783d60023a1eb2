package card

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/card/wording"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
)

// This file takes off what only decorates a card, and evens out the rarer ways to lay one out.

var (
	usualMarks = strings.NewReplacer(
		"〝", "「", "〟", "」", "〞", "」", "｢", "「", "｣", "」", "≪", "《", "≫", "》", "⟪", "《", "⟫", "》", "«", "《", "»", "》", "〘", "〔", "〙", "〕", "〖", "【", "〗", "】", "〚", "［", "〛", "］",
		"`", "", "│", "|", "┃", "|", "†", "|", "❖", "|", "┏", "|", "┓", "|", "┛", "|", "━", "|", "↑", "+", "↓", "-")
	unusualMarks = prefilter.MustCompile("[〝〟〞｢｣≪≫⟪⟫«»〘〙〖〗〚〛`│┃†❖┏┓┛━↑↓]")
	// An emoji before a number may say what that is of, so it stays.
	emoji = prefilter.MustCompile(`[\x{23E9}-\x{23FA}\x{2600}-\x{2604}\x{2607}-\x{2712}\x{2728}\x{2764}\x{1F300}-\x{1FAFF}][\x{FE0F}\x{200D}]*([^0-9０-９」』]|$)`)
	// ledLabel is followed by dots or an equals sign, and roundLabel is in parentheses.
	ledLabel   = prefilter.MustCompile(`(?m)(^|[\s　◆◇■□●○・、／〕］】])(` + wording.Labels + `)[\s　]*(?:[…‥]+|[=＝▶▷►]|[?？][:：])`)
	roundLabel = prefilter.MustCompile(`(?m)^[（(](` + wording.Labels + `)[）)]`)
	// spacedLabel starts a line, and has a space for its colon.
	spacedLabel = prefilter.MustCompile(`(?m)^[◆◇■□●○▼▽]?(` + wording.Labels + `|描写|攻撃|ヒット|ミス|命中時|失敗時)　([^\s　：:…])`)
	// markedLabel starts a line of one field, and has some other mark for its colon.
	markedLabel = prefilter.MustCompile(`(?m)^[◆◇■□●○▼▽・]?(` + wording.Labels + `)[ 　]?[/／→＞>;；・－][ 　]?([^/／・\n0-9０-９][^/／・→\n]*)$`)
	// quotedField has its value in brackets.
	quotedField = prefilter.MustCompile(`(?m)(^|[ 　」）])(種別|分類|対象|タイミング|コスト|代償|制限)(?:「([^「」。\n]+)」|（([^（）。\n]+)）)([ 　]|$|種別|分類|対象|タイミング|コスト|代償|制限)`)
	// spreadLabel has a space between its two letters, to line up with longer ones.
	spreadLabel = prefilter.MustCompile(`(?m)(^|[ 　【［])(\p{Han})　(\p{Han})([:：】］])`)
	// wikiMark is bold type, the end of a row of headings, or the start of a definition.
	wikiMark = prefilter.MustCompile(`(?m)''|(\|)h$|^:([^:|\n]+\|)`)
	// sourceNote says where in the book a card is.
	sourceNote = prefilter.MustCompile(`(?mi)^(?:No\.?[ ]?[0-9]+|(?:出典|掲載|参照)[:：][^。\n]*p\.?[ ]?[0-9]+)$|[（(]p\.?[ ]?[0-9]+[）)]$`)
	// headingAndFields has header fields on the line of its heading.
	headingAndFields = prefilter.MustCompile(`(?m)^(?:([◆◇■□●○▼▽]+(?:` + wording.Headings + `)(?:` + wording.HeadingEnds + `))[ 　:：]*|【((?:` + wording.Headings + `)効果)】)((?:[〔［\[【〈《（(]|行動型|常在型|アクト|リアクション|エントリー|ギフト|バースト|消耗品)[^。\n]*)$`)
	// numberedEffect is one of a card's effects, which hold side by side.
	numberedEffect = prefilter.MustCompile(`(?m)^[◆◇■□●○▼▽]*[【［〔]?効果[1-9１-９①-⑨][】］〕]?[:：　 ]`)
	// furtherLabel heads more of the card's text, and its second group one that is a drawback.
	furtherLabel = prefilter.MustCompile(`\n[◆◇■□●○▼▽※]*[【［〔＜〈]?(?:(追加(?:効果)?|副効果|付随効果|補足|注意(?:事項)?|注記|付記|追記|特記事項|制約|例外)|(反動|副作用|デメリット|ペナルティ))(?:[】］〕＞〉][:：]?|[:：])[ 　]*`)
	// costFirst stands in brackets before the text that it pays for.
	costFirst = prefilter.MustCompile(`(?m)(^|[］\]】〕〉])[［\[【〔]((?:律動|命運|マナ|熟練|HP|ＨＰ|スコア)を?[0-9０-９XＸ][^］\]】〕\n]{0,20})[］\]】〕][:：]`)
	// minusTag follows the tag of a card's type, and is a cost.
	minusTag = prefilter.MustCompile(`^([^\n。]*[］\]】〕][ 　]?[［\[【〔])(HP|ＨＰ|マナ|熟練|律動|命運)[ 　]?[-－−]([0-9０-９]+[］\]】〕])`)
	// barredLabel has a bar for its colon, in a line whose fields are set apart by spaces.
	barredLabel = prefilter.MustCompile(`(　)(` + wording.Labels + `)[|｜]`)
	// outcomeLabel heads what comes of the card's own attack.
	outcomeLabel = prefilter.MustCompile(`(?m)^(ヒット|命中|成功|ミス|失敗|クリティカル)時?(?:（成功数[01０１](?:以上)?）)?[:：](?:通常のダメージに加えて、)?([^0-9０-９])`)
	// labelledTag says in its brackets that it is a status.
	labelledTag = prefilter.MustCompile(`[［\[〈《【「]状態[:：]([^］\]〉》】」]{1,16})[］\]〉》】」]`)
	// nameAsLabel heads the line that gives the rule of a name.
	nameAsLabel = prefilter.MustCompile(`(\n[◆◇■□●○▼▽・※]*)([「『【《〈［＜][^「」『』【】《》〈〉［］＜＞。、\n]{1,16}[」』】》〉］＞])　`)
	// typeAtEnd says how to read all that stands before it.
	typeAtEnd = prefilter.MustCompile(`[（(](行動型|常在型|アクト|リアクション|エントリー|バースト|ギフト|パッシブ)[）)](。?)$`)
	// numbersListed only points at the options below.
	numbersListed = prefilter.MustCompile(`(?:(?:次|以下|下記)の)?(?:[①❶][②-⑨❷-❾～〜~・、とか]+|[AＡ][～〜~][C-EＣ-Ｅ])(から|の)`)
	// activeTag is no label, since no action follows it.
	activeTag = prefilter.MustCompile(`^[【［\[〈《〔＜<（(]行動[】］\]〉》〕＞>）)]([\s　]*(?:[^標攻な不―ー－\-:：\s　]|攻撃[^行\s　／/]))`)
	// Before another tag, 誘発 and 起動 are types and no labels.
	typeTags = strings.NewReplacer("【誘発】【", "【誘発型】【", "【起】", "【起動型】", "【自】", "【誘発型】", "【永】", "【常時】")
	useTag   = prefilter.MustCompile(`^【起動】([〈［【《\[])`)
	// dashedHeader has a dash between itself and the card's text, which is no empty field's.
	dashedHeader = prefilter.MustCompile(`(?m)^((?:アクト|リアクション|エントリー|ギフト|バースト|エネミーアクション|常時|(?:基本|常時|消滅時)効果|[^\s　。]{2}型|[^\s　。]{0,2}武器|盾|消耗品)(?:[\s　／/・][^\s　。：:]*[0-9０-９回]){0,3})[\s　]+[―—–─]+[\s　]+`)
	// rhythmNote follows a type, as the cost in rhythm.
	rhythmNote = prefilter.MustCompile(`[♪♩]([0-9０-９XＸ])`)
	// circledCost is a number in a circle that starts no option.
	circledCost = prefilter.MustCompile(`(律動|マナ|熟練|コスト)([①-⑨])`)
	// countAfterComma would leave what is picked without its count.
	countAfterComma = prefilter.MustCompile(`を、((?:[1-9１-９一二三][体人つ]|ひと[つり]|ふた[つり])(?:まで)?(?:選|対象))`)
	framed          = prefilter.MustCompile(`(?m)^[～〜]([^～〜\n]+)[～〜](?:$|　)|^([◆◇■□●○★☆]+[^◆◇■□●○★☆\n]+)[◆◇■□●○★☆]+$`)
)

func undecorated(written string) string {
	if unusualMarks.MatchString(written) {
		written = usualMarks.Replace(written)
	}
	if strings.ContainsFunc(written, func(r rune) bool { return (r > 0x1F000 || r > 0x23E8 && r < 0x2765) && unicode.IsSymbol(r) }) {
		written = outsideQuotes(written, func(words string) string { return emoji.ReplaceAllString(words, " $1") })
	}
	if found := typeAtEnd.FindStringSubmatch(written); found != nil {
		written = "〔" + found[1] + "〕" + strings.Replace(written, found[0], found[2], 1)
	}
	written = nameAsLabel.ReplaceAllStringFunc(written, func(line string) string {
		found := nameAsLabel.FindStringSubmatch(line)
		return cond.Either(strings.Count(written, found[2]) > 1, found[1]+found[2]+"：", line)
	})
	written = numbersListed.ReplaceAllString(labelledTag.ReplaceAllString(written, "「$1」状態"), "以下$1")

	written = circledCost.ReplaceAllStringFunc(dashedHeader.ReplaceAllString(written, "$1\n"), norm.NFKC.String)
	written = costFirst.ReplaceAllString(written, "$1\nコスト：$2\n")
	written = minusTag.ReplaceAllString(written, "${1}コスト：$2$3")
	written = countAfterComma.ReplaceAllString(written, "を$1")
	written = rhythmNote.ReplaceAllString(written, " 律動$1 ")
	written = typeTags.Replace(useTag.ReplaceAllString(written, "【起】$1"))
	written = spreadLabel.ReplaceAllString(sourceNote.ReplaceAllString(wikiMark.ReplaceAllString(written, "$1$2"), ""), "$1$2$3$4")
	written = markedLabel.ReplaceAllString(headingAndFields.ReplaceAllString(written, "$1$2\n$3"), "$1：$2")
	for i := 0; i < 2; i++ {
		// A match takes the next label with it.
		written = quotedField.ReplaceAllString(written, "$1$2：$3$4　$5")
	}
	written = numberedEffect.ReplaceAllString(written, "効果：")
	written = furtherLabel.ReplaceAllStringFunc(written, func(heading string) string {
		found := furtherLabel.FindStringSubmatch(heading)
		// A word that comes again is a name that the card gives.
		return cond.Either(strings.Count(written, found[2]) > 1 && found[2] != "", heading, cond.Either(found[2] == "", "\n", "\nただし、"))
	})
	written = barredLabel.ReplaceAllString(spacedLabel.ReplaceAllString(written, "$1：$2"), "$1$2：")
	written = outcomeLabel.ReplaceAllStringFunc(written, func(heading string) string {
		found := outcomeLabel.FindStringSubmatch(heading)
		return strings.NewReplacer("ミス", "失敗", "ヒット", "命中").Replace(found[1]) + "した場合、" + found[2]
	})
	written = activeTag.ReplaceAllString(written, "〔行動型〕$1")
	written = roundLabel.ReplaceAllString(ledLabel.ReplaceAllString(written, "$1$2："), "$1：")
	if first, _, _ := strings.Cut(written, "\n"); strings.Contains(first, ",") && !slices.ContainsFunc(strings.Split(first, ","), func(cell string) bool { return !label.MatchString(strings.TrimSpace(cell)) }) {
		written = strings.ReplaceAll(written, ",", "|")
	}
	return framed.ReplaceAllString(written, "$1$2")
}

// outsideQuotes changes all but names and dialogue.
func outsideQuotes(written string, change func(string) string) (changed string) {
	for written != "" {
		before, rest, opened := strings.Cut(written, "「")
		if changed += change(before); !opened {
			break
		}
		quoted, after, closed := strings.Cut(rest, "」")
		if changed, written = changed+"「"+quoted, after; closed {
			changed += "」"
		}
	}
	return changed
}

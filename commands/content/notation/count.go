package notation

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
)

// The ways to count: "×2", "2個", "二個", "（2個）", and before the name "2個の" or "2x ".
const (
	gap      = `[\s　]*`
	digits   = `[\d０-９]+`
	units    = `(` + digits + `|[一二三四五六七八九]?十[一二三四五六七八九]?|[一二三四五六七八九])` + gap + `(?:[体匹人名頭羽機台個本枚袋瓶錠つコケ]|回分)`
	times    = `(?:[×✕*＊ｘ]|[\s　][xX]|\b[xX])` + gap + `(` + digits + `)[体匹人個本]?`
	nameOnly = `((?:"(?:[^"\\]|\\.)*"|「(?:[^」\\]|\\.)*」|[^:：#＃"「])+?)`
)

var (
	countAfter = regexp.MustCompile(`^` + nameOnly + gap + `(?:` + times + `|[がを]?` + units + `|[(（]` + gap + `(?:` + times + `|` + units + `)` + gap + `[)）])` +
		`(?:[、,，]|を)?((?:[\s　:：#＃(（]|第?\pN*戦列).*)?$`)
	countBefore = regexp.MustCompile(`^(?:(` + digits + `)(?:` + gap + `[×✕]|[xXｘ][\s　])|(` + digits + `)[体匹人名頭羽機台個本枚袋瓶錠つ](?:の|[\s　]))` + gap + `(.+)$`)
)

// CutCount takes the count out of a line such as "potion×2: heal 10". It is -1 if there is none.
func CutCount(typed string) (rest string, count int, err error) {
	if found := countAfter.FindStringSubmatch(typed); found != nil {
		last := len(found) - 1
		count, err = parseCount(strings.Join(found[2:last], ""))
		return strings.TrimSpace(found[1] + " " + found[last]), count, err
	}
	if found := countBefore.FindStringSubmatch(typed); found != nil {
		count, err = parseCount(found[1] + found[2])
		return found[3], count, err
	}
	return typed, -1, nil
}

// parseCount reads digits, or kanji up to 99.
func parseCount(typed string) (int, error) {
	kanji, count := []rune("一二三四五六七八九十"), 0
	for _, r := range typed {
		switch n := slices.Index(kanji, r) + 1; n {
		case 0:
			return pack.ParseInt(typed)
		case 10:
			count = max(count, 1) * 10
		default:
			count += n
		}
	}
	return count, nil
}

package form

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// statTerm matches "知力2", "【知力】: 2" and "wits -1". In brackets, a name may hold anything.
var statTerm = regexp.MustCompile(`(?:【([^【】\n]+)】|(\pL+))[ \t]*[:=]?[ \t]*([+-]?\d+)`)

// isOwnStat reports whether a term names a stat of the table's own.
type isOwnStat func(name, term string) bool

func anyStat(string, string) bool { return true }

// writeStats puts brackets around a name that would not be read back without them.
func writeStats(stats map[string]int, own isOwnStat) string {
	var said []string
	for _, name := range slices.Sorted(maps.Keys(stats)) {
		value := ":" + strconv.Itoa(stats[name])
		if parts := statTerm.FindStringSubmatch(name + value); parts == nil || parts[2] != name || !own(name, name+value) {
			name = "【" + name + "】"
		}
		said = append(said, name+value)
	}
	return strings.Join(said, " ")
}

// cutStats takes out of typed the stats whose names are the table's own.
func cutStats(typed string, own isOwnStat) (rest string, stats map[string]int, err error) {
	rest = statTerm.ReplaceAllStringFunc(norm.NFKC.String(typed), func(term string) string {
		parts := statTerm.FindStringSubmatch(term)
		name := strings.TrimSpace(parts[1] + parts[2])
		if !own(name, term) {
			return strings.NewReplacer("【", "", "】", "").Replace(term)
		}
		n, failure := pack.ParseInt(parts[3])
		if stats == nil {
			stats = map[string]int{}
		}
		stats[name], err = n, cmp.Or(err, failure)
		return ""
	})
	return rest, stats, err
}

// OwnStats is an input for stats of the table's own.
func OwnStats(into *map[string]int) Input {
	field := chat.Field{Name: "stats", Label: LabelOwnStats, Help: helpOwnStats, Hint: hintOwnStats}
	return NewInput(field, writeStats(*into, anyStat), func(typed string) error {
		rest, stats, err := cutStats(typed, anyStat)
		if *into = stats; err == nil && strings.Trim(rest, " \n、,/") != "" {
			return pack.Invalid(faultNoStat.With(pack.Quote(rest)))
		}
		return err
	})
}

// Stats is Terms for a sheet's numbers. A name that is no term is a stat of the table's own.
func (d *Editor) Stats(field chat.Field, g *notation.Grammar, sheet any, own *map[string]int) Input {
	var known []string
	for _, lang := range text.Langs {
		for _, example := range g.Examples(lang) {
			if parts := statTerm.FindStringSubmatch(example); parts != nil {
				known = append(known, parts[1]+parts[2])
			}
		}
	}
	isOwn := func(name, term string) bool {
		if strings.HasPrefix(term, "【") {
			return !d.Codec.Reads(g, strings.NewReplacer("【", "", "】", "").Replace(term))
		}
		// In English, a near miss is a slip. In Japanese, 知力 is no slip for 筋力.
		slip := len(name) == len([]rune(name)) && pack.Nearest(name, known) != ""
		return !slip && !slices.ContainsFunc(known, func(word string) bool { return strings.Contains(name, word) }) && !d.Codec.Reads(g, term)
	}
	return NewInput(field, strings.TrimSpace(d.Codec.Write(g, sheet)+" "+writeStats(*own, isOwn)), func(typed string) (err error) {
		if typed, *own, err = cutStats(typed, isOwn); err != nil {
			return err
		}
		return d.Codec.Read(g, typed, sheet)
	})
}

// LabelOwnStats heads the stats of the table's own.
var LabelOwnStats = text.New("独自の能力値", "Other stats")

var (
	helpOwnStats = text.New("カードが【知力】のように参照する、卓独自の数値です。", "Numbers of the table’s own, which cards can read as 【wits】.")
	hintOwnStats = text.New("例：知力2 精神3", "e.g. wits 2 nerve 3")
	faultNoStat  = text.New("「{1}」が読めません。`知力2` のように、名前と数を書いてください。", "“{1}” is not understood. Write a name and a number, as in `wits 2`.")
)

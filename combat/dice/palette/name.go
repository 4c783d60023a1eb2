package palette

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

var (
	bracketedName = regexp.MustCompile(`^[^【《≪〈「『“]{0,12}?[【《≪〈「『“]([^】》≫〉」』”]+)[】》≫〉」』”](.*)$`)
	// noteStart ends a name: a sign, or a space after a word that is not English.
	noteStart = regexp.MustCompile(`[:：※#＃。、（(\[［【《「]|//|／|\s[-/|]\s|\t|\s\s|[^\x00-\x7F]([\s　])`)
)

// CutName cuts what follows a roll into the name of a skill, and the notes after it.
func CutName(comment string) (name, notes string) {
	comment = strings.TrimSpace(strings.TrimLeft(comment, " 　#＃:：/"))
	found := bracketedName.FindStringSubmatch(comment)
	at := noteStart.FindStringSubmatchIndex(comment)
	switch first, _ := utf8.DecodeRuneInString(comment); {
	case found != nil && (strings.ContainsRune("【《≪〈「『“", first) || strings.Contains(comment, "《")):
		name, notes = found[1], found[2]
	case at == nil || at[0] == 0 && at[2] < 0:
		return comment, ""
	default:
		cut := max(at[0], at[2])
		name, notes = comment[:cut], comment[cut:]
		// A character or two, as in 斬撃（強）, tells skills apart.
		if utf8.RuneCountInString(strings.Trim(notes, " 　（()）")) <= 2 {
			return comment, ""
		}
	}
	return strings.TrimSpace(name), strings.TrimSpace(strings.TrimLeft(notes, " 　\t:：※#＃。、/／|-"))
}

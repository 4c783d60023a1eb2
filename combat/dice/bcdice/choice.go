package bcdice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/internal/text"
)

var (
	choiceWord = regexp.MustCompile(`^CHOICE(\d*)`)
	closers    = map[string]string{"[": "]］」", "(": ")）"}
)

// parseChoice reads what follows the word choice and its count. The items keep their width and case.
func parseChoice(count string, rest line) (throw thrower, comment string, err error) {
	items, separator := strings.Fields(string(rest)), " "
	opened, closed := " ", ""
	if first, inside := rest.trim().cut(1); closers[first] != "" {
		end := strings.IndexAny(string(inside), closers[first])
		if end < 0 {
			return nil, "", errEndsEarly
		}
		items = strings.FieldsFunc(string(inside[:end]), func(r rune) bool { return strings.ContainsRune(",，、", r) })
		_, after := inside[end:].cut(1)
		opened, closed, separator, comment = first, closers[first][:1], ",", string(after.trim())
	}
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	items = slices.DeleteFunc(items, func(item string) bool { return item == "" })
	picks := 1
	if count != "" {
		picks, _ = strconv.Atoi(count) // too large a count comes back as the largest int
	}
	if picks < 1 || picks > len(items) {
		return nil, "", refuse(msgFewChoices, text.Int(len(items)))
	}
	asked := "choice" + count + opened + strings.Join(items, separator) + closed
	return func(r *roller) Throw {
		left := slices.Clone(items)
		var picked []string
		for range picks {
			for _, face := range r.roll(1, len(left)) {
				picked = append(picked, left[face-1])
				left = slices.Delete(left, face-1, face)
			}
		}
		return steps(asked, text.Literal(strings.Join(picked, ", ")))
	}, comment, nil
}

var msgFewChoices = text.New("候補は {1} 個です。選ぶ数は 1 以上、候補の数以下にしてください。", "There {1|is|are} {1} to choose from. Pick at least 1, and no more than there are.")

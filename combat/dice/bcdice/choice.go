package bcdice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

var (
	choiceWord = regexp.MustCompile(`^CHOICE(\d*)`)
	closers    = map[string]string{"[": "]］」", "(": ")）"}
)

func splitList(list string) []string {
	items := strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",，、", r) })
	for i := range items {
		items[i] = strings.TrimSpace(items[i])
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// closerOf finds the end of a list, past any brackets of its kind within the items.
func closerOf(opener string, inside line) int {
	depth := 0
	for at, r := range inside {
		switch {
		case fold(string(r)) == opener:
			depth++
		case strings.ContainsRune(closers[opener], r) && depth == 0:
			return at
		case strings.ContainsRune(closers[opener], r):
			depth--
		}
	}
	return strings.LastIndexAny(string(inside), closers[opener])
}

var (
	numberRange = regexp.MustCompile(`^(\d{1,9})-(\d{1,9})$`)
	letterRange = regexp.MustCompile(`^(?:[a-z]-[a-z]|[A-Z]-[A-Z])$`)
)

// expandRange lists 1-4 or A-D, but never far past MaxChoices. It lists nothing for anything else.
func expandRange(item string) (items []string) {
	item = strings.NewReplacer("ー", "-", "−", "-").Replace(norm.NFKC.String(item))
	if found := numberRange.FindStringSubmatch(item); found != nil {
		first, _ := strconv.Atoi(found[1]) // the pattern allows only digits
		last, _ := strconv.Atoi(found[2])
		for n := first; n <= min(last, first+MaxChoices); n++ {
			items = append(items, strconv.Itoa(n))
		}
	}
	if letterRange.MatchString(item) {
		for letter := item[0]; letter <= item[2]; letter++ {
			items = append(items, string(letter))
		}
	}
	return items
}

// parseChoice reads what follows the word choice and its count. The items keep their width and case.
func parseChoice(count string, rest line) (throw thrower, comment string, err error) {
	items, separator, between := strings.Fields(string(rest)), " ", " "
	opened, closed := " ", ""
	if first, inside := rest.trim().cut(1); closers[first] != "" {
		end := closerOf(first, inside)
		if end < 0 {
			return nil, "", errEndsEarly
		}
		items = splitList(string(inside[:end]))
		_, after := inside[end:].cut(1)
		opened, closed, separator, between, comment = first, closers[first][:1], ",", ", ", string(after.trim())
	} else if rest == rest.trim() && rest != "" {
		return nil, "", refuse(msgUnexpected, pack.Quote(string(rest)))
	}
	if len(items) == 1 {
		if items = expandRange(items[0]); items == nil {
			return nil, "", refuse(msgOneChoice)
		}
	}
	if len(items) > MaxChoices {
		return nil, "", refuse(msgManyChoices, text.Int(MaxChoices))
	}
	picks := 1
	if count != "" {
		picks, _ = strconv.Atoi(count) // too large a count comes back as the largest int
	}
	if picks < 1 || picks > len(items) {
		return nil, "", refuse(msgFewChoices, text.Int(len(items)))
	}
	if picks == 1 {
		count = ""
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
		return steps(asked, text.Literal(strings.Join(picked, between)))
	}, comment, nil
}

var (
	msgOneChoice   = text.New("候補が1つしかありません。`choice[右,左]` のように「,」で区切るか、`choice[1-4]`、`choice[A-D]` のように小さいほうから範囲を書いてください。", "There is only one item. Put commas between items, as in `choice[left,right]`, or give a rising range, as in `choice[1-4]` or `choice[A-D]`.")
	msgManyChoices = text.New("候補は {1} 個までです。減らしてください。", "There can be {1} items at most. List fewer.")
	msgFewChoices  = text.New("候補は {1} 個です。選ぶ数は 1 以上、候補の数以下にしてください。", "There {1|is|are} {1} to choose from. Pick at least 1, and no more than there are.")
)

package combat

import (
	"slices"
	"strconv"
	"strings"

	"shinpan/internal/text"
)

// Amount is one of several "up to" amounts of a skill, which its user may pick apart.
type Amount struct {
	// Word names it in a choice, as "boost" in "skill:ID:boost=2,aim=0".
	Word string
	Name text.Text
	Most int
}

// WithAmounts returns the choice of a skill with each amount held to its Most.
func (c Choice) WithAmounts(amounts []Amount) Choice {
	parts := make([]string, len(amounts))
	for i, amount := range amounts {
		parts[i] = amount.Word + "=" + strconv.Itoa(amount.Most)
	}
	return c.inFull() + ":" + Choice(strings.Join(parts, ","))
}

func (c Choice) inFull() Choice { return "skill:" + Choice(c.Skill()) }

// Amounts returns the amounts that a choice picks apart, by word. It is nil for any other choice.
func (c Choice) Amounts() map[string]int {
	if c.Skill() == "" || !strings.Contains(string(c), "=") {
		return nil
	}
	picked := map[string]int{}
	for part := range strings.SplitSeq(strings.TrimPrefix(string(c), string(c.inFull())+":"), ",") {
		word, number, _ := strings.Cut(part, "=")
		n, err := strconv.Atoi(number)
		if err != nil {
			return nil
		}
		picked[word] = n
	}
	return picked
}

// Most returns the amount to which a skill's choice holds a word, if it holds it to any. An id may
// itself be a number, so the colons decide.
func (c Choice) Most(word string) (int, bool) {
	if c.Skill() == "" || strings.Count(string(c), ":") < 2 {
		return 0, false
	}
	if picked := c.Amounts(); picked != nil {
		n, given := picked[word]
		return n, given
	}
	return c.Int(), true
}

// picksApart is whether a choice is one of a prompt's skills, with amounts that the skill has.
func (p Prompt) picksApart(b Battle, choice Choice) bool {
	picked := choice.Amounts()
	if picked == nil || !slices.Contains(p.Choices, choice.inFull()) {
		return false
	}
	for _, amount := range b.Amounts(p.Answer(choice.inFull())) {
		if n := picked[amount.Word]; n >= 0 && n <= amount.Most {
			delete(picked, amount.Word)
		}
	}
	return len(picked) == 0
}

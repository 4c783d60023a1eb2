package palette

import (
	"regexp"
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/internal/text"
)

// Change is :HP-3, or Yutochat's @HP-3.
type Change struct {
	// Sign is +, - or =. Amount is a number, arithmetic or dice, and may be followed by a comment.
	Stat, Sign, Amount string
}

// Expression is what is added to the stat, or with = its new value. So :HP-3+1 takes off 2.
func (c Change) Expression() string {
	if c.Sign == "-" {
		return "-" + c.Amount
	}
	return c.Amount
}

var (
	// A Japanese keyboard gives ー for a minus sign, but names have it too.
	change = regexp.MustCompile(`^[:：@＠][\s　]*([^-+=－＋＝−]+?)[\s　]*(?:([-+=－＋＝−])|(ー)([\d０-９]))(.+)?$`)
	// further starts another change on the line. Yutochat needs no mark before it.
	further = regexp.MustCompile(`[\s　][:：@＠]?(\pL[\pL\pN]*[-+=－＋＝−][\d０-９({（｛])`)
	dice    = regexp.MustCompile(`^d\d`)
)

// ParseChanges reads the changes of a line, and returns nil for a line of another kind or past a roll's length.
func ParseChanges(line string) []Change {
	if text.Length(line) > bcdice.MaxLength {
		return nil
	}
	found := change.FindStringSubmatch(strings.TrimSpace(line))
	if found == nil {
		return nil
	}
	first := Change{Label(found[1]), strings.ReplaceAll(text.Fold(found[2]+found[3]), "ー", "-"), strings.TrimSpace(found[4] + found[5])}
	at := further.FindStringSubmatchIndex(first.Amount)
	if at == nil || dice.MatchString(text.Fold(first.Amount[at[2]:])) {
		return []Change{first}
	}
	others := ParseChanges(":" + first.Amount[at[2]:])
	first.Amount = strings.TrimSpace(first.Amount[:at[0]])
	return append([]Change{first}, others...)
}

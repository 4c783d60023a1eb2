package bcdice

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// These match folded text.
var (
	// unfinished is the start of a comment that was surely meant as part of the roll.
	unfinished = regexp.MustCompile(`^(?:[-+*/<>=!]+ *(?:[\d(?{]|D\d|$)|\+|[<>]=|-[A-Z]{2,3}(?: |$)|\[ *[-+<>=]*\d+ *\]|\[ *[-+]\d|\( *[-+]\d+ *\)|` +
		`(?:@\d+|X\d+|\d+[DBRU]\d*|D(?:\d\d+|[07-9])|(?:KH|KL|DH|DL)\d*|(?:K|R|RO|RR|E|MI|MA)[<>]?\d+)(?:[-+*/<>= ]|$))`)
	// rollLike is a later part of a comment that may have been.
	rollLike = regexp.MustCompile(`(?:^| )(?:[-+*/]|[<>]=?) ?(?:\d*D)?\d+(?: |$)|(?:^|[ (\[])[-+]?\d+D\d+|^\([-+*/\d]+\)$|^(?:VS\.?|PLUS|MINUS|TIMES|プラス|マイナス|たす|ひく|かける|\^) ?\d+|(?:^| )[:@]\pL+[-+=]\w+|^(?:\d+|ADV|DIS|ADVANTAGE|DISADVANTAGE)$`)
	// loneDie may also be the id of an Irisbane domain, and so is pointed out after no attack.
	loneDie = regexp.MustCompile(`^D[1-6](?: |$)`)
	// strayLetter is the rounding of a division, or the order of a D66, behind a space.
	strayLetter = regexp.MustCompile(`/ ?\d+\n[UCFR](?:[-+*/<>= ]|$)|D66\n[ASDN]$`)
	// openDie ends a roll whose sides may be the next word.
	openDie = regexp.MustCompile(`\d[DB]$`)
	number  = regexp.MustCompile(`^\d+(?:[-+*/<>= ]|$)`)
)

var word = regexp.MustCompile(`[^\s\p{Zs}]+`)

// rollWords finds the words that may be a roll's, so that a long comment costs nothing. Few of a
// roll's words meet without an operator between them, as those of "AT 3@4<=4" and "3D6 KH2" do.
func rollWords(typed string) [][]int {
	const mostWords, mostGaps = 64, 4
	words, gaps := word.FindAllStringIndex(typed, mostWords), 0
	for i := 1; i < len(words); i++ {
		if strings.Contains(closeUp(fold(typed[words[i-1][0]:words[i][1]])), " ") {
			if gaps++; gaps > mostGaps {
				return words[:i]
			}
		}
	}
	return words
}

// Split reads as many of a line's words as parse takes, and returns the others as its comment.
// So 2d6 + 3 is one roll, and the 2 of "2d6+3 2nd try" is no part of it.
func Split[T any](typed string, parse func(string) (T, error)) (parsed T, comment string, err error) {
	words := rollWords(typed)
	if words == nil {
		return parsed, "", errEndsEarly
	}
	for _, at := range slices.Backward(words) {
		head := typed[:at[1]]
		comment = strings.TrimSpace(typed[at[1]:])
		before, after := fold(head), fold(text.Clip(comment, 40))
		goesOn := unfinished.MatchString(after) || openDie.MatchString(before) && number.MatchString(after) || strayLetter.MatchString(before+"\n"+after)
		shorter, failure := parse(head)
		switch {
		case failure == nil && !goesOn:
			return shorter, comment, nil
		case failure == nil && err != nil && strings.IndexAny(after, "+-*/<>=") == 0:
			return parsed, "", err
		case failure == nil:
			return parsed, "", refuse(msgNotComment, pack.Quote(comment))
		// Words that were cut off in mid-expression say less than the whole.
		case err == nil || !goesOn && !errors.Is(failure, errEndsEarly):
			err = failure
		}
	}
	return parsed, "", err
}

// label is the [fire] of 1d8 [fire] + 1d6, after the roll so far. The last one needs no operator after it.
var label = regexp.MustCompile(`^([^\[［【]*?[\d０-９)）dDｄＤ])[\s　]*(` +
	`[\[［【][^-+<>=\d\]］】－＋＜＞＝０-９(（][^\]］】]*[\]］】]|[(（](?:\pL\pL|[\p{Han}\p{Katakana}\p{Hiragana}])[^)）]*[)）])[\s　]*(.*)$`)

// splitLabelled is Split for a roll with labels among its terms. They join the comment.
func splitLabelled(typed string) (throw thrower, comment string, err error) {
	var labels []string
	for found := label.FindStringSubmatch(typed); found != nil; found = label.FindStringSubmatch(typed) {
		if _, err := parseThrow(found[1]); err != nil {
			break
		}
		if !unfinished.MatchString(fold(found[3])) {
			typed = found[1] + " " + strings.TrimSpace(typed[len(found[1]):])
			break
		}
		typed, labels = found[1]+" "+found[3], append(labels, found[2])
	}
	throw, comment, err = Split(typed, parseThrow)
	return throw, strings.TrimSpace(strings.Join(append(labels, comment), " ")), err
}

// Caution says that a part of the comment was not counted, if it looks like more of the roll.
func (c Command) Caution() text.Text {
	found := rollLike.FindString(fold(c.Comment))
	if found == "" && !c.attacks {
		found = loneDie.FindString(fold(c.Comment))
	}
	found = strings.Trim(found, " ()[")
	return text.When(found != "", msgUncounted.With(text.Literal(found)))
}

var (
	letters    = regexp.MustCompile(`[A-Z]+`)
	ownLetters = regexp.MustCompile(`^(?:D?(?:KH|KL|DH|DL|MAX|MIN)|[DBRUCFASN]|T[YZ]|AT|ATK|ATTACK)$`)
	// foreignShape is a command that has only our letters, in a shape that none of ours has.
	foreignShape = regexp.MustCompile(`^[BRUFASN](?:[^A-Z]|$)|^\d*D\d*(?:[-+]\d+)*(?:[<>=]+\d+)?(?:[@#$]|\[\d*,)`)
	commandWord  = regexp.MustCompile(`^[!-~]+$`)
)

// ofAnotherGame reports whether a line that cannot be read starts as other games' commands do.
func ofAnotherGame(typed string) bool {
	first, _, _ := strings.Cut(fold(typed), " ")
	foreign := func(run string) bool { return !ownLetters.MatchString(run) }
	command, _, _ := strings.Cut(first, "<")
	return commandWord.MatchString(command) && (foreignShape.MatchString(first) || slices.ContainsFunc(letters.FindAllString(command, -1), foreign))
}

var (
	msgNotComment  = text.New("「{1}」は式の続きのようですが、読めません。足すなら `+` でつなぎ、コメントなら前に `#` を付けてください。", "“{1}” looks like more of the roll, but cannot be read. Join it with `+` to add it, or put `#` before a comment.")
	msgUncounted   = text.New("⚠️ コメントの中の「{1}」は、計算に入れていません。", "⚠️ The “{1}” in the comment was not counted.")
	errAnotherGame = refuse(text.New("ほかのゲームのコマンドのようです。このボットで振れるのは、BCDice の共通コマンドとイリスベインの攻撃判定です。", "It looks like a command of another game. This bot rolls BCDice’s common commands and Irisbane’s attack."))
)

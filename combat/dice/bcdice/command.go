package bcdice

import (
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"shinpan/combat/dice"
	"shinpan/internal/text"
)

// Style is the BCDice game system whose habits a roll follows.
type Style int

// The styles.
const (
	// Common rounds fractions down.
	Common Style = iota
	// Irisbane rounds them up, and sorts the dice of a B command.
	Irisbane
)

// Command is a dice command that has been read.
type Command struct {
	Secret bool
	// Comment is what followed the command, as typed.
	Comment string
	repeats int
	throw   thrower
}

// Throw is the result of a command, or of one of its repeats.
type Throw struct {
	Asked text.Text
	// Steps is the working. The last is the answer.
	Steps []text.Text
}

type thrower func(r *roller) Throw

func steps(asked string, parts ...text.Text) Throw {
	return Throw{text.Literal("(" + asked + ")"), parts}
}

// Arrow joins the parts of a result.
const Arrow text.Literal = " ＞ "

// Text lays the throw out as BCDice does.
func (t Throw) Text() text.Text { return text.Join(Arrow, t.Asked, text.Join(Arrow, t.Steps...)) }

// Roll rolls the command, with fresh dice for each repeat.
func (c Command) Roll(source dice.Source, style Style) ([]Throw, error) {
	r := &roller{source: source, style: style}
	throws := make([]Throw, max(c.repeats, 1))
	for i := range throws {
		if throws[i] = c.throw(r); r.err != nil {
			return nil, r.err
		}
	}
	return throws, nil
}

// line is input as typed, so that comments and choices stay so.
type line string

func (l line) trim() line { return line(strings.TrimSpace(string(l))) }

// cut returns the first n characters, folded, and the rest.
func (l line) cut(n int) (string, line) {
	end := 0
	for range n {
		_, size := utf8.DecodeRuneInString(string(l[end:]))
		end += size
	}
	return fold(string(l[:end])), l[end:]
}

// match matches the folded line against a pattern of ASCII characters, and returns what follows.
func (l line) match(pattern *regexp.Regexp) ([]string, line) {
	found := pattern.FindStringSubmatch(fold(string(l)))
	if found == nil {
		return nil, l
	}
	_, rest := l.trim().cut(len(found[0]))
	return found, rest
}

var (
	secretWord = regexp.MustCompile(`^S`)
	repeatWord = regexp.MustCompile(`^(?:REPEAT|REP|X|\*)(\d+)\s`)
	sceneWord  = regexp.MustCompile(`^S?(?:SSI|SCENESITUATION)`)
	// unfinished is the start of a comment that was surely meant as part of the roll.
	unfinished = regexp.MustCompile(`^[-+*/<>=!]+ *(?:\d|$)|^\[ *[-+]\d`)
)

// Parse reads a dice command of any width and case.
func Parse(typed string) (Command, error) {
	if text.Length(typed) > MaxLength {
		return Command{}, refuse(msgTooLong, text.Int(MaxLength))
	}
	rest := line(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return r == '\n' || r == '\r' }), " "))
	if found, _ := rest.match(sceneWord); found != nil {
		return Command{}, refuse(msgNoTable)
	}
	var c Command
	secret, rest := rest.match(secretWord)
	repeat, rest := rest.match(repeatWord)
	c.Secret = secret != nil
	if repeat != nil {
		secret, rest = rest.match(secretWord)
		c.Secret = c.Secret || secret != nil
		c.repeats, _ = strconv.Atoi(repeat[1]) // too large a count comes back as the largest int
		if nested, _ := rest.match(repeatWord); nested != nil || c.repeats < 1 || c.repeats > MaxRepeats {
			return Command{}, refuse(msgRepeats, text.Int(MaxRepeats))
		}
	}
	var err error
	if choice, items := rest.match(choiceWord); choice != nil {
		c.throw, c.Comment, err = parseChoice(choice[1], items)
	} else {
		c.throw, c.Comment, err = Split(string(rest), parseThrow)
	}
	return c, err
}

var word = regexp.MustCompile(`[^\s\p{Zs}]+`)

// Split reads as many of a line's words as parse takes, and returns the others as its comment.
// So 2d6 + 3 is one roll, and the 2 of "2d6+3 2nd try" is no part of it.
func Split[T any](typed string, parse func(string) (T, error)) (parsed T, comment string, err error) {
	words := word.FindAllStringIndex(typed, -1)
	if words == nil {
		return parsed, "", errEndsEarly
	}
	for i := len(words) - 1; i >= 0; i-- {
		comment = strings.TrimSpace(typed[words[i][1]:])
		shorter, failure := parse(typed[:words[i][1]])
		if failure == nil && !unfinished.MatchString(fold(comment)) {
			return shorter, comment, nil
		}
		if failure == nil {
			break
		}
		// Words that were cut off in mid-expression say less than the whole.
		if err == nil || !unfinished.MatchString(fold(comment)) && !errors.Is(failure, errEndsEarly) {
			err = failure
		}
	}
	return parsed, "", err
}

var (
	tensAndOnes = regexp.MustCompile(`^D66(?:\D|$)`)
	separate    = regexp.MustCompile(`^[^A-Z]+B`)
	attacking   = regexp.MustCompile(`^AT|^[^A-Z]+@`)
)

func parseThrow(typed string) (thrower, error) {
	s := scanner{rest: closeUp(fold(typed))}
	var throw thrower
	switch {
	case attacking.MatchString(s.rest):
		attack, err := s.attack()
		return attack.throw, err
	case tensAndOnes.MatchString(s.rest):
		s.take("D66")
		throw = s.tensAndOnes()
	case s.take("C ", "C") != "":
		throw = s.calculation()
	case separate.MatchString(s.rest):
		throw = s.separate()
	default:
		throw = s.added()
	}
	return throw, s.end()
}

var (
	msgRepeats = text.New("繰り返しは 1〜{1} 回で、重ねることはできません。", "Repeat 1 to {1} times, and do not repeat a repeat.")
	msgNoTable = text.New("シチュエーション表はルールブックの文章なので収録していません。出目だけ振って、お手元の表を引いてください。", "The situation table is the rulebook’s text, so it is not included. Roll the dice here and look them up in your book.")
)

package bcdice

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"shinpan/combat/dice"
	"shinpan/internal/text"
)

// Style is the BCDice game system whose habits a roll follows.
type Style int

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
	// headings has one for each throw of a repeat.
	headings []string
	throw    thrower
	attacks  bool
}

// Throw is the result of a command, or of one of its repeats.
type Throw struct {
	// Heading is #2 or a name, in a repeat.
	Heading string
	Asked   text.Text
	// Steps is the working. The last is the answer.
	Steps []text.Text
}

type thrower func(r *roller) Throw

func steps(asked string, parts ...text.Text) Throw {
	return Throw{Asked: text.Literal("(" + asked + ")"), Steps: parts}
}

// Arrow joins the parts of a result.
const Arrow text.Literal = " ＞ "

// Text lays the throw out as BCDice does.
func (t Throw) Text() text.Text { return text.Join(Arrow, t.Asked, text.Join(Arrow, t.Steps...)) }

// Roll rolls the command, with fresh dice for each repeat.
func (c Command) Roll(source dice.Source, style Style) ([]Throw, error) {
	r := &roller{source: source, style: style}
	throws := make([]Throw, max(len(c.headings), 1))
	for i := range throws {
		if throws[i] = c.throw(r); r.err != nil {
			return nil, r.err
		}
	}
	for i, heading := range c.headings {
		throws[i].Heading = heading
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
	// leadingCount is the 3 of "3 2D6". In "3 + 2D6" it is a term.
	leadingCount = regexp.MustCompile(`^(\d+)\s+[^-+*/@<>=!\s]`)
	nameList     = regexp.MustCompile(`^[\[［「]([^\]］」]*)[\]］」]`)
	sceneWord    = regexp.MustCompile(`^S?(?:SSI|SCENESITUATION)`)
)

// Parse reads a dice command of any width and case.
func Parse(typed string) (Command, error) {
	return ParseWith(typed, func(string) *RandomTable { return nil })
}

// ParseWith is Parse with random tables, which find gives by name. A name goes before dice.
func ParseWith(typed string, find func(name string) *RandomTable) (Command, error) {
	if text.Length(typed) > MaxLength {
		return Command{}, refuse(msgTooLong, text.Int(MaxLength))
	}
	rest := line(strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return r == '\n' || r == '\r' }), " ")).trim()
	var c Command
	// An S, and one repeat, may come before the command in either order.
	for afterS := false; ; {
		if c.throw, c.Comment = findTable(string(rest), find); c.throw != nil {
			return c, nil
		}
		if found, _ := rest.match(sceneWord); found != nil {
			return Command{}, refuse(msgNoTable)
		}
		if secret, after := rest.match(secretWord); secret != nil && !afterS {
			c.Secret, afterS, rest = true, true, after.trim()
			continue
		}
		headings, after, repeated := rest.repeat()
		if !repeated {
			break
		}
		if c.headings != nil || headings == nil {
			return Command{}, refuse(msgRepeats, text.Int(MaxRepeats))
		}
		c.headings, afterS, rest = headings, false, after.trim()
	}
	c.attacks = attacking.MatchString(fold(string(rest)))
	var err error
	if choice, items := rest.match(choiceWord); choice != nil {
		c.throw, c.Comment, err = parseChoice(choice[1], items)
	} else if c.throw, c.Comment, err = splitLabelled(string(rest)); err != nil && ofAnotherGame(string(rest)) {
		err = errAnotherGame
	}
	return c, err
}

// repeat reads x3, a leading count or a list of names. It gives no headings for a count past the limits.
func (l line) repeat() (headings []string, rest line, repeated bool) {
	if names := nameList.FindStringSubmatch(string(l)); names != nil {
		if headings = splitList(names[1]); len(headings) == 0 || len(headings) > MaxRepeats {
			headings = nil
		}
		return headings, l[len(names[0]):], true
	}
	found, rest := l.match(repeatWord)
	if found == nil {
		if found, _ = l.match(leadingCount); found == nil {
			return nil, l, false
		}
		_, rest = l.cut(len(found[1]))
	}
	count, _ := strconv.Atoi(found[1]) // too large a count comes back as the largest int
	for i := 1; i <= count && count <= MaxRepeats; i++ {
		headings = append(headings, "#"+strconv.Itoa(i))
	}
	return headings, rest, true
}

var (
	d66Word   = regexp.MustCompile(`^D66(?:\D|$)`)
	attacking = regexp.MustCompile(`^AT|^[^A-Z]+@`)
)

func parseThrow(typed string) (thrower, error) {
	s := scanner{rest: closeUp(fold(typed))}
	// The letter after the first number tells the commands apart.
	ahead := s
	ahead.operand()
	var throw thrower
	switch letter := ahead.take("B", "R", "U", "TY", "TZ"); {
	case attacking.MatchString(s.rest):
		attack, err := s.attack()
		return attack.throw, err
	case d66Word.MatchString(s.rest):
		s.take("D66")
		throw = s.d66()
	case s.take("C ", "C") != "":
		throw = s.calculation()
	case letter == "B":
		throw = s.separate()
	case letter == "R":
		throw = s.rerolled()
	case letter == "U":
		throw = s.upper()
	case letter != "":
		throw = s.tallied()
	default:
		throw = s.added()
	}
	return throw, s.end()
}

var (
	msgRepeats = text.New("繰り返しは 1〜{1} 回で、重ねることはできません。", "Repeat 1 to {1} times, and do not repeat a repeat.")
	msgNoTable = text.New("シチュエーション表はルールブックの文章なので収録していません。出目だけ振って、お手元の表を引いてください。", "The situation table is the rulebook’s text, so it is not included. Roll the dice here and look them up in your book.")
)

package bcdice

import (
	"math"
	"strconv"
	"strings"

	"shinpan/combat/dice"
	"shinpan/internal/text"
)

// Calculate works out arithmetic of any width, such as 2+1. Fractions round up.
func Calculate(typed string) (int, error) {
	if text.Length(typed) > MaxLength {
		return 0, refuse(msgTooLong, text.Int(MaxLength))
	}
	s := scanner{rest: closeUp(fold(typed))}
	sum := s.sum()
	if err := s.end(); err != nil {
		return 0, err
	}
	r := &roller{style: Irisbane}
	value := sum(r).value
	return value, r.err
}

// roller works expressions out. After the first error its results mean nothing.
type roller struct {
	source dice.Source
	style  Style
	rolled int
	err    error
}

func (r *roller) fail(why *text.Message, args ...text.Text) {
	if r.err == nil {
		r.err = refuse(why, args...)
	}
}

// allows reports whether a term is within the limits.
func (r *roller) allows(count, sides int) bool {
	switch {
	case count > MaxDice:
		r.fail(msgManyDice, text.Int(MaxDice))
	case count < 1:
		r.fail(msgNoDice)
	case sides < 1 || sides > MaxSides:
		r.fail(msgSides, text.Int(MaxSides))
	}
	return r.err == nil
}

// roll rolls one term's dice, within the limits.
func (r *roller) roll(count, sides int) []int {
	if r.allows(count, sides) && r.rolled+count > MaxTotalDice {
		r.fail(msgManyInAll, text.Int(MaxTotalDice))
	}
	if r.err != nil {
		return nil
	}
	r.rolled += count
	faces := make([]int, count)
	for i := range faces {
		faces[i] = r.source.Roll(sides)
	}
	return faces
}

// evaluated is an expression's value, with how it reads before and after its dice are rolled.
type evaluated struct {
	value        int
	asked, shown string
}

type expression func(r *roller) evaluated

func constant(n int) expression {
	return func(*roller) evaluated { return evaluated{n, strconv.Itoa(n), strconv.Itoa(n)} }
}

func (s *scanner) sum() expression {
	left := s.product()
	for {
		operator := s.take("+", "-")
		if operator == "" {
			return left
		}
		// A sum of dice shows 2D6+-1 as 2D6-1.
		for s.dice && strings.IndexAny(s.rest, "+-") == 0 {
			if s.take("+", "-") == "-" {
				operator = map[string]string{"+": "-", "-": "+"}[operator]
			}
		}
		left = binary(left, operator, s.product(), "")
	}
}

func (s *scanner) product() expression {
	left := s.signed()
	for {
		switch s.take("*", "/") {
		case "*":
			left = binary(left, "*", s.signed(), "")
		case "/":
			left = binary(left, "/", s.signed(), s.rounding())
		default:
			return left
		}
	}
}

// rounding reads the letter after a divisor. BCDice shows rounding up as U among dice, and else as C.
func (s *scanner) rounding() string {
	letter := s.take("U", "C", "F", "R")
	switch {
	case letter == "C" && s.dice:
		return "U"
	case letter == "U" && !s.dice:
		return "C"
	}
	return letter
}

func (s *scanner) signed() expression {
	switch s.take("+", "-") {
	case "+":
		return s.signed()
	case "-":
		if s.dice && s.take("-") != "" {
			return s.signed()
		}
		inner := s.signed()
		return func(r *roller) evaluated {
			w := inner(r)
			return evaluated{-w.value, "-" + w.asked, "-" + w.shown}
		}
	}
	return s.atom()
}

func (s *scanner) atom() expression {
	count := constant(1)
	if !s.dice || !strings.HasPrefix(s.rest, "D") {
		count = s.operand()
	}
	if s.dice && s.take("D") != "" {
		return s.diceTerm(count)
	}
	return count
}

func (s *scanner) operand() expression {
	if s.take("(") == "" {
		return constant(s.number())
	}
	inner := s.sum()
	s.need(")")
	return func(r *roller) evaluated {
		w := inner(r)
		return evaluated{w.value, "(" + w.asked + ")", "(" + w.shown + ")"}
	}
}

func binary(left expression, operator string, right expression, rounding string) expression {
	return func(r *roller) evaluated {
		a, b := left(r), right(r)
		x, y := int64(a.value), int64(b.value)
		switch operator {
		case "+":
			x += y
		case "-":
			x -= y
		case "*":
			x *= y
		default:
			x = r.divide(x, y, rounding)
		}
		if x > MaxNumber || x < -MaxNumber {
			r.fail(msgHuge, text.Int(MaxNumber))
			x = 0
		}
		return evaluated{int(x), a.asked + operator + b.asked + rounding, a.shown + operator + b.shown + rounding}
	}
}

// divide is exact in floating point, as both numbers are within MaxNumber.
func (r *roller) divide(x, y int64, rounding string) int64 {
	if y == 0 {
		r.fail(msgByZero)
		return 0
	}
	round := math.Floor
	switch {
	case rounding == "R":
		round = math.Round
	case rounding == "U" || rounding == "C" || rounding == "" && r.style == Irisbane:
		round = math.Ceil
	}
	return int64(round(float64(x) / float64(y)))
}

var (
	msgNoDice    = text.New("ダイスの数は 1 以上にしてください。", "Roll at least 1 die.")
	msgSides     = text.New("ダイスの面の数は 1〜{1} にしてください。", "A die must have 1 to {1} sides.")
	msgManyInAll = text.New("ダイスは繰り返しも合わせて {1} 個までです。数を減らしてください。", "At most {1} dice can be rolled in all, repeats included. Roll fewer.")
)

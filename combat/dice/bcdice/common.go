package bcdice

import (
	"fmt"
	"slices"
	"strings"

	"shinpan/internal/text"
)

// diceTerm reads what follows the D of 3D6KH2.
func (s *scanner) diceTerm(count expression) expression {
	s.rolls = true
	sides, amount := constant(6), constant(1)
	if s.atOperand() {
		sides = s.operand()
	}
	filter := s.take("KH", "KL", "DH", "DL")
	if filter != "" && s.atOperand() {
		amount = s.operand()
	}
	return func(r *roller) worked {
		n, faces := count(r), sides(r)
		rolled, asked := r.roll(n.value, faces.value), n.asked+"D"+faces.asked
		kept := rolled
		if filter != "" {
			by := amount(r)
			slices.Sort(rolled)
			kept, asked = keep(rolled, filter, by.value), asked+filter+by.asked
		}
		total := 0
		for _, face := range kept {
			total += face
		}
		return worked{total, asked, fmt.Sprintf("%d[%s]", total, text.Plain(text.Ints(rolled), text.EN))}
	}
}

func (s *scanner) atOperand() bool { return s.atDigit() || strings.HasPrefix(s.rest, "(") }

// keep keeps or drops the highest or lowest n of sorted dice.
func keep(sorted []int, filter string, n int) []int {
	n = min(max(n, 0), len(sorted))
	switch filter {
	case "KH":
		return sorted[len(sorted)-n:]
	case "KL":
		return sorted[:n]
	case "DH":
		return sorted[:len(sorted)-n]
	}
	return sorted[n:]
}

// comparison is the end of 2D6>=7. Its operator is empty if a command has none.
type comparison struct {
	operator string
	target   expression
}

var spellings = strings.NewReplacer("=<", "<=", "=>", ">=", "!=", "<>", "==", "=")

func (s *scanner) comparison() comparison {
	s.dice = false
	operator := spellings.Replace(s.take("<=", ">=", "<>", "=<", "=>", "!=", "==", "<", ">", "="))
	if operator == "" {
		return comparison{}
	}
	return comparison{operator, s.sum()}
}

// fix returns the comparison as it is shown, and its test.
func (c comparison) fix(r *roller) (string, func(int) bool) {
	target := c.target(r).value
	return fmt.Sprint(c.operator, target), func(n int) bool {
		return n < target && strings.Contains(c.operator, "<") || n > target && strings.Contains(c.operator, ">") ||
			n == target && strings.Contains(c.operator, "=")
	}
}

// added reads 2D6+3>=9.
func (s *scanner) added() thrower {
	s.dice = true
	sum := s.sum()
	compare := s.comparison()
	if !s.rolls && s.rest == "" {
		s.fail(msgNothingToRoll)
	}
	return func(r *roller) Throw {
		w := sum(r)
		parts := []text.Text{text.Literal(w.shown), text.Int(w.value)}
		if w.shown == fmt.Sprintf("%d[%[1]d]", w.value) {
			parts = parts[1:]
		}
		if compare.operator == "" {
			return steps(w.asked, parts...)
		}
		asked, passes := compare.fix(r)
		if passes(w.value) {
			return steps(w.asked+asked, append(parts, msgSuccess)...)
		}
		return steps(w.asked+asked, append(parts, msgFailure)...)
	}
}

// separate reads 4B6<=3, and 2B6+1B10.
func (s *scanner) separate() thrower {
	type term struct{ count, sides expression }
	var terms []term
	for more := true; more; more = s.take("+") != "" {
		t := term{s.operand(), constant(6)}
		if s.need("B"); s.atOperand() {
			t.sides = s.operand()
		}
		terms = append(terms, t)
	}
	compare := s.comparison()
	return func(r *roller) Throw {
		var faces []int
		var asked []string
		for _, t := range terms {
			count, sides := t.count(r).value, t.sides(r).value
			rolled := r.roll(count, sides)
			if r.style == Irisbane {
				slices.Sort(rolled)
			}
			faces, asked = append(faces, rolled...), append(asked, fmt.Sprintf("%dB%d", count, sides))
		}
		if compare.operator == "" {
			return steps(strings.Join(asked, "+"), text.Ints(faces))
		}
		target, passes := compare.fix(r)
		failed := len(slices.DeleteFunc(slices.Clone(faces), passes))
		return steps(strings.Join(asked, "+")+target, text.Ints(faces), msgSuccesses.With(text.Int(len(faces)-failed)))
	}
}

// calculation reads what follows the C of C(9/2).
func (s *scanner) calculation() thrower {
	sum := s.sum()
	return func(r *roller) Throw {
		w := sum(r)
		return Throw{Asked: text.Literal("C" + w.asked), Steps: []text.Text{text.Int(w.value)}}
	}
}

// tensAndOnes reads what follows D66.
func (s *scanner) tensAndOnes() thrower {
	order := s.take("A", "S", "D", "N")
	return func(r *roller) Throw {
		faces := r.roll(2, 6)
		if faces == nil {
			return Throw{}
		}
		tens, ones := faces[0], faces[1]
		if (order == "A" || order == "S") && tens > ones || order == "D" && tens < ones {
			tens, ones = ones, tens
		}
		return steps("D66"+order, text.Int(tens*10+ones))
	}
}

var (
	msgSuccess       = text.New("成功", "success")
	msgFailure       = text.New("失敗", "failure")
	msgSuccesses     = text.New("成功数{1}", "successes {1}")
	msgNothingToRoll = text.New("ダイスがありません。計算だけなら `C(1+2)` のように書きます。", "There are no dice in it. For arithmetic alone, write `C(1+2)`.")
)

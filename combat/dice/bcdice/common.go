package bcdice

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/internal/text"
)

var spacedFilter = regexp.MustCompile(`^ (?:KH|KL|DH|DL|MAX|MIN)`)

// diceTerm reads what follows the D of 3D6KH2.
func (s *scanner) diceTerm(count expression) expression {
	s.rolls = true
	sides, amount := constant(6), constant(1)
	if s.atOperand() {
		sides = s.operand()
	}
	if spacedFilter.MatchString(s.rest) {
		s.take(" ")
	}
	filter := s.take("KH", "KL", "DH", "DL", "MAX", "MIN")
	if short := map[string]string{"MAX": "KH", "MIN": "KL"}[filter]; short != "" {
		filter = short
	} else if filter != "" && s.atOperand() {
		amount = s.operand()
	}
	return func(r *roller) evaluated {
		n, faces := count(r), sides(r)
		rolled, asked := r.rollTerm(n.value, faces.value), n.settled()+"D"+faces.settled()
		kept := rolled
		if filter != "" {
			by := amount(r)
			slices.Sort(rolled)
			kept, asked = keep(rolled, filter, by.value), asked+filter+by.settled()
		}
		return evaluated{total(kept), asked, withFaces(total(kept), rolled)}
	}
}

// settled is a number of a dice term as it is shown: its value, unless dice went into that.
func (w evaluated) settled() string {
	if w.asked != w.shown {
		return w.asked
	}
	return strconv.Itoa(w.value)
}

// rollTerm rolls the dice of a sum, in which each D66 is tens and ones.
func (r *roller) rollTerm(count, sides int) (rolled []int) {
	if sides != 66 {
		return r.roll(count, sides)
	}
	for r.allows(count, sides) && len(rolled) < count {
		rolled = append(rolled, r.rollD66(""))
	}
	return rolled
}

func (r *roller) rollD66(order string) int {
	if faces := r.roll(2, 6); faces != nil {
		return tensAndOnes(faces[0], faces[1], order)
	}
	return 0
}

func tensAndOnes(tens, ones int, order string) int {
	if (order == "A" || order == "S") && tens > ones || order == "D" && tens < ones {
		return ones*10 + tens
	}
	return tens*10 + ones
}

func total(faces []int) (sum int) {
	for _, face := range faces {
		sum += face
	}
	return sum
}

func withFaces(total int, faces []int) string {
	return fmt.Sprintf("%d[%s]", total, text.Plain(text.Ints(faces), text.EN))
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

// added reads 2D6+3>=9. With ? for a target it gives no verdict.
func (s *scanner) added() thrower {
	s.dice = true
	sum := s.sum()
	var compare comparison
	ahead := *s
	open := ahead.operator()
	if open != "" && ahead.take("?") != "" {
		*s, open = ahead, open+"?"
	} else {
		compare, open = s.comparison(), ""
	}
	if !s.rolls && s.rest == "" {
		s.fail(msgNothingToRoll)
	}
	return func(r *roller) Throw {
		w := sum(r)
		parts := []text.Text{text.Literal(w.shown), text.Int(w.value)}
		if w.shown == withFaces(w.value, []int{w.value}) {
			parts = parts[1:]
		}
		success := compare.fix(r)
		switch {
		case success.passes(w.value):
			parts = append(parts, msgSuccess)
		case success.operator != "":
			parts = append(parts, msgFailure)
		}
		return steps(w.asked+open+success.String(), parts...)
	}
}

// calculation reads what follows the C of C(9/2).
func (s *scanner) calculation() thrower {
	ahead := *s
	ahead.operand()
	enclosed := strings.HasPrefix(s.rest, "(") && ahead.rest == ""
	sum := s.sum()
	return func(r *roller) Throw {
		w := sum(r)
		if !enclosed {
			w.asked = "(" + w.asked + ")"
		}
		return Throw{Asked: text.Literal("C" + w.asked), Steps: []text.Text{text.Int(w.value)}}
	}
}

// d66 reads what follows D66.
func (s *scanner) d66() thrower {
	order := s.take("A", "S", "D", "N")
	return func(r *roller) Throw { return steps("D66"+order, text.Int(r.rollD66(order))) }
}

var (
	msgSuccess       = text.New("成功", "success")
	msgFailure       = text.New("失敗", "failure")
	msgNothingToRoll = text.New("ダイスがありません。計算だけなら `C(1+2)` のように書きます。", "There are no dice in it. For arithmetic alone, write `C(1+2)`.")
)

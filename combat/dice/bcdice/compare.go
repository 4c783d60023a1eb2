package bcdice

import (
	"strconv"
	"strings"
)

// comparison is the end of 2D6>=7. Its operator is empty if a command has none.
type comparison struct {
	operator string
	target   expression
}

// operator reads a run of comparison signs, in any of its spellings.
func (s *scanner) operator() string {
	rest := strings.TrimLeft(s.rest, "<>=!")
	signs := strings.TrimSuffix(s.rest, rest)
	for _, spellings := range [][]string{{"<=", "=<"}, {">=", "=>"}, {"<>", "!=", "=!"}, {"<"}, {">"}, {"="}} {
		for _, spelling := range spellings {
			if strings.Contains(signs, spelling) {
				s.rest = rest
				return spellings[0]
			}
		}
	}
	return ""
}

func (s *scanner) comparison() comparison {
	s.dice = false
	operator := s.operator()
	if operator == "" {
		return comparison{}
	}
	return comparison{operator, s.sum()}
}

// threshold is a comparison whose target is worked out. With no operator, nothing passes.
type threshold struct {
	operator string
	target   int
}

func (c comparison) fix(r *roller) threshold {
	if c.target == nil {
		return threshold{}
	}
	return threshold{c.operator, c.target(r).value}
}

func (t threshold) String() string {
	if t.operator == "" {
		return ""
	}
	return t.operator + strconv.Itoa(t.target)
}

func (t threshold) passes(n int) bool {
	return n < t.target && strings.Contains(t.operator, "<") || n > t.target && strings.Contains(t.operator, ">") ||
		n == t.target && strings.Contains(t.operator, "=")
}

func (t threshold) count(numbers []int) (passed int) {
	for _, n := range numbers {
		if t.passes(n) {
			passed++
		}
	}
	return passed
}

package bcdice

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shinpan/internal/text"
)

// The commands here roll pools of dice that are not added up: B, R, U, TY and TZ.

// pool is 4B6 as it was written, and handful the same once its numbers are worked out.
type (
	pool    struct{ count, sides expression }
	handful struct{ count, sides int }
)

// pools reads 2B6+1B10, for a letter. What follows a + is left unread unless it is another pool.
func (s *scanner) pools(letter string) []pool {
	var pools []pool
	for {
		p := pool{s.operand(), constant(6)}
		if s.need(letter); s.atOperand() {
			p.sides = s.operand()
		}
		pools = append(pools, p)
		ahead := *s
		ahead.need("+")
		if ahead.operand(); ahead.take(letter) == "" {
			return pools
		}
		s.take("+")
	}
}

func (r *roller) handfuls(pools []pool, letter string) (handfuls []handful, asked string) {
	var names []string
	for _, p := range pools {
		h := handful{p.count(r).value, p.sides(r).value}
		handfuls, names = append(handfuls, h), append(names, fmt.Sprint(h.count, letter, h.sides))
	}
	return handfuls, strings.Join(names, "+")
}

func (r *roller) rollHandful(h handful) []int {
	faces := r.roll(h.count, h.sides)
	if r.style == Irisbane {
		slices.Sort(faces)
	}
	return faces
}

// separate reads 4B6<=3, and 2B6+1B10.
func (s *scanner) separate() thrower {
	pools, compare := s.pools("B"), s.comparison()
	return func(r *roller) Throw {
		handfuls, asked := r.handfuls(pools, "B")
		var faces []int
		for _, h := range handfuls {
			faces = append(faces, r.rollHandful(h)...)
		}
		success := compare.fix(r)
		if success.operator == "" {
			return steps(asked, text.Ints(faces))
		}
		return steps(asked+success.String(), text.Ints(faces), msgSuccesses.With(text.Int(success.count(faces))))
	}
}

// threshold reads the [5] or @5 that says which dice roll on, between the given signs.
func (s *scanner) threshold(opener, closer string) comparison {
	if s.take(opener) == "" {
		return comparison{}
	}
	c := comparison{s.operator(), s.sum()}
	s.need(closer)
	return c
}

// rerolled reads 2R6>=5, 2R6[5]>=3 and 2R6>=3@5: each die that meets the threshold adds another.
func (s *scanner) rerolled() thrower {
	pools, threshold, compare := s.pools("R"), s.threshold("[", "]"), s.comparison()
	if threshold.target == nil {
		threshold = s.threshold("@", "")
	}
	return func(r *roller) Throw {
		queue, asked := r.handfuls(pools, "R")
		success := compare.fix(r)
		again := success
		if threshold.target != nil {
			again = threshold.fix(r)
			again.operator = cmp.Or(again.operator, success.operator, ">=")
		}
		if slices.ContainsFunc(queue, func(h handful) bool { return !again.ends(h.sides) }) {
			r.fail(msgBadReroll)
		}
		var rounds []text.Text
		successes := 0
		for ; len(queue) > 0 && r.err == nil; queue = queue[1:] {
			faces := r.rollHandful(queue[0])
			rounds, successes = append(rounds, text.Ints(faces)), successes+success.count(faces)
			if more := again.count(faces); more > 0 {
				queue = append(queue, handful{more, queue[0].sides})
			}
		}
		return steps(asked+"["+strings.TrimPrefix(again.String(), sameOperator(again, success))+"]"+success.String(),
			text.Join(text.Literal(" + "), rounds...), msgSuccesses.With(text.Int(successes)))
	}
}

func sameOperator(a, b threshold) string {
	if a.operator == b.operator {
		return a.operator
	}
	return ""
}

// ends is whether some face of a die fails the test, so that rolling on comes to an end.
func (t threshold) ends(sides int) bool {
	if t.operator == "<>" {
		return t.target >= 1 && t.target <= sides
	}
	return t.operator != "" && (!t.passes(1) || !t.passes(sides))
}

// upper reads 2U6[6]+1>=8 and 2U6>=8@6: a die at the threshold is rolled again, and added.
func (s *scanner) upper() thrower {
	pools, threshold, modifier := s.pools("U"), s.threshold("[", "]"), constant(0)
	if strings.IndexAny(s.rest, "+-") == 0 {
		modifier = s.sum()
	}
	compare := s.comparison()
	if threshold.target == nil {
		threshold = s.threshold("@", "")
	}
	return func(r *roller) Throw {
		handfuls, asked := r.handfuls(pools, "U")
		from, bonus, success := threshold.fix(r), modifier(r).value, compare.fix(r)
		if from.target <= 1 || from.operator != "" && from.operator != ">=" {
			r.fail(msgBadUpper)
		}
		var dice []evaluated
		for _, h := range handfuls {
			dice = append(dice, r.rollUpward(h, from.target)...)
		}
		if r.err != nil {
			return Throw{}
		}
		shown, values, total := make([]string, len(dice)), make([]int, len(dice)), bonus
		for i, die := range dice {
			shown[i], values[i], total = die.shown, die.value+bonus, total+die.value
		}
		signed := ""
		if bonus != 0 {
			signed = fmt.Sprintf("%+d", bonus)
		}
		answer := msgHighestAndTotal.With(text.Int(slices.Max(values)), text.Int(total))
		if success.operator != "" {
			answer = msgSuccesses.With(text.Int(success.count(values)))
		}
		return steps(fmt.Sprintf("%s[%d]%s%s", asked, from.target, signed, success), text.Literal(strings.Join(shown, ",")+signed), answer)
	}
}

// rollUpward rolls each die to its end before the next.
func (r *roller) rollUpward(h handful, threshold int) []evaluated {
	var dice []evaluated
	for r.allows(h.count, h.sides) && len(dice) < h.count {
		faces := r.roll(1, h.sides)
		for r.err == nil && faces[len(faces)-1] >= threshold {
			faces = append(faces, r.roll(1, h.sides)...)
		}
		die := evaluated{value: total(faces), shown: strconv.Itoa(total(faces))}
		if len(faces) > 1 {
			die.shown = withFaces(die.value, faces)
		}
		dice = append(dice, die)
	}
	if r.style == Irisbane {
		slices.SortStableFunc(dice, func(a, b evaluated) int { return a.value - b.value })
	}
	return dice
}

// tallied reads 5TY6, which counts each face, and 5TZ6, which also lists those that did not come up.
func (s *scanner) tallied() thrower {
	count, letters := s.operand(), s.take("TY", "TZ")
	pools := []pool{{count, s.operand()}}
	return func(r *roller) Throw {
		handfuls, asked := r.handfuls(pools, letters)
		if handfuls[0].sides > MaxTallySides {
			r.fail(msgSides, text.Int(MaxTallySides))
			return Throw{}
		}
		faces := r.rollHandful(handfuls[0])
		var counts []string
		for face := 1; face <= handfuls[0].sides; face++ {
			if n := (threshold{"=", face}).count(faces); n > 0 || letters == "TZ" {
				counts = append(counts, fmt.Sprintf("[%d]×%d", face, n))
			}
		}
		return steps(asked, text.Ints(faces), text.Literal(strings.Join(counts, ", ")))
	}
}

var (
	msgSuccesses       = text.New("成功数{1}", "successes {1}")
	msgHighestAndTotal = text.New("{1}/{2}(最大/合計)", "{1}/{2} (highest/total)")
	msgBadReroll       = text.New("振り足す条件がないか、振り足しが終わりません。`2R6>=5` や `2R6[5]>=3` のように書いてください。", "It does not say which dice add another, or they all do. Write it as in `2R6>=5` or `2R6[5]>=3`.")
	msgBadUpper        = text.New("振り足す出目を 2 以上の数で指定してください。例：`2U6[6]`", "Give the face from which a die rolls on, 2 or more, as in `2U6[6]`.")
)

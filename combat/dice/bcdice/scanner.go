// Package bcdice reads and rolls the dice commands that Japanese tables know from BCDice, and
// lays their results out the same way. Every error is a *pack.ValueError.
package bcdice

import (
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on one command. The first six are BCDice's own.
const (
	MaxDice       = 200
	MaxSides      = 10_000
	MaxTotalDice  = 10_000
	MaxRepeats    = 100
	MaxChoices    = 100
	MaxTallySides = 20
	MaxNumber     = 1_000_000_000
	MaxLength     = 500
)

var signs = strings.NewReplacer("×", "*", "÷", "/", "≦", "<=", "≤", "<=", "≧", ">=", "≥", ">=", "≠", "<>", "ー", "-", "「", "[", "」", "]")

// fold evens out width, case and the signs that a Japanese keyboard offers first.
func fold(s string) string { return strings.ToUpper(signs.Replace(text.Fold(s))) }

// scanner reads folded input from the left. After the first error it reads nothing more.
type scanner struct {
	rest string
	err  error
	// dice is whether a term may roll, and rolls whether one has.
	dice, rolls bool
}

func refuse(why *text.Message, args ...text.Text) error {
	return &pack.ValueError{Why: why.With(args...)}
}

func (s *scanner) fail(why *text.Message, args ...text.Text) {
	if s.err == nil {
		s.err, s.rest = refuse(why, args...), ""
	}
}

// stumble fails at whatever comes next.
func (s *scanner) stumble() {
	if s.rest == "" && s.err == nil {
		s.err = errEndsEarly
	}
	s.fail(msgUnexpected, pack.Quote(s.rest))
}

// take consumes the first of words that comes next, and returns it or "".
func (s *scanner) take(words ...string) string {
	for _, word := range words {
		if rest, ok := strings.CutPrefix(s.rest, word); ok {
			s.rest = rest
			return word
		}
	}
	return ""
}

func (s *scanner) need(words ...string) {
	if s.take(words...) == "" && words[0] != "" {
		s.stumble()
	}
}

func (s *scanner) end() error {
	if s.rest != "" {
		s.stumble()
	}
	return s.err
}

func (s *scanner) atDigit() bool { return s.rest != "" && s.rest[0] >= '0' && s.rest[0] <= '9' }

func (s *scanner) number() int {
	if !s.atDigit() {
		s.stumble()
	}
	var n int64
	for s.atDigit() {
		n, s.rest = n*10+int64(s.rest[0]-'0'), s.rest[1:]
		if n > MaxNumber {
			s.fail(msgHuge, text.Int(MaxNumber))
			return 0
		}
	}
	return int(n)
}

var (
	errEndsEarly  = refuse(text.New("式が途中で終わっています。", "The expression ends too soon."))
	msgUnexpected = text.New("「{1}」のところが読めません。", "“{1}” cannot be read here.")
	msgHuge       = text.New("数が大きすぎます。計算の途中も含めて {1} までにしてください。", "A number is too large. Keep every step within {1}.")
	msgByZero     = text.New("0 では割れません。割る数を変えてください。", "Nothing can be divided by 0. Change the divisor.")
	msgManyDice   = text.New("一度に振れるダイスは {1} 個までです。数を減らしてください。", "At most {1} dice can be rolled at once. Roll fewer.")
	msgTooLong    = text.New("長すぎます。{1} 文字以内にしてください。", "That is too long. Keep it within {1} characters.")
)

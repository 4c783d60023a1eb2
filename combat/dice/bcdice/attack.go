package bcdice

import (
	"fmt"
	"slices"
	"strings"

	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Attack is Irisbane's attack check, written power@dice<=threshold[±modifier].
type Attack struct{ Power, Dice, Threshold, Modifier int }

// Outcome is a rolled attack.
type Outcome struct {
	// Dice are in the order rolled.
	Dice              []int
	Successes, Damage int
}

// ParseAttack reads an attack of any width, with or without AT, ATK or ATTACK before it. Each
// number may be arithmetic, whose fractions round up. The numbers are kept as written: see Held.
func ParseAttack(typed string) (Attack, error) {
	if text.Length(typed) > MaxLength {
		return Attack{}, refuse(msgTooLong, text.Int(MaxLength))
	}
	s := scanner{rest: closeUp(fold(typed))}
	attack, err := s.attack()
	if err != nil {
		return Attack{}, refuse(msgBadAttack, pack.Quote(typed), pack.Cause(err))
	}
	return attack, nil
}

// closeUp drops the spaces beside operators, but never one between two numbers.
func closeUp(folded string) string {
	const operators = "+-*/@<>=!()[]"
	var b strings.Builder
	words := strings.Fields(folded)
	for i, word := range words {
		if i > 0 && !strings.ContainsAny(word[:1]+words[i-1][len(words[i-1])-1:], operators) {
			b.WriteByte(' ')
		}
		b.WriteString(word)
	}
	return b.String()
}

func (s *scanner) attack() (Attack, error) {
	s.take("ATTACK", "ATK", "AT")
	s.take(" ")
	power := s.sum()
	s.need("@")
	count := s.sum()
	s.need("<=", "=<")
	threshold := s.sum()
	sign, modifier := 1, constant(0)
	if s.take("[") != "" {
		// As in BCDice, the first sign covers the whole bracket.
		if s.take("+", "-") == "-" {
			sign = -1
		}
		modifier = s.sum()
		s.need("]")
	}
	if err := s.end(); err != nil {
		return Attack{}, err
	}
	r := &roller{style: Irisbane}
	a := Attack{power(r).value, count(r).value, threshold(r).value, sign * modifier(r).value}
	if a.Dice > MaxDice {
		r.fail(msgManyDice, text.Int(MaxDice))
	}
	return a, r.err
}

// String writes the attack as players do: 3@4<=4[+2].
func (a Attack) String() string {
	s := fmt.Sprintf("%d@%d<=%d", a.Power, a.Dice, a.Threshold)
	if a.Modifier != 0 {
		s += fmt.Sprintf("[%+d]", a.Modifier)
	}
	return s
}

// MarshalText lets an attack be a field of a pack.
func (a Attack) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText is ParseAttack.
func (a *Attack) UnmarshalText(data []byte) (err error) {
	*a, err = ParseAttack(string(data))
	return err
}

// Held returns the attack as it is rolled: power from 0, 0 to MaxDice dice, threshold 1 to 6.
func (a Attack) Held() Attack {
	return Attack{max(a.Power, 0), min(max(a.Dice, 0), MaxDice), min(max(a.Threshold, 1), 6), a.Modifier}
}

// Damage is what so many successes deal. The modifier needs at least one.
func (a Attack) Damage(successes int) int {
	if successes == 0 {
		return 0
	}
	return max(successes*max(a.Power, 0)+a.Modifier, 0)
}

// Roll rolls the attack.
func (a Attack) Roll(source dice.Source) Outcome {
	a = a.Held()
	return a.judge(dice.D6(source, a.Dice))
}

func (a Attack) judge(faces []int) Outcome {
	outcome := Outcome{Dice: faces}
	for _, face := range outcome.Dice {
		if face <= a.Threshold {
			outcome.Successes++
		}
	}
	outcome.Damage = a.Damage(outcome.Successes)
	return outcome
}

func (a Attack) throw(r *roller) Throw {
	a = a.Held()
	asked := "ATTACK" + a.String()
	if a.Dice == 0 {
		return steps(asked, msgZeroDice)
	}
	outcome := a.judge(r.roll(a.Dice, 6))
	slices.Sort(outcome.Dice)
	parts := []text.Text{text.Ints(outcome.Dice), msgSuccessDice.With(text.Int(outcome.Successes))}
	if outcome.Successes == 0 {
		return steps(asked, parts...)
	}
	base := text.Int(outcome.Successes * a.Power)
	parts = append(parts, msgTimesPower.With(text.Int(a.Power)))
	if a.Modifier == 0 {
		return steps(asked, append(parts, msgDamage.With(base))...)
	}
	return steps(asked, append(parts, msgDamage.With(text.Join(nil, base, text.Signed(a.Modifier))), text.Int(outcome.Damage))...)
}

var (
	msgZeroDice    = text.New("判定数が 0 です", "no dice to roll")
	msgSuccessDice = text.New("成功ダイス数 {1}", "successes {1}")
	msgTimesPower  = text.New("× 攻撃力 {1}", "× power {1}")
	msgDamage      = text.New("ダメージ {1}", "damage {1}")
)

var msgBadAttack = text.New(
	"攻撃「{1}」を読めません。{2}`3@4<=4` や `3@4<=4[+2]`（攻撃力@判定数<=目標値）の形で書いてください。",
	"The attack “{1}” is not valid. {2} Write power@dice<=threshold, as in `3@4<=4` or `3@4<=4[+2]`.")

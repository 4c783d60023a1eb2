package charsheet

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// fraction is a gauge written as text, such as 12/20.
var fraction = regexp.MustCompile(`^(-?\d+) ?/ ?(\d+)$`)

// bare is a label without its brackets and spaces, so that 【命運】(最大) is 命運最大.
func bare(label string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return r
		}
		return -1
	}, text.Fold(label))
}

// spellings fills a stat's name, in each language, into patterns that have an X for it.
func spellings(name text.Name, patterns ...string) (labels []string) {
	for _, pattern := range patterns {
		labels = append(labels, strings.Replace(pattern, "X", name.JA, 1), strings.Replace(pattern, "X", name.EN, 1))
	}
	return labels
}

func plainLabels(name text.Name, others []string) []string {
	return slices.Concat(spellings(name, "X", "X値"), []string{name.JA + name.EN, name.EN + name.JA}, others, spellings(name, "現在X", "X現在", "X現在値", "current X"))
}

func startingLabels(name text.Name) []string {
	return spellings(name, "初期X", "X初期", "X初期値", "initial X", "starting X")
}

// take finds the first stat or variable that has one of the labels and a value. All of the labels
// then count as the character's, so that none becomes a stat of its own.
func (r *Reading) take(labels ...string) (found Stat) {
	for _, label := range labels {
		stat := Stat{Value: r.variables[palette.Key(label)]}
		for _, i := range slices.Backward(r.bareLabels[bare(label)]) {
			if r.taken[palette.Key(r.Stats[i].Label)] = true; r.Stats[i].Value+r.Stats[i].Max != "" {
				stat = r.Stats[i]
			}
		}
		if r.taken[palette.Key(label)] = true; found == (Stat{}) && stat.Value+stat.Max != "" {
			found = stat
		}
	}
	return found.tidy()
}

// tidy leaves a Max only on a gauge that is not full.
func (s Stat) tidy() Stat {
	s.Value, s.Max = pack.Tidy(s.Value), pack.Tidy(s.Max)
	if parts := fraction.FindStringSubmatch(text.Fold(s.Value)); parts != nil && s.Max == "" {
		s.Value, s.Max = parts[1], parts[2]
	}
	if s.Value = cmp.Or(s.Value, s.Max); text.Fold(s.Max) == "0" || text.Fold(s.Max) == text.Fold(s.Value) {
		s.Max = ""
	}
	return s
}

func (s Stat) gauge() text.Text { return msgGauge.With(pack.Quote(s.Value), pack.Quote(s.Max)) }

// Word takes the text of the first stat or variable that has one of the labels.
func (r *Reading) Word(labels ...string) string { return r.take(labels...).Value }

// calculate works out a number, or arithmetic. It says why if it cannot.
func (r *Reading) calculate(typed string) (int, text.Text) {
	filled, why := palette.Expand(typed, r.lookUp)
	n, err := pack.ParseInt(strings.TrimRight(filled, "点個回"))
	if err != nil {
		n, err = bcdice.Calculate(filled)
	}
	return n, cmp.Or(why, text.When(err != nil, msgNotNumber))
}

// Number takes a stat that play does not use up, by its name or another label. If it is kept in a
// gauge, the top of that is padding. Without one it gives fallback, and the report says so unless
// that is 0.
func (r *Reading) Number(name text.Name, fallback int, labels ...string) int {
	stat := r.take(slices.Concat(startingLabels(name), plainLabels(name, labels))...)
	return r.settle(name, stat.Value, text.When(stat.Max != "", msgPresentOf.With(stat.gauge())), fallback)
}

// Pool is Number for a stat that play uses up, and that a battle starts with in full. A round
// maximum from padding on, and at least twice the present value, is only the top of a slider.
func (r *Reading) Pool(name text.Name, fallback, padding int, labels ...string) int {
	starting, stat := r.take(startingLabels(name)...), r.take(plainLabels(name, labels)...)
	// A maximum in a field of its own makes a gauge of the two.
	if top := r.take(spellings(name, "最大X", "X最大", "X最大値", "X上限", "max X", "X max")...); top.Value != "" {
		stat = Stat{Value: stat.Value, Max: top.Value}.tidy()
	}
	if stat = cmp.Or(starting, stat); stat.Max == "" {
		return r.settle(name, stat.Value, text.When(strings.Contains(stat.Label, "現在"), msgOnlyPresent), fallback)
	}
	present, _ := pack.ParseInt(stat.Value) // what is no number is no padding
	most, _ := pack.ParseInt(stat.Max)
	if present > 0 && most >= max(padding, 2*present) && (most%10 == 0 || most%100 == 99) {
		return r.settle(name, stat.Value, msgPresentOf.With(stat.gauge()), fallback)
	}
	return r.settle(name, stat.Max, msgMostOf.With(stat.gauge()), fallback)
}

// settle accounts for a stat. doubt, if any, says how its value was chosen.
func (r *Reading) settle(name text.Name, typed string, doubt text.Text, fallback int) int {
	r.kept[palette.Key(name.JA)], r.kept[palette.Key(name.EN)] = true, true
	n, why := r.calculate(typed)
	switch {
	case why != nil && typed != "":
		r.Skip(text.Aside(text.Words(name, pack.Quote(typed)), why))
		fallthrough
	case why != nil:
		if fallback != 0 {
			r.Assume(text.Words(name, text.Int(fallback)))
		}
		return fallback
	case doubt != nil:
		r.Doubt(text.Aside(text.Words(name, text.Int(n)), doubt))
	default:
		r.Understand(text.Words(name, text.Int(n)))
	}
	// An empty gauge is left over from a template, and says nothing of the game.
	if n != 0 {
		r.evidence++
	}
	return n
}

// NumberOrInitiative is Number for the stat that the sheet's initiative stands for. Tables add a
// fraction to either to break ties.
func (r *Reading) NumberOrInitiative(name text.Name, fallback int) int {
	own := r.Word(plainLabels(name, nil)...)
	typed := cmp.Or(own, r.Initiative)
	n, err := strconv.ParseFloat(text.Fold(typed), 64)
	whole := n == math.Trunc(n)
	if err != nil || n == 0 || !(math.Abs(n) <= pack.MaxNumber) || own != "" && whole {
		return r.Number(name, fallback)
	}
	r.kept[palette.Key(name.JA)], r.kept[palette.Key(name.EN)] = true, true
	if whole {
		r.Understand(text.Aside(text.Words(name, text.Int(n)), msgInitiative))
	} else {
		r.Doubt(text.Aside(text.Words(name, text.Int(n)), msgWholePart.With(pack.Quote(typed))))
	}
	return int(n)
}

// Leave marks the labels of numbers that a battle keeps, and a character does not.
func (r *Reading) Leave(labels ...string) {
	for _, label := range labels {
		r.left[palette.Key(label)], r.kept[palette.Key(label)] = true, true
	}
}

// OwnStats takes up to most of the labelled numbers that the game has not.
func (r *Reading) OwnStats(most int) (own map[string]int) {
	for i, stat := range r.Stats {
		key, name := palette.Key(stat.Label), palette.Label(stat.Label)
		stat = stat.tidy()
		n, why := r.calculate(stat.Value)
		if why != nil || r.taken[key] || r.left[key] || r.labels[key] != i || len(own) == most || max(n, -n) > pack.MaxNumber {
			continue
		}
		if !statName.MatchString(name) || notAmount.MatchString(text.Fold(stat.Value)) || stat.Max != "" && dateLabel.MatchString(key) {
			continue
		}
		if own == nil {
			own = map[string]int{}
		}
		own[name], r.taken[key], r.kept[key] = n, true, true
		if said := text.Words(text.Literal(name), text.Int(n)); stat.Max != "" {
			r.Doubt(text.Aside(said, msgPresentOf.With(stat.gauge())))
		} else {
			r.Understand(said)
		}
	}
	return own
}

var (
	// statName is a label that a card or a form can name.
	statName = regexp.MustCompile(`^\pL[\pL\pN_・ ]{0,19}$`)
	// notAmount is a date, a range or a code, which arithmetic would turn into some number.
	notAmount = regexp.MustCompile(`\d ?[-/] ?\d|^0\d`)
	dateLabel = regexp.MustCompile(`日$|date|day`)
)

var (
	msgNotNumber   = text.New("数として読めません", "not a number")
	msgGauge       = text.New("ゲージ {1}/{2}", "the gauge {1}/{2}")
	msgPresentOf   = text.New("{1} の現在値", "the present value of {1}")
	msgMostOf      = text.New("{1} の最大値", "the maximum of {1}")
	msgInitiative  = text.New("イニシアティブから", "from the initiative")
	msgWholePart   = text.New("{1} の小数点以下を切り捨て", "{1} without its fraction")
	msgOnlyPresent = text.New("シートには現在値しかありません", "the sheet has only its present value")
)

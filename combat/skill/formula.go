package skill

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Op is a kind of node in a formula. A plain number has none.
type Op string

const (
	// Roll is Args[0] dice of N sides.
	Roll Op = "dice"
	// StatOf is a stat of one piece, and SumOf, MostOf and LeastOf the same over several.
	StatOf  Op = "stat"
	SumOf   Op = "total"
	MostOf  Op = "most"
	LeastOf Op = "least"
	CountOf Op = "count"
	FactOf  Op = "fact"

	Add       Op = "add"
	Negate    Op = "negate"
	Multiply  Op = "multiply"
	DivideUp  Op = "divide_up"
	DivideOff Op = "divide_down"
	AtMostOf  Op = "min"
	AtLeastOf Op = "max"
	Absolute  Op = "abs"
)

// Formula is an amount.
type Formula struct {
	Op   Op        `json:"op,omitempty"`
	N    int       `json:"n,omitempty"`
	Args []Formula `json:"args,omitempty"`
	Of   *Selector `json:"of,omitempty"`
	Stat Stat      `json:"stat,omitempty"`
	Name string    `json:"name,omitempty"`
	Fact Fact      `json:"fact,omitempty"`
	// Compare says which dice Matches counts, beside N.
	Compare Comparison `json:"compare,omitempty"`
}

// MaxDice keeps a roll readable, whatever a formula asks for.
const MaxDice = 200

// Number returns a plain number.
func Number(n int) *Formula { return &Formula{N: n} }

// D6 returns a roll of six-sided dice.
func D6(count *Formula) *Formula { return &Formula{Op: Roll, N: 6, Args: []Formula{*count}} }

// Reads returns a stat of a piece.
func Reads(stat Stat, of *Selector) *Formula { return &Formula{Op: StatOf, Stat: stat, Of: of} }

// Known returns a fact.
func Known(fact Fact) *Formula { return &Formula{Op: FactOf, Fact: fact} }

// Combine returns an operation on two formulas. It works out sums and products of plain numbers.
func Combine(op Op, a, b *Formula) *Formula {
	plain := a.Op == "" && b.Op == ""
	switch {
	case op == Add && plain:
		return Number(clamp(a.N + b.N))
	case op == Multiply && plain:
		return Number(clamp(a.N * b.N))
	case op == Multiply && a.Is(1):
		return b
	case op == Multiply && b.Is(1):
		return a
	case op == Multiply && a.Negative():
		return Combine(op, a.Magnitude(), b).Negated()
	}
	return &Formula{Op: op, Args: []Formula{*a, *b}}
}

// Is reports whether the formula is that plain number.
func (f *Formula) Is(n int) bool { return f != nil && f.Op == "" && f.N == n }

// Negative is whether the formula is written with a minus sign.
func (f *Formula) Negative() bool { return f != nil && (f.Op == Negate || f.Op == "" && f.N < 0) }

// Negated returns the formula with the other sign.
func (f *Formula) Negated() *Formula {
	switch f.Op {
	case "":
		return Number(-f.N)
	case Negate:
		return &f.Args[0]
	}
	return &Formula{Op: Negate, Args: []Formula{*f}}
}

// Magnitude returns the formula without its minus sign.
func (f *Formula) Magnitude() *Formula {
	if f.Negative() {
		return f.Negated()
	}
	return f
}

// Rewritten returns a copy in which change has been applied to each node, the outermost first.
func (f *Formula) Rewritten(change func(*Formula)) *Formula {
	node := *f
	node.Args = slices.Clone(f.Args)
	change(&node)
	for i := range node.Args {
		node.Args[i] = *node.Args[i].Rewritten(change)
	}
	return &node
}

// Has reports whether holds is true of any node of the formula, which may be nil.
func (f *Formula) Has(holds func(*Formula) bool) bool {
	if f == nil {
		return false
	}
	for i := range f.Args {
		if f.Args[i].Has(holds) {
			return true
		}
	}
	return holds(f)
}

// Rolls is whether the formula has dice.
func (f *Formula) Rolls() bool { return f.Has(func(node *Formula) bool { return node.Op == Roll }) }

func clamp(n int) int { return min(max(n, -pack.MaxNumber), pack.MaxNumber) }

// AmountFor works a formula out for one of those that receive it. They all get the same dice (C3).
func (x *Context) AmountFor(f *Formula, p Piece) int {
	outer := x.Each
	x.Each = p
	amount := x.Amount(f)
	x.Each = outer
	return amount
}

// Amount works a formula out. Dice that have not been rolled for it count as their mean.
func (x *Context) Amount(f *Formula) int {
	if f.Op == "" {
		return f.N
	}
	var dice []int
	if f == x.rolledFor {
		dice = x.rolled
	}
	return x.evaluate(f, &dice)
}

func (x *Context) evaluate(f *Formula, dice *[]int) int {
	switch f.Op {
	case "":
		return f.N
	case Roll:
		count, sum := x.diceIn(f), 0
		if len(*dice) < count {
			return count * (f.N + 1) / 2
		}
		for _, face := range (*dice)[:count] {
			sum += face
		}
		*dice = (*dice)[count:]
		return sum
	case StatOf:
		return x.StatOf(x.Piece(f.Of), f.Stat, f.Name)
	case SumOf, MostOf, LeastOf, CountOf:
		return x.over(f)
	case FactOf:
		return x.fact(f)
	case Negate:
		return -x.evaluate(&f.Args[0], dice)
	case Absolute:
		n := x.evaluate(&f.Args[0], dice)
		return max(n, -n)
	}
	a := x.evaluate(&f.Args[0], dice)
	return clamp(f.Op.apply(a, x.evaluate(&f.Args[1], dice)))
}

func (op Op) apply(a, b int) int {
	switch {
	case op == Add:
		return a + b
	case op == Multiply:
		return a * b
	case op == AtMostOf:
		return min(a, b)
	case op == AtLeastOf:
		return max(a, b)
	case b <= 0:
		return 0
	case op == DivideUp && a > 0:
		return (a + b - 1) / b
	}
	return a / b
}

func (x *Context) diceIn(roll *Formula) int { return min(max(x.Amount(&roll.Args[0]), 0), MaxDice) }

func (x *Context) over(f *Formula) int {
	pieces := x.Pieces(f.Of)
	if f.Op == CountOf || len(pieces) == 0 {
		return len(pieces)
	}
	values, sum := make([]int, len(pieces)), 0
	for i, p := range pieces {
		values[i] = x.StatOf(p, f.Stat, f.Name)
		sum += values[i]
	}
	switch f.Op {
	case MostOf:
		return slices.Max(values)
	case LeastOf:
		return slices.Min(values)
	}
	return clamp(sum)
}

// StatOf returns the present value of a stat of a piece, which may be nil.
func (x *Context) StatOf(p Piece, stat Stat, name string) int {
	switch {
	case p == nil:
		return 0
	case stat == Counter:
		return p.Holding().Marked(name)
	case stat == Position:
		return p.Position()
	}
	if x.World.Hides(p, stat) {
		x.readSecret = true
		x.State.SecretsRead = true
	}
	if stat == x.Game.Life && x.comparing && x.Event.Falling && x.Event.Subject == p.Holding().ID && p.Down() {
		// A condition on a piece that is about to fall is on the life that it had.
		return x.Event.Before
	}
	return Present(x.World, p, stat, name)
}

// rollFor rolls all the dice of a formula, in order.
func (x *Context) rollFor(f *Formula) (dice []int, allD6 bool) {
	allD6 = true
	f.Has(func(node *Formula) bool {
		if node.Op == Roll {
			allD6 = allD6 && node.N == 6
			dice = append(dice, x.Run.By(x.Scope.Owner).RollPool(Pool(x.World, x.diceIn(node), node.N, 0))...)
		}
		return false
	})
	return dice, allD6
}

// Amount words a formula, in brackets unless it is a single term.
func (d Describer) Amount(f *Formula) text.Text {
	if f.Op == "" || f.Op == Roll {
		return d.term(f)
	}
	return sayGroup.With(d.term(f))
}

// Signed words a change.
func (d Describer) Signed(f *Formula) text.Text {
	return text.Join(nil, text.Literal(cond.Either(f.Negative(), "-", "+")), d.Amount(f.Magnitude()))
}

func (d Describer) operand(f *Formula) text.Text {
	if len(f.Args) > 0 || f.Op == CountOf {
		return d.Amount(f)
	}
	return d.term(f)
}

// bare leaves out whose stat it is, if that is the piece being tested.
func (d Describer) bare(f *Formula) text.Text {
	if f.Op == StatOf && f.Of.Is(Each) {
		return d.Name(f.Stat, f.Name)
	}
	return d.Amount(f)
}

func (d Describer) term(f *Formula) text.Text {
	switch f.Op {
	case "":
		return text.Int(f.N)
	case Roll:
		return sayDice.With(d.Amount(&f.Args[0]), text.Int(f.N))
	case StatOf, SumOf, MostOf, LeastOf:
		return operations[f.Op].With(d.Someone(f.Of), d.Name(f.Stat, f.Name))
	case CountOf:
		return sayCountOf.With(d.Someone(f.Of))
	case FactOf:
		return d.fact(f)
	case Negate, Absolute:
		return operations[f.Op].With(d.operand(&f.Args[0]))
	case Add:
		if f.Args[1].Negative() {
			return saySubtract.With(d.operand(&f.Args[0]), d.operand(f.Args[1].Magnitude()))
		}
	}
	return operations[f.Op].With(d.operand(&f.Args[0]), d.operand(&f.Args[1]))
}

var (
	operations = map[Op]*text.Message{
		StatOf:    text.New("{1}の{2}", "{2} of {1}"),
		SumOf:     text.New("{1}の{2}の合計", "total {2} of {1}"),
		MostOf:    text.New("{1}の中で最も高い{2}", "highest {2} of {1}"),
		LeastOf:   text.New("{1}の中で最も低い{2}", "lowest {2} of {1}"),
		Negate:    text.New("-{1}", "-{1}"),
		Absolute:  text.New("{1}の絶対値", "size of {1}"),
		Add:       text.New("{1}+{2}", "{1} + {2}"),
		Multiply:  text.New("{1}×{2}", "{1} × {2}"),
		DivideUp:  text.New("{1}÷{2}（切り上げ）", "{1} ÷ {2} (rounded up)"),
		DivideOff: text.New("{1}÷{2}（切り捨て）", "{1} ÷ {2} (rounded down)"),
		AtMostOf:  text.New("{1}（最大{2}）", "{1} (at most {2})"),
		AtLeastOf: text.New("{1}（最低{2}）", "{1} (at least {2})"),
	}
	saySubtract = text.New("{1}-{2}", "{1} - {2}")
	sayGroup    = text.New("［{1}］", "[{1}]")
	sayDice     = text.New("{1}D{2}", "{1}D{2}")
	sayCountOf  = text.New("{1}の数", "number of {1}")
)

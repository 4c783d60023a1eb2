package skill

import (
	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Payment is a cost as it is paid.
type Payment struct {
	Stat Stat
	Name string
	// Amount is what is paid, out of what the piece Had.
	Amount, Had int
	// Worth is what it counts as for the card's X: an amount that was chosen, before any discount.
	Worth int
}

// has returns how much of a cost's stat the owner has.
func (x *Context) has(cost *Cost) int {
	if cost.Stat == Counter {
		return x.Owner.Holding().Marked(cost.Name)
	}
	return x.World.Value(x.Owner, cost.Stat, cost.Name)
}

// spare is the most that the owner can pay. A cost never takes the last point of life (C4).
func (x *Context) spare(cost *Cost) int {
	return max(x.has(cost)-cond.Either(cost.Stat == x.Game.Life, 1, 0), 0)
}

// discounts returns what changes the price of the card at hand in one stat.
func (x *Context) discounts(stat Stat, run *combat.Run) Changes {
	if x.Card().Slot != SkillSlot || !mayModify(x.World, SkillCost) {
		return nil
	}
	event := &Event{Actor: x.Scope.Owner, Subject: x.Scope.Owner, Card: x.Scope.Card}
	return Bearing(x.World, Query{Piece: x.Owner, Event: event, Run: run, Wants: func(e *Effect) bool { return e.Stat == SkillCost && Stat(e.Word) == stat }})
}

// Price works out what some costs come to, with picked for one that the owner chooses. discounted
// says whether what changes the cost of skills applies.
func (x *Context) Price(costs []Cost, picked int, discounted bool) []Payment {
	payments := make([]Payment, 0, len(costs))
	for i := range costs {
		cost := &costs[i]
		if !x.World.Pays(x.Owner, cost.Stat) || x.Scope.Free && discounted && cost.Stat == x.Game.Currency {
			continue
		}
		payment := Payment{Stat: cost.Stat, Name: cost.Name, Had: x.has(cost)}
		asked := x.spare(cost)
		if cost.Amount != nil {
			asked = max(x.Amount(cost.Amount), cond.Either(cost.Most != nil, picked, 0))
		}
		if payment.Amount = asked; discounted && cost.Amount != nil {
			payment.Amount = max(x.discounts(cost.Stat, nil).Apply(SkillCost, asked), 0)
		}
		if payment.Worth = cond.Either(cost.Most != nil, asked, payment.Amount); payment.Amount > 0 || payment.Worth > 0 {
			payments = append(payments, payment)
		}
	}
	return payments
}

// Short returns the first payment that the owner cannot make, or nil.
func (x *Context) Short(payments []Payment) *Payment {
	for i, payment := range payments {
		if payment.Amount > x.spare(&Cost{Stat: payment.Stat, Name: payment.Name}) {
			return &payments[i]
		}
	}
	return nil
}

// Pay makes payments, which sets nothing off (C4).
func (x *Context) Pay(payments []Payment) {
	for _, payment := range payments {
		left := payment.Had - payment.Amount
		if h := x.Owner.Holding(); payment.Stat == Counter {
			mark := *h.mark(payment.Name)
			mark.Count = left
			h.setMark(mark)
		} else {
			x.World.SetValue(x.Owner, payment.Stat, payment.Name, left)
		}
	}
}

// NotePaid sets the X of the use at hand: what was paid of a cost that varies, or else of the last.
func (x *Context) NotePaid(costs []Cost, payments []Payment) {
	var chosen *Cost
	for i := range costs {
		if chosen == nil || chosen.Amount != nil && chosen.Most == nil {
			chosen = &costs[i]
		}
	}
	if chosen == nil {
		return
	}
	x.Scope.Paid = 0
	for _, payment := range payments {
		if payment.Stat == chosen.Stat && payment.Name == chosen.Name {
			x.Scope.Paid = payment.Worth
		}
	}
}

// maxAmounts keeps the choice of an amount to what buttons can show.
const maxAmounts = 99

// AskAmount asks how much to pay of a cost that the owner chooses, if there is one.
func (x *Context) AskAmount(costs []Cost, discounted bool) *Question {
	for i := range costs {
		cost := &costs[i]
		if cost.Most == nil || !x.World.Pays(x.Owner, cost.Stat) {
			continue
		}
		var choices []combat.Choice
		price := func(n int) []Payment { return x.Price(costs[i:i+1], n, discounted) }
		for n, most := x.Amount(cost.Amount), x.Amount(cost.Most); n <= most && len(choices) < maxAmounts && x.Short(price(n)) == nil; n++ {
			choices = append(choices, NumberedChoice(AskAmount, n))
		}
		if choices == nil {
			return nil
		}
		name := Describer{Game: x.Game}.Name(cost.Stat, cost.Name)
		question := x.Asking(AskAmount, askAmount.With(x.Card().Name, name), choices...)
		question.Label = func(choice combat.Choice) text.Text {
			label := sayPayment.With(name, text.Int(choice.Int()))
			if paid := price(choice.Int()); len(paid) == 1 && paid[0].Amount != paid[0].Worth {
				return text.Aside(label, sayReallyPaid.With(text.Int(paid[0].Amount)))
			}
			return label
		}
		return question
	}
	return nil
}

// Payments words what is paid, or returns nil.
func (d Describer) Payments(payments []Payment) text.Text {
	said := make([]text.Text, len(payments))
	for i, payment := range payments {
		said[i] = sayPayment.With(d.Name(payment.Stat, payment.Name), text.Int(payment.Amount))
	}
	return text.List(said...)
}

// Costs words costs, which are always the owner's, or returns nil.
func (d Describer) Costs(costs []Cost) text.Text {
	var said []text.Text
	for _, cost := range costs {
		switch name := d.Name(cost.Stat, cost.Name); {
		case cost.Amount == nil:
			said = append(said, sayAllOf.With(name))
		case cost.Most != nil:
			said = append(said, sayRange.With(name, d.Amount(cost.Amount), d.Amount(cost.Most)))
		case !cost.Amount.Is(0):
			said = append(said, sayCost.With(name, d.Amount(cost.Amount)))
		}
	}
	return text.List(said...)
}

var (
	askAmount     = text.New("《{1}》：{2}をいくつ消費しますか？", "“{1}”: how much {2} do you spend?")
	sayPayment    = text.New("{1}{2}", "{2} {1}")
	sayReallyPaid = text.New("支払いは{1}", "you pay {1}")
	sayCost       = text.New("自身の{1}{2}", "{2} own {1}")
	sayRange      = text.New("自身の{1}{2}〜{3}", "{2} to {3} own {1}")
	sayAllOf      = text.New("自身の{1}すべて", "all own {1}")
)

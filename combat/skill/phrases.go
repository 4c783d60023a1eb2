package skill

import (
	"shinpan/combat/phrase"
)

// Grammar is a game's card language as it is put together. Package card gives it the phrases that
// all effects share, and each effect adds its own.
type Grammar struct {
	*phrase.Grammar
	Game *Game
}

// It stands, while a card is read, for whatever was last named, or for a subject that is left out.
const It Role = "it"

// Wording is how a card put a selector.
type Wording struct {
	// Itself marks 自身, which is the owner unless the card has another word for that.
	Itself bool
	// Either marks two that are joined by "or", and Runs a filter that runs on into the next with no comma.
	Either, Runs bool
	// Noun is the group that a word such as "that enemy" names.
	Noun Role
	// Omitted marks a subject that is left out, and Vague "a target" with no side.
	Omitted, Vague bool
	// All marks a group that says "all", and Reflexive "their own", which is the subject's.
	All, Reflexive bool
	// Fellow marks "another avenger", who is another than whoever is spoken of.
	Fellow bool
	// Anywhere and BothSides mark pieces of which it is said that their place, or their side, does not matter.
	Anywhere, BothSides bool
	// Its marks a word that may point back at the last effect, or mean nothing: a その before a status, or "the remaining".
	Its bool
	// Aimed marks "that target", which in an attack is the one attacked.
	Aimed bool
	// Hurt marks "the enemy that it dealt damage to".
	Hurt bool
	// Any marks a count of one that is only implied, by "any".
	Any bool
}

// Name is a name of the table's own, as a card gives it.
type Name struct {
	Text string
	// Stat marks one in the brackets that stats have.
	Stat bool
}

// Reference is an attack check, damage or healing, as a card points at it.
type Reference struct {
	Actor, Subject *Selector
	If             *Condition
	Until          Duration
	// This points at the one under way, Next at the next, and One picks one.
	This, Next, One bool
	// Check is whether it is, or comes of, an attack check. Taken is whether it is seen from its subject.
	Check, Taken bool
	// Picked marks "the target", which is a check only on a card that picks one.
	Picked bool
	// Vague marks a bare "it", which may be a number that was just tested instead.
	Vague bool
}

// Field is a number that a card reads or changes.
type Field struct {
	Who  *Selector
	Stat Stat
	Word Word
	Name *Name
	// About is the check or the damage that it belongs to.
	About *Reference
}

// Match is what a rule has matched, with the engine's types.
type Match struct{ *phrase.Match }

// Who returns the selector with a label, or nil.
func (m Match) Who(label string) *Selector { return phrase.Get[Selector](m.Match, label) }

// Amount returns the formula with a label, or nil.
func (m Match) Amount(label string) *Formula { return phrase.Get[Formula](m.Match, label) }

// AmountOr is Amount, with a plain number for one that is left out.
func (m Match) AmountOr(label string, fallback int) *Formula {
	if m.Has(label) {
		return m.Amount(label)
	}
	return Number(fallback)
}

// If returns the condition with a label, or nil.
func (m Match) If(label string) *Condition { return phrase.Get[Condition](m.Match, label) }

// Place returns the place with a label, or nil.
func (m Match) Place(label string) *Place { return phrase.Get[Place](m.Match, label) }

// Name returns the name with a label, or nil.
func (m Match) Name(label string) *Name { return phrase.Get[Name](m.Match, label) }

// About returns the check or the damage with a label, or nil.
func (m Match) About(label string) *Reference { return phrase.Get[Reference](m.Match, label) }

// Field returns the field with a label, or nil.
func (m Match) Field(label string) *Field { return phrase.Get[Field](m.Match, label) }

// Dice returns the pick of dice with a label, or nil.
func (m Match) Dice(label string) *Dice { return phrase.Get[Dice](m.Match, label) }

// Word returns the game's word with a label, or "".
func (m Match) Word(label string) Word { return Word(m.Flag(label)) }

// Rule gives a symbol a rule.
func Rule[T any](g *Grammar, symbol, pattern string, build func(Match) *T) {
	phrase.Add(g.Grammar, symbol, pattern, func(m *phrase.Match) *T { return build(Match{m}) })
}

// Means gives a symbol a rule whose value is always the same.
func Means[T any](g *Grammar, symbol, pattern string, value *T) {
	Rule(g, symbol, pattern, func(Match) *T { return value })
}

// Parts adds ways to put a part of a sentence, between whose words other parts may stand.
func (g *Grammar) Parts(build func(Match) *Part, patterns ...string) {
	for _, pattern := range patterns {
		phrase.AddWithAsides(g.Grammar, "part", pattern, func(m *phrase.Match) *Part {
			part := build(Match{m})
			if part != nil {
				part.May, part.Asides = m.Is("may") && !part.Permits, append(phrase.All[Part](m, phrase.Aside), part.Asides...)
			}
			return part
		})
	}
}

// Effect adds ways to put an effect. A pattern sets the flag "subject" if whoever receives the
// effect is its subject. What has the label "about" is the check or damage that it is for, "name"
// its name, and "times" how often it is done.
func (g *Grammar) Effect(build func(Match) *Effect, patterns ...string) {
	g.Parts(func(m Match) *Part {
		effect := build(m)
		if effect == nil {
			return nil
		}
		return &Part{
			Effect: effect, Subject: m.Is("subject"), About: m.About("about"), Name: m.Name("name"), Amount: m.Amount("times"),
			Bare: m.Is("bare"), Blocks: phrase.All[Block](m.Match, "block"), Permits: m.Is("permits"), Hands: m.Is("hands"),
		}
	}, patterns...)
}

// Event adds ways to put something that happens, short of the "when" that follows it.
func (g *Grammar) Event(build func(Match) *Part, patterns ...string) {
	for _, pattern := range patterns {
		Rule(g, "event", pattern, build)
	}
}

// Party returns the selector with a label, or the subject that was left out.
func (m Match) Party(label string) *Selector {
	if who := m.Who(label); who != nil {
		return who
	}
	return LeftOut()
}

// LeftOut returns the subject that a card does not name.
func LeftOut() *Selector { return &Selector{Role: It, Said: Wording{Omitted: true}} }

// OfTested stands, among a pick's Only, for the dice that the card's last condition counted, if any.
const OfTested Fact = "of_tested"

// Whole is whether a card's pick of dice names no part of the roll.
func (d *Dice) Whole() bool { return *d == Dice{} || *d == Dice{Only: OfTested} }

// Unsaid stands in for a number of an attack that another sentence of its card gives.
const Unsaid Fact = "unsaid"

// Also returns an effect of a kind for each further word of a list, as in "poison, fear and curse".
func (m Match) Also(kind Kind) (also []*Effect) {
	for _, label := range []string{"second", "third"} {
		if m.Has(label) {
			also = append(also, &Effect{Kind: kind, Word: m.Word(label)})
		}
	}
	return also
}

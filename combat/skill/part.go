package skill

// Phrase is a kind of part of a sentence. Package wording says what each means.
type Phrase int

// Does is the part that holds an effect, and When one that holds a moment.
const (
	Does Phrase = iota
	When
)

// Part is a part of a sentence that means something by itself. Each kind uses a few of the fields.
type Part struct {
	Is     Phrase
	Effect *Effect
	// Also holds further effects on the same recipient.
	Also    []*Effect
	Trigger *Trigger
	If      *Condition
	Who     *Selector
	Amount  *Formula
	About   *Reference
	Name    *Name
	Until   Duration
	Costs   []Cost
	Limit   Limit
	Word    Word
	// Blocks holds bracketed text, and Asides the parts that stood in the middle of this one.
	Blocks []*Block
	Asides []*Part
	// Unlikely marks a reading that is tried only where another of the same words makes no sense.
	Unlikely bool

	// Of an effect.

	Voice Voice
	// May is whether the verb gives a choice, and Permits whether its "may" is the effect's own nature.
	May, Permits bool
	// Subject is whether the verb's subject receives the effect, and Hands whether it gives that to another.
	Subject, Hands bool
	// Bare marks one that leaves its verb, its stat or its subject to the words around it.
	Bare bool
	// Unsigned marks a new amount for the last effect that has no sign of its own.
	Unsigned bool

	// Of a moment or a condition.

	// Each marks a moment that counts every time, and Conditional one that is put with "if".
	Each, Conditional bool
	// Before marks what is about to happen, or how things were. After marks what is just over.
	Before, After bool
	// Applied marks "as damage is applied", which does not say whose that is.
	Applied bool
	// Leaves marks a move that is put as leaving a place.
	Leaves bool
	// While marks what has to go on holding.
	While bool
	// Not makes "if you do" into "if you do not", and IfNobody "otherwise" into "if there is none".
	Not, IfNobody bool
	// NoEffect marks an exception in which nothing happens, and Falls a case in which a piece falls as usual.
	NoEffect, Falls bool

	// Of how a card is used.

	// InHeader marks a cost or a range that is a header field, and Labelled what follows a label for timing.
	InHeader, Labelled bool
	// Unasked marks a condition of use, or a limit, that gives the card's owner no choice.
	Unasked bool
	// Extra marks a cost on top of the header's, and Enables one that is put as "by paying".
	Extra, Enables bool
	// Unlimited marks "any number of times".
	Unlimited bool
	// Only marks pieces that alone can be picked.
	Only bool
	// Protects marks the number that a shield takes off.
	Protects bool

	// Of a bound or a duration.

	// Least marks a lower bound, Total one on what adds up, and OfX one on X.
	Least, Total, OfX bool
	// OfAll marks a duration of all the card's effects, and OrAttacks one that an attack ends sooner.
	OfAll, OrAttacks bool

	// Of a topic or a link.

	// Doer marks a grammatical subject, and Threw one that only says whose dice are meant.
	Doer, Threw bool
	// Drawback marks a link to what is the price of the card.
	Drawback bool
}

// Voice is what a verb says of whom it is for. Most say nothing.
type Voice string

const (
	// Causing is done to another, as is "make lose". Befalling happens to the subject, as does "become".
	Causing   Voice = "causing"
	Befalling Voice = "befalling"
)

// Block is sentences in brackets, each as its parts.
type Block struct{ Sentences [][]*Part }

// Package wording is the language of cards that both games share. It parses one sentence into its
// parts, and knows nothing of what the sentences around it say.
package wording

import (
	"strings"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// The kinds of part, beside skill.Does and skill.When.
const (
	// If is a condition. Else is "otherwise", and IfDone "if you do".
	If = skill.When + 1 + iota
	Else
	IfDone
	// IfNoneCured is "if it has neither", after a cure of two statuses.
	IfNoneCured
	// Compares names two numbers, for the conditions after it.
	Compares
	// Requires is a condition on using the card at all, and Uses the words "use this".
	Requires
	Uses
	// Topic names who, or what check, the sentence is about.
	Topic
	// PicksCheck picks one attack check.
	PicksCheck
	// Lasts gives the effects after it a duration, and Lasted those before it, or a tag.
	Lasts
	Lasted
	Pays
	Limits
	// Spends is an action of a turn.
	Spends
	// Link joins two clauses. Its Word says how.
	Link
	// Defines says what X is, Per multiplies the next amount, Bounds limits the last, and Rounds
	// says how to round it.
	Defines
	Per
	Bounds
	Rounds
	// Options holds the blocks to choose among, and With one that changes the last attack or damage.
	Options
	With
	// Unless takes the last sentence back for a case, and Alone keeps its effects from adding up.
	Unless
	Alone
	// AnyRange lifts the game's reach from an attack.
	AnyRange
	// Object names whom the effects after it are for. Defined starts the rule of a tag or of a new skill.
	Object
	Defined
	// ChosenBy names who makes the choices of the next effect. Nothing is what happens in a case that has no effect.
	ChosenBy
	Nothing
	// Forced is the option that has to be taken. Its Word is the kind of effect that that has, or empty for the last.
	Forced
	// AllOptions has every option of the last choice taken.
	AllOptions
	// Rows names the number that the rows below it test. With OfAll, each row that holds counts.
	Rows
	// Stacks is how many times a lasting change adds up, or with Total how far.
	Stacks
	// Kept says that an item is not used up.
	Kept
	// PaysEither has the card's user pay one of its two Costs.
	PaysEither
	// OneHolder lets only one piece have the tag of its Name at a time.
	OneHolder
	// OncePerTarget keeps the card from being used on the same piece again for its Until.
	OncePerTarget
	// Cooldown keeps the card from being used in the round after its use.
	Cooldown
	// Again repeats the last effect with another amount.
	Again
	// Remark only says what is so already. Its Word says what.
	Remark
	// AlsoWhen is a second moment for the ability. Listed is "give a status", before a list that says which.
	AlsoWhen
	Listed
	// The rest are header fields. Type's Word is the kind of card. Numbers holds those of its check.
	Type
	Timing
	Targets
	// Excludes names who cannot be picked.
	Excludes
	Range
	Trait
	Gear
	Numbers
	Duration
	// Blank is a label, or a field with nothing in it.
	Blank
)

// The words of a Link.
const (
	Then    skill.Word = "then"
	Further skill.Word = "further"
	Besides skill.Word = "besides"
	// Ever is Besides, and makes a moment no more than a condition.
	Ever    skill.Word = "ever"
	However skill.Word = "however"
	Instead skill.Word = "instead"
	// Meanwhile carries the last duration over, and IfWanted makes what follows a choice.
	Meanwhile skill.Word = "meanwhile"
	IfWanted  skill.Word = "if_wanted"
)

// The words of a When: one that describes a piece, and one that is of the round at hand.
const (
	Doer      skill.Word = "doer"
	ThisRound skill.Word = "this_round"
	// Expiry is the end of the last effect's duration.
	Expiry skill.Word = "expiry"
)

// OwnTurn is the word of a Requires that is "in your own turn".
const OwnTurn skill.Word = "own_turn"

// TheTag is the word of a Topic that is the last tag given.
const TheTag skill.Word = "tag"

// There is the word of an Else that follows "if there is none".
const There skill.Word = "there"

// The words of an AnyRange that lifts only a part of the game's reach.
const (
	OfPlace skill.Word = "place"
	OfFace  skill.Word = "face"
)

// The words of a Type.
const (
	Act skill.Word = "act"
	// Anytime is an act, on a card that has no other type.
	Anytime skill.Word = "anytime"
	// OfEnemy is an enemy's skill, which is an act unless it names a moment.
	OfEnemy  skill.Word = "of_enemy"
	Active   skill.Word = "active"
	Passive  skill.Word = "passive"
	Always   skill.Word = "always"
	Reaction skill.Word = "reaction"
	Burst    skill.Word = "burst"
	Gift     skill.Word = "gift"
	Entry    skill.Word = "entry"
	// Accessory is an item that is worn.
	Accessory skill.Word = "accessory"
	// Asked, Unasked and OfMark are how a read-back says that an ability starts.
	Asked   skill.Word = "asked"
	Unasked skill.Word = "unasked"
	OfMark  skill.Word = "of_mark"
)

// ThroughRound ends a duration with the round of a number, and only stands in until the card has been put together.
const ThroughRound skill.End = "through_round"

// TheirTurn is "in its next turn", and stands in likewise.
const TheirTurn skill.End = "their_turn"

// AnyMove is the next move of whoever holds the change.
const AnyMove skill.End = "any_move"

// NextTurnEnd is the end of "the next turn", which is that of whoever the sentence is about.
const NextTurnEnd skill.End = "next_turn_end"

// InRange stands in for the place that the card's header gives.
const InRange skill.Relation = "in_range"

// Others stands, in "the other enemies", for the one that they are other than.
const Others skill.Role = "others"

// Affected stands for whoever has moved, as in "where it has moved to", or has got the kind of effect that is its Noun.
const Affected skill.Role = "affected"

// Facts that only stand in until the card has been put together.
const (
	// X is what the card calls so, and Compared whatever the last condition was about.
	X        skill.Fact = "x"
	Compared skill.Fact = "compared"
	// Gathered is the counter that the card has just given.
	Gathered skill.Fact = "gathered"
	// Refund is what the card costs in the formula's stat.
	Refund skill.Fact = "refund"
	// Gap is how far apart the two sides of the last condition are.
	Gap skill.Fact = "gap"

	// Side is one piece's of the two numbers that the card compares, and OtherSide is not that piece's.
	Side      skill.Fact = "side"
	OtherSide skill.Fact = "other_side"
	// most is the maximum of the stat that is being compared.
	most skill.Fact = "most"
)

// Language is one game's card language. It is safe for concurrent use.
type Language struct{ g *skill.Grammar }

type match = skill.Match

// New builds a game's language.
func New(game *skill.Game) *Language {
	l := &Language{&skill.Grammar{Grammar: phrase.New(), Game: game}}
	for _, add := range []func(*skill.Grammar){
		endings, particles, vocabulary, l.scanners, selectors, places, amounts, fields, references, conditions,
		changes, events, durations, costs, limits, clauses, uses, topics, links, remarks, headers, game.Phrases,
	} {
		add(l.g)
	}
	for _, definition := range game.Effects {
		if definition.Phrases != nil {
			definition.Phrases(l.g)
		}
	}
	l.g.LetOmit("をがの", mayOmit)
	l.g.Finish()
	return l
}

// spellings returns the pattern of a name in both languages, and of its other spellings.
func spellings(name text.Name, others string) string {
	all := []string{name.JA, name.EN, others}
	return strings.ToLower("(" + strings.Join(strings.FieldsFunc(strings.Join(all, "\n"), func(r rune) bool { return r == '\n' }), "|") + ")")
}

// parts adds ways to put one kind of part. build may be nil.
func parts(g *skill.Grammar, symbols string, is skill.Phrase, build func(match, *skill.Part) bool, patterns ...string) {
	for _, symbol := range strings.Fields(symbols) {
		for _, pattern := range patterns {
			skill.Rule(g, symbol, pattern, func(m match) *skill.Part {
				part := &skill.Part{Is: is, May: m.Is("may")}
				if kind := m.Word("card"); kind != "" {
					part.Asides = []*skill.Part{{Is: Type, Word: kind}}
				}
				return cond.Either(build == nil || build(m, part), part, nil)
			})
		}
	}
}

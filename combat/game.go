// Package combat is the kernel that the games share: actions, steps, prompts, seats and events.
// It knows no hit points, turn order or victory, and does no I/O.
package combat

import (
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Game is one system of rules, with its automatic player and its wording.
type Game interface {
	Ruleset
	AutoPlayer
	Assistant
	// Present returns the wording of one of the game's battles.
	Present(b Battle) Presenter
}

// Ruleset opens a game's battles.
type Ruleset interface {
	Info() Info
	// Start opens a battle on a checked encounter, whose references lead into scope. rules are
	// the channel's, and the encounter may override them. previous is the channel's last battle
	// of this game, or nil; what carries over is taken from it.
	Start(run *Run, encounter pack.Entry, scope pack.Catalog, rules Rules, previous Battle) Battle
	// Blank returns an empty battle to decode stored JSON into.
	Blank() Battle
}

// Info is what shared code needs to know about a game.
type Info struct {
	Name   text.Text
	Format pack.Format
	// Sample is the embedded sample pack, as YAML.
	Sample []byte
	Rules  []*Rule
	// Commands lists the game's own commands. SharedCommands go to every game.
	Commands []Command
	// Phases lists those that the GM can jump to.
	Phases []Named[Phase]
	// Resource names what Piece.Spent counts.
	Resource text.Text
	// RoundsUp is how the game's dice commands treat fractions.
	RoundsUp bool
	// Help is the game's page of /help.
	Help text.Text
}

// Encounter is what every game's encounter entry offers beyond pack.Entry.
type Encounter interface {
	pack.Entry
	// Suggested lists the characters that the encounter was made for, if its author says.
	Suggested() []pack.ID
}

// Warner is an encounter that can tell when it cannot be won.
type Warner interface {
	// Warnings lists what keeps it from being won under a channel's rules, which may be nil.
	Warnings(rules Rules) []text.Text
}

// WarningsOf words what keeps an entry from being won, or returns nil.
func WarningsOf(entry pack.Entry, rules Rules) text.Text {
	if warner, ok := entry.(Warner); ok {
		return text.Lines(warner.Warnings(rules)...)
	}
	return nil
}

// Battle is the whole state of one battle, and of what carries over from earlier ones. It is a
// pointer to a struct that embeds Core and survives encoding/json unchanged.
type Battle interface {
	Base() *Core
	Rulebook
	Overrides
}

// AutoPlayer plays pieces that nobody else does.
type AutoPlayer interface {
	// Choose returns a sensible, legal action for an awaited piece (or NoPiece). For a PC it
	// uses nothing that the players have not seen. Following it always ends the battle.
	Choose(b Battle, piece PieceID, rng dice.Source) Action
}

// Rulebook says what can be done, and does it.
type Rulebook interface {
	// Pieces lists the pieces in a steady order.
	Pieces() []Piece
	// Turn is the piece whose turn it is, or NoPiece.
	Turn() PieceID
	// Prompts lists the open prompts, from the top step.
	Prompts() []Prompt
	// Awaited lists the pieces that the table waits for. NoPiece stands for the GM's own part.
	// It is empty once the battle is over.
	Awaited() []PieceID

	// Join brings a checked character in, seated for player. invited is whether the GM does it.
	Join(run *Run, character pack.Entry, scope pack.Catalog, player Player, invited bool) *Refusal
	// Candidates lists the whole actions that piece (or NoPiece) might try, answers aside.
	// Some may be refused now; each legal action is among them.
	Candidates(piece PieceID) []Action
	// Check says why an action, other than an answer, cannot be done now. It returns Incomplete
	// if only a slot is missing, and ignores slots that the action has no use for.
	Check(action Action) *Refusal
	// Amounts lists the "up to" amounts of the skill that an offered answer uses in full.
	Amounts(answer Action) []Amount
	// Do starts an action that Check allowed, or takes an answer that a prompt offered.
	Do(run *Run, action Action)
	// Settle runs the rules until someone has to choose. It follows every change, overrides
	// included, and does nothing to a settled battle.
	Settle(run *Run) *Refusal
	// Undone is called on a battle that undo has just restored.
	Undone()
}

// Presenter puts a battle into words. Unless it says otherwise, a result is fit for everyone.
type Presenter interface {
	// View returns what everyone may see. It shares no mutable state with the battle.
	View() View
	// Question says what an awaited piece (or NoPiece) has to do now.
	Question(piece PieceID) text.Text
	// Shortcuts lists the actions, whole or partial, worth a public button when no prompt is
	// open. One with NoPiece and a piece's verb is for the piece of whoever presses it.
	Shortcuts() []Action
	// Label words an action, whole or partial, for whoever runs its piece.
	Label(action Action) Label
	// Odds gives the chances of a legal action from what its piece's side knows, or nil.
	Odds(action Action) text.Text
	// Sheet spells out a piece for whoever runs it. For NoPiece it is the GM's secrets.
	Sheet(piece PieceID) text.Text
	// StandingAnswers lists the standing answers that a piece can be given.
	StandingAnswers(piece PieceID) []StandingAnswer
	// Report returns the GM's view of the pieces as a JSON object by id, for scripts.
	Report() ([]byte, error)
}

// View is a game's own public view, which its picture is drawn from.
type View interface {
	// Alt says in words what the picture shows, the most needed first.
	Alt() text.Text
}

// Label is the wording of an action.
type Label struct {
	// Name is short, and for an answer it is the same whichever piece gives it.
	Name text.Text
	// Cost is a few characters for the button, or nil.
	Cost text.Text
	// Detail is a line on what the action does, or nil.
	Detail text.Text
	// Words is what the form for the action's free text opens with.
	Words string
	// Secret keeps the action off public messages.
	Secret bool
}

// AboutCard is the Kind of a standing answer that holds in whichever prompt offers a card.
func AboutCard(card pack.ID) PromptKind { return "skill:" + PromptKind(card) }

// StandingAnswer is an answer that can stand for every prompt of its kind.
type StandingAnswer struct {
	Kind   PromptKind
	Choice Choice
	Name   text.Text
}

// Named pairs an id with its name.
type Named[ID ~string] struct {
	ID   ID
	Name text.Name
}

package combat

import (
	"encoding/json"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Assistant saves the table presses. It stands above the rules: all that it offers is made of
// ordinary actions, so it takes no choice away and adds none.
type Assistant interface {
	// Plans lists what a piece can do in one press now. last is its latest attack, or zero.
	Plans(b Battle, piece PieceID, last PastAttack) []Plan
	// Conditionals lists a piece's standing answers that depend on the battle.
	Conditionals(b Battle, piece PieceID) []Conditional
	// Declines is whether a choice is the one that does nothing and spends nothing.
	Declines(choice Choice) bool
	// Warning says how a legal action would be wasted or harm its own side, or returns nil.
	Warning(b Battle, action Action) text.Text
}

// Plan is several actions of one piece that one press does.
type Plan struct {
	// ID is its button's. Name is the same for every piece that has a plan of that ID.
	ID         string
	Name, Cost text.Text
	// Steps are done in order, for as long as the next is possible. They wait for what cards ask in between.
	Steps []Action
	// Public gives it a button on the board, and BoardOnly none on the panel, which has its like.
	// Remote keeps it off the panel's first page.
	Public, BoardOnly, Remote bool
	// Decisive is the step whose odds are the plan's, and Before the battle just before it. Before
	// is nil for a plan that has no odds.
	Decisive Action
	Before   Battle
}

// PastAttack is an attack that a piece made, with its answers in the rest of that turn.
type PastAttack struct {
	Skill   pack.ID      `json:"skill,omitempty"`
	Target  PieceID      `json:"target,omitempty"`
	Answers []PastAnswer `json:"answers,omitempty"`
}

// PastAnswer is an answer that was given.
type PastAnswer struct {
	Kind   PromptKind `json:"kind"`
	Choice Choice     `json:"choice"`
}

// Conditional is a standing answer whose Choice is only its name.
type Conditional struct {
	StandingAnswer
	// Pick returns the answer to an open prompt of its kind, or "" to ask after all.
	Pick func(Prompt) Choice
}

// Trial is a copy of a battle on which to try actions. Every die in it shows 1.
type Trial struct {
	Battle Battle
	Run    *Run
}

// Copier is a battle that can copy itself cheaply. No action on the copy changes the original.
type Copier interface{ Clone() Battle }

type allOnes struct{}

func (allOnes) Roll(int) int { return 1 }

// Try copies a battle and applies actions to the copy. It reports false if one is refused.
func Try(game Ruleset, b Battle, actions ...Action) (Trial, bool) {
	trial := Trial{game.Blank(), &Run{Dice: allOnes{}, Quiet: true}}
	if copier, ok := b.(Copier); ok {
		trial.Battle = copier.Clone()
	} else if stored, err := json.Marshal(b); err != nil || json.Unmarshal(stored, trial.Battle) != nil {
		return trial, false
	}
	for _, action := range actions {
		if Apply(trial.Battle, trial.Run, action) != nil {
			return trial, false
		}
	}
	return trial, true
}

// Decline passes on each question that stands in a plan's way. It stops at dice, at a question
// that cannot be passed on, and at one of the kind that the plan itself answers.
func (t Trial) Decline(game Assistant, planned PromptKind) {
	for range mostDeclined {
		prompts := t.Battle.Prompts()
		if len(prompts) == 0 || t.Run.Rolled || prompts[0].Kind == planned {
			return
		}
		last := prompts[0].Choices[len(prompts[0].Choices)-1]
		if !game.Declines(last) || Apply(t.Battle, t.Run, prompts[0].Answer(last)) != nil {
			return
		}
	}
}

const mostDeclined = 50

// Downs is whether an action would leave its own piece down.
func Downs(game Ruleset, b Battle, action Action) bool {
	trial, done := Try(game, b, action)
	piece, _ := FindPiece(trial.Battle, action.Piece)
	return done && piece.Down
}

package combat

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/internal/text"
)

// PromptKind is a kind of question, such as "defend".
type PromptKind string

// Prompt is a question that the battle waits on. It is computed, never saved.
type Prompt struct {
	Kind    PromptKind `json:"kind"`
	For     PieceID    `json:"for"`
	Choices []Choice   `json:"choices"`
	// Preferred is what anyone would answer, where no choice declines.
	Preferred Choice `json:"-"`
	// Always has it asked even with one choice, so that being asked tells the table nothing.
	Always bool `json:"-"`
}

// Default is the answer that odds assume: the Preferred one, or else the last, which declines
// where any does.
func (p Prompt) Default() Choice { return cmp.Or(p.Preferred, p.Choices[len(p.Choices)-1]) }

// Answer returns the action that gives a choice.
func (p Prompt) Answer(choice Choice) Action {
	return Action{Verb: Answer, Piece: p.For, Value: choice}
}

// PromptFor returns a piece's open prompt. It has at most one.
func PromptFor(b Battle, piece PieceID) (Prompt, bool) {
	for _, prompt := range b.Prompts() {
		if prompt.For == piece {
			return prompt, true
		}
	}
	return Prompt{}, false
}

// StepKind is the stored name of a type of step. It never changes once released.
type StepKind string

// Step is a piece of rules work that is still to do: a pointer to a struct of ids and numbers.
type Step[B any] interface {
	Kind() StepKind
	// Run does the work. The step is off the stack by then, and may push more.
	Run(b B, run *Run)
}

// PromptStep is a step that needs choices first. It runs once it has no prompt left.
type PromptStep[B any] interface {
	Step[B]
	// Prompts is computed from the battle as it is now, so it must cope with overrides.
	Prompts(b B) []Prompt
	// Answer takes a choice that Prompts offered. The step stays on the stack.
	Answer(b B, run *Run, piece PieceID, choice Choice)
}

// Stepper is a battle that can make its steps again from storage.
type Stepper[B any] interface {
	// NewSteps returns a blank step of every kind. It must work on a nil pointer.
	NewSteps() []Step[B]
}

// Stack is a battle's unfinished steps, the next one last.
type Stack[B Stepper[B]] []Step[B]

// stepBudget is far beyond any real command, and turns a looping pack into a refusal.
const stepBudget = 10_000

// Push schedules steps to run, in the order given, before all that are waiting.
func (s *Stack[B]) Push(steps ...Step[B]) {
	for _, step := range slices.Backward(steps) {
		*s = append(*s, step)
	}
}

// Cloner is a step that needs more than Shallow to be copied.
type Cloner[B any] interface{ Clone() Step[B] }

// Shallow copies the struct that a step points to. A step never changes a slice in place.
func Shallow[S interface{ Kind() StepKind }](step S) S {
	from := reflect.ValueOf(step).Elem()
	copied := reflect.New(from.Type())
	copied.Elem().Set(from)
	return copied.Interface().(S)
}

// Clone returns a stack that shares nothing that changes.
func (s Stack[B]) Clone() Stack[B] {
	copied := make(Stack[B], len(s), len(s)+8)
	for i, step := range s {
		if cloner, ok := step.(Cloner[B]); ok {
			copied[i] = cloner.Clone()
		} else {
			copied[i] = Shallow(step)
		}
	}
	return copied
}

// Top returns the next step, or nil.
func (s Stack[B]) Top() Step[B] {
	if len(s) == 0 {
		return nil
	}
	return s[len(s)-1]
}

// Prompts returns the open prompts.
func (s Stack[B]) Prompts(b B) []Prompt {
	if asking, ok := s.Top().(PromptStep[B]); ok {
		return asking.Prompts(b)
	}
	return nil
}

// Answer hands a checked answer to the step that asked.
func (s Stack[B]) Answer(b B, run *Run, answer Action) {
	if asking, ok := s.Top().(PromptStep[B]); ok {
		asking.Answer(b, run, answer.Piece, answer.Value)
	}
}

// Drive runs steps until one needs a choice or none is left. A prompt with one possible answer
// is answered, not asked. between is called before each look at the stack: there a game ends
// the battle, or pushes whatever comes next.
func (s *Stack[B]) Drive(b B, run *Run, between func(B, *Run)) *Refusal {
	for range stepBudget {
		between(b, run)
		top := s.Top()
		if top == nil {
			return nil
		}
		prompts := s.Prompts(b)
		if len(prompts) == 0 {
			*s = (*s)[:len(*s)-1]
			top.Run(b, run)
			continue
		}
		forced := slices.IndexFunc(prompts, func(p Prompt) bool { return len(p.Choices) == 1 && !p.Always })
		if forced < 0 {
			return nil
		}
		s.Answer(b, run, prompts[forced].Answer(prompts[forced].Choices[0]))
	}
	if run.card == (text.Name{}) {
		return Refuse(Looping, whyLooping)
	}
	return Refuse(Looping, whyCardLoops, run.card)
}

type storedStep struct {
	Kind StepKind        `json:"kind"`
	Step json.RawMessage `json:"step"`
}

// MarshalJSON stores each step with its kind.
func (s Stack[B]) MarshalJSON() ([]byte, error) {
	stored := make([]storedStep, len(s))
	for i, step := range s {
		data, err := json.Marshal(step)
		if err != nil {
			return nil, err
		}
		stored[i] = storedStep{step.Kind(), data}
	}
	return json.Marshal(stored)
}

// UnmarshalJSON restores the steps.
func (s *Stack[B]) UnmarshalJSON(data []byte) error {
	var stored []storedStep
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	*s = nil
	var battle B
	for _, one := range stored {
		blanks := battle.NewSteps()
		i := slices.IndexFunc(blanks, func(step Step[B]) bool { return step.Kind() == one.Kind })
		if i < 0 {
			return fmt.Errorf("unknown step %q", one.Kind)
		}
		if err := json.Unmarshal(one.Step, blanks[i]); err != nil {
			return fmt.Errorf("step %q: %w", one.Kind, err)
		}
		*s = append(*s, blanks[i])
	}
	return nil
}

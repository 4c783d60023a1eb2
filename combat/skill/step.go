package skill

import (
	stdjson "encoding/json"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/internal/text"
)

// Step is a piece of the engine's work that is still to do. It never changes a slice in place.
type Step interface {
	Kind() combat.StepKind
	// Ask returns what must be answered before it can run, or nil.
	Ask(w World) *Question
	Answer(w World, choice combat.Choice)
	Run(w World, run *combat.Run)
}

// The kinds of prompt that the engine opens, beside a game's own for a place or a face.
const (
	AskTrigger combat.PromptKind = "trigger"
	AskTarget  combat.PromptKind = "target"
	AskOption  combat.PromptKind = "option"
	AskDie     combat.PromptKind = "die"
	AskAmount  combat.PromptKind = "amount"
)

// The choices that decline.
const (
	Pass   combat.Choice = "pass"
	Enough combat.Choice = "done"
)

// Question is a prompt, with its wording.
type Question struct {
	combat.Prompt
	Text text.Text
	// Label words one of its choices. It may be nil, or return nil, for a piece or a skill.
	Label func(combat.Choice) text.Text
	// Card is the one that asks.
	Card CardID
	// Offer is the ability that a trigger prompt is about, at Event.
	Offer Offer
	Event EventID
}

// Asking returns a question of the card's user.
func (x *Context) Asking(kind combat.PromptKind, words text.Text, choices ...combat.Choice) *Question {
	return &Question{Prompt: combat.Prompt{Kind: kind, For: x.Scope.Owner, Choices: choices}, Text: words, Card: x.Scope.Card}
}

// As returns the context in which whoever does an effect chooses and pays for it, or nil if that piece is gone.
func (x *Context) As(e *Effect) *Context {
	doer := x.Doer(e)
	if doer == nil {
		return nil
	}
	as := *x
	as.Owner = doer
	return &as
}

// NumberedChoice returns the choice "kind:n".
func NumberedChoice(kind combat.PromptKind, n int) combat.Choice {
	return combat.Choice(kind) + ":" + combat.Number(n)
}

// Hosted is one of the engine's steps on a game's stack.
type Hosted[B World] struct{ Step }

// Steps returns a blank one of each of the engine's steps.
func Steps[B World]() []combat.Step[B] {
	var steps []combat.Step[B]
	for _, step := range []Step{&offerStep{}, &useStep{}, &effectsStep{}, &raiseStep{}, &damageStep{}, &healStep{}, &fallStep{}} {
		steps = append(steps, &Hosted[B]{step})
	}
	return steps
}

// Run implements combat.Step.
func (h *Hosted[B]) Run(b B, run *combat.Run) { h.Step.Run(b, run) }

// Prompts implements combat.PromptStep.
func (h *Hosted[B]) Prompts(b B) []combat.Prompt {
	if question := h.Ask(b); question != nil {
		return []combat.Prompt{question.Prompt}
	}
	return nil
}

// Answer implements combat.PromptStep.
func (h *Hosted[B]) Answer(b B, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	h.Step.Answer(b, choice)
}

// Clone implements combat.Cloner.
func (h *Hosted[B]) Clone() combat.Step[B] { return &Hosted[B]{combat.Shallow(h.Step)} }

// MarshalJSON stores the step itself.
func (h *Hosted[B]) MarshalJSON() ([]byte, error) { return stdjson.Marshal(h.Step) }

// UnmarshalJSON restores the step itself.
func (h *Hosted[B]) UnmarshalJSON(data []byte) error { return json.Unmarshal(data, h.Step) }

// Asked returns the engine's open question on a stack, or nil.
func Asked[B World](b B, top combat.Step[B]) *Question {
	if hosted, ok := top.(*Hosted[B]); ok {
		return hosted.Ask(b)
	}
	return nil
}

// Idle is whether a step only waits to offer a card at a moment of the clock, and so is no part of
// an attack or a skill.
func Idle(step Step) bool {
	switch step := step.(type) {
	case *offerStep:
		return step.Moment.OfClock()
	case *raiseStep:
		return step.Moment.OfClock()
	}
	return false
}

// InDamage is whether a step lies between a roll and the damage that comes of it.
func InDamage(step Step) bool {
	offer, ok := step.(*offerStep)
	return ok && (offer.Moment == Rolled || offer.Moment == Hitting || offer.Moment == Damaging || offer.Moment == Falling)
}

// unasked is embedded in the steps that never ask.
type unasked struct{}

func (unasked) Ask(World) *Question         { return nil }
func (unasked) Answer(World, combat.Choice) {}

package combat

import (
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
)

// Verb is a kind of action: at most 12 ASCII characters.
type Verb string

// The verbs that every game is asked about.
const (
	Enter    Verb = "entry"
	Begin    Verb = "begin"
	Attack   Verb = "attack"
	UseSkill Verb = "skill"
	EnemyAct Verb = "enemy"
	Answer   Verb = "answer"
	EndTurn  Verb = "end"
	EndRound Verb = "round"
	// NewSession starts a game session for every game that the channel has played.
	NewSession Verb = "session"
)

// Choice is an answer to a prompt, or an action's plain value such as a cell.
type Choice string

// Yes is the value of an action whose boolean option is on, as in a forced EndRound.
const Yes Choice = "true"

// Number returns n as a choice.
func Number(n int) Choice { return Choice(strconv.Itoa(n)) }

// Int returns the number that the choice is or ends in, as 5 in "face:5", or else -1.
func (c Choice) Int() int {
	if c == "" || c[len(c)-1] > '9' {
		return -1
	}
	n, err := strconv.Atoi(string(c[strings.LastIndexByte(string(c), ':')+1:]))
	if err != nil {
		return -1
	}
	return n
}

// Skill returns the ID of "skill:ID" or "skill:ID:N", or else "".
func (c Choice) Skill() pack.ID {
	rest, ok := strings.CutPrefix(string(c), "skill:")
	if !ok {
		return ""
	}
	id, _, _ := strings.Cut(rest, ":")
	return pack.ID(id)
}

// PieceChoice returns the choice of a piece.
func PieceChoice(id PieceID) Choice { return "piece:" + Choice(id) }

// Piece returns the ID of "piece:ID", or else NoPiece.
func (c Choice) Piece() PieceID {
	if id, ok := strings.CutPrefix(string(c), "piece:"); ok {
		return PieceID(id)
	}
	return NoPiece
}

// Action is something that a piece, or the GM, does. Slots that it has no use for are empty.
type Action struct {
	Verb  Verb    `json:"verb"`
	Piece PieceID `json:"piece,omitempty"`
	// Skill is a skill, or an item.
	Skill  pack.ID `json:"skill,omitempty"`
	Target PieceID `json:"target,omitempty"`
	Value  Choice  `json:"value,omitempty"`
	// Words is free text, such as a wish. Candidates leave it empty, and Check ignores it.
	Words string `json:"-"`
}

// Slot is a part of an action that the user fills.
type Slot int

const (
	SkillSlot Slot = iota
	TargetSlot
	ValueSlot
	WordsSlot
)

// Get returns what a slot holds.
func (a Action) Get(slot Slot) string {
	return [...]string{string(a.Skill), string(a.Target), string(a.Value), a.Words}[slot]
}

// With returns the action with a slot filled.
func (a Action) With(slot Slot, value string) Action {
	switch slot {
	case SkillSlot:
		a.Skill = pack.ID(value)
	case TargetSlot:
		a.Target = PieceID(value)
	case ValueSlot:
		a.Value = Choice(value)
	case WordsSlot:
		a.Words = value
	}
	return a
}

// Extends reports whether a agrees with every slot that partial fills.
func (a Action) Extends(partial Action) bool {
	return a.Verb == partial.Verb && a.Piece == partial.Piece &&
		(partial.Skill == "" || a.Skill == partial.Skill || a.Value.Skill() == partial.Skill) &&
		(partial.Target == "" || a.Target == partial.Target) &&
		(partial.Value == "" || a.Value == partial.Value)
}

// Option is an action that is either possible or refused with a reason.
type Option struct {
	Action
	Refusal *Refusal
}

// Options is the one list behind buttons, autocomplete and random play: a piece's answers, then
// its other actions.
func Options(b Battle, piece PieceID) []Option {
	var options []Option
	for _, prompt := range b.Prompts() {
		if prompt.For == piece {
			for _, choice := range prompt.Choices {
				options = append(options, Option{Action: prompt.Answer(choice)})
			}
		}
	}
	candidates := b.Candidates(piece)
	options = slices.Grow(options, len(candidates))
	for _, action := range candidates {
		options = append(options, Option{action, b.Check(action)})
	}
	return options
}

// Legal lists the options that are possible.
func Legal(b Battle, piece PieceID) []Action {
	var legal []Action
	for _, option := range Options(b, piece) {
		if option.Refusal == nil {
			legal = append(legal, option.Action)
		}
	}
	return legal
}

// Check says why an action cannot be done now, or returns nil.
func Check(b Battle, action Action) *Refusal {
	if action.Verb != Answer {
		return b.Check(action)
	}
	prompt, open := PromptFor(b, action.Piece)
	switch {
	case !open:
		return Refuse(NoPrompt, whyNoPrompt)
	case action.Value == "":
		return Incomplete
	case slices.Contains(prompt.Choices, action.Value), prompt.picksApart(b, action.Value):
		return nil
	}
	return Refuse(BadChoice, whyBadChoice).Offer(prompt.Answer(""))
}

// Apply checks an action, does it and settles the battle. Any refusal but Looping leaves the
// battle untouched; after Looping, the battle must be thrown away.
func Apply(b Battle, run *Run, action Action) *Refusal {
	if refusal := Check(b, action); refusal != nil {
		return refusal
	}
	b.Do(run, action)
	return b.Settle(run)
}

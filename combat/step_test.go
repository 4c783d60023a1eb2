package combat_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
)

// toy is the least that a game can be.
type toy struct {
	Steps combat.Stack[*toy]
	Said  []combat.Choice
}

func (*toy) NewSteps() []combat.Step[*toy] { return []combat.Step[*toy]{&ask{}, &echo{}} }

func (g *toy) settle() *combat.Refusal {
	return g.Steps.Drive(g, &combat.Run{}, func(*toy, *combat.Run) {})
}

type ask struct{ Choices []combat.Choice }

func (*ask) Kind() combat.StepKind { return "ask" }
func (*ask) Run(*toy, *combat.Run) {}

func (s *ask) Prompts(*toy) []combat.Prompt {
	if s.Choices == nil {
		return nil
	}
	return []combat.Prompt{{Kind: "ask", For: "someone", Choices: s.Choices}}
}

func (s *ask) Answer(g *toy, _ *combat.Run, _ combat.PieceID, choice combat.Choice) {
	g.Said, s.Choices = append(g.Said, choice), nil
}

type echo struct{}

func (*echo) Kind() combat.StepKind       { return "echo" }
func (s *echo) Run(g *toy, _ *combat.Run) { g.Steps.Push(s) }

func TestStepsRunInOrderAndWaitAcrossAReload(t *testing.T) {
	g := &toy{}
	g.Steps.Push(&ask{[]combat.Choice{"only"}}, &ask{[]combat.Choice{"left", "right"}}, &ask{[]combat.Choice{"last"}})
	require.Nil(t, g.settle())
	assert.Equal(t, []combat.Choice{"only"}, g.Said)

	stored, err := json.Marshal(g)
	require.NoError(t, err)
	g = &toy{}
	require.NoError(t, json.Unmarshal(stored, g))
	g.Steps.Answer(g, &combat.Run{}, g.Steps.Prompts(g)[0].Answer("right"))
	require.Nil(t, g.settle())
	assert.Equal(t, []combat.Choice{"only", "right", "last"}, g.Said)
	assert.Empty(t, g.Steps)
}

func TestALoopIsRefused(t *testing.T) {
	g := &toy{}
	g.Steps.Push(&echo{})
	assert.Equal(t, combat.Looping, g.settle().Code)
}

func TestAnUnknownStepFailsToLoad(t *testing.T) {
	assert.ErrorContains(t, json.Unmarshal([]byte(`{"Steps":[{"kind":"later","step":{}}]}`), &toy{}), "later")
}

func TestChoiceParts(t *testing.T) {
	assert.Equal(t, 2, combat.Choice("skill:edge:2").Int())
	assert.Equal(t, -1, combat.Choice("keep").Int())
	assert.EqualValues(t, "edge", combat.Choice("skill:edge:2").Skill())
	assert.Empty(t, combat.Choice("face:2").Skill())
}

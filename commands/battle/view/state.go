package view

import (
	"encoding/json"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/store/table"
)

// State is the GM's view of a battle, as scripts read it.
type State struct {
	System  pack.System     `json:"system"`
	Phase   combat.Phase    `json:"phase"`
	Round   int             `json:"round"`
	Turn    *combat.PieceID `json:"turn"`
	Winner  *combat.Side    `json:"winner"`
	Prompts []combat.Prompt `json:"prompts"`
	Pieces  json.RawMessage `json:"pieces"`
}

// StateOf returns the latest battle's state, or nil before the first.
func StateOf(t *table.Table) (*State, error) {
	if t.Battle == nil {
		return nil, nil
	}
	core := t.Battle.Base()
	pieces, err := t.Presenter().Report()
	return &State{
		System: t.System, Phase: core.Phase, Round: core.Round, Turn: orNull(t.Battle.Turn()), Winner: orNull(core.Winner),
		Prompts: append([]combat.Prompt{}, t.Current().Prompts()...), Pieces: pieces,
	}, err
}

func orNull[S ~string](s S) *S {
	if s == "" {
		return nil
	}
	return &s
}

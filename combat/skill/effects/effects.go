// Package effects holds the effects that both games share, one to a file: its phrases, its
// read-back, what it does, and an example that the manual shows and a test reads.
package effects

import (
	"slices"

	"shinpan/combat/skill"
)

// all is filled as each file's definition is declared, so that a new effect takes one file.
var all []*skill.Definition

func define(definition skill.Definition) skill.Kind {
	all = append(all, &definition)
	return definition.Kind
}

// With lists the shared effects, then a game's own.
func With(own []*skill.Definition) []*skill.Definition { return slices.Concat(all, own) }

package commands

import (
	"maps"
	"slices"
)

// Routes lists the kinds of button, menu and form that the router answers.
func (r *Router) Routes() []string { return slices.Sorted(maps.Keys(r.routes)) }

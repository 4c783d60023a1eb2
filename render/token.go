package render

import (
	"encoding/base64"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Route is the kind of a button, menu or form. Buttons outlive releases, so none is renamed.
type Route string

const (
	ToAct      Route = "a"
	ToPlan     Route = "plan"
	ToAmounts  Route = "amounts"
	ToDice     Route = "dice"
	ToPanel    Route = "panel"
	ToPieces   Route = "pieces"
	ToJoin     Route = "join"
	ToNarrate  Route = "say"
	ToUndo     Route = "undo"
	ToStanding Route = "habit"
	ToRules    Route = "rule"
	ToTools    Route = "tools"
	ToAdjust   Route = "adjust"
	ToReplay   Route = "replay"
	ToCard     Route = "card"
	ToStart    Route = "start"
)

// Stamp says when a control is shown: in which battle, and at which tick of its button clock.
type Stamp struct{ Battle, Clock int }

// Token is what a control carries: "route|battle|clock|page|args…|id".
type Token struct {
	Stamp
	Page int

	route Route
	args  []string
}

// Token returns the token of a control. id is what scripts press.
func (s Stamp) Token(route Route, id string, page int, args ...string) string {
	number := func(n int) string { return strconv.FormatInt(int64(n), 36) }
	return strings.Join(slices.Concat([]string{string(route), number(s.Battle), number(s.Clock), number(page)}, args, []string{id}), "|")
}

// ParseToken reads a token. A part that is missing or malformed is zero, and so matches nothing.
func ParseToken(token string) Token {
	parts := strings.Split(token, "|")
	if len(parts) < 5 {
		return Token{}
	}
	number := func(i int) int {
		n, _ := strconv.ParseInt(parts[i], 36, 32)
		return max(int(n), 0)
	}
	return Token{Stamp: Stamp{number(1), number(2)}, Page: number(3), route: Route(parts[0]), args: parts[4 : len(parts)-1]}
}

// Arg returns an argument, or "".
func (k Token) Arg(i int) string {
	if i >= len(k.args) {
		return ""
	}
	return k.args[i]
}

// confirmed is the last argument of a press that has been warned of.
const confirmed = "!"

// Confirmed is whether the press comes after a warning.
func (k Token) Confirmed() bool { return slices.Contains(k.args, confirmed) }

// ConfirmButton presses the same control again, after a warning.
func (k Token) ConfirmButton(label text.Text) chat.Button {
	button := k.Button(k.route, "confirm", label, append(slices.Clone(k.args), confirmed)...)
	button.Style = chat.Danger
	return button
}

// Tag stands for an id in a token, where ids in full would not fit.
func Tag[ID ~string](id ID) string {
	if id == "" {
		return ""
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(id)) // a hash never fails
	return base64.RawStdEncoding.EncodeToString(hash.Sum(nil))[:5]
}

// Button returns a button for a route.
func (s Stamp) Button(route Route, id string, label text.Text, args ...string) chat.Button {
	return chat.Button{ID: id, Token: s.Token(route, id, 0, args...), Label: label}
}

// The places of an action's parts among a token's arguments. All but the verb are tags.
const (
	VerbArg = iota
	PieceArg
	SkillArg
	TargetArg
	ValueArg
)

func actionArgs(a combat.Action) []string {
	return []string{VerbArg: string(a.Verb), PieceArg: Tag(a.Piece), SkillArg: Tag(a.Skill), TargetArg: Tag(a.Target), ValueArg: Tag(a.Value)}
}

// ActionToken returns the token of an action, whole or partial.
func (s Stamp) ActionToken(id string, a combat.Action) string {
	return s.Token(ToAct, id, 0, actionArgs(a)...)
}

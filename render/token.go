// Package render turns a table into messages and buttons: the public board, and each person's
// private panel and offers. It reads a battle only through what the game says an audience may see.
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
	"shinpan/store/table"
)

// Route is the kind of a button, menu or form. Buttons outlive releases, so none is renamed.
type Route string

// The routes.
const (
	ToAct     Route = "a"
	ToPanel   Route = "panel"
	ToPieces  Route = "pieces"
	ToJoin    Route = "join"
	ToNarrate Route = "say"
	ToUndo    Route = "undo"
	ToHabits  Route = "habit"
	ToRules   Route = "rule"
	ToTools   Route = "tools"
	ToAdjust  Route = "adjust"
)

// Token is what a control carries: "route|battle|clock|page|args…|id".
type Token struct {
	// Battle and Clock say when the control was shown.
	Battle, Clock int
	Page          int
	args          []string
}

// NewToken returns the token of a control that is shown now. id is what scripts press.
func NewToken(t *table.Table, route Route, id string, page int, args ...string) string {
	number := func(n int) string { return strconv.FormatInt(int64(n), 36) }
	return strings.Join(slices.Concat([]string{string(route), number(t.Number), number(t.Clock), number(page)}, args, []string{id}), "|")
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
	return Token{Battle: number(1), Clock: number(2), Page: number(3), args: parts[4 : len(parts)-1]}
}

// Arg returns an argument, or "".
func (k Token) Arg(i int) string {
	if i >= len(k.args) {
		return ""
	}
	return k.args[i]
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

// Piece returns the piece that an argument tags. An empty argument is NoPiece.
func (k Token) Piece(t *table.Table, i int) (combat.PieceID, bool) {
	for _, piece := range t.Battle.Pieces() {
		if Tag(piece.ID) == k.Arg(i) {
			return piece.ID, true
		}
	}
	return combat.NoPiece, k.Arg(i) == ""
}

// Button returns a button for a route.
func Button(t *table.Table, route Route, id string, label text.Text, args ...string) chat.Button {
	return chat.Button{ID: id, Token: NewToken(t, route, id, 0, args...), Label: label}
}

func actionArgs(a combat.Action) []string {
	return []string{string(a.Verb), Tag(a.Piece), Tag(a.Skill), Tag(a.Target), Tag(a.Value)}
}

// ActionToken returns the token of an action, whole or partial.
func ActionToken(t *table.Table, id string, a combat.Action) string {
	return NewToken(t, ToAct, id, 0, actionArgs(a)...)
}

// Action returns the action of a ToAct token, if all that it names is still there.
func (k Token) Action(t *table.Table) (combat.Action, bool) {
	piece, pieceFound := k.Piece(t, 1)
	target, targetFound := k.Piece(t, 3)
	a := combat.Action{Verb: combat.Verb(k.Arg(0)), Piece: piece, Target: target}
	whole := func() bool { return Tag(a.Skill) == k.Arg(2) && Tag(a.Value) == k.Arg(4) }
	search := []combat.PieceID{piece}
	if piece == combat.NoPiece {
		search = append(search, t.Battle.Awaited()...)
	}
	for i := 0; i < len(search) && !whole(); i++ {
		for _, option := range combat.Options(t.Battle, search[i]) {
			if skill := skillOf(option.Action); Tag(skill) == k.Arg(2) {
				a.Skill = skill
			}
			if Tag(option.Value) == k.Arg(4) {
				a.Value = option.Value
			}
		}
	}
	return a, pieceFound && targetFound && whole()
}

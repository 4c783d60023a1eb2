// Package render turns views into messages and buttons: the public board, and each person's private
// panel and offers. A view is built for one audience and holds nothing else, so no secret can be
// laid out by mistake.
package render

import (
	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Option is something to press, as its audience may see it.
type Option struct {
	// ID is the short name that scripts press.
	ID string
	// Route takes the press, with Action, whole or partial, as its arguments.
	Route  Route
	Action combat.Action
	// Label is the button's text. Note is a line about it, and is asked for only if it is shown.
	Label text.Text
	Note  func() text.Text
	Style chat.Style
	// Owner is whose button it is, on a message that has the same ID for several people.
	Owner chat.UserID
}

// Question is what one piece, or the GM, has to do now.
type Question struct {
	Piece text.Text
	// Player mentions who is asked, and may be nil.
	Player text.Text
	Asks   text.Text
	// Hints is what this piece should know about the buttons that it shares, and may be nil.
	Hints text.Text
}

// BoardView is what everyone may see.
type BoardView struct {
	Stamp
	Lang      text.Lang
	Phase     combat.Phase
	Picture   *chat.Picture
	Questions []Question
	// Options fit on one page.
	Options []Option
	// ByHand offers the way to apply an outcome that a card has just left to people.
	ByHand bool
}

// PanelView is what one person may see of a piece that they may act for.
type PanelView struct {
	Stamp
	Piece combat.PieceID
	// Sheet is nil for the GM's own panel, whose secrets have their own page.
	Sheet text.Text
	// Result is what has just happened, and may be nil.
	Result text.Text
	// Question is nil unless the table waits for the piece.
	Question *Question
	// Others is whom the table waits for instead, as everyone may hear it.
	Others  []Question
	Over    bool
	Options []Option

	HasStandingAnswers, HasOtherPieces, IsGM bool
	// ByHand is whether the user has a card's outcome to apply.
	ByHand bool
}

// OfferView is the ways to go on with an action, for whoever runs its piece.
type OfferView struct {
	Stamp
	// From is the option that led here, and Piece the name of its piece.
	From  Option
	Piece text.Text
	// SkillOptional is whether the action can do without the skill that is offered.
	SkillOptional bool
	Options       []Option
}

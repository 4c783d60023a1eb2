package chat

import (
	"context"

	"shinpan/internal/text"
)

// Run answers a request. A *Refusal becomes a private message; any other error is logged, and
// the user is told that nothing was changed.
type Run func(ctx context.Context, request Request) (Reply, error)

// Command is a slash command.
type Command struct {
	// Path is one word or two, as "attack" or "battle start". PathJA has as many.
	Path, PathJA string
	About        text.Text
	// Options lists the required ones first.
	Options []Option
	Run     Run
	// OnMessage, if set, also offers the command in a message's context menu, under that name. The
	// request then has a Target and no options.
	OnMessage text.Name
	// Suggest lists everything that the focused option could be. The router narrows the list
	// to what has been typed.
	Suggest func(request Request) ([]Suggestion, error)
}

// OptionType is what an option holds.
type OptionType int

const (
	StringOption OptionType = iota
	IntegerOption
	BooleanOption
	UserOption
	ChannelOption
	FileOption
)

// Option is an option of a command.
type Option struct {
	Name, NameJA string
	About        text.Text
	Type         OptionType
	Required     bool
	// Suggested turns autocomplete on. Choices is a fixed list instead.
	Suggested bool
	Choices   []Suggestion
	// Min and Max bound a number if Max is above 0, and MaxLength a text. They let a client refuse
	// early, and the command still checks.
	Min, Max, MaxLength int
	// FreeText marks a suggested option that takes any words, so that a typed line runs on in it.
	FreeText bool
}

// EncodingOption names the encoding of a command's file.
func EncodingOption(names []string) Option {
	option := Option{Name: "encoding", NameJA: "文字コード", About: aboutEncoding}
	for _, name := range names {
		option.Choices = append(option.Choices, Suggestion{Label: text.Literal(name), Value: name})
	}
	return option
}

var aboutEncoding = text.New("ファイルの文字コード。文字化けしたときに指定します", "The file’s encoding, if its text comes out wrong")

// Feature is a set of commands, with the buttons, menus and forms that they lead to.
type Feature struct {
	Commands []Command
	// Routes are found by the part of a token before its first "|".
	Routes map[string]Run
}

// Code names the cause of a refusal, for programs.
type Code string

// The causes that any command can give.
const (
	BadInput  Code = "bad_input"
	Unknown   Code = "unknown"
	Forbidden Code = "forbidden"
	Stale     Code = "stale"
	TooLarge  Code = "too_large"
	Busy      Code = "busy"
	Failed    Code = "failed"
)

// Refusal is a request turned down, with nothing changed.
type Refusal struct {
	Code Code
	// Why names the cause and the way out.
	Why text.Text
	// Rows offers the way out.
	Rows []Row
}

// Refuse returns a refusal.
func Refuse(code Code, why *text.Message, args ...text.Text) *Refusal {
	return &Refusal{Code: code, Why: why.With(args...)}
}

func (r *Refusal) Error() string { return text.Plain(r.Why, text.EN) }

// Refuse returns the reply that tells the requester of a refusal. It replaces no message, so
// that a panel outlives a refused press.
func (r Request) Refuse(refusal *Refusal) Reply {
	return Reply{Refused: refusal.Code, Messages: []Message{{Lang: r.Lang, Private: true, Body: refusal.Why, Rows: refusal.Rows}}}
}

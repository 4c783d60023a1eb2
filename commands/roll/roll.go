// Package roll is the commands that stand in for a dice bot: /roll, /secret, /palette and /table.
package roll

import (
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/dice"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Handler rolls dice in every channel.
type Handler struct {
	DB      *store.DB
	Tables  *table.Repository
	Library *library.Library
	Dice    dice.Source
}

const (
	route     = "roll"
	diceField = "dice"
)

// Feature returns the commands.
func (h *Handler) Feature() chat.Feature {
	roll := chat.Command{
		Path: "roll", PathJA: "ダイス", About: msgAbout, Suggest: h.suggest,
		Options: []chat.Option{{Name: diceField, NameJA: "式", About: msgAboutDice, Required: true, Suggested: true, FreeText: true}},
		Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			return h.roll(ctx, request, asked{Typed: request.Values[diceField]})
		},
	}
	return chat.Feature{
		Commands: slices.Concat([]chat.Command{roll, h.secretCommand()}, h.tableCommands()),
		Routes:   map[string]chat.Run{route: h.press, tableRoute: h.followTable},
	}
}

// asked is a roll as someone asked for it.
type asked struct {
	Typed string `json:"typed"`
}

func (h *Handler) roll(_ context.Context, request chat.Request, a asked) (chat.Reply, error) {
	t, err := h.Tables.Read(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	command, err := h.parse(request, a.Typed)
	var throws []bcdice.Throw
	if err == nil {
		throws, err = command.Roll(h.Dice, styleOf(t))
	}
	if err != nil {
		return chat.Reply{}, refuse(a.Typed, err)
	}
	return h.tell(request, t.Lang(), a, newResult(command, throws), command.Secret)
}

// styleOf follows the channel's latest battle, and is Irisbane's before the first.
func styleOf(t *table.Table) bcdice.Style {
	if t.Game == nil || t.Game.Info().RoundsUp {
		return bcdice.Irisbane
	}
	return bcdice.Common
}

// parse reads a command, or the name of one of the server's tables.
func (h *Handler) parse(request chat.Request, typed string) (command bcdice.Command, err error) {
	if command, err = bcdice.Parse(typed); err == nil {
		return command, nil
	}
	err = h.DB.View(func(tx *store.Tx) (err error) {
		command, err = bcdice.ParseWith(typed, func(name string) *bcdice.Table {
			return decodeTable(tx.RandomTable(request.Place.Guild, text.Fold(name)))
		})
		return err
	})
	return command, err
}

// refuse words what is wrong with a roll, and passes any other failure on.
func refuse(typed string, err error) error {
	if _, isInput := errors.AsType[*pack.ValueError](err); !isInput {
		return err
	}
	return chat.Refuse(chat.BadInput, msgRefused, pack.Quote(typed), pack.Cause(err))
}

// suggest offers what has been typed first, so that picking the top line never rolls something else.
func (h *Handler) suggest(request chat.Request) ([]chat.Suggestion, error) {
	var offered []string
	typed := strings.TrimSpace(request.Values[diceField])
	if _, err := bcdice.Parse(typed); err == nil && text.Length(typed) <= chat.MaxToken {
		offered = append(offered, typed)
	}
	tables, err := h.randomTables(request.Place.Guild)
	for _, table := range tables {
		offered = append(offered, table.Name)
	}
	var listed []chat.Suggestion
	for i, line := range offered {
		if line = text.Clip(line, chat.MaxToken); i == 0 || line != offered[0] {
			listed = append(listed, chat.Suggestion{Label: text.Literal(line), Value: line})
		}
	}
	return listed, err
}

var (
	msgAbout     = text.New("BCDice の書き方でダイスを振ります", "Roll dice, written as for BCDice")
	msgAboutDice = text.New("例：2D6+3>=9、AT3@4<=4、x3 1D100、choice[右,左]。先頭に S でシークレット", "Such as 2D6+3>=9, AT3@4<=4, x3 1D100 or choice[left,right]. Start with S for a secret roll")
	msgRefused   = text.New("「{1}」は振れません。{2}\n例：`2D6+3>=9`、`AT3@4<=4`、`x3 1D100`", "“{1}” cannot be rolled. {2}\nExamples: `2D6+3>=9`, `AT3@4<=4`, `x3 1D100`")
)

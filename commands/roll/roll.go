// Package roll is the commands that stand in for a dice bot: /roll, /secret, /palette and /table.
package roll

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Battles changes the pieces of a channel's battle, as far as the requester may.
type Battles interface {
	ChangeStats(ctx context.Context, request chat.Request, piece combat.PieceID, changes []palette.Change) (chat.Reply, error)
}

// Handler rolls dice in every channel.
type Handler struct {
	DB      *store.DB
	Tables  *table.Repository
	Library *library.Library
	Battles Battles
	Dice    dice.Source
}

const (
	route     = "roll"
	diceField = "dice"
	asField   = "as"
)

var asOption = chat.Option{Name: asField, NameJA: "コマ", About: aboutAs, Suggested: true}

// Feature returns the commands.
func (h *Handler) Feature() chat.Feature {
	roll := chat.Command{
		Path: "roll", PathJA: "ダイス", About: msgAbout, Suggest: h.suggesting(h.suggestRolls),
		Options: []chat.Option{{Name: diceField, NameJA: "式", About: msgAboutDice, Required: true, Suggested: true, FreeText: true}, asOption},
		Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			return h.roll(ctx, request, asked{Typed: request.Values[diceField], As: request.Values[asField]})
		},
	}
	return chat.Feature{
		Commands: slices.Concat([]chat.Command{roll, h.secretCommand()}, h.paletteCommands(), h.tableCommands()),
		Routes:   map[string]chat.Run{route: h.press, paletteRoute: h.followPalette, tableRoute: h.followTable},
	}
}

// asked is a roll as someone asked for it. As is empty for the character that they play at the time.
type asked struct {
	Typed string `json:"typed"`
	As    string `json:"as,omitempty"`
}

func (h *Handler) roll(ctx context.Context, request chat.Request, a asked) (chat.Reply, error) {
	t, err := h.Tables.Read(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	// Most rolls are plain dice, which need nobody's library.
	command, err := h.parse(request, a.Typed)
	if err != nil || a.As != "" || palette.Refers(a.Typed) || strings.HasSuffix(a.Typed, cutMark) {
		return h.rollForCharacter(ctx, request, t, a)
	}
	return h.throw(request, t, a, character{}, command, nil)
}

func (h *Handler) rollForCharacter(ctx context.Context, request chat.Request, t *table.Table, a asked) (chat.Reply, error) {
	who, err := h.character(request, t, a.As)
	if err != nil {
		return chat.Reply{}, err
	}
	known := who.values()
	a.Typed = wholeLine(who, a.Typed)
	if _, err := h.parse(request, known.fill(a.Typed).text); err != nil {
		a.Typed = cmp.Or(savedRoll(who, known, a.Typed), a.Typed)
	}
	line := known.fill(a.Typed)
	if changes := palette.ParseChanges(line.text); changes != nil {
		return h.change(ctx, request, who, changes, line)
	}
	command, err := h.parse(request, line.text)
	switch {
	case err != nil && line.missing != nil:
		return chat.Reply{}, refuseMissing(a.Typed, who, line.missing)
	case err != nil:
		return chat.Reply{}, refuse(line.text, err)
	case line.hidden != "" && !command.Secret:
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyHidden, who.name, pack.Quote(line.hidden))
	}
	return h.throw(request, t, a, who, command, line.missing)
}

// throw rolls a command. missing says which {name} was left in its comment, if any.
func (h *Handler) throw(request chat.Request, t *table.Table, a asked, who character, command bcdice.Command, missing text.Text) (chat.Reply, error) {
	throws, err := command.Roll(h.Dice, styleOf(t))
	if err != nil {
		return chat.Reply{}, refuse(a.Typed, err)
	}
	r := newResult(command, throws)
	r.Who, r.Caution = who.name, text.Freeze(text.Lines(r.Caution.OrNil(), text.When(missing != nil, msgLeftUnfilled.With(missing))))
	return h.tell(request, t.Lang(), a, r, command.Secret)
}

func (h *Handler) change(ctx context.Context, request chat.Request, who character, changes []palette.Change, line filled) (chat.Reply, error) {
	if line.missing != nil {
		return chat.Reply{}, refuseMissing(line.text, who, line.missing)
	}
	if who.piece == combat.NoPiece {
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyNoPiece, pack.Quote(line.text))
	}
	for i, change := range changes {
		changes[i].Stat = who.usualLabel(change.Stat)
		if _, isVariable := who.palette.Variables[palette.Key(change.Stat)]; isVariable {
			return chat.Reply{}, chat.Refuse(chat.BadInput, whyVariable, pack.Quote(change.Stat))
		}
	}
	return h.Battles.ChangeStats(ctx, request, who.piece, changes)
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
		command, err = bcdice.ParseWith(typed, func(name string) *bcdice.RandomTable {
			return decodeTable(tx.RandomTable(request.Place.Guild, text.Fold(name)))
		})
		return err
	})
	return command, err
}

// wordsAlone is a folded line that starts with Japanese words, as no game's command does.
var wordsAlone = regexp.MustCompile(`^s?[\p{Han}\p{Hiragana}\p{Katakana}]`)

// refuse words what is wrong with a roll, and passes any other failure on.
func refuse(typed string, err error) error {
	if _, isInput := errors.AsType[*pack.ValueError](err); !isInput {
		return err
	}
	switch folded := text.Fold(typed); {
	case strings.HasPrefix(folded, ":"):
		return chat.Refuse(chat.BadInput, whyNoChange, pack.Quote(typed))
	case wordsAlone.MatchString(folded):
		return chat.Refuse(chat.BadInput, whyNoSuchName, pack.Quote(typed))
	}
	return chat.Refuse(chat.BadInput, whyRefused, pack.Quote(typed), pack.Cause(err))
}

func refuseMissing(typed string, who character, missing text.Text) error {
	if !who.exists() {
		return chat.Refuse(chat.BadInput, whyNobodyToRead, pack.Quote(typed))
	}
	return chat.Refuse(chat.BadInput, whyMissing, pack.Quote(typed), who.name, missing)
}

var (
	msgAbout        = text.New("BCDice の書き方でダイスを振ります", "Roll dice, written as for BCDice")
	msgAboutDice    = text.New("例：2D6+3>=9、AT3@4<=4、x3 1D100、パレットの行、表の名前。先頭に S でシークレット", "Such as 2D6+3>=9, AT3@4<=4, x3 1D100, a palette’s line or a table. Start with S for a secret roll")
	aboutAs         = text.New("だれのパレットと数値を使うか。省くと、いま遊んでいるキャラクター", "Whose palette and values to use. Left out, the character that you play now")
	whyRefused      = text.New("「{1}」は振れません。{2}\n例：`2D6+3>=9`、`AT3@4<=4`、`x3 1D100`", "“{1}” cannot be rolled. {2}\nExamples: `2D6+3>=9`, `AT3@4<=4`, `x3 1D100`")
	msgLeftUnfilled = text.New("⚠️ {1}。その部分は、そのままにしました。", "⚠️ Some of it was left as typed: {1}.")
	whyNoChange     = text.New("「{1}」は読めません。数値を変えるには `:HP-3`、`:HP+1D6`、`:HP=10` のように書きます。", "“{1}” cannot be read. A change is written as in `:HP-3`, `:HP+1D6` or `:HP=10`.")
	whyNoSuchName   = text.New("「{1}」という名前のロールや表はありません。候補から選ぶか、`2D6+3 名前` のようにダイスを先に書いてください。", "No saved roll or table is called “{1}”. Pick one of those suggested, or put the dice first, as in `2D6+3 name`.")
	whyMissing      = text.New("「{1}」は、{2}では使えません。{3}。`/palette edit` で `//名前=値` の行を足すか、`as:` で別のキャラクターを選んでください。", "“{1}” cannot be used for {2}: {3}. Add a line `//name=value` with `/palette edit`, or pick another character with `as:`.")
	whyNobodyToRead = text.New("「{1}」は、数値を読むキャラクターがいないので使えません。`as:` で選ぶか、`/character import` で読み込んでください。", "“{1}” has no character to read its values from. Pick one with `as:`, or bring one in with `/character import`.")
	whyHidden       = text.New("{1}の「{2}」はプレイヤーに非公開です。先頭に `S` を付けて、シークレットで振ってください。", "The “{2}” of {1} is hidden from the players. Put `S` first, to roll in secret.")
	whyNoPiece      = text.New("「{1}」で変えられるのは、戦闘に出ているコマだけです。`/join` で参加するか、`as:` でコマを選んでください。シートの数値は `/character edit` で変えられます。", "“{1}” changes only a piece in the battle. Come in with `/join`, or pick a piece with `as:`. `/character edit` changes a sheet.")
	whyVariable     = text.New("「{1}」はチャットパレットの変数です。`/palette edit` で書き換えてください。", "“{1}” is a variable of the chat palette. Change it with `/palette edit`.")
)

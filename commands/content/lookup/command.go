package lookup

import (
	"context"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Options that several commands have.
const (
	GameField = "game"
	FileField = "file"
)

// Group is a top-level command, and the entries that it deals with.
type Group struct {
	Path, PathJA     string
	Option, OptionJA string
	// Kind is empty for every kind.
	Kind pack.Kind
	Noun text.Text
	// Portrayed is who, of its entries, can have a portrait.
	Portrayed text.Text
}

// The groups.
var (
	Characters = Group{"character", "キャラクター", "character", "キャラクター", pack.Characters, text.New("キャラクター", "a character"), text.New("キャラクター", "a character")}
	Encounters = Group{"encounter", "エンカウンター", "encounter", "エンカウンター", pack.Encounters, text.New("エンカウンター", "an encounter"), text.New("エンカウンターの敵や領域", "an encounter’s enemies and domains")}
	Anything   = Group{"library", "ライブラリ", "entry", "項目", "", text.New("スキル・武器・エネミーなど", "a skill, weapon, enemy or the like"), text.New("エネミー", "an enemy")}
)

// EntryFunc acts on the entry at an address.
type EntryFunc func(request chat.Request, at control.Address) (chat.Reply, error)

// OnEntry declares a command that names one entry, which must be the caller's if own is set.
func (c *Finder) OnEntry(f Group, verb, verbJA string, about *text.Message, own bool, handle EntryFunc) chat.Command {
	return chat.Command{
		Path: f.Path + " " + verb, PathJA: f.PathJA + " " + verbJA, About: about.With(f.Noun),
		Options: []chat.Option{{Name: f.Option, NameJA: f.OptionJA, About: AboutName, Required: true, Suggested: true}},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			at, err := c.Find(request, f.Kind, request.Values[f.Option], verb)
			if err != nil {
				return chat.Reply{}, err
			}
			return handle(request, at)
		},
		Suggest: func(request chat.Request) ([]chat.Suggestion, error) { return c.Suggest(request, f.Kind, own) },
	}
}

// GameOption is the option that picks a game.
func (c *Finder) GameOption() chat.Option {
	option := chat.Option{Name: "game", NameJA: "ゲーム", About: aboutGame}
	for _, game := range c.Games {
		option.Choices = append(option.Choices, chat.Suggestion{Label: game.Info.Name, Value: string(game.Info.Format.System)})
	}
	return option
}

var (
	AboutName = text.New("名前", "Its name")
	aboutGame = text.New("どのゲームのものか", "Which game it is for")
)

// MsgNotFetched is for an attachment that could not be downloaded.
var MsgNotFetched = text.New("「{1}」を受け取れませんでした。もう一度添付してください。", "“{1}” could not be fetched. Attach it again.")

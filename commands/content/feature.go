// Package content is the commands that make and keep characters, encounters and their parts:
// /character, /encounter, /library and /pack. No game is named here.
package content

import (
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/table"
)

// handler answers the commands.
type handler struct {
	library *library.Library
	games   []*form.Game
	battle  []chat.Command
	tables  *table.Repository
	// reading admits one file at a time, which bounds the memory that uploads take.
	reading chan struct{}
}

// Feature returns the commands. battle holds /join and /battle start, which a card's buttons run.
func Feature(library *library.Library, tables *table.Repository, games []*form.Game, battle []chat.Command) chat.Feature {
	c := &handler{library, games, battle, tables, make(chan struct{}, 1)}
	commands := slices.Concat(c.family(characters), c.family(encounters), c.family(anything), c.fileCommands())
	commands = append(commands, c.legendCommand(), c.reviewCommand(), c.teachCommand(), c.wordsCommand())
	for i, command := range commands {
		commands[i].Run = once(command.Run)
	}
	return chat.Feature{Commands: commands, Routes: map[string]chat.Run{route: once(c.follow)}}
}

// once answers a repeated request with nothing.
func once(run chat.Run) chat.Run {
	return func(ctx context.Context, request chat.Request) (chat.Reply, error) {
		reply, err := run(ctx, request)
		if errors.Is(err, library.ErrRepeat) {
			return chat.Reply{}, nil
		}
		return reply, err
	}
}

// commandGroup is a top-level command, and the entries that it deals with.
type commandGroup struct {
	path, pathJA     string
	option, optionJA string
	// kind is empty for every kind.
	kind pack.Kind
	noun text.Text
	// portrayed is who, of its entries, can have a portrait.
	portrayed text.Text
}

var (
	characters = commandGroup{"character", "キャラクター", "character", "キャラクター", pack.Characters, text.New("キャラクター", "a character"), text.New("キャラクター", "a character")}
	encounters = commandGroup{"encounter", "エンカウンター", "encounter", "エンカウンター", pack.Encounters, text.New("エンカウンター", "an encounter"), text.New("エンカウンターの敵や領域", "an encounter’s enemies and domains")}
	anything   = commandGroup{"library", "ライブラリ", "entry", "項目", "", text.New("スキル・武器・エネミーなど", "a skill, weapon, enemy or the like"), text.New("エネミー", "an enemy")}
)

// entryAction acts on the entry at an address.
type entryAction func(request chat.Request, at address) (chat.Reply, error)

func (c *handler) family(f commandGroup) []chat.Command {
	what := c.gameOption()
	if f.kind == "" {
		what = c.kindOption()
	}
	return []chat.Command{
		{
			Path: f.path + " new", PathJA: f.pathJA + " 作成", About: aboutNew.With(f.noun), Options: []chat.Option{what},
			Run: func(_ context.Context, request chat.Request) (chat.Reply, error) { return c.start(request, f) },
		},
		c.onEntry(f, "edit", "編集", aboutEdit, false, c.edit),
		c.onEntry(f, "copy", "複製", aboutCopy, false, c.copy),
		c.onEntry(f, "show", "表示", aboutShow, false, c.show),
		c.onEntry(f, "delete", "削除", aboutDelete, true, c.confirmDelete),
		c.shareCommand(f),
		c.portraitCommand(f),
		{
			Path: f.path + " list", PathJA: f.pathJA + " 一覧", About: aboutList.With(f.noun),
			Options: []chat.Option{{Name: "search", NameJA: "検索", About: aboutSearch}},
			Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
				return c.list(request, address{kind: f.kind, stamp: searchStamp(request.Values["search"])})
			},
		},
	}
}

// onEntry declares a command that names one entry, which must be the caller's if own is set.
func (c *handler) onEntry(f commandGroup, verb, verbJA string, about *text.Message, own bool, handle entryAction) chat.Command {
	return chat.Command{
		Path: f.path + " " + verb, PathJA: f.pathJA + " " + verbJA, About: about.With(f.noun),
		Options: []chat.Option{{Name: f.option, NameJA: f.optionJA, About: aboutName, Required: true, Suggested: true}},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			at, err := c.find(request, f.kind, request.Values[f.option], verb)
			if err != nil {
				return chat.Reply{}, err
			}
			return handle(request, at)
		},
		Suggest: func(request chat.Request) ([]chat.Suggestion, error) { return c.suggest(request, f.kind, own) },
	}
}

func (c *handler) gameOption() chat.Option {
	option := chat.Option{Name: "game", NameJA: "ゲーム", About: aboutGame}
	for _, game := range c.games {
		option.Choices = append(option.Choices, chat.Suggestion{Label: game.Info.Name, Value: string(game.Info.Format.System)})
	}
	return option
}

func (c *handler) kindOption() chat.Option {
	option := chat.Option{Name: "kind", NameJA: "種類", About: aboutKind, Required: true}
	for _, game := range c.games {
		for _, section := range game.Info.Format.Sections {
			option.Choices = append(option.Choices, chat.Suggestion{
				Label: text.Aside(section.Name, game.Info.Name), Value: string(game.Info.Format.System) + ":" + string(section.Kind),
			})
		}
	}
	return option
}

// game returns nil for a system that is not played here.
func (c *handler) game(system pack.System) *form.Game {
	if i := slices.IndexFunc(c.games, func(game *form.Game) bool { return game.Info.Format.System == system }); i >= 0 {
		return c.games[i]
	}
	return nil
}

// gamesAsked returns the game in the request's option, or all of them.
func (c *handler) gamesAsked(system string) []*form.Game {
	if game := c.game(pack.System(system)); game != nil {
		return []*form.Game{game}
	}
	return c.games
}

// follow answers a button, a menu or a form.
func (c *handler) follow(ctx context.Context, request chat.Request) (chat.Reply, error) {
	at := parseToken(request.Token)
	switch at.verb {
	case verbPaste:
		return c.pasted(ctx, request, at)
	case verbTry:
		return c.try(ctx, request, at)
	case verbApply:
		return c.play(ctx, request, "gm refresh", "encounter", at)
	case verbJoin:
		return c.play(ctx, request, "join", "character", at)
	case verbStart:
		return c.play(ctx, request, "battle start", "encounter", at)
	case verbPick:
		picked := parseValue(request.Picked)
		picked.verb = at.argument
		at = picked
	case verbOpenCard:
		value, site, _ := strings.Cut(request.Picked, "#")
		at = parseValue(value).to(verbCard, site)
	case verbPages:
		at.verb, at.argument = verbEdit, request.Picked
	}
	if at.verb == verbPortrait {
		return c.followPortrait(ctx, request, at)
	}
	handle := map[string]entryAction{
		verbNew: c.create, verbEdit: c.edit, verbCopy: c.copy, verbSave: c.save, verbRetry: c.retry,
		verbShow: c.show, verbList: c.list, verbLegend: c.legend, verbShare: c.share, verbExport: c.export,
		verbDelete: c.confirmDelete, verbRemove: c.remove, verbReveal: c.show, verbUndo: c.undoImport, verbReplace: c.replace,
		verbSharing: c.sharing, verbPublish: c.publish, verbWithdraw: c.withdraw, verbLend: c.lend, verbUnlend: c.unlend, verbDecline: c.decline,
		verbReview: c.review, verbCard: c.showCard, verbNext: c.nextCard, verbSettle: c.settle, verbEither: c.either, verbFlavor: c.flavor,
		verbToGM: c.leaveToGM, verbCorrect: c.correct, verbByHand: c.byHand, verbReset: c.reset, verbAccept: c.accept, verbAcceptAll: c.acceptAll,
		verbTeach: c.teach, verbWords: c.words, verbUnteach: c.unteach,
	}[at.verb]
	if handle == nil {
		return chat.Reply{}, errGone
	}
	return handle(request, at)
}

// play runs one of the battle's commands on an entry, as if it had been typed.
func (c *handler) play(ctx context.Context, request chat.Request, path, option string, at address) (chat.Reply, error) {
	i := slices.IndexFunc(c.battle, func(command chat.Command) bool { return command.Path == path })
	if i < 0 {
		return chat.Reply{}, errGone
	}
	request.Kind, request.Command, request.Token, request.FromPrivate = chat.Typed, path, "", false
	request.Values = map[string]string{option: string(at.id)}
	return c.battle[i].Run(ctx, request)
}

var (
	aboutNew    = text.New("{1}をフォームで作ります", "Make {1} with a form")
	aboutEdit   = text.New("{1}を編集します", "Edit {1}")
	aboutCopy   = text.New("{1}を複製して、自分用に作り替えます", "Make your own copy of {1}")
	aboutShow   = text.New("{1}の内容を自分だけに表示します", "Read {1} privately")
	aboutDelete = text.New("{1}を削除します", "Delete {1}")
	aboutList   = text.New("{1}を一覧から選びます", "Pick {1} from a list")
	aboutSearch = text.New("名前や内容に含まれる言葉", "Words in the name or the text")
	aboutName   = text.New("名前", "Its name")
	aboutGame   = text.New("どのゲームのものか", "Which game it is for")
	aboutKind   = text.New("何を作るか", "What to make")

	errGone = chat.Refuse(chat.Stale, text.New("それはもうありません。`/library list` で今あるものを確かめてください。", "That is no longer there. See what is with `/library list`."))
)

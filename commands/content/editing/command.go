// Package editing is the commands that list, show, make, copy, edit and delete entries, and explain the notation.
package editing

import (
	"context"

	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Handler answers the commands and their controls.
type Handler struct{ *lookup.Finder }

// Commands returns a group's subcommands.
func (c *Handler) Commands(f lookup.Group) []chat.Command {
	what := c.GameOption()
	if f.Kind == "" {
		what = c.kindOption()
	}
	return []chat.Command{
		{
			Path: f.Path + " new", PathJA: f.PathJA + " 作成", About: aboutNew.With(f.Noun), Options: []chat.Option{what},
			Run: func(_ context.Context, request chat.Request) (chat.Reply, error) { return c.start(request, f) },
		},
		c.OnEntry(f, "edit", "編集", aboutEdit, false, c.Edit),
		c.OnEntry(f, "copy", "複製", aboutCopy, false, c.Copy),
		c.OnEntry(f, "show", "表示", aboutShow, false, c.Show),
		c.OnEntry(f, "delete", "削除", aboutDelete, true, c.ConfirmDelete),
		{
			Path: f.Path + " list", PathJA: f.PathJA + " 一覧", About: aboutList.With(f.Noun),
			Options: []chat.Option{{Name: "search", NameJA: "検索", About: aboutSearch}},
			Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
				return c.List(request, control.Address{Kind: f.Kind, Stamp: searchStamp(request.Values["search"])})
			},
		},
	}
}

func (c *Handler) kindOption() chat.Option {
	option := chat.Option{Name: "kind", NameJA: "種類", About: aboutKind, Required: true}
	for _, game := range c.Games {
		for _, section := range game.Info.Format.Sections {
			option.Choices = append(option.Choices, chat.Suggestion{
				Label: text.Aside(section.Name, game.Info.Name), Value: string(game.Info.Format.System) + ":" + string(section.Kind),
			})
		}
	}
	return option
}

var (
	aboutNew    = text.New("{1}をフォームで作ります", "Make {1} with a form")
	aboutEdit   = text.New("{1}を編集します", "Edit {1}")
	aboutCopy   = text.New("{1}を複製して、自分用に作り替えます", "Make your own copy of {1}")
	aboutShow   = text.New("{1}の内容を自分だけに表示します", "Read {1} privately")
	aboutDelete = text.New("{1}を削除します", "Delete {1}")
	aboutList   = text.New("{1}を一覧から選びます", "Pick {1} from a list")
	aboutSearch = text.New("名前や内容に含まれる言葉", "Words in the name or the text")
	aboutKind   = text.New("何を作るか", "What to make")
)

// Package commands is the one table of commands that every way in runs. Its subpackages are the
// features; this package routes requests to them and words what goes wrong.
package commands

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Router is the chat.Handler.
type Router struct {
	commands []chat.Command
	byPath   map[string]chat.Command
	routes   map[string]chat.Run
}

// NewRouter joins features into one handler.
func NewRouter(features ...chat.Feature) *Router {
	r := &Router{byPath: map[string]chat.Command{}, routes: map[string]chat.Run{}}
	for _, feature := range features {
		r.commands = append(r.commands, feature.Commands...)
		maps.Copy(r.routes, feature.Routes)
	}
	for _, command := range r.commands {
		r.byPath[command.Path] = command
		if name := command.OnMessage.EN; name != "" {
			r.byPath[name] = command
		}
	}
	return r
}

// Commands implements chat.Handler.
func (r *Router) Commands() []chat.Command { return r.commands }

// Handle implements chat.Handler.
func (r *Router) Handle(ctx context.Context, request chat.Request) chat.Reply {
	if request.Kind == chat.Typing {
		return chat.Reply{Suggestions: r.suggest(request)}
	}
	run := r.byPath[request.Command].Run
	route, _, _ := strings.Cut(request.Token, "|")
	if request.Kind != chat.Typed {
		run = r.routes[route]
	}
	if run == nil {
		return request.Refuse(chat.Refuse(chat.Unknown, whyUnknown))
	}
	reply, err := run(ctx, request)
	var refusal *chat.Refusal
	switch {
	case err == nil:
		return reply
	case errors.As(err, &refusal):
		return request.Refuse(refusal)
	case errors.Is(err, table.ErrNewer), errors.Is(err, library.ErrNewer):
		return request.Refuse(chat.Refuse(chat.Failed, whyNewer))
	}
	// The user is left out, since some commands promise that nobody learns who gave them.
	slog.Error("command failed", "command", request.Command, "route", route, "channel", request.Place.Channel, "error", err)
	if errors.Is(err, store.ErrDamaged) {
		return request.Refuse(chat.Refuse(chat.Failed, whyDamaged))
	}
	return request.Refuse(chat.Refuse(chat.Failed, whyFailed))
}

// suggest narrows a command's suggestions to what has been typed.
func (r *Router) suggest(request chat.Request) []chat.Suggestion {
	list := r.byPath[request.Command].Suggest
	if list == nil {
		return nil
	}
	all, err := list(request)
	if err != nil {
		if _, refused := errors.AsType[*chat.Refusal](err); !refused {
			slog.Error("autocomplete failed", "command", request.Command, "option", request.Focused, "channel", request.Place.Channel, "error", err)
		}
		return nil
	}
	typed := text.Fold(request.Values[request.Focused])
	all = slices.DeleteFunc(all, func(s chat.Suggestion) bool {
		label := text.Freeze(s.Label)
		return !strings.Contains(text.Fold(s.Value+"\n"+label.JA+"\n"+label.EN), typed)
	})
	return all[:min(len(all), chat.MaxSuggestions)]
}

var (
	whyUnknown = text.New("そのコマンドやボタンは、このボットにはありません。`/help` で使えるものを確認できます。", "The bot has no such command or button. `/help` lists what it has.")
	whyFailed  = text.New("データの読み書きに失敗したため、この操作は行われていません。これまでの内容は残っています。もう一度試し、続くようならボットの管理者に知らせてください（ディスクの空きが足りないのかもしれません）。", "The bot could not read or save its data, so this was not done. Nothing earlier is lost. Try again, and if it goes on, tell whoever runs the bot: its disk may be full.")
	whyDamaged = text.New("保存されたデータの一部が壊れていて読み出せないため、この操作は行われていません。ボットの管理者に修復（`bot db salvage`）を頼んでください。ほかのチャンネルでは遊べるかもしれません。", "Some of the stored data is damaged, so this was not done. Ask whoever runs the bot to repair it (`bot db salvage`). Other channels may still work.")
	whyNewer   = text.New("このデータは、より新しい版のボットで保存されています。ボットの管理者に更新を頼んでください。", "A newer version of the bot stored this. Ask whoever runs the bot to upgrade it.")
)

// Package content is the commands that make and keep characters, encounters and their parts:
// /character, /encounter, /library and /pack. No game is named here. It joins the commands of its
// subpackages, and leads each of their controls to its handler.
package content

import (
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/commands/content/control"
	"shinpan/commands/content/editing"
	"shinpan/commands/content/exporting"
	"shinpan/commands/content/form"
	"shinpan/commands/content/importing"
	"shinpan/commands/content/lookup"
	"shinpan/commands/content/portrait"
	"shinpan/commands/content/review"
	"shinpan/commands/content/sharing"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/table"
)

// handler leads each control to the package that answers it.
type handler struct {
	*lookup.Finder
	editing   *editing.Handler
	review    *review.Handler
	importing *importing.Handler
	exporting *exporting.Handler
	portrait  *portrait.Handler
	sharing   *sharing.Handler
	battle    []chat.Command
}

// Feature returns the commands. battle holds /join and /battle start, which a card's buttons run.
func Feature(library *library.Library, tables *table.Repository, games []*form.Game, battle []chat.Command) chat.Feature {
	finder := &lookup.Finder{Library: library, Games: games, Tables: tables}
	c := &handler{
		Finder: finder, battle: battle, editing: &editing.Handler{Finder: finder}, review: &review.Handler{Finder: finder}, importing: importing.New(finder),
		exporting: &exporting.Handler{Finder: finder}, portrait: &portrait.Handler{Finder: finder}, sharing: &sharing.Handler{Finder: finder},
	}
	commands := slices.Concat(c.importing.Commands(), c.exporting.Commands())
	for _, f := range []lookup.Group{lookup.Characters, lookup.Encounters, lookup.Anything} {
		commands = append(append(commands, c.editing.Commands(f)...), c.sharing.Command(f), c.portrait.Command(f))
	}
	commands = append(commands, c.editing.LegendCommand(), c.review.ReviewCommand(), c.review.TeachCommand(), c.review.WordsCommand())
	for i, command := range commands {
		commands[i].Run = once(command.Run)
	}
	return chat.Feature{Commands: commands, Routes: map[string]chat.Run{control.Route: once(c.follow)}}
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

// follow answers a button, a menu or a form.
func (c *handler) follow(ctx context.Context, request chat.Request) (chat.Reply, error) {
	at := control.ParseToken(request.Token)
	switch at.Verb {
	case control.Paste:
		return c.importing.Pasted(ctx, request, at)
	case control.Try:
		return c.review.Try(ctx, request, at)
	case control.Apply:
		return c.play(ctx, request, "gm refresh", "encounter", at)
	case control.Join:
		return c.play(ctx, request, "join", "character", at)
	case control.Start:
		return c.play(ctx, request, "battle start", "encounter", at)
	case control.Pick:
		picked := control.ParseValue(request.Picked)
		picked.Verb = at.Argument
		at = picked
	case control.OpenCard:
		value, site, _ := strings.Cut(request.Picked, "#")
		at = control.ParseValue(value).To(control.Reading, site)
	case control.Pages:
		at.Verb, at.Argument = control.Edit, request.Picked
	}
	if at.Verb == control.Portrait {
		return c.portrait.Follow(ctx, request, at)
	}
	handle := map[string]lookup.EntryFunc{
		control.New: c.editing.Create, control.Edit: c.editing.Edit, control.Copy: c.editing.Copy, control.Save: c.editing.Save,
		control.Show: c.editing.Show, control.List: c.editing.List, control.Legend: c.editing.Legend, control.Delete: c.editing.ConfirmDelete,
		control.Remove: c.editing.Remove, control.Reveal: c.editing.Show, control.Retry: c.retry,

		control.Share: c.exporting.ExportEntry, control.Export: c.exporting.ExportSheet,

		control.Undo: c.importing.UndoImport, control.Replace: c.importing.Replace,

		control.Sharing: c.sharing.Show, control.Publish: c.sharing.Publish, control.Withdraw: c.sharing.Withdraw, control.Lend: c.sharing.Lend,
		control.Unlend: c.sharing.Unlend, control.Decline: c.sharing.Decline,

		control.Review: c.review.List, control.Reading: c.review.ShowCard, control.Next: c.review.NextCard, control.Settle: c.review.Settle,
		control.Either: c.review.Either, control.Flavor: c.review.Flavor, control.ToGM: c.review.LeaveToGM, control.Correct: c.review.Correct,
		control.ByHand: c.review.ByHand, control.Reset: c.review.Reset, control.Accept: c.review.Accept, control.AcceptAll: c.review.AcceptAll,
		control.Teach: c.review.Teach, control.Words: c.review.Words, control.Unteach: c.review.Unteach,
	}[at.Verb]
	if handle == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	return handle(request, at)
}

// play runs one of the battle's commands on an entry, as if it had been typed.
func (c *handler) play(ctx context.Context, request chat.Request, path, option string, at control.Address) (chat.Reply, error) {
	i := slices.IndexFunc(c.battle, func(command chat.Command) bool { return command.Path == path })
	if i < 0 {
		return chat.Reply{}, lookup.ErrGone
	}
	request.Kind, request.Command, request.Token, request.FromPrivate = chat.Typed, path, "", false
	request.Values = map[string]string{option: string(at.ID)}
	return c.battle[i].Run(ctx, request)
}

func (c *handler) retry(request chat.Request, at control.Address) (chat.Reply, error) {
	draft, err := c.Library.Draft(request.Place.Guild, request.User.ID)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case draft.Form != at.Draft():
		return chat.Reply{}, chat.Refuse(chat.Stale, whyNoDraft)
	case at.From == control.AsCorrection:
		return c.review.OfferCorrection(request, at, draft.Values)
	case at.Kind == "":
		return c.importing.ImportForm(at, draft.Values), nil
	}
	return c.editing.OpenForm(request, at.To(control.Save, at.Argument), draft.Values)
}

var (
	whyNoDraft = text.New("この下書きは、保存済みか、新しい下書きに置き換わっています。`/library list` で確かめてください。", "That draft has been saved, or replaced by a newer one. Check with `/library list`.")
)

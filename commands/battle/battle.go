// Package battle is what every command of a battle shares, for any game: who may do what, how one
// change runs on and is stored, and what the table is told. The commands are in its subpackages.
package battle

import (
	"context"
	"time"

	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Catalogs finds what a user can bring to a battle.
type Catalogs interface {
	Catalog(guild chat.GuildID, user chat.UserID, system pack.System) (pack.Catalog, error)
	ShelfFor(request chat.Request, system pack.System) (*library.Shelf, error)
	Offers(request chat.Request, query library.Query, systems ...pack.System) ([]library.NamedRecord, error)
	Resolve(request chat.Request, kind pack.Kind, typed string, systems ...pack.System) (string, error)
}

// Handler runs the battles of every channel.
type Handler struct {
	Tables   *table.Repository
	Catalogs Catalogs
	Dice     dice.Source
	Paint    view.Painter
	// Now is the clock that pings, reminders and deadlines go by.
	Now func() time.Time

	presses recentPresses
}

// Query is a request that reads a table with a battle on it.
type Query struct {
	*Handler
	*table.Table
	chat.Request
	// Control is what the pressed button, or the form, carries.
	Control render.Token
}

// NewQuery returns a request's reading of a table, which may have no battle.
func (r *Handler) NewQuery(t *table.Table, request chat.Request) Query {
	return Query{r, t, request, render.ParseToken(request.Token)}
}

func (r *Handler) read(request chat.Request) (Query, error) {
	t, err := r.Tables.Read(request.Place)
	if err != nil {
		return Query{}, err
	}
	l := r.NewQuery(t, request)
	return l, l.NeedBattle()
}

// Querying returns a command that changes nothing.
func (r *Handler) Querying(show func(Query) (chat.Reply, error)) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		r.presses.note(request, r.Now())
		l, err := r.read(request)
		if err != nil {
			return chat.Reply{}, err
		}
		return show(l)
	}
}

// Me is whoever made the request.
func (l Query) Me() chat.UserID { return l.Request.User.ID }

// Stamp is that of the controls that are shown now.
func (l Query) Stamp() render.Stamp { return view.Stamp(l.Table) }

// Privately replies to the user alone.
func (l Query) Privately(body text.Text, rows []chat.Row) (chat.Reply, error) {
	return chat.Say(l.Whisper(body, rows...)), nil
}

// Catalog is the requester's own. Nobody, a GM included, draws on another person's.
func (l Query) Catalog() (pack.Catalog, error) {
	return l.Catalogs.Catalog(l.Request.Place.Guild, l.Me(), l.System)
}

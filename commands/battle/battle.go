// Package battle holds the commands of a battle, for any game: who may do what, and what the table
// is told. The rules are the game's, and the wording of boards and panels is package render's.
package battle

import (
	"context"
	"slices"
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
	Offers(request chat.Request, query library.Query, systems ...pack.System) ([]library.Offer, error)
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

// Feature returns the battle commands.
func (r *Handler) Feature() chat.Feature {
	routes := map[render.Route]chat.Run{
		render.ToAct:      r.pressAction,
		render.ToPlan:     r.pressPlan,
		render.ToAmounts:  r.mutating(pickAmounts),
		render.ToDice:     r.mutating(enterRoll),
		render.ToCard:     r.pressCard,
		render.ToStart:    r.pressStart,
		render.ToPanel:    r.querying(openPanel),
		render.ToPieces:   r.querying(listPieces),
		render.ToJoin:     r.pressJoin,
		render.ToNarrate:  r.pressNarrate,
		render.ToUndo:     r.undo,
		render.ToStanding: r.pressStanding,
		render.ToRules:    r.pressRule,
		render.ToReplay:   r.querying(pressReplay),
		render.ToTools:    r.pressTool,
		render.ToAdjust:   r.mutating(adjust),
	}
	feature := chat.Feature{Routes: map[string]chat.Run{}, Commands: slices.Concat(
		r.lifecycleCommands(), r.joinCommands(), r.actionCommands(), r.tableCommands(),
		r.ruleCommands(), r.overrideCommands(), r.rosterCommands(), r.seatCommands(), r.settingCommands(),
		r.paceCommands(), r.awayCommands(), r.markCommands())}
	for route, run := range routes {
		feature.Routes[string(route)] = run
	}
	return feature
}

func (r *Handler) tableCommands() []chat.Command {
	return []chat.Command{
		{Path: "panel", PathJA: "パネル", About: text.New("いま自分にできることを、自分だけに表示します", "Show what you can do now, to you alone"), Run: r.querying(openPanel)},
		r.cardCommand(), r.refreshCommand(),
		{Path: "undo", PathJA: "取り消し", About: text.New("直前の行動や回答を取り消します", "Take back the last action or answer"), Options: []chat.Option{asOption, sayOption}, Run: r.undo, Suggest: r.suggesting(nil)},
		{Path: "say", PathJA: "描写", About: text.New("セリフや描写を戦闘ログに残します", "Add a line of narration to the battle"), Run: r.mutating(narrateOnly), Suggest: r.suggesting(nil), Options: []chat.Option{
			{Name: "text", NameJA: "内容", About: sayOption.About, Required: true}, asOption,
		}},
		{Path: "always", PathJA: "自動回答", About: text.New("毎回同じ答えでよい質問を設定します", "Give a standing answer to a prompt that you never want"), Options: []chat.Option{asOption}, Run: r.querying(showStanding), Suggest: r.suggesting(nil)},
	}
}

// query is a request that reads a table with a battle on it.
type query struct {
	*Handler
	*table.Table
	chat.Request
	token render.Token
}

func (r *Handler) newQuery(t *table.Table, request chat.Request) query {
	return query{r, t, request, render.ParseToken(request.Token)}
}

func (r *Handler) read(request chat.Request) (query, error) {
	t, err := r.Tables.Read(request.Place)
	if err != nil {
		return query{}, err
	}
	l := r.newQuery(t, request)
	return l, l.needBattle()
}

// querying returns a command that changes nothing.
func (r *Handler) querying(show func(query) (chat.Reply, error)) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		r.presses.note(request, r.Now())
		l, err := r.read(request)
		if err != nil {
			return chat.Reply{}, err
		}
		return show(l)
	}
}

func (l query) me() chat.UserID { return l.Request.User.ID }

func (l query) stamp() render.Stamp { return view.Stamp(l.Table) }

func (l query) whisper(body text.Text, rows []chat.Row) (chat.Reply, error) {
	return chat.Say(l.Whisper(body, rows...)), nil
}

// catalog is the requester's own. Nobody, a GM included, draws on another person's.
func (l query) catalog() (pack.Catalog, error) {
	return l.Catalogs.Catalog(l.Request.Place.Guild, l.me(), l.System)
}

const (
	noBattle  chat.Code = "no_battle"
	notSeated chat.Code = "not_seated"
)

func (l query) needBattle() error {
	if l.Battle == nil {
		return chat.Refuse(noBattle, whyNoBattle)
	}
	return nil
}

func (l query) needGM() error {
	switch {
	case l.Battle == nil:
		return l.needBattle()
	case l.IsGM(l.me()):
		return nil
	case len(l.GMs) == 0:
		return chat.Refuse(chat.Forbidden, whyNoGM)
	default:
		return chat.Refuse(chat.Forbidden, whyGMOnly, l.Table.User(l.GMs[0]).Mention())
	}
}

func (l query) needSeat() error {
	if l.Seated(l.me()) {
		return nil
	}
	return &chat.Refusal{Code: notSeated, Why: whyNotSeated, Rows: chat.Rows(l.stamp().JoinButton())}
}

// stale refuses a button that has lost its meaning, and shows what can be done instead.
func (l query) stale() error {
	refusal := chat.Refuse(chat.Stale, whyStale)
	if l.Battle != nil && l.Seated(l.me()) {
		panel := view.Panel(l.Table, l.me(), view.Foremost(l.Table, l.me()))
		var err error
		if panel.Result, err = l.catchUp(0); err != nil {
			return err
		}
		body, rows := render.Panel(panel, 0)
		refusal.Why, refusal.Rows = text.Lines(refusal.Why, body), rows
	}
	return refusal
}

func openPanel(l query) (chat.Reply, error) {
	if !l.Seated(l.me()) && l.Running() {
		return listCharacters(l)
	}
	if err := l.needSeat(); err != nil {
		return chat.Reply{}, err
	}
	piece, found := l.taggedPiece(0)
	if !found || !l.token.NamesPanel() || !l.MayAct(l.me(), piece) {
		piece = view.Foremost(l.Table, l.me())
	}
	panel := view.Panel(l.Table, l.me(), piece)
	// Nobody should agree to a judgment without having seen a pause, or a wish that has changed.
	absence := either(l.Running() && l.Decided(), 0, longAbsence)
	var err error
	if panel.Result, err = l.catchUp(absence); err != nil {
		return chat.Reply{}, err
	}
	reply, err := l.whisper(render.Panel(panel, l.token.Page))
	reply.Messages[0].Picture = l.Paint.Portrait(l.Table, piece)
	return reply, err
}

func listPieces(l query) (chat.Reply, error) {
	if err := l.needSeat(); err != nil {
		return chat.Reply{}, err
	}
	return l.whisper(render.Pieces(l.stamp(), view.Pieces(l.Table, l.me()), l.token.Page))
}

var (
	whyNoBattle  = text.New("このチャンネルに戦闘はありません。GMが `/battle start` で始められます。", "There is no battle in this channel. A GM opens one with `/battle start`.")
	whyGMOnly    = text.New("これはGMの操作です。{1}に頼んでください。", "Only the GM can do that. Ask {1}.")
	whyNoGM      = text.New("この戦闘にはGMがいません。`/gm takeover` で引き継げます。", "This battle has no GM. `/gm takeover` makes you one.")
	whyNotSeated = text.New("あなたのコマはこの戦闘にいません。`/join` で参加してください。", "You have no piece in this battle. Come in with `/join`.")
	whyStale     = text.New("このボタンはもう古くなっています。何も変更していません。いちばん下の盤面のボタンを使ってください。", "That button is out of date, so nothing was changed. Use the buttons on the newest board.")
)

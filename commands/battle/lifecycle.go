package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/library"
)

const battleOpen chat.Code = "battle_open"

// lifecycleCommands open, show and close a battle.
func (r *Handler) lifecycleCommands() []chat.Command {
	return []chat.Command{
		{Path: "battle start", PathJA: "戦闘 開始", About: text.New("戦闘を開きます。開いた人がGMになります", "Open a battle. You are its GM"), Run: r.mutating(start), Suggest: r.suggestEncounters, Options: []chat.Option{
			{Name: "encounter", NameJA: "エンカウンター", About: text.New("サンプルか、自分で作ったもの", "A sample, or one of your own"), Required: true, Suggested: true}, asOption, sayOption,
		}},
		{Path: "battle show", PathJA: "戦闘 表示", About: text.New("盤面をもう一度表示します", "Show the board again"), Run: r.querying(show)},
		{Path: "battle log", PathJA: "戦闘 ログ", About: text.New("戦闘のリプレイをファイルで受け取ります", "Get a replay of the battle as a file"), Options: []chat.Option{battleOption}, Run: r.querying(showLog), Suggest: r.suggesting(suggestPastBattles)},
		{Path: "battle end", PathJA: "戦闘 終了", About: text.New("GM：戦闘をすぐに閉じます。取り消しで再開できます", "GM: close the battle at once. Undo reopens it"), Options: []chat.Option{asOption, sayOption}, Run: r.asGM(end), Suggest: r.suggesting(nil)},
	}
}

// encounter is one that a user can start.
type encounter struct {
	game  combat.Game
	entry pack.Entry
	scope pack.Catalog
}

// encounters lists a user's own first and the samples last, so that their ids shadow across games.
func (r *Handler) encounters(request chat.Request) ([]encounter, []candidate[pack.ID], error) {
	var all []encounter
	for _, game := range r.Tables.Games() {
		catalog, err := r.Catalogs.Catalog(request.Place.Guild, request.User.ID, game.Info().Format.System)
		if err != nil {
			return nil, nil, err
		}
		for _, entry := range catalog.All(pack.Encounters) {
			_, scope := catalog.Find(pack.Encounters, entry.Heading().ID)
			all = append(all, encounter{game, entry, scope})
		}
	}
	slices.SortStableFunc(all, func(a, b encounter) int { return len(b.scope) - len(a.scope) })
	among := make([]candidate[pack.ID], len(all))
	for i, one := range all {
		among[i] = candidate[pack.ID]{one.entry.Heading().ID, one.entry.Heading().Name, one.game.Info().Name}
	}
	return all, among, nil
}

func (r *Handler) suggestEncounters(request chat.Request) ([]chat.Suggestion, error) {
	if request.Focused == asOption.Name {
		return nil, nil
	}
	offers, err := r.Catalogs.Offers(request, library.Query{Kind: pack.Encounters, Typed: request.Values[request.Focused]})
	among := make([]candidate[pack.ID], len(offers))
	for i, offer := range offers {
		game := slices.IndexFunc(r.Tables.Games(), func(game combat.Game) bool { return game.Info().Format.System == offer.System })
		among[i] = candidate[pack.ID]{offer.Heading().ID, offer.Called, text.List(r.Tables.Games()[game].Info().Name, offer.Note())}
	}
	return suggestions(among), err
}

func start(c *mutation) error {
	if c.Running() {
		return chat.Refuse(battleOpen, whyBattleOpen, c.Battle.Base().Title)
	}
	all, among, err := c.encounters(c.Request)
	if err != nil {
		return err
	}
	typed, err := c.Catalogs.Resolve(c.Request, pack.Encounters, c.Values["encounter"])
	if err != nil {
		return err
	}
	i, err := pick(typed, among, whyNoSuchEncounter)
	if err != nil {
		return err
	}
	chosen := all[i]
	c.run.Tell(msgOpens, chosen.entry.Heading().Name, chosen.game.Info().Name)
	if err := c.Open(c.run, chosen.game, chosen.entry, chosen.scope, c.me()); err != nil {
		return err
	}
	c.run.Renewed, c.awaited = true, nil
	if !slices.Contains(c.Briefed, c.System) {
		c.Briefed = append(c.Briefed, c.System)
		c.after = func() (text.Text, []chat.Row) { return c.ruleSheet(c.Game) }
	}
	return c.narrate(combat.NoPiece)
}

func show(l query) (chat.Reply, error) {
	return chat.Say(render.Board(view.Board(l.Table, l.Paint), text.Bold(l.Battle.Base().Title))), nil
}

func end(c *mutation) error {
	if !c.Running() {
		return chat.Refuse(chat.Code(combat.WrongPhase), whyOver)
	}
	c.run.Tell(msgEnds)
	c.Battle.Close(c.run)
	c.run.Renewed = true
	return nil
}

var (
	msgOpens           = text.New("⚔️ **{1}**（{2}）", "⚔️ **{1}** ({2})")
	msgEnds            = text.New("🛠️ GM：戦闘を閉じました。`/undo` で再開できます。", "🛠️ GM: closes the battle. `/undo` reopens it.")
	whyBattleOpen      = text.New("このチャンネルでは「{1}」が進行中です。GMが `/battle end` で閉じるか、別のチャンネルやスレッドで始めてください。GMが不在なら、サーバーを管理できる人が `/gm takeover` で引き継げます。", "“{1}” is still open here. Its GM can close it with `/battle end`, or you can use another channel or thread. If the GM is gone, a server manager can use `/gm takeover`.")
	whyNoSuchEncounter = text.New("{1}というエンカウンターは見つかりません。候補から選ぶか、`/encounter new` で作ってください。", "There is no encounter {1}. Pick one of those suggested, or make one with `/encounter new`.")
	whyOver            = text.New("戦闘はもう終わっています。次の戦闘は `/battle start` で始められます。", "The battle is over already. `/battle start` opens the next one.")
)

package setup

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/commands/battle/settings"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/library"
)

const battleOpen chat.Code = "battle_open"

// lifecycleCommands open, show and close a battle.
func (r handler) lifecycleCommands() []chat.Command {
	return []chat.Command{
		{Path: "battle start", PathJA: "戦闘 開始", About: text.New("戦闘を開きます。開いた人がGMになります", "Open a battle. You are its GM"), Run: r.Mutating(start), Suggest: r.suggestEncounters, Options: []chat.Option{
			{Name: "encounter", NameJA: "エンカウンター", About: text.New("サンプルか、自分で作ったもの", "A sample, or one of your own"), Required: true, Suggested: true}, battle.AsOption, battle.SayOption,
		}},
		{Path: "battle show", PathJA: "戦闘 表示", About: text.New("盤面をもう一度表示します", "Show the board again"), Run: r.Querying(show)},
		{Path: "battle end", PathJA: "戦闘 終了", About: text.New("GM：戦闘をすぐに閉じます。取り消しで再開できます", "GM: close the battle at once. Undo reopens it"), Options: []chat.Option{battle.AsOption, battle.SayOption}, Run: r.AsGM(End), Suggest: r.Suggesting(nil)},
	}
}

// encounter is one that a user can start.
type encounter struct {
	game  combat.Game
	entry pack.Entry
	scope pack.Catalog
}

// encounters lists a user's own first and the samples last, so that their ids shadow across games.
func encounters(l battle.Query) ([]encounter, []match.Candidate[pack.ID], error) {
	var all []encounter
	for _, game := range l.Tables.Games() {
		catalog, err := l.Catalogs.Catalog(l.Request.Place.Guild, l.Me(), game.Info().Format.System)
		if err != nil {
			return nil, nil, err
		}
		for _, entry := range catalog.All(pack.Encounters) {
			_, scope := catalog.Find(pack.Encounters, entry.Heading().ID)
			all = append(all, encounter{game, entry, scope})
		}
	}
	slices.SortStableFunc(all, func(a, b encounter) int { return len(b.scope) - len(a.scope) })
	among := make([]match.Candidate[pack.ID], len(all))
	for i, one := range all {
		among[i] = match.Candidate[pack.ID]{ID: one.entry.Heading().ID, Name: one.entry.Heading().Name, Note: one.game.Info().Name}
	}
	return all, among, nil
}

func (r handler) suggestEncounters(request chat.Request) ([]chat.Suggestion, error) {
	if request.Focused == battle.AsOption.Name {
		return nil, nil
	}
	offers, err := r.Catalogs.Offers(request, library.Query{Kind: pack.Encounters, Typed: request.Values[request.Focused]})
	among := make([]match.Candidate[pack.ID], len(offers))
	for i, offer := range offers {
		game := slices.IndexFunc(r.Tables.Games(), func(game combat.Game) bool { return game.Info().Format.System == offer.System })
		among[i] = match.Candidate[pack.ID]{ID: offer.Heading().ID, Name: offer.Called, Note: text.List(r.Tables.Games()[game].Info().Name, offer.Note())}
	}
	return match.Suggestions(among), err
}

func start(c *battle.Mutation) error {
	if c.Running() {
		return chat.Refuse(battleOpen, whyBattleOpen, c.Battle.Base().Title)
	}
	all, among, err := encounters(c.Query)
	if err != nil {
		return err
	}
	typed, err := c.Catalogs.Resolve(c.Request, pack.Encounters, c.Values["encounter"])
	if err != nil {
		return err
	}
	i, err := match.Pick(typed, among, battle.WhyNoSuchEncounter)
	if err != nil {
		return err
	}
	chosen := all[i]
	c.Run.Tell(msgOpens, chosen.entry.Heading().Name, chosen.game.Info().Name)
	if err := c.Open(c.Run, chosen.game, chosen.entry, chosen.scope, c.Me()); err != nil {
		return err
	}
	c.Run.Renewed, c.WereAwaited = true, nil
	if !slices.Contains(c.Briefed, c.System) {
		c.Briefed = append(c.Briefed, c.System)
		c.After = func() (text.Text, []chat.Row) { return settings.RuleSheet(c.Query, c.Game) }
	}
	return c.Narrate(combat.NoPiece)
}

func show(l battle.Query) (chat.Reply, error) {
	return chat.Say(render.Board(view.Board(l.Table, l.Paint), text.Bold(l.Battle.Base().Title))), nil
}

// End closes the battle at once.
func End(c *battle.Mutation) error {
	if !c.Running() {
		return chat.Refuse(chat.Code(combat.WrongPhase), battle.WhyOver)
	}
	c.Run.Tell(msgEnds)
	c.Battle.Close(c.Run)
	c.Run.Renewed = true
	return nil
}

var (
	msgOpens      = text.New("⚔️ **{1}**（{2}）", "⚔️ **{1}** ({2})")
	msgEnds       = text.New("🛠️ GM：戦闘を閉じました。`/undo` で再開できます。", "🛠️ GM: closes the battle. `/undo` reopens it.")
	whyBattleOpen = text.New("このチャンネルでは「{1}」が進行中です。GMが `/battle end` で閉じるか、別のチャンネルやスレッドで始めてください。GMが不在なら、サーバーを管理できる人が `/gm takeover` で引き継げます。", "“{1}” is still open here. Its GM can close it with `/battle end`, or you can use another channel or thread. If the GM is gone, a server manager can use `/gm takeover`.")
)

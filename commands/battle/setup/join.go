package setup

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/library"
	"shinpan/store/table"
)

func (r handler) joinCommands() []chat.Command {
	return []chat.Command{{
		Path: "join", PathJA: "参加", About: text.New("キャラクターを選んで戦闘に参加します", "Join the battle with a character"),
		Options: []chat.Option{
			{Name: "character", NameJA: "キャラクター", About: text.New("サンプルか、自分で作ったもの。省くと一覧から選べます", "A sample, or one of your own. Leave it out to pick from a list"), Suggested: true}, battle.AsOption, battle.SayOption,
		},
		Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			if request.Values["character"] == "" {
				return r.Querying(ListCharacters)(ctx, request)
			}
			return r.Mutating(func(c *battle.Mutation) error { return join(c, c.Values["character"]) })(ctx, request)
		},
		Suggest: r.Suggesting(suggestCharacters),
	}}
}

func suggestCharacters(l battle.Query) ([]chat.Suggestion, error) {
	free := func(r *library.Record) bool { return !hasJoined(l, r) }
	offers, err := l.Catalogs.Offers(l.Request, library.Query{Kind: pack.Characters, Typed: l.Values[l.Focused], Wanted: free}, l.System)
	among := make([]match.Candidate[pack.ID], len(offers))
	for i, offer := range offers {
		among[i] = match.Candidate[pack.ID]{ID: offer.Heading().ID, Name: offer.Called, Note: offer.Note()}
	}
	return match.Suggestions(among), err
}

// freeCharacters lists those that the user could bring and that are not in the battle.
func freeCharacters(l battle.Query) ([]pack.Entry, error) {
	catalog, err := l.Catalog()
	if err != nil {
		return nil, err
	}
	shelf, err := l.Catalogs.ShelfFor(l.Request, l.System)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(catalog.All(pack.Characters), func(entry pack.Entry) bool { return hasJoined(l, shelf.Record(pack.KeyOf(entry))) }), nil
}

func hasJoined(l battle.Query, r *library.Record) bool {
	_, in := combat.FindPiece(l.Battle, combat.PieceID(l.Character(r.Heading().ID, r.Owner.ID, l.Me()).As))
	return in
}

func join(c *battle.Mutation, typed string) error {
	if err := c.NeedBattle(); err != nil {
		return err
	}
	piece, err := seatCharacter(c, typed, c.Me(), slices.Contains(c.Invited, c.Me()))
	if err != nil {
		return err
	}
	c.Actor, c.Invited = piece, table.Without(c.Invited, c.Me())
	return c.Narrate(piece)
}

// seatCharacter brings in one of the requester's characters, for a player.
func seatCharacter(c *battle.Mutation, typed string, player chat.UserID, invited bool) (combat.PieceID, error) {
	catalog, err := c.Catalog()
	if err == nil {
		typed, err = c.Catalogs.Resolve(c.Request, pack.Characters, typed, c.System)
	}
	if err != nil {
		return combat.NoPiece, err
	}
	among := match.Entries(catalog.All(pack.Characters))
	i, err := match.Pick(typed, among, whyNoSuchCharacter)
	if err != nil {
		return combat.NoPiece, err
	}
	character, scope := catalog.Find(pack.Characters, among[i].ID)
	shelf, err := c.Catalogs.ShelfFor(c.Request, c.System)
	if err != nil {
		return combat.NoPiece, err
	}
	who := c.Character(among[i].ID, shelf.Record(pack.KeyOf(character)).Owner.ID, player)
	c.RememberCharacter(who)
	return combat.PieceID(who.As), c.Refused(c.Battle.Join(c.Run, distinct(c.Query, character, who.As), scope, combat.Player(player), invited))
}

// distinct gives a character its id at this table, and numbers a name that another piece has.
func distinct(l battle.Query, character pack.Entry, id pack.ID) pack.Entry {
	head := character.Heading()
	name := head.Name
	taken := func(p combat.Piece) bool {
		return p.ID != combat.PieceID(id) && (p.Name.Is(name.JA) || p.Name.Is(name.EN))
	}
	for n := 2; slices.ContainsFunc(l.Battle.Pieces(), taken); n++ {
		name = text.Freeze(text.Join(nil, head.Name, text.Int(n)))
	}
	character = pack.Renamed(character, name)
	character.Heading().ID = id
	return character
}

// ListCharacters offers the characters that the user can join with.
func ListCharacters(l battle.Query) (chat.Reply, error) {
	free, err := freeCharacters(l)
	if err != nil {
		return chat.Reply{}, err
	}
	shelf, err := l.Catalogs.ShelfFor(l.Request, l.System)
	if err != nil {
		return chat.Reply{}, err
	}
	buttons := make([]chat.Button, len(free))
	for i, entry := range free {
		head := entry.Heading()
		buttons[i] = l.Stamp().Button(render.ToJoin, "character:"+string(head.ID), shelf.Call(shelf.Record(pack.KeyOf(entry))), string(head.ID))
	}
	lines := []text.Text{askCharacter}
	// A short list has room to introduce everyone.
	for i := 0; i < len(free) && len(free) <= chat.MaxRowButtons*2; i++ {
		if head := free[i].Heading(); head.Text.OrNil() != nil {
			intro := text.Name{JA: text.Clip(head.Text.In(text.JA), maxIntro), EN: text.Clip(head.Text.In(text.EN), maxIntro)}
			lines = append(lines, text.Pair(text.Bold(head.Name), intro))
		}
	}
	return l.Privately(text.Lines(lines...), l.Stamp().Pages(buttons, l.Control.Page, nil, render.ToJoin))
}

const maxIntro = 100

func (r handler) pressJoin(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(0) == "" {
		return r.Querying(ListCharacters)(ctx, request)
	}
	return r.Mutating(func(c *battle.Mutation) error {
		if c.Control.Battle != c.ButtonKey() {
			return c.Stale()
		}
		return join(c, c.Control.Arg(0))
	})(ctx, request)
}

var (
	askCharacter       = text.New("どのキャラクターで参加しますか？ 自分のキャラクターは `/character new` で作れます。", "Which character do you play? You can make your own with `/character new`.")
	whyNoSuchCharacter = text.New("{1}というキャラクターは、このゲーム用には見つかりません。候補から選ぶか、`/character new` で作ってください。", "There is no character {1} for this game. Pick one of those suggested, or make one with `/character new`.")
)

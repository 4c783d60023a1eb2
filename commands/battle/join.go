package battle

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/library"
	"shinpan/store/table"
)

func (r *Handler) joinCommands() []chat.Command {
	return []chat.Command{{
		Path: "join", PathJA: "参加", About: text.New("キャラクターを選んで戦闘に参加します", "Join the battle with a character"),
		Options: []chat.Option{
			{Name: "character", NameJA: "キャラクター", About: text.New("サンプルか、自分で作ったもの。省くと一覧から選べます", "A sample, or one of your own. Leave it out to pick from a list"), Suggested: true}, asOption, sayOption,
		},
		Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			if request.Values["character"] == "" {
				return r.querying(listCharacters)(ctx, request)
			}
			return r.mutating(func(c *mutation) error { return c.join(c.Values["character"]) })(ctx, request)
		},
		Suggest: r.suggesting(suggestCharacters),
	}}
}

func suggestCharacters(l query) ([]chat.Suggestion, error) {
	free := func(r *library.Record) bool { return !l.hasJoined(r) }
	offers, err := l.Catalogs.Offers(l.Request, library.Query{Kind: pack.Characters, Typed: l.Values[l.Focused], Wanted: free}, l.System)
	among := make([]candidate[pack.ID], len(offers))
	for i, offer := range offers {
		among[i] = candidate[pack.ID]{offer.Heading().ID, offer.Called, offer.Note()}
	}
	return suggestions(among), err
}

func entryCandidates(entries []pack.Entry) []candidate[pack.ID] {
	among := make([]candidate[pack.ID], len(entries))
	for i, entry := range entries {
		among[i] = candidate[pack.ID]{id: entry.Heading().ID, name: entry.Heading().Name}
	}
	return among
}

// freeCharacters lists those that the user could bring and that are not in the battle.
func (l query) freeCharacters() ([]pack.Entry, error) {
	catalog, err := l.catalog()
	if err != nil {
		return nil, err
	}
	shelf, err := l.Catalogs.ShelfFor(l.Request, l.System)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(catalog.All(pack.Characters), func(entry pack.Entry) bool { return l.hasJoined(shelf.Record(pack.KeyOf(entry))) }), nil
}

func (l query) hasJoined(r *library.Record) bool {
	_, in := combat.FindPiece(l.Battle, combat.PieceID(l.Character(r.Heading().ID, r.Owner.ID, l.me()).As))
	return in
}

func (c *mutation) join(typed string) error {
	if err := c.needBattle(); err != nil {
		return err
	}
	piece, err := c.seat(typed, c.me(), slices.Contains(c.Invited, c.me()))
	if err != nil {
		return err
	}
	c.piece, c.Invited = piece, table.Without(c.Invited, c.me())
	return c.narrate(piece)
}

// seat brings in one of the requester's characters, for a player.
func (c *mutation) seat(typed string, player chat.UserID, invited bool) (combat.PieceID, error) {
	catalog, err := c.catalog()
	if err == nil {
		typed, err = c.Catalogs.Resolve(c.Request, pack.Characters, typed, c.System)
	}
	if err != nil {
		return combat.NoPiece, err
	}
	among := entryCandidates(catalog.All(pack.Characters))
	i, err := pick(typed, among, whyNoSuchCharacter)
	if err != nil {
		return combat.NoPiece, err
	}
	character, scope := catalog.Find(pack.Characters, among[i].id)
	shelf, err := c.Catalogs.ShelfFor(c.Request, c.System)
	if err != nil {
		return combat.NoPiece, err
	}
	who := c.Character(among[i].id, shelf.Record(pack.KeyOf(character)).Owner.ID, player)
	c.RememberCharacter(who)
	return combat.PieceID(who.As), c.refused(c.Battle.Join(c.run, c.distinct(character, who.As), scope, combat.Player(player), invited))
}

// distinct gives a character its id at this table, and numbers a name that another piece has.
func (l query) distinct(character pack.Entry, id pack.ID) pack.Entry {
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

func listCharacters(l query) (chat.Reply, error) {
	free, err := l.freeCharacters()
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
		buttons[i] = l.stamp().Button(render.ToJoin, "character:"+string(head.ID), shelf.Call(shelf.Record(pack.KeyOf(entry))), string(head.ID))
	}
	lines := []text.Text{askCharacter}
	// A short list has room to introduce everyone.
	for i := 0; i < len(free) && len(free) <= chat.MaxRowButtons*2; i++ {
		if head := free[i].Heading(); head.Text.OrNil() != nil {
			intro := text.Name{JA: text.Clip(head.Text.In(text.JA), maxIntro), EN: text.Clip(head.Text.In(text.EN), maxIntro)}
			lines = append(lines, text.Pair(text.Bold(head.Name), intro))
		}
	}
	return l.whisper(text.Lines(lines...), l.stamp().Pages(buttons, l.token.Page, nil, render.ToJoin))
}

const maxIntro = 100

func (r *Handler) pressJoin(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if render.ParseToken(request.Token).Arg(0) == "" {
		return r.querying(listCharacters)(ctx, request)
	}
	return r.mutating(func(c *mutation) error {
		if c.token.Battle != c.ButtonKey() {
			return c.stale()
		}
		return c.join(c.token.Arg(0))
	})(ctx, request)
}

var (
	askCharacter       = text.New("どのキャラクターで参加しますか？ 自分のキャラクターは `/character new` で作れます。", "Which character do you play? You can make your own with `/character new`.")
	whyNoSuchCharacter = text.New("{1}というキャラクターは、このゲーム用には見つかりません。候補から選ぶか、`/character new` で作ってください。", "There is no character {1} for this game. Pick one of those suggested, or make one with `/character new`.")
)

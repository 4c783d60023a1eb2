package battle

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// The most that one /gm add brings, and the last cell or line.
const (
	maxAdded    = 30
	maxPosition = 6
)

var playerOption = chat.Option{Name: "player", NameJA: "プレイヤー", About: text.New("相手", "The person"), Type: chat.UserOption, Required: true}

// rosterCommands add, remove and hand over pieces.
func (r *Handler) rosterCommands() []chat.Command {
	return []chat.Command{
		r.gmCommand("add", "追加", text.New("エネミー・領域・キャラクターを戦闘に加えます", "Add an enemy, a domain or a character"), add,
			chat.Option{Name: "what", NameJA: "追加するもの", About: text.New("加えるもの", "What to add"), Suggested: true},
			chat.Option{Name: "count", NameJA: "数", About: text.New("何体か。省くと1", "How many; 1 if left out"), Type: chat.IntegerOption},
			chat.Option{Name: "position", NameJA: "位置", About: text.New("戦列またはセル", "The line or the cell"), Type: chat.IntegerOption},
			chat.Option{Name: playerOption.Name, NameJA: playerOption.NameJA, About: text.New("キャラクターを動かす人。これだけ指定すると、その人の途中参加を許可します", "Who plays the character. By itself, it lets them join late"), Type: chat.UserOption}),
		r.gmCommand("remove", "除外", text.New("コマを戦闘から取り除きます", "Take a piece out of the battle"), onPiece(func(c *mutation, p combat.Piece) error {
			return c.refused(c.Battle.Remove(c.run, p.ID))
		}), pieceOption),
		r.gmCommand("give", "コマ譲渡", text.New("コマを別の人に渡します", "Hand a piece to another player"), onPiece(give), pieceOption, playerOption),
	}
}

// player returns the user named by the player option, or else the requester.
func (l query) player() chat.User {
	id := chat.UserID(l.Values[playerOption.Name])
	if id == "" || id == l.me() {
		return l.Request.User
	}
	return chat.User{ID: id, Name: cmp.Or(l.Names[id], l.Table.User(id).Name)}
}

// additions lists what the GM can add: first so many enemy pieces, then characters.
func (l query) additions() (among []candidate[pack.ID], enemies int, err error) {
	catalog, err := l.catalog()
	if err != nil {
		return nil, 0, err
	}
	spare := named(l.Battle.Reinforcements(catalog))
	free, err := l.freeCharacters()
	return append(spare, entryCandidates(free)...), len(spare), err
}

func add(c *mutation) error {
	player := c.player()
	c.RememberName(player)
	if c.Values["what"] == "" {
		return c.invite(player)
	}
	among, enemies, err := c.additions()
	if err != nil {
		return err
	}
	i, err := pick(c.Values["what"], among, whyNothingToAdd)
	switch {
	case err != nil:
		return err
	case i < enemies:
		return c.reinforce(among[i].id)
	}
	c.run.Tell(msgBrings, player.Mention())
	_, err = c.seat(string(among[i].id), player.ID, true)
	return err
}

// invite lets a player join late, with a character of their own.
func (c *mutation) invite(player chat.User) error {
	if c.Values[playerOption.Name] == "" {
		return chat.Refuse(chat.BadInput, whyAddWhat)
	}
	c.Invited = append(table.Without(c.Invited, player.ID), player.ID)
	c.run.Tell(msgInvites, player.Mention())
	return nil
}

func (c *mutation) reinforce(id pack.ID) error {
	catalog, err := c.catalog()
	if err != nil {
		return err
	}
	many, err := count(c.Values["count"], 1, maxAdded)
	if err != nil {
		return err
	}
	position, err := count(c.Values["position"], 0, maxPosition)
	if err != nil {
		return err
	}
	return c.refused(c.Battle.Reinforce(c.run, catalog, id, many, position))
}

func give(c *mutation, piece combat.Piece) error {
	player := c.player()
	seat := combat.Player(player.ID)
	// An enemy that goes back to a GM is every GM's again.
	if piece.Side == combat.Enemies && c.IsGM(player.ID) {
		seat = ""
	}
	c.RememberName(player)
	c.Battle.Base().Seat(piece.ID, seat)
	c.Battle.Reseated(piece.ID)
	c.run.Tell(msgGives, piece.Name, player.Mention())
	return nil
}

var (
	msgInvites      = text.New("🛠️ GM：{1}を招きました。`/join` で参加できます。", "🛠️ GM: invites {1}, who can now `/join`.")
	whyAddWhat      = text.New("加えるものを `what:` で選ぶか、途中から参加する人を `player:` で指定してください。", "Pick what to add with `what:`, or name someone who joins late with `player:`.")
	msgBrings       = text.New("🛠️ GM：{1}のキャラクターを加えます。", "🛠️ GM: brings in a character for {1}.")
	msgGives        = text.New("🛠️ GM：{1}を{2}に渡しました。", "🛠️ GM: hands {1} to {2}.")
	whyNothingToAdd = text.New("{1}は追加できるものの中にありません。候補から選んでください。ほかの人のキャラクターは、`player:` だけを指定して招き、本人に `/join` してもらいます。", "{1} is not among what can be added. Pick one of those suggested. For someone else’s character, give only `player:`, and they can `/join`.")
)

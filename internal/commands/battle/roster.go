package battle

import (
	"cmp"

	"shinpan/internal/chat"
	"shinpan/internal/combat"
	"shinpan/internal/pack"
	"shinpan/internal/text"
)

// The most that one /gm add brings, and the last cell or line.
const (
	maxAdded    = 30
	maxPosition = 6
)

var playerOption = chat.Option{Name: "player", NameJA: "プレイヤー", About: text.New("相手", "The person"), Type: chat.UserOption, Required: true}

// rosterCommands add, remove and hand over pieces.
func (r *Referee) rosterCommands() []chat.Command {
	return []chat.Command{
		r.gmCommand("add", "追加", text.New("エネミー・領域・キャラクターを戦闘に加えます", "Add an enemy, a domain or a character"), add,
			chat.Option{Name: "what", NameJA: "追加するもの", About: text.New("加えるもの", "What to add"), Required: true, Suggested: true},
			chat.Option{Name: "count", NameJA: "数", About: text.New("何体か。省くと1", "How many; 1 if left out"), Type: chat.IntegerOption},
			chat.Option{Name: "position", NameJA: "位置", About: text.New("戦列またはセル", "The line or the cell"), Type: chat.IntegerOption},
			chat.Option{Name: playerOption.Name, NameJA: playerOption.NameJA, About: text.New("キャラクターを動かす人。省くと自分", "Who plays the character; you if left out"), Type: chat.UserOption}),
		r.gmCommand("remove", "除外", text.New("コマを戦闘から取り除きます", "Take a piece out of the battle"), onPiece(func(c *change, p combat.Piece) error {
			delete(c.Habits, p.ID)
			return c.refused(c.Battle.Remove(c.run, p.ID))
		}), pieceOption),
		r.gmCommand("give", "コマ譲渡", text.New("コマを別の人に渡します", "Hand a piece to another player"), onPiece(give), pieceOption, playerOption),
	}
}

// player returns the user named by the player option, or else the requester.
func (l look) player() chat.User {
	id := chat.UserID(l.Values[playerOption.Name])
	if id == "" || id == l.me() {
		return l.Request.User
	}
	return chat.User{ID: id, Name: cmp.Or(l.Request.Names[id], l.Table.User(id).Name)}
}

func (l look) suggestAdditions() ([]chat.Suggestion, error) {
	catalog, err := l.catalog(l.me())
	if err != nil {
		return nil, err
	}
	free, err := l.freeCharacters(l.player().ID)
	return suggestions(append(named(l.Battle.Reinforcements(catalog)), entryCandidates(free)...)), err
}

func add(c *change) error {
	catalog, err := c.catalog(c.me())
	if err != nil {
		return err
	}
	player := c.player()
	free, err := c.freeCharacters(player.ID)
	if err != nil {
		return err
	}
	spare := named(c.Battle.Reinforcements(catalog))
	among := append(spare[:len(spare):len(spare)], entryCandidates(free)...)
	i, err := pick(c.Values["what"], among, whyNothingToAdd)
	if err != nil {
		return err
	}
	if i >= len(spare) {
		c.Meet(player)
		c.run.Tell(msgInvites, player.Mention())
		return c.joinAs(string(among[i].id), player.ID, true)
	}
	return c.reinforce(catalog, among[i].id)
}

func (c *change) reinforce(catalog pack.Catalog, id pack.ID) error {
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

func give(c *change, piece combat.Piece) error {
	player := c.player()
	seat := combat.Player(player.ID)
	// An enemy that goes back to a GM is every GM's again.
	if piece.Side == combat.Enemies && c.IsGM(player.ID) {
		seat = ""
	}
	c.Meet(player)
	c.Battle.Base().Seat(piece.ID, seat)
	c.Battle.Reseated(piece.ID)
	delete(c.Habits, piece.ID)
	c.run.Tell(msgGives, piece.Name, player.Mention())
	return nil
}

var (
	msgInvites      = text.New("🛠️ GM：{1}のキャラクターを加えます。", "🛠️ GM: brings in a character for {1}.")
	msgGives        = text.New("🛠️ GM：{1}を{2}に渡しました。", "🛠️ GM: hands {1} to {2}.")
	whyNothingToAdd = text.New("{1}は追加できるものの中にありません。候補から選んでください。ほかの人のキャラクターなら `player:` も指定します。", "{1} is not among what can be added. Pick one of those suggested. For someone else’s character, give `player:` too.")
)

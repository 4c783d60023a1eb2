package setup

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// The most that one /gm add brings, and the last cell or line.
const (
	maxAdded    = 30
	maxPosition = 6
)

// rosterCommands add, remove and hand over pieces.
func (r handler) rosterCommands() []chat.Command {
	adding := r.GMCommand("add", "追加", text.New("エネミー・領域・キャラクターを戦闘に加えます", "Add an enemy, a domain or a character"), add,
		chat.Option{Name: "what", NameJA: "追加するもの", About: text.New("加えるもの", "What to add"), Suggested: true},
		chat.Option{Name: "count", NameJA: "数", About: text.New("何体か。省くと1", "How many; 1 if left out"), Type: chat.IntegerOption, Min: 1, Max: maxAdded},
		chat.Option{Name: "position", NameJA: "位置", About: text.New("戦列またはセル", "The line or the cell"), Type: chat.IntegerOption, Min: 1, Max: maxPosition},
		chat.Option{Name: battle.PlayerOption.Name, NameJA: battle.PlayerOption.NameJA, About: text.New("キャラクターを動かす人。これだけ指定すると、その人の途中参加を許可します", "Who plays the character. By itself, it lets them join late"), Type: chat.UserOption})
	adding.Suggest = r.SuggestingToGM(func(l battle.Query) ([]chat.Suggestion, error) {
		among, _, err := additions(l)
		return match.Suggestions(among), err
	})
	return []chat.Command{
		adding,
		r.GMCommand("remove", "除外", text.New("コマを戦闘から取り除きます", "Take a piece out of the battle"), battle.OnPiece(func(c *battle.Mutation, p combat.Piece) error {
			return c.Refused(c.Battle.Remove(c.Run, p.ID))
		}), battle.PieceOption),
		r.GMCommand("give", "コマ譲渡", text.New("コマを別の人に渡します", "Hand a piece to another player"), battle.OnPiece(give), battle.PieceOption, battle.PlayerOption),
	}
}

// additions lists what the GM can add: first so many enemy pieces, then characters.
func additions(l battle.Query) (among []match.Candidate[pack.ID], enemies int, err error) {
	catalog, err := l.Catalog()
	if err != nil {
		return nil, 0, err
	}
	spare := match.Named(l.Battle.Reinforcements(catalog))
	free, err := freeCharacters(l)
	return append(spare, match.Entries(free)...), len(spare), err
}

func add(c *battle.Mutation) error {
	player := c.Player()
	c.RememberName(player)
	if c.Values["what"] == "" {
		return invite(c, player)
	}
	among, enemies, err := additions(c.Query)
	if err != nil {
		return err
	}
	i, err := match.Pick(c.Values["what"], among, whyNothingToAdd)
	switch {
	case err != nil:
		return err
	case i < enemies:
		return reinforce(c, among[i].ID)
	}
	c.Run.Tell(msgBrings, player.Mention())
	_, err = seatCharacter(c, string(among[i].ID), player.ID, true)
	return err
}

// invite lets a player join late, with a character of their own.
func invite(c *battle.Mutation, player chat.User) error {
	if c.Values[battle.PlayerOption.Name] == "" {
		return chat.Refuse(chat.BadInput, whyAddWhat)
	}
	c.Invited = append(table.Without(c.Invited, player.ID), player.ID)
	c.Run.Tell(msgInvites, player.Mention())
	return nil
}

func reinforce(c *battle.Mutation, id pack.ID) error {
	catalog, err := c.Catalog()
	if err != nil {
		return err
	}
	many, err := battle.ReadCount(c.Values["count"], 1, maxAdded)
	if err != nil {
		return err
	}
	position, err := battle.ReadCount(c.Values["position"], 0, maxPosition)
	if err != nil {
		return err
	}
	return c.Refused(c.Battle.Reinforce(c.Run, catalog, id, many, position))
}

func give(c *battle.Mutation, piece combat.Piece) error {
	player := c.Player()
	seat := combat.Player(player.ID)
	// An enemy that goes back to a GM is every GM's again.
	if piece.Side == combat.Enemies && c.IsGM(player.ID) {
		seat = ""
	}
	c.RememberName(player)
	c.Battle.Base().Seat(piece.ID, seat)
	c.Battle.Reseated(piece.ID)
	c.Run.Tell(msgGives, piece.Name, player.Mention())
	return nil
}

var (
	msgInvites      = text.New("🛠️ GM：{1}を招きました。`/join` で参加できます。", "🛠️ GM: invites {1}, who can now `/join`.")
	whyAddWhat      = text.New("加えるものを `what:` で選ぶか、途中から参加する人を `player:` で指定してください。", "Pick what to add with `what:`, or name someone who joins late with `player:`.")
	msgBrings       = text.New("🛠️ GM：{1}のキャラクターを加えます。", "🛠️ GM: brings in a character for {1}.")
	msgGives        = text.New("🛠️ GM：{1}を{2}に渡しました。", "🛠️ GM: hands {1} to {2}.")
	whyNothingToAdd = text.New("{1}は追加できるものの中にありません。候補から選んでください。ほかの人のキャラクターは、`player:` だけを指定して招き、本人に `/join` してもらいます。", "{1} is not among what can be added. Pick one of those suggested. For someone else’s character, give only `player:`, and they can `/join`.")
)

package table

import (
	"errors"
	"log/slog"
	"maps"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

var deletedLine = text.Name{JA: "（本人の希望で削除されました）", EN: "(deleted at its author’s request)"}

// DeleteServer deletes everything that is stored for a server.
func (k *Repository) DeleteServer(guild chat.GuildID) error {
	server := k.server(guild)
	server.Lock()
	defer server.Unlock()
	err := k.db.Update(func(tx *store.Tx) error { return tx.DeleteGuild(guild) })
	if err == nil {
		k.timers.dropServer(guild)
	}
	return err
}

// Forget deletes a user from every table of a server, after whatever also deletes. Their pieces
// pass to the GM, and tables that knew them lose their undo steps. Each table has a commit of its
// own, so that one which cannot be read holds up no other; whole is false if there was any.
func (k *Repository) Forget(guild chat.GuildID, user chat.UserID, also func(*store.Tx) error) (whole bool, err error) {
	server := k.server(guild)
	server.Lock()
	defer server.Unlock()
	var places []chat.Place
	alsoErr := k.db.Update(also)
	if alsoErr != nil && !errors.Is(alsoErr, store.ErrDamaged) {
		return false, alsoErr
	}
	listErr := k.db.View(func(tx *store.Tx) (err error) { places, err = tx.Places(guild); return err })
	whole = alsoErr == nil && listErr == nil
	for _, place := range places {
		if err := k.db.Update(func(tx *store.Tx) error { return k.forgetAt(tx, place, user) }); err != nil && !errors.Is(err, errStranger) {
			slog.Error("could not delete a person from a table", "server", guild, "channel", place.Channel, "cause", err)
			whole = false
		}
	}
	return whole, nil
}

// errStranger saves the commit of a table that does not know the user.
var errStranger = errors.New("the table does not know the user")

func (k *Repository) forgetAt(tx *store.Tx, place chat.Place, user chat.UserID) error {
	stored, found, err := tx.Table(place)
	if err != nil {
		return err
	}
	t, err := k.unpack(place, stored, found)
	if err != nil {
		return err
	}
	if _, known := t.Known[user]; !known && !t.Seated(user) {
		return errStranger
	}
	if err := t.unseat(user); err != nil {
		return err
	}
	snapshot, err := t.encode()
	if err != nil {
		return err
	}
	if stored, err = t.pack(snapshot); err != nil {
		return err
	}
	return errors.Join(tx.ClearUndo(place), tx.PutTable(place, stored), tx.RewriteLog(place, func(entry *store.LogEntry) (changed bool) {
		changed, entry.GMs = slices.Contains(entry.GMs, user), Without(entry.GMs, user)
		for i, line := range entry.Lines {
			if slices.Contains(line.People, user) {
				entry.Lines[i], changed = store.Line{Text: deletedLine, Public: line.Public}, true
			}
		}
		return changed
	}))
}

// unseat takes a user out of the table, and out of its latest battle of every game.
func (t *Table) unseat(user chat.UserID) error {
	delete(t.Known, user)
	delete(t.Waits, user)
	delete(t.Acted, user)
	maps.DeleteFunc(t.Away, func(player, standIn chat.UserID) bool { return player == user || standIn == user })
	maps.DeleteFunc(t.StandingAnswers, func(key standingKey, _ map[combat.PromptKind]combat.Choice) bool {
		return strings.HasSuffix(string(key), "|"+string(user))
	})
	t.GMs, t.Campaign, t.Invited = Without(t.GMs, user), Without(t.Campaign, user), Without(t.Invited, user)
	t.forgetCharactersOf(user)
	unseat := func() error {
		for piece, player := range t.Battle.Base().Seats {
			if player == combat.Player(user) {
				t.Battle.Base().Seat(piece, "")
				t.Battle.Reseated(piece)
			}
		}
		return nil
	}
	for _, game := range t.repository.games {
		if _, played := t.Battles[game.Info().Format.System]; !played {
			continue
		}
		if err := t.WithBattleOf(game, unseat); err != nil {
			return err
		}
	}
	return nil
}

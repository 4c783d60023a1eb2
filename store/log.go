package store

import (
	"encoding/json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// logs maps a channel, a battle's number and an entry's number to a stamp and the entry.
const logs bucket = "log"

// Entry is the record of one command.
type Entry struct {
	// Battle numbers the battles of a table, rising.
	Battle int    `json:"battle"`
	Lines  []Line `json:"lines"`
}

// Line is one thing that happened. It is for the GM alone unless it is Public.
type Line struct {
	Text   text.Name `json:"text"`
	Public bool      `json:"public,omitempty"`
	// People lists those whose name or own words the line holds, so that it can be deleted.
	People []chat.UserID `json:"people,omitempty"`
}

func battleKey(place chat.Place, battle int) []byte {
	return numbered(channelKey(place.Channel), uint64(battle))
}

// AppendLog adds an entry to the end of its battle's log.
func (tx *Tx) AppendLog(place chat.Place, entry Entry) error {
	battle := battleKey(place, entry.Battle)
	key := numbered(battle, tx.lastNumber(logs, place.Guild, battle)+1)
	return tx.putEntry(place.Guild, key, stamp(tx.now), entry)
}

func (tx *Tx) putEntry(guild chat.GuildID, key, stamp []byte, entry Entry) error {
	data, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	return tx.put(logs, guild, key, append(stamp, data...))
}

// Log returns a battle's entries, oldest first.
func (tx *Tx) Log(place chat.Place, battle int) ([]Entry, error) {
	records := tx.scan(logs, place.Guild, battleKey(place, battle))
	entries := make([]Entry, len(records))
	for i, r := range records {
		if err := json.Unmarshal(r.value[stampSize:], &entries[i]); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// RewriteLog offers every entry of a place to rewrite, and stores those that it changed.
func (tx *Tx) RewriteLog(place chat.Place, rewrite func(*Entry) (changed bool)) error {
	for _, r := range tx.scan(logs, place.Guild, channelKey(place.Channel)) {
		var entry Entry
		if err := json.Unmarshal(r.value[stampSize:], &entry); err != nil {
			return err
		}
		if !rewrite(&entry) {
			continue
		}
		if err := tx.putEntry(place.Guild, r.key, r.value[:stampSize], entry); err != nil {
			return err
		}
	}
	return nil
}

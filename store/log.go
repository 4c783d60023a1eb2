package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"iter"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/internal/chat"
)

// logs maps a channel, a battle's number and an entry's number to a stamp, then the entry and its
// board, as a delta against the entries before it in its group. In format 1 an entry is plain JSON,
// with only its Battle and Lines.
const logs bucket = "log"

const (
	// groupSize bounds the entries that must be read to reach one, or that a bad page takes with it.
	groupSize = 16
	// maxHistory is how much of a group's earlier entries is the next one's base.
	maxHistory = 32 << 10
)

func battleKey(place chat.Place, battle int) []byte {
	return numbered(channelKey(place.Channel), uint64(battle))
}

// groupOf returns the key of the first entry in an entry's group.
func groupOf(key []byte) []byte {
	battle := key[:len(key)-8]
	return numbered(battle, (binary.BigEndian.Uint64(key[len(battle):])-1)/groupSize*groupSize+1)
}

// A logRecord is an entry that is expanded but not decoded.
type logRecord struct {
	key, stamp, data, board []byte
	// plain marks one of format 1, which is no part of a later one's base.
	plain bool
}

func (r logRecord) decode() (entry LogEntry, err error) {
	entry.Board = r.board
	err = json.Unmarshal(r.data, &entry)
	return entry, err
}

func (r *logRecord) encode(entry LogEntry) (err error) {
	r.board = entry.Board
	r.data, err = json.Marshal(entry)
	return err
}

// A logGroup is a group's records, and the base of the next.
type logGroup struct {
	records []logRecord
	history []byte
}

func (g *logGroup) add(r logRecord) {
	if g.records = append(g.records, r); r.plain {
		return
	}
	if g.history == nil {
		g.history = make([]byte, 0, maxHistory)
	}
	// Making room first keeps the history in one array.
	excess := len(g.history) + len(r.data) + len(r.board) - maxHistory
	g.history = slices.Delete(g.history, 0, min(max(excess, 0), len(g.history)))
	g.history = append(append(g.history, r.data...), r.board...)
	g.history = g.history[max(0, len(g.history)-maxHistory):]
}

// readGroup returns the group of an entry, which need not exist. It leaves out those whose base is lost.
func (tx *Tx) readGroup(guild chat.GuildID, key []byte) (logGroup, error) {
	return tx.readInto(logGroup{}, guild, key)
}

// readInto is readGroup in the memory of an empty group.
func (tx *Tx) readInto(group logGroup, guild chat.GuildID, key []byte) (_ logGroup, err error) {
	found, first := tx.find(logs, guild), groupOf(key)
	if found == nil {
		return group, nil
	}
	cursor := found.Cursor()
	for key, value := cursor.Seek(first); key != nil && bytes.Equal(groupOf(key), first); key, value = cursor.Next() {
		value = bytes.Clone(value)
		r := logRecord{key: bytes.Clone(key), stamp: value[:stampSize:stampSize], data: value[stampSize:], plain: value[stampSize] == '{'}
		if !r.plain {
			if r.data, r.board, err = tx.expandAgainst(group.history, r.data); errors.Is(err, errBaseLost) {
				continue
			} else if err != nil {
				return group, err
			}
		}
		group.add(r)
	}
	return group, nil
}

// groups returns the first key of each group under a prefix.
func (tx *Tx) groups(guild chat.GuildID, prefix []byte) (firsts [][]byte) {
	tx.walk(logs, guild, prefix, func(key, _ []byte) {
		if first := groupOf(key); len(firsts) == 0 || !bytes.Equal(first, firsts[len(firsts)-1]) {
			firsts = append(firsts, first)
		}
	})
	return firsts
}

// putRecord stores a record as the last of its group.
func (tx *Tx) putRecord(guild chat.GuildID, group *logGroup, r logRecord) error {
	value, err := tx.compressAgainst(group.history, r.stamp, r.data, r.board)
	if err != nil {
		return err
	}
	r.plain = false
	group.add(r)
	return tx.put(logs, guild, r.key, value)
}

// AppendLog adds an entry to the end of its battle's log.
func (tx *Tx) AppendLog(place chat.Place, entry LogEntry) (EntryID, error) {
	battle := battleKey(place, entry.Battle)
	id := EntryID{entry.Battle, tx.lastNumber(logs, place.Guild, battle) + 1}
	r := logRecord{key: numbered(battle, id.Number), stamp: stamp(tx.now)}
	memory := scratch.Get().(*[maxHistory]byte)
	defer scratch.Put(memory)
	group, err := tx.readInto(logGroup{history: memory[:0]}, place.Guild, r.key)
	if err := errors.Join(err, r.encode(entry)); err != nil {
		return id, err
	}
	return id, tx.putRecord(place.Guild, &group, r)
}

// Log returns a battle's entries, oldest first.
func (tx *Tx) Log(place chat.Place, battle int) (entries []LogEntry, err error) {
	for _, first := range tx.groups(place.Guild, battleKey(place, battle)) {
		group, err := tx.readGroup(place.Guild, first)
		if err != nil {
			return nil, err
		}
		for _, r := range group.records {
			entry, err := r.decode()
			if err != nil {
				return nil, err
			}
			entries = append(entries, entry)
		}
	}
	return entries, nil
}

// LogEnds is the first and the last entry of a battle's log.
type LogEnds struct{ First, Last LogEntry }

// Logs lists a place's logs, the oldest first.
func (tx *Tx) Logs(place chat.Place) (all []LogEnds, err error) {
	channel := channelKey(place.Channel)
	for groups := tx.groups(place.Guild, channel); len(groups) > 0; {
		battle := groups[0][:len(channel)+8]
		end := slices.IndexFunc(append(groups, nil), func(first []byte) bool { return !bytes.HasPrefix(first, battle) })
		first, err := tx.firstReadable(place.Guild, slices.All(groups[:end]))
		if err != nil {
			return nil, err
		}
		last, err := tx.firstReadable(place.Guild, slices.Backward(groups[:end]))
		if err != nil {
			return nil, err
		}
		if groups = groups[end:]; first == nil {
			continue
		}
		var ends LogEnds
		if ends.First, err = first[0].decode(); err != nil {
			return nil, err
		}
		if ends.Last, err = last[len(last)-1].decode(); err != nil {
			return nil, err
		}
		all = append(all, ends)
	}
	return all, nil
}

// firstReadable returns the records of the first of some groups that has any.
func (tx *Tx) firstReadable(guild chat.GuildID, groups iter.Seq2[int, []byte]) ([]logRecord, error) {
	for _, first := range groups {
		if group, err := tx.readGroup(guild, first); err != nil || group.records != nil {
			return group.records, err
		}
	}
	return nil, nil
}

// MarkUndone marks an entry as taken back, if it is still there.
func (tx *Tx) MarkUndone(place chat.Place, id EntryID) error {
	key := numbered(battleKey(place, id.Battle), id.Number)
	return tx.rewriteGroup(place.Guild, key, func(r logRecord, entry *LogEntry) bool {
		if !bytes.Equal(r.key, key) {
			return false
		}
		entry.Undone, entry.Board = true, nil
		return true
	})
}

// RewriteLog offers every entry of a place to rewrite, and stores those that it changed.
func (tx *Tx) RewriteLog(place chat.Place, rewrite func(*LogEntry) (changed bool)) error {
	return tx.rewrite(place, func(_ logRecord, entry *LogEntry) bool { return rewrite(entry) })
}

func (tx *Tx) rewrite(place chat.Place, rewrite func(logRecord, *LogEntry) (changed bool)) error {
	for _, first := range tx.groups(place.Guild, channelKey(place.Channel)) {
		if err := tx.rewriteGroup(place.Guild, first, rewrite); err != nil {
			return err
		}
	}
	return nil
}

// rewriteGroup stores a whole group anew if any entry changes, since the later ones build on it.
func (tx *Tx) rewriteGroup(guild chat.GuildID, key []byte, rewrite func(logRecord, *LogEntry) (changed bool)) error {
	old, err := tx.readGroup(guild, key)
	if err != nil {
		return err
	}
	changed := false
	for i, r := range old.records {
		entry, err := r.decode()
		if err == nil && rewrite(r, &entry) {
			changed, err = true, old.records[i].encode(entry)
		}
		if err != nil {
			return err
		}
	}
	var group logGroup
	for i := 0; changed && err == nil && i < len(old.records); i++ {
		err = tx.putRecord(guild, &group, old.records[i])
	}
	return err
}

package store

import (
	"context"
	"errors"
	"path/filepath"

	"shinpan/internal/chat"
)

// copyBatch bounds the bytes of one commit, and so the memory that a copy takes.
const copyBatch = 16 << 20

// Salvage copies every record that can be read into target. It returns how many, and what is lost.
func (db *DB) Salvage(ctx context.Context, target *DB) (records int, lost []*DamagedPart, err error) {
	records, err = db.copyRecords(ctx, target, func(d *DamagedPart) error { lost = append(lost, d); return nil })
	if header, bad := errors.AsType[*DamagedPart](db.checkHeaders()); bad {
		lost = append(lost, header)
	}
	return records, lost, err
}

func (db *DB) copyRecords(ctx context.Context, target *DB, lost func(*DamagedPart) error) (records int, err error) {
	type located struct {
		guild chat.GuildID
		bucket
		record
	}
	var batch []located
	var size int
	var removals uint64
	// copied lists the servers that have come since the last commit. The last may be incomplete.
	var copied []chat.GuildID
	var whole bool
	if err := db.View(func(tx *Tx) error { removals = tx.Removals(); return nil }); err != nil {
		return 0, err
	}
	flush := func(tx *Tx) error {
		for _, r := range batch {
			if err := tx.put(r.bucket, r.guild, r.key, r.value); err != nil {
				return err
			}
		}
		// Repacking before the commit leaves no free pages.
		for ; len(copied) > 1 || whole && len(copied) > 0; copied = copied[1:] {
			if err := tx.repack(copied[0]); err != nil {
				return err
			}
		}
		records, batch, size = records+len(batch), nil, 0
		return tx.guilds.SetSequence(removals)
	}
	err = db.survey(ctx, func(guild chat.GuildID, b bucket, r record) error {
		batch = append(batch, located{guild, b, r})
		if len(copied) == 0 || copied[len(copied)-1] != guild {
			copied = append(copied, guild)
		}
		if size += len(r.key) + len(r.value); size < copyBatch {
			return nil
		}
		return target.Update(flush)
	}, lost)
	if whole = true; err == nil {
		err = target.Update(flush)
	}
	return records, err
}

// Compact rewrites the database at path without its free pages, and in the present format. It refuses a damaged one.
func Compact(ctx context.Context, path string) error {
	db, err := OpenReadOnly(path) // whose lock keeps the bot from starting meanwhile
	if err != nil {
		return err
	}
	defer db.Close()
	if err := db.checkHeaders(); err != nil {
		return err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	return Create(path, func(target *DB) error {
		if _, err := db.copyRecords(ctx, target, func(d *DamagedPart) error { return d }); err != nil {
			return err
		}
		return db.Close() // Windows replaces no file that is open
	})
}

package store

import (
	"errors"
	"fmt"

	"go.etcd.io/bbolt"

	"shinpan/internal/chat"
)

// ErrPresent is why CopyGuilds refuses a server that the target has already.
var ErrPresent = errors.New("the target already has data for it")

// CopyGuilds copies everything that db holds for some servers into target, each in one
// transaction. Unless replace is set, it copies nothing if target has any of them.
func (db *DB) CopyGuilds(target *DB, guilds []chat.GuildID, replace bool) error {
	return db.View(func(from *Tx) error {
		err := target.View(func(to *Tx) error {
			for _, guild := range guilds {
				if from.guilds.Bucket(guildKey(guild)) == nil {
					return fmt.Errorf("server %s: nothing is stored for it", guild)
				}
				if !replace && to.guilds.Bucket(guildKey(guild)) != nil {
					return fmt.Errorf("server %s: %w", guild, ErrPresent)
				}
			}
			return nil
		})
		for i := 0; err == nil && i < len(guilds); i++ {
			err = target.Update(func(to *Tx) error {
				present := to.guilds.Bucket(guildKey(guilds[i])) != nil
				if err := errors.Join(to.DeleteGuild(guilds[i]), to.meta().Delete(noShelvesKey)); err != nil {
					return err
				}
				if err := copyBucket(from.guilds, to.guilds, guildKey(guilds[i])); err != nil || !present {
					return err
				}
				return to.markRestored(guilds[i])
			})
		}
		return err
	})
}

func copyBucket(fromParent, toParent *bbolt.Bucket, name []byte) error {
	from := fromParent.Bucket(name)
	to, err := toParent.CreateBucket(name)
	if err != nil {
		return err
	}
	to.FillPercent = 1
	return eachReadable(from, nil, func(r record) error {
		if r.value == nil && from.Bucket(r.key) != nil {
			return copyBucket(from, to, r.key)
		}
		return to.Put(r.key, r.value)
	}, func(d *DamagedPart) error { return d })
}

package store

import (
	"bytes"
	"errors"

	"shinpan/internal/chat"
)

const (
	// pictures maps a picture's name to its file.
	pictures bucket = "pictures"
	// pictureOwners has a key for each picture's name and each person who has brought it.
	pictureOwners bucket = "picture-owners"
)

func pictureKey(name string) []byte { return []byte(name + "\x00") }

// Picture returns a picture's file, or nil.
func (tx *Tx) Picture(guild chat.GuildID, name string) []byte {
	return tx.get(pictures, guild, []byte(name))
}

// PutPicture stores a picture as a person's. Several people can own the same one.
func (tx *Tx) PutPicture(guild chat.GuildID, user chat.UserID, name string, data []byte) error {
	return errors.Join(tx.put(pictures, guild, []byte(name), data), tx.put(pictureOwners, guild, append(pictureKey(name), user...), []byte{1}))
}

// StoredPicture is what is known of a picture without reading it.
type StoredPicture struct {
	Size   int
	Owners []chat.UserID
}

// Pictures lists a server's pictures by name.
func (tx *Tx) Pictures(guild chat.GuildID) map[string]StoredPicture {
	all := map[string]StoredPicture{}
	tx.walk(pictures, guild, nil, func(name, data []byte) { all[string(name)] = StoredPicture{Size: len(data)} })
	tx.walk(pictureOwners, guild, nil, func(key, _ []byte) {
		name, user, _ := bytes.Cut(key, []byte{0})
		stored := all[string(name)]
		stored.Owners = append(stored.Owners, chat.UserID(user))
		all[string(name)] = stored
	})
	return all
}

// DeletePicture deletes a picture, whoever owns it.
func (tx *Tx) DeletePicture(guild chat.GuildID, name string) error {
	return errors.Join(tx.remove(pictures, guild, []byte(name)), tx.removeAll(pictureOwners, guild, pictureKey(name)))
}

// DeletePicturesOf deletes a person's pictures, except those that someone else has brought too.
func (tx *Tx) DeletePicturesOf(guild chat.GuildID, user chat.UserID) error {
	for name, stored := range tx.Pictures(guild) {
		err := tx.remove(pictureOwners, guild, append(pictureKey(name), user...))
		if err == nil && len(stored.Owners) == 1 && stored.Owners[0] == user {
			err = tx.DeletePicture(guild, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

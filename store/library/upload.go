package library

import (
	"crypto/rand"
	"slices"
	"sync"

	"shinpan/internal/chat"
)

// Upload is a file that waits for its sender's answer to a question about it.
type Upload struct {
	Data []byte
	// Values holds the options that it came with.
	Values map[string]string

	id    string
	guild chat.GuildID
	user  chat.UserID
}

// Uploads keeps the latest uploads in memory, the newest first.
type Uploads struct {
	mu      sync.Mutex
	waiting []Upload
}

// Bounds on the uploads that wait.
const (
	maxOwnUploads  = 3
	maxUploads     = 1000
	maxUploadBytes = 4 * MaxUpload
)

// Keep returns the id by which Find finds the upload.
func (u *Uploads) Keep(request chat.Request, upload Upload) (id string) {
	const idLength = 10
	upload.id, upload.guild, upload.user = rand.Text()[:idLength], request.Place.Guild, request.User.ID
	u.mu.Lock()
	defer u.mu.Unlock()
	size, count, own := 0, 0, 0
	u.waiting = slices.DeleteFunc(slices.Insert(u.waiting, 0, upload), func(one Upload) bool {
		if one.isFrom(request) {
			if own++; own > maxOwnUploads {
				return true
			}
		}
		size, count = size+len(one.Data), count+1
		return size > maxUploadBytes || count > maxUploads
	})
	return upload.id
}

// Find reports false for an upload that is another's, or was dropped.
func (u *Uploads) Find(request chat.Request, id string) (Upload, bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.waiting, func(one Upload) bool { return one.id == id && one.isFrom(request) }); i >= 0 {
		return u.waiting[i], true
	}
	return Upload{}, false
}

func (u Upload) isFrom(request chat.Request) bool {
	return u.guild == request.Place.Guild && u.user == request.User.ID
}

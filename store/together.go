package store

import (
	"errors"
	"sync"
)

// errAlone tells a write that its transaction was given up, so that it must run in its own.
var errAlone = errors.New("another write of the transaction failed")

// A writeQueue holds the writes that wait for the next shared commit.
type writeQueue struct {
	mu      sync.Mutex
	waiting []queuedWrite
	// committing is full while one of the writers commits for all.
	committing chan struct{}
}

type queuedWrite struct {
	write  func(*Tx) error
	result chan error
}

func (q *writeQueue) add(w queuedWrite) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, w)
}

func (q *writeQueue) takeAll() (writes []queuedWrite) {
	q.mu.Lock()
	defer q.mu.Unlock()
	writes, q.waiting = q.waiting, nil
	return writes
}

// UpdateTogether is Update, except that the writes which come during one commit share the next, and
// its wait for the disk. write may run twice, and in another goroutine. bbolt's Batch would instead
// delay every write by a fixed time.
func (db *DB) UpdateTogether(write func(*Tx) error) (err error) {
	result := make(chan error, 1)
	db.queue.add(queuedWrite{write, result})
	select {
	case db.queue.committing <- struct{}{}:
		db.commitAll(db.queue.takeAll())
		<-db.queue.committing
		err = <-result
	case err = <-result:
	}
	if errors.Is(err, errAlone) {
		return db.Update(write)
	}
	return err
}

// commitAll gives every write a result. An error or a panic of one is met again when it runs alone.
func (db *DB) commitAll(writes []queuedWrite) {
	if len(writes) == 0 {
		return
	}
	err := errAlone
	defer func() {
		_ = recover()
		for _, w := range writes {
			w.result <- err
		}
	}()
	err = db.Update(func(tx *Tx) error {
		for _, w := range writes {
			if w.write(tx) != nil {
				return errAlone
			}
		}
		return nil
	})
	if errors.Is(err, ErrDamaged) { // sound tables play on
		err = errAlone
	}
}

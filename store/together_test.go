package store

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

func TestConcurrentWritesShareACommitButNoFailure(t *testing.T) {
	errRefused := errors.New("refused")
	for name, c := range map[string]struct {
		odd     func() error
		want    any
		commits int
	}{
		"all succeed":          {func() error { return nil }, nil, 1},
		"one fails":            {func() error { return errRefused }, errRefused, 3},
		"one panics":           {func() error { text.New("", ""); return nil }, "the languages disagree", 3},
		"one meets a bad page": {func() error { panic("as the store does") }, "the database is damaged", 3},
	} {
		synctest.Test(t, func(t *testing.T) {
			db := fresh(t)
			var group sync.WaitGroup
			var outcomes [4]any
			var transactions [4]int
			db.queue.committing <- struct{}{} // as during an earlier commit
			for i := range outcomes {
				group.Go(func() {
					defer func() {
						if cause := recover(); cause != nil {
							outcomes[i] = cause
						}
					}()
					outcomes[i] = db.UpdateTogether(func(tx *Tx) error {
						transactions[i] = tx.guilds.Tx().ID()
						_, err := tx.AppendLog(chat.Place{Guild: "1", Channel: chat.ChannelID(fmt.Sprint(i))}, LogEntry{Battle: 1})
						if i == 2 {
							return c.odd()
						}
						return err
					})
				})
				synctest.Wait()
			}
			<-db.queue.committing
			group.Wait()

			stored := map[int]bool{}
			within(t, db, func(tx *Tx) {
				for i, outcome := range outcomes {
					log, err := tx.Log(chat.Place{Guild: "1", Channel: chat.ChannelID(fmt.Sprint(i))}, 1)
					require.NoError(t, err)
					if i == 2 && c.want != nil {
						assert.Contains(t, fmt.Sprint(outcome), fmt.Sprint(c.want), name)
						assert.Empty(t, log, name)
						continue
					}
					assert.Nil(t, outcome, name)
					assert.Len(t, log, 1, name)
					stored[transactions[i]] = true
				}
			})
			assert.Len(t, stored, c.commits, name)
		})
	}
}

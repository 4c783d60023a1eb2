package table

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"shinpan/internal/chat"
	"shinpan/store"
)

// A campaign is all that a channel keeps from battle to battle. It is its first GM's until it is
// handed over. A guest who runs a battle there is that battle's GM, and no more.

// CampaignGMs lists the campaign's owner, then the co-GMs whom the owner has named.
func (t *Table) CampaignGMs() []chat.UserID {
	if len(t.Campaign) == 0 { // stored before campaigns had owners, or all have deleted their data
		return slices.Clone(t.GMs)
	}
	return slices.Clone(t.Campaign)
}

// Owner returns the campaign's owner, who is nobody before the first battle.
func (t *Table) Owner() chat.UserID { return cmp.Or(t.CampaignGMs()...) }

// IsCampaignGM is whether a user is one of CampaignGMs.
func (t *Table) IsCampaignGM(user chat.UserID) bool { return slices.Contains(t.CampaignGMs(), user) }

// seatGM makes a user the GM of a new battle. Co-GMs stay if one of their own starts it.
func (t *Table) seatGM(gm chat.UserID) {
	if t.Campaign = t.CampaignGMs(); len(t.Campaign) == 0 {
		t.Campaign = []chat.UserID{gm}
	}
	if !t.IsGM(gm) {
		t.GMs, t.writes.byGuest = nil, !t.IsCampaignGM(gm)
		if t.IsCampaignGM(gm) {
			t.GMs = t.CampaignGMs()
		}
	}
	t.GMs = withFirst(t.GMs, gm)
}

func withFirst(users []chat.UserID, first chat.UserID) []chat.UserID {
	return append([]chat.UserID{first}, Without(users, first)...)
}

// AddCoGM adds a GM to the battle, and to the campaign if its owner does it.
func (t *Table) AddCoGM(user, by chat.UserID) {
	if t.Campaign = t.CampaignGMs(); by == t.Owner() && !t.IsCampaignGM(user) {
		t.Campaign = append(t.Campaign, user)
	}
	t.GMs = append(t.GMs, user)
}

// RemoveCoGM undoes AddCoGM.
func (t *Table) RemoveCoGM(user, by chat.UserID) {
	if t.Campaign = t.CampaignGMs(); by == t.Owner() && user != by {
		t.Campaign = Without(t.Campaign, user)
	}
	t.GMs = Without(t.GMs, user)
}

// HandOver gives a user the owner's place: in the campaign, and in the battle unless a guest is running it.
func (t *Table) HandOver(to chat.UserID) {
	former := t.Owner()
	t.Campaign = withFirst(Without(t.CampaignGMs(), former), to)
	if t.IsGM(former) || !t.Running() {
		t.GMs = withFirst(Without(t.GMs, former), to)
	}
}

// TakeOver makes a user the battle's only GM. The campaign keeps its owner, if it has one.
func (t *Table) TakeOver(gm chat.UserID) { t.Campaign, t.GMs = t.CampaignGMs(), []chat.UserID{gm} }

// Replaced lists the tables that can be restored to this one's channel, the latest first.
func (t *Table) Replaced() (all []store.Replaced, err error) {
	err = t.repository.db.View(func(tx *store.Tx) error { all = tx.Replaced(t.Place); return nil })
	return all, err
}

// GoBackTo makes the table what a copy of it was, as a step that can be undone. The campaign keeps its present GMs.
func (t *Table) GoBackTo(kept *Table) error {
	campaign, channel := t.CampaignGMs(), t.Channel
	err := t.decode(kept.loaded)
	t.Campaign, t.Channel, t.Strikes = campaign, channel, nil
	return err
}

// NoteReplacing says that the move being made replaces a campaign, which undoing it puts back.
func (t *Table) NoteReplacing() { t.writes.step.Replaced = true }

// buttonKeys is how many keys there are. One takes four characters of a token.
const buttonKeys = 1 << 20

// newButtonKey gives the battle a key that no earlier one of its channel had. It is above any
// battle's number, which older buttons carry in its place.
func (t *Table) newButtonKey() error {
	return t.repository.db.View(func(tx *store.Tx) error {
		sum := crc32.ChecksumIEEE(fmt.Append(nil, t.Channel, " ", t.Number, tx.Removals()))
		t.Key = buttonKeys/2 + int(sum%(buttonKeys/2))
		return nil
	})
}

// ButtonKey is what the present battle's buttons carry. Unlike its number, it does not come again
// after the server's data is deleted, and it changes when a backup is restored.
func (t *Table) ButtonKey() int { return cmp.Or(t.Key, t.Number) ^ int(t.restoreID%buttonKeys) }

// Package table is what a channel has on its table: the battle, who runs it, and what it takes to
// undo a step or tell a stale button from a fresh one.
package table

import (
	"cmp"
	"errors"
	"fmt"
	"maps"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/physical"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Format is the number of the snapshot format that this version writes. Each game upgrades its own
// battles of format 1 as it reads them.
const Format = 2

// ErrNewer reports a snapshot that a later version wrote.
var ErrNewer = errors.New("a newer version of Shinpan stored this table")

// Snapshot is everything that undo restores. It holds no history.
type Snapshot struct {
	Format int `json:"format"`
	// Channel is where the table stood, so that undo can move it back.
	Channel chat.ChannelID `json:"channel"`
	// Number is the present battle's, and System its game. Both are zero before the first.
	Number int         `json:"number,omitempty"`
	System pack.System `json:"system,omitempty"`
	// GMs lists the GM, then any co-GMs.
	GMs []chat.UserID `json:"gms,omitempty"`
	// Key is 0 for a battle from before it was kept. See ButtonKey.
	Key int `json:"key,omitempty"`
	// Campaign is read through CampaignGMs.
	Campaign []chat.UserID `json:"campaign,omitempty"`
	// Characters lists those that have played here.
	Characters []Character `json:"characters,omitempty"`
	// Invited lists those whom the GM has let in, for a game that shuts its doors after entry.
	Invited []chat.UserID `json:"invited,omitempty"`
	// Auto is whether the bot runs the enemies.
	Auto  bool                         `json:"auto,omitempty"`
	Rules map[pack.System]combat.Rules `json:"rules,omitempty"`
	// Session is the number of the battle that the present game session begins with.
	Session int `json:"session,omitempty"`
	// Battles holds the latest battle of each game, which holds what carries over. The present one is as
	// it was loaded, and Table.Battle has what has changed since.
	Battles map[pack.System]json.RawMessage `json:"battles,omitempty"`
	// Roll is the action that waits for a player's real dice, if any.
	Roll *physical.Roll `json:"roll,omitempty"`
	// Planned is the rest of a one-press plan, which waits for a question that came in between.
	Planned []combat.Action `json:"planned,omitempty"`
	// PastAttacks holds each piece's latest attack, to offer it again.
	PastAttacks map[combat.PieceID]combat.PastAttack `json:"past_attacks,omitempty"`
	// ByHand lists what cards have lately left to people.
	ByHand    []ByHand   `json:"left_by_hand,omitempty"`
	Reminders []Reminder `json:"reminders,omitempty"`
}

// Settings is what undo leaves alone.
type Settings struct {
	// Language is empty until the channel chooses one.
	Language text.Lang `json:"language,omitempty"`
	NoOdds   bool      `json:"no_odds,omitempty"`
	// Started counts the battles ever started here, so that no number is used twice.
	Started int `json:"started,omitempty"`
	// Briefed lists the games whose house rules a GM has been shown.
	Briefed []pack.System `json:"briefed,omitempty"`
	// Known holds the names of those who have acted here.
	Known           map[chat.UserID]string                              `json:"names,omitempty"`
	StandingAnswers map[standingKey]map[combat.PromptKind]combat.Choice `json:"habits,omitempty"`
	// PhysicalDice is whether players roll real dice, and enter the faces.
	PhysicalDice bool `json:"physical_dice,omitempty"`
	// SinceStep is whether anything that undo leaves alone has been done since the last step.
	SinceStep bool `json:"since_step,omitempty"`
	// Strikes is what the board shows of what has just happened.
	Strikes []store.Strike `json:"strikes,omitempty"`
	ButtonClock
	Pace
	Absences
}

// Table is a private copy of a channel's table.
type Table struct {
	Place chat.Place
	Snapshot
	Settings
	// Game and Battle are nil before the first battle.
	Game   combat.Game
	Battle combat.Battle

	repository *Repository
	// loaded is the snapshot as it was stored.
	loaded []byte
	// cards are the battle's as it was loaded.
	cards  cardList
	writes writes
	// restoreID changes when the server is put back from a backup.
	restoreID uint32
}

// Lang is the language of public messages.
func (t *Table) Lang() text.Lang { return cmp.Or(t.Language, t.repository.lang) }

// Presenter words the present battle.
func (t *Table) Presenter() combat.Presenter { return t.Game.Present(t.Battle) }

// Current returns the battle for asking who is awaited and what can be done. Unlike Battle, it
// knows of a roll that has yet to be entered.
func (t *Table) Current() combat.Battle {
	if t.Roll != nil {
		return t.Roll.Over(t.Battle)
	}
	return t.Battle
}

// RememberAttack keeps a piece's latest attack.
func (t *Table) RememberAttack(piece combat.PieceID, attack combat.PastAttack) {
	put(&t.PastAttacks, piece, attack)
}

// Running is whether a battle is open.
func (t *Table) Running() bool { return t.Battle != nil && t.Battle.Base().Phase != combat.Over }

// Open starts a battle in the place of the last one.
func (t *Table) Open(run *combat.Run, game combat.Game, encounter pack.Entry, scope pack.Catalog, gm chat.UserID) error {
	if err := t.saveBattle(); err != nil {
		return err
	}
	system := game.Info().Format.System
	previous, _, err := t.latest(game)
	if err != nil {
		return err
	}
	t.Characters = t.characters()
	t.Game, t.Battle = game, game.Start(run, encounter, scope, t.Rules[system], previous)
	t.Started++
	t.Number, t.System, t.Auto, t.Invited, t.Roll, t.PastAttacks = t.Started, system, false, nil, nil, nil
	t.ByHand, t.Planned = nil, nil
	t.seatGM(gm)
	return t.newButtonKey()
}

// WithBattleOf puts the last battle of a game that has been played here on the table while edit runs.
func (t *Table) WithBattleOf(game combat.Game, edit func() error) error {
	if game.Info().Format.System == t.System {
		return edit()
	}
	visited, _, err := t.latest(game)
	if err != nil {
		return err
	}
	presentGame, present, system := t.Game, t.Battle, t.System
	defer func() { t.Game, t.Battle, t.System = presentGame, present, system }()
	t.Game, t.Battle, t.System = game, visited, game.Info().Format.System
	return errors.Join(edit(), t.saveBattle())
}

// SetRule changes a house rule for the channel, and for the battle if it is of that game.
func (t *Table) SetRule(system pack.System, rule combat.RuleID, setting combat.Setting) {
	put(&t.Rules, system, with(t.Rules[system], rule, setting))
	if t.System == system {
		core := t.Battle.Base()
		core.Rules = with(core.Rules, rule, setting)
	}
}

// RulesOf returns the house rules in force for a game.
func (t *Table) RulesOf(system pack.System) combat.Rules {
	if t.System == system && t.Running() {
		return t.Battle.Base().Rules
	}
	return t.Rules[system]
}

func with[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	put(&m, key, value)
	return m
}

func put[M ~map[K]V, K comparable, V any](m *M, key K, value V) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] = value
}

// latest decodes the last battle of a game, or returns nil.
func (t *Table) latest(game combat.Game) (combat.Battle, cardList, error) {
	stored, played := t.Battles[game.Info().Format.System]
	if !played {
		return nil, cardList{}, nil
	}
	battle := game.Blank()
	cards, err := t.repository.cards.decodeBattle(stored, battle)
	return battle, cards, err
}

// saveBattle puts the present battle back into the snapshot.
func (t *Table) saveBattle() error {
	if t.Battle == nil {
		return nil
	}
	encoded, err := t.cards.encodeBattle(t.Battle)
	put(&t.Battles, t.System, t.cards.fillGap(encoded))
	return err
}

// encode fills the cards in last, since an encoder scans every raw message that it is given.
func (t *Table) encode() (encoded []byte, err error) {
	t.Format = Format
	snapshot := t.Snapshot
	if t.Battle != nil {
		if encoded, err = t.cards.encodeBattle(t.Battle); err != nil {
			return nil, err
		}
		snapshot.Battles = with(maps.Clone(t.Battles), t.System, encoded)
	}
	encoded, err = json.Marshal(snapshot)
	return t.cards.fillGap(encoded), err
}

func (t *Table) decode(snapshot []byte) (err error) {
	t.Snapshot, t.Game, t.Battle = Snapshot{}, nil, nil
	// A later format may not fit the fields, but its number is read all the same.
	err = json.Unmarshal(snapshot, &t.Snapshot)
	t.Game = t.repository.Game(t.System)
	switch {
	case t.Format > Format || t.System != "" && t.Game == nil:
		return ErrNewer
	case err != nil:
		return fmt.Errorf("snapshot: %w", err)
	case t.Game != nil:
		t.Battle, t.cards, err = t.latest(t.Game)
	}
	return err
}

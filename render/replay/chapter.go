package replay

import (
	"cmp"
	"encoding/json"
	"strings"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/store"
)

// chapter is one battle.
type chapter struct {
	Anchor, Title, Outcome string
	Parts                  []*section
	summary
	Secrets string
	// FirstBoard is the anchor that stepping starts from, and WordsOnly is set for a log with no boards.
	FirstBoard string
	WordsOnly  bool
}

// section is a round, or what comes before or after the rounds.
type section struct {
	Anchor, Title string
	Turns         []*segment
}

// segment is some lines, and the board after them.
type segment struct {
	Title string
	Lines []line
	Board *figure
	// board is the last one recorded in the turn, from the entry at key.
	board store.Board
	key   entryKey
}

// line is something said or something that happened.
type line struct {
	Text   string
	Secret bool
	// Speaker is set for speech, and Note says what kind it is.
	Speaker *portrait
	Note    string
	// Working marks a roll, whose Dice are given if the log has them.
	Working bool
	Dice    []die
	Damage  bool
}

type die struct {
	Face  int
	Fails bool
}

// newChapter returns nil for a battle of which nothing is left.
func (r *Replay) newChapter(index int, battle Battle, secrets bool, cast *portraits) *chapter {
	entries := played(battle.Entries)
	if len(entries) == 0 {
		return nil
	}
	c := &chapter{Anchor: anchor("battle", index+1), Title: Title(battle.Entries[0]).In(r.Lang), Outcome: text.Plain(Outcome(entries[len(entries)-1]), r.Lang), WordsOnly: true}
	if secrets {
		c.Secrets = battle.Secrets.In(r.Lang)
	}
	var tally tally
	var before store.Progress
	var now *segment
	for i, entry := range entries {
		if now == nil {
			now = c.addTurn(text.Plain(partTitle(before), r.Lang))
		}
		if name := cmp.Or(before.Turn, entry.Stage.Turn); now.Title == "" && name != (text.Name{}) && (name == before.Turn || sameStep(before, entry.Stage)) {
			now.Title = text.Plain(turnOf.With(name), r.Lang)
		}
		var board store.Board
		if json.Unmarshal(entry.Board, &board) == nil {
			// Ending a turn clears the strikes, but they are what the turn's board should show.
			if board.Strikes == nil {
				board.Strikes = now.board.Strikes
			}
			now.board, now.key, c.WordsOnly = board, entryKey{index, i}, false
			tally.noteActors(board.Cast)
			cast.noteActors(board.Cast)
		}
		for _, logged := range entry.Lines {
			if logged.Public || secrets {
				now.Lines = append(now.Lines, r.newLine(logged, cast))
			}
		}
		tally.count(entry, before)
		if endsTurn(before, entry.Stage) {
			now = nil
		}
		before = entry.Stage
	}
	c.summary = tally.summary(cast, r.Lang)
	return c
}

// sameStep is whether two stages differ at most in whose turn it is.
func sameStep(a, b store.Progress) bool {
	return a.Phase == b.Phase && a.Round == b.Round && a.Winner == b.Winner
}

// endsTurn is whether a command that led from one stage to another ended a turn. One that only
// opened the battle, or took up a turn that was nobody's, did not.
func endsTurn(before, after store.Progress) bool {
	if before.Phase == "" {
		return false
	}
	return !sameStep(before, after) || before.Turn != text.Name{} && before.Turn != after.Turn
}

func partTitle(stage store.Progress) text.Text {
	switch {
	case stage.Phase == combat.Over:
		return partEpilogue
	case stage.Winner != "":
		return partJudgment
	case stage.Round > 0:
		return partRound.With(text.Int(stage.Round))
	}
	return partOpening
}

// addTurn starts a turn in the part of that title, which is the last or a new one.
func (c *chapter) addTurn(title string) *segment {
	if len(c.Parts) == 0 || c.Parts[len(c.Parts)-1].Title != title {
		c.Parts = append(c.Parts, &section{Anchor: anchor(c.Anchor, len(c.Parts)+1), Title: title})
	}
	last, added := c.Parts[len(c.Parts)-1], new(segment)
	last.Turns = append(last.Turns, added)
	return added
}

func (r *Replay) newLine(logged store.Line, cast *portraits) line {
	said := cmp.Or(logged.InCharacter, logged.Text).In(r.Lang)
	l := line{Text: strings.TrimSpace(said), Secret: !logged.Public, Damage: logged.Damage != nil}
	if speech := logged.Speech; speech != nil {
		l.Text, l.Speaker = speech.Words, cast.of(speech.By)
		l.Note = text.Plain(text.When(speech.Declared, wordWish), r.Lang)
		return l
	}
	l.Text, l.Working = strings.CutPrefix(l.Text, "🎲 ")
	l.Working = l.Working || logged.Roll != nil
	const mostDice = 20
	if roll := logged.Roll; roll != nil && len(roll.Dice) <= mostDice {
		for _, face := range roll.Dice {
			l.Dice = append(l.Dice, die{face, !roll.Counts(face)})
		}
	}
	return l
}

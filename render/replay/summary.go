package replay

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/store"
)

// summary is a battle's cast and its figures.
type summary struct {
	Cast               []score
	Decisive, Heaviest *highlight
}

type score struct {
	*portrait
	Dealt, Taken int
	Enemy        bool
}

type highlight struct {
	// By is nil for damage that nobody dealt.
	By, To    *portrait
	Who, Text string
}

// tally sums up a log as it is read.
type tally struct {
	actors             []store.Actor
	dealt, taken       map[combat.PieceID]int
	decisive, heaviest roundDamage
}

type roundDamage struct {
	*combat.Damage
	round int
}

// noteActors keeps the latest name and portrait of everyone who has been on the board.
func (t *tally) noteActors(cast []store.Actor) {
	for _, actor := range cast {
		if i := t.index(actor.ID); i >= 0 {
			t.actors[i] = actor
		} else {
			t.actors = append(t.actors, actor)
		}
	}
}

func (t *tally) index(id combat.PieceID) int {
	return slices.IndexFunc(t.actors, func(a store.Actor) bool { return a.ID == id })
}

// count adds an entry's damage. The decisive blow is the last to down one of the losers, in the
// command that decided the battle.
func (t *tally) count(entry store.LogEntry, before store.Progress) {
	if t.dealt == nil {
		t.dealt, t.taken = map[combat.PieceID]int{}, map[combat.PieceID]int{}
	}
	if entry.Stage.Winner == "" {
		t.decisive = roundDamage{}
	}
	for _, logged := range entry.Lines {
		damage := logged.Damage
		if damage == nil || !logged.Public || t.index(damage.To) < 0 {
			continue
		}
		t.taken[damage.To] += damage.Amount
		t.dealt[damage.By] += damage.Amount
		if t.heaviest.Damage == nil || damage.Amount > t.heaviest.Amount {
			t.heaviest = roundDamage{damage, before.Round}
		}
		if winner := entry.Stage.Winner; damage.Downs && before.Winner == "" && winner != "" && t.actors[t.index(damage.To)].Side != winner {
			t.decisive = roundDamage{damage, entry.Stage.Round}
		}
	}
}

func (t *tally) summary(cast *portraits, lang text.Lang) (s summary) {
	for _, enemies := range []bool{false, true} {
		for _, actor := range t.actors {
			if enemies == (actor.Side != combat.PCs) {
				s.Cast = append(s.Cast, score{cast.of(actor), t.dealt[actor.ID], t.taken[actor.ID], enemies})
			}
		}
	}
	describe := func(d roundDamage) *highlight {
		if d.Damage == nil {
			return nil
		}
		b := &highlight{To: cast.of(t.actors[t.index(d.To)])}
		b.Who = b.To.Name
		if i := t.index(d.By); i >= 0 {
			b.By = cast.of(t.actors[i])
			b.Who = b.By.Name + " → " + b.Who
		}
		b.Text = text.Plain(sayBlow.With(text.Int(d.Amount), text.Int(max(d.round, 1))), lang)
		return b
	}
	if s.Decisive = describe(t.decisive); t.heaviest.Damage != t.decisive.Damage {
		s.Heaviest = describe(t.heaviest)
	}
	return s
}

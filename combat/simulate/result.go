package simulate

import (
	"encoding/json"
	"math"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// LongBattle is the round from which battles share the last place in Result.Lengths.
const LongBattle = 20

// Result is the totals of many battles. Its size does not grow with their number.
type Result struct {
	System    pack.System
	Encounter *pack.Head
	// Resource names what Member.Spent counts.
	Resource text.Text
	Seed     uint64
	// Warnings says what keeps the encounter from being won, or is nil.
	Warnings text.Text

	// Runs counts the battles. Those that are none of the next three ran too long to finish.
	Runs, PCWins, EnemyWins, Draws int
	// Rounds is summed over the battles. Lengths counts them by their last round, from round 1.
	Rounds  int
	Lengths [LongBattle]int
	Party   []Member
}

// Member is the totals of one PC.
type Member struct {
	*pack.Head
	// Downs counts the battles at whose end it was down.
	Downs, Spent int
}

func newResult(match Match, seed uint64) *Result {
	info := match.Game.Info()
	r := &Result{System: info.Format.System, Encounter: match.Encounter.Heading(), Resource: info.Resource, Seed: seed}
	r.Warnings = combat.WarningsOf(match.Encounter.Entry, match.Rules)
	for _, member := range match.Party {
		r.Party = append(r.Party, Member{Head: member.Heading()})
	}
	return r
}

func (r *Result) count(b combat.Battle) {
	core := b.Base()
	r.Runs++
	switch core.Winner {
	case combat.PCs:
		r.PCWins++
	case combat.Enemies:
		r.EnemyWins++
	case combat.Draw:
		r.Draws++
	}
	r.Rounds += core.Round
	r.Lengths[min(max(core.Round, 1), LongBattle)-1]++
	for _, piece := range b.Pieces() {
		if seat, seated := core.Seats[piece.ID]; seated {
			member := &r.Party[memberAt(seat)]
			member.Spent += piece.Spent
			if piece.Down {
				member.Downs++
			}
		}
	}
}

// Mean is a total's share of each battle.
// Mean divides a total among the battles played.
func (r *Result) Mean(total int) float64 { return float64(total) / float64(max(r.Runs, 1)) }

// WinRate is the share of the battles that the PCs won.
func (r *Result) WinRate() float64 { return r.Mean(r.PCWins) }

// Interval is Wilson's 95% interval for WinRate, which holds up near 0 and 1.
func (r *Result) Interval() (low, high float64) {
	const z = 1.959964
	n, p := float64(r.Runs), r.WinRate()
	center, spread := n*p+z*z/2, z*math.Sqrt(n*p*(1-p)+z*z/4)
	return max((center-spread)/(n+z*z), 0), min((center+spread)/(n+z*z), 1)
}

// Unfinished counts the battles that ran too long to have a result.
func (r *Result) Unfinished() int { return r.Runs - r.PCWins - r.EnemyWins - r.Draws }

// ByLastRound is Lengths without the empty places at its end.
func (r *Result) ByLastRound() []int {
	lengths := r.Lengths[:]
	for len(lengths) > 0 && lengths[len(lengths)-1] == 0 {
		lengths = lengths[:len(lengths)-1]
	}
	return lengths
}

// MarshalJSON writes what `bot simulate --json` prints.
func (r *Result) MarshalJSON() ([]byte, error) {
	type member struct {
		ID        pack.ID `json:"id"`
		Downs     int     `json:"downs"`
		MeanSpent float64 `json:"mean_spent"`
	}
	party := make([]member, len(r.Party))
	for i, m := range r.Party {
		party[i] = member{m.ID, m.Downs, r.Mean(m.Spent)}
	}
	low, high := r.Interval()
	return json.Marshal(struct {
		System     pack.System `json:"system"`
		Encounter  pack.ID     `json:"encounter"`
		Seed       uint64      `json:"seed"`
		Runs       int         `json:"runs"`
		PCWins     int         `json:"pc_wins"`
		EnemyWins  int         `json:"enemy_wins"`
		Draws      int         `json:"draws"`
		Unfinished int         `json:"unfinished"`
		WinRate    float64     `json:"win_rate"`
		Interval   [2]float64  `json:"win_interval"`
		MeanRounds float64     `json:"mean_rounds"`
		Lengths    []int       `json:"rounds"`
		Resource   string      `json:"resource"`
		Party      []member    `json:"party"`
	}{
		r.System, r.Encounter.ID, r.Seed, r.Runs, r.PCWins, r.EnemyWins, r.Draws, r.Unfinished(),
		r.WinRate(), [2]float64{low, high}, r.Mean(r.Rounds), r.ByLastRound(), text.Plain(r.Resource, text.EN), party,
	})
}

package skill

import (
	"slices"

	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Fact is a number that the ability at hand knows: of its event, its dice or what it has done.
type Fact string

const (
	// Happened is the event's damage or healing. Dealt is the damage that the ability last dealt,
	// and otherwise the event's. Spared is how much it has taken off damage.
	Happened Fact = "amount"
	Dealt    Fact = "dealt"
	Restored Fact = "restored"
	Spared   Fact = "spared"
	// Excess is how much of the damage dealt went past the life that was left.
	Excess Fact = "excess"
	// Paid is the ability's X: what its user picked or paid, or what it last took away.
	Paid Fact = "paid"
	// Current is the value that is being replaced.
	Current Fact = "current"
	Round   Fact = "round"
	// PlaceBefore is where a piece has moved from, and FaceBefore what it showed until it changed.
	PlaceBefore Fact = "place_before"
	FaceBefore  Fact = "face_before"
	// Distance is how far the ability has last moved a piece, and otherwise how far its event's subject has moved.
	Distance Fact = "distance"

	Total     Fact = "total"
	Successes Fact = "successes"
	Failures  Fact = "failures"
	Matches   Fact = "matches"
	Highest   Fact = "highest"
	Lowest    Fact = "lowest"
	// Alike is the most dice that show one face.
	Alike     Fact = "alike"
	DiceCount Fact = "dice"
	// CheckValue and CheckHit are a battle-line check's value, and the number that it has to reach.
	CheckValue Fact = "value"
	CheckHit   Fact = "hit"
	CheckPower Fact = "power"

	// These count what one piece has done or suffered in this round.
	Moves       Fact = "moves"
	Attacks     Fact = "attacks"
	Suffered    Fact = "suffered"
	FaceChanges Fact = "face_changes"
	Inflicted   Fact = "inflicted"
	// TimesHit counts damage that was lessened to nothing too.
	TimesHit  Fact = "times_hit"
	Responses Fact = "responses"
	// These count what it has done since its turn started.
	TurnMoves   Fact = "turn_moves"
	TurnAttacks Fact = "turn_attacks"
	// BattleAttacks counts those of every round so far.
	BattleAttacks Fact = "battle_attacks"
	// Ailments counts a piece's statuses.
	Ailments Fact = "ailments"
)

// OfFaces is whether a fact depends on more of a roll than its successes or its sum.
func (f Fact) OfFaces() bool {
	return f == Total || f == Matches || f == Highest || f == Lowest || f == Alike
}

// OfDice is whether a fact is known only once dice have been rolled.
func (f Fact) OfDice() bool {
	return f.OfFaces() || f == Successes || f == Failures || f == DiceCount || f == CheckValue
}

// OfPiece is whether a fact is one piece's.
func (f Fact) OfPiece() bool {
	return f == TurnMoves || f == TurnAttacks || f == BattleAttacks || f == Moves || f == Attacks || f == Suffered || f == FaceChanges || f == Inflicted || f == TimesHit || f == Responses || f == Ailments
}

func (x *Context) fact(f *Formula) int {
	switch f.Fact {
	case Happened:
		return x.Event.Amount
	case Dealt:
		return x.dealt()
	case Excess:
		return x.excess()
	case Restored:
		return cond.Either(x.Scope.Restored > 0, x.Scope.Restored, x.Event.Amount)
	case Spared:
		return x.Scope.Spared
	case Paid:
		x.readSecret = x.readSecret || x.Scope.PaidSecret
		return x.Scope.Paid
	case Current:
		return x.current
	case PlaceBefore, FaceBefore:
		return x.Event.Before
	case Distance:
		if p := Find(x.World, x.Event.Subject); x.Scope.Moment == Moved && x.Scope.Distance == 0 && p != nil {
			return x.Game.Steps(x.Event.Before, p.Position())
		}
		return x.Scope.Distance
	case Round:
		return max(x.World.Base().Round, 1)
	case Successes:
		return x.Result().Successes
	case Failures:
		return len(*x.Dice()) - x.Result().Successes
	case CheckValue:
		return x.Result().Value
	case CheckHit:
		return x.Result().Needed
	case CheckPower:
		return x.Result().Power
	}
	if f.Fact.OfPiece() {
		return x.tally(x.Piece(f.Of), f.Fact)
	}
	return factOfFaces(f, *x.Dice())
}

func (x *Context) dealt() (sum int) {
	if !x.Scope.Struck {
		return x.Event.Amount
	}
	for _, wound := range x.Scope.Wounds {
		sum += wound.Amount
	}
	return sum
}

func (x *Context) excess() (sum int) {
	if !x.Scope.Struck {
		return max(x.Event.Amount-x.Event.Before, 0)
	}
	for _, wound := range x.Scope.Wounds {
		sum += wound.Excess
	}
	return sum
}

func (x *Context) tally(p Piece, fact Fact) (n int) {
	if p == nil {
		return 0
	}
	switch tally := &p.Holding().Tally; fact {
	case Moves:
		return tally.Moves
	case Attacks:
		return tally.Attacks
	case TurnMoves:
		return tally.Moves - tally.EarlierMoves
	case BattleAttacks:
		return tally.PastAttacks + tally.Attacks
	case TurnAttacks:
		return tally.Attacks - tally.EarlierAttacks
	case Suffered:
		return tally.Suffered
	case FaceChanges:
		return tally.FaceChanges
	case TimesHit:
		return tally.TimesHit
	case Inflicted:
		return tally.Inflicted
	case Responses:
		return tally.Responses
	}
	if x.Game.TagsAfflict {
		return len(Afflictions(x.World, p))
	}
	for _, word := range x.Game.Words {
		if word.Class == Status && x.World.Has(x.Owner, p, word.ID) {
			n++
		}
	}
	return n
}

func factOfFaces(f *Formula, dice []int) (n int) {
	if len(dice) == 0 {
		return 0
	}
	switch f.Fact {
	case Highest:
		return slices.Max(dice)
	case Lowest:
		return slices.Min(dice)
	case DiceCount:
		return len(dice)
	}
	alike := map[int]int{}
	for _, face := range dice {
		switch {
		case f.Fact == Total:
			n += face
		case f.Fact == Alike:
			alike[face]++
			n = max(n, alike[face])
		case f.Compare.Holds(face, f.N):
			n++
		}
	}
	return n
}

func (d Describer) fact(f *Formula) text.Text {
	switch {
	case f.Fact == Matches:
		return sayMatches.With(d.Faces(f.Compare, f.N))
	case f.Fact.OfPiece():
		return factNames[f.Fact].With(d.Someone(f.Of))
	}
	return factNames[f.Fact]
}

// Faces words the faces that a die may show.
func (d Describer) Faces(compare Comparison, face int) text.Text {
	return comparisons[compare].With(text.Int(face))
}

var (
	sayMatches = text.New("出目が{1}のダイスの数", "number of dice showing {1}")
	factNames  = map[Fact]*text.Message{
		Happened:      text.New("その点数", "that amount"),
		Dealt:         text.New("与えたダメージ", "the damage dealt"),
		Excess:        text.New("超過したダメージ", "the excess damage"),
		Inflicted:     text.New("{1}がこのラウンドに与えたダメージ", "damage inflicted this round by {1}"),
		TimesHit:      text.New("{1}がこのラウンドにダメージを受けた回数", "times hit this round by {1}"),
		Responses:     text.New("{1}がこのラウンドにレスポンスを行った回数", "responses this round by {1}"),
		Restored:      text.New("回復した点数", "the amount healed"),
		Spared:        text.New("軽減した点数", "the damage spared"),
		Paid:          text.New("支払った点数", "the amount paid"),
		Current:       text.New("元の値", "its value"),
		Round:         text.New("ラウンド数", "the round number"),
		PlaceBefore:   text.New("移動前の位置", "the place before"),
		FaceBefore:    text.New("変動前の目", "the face before"),
		Total:         text.New("出目の合計", "the dice total"),
		Successes:     text.New("成功数", "the successes"),
		Failures:      text.New("失敗したダイスの数", "the failures"),
		Highest:       text.New("最も大きい出目", "the highest die"),
		Lowest:        text.New("最も小さい出目", "the lowest die"),
		Alike:         text.New("同じ出目の数", "the most dice alike"),
		DiceCount:     text.New("振ったダイスの数", "the dice rolled"),
		CheckValue:    text.New("判定値", "the check value"),
		CheckHit:      text.New("その判定の命中率", "the check hit"),
		CheckPower:    text.New("その判定の攻撃力", "the check power"),
		Moves:         text.New("{1}がこのラウンドに移動した回数", "moves this round by {1}"),
		Attacks:       text.New("{1}がこのラウンドに攻撃した回数", "attacks this round by {1}"),
		TurnMoves:     text.New("{1}がこのターンに移動した回数", "moves this turn by {1}"),
		BattleAttacks: text.New("{1}がこの戦闘で攻撃した回数", "attacks this battle by {1}"),
		TurnAttacks:   text.New("{1}がこのターンに攻撃した回数", "attacks this turn by {1}"),
		Distance:      text.New("移動した距離", "the distance moved"),
		Suffered:      text.New("{1}がこのラウンドに受けたダメージ", "damage suffered this round by {1}"),
		FaceChanges:   text.New("{1}がこのラウンドに目を変更した回数", "face changes this round by {1}"),
		Ailments:      text.New("{1}の状態異常の数", "statuses on {1}"),
	}
)

package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Turn is the turn under way, and what has been done in it (S6).
type Turn struct {
	Piece    combat.PieceID `json:"piece"`
	Kind     TurnKind       `json:"kind,omitempty"`
	Attacked bool           `json:"attacked,omitempty"`
	Standard bool           `json:"standard,omitempty"`
	// Skilled is whether its piece has chosen to use a skill, and Moved whether it has picked a
	// line again.
	Skilled bool `json:"skilled,omitempty"`
	Moved   bool `json:"moved,omitempty"`
}

// TurnKind says why a character has a turn.
type TurnKind string

const (
	RegularTurn TurnKind = ""
	ExtraTurn   TurnKind = "extra"
	GraceTurn   TurnKind = "grace"
)

// Name returns the game's word for the kind of turn.
func (k TurnKind) Name() text.Name { return turnNames[k] }

var turnNames = map[TurnKind]text.Name{
	RegularTurn: {JA: "ターン", EN: "turn"},
	ExtraTurn:   {JA: "追加ターン", EN: "extra turn"},
	GraceTurn:   {JA: "猶予ターン", EN: "grace turn"},
}

// advance ends the battle, or starts whatever comes next, once nothing is left to resolve.
func (b *Battle) advance(run *combat.Run) {
	if len(b.Steps) == 0 {
		b.Engine.Settled()
		skill.RevealStanding(b, run)
		run.Acting(text.Name{})
	}
	if b.Phase != Turns || slices.ContainsFunc(b.Steps, resolves) || b.decide(run) || len(b.Steps) > 0 {
		return
	}
	switch {
	case b.Present == nil && !b.Stalled():
		b.Steps.Push(&turnCall{})
	case b.Present != nil && !b.Fighter(b.Turn()).InPlay():
		b.Steps.Push(&turnClose{})
	}
}

// resolves is whether a step belongs to an attack or a skill, which is finished before the
// battle can end (S13). The others only carry the round along.
func resolves(s step) bool {
	switch s := s.(type) {
	case *turnCall, *turnClose, *roundOpen:
		return false
	case *hosted:
		return !skill.Idle(s.Step)
	}
	return true
}

// Stalled is whether every speed is below 0, so that rounds would pass without end.
func (b *Battle) Stalled() bool {
	return b.Phase == Turns && b.Present == nil && len(b.Extra) == 0 &&
		!b.Anyone(func(f *Fighter) bool { return f.InPlay() && (b.Speed(f) >= 0 || f.Grace || f.Acted) })
}

// Due is whether f has its regular turn still to come (S4).
func (b *Battle) Due(f *Fighter) bool { return f.InPlay() && !f.Acted && b.Speed(f) >= 0 }

// HasActed is whether f's regular turn of this round is behind it.
func (b *Battle) HasActed(f *Fighter) bool {
	return f.Acted && (b.Turn() != f.ID || b.Present.Kind != RegularTurn)
}

// precedence orders two fighters by speed and then by side (S4), short of who joined first.
func (b *Battle) precedence(f, other *Fighter) int {
	switch lead := b.Speed(other) - b.Speed(f); {
	case lead != 0:
		return lead
	case f.Side == other.Side:
		return 0
	case (f.Side == combat.Enemies) == (ruleTies.In(b.Rules) == enemiesFirst):
		return -1
	}
	return 1
}

// Fastest returns the first in turn order for which holds is true, or nil.
func (b *Battle) Fastest(holds func(*Fighter) bool) *Fighter {
	var first *Fighter
	for _, f := range b.Fighters {
		if holds(f) && (first == nil || b.precedence(f, first) < 0) {
			first = f
		}
	}
	return first
}

// InOrder lists the fighters for which holds is true, in turn order.
func (b *Battle) InOrder(holds func(*Fighter) bool) []*Fighter {
	fighters := b.filter(holds)
	slices.SortStableFunc(fighters, b.precedence)
	return fighters
}

// OwedGrace is whether f has a grace turn to come.
func (f *Fighter) OwedGrace() bool { return f.InPlay() && f.Grace }

// turnCall gives the next turn, or ends the round: extra turns come first (S5), then regular
// ones (S4), then grace turns (S31).
type turnCall struct{}

func (*turnCall) Kind() combat.StepKind { return "turn_call" }

func (*turnCall) Run(b *Battle, run *combat.Run) {
	for len(b.Extra) > 0 {
		f := b.Fighter(b.Extra[0])
		b.Extra = b.Extra[1:]
		if f.InPlay() {
			b.startTurn(run, f, ExtraTurn)
			return
		}
	}
	if f := b.Fastest(b.Due); f != nil {
		b.startTurn(run, f, RegularTurn)
	} else if f := b.Fastest((*Fighter).OwedGrace); f != nil {
		f.Grace = false
		b.startTurn(run, f, GraceTurn)
	} else {
		b.endRound()
	}
}

func (b *Battle) startTurn(run *combat.Run, f *Fighter, kind TurnKind) {
	b.Present = &Turn{Piece: f.ID, Kind: kind}
	f.Acted = f.Acted || kind == RegularTurn
	f.Stance, f.Toppled = "", false
	if kind != RegularTurn {
		run.Tell(msgSpecialTurn, f.Name, kind.Name())
	}
	skill.StartTurn(b, run, f.ID)
	skill.Announce(b, skill.TurnStart, skill.Event{Subject: f.ID})
}

// turnClose ends the present turn, after the skills that wait for that.
type turnClose struct {
	Triggered bool `json:"triggered,omitempty"`
}

func (*turnClose) Kind() combat.StepKind { return "turn_close" }

func (t *turnClose) Run(b *Battle, run *combat.Run) {
	f := b.Fighter(b.Turn())
	if f == nil {
		return
	}
	if !t.Triggered {
		t.Triggered = true
		b.Steps.Push(t)
		skill.Announce(b, skill.TurnEnd, skill.Event{Subject: f.ID})
		return
	}
	if run.Acting(text.Name{}); f.InPlay() {
		run.Tell(msgTurnEnded, f.Name)
	}
	f.Shaken = 0
	b.endTurn(run)
}

// endTurn ends what lasted for the present turn.
func (b *Battle) endTurn(run *combat.Run) {
	f := b.Fighter(b.Turn())
	f.MoreAttacks, f.MoreStandard, b.Present = 0, 0, nil
	skill.EndTurn(b, run, f.ID)
}

// raiseForAll raises a moment of the round or the battle, for everyone's cards in turn order.
func (b *Battle) raiseForAll(moment skill.Moment) {
	skill.RaiseInOrder(b, moment, func(skill.Piece) bool { return true }, func(one, other skill.Piece) int { return b.precedence(one.(*Fighter), other.(*Fighter)) })
}

func (b *Battle) endRound() {
	b.Steps.Push(&roundOpen{Round: b.Round + 1})
	b.raiseForAll(skill.RoundEnd)
}

// roundOpen starts a round.
type roundOpen struct {
	Round int `json:"round"`
	// First is whether the battle starts with it.
	First bool `json:"first,omitempty"`
}

func (*roundOpen) Kind() combat.StepKind { return "round_open" }

func (r *roundOpen) Run(b *Battle, run *combat.Run) {
	run.Acting(text.Name{})
	skill.EndRound(b, run, r.Round-1)
	b.Round, run.Renewed = r.Round, true
	run.Tell(msgRound, text.Int(b.Round))
	for i := range b.Bench {
		b.Bench[i].Acted = false
	}
	for _, f := range b.Fighters {
		f.Acted, f.Grace, f.Yields, f.Granted = false, false, false, 0
	}
	if b.raiseForAll(skill.RoundStart); !r.First {
		return
	}
	b.raiseForAll(skill.BattleStart)
	for _, enemy := range slices.Backward(b.OnSide(combat.Enemies)) {
		b.announceEntry(enemy)
	}
}

func (b *Battle) checkBegin() *combat.Refusal {
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, whyOver)
	case b.Phase != combat.Entry:
		return combat.Refuse(combat.WrongPhase, whyAlreadyBegun)
	case b.Asking():
		return b.refuseWhileAsking(combat.NoPiece)
	case len(b.Unplaced()) > 0:
		return combat.Refuse(combat.WrongPhase, whyUnplaced, fighterNames(b.Unplaced()))
	case len(b.OnSide(combat.PCs)) == 0:
		return combat.Refuse(combat.WrongPhase, SayNoPCs)
	}
	return nil
}

func (b *Battle) begin() {
	b.Steps.Push(&roundOpen{Round: max(b.Round, 1), First: b.Phase == combat.Entry})
	b.Phase, b.Winner, b.Round = Turns, "", max(b.Round, 1)
}

var (
	msgRound        = text.New("**― ラウンド{1} ―**", "**— Round {1} —**")
	msgSpecialTurn  = text.New("{1}の**{2}**です。", "{1}’s **{2}** begins.")
	msgTurnEnded    = text.New("{1}のターン終了。", "{1} ends the turn.")
	whyAlreadyBegun = text.New("戦闘はもう始まっています。`/battle show` で盤面を確認できます。", "The battle has begun already. `/battle show` shows the board.")
	whyUnplaced     = text.New("{1}がまだ戦列を選んでいません。`/entry` を待つか、`as:` を付けて代わりに配置してください。", "Still to pick a line: {1}. Wait for their `/entry`, or place them yourself with `as:`.")
	SayNoPCs        = text.New("戦えるPCがいません。`/join` と `/entry` で参加してもらってください。倒れているPCは、先に回復が必要です。", "No PC is standing. Have the players `/join` and `/entry` first, and heal any PC who is down.")
)

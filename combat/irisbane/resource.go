package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const maxBursts = 99

// bursts is what an avenger has left of the session's (I9).
func (b *Battle) bursts(p *piece) int { return max(0, ruleBursts.Int(b.Rules)-b.BurstsUsed[p.ID]) }

func (b *Battle) setBursts(p *piece, left int) {
	if b.BurstsUsed == nil {
		b.BurstsUsed = map[combat.PieceID]int{}
	}
	b.BurstsUsed[p.ID] = ruleBursts.Int(b.Rules) - min(max(left, 0), maxBursts)
}

// spendBurst uses one burst, and returns a note of it for the event.
func (b *Battle) spendBurst(p *piece) text.Text {
	had := b.bursts(p)
	b.setBursts(p, had-1)
	p.Burst++
	return noteBursts.With(text.Int(had), text.Int(had-1))
}

func (b *Battle) newSession(run *combat.Run, _ *piece, _ combat.Action) {
	b.BurstsUsed = nil
	run.Tell(msgNewSession, text.Int(ruleBursts.Int(b.Rules)))
}

// Amounts is rhythm and bursts to gain or lose.
type Amounts struct {
	Rhythm int `json:"rhythm,omitempty"`
	Bursts int `json:"bursts,omitempty"`
}

func (a *Amounts) checkAmounts(c pack.Checker) {
	c.At("rhythm").Range(a.Rhythm, 0, MaxRhythm)
	c.At("bursts").Range(a.Bursts, 0, maxBursts)
	if *a == (Amounts{}) {
		c.Fail(faultNoAmounts)
	}
}

func (a *Amounts) words(sign int) text.Text {
	return text.List(
		text.When(a.Rhythm > 0, sayModifier.With(nameRhythm, text.Signed(sign*a.Rhythm))),
		text.When(a.Bursts > 0, sayModifier.With(nameBursts, text.Signed(sign*a.Bursts))))
}

func (a *Amounts) give(b *Battle, run *combat.Run, on []*piece, sign int) {
	for _, p := range on {
		if p.Role != avenger {
			continue
		}
		if had := p.Rhythm; a.Rhythm > 0 {
			p.Rhythm = min(max(had+sign*a.Rhythm, 0), MaxRhythm)
			run.Tell(msgAmount, p.Name, nameRhythm, text.Int(had), text.Int(p.Rhythm))
		}
		if had := b.bursts(p); a.Bursts > 0 {
			b.setBursts(p, had+sign*a.Bursts)
			run.Tell(msgAmount, p.Name, nameBursts, text.Int(had), text.Int(b.bursts(p)))
		}
	}
}

type gain Amounts

func (g *gain) check(c pack.Checker, _ setting) { (*Amounts)(g).checkAmounts(c) }
func (*gain) intent() intent                    { return helps }
func (g *gain) describe() text.Text             { return (*Amounts)(g).words(+1) }

func (g *gain) apply(b *Battle, run *combat.Run, _ cause, on []*piece) {
	(*Amounts)(g).give(b, run, on, +1)
}

type loss Amounts

func (l *loss) check(c pack.Checker, _ setting) { (*Amounts)(l).checkAmounts(c) }
func (*loss) intent() intent                    { return harms }
func (l *loss) describe() text.Text             { return (*Amounts)(l).words(-1) }

func (l *loss) apply(b *Battle, run *combat.Run, _ cause, on []*piece) {
	(*Amounts)(l).give(b, run, on, -1)
}

var (
	nameFate    = text.Name{JA: "命運", EN: "fate"}
	nameBarrier = text.Name{JA: "障壁", EN: "barrier"}
	nameRhythm  = text.Name{JA: "律動", EN: "rhythm"}
	nameBursts  = text.Name{JA: "バースト", EN: "bursts"}

	noteBursts     = text.New("（バースト {1}→{2}）", " (bursts {1}→{2})")
	msgAmount      = text.New("　{1}：{2} {3} → {4}", "  {1}: {2} {3} → {4}")
	msgNewSession  = text.New("新しいセッションです。全員のバーストが{1}回に戻りました。", "A new game session: everyone has {1} {1|burst|bursts} again.")
	faultNoAmounts = text.New("rhythm か bursts に 1 以上の数を書いてください。", "Give rhythm or bursts a number of 1 or more.")
)

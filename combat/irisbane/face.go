package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const (
	askRespond combat.PromptKind = "respond"
	keep       combat.Choice     = "keep"
	// oppositeSum is what a face and the one under it add up to.
	oppositeSum = 7
)

// faceChoices is indexed by face.
var faceChoices = []combat.Choice{"", "face:1", "face:2", "face:3", "face:4", "face:5", "face:6"}

// canTurn is I14, for a face change and for a response.
func (b *Battle) canTurn(from, to int) bool {
	switch ruleFaceChange.In(b.Rules) {
	case byStep:
		return to == from+1 || to == from-1
	case byTipping:
		return to != from && to+from != oppositeSum
	default:
		return to != from
	}
}

// route returns the first face on the shortest way to another, and how many changes that takes.
func (b *Battle) route(from, to int) (next, changes int) {
	switch {
	case from == to:
		return to, 0
	case b.canTurn(from, to):
		return to, 1
	case ruleFaceChange.In(b.Rules) == byTipping:
		return min(from, to)%3 + 1, 2
	case to > from:
		return from + 1, to - from
	default:
		return from - 1, from - to
	}
}

func (b *Battle) faceCost(p *piece) int { return max(0, 1+b.bonus(p, FaceCost)) }

func (b *Battle) checkFace(p *piece, a combat.Action) *combat.Refusal {
	another := combat.Action{Verb: verbFace, Piece: p.ID}
	switch to := a.Value.Int(); {
	case a.Value == "":
		return combat.Incomplete
	case to < 1 || to > 6:
		return combat.Refuse(combat.BadValue, whyFaceRange).Offer(another)
	case to == p.Face:
		return combat.Refuse(combat.BadValue, whySameFace, text.Int(to)).Offer(another)
	case !b.canTurn(p.Face, to):
		next, _ := b.route(p.Face, to)
		another.Value = combat.Number(next)
		return combat.Refuse(combat.BadValue, whyFaceRule, text.Int(p.Face), text.Int(to), ruleFaceChange.Describe(b.Rules)).Offer(another)
	}
	return checkRhythm(p, b.faceCost(p))
}

func (b *Battle) changeFace(run *combat.Run, p *piece, a combat.Action) {
	run.Tell(msgChangesFace, p.Name, text.Int(p.Face), text.Int(a.Value.Int()), pay(p, b.faceCost(p)))
	p.Face = a.Value.Int()
}

// respondStep offers the free face change of I7 to those that have yet to answer.
type respondStep struct {
	Pieces []combat.PieceID `json:"pieces"`
}

func (*respondStep) Kind() combat.StepKind    { return "respond" }
func (*respondStep) Run(*Battle, *combat.Run) {}

func (s *respondStep) Prompts(b *Battle) []combat.Prompt {
	var prompts []combat.Prompt
	for _, id := range s.Pieces {
		p := b.piece(id)
		if p == nil || !p.inPlay() || p.Role == domain {
			continue
		}
		choices := make([]combat.Choice, 0, 6)
		for face := 1; face <= 6; face++ {
			if b.canTurn(p.Face, face) {
				choices = append(choices, faceChoices[face])
			}
		}
		prompts = append(prompts, combat.Prompt{Kind: askRespond, For: id, Choices: append(choices, keep)})
	}
	return prompts
}

func (s *respondStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	s.Pieces = slices.DeleteFunc(s.Pieces, func(other combat.PieceID) bool { return other == id })
	p := b.piece(id)
	if choice == keep {
		run.Tell(msgKeepsFace, p.Name, text.Int(p.Face))
		return
	}
	run.Tell(msgResponds, p.Name, text.Int(p.Face), text.Int(choice.Int()))
	p.Face = choice.Int()
}

// Turning is what an effect does to a face: a number, or one of these.
type Turning string

// The turnings. Matched is the face of what stands in the piece's cell.
const (
	Rolled  Turning = "roll"
	Flipped Turning = "opposite"
	Matched Turning = "match"
)

// Words implements pack.Enum.
func (Turning) Words() []string { return words("1", "2", "3", "4", "5", "6", Rolled, Flipped, Matched) }

func (Turning) check(pack.Checker, setting) {}
func (Turning) intent() intent              { return neutral }

func (t Turning) describe() text.Text {
	if name, ok := turningNames[t]; ok {
		return name
	}
	return sayFaceTo.With(text.Literal(t))
}

func (t Turning) apply(b *Battle, run *combat.Run, _ cause, on []*piece) {
	for _, p := range on {
		if p.Role == domain { // I1
			continue
		}
		from, told := p.Face, msgIsTurned
		switch foe := b.foeIn(p.Cell); {
		case t == Rolled:
			p.Face, told = run.By(p.ID).Roll(6), msgIsRolled
		case t == Flipped && from > 0:
			p.Face = oppositeSum - from
		case t == Matched && foe != nil:
			p.Face = foe.Face
		case t != Flipped && t != Matched:
			p.Face = combat.Choice(t).Int()
		}
		run.Tell(told, p.Name, text.Int(from), text.Int(p.Face))
	}
}

var turningNames = map[Turning]text.Text{
	Rolled:  text.New("目を振り直す", "reroll the face"),
	Flipped: text.New("目を裏返す", "flip the face"),
	Matched: text.New("目を同じセルの相手に合わせる", "match the face in the cell"),
}

var (
	msgChangesFace = text.New("**{1}**が目を変更：{2} → {3}{4}", "**{1}** changes face: {2} → {3}{4}")
	msgResponds    = text.New("{1}のレスポンス：目 {2} → {3}", "{1} responds: face {2} → {3}")
	msgKeepsFace   = text.New("{1}は目 {2}のまま", "{1} keeps face {2}")
	msgIsTurned    = text.New("　{1}：目 {2} → {3}", "  {1}: face {2} → {3}")
	msgIsRolled    = text.New("　{1}：目 {2} → 🎲 {3}", "  {1}: face {2} → 🎲 {3}")
	sayFaceTo      = text.New("目を{1}にする", "set the face to {1}")
	whyFaceRange   = text.New("目は1〜6から選んでください。", "A face is 1 to 6.")
	whySameFace    = text.New("目はもう{1}です。別の目を選んでください。", "Your face is {1} already. Pick another.")
	whyFaceRule    = text.New("目 {1}から{2}へは一度に変えられません（{3}）。途中の目を経由してください。", "Face {1} cannot become {2} in one change ({3}). Go by another face.")
)

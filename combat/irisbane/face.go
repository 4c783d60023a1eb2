package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

const (
	AskRespond combat.PromptKind = "respond"
	Keep       combat.Choice     = "keep"
	// oppositeSum is what a face and the one under it add up to.
	oppositeSum = 7
)

// FaceChoices is indexed by face.
var FaceChoices = []combat.Choice{"", "face:1", "face:2", "face:3", "face:4", "face:5", "face:6"}

// canTurn is whether one face change, or a response, leads from a face to another (I14).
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

// Route returns the first face on the shortest way to another, and how many changes that takes.
func (b *Battle) Route(from, to int) (next, changes int) {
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

func (b *Battle) FaceCost(p *Piece) int { return b.price(p, effects.FaceCost, 1) }

func (b *Battle) checkFace(p *Piece, a combat.Action) *combat.Refusal {
	another := combat.Action{Verb: VerbFace, Piece: p.ID}
	switch to := a.Value.Int(); {
	case a.Value == "":
		return combat.Incomplete
	case to < 1 || to > 6:
		return combat.Refuse(combat.BadValue, whyFaceRange).Offer(another)
	case to == p.Face:
		return combat.Refuse(combat.BadValue, whySameFace, text.Int(to)).Offer(another)
	case !b.canTurn(p.Face, to):
		next, _ := b.Route(p.Face, to)
		another.Value = combat.Number(next)
		return combat.Refuse(combat.BadValue, whyFaceRule, text.Int(p.Face), text.Int(to), ruleFaceChange.Describe(b.Rules)).Offer(another)
	}
	return cmp.Or(b.checkFree(p, effects.Turning), checkRhythm(p, b.FaceCost(p)))
}

func (b *Battle) changeFace(run *combat.Run, p *Piece, a combat.Action) {
	run.Tell(msgChangesFace, p.Name, text.Int(p.Face), text.Int(a.Value.Int()), b.pay(p, effects.FaceCost, b.FaceCost(p)))
	b.turn(p, a.Value.Int(), skill.Event{Actor: p.ID, Word: effects.Turning})
}

// respondStep offers a free face change to the attacked that have yet to answer (I7).
type respondStep struct {
	Pieces   []combat.PieceID `json:"pieces"`
	Attacker combat.PieceID   `json:"attacker,omitempty"`
}

func (*respondStep) Kind() combat.StepKind    { return "respond" }
func (*respondStep) Run(*Battle, *combat.Run) {}

func (s *respondStep) Prompts(b *Battle) []combat.Prompt {
	var prompts []combat.Prompt
	for _, id := range s.Pieces {
		p := b.Piece(id)
		if p == nil || !p.InPlay() || p.Role == domain {
			continue
		}
		choices := make([]combat.Choice, 0, 6)
		for face := 1; face <= 6; face++ {
			if b.canTurn(p.Face, face) {
				choices = append(choices, FaceChoices[face])
			}
		}
		prompts = append(prompts, combat.Prompt{Kind: AskRespond, For: id, Choices: append(choices, Keep)})
	}
	return prompts
}

func (s *respondStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	s.Pieces = slices.DeleteFunc(slices.Clone(s.Pieces), func(other combat.PieceID) bool { return other == id })
	p := b.Piece(id)
	run.Acting(text.Name{})
	if choice == Keep {
		run.Tell(msgKeepsFace, p.Name, text.Int(p.Face))
		return
	}
	run.Tell(msgResponds, p.Name, text.Int(p.Face), text.Int(choice.Int()))
	p.Tally.Responses++
	b.turn(p, choice.Int(), skill.Event{Actor: id, Word: effects.Responding})
	skill.Announce(b, skill.Responded, skill.Event{Actor: s.Attacker, Subject: id})
}

// SetFace implements effects.Board.
func (b *Battle) SetFace(x *skill.Context, turned skill.Piece, face int, rolled bool) {
	p := turned.(*Piece)
	x.Run.Tell(cond.Either(rolled, msgIsRolled, msgIsTurned), p.Name, text.Int(p.Face), text.Int(face))
	b.turn(p, face, skill.Event{Actor: x.Scope.Owner, Cause: x.ID, Card: x.Scope.Card})
}

// FaceInCell implements effects.Board.
func (b *Battle) FaceInCell(p skill.Piece) int { return cmp.Or(b.FoeIn(p.Position()), p.(*Piece)).Face }

// turn gives a piece a face, and lets cards answer if it is a new one.
func (b *Battle) turn(p *Piece, face int, event skill.Event) {
	if face != p.Face {
		p.Face, event.Subject, event.Before = face, p.ID, p.Face
		p.Tally.FaceChanges++
		skill.Announce(b, skill.FaceChanged, event)
	}
}

var (
	msgChangesFace = text.New("**{1}**が目を変更：{2} → {3}{4}", "**{1}** changes face: {2} → {3}{4}")
	msgResponds    = text.New("{1}のレスポンス：目 {2} → {3}", "{1} responds: face {2} → {3}")
	msgKeepsFace   = text.New("{1}は目 {2}のまま", "{1} keeps face {2}")
	msgIsTurned    = text.New("　{1}：目 {2} → {3}", "  {1}: face {2} → {3}")
	msgIsRolled    = text.New("　{1}：目 {2} → 🎲 {3}", "  {1}: face {2} → 🎲 {3}")
	whyFaceRange   = text.New("目は1〜6から選んでください。", "A face is 1 to 6.")
	whySameFace    = text.New("目はもう{1}です。別の目を選んでください。", "Your face is {1} already. Pick another.")
	whyFaceRule    = text.New("目 {1}から{2}へは一度に変えられません（{3}）。途中の目を経由してください。", "Face {1} cannot become {2} in one change ({3}). Go by another face.")
)

package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

const askFace combat.PromptKind = "face"

// entryCandidates lists the ways onto the map (I2, I3) and into the center (I16).
func (b *Battle) entryCandidates(p *piece) []combat.Action {
	var all []combat.Action
	offer := func(s *Skill) {
		a := combat.Action{Verb: verbCenter, Piece: p.ID, Skill: s.ID}
		if s.ID == "" || s.Center {
			all = append(all, a)
		}
		for cell := 1; cell <= ringSize; cell++ {
			a.Verb, a.Value = combat.Enter, combat.Number(cell)
			all = append(all, a)
		}
	}
	offer(&Skill{})
	for _, s := range p.Skills {
		if s.is(OnEntry) {
			offer(s.Skill)
		}
	}
	return all
}

func (b *Battle) checkEntry(p *piece, a combat.Action) *combat.Refusal {
	if p.Cell != offMap {
		return combat.Refuse(combat.UsedUp, whyEntered, p.Name)
	}
	if refusal := b.checkPhase(a, b.fighting()); refusal != nil {
		return refusal
	}
	switch cell := a.Value.Int(); {
	case p.down():
		return combat.Refuse(combat.IsDown, whyDown, p.Name)
	case a.Value == "":
		return combat.Incomplete
	case cell < 1 || cell > ringSize:
		return combat.Refuse(combat.BadValue, whyEntryCell).Offer(combat.Action{Verb: combat.Enter, Piece: p.ID})
	}
	return b.checkEntrySkill(p, a, a.Value.Int(), 0)
}

// checkEntrySkill checks the skill, if any, of an entry into cell that itself costs toll.
func (b *Battle) checkEntrySkill(p *piece, a combat.Action, cell, toll int) *combat.Refusal {
	if a.Skill == "" {
		return checkRhythm(p, toll)
	}
	s := p.skill(a.Skill)
	switch {
	case s == nil:
		return refuseSkill(p, a)
	case !s.is(OnEntry):
		return combat.Refuse(combat.BadSkill, whyNotEntrySkill, s.Name)
	case cell == center && !s.Center:
		return combat.Refuse(combat.BadSkill, whyNotInCenter, s.Name).Offer(combat.Action{Verb: verbCenter, Piece: p.ID})
	}
	arrived := *p
	arrived.Cell = cell
	if refusal := b.checkUsable(&arrived, s); refusal != nil {
		return refusal
	}
	return checkRhythm(p, toll+s.Cost)
}

func (b *Battle) enter(run *combat.Run, p *piece, a combat.Action) {
	p.Cell = a.Value.Int()
	switch ruleEntryFace.In(b.Rules) {
	case faceChosen:
		run.Tell(msgEnters, p.Name, text.Int(p.Cell), nil)
	case faceOfCell:
		p.Face = p.Cell
		run.Tell(msgEnters, p.Name, text.Int(p.Cell), noteFace.With(text.Int(p.Face)))
	default:
		p.Face = run.By(p.ID).Roll(6)
		run.Tell(msgEnters, p.Name, text.Int(p.Cell), noteRolledFace.With(text.Int(p.Face)))
	}
	if a.Skill != "" {
		b.use(run, p, p.skill(a.Skill), nil)
	}
	b.Steps.Push(&faceStep{p.ID})
}

// faceStep asks an avenger that has entered with no face to choose one.
type faceStep struct {
	Piece combat.PieceID `json:"piece"`
}

func (*faceStep) Kind() combat.StepKind    { return "face" }
func (*faceStep) Run(*Battle, *combat.Run) {}

func (s *faceStep) Prompts(b *Battle) []combat.Prompt {
	if p := b.piece(s.Piece); p == nil || p.Face != 0 {
		return nil
	}
	return []combat.Prompt{{Kind: askFace, For: s.Piece, Choices: faceChoices[1:]}}
}

func (*faceStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	p := b.piece(id)
	p.Face = choice.Int()
	run.Tell(msgFaceChosen, p.Name, text.Int(p.Face))
}

func (b *Battle) centerCost(p *piece) int {
	return max(0, ruleCenterCost.Int(b.Rules)+b.bonus(p, CenterCost))
}

func (b *Battle) checkCenter(p *piece, a combat.Action) *combat.Refusal {
	needed := ruleCenterNeeds.Int(b.Rules)
	switch standing := b.foeIn(p.Cell); {
	case p.Cell == center:
		return combat.Refuse(combat.BadValue, whyInCenter)
	case standing != nil && ruleCenterFrom.In(b.Rules) == fromCleared:
		return combat.Refuse(combat.BadValue, whyDomainStands, standing.Name).Offer(b.approach(p, standing))
	case b.vanished() < needed:
		return combat.Refuse(combat.BadValue, whyTooFewVanished, text.Int(needed), text.Int(b.vanished()))
	}
	return b.checkEntrySkill(p, a, center, b.centerCost(p))
}

func (b *Battle) enterCenter(run *combat.Run, p *piece, a combat.Action) {
	run.Tell(msgEntersCenter, p.Name, pay(p, b.centerCost(p)))
	p.Cell = center
	if a.Skill != "" {
		b.use(run, p, p.skill(a.Skill), nil)
	}
}

var (
	msgEnters         = text.New("**{1}**がセル{2}にエントリー{3}", "**{1}** enters cell {2}{3}")
	noteFace          = text.New("（目 {1}）", " (face {1})")
	noteRolledFace    = text.New("（🎲 目 {1}）", " (🎲 face {1})")
	msgFaceChosen     = text.New("{1}の目は{2}です。", "{1} shows {2}.")
	msgEntersCenter   = text.New("**{1}**が中心セルにエントリー{2}", "**{1}** enters the center{2}")
	whyEntered        = text.New("{1}はもうエントリーしています。セルを変えるには、自分の行動中に `/move` を使います。", "{1} has entered already. To change cell, use `/move` in your turn.")
	whyEntryCell      = text.New("エントリーできるのはセル1〜6です。", "You can enter cells 1 to 6.")
	whyNotEntrySkill  = text.New("《{1}》はエントリースキルではありません。スキルを省くか、エントリースキルを選んでください。", "“{1}” is not an entry skill. Leave the skill out, or pick one that is.")
	whyNotInCenter    = text.New("《{1}》は中心へのエントリーでは使えません。スキルなしでなら入れます。", "“{1}” does not work on entering the center. Enter without it.")
	whyInCenter       = text.New("もう中心にいます。掌握者と目を合わせれば攻撃できます。", "You are in the center already. Match the boss’s face to attack.")
	whyDomainStands   = text.New("このセルには{1}が残っています。消滅させるか、領域のないセルへ移動してから中心に入ってください。", "{1} still stands in your cell. Make it vanish, or enter the center from a cell with no domain.")
	whyTooFewVanished = text.New("中心に入るには領域を{1}つ消滅させる必要があります（いまは{2}つ）。", "The center opens once {1} {1|domain has|domains have} vanished (so far: {2}).")
)

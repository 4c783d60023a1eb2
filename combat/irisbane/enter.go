package irisbane

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

const AskFace combat.PromptKind = "face"

// entryCandidates lists the ways onto the map (I2, I3) and into the center (I16).
func (b *Battle) entryCandidates(p *Piece) []combat.Action {
	var all []combat.Action
	offer := func(id pack.ID, outer, inner bool) {
		if inner {
			all = append(all, combat.Action{Verb: VerbCenter, Piece: p.ID, Skill: id})
		}
		for cell := 1; cell <= ringSize && outer; cell++ {
			all = append(all, combat.Action{Verb: combat.Enter, Piece: p.ID, Skill: id, Value: combat.Number(cell)})
		}
	}
	offer("", true, true)
	for _, held := range p.Cards {
		id := b.Engine.Card(held.Card).ID
		outer, inner := b.EntrySkill(p, id, 1).Ability, b.EntrySkill(p, id, Center).Ability
		offer(id, outer != nil && outer.Asks, inner != nil && inner.Asks)
	}
	return all
}

// EntrySkill returns what a skill does as its owner enters a cell. Its Ability may be nil.
func (b *Battle) EntrySkill(p *Piece, id pack.ID, cell int) skill.Offer {
	outer := b.Offer(p, id, skill.Entering)
	if cell != Center || outer.Ability != nil && outer.Ability.On.Word == effects.NamedAnywhere {
		return outer
	}
	return b.Offer(p, id, skill.EnteringCenter)
}

func (b *Battle) checkEntry(p *Piece, a combat.Action) *combat.Refusal {
	if p.Cell != OffMap {
		return combat.Refuse(combat.UsedUp, whyEntered, p.Name)
	}
	if refusal := b.checkPhase(a, b.Fighting()); refusal != nil {
		return refusal
	}
	switch cell := a.Value.Int(); {
	case p.Down():
		return combat.Refuse(combat.IsDown, whyDown, p.Name)
	case a.Value == "":
		return combat.Incomplete
	case cell < 1 || cell > ringSize:
		return combat.Refuse(combat.BadValue, whyEntryCell).Offer(combat.Action{Verb: combat.Enter, Piece: p.ID})
	}
	return b.checkEntrySkill(p, a, a.Value.Int(), 0)
}

// checkEntrySkill checks the skill, if any, of an entry into cell that itself costs toll.
func (b *Battle) checkEntrySkill(p *Piece, a combat.Action, cell, toll int) *combat.Refusal {
	if a.Skill == "" {
		return checkRhythm(p, toll)
	}
	named, o := b.Card(p, a.Skill), b.EntrySkill(p, a.Skill, cell)
	switch {
	case named == nil:
		return refuseSkill(p, a)
	case o.Ability == nil && named.Using(skill.Entering) < 0:
		return combat.Refuse(combat.BadSkill, cond.Either(cell != Center && named.Using(skill.EnteringCenter) >= 0, whyCenterOnly, whyNotEntrySkill), named.Name)
	case o.Ability == nil:
		return combat.Refuse(combat.BadSkill, whyNotInCenter, named.Name).Offer(combat.Action{Verb: VerbCenter, Piece: p.ID})
	case !o.Ability.Asks:
		return checkRhythm(p, toll)
	}
	arrived := b.Clone().(*Battle)
	arrived.Piece(p.ID).Cell = cell
	if refusal := arrived.checkUsable(o.Ref.Offer(arrived), &skill.Event{Actor: p.ID, Subject: p.ID}); refusal != nil {
		return refusal
	}
	return checkRhythm(p, toll+b.RhythmCost(o))
}

func (b *Battle) enter(run *combat.Run, p *Piece, a combat.Action) {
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
	b.Steps.Push(&faceStep{p.ID}, &entryStep{Piece: p.ID, Skill: a.Skill})
}

// entryStep brings up the cards that wait for an entry, the one that was named first (C5).
type entryStep struct {
	Piece combat.PieceID `json:"piece"`
	Skill pack.ID        `json:"skill,omitempty"`
	// From is the cell that it has left for the center.
	From int `json:"from,omitempty"`
}

func (*entryStep) Kind() combat.StepKind { return "entry" }

func (s *entryStep) Run(b *Battle, run *combat.Run) {
	p := b.Piece(s.Piece)
	if p == nil || !p.InPlay() {
		return
	}
	event := b.Engine.Open(skill.Event{Actor: p.ID, Subject: p.ID, Before: s.From})
	skill.Raise(b, cond.Either(p.Cell == Center, skill.EnteringCenter, skill.Entering), event)
	if o := b.EntrySkill(p, s.Skill, p.Cell); o.Ability != nil && o.Ability.Asks && o.Usable(b, event) {
		o.Use(b, run, event, combat.NoPiece, o.Choice())
	}
}

// faceStep asks an avenger that has entered with no face to choose one.
type faceStep struct {
	Piece combat.PieceID `json:"piece"`
}

func (*faceStep) Kind() combat.StepKind    { return "face" }
func (*faceStep) Run(*Battle, *combat.Run) {}

func (s *faceStep) Prompts(b *Battle) []combat.Prompt {
	if p := b.Piece(s.Piece); p == nil || p.Face != 0 {
		return nil
	}
	return []combat.Prompt{{Kind: AskFace, For: s.Piece, Choices: FaceChoices[1:]}}
}

func (*faceStep) Answer(b *Battle, run *combat.Run, id combat.PieceID, choice combat.Choice) {
	p := b.Piece(id)
	p.Face = choice.Int()
	run.Tell(msgFaceChosen, p.Name, text.Int(p.Face))
}

func (b *Battle) CenterCost(p *Piece) int {
	return b.price(p, effects.CenterCost, ruleCenterCost.Int(b.Rules))
}

// CenterNeeds is how many domains must vanish before the center opens.
func (b *Battle) CenterNeeds() int { return ruleCenterNeeds.Int(b.Rules) }

func (b *Battle) checkCenter(p *Piece, a combat.Action) *combat.Refusal {
	needed := b.CenterNeeds()
	switch standing := b.FoeIn(p.Cell); {
	case p.Cell == Center:
		return combat.Refuse(combat.BadValue, whyInCenter)
	case standing != nil && ruleCenterFrom.In(b.Rules) == fromCleared:
		return combat.Refuse(combat.BadValue, whyDomainStands, standing.Name).Offer(b.Approach(p, standing))
	case b.Vanished() < needed:
		return combat.Refuse(combat.BadValue, whyTooFewVanished, text.Int(needed), text.Int(b.Vanished()))
	}
	return cmp.Or(b.checkFree(p, effects.Centering), b.checkEntrySkill(p, a, Center, b.CenterCost(p)))
}

func (b *Battle) enterCenter(run *combat.Run, p *Piece, a combat.Action) {
	run.Tell(msgEntersCenter, p.Name, b.pay(p, effects.CenterCost, b.CenterCost(p)))
	b.Steps.Push(&entryStep{p.ID, a.Skill, p.Cell})
	p.Cell = Center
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
	whyCenterOnly     = text.New("《{1}》は中心へのエントリーで使います。ここではスキルを省いてください。", "“{1}” works on entering the center. Leave it out here.")
)

package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// verbRule is a verb's rule: why not, and otherwise what happens. p is nil for the GM's verbs.
type verbRule struct {
	check func(b *Battle, p *Piece, a combat.Action) *combat.Refusal
	do    func(b *Battle, run *combat.Run, p *Piece, a combat.Action)
	by    doer
	// inFocus marks a PC action (I11).
	inFocus bool
}

// doer is who does a verb.
type doer int

const (
	byGM doer = iota
	byAvenger
	byBoss
)

func ruleOf(a combat.Action) (verbRule, bool) {
	if a.Verb == combat.EndTurn && a.Piece == BossID {
		return verbRule{check: (*Battle).checkPass, do: (*Battle).pass, by: byBoss}, true
	}
	rule, known := verbRules[a.Verb]
	return rule, known
}

var verbRules = map[combat.Verb]verbRule{
	combat.Enter:      {check: (*Battle).checkEntry, do: (*Battle).enter, by: byAvenger},
	combat.Attack:     {check: (*Battle).checkSkill, do: (*Battle).useSkill, by: byAvenger, inFocus: true},
	combat.UseSkill:   {check: (*Battle).checkSkill, do: (*Battle).useSkill, by: byAvenger, inFocus: true},
	VerbBurst:         {check: (*Battle).checkSkill, do: (*Battle).useSkill, by: byAvenger, inFocus: true},
	VerbMove:          {check: (*Battle).checkMove, do: (*Battle).move, by: byAvenger, inFocus: true},
	VerbFace:          {check: (*Battle).checkFace, do: (*Battle).changeFace, by: byAvenger, inFocus: true},
	VerbCenter:        {check: (*Battle).checkCenter, do: (*Battle).enterCenter, by: byAvenger, inFocus: true},
	combat.EndTurn:    {do: (*Battle).endTurn, by: byAvenger, inFocus: true},
	VerbWish:          {check: (*Battle).checkWish, do: (*Battle).wish, by: byAvenger},
	VerbAgree:         {check: (*Battle).checkAgree, do: (*Battle).agree, by: byAvenger},
	combat.EnemyAct:   {check: (*Battle).checkEnemyAct, do: (*Battle).enemyAct, by: byBoss},
	combat.Begin:      {check: (*Battle).checkBegin, do: (*Battle).begin},
	combat.EndRound:   {check: (*Battle).checkEndRound, do: (*Battle).endRound},
	VerbPause:         {check: (*Battle).checkPause, do: (*Battle).pause},
	VerbClose:         {check: (*Battle).checkClose, do: (*Battle).closeLost},
	combat.NewSession: {do: (*Battle).newSession},
}

// Check implements combat.Rulebook.
func (b *Battle) Check(a combat.Action) *combat.Refusal {
	rule, known := ruleOf(a)
	p := b.Piece(a.Piece)
	switch {
	case b.answerBy(a) != "":
		return nil
	case !known, rule.by == byGM && a.Piece != combat.NoPiece:
		return combat.Refuse(combat.WrongPhase, whyNoSuchAction)
	case rule.by == byBoss && a.Piece != BossID:
		return combat.Refuse(combat.NotYourGo, whyBossOnly)
	case rule.by == byAvenger && (p == nil || p.Role != Avenger):
		return combat.Refuse(combat.NotYourGo, whyAvengersOnly)
	}
	if rule.inFocus {
		if refusal := b.checkFocus(p, a); refusal != nil {
			return refusal
		}
	}
	if rule.check == nil {
		return nil
	}
	return rule.check(b, p, a)
}

// Do implements combat.Rulebook.
func (b *Battle) Do(run *combat.Run, a combat.Action) {
	if a.Verb == combat.Answer {
		b.Steps.Answer(b, run, a)
		return
	}
	if choice := b.answerBy(a); choice != "" {
		b.Steps.Answer(b, run, combat.Action{Piece: a.Piece, Value: choice})
		return
	}
	rule, _ := ruleOf(a)
	if rule.inFocus && b.Focus != a.Piece {
		b.Focus = a.Piece
		if b.startTurn(run, a.Piece); len(b.Steps) > 0 {
			b.Steps = slices.Insert(b.Steps, 0, step(&actionStep{a.Verb, a.Piece, a.Skill, a.Target, a.Value}))
			return
		}
	}
	rule.do(b, run, b.Piece(a.Piece), a)
}

// answerBy returns the answer that an action gives by naming a skill that its piece is being offered, or "".
func (b *Battle) answerBy(a combat.Action) combat.Choice {
	if len(b.Steps) == 0 || a.Verb != combat.UseSkill && a.Verb != VerbBurst {
		return ""
	}
	prompt, _ := combat.PromptFor(b, a.Piece)
	choice := "skill:" + combat.Choice(a.Skill)
	return cond.Either(slices.Contains(prompt.Choices, choice), choice, "")
}

// actionStep is an avenger's first action, which waits for the cards of its turn's start.
type actionStep struct {
	Verb   combat.Verb    `json:"verb"`
	Piece  combat.PieceID `json:"piece"`
	Skill  pack.ID        `json:"skill,omitempty"`
	Target combat.PieceID `json:"target,omitempty"`
	Value  combat.Choice  `json:"value,omitempty"`
}

func (*actionStep) Kind() combat.StepKind { return "action" }

func (s *actionStep) Run(b *Battle, run *combat.Run) {
	a := combat.Action{Verb: s.Verb, Piece: s.Piece, Skill: s.Skill, Target: s.Target, Value: s.Value}
	run.Acting(text.Name{})
	if refusal := b.Check(a); refusal != nil {
		run.Tell(msgCalledOff, refusal.Why)
		return
	}
	b.Do(run, a)
}

// checkPhase refuses an action outside its phase, or while a prompt is open.
func (b *Battle) checkPhase(a combat.Action, allowed bool) *combat.Refusal {
	if prompts := b.Prompts(); len(prompts) > 0 {
		if own, asked := combat.PromptFor(b, a.Piece); asked {
			return combat.Refuse(combat.PromptOpen, whyAnswerFirst).Offer(own.Answer(""))
		}
		return combat.Refuse(combat.PromptOpen, whyWaiting, b.Piece(prompts[0].For).Name)
	}
	if !allowed {
		return combat.Refuse(combat.WrongPhase, whyPhase, b.PhaseName(), phaseAdvice[b.Phase])
	}
	return nil
}

// checkFocus lets one avenger act at a time, once a round (I11).
func (b *Battle) checkFocus(p *Piece, a combat.Action) *combat.Refusal {
	if refusal := b.checkPhase(a, b.Phase == PCPhase); refusal != nil {
		return refusal
	}
	switch {
	case p.Down():
		return combat.Refuse(combat.IsDown, whyDown, p.Name)
	case p.Cell == OffMap:
		return combat.Refuse(combat.WrongPhase, whyEnterFirst).Offer(combat.Action{Verb: combat.Enter, Piece: p.ID})
	case p.Done:
		return combat.Refuse(combat.NotYourGo, whyDone, p.Name)
	case b.Focus != combat.NoPiece && b.Focus != p.ID:
		return combat.Refuse(combat.NotYourGo, whyOtherInFocus, b.Piece(b.Focus).Name)
	}
	return nil
}

func checkRhythm(p *Piece, cost int) *combat.Refusal {
	if cost > p.Rhythm {
		return combat.Refuse(combat.CannotPay, whyNoRhythm, text.Int(cost), text.Int(p.Rhythm))
	}
	return nil
}

// price is what a move, a face change or an entry into the center costs now.
func (b *Battle) price(p *Piece, stat skill.Stat, plain int) int {
	return max(skill.Modified(b, p, stat, plain), 0)
}

// pay spends a price, and returns a note of it for the event.
func (b *Battle) pay(p *Piece, stat skill.Stat, cost int) text.Text {
	skill.Bearing(b, skill.Query{Piece: p, Wants: skill.OfStat(stat)}).Spend(&b.Engine)
	p.Rhythm -= cost
	return text.When(cost > 0, paidNote(skill.Payment{Stat: effects.Rhythm, Amount: cost, Had: p.Rhythm + cost}))
}

// Candidates implements combat.Rulebook.
func (b *Battle) Candidates(id combat.PieceID) []combat.Action {
	p := b.Piece(id)
	var all []combat.Action
	offer := func(verbs ...combat.Verb) {
		for _, verb := range verbs {
			all = append(all, combat.Action{Verb: verb, Piece: id})
		}
	}
	switch {
	case id == combat.NoPiece:
		offer(combat.Begin, combat.EndRound, VerbPause, VerbClose)
		if b.Check(combat.Action{Verb: combat.EndRound}) != nil {
			all = append(all, combat.Action{Verb: combat.EndRound, Value: combat.Yes})
		}
		// In mid-fight it is allowed, but a button would only be pressed by mistake.
		if b.Phase == combat.Entry || b.Phase == combat.Over {
			offer(combat.NewSession)
		}
	case p == nil || p.Role == domain:
	case p.Role == boss:
		all = b.skillCandidates(p)
		offer(combat.EndTurn)
	default:
		all = append(b.entryCandidates(p), b.skillCandidates(p)...)
		for _, verb := range []combat.Verb{VerbFace, VerbMove} {
			for n := 1; n <= 6; n++ {
				all = append(all, combat.Action{Verb: verb, Piece: id, Value: combat.Number(n)})
			}
		}
		offer(combat.EndTurn, VerbWish, VerbAgree)
	}
	return all
}

var phaseAdvice = map[combat.Phase]text.Text{
	combat.Entry:  text.New("全員がエントリーしたら、GMが `/battle begin` でラウンド1を始めます。", "Once everyone has entered, the GM begins round 1 with `/battle begin`."),
	EnemyPhase:    text.New("先にGMが `/enemy act` で掌握者を動かします。", "The GM first acts for the boss with `/enemy act`."),
	PCPhase:       text.New("復讐者が行動を終えたら、GMが `/round end` で進めます。", "When the avengers have acted, the GM goes on with `/round end`."),
	SidePhase:     text.New("領域の処理が終わるまでお待ちください。", "Wait until the domains have acted."),
	JudgmentPhase: text.New("戦いは決着しています。", "The fight is decided."),
	combat.Over:   text.New("次の戦闘は `/battle start` で始められます。", "`/battle start` opens the next one."),
}

var (
	whyNoSuchAction = text.New("イリスベインにその行動はありません。`/help` で使えるコマンドを確認できます。", "Irisbane has no such action. `/help` lists the commands.")
	whyBossOnly     = text.New("これは掌握者の行動です。復讐者は `/attack` で攻撃します。", "That is the boss’s action. An avenger attacks with `/attack`.")
	whyAvengersOnly = text.New("これは復讐者の行動です。GMが代わりに動かすときは `as:` で復讐者を指定し、掌握者は `/enemy act` で動かします。", "That is an avenger’s action. As the GM, name the avenger with `as:`, or act for the boss with `/enemy act`.")
	whyAnswerFirst  = text.New("先に、いま聞かれていることに答えてください。", "Answer your open prompt first.")
	whyWaiting      = text.New("{1}の回答を待っています。GMは `/answer` に `as:` を付けて代わりに答えられます。", "The table is waiting for {1} to answer. The GM can answer for them with `/answer` and `as:`.")
	whyPhase        = text.New("いまは「{1}」なので、それはできません。{2}", "You cannot do that now ({1}). {2}")
	whyDown         = text.New("{1}は戦闘不能で、行動できません。", "{1} is down and cannot act.")
	whyEnterFirst   = text.New("先に `/entry` でセルに登場してください。", "Enter a cell first, with `/entry`.")
	whyDone         = text.New("{1}はこのラウンドの行動を終えています。次のラウンドをお待ちください。", "{1} has had a turn this round. Wait for the next one.")
	whyOtherInFocus = text.New("いまは{1}が行動中です。行動が終わるまでお待ちください。", "{1} is in focus. Wait until that turn ends.")
	whyNoRhythm     = text.New("律動が足りません（必要 {1}、残り{2}）。別の行動を選ぶか、`/turn end` で残りを命運に回せます。", "That costs {1} rhythm and you have {2}. Do something else, or `/turn end` to turn what is left into fate.")
	msgCalledOff    = text.New("状況が変わったため、その行動は行われませんでした。{1}", "Things have changed, so the action was not done. {1}")
)

package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Check implements combat.Rulebook.
func (b *Battle) Check(action combat.Action) *combat.Refusal {
	switch action.Verb {
	case combat.Begin:
		return b.checkBegin()
	case combat.EndRound:
		if b.Stalled() && !b.Asking() {
			return nil
		}
		return combat.Refuse(combat.WrongPhase, whyRoundsMoveOn)
	case Rest:
		return b.checkRest(action.Value)
	case NewSession:
		return nil
	}
	f := b.Fighter(action.Piece)
	if f == nil {
		return combat.Refuse(combat.BadTarget, whyNoSuchPiece, text.Literal(action.Piece))
	}
	switch action.Verb {
	case combat.Enter:
		return b.checkEnter(f, action)
	case combat.Attack, combat.EnemyAct, AttackAndEnd:
		return b.checkAttack(f, action)
	case combat.UseSkill:
		return b.checkUseSkill(f, action)
	case Guard, Evade:
		return b.checkStandard(f)
	case UseItem:
		return b.checkItem(f, action.Skill)
	case Escape:
		return b.checkEscape(f)
	case Surrender:
		return b.checkSurrender(f)
	case combat.EndTurn:
		return b.checkOwnTurn(f)
	}
	return combat.Refuse(combat.WrongPhase, whyOtherGame)
}

// checkFighting requires that turns are being taken, and that f is standing.
func (b *Battle) checkFighting(f *Fighter) *combat.Refusal {
	switch {
	case b.Phase == combat.Over:
		return combat.Refuse(combat.WrongPhase, whyOver)
	case f.Down():
		return combat.Refuse(combat.IsDown, whyIsDown, f.Name)
	case f.Line == 0:
		return combat.Refuse(combat.WrongPhase, whyEnterFirst, f.Name).Offer(combat.Action{Verb: combat.Enter, Piece: f.ID})
	case b.Phase == combat.Entry:
		return combat.Refuse(combat.WrongPhase, whyNotBegun)
	}
	return nil
}

func (b *Battle) checkOwnTurn(f *Fighter) *combat.Refusal {
	if refusal := b.checkFighting(f); refusal != nil {
		return refusal
	}
	switch {
	case b.Asking():
		return b.refuseWhileAsking(f.ID)
	case b.Present == nil:
		return combat.Refuse(combat.NotYourGo, SayStalled)
	case b.Turn() != f.ID:
		return combat.Refuse(combat.NotYourGo, whyNotYourTurn, b.Fighter(b.Turn()).Name, f.Name)
	}
	return nil
}

func (b *Battle) refuseWhileAsking(piece combat.PieceID) *combat.Refusal {
	_, id := b.OpenPrompt()
	asked := b.Fighter(id)
	if asked.ID == piece {
		return combat.Refuse(combat.PromptOpen, whyAnswerFirst).Offer(combat.Action{Verb: combat.Answer, Piece: piece})
	}
	// To name the enemy that is asked would show which one holds a hidden skill.
	if asked.Side == combat.Enemies {
		return combat.Refuse(combat.PromptOpen, whyWaitForAnswer, text.Literal("GM"))
	}
	return combat.Refuse(combat.PromptOpen, whyWaitForAnswer, asked.Name)
}

// Do implements combat.Rulebook.
func (b *Battle) Do(run *combat.Run, action combat.Action) {
	f := b.Fighter(action.Piece)
	switch action.Verb {
	case combat.Answer:
		b.Steps.Answer(b, run, action)
	case combat.Begin:
		b.begin()
	case combat.EndRound:
		b.endRound()
	case Rest:
		b.rest(run, action.Value)
	case NewSession:
		run.Tell(msgNewSession)
		skill.Renew(b, run, skill.EndOfSession)
	case combat.Enter:
		b.enter(run, f, action.Value.Int())
	case combat.Attack, combat.EnemyAct, AttackAndEnd:
		b.doAttack(run, f, action)
	case combat.UseSkill:
		b.useSkill(run, f, action)
	case Guard, Evade:
		b.takeStance(run, f, Stance(action.Verb))
	case UseItem:
		b.Item(f, action.Skill).Use(b, run, nil, combat.NoPiece, "")
	case Escape:
		b.escape(run, f)
	case Surrender:
		b.surrender(run, f)
	case combat.EndTurn:
		b.Steps.Push(&turnClose{})
	}
}

// Candidates implements combat.Rulebook.
func (b *Battle) Candidates(piece combat.PieceID) []combat.Action {
	f := b.Fighter(piece)
	if f == nil {
		actions := []combat.Action{{Verb: combat.Begin}, {Verb: combat.EndRound}}
		for _, kind := range restKinds {
			actions = append(actions, combat.Action{Verb: Rest, Value: kind.ID})
		}
		return actions
	}
	var actions []combat.Action
	if f.Line == 0 || b.Turn() == piece && b.Present.Kind == GraceTurn {
		for line := 1; line <= Lines; line++ {
			actions = append(actions, combat.Action{Verb: combat.Enter, Piece: piece, Value: combat.Number(line)})
		}
	}
	if b.Turn() == piece {
		actions = append(actions, b.attackCandidates(f)...)
	}
	for _, offer := range b.UsedByChoice(f) {
		actions = append(actions, b.WaysToUse(offer)...)
	}
	for _, verb := range []combat.Verb{Guard, Evade, Escape, combat.EndTurn, Surrender} {
		actions = append(actions, combat.Action{Verb: verb, Piece: piece})
	}
	return actions
}

func (b *Battle) attackCandidates(f *Fighter) []combat.Action {
	verb, skills := combat.Attack, []pack.ID{""}
	for held := range f.Cards {
		if offer := b.OfferAt(f, held, skill.Declaring); offer.Ability != nil && offer.Card.Slot != skill.ItemSlot && PromptOf(offer.Ability) == AskDeclare {
			skills = append(skills, offer.Card.ID)
		}
	}
	var actions []combat.Action
	targets, picks := b.Targets(f), !f.Has(Lust)
	if f.Side == combat.Enemies {
		verb = combat.EnemyAct
		actions = aimAt(combat.Action{Verb: AttackAndEnd, Piece: f.ID}, picks, targets)
	}
	for _, id := range skills {
		actions = append(actions, aimAt(combat.Action{Verb: verb, Piece: f.ID, Skill: id}, picks, targets)...)
	}
	return actions
}

// aimAt repeats an action for each target, if its user picks one.
func aimAt(action combat.Action, picks bool, targets []*Fighter) []combat.Action {
	if !picks {
		return []combat.Action{action}
	}
	actions := make([]combat.Action, len(targets))
	for i, target := range targets {
		actions[i] = action.With(combat.TargetSlot, string(target.ID))
	}
	return actions
}

var (
	whyOver          = text.New("この戦闘は終了しています。次の戦闘は `/battle start` で始められます。", "This battle is over. `/battle start` opens the next one.")
	whyNotBegun      = text.New("戦闘はまだ始まっていません。GMの `/battle begin` を待ってください。", "The battle has not begun. Wait for the GM’s `/battle begin`.")
	whyEnterFirst    = text.New("{1}はまだ戦場にいません。先に `/entry` で戦列を選んでください。", "{1} is not on the field yet. Pick a line with `/entry` first.")
	whyIsDown        = text.New("{1}は戦闘不能です。回復するまで行動できません。", "{1} is down, and cannot act until healed.")
	whyNotYourTurn   = text.New("いまは{1}のターンです。{2}のターンを待ってください。", "It is {1}’s turn. Wait for {2}’s.")
	SayStalled       = text.New("全員の行動値が0未満で、誰にもターンが来ません。GMは `/gm set` で行動値を直すか、`/round end` で次へ進めてください。", "Every speed is below 0, so nobody gets a turn. The GM can change one with `/gm set`, or go on with `/round end`.")
	whyAnswerFirst   = text.New("先に、いま聞かれている質問に答えてください。", "Answer your open prompt first.")
	whyWaitForAnswer = text.New("{1}の選択を待っています。終わってからもう一度どうぞ。", "The battle is waiting for {1} to choose. Try again after that.")
	whyNoSuchPiece   = text.New("「{1}」というコマはいません。候補から選んでください。", "There is no piece “{1}”. Pick one of the suggestions.")
	whyRoundsMoveOn  = text.New("この戦闘では、最後のターンが終わるとラウンドが自動で進みます。ターンは `/turn end` で終えてください。", "In this game a round moves on by itself after its last turn. End a turn with `/turn end`.")
	msgNewSession    = text.New("**新しいセッション**：1セッションごとの使用回数が戻りました。", "**A new session**: uses per session are back.")
	whyOtherGame     = text.New("そのコマンドは戦列バトルでは使えません。`/help` で使えるコマンドを確認できます。", "That command is not part of the battle-line game. `/help` lists those that are.")
)

package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/assist"
	"shinpan/combat/senretsu/effects"
	"shinpan/internal/text"
)

// Question implements combat.Presenter.
func (b presenter) Question(piece combat.PieceID) text.Text {
	f := b.Fighter(piece)
	prompt, asked := combat.PromptFor(b.Battle, piece)
	switch {
	case f == nil && b.Phase == senretsu.Turns:
		return senretsu.SayStalled
	case f == nil && len(b.OnSide(combat.PCs)) == 0:
		return askJoin
	case f == nil && !b.Stands(combat.PCs):
		return senretsu.SayNoPCs
	case f == nil:
		return askBegin
	case asked:
		return b.promptQuestion(f, prompt.Kind)
	case f.Line == 0:
		return askLine.With(text.Int(b.DeepestLine(f)))
	case b.Turn() != piece:
		return nil
	}
	turn := b.Present
	left := text.List(text.When(turn.Kind == senretsu.GraceTurn && !turn.Moved, wordNewLine),
		text.When(b.HasAction(f, effects.AttackAction), wordAttackAction), text.When(b.HasAction(f, effects.StandardAction), wordStandardAction))
	if left == nil {
		return askEnd
	}
	return askTurn.With(turn.Kind.Name(), left)
}

func (b presenter) promptQuestion(f *senretsu.Fighter, kind combat.PromptKind) text.Text {
	switch {
	case kind == senretsu.AskWeapon:
		return askWeapon.With(b.weaponName(f, 0), b.weaponName(f, 1))
	case kind == senretsu.AskMinion:
		return askMinion.With(b.Victim().Name)
	case kind == senretsu.AskKnockback:
		return askKnockback
	case kind == senretsu.AskSplash:
		return askSplash.With(text.Int(b.SplashesLeft()))
	case f.Side == combat.Enemies:
		return askEnemy
	case kind == senretsu.AskDeclare:
		return askDeclare
	case kind == senretsu.AskReact:
		return askReact.With(b.Fighter(b.Aim().Actor).Name)
	}
	return b.Asked().Text
}

func (b presenter) weaponName(f *senretsu.Fighter, place int) text.Name {
	return b.Card(f, f.Weapons[place].Held).Name
}

// Shortcuts implements combat.Presenter.
func (b presenter) Shortcuts() []combat.Action {
	var actions []combat.Action
	if unplaced := b.Unplaced(); len(unplaced) > 0 && b.Phase != combat.Over {
		for line := range b.DeepestLine(unplaced[0]) {
			actions = append(actions, combat.Action{Verb: combat.Enter, Value: combat.Number(line + 1)})
		}
	}
	if b.Present == nil {
		return append(actions, slices.DeleteFunc(combat.Legal(b.Battle, combat.NoPiece), func(action combat.Action) bool {
			return action.Verb == senretsu.Rest && b.Phase != combat.Over
		})...)
	}
	// An enemy's skills and items get no public button, which would show that it has some.
	verbs := []combat.Verb{senretsu.AttackAndEnd, combat.EnemyAct, senretsu.Guard, senretsu.Evade, combat.EndTurn}
	if b.Fighter(b.Turn()).Side == combat.PCs {
		verbs = []combat.Verb{combat.Attack, combat.Enter, combat.UseSkill, senretsu.Guard, senretsu.Evade, senretsu.UseItem, combat.EndTurn}
	}
	legal := combat.Legal(b.Battle, b.Turn())
	for _, verb := range verbs {
		switch ways := slices.DeleteFunc(slices.Clone(legal), func(action combat.Action) bool { return action.Verb != verb }); {
		case verb == senretsu.AttackAndEnd && len(ways) <= assist.OnePressTargets:
			actions = append(actions, ways...)
		case len(ways) > 0:
			actions = append(actions, combat.Action{Verb: verb, Piece: b.Turn()})
		}
	}
	return actions
}

// StandingAnswers implements combat.Presenter.
func (b presenter) StandingAnswers(piece combat.PieceID) []combat.StandingAnswer {
	f := b.Fighter(piece)
	if f == nil {
		return nil
	}
	answers := slices.Clone(commonAnswers)
	if len(f.Weapons) > 1 {
		answers = append(answers,
			combat.StandingAnswer{Kind: senretsu.AskWeapon, Choice: senretsu.ChooseMain, Name: standingWeapon.With(b.weaponName(f, 0))},
			combat.StandingAnswer{Kind: senretsu.AskWeapon, Choice: senretsu.ChooseSub, Name: standingWeapon.With(b.weaponName(f, 1))})
	}
	add := func(answer combat.StandingAnswer) {
		if !slices.ContainsFunc(answers, func(old combat.StandingAnswer) bool { return old.Kind == answer.Kind && old.Choice == answer.Choice }) {
			answers = append(answers, answer)
		}
	}
	for held := range f.Cards {
		c := b.Card(f, held)
		for i := range c.Abilities {
			if kind := senretsu.PromptOf(&c.Abilities[i]); kind != "" {
				add(neverAnswers[kind])
			}
		}
	}
	return answers
}

var neverAnswers = map[combat.PromptKind]combat.StandingAnswer{
	senretsu.AskDeclare: {Kind: senretsu.AskDeclare, Choice: senretsu.ChooseRoll, Name: standingRoll},
	senretsu.AskReact:   commonAnswers[0],
	senretsu.AskTrigger: {Kind: senretsu.AskTrigger, Choice: senretsu.ChoosePass, Name: standingNoTrigger},
}

var commonAnswers = []combat.StandingAnswer{
	{Kind: senretsu.AskReact, Choice: senretsu.ChoosePass, Name: text.New("攻撃されても何も使わない", "Never react to an attack")},
	{Kind: senretsu.AskReact, Choice: senretsu.ChooseGuard, Name: text.New("構えていれば常に防御する", "Always guard when able")},
	{Kind: senretsu.AskReact, Choice: senretsu.ChooseEvade, Name: text.New("構えていれば常に回避する", "Always evade when able")},
	{Kind: senretsu.AskKnockback, Choice: senretsu.ChooseSlow, Name: text.New("ノックバックは行動値-4を選ぶ", "On knockback, lose speed")},
	{Kind: senretsu.AskKnockback, Choice: senretsu.ChooseFront, Name: text.New("ノックバックは戦列1への移動を選ぶ", "On knockback, move to line 1")},
	{Kind: senretsu.AskKnockback, Choice: senretsu.ChooseShaken, Name: text.New("ノックバックは動揺を選ぶ", "On knockback, be shaken")},
	{Kind: senretsu.AskMinion, Choice: senretsu.ChooseOwner, Name: text.New("ミニオンは狙わず本体を攻撃する", "Always damage the owner, not a minion")},
}

var (
	standingWeapon    = text.New("両方当たるなら{1}を使う", "If both land, use {1}")
	standingRoll      = text.New("攻撃時はスキルを聞かずに振る", "Always roll without being asked for skills")
	standingNoTrigger = text.New("条件つきスキルは使わない", "Never use optional triggered skills")

	askJoin      = text.New("プレイヤーの `/join` を待っています。", "Waiting for players to `/join`.")
	askBegin     = text.New("全員そろったら、戦闘を始めてください。", "Begin the battle once everyone is in.")
	askLine      = text.New("戦列を選んでください（戦列{1}まで）。", "Pick a line, up to line {1}.")
	askTurn      = text.New("{1}です。残り：{2}", "Your {1}. Still to use: {2}.")
	askEnd       = text.New("行動は使い切りました。ターンを終了してください。", "Both actions are used. End the turn when ready.")
	askEnemy     = text.New("どうするか選んでください（選択肢は非公開）。", "Choose what to do (the options are private).")
	askDeclare   = text.New("スキルを宣言するか、そのままダイスを振ってください。", "Declare a skill, or roll.")
	askSplash    = text.New("波及させる相手を選んでください（あと{1}体）。", "Pick whom to splash (up to {1} more).")
	askReact     = text.New("{1}の攻撃です。ダイスの前に何か使いますか？", "{1} attacks. Use anything before the dice?")
	askWeapon    = text.New("{1}（主）でも{2}（副）でも当たります。どちらを使いますか？", "Both {1} (main) and {2} (sub) would land. Pick one.")
	askMinion    = text.New("ダメージを{1}とミニオンのどちらに与えますか？", "Deal the damage to {1}, or to a minion?")
	askKnockback = text.New("ノックバックです。受ける効果をひとつ選んでください。", "Knockback: pick one effect to take.")

	wordAttackAction   = text.New("攻撃", "attack")
	wordStandardAction = text.New("標準行動", "standard action")
	wordNewLine        = text.New("戦列の選び直し", "a new line")
)

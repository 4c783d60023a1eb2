package irisbane

import (
	"slices"
	"strings"

	"shinpan/combat/irisbane"
	"shinpan/commands/content/notation"
)

var term = notation.NewTerm

var (
	effectTerms = notation.For[irisbane.Effect](actions, qualifiers)
	skillTerms  = notation.Settled(notation.For[irisbane.Skill](timings, limits).WithEffects(effectTerms), inferTiming)
	powerTerms  = notation.For[irisbane.Power]().WithEffects(effectTerms)
)

// inferTiming gives a skill with no timing the only one that its terms allow.
func inferTiming(s *irisbane.Skill) error {
	switch {
	case s.Timing != "":
	case slices.ContainsFunc(s.Effects, func(e irisbane.Effect) bool { return e.Reduce != 0 }):
		s.Timing = irisbane.Defense
	case s.Center:
		s.Timing = irisbane.OnEntry
	}
	// Less damage taken, said of nobody and for no time, is about the damage that a defense answers.
	for i, e := range s.Effects {
		if m := e.Modify; s.Timing == irisbane.Defense && m != nil && m.Stat == irisbane.DamageTaken && m.By < 0 && m.Until == "" && e.To == "" {
			s.Effects[i].Modify, s.Effects[i].Reduce = nil, -m.By
		}
	}
	return nil
}

var timings = []notation.Term{
	term("アクト", "act", "Timing=act"),
	term("エントリー|登場時", "entry|on entry", "Timing=entry"),
	term("防御|防御時", "defense|defence", "Timing=defense"),
	term("バースト", "burst", "Timing=burst"),
	term("ラウンド終了時", "round end|at round end|round_end", "Timing=round_end"),
	term("常時", "passive|always", "Timing=passive"),
}

var limits = []notation.Term{
	term("コスト{Cost}|消費{Cost}|律動消費{Cost}|消費律動{Cost}|律動{#Cost}|律動{#Cost}消費|律動を{#Cost}消費|コスト:律動{#Cost}", "cost {Cost}|{#Cost} rhythm|rhythm {#Cost}"),
	term("中心でも|中心でも使える", "center too|in the center too", "Center=true"),
	term("ラウンド{Uses.Round}回|1ラウンド{Uses.Round}回|1ラウンドに{Uses.Round}回", "{Uses.Round} a round|{Uses.Round} per round"),
	term("戦闘{Uses.Battle}回|1戦闘{Uses.Battle}回|1戦闘に{Uses.Battle}回", "{Uses.Battle} a battle|{Uses.Battle} per battle"),
	term("条件:目{When.Face}", "needs face {When.Face}"),
	term("条件:中心", "needs center", "When.Cell=0"),
	term("条件:セル{When.Cell}", "needs cell {When.Cell}"),
	term("条件:命運{When.FateAtMost}以下", "needs fate <= {When.FateAtMost}"),
	term("条件:消滅{When.Vanished}以上", "needs vanished >= {When.Vanished}"),
	term("条件:自身", "needs self", "When.Of=self"),
	term("条件:対象", "needs target", "When.Of=target"),
}

// ending adds an end to each of several spellings.
func ending(spellings, end string) string { return strings.ReplaceAll(spellings, "|", end+"|") + end }

// aim is whom an effect acts on, with any particle that a card gives it.
func aim(ja, en string, to irisbane.Aim) notation.Term {
	return term(strings.Join([]string{ending(ja, "に"), ending(ja, "の"), ending(ja, "を"), ja}, "|"), en, "To="+string(to))
}

func modifier(ja, en string, stat irisbane.Stat) notation.Term {
	return term(ending(ja, "{+Modify.By}"), ending(en, " {+Modify.By}"), "Modify.Stat="+string(stat))
}

var actions = notation.Exclusive(
	term("{Attack}|攻撃{Attack}", "{Attack}|attack {Attack}"),
	term("ダメージ{Damage}|{Damage}ダメージ|{Damage}点ダメージ|{Damage}点のダメージ", "damage {Damage}|{Damage} damage"),
	term("回復{Heal}|{Heal}回復|{Heal}点回復|命運{Heal}回復|命運{Heal}点回復|命運を{Heal}回復|命運を{Heal}点回復", "heal {Heal}|restore {Heal} fate"),
	term("軽減{Reduce}|{Reduce}軽減|{Reduce}点軽減|ダメージを{Reduce}軽減|ダメージを{Reduce}点軽減|ダメージ軽減{Reduce}", "reduce {Reduce}|lower the damage by {Reduce}"),
	modifier("攻撃力", "power", irisbane.AttackPower),
	modifier("判定数", "dice", irisbane.Dice),
	modifier("目標値", "threshold", irisbane.Threshold),
	modifier("障壁", "barrier", irisbane.Barrier),
	modifier("与ダメージ", "damage dealt", irisbane.DamageDealt),
	modifier("被ダメージ", "damage taken", irisbane.DamageTaken),
	modifier("スキルコスト|スキルのコスト", "skill cost", irisbane.SkillCost),
	modifier("移動コスト|移動のコスト", "move cost", irisbane.MoveCost),
	modifier("目変更コスト|目の変更のコスト", "face cost|face change cost", irisbane.FaceCost),
	modifier("中心コスト|中心に入るコスト", "center cost", irisbane.CenterCost),
	term("律動+{Gain.Rhythm}|律動を{Gain.Rhythm}回復", "rhythm +{Gain.Rhythm}"),
	term("律動-{Lose.Rhythm}", "rhythm -{Lose.Rhythm}"),
	term("バースト+{Gain.Bursts}", "bursts +{Gain.Bursts}"),
	term("バースト-{Lose.Bursts}", "bursts -{Lose.Bursts}"),
	term("次のセルへ|次のセルへ移動", "move next|move to the next cell", "Move=next"),
	term("前のセルへ|前のセルへ移動", "move back|move to the previous cell", "Move=back"),
	term("向かいのセルへ|向かいのセルへ移動", "move opposite|move to the opposite cell", "Move=opposite"),
	term("セル{Move}へ|セル{Move}へ移動", "move to {Move}|move {Move}|move to cell {Move}"),
	term("目を振る|目を振り直す", "roll face|reroll the face", "Face=roll"),
	term("目を裏返す", "flip face|flip the face", "Face=opposite"),
	term("目を合わせる|目を同じセルの相手に合わせる", "match face|match the face in the cell", "Face=match"),
	term("目を{Face}に|目を{Face}にする", "set face {Face}|set the face to {Face}"),
	term("GM{Manual}", "GM {Manual}"),
)

var qualifiers = []notation.Term{
	term("次の攻撃まで|次の攻撃", "next attack|for the next attack", "Modify.Until=attack"),
	term("ラウンド中|このラウンド|このラウンド中", "this round", "Modify.Until=round"),
	term("戦闘中|この戦闘中", "this battle", "Modify.Until=battle"),
	term("領域がある間", "while domain stands|while the domain stands", "Modify.Until=domain"),
	aim("対象", "to target|on the target|for the target", irisbane.AtTarget),
	aim("自身|自分", "to self|self|on self|for self", irisbane.AtSelf),
	aim("掌握者", "to boss|on the boss|for the boss", irisbane.AtBoss),
	aim("全員|復讐者全員", "to all|to pcs|to all avengers|on all avengers|for all avengers", irisbane.AtPCs),
	aim("同じセル|同じセルの復讐者", "to cell", irisbane.AtCell),
	aim("領域|同じセルの領域", "to domain", irisbane.AtDomain),
	aim("全領域|すべての領域", "to domains|to all domains", irisbane.AtDomains),
	term("目{When.Face}なら|目が{When.Face}なら", "if face {When.Face}"),
	term("中心なら", "if center", "When.Cell=0"),
	term("セル{When.Cell}なら", "if cell {When.Cell}"),
	term("命運{When.FateAtMost}以下なら|命運が{When.FateAtMost}以下なら", "if fate <= {When.FateAtMost}"),
	term("消滅{When.Vanished}以上なら", "if vanished >= {When.Vanished}"),
	term("自身で判定", "judged on self", "When.Of=self"),
	term("対象で判定", "judged on target", "When.Of=target"),
}

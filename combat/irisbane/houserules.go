package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

const (
	faceRolled  combat.Setting = "roll"
	faceOfCell  combat.Setting = "cell"
	faceChosen  combat.Setting = "choose"
	anyWay      combat.Setting = "any"
	aroundRing  combat.Setting = "ring"
	byStep      combat.Setting = "step"
	byTipping   combat.Setting = "tip"
	fromCleared combat.Setting = "cleared"
	capped      combat.Setting = "true"
	uncapped    combat.Setting = "false"
)

func word(setting combat.Setting, ja, en string) combat.Named[combat.Setting] {
	return combat.Named[combat.Setting]{ID: setting, Name: text.Name{JA: ja, EN: en}}
}

var (
	ruleEntryFace = &combat.Rule{ID: "entry_face", Name: text.Name{JA: "エントリー時の目", EN: "Face on entry"}, Default: faceRolled, Words: []combat.Named[combat.Setting]{
		word(faceRolled, "振って決める", "rolled"), word(faceOfCell, "セルの番号と同じ", "the cell’s number"), word(faceChosen, "自分で選ぶ", "chosen"),
	}}
	ruleBursts = &combat.Rule{ID: "bursts", Name: text.Name{JA: "1セッションのバースト回数", EN: "Bursts per session"}, Default: "6", Max: 24}
	ruleMove   = &combat.Rule{ID: "move", Name: text.Name{JA: "移動の数え方", EN: "Moving"}, Default: aroundRing, Words: []combat.Named[combat.Setting]{
		word(aroundRing, "外周を1セルずつ", "cell by cell around the ring"), word(anyWay, "どのセルへも1歩", "one step to any cell"),
	}}
	ruleMoveCost   = &combat.Rule{ID: "move_cost", Name: text.Name{JA: "移動1歩の律動", EN: "Rhythm per step"}, Default: "1", Max: 9}
	ruleFaceChange = &combat.Rule{ID: "face_change", Name: text.Name{JA: "目の変え方", EN: "Changing face"}, Default: anyWay, Words: []combat.Named[combat.Setting]{
		word(anyWay, "どの目にも", "to any face"), word(byStep, "±1だけ", "by 1, up or down"), word(byTipping, "裏の目以外", "to any but the opposite face"),
	}}
	ruleCenterCost = &combat.Rule{ID: "center_cost", Name: text.Name{JA: "中心に入る律動", EN: "Rhythm to enter the center"}, Default: "1", Max: 9}
	ruleCenterFrom = &combat.Rule{ID: "center_from", Name: text.Name{JA: "中心に入れるセル", EN: "Entering the center"}, Default: fromCleared, Words: []combat.Named[combat.Setting]{
		word(fromCleared, "領域のないセルから", "from a cell with no domain"), word(anyWay, "どのセルからでも", "from any cell"),
	}}
	ruleCenterNeeds = &combat.Rule{ID: "center_needs_vanished", Name: text.Name{JA: "中心に入るのに必要な消滅数", EN: "Vanished domains needed for the center"}, Default: "0", Max: ringSize}
	ruleFateCap     = &combat.Rule{ID: "fate_cap", Name: text.Name{JA: "命運の上限", EN: "Limit on fate"}, Default: uncapped, Words: []combat.Named[combat.Setting]{
		word(uncapped, "なし", "none"), word(capped, "シートの値まで", "the sheet’s value"),
	}}

	houseRules = []*combat.Rule{ruleEntryFace, ruleBursts, ruleMove, ruleMoveCost, ruleFaceChange, ruleCenterCost, ruleCenterFrom, ruleCenterNeeds, ruleFateCap}
)

// Warnings implements combat.Warner.
func (e *Encounter) Warnings(rules combat.Rules) []text.Text {
	if _, own := e.HouseRules[ruleCenterNeeds.ID]; own {
		rules = e.HouseRules
	}
	setting, _ := ruleCenterNeeds.Parse(string(ruleCenterNeeds.In(rules)))
	return centerWarnings(combat.Choice(setting.ID).Int(), len(e.Domains))
}

func centerWarnings(needed, domains int) []text.Text {
	if needed <= domains {
		return nil
	}
	return []text.Text{warnCenter.With(text.Int(needed), text.Int(domains))}
}

var warnCenter = text.New("⚠️ 中心に入るには領域{1}つの消滅が必要ですが、領域は{2}つしかなく、中心は開きません。領域を足すか、ハウスルール `center_needs_vanished` を下げてください。", "⚠️ The center never opens: it needs {1} vanished {1|domain|domains}, and there {2|is|are} only {2}. Add domains, or lower the house rule `center_needs_vanished`.")

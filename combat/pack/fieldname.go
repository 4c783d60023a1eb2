package pack

import (
	"slices"
	"strings"

	"shinpan/internal/text"
)

// fieldNames gives the Japanese for the fields that a fault can be about.
var fieldNames = map[string]string{
	"name": "名前", "text": "説明", "card": "カードの文", "palette": "チャットパレット", "stats": "能力値", "skills": "スキル", "items": "消耗品", "item": "消耗品",
	"timing": "タイミング", "target": "対象", "cost": "コスト", "uses": "回数", "per_round": "回数", "per_battle": "回数",
	"if": "条件", "when": "条件", "until": "持続", "by": "増減", "per": "倍率", "dice": "ダイス", "damage": "ダメージ", "heal": "回復",
	"fate": "命運", "fate_per_avenger": "命運", "barrier": "障壁", "rhythm": "律動", "bursts": "バースト", "face": "目", "cell": "セル",
	"boss": "掌握者", "domains": "領域", "center": "中心", "party": "想定するキャラクター", "house_rules": "ハウスルール",
	"hp": "HP", "speed": "行動値", "strength": "筋力", "dexterity": "器用", "mastery": "熟練", "mana": "マナ", "faith": "信仰", "score": "スコア",
	"main": "主装備", "sub": "副装備", "shield": "盾", "hit": "命中", "protect": "軽減", "category": "カテゴリ", "element": "属性",
	"proficient": "習熟", "weak": "弱点", "resist": "耐性", "enemies": "エネミー", "enemy": "エネミー", "line": "戦列", "count": "数",
}

// FieldName names the innermost field of a fault's path that people have a word for, or is nil.
func FieldName(path []string) text.Text {
	for _, step := range slices.Backward(path) {
		if ja, known := fieldNames[step]; known {
			return text.Name{JA: ja, EN: strings.ReplaceAll(step, "_", " ")}
		}
	}
	return nil
}

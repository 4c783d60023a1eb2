package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// The settings that differ from a house rule's default.
const (
	enemiesFirst combat.Setting = "enemies"
	alliesToo    combat.Setting = "true"
	oncePerParty combat.Setting = "party"
	sleepSpares  combat.Setting = "spares"
	exactHP      combat.Setting = "exact"
	everyTime    combat.Setting = "always"
)

var (
	ruleTies = twoWay("ties", text.Name{JA: "行動値が同じとき", EN: "Ties in speed"},
		term[combat.Setting]("pcs", "PCが先", "PCs first"), term(enemiesFirst, "エネミーが先", "enemies first"))
	ruleLust = twoWay("lust_hits_allies", text.Name{JA: "欲情時の攻撃対象", EN: "Targets under lust"},
		term[combat.Setting]("false", "敵だけ", "opponents only"), term(alliesToo, "味方も含む", "allies too"))
	ruleEscape = twoWay("escape_limit", text.Name{JA: "逃走を試せる回数", EN: "Escape attempts"},
		term[combat.Setting]("character", "1人1回", "one each"), term(oncePerParty, "全員で1回", "one for the party"))
	ruleSleep = twoWay("poisoned_sleep", text.Name{JA: "毒のまま眠ったとき", EN: "Sleep under poison"},
		term[combat.Setting]("hurts", "HPが減る", "takes HP away"), term(sleepSpares, "HPは変わらない", "leaves HP as it is"))
	ruleEnemyHP = twoWay("enemy_hp", text.Name{JA: "エネミーのHP表示", EN: "Enemy HP"},
		term[combat.Setting]("band", "おおまかに", "rough band"), term(exactHP, "数値で", "exact number"))
	ruleAskGM = twoWay("ask_gm", text.Name{JA: "攻撃のときGMに聞く", EN: "Ask the GM in an attack"},
		term[combat.Setting]("needed", "エネミーに使えるものがあるときだけ", "only if the enemy has something to use"), term(everyTime, "毎回（スキルの有無を悟らせない）", "every time, to give no tell"))

	houseRules = []*combat.Rule{ruleTies, ruleLust, ruleEscape, ruleSleep, ruleEnemyHP, ruleAskGM}
)

func twoWay(id combat.RuleID, name text.Name, usual, other combat.Named[combat.Setting]) *combat.Rule {
	return &combat.Rule{ID: id, Name: name, Default: usual.ID, Words: []combat.Named[combat.Setting]{usual, other}}
}

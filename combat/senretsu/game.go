package senretsu

import (
	_ "embed" // the sample pack

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

//go:embed sample.yaml
var sample []byte

// Turns is the phase between entry and the end.
const Turns combat.Phase = "turn"

var phases = glossary[combat.Phase]{
	term(combat.Entry, "配置", "placement"), term(Turns, "戦闘中", "fighting"), term(combat.Over, "戦闘終了", "over"),
}

// PhaseName returns our word for the present phase.
func (b *Battle) PhaseName() text.Name { return phases.name(b.Phase) }

// The game's own verbs. AttackAndEnd is an enemy's whole turn in one press.
const (
	Guard        combat.Verb = "guard"
	Evade        combat.Verb = "evade"
	UseItem      combat.Verb = "item"
	Escape       combat.Verb = "escape"
	Surrender    combat.Verb = "surrender"
	Rest         combat.Verb = "rest"
	NewSession   combat.Verb = "session"
	AttackAndEnd combat.Verb = "attack-end"
)

// Game is the battle-line game.
type Game struct{}

// Info implements combat.Ruleset.
func (Game) Info() combat.Info {
	return combat.Info{
		Name:     gameName,
		Format:   Format,
		Sample:   sample,
		Rules:    houseRules,
		Commands: commands,
		Phases:   phases[:2],
		Resource: Mastery.Name(),
		Help:     help,
	}
}

// Blank implements combat.Ruleset.
func (Game) Blank() combat.Battle { return new(Battle) }

// Start implements combat.Ruleset.
func (Game) Start(run *combat.Run, entry pack.Entry, scope pack.Catalog, rules combat.Rules, previous combat.Battle) combat.Battle {
	encounter := entry.(*Encounter)
	b := &Battle{Core: combat.Core{Title: encounter.Name, Phase: combat.Entry}}
	b.Rules = rules.Overlay(run, houseRules, encounter.HouseRules)
	if last, ok := previous.(*Battle); ok {
		b.Bench, b.Engine = last.carryOver(), skill.CarryOver(last)
	}
	total := map[pack.ID]int{}
	for _, group := range encounter.Enemies {
		total[group.Enemy] += group.count()
	}
	for _, group := range encounter.Enemies {
		enemy, enemyScope, _ := pack.Get[*Enemy](scope, group.Enemy)
		made := b.newFighter(&enemy.Head, &enemy.Profile, combat.Enemies, enemyScope)
		for range group.count() {
			b.addEnemy(*made, group.line(), total[group.Enemy] > 1)
		}
	}
	return b
}

var commands = []combat.Command{
	{Verb: Guard, Path: "guard", PathJA: "防御", About: text.New("標準行動：次のターンまで、防御1を使えるようにします", "Standard action: be able to guard 1 until your next turn")},
	{Verb: Evade, Path: "evade", PathJA: "回避", About: text.New("標準行動：次のターンまで、回避1を使えるようにします", "Standard action: be able to evade 1 until your next turn")},
	{Verb: UseItem, Path: "item", PathJA: "消耗品", About: text.New("標準行動：消耗品を自分に使います（戦闘の合間にも使えます）", "Standard action: use a consumable on yourself (also between battles)"), Params: []combat.Param{
		{Name: "item", NameJA: "品名", About: text.New("使う消耗品", "The consumable to use"), Slot: combat.SkillSlot, Required: true},
	}},
	{Verb: Escape, Path: "escape", PathJA: "逃走", About: text.New("ターンの最初に、ターンを放棄して逃走を試みます", "Give up your turn, at its very start, and try to escape")},
	{Verb: Surrender, Path: "surrender", PathJA: "降伏", PerPlayer: true, About: text.New("降伏します。PC側は全員の同意が必要です", "Surrender. For the PCs, every player must agree")},
	{Verb: Rest, Path: "rest", PathJA: "休憩", Who: combat.ByGM, About: text.New("GM：戦闘の合間に、休憩や時間の経過を処理します", "GM: rest, sleep or end the day between battles"), Params: []combat.Param{
		{Name: "kind", NameJA: "種類", About: text.New("小休憩（short）、睡眠（sleep）、一日の終了（day）", "short, sleep or day"), Slot: combat.ValueSlot, Required: true},
	}},
}

var (
	gameName = text.New("戦列バトル", "Battle lines")
	help     = text.New(
		"**配置**　`/join` で参加し、`/entry 1` で戦列を選びます。置けるのは、いちばん後ろの味方のひとつ後ろまでです。\n"+
			"**ターン**　行動値の高い順です。`/attack` を1回と、標準行動（`/guard` `/evade` `/item`）を1回行い、`/turn end` で終えます。\n"+
			"**射程**　自分の戦列とそれより前を攻撃できます。敵のいない戦列にいれば遊撃になり、どこでも攻撃できます。\n"+
			"**攻撃判定**　2D6が命中率以上なら成功で、ダメージは判定値＋命中率＋追加ダメージです。判定値が命中率のちょうど2倍ならクリティカル、命中率7以上ならノックバックです。\n"+
			"**スキル**　攻撃や防御のスキルは、ダイスを振る前にボタンで聞かれます。それ以外は `/skill` で、誰のターンでも使えます。\n"+
			"**そのほか**　`/escape` で逃走、`/surrender` で降伏します。戦闘後はGMの `/rest` で回復します。HPや状態異常は次の戦闘に持ち越されます。",
		"**Placement** Take a PC with `/join` and pick a line with `/entry 1`, no further back than just behind your rearmost ally.\n"+
			"**Turns** go by speed. You get one `/attack` and one standard action (`/guard`, `/evade`, `/item`), then `/turn end`.\n"+
			"**Reach** You can attack your own line and those in front of it. With no opponent in your line you are roaming, and reach them all.\n"+
			"**The check** 2D6 must reach the hit number. Damage is value + hit + bonus. Exactly twice the hit is a critical; a hit of 7 or more knocks back.\n"+
			"**Skills** for attack and defense are offered as buttons before the dice. Use the others with `/skill`, in anyone’s turn.\n"+
			"**Also** `/escape` and `/surrender`. Afterwards the GM gives a `/rest`. HP and statuses carry over to the next battle.")
)

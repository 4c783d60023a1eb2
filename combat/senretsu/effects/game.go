// Package effects is what the battle-line game gives the skill engine: its stats, its words, and
// the effects that only it has, one to a file.
package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// The game's stats.
const (
	HP         skill.Stat = "hp"
	MaxHP      skill.Stat = "max_hp"
	Speed      skill.Stat = "speed"
	Strength   skill.Stat = "strength"
	Dexterity  skill.Stat = "dexterity"
	Mastery    skill.Stat = "mastery"
	MaxMastery skill.Stat = "max_mastery"
	Mana       skill.Stat = "mana"
	MaxMana    skill.Stat = "max_mana"
	Score      skill.Stat = "score"
	Faith      skill.Stat = "faith"
	WeaponHit  skill.Stat = "weapon_hit"
	Minions    skill.Stat = "minions"
	// Reach is how many lines behind its own a character can attack.
	Reach skill.Stat = "reach"

	// EscapeBonus is added to an attempt to escape.
	EscapeBonus skill.Stat = "escape_bonus"
	// Hit and Roll belong to an attack check. Protect is taken off its damage.
	Hit     skill.Stat = "hit"
	Roll    skill.Stat = "roll"
	Protect skill.Stat = "protect"

	// The skill words that have an amount (S18).
	Boost  skill.Stat = "boost"
	Frenzy skill.Stat = "frenzy"
	Aim    skill.Stat = "aim"
	Guard  skill.Stat = "guard"
	Evade  skill.Stat = "evade"
)

// The game's words.
const (
	Poison    skill.Word = "poison"
	Paralysis skill.Word = "paralysis"
	Fear      skill.Word = "fear"
	Lust      skill.Word = "lust"
	Curse     skill.Word = "curse"
	Ward      skill.Word = "ward"

	Toppled  skill.Word = "topple"
	Roaming  skill.Word = "roaming"
	Shielded skill.Word = "shield"
	Paired   skill.Word = "sub_weapon"
	Guarding skill.Word = "guard"
	Evading  skill.Word = "evade"
	// Wielding, Keeping and Carrying go with a name: of a weapon's kind, a minion, an item.
	Wielding skill.Word = "wielding"
	Keeping  skill.Word = "minion"
	Carrying skill.Word = "carrying"
	// WeakTo and Resisting go with an element.
	WeakTo    skill.Word = "weak"
	Resisting skill.Word = "resist"

	Knockback skill.Word = "knockback"
	Criticals skill.Word = "critical"
	Counters  skill.Word = "counter"
	Splashes  skill.Word = "splash"

	AttackAction   skill.Word = "attack"
	StandardAction skill.Word = "standard"
	Escaping       skill.Word = "escape"

	// These are the use of a skill word, which a character can be kept from.
	UsingGuard   skill.Word = "using_guard"
	UsingEvade   skill.Word = "using_evade"
	UsingCounter skill.Word = "using_counter"
	UsingBoost   skill.Word = "using_boost"
	UsingFrenzy  skill.Word = "using_frenzy"
	UsingAim     skill.Word = "using_aim"
)

// Field is a battle of this game, as its effects need it.
type Field interface {
	skill.World
	shared.Mover
	// Attack starts an attack check. With no numbers it is made with the attacker's weapons, and
	// otherwise they hold its hit.
	Attack(x *skill.Context, attacker skill.Piece, on []skill.Piece, numbers []int, element skill.Word) skill.CheckID
	Inflict(x *skill.Context, p skill.Piece, status skill.Word) (gained bool)
	Cure(run *combat.Run, p skill.Piece, statuses []skill.Word) (cured []skill.Word)
	KnockBack(by combat.PieceID, p skill.Piece)
	GrantTurn(x *skill.Context, p skill.Piece)
	GrantAction(x *skill.Context, p skill.Piece, action skill.Word, count int)
	// OpenTo lists those whom a piece could attack with an attack action now, and AttackAtOnce makes that attack.
	OpenTo(p skill.Piece) []skill.Piece
	AttackAtOnce(x *skill.Context, p, target skill.Piece)
	Call(x *skill.Context, enemy string, count, line int, actsLater bool)
}

var own []*skill.Definition

func define(definition skill.Definition) skill.Kind {
	own = append(own, &definition)
	return definition.Kind
}

func name(ja, en string) text.Name { return text.Name{JA: ja, EN: en} }

func skillWord(id skill.Stat, ja string, defensive bool, worth float64) skill.StatInfo {
	return skill.StatInfo{ID: id, Name: name(ja, string(id)), Nature: skill.OfCheck, SkillWord: true, Defensive: defensive, AfterDice: id == Boost, Worth: worth}
}

func element(id skill.Word, ja, spellings string) skill.WordInfo {
	return skill.WordInfo{ID: id, Class: skill.Element, Name: name(ja, string(id)), Spellings: spellings}
}

// Game is the battle-line game's vocabulary.
var Game = &skill.Game{
	Life: HP, Active: Mastery, Lasts: skill.EndOfBattle, OncePerRound: true, Declares: true,
	Reach: skill.InReach, Attack: "attack", CheckNumbers: []skill.Stat{Hit},
	PlaceName: name("戦列", "line"), PlaceKey: "line",
	Traits: map[string]text.Name{
		"melee": name("近接", "melee"), "ranged": name("遠隔", "ranged"), "*": name("ミニオン", "any minion"), "fire": name("炎", "fire"), "ice": name("氷", "ice"),
		"thunder": name("雷", "thunder"), "water": name("水", "water"), "wind": name("風", "wind"), "earth": name("土", "earth"), "light": name("光", "light"), "dark": name("闇", "dark"),
		"weapon": name("武器", "weapon"), "poison": name("毒", "poison"), "paralysis": name("麻痺", "paralysis"), "fear": name("恐怖", "fear"), "lust": name("欲情", "lust"),
		"curse": name("呪い", "curse"), "ward": name("抵抗", "ward"), "counter": name("反撃", "counter"), "splash": name("波及", "splash"),
		"item": name("消耗品", "item"), string(WeakTo): name("弱点", "weakness"), string(Knockback): name("ノックバックする攻撃", "a knockback"),
	},
	Nouns: map[skill.Role]text.Name{skill.PCs: name("PC", "PCs"), skill.Enemies: name("エネミー", "enemies")},
	Stats: []skill.StatInfo{
		{ID: HP, Name: name("HP", "HP"), Spellings: "残りhp|現在hp|ヒットポイント", Nature: skill.Life, Most: MaxHP, Worth: 1},
		{ID: MaxHP, Name: name("最大HP", "max HP"), Spellings: "hpの(最大値|上限)|hp最大値"},
		{ID: Speed, Name: name("行動値", "speed"), Nature: skill.Value, Worth: 0.06},
		{ID: Strength, Name: name("筋力", "strength"), Nature: skill.Value, Worth: 0.7},
		{ID: Dexterity, Name: name("器用", "dexterity"), Spellings: "器用度", Nature: skill.Value, Worth: 0.7},
		{ID: Mastery, Name: name("熟練", "mastery"), Spellings: "熟練度|残り熟練", Nature: skill.Resource, Most: MaxMastery, Worth: 2.5},
		{ID: MaxMastery, Name: name("最大熟練", "max mastery"), Spellings: "熟練の最大値"},
		{ID: Mana, Name: name("マナ", "mana"), Spellings: "残りマナ", Nature: skill.Resource, Most: MaxMana, Worth: 1},
		{ID: MaxMana, Name: name("最大マナ", "max mana"), Spellings: "マナの最大値"},
		{ID: Score, Name: name("スコア", "score"), Nature: skill.Resource, Personal: true, Worth: 1},
		{ID: Faith, Name: name("信仰", "faith"), Nature: skill.Resource, Personal: true, Worth: 1},
		{ID: WeaponHit, Name: name("武器の命中率", "weapon hit"), Spellings: "(装備している|装備中の|主装備の|この)武器の命中率|主装備の命中率"},
		{ID: Minions, Name: name("ミニオンの数", "minions"), Spellings: "ミニオン数"},
		{ID: skill.Items, Name: name("消耗品の所持数", "item count")},
		{ID: EscapeBonus, Name: name("逃走の判定値", "escape value"), Spellings: "逃走判定(の(判定値|出目)|値|)|逃走の(出目|判定)", Nature: skill.Value},
		{ID: Reach, Name: name("攻撃の射程", "reach"), Nature: skill.Value, Worth: 0.3},
		{ID: skill.Position, Name: name("戦列の番号", "line number"), Spellings: "(いる|)戦列(の|)(番号|数字)"},
		{ID: Hit, Name: name("命中率", "hit"), Nature: skill.OfCheck, Fact: skill.CheckHit},
		{ID: Roll, Name: name("出目", "roll"), Spellings: "判定値|攻撃判定値|達成値", Nature: skill.OfCheck, Worth: 1.5},
		{ID: skill.Bonus, Name: name("追加ダメージ", "bonus"), Nature: skill.OfCheck, AfterDice: true, Worth: 0.8},
		{ID: Protect, Name: name("軽減", "protect"), Nature: skill.OfCheck, Defensive: true, AfterDice: true, Worth: 0.8},
		skillWord(Boost, "増強", false, 0.8), skillWord(Frenzy, "狂力", false, 0.2), skillWord(Aim, "正鵠", false, 0.2),
		skillWord(Guard, "防御", true, 0.5), skillWord(Evade, "回避", true, 0.5),
	},
	Words: []skill.WordInfo{
		{ID: Poison, Name: name("毒", "poison")}, {ID: Paralysis, Name: name("麻痺", "paralysis"), Spellings: "マヒ"},
		{ID: Fear, Name: name("恐怖", "fear")}, {ID: Lust, Name: name("欲情", "lust")},
		{ID: Curse, Name: name("呪い", "curse")}, {ID: Ward, Name: name("抵抗", "ward"), Welcome: true},
		{ID: skill.Ailment, Class: skill.AnyStatus, Name: name("状態異常", "any status"), Spellings: "(いずれかの|いずれの|どの|何らかの|なんらかの|)(状態異常|バッドステータス)"},

		{ID: skill.ThatStatus, Class: skill.Pronoun, Name: name("その状態異常", "that status")},
		{ID: skill.Down, Class: skill.Standing, Name: name("戦闘不能", "down")},
		{ID: skill.HasTurn, Class: skill.Standing, Name: name("手番中", "on turn"), Spellings: "行動中|ターン中"},
		{ID: skill.Acted, Class: skill.Standing, Name: name("行動済み", "has acted"), Spellings: "行動済"},
		{ID: skill.InReach, Class: skill.Standing, Is: name("自身から攻撃できる", "is in reach"), IsNot: name("自身から攻撃できない", "is out of reach")},
		{ID: Roaming, Class: skill.Standing, Name: name("遊撃", "roaming")},
		{ID: Shielded, Class: skill.Standing, Is: name("盾を装備している", "has a shield"), IsNot: name("盾を装備していない", "has no shield")},
		{ID: Paired, Class: skill.Standing, Is: name("サブ武器を装備している", "has a sub weapon"), IsNot: name("サブ武器を装備していない", "has no sub weapon")},
		{ID: Guarding, Class: skill.Standing, Name: name("防御行動", "guarding"), Spellings: "防御(中|の構え)"},
		{ID: Evading, Class: skill.Standing, Name: name("回避行動", "evading"), Spellings: "回避(中|の構え)"},
		{ID: Wielding, Class: skill.Qualified, Name: name("装備", "wielding")}, {ID: Keeping, Class: skill.Qualified, Name: name("使役", "keeping")},
		{ID: Carrying, Class: skill.Qualified, Name: name("所持", "carrying")},
		{ID: WeakTo, Class: skill.Qualified, Name: name("弱点", "weak to")}, {ID: Resisting, Class: skill.Qualified, Name: name("耐性", "resisting")},

		{ID: Toppled, Class: skill.Happening, Name: name("転倒", "topple")},
		{ID: Knockback, Class: skill.Happening, Name: name("ノックバック", "knockback")},
		{ID: Criticals, Class: skill.Happening, Name: name("クリティカル", "criticals")},
		{ID: Counters, Class: skill.Happening, Name: name("反撃", "counters")},
		{ID: Splashes, Class: skill.Happening, Name: name("波及", "splash"), Spellings: "波及(による|の)ダメージ"},
		{ID: shared.Forced, Class: skill.Happening, Name: name("強制移動", "forced moves"), Spellings: "(効果による|強制的な)(戦列の|)移動"},
		{ID: Shields, Class: skill.Guarding, Name: name("盾", "shields")},

		{ID: AttackAction, Class: skill.TurnAction, Name: name("攻撃行動", "attack action"), Welcome: true},
		{ID: StandardAction, Class: skill.TurnAction, Name: name("標準行動", "standard action"), Welcome: true},
		{ID: shared.Moving, Class: skill.Doing, Name: name("移動", "moving"), Spellings: "戦列(の|を|間の)移動", Welcome: true},
		{ID: UsingGuard, Class: skill.Doing, Name: name("防御", "using guard"), Welcome: true},
		{ID: UsingEvade, Class: skill.Doing, Name: name("回避", "using evade"), Welcome: true},
		{ID: UsingCounter, Class: skill.Doing, Name: name("反撃", "using counter"), Welcome: true},
		{ID: UsingBoost, Class: skill.Doing, Name: name("増強", "using boost"), Welcome: true},
		{ID: UsingFrenzy, Class: skill.Doing, Name: name("狂力", "using frenzy"), Welcome: true},
		{ID: UsingAim, Class: skill.Doing, Name: name("正鵠", "using aim"), Welcome: true},
		{ID: Escaping, Class: skill.Doing, Name: name("逃走", "escape"), Welcome: true},
		{ID: skill.UsedItem, Class: skill.Doing, Name: name("消耗品", "an item"), Spellings: "アイテム|消耗品使用", Welcome: true},
		{ID: skill.UsedSkill, Class: skill.Doing, Name: name("スキル", "a skill"), Welcome: true},

		element("fire", "炎", "火|火炎"), element("ice", "氷", "冷気|氷結"), element("thunder", "雷", "電撃"), element("water", "水", ""),
		element("wind", "風", ""), element("earth", "土", "地"), element("light", "光", ""), element("dark", "闇", ""),
	},
	Moments: []skill.Moment{skill.Entering, skill.Gaining, skill.Cured, skill.Dismissed},
	Phrases: phrases,
}

// Shields is what a shield takes off, among what damage can ignore.
const Shields skill.Word = "shields"

func init() { Game.Effects = shared.With(own) }

// Magic is the trait of a skill that says so, and by the published text of any that spends mana.
const Magic = "魔法"

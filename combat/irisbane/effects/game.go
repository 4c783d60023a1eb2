// Package effects is what Irisbane gives the skill engine: its stats, its words, and the effects
// that only it has, one to a file.
package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// Irisbane's stats.
const (
	Fate          skill.Stat = "fate"
	FullFate      skill.Stat = "max_fate"
	Barrier       skill.Stat = "barrier"
	Rhythm        skill.Stat = "rhythm"
	InitialRhythm skill.Stat = "initial_rhythm"
	// NextRhythm is added to the rhythm that the next round brings.
	NextRhythm skill.Stat = "next_rhythm"
	// Leftover is the fate that each point of rhythm becomes as a round ends.
	Leftover skill.Stat = "leftover"
	// BarrierUses is how often each target of a check can raise its barrier.
	BarrierUses skill.Stat = "barrier_uses"
	Face        skill.Stat = "face"
	Power       skill.Stat = "power"
	Dice        skill.Stat = "dice"
	Threshold   skill.Stat = "threshold"
	// MoveCost is that of a whole move.
	MoveCost   skill.Stat = "move_cost"
	FaceCost   skill.Stat = "face_cost"
	CenterCost skill.Stat = "center_cost"
)

// Irisbane's words.
const (
	// EyesMeet is said of a piece whose face the card's owner shows.
	EyesMeet skill.Word = "eyes_meet"
	// AnyFace is said of every piece, by an attack that does not need the faces to match.
	AnyFace skill.Word = "any_face"
	// Raising is the barrier burst, which damage can ignore and an avenger be kept from.
	Raising    skill.Word = "barrier"
	Responding skill.Word = "respond"
	Moving                = shared.Moving
	Turning    skill.Word = "face"
	Centering  skill.Word = "center"
	Attacking  skill.Word = "attack"
	Turned     skill.Word = "forced_face"
	// Reacting is using a skill that waits for a moment.
	Reacting skill.Word = "reaction"
	// Named marks an entry skill that works only when it is named, and NamedAnywhere one that
	// also does in the center.
	Named         skill.Word = "named"
	NamedAnywhere skill.Word = "named_anywhere"
)

// Act is the trait of a skill that is used by choice in its owner's turn.
const Act = "act"

// Board is an Irisbane battle, as its effects need it.
type Board interface {
	skill.World
	shared.Mover
	// Attack starts an attack check, with power, dice, threshold and modifier for each of its targets.
	Attack(x *skill.Context, attacker skill.Piece, on []skill.Piece, numbers [][]int) skill.CheckID
	SetFace(x *skill.Context, p skill.Piece, face int, rolled bool)
	// FaceInCell is that of the enemy in a piece's cell, or else its own.
	FaceInCell(p skill.Piece) int
	Return(x *skill.Context, domain skill.Piece, fate int)
	ActAgain(x *skill.Context, p skill.Piece)
	// RevealEffect makes known a piece's cards in a slot, or with none all of them.
	RevealEffect(run *combat.Run, p skill.Piece, slot skill.Slot)
	// EndTurnOf ends the turn of a piece that is in focus.
	EndTurnOf(p skill.Piece)
}

var own []*skill.Definition

func define(definition skill.Definition) skill.Kind {
	own = append(own, &definition)
	return definition.Kind
}

// Game is Irisbane's vocabulary.
var Game = &skill.Game{
	Life: Fate, Currency: Rhythm, Ring: true, RoundsUp: true, Lasts: skill.EndOfRound, StopsWhenDown: true, TagsAfflict: true,
	Reach: EyesMeet, Attack: "attack", CheckNumbers: []skill.Stat{Power, Dice, Threshold},
	PlaceName: text.Name{JA: "セル", EN: "cell"}, PlaceKey: "cell",
	Traits: map[string]text.Name{
		string(skill.BasicSlot): {JA: "基本効果", EN: "basic effect"}, string(skill.VanishSlot): {JA: "消滅時効果", EN: "on-vanish effect"},
		string(skill.ConstantSlot): {JA: "常時効果", EN: "constant effect"},
		Act:                        {JA: "アクトスキル", EN: "act skill"},
		string(Responding):         {JA: "レスポンス", EN: "response"}, string(Turning): {JA: "律動の消費", EN: "spent rhythm"},
	},
	Nouns: map[skill.Role]text.Name{
		skill.PCs: {JA: "復讐者", EN: "avengers"}, skill.Enemies: {JA: "エネミー", EN: "enemies"},
		skill.Boss: {JA: "掌握者", EN: "the boss"}, skill.Domains: {JA: "領域", EN: "domains"},
	},
	Stats: []skill.StatInfo{
		{ID: Fate, Name: text.Name{JA: "命運", EN: "fate"}, Nature: skill.Life, Most: FullFate, Worth: 1},
		{ID: FullFate, Name: text.Name{JA: "命運の初期値", EN: "starting fate"}, Spellings: "(最大|初期)命運|命運の(最大値|上限)"},
		{ID: Barrier, Name: text.Name{JA: "障壁", EN: "barrier"}, Nature: skill.Value, Defensive: true, Worth: 0.4},
		{ID: Rhythm, Name: text.Name{JA: "律動", EN: "rhythm"}, Spellings: "残り律動", Nature: skill.Resource, Most: InitialRhythm, Worth: 2.5},
		{ID: InitialRhythm, Name: text.Name{JA: "律動の初期値", EN: "initial rhythm"}, Spellings: "初期律動|(ラウンド(終了時|ごと|開始時)に|毎ラウンド|)(獲得する|得る|得られる)律動", Nature: skill.Value, Worth: 2},
		{ID: NextRhythm, Name: text.Name{JA: "次のラウンドの律動", EN: "next rhythm"}, Spellings: "次(の|)ラウンド(に|で|の開始時に|開始時に)(獲得する|得る|得られる)律動|次ラウンドの律動|このラウンドの終了時に(獲得する|得る)律動|次に(獲得する|得る)律動", Nature: skill.Value, Worth: 2},
		{ID: Leftover, Name: text.Name{JA: "残り律動の換算率", EN: "leftover rate"}, Nature: skill.Value, Worth: 0.5},
		{ID: BarrierUses, Name: text.Name{JA: "障壁の使用上限", EN: "barrier limit"}, Nature: skill.OfCheck, AfterDice: true},
		{ID: skill.Bursts, Name: text.Name{JA: "バースト", EN: "bursts"}, Spellings: "(使用済みの|)バースト(の|)(残り|)(使用|使用可能|)回数|残りバースト(回数|数|)|残り回数|burst", Nature: skill.Resource, Worth: 4},
		{ID: Face, Name: text.Name{JA: "コマの目", EN: "face"}, Spellings: "目|駒の目", Nature: skill.Placed},
		{ID: skill.Position, Name: text.Name{JA: "セルの番号", EN: "cell number"}, Spellings: "(いる|)セル(の|)番号"},
		{ID: Power, Name: text.Name{JA: "攻撃力", EN: "power"}, Nature: skill.OfCheck, AfterDice: true, Fact: skill.CheckPower, Worth: 2.4},
		{ID: Dice, Name: text.Name{JA: "判定数", EN: "dice"}, Spellings: "(判定|)ダイス(の|)(数|個数)|振るダイス|ダイス{beforegrowing}", Nature: skill.OfCheck, Fact: skill.DiceCount, Worth: 1.6},
		{ID: Threshold, Name: text.Name{JA: "目標値", EN: "threshold"}, Nature: skill.OfCheck, Fact: skill.CheckHit, Worth: 1.4},
		{ID: Successes, Name: text.Name{JA: "成功数", EN: "successes"}, Spellings: "成功ダイス数|(振り直し(た|)(後|あと)の|最終的な)成功数", Nature: skill.OfCheck, Fact: skill.Successes, Worth: 2.4},
		{ID: skill.Bonus, Name: text.Name{JA: "ダメージ修整", EN: "damage modifier"}, Spellings: "追加ダメージ", Nature: skill.OfCheck, AfterDice: true, Worth: 1},
		{ID: MoveCost, Name: text.Name{JA: "移動のコスト", EN: "move cost"}, Spellings: "(セル(の|間の|)|)移動({pricing}|で(消費する|支払う)律動)", Nature: skill.Price, Burden: true, Worth: 0.5},
		{ID: FaceCost, Name: text.Name{JA: "目の変更のコスト", EN: "face change cost"}, Spellings: "(コマの|)目(の|を|)(変更|変動){pricing}|face cost", Nature: skill.Price, Burden: true, Worth: 1},
		{ID: CenterCost, Name: text.Name{JA: "中心に入るコスト", EN: "center cost"}, Spellings: "中心(のセル|セル|)((への|に|へ)エントリー|){pricing}", Nature: skill.Price, Burden: true, Worth: 0.3},
	},
	Words: []skill.WordInfo{
		{ID: skill.Down, Class: skill.Standing, Name: text.Name{JA: "戦闘不能", EN: "down"}},
		{ID: skill.Ailment, Class: skill.AnyStatus, Name: text.Name{JA: "状態異常", EN: "any status"}, Spellings: "(いずれかの|何らかの|なんらかの|何か|)(状態異常|バッドステータス|不利な状態)|(いずれかの|何らかの|なんらかの)状態|状態{beforegiven}"},
		{ID: skill.HasTurn, Class: skill.Standing, Name: text.Name{JA: "フォーカス中", EN: "in focus"}, Spellings: "行動中|手番中"},
		{ID: skill.Acted, Class: skill.Standing, Name: text.Name{JA: "行動済み", EN: "has acted"}, Spellings: "行動済"},
		{ID: skill.InReach, Class: skill.Standing, Is: text.Name{JA: "自身から攻撃できる", EN: "is in reach"}, IsNot: text.Name{JA: "自身から攻撃できない", EN: "is out of reach"}},
		{ID: EyesMeet, Class: skill.Standing, Is: text.Name{JA: "攻撃に必要な目が合っている", EN: "meets its eyes"}, IsNot: text.Name{JA: "攻撃に必要な目が合っていない", EN: "does not meet its eyes"}},
		{ID: AnyFace, Class: skill.Standing, Is: text.Name{JA: "どの目でもよい", EN: "shows any face"}, IsNot: text.Name{JA: "どの目でもいけない", EN: "shows no face"}},
		{ID: Raising, Class: skill.Guarding, Name: text.Name{JA: "障壁", EN: "the barrier"}, Spellings: "障壁(の|による|)(バースト|効果)|バースト(の障壁|による障壁)"},
		{ID: Responding, Class: skill.Doing, Name: text.Name{JA: "レスポンス", EN: "responding"}, Welcome: true},
		{ID: Moving, Class: skill.Doing, Name: text.Name{JA: "移動", EN: "moving"}, Spellings: "セル(の|を|)移動", Welcome: true},
		{ID: Turning, Class: skill.Doing, Name: text.Name{JA: "コマの目の変更", EN: "changing face"}, Spellings: "(自身の|)(コマの|)目(の|を)(変更|変動)", Welcome: true},
		{ID: Centering, Class: skill.Doing, Name: text.Name{JA: "中心セルへのエントリー", EN: "entering the center"}, Spellings: "中心(セル|)(に|へ|への)エントリー", Welcome: true},
		{ID: Attacking, Class: skill.Doing, Name: text.Name{JA: "攻撃判定", EN: "attacking"}, Spellings: "攻撃", Welcome: true},
		{ID: skill.UsedBurst, Class: skill.Doing, Name: text.Name{JA: "バースト", EN: "a burst"}, Welcome: true},
		{ID: skill.UsedSkill, Class: skill.Doing, Name: text.Name{JA: "スキル", EN: "a skill"}, Welcome: true},
		{ID: Reacting, Class: skill.Doing, Name: text.Name{JA: "リアクション", EN: "reactions"}, Spellings: "リアクション(の|)スキル", Welcome: true},
		{ID: skill.Word(skill.BasicSlot), Class: skill.Doing, Name: text.Name{JA: "基本効果", EN: "its basic effect"}, Welcome: true},
		{ID: skill.Word(skill.ConstantSlot), Class: skill.Doing, Name: text.Name{JA: "常時効果", EN: "its constant effect"}, Welcome: true},
		{ID: skill.Word(skill.VanishSlot), Class: skill.Doing, Name: text.Name{JA: "消滅時効果", EN: "its on-vanish effect"}, Welcome: true},
		{ID: shared.Forced, Class: skill.Happening, Name: text.Name{JA: "強制移動", EN: "forced moves"}, Spellings: "(効果による|強制的な)移動"},
		{ID: Turned, Class: skill.Happening, Name: text.Name{JA: "目の強制変更", EN: "forced face changes"}, Spellings: "(効果による|強制的な)(コマの|)目の(変更|変動)"},
	},
	Moments: []skill.Moment{skill.Entering, skill.EnteringCenter, skill.SideAction, skill.FaceChanged, skill.Responded},
	Phrases: phrases,
}

// Successes is added to those that a check rolls.
const Successes skill.Stat = "successes"

func init() { Game.Effects = shared.With(own) }

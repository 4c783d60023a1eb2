package combat

import "shinpan/internal/text"

// Who says who may give a command.
type Who int

const (
	// ByPiece is for a piece: by whoever runs it, or by the GM in their place.
	ByPiece Who = iota
	// ByOwner is for a piece, and not even the GM can give it for another.
	ByOwner
	// ByGM is for NoPiece, by the GM.
	ByGM
	// ByAnyone is for NoPiece, by anyone at all. Who gave it is neither shown nor stored.
	ByAnyone
)

// Command ties a slash command to a verb.
type Command struct {
	Verb Verb
	// Path is one word or two, as "move" or "judgment wish". PathJA has as many.
	Path, PathJA string
	About        text.Text
	Who          Who
	// PerPlayer marks a command that speaks for a player, so any of their pieces will do.
	PerPlayer bool
	// Params lists the required ones first, at most one for each slot.
	Params []Param
}

// ParamType is how a parameter is typed.
type ParamType int

// The types. A Listed parameter is suggested from the options, and accepted by id or by name.
const (
	Listed ParamType = iota
	Numeric
	Flag
	Prose
)

// Param ties an option of a command to a slot of its action.
type Param struct {
	Name, NameJA string
	About        text.Text
	Slot         Slot
	Type         ParamType
	Required     bool
	// Max is the highest that a Numeric can be. The lowest is 1.
	Max int
}

var (
	skillParam  = Param{Name: "skill", NameJA: "スキル", About: text.New("使うスキル", "The skill to use"), Slot: SkillSlot}
	targetParam = Param{Name: "target", NameJA: "対象", About: text.New("対象のコマ", "The piece to aim at"), Slot: TargetSlot}
)

// NeededSkill is the parameter of a command that uses a skill.
var NeededSkill = Param{Name: skillParam.Name, NameJA: skillParam.NameJA, About: skillParam.About, Slot: SkillSlot, Required: true}

// OptionalTarget is the parameter of a command that may take a target.
var OptionalTarget = targetParam

// SharedCommands are the commands of every game.
var SharedCommands = []Command{
	{Verb: Enter, Path: "entry", PathJA: "エントリー", About: text.New("セルまたは戦列を選んで登場します", "Enter a cell or a line"), Params: []Param{
		{Name: "position", NameJA: "位置", About: text.New("セルまたは戦列の番号（1〜6）", "The cell or the line, 1 to 6"), Slot: ValueSlot, Type: Numeric, Required: true, Max: 6},
		skillParam,
	}},
	{Verb: Begin, Path: "battle begin", PathJA: "戦闘 ラウンド開始", About: text.New("GM：ラウンド1を始めます", "GM: begin round 1"), Who: ByGM},
	{Verb: Attack, Path: "attack", PathJA: "攻撃", About: text.New("攻撃します。省いた指定はボタンで選べます", "Attack. What you leave out is offered as buttons"), Params: []Param{targetParam, skillParam}},
	{Verb: UseSkill, Path: "skill", PathJA: "スキル", About: text.New("攻撃以外のスキルを使います", "Use a skill that is not an attack"), Params: []Param{NeededSkill, targetParam}},
	{Verb: EnemyAct, Path: "enemy act", PathJA: "エネミー 行動", About: text.New("GM：掌握者、または手番のエネミーが行動します", "GM: act with the boss, or the enemy whose turn it is"), Params: []Param{skillParam, targetParam}},
	{Verb: Answer, Path: "answer", PathJA: "回答", About: text.New("いま聞かれている質問に答えます", "Answer your open prompt"), Params: []Param{
		{Name: "choice", NameJA: "答え", About: text.New("選ぶ答え", "Your answer"), Slot: ValueSlot, Required: true},
	}},
	{Verb: EndTurn, Path: "turn end", PathJA: "ターン 終了", About: text.New("自分の行動を終えます", "End your turn")},
	{Verb: EndRound, Path: "round end", PathJA: "ラウンド 終了", About: text.New("GM：ラウンドを終えて次へ進みます", "GM: finish the round and go on to the next"), Who: ByGM, Params: []Param{
		{Name: "force", NameJA: "強制", About: text.New("まだ行動していない人がいても進めます", "Go on even if someone has yet to act"), Slot: ValueSlot, Type: Flag},
	}},
}

package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

const (
	VerbMove   combat.Verb = "move"
	VerbFace   combat.Verb = "face"
	VerbCenter combat.Verb = "center"
	VerbBurst  combat.Verb = "burst"
	VerbWish   combat.Verb = "wish"
	VerbAgree  combat.Verb = "agree"
	VerbPause  combat.Verb = "pause"
	// verbClose is the button that ends a lost battle.
	VerbClose combat.Verb = "close"
)

var commands = []combat.Command{
	{Verb: VerbMove, Path: "move", PathJA: "移動", About: text.New("イリスベイン：外周のセルへ移動します", "Irisbane: move to an outer cell"), Params: []combat.Param{
		{Name: "cell", NameJA: "セル", About: text.New("行き先（1〜6）", "Where to, 1 to 6"), Slot: combat.ValueSlot, Type: combat.Numeric, Required: true, Max: 6},
	}},
	{Verb: VerbFace, Path: "face", PathJA: "目", About: text.New("イリスベイン：自分のコマの目を変えます", "Irisbane: change your piece’s face"), Params: []combat.Param{
		{Name: "face", NameJA: "目", About: text.New("新しい目（1〜6）", "The new face, 1 to 6"), Slot: combat.ValueSlot, Type: combat.Numeric, Required: true, Max: 6},
	}},
	{Verb: VerbCenter, Path: "center", PathJA: "中心", About: text.New("イリスベイン：中心セルへエントリーします", "Irisbane: enter the center"), Params: []combat.Param{
		{Name: "skill", NameJA: "スキル", About: text.New("中心でも使えるエントリースキル", "An entry skill that works in the center"), Slot: combat.SkillSlot},
	}},
	{Verb: VerbBurst, Path: "burst", PathJA: "バースト", About: text.New("イリスベイン：バーストを使います", "Irisbane: use a burst"), Params: []combat.Param{combat.NeededSkill, combat.OptionalTarget}},
	{Verb: VerbWish, Path: "judgment wish", PathJA: "ジャッジメント 執行", About: text.New("イリスベイン：望む執行を述べます。あとで変えられます", "Irisbane: state the execution that you want. You can change it"), Who: combat.ByOwner, PerPlayer: true, Params: []combat.Param{
		{Name: "text", NameJA: "内容", About: text.New("望む執行", "The execution that you want"), Slot: combat.WordsSlot, Type: combat.Prose, Required: true},
	}},
	{Verb: VerbAgree, Path: "judgment agree", PathJA: "ジャッジメント 同意", About: text.New("イリスベイン：全員の望む執行に同意します", "Irisbane: agree to everyone’s wishes"), Who: combat.ByOwner, PerPlayer: true},
	{Verb: VerbPause, Path: "judgment pause", PathJA: "ジャッジメント 一時停止", About: text.New("イリスベイン：場面を止めます。誰が頼んだかは伏せられます", "Irisbane: pause the scene. Nobody learns who asked"), Who: combat.ByAnyone},
	{Verb: combat.NewSession, Path: "battle new-session", PathJA: "戦闘 新セッション", About: text.New("GM：新しいセッションを始め、バーストを全回復します", "GM: start a new game session, which restores bursts"), Who: combat.ByGM},
}

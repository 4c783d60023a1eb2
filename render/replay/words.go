package replay

import (
	"fmt"

	"shinpan/combat"
	"shinpan/internal/text"
)

// word returns one of the template's own words.
func word(key string, lang text.Lang) (string, error) {
	if words[key] == nil {
		return "", fmt.Errorf("the replay has no word %q", key)
	}
	return text.Plain(words[key], lang), nil
}

var words = map[string]text.Text{
	"replay":    text.New("リプレイ", "Replay"),
	"gm copy":   text.New("GM用：プレイヤーの知らない情報を含みます", "The GM’s copy: it holds what the players have not seen"),
	"contents":  text.New("目次", "Contents"),
	"cast":      text.New("登場人物", "Cast"),
	"step":      text.New("盤面を順に見る", "Step through the boards"),
	"previous":  text.New("◀ 前の盤面", "◀ Previous"),
	"next":      text.New("次の盤面 ▶", "Next ▶"),
	"summary":   text.New("戦果", "Summary"),
	"piece":     text.New("名前", "Name"),
	"dealt":     text.New("与ダメージ", "Damage dealt"),
	"taken":     text.New("被ダメージ", "Damage taken"),
	"decisive":  text.New("決着の一撃", "The decisive blow"),
	"heaviest":  text.New("最大の一撃", "The heaviest blow"),
	"secret":    text.New("GMのみ", "GM only"),
	"secrets":   text.New("GM用の情報", "For the GM"),
	"no boards": text.New("この戦闘は盤面を記録する前のものなので、文章だけです。", "This battle is from before boards were recorded, so it has only its words."),
	"made with": text.New("Shinpan（審判）で記録", "Recorded by Shinpan"),
}

var (
	outcomes = map[combat.Side]text.Text{
		combat.PCs:     text.New("PCの勝利", "The PCs won"),
		combat.Enemies: text.New("PCの敗北", "The PCs lost"),
		combat.Draw:    text.New("引き分け", "A draw"),
	}
	undecided    = text.New("未決着", "Undecided")
	roundsTaken  = text.New("{1}ラウンド", "{1} {1|round|rounds}")
	sessionTitle = text.New("セッションの記録（{1}戦）", "A session of {1} battles")
	untitled     = text.New("戦闘{1}", "Battle {1}")
	partOpening  = text.New("開幕", "Opening")
	partRound    = text.New("ラウンド{1}", "Round {1}")
	partJudgment = text.New("ジャッジメント", "The judgment")
	partEpilogue = text.New("終幕", "Epilogue")
	turnOf       = text.New("{1}のターン", "{1}’s turn")
	wordGM       = text.New("GM", "GM")
	wordWish     = text.New("望む執行", "wish")
	sayBlow      = text.New("{1}ダメージ（ラウンド{2}）", "{1} damage, in round {2}")
	sayThinned   = text.New("ファイルの大きさの上限に収めるため、盤面を{1}枚中{2}枚に間引いています。文章は省いていません。", "To fit the limit on a file’s size, the boards are thinned out: {2} of {1} are shown. No words are left out.")
)

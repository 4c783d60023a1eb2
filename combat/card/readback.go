package card

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Says words a reading: when it works, who pays, who receives each effect, how long and how often.
func (r *Reader) Says(reading *Reading) text.Text {
	d, gear := skill.Describer{Game: r.game}, reading.Gear
	var said []text.Text
	if gear.Hit != nil {
		said = append(said, text.Pair(labelHit, text.Int(*gear.Hit)))
	}
	if gear.Category != "" {
		said = append(said, text.Pair(labelCategory, text.Literal(gear.Category)))
	}
	if gear.Element != "" {
		said = append(said, text.Pair(labelElement, r.game.Word(gear.Element).Name))
	}
	if gear.Protect != 0 {
		said = append(said, text.Pair(labelProtect, text.Int(gear.Protect)))
	}
	return text.Lines(append(said, d.Skill(&reading.Skill))...)
}

// Review is Says with the reading's status, the words left to people, and any warnings.
func (r *Reader) Review(reading *Reading, owners ...Owner) text.Text {
	lines := []text.Text{cond.Either(reading.Automatic(), sayAutomatic, sayAssisted), r.Says(reading)}
	for _, unread := range reading.Unread {
		if !unread.Settled {
			lines = append(lines, cond.Either(unread.Either == nil, sayUnread, sayDoubtful).With(text.Literal(cmp.Or(unread.Marked, unread.Words))))
		}
	}
	return text.Lines(append(lines, Warnings(r.game, &reading.Skill, owners...)...)...)
}

var (
	labelHit      = text.New("命中率", "Hit")
	labelCategory = text.New("カテゴリ", "Category")
	labelElement  = text.New("属性", "Element")
	labelProtect  = text.New("軽減", "Protect")
	sayAutomatic  = text.New("✅ 自動：すべてボットが処理します。", "✅ Automatic: the bot does all of it.")
	sayAssisted   = text.New("📝 補助：「手動で」の部分は、持ち主かGMが反映します。", "📝 Assisted: its player or the GM applies what is “by hand”.")
	sayUnread     = text.New("❓ 読めなかった言葉：{1}", "❓ Not understood: {1}")
	sayDoubtful   = text.New("❓ 二通りに読める言葉：{1}", "❓ Can be read two ways: {1}")
)

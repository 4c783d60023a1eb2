package simulation

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// caveats says what the figures rest on, or is nil.
func (t *askedMatch) caveats() text.Text {
	const most = 10
	b, err := t.Open(&combat.Run{Dice: dice.Seeded(seed, 0), Quiet: true})
	if err != nil {
		return t.assumed
	}
	world := b.(skill.World)
	count := 0
	var named []text.Text
	var seen []*skill.Card
	for i := range world.PieceCount() {
		for _, held := range world.PieceAt(i).Holding().Cards {
			card := world.Skills().Card(held.Card)
			if slices.Contains(seen, card) || !card.Has(func(e *skill.Effect) bool { return e.Kind == skill.Manual && e.Word != effects.Beside }) {
				continue
			}
			// The secrets of another's encounter are counted, but not named.
			if seen, count = append(seen, card), count+1; len(named) < most && (!held.Hidden || t.shelf.Owns(pack.KeyOf(t.Encounter))) {
				named = append(named, card.Name)
			}
		}
	}
	if count == 0 {
		return text.Lines(msgAllPlayed, t.assumed)
	}
	return text.Lines(text.Aside(msgUnplayed.With(text.Int(count)), text.List(named...)), t.assumed)
}

var (
	msgAllPlayed = text.New("処理できなかったカードは 0 枚です。", "Cards that it could not play: 0.")
	msgUnplayed  = text.New("⚠️ {1} 枚のカードは人の手で処理する部分があり、その効果は計算に入っていません", "⚠️ It could not play {1} {1|card|cards} in full, since people apply some or all of {1|it|them}")
)

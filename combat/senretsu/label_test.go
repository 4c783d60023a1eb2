package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/text"
)

// button is the wording of an action's button.
func (tb *table) button(line string, lang text.Lang) string {
	label := tb.Label(action(line))
	return text.Plain(text.Aside(label.Name, label.Cost), lang)
}

func TestSplashSaysWhenNobodyElseIsInReach(t *testing.T) {
	const warning = "nobody else in reach"
	tb := fight(t, duel("main: w4, skills: [splash]", "main: w4", splash))
	assert.Contains(t, tb.button("hero attack +splash", text.EN), warning)
	tb.do("hero attack @foe")
	tb.asks("hero declare skill:splash roll")
	assert.Contains(t, tb.button("hero answer skill:splash", text.EN), warning)

	tb.change(func(run *combat.Run) { require.Nil(t, tb.Reinforce(run, tb.catalog, "foe", 1, 2)) })
	assert.Contains(t, tb.button("hero answer skill:splash", text.EN), warning)
	tb.change(func(run *combat.Run) { require.Nil(t, tb.Reinforce(run, tb.catalog, "foe", 1, 1)) })
	assert.NotContains(t, tb.button("hero answer skill:splash", text.EN), warning)
}

func TestALesserAmountSaysWhatItIsOf(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 1, skills: [aim, boost]", "main: w4", aim, boost))
	tb.do("hero attack @foe")
	assert.Equal(t, "AIM（正鵠1）", tb.button("hero answer skill:aim:1", text.JA))
	assert.Equal(t, "BOOST（増強2、熟練1）", tb.button("hero answer skill:boost:2", text.JA))
	assert.Equal(t, "BOOST（増強3、熟練1）", tb.button("hero answer skill:boost", text.JA))
}

func TestAHealTellsWhatCameBackUnlessHPIsHidden(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	for _, piece := range []combat.PieceID{"hero", "foe"} {
		tb.set(piece, "hp", 97)
		tb.change(func(_ *combat.Run) { tb.Heal(10, piece) })
		tb.change(func(_ *combat.Run) { tb.Heal(20, piece) })
	}
	for _, want := range []string{"HERO heals 3 (HP 100/100)", "HERO has no HP to get back", "FOE heals 10", "FOE heals 20"} {
		assert.Contains(t, tb.heard, want)
	}
}

func TestAnEnemysQuestionDoesNotSayWhatIsBeingChosen(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4, skills: [aim, counter]", aim, counter))
	tb.do("hero attack @foe")
	tb.asks("foe react skill:counter pass")
	reacting := text.Plain(tb.Question("foe"), text.EN)
	tb.roll(1, 1, "foe answer pass", "hero end", "foe enemy @hero")
	assert.Equal(t, reacting, text.Plain(tb.Question("foe"), text.EN))
	assert.Equal(t, "Choose what to do (the options are private).", reacting)
}

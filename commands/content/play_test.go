package content_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnIrisbaneRoundFromFormsAlone(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.User("gm"), r.User("alice")
	gm.Run("encounter new")
	r.save(gm.Press("new:irisbane"), values{"name": "礼拝堂", "boss": "司祭", "face": "6", "skills": "鞭打つ影: 2@1<=6"})
	for cell := 1; cell <= 6; cell++ {
		r.save(gm.Press(fmt.Sprint("edit:cell", cell)), values{"name": fmt.Sprint("回廊", cell), "fate": "９", "basic": "落ちる鐘：ダメージ１"})
	}
	r.public(gm.Press("start"))

	r.avenger(alice, "**a||b", "一閃: コスト2 3@2<=4\n手当て: コスト1 回復3\n威圧: コスト1 # 敵を怯ませる")
	assert.Contains(t, r.public(alice.Press("join")), `\*\*a\|\|b`)
	r.dice.Queue(3)
	r.public(alice.Run("entry", "position", "3"))
	r.save(alice.Run("character edit", "character", "**a||b"), values{"skills": "一閃: コスト2 99@2<=4"})
	r.public(gm.Run("battle begin"))
	r.public(gm.Run("enemy act", "skill", "鞭打つ影", "target", "**a||b"))
	r.public(alice.Run("answer", "choice", "take"))
	r.public(alice.Run("answer", "choice", "keep"))

	r.dice.Queue(1, 2)
	assert.Contains(t, r.public(alice.Run("attack", "target", "回廊3", "skill", "一閃")), "6 damage", "the edit left the battle alone")
	assert.Contains(t, r.public(alice.Run("skill", "skill", "威圧")), "敵を怯ませる")
	r.public(alice.Run("turn end"))
	assert.NotContains(t, r.Last().Text(), "落ちる鐘")
	assert.Contains(t, r.public(gm.Run("round end")), "落ちる鐘")
	assert.Contains(t, r.public(alice.Run("answer", "choice", "take")), "Round 2")
}

func TestABattleLineRoundFromFormsAlone(t *testing.T) {
	r := newRoom(t)
	gm, bob := r.english("gm"), r.english("bob")
	r.save(gm.Run("encounter new", "game", "senretsu"), values{"name": "The Pass", "enemy": "Dire Wolf line 1", "gear": "Fang: hit 4"})
	card := r.save(gm.Press("edit:enemy2"), values{"enemy": "Imp x2 line 2", "stats": "HP 8 speed 1 weak fire", "gear": "Claw hit 3"})
	assert.Contains(t, card, "Imp ×2")
	assert.Contains(t, card, "weak: fire")
	r.public(gm.Press("start"))

	r.save(bob.Run("character new", "game", "senretsu"), values{
		"name": "Kai", "stats": "HP 60 speed 6 strength 3 mastery 2 proficient sword melee",
		"gear": "Longsword: hit 4 category sword", "items": "Potion x2: heal 10",
		"skills": "Edge: active on attack boost 3\nSecond Wind: active heal 5 to self\nTaunt: active # They all look at me",
	})
	r.public(bob.Press("join"))
	r.public(bob.Run("entry", "position", "1"))
	r.public(gm.Run("battle begin"))
	r.public(bob.Run("attack", "target", "Dire Wolf"))
	r.dice.Queue(3, 4)
	r.public(bob.Press("skill:"))
	assert.Contains(t, r.Last().Text(), "Edge")
	r.public(bob.Run("item", "item", "Potion"))
	r.public(bob.Run("turn end"))
	r.public(gm.Run("turn end"))
	r.public(gm.Run("turn end"))
	assert.Contains(t, r.public(gm.Run("turn end")), "Round 2")
}

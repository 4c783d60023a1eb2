package card

import (
	"slices"
	"strings"

	"shinpan/combat/card/wording"
	"shinpan/internal/prefilter"
)

// This file finds the enemies that a card speaks of by name.

// commonWords are in many cards, and name no enemy.
var commonWords = []string{"ダメージ", "ターン", "ラウンド", "スキル", "マナ", "スコア", "ダイス", "コスト", "セッション", "ランダム", "クリティカル", "ノックバック", "タイミング", "キャラクター"}

func (p *page) isEnemy(word string) bool {
	return !p.game.Ring && word != "" && !slices.Contains(commonWords, word) && !p.language.IsTerm(word) && p.has(Enemies, word)
}

// namesEnemy is whether a word in katakana is the name of an enemy.
func (p *page) namesEnemy(written string) bool {
	for word := range strings.FieldsFuncSeq(written, func(r rune) bool { return (r < 'ァ' || r > 'ヺ') && r != 'ー' }) {
		if p.isEnemy(word) {
			return true
		}
	}
	return false
}

var mayNameEnemy = prefilter.MustCompile(`(?:エネミー|名前が)?[「『《〈]([^「」『』《》〈〉]+)[」』》〉]|([ァ-ヺー]+)|“[^”]*”`)

// parseWithEnemies reads a sentence with each name of an enemy marked as one, or returns nil.
func (p *page) parseWithEnemies(t wording.Text) []wording.Reading {
	marked := p.withEnemiesMarked(t.String())
	if marked == t.String() {
		return nil
	}
	return p.language.Parse(p.language.Even(marked), p.names).Readings
}

func (p *page) withEnemiesMarked(written string) string {
	return mayNameEnemy.ReplaceAllStringFunc(written, func(words string) string {
		found := mayNameEnemy.FindStringSubmatch(words)
		if name := found[1] + found[2]; !strings.HasPrefix(words, "名前が") && p.isEnemy(name) {
			return "エネミー「" + name + "」"
		}
		if strings.Contains(found[1], "の数") {
			// These brackets hold an amount.
			return strings.Replace(words, found[1], p.withEnemiesMarked(found[1]), 1)
		}
		return words
	})
}

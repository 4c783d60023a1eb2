package charsheet

import (
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/fileformat/cardpage"
	"shinpan/internal/text"
)

// A text is taken for a skill's if it has a word of the rules, and a number or a card's shape.
// Both match folded text.
var (
	ruleWord = regexp.MustCompile(`ダメージ|回復|判定|命運|律動|障壁|コスト|消費|ラウンド|ターン|攻撃力|攻撃時|防御時|軽減|行動値|タイミング|行動型|常在型|対象|マナ|スコア|hp|\d@\d|` +
		`\b(?:damage|heals?|cost|round|attack)\b`)
	cardShape = regexp.MustCompile(`\d|【|(?:タイミング|効果|対象) ?:|行動型|常在型|(?:する|できる|与える|受ける|得る)。`)
)

// IsRules reports whether a text reads as what a skill does, and not as a story or a list of numbers.
func IsRules(said string) bool {
	folded := text.Fold(said)
	return ruleWord.MatchString(folded) && cardShape.MatchString(folded) && !numbersOnly.MatchString(folded)
}

// numbersOnly is a line such as "HP 30/30", or a palette's "cost 2" with nothing that it buys.
var numbersOnly = regexp.MustCompile(`^[(\[]?(?:hp|命運|律動|障壁|マナ|行動値|コスト|cost)?[\s:\d/)\]]*(?:(?:hp|命運|律動|障壁|マナ|行動値)[\s:\d/、,]*)*$`)

// maxSearched is how much of a memo or a field is searched for cards: more than a character can hold.
const maxSearched = 50_000

// Offer adds a card that the game has found.
func (r *Reading) Offer(card cardpage.Card) { r.offered = append(r.offered, card) }

// Cards takes the skills that are written out in the memo, in fields and in the palette. Of two with
// a name, the first counts.
func (r *Reading) Cards() (cards []cardpage.Card) {
	named := map[string]bool{}
	add := func(found []cardpage.Card) (some bool) {
		for _, card := range found {
			if card.Name != "" && IsRules(card.Text) && !r.kept[palette.Key(card.Name)] {
				if some = true; !named[text.Fold(card.Name)] {
					cards, named[text.Fold(card.Name)] = append(cards, card), true
				}
			}
		}
		return some
	}
	if r.NoteFields == nil {
		add(cardpage.Split(text.Clip(r.Notes, maxSearched), nil))
	}
	for _, field := range slices.Concat(r.NoteFields, r.Stats) {
		said, _, _ := strings.Cut(lineEnds.Replace(field.Value), sectionStart)
		name := palette.Label(field.Label)
		if r.taken[palette.Key(name)] || add(cardpage.Split(text.Clip(said, maxSearched), nil)) || !generalLabel.MatchString(text.Fold(name)) && add([]cardpage.Card{{Name: name, Text: pack.Tidy(said)}}) {
			r.taken[palette.Key(name)] = true
		}
	}
	for _, line := range r.messages {
		if palette.ParseChanges(line) != nil {
			continue
		}
		line, _ = palette.Expand(line, r.lookUp) // a name without a value is left for the reader to point out
		if roll, err := bcdice.Parse(line); err == nil {
			line = roll.Comment
		}
		// A palette keeps each card on one line, with \n for its breaks.
		add(cardpage.Split(strings.ReplaceAll(line, `\n`, "\n"), nil))
	}
	add(r.offered)
	return cards
}

// generalLabel heads a field that is about the character, and names no skill.
var generalLabel = regexp.MustCompile(`メモ|備考|説明|設定|経歴|背景|その他|memo|notes?$|story`)

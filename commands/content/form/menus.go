package form

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// MenuPhrase is one item of a menu that builds card text.
type MenuPhrase struct {
	ID    string
	Label text.Text
	// Words is card text. An effect's holds {who}, and {n} if it takes an amount.
	Words string
}

// NewPhrase returns a phrase whose label is in both languages.
func NewPhrase(id, ja, en, words string) MenuPhrase {
	return MenuPhrase{id, text.Name{JA: ja, EN: en}, words}
}

// Menus is a game's phrases, from which one sentence of a card is built with no typing.
type Menus struct{ Moments, Targets, Effects []MenuPhrase }

// The fields of the form.
const (
	momentField = "moment"
	targetField = "target"
	effectField = "effect"
	amountField = "amount"
)

var amounts = func() (all []MenuPhrase) {
	for _, n := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20, 25, 30} {
		all = append(all, MenuPhrase{strconv.Itoa(n), text.Int(n), strconv.Itoa(n)})
	}
	for _, dice := range []string{"1D6", "2D6", "3D6", "4D6"} {
		all = append(all, MenuPhrase{strings.ToLower(dice), text.Literal(dice), dice})
	}
	return all
}()

// AsTheCard is the moment of a sentence that goes on from the rest of its card.
var AsTheCard = NewPhrase("card", "カードのタイミングのまま", "When the rest of the card works", "")

// Fields returns the four menus.
func (m Menus) Fields() []chat.Field {
	field := func(name string, label text.Text, phrases []MenuPhrase) chat.Field {
		f := chat.Field{Name: name, Type: chat.MenuField, Label: label, Required: true}
		for _, phrase := range phrases {
			f.Items = append(f.Items, chat.MenuItem{Value: phrase.ID, Label: phrase.Label})
		}
		return f
	}
	moment, amount := field(momentField, labelMoment, m.Moments), field(amountField, labelAmount, amounts)
	moment.Value, amount.Required, amount.Help = m.Moments[0].ID, false, helpAmount
	return []chat.Field{moment, field(targetField, labelTarget, m.Targets), field(effectField, labelEffect, m.Effects), amount}
}

// momentClause matches the clauses of a sentence up to one that says when it works.
var momentClause = regexp.MustCompile(`^.*(?:とき|時|たび|度|際|後|前)[には]*、`)

// Compose returns the sentence that was picked, after the clauses that it goes on from. A picked
// moment takes the place of theirs. Its error is a *pack.ValueError.
func (m Menus) Compose(start string, values Values) (string, error) {
	var missing text.Text
	picked := func(name string, label text.Text, phrases []MenuPhrase) string {
		if i := slices.IndexFunc(phrases, func(phrase MenuPhrase) bool { return phrase.ID == values[name] }); i >= 0 {
			return phrases[i].Words
		}
		missing = text.List(missing, label)
		return ""
	}
	moment := picked(momentField, labelMoment, m.Moments)
	if moment != "" {
		start = momentClause.ReplaceAllString(start, "")
	}
	sentence := moment + start + picked(effectField, labelEffect, m.Effects)
	sentence = strings.ReplaceAll(sentence, "{who}", picked(targetField, labelTarget, m.Targets))
	if strings.Contains(sentence, "{n}") {
		sentence = strings.ReplaceAll(sentence, "{n}", picked(amountField, labelAmount, amounts))
	}
	if missing != nil {
		return "", pack.Invalid(faultPick.With(missing))
	}
	return sentence + "。", nil
}

var (
	labelMoment = text.New("いつ", "When")
	labelTarget = text.New("だれに", "On whom")
	labelEffect = text.New("何をする", "What happens")
	labelAmount = text.New("いくつ", "How much")
	helpAmount  = text.New("数の要らない効果なら、選ばなくてかまいません。", "Leave this out for an effect that takes no amount.")
	faultPick   = text.New("「{1}」も選んでください。", "Pick this too: {1}.")
)

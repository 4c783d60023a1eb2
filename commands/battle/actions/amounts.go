package actions

import (
	"strconv"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// pickAmounts opens a form with a field for each "up to" amount of a skill, and uses the skill as
// that form says.
func pickAmounts(c *battle.Mutation) error {
	answer, err := formAction(c.Query)
	if err != nil {
		return err
	}
	if combat.Check(c.Current(), answer) != nil {
		return c.Stale()
	}
	amounts := c.Battle.Amounts(answer)
	if c.Kind == chat.Pressed {
		form := &chat.Form{Token: c.Token, Title: view.Label(c.Table, answer).Name}
		for _, amount := range amounts {
			form.Fields = append(form.Fields, chat.Field{
				Name: amount.Word, Label: labelUpTo.With(amount.Name, text.Int(amount.Most)), Value: strconv.Itoa(amount.Most), Required: true, MaxLength: 4,
			})
		}
		return battle.EarlyReply{Reply: chat.Reply{Form: form}}
	}
	for i, amount := range amounts {
		n, err := pack.ParseInt(c.Values[amount.Word])
		if err != nil || n < 0 || n > amount.Most {
			return chat.Refuse(chat.BadInput, whyBadAmount, amount.Name, pack.Quote(c.Values[amount.Word]), text.Int(amount.Most))
		}
		amounts[i].Most = n
	}
	answer.Value = answer.Value.WithAmounts(amounts)
	c.Act(answer)
	return nil
}

var (
	labelUpTo    = text.New("{1}（0〜{2}）", "{1} (0 to {2})")
	whyBadAmount = text.New("{1}に{2}は使えません。0〜{3}の数を書いてください。", "{1} cannot be {2}. Write a number from 0 to {3}.")
)

package playtest

import (
	"fmt"
	"strings"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// checkMessage reports what no way in could mend: bad controls, and wording with a hole in it.
func checkMessage(m chat.Message) error {
	said := []text.Text{m.Body, m.Status}
	if len(m.Rows) > chat.MaxRows {
		return fmt.Errorf("%d rows", len(m.Rows))
	}
	tokens := map[string]bool{}
	for _, row := range m.Rows {
		controls := row.Buttons
		if menu := row.Menu; menu != nil {
			controls = append(controls, chat.Button{ID: menu.ID, Token: menu.Token, Label: menu.Hint})
			if len(controls) > 1 || len(menu.Items) == 0 || len(menu.Items) > chat.MaxMenuItems {
				return fmt.Errorf("menu %q has %d items in a row of %d", menu.ID, len(menu.Items), len(controls))
			}
		}
		if len(controls) == 0 || len(controls) > chat.MaxRowButtons {
			return fmt.Errorf("a row of %d", len(controls))
		}
		for _, c := range controls {
			if tokens[c.Token] || text.Length(c.Token) > chat.MaxToken || !strings.Contains(c.Token, c.ID) || c.Label == nil {
				return fmt.Errorf("control %q is unlabelled, or its token %q is repeated, long or without its id", c.ID, c.Token)
			}
			tokens[c.Token] = true
			said = append(said, c.Label)
		}
	}
	for _, lang := range text.Langs {
		if all := text.Plain(text.Lines(said...), lang); strings.Contains(all, text.Missing) || all == "" && m.Picture == nil && len(m.Files) == 0 {
			return fmt.Errorf("empty, or short of an argument: %q", all)
		}
	}
	return nil
}

package lookup

import (
	"errors"

	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// KeepDraft stores what was typed into a form that is refused, and adds the button that reopens it.
func (c *Finder) KeepDraft(request chat.Request, at control.Address, values form.Values, err error) error {
	refusal, refused := errors.AsType[*chat.Refusal](err)
	if !refused || refusal == ErrGone {
		return err
	}
	if err := c.Library.KeepDraft(request.Place.Guild, request.User.ID, library.Draft{Form: at.Draft(), Values: values}); err != nil {
		return err
	}
	buttons := []chat.Button{{ID: control.Retry, Token: at.Draft(), Label: labelRetry, Style: chat.Primary}}
	if at.Kind != "" {
		buttons = append(buttons, control.Address{Verb: control.Legend, System: at.System}.Button(LabelLegend, chat.Secondary))
	}
	return &chat.Refusal{Code: refusal.Code, Why: text.Lines(msgNotSaved, refusal.Why), Rows: chat.Rows(buttons...)}
}

var (
	labelRetry  = text.New("入力に戻って直す", "Reopen and fix")
	msgNotSaved = text.New("保存していません。入力した内容は残してあります。", "Nothing was saved. What you typed is kept.")
)

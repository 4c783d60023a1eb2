package roll

import (
	"errors"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// keepDraft keeps what a refused form held, and gives the refusal a button that opens it again.
func (h *Handler) keepDraft(request chat.Request, form string, failure error) error {
	refusal, refused := errors.AsType[*chat.Refusal](failure)
	if !refused {
		return failure
	}
	if err := h.Library.KeepDraft(request.Place.Guild, request.User.ID, library.Draft{Form: form, Values: request.Values}); err != nil {
		return err
	}
	retry := chat.Button{ID: "retry", Token: form + "|retry", Label: labelRetry, Style: chat.Primary}
	return &chat.Refusal{Code: refusal.Code, Why: refusal.Why, Rows: chat.Rows(retry)}
}

// draft returns the text that keepDraft kept of a form, if that is still the requester's draft.
func (h *Handler) draft(request chat.Request, form string) (string, error) {
	draft, err := h.Library.Draft(request.Place.Guild, request.User.ID)
	if draft.Form != form {
		return "", err
	}
	return draft.Values[textField], err
}

var labelRetry = text.New("入力を直す", "Fix what I typed")

package render

import (
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// PageSize leaves one row of a message for getting around.
const PageSize = (chat.MaxRows - 1) * chat.MaxRowButtons

// OptionButton returns the button of an option.
func (s Stamp) OptionButton(o Option) chat.Button {
	button := s.Button(o.Route, o.ID, o.Label, actionArgs(o.Action)...)
	button.Style, button.Owner = o.Style, o.Owner
	return button
}

func (s Stamp) optionButtons(options []Option) []chat.Button {
	buttons := make([]chat.Button, len(options))
	for i, option := range options {
		buttons[i] = s.OptionButton(option)
	}
	return buttons
}

func notes(options []Option) text.Text {
	var lines []text.Text
	for _, option := range options {
		if option.Note == nil {
			continue
		}
		if note := option.Note(); note != nil {
			lines = append(lines, text.Bullet(note))
		}
	}
	return text.Lines(lines...)
}

// Pages lays out one page of buttons, then the row that follows. If they take several pages, the
// last button leads to the next, by a token of route and args.
func (s Stamp) Pages(buttons []chat.Button, page int, after []chat.Button, route Route, args ...string) []chat.Row {
	first, last, pages := pageBounds(len(buttons), page)
	shown := buttons[first:last:last]
	if pages > 1 {
		page %= pages
		shown = append(shown, chat.Button{
			ID: "more", Token: s.Token(route, "more", (page+1)%pages, args...),
			Label: labelMore.With(text.Int(page+1), text.Int(pages)), Style: chat.Primary,
		})
	}
	return append(chat.Rows(shown...), chat.Rows(after...)...)
}

func pageBounds(count, page int) (first, last, pages int) {
	if count <= PageSize {
		return 0, count, 1
	}
	const perPage = PageSize - 1
	pages = (count + perPage - 1) / perPage
	first = page % pages * perPage
	return first, min(count, first+perPage), pages
}

// optionPages is Pages, with the notes of the options on the page.
func (s Stamp) optionPages(options []Option, page int, after []chat.Button, route Route, args ...string) (text.Text, []chat.Row) {
	first, last, _ := pageBounds(len(options), page)
	return notes(options[first:last]), s.Pages(s.optionButtons(options), page, after, route, args...)
}

var labelMore = text.New("次のページ（いま{1}/{2}）", "Next page (now {1}/{2})")

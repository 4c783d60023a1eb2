package local

import (
	"context"
	"errors"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

const noControl chat.Code = "no_button"

// Do carries out what a user typed: a slash command, "press ID", "pick MENU VALUE",
// "fill NAME:VALUE…" or "suggest /COMMAND…".
func (c *Channel) Do(ctx context.Context, user chat.UserID, line string, files Files) Result {
	request, on, err := c.parse(user, line, files)
	if err != nil {
		return c.Refuse(user, err)
	}
	return c.Send(ctx, request, on)
}

// Refuse tells a user why their line was not sent.
func (c *Channel) Refuse(user chat.UserID, why error) Result {
	refusal := &chat.Refusal{Code: chat.BadInput, Why: text.Literal(why.Error())}
	errors.As(why, &refusal)
	request := c.Request(user, chat.Typed)
	return c.Show(request, request.Refuse(refusal), nil)
}

func (c *Channel) parse(user chat.UserID, line string, files Files) (request chat.Request, on *Posted, err error) {
	switch verb, rest := cutWord(line); verb {
	case "press", "pick":
		id, picked := cutWord(rest)
		request = c.Request(user, chat.Pressed)
		if request.Token, on = c.Control(user, id); on == nil {
			return request, nil, chat.Refuse(noControl, whyNoControl, pack.Quote(id))
		}
		request.Picked = on.item(id, strings.Trim(strings.TrimSpace(picked), `"`))
	case "fill":
		request, err = c.fill(user, rest, files)
	case "suggest":
		request, err = c.Typing(user, rest)
	default:
		request, err = c.Typed(user, line, files)
	}
	return request, on, err
}

// item returns the value of a menu's item, named by value or by the start of its label.
func (p *Posted) item(menu, typed string) string {
	for _, row := range p.Rows {
		if row.Menu != nil && row.Menu.ID == menu {
			typed, _ = itemValue(row.Menu.Items, typed, p.Lang)
		}
	}
	return typed
}

func itemValue(items []chat.MenuItem, typed string, lang text.Lang) (value string, found bool) {
	i := slices.IndexFunc(items, func(item chat.MenuItem) bool { return item.Value == typed })
	if i < 0 && typed != "" {
		i = slices.IndexFunc(items, func(item chat.MenuItem) bool {
			return strings.HasPrefix(text.Fold(text.Plain(item.Label, lang)), text.Fold(typed))
		})
	}
	if i < 0 {
		return typed, false
	}
	return items[i].Value, true
}

// fill submits a user's open form. Fields that are left out keep what they show.
func (c *Channel) fill(user chat.UserID, line string, files Files) (chat.Request, error) {
	request, form := c.Request(user, chat.Submitted), c.Form(user)
	if form == nil {
		return request, chat.Refuse(noControl, whyNoForm)
	}
	request.Token, request.Values = form.Token, map[string]string{}
	var names []text.Text
	for _, field := range form.Fields {
		request.Values[field.Name] = field.Value
		names = append(names, text.Code(text.Literal(field.Name+":")))
	}
	words, err := splitWords(line, func(name string) string {
		if _, known := request.Values[name]; known {
			return name
		}
		return ""
	})
	for i, w := range words {
		if w.name == "" && (i >= len(form.Fields) || i > 0 && words[i-1].name != "") {
			return request, chat.Refuse(chat.BadInput, whyNoField, pack.Quote(w.value), text.List(names...))
		}
		if w.name == "" {
			w.name = form.Fields[i].Name
		}
		request.Values[w.name] = w.value
	}
	for _, field := range form.Fields {
		if err == nil {
			err = c.convertField(&request, field, files)
		}
	}
	return request, err
}

// convertField does for a field what Discord's client would.
func (c *Channel) convertField(request *chat.Request, field chat.Field, files Files) error {
	typed := request.Values[field.Name]
	switch {
	case typed == "":
	case field.Type == chat.UserField:
		return convert(request, chat.Option{Name: field.Name, Type: chat.UserOption}, typed, files)
	case field.Type == chat.FileField:
		return convert(request, chat.Option{Name: field.Name, Type: chat.FileOption}, typed, files)
	case field.Type == chat.MenuField:
		value, found := itemValue(field.Items, typed, c.Lang)
		if request.Values[field.Name] = value; !found {
			var items []text.Text
			for _, item := range field.Items {
				items = append(items, item.Label)
			}
			return chat.Refuse(chat.BadInput, whyNoItem, text.Literal(field.Name), text.List(items...))
		}
	}
	return nil
}

var (
	whyNoControl = text.New("{1}というボタンやメニューは表示されていません。`/battle show` や `/panel` で出し直せます。", "No button or menu {1} is showing. `/battle show` and `/panel` bring them back.")
	whyNoForm    = text.New("開いているフォームがありません。先にフォームを開くコマンドやボタンを使ってください。", "You have no form open. Use the command or button that opens one first.")
	whyNoItem    = text.New("`{1}:` は次から選んでください：{2}", "Give `{1}:` one of these: {2}")
	whyNoField   = text.New("{1}をどの欄に入れるのか分かりません。欄は{2}です。空白を含む値は \" で囲んでください。", "It is not clear which field {1} is for. The fields are {2}. Put a value with spaces in quotes.")
)

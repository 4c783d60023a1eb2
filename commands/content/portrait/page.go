package portrait

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render/widgets"
	"shinpan/store/picture"
)

// The steps that are no cropStep.
const (
	stepUpload  = "upload"
	stepColor   = "color"
	stepSubject = "piece"
	stepReset   = "reset"
	stepRemove  = "remove"
)

type cropStep struct {
	name              string
	label             text.Text
	right, down, zoom int
}

var cropSteps = []cropStep{
	{"left", text.Literal("←"), -1, 0, 0}, {"up", text.Literal("↑"), 0, -1, 0}, {"down", text.Literal("↓"), 0, 1, 0}, {"right", text.Literal("→"), 1, 0, 0},
	{"in", text.New("＋ 寄る", "+ Closer"), 0, 0, 1}, {"out", text.New("− 引く", "− Wider"), 0, 0, -1},
}

func colorItems(chosen pack.Color) []chat.MenuItem {
	items := []chat.MenuItem{{Value: noColor, Label: labelAnyColor, Selected: chosen == ""}}
	for _, named := range pack.NamedColors {
		items = append(items, chat.MenuItem{Value: named.Name.EN, Label: named.Name, Selected: named.Color == chosen})
	}
	return items
}

// page shows the portrait with the controls that change it.
func (e portraitEdit) page(news text.Text) chat.Reply {
	s, at := e.all[e.chosen], e.entry.Address()
	to := func(step string) control.Address {
		next := at.To(control.Portrait, step)
		if next.Stamp = e.stamp(); e.chosen > 0 {
			next.Argument += ":" + strconv.Itoa(e.chosen)
		}
		return next
	}
	menu := func(step string, hint text.Text, items []chat.MenuItem) chat.Row {
		return chat.Row{Menu: &chat.Menu{ID: to(step).Name(), Token: to(step).Token(), Hint: hint, Items: items[:min(len(items), chat.MaxMenuItems)]}}
	}
	message := e.request.Whisper(text.Lines(news, text.Bold(text.Pair(lookup.LabelPortrait, s.Label)), msgNoPictureYet))
	last := []chat.Button{to(stepUpload).Button(labelUpload, chat.Primary)}
	face := widgets.Scene{Pictures: e.pictures()}.Face(*s.Portrait, widgets.PartyHue(0))
	if face.Pictured() {
		var buttons []chat.Button
		for _, step := range cropSteps {
			buttons = append(buttons, to(step.name).Button(step.label, chat.Secondary))
		}
		const arrows = 4
		message.Body = text.Lines(news, text.Bold(text.Pair(lookup.LabelPortrait, s.Label)), msgAdjustCrop)
		message.Picture = &chat.Picture{Alt: altCrop.With(s.Label), PNG: face.CropPreview}
		message.Rows = []chat.Row{{Buttons: buttons[:arrows]}, {Buttons: append(buttons[arrows:], to(stepReset).Button(labelResetCrop, chat.Secondary))}}
		last = append(last, to(stepRemove).Button(labelRemovePicture, chat.Danger))
	}
	message.Rows = append(message.Rows, menu(stepColor, hintColor, colorItems(s.Color)))
	if len(e.all) > 1 {
		items := make([]chat.MenuItem, len(e.all))
		for i, other := range e.all {
			items[i] = chat.MenuItem{Value: strconv.Itoa(i), Label: other.Label, Selected: i == e.chosen}
		}
		message.Rows = append(message.Rows, menu(stepSubject, aboutSubject, items))
	}
	message.Rows = append(message.Rows, chat.Rows(append(last, at.To(control.Show, "").Button(labelPortraitDone, chat.Secondary))...)...)
	return chat.Say(message)
}

// Follow answers the controls of the portrait's page. Their argument is the subject and a step.
func (c *Handler) Follow(ctx context.Context, request chat.Request, at control.Address) (chat.Reply, error) {
	e, err := c.openPortraits(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	step, chosen, _ := strings.Cut(at.Argument, ":")
	if step == stepSubject {
		chosen = request.Picked
	}
	e.chosen, _ = strconv.Atoi(chosen) // the first has no number
	if e.chosen < 0 || e.chosen >= len(e.all) || step != stepSubject && at.Stamp != "" && at.Stamp != e.stamp() {
		return chat.Reply{}, lookup.ErrGone
	}
	if i := slices.IndexFunc(cropSteps, func(s cropStep) bool { return s.name == step }); i >= 0 {
		return e.change(nil, func(p *pack.Portrait) {
			if figure, ok := picture.Open(e.pictures()(p.Picture)); ok {
				p.Crop = figure.Adjust(p.Crop, cropSteps[i].right, cropSteps[i].down, cropSteps[i].zoom)
			}
		})
	}
	switch step {
	case stepUpload:
		if request.Kind == chat.Submitted {
			return e.take(ctx, "")
		}
		return chat.Reply{Form: &chat.Form{Token: request.Token, Title: lookup.LabelPortrait, Fields: []chat.Field{
			{Name: lookup.FileField, Type: chat.FileField, Label: labelPicture, Help: aboutPicture, Required: true},
		}}}, nil
	case stepColor:
		return e.take(ctx, request.Picked)
	case stepReset:
		return e.change(nil, func(p *pack.Portrait) { p.Crop = pack.Crop{} })
	case stepRemove:
		return e.change(nil, func(p *pack.Portrait) { p.Picture, p.Crop = "", pack.Crop{} })
	}
	return e.page(nil), nil
}

// stamp tells the chosen subject from whoever takes its place after an edit.
func (e portraitEdit) stamp() string {
	return control.Digest(form.Values{pieceField: e.all[e.chosen].Label.In(text.JA)})
}

var (
	labelPicture       = text.New("画像", "Picture")
	labelUpload        = text.New("画像を選ぶ", "Choose a picture")
	labelResetCrop     = text.New("自動に戻す", "Reset")
	labelRemovePicture = text.New("画像を外す", "Remove the picture")
	labelPortraitDone  = text.New("完了", "Done")
	labelAnyColor      = text.New("色はおまかせ", "Any color")
	hintColor          = text.New("色を選ぶ", "Pick a color")
	altCrop            = text.New("{1}の画像の全体と、切り抜かれる部分", "The whole picture of {1}, and the part that is shown")

	msgNoPictureYet = text.New("画像はまだありません。", "It has no picture yet.")
	msgAdjustCrop   = text.New("枠の中が盤面に出ます。ボタンで枠を動かせます。", "The board shows what is in the frame. The buttons move it.")
)

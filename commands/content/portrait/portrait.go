// Package portrait is the commands that give a character, an enemy or a domain its picture and color.
package portrait

import (
	"context"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/picture"
	"shinpan/store/table"
)

// Handler answers the commands and their controls.
type Handler struct{ *lookup.Finder }

const (
	pieceField = "piece"
	colorField = "color"
	// noColor gives the choice of a color back to the bot.
	noColor = "auto"
)

// portraitEdit is a request about one subject's portrait.
type portraitEdit struct {
	*Handler
	request chat.Request
	entry   lookup.Shelved
	all     []lookup.Subject
	chosen  int
}

func (c *Handler) openPortraits(request chat.Request, at control.Address) (portraitEdit, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return portraitEdit{}, err
	}
	if !h.Changeable() && (at.Kind != pack.Characters || h.Layer == library.Lent) {
		return portraitEdit{}, chat.Refuse(chat.Forbidden, whyNotYourPortrait, h.Title())
	}
	e := portraitEdit{Handler: c, request: request, entry: h, all: h.Subjects()}
	if e.all == nil {
		return e, chat.Refuse(chat.BadInput, whyNoPortrait, h.Title())
	}
	return e, nil
}

// Command returns a group's portrait subcommand.
func (c *Handler) Command(f lookup.Group) chat.Command {
	options := []chat.Option{
		{Name: f.Option, NameJA: f.OptionJA, About: lookup.AboutName, Required: true, Suggested: true},
		{Name: lookup.FileField, NameJA: "ファイル", About: aboutPicture, Type: chat.FileOption},
		{Name: colorField, NameJA: "色", About: aboutColor, Suggested: true},
	}
	if f.Kind != pack.Characters {
		options = append(options, chat.Option{Name: pieceField, NameJA: "コマ", About: aboutSubject, Suggested: true})
	}
	open := func(request chat.Request) (portraitEdit, error) {
		at, err := c.Find(request, f.Kind, request.Values[f.Option], control.Portrait)
		if err != nil {
			return portraitEdit{}, err
		}
		return c.openPortraits(request, at)
	}
	return chat.Command{
		Path: f.Path + " portrait", PathJA: f.PathJA + " 立ち絵", About: aboutPortrait.With(f.Portrayed), Options: options,
		Run: func(ctx context.Context, request chat.Request) (chat.Reply, error) {
			e, err := open(request)
			if err == nil {
				e.chosen, err = e.named(request.Values[pieceField])
			}
			if err != nil {
				return chat.Reply{}, err
			}
			return e.take(ctx, request.Values[colorField])
		},
		Suggest: func(request chat.Request) (suggestions []chat.Suggestion, _ error) {
			switch request.Focused {
			case colorField:
				for _, item := range colorItems("") {
					suggestions = append(suggestions, chat.Suggestion{Label: item.Label, Value: item.Value})
				}
			case pieceField:
				e, _ := open(request) // until an entry is chosen, there is nobody to suggest
				for _, s := range e.all {
					suggestions = append(suggestions, chat.Suggestion{Label: s.Label, Value: s.Label.In(request.Lang)})
				}
			default:
				return c.Suggest(request, f.Kind, f.Kind != pack.Characters)
			}
			return suggestions, nil
		},
	}
}

// named returns the subject that was typed. It can be left out if there is one, or nothing is to change.
func (e portraitEdit) named(typed string) (int, error) {
	if typed == "" && (len(e.all) == 1 || len(e.request.Files) == 0 && e.request.Values[colorField] == "") {
		return 0, nil
	}
	var labels []text.Text
	for i, s := range e.all {
		if labels = append(labels, s.Label); s.Label.Is(typed) || s.Index == 0 && string(s.Key.ID) == text.Fold(typed) {
			return i, nil
		}
	}
	return 0, chat.Refuse(chat.BadInput, whyWhichSubject, text.List(labels...))
}

func (e portraitEdit) pictures() picture.Source { return e.Library.Pictures.Of(e.request.Place.Guild) }

// take gives the subject the request's file and a typed color, whichever of them there are.
func (e portraitEdit) take(ctx context.Context, typedColor string) (chat.Reply, error) {
	var color pack.Color
	if typedColor != "" && typedColor != noColor {
		if err := color.UnmarshalText([]byte(typedColor)); err != nil {
			return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: pack.Cause(err)}
		}
	}
	var copies []picture.Copy
	if file, attached := e.request.Files[lookup.FileField]; attached {
		small, err := e.shrink(ctx, file)
		if err != nil {
			return chat.Reply{}, err
		}
		copies = append(copies, small)
	} else if typedColor == "" {
		return e.page(nil), nil
	}
	return e.change(copies, func(p *pack.Portrait) {
		if copies != nil {
			p.Picture, p.Crop = copies[0].Name, pack.Crop{}
		}
		if typedColor != "" {
			p.Color = color
		}
	})
}

func (e portraitEdit) shrink(ctx context.Context, file chat.Upload) (picture.Copy, error) {
	if file.Size > picture.MaxBytes {
		return picture.Copy{}, picture.ErrHeavy
	}
	data, err := file.Read(ctx, picture.MaxBytes)
	if err != nil {
		return picture.Copy{}, chat.Refuse(chat.Failed, lookup.MsgNotFetched, pack.Quote(file.Name))
	}
	return picture.Shrink(data)
}

// change stores an edit of the portrait. A shared character becomes the requester's own, under the same id.
func (e portraitEdit) change(copies []picture.Copy, edit func(*pack.Portrait)) (chat.Reply, error) {
	was := e.all[e.chosen]
	copied := !e.entry.Shelf.Owns(was.Key)
	var now pack.Portrait
	err := e.Library.AddPictures(e.request, copies, func() (err error) {
		e.entry.Shelf, err = e.Library.Change(e.request, e.entry.System, func(shelf *library.Shelf) error {
			record := shelf.Record(was.Key)
			if record == nil || was.Index >= len(pack.Portraits(record.Entry)) {
				return lookup.ErrGone
			}
			entry := form.Clone(record.Entry)
			portrait := pack.Portraits(entry)[was.Index].Portrait
			edit(portrait)
			now = *portrait
			shelf.Put(entry)
			return nil
		})
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	e.all[e.chosen].Portrait = &now
	shown, err := e.showInBattle(was, now)
	return e.page(text.Lines(lookup.MsgSaved, text.When(copied, msgOwnCopy), text.When(shown, msgShownInBattle))), err
}

// showInBattle gives the new portrait to the subject's pieces in this channel, if the requester
// runs them. A phase that has yet to happen is no piece's, so its picture stays a secret.
func (e portraitEdit) showInBattle(was lookup.Subject, now pack.Portrait) (shown bool, err error) {
	t, err := e.Tables.Read(e.request.Place)
	if err != nil || was.Label != was.Name || t.System != e.entry.System || t.PiecesShowing(e.request.User.ID, was.Portrayed) == nil {
		return false, err
	}
	_, err = e.Tables.Change(e.request.Place, "", func(t *table.Table) error {
		t.Portray(t.PiecesShowing(e.request.User.ID, was.Portrayed), now)
		return nil
	})
	return true, err
}

var (
	aboutPortrait = text.New("{1}の立ち絵と色を設定します", "Give {1} a picture and a color")
	aboutPicture  = text.New("PNG・JPEG・WebP・GIF。全身の立ち絵もそのまま使えます", "PNG, JPEG, WebP or GIF. A full-length figure is fine")
	aboutColor    = text.New("色の名前か、3ed6c4 のような16進数", "A color’s name, or hex digits such as 3ed6c4")
	aboutSubject  = text.New("どの敵や領域の立ち絵か", "Which enemy or domain it is for")

	msgOwnCopy       = text.New("共有のものなので、あなた用の複製に設定しました。以後はこちらが使われます。", "It is a shared one, so you now have your own copy, which is used in its place.")
	msgShownInBattle = text.New("進行中の戦闘にも、次の盤面から反映されます。", "The battle here shows it from its next board.")

	whyNotYourPortrait = text.New("{1}はあなたのものではありません。複製してから、立ち絵を設定してください。", "The {1} is not yours. Copy it first, and give your copy its portraits.")
	whyNoPortrait      = text.New("{1}には立ち絵を付けられません。付けられるのは、キャラクター・エネミー・掌握者・領域です。", "The {1} cannot have a portrait. Characters, enemies, bosses and domains can.")
	whyWhichSubject    = text.New("どのコマの立ち絵か、`piece:` で指定してください：{1}", "Say whose portrait it is with `piece:`. They are: {1}")
)

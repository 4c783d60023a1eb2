package content

import (
	"context"
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/picture"
	"shinpan/store/table"
)

const (
	pieceField = "piece"
	colorField = "color"
	// noColor gives the choice of a color back to the bot.
	noColor = "auto"
)

// subject is someone in an entry, or among its enemies, who can have a portrait.
type subject struct {
	pack.Portrayed
	key pack.Key
	// index is its place among its entry's portraits.
	index int
	// label tells it from namesakes, as a boss's phase from the boss.
	label text.Name
}

func (h shelfEntry) subjects() []subject {
	var subjects []subject
	var seen []pack.Key
	count := map[text.Name]int{}
	for _, key := range append([]pack.Key{h.Key()}, h.shelf.Parts(h.Entry)...) {
		record := h.shelf.Record(key)
		if record == nil || slices.Contains(seen, key) || key.Kind == pack.Characters && key != h.Key() {
			continue
		}
		seen = append(seen, key)
		for i, portrayed := range pack.Portraits(record.Entry) {
			s := subject{portrayed, key, i, portrayed.Name}
			if count[s.Name]++; count[s.Name] > 1 {
				s.label = text.Freeze(text.Aside(s.Name, text.Int(count[s.Name])))
			}
			subjects = append(subjects, s)
		}
	}
	return subjects
}

// portraitEdit is a request about one subject's portrait.
type portraitEdit struct {
	*handler
	request chat.Request
	entry   shelfEntry
	all     []subject
	chosen  int
}

func (c *handler) openPortraits(request chat.Request, at address) (portraitEdit, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return portraitEdit{}, err
	}
	if !h.own() && (at.kind != pack.Characters || h.Layer == library.Lent) {
		return portraitEdit{}, chat.Refuse(chat.Forbidden, whyNotYourPortrait, h.title())
	}
	e := portraitEdit{handler: c, request: request, entry: h, all: h.subjects()}
	if e.all == nil {
		return e, chat.Refuse(chat.BadInput, whyNoPortrait, h.title())
	}
	return e, nil
}

func (c *handler) portraitCommand(f commandGroup) chat.Command {
	options := []chat.Option{
		{Name: f.option, NameJA: f.optionJA, About: aboutName, Required: true, Suggested: true},
		{Name: fileField, NameJA: "ファイル", About: aboutPicture, Type: chat.FileOption},
		{Name: colorField, NameJA: "色", About: aboutColor, Suggested: true},
	}
	if f.kind != pack.Characters {
		options = append(options, chat.Option{Name: pieceField, NameJA: "コマ", About: aboutSubject, Suggested: true})
	}
	open := func(request chat.Request) (portraitEdit, error) {
		at, err := c.find(request, f.kind, request.Values[f.option], verbPortrait)
		if err != nil {
			return portraitEdit{}, err
		}
		return c.openPortraits(request, at)
	}
	return chat.Command{
		Path: f.path + " portrait", PathJA: f.pathJA + " 立ち絵", About: aboutPortrait.With(f.portrayed), Options: options,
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
					suggestions = append(suggestions, chat.Suggestion{Label: s.label, Value: s.label.In(request.Lang)})
				}
			default:
				return c.suggest(request, f.kind, f.kind != pack.Characters)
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
		if labels = append(labels, s.label); s.label.Is(typed) || s.index == 0 && string(s.key.ID) == text.Fold(typed) {
			return i, nil
		}
	}
	return 0, chat.Refuse(chat.BadInput, whyWhichSubject, text.List(labels...))
}

func (e portraitEdit) pictures() picture.Source { return e.library.Pictures.Of(e.request.Place.Guild) }

// take gives the subject the request's file and a typed color, whichever of them there are.
func (e portraitEdit) take(ctx context.Context, typedColor string) (chat.Reply, error) {
	var color pack.Color
	if typedColor != "" && typedColor != noColor {
		if err := color.UnmarshalText([]byte(typedColor)); err != nil {
			return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: pack.Cause(err)}
		}
	}
	var copies []picture.Copy
	if file, attached := e.request.Files[fileField]; attached {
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
		return picture.Copy{}, chat.Refuse(chat.Failed, msgNotFetched, pack.Quote(file.Name))
	}
	return picture.Shrink(data)
}

// change stores an edit of the portrait. A shared character becomes the requester's own, under the same id.
func (e portraitEdit) change(copies []picture.Copy, edit func(*pack.Portrait)) (chat.Reply, error) {
	was := e.all[e.chosen]
	copied := !e.entry.shelf.Owns(was.key)
	var now pack.Portrait
	err := e.library.AddPictures(e.request, copies, func() (err error) {
		e.entry.shelf, err = e.library.Change(e.request, e.entry.System, func(shelf *library.Shelf) error {
			record := shelf.Record(was.key)
			if record == nil || was.index >= len(pack.Portraits(record.Entry)) {
				return errGone
			}
			entry := form.Clone(record.Entry)
			portrait := pack.Portraits(entry)[was.index].Portrait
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
	return e.page(text.Lines(msgSaved, text.When(copied, msgOwnCopy), text.When(shown, msgShownInBattle))), err
}

// showInBattle gives the new portrait to the subject's pieces in this channel, if the requester
// runs them. A phase that has yet to happen is no piece's, so its picture stays a secret.
func (e portraitEdit) showInBattle(was subject, now pack.Portrait) (shown bool, err error) {
	t, err := e.tables.Read(e.request.Place)
	if err != nil || was.label != was.Name || t.System != e.entry.System || t.PiecesShowing(e.request.User.ID, was.Portrayed) == nil {
		return false, err
	}
	_, err = e.tables.Change(e.request.Place, "", func(t *table.Table) error {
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

package practice

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"slices"
	"strconv"

	"shinpan/combat/dice"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

//go:embed page
var files embed.FS

const (
	// maxUpload is Discord's usual limit. The commands have lower ones of their own.
	maxUpload = 10 << 20
	// maxBody allows for base64.
	maxBody = maxUpload * 3 / 2
)

// New returns the page and its API. lang is the language that the page opens in.
func New(ctx context.Context, bot *app.App, script *dice.Script, clock *local.Clock, lang text.Lang) (http.Handler, error) {
	r, err := newRoom(ctx, bot, script, clock, lang)
	if err != nil {
		return nil, err
	}
	page, err := fs.Sub(files, "page")
	if err != nil {
		return nil, err
	}
	// Windows's registry can give scripts a type that browsers refuse to run.
	if err := mime.AddExtensionType(".js", "text/javascript"); err != nil {
		return nil, err
	}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page))
	mux.Handle("GET /api/page", r.serve(r.getPage))
	mux.Handle("GET /api/channel", r.serve(r.getChannel))
	mux.Handle("GET /api/messages/{id}/picture", r.serve(r.getPicture))
	mux.Handle("GET /api/messages/{id}/files/{index}", r.serve(r.getFile))
	mux.Handle("POST /api/suggestions", r.serve(post(r.suggest)))
	mux.Handle("POST /api/samples", r.serve(r.changing(post(r.open))))
	mux.Handle("POST /api/language", r.serve(r.changing(post(r.translate))))
	mux.Handle("POST /api/commands", r.serve(r.changing(post(r.typeLine))))
	mux.Handle("POST /api/presses", r.serve(r.changing(post(r.press))))
	mux.Handle("POST /api/forms", r.serve(r.changing(post(r.submit))))
	return guard(mux), nil
}

// seatRequest is a request from one seat.
type seatRequest struct {
	*http.Request
	seat  chat.UserID
	seats []seat
	lang  text.Lang
}

type endpoint func(w http.ResponseWriter, v seatRequest) error

// failure is a request that never reached the commands.
type failure struct {
	status int
	why    text.Text
}

func (f *failure) Error() string { return text.Plain(f.why, text.EN) }

func (r *room) serve(answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, request *http.Request) {
		request.Body = http.MaxBytesReader(w, request.Body, maxBody)
		r.Lock()
		defer r.Unlock()
		v, err := r.admit(request)
		if err == nil {
			err = answer(w, v)
		}
		if err != nil {
			failed := &failure{http.StatusInternalServerError, whyStore.With(text.Literal(err.Error()))}
			errors.As(err, &failed)
			http.Error(w, text.Plain(failed.why, v.lang), failed.status)
		}
	}
}

// admit seats a visitor. One who names no seat is the GM; one whose seat has gone gets a player's.
func (r *room) admit(request *http.Request) (seatRequest, error) {
	query := request.URL.Query()
	v := seatRequest{Request: request, seat: chat.UserID(query.Get("seat")), lang: text.Lang(query.Get("lang"))}
	if !slices.Contains(text.Langs, v.lang) {
		v.lang = r.lang
	}
	r.channel.Lang = v.lang
	t, err := r.table()
	if err != nil {
		return v, err
	}
	v.seats = seatsAt(t, v.lang)
	switch {
	case v.seat == "":
		v.seat = gm
	case !slices.ContainsFunc(v.seats, func(s seat) bool { return s.ID == v.seat }):
		v.seat = player(1)
	}
	return v, nil
}

func (r *room) changing(answer endpoint) endpoint {
	return func(w http.ResponseWriter, v seatRequest) error {
		r.revision++
		return answer(w, v)
	}
}

func post[In, Out any](do func(seatRequest, In) (Out, error)) endpoint {
	return func(w http.ResponseWriter, v seatRequest) error {
		var in In
		if err := json.NewDecoder(v.Body).Decode(&in); err != nil {
			if _, over := errors.AsType[*http.MaxBytesError](err); over {
				return &failure{http.StatusRequestEntityTooLarge, whyTooLarge}
			}
			return &failure{http.StatusBadRequest, whyUnreadable}
		}
		out, err := do(v, in)
		if err != nil {
			return err
		}
		return writeJSON(w, out)
	}
}

func writeJSON[T any](w http.ResponseWriter, value T) error {
	w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(w).Encode(value)
}

type pageView struct {
	Lang      text.Lang         `json:"lang"`
	Words     map[string]string `json:"words"`
	MaxUpload int               `json:"maxUpload"`
	// Games is for the GM alone: an encounter's description may give its secrets away.
	Games []shelf `json:"games,omitempty"`
	// Saved names the battle that the channel has, if any, and Open is whether it is unfinished.
	Saved string `json:"saved,omitempty"`
	Open  bool   `json:"open,omitempty"`
}

func (r *room) getPage(w http.ResponseWriter, v seatRequest) error {
	page := pageView{Lang: v.lang, Words: map[string]string{}, MaxUpload: maxUpload}
	for name, word := range pageWords {
		page.Words[name] = text.Plain(word, v.lang)
	}
	if v.seat == gm {
		page.Games = r.shelves(v.lang)
	}
	t, err := r.table()
	if err != nil {
		return err
	}
	if t.Battle != nil {
		core := t.Battle.Base()
		page.Saved, page.Open = text.Plain(text.Aside(core.Title, text.When(core.Round > 0, wordRound.With(text.Int(core.Round)))), v.lang), t.Running()
	}
	return writeJSON(w, page)
}

func (r *room) getChannel(w http.ResponseWriter, v seatRequest) error {
	revision := r.stamp(r.revision)
	if v.URL.Query().Get("after") == revision {
		w.WriteHeader(http.StatusNoContent)
		return nil
	}
	return writeJSON(w, channelView{revision, v.seat, v.seats, r.messagesFor(v)})
}

// number reads a part of the path, as -1 if it is no number.
func (v seatRequest) number(name string) int {
	if n, err := strconv.Atoi(v.PathValue(name)); err == nil {
		return n
	}
	return -1
}

func (r *room) getPicture(w http.ResponseWriter, v seatRequest) error {
	posted := r.message(v.seat, v.number("id"))
	if posted == nil || posted.Picture == nil {
		return &failure{http.StatusNotFound, whyGone}
	}
	w.Header().Set("Content-Type", "image/png")
	_, err := w.Write(posted.Picture.PNG())
	return err
}

func (r *room) getFile(w http.ResponseWriter, v seatRequest) error {
	posted, index := r.message(v.seat, v.number("id")), v.number("index")
	if posted == nil || index < 0 || index >= len(posted.Files) {
		return &failure{http.StatusNotFound, whyGone}
	}
	file := posted.Files[index]
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	_, err := w.Write(file.Data)
	return err
}

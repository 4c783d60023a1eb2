package practice

import (
	"context"
	"net/http"
	"regexp"
	"slices"

	"shinpan/combat/dice/bcdice"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

type typed struct {
	Line string      `json:"line"`
	File *attachment `json:"file"`
}

type attachment struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

func (a *attachment) upload(string) (chat.Upload, error) {
	return chat.Upload{Name: a.Name, Size: int64(len(a.Data)), Read: func(_ context.Context, limit int64) ([]byte, error) {
		return a.Data[:min(int64(len(a.Data)), limit+1)], nil
	}}, nil
}

func (r *room) typeLine(v seatRequest, asked typed) (outcome, error) {
	if faces, isDice, err := local.ReadDice(asked.Line); err != nil {
		return outcomeOf(r.channel.Refuse(v.seat, err), v.lang), nil
	} else if isDice {
		r.dice.Queue(faces...)
		return outcome{}, nil
	}
	if local.IsWait(asked.Line) {
		return outcomeOf(r.channel.Wait(v.seat, asked.Line, r.clock, r.bot.Timers), v.lang), nil
	}
	if isBareRoll(asked.Line) {
		asked.Line = "/roll dice:" + quoted(asked.Line)
	}
	// A file option never names a path here: it is whatever the page attached.
	var files local.Files
	command, _, _ := r.channel.FindCommand(asked.Line) // Typed reports an unknown one
	if i := slices.IndexFunc(command.Options, func(o chat.Option) bool { return o.Type == chat.FileOption }); i >= 0 && asked.File != nil {
		files = asked.File.upload
		asked.Line += " " + command.Options[i].Name + ":" + quoted(asked.File.Name)
	}
	request, err := r.channel.Typed(v.seat, asked.Line, files)
	if err == nil {
		err = v.findSeats(command, request.Values)
	}
	if err != nil {
		return outcomeOf(r.channel.Refuse(v.seat, err), v.lang), nil
	}
	return outcomeOf(r.send(v.Context(), request, nil), v.lang), nil
}

// isBareRoll reports whether a line without a slash is meant as dice, even faulty ones.
func isBareRoll(line string) bool {
	_, err := bcdice.Parse(line)
	return err == nil || rollStart.MatchString(text.Fold(line))
}

var rollStart = regexp.MustCompile(`^(?:s?(?:at|x|d)?[\d({\[]|[:@])`)

type pressed struct {
	Message int    `json:"message"`
	Token   string `json:"token"`
	Picked  string `json:"picked"`
}

// press accepts only a control that the seat can see, as Discord does.
func (r *room) press(v seatRequest, asked pressed) (outcome, error) {
	on := r.message(v.seat, asked.Message)
	if on == nil || !slices.ContainsFunc(on.Rows, func(row chat.Row) bool {
		return row.Menu != nil && row.Menu.Token == asked.Token ||
			slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.Token == asked.Token })
	}) {
		return outcome{}, &failure{http.StatusNotFound, whyGone}
	}
	request := r.channel.Request(v.seat, chat.Pressed)
	request.Token, request.Picked = asked.Token, asked.Picked
	return outcomeOf(r.send(v.Context(), request, on), v.lang), nil
}

type filled struct {
	Token  string                `json:"token"`
	Values map[string]string     `json:"values"`
	Files  map[string]attachment `json:"files"`
}

// submit leaves the token for the commands to judge, so that a form outlives a restart.
func (r *room) submit(v seatRequest, asked filled) (outcome, error) {
	request := r.channel.Request(v.seat, chat.Submitted)
	request.Token, request.Values = asked.Token, asked.Values
	request.Files = map[string]chat.Upload{}
	for name, file := range asked.Files {
		request.Files[name], _ = file.upload(name) // it cannot fail
	}
	return outcomeOf(r.send(v.Context(), request, nil), v.lang), nil
}

// translate brings the board into the page's language.
func (r *room) translate(v seatRequest, _ struct{}) (outcome, error) {
	if len(r.channel.Visible(v.seat)) == 0 {
		return outcome{}, nil
	}
	return outcome{}, r.speak(v.Context(), v.lang)
}

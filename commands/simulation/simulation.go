// Package simulation is /encounter test, which tells a GM how an encounter goes for simulated players.
package simulation

import (
	"context"
	"errors"
	"strings"
	"time"

	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/chart"
	"shinpan/store/library"
	"shinpan/store/table"
)

// The bounds on a simulation. The whole process runs one at a time, on part of one core.
const (
	runs      = 1000
	timeLimit = 5 * time.Second
	// patience is how long one waits for those ahead of it.
	patience = 30 * time.Second
	// enoughRuns is how many it tries to reach in that time, by resting less.
	enoughRuns = 600
	// workSlice is how long one works before it rests.
	workSlice = 2 * time.Millisecond
	// seed is fixed, so that a change in the figures comes from a change in the encounter.
	seed = 1
)

type handler struct {
	tables   *table.Repository
	library  *library.Library
	games    []*form.Game
	renderer *canvas.Renderer
	// running is held by the simulation that is running.
	running chan struct{}
}

// Feature returns /encounter test.
func Feature(tables *table.Repository, library *library.Library, games []*form.Game, renderer *canvas.Renderer) chat.Feature {
	r := &handler{tables, library, games, renderer, make(chan struct{}, 1)}
	return chat.Feature{Routes: map[string]chat.Run{route: r.press}, Commands: []chat.Command{{
		Path: "encounter test", PathJA: "エンカウンター 試す", About: msgAbout, Run: r.run, Suggest: r.suggest,
		Options: []chat.Option{
			{Name: "encounter", NameJA: "エンカウンター", About: msgAboutEncounter, Required: true, Suggested: true},
			{Name: "party", NameJA: "パーティ", About: msgAboutParty},
			{Name: "win", NameJA: "勝率", About: msgAboutWin, Type: chat.IntegerOption, Min: 1, Max: 99},
		},
	}}}
}

const (
	route     = "simulation"
	verbTest  = "test"
	verbTune  = "tune"
	verbApply = "apply"
)

// controlData is what a control holds. rest is a typed party, or what to apply.
type controlData struct {
	verb   string
	system pack.System
	id     pack.ID
	rest   string
}

func (t controlData) String() string {
	return strings.Join([]string{route, t.verb, string(t.system), string(t.id), t.rest}, "|")
}

func (t controlData) button(label text.Text, style chat.Style) chat.Button {
	return chat.Button{ID: t.verb, Token: t.String(), Label: label, Style: style}
}

// Button tests an encounter.
func Button(system pack.System, id pack.ID) chat.Button {
	return controlData{verb: verbTest, system: system, id: id}.button(labelTest, chat.Primary)
}

func (r *handler) press(_ context.Context, request chat.Request) (chat.Reply, error) {
	parts := append(strings.SplitN(request.Token, "|", 5), "", "", "", "")
	at := controlData{parts[1], pack.System(parts[2]), pack.ID(parts[3]), parts[4]}
	if at.verb == verbApply {
		return r.apply(request, at)
	}
	// The message that was pressed stays, since it leads back to editing.
	request.FromPrivate = false
	return r.start(request, at, request.Picked)
}

func (r *handler) suggest(request chat.Request) ([]chat.Suggestion, error) {
	offers, err := r.library.Offers(request, library.Query{Kind: pack.Encounters, Typed: request.Values["encounter"]})
	suggestions := make([]chat.Suggestion, len(offers))
	for i, offer := range offers {
		suggestions[i] = chat.Suggestion{Label: text.Aside(offer.Called, text.List(r.game(offer.System).Info.Name, offer.Note())), Value: string(offer.Heading().ID)}
	}
	return suggestions, err
}

func (r *handler) run(_ context.Context, request chat.Request) (chat.Reply, error) {
	return r.start(request, controlData{id: pack.ID(request.Values["encounter"]), rest: request.Values["party"]}, request.Values["win"])
}

// start tests an encounter, or tunes it if a win rate is wanted.
func (r *handler) start(request chat.Request, at controlData, win string) (chat.Reply, error) {
	t, err := r.prepare(request, at.system, string(at.id), at.rest)
	if err != nil {
		return chat.Reply{}, err
	}
	working, work := msgWorking, func(ctx context.Context) chat.Message { return r.test(ctx, t) }
	if win != "" {
		wanted, err := pack.ParseInt(strings.TrimSuffix(text.Fold(win), "%"))
		if err != nil || wanted < 1 || wanted > 99 {
			return chat.Reply{}, chat.Refuse(chat.BadInput, whyBadWanted)
		} else if !t.tunable() {
			return chat.Reply{}, chat.Refuse(chat.Forbidden, whyOnlyLent)
		}
		working, work = msgTuning, func(ctx context.Context) chat.Message { return r.tune(ctx, t, wanted) }
	}
	reply := chat.Say(request.Whisper(working.With(t.Encounter.Heading().Name)))
	reply.Later = func(ctx context.Context) chat.Message {
		select {
		case r.running <- struct{}{}:
			defer func() { <-r.running }()
			return work(ctx)
		case <-time.After(patience):
		case <-ctx.Done():
		}
		return request.Whisper(msgBusy)
	}
	return reply, nil
}

// play returns a result of at least one battle, or says why there is none.
func play(ctx context.Context, match simulate.Match, runs int, limit time.Duration) (*simulate.Result, text.Text) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	result, err := simulate.Run(ctx, match, simulate.Options{Runs: runs, Seed: seed, Workers: 1, After: pace()})
	if fault, ok := errors.AsType[*simulate.Unplayable](err); ok {
		return nil, fault.Why
	}
	if result.Runs == 0 {
		return nil, msgTooSlow
	}
	return result, nil
}

func (r *handler) test(ctx context.Context, t *askedMatch) chat.Message {
	result, why := play(ctx, t.Match, runs, timeLimit)
	if why != nil {
		return t.request.Whisper(why)
	}
	report := chart.Report{Result: result}
	message := t.request.Whisper(text.Lines(report.Text(), t.caveats()), t.tuneMenu()...)
	message.Picture = &chat.Picture{Alt: report.Alt(), PNG: func() []byte { return chart.Paint(r.renderer, report.Chart(), t.request.Lang) }}
	return message
}

// pace rests between battles, which leaves the core to live ones.
func pace() func(int) {
	start := time.Now()
	since := start
	return func(played int) {
		if worked := time.Since(since); worked >= workSlice {
			time.Sleep(restAfter(worked, time.Since(start), played))
			since = time.Now()
		}
	}
}

// restAfter is as long as the work took, or down to a quarter of that while enoughRuns is not in sight.
func restAfter(worked, elapsed time.Duration, played int) time.Duration {
	ahead := timeLimit*time.Duration(played)/enoughRuns - elapsed
	return min(max(ahead, worked/4), worked, timeLimit/10)
}

var (
	msgAbout          = text.New("エンカウンターを自動で何度も戦わせて、勝率を調べます（自分にだけ表示）", "Play an encounter many times, and see how often the PCs win (only you see it)")
	msgAboutEncounter = text.New("試すエンカウンター", "The encounter to try")
	msgAboutParty     = text.New("キャラクターをカンマ区切りで。省くと想定パーティか、このチャンネルのPC", "Characters, with commas between. By default the encounter’s own party, or this channel’s PCs")
	msgAboutWin       = text.New("PCに勝たせたい割合（%）。指定すると、それに合う命運やHPを提案します", "How often the PCs should win, in percent. It then proposes the enemies’ fate or HP")
	labelTest         = text.New("勝率を調べる", "Test it")
	msgTuning         = text.New("「{1}」の強さを探っています。20秒ほどかかることがあります…", "Tuning “{1}”. This can take 20 seconds…")
	msgWorking        = text.New("「{1}」をシミュレーションしています。数秒お待ちください…", "Simulating “{1}”. This takes a few seconds…")
	msgBusy           = text.New("ほかのシミュレーションで混み合っています。少し待ってから、もう一度お試しください。", "Other simulations are ahead of this one. Wait a moment and try again.")
	msgTooSlow        = text.New("時間内に1戦も終わりませんでした。HPやエネミーの数を減らしてみてください。", "Not one battle ended in time. Try fewer enemies, or less HP.")
)

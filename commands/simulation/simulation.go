// Package simulation is /encounter test, which tells a GM how an encounter goes for simulated players.
package simulation

import (
	"context"
	"errors"
	"time"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/chart"
	"shinpan/store/library"
	"shinpan/store/table"
)

// The bounds on a simulation. The whole process runs one at a time, on at most half of one core.
const (
	runs      = 1000
	timeLimit = 5 * time.Second
	// patience is how long one waits for those ahead of it.
	patience = 30 * time.Second
	// workSlice is how long one works before it rests for as long.
	workSlice = 2 * time.Millisecond
	// seed is fixed, so that a change in the figures comes from a change in the encounter.
	seed = 1
)

type handler struct {
	tables   *table.Repository
	library  *library.Library
	renderer *canvas.Renderer
	// running is held by the simulation that is running.
	running chan struct{}
}

// Feature returns /encounter test.
func Feature(tables *table.Repository, library *library.Library, renderer *canvas.Renderer) chat.Feature {
	r := &handler{tables, library, renderer, make(chan struct{}, 1)}
	return chat.Feature{Commands: []chat.Command{{
		Path: "encounter test", PathJA: "エンカウンター 試す", About: msgAbout, Run: r.run, Suggest: r.suggest,
		Options: []chat.Option{
			{Name: "encounter", NameJA: "エンカウンター", About: msgAboutEncounter, Required: true, Suggested: true},
			{Name: "party", NameJA: "パーティ", About: msgAboutParty},
		},
	}}}
}

// catalogs returns what the requester can use, for each of the repository’s games.
func (r *handler) catalogs(request chat.Request) ([]pack.Catalog, error) {
	var catalogs []pack.Catalog
	for _, game := range r.tables.Games() {
		catalog, err := r.library.Catalog(request.Place.Guild, request.User.ID, game.Info().Format.System)
		if err != nil {
			return nil, err
		}
		catalogs = append(catalogs, catalog)
	}
	return catalogs, nil
}

func (r *handler) suggest(request chat.Request) ([]chat.Suggestion, error) {
	catalogs, err := r.catalogs(request)
	var suggestions []chat.Suggestion
	for i, catalog := range catalogs {
		for _, entry := range catalog.All(pack.Encounters) {
			head := entry.Heading()
			suggestions = append(suggestions, chat.Suggestion{Label: text.Aside(head.Name, r.tables.Games()[i].Info().Name), Value: string(head.ID)})
		}
	}
	return suggestions, err
}

func (r *handler) run(_ context.Context, request chat.Request) (chat.Reply, error) {
	match, err := r.match(request)
	if fault, ok := errors.AsType[*simulate.Fault](err); ok {
		return chat.Reply{}, &chat.Refusal{Code: chat.BadInput, Why: fault.Why}
	} else if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Say(request.Whisper(msgWorking.With(match.Encounter.Heading().Name)))
	reply.Later = func(ctx context.Context) chat.Message { return r.play(ctx, request, match) }
	return reply, nil
}

// match sets the encounter against the typed party, or its own, or else the channel's.
func (r *handler) match(request chat.Request) (simulate.Match, error) {
	catalogs, err := r.catalogs(request)
	if err != nil {
		return simulate.Match{}, err
	}
	match, err := simulate.FindEncounter(r.tables.Games(), catalogs, request.Values["encounter"])
	if err != nil {
		return match, err
	}
	t, err := r.tables.Read(request.Place)
	if err != nil {
		return match, err
	}
	system := match.Game.Info().Format.System
	match.Rules = t.RulesOf(system)
	seated, err := r.seated(t, system)
	if err != nil {
		return match, err
	}
	err = match.Muster(request.Values["party"], seated)
	return match, err
}

// seated returns the characters of the channel's latest battle, each as its own player keeps it.
func (r *handler) seated(t *table.Table, system pack.System) ([]simulate.Entrant, error) {
	if t.System != system {
		return nil, nil
	}
	var party []simulate.Entrant
	for _, piece := range t.Battle.Pieces() {
		if piece.Side != combat.PCs {
			continue
		}
		catalog, err := r.library.Catalog(t.Place.Guild, t.Runner(piece.ID), system)
		if err != nil {
			return nil, err
		}
		if member, kept := simulate.Find(catalog, pack.Characters, string(piece.ID)); kept {
			party = append(party, member)
		}
	}
	return party, nil
}

func (r *handler) play(ctx context.Context, request chat.Request, match simulate.Match) chat.Message {
	select {
	case r.running <- struct{}{}:
		defer func() { <-r.running }()
	case <-time.After(patience):
		return request.Whisper(msgBusy)
	case <-ctx.Done():
		return request.Whisper(msgBusy)
	}
	ctx, cancel := context.WithTimeout(ctx, timeLimit)
	defer cancel()
	result, err := simulate.Run(ctx, match, simulate.Plan{Runs: runs, Seed: seed, Workers: 1, After: halfPace()})
	if fault, ok := errors.AsType[*simulate.Fault](err); ok {
		return request.Whisper(fault.Why)
	}
	if result.Runs == 0 {
		return request.Whisper(msgTooSlow)
	}
	message := request.Whisper(chart.Report{Result: result}.Text())
	message.Picture = &chat.Picture{Alt: chart.Report{Result: result}.Alt(), PNG: func() []byte { return chart.Paint(r.renderer, chart.Report{Result: result}.Chart(), request.Lang) }}
	return message
}

// halfPace rests for as long as it has worked, which leaves the core to live battles.
func halfPace() func(int) {
	since := time.Now()
	return func(int) {
		if worked := time.Since(since); worked >= workSlice {
			time.Sleep(min(worked, timeLimit/10))
			since = time.Now()
		}
	}
}

var (
	msgAbout          = text.New("エンカウンターを自動で何度も戦わせて、勝率を調べます（自分にだけ表示）", "Play an encounter many times, and see how often the PCs win (only you see it)")
	msgAboutEncounter = text.New("試すエンカウンター", "The encounter to try")
	msgAboutParty     = text.New("キャラクターをカンマ区切りで。省くと想定パーティか、このチャンネルのPC", "Characters, with commas between. By default the encounter’s own party, or this channel’s PCs")
	msgWorking        = text.New("「{1}」をシミュレーションしています。数秒お待ちください…", "Simulating “{1}”. This takes a few seconds…")
	msgBusy           = text.New("ほかのシミュレーションで混み合っています。少し待ってから、もう一度お試しください。", "Other simulations are ahead of this one. Wait a moment and try again.")
	msgTooSlow        = text.New("時間内に1戦も終わりませんでした。HPやエネミーの数を減らしてみてください。", "Not one battle ended in time. Try fewer enemies, or less HP.")
)

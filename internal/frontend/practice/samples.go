package practice

import (
	"context"
	"net/http"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

const (
	// usualParty is how many characters an encounter gets if its author suggests none.
	usualParty = 3
	// mostEntries bounds the steps to round 1, for a pack whose entry never ends.
	mostEntries = 200
)

type shelf struct {
	Name    string   `json:"name"`
	Samples []sample `json:"samples"`
}

type sample struct {
	ID    pack.ID  `json:"id"`
	Name  string   `json:"name"`
	About string   `json:"about"`
	Party []string `json:"party"`

	characters []pack.ID
}

// shelves lists each game's shared encounters: those of --pack, then the samples.
func (r *room) shelves(lang text.Lang) []shelf {
	var shelves []shelf
	for _, game := range r.bot.Tables.Games() {
		catalog := r.bot.Library.Shared(game.Info().Format.System)
		shelf := shelf{Name: text.Plain(game.Info().Name, lang)}
		for _, entry := range catalog.All(pack.Encounters) {
			head := entry.Heading()
			sample := sample{ID: head.ID, Name: head.Name.In(lang), About: head.Text.In(lang)}
			for _, character := range partyFor(entry.(combat.Encounter), catalog) {
				sample.characters = append(sample.characters, character.Heading().ID)
				sample.Party = append(sample.Party, character.Heading().Name.In(lang))
			}
			shelf.Samples = append(shelf.Samples, sample)
		}
		shelves = append(shelves, shelf)
	}
	return shelves
}

func partyFor(encounter combat.Encounter, catalog pack.Catalog) []pack.Entry {
	var party []pack.Entry
	for _, id := range encounter.Suggested() {
		if character, _ := catalog.Find(pack.Characters, id); character != nil {
			party = append(party, character)
		}
	}
	if len(party) > 0 {
		return party
	}
	party = catalog.All(pack.Characters)
	return party[:min(len(party), usualParty)]
}

type opening struct {
	Sample pack.ID `json:"sample"`
	// Auto leaves the enemies to the bot.
	Auto bool `json:"auto"`
}

func (r *room) open(v seatRequest, asked opening) (outcome, error) {
	for _, shelf := range r.shelves(v.lang) {
		for _, sample := range shelf.Samples {
			if sample.ID == asked.Sample {
				return r.setUp(v, sample, asked.Auto)
			}
		}
	}
	return outcome{}, &failure{http.StatusNotFound, whyGone}
}

// setUp does what a table would to reach round 1. It stops at a refusal, which the seat that got
// it can then read.
func (r *room) setUp(v seatRequest, sample sample, auto bool) (outcome, error) {
	t, err := r.table()
	if err != nil {
		return outcome{}, err
	}
	if t.Battle != nil {
		r.enter(r.number + 1)
	}
	r.channel.Lang = v.lang
	ctx := v.Context()
	if err := r.speak(ctx, v.lang); err != nil {
		return outcome{}, err
	}
	result := r.command(ctx, gm, "battle start", map[string]string{"encounter": string(sample.ID)})
	for i := 0; i < len(sample.characters) && result.Refused == ""; i++ {
		result = r.command(ctx, player(i+1), "join", map[string]string{"character": string(sample.characters[i])})
	}
	if auto && result.Refused == "" {
		result = r.command(ctx, gm, "enemy auto", nil)
	}
	rng := dice.Seeded(0, 0)
	for n := 0; n < mostEntries && result.Refused == ""; n++ {
		if t, err = r.table(); err != nil || t.Battle.Base().Phase != combat.Entry {
			break
		}
		piece := t.Battle.Awaited()[0]
		request := r.channel.Request(t.Runner(piece), chat.Pressed)
		request.Token = view.Button(t, t.Game.Choose(t.Battle, piece, rng)).Token
		result = r.send(ctx, request, nil)
	}
	return outcomeOf(result, v.lang), err
}

func (r *room) command(ctx context.Context, seat chat.UserID, path string, values map[string]string) local.Result {
	request := r.channel.Request(seat, chat.Typed)
	request.Command, request.Values = path, values
	return r.send(ctx, request, nil)
}

// speak sets the channel's language, if it is another.
func (r *room) speak(ctx context.Context, lang text.Lang) error {
	t, err := r.table()
	if err == nil && t.Lang() != lang {
		r.command(ctx, gm, "gm language", map[string]string{"language": string(lang)})
	}
	return err
}

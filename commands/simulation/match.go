package simulation

import (
	"errors"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/table"
)

// askedMatch is a match as someone asked for it.
type askedMatch struct {
	simulate.Match
	request chat.Request
	shelf   *library.Shelf
	// party is as it was typed, and assumed says whose characters stand in where there is none.
	party   string
	assumed text.Text
}

// prepare sets an encounter of one game, or of any, against the typed party, or its own, or the
// channel's, or else whoever is at hand.
func (r *handler) prepare(request chat.Request, system pack.System, encounter, party string) (*askedMatch, error) {
	t, err := r.gatherParty(request, system, encounter, party)
	if fault, ok := errors.AsType[*simulate.Unplayable](err); ok {
		return nil, &chat.Refusal{Code: chat.BadInput, Why: fault.Why}
	}
	return t, err
}

func (r *handler) gatherParty(request chat.Request, system pack.System, encounter, party string) (*askedMatch, error) {
	games := slices.DeleteFunc(slices.Clone(r.tables.Games()), func(game combat.Game) bool { return system != "" && game.Info().Format.System != system })
	var catalogs []pack.Catalog
	var systems []pack.System
	shelves := map[pack.System]*library.Shelf{}
	for _, game := range games {
		shelf, err := r.library.ShelfFor(request, game.Info().Format.System)
		if err != nil {
			return nil, err
		}
		shelves[shelf.Format.System], systems, catalogs = shelf, append(systems, shelf.Format.System), append(catalogs, shelf.Playable())
	}
	id, err := r.library.Resolve(request, pack.Encounters, encounter, systems...)
	if err != nil {
		return nil, err
	}
	match, err := simulate.FindEncounter(games, catalogs, id)
	if err != nil {
		return nil, err
	}
	channel, err := r.tables.Read(request.Place)
	if err != nil {
		return nil, err
	}
	system = match.Game.Info().Format.System
	t := &askedMatch{Match: match, request: request, shelf: shelves[system], party: party}
	t.Rules = channel.RulesOf(system)
	seated, err := r.seated(channel, system)
	if err != nil {
		return nil, err
	}
	if seated == nil && party == "" && len(t.Encounter.Entry.(combat.Encounter).Suggested()) == 0 {
		seated, t.assumed = t.atHand()
	}
	return t, t.SetParty(party, seated)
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

// atHand returns the newest characters of the first layer that has any, and says whose they are.
func (t *askedMatch) atHand() ([]simulate.Entrant, text.Text) {
	for _, from := range []struct {
		layer library.Layer
		most  int
		whose text.Text
	}{{library.Lent, 6, wordShown}, {library.Private, 4, wordOwn}, {library.Book, 4, wordBook}, {library.Sample, 3, wordSamples}} {
		found := t.shelf.Search(library.Query{Kind: pack.Characters, Wanted: func(r *library.Record) bool { return r.Layer == from.layer && r.Flaw == nil }})
		var party []simulate.Entrant
		for _, r := range found[max(0, len(found)-from.most):] {
			party = append(party, simulate.Entrant{Entry: r.Entry, Scope: t.shelf.Scope(r)})
		}
		if party != nil {
			return party, msgAssumed.With(from.whose)
		}
	}
	return nil, nil
}

var (
	wordShown   = text.New("見せてもらっているキャラクター", "the characters that were shown to you")
	wordOwn     = text.New("あなたのキャラクター", "your own characters")
	wordBook    = text.New("ブックのキャラクター", "characters from the book")
	wordSamples = text.New("サンプルのキャラクター", "sample characters")
	msgAssumed  = text.New("パーティが決まっていないので、{1}で試しました。`/encounter test` の「パーティ」で変えられます。", "With no party given, it took {1}. `/encounter test` takes another as `party:`.")
)

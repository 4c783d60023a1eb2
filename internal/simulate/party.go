package simulate

import (
	"slices"
	"strings"

	"shinpan/internal/combat"
	"shinpan/internal/pack"
	"shinpan/internal/text"
)

// Find returns the entry of a kind that someone typed, by id or by name.
func Find(catalog pack.Catalog, kind pack.Kind, typed string) (Entrant, bool) {
	id := pack.ID(typed)
	if entry, _ := catalog.Find(kind, id); entry == nil {
		for _, entry := range catalog.All(kind) {
			if goesBy(entry, typed) {
				id = entry.Heading().ID
				break
			}
		}
	}
	entry, scope := catalog.Find(kind, id)
	return Entrant{entry, scope}, entry != nil
}

func goesBy(entry pack.Entry, typed string) bool {
	head := entry.Heading()
	return head.Name.Is(typed) || text.Fold(string(head.ID)) == text.Fold(typed)
}

// FindEncounter returns a match with no party yet. Of two games' encounters that go by the same
// name, one that the user brought comes before a sample, which is the last pack of a catalog.
func FindEncounter(games []combat.Game, catalogs []pack.Catalog, typed string) (Match, error) {
	var match Match
	var ids []string
	for i, catalog := range catalogs {
		found, ok := Find(catalog, pack.Encounters, typed)
		if ok && (match.Game == nil || len(match.Encounter.Scope) == 1 && len(found.Scope) > 1) {
			match = Match{Game: games[i], Catalog: catalog, Encounter: found}
		}
		ids = append(ids, idsOf(catalog, pack.Encounters)...)
	}
	if match.Game == nil {
		return match, fault(msgNoEncounter, pack.Quote(typed), pack.Hint(typed, ids))
	}
	return match, nil
}

// FindParty returns the characters of a list that someone typed, with commas between them. It
// looks among known first.
func FindParty(catalog pack.Catalog, typed string, known ...Entrant) ([]Entrant, error) {
	var party []Entrant
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",、，", r) }) {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		member, ok := Find(catalog, pack.Characters, name)
		if i := slices.IndexFunc(known, func(one Entrant) bool { return goesBy(one, name) }); i >= 0 {
			member, ok = known[i], true
		}
		if !ok {
			return nil, fault(msgNoCharacter, pack.Quote(name), pack.Hint(name, idsOf(catalog, pack.Characters)))
		}
		party = append(party, member)
	}
	return party, nil
}

// Suggested returns the party that the match's encounter was made for, if its author says.
func (m *Match) Suggested() []Entrant {
	var party []Entrant
	for _, id := range m.Encounter.Entry.(combat.Encounter).Suggested() {
		entry, scope := m.Encounter.Scope.Find(pack.Characters, id)
		party = append(party, Entrant{entry, scope})
	}
	return party
}

func idsOf(catalog pack.Catalog, kind pack.Kind) []string {
	var ids []string
	for _, entry := range catalog.All(kind) {
		ids = append(ids, string(entry.Heading().ID))
	}
	return ids
}

var (
	msgNoEncounter = text.New("「{1}」というエンカウンターはありません。{2}", "There is no encounter “{1}”. {2}")
	msgNoCharacter = text.New("このゲームに「{1}」というキャラクターはいません。{2}", "This game has no character “{1}”. {2}")
	msgNoParty     = text.New("パーティが決まっていません。party に、キャラクターをカンマで区切って指定してください。", "There is no party. Give one as party: characters with commas between them.")
)

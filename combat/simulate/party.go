package simulate

import (
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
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
		return match, unplayable(msgNoEncounter, pack.Quote(typed), pack.Hint(typed, ids))
	}
	return match, nil
}

// SetParty gives the match its party: the characters typed, with commas between them; or else those
// that the encounter was made for; or else seated, the PCs at a table, which can be typed too.
// It returns a *Fault if that party cannot so much as join the battle.
func (m *Match) SetParty(typed string, seated []Entrant) error {
	m.Party = nil
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",、，", r) }) {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		member, ok := Find(m.Catalog, pack.Characters, name)
		if i := slices.IndexFunc(seated, func(one Entrant) bool { return goesBy(one, name) }); i >= 0 {
			member, ok = seated[i], true
		}
		if !ok {
			return unplayable(msgNoCharacter, pack.Quote(name), pack.Hint(name, idsOf(m.Catalog, pack.Characters)))
		}
		m.Party = append(m.Party, member)
	}
	if len(m.Party) == 0 {
		m.Party = m.suggested()
	}
	if len(m.Party) == 0 {
		m.Party = seated
	}
	_, err := m.Open(&combat.Run{Dice: dice.Seeded(0, 0), Quiet: true})
	return err
}

func (m *Match) suggested() []Entrant {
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

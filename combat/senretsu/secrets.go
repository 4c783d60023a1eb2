package senretsu

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/internal/text"
)

// shareReveals shows of f whatever has been seen of another of its kind.
func (f *Fighter) shareReveals(seen *Fighter) {
	for i := range f.Arts {
		if art := seen.art(f.Arts[i].ID); art != nil && !art.Hidden {
			f.Arts[i].Hidden = false
		}
	}
	for i, affinity := range f.Affinities {
		if affinity.Hidden = false; slices.Contains(seen.Affinities, affinity) {
			f.Affinities[i] = affinity
		}
	}
}

// uncover clears one of f's Hidden flags, for all of its kind.
func (b *Battle) uncover(run *combat.Run, f *Fighter, hidden *bool) {
	*hidden, run.Revealed = false, true
	for _, other := range b.Fighters {
		if other.kin(f) {
			other.shareReveals(f)
		}
	}
}

func (b *Battle) revealArt(run *combat.Run, f *Fighter, art *Art) {
	if art.Hidden {
		b.uncover(run, f, &art.Hidden)
	}
}

func (b *Battle) revealElement(run *combat.Run, f *Fighter, element Element) {
	for i := range f.Affinities {
		if affinity := &f.Affinities[i]; affinity.Hidden && affinity.Element == element {
			b.uncover(run, f, &affinity.Hidden)
			run.Tell(msgRevealed, f.kindName(), affinity.describe())
		}
	}
}

func (f *Fighter) kindName() text.Name { return unnumbered(f.Name, f.Number) }

func (a Affinity) describe() text.Text {
	if a.Weak {
		return text.Pair(wordWeak, a.Element.Name())
	}
	return text.Pair(wordResist, a.Element.Name())
}

// secret is a skill, weakness or resistance that is still hidden.
type secret struct {
	id           combat.SecretID
	of           *Fighter
	hidden       *bool
	name, detail text.Text
}

// secrets lists each once, under the first enemy of its kind.
func (b *Battle) secrets() []secret {
	var found []secret
	for i, f := range b.Fighters {
		if slices.ContainsFunc(b.Fighters[:i], f.kin) {
			continue
		}
		add := func(index int, hidden *bool, name, detail text.Text) {
			if *hidden {
				found = append(found, secret{combat.SecretID(string(f.ID) + ":" + strconv.Itoa(index)), f, hidden, name, detail})
			}
		}
		for i := range f.Arts {
			art := &f.Arts[i]
			add(i, &art.Hidden, wordSkill.With(art.Name), art.describe(f.costItem(art.Skill)))
		}
		for i := range f.Affinities {
			add(len(f.Arts)+i, &f.Affinities[i].Hidden, f.Affinities[i].describe(), nil)
		}
	}
	return found
}

// Secrets implements combat.Overrides.
func (b *Battle) Secrets() []combat.Named[combat.SecretID] {
	var named []combat.Named[combat.SecretID]
	for _, s := range b.secrets() {
		named = append(named, combat.Named[combat.SecretID]{ID: s.id, Name: text.Freeze(text.Words(s.of.kindName(), s.name))})
	}
	return named
}

// Reveal implements combat.Overrides.
func (b *Battle) Reveal(run *combat.Run, id combat.SecretID) {
	for _, s := range b.secrets() {
		if s.id == id {
			b.uncover(run, s.of, s.hidden)
			run.Tell(msgGMReveals, s.of.kindName(), text.Pair(s.name, s.detail))
		}
	}
}

var (
	msgRevealed  = text.New("🔍 **判明**　{1}の{2}", "🔍 **Revealed** about {1} — {2}")
	msgGMReveals = text.New("🛠️ GM：{1}の秘密を公開 ― {2}", "🛠️ GM: reveals a secret of {1} — {2}")
)

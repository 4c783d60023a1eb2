package senretsu

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// shareReveals shows of f whatever has been seen of another of its kind.
func (f *Fighter) shareReveals(seen *Fighter) {
	for i, held := range f.Cards {
		if held.Hidden && slices.ContainsFunc(seen.Cards, func(other skill.Held) bool { return other.Card == held.Card && !other.Hidden }) {
			f.Edit(i, func(held *skill.Held) { held.Hidden = false })
		}
	}
	for i, affinity := range f.Affinities {
		if known := (Affinity{affinity.Element, affinity.Weak, false}); affinity.Hidden && slices.Contains(seen.Affinities, known) {
			f.Affinities = slices.Clone(f.Affinities)
			f.Affinities[i] = known
		}
	}
}

// revealed passes what has just been seen of f to all of its kind.
func (b *Battle) revealed(run *combat.Run, f *Fighter) {
	run.Revealed = true
	for _, other := range b.Fighters {
		if other.sameEntry(f) {
			other.shareReveals(f)
		}
	}
}

// RevealCard implements skill.World.
func (b *Battle) RevealCard(run *combat.Run, p skill.Piece, held int) {
	p.Holding().Edit(held, func(held *skill.Held) { held.Hidden = false })
	b.revealed(run, p.(*Fighter))
}

func (b *Battle) revealAffinity(run *combat.Run, f *Fighter, i int) {
	f.Affinities = slices.Clone(f.Affinities)
	f.Affinities[i].Hidden = false
	b.revealed(run, f)
}

// KindName is its name without its number.
func (f *Fighter) KindName() text.Name { return unnumbered(f.Name, f.Number) }

// Text words the weakness or the resistance.
func (a Affinity) Text() text.Text {
	if a.Weak {
		return text.Pair(WordWeak, a.Element.Name())
	}
	return text.Pair(WordResist, a.Element.Name())
}

// Secret is a card, weakness or resistance that is still hidden.
type Secret struct {
	id     combat.SecretID
	Of     *Fighter
	Name   text.Text
	Detail text.Text
	reveal func(*combat.Run)
}

// StillSecret lists each secret once, under the first enemy of its kind: skills, affinities, then gear.
func (b *Battle) StillSecret() []Secret {
	var found []Secret
	for i, f := range b.Fighters {
		if slices.ContainsFunc(b.Fighters[:i], f.sameEntry) {
			continue
		}
		place := 0
		add := func(hidden bool, name, detail text.Text, reveal func(*combat.Run)) {
			if place++; hidden {
				found = append(found, Secret{combat.SecretID(string(f.ID) + ":" + strconv.Itoa(place-1)), f, name, detail, reveal})
			}
		}
		addCards := func(slot skill.Slot) {
			for held, c := range b.cards(f, slot) {
				add(f.Cards[held].Hidden, WordSkill.With(c.Name), ReadBack(&c.Skill), func(run *combat.Run) { b.RevealCard(run, f, held) })
			}
		}
		addCards(skill.SkillSlot)
		for i, affinity := range f.Affinities {
			add(affinity.Hidden, affinity.Text(), nil, func(run *combat.Run) { b.revealAffinity(run, f, i) })
		}
		addCards(skill.WeaponSlot)
		addCards(skill.ShieldSlot)
	}
	return found
}

// Secrets implements combat.Overrides.
func (b *Battle) Secrets() []combat.Named[combat.SecretID] {
	var named []combat.Named[combat.SecretID]
	for _, s := range b.StillSecret() {
		named = append(named, combat.Named[combat.SecretID]{ID: s.id, Name: text.Freeze(text.Words(s.Of.KindName(), s.Name))})
	}
	return named
}

// Reveal implements combat.Overrides.
func (b *Battle) Reveal(run *combat.Run, id combat.SecretID) {
	for _, s := range b.StillSecret() {
		if s.id == id {
			s.reveal(run)
			run.Tell(msgGMReveals, s.Of.KindName(), text.Pair(s.Name, s.Detail))
		}
	}
}

// KnownTo returns a copy of the battle that holds only what a side knows.
func (b *Battle) KnownTo(side combat.Side) *Battle { return b.Copy().HideFrom(side) }

// HideFrom takes out of a copy what a side does not know, and returns it. To the PCs, hidden cards and
// affinities do nothing, and an enemy whose HP is hidden has more than any attack could take.
func (b *Battle) HideFrom(side combat.Side) *Battle {
	if side == combat.PCs {
		skill.Blindfold(b)
		for _, f := range b.Fighters {
			if b.HidesHP(f) {
				f.HP = Gauge{int(f.Band()) * pack.MaxNumber, int(Unhurt) * pack.MaxNumber}
			}
		}
	}
	return b
}

var (
	msgRevealed  = text.New("🔍 **判明**　{1}の{2}", "🔍 **Revealed** about {1} — {2}")
	msgGMReveals = text.New("🛠️ GM：{1}の秘密を公開 ― {2}", "🛠️ GM: reveals a secret of {1} — {2}")
)

package senretsu

import (
	"encoding/json"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Sheet implements combat.Presenter.
func (b presenter) Sheet(piece combat.PieceID) text.Text {
	f := b.Fighter(piece)
	if f == nil {
		return b.gmSheet()
	}
	lines := []text.Text{
		text.Pair(text.Bold(f.Name), text.List(text.When(f.Line > 0, senretsu.LineName(f.Line)), b.Numbers(f), senretsu.AmountOf(senretsu.Speed.Name(), b.Speed(f)), skill.OwnStats(f.Stats))),
		b.marksAndAffinities(f), b.gear(f), text.Labelled(wordLasting, b.lastingOn(f)),
	}
	var items, cards []text.Text
	for held := range f.Cards {
		switch c := b.Card(f, held); {
		case c.Slot == skill.ItemSlot:
			items = append(items, senretsu.WordTimes.With(c.Name, text.Int(f.Stock[c.ID].Now)))
		case len(c.Abilities) > 0:
			cards = append(cards, text.Pair(text.Aside(senretsu.WordSkill.With(c.Name), b.cardState(f, held)), senretsu.ReadBack(&c.Skill)))
		}
	}
	return text.Lines(slices.Concat(lines, []text.Text{text.Labelled(senretsu.WordItems, text.List(items...))}, cards)...)
}

func (b presenter) cardState(f *senretsu.Fighter, held int) text.Text {
	one, first := f.Cards[held], skill.OfferOf(b.Battle, f, held, 0)
	return text.List(text.When(one.Hidden, wordHidden), text.When(one.Locked, wordLocked), text.When(!one.Locked && first.Spent(b.Battle), wordUsed))
}

// lastingOn words what used cards have left on f, each with its card. It is nil if there is nothing.
func (b presenter) lastingOn(f *senretsu.Fighter) text.Text {
	var said []text.Text
	for i := range b.Engine.Lasting {
		if l := &b.Engine.Lasting[i]; l.Holder == f.ID && l.Effect.Abilities == nil && l.Effect.Kind != skill.Summon {
			said = append(said, text.Words(senretsu.WordSkill.With(l.Name(&b.Engine)), skill.Describer{Game: effects.Game}.Brief(l.Effect)))
		}
	}
	return text.List(said...)
}

// marksAndAffinities gives the marks that describe leaves out, and every affinity.
func (b presenter) marksAndAffinities(f *senretsu.Fighter) text.Text {
	shown := b.show(f)
	shown.Statuses, shown.Weak, shown.Resist = nil, nil, nil
	return text.List(shown.marks(), text.ListOf(f.Affinities, func(affinity senretsu.Affinity) text.Text {
		return text.Aside(affinity.Text(), text.When(affinity.Hidden, wordHidden))
	}))
}

func (b presenter) gear(f *senretsu.Fighter) text.Text {
	parts := []text.Text{text.ListOf(f.Weapons, func(w senretsu.Gear) text.Text {
		return text.Aside(b.Card(f, w.Held).Name, text.List(senretsu.AmountOf(senretsu.WordHit, w.Hit), w.Element.Text()))
	})}
	if f.Shield != nil {
		parts = append(parts, text.Aside(b.ShieldName(f), senretsu.ChangeOf(senretsu.WordDamageTaken, -f.Shield.Protect)))
	}
	return text.List(append(parts, text.Labelled(senretsu.WordProficient, senretsu.ChangeOf(f.ProficiencyStat.Name(), b.Stat(f, f.ProficiencyStat))))...)
}

func (b presenter) gmSheet() text.Text {
	var lines []text.Text
	for _, f := range b.OnSide(combat.Enemies) {
		lines = append(lines, text.Pair(text.Bold(f.Name), b.Numbers(f)))
	}
	for _, s := range b.StillSecret() {
		lines = append(lines, text.Pair(text.Words(wordHiddenMark, s.Of.KindName(), s.Name), s.Detail))
	}
	return text.Lines(append(lines, text.Labelled(wordBench, text.ListOf(b.Bench, func(one senretsu.Benched) text.Text {
		return text.Aside(one.Name, text.List(one.HP.Text(senretsu.HP), senretsu.Names(one.Statuses)))
	})))...)
}

type report struct {
	Name      string            `json:"name"`
	Counters  map[string]int    `json:"counters"`
	Strength  int               `json:"strength"`
	Dexterity int               `json:"dexterity"`
	HP        int               `json:"hp"`
	MaxHP     int               `json:"max_hp"`
	Speed     int               `json:"speed"`
	Mastery   int               `json:"mastery"`
	Mana      int               `json:"mana"`
	Score     int               `json:"score"`
	Faith     int               `json:"faith"`
	Line      *int              `json:"line"`
	Roaming   bool              `json:"roaming"`
	Down      bool              `json:"down"`
	Statuses  []senretsu.Status `json:"statuses"`
	Items     map[pack.ID]int   `json:"items"`
	Minions   []string          `json:"minions"`
	Stance    senretsu.Stance   `json:"stance"`
	Toppled   bool              `json:"toppled"`
	Shaken    int               `json:"shaken"`
}

// Report implements combat.Presenter.
func (b presenter) Report() ([]byte, error) {
	pieces := map[combat.PieceID]report{}
	for _, f := range b.Fighters {
		r := report{
			Name: f.Name.In(text.JA), Counters: skill.Counters(b.Battle, &f.Holder), Strength: b.Stat(f, senretsu.Strength), Dexterity: b.Stat(f, senretsu.Dexterity),
			HP: f.HP.Now, MaxHP: f.HP.Max, Speed: b.Speed(f), Mastery: f.Mastery.Now, Mana: f.Mana.Now, Score: f.Score, Faith: f.Faith,
			Roaming: b.Roaming(f), Down: f.Down(), Stance: f.Stance, Toppled: f.Toppled, Shaken: f.Shaken,
			Statuses: append([]senretsu.Status{}, f.Statuses...), Items: map[pack.ID]int{}, Minions: []string{},
		}
		if f.Line > 0 {
			r.Line = &f.Line
		}
		for id, stock := range f.Stock {
			r.Items[id] = stock.Now
		}
		for _, minion := range b.Minions(f) {
			r.Minions = append(r.Minions, minion.Effect.Name)
		}
		pieces[f.ID] = r
	}
	return json.Marshal(pieces)
}

var (
	wordUsed       = text.New("使用済み", "used")
	wordLocked     = text.New("いまは使えない", "not in use")
	wordLasting    = text.New("続いている効果", "Lasting")
	wordHidden     = text.New("未公開", "unrevealed")
	wordHiddenMark = text.New("［未公開］", "[unrevealed]")
	wordBench      = text.New("控え", "Sitting out")
)

package senretsu

import (
	"encoding/json"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Sheet implements combat.Presenter.
func (b *Battle) Sheet(piece combat.PieceID) text.Text {
	f := b.fighter(piece)
	if f == nil {
		return b.gmSheet()
	}
	lines := []text.Text{
		text.Pair(text.Bold(f.Name), text.List(text.When(f.Line > 0, lineName(f.Line)), b.describe(f), amountOf(Speed.Name(), b.speed(f)), skill.OwnStats(f.Stats))),
		b.footing(f), b.gear(f), labelled(wordLasting, b.lastingOn(f)),
	}
	var items, cards []text.Text
	for held := range f.Cards {
		switch c := b.card(f, held); {
		case c.Slot == skill.ItemSlot:
			items = append(items, wordTimes.With(c.Name, text.Int(f.Stock[c.ID].Now)))
		case len(c.Abilities) > 0:
			cards = append(cards, text.Pair(text.Aside(wordSkill.With(c.Name), b.cardState(f, held)), readBack(&c.Skill)))
		}
	}
	return text.Lines(slices.Concat(lines, []text.Text{labelled(wordItems, text.List(items...))}, cards)...)
}

func (b *Battle) cardState(f *Fighter, held int) text.Text {
	one, first := f.Cards[held], skill.OfferOf(b, f, held, 0)
	return text.List(text.When(one.Hidden, wordHidden), text.When(one.Locked, wordLocked), text.When(!one.Locked && first.Spent(b), wordUsed))
}

// lastingOn words what used cards have left on f, each with its card. It is nil if there is nothing.
func (b *Battle) lastingOn(f *Fighter) text.Text {
	var said []text.Text
	for i := range b.Engine.Lasting {
		if l := &b.Engine.Lasting[i]; l.Holder == f.ID && l.Effect.Abilities == nil && l.Effect.Kind != skill.Summon {
			said = append(said, text.Words(wordSkill.With(l.Name(&b.Engine)), skill.Describer{Game: effects.Game}.Brief(l.Effect)))
		}
	}
	return text.List(said...)
}

// describe gives its numbers and statuses, hidden or not.
func (b *Battle) describe(f *Fighter) text.Text {
	return text.List(f.HP.describe(HP), listOf(b.resources(f), func(r ResourceView) text.Text {
		if r.Max > 0 {
			return Gauge{r.Value, r.Max}.describe(r.Stat)
		}
		return amountOf(r.Stat.Name(), r.Value)
	}), names(f.Statuses))
}

// footing gives the marks that describe leaves out, and every affinity.
func (b *Battle) footing(f *Fighter) text.Text {
	shown := b.show(f)
	shown.Statuses, shown.Weak, shown.Resist = nil, nil, nil
	return text.List(shown.marks(), listOf(f.Affinities, func(affinity Affinity) text.Text {
		return text.Aside(affinity.describe(), text.When(affinity.Hidden, wordHidden))
	}))
}

func (b *Battle) gear(f *Fighter) text.Text {
	parts := []text.Text{listOf(f.Weapons, func(w Gear) text.Text {
		return text.Aside(b.card(f, w.Held).Name, text.List(amountOf(wordHit, w.Hit), w.Element.describe()))
	})}
	if f.Shield != nil {
		parts = append(parts, text.Aside(b.shieldName(f), changeOf(wordDamageTaken, -f.Shield.Protect)))
	}
	return text.List(append(parts, labelled(wordProficient, changeOf(f.ProficiencyStat.Name(), b.stat(f, f.ProficiencyStat))))...)
}

func (b *Battle) gmSheet() text.Text {
	var lines []text.Text
	for _, f := range b.side(combat.Enemies) {
		lines = append(lines, text.Pair(text.Bold(f.Name), b.describe(f)))
	}
	for _, s := range b.secrets() {
		lines = append(lines, text.Pair(text.Words(wordHiddenMark, s.of.kindName(), s.name), s.detail))
	}
	return text.Lines(append(lines, labelled(wordBench, listOf(b.Bench, func(one Benched) text.Text {
		return text.Aside(one.Name, text.List(one.HP.describe(HP), names(one.Statuses)))
	})))...)
}

type report struct {
	Name      string          `json:"name"`
	Counters  map[string]int  `json:"counters"`
	Strength  int             `json:"strength"`
	Dexterity int             `json:"dexterity"`
	HP        int             `json:"hp"`
	MaxHP     int             `json:"max_hp"`
	Speed     int             `json:"speed"`
	Mastery   int             `json:"mastery"`
	Mana      int             `json:"mana"`
	Score     int             `json:"score"`
	Faith     int             `json:"faith"`
	Line      *int            `json:"line"`
	Roaming   bool            `json:"roaming"`
	Down      bool            `json:"down"`
	Statuses  []Status        `json:"statuses"`
	Items     map[pack.ID]int `json:"items"`
	Minions   []string        `json:"minions"`
	Stance    Stance          `json:"stance"`
	Toppled   bool            `json:"toppled"`
	Shaken    int             `json:"shaken"`
}

// Report implements combat.Presenter.
func (b *Battle) Report() ([]byte, error) {
	pieces := map[combat.PieceID]report{}
	for _, f := range b.Fighters {
		r := report{
			Name: f.Name.In(text.JA), Counters: skill.Counters(b, &f.Holder), Strength: b.stat(f, Strength), Dexterity: b.stat(f, Dexterity),
			HP: f.HP.Now, MaxHP: f.HP.Max, Speed: b.speed(f), Mastery: f.Mastery.Now, Mana: f.Mana.Now, Score: f.Score, Faith: f.Faith,
			Roaming: b.roaming(f), Down: f.down(), Stance: f.Stance, Toppled: f.Toppled, Shaken: f.Shaken,
			Statuses: append([]Status{}, f.Statuses...), Items: map[pack.ID]int{}, Minions: []string{},
		}
		if f.Line > 0 {
			r.Line = &f.Line
		}
		for id, stock := range f.Stock {
			r.Items[id] = stock.Now
		}
		for _, minion := range b.minions(f) {
			r.Minions = append(r.Minions, minion.Effect.Name)
		}
		pieces[f.ID] = r
	}
	return json.Marshal(pieces)
}

var (
	wordUsed       = text.New("使用済み", "used")
	wordLocked     = text.New("まだ使えない", "locked")
	wordLasting    = text.New("続いている効果", "Lasting")
	wordHidden     = text.New("未公開", "unrevealed")
	wordHiddenMark = text.New("［未公開］", "[unrevealed]")
	wordBench      = text.New("控え", "Sitting out")
)

package senretsu

import (
	"encoding/json"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Sheet implements combat.Presenter.
func (b *Battle) Sheet(piece combat.PieceID) text.Text {
	f := b.fighter(piece)
	if f == nil {
		return b.gmSheet()
	}
	lines := []text.Text{
		text.Pair(text.Bold(f.Name), text.List(text.When(f.Line > 0, lineName(f.Line)), f.describe(), amountOf(Speed.Name(), f.Speed))),
		b.footing(f), f.gear(),
		labelled(wordItems, listOf(f.Items, func(item *Item) text.Text { return wordTimes.With(item.Name, text.Int(f.Stock[item.ID].Now)) })),
	}
	for i := range f.Arts {
		art := &f.Arts[i]
		spent := text.When(b.Phase == Turns && b.obstacle(f, art, nil) == spentThisRound, wordUsed)
		lines = append(lines, text.Pair(text.Aside(wordSkill.With(art.Name), text.List(text.When(art.Hidden, wordHidden), spent)), art.describe(f.costItem(art.Skill))))
	}
	return text.Lines(lines...)
}

// describe gives its numbers and statuses, hidden or not.
func (f *Fighter) describe() text.Text {
	return text.List(f.HP.describe(HP), listOf(f.resources(), func(r ResourceView) text.Text {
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

func (f *Fighter) gear() text.Text {
	parts := []text.Text{listOf(f.Weapons, func(w *Weapon) text.Text {
		return text.Aside(w.Name, text.List(amountOf(wordHit, w.Hit), w.Element.describe()))
	})}
	if f.Shield != nil {
		parts = append(parts, text.Aside(f.Shield.Name, changeOf(wordDamageTaken, -f.Shield.Protect)))
	}
	return text.List(append(parts, labelled(wordProficient, changeOf(f.ProficiencyStat.Name(), f.stat(f.ProficiencyStat))))...)
}

func (b *Battle) gmSheet() text.Text {
	var lines []text.Text
	for _, f := range b.side(combat.Enemies) {
		lines = append(lines, text.Pair(text.Bold(f.Name), f.describe()))
	}
	for _, s := range b.secrets() {
		lines = append(lines, text.Pair(text.Words(wordHiddenMark, s.of.kindName(), s.name), s.detail))
	}
	return text.Lines(append(lines, labelled(wordBench, listOf(b.Bench, func(one Benched) text.Text {
		return text.Aside(one.Name, text.List(one.HP.describe(HP), names(one.Statuses)))
	})))...)
}

type report struct {
	HP       int             `json:"hp"`
	MaxHP    int             `json:"max_hp"`
	Speed    int             `json:"speed"`
	Mastery  int             `json:"mastery"`
	Mana     int             `json:"mana"`
	Score    int             `json:"score"`
	Faith    int             `json:"faith"`
	Line     *int            `json:"line"`
	Roaming  bool            `json:"roaming"`
	Down     bool            `json:"down"`
	Statuses []Status        `json:"statuses"`
	Items    map[pack.ID]int `json:"items"`
	Minions  []pack.ID       `json:"minions"`
	Stance   Stance          `json:"stance"`
	Toppled  bool            `json:"toppled"`
	Shaken   int             `json:"shaken"`
}

// Report implements combat.Presenter.
func (b *Battle) Report() ([]byte, error) {
	pieces := map[combat.PieceID]report{}
	for _, f := range b.Fighters {
		r := report{
			HP: f.HP.Now, MaxHP: f.HP.Max, Speed: f.Speed, Mastery: f.Mastery.Now, Mana: f.Mana.Now, Score: f.Score, Faith: f.Faith,
			Roaming: b.roaming(f), Down: f.down(), Stance: f.Stance, Toppled: f.Toppled, Shaken: f.Shaken,
			Statuses: append([]Status{}, f.Statuses...), Items: map[pack.ID]int{}, Minions: []pack.ID{},
		}
		if f.Line > 0 {
			r.Line = &f.Line
		}
		for id, stock := range f.Stock {
			r.Items[id] = stock.Now
		}
		for _, minion := range f.Minions {
			r.Minions = append(r.Minions, minion.ID)
		}
		pieces[f.ID] = r
	}
	return json.Marshal(pieces)
}

var (
	wordUsed       = text.New("使用済み", "used")
	wordHidden     = text.New("未公開", "unrevealed")
	wordHiddenMark = text.New("［未公開］", "[unrevealed]")
	wordBench      = text.New("控え", "Sitting out")
)

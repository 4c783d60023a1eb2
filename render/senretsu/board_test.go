package senretsu_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/canvas/canvastest"
	board "shinpan/render/senretsu"
	"shinpan/render/widgets"
)

func name(ja, en string) text.Name { return text.Name{JA: ja, EN: en} }

// field spreads PCs over three lines and enemies over four.
func field(pcs, enemies int) *board.View {
	v := &board.View{Title: name("霧の峠", "The Misty Pass"), Round: 3, PhaseName: name("ターン", "Turns")}
	heroes := []text.Name{
		name("ガルド", "Gald"), name("リーネ", "Line"), name("鈴音", "Suzune"),
		name("トビアス", "Tobias"), name("ミルカ", "Milka"), name("白狐", "Byakko"),
	}
	for i := range pcs {
		v.Fighters = append(v.Fighters, board.FighterView{
			Name: heroes[i], Side: combat.PCs, Line: i%3 + 1, HP: 38 - 6*i, MaxHP: 40, Speed: 12 - i,
			Resources: []board.ResourceView{{Stat: senretsu.Mastery, Value: 2, Max: 4}},
		})
	}
	for i := range enemies {
		f := board.FighterView{
			Name: name("灰色狼", "Grey Wolf"), Number: i + 1, Side: combat.Enemies, Line: i%4 + 1,
			HP: 18 - i%17, MaxHP: 18, Speed: 7, InReach: i%4 < 2, Roaming: i%4 == 3,
		}
		v.Fighters = append(v.Fighters, f)
	}
	for i := range v.Fighters {
		v.Order = append(v.Order, board.TurnView{Fighter: i, Done: i == 0, Present: i == 1})
	}
	v.Fighters[0].Acted, v.Fighters[1].HasTurn = true, true
	for i := range v.Lines {
		v.Lines[i] = board.LineView{Vanished: i >= 3, InReach: i < 2}
	}
	return v
}

func busy() *board.View {
	v := field(6, 12)
	f := v.Fighters
	f[0].Stance, f[2].Statuses, f[3].Stance = senretsu.Guarding, []senretsu.Status{senretsu.Poison}, senretsu.Evading
	f[1].Resources = append(f[1].Resources, board.ResourceView{Stat: senretsu.Mana, Value: 5, Max: 8})
	f[4].Minions = []text.Name{name("火の精", "Ember")}
	f[6].Targeted, f[6].Awaited, f[6].Weak = true, true, []senretsu.Element{"fire"}
	f[7].Toppled, f[7].Shaken = true, 3
	f[8].HP, f[8].MaxHP, f[8].Band = 0, 0, senretsu.BadlyHurt
	f[14].Down = true
	return v
}

func scenes() map[string]*board.View {
	long := field(4, 3)
	for i := range long.Fighters {
		f := &long.Fighters[i]
		f.Name, f.HP, f.MaxHP = name(canvastest.LongName, "The Grey Choir That Waits Always"), 9999, 9999
	}
	long.Title, long.Order[2].Kind = long.Fighters[0].Name, senretsu.ExtraTurn
	for _, f := range []*board.FighterView{&long.Fighters[0], &long.Fighters[4]} {
		f.Minions = []text.Name{f.Name}
		f.Statuses = []senretsu.Status{senretsu.Poison, senretsu.Paralysis, senretsu.Fear, senretsu.Lust, senretsu.Curse, senretsu.Ward}
	}
	entry := field(3, 2)
	entry.Round, entry.Order, entry.Fighters[2].Line, entry.Fighters[2].Awaited = 0, nil, 0, true
	won := field(2, 2)
	won.Outcome, won.Order, won.Fighters[2].Down, won.Fighters[3].Down = name("PCの勝利", "The PCs win"), nil, true, true
	return map[string]*board.View{"busy": busy(), "thirty": field(6, 30), "long": long, "entry": entry, "won": won, "bare": {}}
}

func TestField(t *testing.T) {
	for fontName, font := range map[string]string{"system": "", "builtin": canvas.BuiltIn} {
		renderer := canvastest.Renderer(t, font)
		for scene, view := range scenes() {
			for _, lang := range text.Langs {
				t.Run(scene+"-"+string(lang)+"-"+fontName, func(t *testing.T) {
					maxHeight := 1500
					if scene == "thirty" {
						maxHeight = 2400
					}
					canvastest.Check(t, board.Paint(renderer, view, widgets.Scene{Lang: lang}), maxHeight)
				})
			}
		}
	}
}

func TestAFieldFullOfWordsStaysLight(t *testing.T) {
	v := field(6, senretsu.MaxEnemies)
	for i := range v.Fighters {
		v.Fighters[i].Name = canvastest.Jumble(i)
	}
	canvastest.Check(t, board.Paint(canvastest.Renderer(t, ""), v, widgets.Scene{Lang: text.JA}), 2400)
}

func TestTheSameViewGivesTheSameBytes(t *testing.T) {
	used := canvastest.Renderer(t, "")
	board.Paint(used, field(6, 30), widgets.Scene{Lang: text.EN})
	require.Equal(t, board.Paint(canvastest.Renderer(t, ""), busy(), widgets.Scene{Lang: text.JA}), board.Paint(used, busy(), widgets.Scene{Lang: text.JA}))
}

func TestEveryFactShows(t *testing.T) {
	type view = *board.View
	other := text.Named("別")
	changes := map[string]func(view){
		"title":         func(v view) { v.Title = other },
		"round":         func(v view) { v.Round++ },
		"phase":         func(v view) { v.PhaseName = other },
		"outcome":       func(v view) { v.Outcome = other },
		"line vanished": func(v view) { v.Lines[2].Vanished = true },
		"line in reach": func(v view) { v.Lines[2].InReach = true },
		"turn taken":    func(v view) { v.Order[3].Done = true },
		"turn present":  func(v view) { v.Order[3].Present = true },
		"turn extra":    func(v view) { v.Order[3].Kind = senretsu.ExtraTurn },
		"turn grace":    func(v view) { v.Order[3].Kind = senretsu.GraceTurn },
		"order":         func(v view) { v.Order[2], v.Order[3] = v.Order[3], v.Order[2] },
		"resource":      func(v view) { v.Fighters[0].Resources[0].Value++ },
	}
	type fighter = *board.FighterView
	for fact, change := range map[string]func(fighter){
		"name":     func(f fighter) { f.Name = other },
		"number":   func(f fighter) { f.Number = 30 },
		"side":     func(f fighter) { f.Side = combat.PCs },
		"line":     func(f fighter) { f.Line = 6 },
		"unplaced": func(f fighter) { f.Line = 0 },
		"hp":       func(f fighter) { f.HP-- },
		"max hp":   func(f fighter) { f.MaxHP++ },
		"hurt":     func(f fighter) { f.HP, f.MaxHP, f.Band = 0, 0, senretsu.Hurt },
		"unhurt":   func(f fighter) { f.HP, f.MaxHP, f.Band = 0, 0, senretsu.Unhurt },
		"speed":    func(f fighter) { f.Speed++ },
		"fear":     func(f fighter) { f.Statuses = []senretsu.Status{senretsu.Fear} },
		"curse":    func(f fighter) { f.Statuses = []senretsu.Status{senretsu.Curse} },
		"guard":    func(f fighter) { f.Stance = senretsu.Guarding },
		"evade":    func(f fighter) { f.Stance = senretsu.Evading },
		"toppled":  func(f fighter) { f.Toppled = true },
		"shaken":   func(f fighter) { f.Shaken = 3 },
		"minion":   func(f fighter) { f.Minions = []text.Name{other} },
		"weak":     func(f fighter) { f.Weak = []senretsu.Element{"ice"} },
		"resist":   func(f fighter) { f.Resist = []senretsu.Element{"ice"} },
		"down":     func(f fighter) { f.Down = true },
		"roaming":  func(f fighter) { f.Roaming = true },
		"has turn": func(f fighter) { f.HasTurn = true },
		"acted":    func(f fighter) { f.Acted = true },
		"awaited":  func(f fighter) { f.Awaited = true },
		"in reach": func(f fighter) { f.InReach = true },
		"targeted": func(f fighter) { f.Targeted = true },
	} {
		changes[fact] = func(v view) { change(&v.Fighters[5]) }
	}
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	canvastest.EachShows(t, func() view { return field(3, 3) }, func(v view) []byte { return board.Paint(renderer, v, widgets.Scene{Lang: text.JA}) }, changes)
}

func TestEachOfThirtyEnemiesShows(t *testing.T) {
	changes := map[string]func(*board.View){}
	for i, f := range field(2, 30).Fighters[2:] {
		changes[f.FullName().EN] = func(v *board.View) { v.Fighters[2+i].HP-- }
	}
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	canvastest.EachShows(t, func() *board.View { return field(2, 30) },
		func(v *board.View) []byte {
			v.Order = nil
			return board.Paint(renderer, v, widgets.Scene{Lang: text.EN})
		}, changes)
}

func BenchmarkPaint(b *testing.B) {
	renderer, view := canvastest.Renderer(b, ""), busy()
	for b.Loop() {
		board.Paint(renderer, view, widgets.Scene{Lang: text.JA})
	}
}

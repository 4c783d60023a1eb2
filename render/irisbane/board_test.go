package irisbane_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/irisbane"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/canvas/canvastest"
	board "shinpan/render/irisbane"
	"shinpan/render/widgets"
)

func name(ja, en string) text.Name { return text.Name{JA: ja, EN: en} }

func midBattle() *board.View {
	constant := board.EffectView{Kind: irisbane.Constant, Name: name("重い空気", "Heavy Air"), Summary: name("ここでの攻撃力−1", "Power −1 here")}
	basic := board.EffectView{Kind: irisbane.Basic, Name: name("降る硝子", "Falling Glass"), Summary: text.Named("2@3<=4")}
	last := board.EffectView{Kind: irisbane.OnVanish, Name: name("最後の鐘", "Last Toll")}
	return &board.View{
		Title: name("硝子の礼拝堂", "The Glass Chapel"), Round: 2, PhaseName: name("PCアクション", "PC action"),
		Boss: board.BossView{Name: name("盲目の司祭", "The Blind Priest"), Fate: 41, FullFate: 60, Face: 5},
		Domains: []board.DomainView{
			{Name: name("割れた薔薇窓", "Broken Rose Window"), Cell: 1, Fate: 7, FullFate: 12, Effects: []board.EffectView{constant, basic}},
			{Name: name("告解室", "Confessional"), Cell: 2, Fate: 10, FullFate: 10, Effects: []board.EffectView{constant}},
			{Name: name("鐘楼", "Belfry"), Cell: 3, FullFate: 8, Vanished: true, Effects: []board.EffectView{constant, last}},
			{Name: name("地下墓所", "Crypt"), Cell: 4, Fate: 3, FullFate: 14, Effects: []board.EffectView{constant, basic}},
			{Name: name("燭台の列", "Row of Candles"), Cell: 5, Fate: 9, FullFate: 9},
		},
		Avengers: []board.AvengerView{
			{Name: name("葵", "Aoi"), Entered: true, Cell: 1, Face: 1, Fate: 18, FullFate: 20, Barrier: 3, Rhythm: 4, Bursts: 5, InFocus: true, Awaited: true, EyesMeet: true},
			{Name: name("レンカ", "Renka"), Entered: true, Cell: 0, Face: 3, Fate: 24, FullFate: 22, Barrier: 2, Bursts: 6, Done: true},
			{Name: name("黒江 朔", "Saku Kuroe"), Entered: true, Cell: 4, Face: 6, Fate: 5, FullFate: 16, Barrier: 4, Rhythm: 5, Bursts: 2},
			{Name: name("ミオ", "Mio"), Entered: true, Cell: 4, Face: 2, FullFate: 18, Barrier: 1, Down: true},
		},
	}
}

// crowd puts count avengers in one cell.
func crowd(count, cell int) *board.View {
	v := midBattle()
	v.Avengers = nil
	for i := range count {
		v.Avengers = append(v.Avengers, board.AvengerView{
			Name: name(string([]rune("葵蓮朔澪灯蛍楓凪")[i]), string(rune('K'+i))+"aren"), Entered: true, Cell: cell, Face: i%6 + 1,
			Fate: 9 + i, FullFate: 20, Barrier: 2, Rhythm: 10, Bursts: 6, InFocus: i == 2, EyesMeet: i == 0 || i == 4, Down: i == 3,
		})
	}
	return v
}

func longNames() *board.View {
	v, long := crowd(8, 1), name(canvastest.LongName, "The Grey Choir That Waits Always")
	v.Title, v.Boss.Name, v.Round = long, long, 128
	v.Boss.Fate, v.Boss.FullFate, v.Boss.Awaited = 9999, 9999, true
	v.Domains = nil
	for cell := 1; cell <= 6; cell++ {
		domain := board.DomainView{Name: long, Cell: cell, Fate: 999, FullFate: 999}
		for _, kind := range []irisbane.PowerKind{irisbane.Constant, irisbane.Basic, irisbane.OnVanish} {
			domain.Effects = append(domain.Effects, board.EffectView{Kind: kind, Name: long, Summary: long})
		}
		v.Domains = append(v.Domains, domain)
	}
	for i := range v.Avengers {
		v.Avengers[i].Name, v.Avengers[i].Cell, v.Avengers[i].Fate = long, []int{1, 1, 1, 1, 0, 0, 0, 5}[i], 120
	}
	return v
}

func scenes() map[string]*board.View {
	entry := midBattle()
	entry.Round, entry.PhaseName = 0, name("エントリー", "Entry")
	entry.Avengers = []board.AvengerView{
		{Name: text.Named("🔥Zoë\u200d 한별 𠮷"), Fate: 20, FullFate: 20, Awaited: true},
	}
	won := midBattle()
	won.Outcome, won.PhaseName = name("復讐者の勝利", "The avengers win"), name("ジャッジメント", "Judgment")
	won.Boss.Fate, won.Boss.Down = 0, true
	return map[string]*board.View{
		"mid": midBattle(), "six": crowd(6, 1), "center": crowd(8, 0), "long": longNames(), "entry": entry, "won": won, "bare": {},
	}
}

func TestMap(t *testing.T) {
	for fontName, font := range map[string]string{"system": "", "builtin": canvas.BuiltIn} {
		renderer := canvastest.Renderer(t, font)
		for scene, view := range scenes() {
			for _, lang := range text.Langs {
				t.Run(scene+"-"+string(lang)+"-"+fontName, func(t *testing.T) {
					canvastest.Check(t, board.Paint(renderer, view, widgets.Scene{Lang: lang}), 1560)
				})
			}
		}
	}
}

func TestAMapFullOfWordsStaysLight(t *testing.T) {
	v := longNames()
	for i := range v.Domains {
		v.Domains[i].Name = canvastest.Jumble(i)
		for j := range v.Domains[i].Effects {
			v.Domains[i].Effects[j].Name = canvastest.Jumble(10*i + j + 10)
		}
	}
	for i := range v.Avengers {
		v.Avengers[i].Name = canvastest.Jumble(100 + i)
	}
	canvastest.Check(t, board.Paint(canvastest.Renderer(t, ""), v, widgets.Scene{Lang: text.JA}), 1560)
}

func TestTheSameViewGivesTheSameBytes(t *testing.T) {
	used := canvastest.Renderer(t, "")
	board.Paint(used, longNames(), widgets.Scene{Lang: text.EN})
	require.Equal(t, board.Paint(canvastest.Renderer(t, ""), midBattle(), widgets.Scene{Lang: text.JA}), board.Paint(used, midBattle(), widgets.Scene{Lang: text.JA}))
}

func TestEveryFactShows(t *testing.T) {
	type view = *board.View
	other := text.Named("別")
	changes := map[string]func(view){
		"title":           func(v view) { v.Title = other },
		"round":           func(v view) { v.Round++ },
		"phase":           func(v view) { v.PhaseName = other },
		"outcome":         func(v view) { v.Outcome = other },
		"boss name":       func(v view) { v.Boss.Name = other },
		"boss fate":       func(v view) { v.Boss.Fate-- },
		"boss full fate":  func(v view) { v.Boss.FullFate++ },
		"boss face":       func(v view) { v.Boss.Face++ },
		"boss down":       func(v view) { v.Boss.Down = true },
		"boss awaited":    func(v view) { v.Boss.Awaited = true },
		"domain name":     func(v view) { v.Domains[1].Name = other },
		"domain cell":     func(v view) { v.Domains[1].Cell = 6 },
		"domain fate":     func(v view) { v.Domains[1].Fate-- },
		"domain vanished": func(v view) { v.Domains[1].Vanished = true },
		"domain absent":   func(v view) { v.Domains = v.Domains[:4] },
		"effect name":     func(v view) { v.Domains[1].Effects[0].Name = other },
		"effect trait":    func(v view) { v.Domains[1].Effects[0].Kind = irisbane.Basic },
		"effect summary":  func(v view) { v.Domains[1].Effects[0].Summary = other },
		"last effect":     func(v view) { v.Domains[2].Effects = nil },
		"name":            func(v view) { v.Avengers[2].Name = other },
		"not entered":     func(v view) { v.Avengers[2].Entered = false },
		"fate":            func(v view) { v.Avengers[2].Fate++ },
		"full fate":       func(v view) { v.Avengers[2].FullFate++ },
		"barrier":         func(v view) { v.Avengers[2].Barrier++ },
		"rhythm":          func(v view) { v.Avengers[2].Rhythm++ },
		"bursts":          func(v view) { v.Avengers[2].Bursts++ },
		"down":            func(v view) { v.Avengers[2].Down = true },
		"in focus":        func(v view) { v.Avengers[2].InFocus = true },
		"done":            func(v view) { v.Avengers[2].Done = true },
		"awaited":         func(v view) { v.Avengers[2].Awaited = true },
		"eyes meet":       func(v view) { v.Avengers[2].EyesMeet = true },
	}
	for n := range 6 {
		changes["face "+strconv.Itoa(n)] = func(v view) { v.Avengers[2].Face = n }
		changes["cell "+strconv.Itoa(n+1)] = func(v view) { v.Avengers[1].Cell = n + 1 }
	}
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	canvastest.EachShows(t, midBattle, func(v view) []byte { return board.Paint(renderer, v, widgets.Scene{Lang: text.JA}) }, changes)
}

func BenchmarkPaint(b *testing.B) {
	renderer, view := canvastest.Renderer(b, ""), midBattle()
	for b.Loop() {
		board.Paint(renderer, view, widgets.Scene{Lang: text.JA})
	}
}

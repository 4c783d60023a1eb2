package irisbane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/canvas/canvastest"
	board "shinpan/render/irisbane"
	"shinpan/render/widgets"
)

func TestMapWithPortraitsMarksAndStrikes(t *testing.T) {
	portraits, pictures := canvastest.Portraits(t, 8)
	renderer := canvastest.Renderer(t, "")
	few := []combat.Mark{{Name: "出血", Count: 2}, {Name: "隠密"}}
	many := append([]combat.Mark{{Name: "🔥炎上", Count: 12}, {Name: canvastest.LongName}}, few...)
	for scene, v := range map[string]*board.View{"mid": midBattle(), "two": crowd(2, 0), "three": crowd(3, 1), "six": crowd(6, 1), "long": longNames()} {
		for i := range v.Avengers {
			if i != 3 || scene != "mid" {
				v.Avengers[i].Portrait = portraits[i]
			}
		}
		v.Boss.Portrait, v.Domains[0].Portrait, v.Domains[1].Portrait.Color = portraits[6], portraits[7], "#00aa44"
		v.Boss.Marks, v.Domains[0].Marks, v.Domains[1].Marks, v.Avengers[0].Marks = few, few, many, many
		v.Avengers[1].Name = text.Named("👩🏽‍🚀レンカ🇯🇵")
		t.Run(scene, func(t *testing.T) {
			with := widgets.Scene{Lang: text.JA, Pictures: pictures, Strikes: canvastest.Strikes(portraits[0])}
			canvastest.CheckWithPortraits(t, board.Paint(renderer, v, with), 2100)
		})
	}
}

func TestEveryPortraitAndMarkShows(t *testing.T) {
	type view = *board.View
	portraits, pictures := canvastest.Portraits(t, 1)
	cropped, colored := portraits[0], pack.Portrait{Color: "#96d85c"}
	cropped.Crop = pack.Crop{X: 50, Y: 50, Size: 100}
	tag, counter := []combat.Mark{{Name: "毒"}}, []combat.Mark{{Name: "毒", Count: 2}}
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	paint := func(v view) []byte { return board.Paint(renderer, v, widgets.Scene{Lang: text.JA, Pictures: pictures}) }
	canvastest.EachShows(t, midBattle, paint, map[string]func(view){
		"boss picture":    func(v view) { v.Boss.Portrait = portraits[0] },
		"boss crop":       func(v view) { v.Boss.Portrait = cropped },
		"boss color":      func(v view) { v.Boss.Portrait = colored },
		"boss tag":        func(v view) { v.Boss.Marks = tag },
		"boss counter":    func(v view) { v.Boss.Marks = counter },
		"boss long mark":  func(v view) { v.Boss.Marks = []combat.Mark{{Name: canvastest.LongName}} },
		"domain picture":  func(v view) { v.Domains[1].Portrait = portraits[0] },
		"domain color":    func(v view) { v.Domains[1].Portrait = colored },
		"domain mark":     func(v view) { v.Domains[1].Marks = counter },
		"vanished mark":   func(v view) { v.Domains[2].Marks = counter },
		"avenger picture": func(v view) { v.Avengers[2].Portrait = portraits[0] },
		"avenger color":   func(v view) { v.Avengers[2].Portrait = colored },
		"avenger mark":    func(v view) { v.Avengers[2].Marks = counter },
	})

	deleted := midBattle()
	deleted.Boss.Portrait.Picture, deleted.Avengers[0].Portrait.Picture = "gone.png", "gone.png"
	assert.Equal(t, paint(midBattle()), paint(deleted))

	marked := midBattle()
	marked.Boss.Marks, marked.Domains[0].Marks, marked.Avengers[0].Marks = counter, []combat.Mark{{Name: "ash"}}, []combat.Mark{{Name: "ice", Count: 3}}
	for _, mark := range []string{"毒 2", "ash", "ice 3"} {
		assert.Contains(t, text.Plain(marked.Alt(), text.EN), mark)
	}
}

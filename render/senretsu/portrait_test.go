package senretsu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/canvas/canvastest"
	board "shinpan/render/senretsu"
	"shinpan/render/widgets"
	"shinpan/store"
)

func TestFieldWithPortraitsMarksAndStrikes(t *testing.T) {
	portraits, pictures := canvastest.Portraits(t, 8)
	renderer := canvastest.Renderer(t, "")
	for scene, v := range map[string]*board.View{"small": field(3, 5), "busy": busy(), "thirty": field(6, 30)} {
		for i := range v.Fighters {
			if v.Fighters[i].Portrait = portraits[6+i%2]; v.Fighters[i].Side == combat.PCs {
				v.Fighters[i].Portrait = portraits[i]
			}
		}
		v.Fighters[0].Marks = []combat.Mark{{Name: "出血", Count: 2}, {Name: "隠密"}}
		t.Run(scene, func(t *testing.T) {
			with := widgets.Scene{Lang: text.JA, Pictures: pictures, Strikes: canvastest.Strikes(portraits[0])}
			canvastest.CheckWithPortraits(t, board.Paint(renderer, v, with), 2400)
		})
	}
}

func TestEveryPortraitMarkAndStrikeShows(t *testing.T) {
	type shown struct {
		fighter *board.FighterView
		view    *board.View
		strikes []store.Strike
	}
	portraits, pictures := canvastest.Portraits(t, 2)
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	canvastest.EachShows(t, func() *shown {
		v := field(3, 3)
		return &shown{&v.Fighters[4], v, canvastest.Strikes(portraits[0])}
	}, func(s *shown) []byte {
		return board.Paint(renderer, s.view, widgets.Scene{Lang: text.JA, Pictures: pictures, Strikes: s.strikes})
	}, map[string]func(*shown){
		"picture":   func(s *shown) { s.fighter.Portrait = portraits[0] },
		"another":   func(s *shown) { s.fighter.Portrait = portraits[1] },
		"color":     func(s *shown) { s.fighter.Portrait.Color = "#60aaff" },
		"tag":       func(s *shown) { s.fighter.Marks = []combat.Mark{{Name: "毒"}} },
		"counter":   func(s *shown) { s.fighter.Marks = []combat.Mark{{Name: "毒", Count: 2}} },
		"no strike": func(s *shown) { s.strikes = nil },
		"attacker":  func(s *shown) { s.strikes[1].By.Name = text.Named("別") },
		"target":    func(s *shown) { s.strikes[1].Targets[0].Name = text.Named("別") },
		"die":       func(s *shown) { s.strikes[1].Roll.Dice[0] = 5 },
		"threshold": func(s *shown) { s.strikes[1].Roll.Threshold = 3 },
		"many dice": func(s *shown) { s.strikes[1].Roll.Dice = make([]int, 40) },
		"verdict":   func(s *shown) { s.strikes[0].Roll.Verdict = combat.Hit },
		"damage":    func(s *shown) { s.strikes[1].Targets[0].Damage++ },
		"standing":  func(s *shown) { s.strikes[1].Targets[0].Down = false },
	})
}

func TestEmptyLinesTakeNoRoomAndAFullTableStaysAboutSquare(t *testing.T) {
	renderer := canvastest.Renderer(t, canvas.BuiltIn)
	height := func(v *board.View) int {
		return canvastest.Decode(t, board.Paint(renderer, v, widgets.Scene{Lang: text.JA})).Rect.Dy()
	}
	far := field(2, 2)
	far.Fighters[1].Line, far.Fighters[3].Line = 6, 6
	assert.Equal(t, height(field(2, 2)), height(far))

	oneLine := field(6, 12)
	for i := range oneLine.Fighters {
		oneLine.Fighters[i].Line = 1
	}
	for _, v := range []*board.View{busy(), oneLine} {
		assert.Less(t, height(v), canvas.Width*6/5)
	}
}

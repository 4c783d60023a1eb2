package chart_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/canvas/canvastest"
	"shinpan/render/chart"
)

func report() *chart.Chart {
	rounds := chart.Series{Title: text.Name{JA: "決着ラウンド", EN: "Rounds"}, Upright: true}
	for i, share := range []float64{0, 0.002, 0.21, 0.42, 0.25, 0.09, 0.028} {
		rounds.Bars = append(rounds.Bars, chart.Bar{Label: text.Int(i + 1), Value: share, Shown: chart.Percent(share)})
	}
	downs := chart.Series{Title: text.Name{JA: "戦闘不能になる割合", EN: "Goes down"}, Full: 1}
	for i, name := range []string{"葵", "Renka", canvastest.LongName} {
		share := float64(i) * 0.31
		downs.Bars = append(downs.Bars, chart.Bar{Label: text.Literal(name), Value: share, Shown: chart.Percent(share)})
	}
	return &chart.Chart{
		Title:   text.Name{JA: "硝子の礼拝堂", EN: "The Glass Chapel"},
		Rate:    &chart.Rate{Label: text.Name{JA: "勝率", EN: "Win rate"}, Value: 0.842, Low: 0.818, High: 0.863},
		Figures: []chart.Figure{{Label: text.Literal("試行"), Value: text.Int(1000)}, {Label: text.Literal("平均"), Value: text.Literal("4.3")}},
		Series:  []chart.Series{rounds, downs},
		Note:    text.Literal(canvastest.LongName + canvastest.LongName),
	}
}

func TestChart(t *testing.T) {
	odd := chart.Chart{
		Rate: &chart.Rate{Value: 1, Low: -1, High: 2},
		Series: []chart.Series{
			{}, {Bars: []chart.Bar{{Value: math.NaN()}, {Value: -1}, {}}}, {Upright: true, Bars: make([]chart.Bar, 2000)},
		},
	}
	renderer := canvastest.Renderer(t, "")
	for name, c := range map[string]chart.Chart{"report": *report(), "odd": odd, "empty": {}} {
		t.Run(name, func(t *testing.T) { canvastest.Check(t, chart.Paint(renderer, c, text.JA), canvas.Width) })
	}
}

func TestEveryFigureShows(t *testing.T) {
	type page = *chart.Chart
	renderer, other := canvastest.Renderer(t, canvas.BuiltIn), text.Literal("別")
	canvastest.EachShows(t, report, func(c page) []byte { return chart.Paint(renderer, *c, text.EN) }, map[string]func(page){
		"title":  func(c page) { c.Title = other },
		"rate":   func(c page) { c.Rate.Value += 0.001 },
		"low":    func(c page) { c.Rate.Low -= 0.001 },
		"high":   func(c page) { c.Rate.High += 0.001 },
		"figure": func(c page) { c.Figures[1].Value = other },
		"column": func(c page) { c.Series[0].Bars[0].Value = 0.0001 },
		"row":    func(c page) { c.Series[1].Bars[0].Value = 0.0001 },
		"label":  func(c page) { c.Series[1].Bars[0].Label = other },
		"shown":  func(c page) { c.Series[1].Bars[0].Shown = other },
		"scale":  func(c page) { c.Series[1].Full = 0 },
		"note":   func(c page) { c.Note = other },
	})
}

func TestPercentNeverRoundsToCertainty(t *testing.T) {
	for share, want := range map[float64]string{0: "0%", 0.005: "<1%", 0.424: "42%", 0.999: ">99%", 1: "100%"} {
		assert.Equal(t, text.Literal(want), chart.Percent(share))
	}
}

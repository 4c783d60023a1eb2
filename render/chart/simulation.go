package chart

import (
	"shinpan/combat/simulate"
	"shinpan/internal/text"
)

// Report is a simulation’s result, for people to read.
type Report struct{ *simulate.Result }

// Text reports the result in words.
func (r Report) Text() text.Text {
	low, high := r.Interval()
	lines := []text.Text{
		msgTitle.With(r.Encounter.Name, text.Int(r.Runs)),
		msgWinRate.With(text.Percent(r.WinRate()), text.Percent(low), text.Percent(high)),
		text.Pair(wordRounds, text.Decimal(r.Mean(r.Rounds))),
	}
	if r.Draws > 0 {
		lines = append(lines, text.Pair(wordDraws, text.Percent(r.Mean(r.Draws))))
	}
	if r.Unfinished() > 0 {
		lines = append(lines, text.Pair(wordUnfinished, text.Percent(r.Mean(r.Unfinished()))))
	}
	for _, member := range r.Party {
		lines = append(lines, msgMember.With(member.Name, text.Percent(r.Mean(member.Downs)), r.Resource, text.Decimal(r.Mean(member.Spent))))
	}
	return text.Lines(append(lines, r.Warnings, msgCaveat)...)
}

// Alt says in words what the chart shows and Text does not.
func (r Report) Alt() text.Text {
	var shares []text.Text
	for _, bar := range r.lengthSeries().Bars {
		if bar.Value > 0 {
			shares = append(shares, text.Pair(wordRound.With(bar.Label), bar.Shown))
		}
	}
	return msgAlt.With(text.List(shares...))
}

func (r Report) lengthSeries() Series {
	lengths := Series{Title: wordLengths, Upright: true}
	for i, battles := range r.ByLastRound() {
		var round text.Text = text.Int(i + 1)
		if i+1 == simulate.LongBattle {
			round = wordOrMore.With(round)
		}
		lengths.Bars = append(lengths.Bars, r.shareBar(round, battles))
	}
	return lengths
}

// Chart reports the result as a page of figures.
func (r Report) Chart() Chart {
	low, high := r.Interval()
	downs, spent := Series{Title: wordDowns, Full: 1}, Series{Title: wordSpent.With(r.Resource)}
	for _, member := range r.Party {
		downs.Bars = append(downs.Bars, r.shareBar(member.Name, member.Downs))
		spent.Bars = append(spent.Bars, Bar{Label: member.Name, Value: r.Mean(member.Spent), Shown: text.Decimal(r.Mean(member.Spent))})
	}
	return Chart{
		Title:   r.Encounter.Name,
		Rate:    &Rate{Label: wordWinRate, Value: r.WinRate(), Low: low, High: high},
		Figures: []Figure{{Label: wordBattles, Value: text.Int(r.Runs)}, {Label: wordRounds, Value: text.Decimal(r.Mean(r.Rounds))}},
		Series:  []Series{r.lengthSeries(), downs, spent},
		Note:    msgCaveat,
	}
}

func (r Report) shareBar(label text.Text, battles int) Bar {
	return Bar{Label: label, Value: r.Mean(battles), Shown: text.Percent(r.Mean(battles))}
}

var (
	msgTitle   = text.New("**{1}** ― {2}戦のシミュレーション", "**{1}** — {2} simulated {2|battle|battles}")
	msgWinRate = text.New("PCの勝率：**{1}**（95%信頼区間 {2}〜{3}）", "The PCs win: **{1}** (95% interval {2} to {3})")
	msgMember  = text.New("・{1}：終了時に戦闘不能 {2}、{3}の消費 平均{4}", "• {1}: down at the end {2}; {3} used, {4} on average")
	msgAlt     = text.New("上の結果のグラフ。決着は {1}", "A chart of these figures. The battles ended in {1}")
	msgCaveat  = text.New("自動プレイヤーによる結果です。実際の卓とは差が出ます。", "These figures are for simulated players. A real table will differ.")

	wordWinRate    = text.New("PCの勝率", "The PCs win")
	wordBattles    = text.New("戦闘数", "Battles")
	wordRounds     = text.New("平均ラウンド数", "Mean rounds")
	wordDraws      = text.New("引き分け", "Draws")
	wordUnfinished = text.New("決着せず", "Never decided")
	wordLengths    = text.New("決着したラウンド", "Last round")
	wordDowns      = text.New("終了時に戦闘不能", "Down at the end")
	wordSpent      = text.New("{1}の消費（平均）", "Mean use of {1}")
	wordRound      = text.New("ラウンド{1}", "round {1}")
	wordOrMore     = text.New("{1}+", "{1}+")
)

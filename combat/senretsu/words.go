package senretsu

import "shinpan/internal/text"

// Names lists the names of some things.
func Names[T interface{ Name() text.Name }](items []T) text.Text {
	return text.ListOf(items, func(item T) text.Text { return item.Name() })
}

// LineName words a line.
func LineName(line int) text.Text { return wordLine.With(text.Int(line)) }

// AmountOf reads as "boost 3".
func AmountOf(word text.Text, n int) text.Text { return wordAmount.With(word, text.Int(n)) }

// ChangeOf reads as "speed -4", and says nothing of 0.
func ChangeOf(word text.Text, n int) text.Text {
	return text.When(n != 0, wordAmount.With(word, text.Signed(n)))
}

var (
	wordAmount = text.New("{1}{2}", "{1} {2}")
	wordLine   = text.New("戦列{1}", "line {1}")
	WordTopple = text.New("転倒", "topple")
	WordMinion = text.New("ミニオン", "minion")
	WordWeak   = text.New("弱点", "weak")
	WordResist = text.New("耐性", "resist")
)

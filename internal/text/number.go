package text

import (
	"math"
	"strconv"
)

// Percent is a chance from 0 to 1. Only the impossible reads 0%, and only the certain 100%.
type Percent float64

func (p Percent) write(w *writer) {
	const noise = 1e-12
	whole := int(math.Round(float64(p) * 100))
	switch {
	case whole == 0 && p > noise:
		w.run.WriteString("<1%")
	case whole == 100 && p < 1-noise:
		w.run.WriteString(">99%")
	default:
		w.run.WriteString(strconv.Itoa(whole) + "%")
	}
}

// Decimal is a number shown to one decimal place.
type Decimal float64

func (d Decimal) write(w *writer) { w.run.WriteString(strconv.FormatFloat(float64(d), 'f', 1, 64)) }

package forecast

import "shinpan/internal/text"

// Relation says what the piece that odds are about is to their reader.
type Relation struct{ lands, falls *text.Message }

// An opponent is downed, a domain vanishes, and an ally's odds are those of the attack on it.
var (
	Opponent = Relation{sayLands, text.New("撃破{1}", "downs {1}")}
	Domain   = Relation{sayLands, text.New("消滅{1}", "vanishes {1}")}
	Ally     = Relation{text.New("被弾{1}", "it lands {1}"), text.New("戦闘不能{1}", "it downs {1}")}
)

// Text words the chances, less what cannot happen. lands is the one that the game counts as success.
func (c Chances) Text(lands float64, on Relation) text.Text {
	chance := func(of *text.Message, share float64) text.Text {
		return text.When(share > 0, of.With(text.Percent(share)))
	}
	return text.Join(sayAnd, on.lands.With(text.Percent(lands)), chance(on.falls, c.Down), sayMean.With(text.Decimal(c.Mean)),
		chance(sayCritical, c.Critical), text.When(c.KnockedBack > 0, sayKnockback))
}

// Mark says of odds that they are estimates, if they are.
func (f *Forecast) Mark(odds text.Text) text.Text {
	if f.Sampled && odds != nil {
		return saySampled.With(odds)
	}
	return odds
}

var (
	sayLands     = text.New("成功{1}", "lands {1}")
	sayMean      = text.New("平均{1}点", "mean {1}")
	sayCritical  = text.New("クリティカル{1}", "critical {1}")
	sayKnockback = text.New("ノックバック", "knockback")
	sayAnd       = text.New("・", " · ")
	saySampled   = text.New("推定 {1}", "about: {1}")
)

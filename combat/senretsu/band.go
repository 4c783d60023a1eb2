package senretsu

import (
	"shinpan/internal/text"
)

// Band is a rough measure of HP, from Fallen up to Unhurt.
type Band int

const (
	Fallen    Band = iota
	NearDeath      // up to a quarter
	BadlyHurt      // up to half
	Hurt           // less than full
	Unhurt
)

func bandOf(hp, full int) Band {
	switch {
	case hp <= 0:
		return Fallen
	case hp >= full:
		return Unhurt
	case 4*hp <= full:
		return NearDeath
	case 2*hp <= full:
		return BadlyHurt
	}
	return Hurt
}

// Name returns our word for the band.
func (b Band) Name() text.Name { return bandNames[b] }

var bandNames = [...]text.Name{
	Fallen:    {JA: "戦闘不能", EN: "down"},
	NearDeath: {JA: "瀕死", EN: "near death"},
	BadlyHurt: {JA: "重傷", EN: "badly hurt"},
	Hurt:      {JA: "負傷", EN: "hurt"},
	Unhurt:    {JA: "無傷", EN: "unhurt"},
}

// Band is how hurt f looks.
func (f *Fighter) Band() Band { return bandOf(f.HP.Now, f.HP.Max) }

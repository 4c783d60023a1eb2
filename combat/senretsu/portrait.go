package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
)

// Portray implements combat.Overrides.
func (b *Battle) Portray(id combat.PieceID, portrait pack.Portrait) {
	b.fighter(id).Portrait = portrait
}

package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
)

// Portray implements combat.Overrides.
func (b *Battle) Portray(id combat.PieceID, portrait pack.Portrait) { b.Piece(id).Portrait = portrait }

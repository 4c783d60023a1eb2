package lookup

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// ToBattle says how an edit gets into the battle that the requester is playing here, if any. Its GM
// gets a button. Of encounters, that is only for the battle's own, or a copy of it.
func (c *Finder) ToBattle(request chat.Request, h Shelved) (text.Text, []chat.Button) {
	t, err := c.Tables.Read(request.Place)
	if err != nil || !t.Running() || t.System != h.System || !t.Seated(request.User.ID) {
		return nil, nil
	}
	at, title := control.Address{Verb: control.Apply}, t.Battle.Base().Title
	switch head := h.Heading(); h.Kind() {
	case pack.Encounters:
		if at.ID = head.ID; !head.Name.Is(title.In(request.Lang)) && !head.Name.Is(form.CopyName(title).In(request.Lang)) {
			return nil, nil
		}
	case pack.Characters:
		if _, playing := combat.FindPiece(t.Battle, combat.PieceID(head.ID)); !playing {
			return nil, nil
		}
	}
	if !t.IsGM(request.User.ID) {
		return msgAskTheGM, nil
	}
	return nil, []chat.Button{at.Button(labelApply, chat.Success)}
}

var (
	labelApply  = text.New("戦闘に反映", "Apply to the battle")
	msgAskTheGM = text.New("進行中の戦闘は変わっていません。カードの読み方は `/card` で、そのほかはGMが `/gm refresh` で反映できます。", "The running battle is unchanged. `/card` brings in a card’s reading, and the GM’s `/gm refresh` all the rest.")
)

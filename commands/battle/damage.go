package battle

import (
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var (
	piecesOption = chat.Option{Name: pieceOption.Name, NameJA: pieceOption.NameJA, About: text.New("対象のコマ。複数は「,」で区切ります", "The piece, or several with commas between"), Required: true, Suggested: true}
	amountOption = chat.Option{Name: "amount", NameJA: "量", About: text.New("1以上の数か、2D6+3 のようなダイス", "A number from 1, or dice such as 2D6+3"), Required: true, Suggested: true}

	sides = []candidate[combat.PieceID]{
		{id: combat.PieceID(combat.PCs), name: text.New("PC全員", "All PCs")}, {id: combat.PieceID(combat.Enemies), name: text.New("エネミー全員", "All enemies")},
	}
)

func isComma(r rune) bool { return strings.ContainsRune(",、，", r) }

// findPieces reads a list of pieces. A side stands for those of it who are not down.
func (l query) findPieces(typed string) ([]combat.Piece, error) {
	all := l.Battle.Pieces()
	among := append(pieceCandidates(all), sides...)
	names := []string{typed}
	if _, isOne := find(typed, among); !isOne {
		names = strings.FieldsFunc(typed, isComma)
	}
	var found []combat.Piece
	for _, name := range names {
		i, err := pick(strings.TrimSpace(name), among, whyNoSuchPiece)
		if err != nil {
			return nil, err
		}
		for at, piece := range all {
			meant := at == i || i >= len(all) && piece.Side == combat.Side(among[i].id) && !piece.Down
			if meant && !slices.ContainsFunc(found, func(other combat.Piece) bool { return other.ID == piece.ID }) {
				found = append(found, piece)
			}
		}
	}
	if found == nil {
		return nil, chat.Refuse(chat.BadInput, whyNobody, pack.Quote(typed))
	}
	return found, nil
}

// suggestPieces completes the last of a list of pieces.
func (l query) suggestPieces() []chat.Suggestion {
	typed := l.Values[piecesOption.Name]
	earlier := strings.TrimRightFunc(typed, func(r rune) bool { return !isComma(r) })
	listed := suggestions(append(pieceCandidates(l.Battle.Pieces()), sides...))
	for i, one := range listed {
		listed[i] = chat.Suggestion{Label: text.Join(nil, text.Literal(earlier), one.Label), Value: earlier + one.Value}
	}
	return slices.DeleteFunc(listed, func(s chat.Suggestion) bool { return text.Length(s.Value) > chat.MaxToken })
}

func (c *mutation) dealTyped(harming bool) error {
	pieces, err := c.findPieces(c.Values[piecesOption.Name])
	if err != nil {
		return err
	}
	return c.deal(harming, c.Values[amountOption.Name], pieces...)
}

// deal applies one amount, rolled once, to each of the pieces.
func (c *mutation) deal(harming bool, typed string, pieces ...combat.Piece) error {
	amount, err := c.rollAmount(typed)
	if err != nil || amount < 1 {
		return err
	}
	ids, names := make([]combat.PieceID, len(pieces)), make([]text.Text, len(pieces))
	for i, piece := range pieces {
		ids[i], names[i] = piece.ID, piece.Name
	}
	c.run.Tell(msgAdjusted, c.adjusterName(), either(harming, msgDamages, msgHeals).With(text.List(names...), text.Int(amount)))
	return c.refused(either(harming, c.Battle.Damage, c.Battle.Heal)(amount, ids...))
}

// rollAmount reads a number, or rolls a sum of dice in the open. Dice may come to less than 1.
func (c *mutation) rollAmount(typed string) (int, error) {
	refusal := chat.Refuse(chat.BadInput, whyBadDamage, pack.Quote(typed), text.Int(pack.MaxNumber))
	if n, err := pack.ParseInt(typed); err == nil {
		return n, either[error](n < 1 || n > pack.MaxNumber, refusal, nil)
	}
	command, err := bcdice.Parse(strings.Join(strings.Fields(typed), ""))
	if err != nil || command.Secret || command.Comment != "" {
		return 0, refusal
	}
	throws, err := command.Roll(c.run, either(c.Game.Info().RoundsUp, bcdice.Irisbane, bcdice.Common))
	if err != nil || len(throws) != 1 {
		return 0, refusal
	}
	total, err := pack.ParseInt(text.Plain(throws[0].Steps[len(throws[0].Steps)-1], text.EN))
	if err != nil || total > pack.MaxNumber {
		return 0, refusal
	}
	c.run.Tell(msgAdjusted, c.adjusterName(), msgRolls.With(throws[0].Text()))
	return total, nil
}

var (
	msgRolls     = text.New("🎲 {1}", "🎲 {1}")
	msgDamages   = text.New("{1}に{2}ダメージ", "{2} damage to {1}")
	msgHeals     = text.New("{1}を{2}回復", "heals {1} by {2}")
	whyBadDamage = text.New("{1}は量として使えません。1〜{2}の数か、`2D6+3` のように合計が出るダイスを書いてください。", "{1} is not an amount. Write a number from 1 to {2}, or dice that give a total, such as `2D6+3`.")
	whyNobody    = text.New("{1}に当てはまるコマはいません。候補から選んでください。", "No standing piece matches {1}. Pick one of those suggested.")
)

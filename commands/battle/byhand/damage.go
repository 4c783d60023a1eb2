package byhand

import (
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var (
	piecesOption = chat.Option{Name: battle.PieceOption.Name, NameJA: battle.PieceOption.NameJA, About: text.New("対象のコマ。複数は「,」で区切ります", "The piece, or several with commas between"), Required: true, Suggested: true}
	amountOption = chat.Option{Name: "amount", NameJA: "量", About: text.New("1以上の数か、2D6+3 のようなダイス", "A number from 1, or dice such as 2D6+3"), Required: true, Suggested: true}

	sides = []match.Candidate[combat.PieceID]{
		{ID: combat.PieceID(combat.PCs), Name: text.New("PC全員", "All PCs")}, {ID: combat.PieceID(combat.Enemies), Name: text.New("エネミー全員", "All enemies")},
	}
)

func isComma(r rune) bool { return strings.ContainsRune(",、，", r) }

// findPieces reads a list of pieces. A side stands for those of it who are not down.
func findPieces(l battle.Query, typed string) ([]combat.Piece, error) {
	all := l.Battle.Pieces()
	among := append(match.Pieces(all), sides...)
	names := []string{typed}
	if _, isOne := match.Find(typed, among); !isOne {
		names = strings.FieldsFunc(typed, isComma)
	}
	var found []combat.Piece
	for _, name := range names {
		i, err := match.Pick(strings.TrimSpace(name), among, battle.WhyNoSuchPiece)
		if err != nil {
			return nil, err
		}
		for at, piece := range all {
			meant := at == i || i >= len(all) && piece.Side == combat.Side(among[i].ID) && !piece.Down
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
func suggestPieces(l battle.Query) []chat.Suggestion {
	typed := l.Values[piecesOption.Name]
	earlier := strings.TrimRightFunc(typed, func(r rune) bool { return !isComma(r) })
	listed := match.Suggestions(append(match.Pieces(l.Battle.Pieces()), sides...))
	for i, one := range listed {
		listed[i] = chat.Suggestion{Label: text.Join(nil, text.Literal(earlier), one.Label), Value: earlier + one.Value}
	}
	return slices.DeleteFunc(listed, func(s chat.Suggestion) bool { return text.Length(s.Value) > chat.MaxToken })
}

func dealTyped(c *battle.Mutation, harming bool) error {
	pieces, err := findPieces(c.Query, c.Values[piecesOption.Name])
	if err != nil {
		return err
	}
	return deal(c, harming, c.Values[amountOption.Name], pieces...)
}

// deal applies one amount, rolled once, to each of the pieces.
func deal(c *battle.Mutation, harming bool, typed string, pieces ...combat.Piece) error {
	amount, err := rollAmount(c, typed)
	if err != nil || amount < 1 {
		return err
	}
	ids, names := make([]combat.PieceID, len(pieces)), make([]text.Text, len(pieces))
	for i, piece := range pieces {
		ids[i], names[i] = piece.ID, piece.Name
	}
	c.Run.Tell(msgAdjusted, adjusterName(c.Query), cond.Either(harming, msgDamages, msgHeals).With(text.List(names...), text.Int(amount)))
	return c.Refused(cond.Either(harming, c.Battle.Damage, c.Battle.Heal)(amount, ids...))
}

// rollAmount reads a number, or rolls a sum of dice in the open. Dice may come to less than 1.
func rollAmount(c *battle.Mutation, typed string) (int, error) {
	refusal := chat.Refuse(chat.BadInput, whyBadDamage, pack.Quote(typed), text.Int(pack.MaxNumber))
	if n, err := pack.ParseInt(typed); err == nil {
		return n, cond.Either[error](n < 1 || n > pack.MaxNumber, refusal, nil)
	}
	command, err := bcdice.Parse(strings.Join(strings.Fields(typed), ""))
	if err != nil || command.Secret || command.Comment != "" {
		return 0, refusal
	}
	throws, err := command.Roll(c.Run, cond.Either(c.Game.Info().RoundsUp, bcdice.Irisbane, bcdice.Common))
	if err != nil || len(throws) != 1 {
		return 0, refusal
	}
	total, err := pack.ParseInt(text.Plain(throws[0].Steps[len(throws[0].Steps)-1], text.EN))
	if err != nil || total > pack.MaxNumber {
		return 0, refusal
	}
	c.Run.Tell(msgAdjusted, adjusterName(c.Query), msgRolls.With(throws[0].Text()))
	return total, nil
}

var (
	msgRolls     = text.New("🎲 {1}", "🎲 {1}")
	msgDamages   = text.New("{1}に{2}ダメージ", "{2} damage to {1}")
	msgHeals     = text.New("{1}を{2}回復", "heals {1} by {2}")
	whyBadDamage = text.New("{1}は量として使えません。1〜{2}の数か、`2D6+3` のように合計が出るダイスを書いてください。", "{1} is not an amount. Write a number from 1 to {2}, or dice that give a total, such as `2D6+3`.")
	whyNobody    = text.New("{1}に当てはまるコマはいません。候補から選んでください。", "No standing piece matches {1}. Pick one of those suggested.")
)

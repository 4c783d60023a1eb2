package physical

import (
	"strconv"
	"strings"
	"unicode"

	"shinpan/combat"
	"shinpan/internal/text"
)

const (
	// Kind is that of the prompt for a roll.
	Kind combat.PromptKind = "dice"
	// ByBot leaves this one roll to the bot.
	ByBot combat.Choice = "bot"

	// mostFaceButtons is the largest single die whose faces are listed as choices.
	mostFaceButtons = 6
)

// waiting is a battle in which nothing can be done until a roll is entered.
type waiting struct {
	combat.Battle
	roll *Roll
}

// Over returns a battle as it looks while it waits for the roll. The result is for asking what
// can be done, not for doing it, and no game can present it.
func (r *Roll) Over(b combat.Battle) combat.Battle { return waiting{b, r} }

func (w waiting) Prompts() []combat.Prompt {
	prompt := combat.Prompt{Kind: Kind, For: w.roll.Piece}
	for face := 1; face <= w.roll.Sides && w.roll.Count == 1 && w.roll.Sides <= mostFaceButtons; face++ {
		prompt.Choices = append(prompt.Choices, combat.Number(face))
	}
	prompt.Choices = append(prompt.Choices, ByBot)
	return []combat.Prompt{prompt}
}

func (w waiting) Awaited() []combat.PieceID { return []combat.PieceID{w.roll.Piece} }

func (w waiting) Check(combat.Action) *combat.Refusal {
	piece, _ := combat.FindPiece(w.Battle, w.roll.Piece)
	return combat.Refuse(combat.PromptOpen, whyWaiting, piece.Name)
}

// Notation writes the dice that are wanted, as 3D6.
func (r *Roll) Notation() text.Text {
	return text.Literal(strconv.Itoa(r.Count) + "D" + strconv.Itoa(r.Sides))
}

// Read checks the faces that a player typed: "6 1 3", "6,1,3" or, for small dice, "613".
func (r *Roll) Read(typed string) ([]int, *combat.Refusal) {
	words := strings.FieldsFunc(text.Fold(typed), func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,、・"`, c) })
	// For two dice, "11" and "12" could as well be a total.
	if len(words) == 1 && r.Sides < 10 && len(words[0]) == r.Count && r.Count > 2 {
		words = strings.Split(words[0], "")
	}
	if len(words) != r.Count {
		return nil, combat.Refuse(combat.BadValue, whyCount, text.Int(r.Count), text.Int(len(words)))
	}
	faces := make([]int, len(words))
	for i, word := range words {
		face, err := strconv.Atoi(word)
		if err != nil || face < 1 || face > r.Sides {
			return nil, combat.Refuse(combat.BadValue, whyFace, text.Literal(text.Clip(word, 20)), text.Int(r.Sides))
		}
		faces[i] = face
	}
	return faces, nil
}

var (
	whyWaiting = text.New("{1}の出目の入力を待っています。GMは `/answer` に `as:` を付けて代わりに入力できます。", "The table is waiting for {1} to enter a roll. The GM can enter it with `/answer` and `as:`.")
	whyCount   = text.New("ダイスは{1}個ですが、入力は{2}個でした。合計ではなく、出目をひとつずつ空白で区切って書いてください。", "The roll has {1} {1|die|dice}, and you entered {2}. Write each face, not the total, with spaces between.")
	whyFace    = text.New("「{1}」はこのダイスの目ではありません。1〜{2}の数を書いてください。", "“{1}” is no face of this die. Write numbers from 1 to {2}.")
)

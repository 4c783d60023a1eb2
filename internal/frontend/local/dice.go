package local

import (
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// maxFace is the most sides that a die can have.
const maxFace = 10_000

// ReadDice reads a line such as "dice 6 1 3", which names the next faces rolled. It reports false
// for any other line.
func ReadDice(line string) (faces []int, isDice bool, err error) {
	words := strings.Fields(strings.ReplaceAll(text.Fold(line), ",", " "))
	if len(words) == 0 || words[0] != "dice" {
		return nil, false, nil
	}
	for _, word := range words[1:] {
		face, err := pack.ParseInt(word)
		if err != nil || face < 1 || face > maxFace {
			return nil, true, chat.Refuse(chat.BadInput, whyBadFace, pack.Quote(word))
		}
		faces = append(faces, face)
	}
	return faces, true, nil
}

var whyBadFace = text.New("{1}はダイスの目ではありません。例：`dice 6 1 3`", "{1} is not the face of a die. Write, for example, `dice 6 1 3`.")

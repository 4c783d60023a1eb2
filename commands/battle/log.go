package battle

import (
	"fmt"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// tailLength bounds the end of the log that is shown beside the file.
const tailLength = 1200

// showLog gives everyone the players' copy of the replay, and a GM their own as well.
func showLog(l query) (chat.Reply, error) {
	entries, err := l.Log()
	if err != nil {
		return chat.Reply{}, err
	}
	lang, isGM := l.Request.Lang, l.IsGM(l.me())
	message := l.Whisper(text.Lines(msgLog, text.Literal(tail(replay(entries, lang, isGM)))))
	message.Replaces = false
	message.Files = []chat.File{l.replayFile("", replay(entries, lang, false))}
	if isGM {
		secrets := []string{"", text.Plain(text.Lines(headingSecrets, l.Presenter().Sheet(combat.NoPiece)), lang)}
		message.Files = append(message.Files, l.replayFile("-gm", append(replay(entries, lang, true), secrets...)))
		message.Status = noteGMCopy
	}
	return chat.Say(message), nil
}

func replay(entries []store.Entry, lang text.Lang, withSecrets bool) []string {
	var lines []string
	for _, entry := range entries {
		for _, line := range entry.Lines {
			if line.Public {
				lines = append(lines, line.Text.In(lang))
			} else if withSecrets {
				lines = append(lines, "🔒 "+line.Text.In(lang))
			}
		}
	}
	return lines
}

func tail(lines []string) string {
	first, room := len(lines), tailLength
	for _, line := range slices.Backward(lines) {
		if room -= text.Length(line) + 1; room < 0 {
			break
		}
		first--
	}
	return strings.Join(lines[first:], "\n")
}

func (l query) replayFile(suffix string, lines []string) chat.File {
	// Without a byte-order mark, phones and old Windows editors guess a legacy encoding.
	const bom = "\uFEFF"
	return chat.File{Name: fmt.Sprintf("battle-%d%s.txt", l.Number, suffix), Data: []byte(bom + strings.Join(lines, "\n") + "\n")}
}

var (
	msgLog         = text.New("**戦闘ログ**（全文は添付ファイルにあります）", "**Battle log** (the file has all of it)")
	headingSecrets = text.New("― GM用の情報 ―", "— For the GM —")
	noteGMCopy     = text.New("名前に「-gm」の付いたファイルには秘密が含まれます。プレイヤーにはもう一方を渡してください。", "The file with “-gm” in its name holds your secrets. Share the other one with the players.")
)

package importing

import (
	"context"
	"path"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
)

// characterFiles are the extensions of files that may hold a character. Discord turns a long paste into a .txt.
var characterFiles = []string{".json", ".xml", ".zip", ".yaml", ".yml", ".txt"}

// takePosted imports the character in a message: its first file that may be one, or else its text.
// Other text is only chat, and is never taken for cards.
func (c *Handler) takePosted(ctx context.Context, request chat.Request) (chat.Reply, error) {
	for _, file := range request.Target.Files {
		if slices.Contains(characterFiles, strings.ToLower(path.Ext(file.Name))) {
			return c.takeFile(ctx, request, file)
		}
	}
	data := []byte(request.Target.Text)
	if file, problems := charsheet.Read(data, &pack.Decoder{}); len(data) == 0 || file == nil && problems == nil {
		return chat.Reply{}, chat.Refuse(chat.BadInput, whyNonePosted)
	}
	return c.take(ctx, request, "", data)
}

var (
	menuImport    = text.Name{JA: "このキャラクターを読み込む", EN: "Import this character"}
	whyNonePosted = text.New("このメッセージにキャラクターは見つかりません。ココフォリアの駒（JSON）、ユドナリウムの XML や zip、チャットパレットのあるメッセージで使ってください。カードや表は `/pack import` で読み込めます。", "There is no character in this message. Use this on one that holds a CCFOLIA character, an Udonarium XML or zip, or a chat palette. `/pack import` reads cards and spreadsheets.")
)

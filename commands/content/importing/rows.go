package importing

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// takeBatch imports the rows that are right, and lists the others.
func (c *Handler) takeBatch(request chat.Request, batch *bulk.Batch, share bool) (chat.Reply, error) {
	var problems pack.Problems
	im, err := c.importInto(request, batch.Game, share, func(shelf *library.Shelf) (keys []pack.Key, _ error) {
		if keys, problems = batch.Shelve(shelf, request.Lang); keys == nil {
			return nil, refuseFile(problems)
		}
		return keys, nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	const most = 8
	notes := slices.Clone(batch.Notes[:min(len(batch.Notes), most)])
	if len(batch.Notes) > most {
		notes = append(notes, msgMoreNotes.With(text.Int(len(batch.Notes)-most)))
	}
	if problems != nil {
		notes = append(notes, msgRowsLeft.With(text.Int(len(problems))), problems[:min(len(problems), most)].Text())
	}
	reply := c.report(request, im, text.Lines(notes...))
	if len(problems) > most {
		reply.Messages[0].Files = []chat.File{{Name: "problems.txt", Data: []byte(text.Plain(problems.Text(), request.Lang))}}
	}
	return reply, nil
}

var (
	msgMoreNotes = text.New("ほかに {1} 件を読み飛ばしました。", "{1} more were passed over.")
	msgRowsLeft  = text.New("⚠️ 次の {1} 件は入っていません。直してもう一度読み込めば、足されます。", "⚠️ {1} {1|was|were} left out. Mend and import again to add them.")
)

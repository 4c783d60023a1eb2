package cards

import (
	"fmt"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/combat/skill"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

const encounterField = "encounter"

func (r handler) refreshCommand() chat.Command {
	piece := battle.PieceOption
	piece.Required, piece.About = false, aboutRefreshed
	encounter := chat.Option{Name: encounterField, NameJA: "エンカウンター", About: aboutEditedEncounter, Suggested: true}
	command := r.GMCommand("refresh", "編集を反映", aboutRefresh, refresh, piece, encounter)
	command.Suggest = r.SuggestingToGM(func(l battle.Query) ([]chat.Suggestion, error) {
		if l.Focused != encounterField {
			return battle.SuggestAllPieces(l)
		}
		offers, err := l.Catalogs.Offers(l.Request, library.Query{Kind: pack.Encounters, Typed: l.Values[encounterField]}, l.System)
		among := make([]match.Candidate[pack.ID], len(offers))
		for i, offer := range offers {
			among[i] = match.Candidate[pack.ID]{ID: offer.Heading().ID, Name: offer.Called, Note: offer.Note()}
		}
		return match.Suggestions(among), err
	})
	return command
}

// refresh applies edits in the library to one piece, to an encounter's, or to all.
func refresh(c *battle.Mutation) error {
	pieces := c.Battle.Pieces()
	if typed := c.Values[battle.PieceOption.Name]; typed != "" {
		piece, err := c.FindPiece(typed)
		if pieces = []combat.Piece{piece}; err != nil {
			return err
		}
	} else if c.Values[encounterField] != "" {
		pieces = slices.DeleteFunc(pieces, func(piece combat.Piece) bool { return piece.Side == combat.PCs })
	}
	if len(c.Current().Prompts()) > 0 {
		return chat.Refuse(chat.Code(combat.PromptOpen), whyRefreshLater)
	}
	from, err := editedEncounter(c.Query)
	if err != nil {
		return err
	}
	numbers := simulate.Read(c.Battle)
	var changed, gone []text.Text
	for _, piece := range pieces {
		if from.Catalog, err = catalogOf(c.Query, piece.ID); err != nil {
			return err
		}
		before := definition(c.Query, piece.ID)
		if !c.Battle.(combat.Reviser).Revise(piece.ID, from) {
			gone = append(gone, piece.Name)
		} else if definition(c.Query, piece.ID) != before {
			changed = append(changed, piece.Name)
		}
	}
	missing := text.When(gone != nil, whyNoEntry.With(text.List(gone...)))
	if changed == nil {
		return &chat.Refusal{Code: chat.BadInput, Why: text.Lines(whyNoEdits, missing)}
	}
	if from.Encounter != nil {
		// The title is how the next refresh finds it.
		c.Battle.Base().Title = from.Encounter.Heading().Name
	}
	c.Run.Renewed = true
	c.Run.Tell(msgRefreshed, text.List(changed...))
	if details := text.Lines(simulate.Differences(numbers, simulate.Read(c.Battle)), missing); details != nil {
		c.After = func() (text.Text, []chat.Row) { return details, nil }
	}
	return nil
}

// definition is all that an edit can change of a piece, in words.
func definition(l battle.Query, id combat.PieceID) string {
	world := l.Battle.(skill.World)
	holder := skill.Find(world, id).Holding()
	said := []text.Text{l.Presenter().Sheet(id), l.Presenter().Sheet(combat.NoPiece), text.Literal(fmt.Sprint(l.Battle.Stats(id), holder.Stats))}
	for held, one := range holder.Cards {
		h := heldCard{world.Skills().Card(one.Card), world, holder, held}
		said = append(said, h.Name, h.says())
	}
	return text.Plain(text.Lines(said...), text.JA)
}

// editedEncounter finds the encounter that was named, or else the requester's of the battle's title.
func editedEncounter(l battle.Query) (from combat.Sources, err error) {
	shelf, err := l.Catalogs.ShelfFor(l.Request, l.System)
	if err != nil {
		return from, err
	}
	meant := shelf.Namesakes(pack.Encounters, l.Battle.Base().Title.In(text.JA))
	if typed := l.Values[encounterField]; typed != "" {
		id, err := l.Catalogs.Resolve(l.Request, pack.Encounters, typed, l.System)
		if meant = []*library.Record{shelf.Record(pack.Key{Kind: pack.Encounters, ID: pack.ID(id)})}; err != nil {
			return from, err
		} else if meant[0] == nil {
			return from, chat.Refuse(chat.Unknown, battle.WhyNoSuchEncounter, pack.Quote(typed))
		}
	}
	if i := slices.IndexFunc(meant, func(r *library.Record) bool { return r.Flaw == nil }); i >= 0 {
		from.Encounter, from.Scope = meant[i].Entry, shelf.Scope(meant[i])
	}
	return from, nil
}

var (
	aboutEditedEncounter = text.New("複製したり名前を変えたりしたときの、編集後のエンカウンター", "The edited encounter, if it is a copy or has a new name")
	aboutRefresh         = text.New("ライブラリでの編集を、進行中の戦闘のコマに反映します。ダメージや位置はそのままです", "Apply edits in the library to this battle’s pieces. Their wounds and places stay")
	aboutRefreshed       = text.New("反映するコマ。省くとすべて", "The piece; all of them if left out")
	msgRefreshed         = text.New("🛠️ GM：編集した内容を反映しました（{1}）。", "🛠️ GM: applies edits to {1}.")
	whyRefreshLater      = text.New("質問が開いている間は反映できません。答えが出そろってから、もう一度どうぞ。", "Edits cannot be applied while a prompt is open. Try again once it is answered.")
	whyNoEdits           = text.New("反映する変更はありません。先にキャラクターやエンカウンターを編集してください。", "There is no edit to apply. Edit the character or the encounter first.")
	whyNoEntry           = text.New("元の項目が見つからないコマ：{1}。エンカウンターの名前を変えたときは、「エンカウンター」で指定してください。", "No entry was found for: {1}. If the encounter has a new name, give it as `encounter:`.")
)

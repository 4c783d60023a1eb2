package byhand

import (
	"context"
	"maps"
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// PaletteChanger lets a chat palette change the pieces of a battle.
type PaletteChanger struct{ *battle.Handler }

// ChangeStats carries out a chat palette's line, such as :HP-3, as one step. What is the table's own
// is for whoever may /mark the piece, and the game's stats are for whoever may set them.
func (r PaletteChanger) ChangeStats(ctx context.Context, request chat.Request, id combat.PieceID, changes []palette.Change) (chat.Reply, error) {
	request.Kind, request.Command, request.Token, request.FromPrivate, request.Values = chat.Typed, "roll", "", false, nil
	return r.Mutating(func(c *battle.Mutation) error {
		if err := c.NeedBattle(); err != nil {
			return err
		}
		piece, err := c.FindPiece(string(id))
		if err != nil {
			return err
		}
		if err := c.NeedPiece(id); err != nil {
			return err
		}
		for _, change := range changes {
			if err := changeStat(c, piece, change); err != nil {
				return err
			}
		}
		return nil
	})(ctx, request)
}

func changeStat(c *battle.Mutation, piece combat.Piece, change palette.Change) error {
	value, err := rollChange(c, change)
	if err != nil {
		return err
	}
	own := skill.SortedNames(c.Holder(piece.ID).Stats)
	if i := slices.IndexFunc(own, text.Named(change.Stat).Is); i >= 0 {
		return setOwnStat(c, piece, own[i], value)
	}
	_, ofGame := match.Find(change.Stat, statCandidates(c.Battle.Stats(piece.ID)))
	switch {
	case !ofGame:
		c.Values = map[string]string{markName.Name: change.Stat, markValue.Name: value}
		return setMark(c, piece)
	case !c.IsGM(c.Me()) && !appliesByHand(c.Query):
		return chat.Refuse(chat.Forbidden, whyGamesStat, pack.Quote(change.Stat))
	}
	return setStat(c, piece, change.Stat, value)
}

// rollChange works a change out in the open, and returns it as /gm set takes a value.
func rollChange(c *battle.Mutation, change palette.Change) (string, error) {
	amount, comment, err := bcdice.ParseAmount(change.Expression())
	var n int
	var working text.Text
	if err == nil {
		n, working, err = amount.Roll(c.Run, cond.Either(c.Game.Info().RoundsUp, bcdice.Irisbane, bcdice.Common))
	}
	if err != nil {
		return "", chat.Refuse(chat.BadInput, whyBadChange, pack.Quote(change.Stat), pack.Cause(err))
	}
	if comment != "" {
		if err := c.Speak(adjuster(c.Query), comment); err != nil {
			return "", err
		}
	}
	if working != nil {
		c.Run.Tell(msgAdjusted, adjusterName(c.Query), msgRolls.With(working))
	}
	if change.Sign == "=" {
		return "=" + strconv.Itoa(n), nil
	}
	return text.Plain(text.Signed(n), text.EN), nil
}

// setOwnStat changes a stat of the table's own for the rest of the battle. The sheet keeps its number.
func setOwnStat(c *battle.Mutation, piece combat.Piece, name, typed string) error {
	if !c.Running() {
		return chat.Refuse(chat.BadInput, whySheetsStat, text.Literal(name))
	}
	holder := c.Holder(piece.ID)
	had := holder.Stats[name]
	value, err := newValue(combat.Stat{Value: had, Min: -pack.MaxNumber, Max: pack.MaxNumber}, typed)
	if err != nil {
		return err
	}
	holder.Stats = maps.Clone(holder.Stats)
	holder.Stats[name], c.Actor = value, piece.ID
	tell := c.Run.Tell
	if piece.Side != combat.PCs {
		c.Run.Tell(msgSetSecret, piece.Name)
		tell = c.Run.Whisper
	}
	tell(msgAdjusted, adjusterName(c.Query), msgMarkCount.With(piece.Name, text.Literal(name), text.Int(had), text.Int(value)))
	return nil
}

var (
	whyGamesStat  = text.New("「{1}」はルールで決まる数値で、行動に合わせてボットが増減します。手で変えるときは、GMに頼んでください。", "“{1}” is one of the game’s stats, which the bot changes as you act. To change it by hand, ask the GM.")
	whyBadChange  = text.New("「{1}」を変える量が読めません。{2}\n例：`:HP-3`、`:HP+1D6`、`:HP=10`", "The change to “{1}” cannot be read. {2}\nExamples: `:HP-3`, `:HP+1D6`, `:HP=10`")
	whySheetsStat = text.New("戦闘は終わっています。シートの「{1}」は `/character edit` で変えられます。", "The battle is over. `/character edit` changes “{1}” on the sheet.")
)

package actions

import (
	"context"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

var optionTypes = map[combat.ParamType]chat.OptionType{combat.Numeric: chat.IntegerOption, combat.Flag: chat.BooleanOption}

// actionCommands returns a slash command for every verb of every game.
func (r handler) actionCommands() []chat.Command {
	var commands []chat.Command
	for _, command := range combat.SharedCommands {
		commands = append(commands, r.actionCommand(command, nil))
	}
	for _, game := range r.Tables.Games() {
		for _, command := range game.Info().Commands {
			commands = append(commands, r.actionCommand(command, game))
		}
	}
	return commands
}

// actionCommand ties a verb to the table. only is its game, or nil if every game has it.
func (r handler) actionCommand(command combat.Command, only combat.Game) chat.Command {
	var options []chat.Option
	for _, param := range command.Params {
		options = append(options, chat.Option{
			Name: param.Name, NameJA: param.NameJA, About: param.About,
			Type: optionTypes[param.Type], Required: param.Required, Suggested: param.Type == combat.Listed, Min: 1, Max: param.Max,
		})
	}
	if command.Who != combat.ByAnyone {
		options = append(options, battle.AsOption, battle.SayOption)
	}
	run := r.Mutating(func(c *battle.Mutation) error {
		if err := c.NeedBattle(); err != nil {
			return err
		}
		if only != nil && only.Info().Format.System != c.System {
			return performElsewhere(c, command, only)
		}
		return perform(c, command, combat.NoPiece, typedAction(c.Query, command))
	})
	return chat.Command{
		Path: command.Path, PathJA: command.PathJA, About: command.About, Options: options, Run: run,
		Suggest: r.Suggesting(func(l battle.Query) ([]chat.Suggestion, error) { return suggestSlot(l, command), nil }),
	}
}

// performElsewhere lets the GM see to what carries over in the channel's other game, as by a rest.
func performElsewhere(c *battle.Mutation, command combat.Command, game combat.Game) error {
	if _, played := c.Battles[game.Info().Format.System]; !played || command.Who != combat.ByGM {
		return chat.Refuse(chat.Code(combat.WrongPhase), whyOtherGame, text.Literal(command.Path), game.Info().Name, c.Game.Info().Name)
	}
	if err := c.NeedRightTo(command); err != nil {
		return err
	}
	if err := c.Narrate(combat.NoPiece); err != nil {
		return err
	}
	return c.WithBattleOf(game, func() error {
		if refusal := combat.Apply(c.Battle, c.Run, typedAction(c.Query, command)(combat.NoPiece)); refusal != nil {
			return view.Reason(refusal)
		}
		return nil
	})
}

// typedAction reads a slash command as an action of a given piece, whose names it resolves.
func typedAction(l battle.Query, command combat.Command) func(combat.PieceID) combat.Action {
	return func(piece combat.PieceID) combat.Action {
		a := combat.Action{Verb: command.Verb, Piece: piece}
		for _, param := range command.Params {
			typed := strings.TrimSpace(l.Values[param.Name])
			switch {
			case typed == "" || param.Type == combat.Flag && typed != string(combat.Yes):
				continue
			case param.Type == combat.Listed:
				typed = resolveSlot(l, a, param.Slot, typed)
			case param.Type == combat.Numeric:
				typed = text.Fold(typed)
				if n, err := pack.ParseInt(typed); err == nil {
					typed = string(combat.Number(n))
				}
			}
			a = a.With(param.Slot, typed)
		}
		return a
	}
}

func (r handler) pressAction(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.Mutating(func(c *battle.Mutation) error {
		pressed, err := taggedAction(c.Query)
		if err != nil {
			return err
		}
		pressed.Words = strings.TrimSpace(c.Values[wordsField])
		return perform(c, view.CommandFor(c.Table, pressed.Verb), pressed.Piece, func(piece combat.PieceID) combat.Action {
			a := pressed
			a.Piece = piece
			return a
		})
	})(ctx, request)
}

// perform finds the piece that acts, and does the action or offers what it lacks.
func perform(c *battle.Mutation, command combat.Command, pressed combat.PieceID, actionOf func(combat.PieceID) combat.Action) error {
	pieces, err := actors(c.Query, command, pressed)
	if err != nil {
		return err
	}
	if c.Roll != nil && c.Kind == chat.Typed && command.Verb == combat.Answer && slices.Contains(pieces, c.Roll.Piece) {
		return answerRoll(c, string(actionOf(c.Roll.Piece).Value))
	}
	a, refusal, err := pickActor(c, command, pieces, actionOf)
	if refusal != combat.Incomplete && outdated(c, command, pieces) {
		return c.Stale()
	}
	switch {
	case err != nil:
		return err
	case refusal == combat.Incomplete:
		return offerRest(c, a)
	case refusal != nil:
		return view.RefusedAction(c.Table, a, refusal)
	case c.Roll != nil:
		return answerRoll(c, string(a.Value))
	}
	if err := needWords(c, command, a); err != nil {
		return err
	}
	if err := needConfirmation(c, a); err != nil {
		return err
	}
	if err := c.Narrate(a.Piece); err != nil {
		return err
	}
	c.Act(a)
	if command.Who == combat.ByAnyone {
		c.Anonymous = true
		c.After = func() (text.Text, []chat.Row) { return msgAnonymous, nil }
		// An undo meant for the plea must not take back the step before it.
		c.ForceStep()
	}
	if a.Words != "" {
		c.Quote(a.Piece, a.Words).Declared = true
		c.NameStep(c.StepName)
	}
	return nil
}

// needConfirmation stops a press that would waste or harm, and asks first. A typed command is meant.
func needConfirmation(c *battle.Mutation, a combat.Action) error {
	if c.Kind != chat.Pressed || c.Control.Confirmed() {
		return nil
	}
	warning := c.Game.Warning(c.Battle, a)
	if warning == nil {
		return nil
	}
	return askToConfirm(c, warning, labelAnyway.With(view.Label(c.Table, a).Name))
}

func askToConfirm(c *battle.Mutation, warning, label text.Text) error {
	rows := chat.Rows(c.Stamp().Button(render.ToPanel, "panel", labelCancel), c.Control.ConfirmButton(label))
	return battle.EarlyReply{Reply: chat.Say(c.Whisper(msgWarning.With(warning), rows...))}
}

// outdated is whether a pressed button has gone stale for any piece that it could be for. A plea
// from anyone at all never does, and nor do words that someone has just taken the time to type.
func outdated(c *battle.Mutation, command combat.Command, pieces []combat.PieceID) bool {
	if _, asks := wordsParam(command); asks || c.Kind != chat.Pressed || command.Who == combat.ByAnyone {
		return false
	}
	return slices.ContainsFunc(pieces, func(piece combat.PieceID) bool { return !c.Fresh(piece, c.Control.Clock) })
}

func wordsParam(command combat.Command) (combat.Param, bool) {
	for _, param := range command.Params {
		if param.Slot == combat.WordsSlot {
			return param, true
		}
	}
	return combat.Param{}, false
}

// needWords opens a form for the free text of an action whose button was pressed.
func needWords(c *battle.Mutation, command combat.Command, a combat.Action) error {
	param, asks := wordsParam(command)
	switch {
	case !asks:
		return nil
	case c.Kind == chat.Pressed:
		label := view.Label(c.Table, a)
		return battle.EarlyReply{Reply: chat.Reply{Form: &chat.Form{
			Token: c.Stamp().ActionToken(string(a.Verb), a), Title: label.Name,
			Fields: []chat.Field{{Name: wordsField, Label: param.About, Value: label.Words, Paragraph: true, Required: true, MaxLength: battle.MaxWords}},
		}}}
	default:
		return battle.CheckWords(a.Words)
	}
}

// offerRest shows the ways to finish an action. Narration that came with it is told at once.
func offerRest(c *battle.Mutation, partial combat.Action) error {
	offer, refusal := view.Offer(c.Table, partial)
	if refusal != nil {
		return view.RefusedAction(c.Table, partial, refusal)
	}
	body, rows := render.Offer(offer, c.Control.Page)
	if strings.TrimSpace(c.Values[battle.SayOption.Name]) == "" {
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(body, rows...))}
	}
	c.KeepsButtons = true
	c.After = func() (text.Text, []chat.Row) { return body, rows }
	return c.Narrate(partial.Piece)
}

var (
	whyOtherGame = text.New("`/{1}` は「{2}」のコマンドですが、この戦闘は「{3}」です。`/help` で使えるコマンドを確認できます。", "`/{1}` belongs to {2}, and this battle is {3}. `/help` lists its commands.")
	msgWarning   = text.New("⚠️ {1}", "⚠️ {1}")
	labelAnyway  = text.New("それでも：{1}", "{1} anyway")
	labelCancel  = text.New("やめる", "Cancel")
	msgAnonymous = text.New("卓に伝えました。あなたの名前は表示も記録もされません。", "The table has been told. Your name is neither shown nor stored.")
)

package battle

import (
	"context"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// wordsField is the field of the form that asks for an action's free text.
const wordsField = "text"

var optionTypes = map[combat.ParamType]chat.OptionType{combat.Numeric: chat.IntegerOption, combat.Flag: chat.BooleanOption}

// actionCommands returns a slash command for every verb of every game.
func (r *Handler) actionCommands() []chat.Command {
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
func (r *Handler) actionCommand(command combat.Command, only combat.Game) chat.Command {
	var options []chat.Option
	for _, param := range command.Params {
		options = append(options, chat.Option{
			Name: param.Name, NameJA: param.NameJA, About: param.About,
			Type: optionTypes[param.Type], Required: param.Required, Suggested: param.Type == combat.Listed,
		})
	}
	if command.Who != combat.ByAnyone {
		options = append(options, asOption, sayOption)
	}
	run := r.mutating(func(c *mutation) error {
		if err := c.needBattle(); err != nil {
			return err
		}
		if only != nil && only.Info().Format.System != c.System {
			return c.performElsewhere(command, only)
		}
		return c.perform(command, combat.NoPiece, c.typedAction(command))
	})
	return chat.Command{
		Path: command.Path, PathJA: command.PathJA, About: command.About, Options: options, Run: run,
		Suggest: r.suggesting(func(l query) ([]chat.Suggestion, error) { return l.suggestSlot(command), nil }),
	}
}

// performElsewhere lets the GM see to what carries over in the channel's other game, as by a rest.
func (c *mutation) performElsewhere(command combat.Command, game combat.Game) error {
	if _, played := c.Battles[game.Info().Format.System]; !played || command.Who != combat.ByGM {
		return chat.Refuse(chat.Code(combat.WrongPhase), whyOtherGame, text.Literal(command.Path), game.Info().Name, c.Game.Info().Name)
	}
	if err := c.needRightTo(command); err != nil {
		return err
	}
	if err := c.narrate(combat.NoPiece); err != nil {
		return err
	}
	return c.WithBattleOf(game, func() error {
		if refusal := combat.Apply(c.Battle, c.run, c.typedAction(command)(combat.NoPiece)); refusal != nil {
			return view.Reason(refusal)
		}
		return nil
	})
}

// typedAction reads a slash command as an action of a given piece, whose names it resolves.
func (l query) typedAction(command combat.Command) func(combat.PieceID) combat.Action {
	return func(piece combat.PieceID) combat.Action {
		a := combat.Action{Verb: command.Verb, Piece: piece}
		for _, param := range command.Params {
			typed := strings.TrimSpace(l.Values[param.Name])
			switch {
			case typed == "" || param.Type == combat.Flag && typed != string(combat.Yes):
				continue
			case param.Type == combat.Listed:
				typed = l.resolveSlot(a, param.Slot, typed)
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

func (r *Handler) pressAction(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.mutating(func(c *mutation) error {
		pressed, err := c.taggedAction()
		if err != nil {
			return err
		}
		pressed.Words = strings.TrimSpace(c.Values[wordsField])
		return c.perform(view.CommandFor(c.Table, pressed.Verb), pressed.Piece, func(piece combat.PieceID) combat.Action {
			a := pressed
			a.Piece = piece
			return a
		})
	})(ctx, request)
}

// perform finds the piece that acts, and does the action or offers what it lacks.
func (c *mutation) perform(command combat.Command, pressed combat.PieceID, actionOf func(combat.PieceID) combat.Action) error {
	pieces, err := c.actors(command, pressed)
	if err != nil {
		return err
	}
	if c.Roll != nil && c.Kind == chat.Typed && command.Verb == combat.Answer && slices.Contains(pieces, c.Roll.Piece) {
		return c.answerRoll(string(actionOf(c.Roll.Piece).Value))
	}
	a, refusal, err := c.pickActor(command, pieces, actionOf)
	if refusal != combat.Incomplete && c.outdated(command, pieces) {
		return c.stale()
	}
	switch {
	case err != nil:
		return err
	case refusal == combat.Incomplete:
		return c.offer(a)
	case refusal != nil:
		return view.RefusedAction(c.Table, a, refusal)
	case c.Roll != nil:
		return c.answerRoll(string(a.Value))
	}
	if err := c.needWords(command, a); err != nil {
		return err
	}
	if err := c.needConfirmation(a); err != nil {
		return err
	}
	if err := c.narrate(a.Piece); err != nil {
		return err
	}
	c.act(a)
	if command.Who == combat.ByAnyone {
		c.anonymous = true
		c.after = func() (text.Text, []chat.Row) { return msgAnonymous, nil }
		// An undo meant for the plea must not take back the step before it.
		c.ForceStep()
	}
	if a.Words != "" {
		c.quote(a.Piece, a.Words).Declared = true
		c.NameStep(c.stepName)
	}
	return nil
}

// act has the change do a checked action, and then any others for as long as they are possible.
func (c *mutation) act(steps ...combat.Action) {
	first := steps[0]
	c.piece, c.steps = first.Piece, steps
	c.stepName = text.Pair(view.PieceName(c.Table, first.Piece), view.Label(c.Table, first).Name)
	if view.Label(c.Table, first).Secret {
		c.stepName = wordSecretStep
	}
}

// needConfirmation stops a press that would waste or harm, and asks first. A typed command is meant.
func (c *mutation) needConfirmation(a combat.Action) error {
	if c.Kind != chat.Pressed || c.token.Confirmed() {
		return nil
	}
	warning := c.Game.Warning(c.Battle, a)
	if warning == nil {
		return nil
	}
	return c.askToConfirm(warning, labelAnyway.With(view.Label(c.Table, a).Name))
}

func (c *mutation) askToConfirm(warning, label text.Text) error {
	rows := chat.Rows(c.stamp().Button(render.ToPanel, "panel", labelCancel), c.token.ConfirmButton(label))
	return answered{chat.Say(c.Whisper(msgWarning.With(warning), rows...))}
}

// outdated is whether a pressed button has gone stale for any piece that it could be for. A plea
// from anyone at all never does, and nor do words that someone has just taken the time to type.
func (c *mutation) outdated(command combat.Command, pieces []combat.PieceID) bool {
	if _, asks := wordsParam(command); asks || c.Kind != chat.Pressed || command.Who == combat.ByAnyone {
		return false
	}
	return slices.ContainsFunc(pieces, func(piece combat.PieceID) bool { return !c.Fresh(piece, c.token.Clock) })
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
func (c *mutation) needWords(command combat.Command, a combat.Action) error {
	param, asks := wordsParam(command)
	switch {
	case !asks:
		return nil
	case c.Kind == chat.Pressed:
		label := view.Label(c.Table, a)
		return answered{chat.Reply{Form: &chat.Form{
			Token: c.stamp().ActionToken(string(a.Verb), a), Title: label.Name,
			Fields: []chat.Field{{Name: wordsField, Label: param.About, Value: label.Words, Paragraph: true, Required: true, MaxLength: maxWords}},
		}}}
	default:
		return checkWords(a.Words)
	}
}

// offer shows the ways to finish an action. Narration that came with it is told at once.
func (c *mutation) offer(partial combat.Action) error {
	offer, refusal := view.Offer(c.Table, partial)
	if refusal != nil {
		return view.RefusedAction(c.Table, partial, refusal)
	}
	body, rows := render.Offer(offer, c.token.Page)
	if strings.TrimSpace(c.Values[sayOption.Name]) == "" {
		return answered{chat.Say(c.Whisper(body, rows...))}
	}
	c.keepsButtons = true
	c.after = func() (text.Text, []chat.Row) { return body, rows }
	return c.narrate(partial.Piece)
}

var (
	whyOtherGame   = text.New("`/{1}` は「{2}」のコマンドですが、この戦闘は「{3}」です。`/help` で使えるコマンドを確認できます。", "`/{1}` belongs to {2}, and this battle is {3}. `/help` lists its commands.")
	wordSecretStep = text.New("GMの選択", "the GM’s choice")
	msgWarning     = text.New("⚠️ {1}", "⚠️ {1}")
	labelAnyway    = text.New("それでも：{1}", "{1} anyway")
	labelCancel    = text.New("やめる", "Cancel")
	msgAnonymous   = text.New("卓に伝えました。あなたの名前は表示も記録もされません。", "The table has been told. Your name is neither shown nor stored.")
)

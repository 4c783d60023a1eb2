package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// Board is what everyone may see.
func Board(t *table.Table, paint Painter) render.BoardView {
	v := render.BoardView{
		Stamp: Stamp(t), Lang: t.Lang(), Phase: t.Battle.Base().Phase, Questions: Questions(t),
		Picture: paint.board(t, t.Game, t.Presenter().View(), t.Strikes, t.Lang()),
	}
	switch prompts := t.Current().Prompts(); len(prompts) {
	case 0:
		v.Options = shortcuts(t)
	case 1:
		v.Options = promptOptions(t, prompts[0])
	default:
		v.Options = sharedOptions(t, prompts)
	}
	return v
}

// Questions lists what the table waits for, as everyone may hear it.
func Questions(t *table.Table) []render.Question {
	var questions []render.Question
	prompts := t.Current().Prompts()
	for _, piece := range t.Current().Awaited() {
		q := question(t, piece)
		if prompt, asked := combat.PromptFor(t.Current(), piece); AskedInSecret(t, piece) {
			q.Piece, q.Asks = labelGM, askInSecret
		} else if asked && len(prompts) > 1 {
			q.Hints = hints(t, prompt)
		}
		// How many enemies are asked in secret would be a tell as well.
		if !AskedInSecret(t, piece) || !slices.ContainsFunc(questions, func(other render.Question) bool { return other.Asks == q.Asks }) {
			questions = append(questions, q)
		}
	}
	return questions
}

// AskedInSecret is whether a piece has a prompt whose answers the board leaves out. The table must
// then not learn which piece it is, since that would show who holds a hidden skill.
func AskedInSecret(t *table.Table, piece combat.PieceID) bool {
	prompt, _ := combat.PromptFor(t.Current(), piece)
	return len(publicAnswers(t, prompt)) < len(prompt.Choices)
}

// PublicPiece returns the piece in whose name the table may hear of what it does now.
func PublicPiece(t *table.Table, piece combat.PieceID) combat.PieceID {
	if AskedInSecret(t, piece) {
		return combat.NoPiece
	}
	return piece
}

func publicAnswers(t *table.Table, prompt combat.Prompt) []combat.Action {
	var answers []combat.Action
	for _, choice := range prompt.Choices {
		if a := prompt.Answer(choice); !Label(t, a).Secret {
			answers = append(answers, a)
		}
	}
	return answers
}

func publicPlans(t *table.Table, piece combat.PieceID) []combat.Plan {
	return slices.DeleteFunc(Plans(t, piece), func(plan combat.Plan) bool { return !plan.Public })
}

// shortcuts lists the plans of the piece whose turn it is, then the game's own shortcuts.
func shortcuts(t *table.Table) []render.Option {
	var plans, actions []render.Option
	for _, a := range t.Presenter().Shortcuts() {
		actions = append(actions, actionOption(t, a))
	}
	for _, plan := range publicPlans(t, t.Battle.Turn()) {
		plans = append(plans, planOption(t, plan))
	}
	return fitting(slices.Concat(plans, actions), actions[:min(len(actions), render.PageSize)])
}

// fitting returns the first list that fits on the board, or else a button that offers the answers privately.
func fitting(lists ...[]render.Option) []render.Option {
	for _, options := range lists {
		if len(options) <= render.PageSize {
			return options
		}
	}
	return []render.Option{anyAnswer}
}

var anyAnswer = render.Option{ID: string(combat.Answer), Route: render.ToAct, Action: combat.Action{Verb: combat.Answer}, Label: labelAnswer}

func promptOptions(t *table.Table, prompt combat.Prompt) []render.Option {
	if AskedInSecret(t, prompt.For) {
		return secretOptions(t, prompt)
	}
	piece, _ := combat.FindPiece(t.Battle, prompt.For)
	answers := publicAnswers(t, prompt)
	var options, plans []render.Option
	for _, a := range foldAmounts(answers) {
		option := actionOption(t, a)
		// An enemy's odds rest on what only the GM knows.
		if piece.Side == combat.PCs {
			option.Note = func() text.Text { return note(Label(t, a).Name, odds(t, a)) }
		}
		options = append(options, option)
	}
	for _, plan := range publicPlans(t, prompt.For) {
		plans = append(plans, planOption(t, plan))
	}
	return fitting(slices.Concat(formOptions(t, answers), options, plans), options)
}

// secretOptions are the same whichever enemy is asked, and whatever it holds.
func secretOptions(t *table.Table, prompt combat.Prompt) []render.Option {
	last := prompt.Choices[len(prompt.Choices)-1]
	if !t.Game.Declines(last) {
		return []render.Option{anyAnswer}
	}
	return []render.Option{anyAnswer, forWhoeverPresses(actionOption(t, prompt.Answer(last)), Label(t, prompt.Answer(last)).Name)}
}

func forWhoeverPresses(option render.Option, name text.Text) render.Option {
	option.Action.Piece, option.Label = combat.NoPiece, name
	return option
}

// sharedOptions serves several prompts. A skill's button is its owner's alone; any other is for
// whoever presses it.
func sharedOptions(t *table.Table, prompts []combat.Prompt) []render.Option {
	var shared, skills, plans []render.Option
	for _, prompt := range prompts {
		if AskedInSecret(t, prompt.For) {
			continue
		}
		// A new answer goes in before the next one of its prompt, which keeps each prompt's order.
		at, firstSkill := len(shared), len(skills)
		for _, a := range slices.Backward(publicAnswers(t, prompt)) {
			option := actionOption(t, a)
			switch i := slices.IndexFunc(shared, func(o render.Option) bool { return o.ID == option.ID }); {
			case a.Value.Skill() != "":
				option.Label, option.Owner = text.Pair(PieceName(t, a.Piece), option.Label), t.Runner(a.Piece)
				skills = slices.Insert(skills, firstSkill, option)
			case i >= 0:
				at = i
			default:
				shared = slices.Insert(shared, at, forWhoeverPresses(option, Label(t, a).Name))
			}
		}
		for _, plan := range publicPlans(t, prompt.For) {
			if !hasID(plans, plan.ID) {
				plans = append(plans, forWhoeverPresses(planOption(t, plan), plan.Name))
			}
		}
	}
	return fitting(slices.Concat(shared, plans, skills), slices.Concat(shared, skills))
}

// hints gives what a shared button would have said to one piece alone: its cost, and its odds.
func hints(t *table.Table, prompt combat.Prompt) text.Text {
	piece, _ := combat.FindPiece(t.Battle, prompt.For)
	var all []text.Text
	for _, a := range publicAnswers(t, prompt) {
		if label := Label(t, a); a.Value.Skill() == "" && piece.Side == combat.PCs {
			all = append(all, note(label.Name, label.Cost, odds(t, a)))
		}
	}
	said := text.Join(text.Literal(" / "), all...)
	return text.When(said != nil, labelHints.With(said))
}

var (
	askInSecret = text.New("どうするか選んでください（選択肢は非公開）。", "Choose what to do (the options are private).")
	labelAnswer = text.New("答えを選ぶ", "Answer")
	labelHints  = text.New("［{1}］", "[{1}]")
)

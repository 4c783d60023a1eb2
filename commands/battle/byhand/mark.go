package byhand

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"shinpan/store/table"
)

const (
	maxMarkName   = 20
	maxReminder   = 100
	maxMarkRounds = 99
)

var (
	markName     = chat.Option{Name: "name", NameJA: "名前", About: text.New("カウンターや状態の名前", "The counter’s or the tag’s name"), Required: true, Suggested: true}
	markValue    = chat.Option{Name: "value", NameJA: "値", About: text.New("2、+1、-1 など。0で外し、省くと数のない状態", "Such as 2, +1 or -1. 0 clears it; left out, it is a tag"), Suggested: true}
	markUntil    = chat.Option{Name: "until", NameJA: "期限", About: text.New("いつ外れるか。数ならラウンド数", "When it ends. A number counts rounds"), Suggested: true}
	markReminder = chat.Option{Name: "reminder", NameJA: "メモ", About: text.New("付いている間、毎ラウンド知らせる内容", "What to remind the table of in each round that it lasts")}
)

// markEnds lists the ends that have a word, and markDurations what each means.
var (
	markEnds = []match.Candidate[string]{
		{ID: "round", Name: text.New("このラウンドの終わりまで", "until the end of this round")},
		{ID: "next-round", Name: text.New("次のラウンドの終わりまで", "until the end of the next round")},
		{ID: "turn-start", Name: text.New("そのコマの次のターン開始まで", "until its next turn starts")},
		{ID: "turn", Name: text.New("そのコマのターン終了まで", "until its turn ends")},
		{ID: "battle", Name: text.New("この戦闘の終わりまで", "until the end of the battle")},
		{ID: "session", Name: text.New("セッションの終わりまで", "until the end of the session")},
	}
	markDurations = map[string]skill.Duration{
		"round": {End: skill.EndOfRound}, "next-round": {End: skill.EndOfRound, Rounds: 1}, "turn-start": {End: skill.OwnTurnStart},
		"turn": {End: skill.OwnTurnEnd}, "battle": {End: skill.EndOfBattle}, "session": {End: skill.EndOfSession},
	}
)

func (r handler) markCommands() []chat.Command {
	return []chat.Command{{
		Path: "mark", PathJA: "マーク", About: text.New("コマにカウンターや独自の状態を付けます", "Put a counter or a tag of your own on a piece"),
		Options: []chat.Option{battle.PieceOption, markName, markValue, markUntil, markReminder, battle.SayOption}, Suggest: r.Suggesting(suggestForMark),
		Run: r.Mutating(func(c *battle.Mutation) error {
			if err := c.NeedBattle(); err != nil {
				return err
			}
			piece, err := c.FindPiece(c.Values[battle.PieceOption.Name])
			if err != nil {
				return err
			}
			if err := c.NeedPiece(piece.ID); err != nil {
				return err
			}
			if err := c.Narrate(adjuster(c.Query)); err != nil {
				return err
			}
			return setMark(c, piece)
		}),
	}}
}

func suggestForMark(l battle.Query) ([]chat.Suggestion, error) {
	switch l.Focused {
	case battle.PieceOption.Name:
		return l.SuggestOwnPieces(), nil
	case markUntil.Name:
		return match.Suggestions(markEnds), nil
	case markValue.Name:
		return match.Literals("+1", "-1", "0"), nil
	default:
		return match.Literals(markNames(l)...), nil
	}
}

// markNames lists the marks that are on the board.
func markNames(l battle.Query) (names []string) {
	for _, piece := range l.Battle.Pieces() {
		for _, mark := range l.Holder(piece.ID).Marks {
			names = append(names, mark.Name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// readMarkName takes a name without its brackets, spelt as on the board if it is there already.
func readMarkName(l battle.Query, typed string) (string, error) {
	name := strings.Join(strings.Fields(strings.Trim(strings.TrimSpace(typed), "「」『』【】《》“”")), " ")
	if count := utf8.RuneCountInString(name); count == 0 || count > maxMarkName {
		return "", chat.Refuse(chat.BadInput, whyBadMarkName, text.Int(maxMarkName))
	}
	known := markNames(l)
	if i := slices.IndexFunc(known, text.Named(name).Is); i >= 0 {
		return known[i], nil
	}
	return name, nil
}

// readDuration returns when a mark ends, and that in words. Left out, both are zero.
func readDuration(typed string) (skill.Duration, text.Text, error) {
	if typed == "" {
		return skill.Duration{}, nil, nil
	}
	if i, found := match.Find(typed, markEnds); found {
		return markDurations[markEnds[i].ID], markEnds[i].Name, nil
	}
	rounds, err := pack.ParseInt(strings.TrimRight(text.Fold(typed), " ラウンド間rounds"))
	if err != nil || rounds < 1 || rounds > maxMarkRounds {
		return skill.Duration{}, nil, chat.Refuse(chat.BadInput, whyBadUntil, pack.Quote(typed), text.Int(maxMarkRounds))
	}
	return skill.Duration{End: skill.EndOfRound, Rounds: rounds - 1}, wordForRounds.With(text.Int(rounds)), nil
}

// setMark sets a mark as the options of /mark, or the same fields of a form, say.
func setMark(c *battle.Mutation, piece combat.Piece) error {
	name, err := readMarkName(c.Query, c.Values[markName.Name])
	if err != nil {
		return err
	}
	holder, typed, reminder := c.Holder(piece.ID), strings.TrimSpace(c.Values[markValue.Name]), strings.TrimSpace(c.Values[markReminder.Name])
	had := holder.Marked(name)
	count := max(had, 1)
	if typed != "" {
		if count, err = newValue(combat.Stat{Value: had, Max: pack.MaxNumber}, typed); err != nil {
			return err
		}
	}
	duration, until, err := readDuration(strings.TrimSpace(c.Values[markUntil.Name]))
	isTag := count == 1 && (typed == "" || flagWords[text.Fold(typed)] != "")
	switch {
	case err != nil:
		return err
	case utf8.RuneCountInString(reminder) > maxReminder:
		return chat.Refuse(chat.TooLarge, whyLongReminder, text.Int(maxReminder))
	case had == 0 && count == 0:
		return chat.Refuse(chat.BadInput, whyNoSuchMark, piece.Name, text.Literal(name))
	case !holder.SetMark(skill.Mark{Name: name, Count: count, Tag: isTag, Ending: duration.From(c.Battle.(skill.World), piece.ID, piece.ID)}):
		return chat.Refuse(chat.TooLarge, whyManyMarks, piece.Name, text.Int(skill.MaxMarks))
	}
	what := msgMarkCount.With(piece.Name, text.Literal(name), text.Int(had), text.Int(count))
	if isTag || count == 0 {
		what = cond.Either(isTag, msgFlagOn, msgFlagOff).With(piece.Name, text.Literal(name))
	}
	if reminder != "" || count == 0 {
		c.Reminders = slices.DeleteFunc(c.Reminders, func(r table.Reminder) bool { return r.Piece == piece.ID && r.Mark == name })
	}
	var note text.Text
	if reminder != "" && count > 0 {
		c.Reminders, note = append(c.Reminders, table.Reminder{Piece: piece.ID, Mark: name, Words: reminder}), text.Literal(reminder)
	}
	for i, r := range c.Reminders {
		if r.Piece == piece.ID && r.Mark == name {
			c.Reminders[i].CarriesOver = slices.ContainsFunc(holder.Marks, func(m skill.Mark) bool {
				return m.Name == name && (m.Ending.End == skill.EndOfSession || m.Ending.End == skill.EndOfDay)
			})
		}
	}
	c.Run.Tell(msgAdjusted, adjusterName(c.Query), text.Aside(what, text.List(text.When(count > 0, until), note)))
	// A button's cost or odds may rest on a mark.
	c.Actor = piece.ID
	return nil
}

var (
	wordForRounds   = text.New("{1}ラウンドの間", "for {1} {1|round|rounds}")
	msgMarkCount    = text.New("{1}の「{2}」 {3} → {4}", "{1}, “{2}” {3} → {4}")
	whyBadMarkName  = text.New("名前は1〜{1}文字で書いてください。", "Give it a name of 1 to {1} characters.")
	whyBadUntil     = text.New("{1}は期限として読めません。候補から選ぶか、1〜{2}のラウンド数を書いてください。", "{1} is not an end. Pick one of those suggested, or write a number of rounds from 1 to {2}.")
	whyLongReminder = text.New("メモは{1}文字以内にしてください。", "Keep the reminder to {1} characters.")
	whyNoSuchMark   = text.New("{1}に「{2}」は付いていません。何も変更していません。", "{1} has no “{2}”, so nothing was changed.")
	whyManyMarks    = text.New("{1}に付けられるのは{2}種類までです。先にどれかを0にして外してください。", "{1} has room for {2} kinds. Clear one first, with the value 0.")
)

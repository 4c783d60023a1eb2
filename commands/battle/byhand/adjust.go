package byhand

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"shinpan/render"
)

// The quick buttons for an outcome that the bot cannot work out, which are the GM's and, for a while,
// those of the player whose card it is. A token holds the piece, one of these, and an amount or a stat's tag.
const (
	adjustDamage = "damage"
	adjustHeal   = "heal"
	adjustStat   = "stat"
	adjustMark   = "mark"
	adjustDone   = "done"
)

var quickAmounts = []int{1, 2, 3, 5}

const valueField = "value"

func appliesByHand(l battle.Query) bool { return len(l.LeftTo(l.Me())) > 0 }

// adjuster returns the piece in whose name the user changes the board by hand. A GM does so as NoPiece.
func adjuster(l battle.Query) combat.PieceID {
	if l.IsGM(l.Me()) {
		return combat.NoPiece
	}
	if left := l.LeftTo(l.Me()); len(left) > 0 {
		return left[0].Piece
	}
	return view.Foremost(l.Table, l.Me())
}

func adjusterName(l battle.Query) text.Text {
	name := view.PieceName(l.Table, adjuster(l))
	return cond.Either(l.IsGM(l.Me()), name, wordByHand.With(name))
}

func adjust(c *battle.Mutation) error {
	if err := c.NeedPresentBattle(); err != nil {
		return err
	}
	if !c.IsGM(c.Me()) && !appliesByHand(c.Query) {
		return chat.Refuse(chat.Forbidden, whyNotYourCard)
	}
	id, found := c.TaggedPiece(0)
	piece, _ := combat.FindPiece(c.Battle, id)
	c.After = func() (text.Text, []chat.Row) {
		body, rows := adjustSheet(c.Query, piece)
		return text.Lines(battle.LastLines(c.Events(true), battle.MostRepeated, battle.NoteEarlierOnBoard), leftToMe(c.Query), body), rows
	}
	switch does := c.Control.Arg(1); {
	case does == adjustDone:
		c.Applied(c.Me())
		c.After, c.KeepsButtons = nil, true
		return nil
	case !found || does != "" && id == combat.NoPiece:
		return c.Stale()
	case does == "":
		body, rows := c.After()
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(body, rows...))}
	}
	if err := c.NeedFresh(); err != nil {
		return err
	}
	switch c.Control.Arg(1) {
	case adjustStat:
		return setPickedStat(c, piece)
	case adjustMark:
		return markByForm(c, piece)
	default:
		return adjustLife(c, piece)
	}
}

// leftToMe repeats the words that are being applied, whose message may be far above by now.
func leftToMe(l battle.Query) text.Text {
	var lines []text.Text
	for _, left := range slices.Backward(l.LeftTo(l.Me())) {
		lines = append(lines, text.Quoted(lineLeft.With(view.PieceName(l.Table, left.Piece), left.Card, left.Words)))
	}
	return battle.LastLines(lines, battle.MostRepeated, nil)
}

// adjustable lists the stats that the user may see and set. Of an enemy, a player gets only the statuses.
func adjustable(l battle.Query, piece combat.Piece) []combat.Stat {
	return slices.DeleteFunc(l.Battle.Stats(piece.ID), func(stat combat.Stat) bool {
		return !l.IsGM(l.Me()) && (stat.Hidden || stat.Secret || piece.Side != combat.PCs && !stat.Flag)
	})
}

func markByForm(c *battle.Mutation, piece combat.Piece) error {
	if c.Kind == chat.Submitted {
		return setMark(c, piece)
	}
	until := chat.Field{Name: markUntil.Name, Type: chat.MenuField, Label: labelUntil}
	for _, end := range markEnds {
		until.Items = append(until.Items, chat.MenuItem{Value: end.ID, Label: end.Name})
	}
	return battle.EarlyReply{Reply: chat.Reply{Form: &chat.Form{Token: c.Token, Title: piece.Name, Fields: []chat.Field{
		{Name: markName.Name, Label: markName.About, Required: true, MaxLength: maxMarkName},
		{Name: markValue.Name, Label: labelCount, Help: markValue.About, MaxLength: 10},
		until,
		{Name: markReminder.Name, Label: labelReminder, Help: markReminder.About, MaxLength: maxReminder},
	}}}}
}

func askValue(c *battle.Mutation, piece combat.Piece, label, hint text.Text, what string) error {
	return battle.EarlyReply{Reply: chat.Reply{Form: &chat.Form{
		Token: c.Stamp().Token(render.ToAdjust, "", 0, render.Tag(piece.ID), c.Control.Arg(1), what), Title: piece.Name,
		Fields: []chat.Field{{Name: valueField, Label: label, Hint: hint, Required: true, MaxLength: 30}},
	}}}
}

func adjustLife(c *battle.Mutation, piece combat.Piece) error {
	harming := c.Control.Arg(1) == adjustDamage
	amount := c.Control.Arg(2)
	if c.Kind == chat.Submitted {
		amount = c.Values[valueField]
	} else if amount == "" {
		return askValue(c, piece, cond.Either(harming, wordDamage, wordHeal), amountOption.About, "")
	}
	return deal(c, harming, amount, piece)
}

// setPickedStat flips a flag at once, and asks for any other stat's value.
func setPickedStat(c *battle.Mutation, piece combat.Piece) error {
	tag := cond.Either(c.Kind == chat.Submitted, c.Control.Arg(2), c.Picked)
	stats := adjustable(c.Query, piece)
	i := slices.IndexFunc(stats, func(stat combat.Stat) bool { return render.Tag(stat.ID) == tag })
	switch {
	case i < 0:
		return c.Stale()
	case c.Kind == chat.Submitted:
		return setStat(c, piece, string(stats[i].ID), c.Values[valueField])
	case stats[i].Min == 0 && stats[i].Max == 1:
		return setStat(c, piece, string(stats[i].ID), strconv.Itoa(1-stats[i].Value))
	default:
		return askValue(c, piece, text.Aside(stats[i].Name, text.Int(stats[i].Value)), hintValue, tag)
	}
}

// adjustSheet shows the quick buttons for a piece, or with none the pieces to choose from.
func adjustSheet(l battle.Query, piece combat.Piece) (text.Text, []chat.Row) {
	back := []chat.Button{l.Stamp().MyPanelButton()}
	if !l.IsGM(l.Me()) {
		back = append(back, l.Stamp().Button(render.ToAdjust, "adjust-done", labelDone, "", adjustDone))
	}
	if piece.ID == combat.NoPiece {
		var buttons []chat.Button
		for _, p := range l.Battle.Pieces() {
			buttons = append(buttons, l.Stamp().Button(render.ToAdjust, "piece:"+string(p.ID), p.Name, render.Tag(p.ID)))
		}
		return askAdjustWhom, l.Stamp().Pages(buttons, l.Control.Page, back, render.ToAdjust)
	}
	stats := adjustable(l, piece)
	rows := []chat.Row{amountRow(l, piece, adjustDamage, wordDamage, chat.Danger), amountRow(l, piece, adjustHeal, wordHeal, chat.Success)}
	for some := range slices.Chunk(stats[:min(len(stats), 2*chat.MaxMenuItems)], chat.MaxMenuItems) {
		id := adjustStat + strconv.Itoa(len(rows)-1)
		menu := &chat.Menu{ID: id, Token: l.Stamp().Token(render.ToAdjust, id, 0, render.Tag(piece.ID), adjustStat), Hint: hintStat}
		for _, stat := range some {
			menu.Items = append(menu.Items, chat.MenuItem{Value: render.Tag(stat.ID), Label: text.Aside(stat.Name, text.Int(stat.Value))})
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	mark := l.Stamp().Button(render.ToAdjust, adjustMark, labelMark, render.Tag(piece.ID), adjustMark)
	rows = append(rows, chat.Rows(append([]chat.Button{mark, l.Stamp().Button(render.ToAdjust, "adjust", labelOtherPiece)}, back...)...)...)
	life := l.Battle.Stats(piece.ID)[0]
	return msgAdjusting.With(text.Aside(text.Bold(piece.Name), text.When(l.IsGM(l.Me()) || !life.Hidden, text.Words(life.Name, text.Int(life.Value))))), rows
}

func amountRow(l battle.Query, piece combat.Piece, does string, word text.Text, style chat.Style) chat.Row {
	var row chat.Row
	button := func(id string, label text.Text, amount string) {
		one := l.Stamp().Button(render.ToAdjust, id, label, render.Tag(piece.ID), does, amount)
		one.Style = style
		row.Buttons = append(row.Buttons, one)
	}
	for _, n := range quickAmounts {
		button(does+":"+strconv.Itoa(n), text.Words(word, text.Int(n)), strconv.Itoa(n))
	}
	button(does, labelTyped.With(word), "")
	return row
}

var (
	lineLeft        = text.New("📝 {1}《{2}》{3}", "📝 {1}, “{2}”: {3}")
	askAdjustWhom   = text.New("どのコマに反映しますか？", "Which piece does it apply to?")
	msgAdjusting    = text.New("{1}を調整します。ダメージと回復にはルールが適用されます。", "Adjusting {1}. Damage and healing go through the rules.")
	msgAdjusted     = text.New("🛠️ {1}：{2}", "🛠️ {1}: {2}")
	wordByHand      = text.New("{1}（手動）", "{1}, by hand")
	whyNotYourCard  = text.New("結果を反映できるのは、GMと、手で処理するカードを使ったばかりのプレイヤーです。GMに頼んでください。", "Only the GM, or a player whose card has just left something to apply by hand, can do that. Ask the GM.")
	labelMark       = text.New("カウンター・状態…", "Counter or tag…")
	labelCount      = text.New("数", "Count")
	labelUntil      = text.New("期限", "End")
	labelReminder   = text.New("メモ", "Reminder")
	labelDone       = text.New("反映を終える", "Done applying")
	wordDamage      = text.New("ダメージ", "Damage")
	wordHeal        = text.New("回復", "Heal")
	labelTyped      = text.New("{1}を入力…", "{1}…")
	labelOtherPiece = text.New("別のコマ", "Another piece")
	hintStat        = text.New("数値や状態を変える", "Change a stat or status")
	hintValue       = text.New("7、+2、-2 など", "Such as 7, +2 or -2")
)

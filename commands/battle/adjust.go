package battle

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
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

func (l query) appliesByHand() bool { return len(l.LeftTo(l.me())) > 0 }

// adjuster returns the piece in whose name the user changes the board by hand. A GM does so as NoPiece.
func (l query) adjuster() combat.PieceID {
	if l.IsGM(l.me()) {
		return combat.NoPiece
	}
	if left := l.LeftTo(l.me()); len(left) > 0 {
		return left[0].Piece
	}
	return view.Foremost(l.Table, l.me())
}

func (l query) adjusterName() text.Text {
	name := view.PieceName(l.Table, l.adjuster())
	return either(l.IsGM(l.me()), name, wordByHand.With(name))
}

func adjust(c *mutation) error {
	if err := c.needPresentBattle(); err != nil {
		return err
	}
	if !c.IsGM(c.me()) && !c.appliesByHand() {
		return chat.Refuse(chat.Forbidden, whyNotYourCard)
	}
	id, found := c.taggedPiece(0)
	piece, _ := combat.FindPiece(c.Battle, id)
	c.after = func() (text.Text, []chat.Row) {
		body, rows := c.adjustSheet(piece)
		return text.Lines(lastLines(c.events(true), mostRepeated, noteEarlierOnBoard), c.leftToMe(), body), rows
	}
	switch does := c.token.Arg(1); {
	case does == adjustDone:
		c.Applied(c.me())
		c.after, c.keepsButtons = nil, true
		return nil
	case !found || does != "" && id == combat.NoPiece:
		return c.stale()
	case does == "":
		body, rows := c.after()
		return answered{chat.Say(c.Whisper(body, rows...))}
	}
	if err := c.needFresh(); err != nil {
		return err
	}
	switch c.token.Arg(1) {
	case adjustStat:
		return c.adjustStat(piece)
	case adjustMark:
		return c.adjustMark(piece)
	default:
		return c.adjustLife(piece)
	}
}

// leftToMe repeats the words that are being applied, whose message may be far above by now.
func (l query) leftToMe() text.Text {
	var lines []text.Text
	for _, left := range slices.Backward(l.LeftTo(l.me())) {
		lines = append(lines, text.Quoted(lineLeft.With(view.PieceName(l.Table, left.Piece), left.Card, left.Words)))
	}
	return lastLines(lines, mostRepeated, nil)
}

// adjustable lists the stats that the user may see and set. Of an enemy, a player gets only the statuses.
func (l query) adjustable(piece combat.Piece) []combat.Stat {
	return slices.DeleteFunc(l.Battle.Stats(piece.ID), func(stat combat.Stat) bool {
		return !l.IsGM(l.me()) && (stat.Hidden || stat.Secret || piece.Side != combat.PCs && !stat.Flag)
	})
}

func (c *mutation) adjustMark(piece combat.Piece) error {
	if c.Kind == chat.Submitted {
		return c.mark(piece)
	}
	until := chat.Field{Name: markUntil.Name, Type: chat.MenuField, Label: labelUntil}
	for _, end := range markEnds {
		until.Items = append(until.Items, chat.MenuItem{Value: end.id, Label: end.name})
	}
	return answered{chat.Reply{Form: &chat.Form{Token: c.Token, Title: piece.Name, Fields: []chat.Field{
		{Name: markName.Name, Label: markName.About, Required: true, MaxLength: maxMarkName},
		{Name: markValue.Name, Label: labelCount, Help: markValue.About, MaxLength: 10},
		until,
		{Name: markReminder.Name, Label: labelReminder, Help: markReminder.About, MaxLength: maxReminder},
	}}}}
}

func (c *mutation) askValue(piece combat.Piece, label, hint text.Text, what string) error {
	return answered{chat.Reply{Form: &chat.Form{
		Token: c.stamp().Token(render.ToAdjust, "", 0, render.Tag(piece.ID), c.token.Arg(1), what), Title: piece.Name,
		Fields: []chat.Field{{Name: valueField, Label: label, Hint: hint, Required: true, MaxLength: 30}},
	}}}
}

func (c *mutation) adjustLife(piece combat.Piece) error {
	harming := c.token.Arg(1) == adjustDamage
	amount := c.token.Arg(2)
	if c.Kind == chat.Submitted {
		amount = c.Values[valueField]
	} else if amount == "" {
		return c.askValue(piece, either(harming, wordDamage, wordHeal), amountOption.About, "")
	}
	return c.deal(harming, amount, piece)
}

// adjustStat flips a flag at once, and asks for any other stat's value.
func (c *mutation) adjustStat(piece combat.Piece) error {
	tag := either(c.Kind == chat.Submitted, c.token.Arg(2), c.Picked)
	stats := c.adjustable(piece)
	i := slices.IndexFunc(stats, func(stat combat.Stat) bool { return render.Tag(stat.ID) == tag })
	switch {
	case i < 0:
		return c.stale()
	case c.Kind == chat.Submitted:
		return c.set(piece, string(stats[i].ID), c.Values[valueField])
	case stats[i].Min == 0 && stats[i].Max == 1:
		return c.set(piece, string(stats[i].ID), strconv.Itoa(1-stats[i].Value))
	default:
		return c.askValue(piece, text.Aside(stats[i].Name, text.Int(stats[i].Value)), hintValue, tag)
	}
}

// adjustSheet shows the quick buttons for a piece, or with none the pieces to choose from.
func (l query) adjustSheet(piece combat.Piece) (text.Text, []chat.Row) {
	back := []chat.Button{l.stamp().MyPanelButton()}
	if !l.IsGM(l.me()) {
		back = append(back, l.stamp().Button(render.ToAdjust, "adjust-done", labelDone, "", adjustDone))
	}
	if piece.ID == combat.NoPiece {
		var buttons []chat.Button
		for _, p := range l.Battle.Pieces() {
			buttons = append(buttons, l.stamp().Button(render.ToAdjust, "piece:"+string(p.ID), p.Name, render.Tag(p.ID)))
		}
		return askAdjustWhom, l.stamp().Pages(buttons, l.token.Page, back, render.ToAdjust)
	}
	stats := l.adjustable(piece)
	rows := []chat.Row{l.amountRow(piece, adjustDamage, wordDamage, chat.Danger), l.amountRow(piece, adjustHeal, wordHeal, chat.Success)}
	for some := range slices.Chunk(stats[:min(len(stats), 2*chat.MaxMenuItems)], chat.MaxMenuItems) {
		id := adjustStat + strconv.Itoa(len(rows)-1)
		menu := &chat.Menu{ID: id, Token: l.stamp().Token(render.ToAdjust, id, 0, render.Tag(piece.ID), adjustStat), Hint: hintStat}
		for _, stat := range some {
			menu.Items = append(menu.Items, chat.MenuItem{Value: render.Tag(stat.ID), Label: text.Aside(stat.Name, text.Int(stat.Value))})
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	mark := l.stamp().Button(render.ToAdjust, adjustMark, labelMark, render.Tag(piece.ID), adjustMark)
	rows = append(rows, chat.Rows(append([]chat.Button{mark, l.stamp().Button(render.ToAdjust, "adjust", labelOtherPiece)}, back...)...)...)
	life := l.Battle.Stats(piece.ID)[0]
	return msgAdjusting.With(text.Aside(text.Bold(piece.Name), text.When(l.IsGM(l.me()) || !life.Hidden, text.Words(life.Name, text.Int(life.Value))))), rows
}

func (l query) amountRow(piece combat.Piece, does string, word text.Text, style chat.Style) chat.Row {
	var row chat.Row
	button := func(id string, label text.Text, amount string) {
		one := l.stamp().Button(render.ToAdjust, id, label, render.Tag(piece.ID), does, amount)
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

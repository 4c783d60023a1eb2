package battle

import (
	"context"
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// The GM's quick buttons, for an outcome that the bot cannot work out. A token holds the piece,
// one of these, and an amount or a stat's tag.
const (
	adjustDamage = "damage"
	adjustHeal   = "heal"
	adjustStat   = "stat"
)

var quickAmounts = []int{1, 2, 3, 5}

const valueField = "value"

func (r *Handler) pressAdjust(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.asGM(func(c *mutation) error {
		id, found := c.taggedPiece(0)
		piece, _ := combat.FindPiece(c.Battle, id)
		sheet := func() (text.Text, []chat.Row) { return c.adjustSheet(piece) }
		switch {
		case !found:
			return c.stale()
		case c.token.Arg(1) == "":
			body, rows := sheet()
			return answered{chat.Say(c.Whisper(body, rows...))}
		}
		if err := c.needFresh(); err != nil {
			return err
		}
		c.after = sheet
		if c.token.Arg(1) == adjustStat {
			return c.adjustStat(piece)
		}
		return c.adjustLife(piece)
	})(ctx, request)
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
	return c.deal(either(harming, c.Battle.Damage, c.Battle.Heal), amount, piece)
}

// adjustStat flips a flag at once, and asks for any other stat's value.
func (c *mutation) adjustStat(piece combat.Piece) error {
	tag := either(c.Kind == chat.Submitted, c.token.Arg(2), c.Picked)
	stats := c.Battle.Stats(piece.ID)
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
	if piece.ID == combat.NoPiece {
		var buttons []chat.Button
		for _, p := range l.Battle.Pieces() {
			buttons = append(buttons, l.stamp().Button(render.ToAdjust, "piece:"+string(p.ID), p.Name, render.Tag(p.ID)))
		}
		return askAdjustWhom, l.stamp().Pages(buttons, l.token.Page, back, render.ToAdjust)
	}
	stats := l.Battle.Stats(piece.ID)
	rows := []chat.Row{l.amountRow(piece, adjustDamage, wordDamage, chat.Danger), l.amountRow(piece, adjustHeal, wordHeal, chat.Success)}
	for some := range slices.Chunk(stats[:min(len(stats), 2*chat.MaxMenuItems)], chat.MaxMenuItems) {
		id := adjustStat + strconv.Itoa(len(rows)-1)
		menu := &chat.Menu{ID: id, Token: l.stamp().Token(render.ToAdjust, id, 0, render.Tag(piece.ID), adjustStat), Hint: hintStat}
		for _, stat := range some {
			menu.Items = append(menu.Items, chat.MenuItem{Value: render.Tag(stat.ID), Label: text.Aside(stat.Name, text.Int(stat.Value))})
		}
		rows = append(rows, chat.Row{Menu: menu})
	}
	rows = append(rows, chat.Rows(append(back, l.stamp().Button(render.ToAdjust, "adjust", labelOtherPiece))...)...)
	return msgAdjusting.With(piece.Name, stats[0].Name, text.Int(stats[0].Value)), rows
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
	askAdjustWhom   = text.New("どのコマに反映しますか？", "Which piece does it apply to?")
	msgAdjusting    = text.New("**{1}**（{2} {3}）を調整します。ダメージと回復にはルールが適用されます。", "Adjusting **{1}** ({2} {3}). Damage and healing go through the rules.")
	wordDamage      = text.New("ダメージ", "Damage")
	wordHeal        = text.New("回復", "Heal")
	labelTyped      = text.New("{1}を入力…", "{1}…")
	labelOtherPiece = text.New("別のコマ", "Another piece")
	hintStat        = text.New("数値や状態を変える", "Change a stat or status")
	hintValue       = text.New("7、+2、-2 など", "Such as 7, +2 or -2")
)

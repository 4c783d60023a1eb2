package bcdice

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on a random table.
const (
	MaxTableRows = 1000
	MaxRowLength = 1000
)

// RandomTable is one in BCDice's original-table format: a name, its dice, then 1:result lines.
type RandomTable struct {
	Name string `json:"name"`
	// Dice is nDm, or D66 with any letter for its order.
	Dice string `json:"dice"`
	Rows []Row  `json:"rows"`
}

// Row is the result for a run of rolls.
type Row struct {
	From   int    `json:"from"`
	To     int    `json:"to"`
	Result string `json:"result"`
}

var (
	tableDice = regexp.MustCompile(`^(?:D66[ASDN]?|(\d{0,3})D(\d{1,5}))$`)
	rowRolls  = regexp.MustCompile(`^(\d{1,7})(?: *[-~〜] *(\d{1,7}))?$`)
)

// ParseTables reads one table, or up to most in a row, from clean text.
func ParseTables(source string, most int) ([]RandomTable, *pack.Problem) {
	var tables []RandomTable
	var starts []int
	lines := strings.Split(source, "\n")
	for i := 0; i < len(lines); i++ {
		line, next := strings.TrimSpace(lines[i]), i+1
		if line == "" {
			continue
		}
		for next < len(lines) && strings.TrimSpace(lines[next]) == "" {
			next++
		}
		var why text.Text
		switch {
		case len(tables) > most:
			why = msgManyTables.With(text.Int(most))
		case next < len(lines) && tableDice.MatchString(fold(lines[next])):
			tables, starts = append(tables, RandomTable{Name: line, Dice: fold(lines[next])}), append(starts, i+1)
			i = next
		case tables == nil:
			why = msgNoHeading
		default:
			why = tables[len(tables)-1].add(line)
		}
		if why != nil {
			return nil, &pack.Problem{Line: i + 1, Why: why}
		}
	}
	if tables == nil {
		return nil, &pack.Problem{Why: msgNoHeading}
	}
	for i, table := range tables {
		if why := table.check(); why != nil {
			return nil, &pack.Problem{Line: starts[i], Why: why}
		}
	}
	return tables, nil
}

func (t *RandomTable) add(line string) text.Text {
	colon := strings.IndexAny(line, ":：\t")
	found := rowRolls.FindStringSubmatch(fold(line[:max(colon, 0)]))
	if found == nil {
		return msgBadRow.With(pack.Quote(line))
	}
	row := Row{Result: strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(line[colon:], ":"), "："))}
	row.From, _ = strconv.Atoi(found[1]) // the pattern allows only digits
	row.To, _ = strconv.Atoi(cmp.Or(found[2], found[1]))
	switch {
	case text.Length(row.Result) > MaxRowLength:
		return msgTooLong.With(text.Int(MaxRowLength))
	case len(t.Rows) >= MaxTableRows:
		return msgManyRows.With(text.Int(MaxTableRows))
	}
	t.Rows = append(t.Rows, row)
	return nil
}

// handful is the dice of a table that adds them up, and zero for a D66 one.
func (t RandomTable) handful() (h handful) {
	if found := tableDice.FindStringSubmatch(t.Dice); found[2] != "" {
		h.count, _ = strconv.Atoi(cmp.Or(found[1], "1")) // the pattern allows only digits
		h.sides, _ = strconv.Atoi(found[2])
	}
	return h
}

// rolls lists what the table's dice can come to, in order.
func (t RandomTable) rolls() (rolls []int) {
	if order, ok := strings.CutPrefix(t.Dice, "D66"); ok && t.handful().sides == 0 {
		for i := range 36 {
			rolls = append(rolls, tensAndOnes(i/6+1, i%6+1, order))
		}
		slices.Sort(rolls)
		return slices.Compact(rolls)
	}
	for h, n := t.handful(), 0; n <= h.count*(h.sides-1) && n <= MaxSides; n++ {
		rolls = append(rolls, h.count+n)
	}
	return rolls
}

func (t RandomTable) check() text.Text {
	rolls := t.rolls()
	if h := t.handful(); len(rolls) == 0 || rolls[0] == 0 || h.count > MaxDice || len(rolls) > MaxSides {
		return msgTableDice.With(text.Literal(t.Dice))
	}
	if text.Length(t.Name) > pack.MaxName || !text.Visible(t.Name) {
		return msgTableName.With(text.Int(pack.MaxName))
	}
	if _, err := Parse(t.Name); err == nil {
		return msgNameRolls.With(text.Literal(t.Name))
	}
	given := make([]bool, len(rolls))
	for _, row := range t.Rows {
		from, first := slices.BinarySearch(rolls, row.From)
		to, last := slices.BinarySearch(rolls, row.To)
		if !first || !last || from > to {
			return msgNoSuchRoll.With(text.Literal(t.Name), text.Literal(t.Dice), text.Literal(row.rolls()))
		}
		for i := from; i <= to; i++ {
			if given[i] {
				return msgRollTwice.With(text.Literal(t.Name), text.Int(rolls[i]))
			}
			given[i] = true
		}
	}
	if i := slices.Index(given, false); i >= 0 {
		return msgRollMissing.With(text.Literal(t.Name), text.Int(rolls[i]))
	}
	return nil
}

func (r Row) rolls() string {
	if r.From == r.To {
		return strconv.Itoa(r.From)
	}
	return fmt.Sprint(r.From, "-", r.To)
}

// String writes the table as ParseTables reads it.
func (t RandomTable) String() string {
	lines := []string{t.Name, t.Dice}
	for _, row := range t.Rows {
		lines = append(lines, row.rolls()+":"+row.Result)
	}
	return strings.Join(lines, "\n")
}

func (t RandomTable) throw(r *roller) Throw {
	var rolled int
	if h := t.handful(); h.sides > 0 {
		rolled = total(r.roll(h.count, h.sides))
	} else {
		rolled = r.rollD66(strings.TrimPrefix(t.Dice, "D66"))
	}
	throw := Throw{Asked: text.Literal(fmt.Sprintf("%s(%d)", t.Name, rolled))}
	for _, row := range t.Rows {
		if row.From <= rolled && rolled <= row.To {
			throw.Steps = []text.Text{text.Literal(strings.ReplaceAll(row.Result, `\n`, "\n"))}
		}
	}
	return throw
}

// findTable reads the longest name of a table that starts the line. What follows is a comment.
func findTable(typed string, find func(name string) *RandomTable) (throw thrower, comment string) {
	for _, at := range slices.Backward(word.FindAllStringIndex(typed, -1)) {
		if table := find(typed[:at[1]]); table != nil {
			return table.throw, strings.TrimSpace(typed[at[1]:])
		}
	}
	return nil, ""
}

var (
	msgNoHeading   = text.New("1行目に表の名前、2行目に `1D6` や `D66` などのダイス、続けて `1:結果` の形で書いてください。", "Write the table’s name on the first line, dice such as `1D6` or `D66` on the second, then lines of `1:result`.")
	msgBadRow      = text.New("「{1}」を読めません。`1:結果` や `1-3:結果` の形で書いてください。結果の中の改行は `\\n` と書きます。", "“{1}” cannot be read. Write `1:result` or `1-3:result`, with `\\n` for a line break in a result.")
	msgManyRows    = text.New("表は {1} 行までです。2つに分けてください。", "A table has {1} rows at most. Split it in two.")
	msgManyTables  = text.New("表は {1} 個までです。減らしてください。", "There can be {1} tables at most. Leave some out.")
	msgNameRolls   = text.New("「{1}」はダイスの式として読めるので、表の名前にできません。別の名前にしてください。", "“{1}” reads as dice, so it cannot name a table. Pick another name.")
	msgTableDice   = text.New("{1} は表のダイスにできません。`1D6`、`2D6`、`1D100`、`D66` などにしてください。", "A table cannot be rolled with {1}. Use dice such as `1D6`, `2D6`, `1D100` or `D66`.")
	msgTableName   = text.New("表の名前は 1〜{1} 文字にしてください。", "Give the table a name of 1 to {1} characters.")
	msgNoSuchRoll  = text.New("{1}：{2} で {3} は出ません。その行かダイスを直してください。", "{1}: {2} cannot roll {3}. Change that row, or the dice.")
	msgRollTwice   = text.New("{1}：出目 {2} の行が2つあります。1つにしてください。", "{1}: two rows are for a roll of {2}. Keep one.")
	msgRollMissing = text.New("{1}：出目 {2} の行がありません。すべての出目に行を書いてください。", "{1}: no row is for a roll of {2}. Give every roll a row.")
)

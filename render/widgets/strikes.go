package widgets

import (
	"image"
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/store"
)

const (
	strikeRow     = 56
	maxStrikeRows = 4
	strikePadding = 6
)

// The columns of a row, from the left margin: attacker, dice, arrow, target, then the result.
const (
	diceLeft   = 262
	arrowLeft  = 566
	targetLeft = 606
	resultLeft = 872
)

// strikeLine is one target of a strike. The first of each strike also shows its attacker and dice.
type strikeLine struct {
	store.Strike
	target store.Target
	first  bool
	// more counts the targets after it that have no room.
	more int
}

// strikeLines takes as many of the latest strikes as fit whole, and at least part of the last.
func (s Scene) strikeLines() []strikeLine {
	var lines []strikeLine
	for _, strike := range slices.Backward(s.Strikes) {
		if len(lines) > 0 && len(lines)+len(strike.Targets) > maxStrikeRows {
			break
		}
		own := make([]strikeLine, min(len(strike.Targets), maxStrikeRows))
		for i := range own {
			own[i] = strikeLine{Strike: strike, target: strike.Targets[i], first: i == 0}
		}
		if len(own) > 0 {
			own[len(own)-1].more = len(strike.Targets) - len(own)
		}
		lines = append(own, lines...)
	}
	return lines
}

// StrikesHeight returns the room that DrawStrikes takes, with the gap before it.
func (s Scene) StrikesHeight() int {
	if rows := len(s.strikeLines()); rows > 0 {
		return rows*strikeRow + 4*strikePadding
	}
	return 0
}

// DrawStrikes shows what has just happened: who struck whom, the dice and the damage.
func (s Surface) DrawStrikes(top int) {
	lines := s.strikeLines()
	if len(lines) == 0 {
		return
	}
	area := canvas.Rect(Margin, top+2*strikePadding, Inner, len(lines)*strikeRow+2*strikePadding)
	s.Draw(canvas.Box{Radius: 14}, area, canvas.Gold.At(3))
	s.Draw(canvas.Box{Radius: 14, Line: 2}, area, canvas.Gold.At(12))
	for i, line := range lines {
		y := area.Min.Y + strikePadding + i*strikeRow
		column := func(left, right int) image.Rectangle { return image.Rect(Margin+left, y, Margin+right, y+strikeRow) }
		if line.first {
			s.actor(line.By, false, column(12, diceLeft-8))
			s.dice(line.Roll, column(diceLeft, arrowLeft-6))
		}
		if line.more > 0 {
			s.Text(s.Say(andMore.With(text.Int(line.more))), column(12, arrowLeft-12), canvas.Style{Size: Body, Color: canvas.Muted, Align: canvas.Right})
		}
		s.Draw(Play, canvas.Around(canvas.Middle(column(arrowLeft, targetLeft-8)), 26, 26), canvas.Gold.At(canvas.Pure))
		s.actor(line.target.Actor, line.target.Down, column(targetLeft, resultLeft-6))
		s.result(line, column(resultLeft, Inner-12))
	}
}

// actor strikes the name out of one who is down.
func (s Surface) actor(a store.Actor, down bool, area image.Rectangle) {
	const side = 50
	name := s.Say(a.Name)
	if face := s.Face(a.Portrait, SideHue(a.Side)); face.Pictured() {
		face.Gray = down
		s.Portrait(face, name, canvas.Rect(area.Min.X, canvas.Middle(area).Y-side/2, side, side))
		area.Min.X += side + 8
	}
	if taken := s.Text(name, area, canvas.Style{Size: 30, Color: canvas.Bone}); down {
		s.Fill(canvas.Around(canvas.Middle(taken), taken.Dx()+8, 3), canvas.Crimson.At(canvas.Pure))
	}
}

// SideHue returns the hue of a side.
func SideHue(side combat.Side) canvas.Hue {
	if side == combat.PCs {
		return canvas.Teal
	}
	return canvas.Crimson
}

// dice draws a roll's dice, solid if they count and hollow if not. Too many for that are counted.
func (s Surface) dice(roll *combat.Roll, area image.Rectangle) {
	const largest, smallest = 48, 36
	if roll == nil || len(roll.Dice) == 0 {
		return
	}
	pitch := min(area.Dx()/len(roll.Dice), largest+5)
	if pitch < smallest {
		successes := len(slices.DeleteFunc(slices.Clone(roll.Dice), func(face int) bool { return !roll.Counts(face) }))
		s.Text(s.Say(manyDice.With(text.Int(len(roll.Dice)), text.Int(successes))), area, canvas.Style{Size: 30, Color: canvas.Bone, Align: canvas.Center})
		return
	}
	at := image.Pt(canvas.Middle(area).X-pitch*(len(roll.Dice)-1)/2, canvas.Middle(area).Y)
	for _, face := range roll.Dice {
		die := canvas.Around(at, pitch-4, pitch-4)
		if roll.Counts(face) {
			s.Die(die, face, canvas.Bone, canvas.Night)
		} else {
			s.Draw(canvas.Box{Radius: float64(die.Dx()) / 5, Line: 2}, die, canvas.Ash.At(17))
			s.Draw(Pips(face), die, canvas.Ash.At(canvas.Pure))
		}
		at.X += pitch
	}
}

func (s Surface) result(line strikeLine, area image.Rectangle) {
	style := canvas.Style{Size: 30, Color: canvas.Muted, Align: canvas.Right}
	if !line.target.Hurt {
		s.Text(s.Say(verdicts[line.Roll.Verdict]), area, style)
		return
	}
	style.Size, style.Color = 46, canvas.Crimson.At(canvas.Pure+2)
	figure := "0"
	if line.target.Damage > 0 {
		figure = "−" + strconv.Itoa(line.target.Damage)
	}
	if line.first && line.Roll != nil && line.Roll.Verdict == combat.Critical {
		style.Color = canvas.Gold.At(canvas.Pure)
		s.Draw(Star, canvas.Rect(area.Min.X, canvas.Middle(area).Y-20, 40, 40), style.Color)
		area.Min.X += 42
	}
	s.Text(figure, area, style)
}

// StrikesAlt says in words what DrawStrikes shows, or returns nil.
func (s Scene) StrikesAlt() text.Text {
	var said []text.Text
	for _, line := range s.strikeLines() {
		var dice, result text.Text
		if line.Roll != nil {
			dice, result = text.When(line.first && len(line.Roll.Dice) > 0, altDice.With(text.Ints(line.Roll.Dice))), verdicts[line.Roll.Verdict]
		}
		if line.target.Hurt {
			result = altDamage.With(text.Int(line.target.Damage))
		}
		said = append(said, text.Aside(text.Join(text.Literal(" → "), line.By.Name.OrNil(), line.target.Name), text.List(dice, result)))
	}
	return text.When(said != nil, text.Pair(altLatest, text.List(said...)))
}

var (
	verdicts = map[combat.Verdict]text.Text{
		combat.Miss: text.New("失敗", "miss"), combat.Hit: text.New("成功", "hit"), combat.Critical: text.New("クリティカル", "critical"),
	}
	manyDice  = text.New("ダイス{1}個・成功{2}", "{2} of {1} dice")
	andMore   = text.New("ほか{1}体と", "{1} more, and")
	altLatest = text.New("直前", "Just now")
	altDice   = text.New("出目{1}", "dice {1}")
	altDamage = text.New("{1}ダメージ", "{1} damage")
)

package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Stat is a number that a modifier changes.
type Stat string

// The stats. SkillCost is that of act skills, and MoveCost that of a whole move.
const (
	AttackPower Stat = "power"
	Dice        Stat = "dice"
	Threshold   Stat = "threshold"
	Barrier     Stat = "barrier"
	DamageDealt Stat = "damage_dealt"
	DamageTaken Stat = "damage_taken"
	SkillCost   Stat = "skill_cost"
	MoveCost    Stat = "move_cost"
	FaceCost    Stat = "face_cost"
	CenterCost  Stat = "center_cost"
)

// Words implements pack.Enum.
func (Stat) Words() []string {
	return words(AttackPower, Dice, Threshold, Barrier, DamageDealt, DamageTaken, SkillCost, MoveCost, FaceCost, CenterCost)
}

// defensive stats spend UntilAttack on an attack received, the others on one made.
func (s Stat) defensive() bool { return s == Barrier || s == DamageTaken }

// Duration is how long a modifier lasts.
type Duration string

// The durations.
const (
	UntilAttack Duration = "attack"
	UntilRound  Duration = "round"
	UntilBattle Duration = "battle"
	UntilDomain Duration = "domain"
)

// Words implements pack.Enum.
func (Duration) Words() []string { return words(UntilAttack, UntilRound, UntilBattle, UntilDomain) }

// Modifier changes a stat for a while.
type Modifier struct {
	Stat Stat `json:"stat"`
	By   int  `json:"by"`
	// Until is left out of what is always on. Elsewhere it is then UntilRound.
	Until Duration `json:"until,omitempty"`
}

// applied is a modifier on a piece.
type applied struct {
	Modifier
	Source combat.PieceID `json:"source"`
	Name   text.Name      `json:"name"`
}

func (m *Modifier) check(c pack.Checker, where setting) {
	c.At("by").Range(m.By, -pack.MaxNumber, pack.MaxNumber)
	switch {
	case m.Stat == "" || m.By == 0:
		c.Fail(faultEmptyModifier)
	case m.Until == UntilDomain && !where.standing:
		c.At("until").Fail(faultUntilDomain)
	case where.lasting && m.Until != "" && m.Until != UntilDomain:
		c.At("until").Fail(faultUntilLasting)
	}
}

func (m *Modifier) intent() intent {
	burden := slices.Contains([]Stat{DamageTaken, SkillCost, MoveCost, FaceCost, CenterCost}, m.Stat)
	if burden == (m.By > 0) {
		return harms
	}
	return helps
}

func (m *Modifier) change() text.Text { return sayModifier.With(statNames[m.Stat], text.Signed(m.By)) }

func (m *Modifier) describe() text.Text { return text.Aside(m.change(), durationNames[m.Until]) }

func (m *Modifier) apply(_ *Battle, run *combat.Run, cause cause, on []*piece) {
	one := applied{*m, cause.source.ID, cause.name}
	if one.Until == "" {
		one.Until = UntilRound
	}
	if one.Until == UntilDomain && cause.source.down() {
		return
	}
	for _, p := range on {
		p.add(one)
		if !run.Quiet {
			run.Tell(msgModified, p.Name, one.describe())
		}
	}
}

// add merges repeats of a modifier, so that a long battle does not grow.
func (p *piece) add(one applied) {
	for i, old := range p.Modified {
		if old.By = one.By; old == one {
			p.Modified[i].By = min(max(p.Modified[i].By+one.By, -pack.MaxNumber), pack.MaxNumber)
			return
		}
	}
	p.Modified = append(p.Modified, one)
}

func (p *piece) expire(ended func(applied) bool) { p.Modified = slices.DeleteFunc(p.Modified, ended) }

// modifiers visits all that modifies a piece now: what was applied to it, and the constant
// effects (I18) and passive skills that reach it.
func (b *Battle) modifiers(p *piece, visit func(m *Modifier, name *text.Name)) {
	for i := range p.Modified {
		visit(&p.Modified[i].Modifier, &p.Modified[i].Name)
	}
	lasting := func(source *piece, name *text.Name, effects []Effect) {
		for i := range effects {
			if e := &effects[i]; e.Modify != nil && b.reaches(source, e, p, combat.NoPiece) {
				visit(e.Modify, name)
			}
		}
	}
	for _, source := range b.Roster {
		if !source.inPlay() {
			continue
		}
		if len(source.Powers) > 0 && source.Powers[0].Trait == Constant {
			lasting(source, &source.Powers[0].Name, source.Powers[0].Effects)
		}
		for i := range source.Skills {
			if s := source.Skills[i].Skill; s.Timing == Passive && s.When.holds(b, source, source) {
				lasting(source, &s.Name, s.Effects)
			}
		}
	}
}

func (b *Battle) bonus(p *piece, stat Stat) int {
	sum := 0
	b.modifiers(p, func(m *Modifier, _ *text.Name) {
		if m.Stat == stat {
			sum += m.By
		}
	})
	return sum
}

// listModifiers names each modifier of the given stats, or of all with none given.
func (b *Battle) listModifiers(p *piece, stats ...Stat) text.Text {
	var listed []text.Text
	b.modifiers(p, func(m *Modifier, name *text.Name) {
		if len(stats) == 0 || slices.Contains(stats, m.Stat) {
			listed = append(listed, text.Aside(m.change(), *name))
		}
	})
	return text.List(listed...)
}

func (b *Battle) tellModifiers(run *combat.Run, p *piece, stats ...Stat) {
	if run.Quiet {
		return
	}
	if listed := b.listModifiers(p, stats...); listed != nil {
		run.Tell(msgModifiers, p.Name, listed)
	}
}

var statNames = map[Stat]text.Text{
	AttackPower: text.New("攻撃力", "power"),
	Dice:        text.New("判定数", "dice"),
	Threshold:   text.New("目標値", "threshold"),
	Barrier:     nameBarrier,
	DamageDealt: text.New("与ダメージ", "damage dealt"),
	DamageTaken: text.New("被ダメージ", "damage taken"),
	SkillCost:   text.New("スキルのコスト", "skill cost"),
	MoveCost:    text.New("移動のコスト", "move cost"),
	FaceCost:    text.New("目の変更のコスト", "face change cost"),
	CenterCost:  text.New("中心に入るコスト", "center cost"),
}

var durationNames = map[Duration]text.Text{
	UntilAttack: text.New("次の攻撃まで", "for the next attack"),
	UntilRound:  text.New("このラウンド中", "this round"),
	UntilBattle: text.New("この戦闘中", "this battle"),
	UntilDomain: text.New("領域がある間", "while the domain stands"),
}

var (
	sayModifier        = text.New("{1}{2}", "{1} {2}")
	msgModified        = text.New("　{1}：{2}", "  {1}: {2}")
	msgModifiers       = text.New("　{1}の補正：{2}", "  {1} has {2}")
	faultEmptyModifier = text.New("補正には stat と、0 以外の by が必要です。例：{stat: power, by: 1}", "A modifier needs a stat, and a by other than 0, as in {stat: power, by: 1}.")
	faultUntilDomain   = text.New("「領域がある間」（until: domain）は、領域の基本効果と常時効果にだけ書けます。", "until: domain is only for a domain’s basic and constant effects.")
	faultUntilLasting  = text.New("常時の効果に期間（until）は付けられません。期間を消してください。", "What is always on has no duration. Remove until.")
)

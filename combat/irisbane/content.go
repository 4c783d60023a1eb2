package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on a pack's entries.
const (
	MaxSkills  = 20
	MaxEffects = 10
	MaxRhythm  = 99
)

// Timing says when a skill is used.
type Timing string

// The timings. A gift is a skill of timing Passive or AtRoundEnd.
const (
	Act        Timing = "act"
	OnEntry    Timing = "entry"
	Defense    Timing = "defense"
	Burst      Timing = "burst"
	AtRoundEnd Timing = "round_end"
	Passive    Timing = "passive"
)

// Words implements pack.Enum.
func (Timing) Words() []string { return words(Act, OnEntry, Defense, Burst, AtRoundEnd, Passive) }

func words[W ~string](all ...W) []string {
	listed := make([]string, len(all))
	for i, word := range all {
		listed[i] = string(word)
	}
	return listed
}

// Skill is a skill, gift or burst. With no effects, the GM applies its text by hand.
type Skill struct {
	pack.Head
	card.Written
	// Portrait is what its owner looks like once the card has given it a new name.
	pack.Portrait
	// Timing is Act when left out.
	Timing Timing `json:"timing,omitempty"`
	// Cost is in rhythm.
	Cost int `json:"cost,omitempty"`
	// Center lets an entry skill work on entering the center too.
	Center  bool       `json:"center,omitempty"`
	Uses    Uses       `json:"uses,omitzero"`
	When    *Condition `json:"when,omitempty"`
	Effects []Effect   `json:"effects,omitempty"`
}

// Uses limits how often a skill works. 0 is no limit.
type Uses struct {
	Round  int `json:"round,omitempty"`
	Battle int `json:"battle,omitempty"`
}

// Kind implements pack.Entry.
func (*Skill) Kind() pack.Kind { return pack.Skills }

func (s *Skill) is(timing Timing) bool { return s.Timing == timing || s.Timing == "" && timing == Act }

// Check implements pack.Entry.
func (s *Skill) Check(c pack.Checker) {
	s.CheckAlone(c, s.Timing != "" || s.Cost != 0 || s.Center || s.Uses != Uses{} || s.When != nil || len(s.Effects) > 0,
		"timing", "cost", "center", "uses", "when", "effects")
	if s.IsCard() {
		return
	}
	c.At("cost").Range(s.Cost, 0, MaxRhythm)
	c.At("uses").At("round").Range(s.Uses.Round, 0, MaxRhythm)
	c.At("uses").At("battle").Range(s.Uses.Battle, 0, MaxRhythm)
	s.When.check(c.At("when"))
	if s.Cost > 0 && (s.is(AtRoundEnd) || s.is(Passive)) {
		c.At("cost").Fail(faultGiftCost)
	}
	if s.Center && !s.is(OnEntry) {
		c.At("center").Fail(faultCenterOnly)
	}
	checkEffects(c, s.Effects, s.Text, effectScope{lasting: s.is(Passive), defense: s.is(Defense)})
}

// Character is an avenger's sheet.
type Character struct {
	pack.Head
	pack.Portrait
	Fate    int `json:"fate"`
	Barrier int `json:"barrier"`
	Rhythm  int `json:"rhythm"`
	// Stats holds those of the table's own, for cards to read.
	Stats   map[string]int `json:"stats,omitempty"`
	Skills  []pack.ID      `json:"skills,omitempty"`
	Palette pack.Palette   `json:"palette,omitempty"`
}

// Kind implements pack.Entry.
func (*Character) Kind() pack.Kind { return pack.Characters }

// Extras implements pack.Character.
func (a *Character) Extras() pack.Extras {
	return pack.Extras{Palette: &a.Palette, Stats: &a.Stats, Skills: &a.Skills, Numbers: []pack.SheetNumber{
		{Name: nameFate, Value: a.Fate}, {Name: nameBarrier, Value: a.Barrier}, {Name: nameRhythm, Value: a.Rhythm},
	}}
}

// Check implements pack.Entry.
func (a *Character) Check(c pack.Checker) {
	if id := combat.PieceID(a.ID); id == BossID || slices.Contains(domainIDs[1:], id) {
		c.At("id").Fail(faultReservedID, text.Literal(id))
	}
	c.At("fate").Range(a.Fate, 1, pack.MaxNumber)
	c.At("barrier").Range(a.Barrier, 0, pack.MaxNumber)
	c.At("rhythm").Range(a.Rhythm, 1, MaxRhythm)
	card.CheckStats(c.At("stats"), a.Stats)
	c.At("skills").Count(len(a.Skills), 0, MaxSkills)
	c.At("skills").Refs(pack.Skills, a.Skills)
}

// Encounter is a boss and its domains.
type Encounter struct {
	pack.Head
	Party      []pack.ID    `json:"party,omitempty"`
	HouseRules combat.Rules `json:"house_rules,omitempty"`
	Boss       Boss         `json:"boss"`
	Domains    []Domain     `json:"domains,omitempty"`
}

// Boss is the enemy in the center.
type Boss struct {
	Name text.Name `json:"name"`
	pack.Portrait
	Fate int `json:"fate"`
	// FatePerAvenger is added for each avenger after the first, so that one encounter suits any party.
	FatePerAvenger int `json:"fate_per_avenger,omitempty"`
	// Face is rolled when left out.
	Face int `json:"face,omitempty"`
	// Stats holds those of the table's own, for cards to read.
	Stats  map[string]int `json:"stats,omitempty"`
	Skills []pack.ID      `json:"skills"`
}

// Domain is what stands in an outer cell.
type Domain struct {
	Cell int       `json:"cell"`
	Name text.Name `json:"name"`
	pack.Portrait
	Fate int `json:"fate"`
	// Stats holds those of the table's own, for cards to read.
	Stats    map[string]int `json:"stats,omitempty"`
	Basic    *Power         `json:"basic,omitempty"`
	Constant *Power         `json:"constant,omitempty"`
	OnVanish *Power         `json:"on_vanish,omitempty"`
}

// Power is one of a domain's three effects. With no effects, the GM applies its text by hand.
type Power struct {
	Name text.Name `json:"name"`
	Text text.Name `json:"text,omitzero"`
	card.Written
	Effects []Effect `json:"effects,omitempty"`
}

// PowerKind is one of a domain's three kinds of effect.
type PowerKind string

const (
	Constant PowerKind = "constant"
	Basic    PowerKind = "basic"
	OnVanish PowerKind = "on_vanish"
)

// Name returns the game's word for the kind.
func (t PowerKind) Name() text.Text { return powerKindNames[t] }

var powerKindNames = map[PowerKind]text.Text{
	Constant: text.New("常時効果", "constant effect"),
	Basic:    text.New("基本効果", "basic effect"),
	OnVanish: text.New("消滅時効果", "on-vanish effect"),
}

var powerKinds = []PowerKind{Constant, Basic, OnVanish}

func (d *Domain) power(kind PowerKind) *Power {
	switch kind {
	case Constant:
		return d.Constant
	case Basic:
		return d.Basic
	default:
		return d.OnVanish
	}
}

// Kind implements pack.Entry.
func (*Encounter) Kind() pack.Kind { return pack.Encounters }

// Suggested implements combat.Encounter.
func (e *Encounter) Suggested() []pack.ID { return e.Party }

// Check implements pack.Entry.
func (e *Encounter) Check(c pack.Checker) {
	c.At("party").Count(len(e.Party), 0, MaxAvengers)
	c.At("party").Refs(pack.Characters, e.Party)
	e.HouseRules.Check(c.At("house_rules"), houseRules)
	e.Boss.check(c.At("boss"))
	c.At("domains").Count(len(e.Domains), 0, ringSize)
	for i, domain := range e.Domains {
		at := c.At("domains").Item(i)
		domain.check(at)
		if slices.ContainsFunc(e.Domains[:i], func(d Domain) bool { return d.Cell == domain.Cell }) {
			at.At("cell").Fail(faultCellTwice, text.Int(domain.Cell))
		}
	}
}

func (b *Boss) check(c pack.Checker) {
	c.At("name").Name(b.Name)
	c.At("fate").Range(b.Fate, 1, pack.MaxNumber)
	c.At("fate_per_avenger").Range(b.FatePerAvenger, 0, pack.MaxNumber)
	if b.Face != 0 {
		c.At("face").Range(b.Face, 1, 6)
	}
	card.CheckStats(c.At("stats"), b.Stats)
	c.At("skills").Count(len(b.Skills), 1, MaxSkills)
	c.At("skills").Refs(pack.Skills, b.Skills)
	for i, id := range b.Skills {
		if s, _, ok := pack.Get[*Skill](c.Catalog, id); ok && (s.is(OnEntry) || s.is(Defense) || s.is(Burst)) {
			c.At("skills").Item(i).Fail(faultBossTiming, s.Name)
		}
	}
}

func (d *Domain) check(c pack.Checker) {
	c.At("cell").Range(d.Cell, 1, ringSize)
	c.At("name").Name(d.Name)
	c.At("fate").Range(d.Fate, 1, pack.MaxNumber)
	card.CheckStats(c.At("stats"), d.Stats)
	for _, kind := range powerKinds {
		if power := d.power(kind); power != nil {
			at := c.At(string(kind))
			at.At("name").Name(power.Name)
			at.At("text").Text(power.Text)
			if power.CheckAlone(at, len(power.Effects) > 0, "effects"); !power.IsCard() {
				checkEffects(at, power.Effects, power.Text, effectScope{lasting: kind == Constant, standing: kind != OnVanish})
			}
		}
	}
}

var (
	faultGiftCost   = text.New("常時・ラウンド終了時のスキルは自動で働くため、コストは付けられません。コストを消してください。", "Passive and round-end skills work by themselves, so they cannot have a cost. Remove it.")
	faultCenterOnly = text.New("「中心でも」（center）はエントリースキルにだけ書けます。タイミングを「エントリー」（entry）にしてください。", "center is only for entry skills (timing: entry).")
	faultReservedID = text.New("「{1}」は掌握者や領域の id です。別の id にしてください。", "“{1}” is the id of the boss or a domain. Choose another.")
	faultCellTwice  = text.New("セル{1}には別の領域があります。空いているセルにしてください。", "Cell {1} has another domain. Choose an empty cell.")
	faultBossTiming = text.New("《{1}》は掌握者には使えません。掌握者のスキルのタイミングは、アクト（act）・ラウンド終了時（round_end）・常時（passive）のどれかにしてください。", "The boss cannot use “{1}”. Give its skills the timing act, round_end or passive.")
)

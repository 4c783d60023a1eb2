package senretsu

import (
	"maps"
	"slices"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Profile is what PCs and enemies both have. A stat left out is 0.
type Profile struct {
	pack.Portrait
	HP        int `json:"hp"`
	Speed     int `json:"speed,omitempty"`
	Strength  int `json:"strength,omitempty"`
	Dexterity int `json:"dexterity,omitempty"`
	Mastery   int `json:"mastery,omitempty"`
	Mana      int `json:"mana,omitempty"`
	// Faith is what it starts its first battle with.
	Faith int `json:"faith,omitempty"`
	// Stats holds those of the table's own, for cards to read.
	Stats map[string]int `json:"stats,omitempty"`

	Proficient Proficiency `json:"proficient,omitzero"`
	Main       pack.ID     `json:"main"`
	// Sub and Shield share a slot.
	Sub      pack.ID         `json:"sub,omitempty"`
	Shield   pack.ID         `json:"shield,omitempty"`
	Skills   []pack.ID       `json:"skills,omitempty"`
	Items    map[pack.ID]int `json:"items,omitempty"`
	Statuses []Status        `json:"statuses,omitempty"`
	Weak     []Element       `json:"weak,omitempty"`
	Resist   []Element       `json:"resist,omitempty"`
}

// Proficiency is the weapon category of a character's main class (S11).
type Proficiency struct {
	Category Category `json:"category"`
	Range    Range    `json:"range"`
}

// Range says which stat a proficiency adds: strength for Melee, dexterity for Ranged.
type Range string

const (
	Melee  Range = "melee"
	Ranged Range = "ranged"
)

var ranges = glossary[Range]{term(Melee, "近接", "melee"), term(Ranged, "遠隔", "ranged")}

// Words implements pack.Enum.
func (Range) Words() []string { return ranges.words() }

// Name returns the game's word for the range.
func (r Range) Name() text.Name { return ranges.name(r) }

// Character is a PC.
type Character struct {
	pack.Head
	Profile
	Palette pack.Palette `json:"palette,omitempty"`
}

// Kind implements pack.Entry.
func (*Character) Kind() pack.Kind { return pack.Characters }

// Extras implements pack.Character.
func (c *Character) Extras() pack.Extras {
	return pack.Extras{Palette: &c.Palette, Stats: &c.Stats, Skills: &c.Skills, Numbers: []pack.SheetNumber{
		{Name: Speed.Name(), Value: c.Speed}, {Name: Strength.Name(), Value: c.Strength}, {Name: Dexterity.Name(), Value: c.Dexterity, Also: "器用度"},
		{Name: HP.Name(), Value: c.HP, Carried: true}, {Name: Mastery.Name(), Value: c.Mastery, Also: "熟練度", Carried: true},
		{Name: Mana.Name(), Value: c.Mana, Carried: true}, {Name: Faith.Name(), Value: c.Faith, Carried: true},
	}}
}

// Enemy is a kind of enemy.
type Enemy struct {
	pack.Head
	Profile
}

// Kind implements pack.Entry.
func (*Enemy) Kind() pack.Kind { return Enemies }

// Check implements pack.Entry for characters and enemies.
func (p *Profile) Check(c pack.Checker) {
	c.At("hp").Range(p.HP, 1, pack.MaxNumber)
	c.At("speed").Range(p.Speed, -maxAmount, maxAmount)
	c.At("strength").Range(p.Strength, 0, maxAmount)
	c.At("dexterity").Range(p.Dexterity, 0, maxAmount)
	c.At("mastery").Range(p.Mastery, 0, maxAmount)
	c.At("mana").Range(p.Mana, 0, pack.MaxNumber)
	c.At("faith").Range(p.Faith, -maxAmount, maxAmount)
	card.CheckStats(c.At("stats"), p.Stats)
	p.checkGear(c)
	c.At("skills").Count(len(p.Skills), 0, maxSkills)
	c.At("skills").Refs(pack.Skills, p.Skills)
	c.At("items").Count(len(p.Items), 0, maxItems)
	for _, id := range slices.Sorted(maps.Keys(p.Items)) {
		c.At("items").At(string(id)).Ref(Items, id)
		c.At("items").At(string(id)).Range(p.Items[id], 0, maxAmount)
	}
	checkElements(c.At("weak"), p.Weak)
	checkElements(c.At("resist"), p.Resist)
}

func (p *Profile) checkGear(c pack.Checker) {
	if (p.Proficient.Category == "") != (p.Proficient.Range == "") {
		c.At("proficient").Fail(faultHalfProficient)
	}
	checkWord(c.At("proficient").At("category"), string(p.Proficient.Category))
	if p.Main == "" {
		c.At("main").Fail(faultNoWeapon)
	}
	optionalRef(c.At("main"), Weapons, p.Main)
	optionalRef(c.At("sub"), Weapons, p.Sub)
	optionalRef(c.At("shield"), Shields, p.Shield)
	if p.Sub != "" && p.Shield != "" {
		c.At("shield").Fail(faultSubAndShield)
	}
}

func checkElements(c pack.Checker, list []Element) {
	c.Count(len(list), 0, maxEffects)
	for i, element := range list {
		c.Item(i).Name(text.Named(string(element)))
	}
}

var (
	faultHalfProficient = text.New("習熟武器には、「習熟:剣 近接」のように、カテゴリ（category）と「近接」か「遠隔」（range）の両方を書いてください。", "A proficiency needs both a category and a range (melee or ranged).")
	faultNoWeapon       = text.New("主装備がありません。「長剣: 命中4」のように武器を書いてください（パックでは main に武器の id）。", "There is no main weapon. Write one, such as “Sword: hit 4”; in a pack, give a weapon’s id as main.")
	faultSubAndShield   = text.New("サブ武器と盾は同時に装備できません。どちらかを外してください。", "A sub weapon and a shield share one slot. Remove one of them.")
)

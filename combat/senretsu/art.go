package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// obstacle is why a skill cannot be used. It is a number so that prompts, which test every skill
// many times, word no refusals.
type obstacle int

const (
	usable obstacle = iota
	spentThisRound
	spentThisBattle
	toppled
	paralyzed
	unmet
	unaffordable
)

// obstacle tests all that a skill asks of its user. target may be nil if it is not yet known.
func (b *Battle) obstacle(f *Fighter, art *Art, target *Fighter) obstacle {
	switch {
	case b.Phase == Turns && art.ThisRound >= max(art.PerRound, 1):
		return spentThisRound
	case art.PerBattle > 0 && art.ThisBattle >= art.PerBattle:
		return spentThisBattle
	case f.Toppled && art.any((*Effect).isSkillWord):
		return toppled
	case art.Type == Active && f.has(Paralysis):
		return paralyzed
	case !art.If.holds(f, target):
		return unmet
	case !f.affords(art.Skill):
		return unaffordable
	}
	return usable
}

// isSkillWord is whether topple forbids the effect (S23).
func (e *Effect) isSkillWord() bool { return e.most() > 0 || e.Splash > 0 || e.Counter || e.Topple }

func (cond *Condition) holds(user, target *Fighter) bool {
	if cond == nil {
		return true
	}
	value := user.stat(cond.Stat)
	return (cond.AtLeast == nil || value >= *cond.AtLeast) && (cond.AtMost == nil || value <= *cond.AtMost) &&
		(cond.Status == "" || user.has(cond.Status)) &&
		(cond.TargetStatus == "" || target == nil || target.has(cond.TargetStatus))
}

func (s *Skill) masteryCost() int {
	if s.Type == Active {
		return 1
	}
	return 0
}

func (s *Skill) free() bool { return s.Type != Active && s.Cost == Cost{} }

// affords is S17 and S32.
func (f *Fighter) affords(s *Skill) bool {
	cost := &s.Cost
	return f.Mastery.Now >= s.masteryCost() && f.HP.Now > cost.HP && f.Mana.Now >= cost.Mana && f.Score >= cost.Score &&
		(cost.Faith == 0 || f.Faith >= cost.Faith) && (cost.Item == "" || f.Stock[cost.Item].Now > 0)
}

// lacks words how much it has of each thing that it has too little of for a skill.
func (f *Fighter) lacks(s *Skill) text.Text {
	short := func(word text.Text, has, needs int) text.Text {
		return text.When(needs > 0 && has < needs, amountOf(word, has))
	}
	return text.List(short(Mastery.Name(), f.Mastery.Now, s.masteryCost()), short(HP.Name(), f.HP.Now, s.Cost.HP+1),
		short(Mana.Name(), f.Mana.Now, s.Cost.Mana), short(Score.Name(), f.Score, s.Cost.Score), short(Faith.Name(), f.Faith, s.Cost.Faith),
		text.When(s.Cost.Item != "", short(f.costItem(s), f.Stock[s.Cost.Item].Now, 1)))
}

// price words all that a skill costs, or is nil.
func (f *Fighter) price(s *Skill) text.Text {
	return text.List(given(Mastery.Name(), s.masteryCost()), s.Cost.describe(f.costItem(s)))
}

func (f *Fighter) costItem(s *Skill) text.Text {
	if item := f.item(s.Cost.Item); item != nil {
		return item.Name
	}
	return nil
}

// checkArt is obstacle, in words.
func (b *Battle) checkArt(f *Fighter, art *Art, target *Fighter) *combat.Refusal {
	switch b.obstacle(f, art, target) {
	case spentThisRound:
		return combat.Refuse(combat.UsedUp, msgSpentThisRound, art.Name)
	case spentThisBattle:
		return combat.Refuse(combat.UsedUp, msgSpentThisBattle, art.Name, text.Int(art.PerBattle))
	case toppled:
		return combat.Refuse(combat.BadSkill, msgToppled, art.Name)
	case paralyzed:
		return combat.Refuse(combat.CannotPay, msgParalyzed, art.Name)
	case unmet:
		return combat.Refuse(combat.BadSkill, msgUnmet, art.Name, art.If.describe())
	case unaffordable:
		return combat.Refuse(combat.CannotPay, msgUnaffordable, art.Name, f.price(art.Skill), f.lacks(art.Skill), text.When(f.HP.Now <= art.Cost.HP, msgLastHP))
	}
	return nil
}

// spend pays for a skill and tells the table. target and modifiers may be nil.
func (b *Battle) spend(run *combat.Run, f *Fighter, art *Art, target *Fighter, modifiers *Modifiers) {
	art.ThisRound++
	art.ThisBattle++
	f.Spent += art.masteryCost()
	f.Mastery.add(-art.masteryCost())
	f.HP.add(-art.Cost.HP)
	f.Mana.add(-art.Cost.Mana)
	f.Score -= art.Cost.Score
	f.Faith -= art.Cost.Faith
	if item := art.Cost.Item; item != "" {
		f.setStock(item, f.Stock[item].Now-1)
	}
	b.revealArt(run, f, art)
	if run.Quiet {
		return
	}
	use := msgUses.With(f.name(), art.Name)
	if target != nil && target != f {
		use = msgAimedAt.With(use, target.name())
	}
	if modifiers != nil {
		use = text.Pair(use, modifiers.describe())
	}
	run.Tell(msgAsIs, text.Aside(use, text.When(f.Side == combat.PCs, labelled(wordCost, f.price(art.Skill)))))
	recite(run, art.Text, art.manual())
}

// recite shows the text of a skill or an item, and offers the GM the means to apply it. Unless it
// is manual, the text may only repeat the effects, so the GM is not told to apply it again.
func recite(run *combat.Run, words text.Name, manual bool) {
	switch {
	case manual:
		run.Tell(msgAsIs, text.Lines(words.OrNil(), msgLeftToGM))
	case words.OrNil() != nil:
		run.Tell(msgAsIs, text.Lines(words, msgRestToGM))
	default:
		return
	}
	run.Manual = true
}

// scale is what an effect's amounts are multiplied by.
func (c *Change) scale(user *Fighter) int {
	if c.Per == "" {
		return 1
	}
	return max(user.stat(c.Per), 0)
}

// modifiers is what a skill does to a check, with each "up to" amount held to limit (S18).
func (s *Skill) modifiers(user, target *Fighter, limit int) Modifiers {
	var m Modifiers
	for i := range s.Effects {
		if effect := &s.Effects[i]; effect.If.holds(user, target) {
			m.add(&effect.Modifiers, effect.scale(user))
		}
	}
	m.Boost, m.Frenzy, m.Aim = min(m.Boost, limit), min(m.Frenzy, limit), min(m.Aim, limit)
	m.Guard, m.Evade = min(m.Guard, limit), min(m.Evade, limit)
	return m
}

func (m *Modifiers) add(more *Modifiers, times int) {
	m.Boost += more.Boost * times
	m.Frenzy += more.Frenzy * times
	m.Aim += more.Aim * times
	m.Guard += more.Guard * times
	m.Evade += more.Evade * times
	m.Roll += more.Roll * times
	m.Protect += more.Protect * times
	m.Splash += more.Splash * times
	m.Critical = m.Critical || more.Critical
	m.Counter = m.Counter || more.Counter
	m.Cover = m.Cover || more.Cover
	if more.Element != "" {
		m.Element = more.Element
	}
}

// most is the largest "up to" amount.
func (m *Modifiers) most() int { return max(m.Boost, m.Frenzy, m.Aim, m.Guard, m.Evade) }

// choices appends the ways to use a skill: in full, then at each lesser amount.
func (s *Skill) choices(choices []combat.Choice, user, target *Fighter) []combat.Choice {
	choices = append(choices, skillChoice(s.ID, inFull))
	full := s.modifiers(user, target, inFull)
	for amount := 1; amount < full.most(); amount++ {
		choices = append(choices, skillChoice(s.ID, amount))
	}
	return choices
}

var (
	msgAsIs            = text.New("{1}", "{1}")
	msgUses            = text.New("{1}の**《{2}》**", "{1} uses **{2}**")
	msgAimedAt         = text.New("{1} → {2}", "{1} on {2}")
	msgLeftToGM        = text.New("（この効果はGMが処理します）", "(The GM applies this.)")
	msgRestToGM        = text.New("（自動で処理されない効果があれば、GMが反映します）", "(The GM applies any of this that the bot does not.)")
	msgSpentThisRound  = text.New("《{1}》はこのラウンドではもう使えません。次のラウンドを待ってください。", "“{1}” is used up for this round. Wait for the next.")
	msgSpentThisBattle = text.New("《{1}》は1戦闘に{2}回までで、もう使い切りました。", "“{1}” has {2} {2|use|uses} a battle, and none is left.")
	msgToppled         = text.New("転倒しているため、次のターンが始まるまで《{1}》は使えません。", "You are toppled, and cannot use “{1}” until your next turn starts.")
	msgParalyzed       = text.New("麻痺しているため、熟練を消費する《{1}》は使えません。先に麻痺を治してください。", "Under paralysis you cannot spend mastery on “{1}”. Cure it first.")
	msgUnmet           = text.New("《{1}》は、{2}だけ使えます。", "“{1}” can be used only {2}.")
	msgUnaffordable    = text.New("《{1}》のコスト（{2}）を払えません。現在：{3}。{4}", "You cannot pay for “{1}” ({2}). You have: {3}. {4}")
	msgLastHP          = text.New("HPの最後の1点は払えません。", "A cost cannot take your last HP.")
)

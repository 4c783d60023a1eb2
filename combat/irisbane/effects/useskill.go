package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// AskSkill is the kind of prompt for an act skill that a card lets an avenger use.
const AskSkill combat.PromptKind = "free_skill"

// Its Amount, if any, is the most rhythm that the skill may cost.
var _ = define(skill.Definition{
	Kind:      "use_skill",
	About:     text.New("アクトスキルを律動なしで使わせる", "Let an avenger use an act skill for no rhythm"),
	Example:   text.Name{JA: "他の復讐者1人を選ぶ。対象はただちに、コストが2以下のアクトスキル1つを律動を消費せずに使用できる。", EN: "Let 1 of the avengers use an act skill of cost 2 or less for nothing."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		const cheap = "((コスト|消費(する|)律動|消費|律動コスト)(が|)(律動|){most:number}(点|)以下の|)"
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "use_skill", Who: m.Who("who"), Amount: m.Amount("most")}
		},
			cheap+"アクト(スキル|)(1つを|を1(つ|回));{costless};(使用{suru.own}|使{u.own}){=subject}{=permits}",
			"let {who} use an act skill (of cost {most:number} or less|) for nothing")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount == nil {
			return sayUseSkill.With(d.Who(e.Who), nil)
		}
		return sayUseSkill.With(d.Who(e.Who), sayOfCost.With(d.Amount(e.Amount)))
	},
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if len(x.Answers) >= len(on) {
			return nil
		}
		p := on[len(x.Answers)]
		question := x.Asking(AskSkill, askSkill.With(x.Card().Name, p.Holding().Name))
		offers := freeSkills(x, e, p)
		for _, o := range offers {
			question.Choices = append(question.Choices, o.Choice())
		}
		question.For, question.Choices = p.Holding().ID, append(question.Choices, skill.Pass)
		question.Label = func(choice combat.Choice) text.Text {
			if o := skill.Chosen(offers, choice); o.Ability != nil {
				return o.Card.Name
			}
			return nil
		}
		return question
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for i := min(len(on), len(x.Answers)) - 1; i >= 0; i-- {
			if o := skill.Chosen(freeSkills(x, e, on[i]), x.Answers[i]); o.Ability != nil {
				o.UseFree(x.World, x.Run)
			}
		}
	},
})

// freeSkills lists the act skills that a piece could use so. One that does the same could go on for ever.
func freeSkills(x *skill.Context, e *skill.Effect, p skill.Piece) (offers []skill.Offer) {
	for held, one := range p.Holding().Cards {
		o := skill.OfferOf(x.World, p, held, x.State.Card(one.Card).Using(skill.OnUse))
		if p.Holding().Side != combat.PCs || o.Ability == nil || o.Ability.IsBurst() || o.Ability.Has(skill.OfKind(e.Kind)) {
			continue
		}
		if price, usable := o.FreePrice(x.World); usable && (e.Amount == nil || price <= x.Amount(e.Amount)) {
			offers = append(offers, o)
		}
	}
	return offers
}

var (
	sayUseSkill = text.New("{1}は{2}アクトスキル1つを律動を消費せずに使用できる", "let {1} use an act skill {2}for nothing")
	sayOfCost   = text.New("コストが{1}以下の", "of cost {1} or less ")
	askSkill    = text.New("《{1}》：{2}が律動なしで使うスキルを選んでください。", "“{1}”: pick the skill that {2} uses for no rhythm.")
)

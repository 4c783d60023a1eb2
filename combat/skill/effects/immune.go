package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      skill.Immune,
	About:     text.New("状態異常などを受けない・行動できない", "Be immune to something, or unable to do it"),
	Example:   text.Name{JA: "自身は強制移動を受けない。", EN: "Keep forced moves from self."},
	Recipient: skill.ByIntent,
	Intent: func(g *skill.Game, e *skill.Effect) skill.Intent {
		return cond.Either(g.Word(e.Word).Welcome || g.Word(e.Word).Class == skill.Guarding, skill.Harms, skill.Helps)
	},
	Stands: true,
	Phrases: func(g *skill.Grammar) {
		g.Words("pushed", "移動させられ{=forced_move}")
		g.Words("spared", "({status}|{happening})(状態|の効果|の状態異常|)")
		g.Parts(func(m skill.Match) *skill.Part {
			part := &skill.Part{Effect: &skill.Effect{Kind: skill.Immune, Word: m.Word("word"), Who: m.Who("who")}, Name: m.Name("name"), Who: m.Who("other"), Subject: m.Is("subject")}
			part.Also = m.Also(part.Effect.Kind)
			return part
		},
			"?{who}(には|に);(あらゆる|いかなる|すべての|){word:spared}(({and}|{or}|も|にも){second:spared}(({and}|{or}|も|にも){third:spared}|)|)(を|に|には|は|が|も|にも);(受け(つけ|付け|){not}|得(られ|ることができ){not}|なら{not}|(受ける|なる|かかる)こと(が|は|も){not}|かから{not}|効か{not}|{nullify}|無効{edge}|(付与され|与えられ){not}){=subject}",
			"{name}(状態|の状態|の効果|)(を|に|には|は);(受け{not}|なら{not}|かから{not}|(付与され|与えられ){not}){=subject}", "keep {name} from {who}",
			"{word:spared}{and}{second:spared}({and}{third:spared}|)無効{edge}{=subject}", "({word:status}|{word:happening})({wont}|させられ{not}|無効{edge}){=subject}",
			"?({other:who}の|他者の|)効果(で|によって)(は|);{word:pushed}{not}{=subject}",
			"{other:who}(から(は|)|の(効果|スキル)(で|によって)(は|));{word:spared}(を|に|には|は);(受け|なら|与えられ|付与され)(ることは|ることが|){not}{=subject}",
			"keep ({word:status}|{word:happening}|{word:doing}|{word:guardword}) from {who}")
		if !g.Game.Ring {
			g.Parts(func(skill.Match) *skill.Part {
				return &skill.Part{Effect: &skill.Effect{Kind: skill.Immune, Word: "attack"}, Subject: true}
			}, "{afterwa}攻撃(が|を|は|)(でき|行え){not}")
		}
		const target = "攻撃(判定|)(の|)対象(に|と|として)(は|)"
		g.Parts(func(m skill.Match) *skill.Part {
			about := &skill.Reference{Taken: true, Actor: m.Who("actor"), Subject: m.Who("who")}
			if m.Is("picks") {
				// Nobody is kept from attacking itself.
				about.Actor, about.Subject = m.Party("none"), about.Subject.With()
				about.Subject.Said.Reflexive, about.Subject.Said.Itself = false, false
			}
			return &skill.Part{Effect: &skill.Effect{Kind: skill.Immune, Word: skill.Targeting}, About: about, Subject: true}
		}, "({actor:who}(の|から|からの)|)"+target+"(なら|選ばれ|され|選択され){not}", "{who}を;("+target+"(選べ|でき|選択でき|(選ぶ|する)ことができ)|攻撃でき){not}{=picks}", "keep attacks from {who}")
		g.Parts(func(m skill.Match) *skill.Part {
			part := &skill.Part{Effect: &skill.Effect{Kind: skill.Immune, Word: m.Word("doing"), Who: m.Who("who")}, About: m.About("about"), Subject: m.Is("subject")}
			part.Also = m.Also(part.Effect.Kind)
			for _, e := range append(part.Also, part.Effect) {
				e.Who = cond.Either(m.Is("aimed"), skill.The(skill.Subject), e.Who)
			}
			return cond.Either(m.Is("aimed") && !m.Has("about"), nil, part)
		},
			"?{about:check}(に対して(は|)|に対し|に対する|には|に|への|では|の後);?(対象|攻撃対象|相手)は{=aimed};{doing}(({and}|{or}|も){second:doing}(({and}|{or}|も){third:doing}|)|)(を|が|は|も|);({cannot}|{barred}|(行う|使う|使用する)こと(は|が)でき{not}){=subject}",
			"{doing}(を|が|は|も|)(、|)(一切|いっさい)(、|)((使用|)でき|(行|使)え){not}{=subject}", "allow no {doing} against {about:check}", "{who}の{doing}を;(禁止{suru}|封じ{ru1})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Name != "" {
			return sayImmune.With(d.Who(e.Who), d.Name(skill.Counter, e.Name))
		}
		if e.Word == skill.Targeting {
			return sayConcealed.With(d.Who(cmp.Or(e.Who, skill.The(skill.Subject))))
		}
		word := d.Game.Word(e.Word)
		if e.Who == nil && word.Class == skill.Doing {
			return sayCannotAtCheck.With(word.Name)
		}
		if word.Class == skill.Guarding {
			return sayCannotUse.With(d.Who(cmp.Or(e.Who, skill.The(skill.Subject))), word.Name)
		}
		return cond.Either(word.Class == skill.Doing || word.Class == skill.TurnAction, sayCannot, sayImmune).With(d.Who(cmp.Or(e.Who, skill.The(skill.Subject))), word.Name)
	},
	Term: func(d skill.Describer, e *skill.Effect) text.Text {
		switch word := d.Game.Word(e.Word); {
		case e.Name != "":
			return termImmune.With(d.Name(skill.Counter, e.Name))
		case e.Word == skill.Targeting:
			return cond.Either(e.If == nil, termConcealed, termConcealedFromSome)
		case skill.Slot(e.Word).OfDomain():
			return termStopped.With(d.Game.TraitName(string(e.Word)))
		case word.Class == skill.Doing || word.Class == skill.TurnAction || word.Class == skill.Guarding:
			return termBarred.With(word.Name)
		default:
			return termImmune.With(word.Name)
		}
	},
})

var (
	termImmune            = text.New("{1}無効", "immune to {1}")
	termConcealed         = text.New("攻撃の対象にならない", "cannot be attacked")
	termConcealedFromSome = text.New("特定の攻撃の対象にならない", "cannot be attacked by some")
	termStopped           = text.New("{1}が停止", "{1} stopped")
	termBarred            = text.New("{1}不可", "barred from {1}")
	sayImmune             = text.New("{1}は{2}を受けない", "keep {2} from {1}")
	sayCannotAtCheck      = text.New("その攻撃判定に対しては{1}を行えない", "allow no {1} against that check")
	sayConcealed          = text.New("{1}は攻撃の対象にならない", "keep attacks from {1}")
	sayCannotUse          = text.New("{1}は{2}を使えない", "keep {2} from {1}")
	sayCannot             = text.New("{1}は{2}を行えない", "keep {2} from {1}")
)

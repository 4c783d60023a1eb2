package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Lock takes one of its owner's skills away.
const Lock skill.Kind = "lock"

func defineLocking(kind skill.Kind, about text.Text, example text.Name, say *text.Message, patterns ...string) skill.Kind {
	return define(skill.Definition{
		Kind: kind, About: about, Example: example,
		Phrases: func(g *skill.Grammar) {
			g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: kind, Name: m.Name("skill").Text} }, patterns...)
		},
		Describe: func(_ skill.Describer, e *skill.Effect) text.Text { return say.With(text.Literal(e.Name)) },
		Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
			h := x.Owner.Holding()
			for i, held := range h.Cards {
				if name := x.State.Card(held.Card).Name; name.Is(e.Name) {
					h.Edit(i, func(one *skill.Held) { one.Locked = kind == Lock })
					// An enemy's new skill is as secret as its others.
					cond.Either(held.Hidden, x.Run.Whisper, x.Run.Tell)(cond.Either(kind == Lock, msgLoses, msgLearns), h.Name, name)
				}
			}
		},
	})
}

var _ = defineLocking(skill.Unlock, text.New("自分のスキルを解禁する（それまでは使えない）", "Unlock one of the owner’s skills, which cannot be used before"),
	text.Name{JA: "自身の《生命》が半分以下になったとき、スキル《奥の手》を習得する。", EN: "When 《life》 of self drops to 10 or less, learn skill “奥の手”."},
	text.New("スキル《{1}》を習得する", "learn skill “{1}”"),
	"(新しい|新たな|新たに|)(エネミー|)スキル(に|として|){skill:name}を;({get}|取得{suru}|追加{suru}|加え{ru1}|覚え{ru1})",
	"(スキル|(それまで|これまで|既存|通常)の(エネミーアクション|スキル)に加えて(、|)){skill:name}(を|も);(使用でき|使え)(る|ます)",
	"(新しい|新たな|)(スキル|){skill:name}(を|が);(習得{suru}|解禁{suru}|(使用でき|使え)るようにな{ru}|使用可能(に|と)な{ru})",
	"learn skill {skill:name}")

var _ = defineLocking(Lock, text.New("自分のスキルを失う", "Lose one of the owner’s skills"),
	text.Name{JA: "自身の《生命》が半分以下になったとき、スキル《奥の手》を失う。", EN: "When 《life》 of self drops to 10 or less, forget skill “奥の手”."},
	text.New("スキル《{1}》を失う", "forget skill “{1}”"),
	"スキル{skill:name}を;失{u}",
	"(スキル|){skill:name}(を|が|は);(使用でき|使え)なくな{ru}",
	"forget skill {skill:name}")

var (
	msgLearns = text.New("　{1}は《{2}》を使えるようになりました。", "　{1} can now use “{2}”.")
	msgLoses  = text.New("　{1}は《{2}》を失いました。", "　{1} loses “{2}”.")
)

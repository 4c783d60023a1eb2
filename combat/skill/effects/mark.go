package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Mark gives, takes or sets a counter. With Word Tag, it is a status of the table's own.
var Mark = define(skill.Definition{
	Kind:      "mark",
	About:     text.New("カウンターや独自の状態を与える・取り除く", "Give or take a counter, or a status of the table’s own"),
	Example:   text.Name{JA: "自身がダメージを受けるたび、「怒り」を1つ得る（最大5）。", EN: "When self is damaged by anyone, give self 1 “anger” (not above 5)."},
	Recipient: skill.ByIntent,
	Timed:     true,
	Bounded:   true,
	Phrases: func(g *skill.Grammar) {
		const marks = "(状態異常(:|の|)|状態(:|)|消耗品|item|){name}(カウンター|トークン|の状態|状態|という状態|の印|)"
		const some = "(({points}|{points:amount}{unit})の" + marks + "を|" + marks + "(を|が)(({points}|{points:amount}{unit})(ずつ|)|)|" + marks + "({points}|{points:amount}{unit})を)"
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "mark", Stat: skill.Counter, Who: m.Who("who"), Amount: m.AmountOr("points", 1)}
			if m.Is("on") {
				effect.Who = skill.The(skill.It)
			}
			if !m.Has("points") {
				effect.Word = Tag
			}
			return effect
		},
			"?{who}({to}|の上に)|その上に{=on};"+some+";(({give}|付与{suru}|(付|つ)け{ru1}){=hands}|(乗|の)せ{ru1}|置{ku}|刻{mu}|(追加|加算|設置){suru})",
			"{who}(に|には);"+some+";(溜ま{ru}|蓄積{suru}|(付|つ)(く|きます)|乗{ru}|置かれ{ru1})",
			"?この(盾|武器)に;"+some+";?{self}が;({get}|蓄積{suru}|(溜|貯|た)め{ru1}|溜ま{ru}|受け{ru1}|負{u}|(纏|まと){u}|持{tsu}|(付|つ)(く|きます)|付与され{ru1}){=subject}",
			"{who:whom};"+marks+"に;{suru}", "~{name}(状態に|に|と){suru.verb}",
			marks+"(に|と);な{ru}{=subject}", "{name}状態(に|へ);移行{suru}{=subject}", "{who}{to};"+marks+"+{points}{edge}", "~{name}(する|します){edge}{=subject}",
			"give {who} ({points}|) (item|) {name}")
		g.Effect(func(m skill.Match) *skill.Effect {
			if m.Has("points") {
				return &skill.Effect{Kind: "mark", Stat: skill.Counter, Who: m.Who("who"), Amount: m.Amount("points").Negated()}
			}
			return &skill.Effect{Kind: "mark", Stat: skill.Counter, Who: m.Who("who"), Amount: skill.Number(0), Sets: true}
		},
			"?{who}(の|から|が持つ|の持つ|に(付与され|与えられ|付い)(ている|た));(すべての|{who:itsheld}|この|)"+marks+"(を|は|が)({points}|{points:amount}{unit}|すべて|);"+
				"(解除{suru}|取り除{ku}|取り除かれ{ru1}|除去{suru}|消え{ru1}|消{su}|消滅{suru}|消失{suru}|(全|)消去{suru}|全(消費|除去){suru}|外{su}|失われ{ru1}|リセット{suru}|捨て{ru1}|なくな{ru}|外れ{ru1}|解け{ru1})",
			"(すべての|その|この|持っている|所持している|)"+marks+"(を|は)(すべて|);失{u}{=subject}",
			"~解除{edge}{=subject}", "~((それ|これ)(ら|)|この状態|そのすべて)を(すべて|);(失{u}|取り除{ku}|消費{suru}|リセット{suru}|0に(戻{su}|{suru})|解除{suru})",
			"~(すべて|全)(失{u}|取り除{ku}|リセット{suru}|捨て{ru1}|消費{suru})", "~(必ず|)(それを|){points:number}(つ|個|枚|本|点)(を|)(失{u}|取り除{ku}|減ら{su})", "clear {name} from {who}", "take {points} item {name} from {who}",
			"~(取り除かれ{ru1}|解除され{ru1}|失われ{ru1}|消え{ru1}|解け{ru1}|なくな{ru}){=subject}")
		g.Parts(func(m skill.Match) *skill.Part {
			given := &skill.Effect{Kind: "mark", Stat: skill.Counter, Amount: m.AmountOr("number", 1), Word: cond.Either(m.Has("number"), "", Tag)}
			start := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.BattleStart}}
			return &skill.Part{Effect: given, Name: m.Name("name"), Subject: true, Asides: []*skill.Part{start}}
		}, marks+"(が{number}{unit}(置かれた|乗った|ある)|を({number}{unit}|)(持った|得た|所持した|まとった)|(の|))状態で戦闘を(開始{suru}|始め{ru1})", marks+"を{number}{unit}持って戦闘を(開始{suru}|始め{ru1})", "戦闘開始時は(、|){name}状態{is}{edge}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		who, name := d.Who(e.Who), d.Name(e.Stat, e.Name)
		switch {
		case e.Word == Tag:
			return sayTag.With(who, name)
		case e.Sets && e.Amount.Is(0):
			return sayClear.With(who, name)
		case e.Stat == skill.Item && e.Amount.Negative():
			return sayTake.With(who, name, d.Amount(e.Amount.Magnitude()))
		case e.Sets || e.Amount.Negative():
			return describeChange(d, e)
		}
		return sayMark.With(who, name, d.Amount(e.Amount))
	},
	Useless: func(x *skill.Context, e *skill.Effect, on []skill.Piece) bool {
		return e.Stat != skill.Item && (e.Sets || e.Amount.Negative()) && !slices.ContainsFunc(on, func(p skill.Piece) bool {
			had := p.Holding().Marked(e.Name)
			return max(x.Changed(e, p, had), 0) != had
		})
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		if e.Stat == skill.Item {
			x.Game.Definition(Change).Run(x, e, on)
			return
		}
		for _, p := range on {
			mark(x, e, p)
		}
	},
})

// Tag marks a Mark effect that gives a status, which a piece has or has not.
const Tag skill.Word = "tag"

func mark(x *skill.Context, e *skill.Effect, p skill.Piece) {
	h := p.Holding()
	had := h.Marked(e.Name)
	count := max(cond.Either(e.Word == Tag, max(had, 1), x.Changed(e, p, had)), 0)
	given := skill.Mark{Name: e.Name, Count: count, Tag: e.Word == Tag, By: x.Scope.Owner, Card: x.Card().ID, Ending: e.Until.From(x.World, x.Scope.Owner, h.ID)}
	status := cond.Either(given.Tag && x.Game.TagsAfflict && h.Side != x.Owner.Holding().Side, skill.Ailment, "")
	tagged := slices.ContainsFunc(h.Marks, func(old skill.Mark) bool { return old.Name == e.Name && old.Tag })
	switch name := text.Literal(e.Name); {
	case tagged && count == 0:
		x.Scope.Paid = had
		h.EndMark(x.Run, e.Name)
	case count > had && (x.Spares(p, "", e.Name) || status != "" && x.Spares(p, status, "")):
	case !h.SetMark(given):
		x.Run.Tell(msgNoRoom, h.Name, text.Int(skill.MaxMarks))
	case count < had:
		x.Scope.Paid = had - count
		x.Run.Tell(msgCounter, h.Name, name, text.Int(had), text.Int(count))
	case given.Tag:
		x.Run.Tell(msgTagged, h.Name, text.Aside(name, x.Describer(p).UntilOnHolder(e.Until)))
		x.Announce(skill.Gained, p, status, e.Name)
	case count > had:
		x.Run.Tell(msgCounter, h.Name, name, text.Int(had), text.Int(count))
		x.Announce(skill.Gained, p, "", e.Name)
	}
}

var (
	sayTag     = text.New("{1}に{2}を付与する", "give {1} {2}")
	sayMark    = text.New("{1}に{2}を{3}個与える", "give {1} {3} {2}")
	sayTake    = text.New("{1}から{2}を{3}個取り除く", "take {3} {2} from {1}")
	sayClear   = text.New("{1}の{2}を解除する", "clear {2} from {1}")
	msgCounter = text.New("　{1}：{2} {3} → {4}", "　{1}: {2} {3} → {4}")
	msgTagged  = text.New("　{1}に**{2}**", "　{1} gains **{2}**")
	msgNoRoom  = text.New("　{1}には、これ以上の種類のカウンターを置けません（{2}種類まで）。", "　{1} has no room for another kind of counter ({2} at most).")
)

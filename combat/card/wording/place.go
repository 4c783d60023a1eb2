package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

func places(g *skill.Grammar) {
	related := func(is skill.Relation, pattern string) {
		skill.Rule(g, "place1", pattern, func(m match) *skill.Place {
			return &skill.Place{Is: is, Of: cond.Either(m.Is("it"), skill.The(skill.It), m.Party("ref"))}
		})
	}
	skill.Means(g, "thatplace", "(その|選んだ|選択した|指定した){placeword}|the picked {placeword}", skill.The(skill.ThatPlace))
	skill.Rule(g, "anchor", "{ref}|{ref:thatplace}", func(m match) *skill.Selector { return m.Who("ref") })
	const of = "({ref}(の|が)(いる|ある|存在する|位置する|立つ){placeword}|{ref}(の{placeword}|)|{ref:thatplace}|(この|現在の|現在いる|今いる|登場した|エントリーした){placeword}|これ)"
	related(skill.Same, "("+of+"と|)(同じ|同){placeword}|{ref}(の|が)(いる|ある|存在する|位置する|立つ|現在いる|あった|いた|配置された|エントリーした|登場した|存在した|存在していた|配置されている){placeword}|{ref}の(移動先の|){placeword}|{ref}の移動先|(この|現在の|今いる|自){placeword}|ここ|{self}(を|の(コマを|))(配置した|置いた){placeword}|the same {placeword} as {ref}")
	related(skill.Adjacent, "("+of+"(に|の|から)|"+of+"と{touching}|)(その{=it}|)(隣接(する|した|している|)|隣の|周囲の"+cond.Either(g.Game.Ring, "", "|両隣の|前後の|前後に隣接する|前後(の|)(どちらか|いずれか)の(隣の|隣接する|)")+")(任意の|いずれかの|好きな|){placeword}|a {placeword} next to {ref:anchor}")
	skill.Rule(g, "place1", "("+of+"(に|の|から)|"+of+"と{touching}|その{=it}|)((両隣の|左右の|((隣接する|隣の)外周(の|)|中心(セル|)を除く(隣の|隣接する)){=outer}){placeword}|両隣)|an outer{=outer} {placeword} next to {ref:anchor}|a {placeword} on either side of {ref:anchor}", func(m match) *skill.Place {
		beside := cond.Either(m.Is("it"), skill.The(skill.It), m.Party("ref"))
		if m.Is("outer") && g.Game.Ring {
			return &skill.Place{Is: skill.Adjacent, Of: beside, Outer: true}
		}
		both := &skill.Place{Is: skill.Offset, Of: beside, N: skill.Number(1), Or: &skill.Place{Is: skill.Offset, Of: beside, N: skill.Number(-1)}}
		return cond.Either(g.Game.Ring, both, nil)
	})
	related(skill.Adjacent, "~("+of+"の|その{=it}|)"+cond.Either(g.Game.Ring, "隣", "(隣|両隣|前後)"))
	related(skill.Adjacent, "("+of+"の|)(1つ|)前({or})(1つ|)後ろの{placeword}")
	related(skill.Apart, "("+of+"と(は|)|)(異なる|別の|違う|他の)(任意の|){placeword}|(別の|他の)外周(の|){placeword}|(この{placeword}|現在の{placeword}|{ref}(の|が)(いる|ある){placeword}|{ref}の{placeword})以外の{placeword}|another {placeword} than {ref}")
	related(skill.Opposite, "("+of+"(の|と|から見て)|)(正面|正面（(反対側|向かい)）|向かい|真向かい|対角|対角線上|反対側|正反対|対面|向かい側)(の|にある|に位置する){placeword}(（番号(が3(つ|)(違う|異なる|離れた)|の差が3の){placeword}）|)|the {placeword} opposite {ref}")
	related(skill.Before, of+"より(も|)(前|前方)(の{placeword}|)|(より|)(前方|前)の{placeword}|a {placeword} before {ref}")
	related(skill.Behind, of+"より(も|)(後ろ|後方)(の{placeword}|)|(より|)(後方|後ろ)の{placeword}|a {placeword} behind {ref}")
	skill.Rule(g, "place1", "("+of+"(の|より|から)|){n:number}(つ|列)(前{=before}|後ろ|後方)の{placeword}|the {placeword} {n:number} (before{=before}|behind) {ref:anchor}", func(m match) *skill.Place {
		return &skill.Place{Is: skill.Offset, Of: m.Party("ref"), N: cond.Either(m.Is("before"), m.Amount("n").Negated(), m.Amount("n"))}
	})
	// The board draws the cells clockwise.
	skill.Rule(g, "place1", "("+of+"から|)(反{=before}|)時計回り(に|の|で)({n:number}(つ|セル|マス)|)(隣|先|進んだ|)(の|){placeword}|the {placeword} {n:number} (anti{=before}|)clockwise from {ref:anchor}", func(m match) *skill.Place {
		steps := m.AmountOr("n", 1)
		return cond.Either(g.Game.Ring, &skill.Place{Is: skill.Offset, Of: m.Party("ref"), N: cond.Either(m.Is("before"), steps.Negated(), steps)}, nil)
	})
	skill.Rule(g, "place1", "(番号|数字)が{n:number}(つ|)(大きい|小さい{=before}){placeword}(（6(の{placeword}|)(から|の次)は1(の{placeword}|)）|)|次の番号の{placeword}", func(m match) *skill.Place {
		return &skill.Place{Is: skill.Offset, Of: m.Party("ref"), N: cond.Either(m.Is("before"), m.AmountOr("n", 1).Negated(), m.AmountOr("n", 1))}
	})
	skill.Rule(g, "place1", "({placeword}({n:number}|{n:group})|第{n:number}{placeword}|{n:number}(番の|番|の){placeword}|{n:number}列目)((以降(の{placeword}|)|か(、|)それ(より(後ろ|後方)|以降)(の{placeword}|)|or later){=from}|)|{n:lucky}と同じ(番号|数字)の{placeword}", func(m match) *skill.Place {
		return &skill.Place{Is: cond.Either(m.Is("from"), skill.From, skill.Numbered), N: m.Amount("n")}
	})
	listedPlaces(g)
	skill.Means(g, "place1", "(移動(する|)前(に(いた|)|)|元(いた|)|移動元|直前(に|まで)いた)(の|){placeword}", &skill.Place{Is: skill.Numbered, N: skill.Known(skill.PlaceBefore)})
	// position is the number of a place that is only one.
	skill.Rule(g, "position", "{place1}", func(m match) *skill.Formula {
		place := m.Place("place1")
		return cond.Either(place.Is == skill.Same, skill.Reads(skill.Position, place.Of), cond.Either(place.Is == skill.Numbered, place.N, nil))
	})
	skill.Rule(g, "place1", "(1~6の({placeword}の|)(うち|中)(から|で|)(、|)|)(gm|{ref})(が|の)(選んだ|選択した|指定した|選ぶ|指定する)(任意の|1~6の|(別の|他の|)(外周(の|)|)){placeword}", func(m match) *skill.Place {
		return cond.Either(!m.Has("ref") || m.Who("ref").Is(skill.Self) || m.Who("ref").Is(skill.Boss), &skill.Place{Is: skill.Anywhere}, nil)
	})
	skill.Means(g, "place1", "~{placeword}1つ{beforeof}", &skill.Place{Is: skill.Anywhere})
	skill.Means(g, "place1", "(効果|)範囲", &skill.Place{Is: InRange})
	skill.Means(g, "lucky", "(その|)出目|(出た|その)目", skill.Known(skill.Total))
	const anyPlace = "(任意の|好きな|いずれかの|望む){placeword}"
	skill.Means(g, "place1", anyPlace+"|any {placeword}", &skill.Place{Is: skill.Anywhere})
	skill.Means(g, "place1", "中心(セル|)を除(く|いた)"+anyPlace, &skill.Place{Is: skill.From, N: skill.Number(1)})
	skill.Means(g, "place1", "そこ|(その|選んだ|選択した|指定した|対象の){placeword}|the picked {placeword}", &skill.Place{Is: skill.Picked})
	skill.Means(g, "place1", "({self}の|)コマを(配置した|置いた){placeword}|(エントリー|配置|登場)(先|した先|後|した)(の|){placeword}|(入った|配置された){placeword}", &skill.Place{Is: skill.Same, Of: skill.The(skill.Self)})
	skill.Means(g, "place1", "移動(先|した先|後|した|させた先)(の|){placeword}|移動先|その先|(移動した|移動させた|移した|動かした|押し出した|引き寄せた)先(の{placeword}|)", &skill.Place{Is: skill.Same, Of: skill.The(Affected)})
	skill.Rule(g, "place1", "{noun}(が|の)最も多(くいる|い){placeword}|a {placeword} with the most {noun}", func(m match) *skill.Place {
		return &skill.Place{Is: skill.Crowded, Of: skill.The(skill.Role(m.Flag("noun")))}
	})
	skill.Rule(g, "place1", "{n:number}(つ|列)まで(前{=before}|後ろ|後方)の{placeword}|{n:number}({placeword}|つ)先までの(外周の|){placeword}{=both}"+cond.Either(g.Game.Ring, "|{n:number}{placeword}以内の(好きな|任意の)(外周の|){placeword}{=both}", ""), func(m match) (place *skill.Place) {
		for n := min(m.Amount("n").N, 3); n > 0; n-- {
			place = &skill.Place{Is: skill.Offset, Of: m.Party("ref"), N: skill.Number(cond.Either(m.Is("before"), -n, n)), Or: place}
			if m.Is("both") {
				place = &skill.Place{Is: skill.Offset, Of: place.Of, N: skill.Number(-n), Or: place}
			}
		}
		return cond.Either(m.Amount("n").N > 3, nil, place)
	})
	skill.Rule(g, "place1", "({self}から|)(前後|){n:number}(つ|列|戦列)以内の(好きな|任意の|){placeword}", func(m match) *skill.Place {
		place := &skill.Place{Is: skill.Same, Of: m.Party("none")}
		for n := range min(m.Amount("n").N, 3) {
			place = &skill.Place{Is: skill.Offset, Of: place.Of, N: skill.Number(-n - 1), Or: &skill.Place{Is: skill.Offset, Of: place.Of, N: skill.Number(n + 1), Or: place}}
		}
		return cond.Either(g.Game.Ring || m.Amount("n").N > 3, nil, place)
	})
	skill.Rule(g, "place1", "((他の{=fellow}|{self}以外の){=other}|{name}を持つ|{self}から攻撃できる{=reach}|){noun}((が|の)(いる|ある|存在する|残っている|残る|(いない|ない|存在しない|残っていない){=not})(任意の|好きな|外周(の|){=outer}|)|と同じ){placeword}|"+
		"(a|an outer{=outer}) {placeword} (with|without{=not}) {noun}(（that is not self）{=other}|（that is in reach）{=reach}|（that holds {name}）|)|({self}が|)攻撃(できる|可能な|の届く){placeword}{=reach}", func(m match) *skill.Place {
		who := skill.The(cmp.Or(skill.Role(m.Flag("noun")), skill.Opponents))
		if m.Has("name") {
			who = who.With(skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
		}
		if m.Is("reach") {
			who = who.With(skill.Condition{Test: skill.Has, Word: skill.InReach})
		}
		if m.Is("other") {
			who = who.With(skill.Except(skill.The(skill.Self)))
			who.Said.Fellow = m.Is("fellow") && (who.Role == skill.PCs || who.Role == skill.Allies)
		}
		return cond.Either(who.Role == skill.Boss, nil, &skill.Place{Is: cond.Either(m.Is("not"), skill.Lacking, skill.Holding), Of: who, Outer: m.Is("outer") && !m.Is("not")})
	})
	wholePlaces(g)
}

// wholePlaces adds one place with its count, and two that are joined.
func wholePlaces(g *skill.Grammar) {
	skill.Rule(g, "place", "{place1}(1つ|の(うち|中)(の|から|)(、|)(任意の|好きな|いずれか)1つ|のうち(、|)(gm|{self}|掌握者)が選んだ1つ|の(いずれか|どちらか|どれか)(1つ|一方|)|内|上|)", func(m match) *skill.Place { return m.Place("place1") })
	skill.Rule(g, "place", "{place1}（中心(セル|)(を除く|以外|は除く|(は|)不可)）", func(m match) *skill.Place {
		switch place := m.Place("place1"); place.Is {
		case skill.Anywhere, skill.From:
			return &skill.Place{Is: skill.From, N: cmp.Or(place.N, skill.Number(1))}
		case skill.Adjacent, skill.Holding:
			return &skill.Place{Is: place.Is, Of: place.Of, Outer: true}
		default:
			return cond.Either(place.Is == skill.Apart, place, nil)
		}
	})
	// "This cell と the adjacent ones" may be both, or only those adjacent to it.
	skill.Rule(g, "place", "(この|現在の|現在いる|今いる){placeword}と隣接(する|した|している){placeword}{beforepieces}", func(m match) *skill.Place {
		return &skill.Place{Is: skill.Same, Of: m.Party("none"), Or: &skill.Place{Is: skill.Adjacent, Of: m.Party("none")}}
	})
	skill.Rule(g, "place", "~{place1}({and}|{or})(それに|){place}", func(m match) *skill.Place {
		both := *m.Place("place1")
		if both.Or != nil {
			return nil
		}
		// In "its cell and those next to it", the second is next to the first.
		next := *m.Place("place")
		if next.Of != nil && next.Of.Role == skill.It && next.Of.Said.Noun == "" && next.Is != skill.Same {
			if both.Is != skill.Same && both.Is != skill.Picked {
				return nil
			}
			if next.Of = cmp.Or(both.Of, skill.The(skill.ThatPlace)); next.Or != nil {
				next.Or = &skill.Place{Is: next.Or.Is, Of: next.Of, N: next.Or.N}
			}
		}
		both.Or = &next
		return &both
	})
}

// listedPlaces adds several places that are given by their numbers.
func listedPlaces(g *skill.Grammar) {
	numbered := func(numbers ...*skill.Formula) (place *skill.Place) {
		for _, n := range slices.Backward(numbers) {
			place = &skill.Place{Is: skill.Numbered, N: n, Or: place}
		}
		return place
	}
	skill.Rule(g, "nextnumber", "(・|、|と|および){number}", func(m match) *skill.Formula { return m.Amount("number") })
	const list = "{n:number}{n:nextnumber}{n:nextnumber}*"
	skill.Rule(g, "place1", "{placeword}"+list+"|"+list+"(番の|番|の){placeword}", func(m match) *skill.Place {
		return numbered(phrase.All[skill.Formula](m.Match, "n")...)
	})
	skill.Rule(g, "place1", "{placeword}{from:number}(~|から){to:number}|{from:number}(~|から){to:number}(番の|番|の){placeword}", func(m match) *skill.Place {
		from, to := m.Amount("from").N, m.Amount("to").N
		if from < 1 || to <= from || to-from > 3 {
			return nil
		}
		var numbers []*skill.Formula
		for n := from; n <= to; n++ {
			numbers = append(numbers, skill.Number(n))
		}
		return numbered(numbers...)
	})
	skill.Rule(g, "place1", "((番号|数字)が|)(奇数{=odd}|偶数)(番号|番|)(の|){placeword}", func(m match) *skill.Place {
		first := cond.Either(m.Is("odd"), 1, 2)
		return cond.Either(g.Game.Ring, numbered(skill.Number(first), skill.Number(first+2), skill.Number(first+4)), nil)
	})
}

package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// selectors adds the ways to name pieces: a ref is one that is known already, and who is any.
func selectors(g *skill.Grammar) {
	for pattern, role := range map[string]skill.Role{
		"(この|選んだ|選択した|各|すべての|全|)対象|対象自身|(復帰|復活|蘇生)(した|させた)対象|標的|(使用され|使われ)た(人|者|キャラクター)|thetarget|target": skill.Target,
		"(その|この|)(攻撃対象|攻撃の(対象|相手)|攻撃判定の対象|判定の対象)|{self}が攻撃した(敵|相手)|攻撃された(味方|キャラクター|者|復讐者)|(その|この|)攻撃(判定|)を受けた(相手|対象|{noun})|そのダメージを受けた(相手|対象|{noun})|((失敗した|その|直前の)攻撃(判定|)と|)同じ((攻撃|)対象|相手|敵|領域)|狙われ(た|ていた|ている){noun}|(その|この(武器(による|での|の)|))攻撃(判定|)の攻撃対象|それの(攻撃|)対象|倒れたの|戦闘不能になったの|この武器(による|での|の)攻撃(判定|)の対象|受ける側|その当人|theattacked|thereceiver|thatpiece": skill.Subject,
		"(その|)(攻撃者|攻撃側|攻め手|発生源)|{begin}ダメージを与えた(キャラクター|者)|(その|)攻撃(する|を行う|側の)(味方|敵|キャラクター|復讐者)|その(スキル|効果|アイテム|消耗品)(の使用者|を(使用した|使った){noun})|(その|)(攻撃|攻撃判定|ダメージ)の(発生源|主|発生元)|それの発生源|攻撃した(復讐者|味方|キャラクター|者|pc)|攻撃(する|した|してきた)の|(それ|その{noun})を(戦闘不能にした|倒した|消滅させた)の|(自身を|あなたを|)攻撃してきた(相手|敵|者|キャラクター|エネミー|対象|復讐者)|" +
			"(その|)(攻撃|攻撃判定|判定)を(行った|してきた|発生させた|仕掛けた)(相手|敵|者|キャラクター|エネミー|復讐者|pc|掌握者(または|か|や)領域)|(その|)ダメージを与えてきた(相手|敵|者|キャラクター)|(トリガー|きっかけ)を(発生させた|引き起こした|満たした)(敵|相手)|与える側|それを行った者|theattacker|thedealer|theonewhodidit": skill.Actor,
		"(その|)相手|theotherparty":               skill.Other,
		"その全員|その(2|3)(人|体)|those":             skill.Those,
		"各自|それぞれ(、|)(自身|自分){beforestat}|each": skill.Each,
	} {
		skill.Means(g, "ref", pattern, skill.The(role))
	}
	skill.Rule(g, "ref", "自身{=itself}|{theowner}|自ら{=own}|(各自|それぞれ)の自身{=own}", func(m match) *skill.Selector {
		return &skill.Selector{Role: skill.Self, Said: skill.Wording{Reflexive: m.Is("own"), Itself: m.Is("itself"), Noun: cond.Either(m.Is("domain"), skill.Domains, cond.Either(m.Is("character"), skill.Anyone, ""))}}
	})
	skill.Rule(g, "ref", "それ(ら|ぞれ|)|その対象{=aimed}|彼ら|そいつ|そちら|(その|それらの|選んだ|選択した|選ばれた|対象の|対象(と|に)(なった|した)|指定(した|された)|(この効果で|こうして|)(復活|復帰|再配置)(した|させた|された)){noun}(たち|ら|)|it|them", func(m match) *skill.Selector {
		return cond.Either(m.Flag("noun") == string(skill.Boss), nil, &skill.Selector{Role: skill.It, Said: skill.Wording{Noun: skill.Role(m.Flag("noun")), Aimed: m.Is("aimed")}})
	})
	skill.Rule(g, "ref", "(これで|この効果で|こうして|)((移動した|移動させた|移動させられた|引き寄せた){=move}|(回復した|回復させた){=heal}){noun}", func(m match) *skill.Selector {
		return &skill.Selector{Role: Affected, Said: skill.Wording{Noun: skill.Role(cond.Either(m.Is("move"), "move", "heal"))}}
	})
	skill.Rule(g, "ref", "(これ|{self})を(消滅させた|破壊した|倒した|戦闘不能にした)(相手|{noun})|({self}に|)(とどめを刺した|最後にダメージを与えた){noun}|そのダメージを与えた{noun}", func(m match) *skill.Selector {
		return &skill.Selector{Role: skill.Actor, Said: skill.Wording{Noun: skill.Role(m.Flag("noun"))}}
	})
	// "The enemy ダメージを与えた" is the one that dealt the damage, or the one that it was dealt to.
	skill.Means(g, "ref", "ダメージを与えた(相手|敵|対象)", &skill.Selector{Role: skill.Subject, Said: skill.Wording{Noun: skill.Opponents, Hurt: true}})
	skill.Means(g, "ref", "攻撃した対象", &skill.Selector{Role: skill.Subject, Said: skill.Wording{Noun: skill.Opponents}})
	skill.Means(g, "ref", "(選んだ|選択した|指定した)相手", skill.The(skill.Target))
	skill.Means(g, "ref", "~{begin}受けた(相手|敵)", skill.The(skill.Subject))
	skill.Means(g, "who1", "~{afterpick}これ(ら|)", skill.The(skill.It))
	skill.Means(g, "filter", "これ以外の", &skill.Selector{Where: []skill.Condition{skill.Except(skill.The(skill.Self))}})
	skill.Means(g, "its", "その", skill.The(skill.It))
	skill.Means(g, "itsheld", "その", &skill.Selector{Role: skill.It, Said: skill.Wording{Its: true}})
	skill.Means(g, "ref", "そのエネミー{name}", skill.The(skill.It))
	skill.Means(g, "ref", "(選んだ|選択した|指定した)エネミー{name}", skill.The(skill.Target))
	skill.Means(g, "ref", "{begin}(倒した|戦闘不能にした)(相手|敵){beforega}", skill.The(skill.It))
	skill.Means(g, "ref", "攻撃した(相手|敵)", &skill.Selector{Role: skill.It, Said: skill.Wording{Noun: skill.Opponents}})
	skill.Rule(g, "who1", "{ref}(すべて|全員|それぞれ|)", func(m match) *skill.Selector { return m.Who("ref") })
	skill.Means(g, "who1", "~この(敵|味方|復讐者)", skill.The(skill.It))
	skill.Means(g, "who1", "(この(盾|武器|防具)|これ)を((装備|所持)(している|した)|持つ)({self}|キャラクター|者)|(この(盾|武器|防具|スキル|ギフト)の)(装備者|持ち主|所有者)", skill.The(skill.Self))
	skill.Means(g, "who1", "両者|双方|(お|)互い|どちらか{beforega}", &skill.Selector{Role: skill.Self, Or: skill.The(skill.Target)})
	skill.Rule(g, "who1", "(シーン|場面|全体|全域)（{who}）", func(m match) *skill.Selector {
		all := m.Who("who").With()
		all.Said.All = true
		return cond.Either(all.Role.IsGroup() && all.Count == nil, all, nil)
	})
	skill.Rule(g, "who1", "(単体|{n:number}(体|人)(まで{=upto}|))（{first:who1}((/|・|{or}){second:who1}|)）", func(m match) *skill.Selector {
		kind := m.Who("first")
		if m.Has("second") {
			kind = oneOf(kind, m.Who("second"))
		}
		if kind == nil || !kind.Role.IsGroup() || kind.Said.All || kind.Count != nil && !kind.Said.Any {
			return nil
		}
		some := *kind
		some.Count, some.UpTo = m.AmountOr("n", 1), m.Is("upto")
		return &some
	})
	skill.Means(g, "who1", "誰か|いずれかの(キャラクター|コマ)|anyone", skill.The(skill.Anyone))
	skill.Rule(g, "who1", "(その|それらの)((うち|中)(の|から|で|)(、|){filter}*({noun}|)|{noun}(のうち|))(ランダム(に|な){=random}|)(最大|){n:count}(まで{=upto}|)", func(m match) *skill.Selector {
		some := group(m)
		if some != nil {
			some.Role = skill.Those
		}
		return some
	})
	skill.Rule(g, "who1", "その(うち|中で)(、|){filter}{filter}*({noun}|対象)(すべて|全員|)", func(m match) *skill.Selector {
		some := group(m)
		if some == nil || some.Where == nil || some.Count != nil || some.Rank != nil || some.Random {
			return nil
		}
		return skill.The(skill.Those, some.Where...)
	})
	groups(g)
	listsOfPieces(g)
}

// listsOfPieces adds the ways to join and to narrow what names pieces.
func listsOfPieces(g *skill.Grammar) {
	skill.Rule(g, "who", "{who1}", func(m match) *skill.Selector { return m.Who("who1") })
	skill.Rule(g, "who", "~{who1}(と{unrelated}|と、|および|、|・|ならびに|and|や|or{=either}|(、|)(または|あるいは|もしくは|か)(、|){=either}|plus){who}(の両方|の双方|のそれぞれ|)", func(m match) *skill.Selector {
		first, second := m.Who("who1"), m.Who("who")
		if one := oneOf(first, second); one != nil && m.Is("either") {
			return one
		}
		if second.Count != nil {
			first, second = second, first
		}
		if bare := second.Role.IsGroup() && second.Where == nil && second.Rank == nil && second.Or == nil; bare && first.Role.IsGroup() && first.Count == nil && !first.Said.All {
			// In "avengers and domains in that cell", the place is said of both, as is a status.
			second = second.With(slices.DeleteFunc(slices.Clone(first.Where), func(c skill.Condition) bool { return c.Place == nil && c.Test != skill.Has })...)
		}
		both := *first
		both.Said.Either = m.Is("either")
		both.Or = second
		return cond.Either(first.Or == nil && second.Count == nil && (first.Count == nil || !m.Is("either")) && first.Role != second.Role, &both, nil)
	})
	skill.Rule(g, "who", "{who1}(の(うち|中)(で|から|の|)|で|から)(、|){some:who1}", func(m match) *skill.Selector {
		all, some := m.Who("who1"), *m.Who("some")
		plain := some.Role == skill.Anyone || some.Role == all.Role
		some.Role, some.Where, some.Fallen, some.Said.Vague = all.Role, slices.Concat(all.Where, some.Where), all.Fallen || some.Fallen, false
		return cond.Either(plain && all.Count == nil && all.Role != skill.Self && (some.Rank != nil || some.Where != nil || some.Count != nil), &some, nil)
	})
	skill.Rule(g, "who", "{who1}（({ref}(を除く|以外|(は|)不可|は除く|は含まない|を含まない)|({self}{=owner}|攻撃対象|対象)(を|も|)(含む|含みます|含める|込み)|戦闘不能(者|の{noun})(を|は)除く|敵味方(を|)(問わず|問わない){=sides}|({placeword}|位置)(を|は|)(問わない|問わず|不問){=anywhere}|{self}(も|でも)(可|よい|構わない)|重複(なし|しない|不可)|(掌握者({or}|・|/)領域|領域({or}|・|/)掌握者){=foes}|ランダム{=random}|{place}(を除く|以外|は除く)|(同値|同点|同じ値|複数いる)(なら|の場合は|場合は)(その|)(全員|すべて){=all}|{noun}(を|も)含(む|みます|める))）", withRemark)
	// A count may follow the particle.
	skill.Rule(g, "whom", "{who}を(すべて{=all}|全員{=all}|(最大|){n:count}{nodirection}(まで{=upto}|)|)(ランダムに{=random}|)|{who}を(ランダムに{=random})(最大|){n:count}{nodirection}(まで{=upto}|)|{who}を(任意の|好きな)(数|人数)(だけ|){=many}|{who}(の中|のうち|)から(、|)(ランダムに{=random}|任意の|)(最大|){n:count}(まで{=upto}|)(を|)(ランダムに{=random}|)",
		func(m match) *skill.Selector { return withCount(m, *m.Who("who")) })
	skill.Rule(g, "count", "{number}{unit}|{group}{unit}|{x}{unit}|{dice}{unit}|{name}(体|人)", func(m match) *skill.Formula {
		if m.Has("name") {
			return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: m.Name("name").Text}
		}
		return cmp.Or(m.Amount("number"), m.Amount("group"), m.Amount("x"), m.Amount("dice"))
	})
}

// withRemark narrows some pieces by the brackets after them, as in "all allies (but oneself)".
func withRemark(m match) *skill.Selector {
	who := m.Who("who1").With()
	if who.Said.All = who.Said.All || m.Is("all"); m.Has("noun") && who.Role != skill.Anyone || m.Is("all") && who.Count != nil || m.Is("foes") && who.Role != skill.Opponents {
		return nil
	}
	if who.Said.Anywhere, who.Said.BothSides = m.Is("anywhere"), who.Said.BothSides || m.Is("sides"); m.Has("place") {
		who = who.With(skill.Condition{Test: skill.At, Not: true, Place: m.Place("place")})
	}
	if m.Is("owner") && !takeInOwner(who, who.Count != nil) {
		return nil
	}
	if who.Random = who.Random || m.Is("random"); m.Has("ref") {
		who = who.With(skill.Except(m.Who("ref")))
	}
	return who
}

// takeInOwner adds the card's owner to a group that is said to include it, where its filters may not.
// It reports whether that can be said: a pick is from one group only.
func takeInOwner(who *skill.Selector, picked bool) bool {
	holdsOfOwner := func(c skill.Condition) bool {
		return c.Test == skill.At && !c.Not && (c.Place.Is == skill.Picked || c.Place.Is == skill.Same && (c.Place.Of == nil || c.Place.Of.Is(skill.Self) || c.Place.Of.Is(skill.It)))
	}
	if who.Role != skill.Opponents && (who.Rank != nil || !slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return !holdsOfOwner(c) })) {
		return true
	}
	who.Or = skill.The(skill.Self)
	return !picked
}

// oneOf returns the one group that "this or that" picks from, or nil if there is none.
func oneOf(first, second *skill.Selector) *skill.Selector {
	if first.Or != nil || second.Or != nil || first.Said.All || second.Said.All {
		return nil
	}
	if first.Role == skill.Boss && first.Where != nil && second.Is(skill.Domains) {
		// Where the boss is to be is said of the domains too.
		return &skill.Selector{Role: skill.Enemies, Where: first.Where, Count: cmp.Or(second.Count, skill.Number(1))}
	}
	if second.Is(skill.Self) || second.Is(skill.Boss) {
		first, second = second, first
	}
	one := *second
	one.Count, one.Said.Any = cmp.Or(one.Count, skill.Number(1)), one.Count == nil
	switch {
	case (first.Is(skill.Boss) || first.Is(skill.Enemies)) && one.Role == skill.Domains && !one.Fallen:
		one.Role = skill.Enemies
	case first.Is(skill.Boss) && one.Role == skill.PCs && one.Rank == nil && !one.Fallen && !slices.ContainsFunc(one.Where, func(c skill.Condition) bool { return c.Test != skill.Among }):
		one = *one.With(skill.Except(skill.The(skill.Domains)))
		one.Role = skill.Anyone
	case first.Is(skill.Anyone) && one.Role == skill.Domains && !one.Fallen:
		one.Role, one.Said.Vague = skill.Anyone, true
	case first.Is(skill.Self) && (one.Role == skill.Allies || one.Role == skill.PCs) && one.Rank == nil && !one.Random:
		one.Where = slices.DeleteFunc(slices.Clone(one.Where), func(c skill.Condition) bool { return c.Test == skill.Among && c.Not })
		if slices.ContainsFunc(one.Where, func(c skill.Condition) bool {
			return c.Not || c.Place == nil || c.Place.Is != skill.Same || c.Place.Of.Role != skill.Self && !c.Place.Of.Said.Omitted
		}) {
			return nil
		}
	default:
		return nil
	}
	return &one
}

func withCount(m match, who skill.Selector) *skill.Selector {
	if m.Has("n") && (who.Role != skill.Boss || !m.Amount("n").Is(1)) {
		if who.Role == skill.Target && who.Said == (skill.Wording{}) {
			who.Role, who.Said.Vague = skill.Anyone, true
		}
		if who.Is(skill.Subject) && who.Said == (skill.Wording{}) && m.Has("who") {
			// "Pick one target of attack."
			who.Role = skill.Opponents
		}
		if who.Count != nil && !who.Said.Any || !who.Role.IsGroup() || who.Said.All && m.Amount("n").Is(1) && !m.Has("filter") {
			return nil
		}
		who.Count, who.UpTo, who.Said.Any = m.Amount("n"), m.Is("upto"), false
	}
	if m.Is("many") {
		who.Count, who.UpTo = skill.Number(anyAmount), true
	}
	who.Random, who.Said.All = who.Random || m.Is("random"), who.Said.All || m.Is("all")
	return &who
}

// groups adds a noun with its filters and its count.
func groups(g *skill.Grammar) {
	skill.Rule(g, "filter", "{pred}{notwhile}(、{=comma}|)(かつ(、|)|)|{stem:predstem}{notwhile}(、|)(かつ(、|)|)", func(m match) *skill.Selector {
		return &skill.Selector{Where: []skill.Condition{*cmp.Or(m.If("pred"), m.If("stem"))}, Said: skill.Wording{Runs: m.Has("pred") && !m.Is("comma")}}
	})
	skill.Means(g, "filter", "他の", &skill.Selector{Where: []skill.Condition{skill.Except(skill.The(Others))}})
	skill.Means(g, "filter", "その他の|それ以外の", &skill.Selector{Where: []skill.Condition{skill.Except(&skill.Selector{Role: Others, Said: skill.Wording{Its: true}})}})
	skill.Means(g, "filter", "別の|もう1(体|人)の", &skill.Selector{Where: []skill.Condition{skill.Except(skill.The(Others))}, Count: skill.Number(1)})
	skill.Means(g, "filter", "(戦闘不能(の|状態の|である|になった|になっている|となった|となっている)|倒れ(た|ている)|消滅(した|している|していた|済みの)|fallen|vanished)", &skill.Selector{Fallen: true})
	skill.Means(g, "filter", "任意の|好きな", &skill.Selector{Count: skill.Number(1)})
	skill.Means(g, "filter", "いずれかの|どこかの|どれかの|(戦場|盤面|盤上|マップ上|場)(の|に(いる|ある|存在する|立っている|残っている))|掌握者を(含む|含めた|含め(て|)(、|))|(生存し|生き残っ|残っ|存在し|残存し|立っ)ている|(現存|残存)する|(先に|)エントリー((を済ませて|をすませて|を終えて|して)いる|済みの)|残る|残った|生きている|(戦闘|行動)可能な|健在な|(戦闘不能(でない|になっていない|ではない)|倒れていない|消滅していない|未消滅の)", &skill.Selector{})
	skill.Means(g, "filter", "{self}を(含む|含めた|含め(て|))(、|)", &skill.Selector{Or: skill.The(skill.Self)})
	skill.Means(g, "filter", "残りの", &skill.Selector{Said: skill.Wording{Its: true}})
	skill.Means(g, "filter", "敵味方(を問わず|の区別なく)(、|)", &skill.Selector{Role: skill.Anyone})
	skill.Means(g, "filter", "ランダム(な|に(選んだ|選ばれた|決めた|選択した|決定した|決定された|選択された))|無作為(な|に(選んだ|選ばれた))", &skill.Selector{Random: true})
	skill.Means(g, "filter", "すべての|全|各|あらゆる|all", &skill.Selector{Said: skill.Wording{All: true}})
	const extreme = "最も"
	skill.Rule(g, "filter", "{own}(が|の)("+extreme+"(高い|多い|多く残っている|大きい|(低い|少ない|小さい){=low})|(最大|最高|最多|(最小|最低|最少){=low})(の|である))(、|)|"+extreme+"{own}(が|の)(高い|多い|大きい|(低い|少ない|小さい){=low})(、|)", ranked)
	skill.Rule(g, "filter.en", "has the (lowest{=low}|highest) {own}", ranked)
	skill.Rule(g, "filter.en", "{pred}", func(m match) *skill.Selector { return &skill.Selector{Where: []skill.Condition{*m.If("pred")}} })
	skill.Rule(g, "filters.en", "and {filter.en}", func(m match) *skill.Selector { return m.Who("filter.en") })
	skill.Rule(g, "filter", extreme+"(前|後ろ{=back}|後方{=back}|前方)(の{placeword}|)(にいる|の)|最(前|後{=back})列(の|にいる)", func(m match) *skill.Selector {
		return &skill.Selector{Rank: &skill.Rank{By: *skill.Reads(skill.Position, skill.The(skill.Each)), Lowest: !m.Is("back")}}
	})
	skill.Rule(g, "kin", "エネミー{name}", func(m match) *skill.Condition { return &skill.Condition{Test: skill.Called, Name: m.Name("name").Text} })
	skill.Rule(g, "kin", "エネミー{name}({or}|{and}){kin}", func(m match) *skill.Condition {
		return anyOf(&skill.Condition{Test: skill.Called, Name: m.Name("name").Text}, m.If("kin"))
	})
	skill.Rule(g, "who1", "~{name}{beforeto}", func(m match) *skill.Selector {
		return skill.The(skill.Anyone, skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
	})
	const head = "({noun}|((味方|敵)の|){kin}|敵味方{=anyone}|(対象{=target}|相手){=vague})"
	skill.Rule(g, "who1", "{filter}*((最大|){n:count}(まで{=upto}|)の{filter}*|)"+head+"((の|)(すべて|全員|全体|それぞれ){=all}|(の(うち|中)(の|から|、|)|の|)(いずれか|誰か|どれか|任意の|ランダム(な|に){=random}|)((最大|1(体|人|つ|)({or}|~|から)){=upto}|){n:count}(まで{=upto}|)|のいずれか|の誰か|単体{=one}|)", group)
	skill.Rule(g, "who1", "{filter}*(全員{=all}|全体{=all}|単体{=one}|(ランダムに{=random}|){n:number}(体|人)(まで{=upto}|){edge}){=vague}", group)
	skill.Rule(g, "who1", "~{ref}以外", func(m match) *skill.Selector { return skill.The(skill.Anyone, skill.Except(m.Who("ref"))) })
	skill.Rule(g, "who1", "~{filter}{filter}*{n:number}{unit}(まで{=upto}|){=vague}", group)
	skill.Rule(g, "who1", "(up to{=upto}|)({n:number}of the|{n:group}of the|){filter}*({noun}|{ref})(at random{=random}|)(（that {=en}{filter:filter.en}{filter:filters.en}*）|)", func(m match) *skill.Selector {
		if ref := m.Who("ref"); (ref.Is(skill.Target) || ref.Is(skill.Other)) && !m.Is("en") {
			return nil
		}
		return cond.Either(m.Has("n") || m.Is("random") || m.Has("filter"), group(m), nil)
	})
}

func ranked(m match) *skill.Selector {
	return &skill.Selector{Rank: &skill.Rank{By: *m.Amount("own"), Lowest: m.Is("low")}}
}

// at is whether a filter is about a kind of place.
func at(filter *skill.Selector, is skill.Relation) bool {
	return slices.ContainsFunc(filter.Where, func(c skill.Condition) bool { return c.Place != nil && c.Place.Is == is })
}

func has(filter *skill.Selector, test skill.Test) bool {
	return slices.ContainsFunc(filter.Where, func(c skill.Condition) bool { return c.Test == test })
}

// belongTogether is whether two filters in a row are more likely one.
func belongTogether(first, second *skill.Selector) bool {
	// "Next to that cell" is one place, and no piece is in both.
	onePlace := first.Said.Runs && ((at(first, skill.Same) || at(first, skill.Picked)) && (at(second, skill.Offset) || at(second, skill.Adjacent)) || at(first, skill.Adjacent) && at(second, skill.From))
	// In "the cell of a wounded avenger", the first filter is the occupant's.
	ofOccupant := (first.Said.Runs || first.Rank != nil || has(first, skill.Among)) && at(second, skill.Holding)
	// A status before a list of them belongs to the list.
	return onePlace || ofOccupant || has(first, skill.Has) && has(second, skill.Any)
}

func group(m match) *skill.Selector {
	who := skill.Selector{Role: skill.Role(cmp.Or(m.Flag("noun"), string(skill.Anyone)))}
	filters := phrase.All[skill.Selector](m.Match, "filter")
	if m.Has("kin") {
		who = *skill.The(skill.Enemies, *m.If("kin"))
	}
	if ref := m.Who("ref"); ref != nil {
		if who = *ref; ref.Role == skill.Target && m.Has("n") {
			return nil
		}
	}
	who.Said.Vague = m.Is("vague")
	for i, filter := range filters {
		if i > 0 && belongTogether(filters[i-1], filter) {
			return nil
		}
		if c := filter.Where; len(c) == 1 && c[0].Test == skill.Among && (c[0].Of.Is(skill.It) && c[0].Of.Said.Noun == "" || c[0].Not && who.Role.IsGroup() && c[0].Of.Is(who.Role)) {
			// "Other than that" is a filter of its own, and "avengers other than avengers" are none.
			return nil
		}
		addFilter(&who, filter, m, len(filters) == 1)
	}
	if m.Is("one") || !m.Has("n") && !m.Is("all") && !who.Said.All && slices.ContainsFunc(filters, func(f *skill.Selector) bool { return f.Count != nil }) {
		who.Count, who.Said.Any = skill.Number(1), !m.Is("one")
	}
	if slices.ContainsFunc(filters, func(f *skill.Selector) bool { return f.Or != nil }) && !takeInOwner(&who, m.Has("n")) {
		return nil
	}
	// With nothing around it, a word such as "the target" or "the boss" is a ref.
	if bare := (len(filters) == 0 || len(filters) == 1 && filters[0].Said.All && m.Is("target")) && !m.Has("n") && !m.Is("one"); bare && (who.Role == skill.Boss || who.Said.Vague && (!m.Is("all") || m.Is("target"))) {
		return nil
	}
	return withCount(m, who)
}

// addFilter narrows a group by one of its filters, which may be its only one.
func addFilter(who, filter *skill.Selector, m match, only bool) {
	who.Where, who.Rank = append(who.Where[:len(who.Where):len(who.Where)], filter.Where...), cmp.Or(filter.Rank, who.Rank)
	// "All but you" are of both sides.
	allButOwner := m.Is("all") && only && len(filter.Where) == 1 && filter.Where[0].Test == skill.Among && filter.Where[0].Of.Is(skill.Self)
	who.Said.Vague = who.Said.Vague && !allButOwner && (filter.Role != skill.Anyone || m.Is("target"))
	who.Said.BothSides, who.Said.Its = who.Said.BothSides || filter.Role == skill.Anyone, who.Said.Its || filter.Said.Its
	who.Fallen, who.Random, who.Said.All = who.Fallen || filter.Fallen, who.Random || filter.Random, who.Said.All || filter.Said.All
}

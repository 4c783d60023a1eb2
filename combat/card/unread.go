package card

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// doubt is how much of what follows an unread sentence may depend on it.
type doubt int

const (
	sure doubt = iota
	// linked is for those that point back, and total for all.
	linked
	total
)

var (
	// governsCard matches words that may say when the whole card can be used, or what it costs.
	governsCard = regexp.MustCompile(`選[ぶびんべ]|選択|いずれか|何れか|どちらか|[動在]型|使用|使[えうっい]|発動|宣言|消費|支払|^[^。]*:|[^。]$|(?:場合|とき|時|なら|限り|間|のみ|だけ)[はに]?、?。?$|以下|次の効果|xは|x=`)
	// governsEarlier matches what may take back the sentence before it, and governsAllEarlier all of them.
	governsEarlier    = regexp.MustCompile(`軽減|障壁|貫通|無視|上限|しか[^。]*ない|本(?:攻撃|効果)|ただし|代わりに|^ ?(?:なお|また|さらに)?、?(?:この|その|これらの|上記の) ?(?:効果|ダメージ|攻撃|判定|回復|修整|移動|状態)[^、。]{0,3}[はがをにの]|^（|^※`)
	governsAllEarlier = regexp.MustCompile(`(?:使用|使え|発動)[^、。]{0,6}ない|(?:のみ|だけ|限り|しか)、?[^、。]{0,8}(?:使用|使え|発動|有効)|この(?:スキル|ギフト|カード|バースト)|^[^。]*:[^。]*$|xは`)
)

// spread says of each sentence whether it is left to people: unread, or taken back by one that is.
func (p *page) spread() []bool {
	unread := make([]bool, len(p.sentences))
	for i, s := range p.sentences {
		if unread[i] = unread[i] || s.unread != nil || p.byHand && !usageOnly(s); s.unread == nil {
			continue
		}
		words := string(s.text.Runes)
		for j := i - 1; j >= 0 && (governsAllEarlier.MatchString(words) || governsEarlier.MatchString(words)); j-- {
			if earlier := p.sentences[j]; !usageOnly(earlier) {
				if unread[j] = true; !governsAllEarlier.MatchString(words) && !earlier.pointsBack() {
					break
				}
			}
		}
	}
	return unread
}

func (s *sentence) parts() []*skill.Part {
	if s.Readings == nil {
		return nil
	}
	return s.Readings[s.choice].Parts
}

// has is whether holds is true of any of the sentence's parts.
func (s *sentence) has(holds func(*skill.Part) bool) (found bool) {
	eachPart(s.parts(), func(part *skill.Part) { found = found || holds(part) })
	return found
}

// isUsage is whether a part only says when and how the card is used.
func isUsage(part *skill.Part) bool {
	switch part.Is {
	case wording.Type, wording.Timing, skill.When, wording.Uses, wording.Requires, wording.Spends, wording.Limits, wording.Trait, wording.Gear, wording.Blank, wording.Targets, wording.Range, wording.Kept:
		return true
	case wording.Remark:
		return part.Word == wording.NoAction
	}
	return part.Is == wording.Pays && (part.InHeader || !part.May && !part.Enables)
}

func usageOnly(s *sentence) bool {
	return s.unread == nil && !slices.ContainsFunc(s.parts(), func(part *skill.Part) bool { return !isUsage(part) })
}

// pointsBack is whether a sentence needs the one before it.
func (s *sentence) pointsBack() (back bool) {
	visitor := skill.Visitor{
		Selector: func(who *skill.Selector) {
			back = back || who.Role == skill.It && !who.Said.Omitted || slices.Contains([]skill.Role{skill.Target, skill.Those, skill.Actor, skill.Subject, skill.Other}, who.Role)
		},
		Formula: func(f *skill.Formula) {
			back = back || f.Op == skill.FactOf && f.Fact != skill.Round && !f.Fact.OfPiece()
		},
	}
	named := false
	eachPart(s.parts(), func(part *skill.Part) {
		if named {
			return
		}
		switch part.Is {
		case wording.Else, wording.IfDone, wording.Lasted, wording.Bounds, wording.Rounds, wording.Options, wording.Defines:
			back = true
		case wording.Link:
			back = back || part.Word != wording.Besides && part.Word != wording.Ever
		}
		back = back || part.About != nil && part.About.This || part.Is == wording.Topic && part.Who == nil
		visitor.InCondition(part.If)
		visitor.InSelector(part.Who)
		if e := part.Effect; e != nil {
			visitor.InEffects([]skill.Effect{*e})
			// Whom it is for may have been said in what was not read.
			back = back || e.Who == nil && !named && !slices.ContainsFunc(s.parts(), func(p *skill.Part) bool { return p.Is == wording.Topic }) && (part.About == nil || part.About.Actor == part.About.Subject)
			named = e.Kind == skill.Pick
		}
	})
	return back
}

func (a *assembly) dependsOnUnread(s *sentence) bool {
	return a.doubt != sure && !usageOnly(s) && (a.doubt == total || s.pointsBack())
}

// leave brings a sentence up for people to apply, at the moment and for the cost that it starts with.
func (a *assembly) leave(s *sentence) {
	words, start := s.text.String(), cond.Either(s.unread != nil, s.Start, s.parts())
	if a.clause.waiting && a.clause.placed == 0 && a.clause.guards == nil {
		a.clause.waiting = false
	}
	guards := cond.Either(a.clause.waiting, a.clause.guards, nil)
	a.lastClause, a.clause, a.choice = a.clause, clause{}, nil
	for _, part := range start {
		if a.doubt == total && a.top().hasEffects() || !isUsage(part) && (part.Is != wording.Topic || !part.Who.Is(skill.Self)) {
			break
		}
		if part.Is != wording.Topic {
			a.part(part)
		}
	}
	if a.top().On.Moment == skill.Constant && a.top().hasEffects() {
		a.open()
	}
	a.timeByWords(s)
	a.draft.chosen = a.draft.chosen || a.draft.timed && a.draft.On.Moment != skill.Constant && !a.draft.hasEffects() && s.text.Has(wording.Permission)
	if d := a.draft; !d.hasEffects() && (d.On.Moment == skill.Damaged || d.On.Moment == skill.Downed && a.in.Slot != skill.VanishSlot) && d.from != nil && (s.text.Has(wording.Impending) || d.from.text.Has(wording.Impending)) {
		// What is left to people may be meant to change it.
		d.On.Moment = earlier[d.On.Moment]
	}
	unread := *cmp.Or(s.unread, &Unread{Words: words})
	if strings.Contains(words, leftToGM) {
		words = strings.ReplaceAll(words, leftToGM, "")
		unread = Unread{Words: words, Settled: true}
	}
	if list := under(a.list(), append(guards, a.clause.guards...)); last(*list) != nil && last(*list).Kind == skill.Manual {
		before := last(*list).Text.JA
		last(*list).Text = text.Named(before + cond.Either(strings.HasSuffix(before, "。"), "", "　") + words)
	} else {
		add(list, &step{Effect: skill.Effect{Kind: skill.Manual, Text: text.Named(strings.TrimPrefix(words, "効果："))}})
	}
	// A sentence that is only left for another's sake is no word to settle.
	if s.unread != nil || a.byHand {
		unread.Settled = unread.Settled || s.unread == nil
		a.reading.Unread = append(a.reading.Unread, unread)
	}
	a.doubt, a.clause = max(a.doubt, cond.Either(s.unread != nil && governsCard.MatchString(string(s.text.Runes)), total, linked)), clause{}
}

var declaredWords = regexp.MustCompile(`(増強|狂力|正鵠|波及)|(防御|回避) ?[0-9x\[【]|反撃`)

// timeByWords gives a moment to an unread card that has none, where its words leave no doubt of it.
func (a *assembly) timeByWords(s *sentence) {
	if a.draft.timed || a.draft.hasEffects() || a.draft.On.Moment != skill.OnUse {
		return
	}
	if found := declaredWords.FindStringSubmatch(string(s.text.Runes)); found != nil && a.game.Declares && a.in.Slot != skill.ItemSlot && !s.text.Has(wording.Ally) {
		a.declare(&skill.Reference{}, found[1] == "")
	} else if a.in.Slot == skill.ConstantSlot {
		a.draft.On.Moment = skill.Constant
	}
}

package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Mover is a battle whose pieces can be moved.
type Mover interface {
	// Move puts a piece in a place, if it is one that moves, and tells the table.
	Move(x *skill.Context, p skill.Piece, to int)
}

const (
	// Forced is being moved by another's card, which a piece can be immune to.
	Forced skill.Word = "forced_move"
	// Moving is a move of its own, which it can be kept from.
	Moving skill.Word = "move"
)

// Move moves pieces to a place. Where several fit, someone picks.
var Move = define(skill.Definition{
	Kind:      "move",
	About:     text.New("移動する・させる", "Move"),
	Example:   text.Name{JA: "任意の《場所》に移動する。", EN: "Move self to any 《place》."},
	Recipient: skill.TheOwner,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "move", Who: m.Who("who"), Place: m.Place("place")}
		},
			"?{who:whom}|{who}のコマを;?{costless};{place}(に|へ|へと|まで);(強制(的に|)移動{suru}|(引っぱ|引っ張){ru}|(((移動|転移|後退|前進|瞬間移動){suru.own}|下が{ru}|(つ|付)いてい{ku}|跳{bu}|飛{bu}|移{ru}|移動させられ{ru1}|移され{ru1}|配置され{ru1}|((吹き|弾き|突き|)飛ば|押し(出|流|戻))され{ru1}|(引き寄せられ|引きずり込まれ|押しやられ){ru1}){=subject}|"+
				"(移動|転移|後退|前進)させ{ru1}|移{su}|動か{su}|(1つ|)進め{ru1}|配置し直{su}|再配置{suru}|押し(出|流){su}|押しや{ru}|押し(下げ|込め){ru1}|押し戻{su}|弾き飛ば{su}|突き飛ば{su}|下がらせ{ru1}|吹き飛ば{su}|(引き|呼び|)(寄せ|よせ){ru1}|(弾き|追い|叩き)出{su}|引きずり(出{su}|込{mu})))",
			"({who}の|){placeword}を;{place}に;(変更{suru}|{suru})",
			"{begin}{place}へ{edge}",
			"move {who} to {place}")
		g.Effect(func(m skill.Match) *skill.Effect {
			by := cond.Either(m.Is("forward"), m.AmountOr("n", 1).Negated(), m.AmountOr("n", 1))
			return &skill.Effect{Kind: "move", Who: m.Who("who"), Place: &skill.Place{Is: skill.Offset, Of: skill.The(skill.Each), N: by}}
		},
			"?{who:whom}|({who}の|){placeword}を;?{n:number}({placeword}|つ|列)(分|だけ|);"+
				"(後退{suru}|(後ろ|後方)(に|へ)(移動{suru}|下げ{ru1}|下が{ru})|下げ{ru1}|(前進{suru}|(前|前方)(に|へ)(移動{suru}|出{ru1})){=forward})")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "move", Who: m.Who("who"), Place: &skill.Place{Is: skill.Adjacent, Of: skill.The(skill.Each)}}
		}, "?{who:whom};?{costless};1{placeword}(分|だけ|分の|の|);(移動({suru.own}|を{do}){=subject}|移動させ{ru1})")
		g.Effect(func(m skill.Match) *skill.Effect {
			var within *skill.Place
			for n := min(m.Amount("n").N, 3); n > 0; n-- {
				within = &skill.Place{Is: skill.Offset, Of: skill.The(skill.Each), N: skill.Number(n), Or: &skill.Place{Is: skill.Offset, Of: skill.The(skill.Each), N: skill.Number(-n), Or: within}}
			}
			return cond.Either(within != nil && m.Amount("n").N <= 3, &skill.Effect{Kind: "move", Who: m.Who("who"), Place: within}, nil)
		}, "?{who:whom};?{costless};(最大{n:number}({placeword}|列)(まで|)|{n:number}({placeword}|列)まで);(移動{suru.own}{=subject}|移動させ{ru1})")
		g.Effect(func(skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "move", Place: &skill.Place{Is: skill.Anywhere}}
		}, "{costless};?1(回|度)(だけ|);({placeword}(を|の)|)移動({suru.own}|を(1回|){do}){=subject}")
		g.Parts(func(m skill.Match) *skill.Part {
			moved := &skill.Effect{Kind: "move", Who: m.Who("who"), Place: &skill.Place{Is: skill.Numbered, N: skill.Known(skill.Total)}}
			part := &skill.Part{Effect: &skill.Effect{Kind: Roll, Amount: skill.D6(skill.Number(1))}, Also: []*skill.Effect{moved}, Subject: !m.Has("who")}
			return cond.Either(m.Has("who") && m.Who("who").Role.IsGroup() && m.Who("who").Count == nil, nil, part)
		}, "?{who:whom};(1~6の(うち(、|)|)|)ランダムな(外周(の|)|){placeword}(に|へ);(移動{suru}|飛ば{su}|転移{suru})")
		g.Words("costless", "(律動|コスト)(を(消費せず(に|)|(消費する|支払う|払う|使う)ことなく|(支払|払|使)わず(に|))|(の|)(消費|)なし(で|に))|消費なし(で|に)|無償で")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayMove.With(d.Who(e.Who), d.Place(e.Place))
	},
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if len(x.Answers) >= len(on) {
			return nil
		}
		p := on[len(x.Answers)]
		question := AskPlace(x, destinations(x, e, p))
		if question == nil {
			question = AskPlace(x, 1<<max(p.Position(), 0))
		}
		question.For, question.Text = x.Chooser(p), askWhere.With(x.Card().Name, p.Holding().Name)
		return question
	},
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		x.Scope.Done = false
		for i, p := range on[:min(len(on), len(x.Answers))] {
			if to := x.Answers[i].Int(); to != p.Position() && !x.Spares(p, cond.Either(p == x.Owner, Moving, Forced), "") {
				x.Scope.Distance, x.Scope.Done = x.Game.Steps(p.Position(), to), true
				x.World.(Mover).Move(x, p, to)
			}
		}
	},
})

// destinations leaves a ring's center out unless the card names it, since nobody moves into it (I13).
func destinations(x *skill.Context, e *skill.Effect, p skill.Piece) skill.PlaceSet {
	x.Each = p
	places := x.Places(e.Place)
	if x.Each = nil; e.Place.Is != skill.Numbered {
		places &^= 1
	}
	return places
}

// Moved counts a move that a piece has made from a place, and lets cards answer it.
func Moved(w skill.World, run *combat.Run, p skill.Piece, from int, event skill.Event) {
	skill.EndOnMove(w, run, p.Holding().ID)
	p.Holding().Tally.Moves++
	event.Subject, event.Before = p.Holding().ID, from
	skill.Announce(w, skill.Moved, event)
}

var (
	sayMove  = text.New("{1}を{2}に移動させる", "move {1} to {2}")
	askWhere = text.New("《{1}》：{2}の移動先を選んでください。", "“{1}”: where does {2} go?")
)

package effects

import (
	"slices"

	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// SetFace changes the face of pieces. With no Amount someone picks it, and with the Word Rolled it is rolled.
var SetFace = define(skill.Definition{
	Kind:      "face",
	About:     text.New("コマの目を変える", "Change a piece’s face"),
	Example:   text.Name{JA: "掌握者のコマの目を、その裏側の目に変更する。", EN: "Turn the face of the boss to 7 - its value."},
	Recipient: skill.ByIntent,
	Phrases: func(g *skill.Grammar) {
		const whose = "({who}の|{who:its}|)(コマの目|目|コマ)(を|は|が|も);"
		const turned = "(に|へ|へと|と同じに)(変更{suru}|変動{suru}|変え{ru1}|変わ{ru}|{suru}|な{ru}|合わせ{ru1}|揃え{ru1}){=subject}"
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "face", Who: m.Who("who"), Amount: m.Amount("amount"), Sets: true}
			switch {
			case m.Is("flip"):
				effect.Amount = shared.Flipped
			case m.Is("roll"):
				effect.Word = Rolled
			case m.Is("match"):
				effect.Word, effect.Sets = Matched, false
			case m.Has("signed"):
				effect.Amount, effect.Sets = shared.Shift(m), false
			case m.Has("like"):
				effect.Amount = skill.Reads(Face, m.Who("like"))
			case m.Is("owner") && m.Has("who") && !m.Who("who").Is(skill.Self):
				// An ally would otherwise pick its own.
				effect.By = skill.The(skill.Self)
			}
			return effect
		},
			"?{costless};({self}の|)(コマの|)目の(変更|変動)(1回|)を;?1(回|度)(だけ|);{do}{=subject}{=permits}",
			whose+"?{costless}|すべて;({amount}(の目|と同じ(目|値|数))|{amount}|{self}が(選んだ|選択した|指定した)目{=owner}|({self}(が|の)(選んだ|選択した|){=owner}|)(任意|好き|望む|別)(の|な|)(目|値|数字|数)|(その|)(裏|裏側|裏面|反対|反対側|真裏)(の目|の面|)(（7-(現在の|元の|)(コマの|)目）|){=flip}|ランダム(な目|){=roll}|{like:who}(の(コマの|)目|)と同じ(目|値|もの|数字))"+turned,
			whose+"同じセルの相手に合わせ{ru1}{=match}{=subject}",
			"~"+whose+"{like:who}(の(コマの|)目|)(に|と)(合わせ{ru1}|一致させ{ru1}|同じに{suru}|揃え{ru1})",
			whose+"?{costless};("+shared.Shifted+"|(1(回|度)(だけ|)|)(自由に|任意に|)((変更|変動){suru}|変え{ru1})|(裏返{su}((、|)((コマの|)目を|)((反対|裏)側の目|{open}7-(現在の|元の|)(コマの|)目{close})に({suru.verb}|変更{suru})|)|反転{suru}){=flip}|((振り直{su}|(もう1度|再び)振{ru})((、|)出た目を(新しい|新たな|)(コマの|)目(に|と){suru}|)|(1d(6|)を振って|1d(6|)で|ランダムに)(決め直{su}|決め{ru1}|決定{suru})){=roll}|{signed}{suru}){=subject}",
			"turn the face of {who} (to {amount}|by {signed}|to any face|at random{=roll}|to match its cell{=match})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		switch who := d.Who(e.Who); {
		case e.Word == Rolled:
			return sayFaceRolled.With(who)
		case e.Word == Matched:
			return sayFaceMatched.With(who)
		case e.Amount == nil:
			return sayFaceChosen.With(who)
		case e.Sets:
			return sayFaceTo.With(who, d.Amount(e.Amount))
		case e.Word == Wraps:
			return sayFaceWraps.With(who, d.Signed(e.Amount))
		default:
			return sayFaceBy.With(who, d.Signed(e.Amount))
		}
	},
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if on = turnable(on); e.Amount != nil || e.Word != "" || len(x.Answers) >= len(on) {
			return nil
		}
		p := on[len(x.Answers)]
		question := shared.AskForFace(x, askFace.With(x.Card().Name, p.Holding().Name), 1, 2, 3, 4, 5, 6)
		question.For = x.Chooser(p)
		return question
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for i, p := range turnable(on) {
			if p != x.Owner && x.Spares(p, Turned, "") {
				continue
			}
			face := x.World.Value(p, Face, "")
			switch {
			case e.Word == Rolled:
				face = x.Run.By(p.Holding().ID).Roll(6)
			case e.Word == Matched:
				face = x.World.(Board).FaceInCell(p)
			case e.Amount == nil && i < len(x.Answers):
				face = x.Answers[i].Int()
			case e.Word == Wraps:
				face = ((x.Changed(e, p, face)-1)%6+6)%6 + 1
			case e.Amount != nil && e.Sets:
				// A face that cannot be worked out, such as that of a piece that is gone, changes nothing.
				if wanted := x.Changed(e, p, face); wanted > 0 && face > 0 || wanted > 0 && wanted < 7 {
					face = min(wanted, 6)
				}
			case e.Amount != nil:
				face = min(max(x.Changed(e, p, face), 1), 6)
			}
			x.World.(Board).SetFace(x, p, face, e.Word == Rolled)
		}
	},
})

// The faces that a SetFace can give without an amount. Matched is that of the enemy in the piece's cell.
const (
	Rolled  skill.Word = "roll"
	Matched skill.Word = "match"
)

// Wraps marks a change of face in which 1 comes after 6.
const Wraps skill.Word = "wraps"

// turnable leaves domains out, whose face is their cell's number for good (I1).
func turnable(pieces []skill.Piece) []skill.Piece {
	return slices.DeleteFunc(slices.Clone(pieces), func(p skill.Piece) bool { return p.Holding().Role == skill.Domains })
}

var (
	sayFaceTo      = text.New("{1}のコマの目を{2}に変更する", "turn the face of {1} to {2}")
	sayFaceBy      = text.New("{1}のコマの目を{2}する", "turn the face of {1} by {2}")
	sayFaceWraps   = text.New("{1}のコマの目を{2}する（6の次は1）", "turn the face of {1} by {2}, going round")
	sayFaceRolled  = text.New("{1}のコマの目を振り直す", "turn the face of {1} at random")
	sayFaceChosen  = text.New("{1}のコマの目を任意の目に変更する", "turn the face of {1} to any face")
	askFace        = text.New("《{1}》：{2}の目を選んでください。", "“{1}”: pick a face for {2}.")
	sayFaceMatched = text.New("{1}のコマの目を同じセルの相手に合わせる", "turn the face of {1} to match its cell")
)

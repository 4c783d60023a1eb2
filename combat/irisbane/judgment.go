package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
)

// avengersOfPlayer lists the avengers run by the same player as p: the judgment asks players (I21).
func (b *Battle) avengersOfPlayer(p *Piece) []*Piece {
	return slices.DeleteFunc(slices.Clone(b.Avengers()), func(other *Piece) bool { return b.Seats[other.ID] != b.Seats[p.ID] })
}

func names(pieces []*Piece) text.Text {
	listed := make([]text.Text, len(pieces))
	for i, p := range pieces {
		listed[i] = p.Name
	}
	return text.List(listed...)
}

func (b *Battle) AllWished() bool {
	return !slices.ContainsFunc(b.Avengers(), func(p *Piece) bool { return p.Wish == "" })
}

func (b *Battle) clearAgreement() (hadAny bool) {
	for _, p := range b.Avengers() {
		hadAny, p.Agreed = hadAny || p.Agreed, false
	}
	return hadAny
}

// Undone implements combat.Rulebook. A finished judgment has no agreement left to clear.
func (b *Battle) Undone() {
	if b.Phase == JudgmentPhase {
		b.clearAgreement()
	}
}

func (b *Battle) checkWish(*Piece, combat.Action) *combat.Refusal {
	if b.Phase != JudgmentPhase || b.Winner != combat.PCs {
		return combat.Refuse(combat.WrongPhase, whyNoJudgment)
	}
	return nil
}

func (b *Battle) wish(run *combat.Run, p *Piece, a combat.Action) {
	samePlayer := b.avengersOfPlayer(p)
	for _, fellow := range samePlayer {
		fellow.Wish = a.Words
	}
	run.Renewed = true
	run.Tell(msgWish, names(samePlayer), text.Literal(a.Words))
	if b.clearAgreement() {
		run.Tell(msgAgreementCleared)
	}
}

func (b *Battle) checkAgree(p *Piece, a combat.Action) *combat.Refusal {
	switch refusal := b.checkWish(p, a); {
	case refusal != nil:
		return refusal
	case !b.AllWished():
		return combat.Refuse(combat.WrongPhase, whyWishesFirst, b.Owing())
	case p.Agreed:
		return combat.Refuse(combat.UsedUp, whyAgreed)
	}
	return nil
}

func (b *Battle) agree(run *combat.Run, p *Piece, _ combat.Action) {
	samePlayer := b.avengersOfPlayer(p)
	for _, fellow := range samePlayer {
		fellow.Agreed = true
	}
	run.Tell(msgAgrees, names(samePlayer))
	if b.Owing() == nil {
		run.Tell(msgAllAgree)
		b.Close(run)
	}
}

// Wishes lists each player's wish once.
func (b *Battle) Wishes() text.Text {
	var lines []text.Text
	for _, p := range b.Avengers() {
		if samePlayer := b.avengersOfPlayer(p); samePlayer[0] == p && p.Wish != "" {
			lines = append(lines, msgAbout.With(names(samePlayer), text.Quoted(text.Literal(p.Wish))))
		}
	}
	return text.Lines(lines...)
}

func (b *Battle) checkPause(*Piece, combat.Action) *combat.Refusal {
	if b.Phase != JudgmentPhase {
		return combat.Refuse(combat.WrongPhase, whyNoPause)
	}
	return nil
}

func (b *Battle) pause(run *combat.Run, _ *Piece, _ combat.Action) {
	b.clearAgreement()
	run.Renewed = true
	run.Tell(msgPause)
}

func (b *Battle) checkClose(_ *Piece, a combat.Action) *combat.Refusal {
	return b.checkPhase(a, b.Phase == JudgmentPhase && (b.Winner != combat.PCs || len(b.Avengers()) == 0))
}

func (b *Battle) closeLost(run *combat.Run, _ *Piece, _ combat.Action) {
	run.Tell(msgClosed)
	b.Close(run)
}

var (
	msgWish             = text.New("**{1}**の望む執行：{2}", "The wish of **{1}**: {2}")
	msgAgrees           = text.New("{1}：同意しました。", "{1}: agreed.")
	msgAgreementCleared = text.New("内容が変わったため、これまでの同意は取り消されました。", "A wish has changed, so all agreement is cleared.")
	msgAllAgree         = text.New("⚖️ **全員が同意しました。** 執行の場面を描きましょう。", "⚖️ **Everyone agrees.** Play out the scene.")
	msgPause            = text.New("⏸️ **一時停止の希望がありました。** 同意はすべて取り消されました。理由は尋ねず、ひと息ついてから話し合いましょう。", "⏸️ **Someone has asked for a pause.** All agreement is cleared. Do not ask who or why; take a breath, then talk it over.")
	msgClosed           = text.New("戦闘を閉じました。", "The battle is closed.")
	whyNoJudgment       = text.New("望む執行を述べたり同意したりできるのは、勝利したあとのジャッジメントの間だけです。", "Wishes and agreement belong to the judgment, after a victory.")
	whyNoPause          = text.New("一時停止を頼めるのはジャッジメントの間です。", "A pause can be asked for during the judgment.")
	whyWishesFirst      = text.New("{1}の望む執行がまだです。全員が `/judgment wish` で述べると同意できます。", "No wish yet from: {1}. Agreeing opens once everyone has used `/judgment wish`.")
	whyAgreed           = text.New("もう同意しています。考え直したいときは `/judgment pause` を使ってください。", "You have agreed already. To think again, use `/judgment pause`.")
)

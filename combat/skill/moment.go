package skill

import "shinpan/internal/text"

// Moment is when an ability works.
type Moment string

// The moments. In those of an attack or of damage, the event's actor does it to its subject. In the
// others the subject is the piece that it is about.
const (
	// OnUse is whenever its owner chooses, and Constant all the time.
	OnUse    Moment = "use"
	Constant Moment = "constant"

	Entering       Moment = "entry"
	EnteringCenter Moment = "center"
	BattleStart    Moment = "battle_start"
	BattleEnd      Moment = "battle_end"
	RoundStart     Moment = "round_start"
	RoundEnd       Moment = "round_end"
	TurnStart      Moment = "turn_start"
	TurnEnd        Moment = "turn_end"
	SideAction     Moment = "side_action"

	Moved       Moment = "moved"
	FaceChanged Moment = "face_changed"
	Responded   Moment = "responded"
	// Used is a skill, an item, a burst or an action having been used.
	Used Moment = "used"

	Declaring Moment = "declare"
	Targeted  Moment = "targeted"
	// Rolled is while dice can still be changed. Hitting is once they have succeeded, before the
	// damage, and Landed is after it.
	Rolled   Moment = "rolled"
	Hitting  Moment = "hit"
	Landed   Moment = "landed"
	Missed   Moment = "missed"
	Finished Moment = "finished"

	Damaging Moment = "damaging"
	Damaged  Moment = "damaged"
	Healing  Moment = "healing"
	Healed   Moment = "healed"
	Gaining  Moment = "gaining"
	Gained   Moment = "gained"
	Cured    Moment = "cured"
	// Dismissed is a minion of the subject's having been removed, short of its time.
	Dismissed Moment = "dismissed"
	// Dropped is life having fallen to or below a threshold.
	Dropped Moment = "dropped"
	// Falling is life having reached 0, while the piece can still be kept up.
	Falling Moment = "falling"
	Downed  Moment = "downed"
)

// Trigger is a moment, with whom it has to be about.
type Trigger struct {
	Moment  Moment    `json:"at"`
	Actor   *Selector `json:"actor,omitempty"`
	Subject *Selector `json:"subject,omitempty"`
	// Word or Name is the status or counter that is gained, or what is used.
	Word Word   `json:"word,omitempty"`
	Name string `json:"name,omitempty"`
	// Below is the threshold of Dropped.
	Below *Formula `json:"below,omitempty"`
}

// InCheck is whether the moment lies within an attack check.
func (m Moment) InCheck() bool {
	return m.BeforeDamage() || m == Landed || m == Missed || m == Finished
}

// BeforeDice is whether the moment lies in an attack check whose dice have yet to be rolled.
func (m Moment) BeforeDice() bool { return m == Declaring || m == Targeted }

// BeforeDamage is whether the moment lies in an attack check that can still be changed.
func (m Moment) BeforeDamage() bool { return m.BeforeDice() || m == Rolled || m == Hitting }

// OfClock is whether the moment only marks the passing of turns and rounds.
func (m Moment) OfClock() bool {
	return m == BattleStart || m == RoundStart || m == RoundEnd || m == TurnStart || m == TurnEnd || m == SideAction
}

// Trigger says when an ability works.
func (d Describer) Trigger(t *Trigger) text.Text {
	actor, subject := d.party(t.Actor), d.party(t.Subject)
	var what text.Text = d.Game.Word(t.Word).Name
	if t.Name != "" {
		what = d.Name(Counter, t.Name)
	}
	switch t.Moment {
	case Dropped:
		return d.causedBy(t.Actor, sayDropped.With(subject, d.Game.Stat(d.Game.Life).Name, d.Amount(t.Below)))
	case Falling:
		return d.causedBy(t.Actor, sayFalling.With(subject, d.Game.Stat(d.Game.Life).Name))
	case Dismissed:
		return sayDismissed.With(subject, text.When(t.Name != "", what))
	case Gaining, Gained, Cured, Used:
		if say, ok := fromActor[t.Moment]; ok && t.Actor != nil {
			return say.With(subject, what, actor)
		}
		return withWord[t.Moment].With(subject, what)
	}
	if t.Moment == Downed && t.Actor == nil && t.Subject != nil && t.Subject.Role == Domains {
		return sayVanishes.With(subject)
	}
	if say, ok := ofActor[t.Moment]; ok && t.Subject == nil && (t.Actor != nil || t.Moment.InCheck()) {
		return say.With(actor)
	}
	if say, ok := ofSubject[t.Moment]; ok && t.Actor == nil {
		return say.With(subject)
	}
	if say, ok := ofTwo[t.Moment]; ok {
		return say.With(actor, subject)
	}
	if say, ok := ofOne[t.Moment]; ok {
		return say.With(subject)
	}
	return ofNobody[t.Moment]
}

func (d Describer) causedBy(actor *Selector, said text.Text) text.Text {
	if actor == nil {
		return said
	}
	return sayCausedBy.With(d.Someone(actor), said)
}

func (d Describer) party(who *Selector) text.Text {
	if who == nil {
		return wordAnyone
	}
	if d.Game.Ring && who.Is(Enemies) {
		// Bare, the word is the boss's.
		return d.Someone(One(Enemies))
	}
	return d.Someone(who)
}

var (
	wordAnyone   = text.New("誰か", "anyone")
	sayDropped   = text.New("{1}の{2}が{3}以下になったとき", "when {2} of {1} drops to {3} or less")
	sayCausedBy  = text.New("{1}によって{2}", "{2} by {1}")
	sayDismissed = text.New("{1}のミニオン{2}が取り除かれたとき", "when a minion {2} of {1} is removed")
	sayVanishes  = text.New("{1}が消滅したとき", "when {1} is downed")
	sayFalling   = text.New("{1}の{2}が0になる直前", "when {2} of {1} is about to reach 0")

	ofNobody = map[Moment]text.Text{
		OnUse:       text.New("任意に使用", "on use"),
		Constant:    text.New("常時", "always"),
		BattleStart: text.New("戦闘開始時", "at battle start"),
		BattleEnd:   text.New("戦闘終了時", "at battle end"),
		RoundStart:  text.New("ラウンド開始時", "at round start"),
		RoundEnd:    text.New("ラウンド終了時", "at round end"),
		SideAction:  text.New("サイドアクション", "in the side action"),
	}
	ofOne = map[Moment]*text.Message{
		Entering:       text.New("{1}がエントリーしたとき", "when {1} enters"),
		EnteringCenter: text.New("{1}が中心セルにエントリーしたとき", "when {1} enters the center"),
		TurnStart:      text.New("{1}のターン開始時", "at turn start of {1}"),
		TurnEnd:        text.New("{1}のターン終了時", "at turn end of {1}"),
		Moved:          text.New("{1}が移動したとき", "when {1} moves"),
		FaceChanged:    text.New("{1}のコマの目が変わったとき", "when {1} changes face"),
		Responded:      text.New("{1}がレスポンスを行ったとき", "when {1} responds"),
	}
	withWord = map[Moment]*text.Message{
		Gaining: text.New("{1}が{2}を受ける直前", "when {1} is about to gain {2}"),
		Gained:  text.New("{1}が{2}を受けたとき", "when {1} gains {2}"),
		Cured:   text.New("{1}が{2}を回復したとき", "when {1} is cured of {2}"),
		Used:    text.New("{1}が{2}を使用したとき", "when {1} uses {2}"),
	}
	fromActor = map[Moment]*text.Message{
		Gaining: text.New("{1}が{3}から{2}を受ける直前", "when {1} is about to gain {2} from {3}"),
		Gained:  text.New("{1}が{3}から{2}を受けたとき", "when {1} gains {2} from {3}"),
	}
	// ofActor and ofSubject leave out a party that may be anyone.
	ofActor = map[Moment]*text.Message{
		Declaring: text.New("{1}が攻撃判定を行うとき", "when {1} attacks"),
		Rolled:    text.New("{1}がダイスを振った直後", "when {1} has rolled"),
		Hitting:   text.New("{1}の攻撃判定が成功する直前", "when {1} is about to hit"),
		Landed:    text.New("{1}の攻撃判定が成功したとき", "when {1} hits"),
		Missed:    text.New("{1}の攻撃判定が失敗したとき", "when {1} misses"),
		Finished:  text.New("{1}の攻撃判定が終了したとき", "when {1} has attacked"),
		Damaging:  text.New("{1}がダメージを与える直前", "when {1} is about to deal damage"),
		Damaged:   text.New("{1}がダメージを与えたとき", "when {1} deals damage"),
	}
	ofSubject = map[Moment]*text.Message{
		Targeted: text.New("{1}が攻撃判定の対象になったとき", "when {1} is attacked"),
		Damaging: text.New("{1}がダメージを受ける直前", "when {1} is about to be damaged"),
		Damaged:  text.New("{1}がダメージを受けたとき", "when {1} is damaged"),
		Healing:  text.New("{1}が回復を受ける直前", "when {1} is about to be healed"),
		Healed:   text.New("{1}が回復を受けたとき", "when {1} is healed"),
		Downed:   text.New("{1}が倒れたとき", "when {1} is downed"),
		Landed:   text.New("{1}への攻撃判定が成功したとき", "when anyone hits {1}"),
		Missed:   text.New("{1}への攻撃判定が失敗したとき", "when anyone misses {1}"),
		Finished: text.New("{1}への攻撃判定が終了したとき", "when anyone has attacked {1}"),
	}
	ofTwo = map[Moment]*text.Message{
		Declaring: text.New("{1}が{2}に攻撃判定を行うとき", "when {1} attacks {2}"),
		Targeted:  text.New("{2}が{1}の攻撃判定の対象になったとき", "when {2} is attacked by {1}"),
		Rolled:    text.New("{1}が{2}に対するダイスを振った直後", "when {1} has rolled against {2}"),
		Hitting:   text.New("{1}の{2}への攻撃判定が成功する直前", "when {1} is about to hit {2}"),
		Landed:    text.New("{1}の{2}への攻撃判定が成功したとき", "when {1} hits {2}"),
		Missed:    text.New("{1}の{2}への攻撃判定が失敗したとき", "when {1} misses {2}"),
		Finished:  text.New("{1}の{2}への攻撃判定が終了したとき", "when {1} has attacked {2}"),
		Damaging:  text.New("{2}が{1}からダメージを受ける直前", "when {2} is about to be damaged by {1}"),
		Damaged:   text.New("{2}が{1}からダメージを受けたとき", "when {2} is damaged by {1}"),
		Healing:   text.New("{2}が{1}から回復を受ける直前", "when {2} is about to be healed by {1}"),
		Healed:    text.New("{2}が{1}から回復を受けたとき", "when {2} is healed by {1}"),
		Downed:    text.New("{2}が{1}に倒されたとき", "when {2} is downed by {1}"),
	}
)

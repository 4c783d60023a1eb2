package irisbane

import (
	"encoding/json"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// presenter puts a battle into words.
type presenter struct{ *irisbane.Battle }

// Present returns the wording of an Irisbane battle.
func Present(b combat.Battle) combat.Presenter { return presenter{b.(*irisbane.Battle)} }

// View implements combat.Presenter.
func (b presenter) View() combat.View {
	awaited, enemy := b.Awaited(), b.Boss()
	v := &View{
		Title: b.Title, Round: b.Round, Phase: b.Phase, PhaseName: b.PhaseName(), Outcome: outcomes[b.Winner],
		Boss: BossView{
			Name: enemy.Name, Portrait: enemy.Portrait, Fate: enemy.Fate, FullFate: enemy.FullFate, Face: enemy.Face,
			Down: b.fallen(enemy), Awaited: slices.Contains(awaited, irisbane.BossID), Marks: enemy.Shown(),
		},
	}
	for _, p := range b.Roster[1:] {
		if p.Role == irisbane.Avenger {
			v.Avengers = append(v.Avengers, b.avengerView(p, awaited))
			continue
		}
		seen := DomainView{Name: p.Name, Portrait: p.Portrait, Cell: p.Cell, Fate: p.Fate, FullFate: p.FullFate, Vanished: b.fallen(p), Marks: p.Shown()}
		for _, held := range p.Cards {
			if power := b.Engine.Card(held.Card); !held.Hidden {
				seen.Effects = append(seen.Effects, EffectView{irisbane.PowerKind(power.Slot), power.Name, text.Freeze(irisbane.Brief(power))})
			}
		}
		v.Domains = append(v.Domains, seen)
	}
	return v
}

// fallen leaves out a piece that a card may yet keep up.
func (b presenter) fallen(p *irisbane.Piece) bool { return p.Down() && !b.Engine.Falling(p.ID) }

func (b presenter) avengerView(p *irisbane.Piece, awaited []combat.PieceID) AvengerView {
	foe := b.FoeIn(p.Cell)
	return AvengerView{
		Name: p.Name, Portrait: p.Portrait, Entered: p.Cell != irisbane.OffMap, Cell: max(p.Cell, irisbane.Center), Face: p.Face,
		Fate: p.Fate, FullFate: p.FullFate, Barrier: b.Barrier(p), Rhythm: p.Rhythm, Bursts: b.Bursts(p),
		Down: b.fallen(p), InFocus: b.Focus == p.ID, Done: p.Done && b.Fighting(), Awaited: slices.Contains(awaited, p.ID),
		EyesMeet: b.Fighting() && p.InPlay() && foe != nil && p.EyesMeet(foe), Marks: p.Shown(),
	}
}

// Question implements combat.Presenter.
func (b presenter) Question(id combat.PieceID) text.Text {
	p := b.Piece(id)
	if p == nil {
		return b.questionForGM()
	}
	if q := b.Asked(id); q != nil {
		return cond.Either[text.Text](b.isSecret(q), askInSecret, q.Text)
	}
	prompt, _ := combat.PromptFor(b.Battle, id)
	switch {
	case prompt.Kind == irisbane.AskDefend:
		return askHowToDefend.With(text.Int(b.PendingDamage(id).Amount), text.Int(p.Fate), text.Int(b.Bursts(p)))
	case prompt.Kind == irisbane.AskRespond:
		return askResponse.With(text.Int(p.Face))
	case prompt.Kind == irisbane.AskFace:
		return askWhichFace
	case p.Role == skill.Boss:
		return askEnemyAct
	case b.Phase == irisbane.JudgmentPhase && p.Wish == "":
		return askWish
	case b.Phase == irisbane.JudgmentPhase:
		return text.Lines(askAgree, b.Wishes())
	case p.Cell == irisbane.OffMap:
		return askEntry
	default:
		return askAct.With(text.Int(p.Rhythm))
	}
}

func (b presenter) questionForGM() text.Text {
	switch {
	case b.Phase == irisbane.JudgmentPhase:
		return askClose
	case b.Phase != combat.Entry:
		return askEndRound
	case len(b.Avengers()) == 0:
		return askOpening
	default:
		return askBegin
	}
}

// Shortcuts implements combat.Presenter.
func (b presenter) Shortcuts() []combat.Action {
	var verbs []combat.Verb
	switch {
	case b.Phase == irisbane.EnemyPhase:
		return []combat.Action{{Verb: combat.EnemyAct, Piece: irisbane.BossID}}
	case b.Phase == combat.Entry && b.Owing() != nil:
		verbs = []combat.Verb{combat.Enter}
	case b.Phase == irisbane.PCPhase && b.Owing() != nil:
		verbs = []combat.Verb{combat.Attack, combat.EndTurn}
	case b.Phase == irisbane.JudgmentPhase && b.Owing() != nil && !b.AllWished():
		verbs = []combat.Verb{irisbane.VerbWish}
	case b.Phase == irisbane.JudgmentPhase && b.Owing() != nil:
		verbs = []combat.Verb{irisbane.VerbAgree, irisbane.VerbWish}
	case b.Phase == combat.Over:
		verbs = []combat.Verb{combat.NewSession}
	}
	var shortcuts []combat.Action
	for _, verb := range verbs {
		shortcuts = append(shortcuts, combat.Action{Verb: verb})
	}
	for _, verb := range []combat.Verb{combat.Begin, combat.EndRound, irisbane.VerbClose, irisbane.VerbPause} {
		if a := (combat.Action{Verb: verb}); b.Check(a) == nil {
			shortcuts = append(shortcuts, a)
		}
	}
	return shortcuts
}

// StandingAnswers implements combat.Presenter.
func (b presenter) StandingAnswers(id combat.PieceID) []combat.StandingAnswer {
	answers := []combat.StandingAnswer{{Kind: irisbane.AskRespond, Choice: irisbane.Keep, Name: standingKeep}, {Kind: irisbane.AskDefend, Choice: irisbane.Take, Name: standingTake}}
	switch b.Piece(id).Role {
	case irisbane.Avenger:
		return answers
	case skill.Boss:
		return answers[:1]
	default:
		return nil
	}
}

// Report implements combat.Presenter.
func (b presenter) Report() ([]byte, error) {
	type state struct {
		Name     string         `json:"name"`
		Counters map[string]int `json:"counters"`
		Fate     int            `json:"fate"`
		Face     *int           `json:"face"`
		Cell     *int           `json:"cell"`
		Down     bool           `json:"down"`
		Barrier  *int           `json:"barrier,omitempty"`
		Rhythm   *int           `json:"rhythm,omitempty"`
		Bursts   *int           `json:"bursts,omitempty"`
	}
	states := map[combat.PieceID]state{}
	for _, p := range b.Roster {
		s := state{Name: p.Name.In(text.JA), Counters: skill.Counters(b, &p.Holder), Fate: p.Fate, Down: p.Down()}
		if p.Face != 0 {
			s.Face = &p.Face
		}
		if p.Cell != irisbane.OffMap {
			s.Cell = &p.Cell
		}
		if p.Role == irisbane.Avenger {
			s.Barrier, s.Rhythm, s.Bursts = new(b.Barrier(p)), &p.Rhythm, new(b.Bursts(p))
		}
		states[p.ID] = s
	}
	return json.Marshal(states)
}

var outcomes = map[combat.Side]text.Name{
	combat.PCs:     {JA: "復讐者の勝利", EN: "The avengers win"},
	combat.Enemies: {JA: "掌握者の勝利", EN: "The boss wins"},
}

var (
	askHowToDefend = text.New("{1}ダメージをどう受けますか？（命運 {2}、バースト {3}）", "how do you meet {1} damage? (fate {2}, bursts {3})")
	askResponse    = text.New("レスポンスで目を変えますか？（いまは{1}）", "change face as your response? (now {1})")
	askWhichFace   = text.New("最初の目を選んでください。", "choose your first face.")
	askEnemyAct    = text.New("スキルを選んでください。", "choose a skill.")
	askWish        = text.New("望む執行を述べてください。", "state the execution that you want.")
	askAgree       = text.New("全員の望む執行に同意しますか？", "do you agree to everyone’s wishes?")
	askEntry       = text.New("登場するセルを選んでください。", "choose a cell to enter.")
	askAct         = text.New("行動をどうぞ（律動 {1}）。", "take your turn ({1} rhythm).")
	askClose       = text.New("結末を描写して、戦闘を閉じてください。", "narrate the ending, then close the battle.")
	askEndRound    = text.New("ラウンドを終了してください。", "end the round.")
	askOpening     = text.New("掌握者の登場を描写しましょう。プレイヤーは「参加する」からどうぞ。", "narrate the boss’s opening scene. Players come in with “Join”.")
	askBegin       = text.New("全員そろったら、ラウンド1を始めてください。", "begin round 1 once everyone is here.")
	standingKeep   = text.New("レスポンスでは、いつも目を変えない", "Always keep the face in a response")
	standingTake   = text.New("ダメージは、いつもそのまま受ける", "Always take damage as it comes")
	askInSecret    = text.New("どうするか選んでください。", "decide what happens.")
)

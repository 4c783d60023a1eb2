package history

import (
	"regexp"
	"slices"
	"strconv"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render/replay"
	"shinpan/store"
)

// battleRange is some of a channel's battles, by their numbers.
type battleRange struct{ first, last int }

func (r battleRange) String() string {
	if r.first == r.last {
		return strconv.Itoa(r.first)
	}
	return strconv.Itoa(r.first) + "-" + strconv.Itoa(r.last)
}

// pastBattles is the battles that a channel still has, the oldest first. It is never empty.
type pastBattles []store.LogEnds

func keptBattles(l battle.Query) (pastBattles, error) {
	battles, err := l.PastBattles()
	if err == nil && len(battles) == 0 {
		err = chat.Refuse(chat.Unknown, whyNoLogs)
	}
	return battles, err
}

func (p pastBattles) all() battleRange {
	return battleRange{p[0].First.Battle, p[len(p)-1].First.Battle}
}

func (p pastBattles) in(r battleRange) pastBattles {
	return slices.DeleteFunc(slices.Clone(p), func(b store.LogEnds) bool { return b.First.Battle < r.first || b.First.Battle > r.last })
}

// sessions parts the battles wherever a new game session was begun.
func (p pastBattles) sessions() []battleRange {
	var sessions []battleRange
	for _, battle := range p {
		n, began := battle.First.Battle, battle.Last.Session
		if began > n { // the next session was begun after this battle
			began = battle.First.Session
		}
		if last := len(sessions) - 1; last >= 0 && began <= sessions[last].last {
			sessions[last].last = n
		} else {
			sessions = append(sessions, battleRange{n, n})
		}
	}
	return sessions
}

var typedRange = regexp.MustCompile(`^#?(\d{1,9})(?:\s*[-~〜ー]\s*(\d{1,9}))?(?:\.\s.*|\s.*)?$`)

// asked returns the battles that were asked for: a number, a range, a title, the latest session or all.
func (p pastBattles) asked(typed string) (pastBattles, error) {
	var wanted battleRange
	folded := text.Fold(typed)
	switch found := typedRange.FindStringSubmatch(folded); {
	case folded == "":
		return p[len(p)-1:], nil
	case wordAll.Is(typed):
		wanted = p.all()
	case wordSession.Is(typed):
		wanted = p.sessions()[len(p.sessions())-1]
	case found != nil:
		wanted.first, _ = strconv.Atoi(found[1]) // the pattern admits only numbers
		wanted.last, _ = strconv.Atoi(found[2])  // or nothing, for a single battle
		wanted.last = max(wanted.first, wanted.last)
	default:
		for _, battle := range p {
			if replay.Title(battle.First).Is(typed) {
				wanted = battleRange{battle.First.Battle, battle.First.Battle}
			}
		}
	}
	if picked := p.in(wanted); len(picked) > 0 {
		return picked, nil
	}
	return nil, chat.Refuse(chat.Unknown, whyNoSuchLog, text.Literal(text.Clip(typed, 40)), text.Literal(p.all().String()))
}

// choices lists each battle, the latest first, and each session of several before its battles.
func (p pastBattles) choices() []chat.Suggestion {
	var choices []chat.Suggestion
	sessions := p.sessions()
	if len(sessions) > 1 {
		choices = append(choices, chat.Suggestion{Value: p.all().String(), Label: labelAllBattles.With(text.Literal(p.all().String()))})
	}
	for _, session := range slices.Backward(sessions) {
		if session.first != session.last {
			choices = append(choices, chat.Suggestion{Value: session.String(), Label: labelSession.With(text.Literal(session.String()))})
		}
		for _, battle := range slices.Backward(p.in(session)) {
			label := labelBattle.With(text.Int(battle.First.Battle), text.Aside(replay.Title(battle.First), replay.Outcome(battle.Last)))
			choices = append(choices, chat.Suggestion{Value: strconv.Itoa(battle.First.Battle), Label: label})
		}
	}
	return choices
}

func suggestPastBattles(l battle.Query) ([]chat.Suggestion, error) {
	battles, err := l.PastBattles()
	if len(battles) == 0 {
		return nil, err
	}
	return pastBattles(battles).choices(), nil
}

var (
	wordAll     = text.Name{JA: "すべて", EN: "all"}
	wordSession = text.Name{JA: "セッション", EN: "session"}
)

var (
	labelBattle     = text.New("{1}. {2}", "{1}. {2}")
	labelSession    = text.New("{1} セッションをまとめて", "{1} The whole session")
	labelAllBattles = text.New("{1} すべての戦闘をまとめて", "{1} All the battles")
	whyNoLogs       = text.New("このチャンネルの戦闘ログは、保存期間を過ぎて削除されました。", "This channel’s logs have passed the time for which they are kept.")
	whyNoSuchLog    = text.New("「{1}」という戦闘のログはありません。残っているのは {2} 番です。候補から選んでください。", "There is no log of a battle “{1}”. This channel has {2}. Pick one of the suggestions.")
)

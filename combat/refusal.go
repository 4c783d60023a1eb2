package combat

import "shinpan/internal/text"

// Code names the cause of a refusal, for programs. Games add their own.
type Code string

// The causes that both games give.
const (
	Missing    Code = "incomplete"
	WrongPhase Code = "wrong_phase"
	NotYourGo  Code = "not_your_turn"
	PromptOpen Code = "prompt_open"
	NoPrompt   Code = "no_prompt"
	BadChoice  Code = "bad_choice"
	BadTarget  Code = "bad_target"
	BadSkill   Code = "bad_skill"
	BadValue   Code = "bad_value"
	CannotPay  Code = "cannot_pay"
	UsedUp     Code = "used_up"
	IsDown     Code = "down"
	Taken      Code = "taken"
	Full       Code = "full"
	Looping    Code = "looping"
)

// Refusal says why something cannot be done. Only whoever asked sees it.
type Refusal struct {
	Code Code
	// Why names the cause and the way out.
	Why text.Text
	// Fix, if it has a verb, is the way out as an action, whole or partial.
	Fix Action
}

// Incomplete refuses an action that lacks only a slot. The caller offers the ways to fill it.
var Incomplete = Refuse(Missing, whyIncomplete)

// Refuse returns a refusal.
func Refuse(code Code, why *text.Message, args ...text.Text) *Refusal {
	return &Refusal{Code: code, Why: why.With(args...)}
}

// Offer adds the way out to a new refusal.
func (r *Refusal) Offer(fix Action) *Refusal {
	r.Fix = fix
	return r
}

var (
	whyIncomplete = text.New("指定が足りません。対象やスキルを選んでください。", "Something is left out. Pick the target or the skill.")
	whyNoPrompt   = text.New("いま答える質問はありません。「自分のパネル」で、できることを確認できます。", "Nothing is being asked of you. “My panel” shows what you can do.")
	whyBadChoice  = text.New("その答えは選べません。下のボタンから選んでください。", "That is not one of the answers. Press one of them below.")
	whyCardLoops  = text.New("《{1}》の効果の連鎖が終わらないため、この行動を取り消しました。カードの回数制限を見直してください。", "“{1}” sets off effects without end, so nothing was done. Give the card a limit.")
	whyLooping    = text.New("効果の連鎖が終わらないため、この行動を取り消しました。パックの効果を見直してください。", "The effects set each other off without end, so nothing was done. Check the pack’s effects.")
)

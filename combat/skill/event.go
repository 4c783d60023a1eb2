package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
)

// EventID, CheckID and ScopeID are places in the State's lists, from 1. 0 is none.
type (
	EventID int
	CheckID int
	ScopeID int
)

// Event is something that is under way, which cards may answer or change. Like a Check and a
// Scope, it never changes one of its slices in place.
type Event struct {
	ID      EventID        `json:"id"`
	Actor   combat.PieceID `json:"actor,omitempty"`
	Subject combat.PieceID `json:"subject,omitempty"`
	// Amount is the damage or healing as it stands, and Raw the damage before its subject's armor.
	Amount int `json:"amount,omitempty"`
	Raw    int `json:"raw,omitempty"`
	// Before is the subject's life, place or face before the event changed it.
	Before int    `json:"before,omitempty"`
	Word   Word   `json:"word,omitempty"`
	Name   string `json:"name,omitempty"`
	// Card is the weapon or the skill that it comes of.
	Card CardID `json:"card,omitempty"`
	// Dice are those of an amount. A check holds its own.
	Dice []int `json:"dice,omitempty"`

	Check CheckID `json:"check,omitempty"`
	// Aim is the event of one of the check's targets, which is this one or what this damage comes of.
	Aim EventID `json:"aim,omitempty"`
	// SplashOf is the check whose damage this one passes on. Nothing else of that check applies to it.
	SplashOf CheckID `json:"splash_of,omitempty"`
	// Numbers takes the place of the check's own for this target, and Fewer counts the check's last
	// dice that were only rolled for others (C9).
	Numbers []int `json:"numbers,omitempty"`
	Fewer   int   `json:"fewer,omitempty"`
	// Result is set once the check's dice are final.
	Result *Result `json:"result,omitempty"`
	// Cause is the ability that made it happen.
	Cause ScopeID `json:"cause,omitempty"`

	// Ignores lists what cannot lessen the damage.
	Ignores []Word `json:"ignores,omitempty"`
	// Over is whether it has been prevented, or for damage taken.
	Over bool `json:"over,omitempty"`
	// Raised counts the times that a barrier has been raised against the damage.
	Raised int `json:"raised,omitempty"`
	// Falling is whether its subject is at 0 and may yet be kept up.
	Falling  bool       `json:"falling,omitempty"`
	Answered []Answered `json:"answered,omitempty"`
}

// Answered is an ability that has had its one chance at a moment (C5).
type Answered struct {
	Ref
	Moment Moment `json:"moment"`
}

// Reductions stands for all that lessens damage, among what it ignores.
const Reductions Word = "reductions"

// Result is how an attack check came out for one target.
type Result struct {
	Hit       bool `json:"hit,omitempty"`
	Critical  bool `json:"critical,omitempty"`
	Knocks    bool `json:"knocks,omitempty"`
	Successes int  `json:"successes,omitempty"`
	Power     int  `json:"power,omitempty"`
	Value     int  `json:"value,omitempty"`
	// Needed is the hit to reach, or the highest face that succeeds.
	Needed  int  `json:"needed,omitempty"`
	Element Word `json:"element,omitempty"`
}

// Check is an attack check that is under way. The game's own step carries it along.
type Check struct {
	// Aims holds an event for each target.
	Aims []EventID `json:"aims"`
	Dice []int     `json:"dice,omitempty"`
	// Numbers is the game's: what the check starts from.
	Numbers  []int       `json:"numbers,omitempty"`
	Answered []Answered  `json:"answered,omitempty"`
	Rolls    []FixedRoll `json:"rolls,omitempty"`
	// Wounds holds the damage that it has dealt, splashes included.
	Wounds []Wound `json:"wounds,omitempty"`
	// ByMinion marks one to which nothing of its attacker's own applies.
	ByMinion bool `json:"by_minion,omitempty"`
}

// FixedRoll is the dice of a modifier, which are rolled once for a check.
type FixedRoll struct {
	Card   CardID `json:"card"`
	Stat   Stat   `json:"stat"`
	Amount int    `json:"amount"`
}

// Event returns an event that is under way.
func (s *State) Event(id EventID) *Event { return s.Events[id-1] }

// Check returns a check that is under way.
func (s *State) Check(id CheckID) *Check { return s.Checks[id-1] }

// Open starts an event.
func (s *State) Open(event Event) *Event {
	event.ID = EventID(len(s.Events) + 1)
	s.Events = append(s.Events, &event)
	return &event
}

// OpenCheck starts an attack check like event on some targets. It claims what waited for the
// attacker's next attack.
func OpenCheck(w World, check Check, event Event, targets ...combat.PieceID) CheckID {
	s := w.Skills()
	s.Checks = append(s.Checks, &check)
	event.Check = CheckID(len(s.Checks))
	for _, target := range targets {
		event.Subject, event.Aim = target, EventID(len(s.Events)+1)
		check.Aims = append(check.Aims, s.Open(event).ID)
	}
	if !check.ByMinion {
		claim(w, s.Event(check.Aims[0]), false)
	}
	return event.Check
}

// Retarget makes another piece the target of an attack check, also for all that its card goes on to do (C10).
func (s *State) Retarget(aim *Event, to combat.PieceID) {
	from := aim.Subject
	aim.Subject = to
	follow := func(scope *Scope) {
		scope.Targets, scope.Group = withReplaced(scope.Targets, from, to), withReplaced(scope.Group, from, to)
	}
	if aim.Cause == 0 {
		return
	}
	attacking := s.Scopes[aim.Cause-1]
	follow(attacking)
	for i := range s.Lasting {
		if l := &s.Lasting[i]; l.Check == aim.Check && l.Scope.Source == attacking.Source {
			follow(&l.Scope)
		}
	}
}

func withReplaced(pieces []combat.PieceID, from, to combat.PieceID) []combat.PieceID {
	if !slices.Contains(pieces, from) {
		return pieces
	}
	replaced := slices.DeleteFunc(slices.Clone(pieces), func(id combat.PieceID) bool { return id == to })
	replaced[slices.Index(replaced, from)] = to
	return replaced
}

// claim marks what a check uses up of all that waited for one piece's next attack.
func claim(w World, aim *Event, defensive bool) {
	s, holder := w.Skills(), cond.Either(defensive, aim.Subject, aim.Actor)
	for i := range s.Lasting {
		l := &s.Lasting[i]
		if l.Ending.Once == NextAttack && l.SpentBy == 0 && l.reaches(w, holder) && w.Game().Stat(l.Effect.Stat).Defensive == defensive &&
			l.context(w, nil, aim).Holds(l.Effect.If) {
			l.SpentBy = aim.Check
		}
	}
}

// CloseCheck ends all that lasted for a check.
func CloseCheck(w World, id CheckID) {
	s := w.Skills()
	s.Lasting = slices.DeleteFunc(s.Lasting, func(l Lasting) bool { return l.Check == id || l.SpentBy == id })
	if aim := s.Event(s.Check(id).Aims[0]); !s.Check(id).ByMinion {
		if attacker := Find(w, aim.Actor); attacker != nil {
			attacker.Holding().Tally.Attacks++
		}
		for _, one := range s.Check(id).Aims {
			if target := Find(w, s.Event(one).Subject); target != nil {
				note(&target.Holding().Tally.AttackedBy, aim.Actor)
			}
		}
	}
}

// Suspended is whether a piece is at 0 and may yet be kept up. No game ends a battle meanwhile.
func (s *State) Suspended() bool {
	return slices.ContainsFunc(s.Events, func(e *Event) bool { return e.Falling })
}

// Falling is whether a piece is at 0, and a card may yet keep it up.
func (s *State) Falling(id combat.PieceID) bool {
	return slices.ContainsFunc(s.Events, func(e *Event) bool { return e.Falling && e.Subject == id })
}

package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Role is whom a selector starts from: one piece of the ability at hand, or a group.
type Role string

const (
	Self Role = "self"
	// Target is those that were last picked, and Those the last group that got an effect.
	Target Role = "target"
	Those  Role = "those"
	// Actor and Subject are the event's parties, and Other the one that is not the owner.
	Actor   Role = "actor"
	Subject Role = "subject"
	Other   Role = "other"
	// Each is the piece that a filter is testing, or that is receiving the effect.
	Each Role = "each"
	Boss Role = "boss"
	// ThatCheck only words a change that is on the attack check at hand, and on no piece.
	ThatCheck Role = "check"
	// ThatPlace is no piece either. It lets a place lie beside the one that was picked.
	ThatPlace Role = "place"

	Anyone    Role = "anyone"
	Allies    Role = "allies"
	Opponents Role = "opponents"
	PCs       Role = "pcs"
	Enemies   Role = "enemies"
	Domains   Role = "domains"
)

// IsGroup is whether the role can stand for pieces that nothing has named yet.
func (r Role) IsGroup() bool {
	return r == Anyone || r == Allies || r == Opponents || r == PCs || r == Enemies || r == Domains
}

// Selector picks pieces.
type Selector struct {
	Role Role `json:"is"`
	// Where holds what must be true of each. Fallen asks for those that are down instead of standing.
	Where  []Condition `json:"where,omitempty"`
	Fallen bool        `json:"fallen,omitempty"`
	Rank   *Rank       `json:"rank,omitempty"`
	// Count is how many are picked, by the card's user or at Random. It is nil for all of them.
	Count  *Formula `json:"count,omitempty"`
	UpTo   bool     `json:"up_to,omitempty"`
	Random bool     `json:"random,omitempty"`
	// Or adds those of another selector.
	Or *Selector `json:"or,omitempty"`

	// Said holds what only the reader needs, and is empty in a finished skill.
	Said Wording `json:"-"`
}

// Rank keeps those with the lowest or the highest of something.
type Rank struct {
	By     Formula `json:"by"`
	Lowest bool    `json:"lowest,omitempty"`
}

// The returns the selector of a role, with filters.
func The(role Role, where ...Condition) *Selector { return &Selector{Role: role, Where: where} }

// One returns the selector of one piece of a role, which the card's user picks.
func One(role Role, where ...Condition) *Selector {
	return &Selector{Role: role, Where: where, Count: Number(1)}
}

// Is reports whether the selector is just that role.
func (s *Selector) Is(role Role) bool {
	return s != nil && s.Role == role && s.Where == nil && s.Rank == nil && s.Or == nil && !s.Fallen
}

// With returns a copy that has more filters.
func (s *Selector) With(where ...Condition) *Selector {
	narrowed := *s
	narrowed.Where = append(slices.Clip(s.Where), where...)
	return &narrowed
}

// Fits reports whether a piece is one that the selector describes, standing or not.
func (x *Context) Fits(s *Selector, p Piece) bool {
	if p == nil {
		return false
	}
	return x.fitsUnranked(s, p) && (s.Rank == nil || x.leads(s, p)) || s.Or != nil && x.Fits(s.Or, p)
}

func (x *Context) fitsUnranked(s *Selector, p Piece) bool {
	if !x.plays(s.Role, p) || s.Fallen && !p.Down() {
		return false
	}
	outer, fits := x.Each, true
	x.Each = p
	for i := 0; fits && i < len(s.Where); i++ {
		fits = x.Holds(&s.Where[i])
	}
	x.Each = outer
	return fits
}

func (x *Context) plays(role Role, p Piece) bool {
	h := p.Holding()
	switch role {
	case Self:
		return p == x.Owner
	case Target:
		return slices.Contains(x.Scope.Targets, h.ID)
	case Those:
		return slices.Contains(x.Scope.Group, h.ID)
	case Actor:
		return h.ID == x.Event.Actor
	case Subject:
		return h.ID == x.Event.Subject
	case Other:
		return h.ID == x.other()
	case Each:
		// Where the pieces are taken in turn, it is the one whose turn it is.
		return p == x.Each || x.Each == nil && len(x.Scope.Targets) == 1 && x.Scope.Targets[0] == h.ID
	case Allies, Opponents:
		return x.Owner != nil && (h.Side == x.Owner.Holding().Side) == (role == Allies)
	case PCs:
		return h.Side == combat.PCs
	case Enemies:
		return h.Side == combat.Enemies
	case Boss, Domains:
		return h.Role == role
	}
	return role == Anyone
}

func (x *Context) other() combat.PieceID {
	if x.Event.Actor == x.Scope.Owner || x.Event.Actor == combat.NoPiece && x.Event.Subject != x.Scope.Owner {
		return x.Event.Subject
	}
	return x.Event.Actor
}

// leads is whether fewer pieces than are wanted come strictly before p.
func (x *Context) leads(s *Selector, p Piece) bool {
	room, own := 1, x.AmountFor(&s.Rank.By, p)
	if s.Count != nil {
		room = x.Amount(s.Count)
	}
	for i := range x.World.PieceCount() {
		if other := x.World.PieceAt(i); x.present(s, other) && x.fitsUnranked(s, other) {
			if theirs := x.AmountFor(&s.Rank.By, other); theirs != own && theirs < own == s.Rank.Lowest {
				room--
			}
		}
	}
	return room > 0
}

func (x *Context) present(s *Selector, p Piece) bool {
	return s.Fallen || x.World.Reachable(p) && !x.eludes(s, p)
}

// Pieces lists those that a selector describes, short of picking among them. A group leaves out
// those that are not in play.
func (x *Context) Pieces(s *Selector) []Piece {
	if s.Is(Self) && x.Owner != nil {
		return []Piece{x.Owner}
	}
	var found []Piece
	for i := range x.World.PieceCount() {
		if p := x.World.PieceAt(i); x.Selects(s, p) {
			found = append(found, p)
		}
	}
	return found
}

// Selects reports whether a piece is among those that Pieces lists.
func (x *Context) Selects(s *Selector, p Piece) bool {
	return x.Fits(s, p) && (!s.Role.IsGroup() && s.Or == nil || x.present(s, p))
}

// Piece returns the one piece that a selector means, or nil. Of several it prefers the one that is
// receiving the effect, so that each target's amount is its own.
func (x *Context) Piece(s *Selector) Piece {
	switch {
	case s == nil || s.Is(Self):
		return x.Owner
	case x.Each != nil && x.Selects(s, x.Each):
		return x.Each
	}
	for i := range x.World.PieceCount() {
		if p := x.World.PieceAt(i); x.Selects(s, p) {
			return p
		}
	}
	return nil
}

// Who words those that receive an effect.
func (d Describer) Who(s *Selector) text.Text { return d.selector(s, true) }

// Someone words any one piece that fits a selector.
func (d Describer) Someone(s *Selector) text.Text { return d.selector(s, false) }

func (d Describer) selector(s *Selector, all bool) text.Text {
	said := d.role(s.Role)
	if s.Fallen {
		said = sayFallen.With(d.fallen(s.Role), said)
	}
	switch {
	case s.Role == Boss:
	case s.Count != nil && s.UpTo:
		said = sayUpTo.With(said, d.Amount(s.Count))
	case s.Count != nil:
		said = sayCount.With(said, d.Amount(s.Count))
	case all && s.Role.IsGroup():
		said = sayAll.With(said)
	}
	if s.Random {
		said = sayRandom.With(said)
	}
	var filters []text.Text
	for i := range s.Where {
		filter := d.predicate(&s.Where[i])
		filters = append(filters, cond.Either[text.Text](s.Where[i].Test == Any, sayGroup.With(filter), filter))
	}
	if s.Rank != nil {
		filters = append(filters, cond.Either(s.Rank.Lowest, sayLowest, sayHighest).With(d.bare(&s.Rank.By)))
	}
	if filters != nil {
		said = sayFiltered.With(text.Join(sayAlsoFilter, filters...), said)
	}
	if s.Or != nil {
		return sayBoth.With(said, d.selector(s.Or, all))
	}
	return said
}

func (d Describer) fallen(role Role) text.Text {
	return cond.Either(role == Domains, wordVanished, wordFallen)
}

func (d Describer) role(role Role) text.Text {
	if name, ok := d.Names[role]; ok {
		return name
	}
	if name, ok := d.Game.Nouns[role]; ok {
		return name
	}
	if role == ThatPlace {
		return sayPicked.With(d.Game.PlaceName)
	}
	if role != Actor && role != Subject {
		return roleNames[role]
	}
	names := [2]text.Text{wordDoer, wordConcerned}
	switch {
	case d.Moment.InCheck():
		names = [2]text.Text{wordAttacker, wordAttacked}
	case d.Moment == Damaging || d.Moment == Damaged || d.Moment == Constant:
		names = [2]text.Text{wordDealer, wordSufferer}
	}
	return cond.Either(role == Actor, names[0], names[1])
}

var (
	roleNames = map[Role]text.Text{
		Self:      text.New("自身", "self"),
		Target:    text.New("対象", "the target"),
		Those:     text.New("その全員", "those"),
		Other:     text.New("相手", "the other party"),
		ThatCheck: text.New("その攻撃判定", "that check"),
		Each:      text.New("各自", "each"),
		Anyone:    text.New("キャラクター", "characters"),
		Allies:    text.New("味方", "allies"),
		Opponents: text.New("敵", "opponents"),
	}
	wordAttacker  = text.New("攻撃者", "the attacker")
	wordAttacked  = text.New("攻撃対象", "the attacked")
	wordDealer    = text.New("与える側", "the dealer")
	wordSufferer  = text.New("受ける側", "the receiver")
	wordDoer      = text.New("それを行った者", "the one who did it")
	wordConcerned = text.New("その当人", "that piece")
	wordFallen    = text.New("戦闘不能の", "fallen")
	wordVanished  = text.New("消滅した", "vanished")

	sayFallen     = text.New("{1}{2}", "{1} {2}")
	sayCount      = text.New("{1}{2}体", "{2} of the {1}")
	sayUpTo       = text.New("{1}{2}体まで", "up to {2} of the {1}")
	sayAll        = text.New("{1}すべて", "all {1}")
	sayRandom     = text.New("ランダムな{1}", "{1} at random")
	sayLowest     = text.New("{1}が最も低い", "has the lowest {1}")
	sayHighest    = text.New("{1}が最も高い", "has the highest {1}")
	sayFiltered   = text.New("{1}{2}", "{2} (that {1})")
	sayAlso       = text.New("、かつ", " and ")
	sayAlsoFilter = text.New("、", " and ")
	sayBoth       = text.New("{1}および{2}", "{1} plus {2}")
)

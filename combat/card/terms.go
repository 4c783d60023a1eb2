package card

import "shinpan/combat/skill"

// This file names what only one game has, where the reader treats that in a way of its own.

// Irisbane's effects.
const (
	setFace     skill.Kind = "face"
	returnPiece skill.Kind = "return"
)

// Irisbane's stats.
const (
	face       skill.Stat = "face"
	centerCost skill.Stat = "center_cost"
	// nextRhythm is added to what the next round brings, and initialRhythm is what every round does.
	nextRhythm    skill.Stat = "next_rhythm"
	initialRhythm skill.Stat = "initial_rhythm"
)

// Irisbane's words. turning is a change of face that is paid for.
const (
	turning    skill.Word = "face"
	responding skill.Word = "respond"
	barrier    skill.Word = "barrier"
	anyFace    skill.Word = "any_face"
)

// The battle-line game's effects. Irisbane has a cure too.
const (
	cure        skill.Kind = "cure"
	inflict     skill.Kind = "inflict"
	counter     skill.Kind = "counter"
	splash      skill.Kind = "splash"
	sureHit     skill.Kind = "hit"
	sureMiss    skill.Kind = "miss"
	noCritical  skill.Kind = "no_critical"
	extraAction skill.Kind = "extra_action"
	extraTurn   skill.Kind = "extra_turn"
)

// The battle-line game's stats.
const (
	// reach is how many lines behind its own a piece can attack, and protect what a shield takes off.
	reach   skill.Stat = "reach"
	protect skill.Stat = "protect"
)

// The battle-line game's words.
const (
	attackAction   skill.Word = "attack"
	standardAction skill.Word = "standard"
	keepingMinion  skill.Word = "minion"
	weakTo         skill.Word = "weak"
	resisting      skill.Word = "resist"
	guarding       skill.Word = "using_guard"
	evading        skill.Word = "using_evade"
	countering     skill.Word = "using_counter"
)

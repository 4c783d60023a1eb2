// Package senretsu is the battle-line game. Comments cite its rules as S1 to S35, the numbers
// that docs/players/rulings-battle-lines.md gives them.
package senretsu

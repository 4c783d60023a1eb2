package senretsu

import (
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// System is the game's name in packs.
const System pack.System = "senretsu"

// Format is what the game's packs can hold.
var Format = pack.Format{System: System, Sections: []pack.Section{
	{Kind: Items, Name: text.New("消耗品", "item"), New: func() pack.Entry { return new(Item) }},
	{Kind: pack.Skills, Name: text.New("スキル", "skill"), New: func() pack.Entry { return new(Skill) }},
	{Kind: Weapons, Name: text.New("武器", "weapon"), New: func() pack.Entry { return new(Weapon) }},
	{Kind: Shields, Name: text.New("盾", "shield"), New: func() pack.Entry { return new(Shield) }},
	{Kind: pack.Characters, Name: text.New("キャラクター", "character"), New: func() pack.Entry { return new(Character) }},
	{Kind: Enemies, Name: text.New("エネミー", "enemy"), New: func() pack.Entry { return new(Enemy) }},
	{Kind: pack.Encounters, Name: text.New("エンカウンター", "encounter"), New: func() pack.Entry { return new(Encounter) }},
}}

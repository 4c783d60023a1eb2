system: senretsu
weapons:
  - {id: sword, name: Sword, category: sword, hit: 4}
  - {id: maul, name: Maul, category: maul, hit: 7}
  - {id: torch, name: Torch, category: club, hit: 5, element: fire}
shields: [{id: lid, name: Lid, protect: 2}]
skills:
  - {id: frenzy, name: Frenzy, timing: attack, effects: [{frenzy: 3}]}
  - {id: crit, name: Crit, timing: attack, effects: [{critical: true}]}
  - {id: wall, name: Wall, timing: defense, effects: [{guard: 2}]}
characters:
  - {id: hero, name: Hero, hp: 100, speed: 5, main: maul, sub: torch, skills: [frenzy, crit], statuses: [fear]}
enemies:
  - {id: foe, name: Foe, hp: 100, speed: 3, strength: 3, proficient: {category: sword, range: melee}, main: sword, shield: lid, weak: [fire], skills: [wall]}
encounters:
  - {id: duel, name: Duel, enemies: [{enemy: foe}], house_rules: {enemy_hp: exact}}

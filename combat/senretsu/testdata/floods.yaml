system: senretsu
weapons: [{id: stick, name: Stick, hit: 5}]
skills:
  - {id: hum, name: Hum, timing: round_start, effects: [{heal: 1, to: allies}]}
  - {id: again, name: Again, timing: turn_end, per_round: 99, effects: [{extra_turn: true}]}
  - {id: swarm, name: Swarm, card: ミニオン「蜂」を1体生み出す。これを20回繰り返す。}
  - {id: blast, name: Blast, type: active, timing: attack, effects: [{damage: 50}]}
characters: [{id: ann, name: Ann, hp: 999, speed: 9, mastery: 1, main: stick, skills: [again, swarm, blast]}]
enemies: [{id: gnat, name: Gnat, hp: 40, speed: 1, main: stick, skills: [hum]}]
encounters:
  - {id: cloud, name: Cloud, enemies: [{enemy: gnat, count: 30}]}
  - {id: lone, name: Lone, enemies: [{enemy: gnat}], house_rules: {enemy_hp: exact}}

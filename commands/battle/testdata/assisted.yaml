system: senretsu
weapons:
  - {id: pole, name: Pole, category: staff, hit: 5}
skills:
  - {id: omen, name: Omen, text: "Read the smoke, and make of it what you will."}
characters:
  - {id: seer, name: Seer, hp: 30, speed: 9, main: pole, skills: [omen]}
  - {id: porter, name: Porter, hp: 30, speed: 8, main: pole}
enemies:
  - {id: crow, name: Crow, hp: 47, speed: 3, strength: 13, main: pole}
encounters:
  - {id: rookery, name: Rookery, enemies: [{enemy: crow, line: 1}]}

system: senretsu
weapons:
  - {id: pole, name: Pole, category: staff, hit: 5}
skills:
  - {id: push, name: Push, timing: attack, effects: [{boost: 2}]}
characters:
  - {id: one, name: One, hp: 200, speed: 9, main: pole, skills: [push]}
  - {id: two, name: Two, hp: 200, speed: 8, main: pole, skills: [push]}
  - {id: three, name: Three, hp: 200, speed: 7, main: pole, skills: [push]}
enemies:
  - {id: dummy, name: Dummy, hp: 300, speed: 3, main: pole}
encounters:
  - {id: drill, name: Drill, enemies: [{enemy: dummy, line: 1, count: 3}]}

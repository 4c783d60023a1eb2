system: irisbane
skills:
  - {id: jab, name: Jab, cost: 1, effects: [{attack: 2@3<=4}]}
  - {id: sweep, name: Sweep, effects: [{attack: 5@3<=6, to: pcs}]}
characters:
  - {id: one, name: One, fate: 80, barrier: 3, rhythm: 6, skills: [jab]}
  - {id: two, name: Two, fate: 80, barrier: 3, rhythm: 6, skills: [jab]}
  - {id: three, name: Three, fate: 80, barrier: 3, rhythm: 6, skills: [jab]}
encounters:
  - {id: drill, name: Drill, boss: {name: Instructor, fate: 800, face: 6, skills: [sweep]}}

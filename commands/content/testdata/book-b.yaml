system: irisbane
skills:
  - {id: cut, name: 一閃, cost: 3, effects: [{attack: 3@4<=4}]}
  - {id: mend, name: 手当て, effects: [{heal: 2}]}
  - {id: spare, name: 予備, effects: [{heal: 1}]}
characters: [{id: rin, name: 凛, fate: 12, barrier: 2, rhythm: 5, skills: [cut]}]

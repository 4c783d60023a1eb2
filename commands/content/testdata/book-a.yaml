system: irisbane
skills:
  - {id: cut, name: 一閃, cost: 2, effects: [{attack: 3@4<=4}]}
  - {id: wail, name: 慟哭, effects: [{attack: 2@2<=4}]}
characters: [{id: rin, name: 凛, fate: 21, barrier: 2, rhythm: 5, skills: [cut]}]
encounters: [{id: manor, name: 洋館, boss: {name: 令嬢, fate: 30, skills: [wail]}}]

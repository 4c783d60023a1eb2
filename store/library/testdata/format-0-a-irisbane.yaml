system: irisbane

skills:
  - {id: j7hlifxpmz, name: 一閃, cost: 2, effects: [{attack: 3@4<=4}]}
  - {id: fd7txhacse, name: 威圧, text: 敵を怯ませる, cost: 1}
  - {id: "27ajj5euiy", name: 一閃, effects: [{heal: 1}]}

characters:
  - {id: fr7qamtg7t, name: 凛, fate: 21, barrier: 3, rhythm: 5, skills: [j7hlifxpmz, fd7txhacse]}
  - {id: sqp7aifdm4, name: 凛, fate: 9, barrier: 3, rhythm: 5, skills: ["27ajj5euiy"]}

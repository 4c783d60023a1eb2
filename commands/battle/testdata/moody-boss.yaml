system: irisbane
skills:
  - {id: poke, name: Poke, effects: [{damage: 2}]}
  - {id: slam, name: Slam, effects: [{damage: 9}]}
characters:
  - {id: una, name: Una, fate: 99, barrier: 0, rhythm: 4}
encounters:
  - {id: attic, name: Attic, boss: {name: Doll, fate: 20, skills: [poke, slam]}}

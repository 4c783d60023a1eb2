system: senretsu

skills:
  - {id: nw4xtxyaeo, name: 毒牙, timing: attack, effects: [{inflict: poison}]}

weapons:
  - {id: "7v6je7vnvo", name: 牙, hit: 4}

enemies:
  - {id: iaiw3m6j7t, name: 狼, hp: 30, speed: 3, main: "7v6je7vnvo", skills: [nw4xtxyaeo]}

encounters:
  - {id: ehlnugza2p, name: 峠, enemies: [{enemy: iaiw3m6j7t, line: 1, count: 3}]}

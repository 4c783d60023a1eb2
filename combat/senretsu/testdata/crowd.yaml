system: senretsu
weapons: [{id: broom, name: Broom, hit: 4}]
skills:
  - {id: gale, name: Gale, timing: attack, effects: [{boost: 40}, {splash: 29}]}
characters: [{id: sweep, name: Sweep, hp: 50, speed: 9, main: broom, skills: [gale]}]
enemies: [{id: mote, name: Mote, hp: 45, main: broom}]
encounters: [{id: dust, name: Dust, enemies: [{enemy: mote, count: 30}]}]

system: senretsu
weapons: [{id: pike, name: Pike, hit: 4}]
characters: [{id: knight, name: bea, hp: 70, speed: 2, main: pike}]

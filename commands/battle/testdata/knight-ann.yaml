system: senretsu
weapons: [{id: pike, name: Pike, hit: 4}]
characters: [{id: knight, name: ann, hp: 40, speed: 2, main: pike}]

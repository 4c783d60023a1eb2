system: senretsu

items:
  - {id: pe2ulq5oeb, name: 傷薬, effects: [{heal: 10}]}

skills:
  - {id: r7tudsdbip, name: 梟, effects: [{summon: {id: 梟, name: 梟, effects: [{damage: 2}]}}]}

weapons:
  - {id: ynlsgoswpx, name: 細剣, category: 剣, hit: 4}

shields:
  - {id: "7jkwohdopg", name: 丸盾, protect: 2}

characters:
  - id: "3eonrxnajy"
    name: 凪
    hp: 45
    speed: 6
    strength: 2
    proficient: {category: 剣, range: melee}
    main: ynlsgoswpx
    shield: "7jkwohdopg"
    skills: [r7tudsdbip]
    items: {pe2ulq5oeb: 2}

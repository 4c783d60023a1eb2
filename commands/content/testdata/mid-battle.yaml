system: irisbane
skills:
  - {id: mend, name: 癒し, card: 律動を1点消費し、自身の命運を3点回復する。}
  - {id: lash, name: 鞭, card: 復讐者1人に2点のダメージを与える。}
characters: [{id: aoi, name: 葵, fate: 20, barrier: 3, rhythm: 9, skills: [mend]}]
encounters:
  - id: chapel
    name: 礼拝堂
    boss: {name: 司祭, fate: 40, fate_per_avenger: 10, skills: [lash]}
    domains: [{cell: 2, name: 鐘楼, fate: 8, basic: {name: 落ちる鐘, effects: [{damage: 1}]}}]

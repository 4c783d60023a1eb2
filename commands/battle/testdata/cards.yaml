system: irisbane
skills:
  - {id: cut, name: Cut, cost: 1, effects: [{attack: "3@3<=4"}]}
  - {id: lash, name: Lash, effects: [{attack: "4@3<=6", to: pcs}]}
  - {id: glint, name: Glint, card: "自身が目を変更したとき、律動1を支払って使用できる。命運を3回復する。"}
  - {id: luck, name: Luck, card: "1ラウンド1回。自身の攻撃判定の直後、ダイスを2個まで振り直してもよい。"}
  - {id: brace, name: Brace, card: "自身がバーストを使用したとき、使用できる。命運を1回復する。"}
  - {id: omen, name: Omen, card: "自身がダメージを受けたとき、使用できる。月の満ち欠けに応じて敵を呪う。"}
  - {id: mend, name: Mend, card: "コスト：1。味方1体の命運を2D回復する。"}
characters:
  - {id: aoi, name: Aoi, fate: 40, barrier: 3, rhythm: 6, skills: [cut, glint, luck, brace]}
  - {id: ren, name: Ren, fate: 40, barrier: 3, rhythm: 6, skills: [cut, omen, mend]}
encounters:
  - id: stage
    name: Stage
    boss: {name: Priest, fate: 200, face: 6, skills: [lash]}
    domains:
      - {cell: 1, name: Gate, fate: 90}
      - {cell: 2, name: Bog, fate: 30, basic: {name: Mire, card: "復讐者がこのセルに移動したとき、その復讐者に2点のダメージを与える。"}}

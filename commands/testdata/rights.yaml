system: irisbane
skills:
  - {id: cut, name: Cut, cost: 1, effects: [{attack: 2@4<=4}]}
  - {id: mend, name: Mend, card: "味方1体の命運を2点回復する。"}
  - {id: omen, name: Omen, card: "星の色で明日の天気を占う。"}
  - {id: flare, name: Flare, card: "バーストを1回消費する。あなたの命運を2点回復する。"}
  - {id: wail, name: Wail, effects: [{attack: 2@2<=4}]}
characters:
  - {id: rin, name: Rin, fate: 30, barrier: 2, rhythm: 5, skills: [cut, mend, omen, flare]}
  - {id: sora, name: Sora, fate: 30, barrier: 2, rhythm: 5, skills: [cut]}
encounters:
  - {id: manor, name: Manor, party: [rin], boss: {name: Heiress, fate: 30, skills: [wail]}}

system: irisbane
skills:
  - {id: jab, name: Jab, cost: 1, effects: [{attack: 2@3<=4}]}
  - {id: lunge, name: Lunge, cost: 2, effects: [{attack: "1@2<=3[-2]"}]}
  - {id: feint, name: Feint, effects: [{attack: "5@0<=3[+4]"}]}
  - {id: wild, name: Wild, effects: [{attack: "-2@2<=9[+1]"}]}
  - {id: half, name: Half, effects: [{attack: "5/2@1<=0"}]}
  - {id: stone, name: Stone, cost: 1, effects: [{damage: 3}]}
  - {id: whet, name: Whet, effects: [{modify: {stat: power, by: 2, until: round}}]}
  - {id: dive, name: Dive, timing: entry, effects: [{damage: 1, to: domain}]}
  - {id: leap, name: Leap, timing: entry, center: true, effects: [{damage: 2}]}
  - {id: duck, name: Duck, timing: defense, effects: [{reduce: 1}]}
  - {id: rush, name: Rush, timing: burst, effects: [{gain: {rhythm: 3}}]}
  - {id: nap, name: Nap, timing: round_end, effects: [{heal: 2}]}
  - {id: swat, name: Swat, effects: [{attack: 4@2<=3}]}
  - {id: sweep, name: Sweep, effects: [{attack: 3@2<=3, to: pcs}]}
  - {id: doom, name: Doom, effects: [{damage: 99, to: pcs}]}
  - {id: glower, name: Glower, effects: [{heal: 1}]}

  - {id: poise, name: Poise, effects: [{modify: {stat: dice, by: 1, until: attack}}, {modify: {stat: threshold, by: -2, until: battle}, to: self}]}
  - {id: brace, name: Brace, effects: [{modify: {stat: barrier, by: 2, until: attack}}, {modify: {stat: damage_taken, by: -1}}]}
  - {id: thrift, name: Thrift, uses: {battle: 1}, effects: [{modify: {stat: skill_cost, by: -1}}, {modify: {stat: face_cost, by: 1}, to: self}, {modify: {stat: center_cost, by: -5}}]}
  - {id: shove, name: Shove, uses: {round: 1}, effects: [{move: next, to: target}, {face: opposite, to: target}]}
  - {id: blink, name: Blink, effects: [{move: 6}, {face: match}]}
  - {id: tithe, name: Tithe, effects: [{lose: {rhythm: 2}, to: self}, {gain: {bursts: 1}}]}
  - {id: dare, name: Dare, when: {fate_at_most: 5, face: 1}, effects: [{heal: 1}, {heal: 10, when: {vanished: 1}}, {heal: 100, when: {cell: 0}}]}
  - {id: spite, name: Spite, timing: passive, when: {fate_at_most: 5}, effects: [{modify: {stat: damage_dealt, by: 2}}]}
  - {id: hex, name: Hex, text: It also smells., effects: [{modify: {stat: power, by: -1}}]}
  - {id: omen, name: Omen, cost: 2, text: The lights go out.}
characters:
  - {id: ann, name: Ann, fate: 15, barrier: 2, rhythm: 6, skills: [jab, lunge, feint, wild, half, stone, whet, dive, leap, rush]}
  - {id: ben, name: Ben, fate: 10, barrier: 3, rhythm: 3, skills: [jab, duck, nap]}
  - {id: cy, name: Cy, fate: 12, barrier: 1, rhythm: 9, skills: [jab, stone, poise, brace, thrift, shove, blink, tithe, dare, spite, omen, hex]}
encounters:
  - id: yard
    name: Yard
    house_rules: {entry_face: cell}
    boss: {name: Warden, fate: 12, face: 5, skills: [swat, sweep, doom, glower]}
    domains:
      - {cell: 1, name: Gate, fate: 4, basic: {name: Portcullis, effects: [{attack: 2@1<=6}]}}
      - cell: 2
        name: Well
        fate: 3
        constant: {name: Cold Draft, effects: [{modify: {stat: dice, by: 1}, to: boss}]}
        basic: {name: Rising Water, effects: [{damage: 1, to: cell}, {modify: {stat: move_cost, by: 2, until: domain}, to: cell}]}
        on_vanish: {name: Cave-in, effects: [{damage: 4, to: cell}]}
      - {cell: 4, name: Shed, fate: 3, on_vanish: {name: Backfire, effects: [{damage: 12, to: boss}, {damage: 99, to: pcs}]}}
      - {cell: 6, name: Hedge, fate: 5, basic: {name: Briars, text: Everyone here drops what they hold.}}
  - {id: bare, name: Bare, boss: {name: Nobody, fate: 5, fate_per_avenger: 4, skills: [swat]}}

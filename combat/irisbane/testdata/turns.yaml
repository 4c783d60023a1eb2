system: irisbane
skills:
  - {id: jab, name: Jab, cost: 1, effects: [{attack: 2@3<=4}]}
  - {id: harden, name: Harden, timing: defense, effects: [{modify: {stat: damage_taken, by: -2}}]}
  - {id: shield, name: Shield, timing: defense, effects: [{reduce: 1, to: pcs}]}
  - {id: breath, name: Breath, card: 自身のターン開始時、自身の【命運】を2点回復してもよい。}
  - {id: sweep, name: Sweep, effects: [{damage: 6, to: pcs}]}
  - {id: rage, name: Rage, card: 掌握者がダメージを受けるたび、掌握者は追加でエネミーアクションを1回行う。}
  - {id: snare, name: Snare, card: このラウンド中、復讐者全員は移動できない。}
  - {id: blink, name: Blink, card: 1戦闘1回。掌握者が【攻撃判定】の対象になったとき、その攻撃を無効にする。}
  - {id: smoke, name: Smoke, card: エントリー時、第1ラウンドの間、復讐者全員の【障壁】を+2する。復讐者全員は【律動】を1点得る。}
  - {id: wall, name: Wall, card: バースト。自身がダメージを受けるときに使用する。そのダメージを3点軽減する。}
  - {id: flood, name: Flood, card: セルをひとつ選ぶ。そのセルにいる復讐者全員は命運を4点失う。}
  - {id: buyout, name: Buyout, card: 復讐者全員に5点のダメージを与える。このダメージはバーストでは軽減できない。}
  - {id: echo, name: Echo, card: 1点のダメージを掌握者に与える。これを20回繰り返す。}
characters:
  - {id: ann, name: Ann, fate: 60, barrier: 0, rhythm: 6, skills: [jab, harden, breath, echo]}
  - {id: ben, name: Ben, fate: 60, barrier: 1, rhythm: 6, skills: [jab, shield]}
  - {id: cid, name: Cid, fate: 60, barrier: 2, rhythm: 6, skills: [smoke, wall]}
encounters:
  - {id: bank, name: Bank, house_rules: {entry_face: cell}, boss: {name: Banker, fate: 50, face: 1, skills: [buyout]}}
  - {id: dam, name: Dam, house_rules: {entry_face: cell, center_from: any, center_needs_vanished: 0}, boss: {name: Keeper, fate: 50, face: 1, skills: [flood]}}
  - id: ring
    name: Ring
    house_rules: {entry_face: cell}
    boss: {name: Champion, fate: 50, face: 1, skills: [sweep, rage, snare, blink]}
  - {id: shut, name: Shut, house_rules: {center_needs_vanished: 1}, boss: {name: Hermit, fate: 5, skills: [sweep]}}

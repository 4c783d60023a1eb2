# Cards that meet each other, for the card-meeting-*.play scripts.
system: senretsu
weapons:
  - {id: knife, name: 小刀, hit: 4}
skills:
  - {id: pair, name: 揃い目, card: "常在型\nあなたの攻撃判定の出目がゾロ目だった場合、その攻撃判定はクリティカルする。"}
  - {id: luck, name: 振り直し, card: "行動型\nあなたが攻撃判定のダイスを振った直後に使用する。ダイスひとつを振り直す。"}
  - {id: grit, name: 意地, card: "行動型\nあなたの攻撃判定が失敗したとき、そのダイスを振り直す。"}
  - {id: jinx, name: 野次, card: "行動型\nあなたへの攻撃判定が成功したとき、そのダイスを振り直させる。"}
  - {id: stare, name: 睨み, card: "行動型／対象：敵1体\nこのラウンドの間、対象はあなたを攻撃対象に選択できない。"}
  - {id: round, name: 振る舞い酒, card: "行動型\n味方全員のHPを5点回復する。回復した味方1人につき、信仰を1点得る。"}
  - {id: brawl, name: 大暴れ, card: "行動型\n敵すべてに3点のダメージを与える。ダメージを与えた敵1体につき、あなたのHPを2点回復する。"}
  - {id: hide, name: 厚い皮, card: "常在型\nあなたが受けるダメージを4点軽減する。"}
  - {id: brew, name: 仕込み, card: "行動型\n消耗品「濁り酒」を1個得る。"}
  - {id: menu, name: 品書き, card: "行動型\n以下からひとつを選ぶ。「マナを2点消費し、敵すべてに3点のダメージを与える」「あなたのマナを1点回復する」"}
  - {id: spill, name: ぶちまけ, card: "行動型\n攻撃対象以外の敵1体を選び、波及を行う。この攻撃でダメージを受けた敵すべてに毒を与える。"}
  - {id: root, name: 根が生える, card: "行動型\nあなたが移動するまで、あなたの【行動値】に+2する。"}
  - {id: step, name: 席替え, card: "行動型\nあなたは戦列2に移動する。"}
  - {id: pass-on, name: 押し付け, card: "行動型\nあなたの状態異常を1つ選んで回復し、敵1体に同じ状態異常を与える。"}
  - {id: tab, name: つけ払い, card: "行動型\nマナ3点またはHP5点を消費する。味方1体のHPを1点回復する。同じ対象には1戦闘に1回しか使用できない。"}
  - {id: first, name: 駆けつけ, card: "常在型\nこの戦闘であなたが最初に行う攻撃判定の追加ダメージに+6する。"}
  - {id: tray, name: 盆受け, card: "常在型\nあなたが防御を行った攻撃判定から受けるダメージを3点軽減する。"}
  - {id: sturdy, name: 頑丈, card: "常在型\nあなたのHPが0になるとき、あなたのHPが2以上なら、代わりにHPを1にする。"}
  - {id: pious, name: 信心, card: "常在型\nあなたが受けるダメージを［あなたの信仰］点軽減する。"}
  - {id: taster, name: 毒見, card: "常在型\nほかの味方が毒を受けるとき、代わりにあなたがそれを受けることができる。"}
  - {id: escort, name: 用心棒, card: "行動型\n他の味方1体を選ぶ。このラウンド中、対象が受けるダメージはあなたが代わりに受ける。"}
  - {id: spike, name: 一服盛る, card: "常在型\n敵1体に毒を与える。"}
  - {id: toast, name: 乾杯, card: "行動型\n他の味方1体のHPを6点回復する。その後、あなたのHPをその半分だけ回復する。"}
  - {id: glow, name: 火照り, card: "常在型\nあなたが魔法を使用したとき、あなたのHPを2点回復する。"}
  - {id: flame, name: 燗つけ, card: "行動型\nマナを2点消費し、敵1体に4点のダメージを与える。"}
  - {id: water, name: お冷や, card: "行動型\nあなたの毒を回復する。毒を回復した場合、さらにあなたのHPを5点回復する。"}
items:
  - {id: sake, name: 濁り酒, card: "消耗品\nHPを5点回復する。"}
  - {id: charm, name: 招き猫, card: "所持している間、あなたの攻撃判定の追加ダメージに+1する。"}
characters:
  - {id: brewer, name: 杜氏, hp: 40, speed: 8, mastery: 9, mana: 2, main: knife, skills: [brew, menu, spill], items: {charm: 1}}
  - {id: gambler, name: 博徒, hp: 40, speed: 9, mastery: 3, main: knife, skills: [pair, luck]}
  - {id: drunk, name: 酔客, hp: 40, speed: 9, mastery: 3, main: knife, skills: [grit]}
  - {id: host, name: 亭主, hp: 40, speed: 8, mastery: 3, main: knife, skills: [stare, round, brawl]}
  - {id: regular, name: 常連, hp: 40, speed: 8, mastery: 9, mana: 2, main: knife, skills: [root, step, pass-on, tab, first, tray]}
  - {id: monk, name: 生臭坊主, hp: 20, speed: 8, main: knife, skills: [sturdy, pious]}
  - {id: bouncer, name: 用心棒, hp: 40, speed: 9, mastery: 3, main: knife, skills: [taster, escort, toast]}
  - {id: witch, name: 女将, hp: 40, speed: 9, mastery: 3, mana: 4, main: knife, skills: [glow, flame, water]}
enemies:
  - {id: thug, name: ごろつき, hp: 80, speed: 3, main: knife}
  - {id: heckler, name: 野次馬, hp: 80, speed: 2, mastery: 3, main: knife, skills: [jinx]}
  - {id: bear, name: 熊, hp: 80, speed: 1, main: knife, skills: [hide, spike]}
encounters:
  - {id: night, name: 酒場の夜, enemies: [{enemy: thug}, {enemy: heckler}, {enemy: bear}]}

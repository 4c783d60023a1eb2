# The cast of the card-*.play scripts. Each script seats Tetsu beside one who has the cards that it plays.
system: senretsu
weapons:
  - {id: sword, name: 刀, category: sword, hit: 4}
  - {id: maul, name: 大槌, category: maul, hit: 7}
  - {id: torch, name: 松明, category: club, hit: 4, element: fire}
  - {id: pike, name: 長柄, card: "近接武器／命中率4\nこの武器では、自分のひとつ後ろの戦列にいる敵も攻撃できる。"}
items:
  - {id: tonic, name: 傷薬, effects: [{heal: 10}]}
  - {id: cake, name: 団子, effects: [{heal: 3}]}
  - {id: pitch, name: 松脂壺, card: "敵1体に「延焼」を付与する。「延焼」を持つキャラクターは、ラウンド終了時に2点のダメージを受ける。"}
  - {id: oil, name: 石膜油, card: "「石膜」を2つ得る。ダメージを受けるたび、「石膜」を1つ消費して、そのダメージを3点減らす。"}
  - {id: firepot, name: 焙烙玉, card: "攻撃行動。敵1体に4点のダメージを与える。"}
  - {id: beads, name: 数珠, card: "装飾品。ラウンド開始時、信仰を1点得る。"}
skills:
  - {id: wall, name: 受け, timing: defense, effects: [{guard: 2}]}
  - {id: dodge, name: かわし, timing: defense, effects: [{evade: 2}]}
  - {id: counter, name: 返し, timing: defense, effects: [{counter: true}]}

  - {id: toss, name: 投げ売り, card: "コスト：消耗品1個\n効果：敵1体に8点のダメージを与える。"}
  - {id: decoy, name: 身代わり荷, card: "自身が攻撃判定の対象になったとき、消耗品を1つ捨てて使用できる。回避3を行う。"}
  - {id: run, name: 逃げ足, card: "常在型。逃走の判定値+3。"}
  - {id: hide, name: 草隠れ, card: "標準行動。あなたは「潜伏」状態になる。「潜伏」状態の間、敵はあなたを攻撃対象に選べない。この状態は、あなたが攻撃を行うと解除される。"}
  - {id: fade, name: おぼろ, card: "常在型。自身は攻撃の対象にならない。"}

  - {id: riposte, name: 倍返し, card: "自身への攻撃判定に反撃を行う。この反撃のダメージに3点を加える。"}
  - {id: brace, name: 鉄壁, card: "自身への攻撃判定に防御1を行う。マナを1点支払えば、代わりに防御3を行う。"}
  - {id: root, name: 根張り, card: "1戦闘1回。自身がノックバックを受けるとき、それを無効にする。"}
  - {id: trip, name: 足払い, card: "常在型。あなたの攻撃がノックバックを発生させたとき、攻撃対象は転倒する。"}
  - {id: crush, name: 兜割り, card: "あなたの攻撃判定ひとつを対象とする。攻撃対象はこの攻撃判定に防御も回避も反撃も行えない。"}
  - {id: pin, name: 影縫い, card: "敵1体を対象とする。対象は次のターンに攻撃行動を行えない。"}

  - {id: hawk, name: 鷹寄せ, card: "ミニオン「鷹」を生み出す。「鷹」がダメージによって取り除かれたとき、あなたはスコアを1点得る。"}
  - {id: mourn, name: 形見の羽, card: "あなたのミニオンが取り除かれるたび、あなたのHPを2点回復する。"}
  - {id: shoo, name: 追い払い, card: "敵ひとりのミニオンをすべて取り除く。"}

  - {id: beans, name: 豆撒き, card: "戦場のインプすべてに3点のダメージを与える。"}
  - {id: volley, name: 火矢の雨, card: "攻撃行動。敵すべてに命中率5の火属性の攻撃判定を行う。攻撃が命中した敵に毒を与える。"}
  - {id: exploit, name: 急所突き, card: "常在型。攻撃対象の弱点属性で攻撃する場合、追加ダメージ+4。"}
  - {id: kindle, name: 焚きつけ, card: "常在型。あなたの火属性の攻撃判定の追加ダメージを+2する。"}
  - {id: dry, name: 枯れ木の体, card: "常在型。弱点：火"}
  - {id: regrow, name: 芽吹き, card: "ラウンド終了時、自身のHPを5点回復する。ただし、そのラウンド中に火属性のダメージを受けていた場合は回復しない。"}

  - {id: step, name: 踏み替え, card: "自身は隣接する戦列に移動する。"}
  - {id: charge, name: 駆け抜け, card: "常在型。このターンに自身が移動していたなら、自身の攻撃判定の追加ダメージを+4する。"}
  - {id: calm, name: 一息, card: "常在型。自身のターン終了時、そのターンに一度も攻撃していなければ、自身のHPを4点回復する。"}
  - {id: grudge, name: 意地, card: "自身の攻撃判定が終了したとき、命中していたなら、自身はスコアを1点得る。"}
  - {id: order, name: 号令, card: "標準行動。他の味方1体を対象とする。対象はただちに攻撃行動を1回行うことができる。"}
  - {id: jeer, name: 挑発, card: "標準行動。敵1体を選ぶ。このラウンド中、対象は可能な限り自身を攻撃対象に選ばなければならない。"}
  - {id: bubble, name: 水の膜, card: "標準行動。自身は「水膜」を10点得る。自身がダメージを受けるとき、HPより先に「水膜」を減らす。"}
  - {id: brunt, name: 初撃受け, card: "常在型。各ラウンドで最初に受けるダメージを9点軽減する。"}
  - {id: double, name: 倍返し, card: "常在型。反撃を行う。この反撃のダメージは2倍になる。"}
  - {id: chips, name: 飛び散り, card: "常在型。攻撃対象以外の敵1体を選び、波及を行う。この波及のダメージは半分になる。"}
  - {id: dazzle, name: 目くらまし, card: "常在型。すべての敵は正鵠を行えない。"}
  - {id: sight, name: 狙い, card: "常在型。正鵠2を行う。"}
  - {id: spur, name: けしかけ, card: "標準行動。他の味方1体を対象とする。対象はただちに攻撃行動を1回行う。その攻撃の追加ダメージを+5する。"}
  - {id: form, name: 型どおり, card: "あなたの攻撃判定ひとつを対象とする。その判定ではダイスを振らず、出目を3と4として扱う。"}
  - {id: burn, name: 焼き通し, card: "常在型。あなたの攻撃判定は耐性を無視する。"}
  - {id: damp, name: 濡れ肌, card: "常在型。耐性：火"}
  - {id: shoulder, name: 肩入れ, card: "他の味方がダメージを受けるとき、そのダメージを2点減らしたうえで、自分が肩代わりする。"}
  - {id: whet, name: 研ぎ, card: "戦闘終了まで、自身の攻撃判定の追加ダメージを+2する。自身の攻撃判定が失敗したとき、この効果は終了する。"}
  - {id: fuse, name: 追い火, card: "敵1体に2点のダメージを与える。その後、HPを1点支払ってもよい。そうした場合、対象に3点のダメージを与える。"}
  - {id: howl, name: 遠吠え, card: "インプ1体を戦列1に配置する。現れたインプは、次のラウンドから行動する。"}
characters:
  - {id: smith, name: 研ぎ師, hp: 50, speed: 9, main: sword, skills: [whet]}
  - {id: captain, name: 組頭, hp: 50, speed: 9, main: torch, skills: [spur, form, burn, shoulder]}
  - {id: clown, name: 道化, hp: 50, speed: 9, main: sword, skills: [jeer]}
  - {id: diver, name: 海女, hp: 50, speed: 9, main: sword, skills: [bubble]}
  - {id: wrestler, name: 力士, hp: 50, speed: 9, main: sword, skills: [brunt]}
  - {id: woodsman, name: 木こり, hp: 50, speed: 9, main: sword, skills: [double, chips]}
  - {id: archer, name: 射手, hp: 50, speed: 9, main: sword, skills: [sight]}
  - {id: tetsu, name: テツ, hp: 50, speed: 5, main: sword}
  - {id: pedlar, name: 行商人, hp: 50, speed: 9, main: sword, items: {tonic: 1, cake: 1}, skills: [toss, decoy, run]}
  - {id: oiler, name: 油売り, hp: 50, speed: 9, main: sword, items: {pitch: 2, oil: 1}}
  - {id: gunner, name: 火薬師, hp: 50, speed: 9, main: sword, items: {firepot: 2}, skills: [fuse]}
  - {id: pilgrim, name: 巡礼, hp: 50, speed: 9, main: sword, items: {beads: 1}}
  - {id: spy, name: 忍び, hp: 50, speed: 9, main: sword, skills: [hide]}
  - {id: guard, name: 門番, hp: 50, speed: 9, mana: 1, main: sword, skills: [riposte, brace, root]}
  - {id: monk, name: 僧兵, hp: 50, speed: 9, main: maul, skills: [trip, crush, pin]}
  - {id: falconer, name: 鷹匠, hp: 50, speed: 9, main: sword, skills: [hawk, mourn]}
  - {id: priest, name: 神主, hp: 50, speed: 9, main: torch, skills: [beans, volley, exploit, kindle]}
  - {id: rider, name: 騎馬武者, hp: 50, speed: 9, main: pike, skills: [step, charge, calm, grudge, order]}
enemies:
  - {id: oni, name: 赤鬼, hp: 100, speed: 3, main: sword, skills: [shoo]}
  - {id: brute, name: 青鬼, hp: 100, speed: 3, main: maul}
  - {id: fencer, name: 剣鬼, hp: 100, speed: 3, main: sword, skills: [wall, dodge, counter]}
  - {id: ghost, name: 幽鬼, hp: 20, speed: 1, main: sword, skills: [fade]}
  - {id: imp, name: インプ, hp: 20, speed: 1, main: sword}
  - {id: tree, name: 古木, hp: 100, speed: 2, main: sword, skills: [dry, regrow]}
  - {id: fox, name: 化け狐, hp: 100, speed: 3, main: sword, skills: [dazzle]}
  - {id: kappa, name: 河童, hp: 100, speed: 3, main: sword, skills: [damp]}
  - {id: hound, name: 山犬, hp: 100, speed: 3, main: sword, skills: [howl]}
encounters:
  - {id: den, name: ねぐら, enemies: [{enemy: hound}]}
  - {id: pond, name: 淵, enemies: [{enemy: kappa}]}
  - {id: fox, name: 社, enemies: [{enemy: fox}]}
  - {id: oni, name: 峠, enemies: [{enemy: oni}]}
  - {id: brute, name: 岩場, enemies: [{enemy: brute}]}
  - {id: fencer, name: 橋, enemies: [{enemy: fencer}]}
  - {id: haunt, name: 辻堂, enemies: [{enemy: oni}, {enemy: ghost}]}
  - {id: wood, name: 森, enemies: [{enemy: tree}, {enemy: imp, count: 2}]}
  - {id: column, name: 坂道, enemies: [{enemy: oni, line: 1}, {enemy: brute, line: 2}, {enemy: imp, line: 3}]}

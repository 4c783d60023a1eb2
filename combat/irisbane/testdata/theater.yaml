# The cast of the card-*.play scripts. Each script seats Suzu beside one who has the cards that it plays.
system: irisbane
skills:
  - {id: cut, name: 斬撃, cost: 1, effects: [{attack: "3@2<=4"}]}
  - {id: stone, name: 礫, cost: 2, effects: [{damage: 3}]}
  - {id: rock, name: 大岩, cost: 3, effects: [{damage: 9}]}
  - {id: parry, name: 受け流し, card: "自身がダメージを受けるときに使用する。そのダメージを1点軽減する。"}
  - {id: wait, name: 静観, effects: [{heal: 1}]}
  - {id: swat, name: 平手, effects: [{attack: "4@2<=3"}]}
  - {id: sweep, name: 薙ぎ払い, effects: [{attack: "3@2<=3", to: pcs}]}

  - {id: cue, name: 出番の合図, card: "アクト／律動1\n他の復讐者1人を選ぶ。対象はただちに、コストが2以下のアクトスキル1つを律動を消費せずに使用できる。"}
  - {id: bow, name: 一礼, card: "アクト／律動1\n自身の命運を6点回復し、行動を終了する。"}
  - {id: trap, name: 奈落抜け, card: "アクト／律動1\n律動を消費せずに中心セルへエントリーする。"}
  - {id: spot, name: 脚光, card: "自身が中心セルにエントリーしたとき、掌握者に2点のダメージを与える。"}
  - {id: encore, name: 呼び戻し, card: "アクト／律動2\n戦闘不能の復讐者1人を、命運5で復活させる。"}

  - {id: dial, name: 回り舞台, card: "アクト／律動1\n自身のコマの目を2増やす。6の次は1になる。"}
  - {id: echo, name: 残像, card: "自身のコマの目が変わったとき、変更前の目と同じ点数だけ自身の命運を回復する。"}
  - {id: litter, name: 置き土産, card: "自身が移動したとき、移動する前にいたセルにいる復讐者全員に2点のダメージを与える。"}
  - {id: wave, name: 見送り, card: "同じセルにいる他の復讐者が別のセルへ移動したとき、その復讐者の命運を3点回復する。"}
  - {id: solo, name: 独り舞台, card: "自身のセルに他の復讐者がいない間、自身の攻撃力を+2する。"}
  - {id: places, name: 立ち位置, card: "復讐者全員を、それぞれのコマの目と同じ番号のセルへ移動させる。"}
  - {id: lamp, name: 照明落とし, card: "復讐者が最も多くいるセルを1つ選び、そのセルの復讐者全員に3点のダメージを与える。"}

  - {id: hide, name: 黒衣, card: "アクト／律動1\n自身は「潜伏」状態になる。「潜伏」状態の間、自身は攻撃判定の対象にならない。この状態は、自身が攻撃判定を行うと解除される。"}
  - {id: hammer, name: 大槌, card: "復讐者1人に4@3<=3の攻撃判定を行う。この攻撃に対しては、障壁のバーストを1回しか使用できない。"}
  - {id: cannon, name: 大筒, card: "復讐者全員に1点のダメージを与える。このスキルは2ラウンド続けて使用できない。"}
  - {id: toll, name: 木戸銭, card: "復讐者はそれぞれ律動を2点支払ってもよい。支払わなかった復讐者は4点のダメージを受ける。"}
  - {id: fork, name: 二者択一, card: "復讐者1人を選ぶ。対象は以下から1つを選ぶ。「命運を3点失う」「律動を1点失う」"}
  - {id: hex, name: 呪詛, card: "復讐者1人に「呪縛」を付与する。「呪縛」を持つキャラクターの攻撃力を-1する。"}
  - {id: twice, name: 二幕続き, card: "パッシブ\n自身はエネミーアクションでスキルを2回使用する。"}

  - {id: pierce, name: 突き抜け, card: "アクト／律動1\n領域1つに5@2<=4の攻撃判定を行う。ダメージが対象の残り命運を上回った場合、超過した分のダメージを掌握者に与える。"}
  - {id: reply, name: 返し台詞, card: "アクト／律動1\n掌握者に［自身がこのラウンドにレスポンスを行った回数×3］点のダメージを与える。"}
  - {id: takings, name: 大入り, card: "アクト／律動1\nこのラウンドに自身が与えたダメージの半分だけ、自身の命運を回復する。"}
  - {id: thorns, name: 茨の衣, card: "アクト／律動1\n以後2回まで、自身がダメージを受けるたび、掌握者に4点のダメージを与える。"}
  - {id: saving, name: 積み立て, card: "ラウンド終了時、残った律動を命運に加算するとき、律動1につき1ではなく2を加算する。"}
  - {id: salt, name: 清め塩, card: "アクト／律動1\n復讐者1人の状態異常をすべて解除する。"}
  - {id: grit, name: 負けん気, card: "自身が状態異常を受けるたび、自身の命運を3点回復する。"}
  - {id: pose, name: 見得, card: "アクト／律動1\n自身に「気迫」を付与する。「気迫」を持つキャラクターの判定数を+1する。"}

  - {id: peek, name: 台本読み, card: "アクト／律動1\n領域1つの消滅時効果を公開する。"}
  - {id: hush, name: 暗転, card: "アクト／律動1\nこのラウンド中、領域1つの基本効果を無効にする。"}
  - {id: unplug, name: 断線, card: "アクト／律動1\nこのラウンド中、領域1つの常時効果を無効にする。"}
  - {id: defuse, name: 火の用心, card: "アクト／律動1\nこのラウンド中、領域1つの消滅時効果を無効にする。"}
  - {id: heckle, name: 野次, card: "アクト／律動1\nこの戦闘中、掌握者は可能な限り自身を攻撃対象に選ばなければならない。"}
  - {id: padding, name: 綿入れ, card: "アクト／律動1\n自身は「綿」を4点得る。自身がダメージを受けるとき、命運より先に「綿」を減らす。"}
  - {id: strike, name: 撤収, card: "アクト／律動1\n自身と同じセルの領域を消滅させる。その領域の消滅時効果は適用されない。"}
  - {id: collect, name: 木戸銭, card: "アクト。すべての領域は命運を2点失う。自身は、これにより失われた命運の合計と同じだけ命運を回復する。"}
  - {id: vie, name: 目比べ, card: "アクト。自身と掌握者のコマの目を比べる。自身のほうが小さいなら、掌握者に4点のダメージを与える。"}
  - {id: stare, name: にらみ, card: "アクト。このラウンド中、掌握者の攻撃判定に対して復讐者はレスポンスできない。"}
  - {id: avenge, name: 仕返し, card: "アクト。このラウンド中に自身にダメージを与えた敵すべてに3点のダメージを与える。"}
  - {id: stamp, name: 足踏み, card: "アクト。すべての領域に5点のダメージを与える。これで5点以上のダメージを受けた領域は命運を1点失う。"}
characters:
  - {id: usher, name: 木戸番, fate: 30, barrier: 2, rhythm: 9, skills: [collect, vie, stare, avenge, stamp]}
  - {id: fool, name: 道化, fate: 30, barrier: 2, rhythm: 9, skills: [heckle, padding, strike]}
  - {id: suzu, name: スズ, fate: 30, barrier: 2, rhythm: 6, skills: [cut, stone, rock, parry]}
  - {id: lead, name: 座長, fate: 30, barrier: 2, rhythm: 6, skills: [cue, bow, trap, spot, encore]}
  - {id: dancer, name: 踊り子, fate: 30, barrier: 2, rhythm: 9, skills: [cut, dial, echo, litter, wave, solo]}
  - {id: shade, name: 影法師, fate: 30, barrier: 2, rhythm: 6, skills: [cut, hide]}
  - {id: clerk, name: 勘定方, fate: 30, barrier: 2, rhythm: 6, skills: [pierce, reply, takings, thorns, saving]}
  - {id: monk, name: 行者, fate: 30, barrier: 2, rhythm: 6, skills: [cut, salt, grit, pose]}
  - {id: hand, name: 裏方, fate: 30, barrier: 2, rhythm: 9, skills: [rock, peek, hush, unplug, defuse]}
encounters:
  - id: stage
    name: 舞台
    house_rules: {entry_face: cell}
    boss: {name: 興行主, fate: 99, face: 6, skills: [wait, swat, sweep, places, lamp, hammer, cannon, toll, fork, hex]}
    domains:
      - {cell: 1, name: 花道, fate: 40}
      - {cell: 2, name: 書割, fate: 4}
  - id: wings
    name: 舞台袖
    house_rules: {entry_face: cell}
    boss: {name: 興行主, fate: 99, face: 6, skills: [wait, swat]}
    domains:
      - cell: 1
        name: 火薬庫
        fate: 9
        basic: {name: 火の粉, card: "このセルの復讐者は命運を1点失う。"}
        constant: {name: 轟音, card: "このセルにいる復讐者はリアクションスキルを使用できない。"}
        on_vanish: {name: 誘爆, card: "復讐者全員は命運を5点失う。"}
      - {cell: 2, name: 迫り, fate: 9, on_vanish: {name: せり上がり, card: "次のラウンドの終了時、この領域は命運6で復活する。"}}
      - {cell: 3, name: 帳場, fate: 9, constant: {name: 天引き, card: "ラウンド終了時、このセルにいる復讐者は残った律動を命運に加算できない。"}}
      - {cell: 4, name: 緞帳, fate: 9, constant: {name: 目隠し, card: "この領域がある限り、両隣のセルの領域は攻撃判定の対象にならない。"}}
  - {id: double, name: 二本立て, house_rules: {entry_face: cell}, boss: {name: 興行主, fate: 99, face: 6, skills: [wait, swat, twice]}}
  - {id: duel, name: 一騎打ち, house_rules: {entry_face: cell}, boss: {name: 興行主, fate: 99, face: 6, skills: [swat, hammer]}}

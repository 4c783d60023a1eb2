# Cards that meet each other in one attack check, for the card-meeting-*.play scripts.
system: irisbane
skills:
  - {id: wait, name: 静観, effects: [{heal: 1}]}
  - {id: cut, name: 斬撃, cost: 1, effects: [{attack: "3@2<=4"}]}
  - {id: rain, name: 灰の雨, card: "復讐者全員に3@3<=4の攻撃判定を行う。対象の命運が15以下なら、ダメージを+4する。"}
  - {id: glare, name: 見据え, card: "復讐者全員に、攻撃力[対象のコマの目]、判定数1、目標値6の攻撃判定を行う。"}
  - {id: brand, name: 焼き印, card: "復讐者1人に2@2<=4の攻撃判定を行う。対象の命運が15以下なら、ダメージを+4する。その後、対象の律動を-2する。"}
  - {id: spin, name: 目眩まし, card: "復讐者全員のコマの目を4に変更する。"}
  - {id: again, name: 二度目の幕, card: "1戦闘1回。掌握者の命運が0になったとき、命運を20にして復活する。"}
  - {id: veil, name: 薄布, card: "常時\n自身を対象とする攻撃判定の判定数を-1する。"}
  - {id: cover, name: 身代わり, card: "他の復讐者が攻撃判定の対象になったときに使用する。その対象を自身に変更する。"}
  - {id: firm, name: 不動, card: "常時\n自身のコマの目は、掌握者や領域の効果では変更されない。"}
  - {id: nudge, name: 耳打ち, card: "アクト／律動1\n他の復讐者1人のコマの目を5に変更する。"}
  - {id: riposte, name: 返し刃, card: "リアクション\n自身が攻撃判定でダメージを受けた直後に使用する。攻撃者に2@2<=4の攻撃判定を行う。"}
  - {id: bow, name: 遠弓, card: "アクト／律動1\n隣接するセルの領域1つに2@2<=4の攻撃判定を行う。"}
  - {id: torch, name: 松明, card: "復讐者1人に「火傷」を付与する。「火傷」を持つ者は、ラウンド終了時に2点のダメージを受ける。"}
  - {id: pyre, name: 篝火, card: "復讐者1人に「火傷」を付与する。「火傷」を持つ者は、ラウンド終了時に3点のダメージを受ける。"}
  - {id: spark, name: 火の粉, card: "復讐者1人に「火傷」を付与する。"}
  - {id: flat, name: 峰打ち, card: "アクト\n領域1つに30点のダメージを与える。このダメージで対象の命運が0になる場合、代わりに1になる。"}
  - {id: share, name: おすそ分け, card: "アクト\n自身は命運を4点失い、他の復讐者1人の命運を6点回復する。"}
  - {id: temper, name: 癇癪, card: "掌握者の命運が初めて40以下になったとき、消滅している領域を1つ選んで復活させる。以後、掌握者が受けるダメージを-2する。"}
  - {id: scold, name: 叱責, card: "復讐者全員に1点のダメージを与える。対象のコマの目が5なら、さらに3点のダメージを与える。"}
  - {id: pour, name: 注ぎ込み, card: "アクト／コスト：X\n掌握者にX点のダメージを与える。Xは消費した律動の値である（最大3）。"}
characters:
  - {id: cook, name: 料理人, fate: 30, barrier: 0, rhythm: 5, skills: [pour, flat, share]}
  - {id: page, name: 小姓, fate: 30, barrier: 0, rhythm: 5, skills: [veil, firm]}
  - {id: maid, name: 侍女, fate: 30, barrier: 0, rhythm: 5, skills: [cut, nudge, bow]}
  - {id: guard, name: 衛士, fate: 30, barrier: 0, rhythm: 5, skills: [cover]}
  - {id: fencer, name: 剣客, fate: 30, barrier: 0, rhythm: 5, skills: [riposte]}
encounters:
  - id: ball
    name: 仮面舞踏会
    house_rules: {entry_face: cell, center_from: any}
    boss: {name: 主催者, fate: 50, face: 6, skills: [wait, rain, glare, brand, spin, again]}
    domains:
      - {cell: 1, name: 玄関, fate: 10, constant: {name: 引き止め, card: "復讐者がこのセルから離れるとき、その復讐者は命運を2点失う。"}}
      - {cell: 2, name: 回廊, fate: 10}
  - id: kitchen
    name: 厨房
    house_rules: {entry_face: cell, center_from: any}
    boss: {name: 料理長, fate: 50, face: 6, skills: [wait, torch, pyre, spark, temper, scold]}
    domains:
      - {cell: 1, name: 洗い場, fate: 10, basic: {name: 片付け, card: "消滅している領域をすべて再配置する。"}}
      - {cell: 2, name: 帳場, fate: 10, constant: {name: 値上げ, card: "復讐者のアクトスキルのコストを+1する。"}}
      - {cell: 3, name: 氷室, fate: 10, basic: {name: 冷気, card: "このセルの復讐者全員に「凍え」を付与する。「凍え」を持つ者は、ラウンド終了時に律動を1点失う。"}}

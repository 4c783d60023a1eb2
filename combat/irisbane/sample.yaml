# The sample pack for Irisbane. Every name and number is this project's own invention.
system: irisbane

skills:
  # Akari, who sets things alight
  - id: ember-cut
    name: {ja: 熾火斬り, en: Ember Cut}
    cost: 2
    effects: [{attack: 2@4<=4}]
  - id: pyre
    name: {ja: 送り火, en: Farewell Pyre}
    cost: 3
    uses: {round: 1}
    effects: [{attack: "3@4<=4[+1]"}]
  - id: stoke
    name: {ja: 焚きつけ, en: Stoke}
    cost: 1
    uses: {round: 1}
    effects: [{modify: {stat: power, by: 1, until: round}}]
  - id: burning-door
    name: {ja: 燃える扉から, en: Through the Burning Door}
    timing: entry
    effects: [{damage: 2, to: domain}]
  - id: wildfire
    name: {ja: 野火, en: Wildfire}
    timing: burst
    uses: {round: 1}
    effects: [{gain: {rhythm: 2}}]

  # Tsumugi, who never blinks
  - id: needle
    name: {ja: 縫い針, en: Needle}
    cost: 1
    effects: [{attack: 1@4<=4}]
  - id: last-stitch
    name: {ja: 玉止め, en: Last Stitch}
    cost: 3
    effects: [{attack: 4@3<=4}]
  - id: unblinking
    name: {ja: まばたきもせず, en: Unblinking}
    cost: 0
    uses: {round: 1}
    effects: [{face: match}]
  - id: slip
    name: {ja: 糸抜け, en: Slip the Thread}
    timing: defense
    uses: {round: 1}
    effects: [{reduce: 2}]
  - id: unpick
    name: {ja: ほころび, en: Unpick}
    timing: burst
    uses: {round: 1}
    effects: [{modify: {stat: damage_taken, by: 2, until: round}, to: boss}]

  # Tetsu, who endures
  - id: anvil
    name: {ja: 金床落とし, en: Anvil Drop}
    cost: 2
    effects: [{attack: 3@3<=4}]
  - id: grit
    name: {ja: 歯を食いしばる, en: Grit}
    timing: defense
    uses: {round: 1}
    effects: [{reduce: 1}, {damage: 1}]
  - id: cornered
    name: {ja: 背水, en: Back to the Wall}
    timing: passive
    when: {fate_at_most: 12}
    effects: [{modify: {stat: dice, by: 1}}]
  - id: reckoning
    name: {ja: 積もる恨み, en: Old Debts}
    timing: burst
    uses: {battle: 1}
    effects: [{attack: 3@4<=4}]

  # Mizuki, who keeps the others standing
  - id: cold-rain
    name: {ja: 氷雨, en: Cold Rain}
    cost: 2
    effects: [{attack: "2@3<=5[+1]"}]
  - id: shelter
    name: {ja: 雨宿り, en: Shelter}
    cost: 2
    uses: {round: 1}
    effects: [{heal: 6, to: target}]
  - id: first-drops
    name: {ja: 降りはじめ, en: First Drops}
    timing: entry
    center: true
    effects: [{face: match}]
  - id: after-rain
    name: {ja: 雨上がり, en: After the Rain}
    timing: round_end
    effects: [{heal: 1, to: cell}]
  - id: downpour
    name: {ja: 篠突く雨, en: Downpour}
    timing: burst
    uses: {round: 1}
    effects: [{modify: {stat: threshold, by: 1, until: round}, to: pcs}]

  # The Ringmaster
  - id: spotlight
    name: {ja: 晒し者の照明, en: Spotlight of Shame}
    effects: [{attack: 3@5<=4}]
  - id: jeers
    name: {ja: 万雷の嘲笑, en: Thunderous Jeers}
    effects: [{attack: 3@5<=4, to: pcs}]
  - id: trapdoor
    name: {ja: 奈落の仕掛け, en: Trapdoor}
    effects: [{attack: 2@5<=4, to: pcs}, {move: opposite, to: pcs}]

  # The Director
  - id: red-ink
    name: {ja: 赤字の宣告, en: Red Ink}
    effects: [{attack: 3@5<=4}]
  - id: overtime
    name: {ja: 終わらない残業, en: Endless Overtime}
    effects: [{attack: 2@5<=4, to: pcs}, {lose: {rhythm: 1}, to: pcs}]
  - id: restructure
    name: {ja: 人員整理, en: Restructuring}
    effects: [{attack: 3@5<=4, to: pcs}, {damage: 2, to: pcs, when: {cell: 0}}]

  # The rest are cards, worded as a rulebook would. Saku, who argues with dice
  - id: loaded-die
    name: {ja: 賽の礫, en: Hail of Dice}
    card: |-
      アクト／コスト：律動2
      対象1体に【攻撃判定】2@4<=4を行う。成功数が4以上なら、自身の【律動】を1点得る。
  - id: once-more
    name: {ja: もう一振り, en: One More Throw}
    card: |-
      リアクション／1ラウンド1回
      自身の【攻撃判定】の直後に使用する。ダイスを2個まで振り直す。
  - id: all-in
    name: {ja: 命銭, en: All In}
    card: |-
      バースト／1ラウンド1回
      対象1体に[1D+自身の【度胸】]点のダメージを与える。
  # Ushio, who forgets nothing
  - id: undertow
    name: {ja: 引き波, en: Undertow}
    card: |-
      アクト／コスト：律動2
      対象1体に【攻撃判定】2@4<=4を行う。
  - id: rising-tide
    name: {ja: 満ち潮, en: Rising Tide}
    card: |-
      ギフト／常時
      自身がダメージを受けるたび、「潮位」を1つ得る（最大3）。自身の【攻撃判定】のダメージを「潮位」の数だけ増やす。
  - id: breakwater
    name: {ja: 防波堤, en: Breakwater}
    card: |-
      リアクション／1ラウンド1回
      他の復讐者が【攻撃判定】の対象となったときに使用する。その対象を自身に変更する。
  - id: not-yet
    name: {ja: まだ沈まない, en: Still Afloat}
    card: |-
      リアクション／1セッション1回
      自身の【命運】が0になったときに使用する。【命運】を1にして戦闘不能を回復する。
  # The Keeper
  - id: false-light
    name: {ja: 偽りの灯, en: False Light}
    card: 復讐者1人に【攻撃判定】3@5<=4を行う。
  - id: foghorn
    name: {ja: 霧笛, en: Foghorn}
    card: 復讐者全員に【攻撃判定】2@5<=4を行う。
  - id: lamp-goes-out
    name: {ja: 消灯, en: Lights Out}
    card: |-
      掌握者の【命運】が半分以下になったとき、「灯など、はじめから点けていない」と言う。
      名前を「船喰いの闇」に変更する。消滅した領域を1つ再配置する。スキル《難破》を習得する。
  - id: shipwreck
    name: {ja: 難破, en: Shipwreck}
    card: 【命運】が最も低い復讐者1人に【攻撃判定】3@5<=4を行う。このダメージは【障壁】で軽減できない。
characters:
  - id: akari
    name: {ja: 灯里, en: Akari}
    text: {ja: 家を焼かれた花火師。力をためて大きく燃やす。, en: "A firework maker whose home was burnt. She builds up, then burns bright."}
    fate: 20
    barrier: 3
    rhythm: 5
    skills: [ember-cut, pyre, stoke, burning-door, wildfire]
  - id: tsumugi
    name: {ja: 紬, en: Tsumugi}
    text: {ja: 名前を奪われた仕立て屋。相手の目を逃がさない。, en: A tailor robbed of her name. No gaze escapes her.}
    fate: 18
    barrier: 3
    rhythm: 5
    skills: [needle, last-stitch, unblinking, slip, unpick]
  - id: tetsu
    name: {ja: 鉄, en: Tetsu}
    text: {ja: 罪を着せられた鍛冶屋。追い詰められるほど強い。, en: "A smith who was framed. The worse it gets, the harder he hits."}
    fate: 24
    barrier: 4
    rhythm: 4
    skills: [anvil, grit, cornered, reckoning]
  - id: mizuki
    name: {ja: 水城, en: Mizuki}
    text: {ja: 妹を待ち続ける傘職人。仲間を支える。, en: An umbrella maker still waiting for a sister. Keeps the others standing.}
    fate: 19
    barrier: 3
    rhythm: 5
    skills: [cold-rain, shelter, first-drops, after-rain, downpour]

  - id: saku
    name: {ja: 朔, en: Saku}
    text: {ja: 船ごと全財産を沈められた博徒。出目に文句をつける。, en: A gambler whose fortune went down with a ship. Argues with the dice.}
    fate: 19
    barrier: 3
    rhythm: 5
    stats: {度胸: 2}
    skills: [loaded-die, once-more, all-in]
  - id: ushio
    name: {ja: 汐, en: Ushio}
    text: {ja: ただひとり生きて戻った船乗り。傷を受けるほど波は高くなる。, en: The only sailor who came back. Each wound raises the tide.}
    fate: 24
    barrier: 3
    rhythm: 5
    skills: [undertow, rising-tide, breakwater, not-yet]
encounters:
  - id: circus
    name: {ja: 終幕のないサーカス, en: The Circus with No Last Act}
    text: {ja: はじめての戦闘に。復讐者1〜3人向け。, en: "A first battle, for one to three avengers."}
    party: [akari, tsumugi]
    boss:
      name: {ja: 座長ベルベット, en: Ringmaster Velvet}
      fate: 15
      fate_per_avenger: 65
      skills: [spotlight, jeers, trapdoor]
    domains:
      - cell: 1
        name: {ja: 切符売り場, en: Ticket Booth}
        fate: 6
        basic: {name: {ja: 法外な木戸銭, en: Price of Admission}, effects: [{attack: 2@3<=4, to: cell}]}
        on_vanish: {name: {ja: 払い戻し, en: Refund}, effects: [{heal: 3, to: cell}]}
      - cell: 2
        name: {ja: 鏡の迷路, en: Mirror Maze}
        fate: 8
        constant: {name: {ja: 千の虚像, en: False Images}, effects: [{modify: {stat: damage_taken, by: -2}, to: boss}]}
        basic: {name: {ja: 映り込む過去, en: Reflected Past}, effects: [{attack: 2@3<=4, to: cell}]}
        on_vanish: {name: {ja: 降る破片, en: Falling Shards}, effects: [{damage: 2, to: cell}]}
      - cell: 3
        name: {ja: 猛獣の檻, en: Beast Cage}
        fate: 9
        basic: {name: {ja: 飢えた爪, en: Starved Claws}, effects: [{attack: 3@3<=4, to: cell}]}
        on_vanish: {name: {ja: 飼い主への牙, en: Fangs for the Keeper}, effects: [{damage: 6, to: boss}]}
      - cell: 4
        name: {ja: 回転木馬, en: Carousel}
        fate: 6
        basic: {name: {ja: 止まらない回転, en: Round and Round}, effects: [{damage: 2, to: cell}, {move: next, to: cell}]}
      - cell: 5
        name: {ja: 楽団席, en: Bandstand}
        fate: 8
        constant: {name: {ja: 煽る太鼓, en: Drum Roll}, effects: [{modify: {stat: dice, by: 1}, to: boss}]}
        basic: {name: {ja: 不協和音, en: Discord}, effects: [{attack: 2@3<=4, to: cell}]}
        on_vanish: {name: {ja: 訪れる静寂, en: Sudden Hush}, effects: [{gain: {rhythm: 1}, to: cell}]}
      - cell: 6
        name: {ja: 綱渡り, en: High Wire}
        fate: 5
        basic: {name: {ja: 揺れる足場, en: Swaying Rope}, effects: [{attack: 4@2<=3, to: cell}]}
        on_vanish: {name: {ja: 宙返り, en: Somersault}, effects: [{face: roll, to: cell}]}

  - id: tower
    name: {ja: 零時のオフィスタワー, en: The Office Tower at Midnight}
    text: {ja: 手ごわい戦闘。復讐者1〜3人向け。, en: "A hard battle, for one to three avengers."}
    party: [akari, tetsu, mizuki]
    house_rules: {center_needs_vanished: 2}
    boss:
      name: {ja: 取締役クロガネ, en: Director Kurogane}
      fate: 15
      fate_per_avenger: 90
      skills: [red-ink, overtime, restructure]
    domains:
      - cell: 1
        name: {ja: 受付, en: Reception}
        fate: 8
        constant: {name: {ja: 要予約, en: By Appointment}, effects: [{modify: {stat: center_cost, by: 2}, to: pcs}]}
        basic: {name: {ja: 門前払い, en: Turned Away}, effects: [{attack: 2@3<=4, to: cell}]}
      - cell: 2
        name: {ja: 会議室, en: Boardroom}
        fate: 12
        constant: {name: {ja: 満場一致, en: Unanimous}, effects: [{modify: {stat: power, by: 1}, to: boss}]}
        basic: {name: {ja: 吊るし上げ, en: Called to Account}, effects: [{attack: 3@3<=4, to: cell}]}
        on_vanish: {name: {ja: 責任のなすり合い, en: Passing the Blame}, effects: [{damage: 3, to: domains}]}
      - cell: 3
        name: {ja: 資料室, en: Archive}
        fate: 9
        basic: {name: {ja: 崩れる書類, en: Paper Avalanche}, effects: [{attack: 1@6<=4, to: cell}]}
        on_vanish: {name: {ja: 隠された帳簿, en: The Second Ledger}, effects: [{modify: {stat: damage_taken, by: 1, until: battle}, to: boss}]}
      - cell: 4
        name: {ja: 監視室, en: Security Room}
        fate: 10
        constant: {name: {ja: 死角なし, en: No Blind Spot}, effects: [{modify: {stat: barrier, by: -1}, to: pcs}]}
        basic: {name: {ja: 警報, en: Alarm}, effects: [{attack: 2@3<=4, to: cell}, {modify: {stat: move_cost, by: 1, until: domain}, to: cell}]}
        on_vanish: {name: {ja: 停電, en: Blackout}, effects: [{face: roll, to: pcs}]}
      - cell: 5
        name: {ja: 金庫室, en: Vault}
        fate: 12
        basic: {name: {ja: 内部留保, en: Retained Earnings}, effects: [{heal: 3, to: boss}]}
        on_vanish: {name: {ja: 未払いの賃金, en: Back Pay}, effects: [{gain: {bursts: 1}, to: pcs}]}
      - cell: 6
        name: {ja: 非常階段, en: Fire Stairs}
        fate: 6
        basic: {name: {ja: 果てない下り, en: Endless Descent}, effects: [{attack: 2@2<=4, to: cell}]}
        on_vanish: {name: {ja: 崩落, en: Collapse}, effects: [{damage: 3, to: cell}]}
  - id: lighthouse
    name: {ja: 嘘つきの灯台, en: The Lying Lighthouse}
    text: {ja: すべてカードの文面で書いた戦闘。復讐者1〜3人向け。, en: "A battle written wholly as cards, for one to three avengers."}
    party: [saku, ushio]
    boss:
      name: {ja: 灯台守モーリス, en: Keeper Maurice}
      fate: 25
      fate_per_avenger: 110
      skills: [false-light, foghorn, lamp-goes-out, shipwreck]
    domains:
      - cell: 1
        name: {ja: 暗礁, en: Reef}
        fate: 7
        basic: {name: {ja: 船底を裂く岩, en: Hidden Teeth}, card: このセルにいる復讐者全員に1D点のダメージを与える。}
        on_vanish: {name: {ja: 開けた水路, en: Open Channel}, card: このセルにいる復讐者全員の【律動】を+1する。}
      - cell: 2
        name: {ja: 濃霧, en: Sea Fog}
        fate: 8
        constant: {name: {ja: 白い帳, en: White Curtain}, card: 掌握者が受けるダメージを2点軽減する。}
        basic: {name: {ja: 方角喪失, en: Lost Bearings}, card: このセルにいる復讐者全員のコマの目を振り直す。}
      - cell: 3
        name: {ja: 油の倉, en: Oil Store}
        fate: 6
        basic: {name: {ja: こぼれる火, en: Spilt Fire}, card: このセルにいる復讐者全員に【攻撃判定】2@3<=4を行う。}
        on_vanish: {name: {ja: 引火, en: Flashover}, card: 掌握者に2D点のダメージを与える。}
      - cell: 4
        name: {ja: 漂着物の浜, en: Wreckers’ Beach}
        fate: 8
        constant: {name: {ja: 積み上がる戦利品, en: Plunder}, card: 掌握者の【攻撃判定】のダメージを「戦利品」の数だけ増やす。掌握者の【攻撃判定】が成功するたび、自身は「戦利品」を1つ得る（最大3）。}
      - cell: 5
        name: {ja: 螺旋階段, en: Spiral Stair}
        fate: 6
        basic: {name: {ja: 息切れ, en: Out of Breath}, card: このセルにいる復讐者全員に2点のダメージを与え、次のラウンドの【律動】を-1する。}
      - cell: 6
        name: {ja: 無縁墓, en: Nameless Graves}
        fate: 5
        on_vanish: {name: {ja: 名を呼ぶ声, en: Names Called}, card: 復讐者全員の【命運】を3点回復する。}

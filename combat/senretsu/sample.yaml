# The lantern post: four couriers who carry mail along the roads that nobody else will walk.
# Everything here is this project's own invention. Copy any of it as a start for your own pack.
system: senretsu

items:
  - id: salve
    name: {ja: 蜂蜜の軟膏, en: Honey salve}
    effects: [{heal: 18}]
  - id: bitterroot
    name: {ja: 苦根の丸薬, en: Bitterroot pill}
    effects: [{cure: all}]
  - id: lamp-oil
    name: {ja: 聖別の灯油, en: Blessed lamp oil}
    effects: [{mana: 4}]
  - id: night-tea
    name: {ja: 夜番の濃茶, en: Night-watch tea}
    card: あなたのHPを2d+12点回復し、あなたの状態異常をひとつ選んで回復する。

skills:
  # Tsubaki
  - id: full-swing
    name: {ja: 大上段, en: High Stance}
    timing: attack
    effects: [{frenzy: 2}, {boost: 2}]
  - id: falling-petal
    name: {ja: 落椿, en: Falling Camellia}
    type: active
    timing: attack
    effects: [{critical: true}, {topple: true, to: self}]
  - id: swallow-turn
    name: {ja: 切り返し, en: Turnabout}
    type: active
    timing: defense
    effects: [{evade: 1}, {counter: true}]
  - id: second-wind
    name: {ja: 韋駄天, en: Express Delivery}
    type: active
    target: self
    cost: {hp: 6}
    per_battle: 1
    effects: [{extra_turn: true}]
  # Gantetsu
  - id: step-in
    name: {ja: 割り込み, en: Step In}
    type: active
    timing: ally_attacked
    effects: [{cover: true}, {protect: 3}]
  - id: brace
    name: {ja: 盾構え, en: Brace}
    timing: defense
    effects: [{guard: 2}]
  - id: ram
    name: {ja: 門破り, en: Gatebreaker}
    type: active
    timing: attack
    effects: [{frenzy: 2}, {boost: 4}, {topple: true}]
  # Hibari
  - id: steady
    name: {ja: 息止め, en: Held Breath}
    timing: attack
    effects: [{aim: 2}]
  - id: notch
    name: {ja: 撃墜の刻み, en: Notch the Stock}
    timing: downing
    per_round: 3
    effects: [{score: 1}]
  - id: hot-streak
    name: {ja: 乗り気, en: Hot Streak}
    timing: attack
    if: {stat: score, at_least: 1}
    effects: [{boost: 2, per: score}]
  - id: scattershot
    name: {ja: 跳ね弾, en: Ricochet}
    type: active
    timing: attack
    cost: {score: 1}
    effects: [{splash: 1}]
  - id: whistle
    name: {ja: 鳩笛, en: Pigeon Whistle}
    type: active
    target: self
    per_battle: 1
    effects:
      - summon:
          id: pigeon
          name: {ja: 伝書鳩のポポ, en: Popo the pigeon}
          timing: turn_end
          target: opponent
          effects: [{damage: 3}]
  # Shion
  - id: warm-light
    name: {ja: ぬくもりの灯, en: Warming Light}
    target: ally
    cost: {mana: 3}
    effects: [{heal: 8, dice: 2}, {faith: 1}]
  - id: kindle
    name: {ja: 灯火うつし, en: Kindle}
    timing: attack
    cost: {mana: 1}
    effects: [{element: fire, boost: 3}]
  - id: cleanse
    name: {ja: 煤払い, en: Sweep the Soot}
    type: active
    target: ally
    effects: [{cure: all}, {faith: 1}]
  - id: daybreak
    name: {ja: 夜明けの祈り, en: Prayer for Daybreak}
    type: active
    if: {stat: faith, at_least: 2}
    per_battle: 1
    effects: [{damage: 3, per: faith, to: opponents}, {faith: -3}]
  - id: relight
    name: {ja: 再点灯, en: Relight}
    type: active
    target: fallen
    cost: {faith: 2}
    effects: [{heal: 15}]
  # Enemies
  - id: dirty-trick
    name: {ja: 砂かけ, en: Fistful of Sand}
    type: active
    timing: defense
    effects: [{roll: -2}]
  - id: bellow
    name: {ja: 通行料の催促, en: Pay the Toll}
    type: active
    target: opponent
    effects: [{inflict: fear}]
  - id: slime
    name: {ja: 毒の粘液, en: Toxic Slime}
    type: active
    timing: attack
    effects: [{inflict: poison}]
  - id: numbing
    name: {ja: しびれ火, en: Numbing Flame}
    type: active
    timing: attack
    effects: [{inflict: paralysis}]
  - id: lullaby
    name: {ja: 水底の子守唄, en: Riverbed Lullaby}
    type: active
    target: opponent
    effects: [{inflict: lust}]
  - id: high-water
    name: {ja: 満ちる水, en: Rising Water}
    timing: round_end
    effects: [{damage: 2, to: opponents}]
  - id: return-to-sender
    name: {ja: 差出人に返送, en: Return to Sender}
    type: active
    timing: defense
    effects: [{counter: true}]
  - id: paper-storm
    name: {ja: 紙吹雪, en: Paper Storm}
    type: active
    timing: attack
    effects: [{splash: 1}]
  - id: black-seal
    name: {ja: 黒い封蝋, en: Black Seal}
    timing: when_hit
    effects: [{inflict: curse}]
  - id: last-post
    name: {ja: 最終便, en: Last Post}
    timing: turn_start
    if: {stat: hp, at_most: 60}
    per_battle: 1
    effects: [{extra_turn: true}]
  # The night shift and the clock tower are written as cards, the way a rulebook words them.
  # Kohaku
  - id: grit
    name: {ja: 負けん気, en: Stubborn Streak}
    card: |-
      常在型
      あなたがダメージを受けるたび、あなたは「意地」を1点得る（最大5）。あなたの攻撃判定の追加ダメージは、「意地」1点につき+1される。
  - id: pay-back
    name: {ja: 倍返し, en: Paid in Full}
    card: |-
      行動型
      あなたのHPが最大値の半分以下である場合、増強8を行う。
  - id: not-yet
    name: {ja: まだ配達中, en: Still on My Round}
    card: |-
      常在型／1日1回
      あなたのHPが0になるに際し、代わりにHPを1にする。
  # Suzume
  - id: redeliver
    name: {ja: 再配達, en: Second Delivery}
    card: |-
      行動型
      あなたが攻撃判定に失敗したとき、そのダイスを振り直す。
  - id: fragile-label
    name: {ja: ワレモノの札, en: Fragile Label}
    card: |-
      常在型
      標準行動。敵ひとりを対象とし、このラウンドの終了時まで、それに「ワレモノ」を与える。「ワレモノ」を持つキャラクターが受けるダメージは+3される。
  # Yomogi
  - id: spark-rain
    name: {ja: 火の粉の雨, en: Rain of Sparks}
    card: |-
      常在型（魔法）
      攻撃行動。マナを3点消費する。戦列ひとつを選び、そこにいる敵すべてに命中率6の火属性の攻撃判定を行う。
  - id: two-remedies
    name: {ja: ふたつの処方, en: Two Remedies}
    card: |-
      行動型
      味方ひとりを対象とし、以下からひとつを選択する。「それのHPを2d+【薬学】点回復する。」「それの恐怖を回復する。」
  - id: lantern-ring
    name: {ja: 灯の輪, en: Ring of Lamplight}
    card: |-
      常在型
      あなたと同じ戦列にいる味方の攻撃判定の追加ダメージに+1点の修整を与える。
  # The clock tower
  - id: brass-case
    name: {ja: 真鍮の外装, en: Brass Casing}
    card: |-
      常在型
      あなたが受けるダメージを2点軽減する。
  - id: midnight
    name: {ja: 零時, en: Midnight}
    color: 紫
    card: |-
      常在型
      あなたのHPが半分以下になったとき、「もう明日は配達させない」と言う。名前を「真夜中の大鐘」に変更する。スキル《真鍮の外装》を失う。スキル《十二の鐘》を習得する。「歯車ねずみ」2体を戦列1に配置する。
  - id: twelve-bells
    name: {ja: 十二の鐘, en: Twelve Bells}
    card: |-
      常在型
      ラウンド終了時、あなたは「鐘の音」を1点得る。その後、敵すべてに[「鐘の音」×2]点のダメージを与える。

weapons:
  - {id: longblade, name: {ja: 野太刀, en: Field sword}, category: blade, hit: 7}
  - {id: letter-knife, name: {ja: 封切り小刀, en: Letter knife}, category: blade, hit: 3}
  - {id: mallet, name: {ja: 杭打ち槌, en: Post mallet}, category: hammer, hit: 5}
  - {id: spark-gun, name: {ja: 雷管銃, en: Spark gun}, category: gun, hit: 6, element: thunder}
  - {id: lantern-staff, name: {ja: 提灯杖, en: Lantern staff}, category: staff, hit: 4, element: light}
  - {id: cudgel, name: {ja: 棍棒, en: Cudgel}, category: club, hit: 5}
  - {id: sling, name: {ja: 投石紐, en: Sling}, category: sling, hit: 6}
  - {id: toll-bar, name: {ja: 関所の閂, en: Toll bar}, category: club, hit: 7}
  - {id: tongue, name: {ja: 長い舌, en: Long tongue}, category: natural, hit: 4}
  - {id: cold-flame, name: {ja: 冷たい炎, en: Cold flame}, category: natural, hit: 6, element: ice}
  - {id: oar, name: {ja: 朽ちた櫂, en: Rotten oar}, category: staff, hit: 6, element: water}
  - {id: paper-edge, name: {ja: 紙の刃, en: Paper edge}, category: natural, hit: 4}
  - {id: great-stamp, name: {ja: 大消印, en: Great postmark}, category: hammer, hit: 7, element: dark}
  - id: parcel-hook
    name: {ja: 荷鉤の槍, en: Parcel hook}
    card: |-
      武器／カテゴリ：槍／命中率6
      この武器による攻撃判定がクリティカルしたとき、攻撃対象を転倒させる。
  - {id: message-bow, name: {ja: 矢文の弓, en: Message bow}, category: bow, hit: 7}
  - {id: minute-hand, name: {ja: 長針, en: Minute hand}, category: sword, hit: 6}
  - {id: brass-teeth, name: {ja: 真鍮の歯, en: Brass teeth}, category: natural, hit: 4}

shields:
  - {id: mailbox-lid, name: {ja: 郵便箱の蓋, en: Mailbox lid}, protect: 2, skills: [brace]}

characters:
  - id: tsubaki
    name: {ja: ツバキ, en: Tsubaki}
    text: {ja: 二刀の速達係。大振りが外れても小刀で拾う。, en: The express courier. When her long blade misses the knife does not.}
    hp: 52
    speed: 8
    strength: 3
    mastery: 3
    proficient: {category: blade, range: melee}
    main: longblade
    sub: letter-knife
    skills: [full-swing, falling-petal, swallow-turn, second-wind]
    items: {salve: 1}
  - id: gantetsu
    name: {ja: ガンテツ, en: Gantetsu}
    text: {ja: 盾を担ぐ荷運び。仲間への攻撃を引き受ける。, en: The porter with the shield. He takes the blows meant for others.}
    hp: 68
    speed: 3
    strength: 3
    mastery: 3
    proficient: {category: hammer, range: melee}
    main: mallet
    shield: mailbox-lid
    skills: [step-in, ram]
    items: {salve: 1, bitterroot: 1}
  - id: hibari
    name: {ja: ヒバリ, en: Hibari}
    text: {ja: 鳩を連れた護衛の射手。倒すほど調子が出る。, en: The escort with a gun and a pigeon. Each kill sharpens her aim.}
    hp: 42
    speed: 7
    dexterity: 4
    mastery: 3
    proficient: {category: gun, range: ranged}
    main: spark-gun
    skills: [steady, notch, hot-streak, scattershot, whistle]
    items: {salve: 1}
  - id: shion
    name: {ja: シオン, en: Shion}
    text: {ja: 灯を守る神官。人を助けて信仰を積み、夜明けを呼ぶ。, en: The keeper of the lamp. Helping others builds the faith that brings the dawn.}
    hp: 44
    speed: 5
    strength: 1
    mastery: 2
    mana: 10
    proficient: {category: staff, range: melee}
    main: lantern-staff
    skills: [warm-light, kindle, cleanse, daybreak, relight]
    items: {lamp-oil: 1, bitterroot: 1}
    statuses: [ward]
  - id: kohaku
    name: {ja: コハク, en: Kohaku}
    text: {ja: 夜便の先頭を歩く槍使い。打たれた数だけ強く返す。, en: Leads the night round with a spear. Each blow she takes goes into her next.}
    hp: 70
    speed: 6
    strength: 3
    mastery: 3
    proficient: {category: spear, range: melee}
    main: parcel-hook
    skills: [grit, pay-back, not-yet]
    items: {night-tea: 1}
  - id: suzume
    name: {ja: スズメ, en: Suzume}
    text: {ja: 矢文の射手。外しても、もう一度届けに行く。, en: Shoots the mail by arrow. If it goes astray she sends it again.}
    hp: 48
    speed: 8
    dexterity: 4
    mastery: 3
    proficient: {category: bow, range: ranged}
    main: message-bow
    skills: [redeliver, fragile-label]
    items: {night-tea: 1}
  - id: yomogi
    name: {ja: ヨモギ, en: Yomogi}
    text: {ja: 火種と薬箱を預かる薬師。卓独自の能力値「薬学」を持つ。, en: Carries the embers and the medicine chest. Has a stat of the table’s own.}
    hp: 50
    speed: 5
    strength: 1
    mastery: 3
    mana: 9
    stats: {薬学: 8}
    proficient: {category: staff, range: melee}
    main: lantern-staff
    skills: [spark-rain, two-remedies, lantern-ring]
    items: {lamp-oil: 1}

enemies:
  - {id: footpad, name: {ja: 追い剥ぎ, en: Footpad}, hp: 40, speed: 6, strength: 2, mastery: 1, proficient: {category: club, range: melee}, main: cudgel, skills: [dirty-trick]}
  - {id: slinger, name: {ja: つぶて打ち, en: Slinger}, hp: 32, speed: 7, dexterity: 3, proficient: {category: sling, range: ranged}, main: sling}
  - {id: tollkeeper, name: {ja: にせ関守, en: False Tollkeeper}, hp: 135, speed: 4, strength: 7, mastery: 2, proficient: {category: club, range: melee}, main: toll-bar, sub: cudgel, skills: [bellow], weak: [thunder]}
  - {id: bog-toad, name: {ja: 大蝦蟇, en: Bog Toad}, hp: 58, speed: 2, strength: 3, mastery: 1, proficient: {category: natural, range: melee}, main: tongue, skills: [slime], weak: [thunder]}
  - {id: wisp, name: {ja: 鬼火, en: Marsh Wisp}, hp: 28, speed: 9, mastery: 1, main: cold-flame, skills: [numbing], weak: [light], resist: [fire]}
  - {id: ferryman, name: {ja: 沈んだ渡し守, en: Drowned Ferryman}, hp: 145, speed: 5, strength: 5, mastery: 2, proficient: {category: staff, range: melee}, main: oar, skills: [lullaby, high-water], weak: [light]}
  - {id: stray-letter, name: {ja: 迷い文, en: Stray Letter}, hp: 22, speed: 6, main: paper-edge, weak: [fire]}
  - {id: sorter, name: {ja: 仕分け人形, en: Sorting Doll}, hp: 44, speed: 4, strength: 2, mastery: 1, proficient: {category: club, range: melee}, main: cudgel, skills: [return-to-sender], weak: [thunder]}
  - {id: postmaster, name: {ja: 宛先不明の局長, en: The Dead-Letter Master}, hp: 180, speed: 5, strength: 7, mastery: 2, proficient: {category: hammer, range: melee}, main: great-stamp, sub: paper-edge, skills: [paper-storm, black-seal, last-post], statuses: [ward], weak: [fire], resist: [thunder]}
  - {id: cog-rat, name: {ja: 歯車ねずみ, en: Cog Rat}, hp: 24, speed: 7, main: brass-teeth, weak: [fire]}
  - {id: timekeeper, name: {ja: 時計守, en: The Timekeeper}, hp: 170, speed: 4, strength: 5, proficient: {category: sword, range: melee}, main: minute-hand, skills: [brass-case, midnight, twelve-bells]}

encounters:
  - id: toll-bridge
    name: {ja: にせ関所の橋, en: The False Toll Bridge}
    text: {ja: 橋をふさぐ野盗の一団。最初の一戦に。, en: Bandits have barred the bridge. A good first fight.}
    party: [tsubaki, gantetsu, hibari, shion]
    enemies:
      - {enemy: footpad, line: 1, count: 2}
      - {enemy: tollkeeper, line: 1}
      - {enemy: slinger, line: 2, count: 2}
  - id: sunken-ferry
    name: {ja: 沈んだ渡し場, en: The Sunken Ferry}
    text: {ja: 状態異常の多い沼。長引くほど水が満ちる。, en: A marsh full of statuses. The water rises while you linger.}
    party: [tsubaki, gantetsu, hibari, shion]
    enemies:
      - {enemy: bog-toad, line: 1, count: 2}
      - {enemy: wisp, line: 2, count: 2}
      - {enemy: ferryman, line: 3}
  - id: dead-letters
    name: {ja: 宛先不明郵便局, en: The Dead-Letter Office}
    text: {ja: 届かなかった手紙の行き着く場所。五分の勝負。, en: Where undelivered mail ends up. An even fight.}
    party: [tsubaki, gantetsu, hibari, shion]
    enemies:
      - {enemy: stray-letter, line: 1, count: 3}
      - {enemy: sorter, line: 2, count: 2}
      - {enemy: postmaster, line: 2}
  - id: clock-tower
    name: {ja: 止まった時計塔, en: The Stopped Clock Tower}
    text: {ja: 夜便の三人が、朝の来ない町へ。スキルはすべてカードの文章で書かれている。, en: The night shift comes to a town where morning does not. Every skill here is written as a card.}
    party: [kohaku, suzume, yomogi]
    enemies:
      - {enemy: cog-rat, line: 1, count: 2}
      - {enemy: timekeeper, line: 1}

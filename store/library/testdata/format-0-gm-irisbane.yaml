system: irisbane

encounters:
  - id: "3ygsmnzny2"
    name: {ja: 終幕のないサーカス（コピー）, en: "The Circus with No Last … (copy)"}
    text: {ja: "はじめての戦闘に。復讐者1〜3人向け。", en: "A first battle, for one to three avengers."}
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
        basic: {name: {ja: 映り込む過去, en: Reflected Past}, effects: [{attack: 2@3<=4, to: cell}]}
        constant:
          name: {ja: 千の虚像, en: False Images}
          effects: [{modify: {stat: damage_taken, by: -2}, to: boss}]
        on_vanish: {name: {ja: 降る破片, en: Falling Shards}, effects: [{damage: 2, to: cell}]}
      - cell: 3
        name: {ja: 猛獣の檻, en: Beast Cage}
        fate: 9
        basic: {name: {ja: 飢えた爪, en: Starved Claws}, effects: [{attack: 3@3<=4, to: cell}]}
        on_vanish: {name: {ja: 飼い主への牙, en: Fangs for the Keeper}, effects: [{damage: 6, to: boss}]}
      - cell: 4
        name: {ja: 回転木馬, en: Carousel}
        fate: 6
        basic:
          name: {ja: 止まらない回転, en: Round and Round}
          effects: [{damage: 2, to: cell}, {move: next, to: cell}]
      - cell: 5
        name: {ja: 楽団席, en: Bandstand}
        fate: 8
        basic: {name: {ja: 不協和音, en: Discord}, effects: [{attack: 2@3<=4, to: cell}]}
        constant:
          name: {ja: 煽る太鼓, en: Drum Roll}
          effects: [{modify: {stat: dice, by: 1}, to: boss}]
        on_vanish: {name: {ja: 訪れる静寂, en: Sudden Hush}, effects: [{gain: {rhythm: 1}, to: cell}]}
      - cell: 6
        name: {ja: 綱渡り, en: High Wire}
        fate: 5
        basic: {name: {ja: 揺れる足場, en: Swaying Rope}, effects: [{attack: 4@2<=3, to: cell}]}
        on_vanish: {name: {ja: 宙返り, en: Somersault}, effects: [{face: roll, to: cell}]}

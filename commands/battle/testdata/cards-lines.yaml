system: senretsu
weapons:
  - {id: pole, name: Pole, category: staff, hit: 4}
skills:
  - {id: push, name: Push, card: "増強3を行う。"}
  - {id: cheer, name: Cheer, card: "他の味方が攻撃を宣言したとき、使用できる。その味方のHPを2回復する。"}
  - {id: luck, name: Luck, card: "自身の攻撃判定の直後、ダイスを1個振り直してもよい。"}
  - {id: mend, name: Mend, card: "標準行動。味方2体までのHPを5回復する。"}
  - {id: glare, name: Glare, card: "敵が攻撃を宣言したとき、使用できる。その敵に2点のダメージを与える。"}
characters:
  - {id: kai, name: Kai, hp: 40, speed: 9, mastery: 9, main: pole, skills: [push, luck]}
  - {id: rin, name: Rin, hp: 40, speed: 8, mastery: 9, main: pole, skills: [cheer, mend]}
enemies:
  - {id: ogre, name: Ogre, hp: 200, speed: 3, mastery: 3, main: pole, skills: [glare]}
encounters:
  - {id: den, name: Den, enemies: [{enemy: ogre, line: 1}]}

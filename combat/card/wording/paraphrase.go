package wording

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// This file puts a sentence that cannot be read into the words that the grammar knows. A book in
// kana, in old or legal language, or with words of its own then reads as any other.

// plainWords holds pairs of some words and the usual ones. "#" stands for a digit before them, and
// "_" for nothing. A pair of the same words keeps a shorter pair from cutting into them.
const plainWords = `
#度 回 #度に 度に #度も 度も #こ 個 #かい 回 #かいふく 回復 #名 人 #匹 体 #発 回 #発目 回目 #だけ 点だけ #ずつ 点ずつ

りつどう 律動 めいうん 命運 しょうへき 障壁 てき 敵 てきた てきた てきて てきて こうげき 攻撃 こうげきりょく 攻撃力 はんてい 判定 はんていすう 判定数 もくひょうち 目標値
かいふく 回復 ふくしゅうしゃ 復讐者 しょうあくしゃ 掌握者 りょういき 領域 ぜんいん 全員 なかま 仲間 みかた 味方 じしん 自身 あいて 相手 たいしょう 対象 すきな 好きな
いどう 移動 いか 以下 いかなる いかなる いじょう 以上 みまん 未満 かならず 必ず こうか 効果 とくせい 特性 わざ スキル じょうじ 常時 きほん 基本 せんれつ 戦列 せんとう 戦闘
せいこう 成功 しっぱい 失敗 めいちゅう 命中 じゅくれん 熟練 こうどうち 行動値 ちゅうしん 中心 となりの 隣の でめ 出目 つぎに 次に まえ 前 よけいに 余分に 余計に 余分に さきだち 先立ち
ほかに 他に ほう 方 じょうたいいじょう 状態異常 きえたときのこうか 消滅時効果 ついか 追加 ごうけい 合計 かず 数

ねばならない なければならない 取得者 使用者 保有者 所持者 使い手 使用者 担い手 使用者 本個体 自身 本キャラクター 自身 このクリーチャー このエネミー クリーチャー キャラクター モンスター エネミー 魔物 エネミー この魔物 このエネミー
自己 自分 おぬし あなた 貴様 あなた 僕 あなた 俺 あなた boss ボス やつ 者 奴 者 配下の 味方の 手下の 味方の 友軍 味方 同胞 味方 敵方 敵 敵対者 敵 対戦相手 敵
自hp 自身のhp 自命運 自身の命運 自マナ 自身のマナ 被撃 被弾 遭遇 戦闘 エンカウント 戦闘 行動順 ターン 巡目 ラウンド目 攻撃手 攻撃者 マーカー カウンター チップ カウンター の変調 _ 変調 状態異常
バステ 状態異常 バッドステータス 状態異常 技能 スキル 呪文 魔法 秘技 スキル パワー スキル 本装備 この盾 このポーション このアイテム 同ラウンド このラウンド 同ターン このターン セル内 このセル
同じセル内 同じセル このセル内 このセル 同じ列 同じ戦列 の列 の戦列 前列 前の戦列 後列 後ろの戦列 両脇の 両隣の 真ん中のセル 中心セル 中央 中心 被害 ダメージ 損害 ダメージ 打撃点 ダメージ
適用ダメージ 与えたダメージ 実ダメージ 与えたダメージ 与えた値 与えたダメージ 与えた分 与えたダメージ分 受ける予定の 受ける ダイスの目 出目 6面体ダイス ダイス 6面ダイス ダイス 枚数 数 総計 合計
ボーナス修整 ボーナス ペナルティ修整 ペナルティ プラス修整 ボーナス マイナス修整 ペナルティ 効力 効果 末尾 終わり 果て 終わり 折 とき 刹那 とき 暁には 場合

ミス 失敗 アタック 攻撃 リカバー 回復 リカバリー 回復 ヒール 回復 治癒 回復 快復 回復 増大 増加 上昇 増加 up アップ down ダウン 低減 減少 減退 減少 減衰 減少 緩和 軽減 ロスト 喪失
セット 変更 シフト 移行 ムーブ 移動 転送 移動 ゲット 獲得 入手 獲得 取得 獲得 実施 実行 投擲 使用 服用 使用 詠唱 使用 起動 発動 併用 使用
撃退 撃破 討伐 撃破 破砕 破壊 崩壊 消滅 消失 消滅 所在 存在 存続 存在 保有 所持 控除 減算 加点 加算 付着 付与 浄化 解除 消去 解除 召集 召喚 招集 召喚 出撃 出現 選出 選択 選定 選択 指示 指定

然る後 その後 しかるのち その後 しかる後 その後 そののち その後 さもなくば そうでないなら さもないと そうでないなら でも、 ただし、 しかし、 ただし、 だが、 ただし、 けれど、 ただし、 最も、 ただし、
そのうえ さらに その上、 さらに、 おまけに さらに そうしたなら そうした場合 その代わり さらに リスクとして また なんと _ 瞬時に _ 一瞬で _ たちまち _ いっさい 一切
ことごとく すべて 悉く すべて 残らず すべて あまねく すべて 皆 みな 未だ まだ いまだ まだ 只 _ 同時に _ ここで _ にて で において で においては では に係る に対する
場合において 場合 場合にあっては 場合は を限度とする まで を限りとする まで にあっては は をもって で の全部 _ の一切 _ 乃至 から ないし から 並びに および

ぬ ない ぬならば ないなら ぬなら ないなら ねば ないなら ざる ない おらぬ いない 居らぬ いない し得ない できない し得ぬ できない し得る できる なりし なった せし した えし えた けし けた れし れた
なき ない 少なき 少ない 高き 高い 低き 低い 多き 多い 等しき 等しい べし _ るべし る なり。 である。 ものなり _ 在る ある 在り あり 在らば あるなら 佇む いる 立つ者 いる者 残された 残っている 止めを とどめを
より被 から受け より被る から受ける より被った から受けた ており、かつ ている、かつ ており、 ている、かつ ていて、かつ ている、かつ それ以降に _ それ以後に _ 仲間の復讐者 復讐者 味方の復讐者 復讐者 望む者は その全員は望むなら 当てはまる者 該当者 いまの 現在の もとの 元の いまこの この 今この この 現在この この 死亡 戦闘不能 気絶 戦闘不能 増える代わりに 増え 上がる代わりに 上がり ダメージを受けても ダメージを受けたとき 0になっても 0になったとき #つめ つ目 律動点 律動 命運点 命運 マナ点 マナ 犠牲者 対象 着用者 装備者 この怪物 このエネミー この鬼 このエネミー 本効果 この効果 利益 効果 恩恵 効果 算出ダメージ ダメージ 被ダメージで ダメージで 望みの 好きな 望むだけ 好きなだけ
好きなときに いつでも 任意のタイミングで いつでも 先立ちて 先立って 当の その 〇 0 せしめ させ うしろ 後ろ さいしょ 最初 さいご 最後 ラウンドめ ラウンド目 いっしょ 一緒 呪文をかける スキルを使う ですむ になる ですみ になり で済む になる で済み になり
どこでもok どこでもよい なくとも なくても その時点で _ 自分から 自分は 入れ代わる 入れ替わる いま受けた 受けた 今受けた 受けた てok てよい でok でよい もok もよい 不在なら がいないなら 不在の場合 がいない場合 しかいないと しかいないなら しかいない限り しかいないなら
お1人 1人 お2人 2人 ご自分 自分 ご自身 自身 この者 自身 この妖 このエネミー そいつ そのキャラクター を相手に に対して こっきり きり カット 軽減 ターンの頭 ターン開始時 ラウンドの頭 ラウンド開始時 におかされます になります におかされる になる
に冒されます になります に冒される になる 支払う: 支払い、 消費する: 消費し、 1から6の好きな 好きな 1~6の好きな 好きな 好きな数に 好きな目に いかなる復讐者も 復讐者は 殴ってきた 攻撃してきた 一致している相手 一致している敵 が決定した が確定した あてはまる復讐者 該当者 当てはまる復讐者 該当者 あてはまる者 該当者 移動済みなら 移動しているなら 攻撃済みなら 攻撃しているなら のクリティカル時 がクリティカルした時 ぴったり ちょうど 振り直したほうの 振り直した 振り直した方の 振り直した に状態「 に「 威力 攻撃力 裏側の目 裏の目 2個のダイスがゾロ目 出目がゾロ目 基本効果を使わない 基本効果を発揮しない あなたの好きな 好きな きみの好きな 好きな 自分の好きな 好きな 君の好きな 好きな 軽減した場合 そうした場合 自分に使う場合 自分に使った場合 自身に使う場合 自身に使った場合
に先立ち、 の前に、 による攻撃の対象は による攻撃に対して、攻撃対象は を迎えたとき が始まったとき の頭まで の開始時まで`

// plainVerbs holds pairs of a verb and the usual one, in any of their forms.
const plainVerbs = `
被る 受ける こうむる 受ける 蒙る 受ける 負う 受ける 食らう 受ける 浴びる 受ける 用いる 使う 減じる 減らす 改める 変える かえる 変える 置き換える 変える 切り替える 変える 書き換える 変える 転じる 変える
えらぶ 選ぶ つかう 使う へらす 減らす ふやす 増やす ふる 振る 転がす 振る 投じる 振る ふり直す 振り直す あがる 上がる あげる 上げる さがる 下がる さげる 下げる へる 減る たす 足す あたる 当たる あてる 当てる はずれる 外れる はずす 外す きえる 消える ねらう 狙う
取りつける 与える 取り付ける 与える 為す 行う 蓄える 得る はらう 払う なおる 治る ロールし直す 振り直す なおす 治す もつ 持つ おく 置く おちいる 陥る 受け取る 得る 手に入れる 得る もらう 得る 授かる 得る 授ける 与える 贈る 与える 及ぼす 与える もたらす 与える 浴びせる 与える 見舞う 与える 負わせる 与える 食らわせる 与える
ダメージを叩き込む ダメージを与える ダメージを叩きこむ ダメージを与える ダメージを撃ち込む ダメージを与える ダメージを放つ ダメージを与える ダメージをお見舞いする ダメージを与える 叩きこむ 行う 叩き込む 行う 試みる 行う 繰り出す 行う 放つ 行う 打ち込む 行う 撃ち込む 行う お見舞いする 行う 取り去る 取り除く 拭い去る 取り除く 祓う 取り除く 打ち払う 取り除く 剥がす 取り除く はがす 取り除く
壊れる 消滅する 砕ける 消滅する 崩れる 消滅する 壊す 破壊する 仕留める 倒す 討つ 倒す 討ち取る 倒す 屠る 倒す 打ち倒す 倒す 斃れる 倒れる 力尽きる 倒れる 追いこむ する 追い込む する
攫う 引き寄せる さらう 引き寄せる 連れ去る 引き寄せる 吹っ飛ばす 吹き飛ばす 弾く 弾き飛ばす 追いやる 押しやる 退く 下がる 進む 移動する 赴く 移動する 踏み込む 移動する 駆ける 移動する 渡る 移動する
費やす 消費する 捧げる 消費する 差し出す 消費する 手放す 消費する 癒す 回復する 癒やす 回復する 癒える 回復する 取り戻す 回復する 蘇る 復活する 甦る 復活する 募る 増える 膨らむ 増える 衰える 減る 鈍る 減る 縮む 減る
唱える 使う 掲げる 使う あおる 飲む 呷る 飲む 飲み干す 飲む 口にする 飲む 定める 決める 見定める 選ぶ 名指す 選ぶ 備える 持つ 宿す 持つ 帯びる 得る 付ける 与える つける 与える 刻む 与える 宿る 付く`

// paraphrases is built when a sentence first needs it.
var paraphrases = sync.OnceValue(func() *[256][]pair {
	words, verbs := strings.Fields(plainWords), strings.Fields(plainVerbs)
	for one := range slices.Chunk(verbs, 2) {
		from, to := formsOf(one[0]), formsOf(one[1])
		for i := range from {
			words = append(words, from[i], to[i])
		}
	}
	return new(indexPairs(words))
})

// formsOf conjugates a verb that is given in its plain form.
func formsOf(verb string) []string {
	class, stem := "suru", strings.TrimSuffix(verb, "する")
	if runes := []rune(verb); stem == verb {
		last := len(runes) - 1
		stem = string(runes[:last])
		class = map[rune]string{'る': "ru", 'う': "u", 'す': "su", 'く': "ku", 'ぶ': "bu", 'む': "mu", 'つ': "tsu"}[runes[last]]
		if class == "ru" && strings.ContainsRune("えけげせてでねべめれいきじちびみり得", runes[last-1]) {
			class = "ru1"
		}
	}
	c := conjugations[class]
	passive := map[string]string{"suru": "され", "ru1": "られ"}[class]
	if passive == "" {
		passive = c.denied() + "れ"
	}
	forms := []string{c.plain, c.te, c.past, c.can + "る", c.can + "ます", c.can + "な", c.cause, c.will, c.denied() + "な", passive, c.stem + "ま", c.stem + "、", c.stem + "つつ"}
	for i := range forms {
		forms[i] = stem + forms[i]
	}
	return forms
}

// Paraphrase returns a sentence in the usual words, and whether those differ. Names stay as they were written.
func Paraphrase(in Text) (t Text, changed bool) {
	t = blank(in.written, len(in.Runes))
	for i := 0; i < len(in.Runes); i++ {
		p := pairFor(paraphrases(), in.Runes[i:])
		if i > 0 && unicode.IsDigit(in.Runes[i-1]) {
			if counter := pairFor(paraphrases(), append([]rune{'#'}, in.Runes[i:min(i+8, len(in.Runes))]...)); counter != nil {
				p = &pair{counter.from[1:], counter.to}
			}
		}
		if p == nil && endsOnTone(in.Runes, i) {
			changed = true
			continue
		}
		if p == nil {
			t.add(in.from[i], in.Runes[i])
			continue
		}
		t.add(in.from[i], p.to...)
		i, changed = i+len(p.from)-1, changed || !slices.Equal(p.from, p.to)
	}
	t.from = append(t.from, in.from[len(in.Runes)])
	return t, changed
}

// endsOnTone is whether a character is a particle that only gives a sentence its tone.
func endsOnTone(runes []rune, at int) bool {
	return at > 0 && strings.ContainsRune("よねぞわぜ", runes[at]) && endsSentence(runes, at+1) && strings.ContainsRune("るすうくつぶむだいて", runes[at-1])
}

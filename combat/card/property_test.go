package card_test

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card"
	"shinpan/combat/card/cardtest"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

func read(reader *card.Reader, words string, in card.Setting) *card.Reading {
	return reader.Read(&card.Written{Card: text.Named(words)}, in)
}

func stored(t testing.TB, s skill.Skill) string {
	encoded, err := json.Marshal(s)
	require.NoError(t, err)
	return string(encoded)
}

// eachReadable visits generated cards, and the automatic ones of the batches.
func eachReadable(t *testing.T, visit func(reader *card.Reader, words string, in card.Setting, reading *card.Reading)) {
	for _, reader := range readers {
		rng := rand.New(rand.NewPCG(1, 2))
		for range 150 {
			words, in := cardtest.Generate(reader.Game(), rng), cardtest.Stage("技", skill.SkillSlot)
			if reading := read(reader, words, in); assert.Empty(t, reading.Unread, words) {
				visit(reader, words, in, reading)
			}
		}
	}
	eachBatch(t, func(_ string, reader *card.Reader, cases []cardtest.Case) {
		for _, c := range cases {
			if reading := reader.Read(&c.Written, c.Setting); reading.Automatic() {
				visit(reader, c.Written.Wording(), c.Setting, reading)
			}
		}
	})
}

func TestReadBackReadsAsTheSameSkillInBothLanguages(t *testing.T) {
	eachReadable(t, func(reader *card.Reader, words string, in card.Setting, reading *card.Reading) {
		for _, lang := range []text.Lang{text.JA, text.EN} {
			says := text.Plain(reader.Says(reading), lang)
			again := read(reader, says, in)
			assert.True(t, stored(t, reading.Skill) == stored(t, again.Skill), "%s\nsays %s\nwhich says %s", words, says, text.Plain(reader.Says(again), lang))
		}
	})
}

func TestUnknownWordsNeverLeaveACardAutomatic(t *testing.T) {
	unknown := []string{"うたかた", "月が満ちている間、", "ただし雨天を除く。", "こっそり", "GMが認めれば"}
	rng := rand.New(rand.NewPCG(3, 4))
	eachReadable(t, func(reader *card.Reader, words string, in card.Setting, reading *card.Reading) {
		runes := []rune(words)
		// Every third card gets a word, and in a long run each gets four.
		for range cond.Either(os.Getenv("SHINPAN_LONG") != "", 4, rng.IntN(3)/2) {
			at, word := rng.IntN(len(runes)+1), unknown[rng.IntN(len(unknown))]
			changed := string(runes[:at]) + word + string(runes[at:])
			if after := read(reader, changed, in); after.Automatic() {
				// It may only have become part of a name, a line of dialogue or marked flavor.
				named := strings.Contains(text.Plain(reader.Says(after), text.JA), word)
				assert.True(t, named || isFlavor(reader, runes, at, in, reading), changed)
			}
		}
	})
}

// A condition that the reader knows is as easy to lose as a word that it does not.
func TestAConditionBeforeASentenceIsNeverDropped(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 8))
	eachReadable(t, func(reader *card.Reader, words string, in card.Setting, reading *card.Reading) {
		starts := nextSentence.FindAllStringIndex(words, -1)
		if starts == nil || os.Getenv("SHINPAN_LONG") == "" && rng.IntN(4) > 0 {
			return
		}
		at := starts[rng.IntN(len(starts))][0] + len("。")
		changed := words[:at] + "自身の知力が77以上なら、" + words[at:]
		if after := read(reader, changed, in); after.Automatic() && !noEffect.MatchString(words[at:]) {
			kept := strings.Contains(text.Plain(reader.Says(after), text.JA), "77")
			assert.True(t, kept || isFlavor(reader, []rune(words), len([]rune(words[:at])), in, reading), changed)
		}
	})
}

var (
	nextSentence = regexp.MustCompile(`。[^\s」』）)|]`)
	// noEffect is a sentence that does the same under any condition.
	noEffect = regexp.MustCompile(`^[^。]*(不発|何も起こ|そのまま|効果なし)`)
)

var flavorLabel = regexp.MustCompile(`フレーバー|解説|概要|描写|情景`)

// isFlavor is whether a place lies in a line that the card reads the same without, and that is no effect.
func isFlavor(reader *card.Reader, runes []rune, at int, in card.Setting, reading *card.Reading) bool {
	before, after := string(runes[:at]), string(runes[at:])
	_, rest, above := strings.Cut(after, "\n")
	without := before[:strings.LastIndex(before, "\n")+1] + rest
	// A word before a heading, on its line, stands above it as flavor does.
	if line, _, _ := strings.Cut(after, "\n"); strings.HasPrefix(line, "|") && strings.Contains(line, "効果") {
		return true
	}
	marked := above && (strings.Contains(rest, "効果") || strings.Contains(rest, "性能") || strings.Contains(rest, "EFFECT")) || flavorLabel.MatchString(before)
	return marked && assert.ObjectsAreEqual(reading.Skill, read(reader, without, in).Skill)
}

// Clauses of different cards make the sentences that nobody would write, which must still end and read back.
func TestSplicedCardsAreReadOrLeft(t *testing.T) {
	clauses := map[*card.Reader][]string{}
	eachBatch(t, func(_ string, reader *card.Reader, cases []cardtest.Case) {
		for _, c := range cases {
			clauses[reader] = append(clauses[reader], clause.FindAllString(c.Written.Wording(), -1)...)
		}
	})
	count := 300
	if os.Getenv("SHINPAN_LONG") != "" {
		count = 60000
	}
	slots := []skill.Slot{skill.SkillSlot, skill.SkillSlot, skill.ItemSlot, skill.WeaponSlot, skill.BasicSlot, skill.ConstantSlot, skill.VanishSlot}
	for _, reader := range readers {
		rng := rand.New(rand.NewPCG(5, 6))
		for range count {
			words, slot := "", slots[rng.IntN(len(slots))]
			for range 2 + rng.IntN(3) {
				words += clauses[reader][rng.IntN(len(clauses[reader]))]
			}
			if slot != skill.SkillSlot && slot.OfDomain() != reader.Game().Ring {
				slot = skill.SkillSlot
			}
			assert.NotPanics(t, func() {
				says := text.Plain(reader.Says(read(reader, words, cardtest.Stage("技", slot))), text.JA)
				assert.NotContains(t, says, text.Missing, words)
			}, words)
		}
	}
}

var clause = regexp.MustCompile(`[^、。\n]+[、。\n]`)

func TestCardsThatOnceWentWrong(t *testing.T) {
	for words, says := range map[string]string{
		"対象が毒状態なら、対象に5点のダメージを与える。":                               "対象が毒状態である場合",
		"対象：それと同じ戦列にいる敵すべて\n対象に2点のダメージを与える。":                     "手動で",
		"あなたの【行動値】に＋４、「機巧鷹」はあなたのターン終了時、この攻撃は戦列による制限を受けません。":      "手動で",
		"ラウンド開始時、3以上ならマナを1点得て、2以下ならマナを1点失う。":                     "手動で",
		"対象：同じ戦列の敵3体まで\n敵を3体まで選び、それぞれに2点のダメージを与える。":              "自身と同じ戦列にいる",
		"タイミング：毒状態の敵のHP回復時\n敵のHPが回復したとき、自身のHPを2点回復する。":           "毒状態である敵",
		"対象：第1戦列の敵全員\n対象を1つ後ろの戦列に移動させる。その後、対象に2点のダメージを与える。":      "その全員に2点",
		"対象：毒状態の味方全員\n対象の毒を解除する。さらに、対象のHPを5点回復する。":               "その全員のHP",
		"自身がダメージを受けたとき、ダメージを与えた敵に呪いを与える。":                        "与える側に呪い",
		"味方がダメージを受ける直前、毒状態のその味方が受けるダメージを半分にする。":                  "受ける側が毒状態",
		"毒状態の味方全員（自身も含む）のHPを3点回復する。":                             "および自身",
		"自身の行動値を+2する。自身の信仰が3以上なら、この効果は戦闘終了まで持続する。":               "手動で",
		"味方全員はHPを5点回復する。その後、抵抗を得る。":                              "その全員に抵抗",
		"1ラウンドに2回まで使用できる。\n◆スキル効果\n自身のマナを1点回復する。":                "1ラウンド2回",
		"範囲／戦闘不能の味方を対象とする。対象のHPを3にする。":                           "手動で",
		"増強4。攻撃対象がいるなら、代わりに増強6。その攻撃が外れた場合、攻撃してきた敵に命中率4の攻撃判定を行う。": "手動で",
		"攻撃判定に増強6を行う。己の攻撃判定に際して狂力2。そうでないなら、HPを1点失う。":             "手動で",
		"マナを1d6回復。出目が1だった場合、自分は1つ得ます。得る。":                        "手動で",
		"自身または敵1体のHPを3点回復する。":                                    "手動で",
		"味方すべては1D6を振り、対象をその戦列へ移動させる。":                            "手動で",
		"他の味方がいる戦列にいる敵すべてに2点のダメージを与える。":                          "味方がいる戦列",
		"敵1体を対象とし、それに\n10点のダメージを与える。":                            "対象に10点のダメージを与える",
	} {
		reader := readers["senretsu"]
		assert.Contains(t, text.Plain(reader.Says(read(reader, words, cardtest.Stage("技", skill.SkillSlot))), text.JA), says, words)
	}
}

func FuzzRead(f *testing.F) {
	eachBatch(f, func(_ string, reader *card.Reader, cases []cardtest.Case) {
		for _, c := range cases[:5] {
			f.Add(c.Written.Wording(), reader.Game().Ring, string(c.Setting.Slot))
		}
	})
	f.Fuzz(func(t *testing.T, words string, ring bool, slot string) {
		reader := readers[map[bool]string{true: "irisbane", false: "senretsu"}[ring]]
		// Cards are decoded before they reach the reader.
		reading := read(reader, text.Clip(strings.ToValidUTF8(words, "?"), card.MaxLength), cardtest.Stage("技", skill.Slot(slot)))
		require.NotEmpty(t, text.Plain(reader.Review(reading), text.EN))
		var reloaded skill.Skill
		require.NoError(t, json.Unmarshal([]byte(stored(t, reading.Skill)), &reloaded))
		require.Equal(t, stored(t, reading.Skill), stored(t, reloaded))
	})
}

func BenchmarkRead500Characters(b *testing.B) {
	for name, reader := range readers {
		rng, in := rand.New(rand.NewPCG(5, 6)), cardtest.Stage("技", skill.SkillSlot)
		var words string
		for len([]rune(words)) < 500 {
			if longer := words + cardtest.Generate(reader.Game(), rng) + "\n"; read(reader, longer, in).Automatic() {
				words = longer
			}
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				read(reader, words, in)
			}
		})
	}
}

// Unlike the generated card, these differ from each other, and some need a loose reading or have none.
func BenchmarkReadBatches(b *testing.B) {
	var reads []func()
	characters := 0
	eachBatch(b, func(_ string, reader *card.Reader, cases []cardtest.Case) {
		reader.Read(&cases[0].Written, cases[0].Setting)
		for _, c := range cases {
			characters += len([]rune(c.Written.Wording()))
			reads = append(reads, func() { reader.Read(&c.Written, c.Setting) })
		}
	})
	for b.Loop() {
		for _, read := range reads {
			read()
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()*1000*500/float64(b.N*characters), "ms/500chars")
}

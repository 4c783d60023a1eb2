package charsheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/japanese"

	"shinpan/combat/pack"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/text"
)

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

// zipped takes names and contents in turn.
func zipped(t testing.TB, files ...string) string {
	t.Helper()
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		entry, err := archive.Create(files[i])
		require.NoError(t, err)
		_, err = entry.Write([]byte(files[i+1]))
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return b.String()
}

func begin(t *testing.T, source string) *charsheet.Reading {
	t.Helper()
	s, problems := charsheet.Read([]byte(source), &pack.Decoder{})
	require.Empty(t, problems)
	require.NotNil(t, s)
	return s.Sheets[0].Begin()
}

func attacks(r *charsheet.Reading) (lines []string) {
	for _, attack := range r.Attacks() {
		lines = append(lines, attack.String()+" "+attack.Comment)
	}
	return lines
}

func TestEveryFormatGivesTheSameCharacter(t *testing.T) {
	clipboard, markup := fixture(t, "ccfolia.json"), fixture(t, "udonarium.xml")
	legacy, err := japanese.ShiftJIS.NewEncoder().String(strings.Replace(markup, "UTF-8", "Shift_JIS", 1))
	require.NoError(t, err)
	for name, source := range map[string]string{
		"CCFOLIA":            clipboard,
		"commented":          "// mine\n" + clipboard,
		"like a pack":        strings.Replace(clipboard, "someone", "a, skills: b", 1),
		"fenced":             "```json\n" + clipboard + "```",
		"fenced, one line":   "```" + strings.ReplaceAll(clipboard, "\n", "") + "```",
		"in backticks":       "`" + strings.ReplaceAll(clipboard, "\n", "") + "`",
		"curly quotes":       strings.NewReplacer(`"name"`, "“name”", `"千早"`, "“千早”", ": 6}", ":　６,}").Replace(clipboard),
		"words around":       "私の駒です {笑} " + clipboard + " よろしく}",
		"a cell":             `"` + strings.ReplaceAll(clipboard, `"`, `""`) + "\"\r\n",
		"words around XML":   "これです\n" + markup + "\nどうぞ",
		"a bare &":           strings.Replace(markup, "<data name=\"腕前\">", "<data name=\"URL\">?a=1&copy=2&b; 1 < 2</data><data name=\"腕前\">", 1),
		"tags in a text":     strings.Replace(markup, "<data name=\"腕前\">", "<data name=\"a<b\">x<br>y</data><data name=\"腕前\">", 1),
		"a cell in a row":    "千早\t\"" + strings.ReplaceAll(clipboard, `"`, `""`) + "\"\t済",
		"qualified labels":   strings.NewReplacer(`"障壁"`, `"【障壁】値"`, `"律動"`, `"律動（初期値）"`).Replace(clipboard),
		"control characters": strings.Replace(markup, "千早", "千\x08早&#27;", 1),
		"Udonarium":          markup,
		"Shift_JIS":          legacy,
		"unescaped attacks":  strings.ReplaceAll(markup, "&lt;", "<"),
		"zip":                zipped(t, "a.png", "picture", "data.xml", markup),
		"Yutosheet's zip":    zipped(t, "__MACOSX/._千早.xml", "\x00", "tags.xml", "<image-tag-list/>", "千早/千早.XML", markup),
	} {
		t.Run(name, func(t *testing.T) {
			r := begin(t, source)
			assert.Equal(t, "千早", r.Name)
			assert.Equal(t, "雨の日に来る。", r.Notes)
			for label, want := range map[string]int{"命運": 23, "律動": 6, "障壁": 4} {
				assert.Equal(t, want, r.Pool(text.Named(label), 0, 50), label)
			}
			assert.Equal(t, []string{"4@4<=4 抜き打ち（コスト2）", "2@3<=5[+1] 影縫い"}, attacks(r))
		})
	}
}

func TestTheReportAccountsForEverything(t *testing.T) {
	r := begin(t, fixture(t, "ccfolia.json"))
	r.Pool(text.Named("命運"), 20, 50)
	r.Number(text.Named("幸運"), 7)
	r.Attacks()
	assert.Equal(t, "Please check: 命運 23 (the maximum of the gauge 17/23)\nNot on the sheet, so assumed: 幸運 7\n"+
		"Skipped: AT{不明}@2<=2 謎 (“不明” has no value), 律動, 障壁, 腕前, 年齢", text.Plain(r.Report(), text.EN))
}

func TestVariablesAreText(t *testing.T) {
	r := begin(t, "//a=1+2\n//A=9\n//loop={loop}\n//bomb={bomb}{bomb}\nAT{ａ}*2@1<=1\nAT{loop}@1<=1\nAT{bomb}@1<=1\nAT1@1")
	assert.Equal(t, []string{"5@1<=1 "}, attacks(r))
	report := text.Plain(r.Report(), text.EN)
	assert.Equal(t, 2, strings.Count(report, "never end"))
	assert.Contains(t, report, "ends too soon")
}

func TestAZipOrARoomGivesEachCharacter(t *testing.T) {
	markup := fixture(t, "udonarium.xml")
	other := strings.Replace(markup, "千早", "小春", 1)
	_, pieces, _ := strings.Cut(markup+strings.SplitN(other, "?>", 2)[1], "?>")
	for source, room := range map[string]bool{
		zipped(t, "a.xml", markup, "b.xml", other):                                                            false,
		fixture(t, "ccfolia.json") + "と\n" + strings.Replace(fixture(t, "ccfolia.json"), "千早", "小春", 1):       false,
		zipped(t, "chat.xml", strings.Repeat(" ", 2<<20), "data.xml", "<room><game-table/>"+pieces+"</room>"): true,
	} {
		file, problems := charsheet.Read([]byte(source), &pack.Decoder{})
		require.Empty(t, problems)
		require.Len(t, file.Sheets, 2)
		assert.Equal(t, "小春", file.Sheets[1].Name)
		assert.Equal(t, room, file.Room)
	}
}

func TestGauges(t *testing.T) {
	for stat, want := range map[charsheet.Stat][2]int{
		{"律動", "2", "5"}:     {2, 5},
		{"【律動】", "4", "10"}:  {4, 4},
		{"［律動］：", "0", "10"}: {0, 10},
		{"律動", "4", "999"}:   {4, 4},
		{"律動", "3/5", ""}:    {3, 5},
		{"律動", "", "5"}:      {5, 5},
		{"律動", "4", "0"}:     {4, 4},
		{"律動", "2.5", ""}:    {7, 7},
	} {
		s := &charsheet.Sheet{Stats: []charsheet.Stat{stat}}
		assert.Equal(t, want, [2]int{s.Begin().Number(text.Named("律動"), 7), s.Begin().Pool(text.Named("律動"), 7, 10)}, stat)
	}
}

func TestAMaximumInItsOwnFieldIsPointedOut(t *testing.T) {
	s := charsheet.Sheet{Stats: []charsheet.Stat{{Label: "命運(現在)", Value: "12"}, {Label: "命運(最大)", Value: "17点"}}}
	r := s.Begin()
	assert.Equal(t, 17, r.Pool(text.Named("命運"), 0, 50))
	assert.Contains(t, text.Plain(r.Report(), text.EN), "Please check: 命運 17")
}

func TestAFractionThatBreaksTiesIsDroppedAndPointedOut(t *testing.T) {
	for _, s := range []charsheet.Sheet{{Initiative: "8.75"}, {Initiative: "3", Stats: []charsheet.Stat{{Label: "行動値", Value: "８．７５"}}}} {
		r := s.Begin()
		assert.Equal(t, 8, r.NumberOrInitiative(text.Named("行動値"), 5))
		assert.Contains(t, text.Plain(r.Report(), text.EN), "Please check: 行動値 8")
	}
}

func TestOnlyAmountsBecomeOwnStats(t *testing.T) {
	var s charsheet.Sheet
	for label, value := range map[string]string{"【知力】": "2+1", "技能 1": "４", "修正": "-2", "電話": "090-1234", "射程": "1-3", "誕生日": "3/14", "身長": "170cm"} {
		s.Stats = append(s.Stats, charsheet.Stat{Label: label, Value: value})
	}
	assert.Equal(t, map[string]int{"知力": 3, "技能 1": 4, "修正": -2}, s.Begin().OwnStats(20))
}

func TestAPaletteReadsTheNameAndTheNotes(t *testing.T) {
	r := begin(t, strings.NewReplacer("抜き打ち", "{name}の一撃 {設定}", "影縫い", "影縫い {なし}").Replace(fixture(t, "udonarium.xml")))
	assert.Equal(t, []string{"4@4<=4 千早の一撃 雨の日に来る。（コスト2）", "2@3<=5[+1] 影縫い {なし}"}, attacks(r))
	assert.Contains(t, r.KeptPalette(nil), "\n//設定=雨の日に来る。")
}

func TestAVariableThatRepeatsAStatGivesWayToIt(t *testing.T) {
	r := begin(t, "//筋力=3\n//器用=9\n2D6+{筋力}+{器用}")
	stats := []pack.SheetNumber{{Name: text.Named("筋力"), Value: 3}, {Name: text.Named("器用"), Value: 2}}
	assert.Equal(t, "//器用=9\n2D6+{筋力}+{器用}", r.KeptPalette(stats))
}

func TestOnlySkillTextBecomesCards(t *testing.T) {
	s := charsheet.Sheet{
		Memo:    "年齢：19\nHP：30/30\n《雨の街》で育った。\n\n《雨宿り》\nコスト：1\n自分の命運を3回復する。\n《手当て》味方の命運を1回復する。",
		Stats:   []charsheet.Stat{{Label: "【遠雷】", Value: "敵1体に2点のダメージを与える。"}, {Label: "口癖", Value: "ダメージなんてない"}},
		Palette: "1D6 《霧雨》 味方1体の命運を1D6回復する。\n2D6+3 命中判定\n:命運-2",
	}
	var names []string
	for _, card := range s.Begin().Cards() {
		names = append(names, card.Name)
	}
	assert.Equal(t, []string{"雨宿り", "手当て", "遠雷", "霧雨"}, names)
}

func TestAPackIsNoSheet(t *testing.T) {
	for _, source := range []string{"system: x\nskills:\n- effects:\n  - a: 1\n    attack: 1@1<=1", `{"system": "x", "data": {}}`, "hello"} {
		s, problems := charsheet.Read([]byte(source), &pack.Decoder{})
		assert.Nil(t, s)
		assert.Empty(t, problems)
	}
}

func TestRefusals(t *testing.T) {
	clipboard, markup := fixture(t, "ccfolia.json"), fixture(t, "udonarium.xml")
	var many []string
	for i := range charsheet.MaxZipEntries + 1 {
		many = append(many, fmt.Sprint(i), "")
	}
	for source, cause := range map[string]string{
		strings.Split(clipboard, `"params"`)[0]:          "line 12: The JSON is broken",
		`{"kind":"character","data":{"status":{}}}`:      "line 1 data.status: This is not how",
		"これです https://sheets.example/?id=3":              "opens no address",
		"私のシート：sheets.example.net/3 です":                  "opens no address",
		"<!DOCTYPE html><html>":                          "opens no address",
		`{"kind":"memo","data":{}}`:                      "not a character",
		strings.Replace(markup, "</data></data>", "", 1): "The XML is broken",
		strings.Repeat("<character>", 9999):              "nested too deeply",
		zipped(t, "data.xml", "<room/>"):                 "no character in it",
		zipped(t, "data.xml", "<character>"):             "line 1 data.xml: The XML is broken",
		zipped(t, "data.xml", markup)[:99]:               "The zip is damaged",
		zipped(t, "a.xml", strings.Repeat(" ", 2<<20)):   "The zip is too large",
		zipped(t, many...):                               "The zip is too large",
		strings.Repeat("AT1@1<=1\n", 2000):               "Keep to 1000 lines",
	} {
		_, problems := charsheet.Read([]byte(source), &pack.Decoder{})
		require.Len(t, problems, 1, cause)
		assert.ErrorContains(t, problems, cause)
	}
}

func TestClipboardHasCCFOLIAsTypes(t *testing.T) {
	s := charsheet.Sheet{Name: "千早", Palette: "AT1@1<=1", Stats: []charsheet.Stat{{Label: "命運", Value: "17", Max: "23"}, {Label: "障壁", Value: "4"}}}
	data, err := s.Clipboard()
	require.NoError(t, err)
	assert.JSONEq(t, `{"kind":"character","data":{"name":"千早","memo":"","initiative":0,"commands":"AT1@1<=1",
		"status":[{"label":"命運","value":17,"max":23}],"params":[{"label":"障壁","value":"4"}]}}`, string(data))
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(fixture(f, "ccfolia.json")))
	f.Add([]byte(fixture(f, "udonarium.xml")))
	f.Add([]byte(zipped(f, "data.xml", "<character/>")))
	f.Add([]byte("//a={b}\nｓAT{a}@1<=1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s, problems := charsheet.Read(data, &pack.Decoder{})
		if s == nil {
			return
		}
		require.Empty(t, problems)
		r := s.Sheets[0].Begin()
		r.Number(text.Named("命運"), 1)
		r.Attacks()
		r.OwnStats(20)
		r.Cards()
		r.KeptPalette(nil)
		require.NotNil(t, r.Report())
	})
}

package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runCheck(args ...string) (printed string, err error) {
	var out bytes.Buffer
	root := rootCommand()
	root.SetOut(&out)
	root.SetErr(&out)
	root.SetArgs(append([]string{"check"}, args...))
	err = root.Execute()
	return out.String(), err
}

func TestCheckReportsEveryFile(t *testing.T) {
	sheets, err := filepath.Abs("../../internal/fileformat/charsheet/testdata")
	require.NoError(t, err)
	t.Chdir(t.TempDir())
	for name, source := range map[string]string{
		"skills.yaml": "system: irisbane\nskills: [{id: slash, name: Slash, effects: [{attack: 1@1<=1}]}]",
		"party.yaml":  "system: irisbane\ncharacters:\n  - {id: aoi, name: Aoi, fate: 9, rhythm: 3, skills: [slash]}",
	} {
		require.NoError(t, os.WriteFile(name, []byte(source), 0o600))
	}

	printed, err := runCheck("--locale", "en", "skills.yaml", "party.yaml", filepath.Join(sheets, "udonarium.xml"))
	require.NoError(t, err)
	assert.Contains(t, printed, "party.yaml: ok. irisbane (avenger ×1)")
	assert.Contains(t, printed, "千早: fate 23, barrier 4, rhythm 6")

	printed, err = runCheck("--locale", "en", "party.yaml", "missing.yaml", "skills.yaml")
	require.EqualError(t, err, "2 of 3 files have problems")
	assert.Contains(t, printed, "party.yaml:3: characters[aoi].skills[1]: No skill has the id “slash”.")
	assert.Contains(t, printed, "missing.yaml: The file cannot be read")

	t.Setenv("LC_ALL", "ja_JP.UTF-8")
	printed, err = runCheck("skills.yaml")
	require.NoError(t, err)
	assert.Contains(t, printed, "問題ありません")
}

func TestCheckTakesEveryCharacterOfARoom(t *testing.T) {
	t.Chdir(t.TempDir())
	piece := func(name, fate string) string {
		return `<character><data name="character"><data name="common"><data name="name">` + name + `</data></data>` +
			`<data name="detail"><data name="命運">` + fate + `</data><data name="律動">5</data></data></data></character>`
	}
	check := func(pieces string) (string, error) {
		require.NoError(t, os.WriteFile("room.xml", []byte("<room>"+pieces+"</room>"), 0o600))
		return runCheck("--locale", "en", "room.xml")
	}

	printed, err := check(piece("Aoi", "21") + piece("Ren", "22"))
	require.NoError(t, err)
	assert.Contains(t, printed, "Aoi: fate 21")
	assert.Contains(t, printed, "Ren: fate 22")

	printed, err = check(piece("Aoi", "21") + piece("Ren", "99999999"))
	require.Error(t, err)
	assert.Contains(t, printed, "room.xml: 2. Ren: ")
	assert.NotContains(t, printed, "1. Aoi")
}

func TestCheckReadsAWholeNumberWithAPoint(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("cards.csv", []byte("名前,コスト,効果\n2.0,3.0,対象に2ダメージを与える。\n"), 0o600))
	printed, err := runCheck("--locale", "en", "--game", "irisbane", "cards.csv")
	require.NoError(t, err)
	assert.Contains(t, printed, "2.0: ✅ Automatic")
	assert.Contains(t, printed, "Cost: 3 own rhythm")
}

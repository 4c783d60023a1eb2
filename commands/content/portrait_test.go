package content_test

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/render/canvas/canvastest"
)

// saved writes a file, and returns its path as a script gives it.
func saved(t *testing.T, folder, name string, data []byte) string {
	require.NoError(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
	return strconv.Quote(filepath.Join(folder, name))
}

func zipOf(t *testing.T, files map[string][]byte) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, data := range files {
		file, err := archive.Create(name)
		require.NoError(t, err)
		_, err = file.Write(data)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return out.Bytes()
}

type portraitTable struct {
	*playtest.Table
	t *testing.T
}

func newPortraitTable(t *testing.T, packs ...string) portraitTable {
	return portraitTable{playtest.Open(t, playtest.Options{Lang: text.EN, Packs: packs}), t}
}

func (p portraitTable) file(name string, data []byte) string {
	return saved(p.t, p.t.TempDir(), name, data)
}

func (p portraitTable) portrait(id combat.PieceID) pack.Portrait {
	piece, found := combat.FindPiece(p.Read().Battle, id)
	require.True(p.t, found, id)
	return piece.Portrait
}

func (p portraitTable) pictured(id combat.PieceID) bool {
	return p.App.Library.Pictures.Of(p.Channel.Place.Guild)(p.portrait(id).Picture) != nil
}

func TestAPortraitIsUploadedAdjustedShownAndDeleted(t *testing.T) {
	p := newPortraitTable(t)
	p.Do("gm: /battle start tower", "a: /join akari", "b: /join tetsu")
	assert.Contains(t, p.Do("a: /character portrait akari " + p.file("me.png", canvastest.Figure(0)) + " color:青").Messages[0].Text, "your own copy")
	require.NotNil(t, p.Last.Messages[0].Picture)
	assert.NotEmpty(t, p.Last.Messages[0].Picture.PNG())
	assert.True(t, p.pictured("akari"))
	assert.Equal(t, pack.Color("#60aaff"), p.portrait("akari").Color)

	p.Do("a: press portrait:in")
	closer := p.portrait("akari").Crop
	p.Do("a: press portrait:down")
	assert.Greater(t, p.portrait("akari").Crop.Y, closer.Y)
	p.Do("a: press portrait:reset", "a: pick portrait:color auto")
	assert.Equal(t, pack.Portrait{Picture: p.portrait("akari").Picture}, p.portrait("akari"))

	p.Do("a: /character portrait tetsu color:red")
	assert.Zero(t, p.portrait("tetsu"), "another's piece keeps its look")
	assert.Contains(t, p.Do("gm: /undo").Messages[0].Text, "Tetsu", "a portrait is no step")

	p.Do("gm: /battle end", "gm: /battle start circus", "a: /join akari")
	assert.True(t, p.pictured("akari"))
	p.Do("a: /character edit akari", "a: fill fate:30", "a: press portrait")
	assert.NotNil(t, p.Last.Messages[0].Picture, "an edit keeps the portrait")
	p.Do("a: /data delete-mine", "a: press confirm")
	assert.False(t, p.pictured("akari"))
}

func TestEnemiesAndDomainsGetPortraits(t *testing.T) {
	p := newPortraitTable(t)
	figure := p.file("foe.png", canvastest.Figure(6))
	assert.Equal(t, chat.Forbidden, p.Try("gm: /encounter portrait tower "+figure).Error)
	p.Do("gm: /encounter copy tower", "gm: fill name:Mine")
	assert.Contains(t, p.Try("gm: /encounter portrait Mine " + figure).Messages[0].Text, "Director Kurogane, Reception")
	p.Do("gm: /encounter portrait Mine "+figure+` piece:"Director Kurogane"`, "gm: pick portrait:piece Boardroom", "gm: press portrait:upload:2", "gm: fill file:"+figure)
	p.Do("gm: /battle start Mine")
	assert.True(t, p.pictured("boss") && p.pictured("d2") && !p.pictured("d1"))

	p.Do("gm: /battle end", "gm: /encounter copy toll-bridge", "gm: fill name:Bridge", "gm: /battle start Bridge", "gm: /encounter portrait Bridge "+figure+" piece:Footpad")
	assert.True(t, p.pictured("footpad-1") && p.pictured("footpad-2"))
}

func TestAPhasesPortraitShowsOnlyOnceItHappens(t *testing.T) {
	const phase = `skills: [{id: turn, name: Turn, card: "1戦闘1回。ラウンド終了時、名前を「Wraith」に変更する。"}]` + "\n"
	for system, c := range map[string]struct {
		source      string
		boss        combat.PieceID
		start, turn []string
	}{
		"irisbane": {
			`encounters: [{id: lair, name: Lair, boss: {name: Lady, fate: 30, color: red, skills: [turn]}}]`, "boss",
			[]string{"a: /join akari", "a: /entry 1", "gm: /battle begin", "gm: /gm phase pc"}, []string{"gm: /round end force"},
		},
		"senretsu": {
			"enemies: [{id: lady, name: Lady, hp: 30, speed: 0, main: cudgel, color: red, skills: [turn]}]\nencounters: [{id: lair, name: Lair, enemies: [{enemy: lady}]}]", "lady",
			[]string{"a: /join tsubaki", "a: /entry 1", "gm: /battle begin"}, []string{"a: /turn end", "gm: /turn end"},
		},
	} {
		t.Run(system, func(t *testing.T) {
			p := newPortraitTable(t)
			p.Do("gm: /pack import "+p.file("lair.yaml", []byte("system: "+system+"\n"+phase+c.source)),
				"gm: /encounter portrait Lair "+p.file("wraith.png", canvastest.Figure(4))+" piece:Turn", "gm: /battle start Lair")
			p.Do(c.start...)
			before := p.portrait(c.boss)
			assert.Equal(t, pack.Portrait{Color: "#ec3452"}, before)

			p.Do(c.turn...)
			assert.Equal(t, before, p.portrait(c.boss), "the GM has yet to choose it")
			p.Do("gm: /answer skill:turn")
			p.Restart()
			assert.True(t, p.pictured(c.boss))
			assert.Equal(t, before.Color, p.portrait(c.boss).Color, "a phase with no color keeps the boss's")

			p.Do("gm: /undo")
			assert.Equal(t, before, p.portrait(c.boss))
		})
	}
}

func TestABadPortraitChangesNothing(t *testing.T) {
	p := newPortraitTable(t)
	figure := canvastest.Figure(0)
	for line, cause := range map[string]string{
		p.file("cut.png", figure[:900]):             "cut short",
		p.file("big.png", make([]byte, 11<<20)):     "10 MiB",
		p.file("words.png", []byte("http://a/b")):   "not a PNG",
		p.file("fine.png", figure) + " color:plaid": "not a color",
	} {
		assert.Contains(t, p.Try("a: /character portrait akari " + line).Messages[0].Text, cause)
		assert.False(t, p.Try("a: /pack export").OK)
	}
}

const picturedPack = "system: irisbane\ncharacters: [{id: aoi, name: Aoi, fate: 9, barrier: 1, rhythm: 3, picture: 絵/Aoi.PNG, crop: 50 20 70, color: teal}]"

func TestAPackCarriesItsPicturesOutAndIn(t *testing.T) {
	r := newRoom(t)
	brought := discordtest.File{Name: "mine.zip", Data: zipOf(t, map[string][]byte{
		"mine/pack.yaml": []byte(picturedPack), "mine/\x8a\x47/aoi.png": canvastest.Figure(1), "__MACOSX/mine/._pack.yaml": {0},
	})}
	first := r.english("a")
	require.NotContains(t, first.Run("pack import", "file", brought).Text(), "⚠️")
	exported := r.download(first.Run("pack export"))
	require.Equal(t, "irisbane.zip", exported.Name)
	assert.Contains(t, first.Run("pack import", "file", exported).Text(), "just the same")

	p := newPortraitTable(t)
	p.Do("a: /pack import "+p.file("out.zip", exported.Data), "gm: /battle start tower", "a: /join aoi")
	assert.True(t, p.pictured("aoi"))
	assert.Equal(t, pack.Crop{X: 50, Y: 20, Size: 70}, p.portrait("aoi").Crop)

	assert.Contains(t, p.Do("b: /pack import " + p.file("bare.yaml", []byte(picturedPack))).Messages[0].Text, "did not come with it")
	broken := zipOf(t, map[string][]byte{"pack.yaml": []byte(picturedPack), "絵/Aoi.PNG": []byte("no")})
	assert.Contains(t, p.Try("c: /pack import " + p.file("broken.zip", broken)).Messages[0].Text, "Aoi.PNG: This is not a PNG")
	assert.False(t, p.Try("c: /pack export").OK)
}

func TestAnOperatorsPackHasThePicturesBesideIt(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(folder, "絵"), 0o700))
	saved(t, folder, "絵/Aoi.PNG", canvastest.Figure(2))
	saved(t, folder, "pack.yaml", []byte(picturedPack))
	p := newPortraitTable(t, filepath.Join(folder, "pack.yaml"))
	p.Do("gm: /battle start tower", "a: /join aoi")
	assert.True(t, p.pictured("aoi"))
}

func TestAnUdonariumZipBringsItsPicture(t *testing.T) {
	const sheet = `<character><data name="character"><data name="image"><data type="image" name="imageIdentifier">c0ffee</data></data>
<data name="common"><data name="name">Kaede</data></data><data name="detail"><data name="命運">24</data><data name="律動">5</data></data></data></character>`
	p := newPortraitTable(t)
	whole := zipOf(t, map[string][]byte{"data.xml": []byte(sheet), "another.png": {1}, "c0ffee.png": canvastest.Figure(3)})
	p.Do("a: /character import "+p.file("kaede.zip", whole), "gm: /battle start tower", "a: /join Kaede")
	pieces := p.Read().Battle.Pieces()
	assert.True(t, p.pictured(pieces[len(pieces)-1].ID))

	damaged := zipOf(t, map[string][]byte{"data.xml": []byte(sheet), "c0ffee.png": {1}})
	assert.Contains(t, p.Do("b: /character import " + p.file("kaede.zip", damaged)).Messages[0].Text, "picture was left out")
}

func TestOnDiscordAPortraitStandsBesideNarrationAndOnThePanel(t *testing.T) {
	r := newRoom(t)
	gm, player := r.english("gm"), r.english("a")
	require.True(t, player.Run("character portrait", "character", "akari", "file", discordtest.File{Name: "me.png", Data: canvastest.Figure(0)}).Private())
	plain := gm.Run("battle start", "encounter", "tower").Messages()[0]
	assert.Contains(t, plain.Embeds[0].Image.Alt, "Director Kurogane")
	player.Run("join", "character", "akari")

	said := player.Run("entry", "position", 1, "say", "Here I am.").Messages()
	require.Len(t, said, 3, "the narration, the new board, and the old one tidied")
	assert.Contains(t, said[0].Embeds[0].Description, "Here I am.")
	assert.Equal(t, "Akari", said[0].Embeds[0].Thumbnail.Alt)
	assert.NotContains(t, said[1].Text(), "Here I am.")
	assert.NotEmpty(t, said[1].Controls())

	panel := player.Run("panel").Messages()[0]
	assert.Equal(t, "Akari", panel.Embeds[0].Thumbnail.Alt)
	gm.Run("battle begin")
	gm.Run("gm phase", "phase", "pc")
	player.Run("panel")
	after := player.Press("end").Messages()
	assert.True(t, slices.ContainsFunc(after, func(m discordtest.Message) bool { return m.Private() && m.Embeds[0].Thumbnail.Alt == "Akari" }))
	assert.Len(t, gm.Run("battle log").Messages()[0].Files, 4)
}

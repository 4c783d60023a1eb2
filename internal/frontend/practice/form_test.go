package practice

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFormTakesAFileAndMenus(t *testing.T) {
	b := newPhone(t)
	upload := filepath.Join(t.TempDir(), "本.csv")
	require.NoError(t, os.WriteFile(upload, []byte("名前,効果\n手当て,回復3"), 0o600))
	b.click("#to-channel")
	b.keys("/pack import" + kb.Enter)
	b.await(`document.querySelector("dialog[open] [name=file]") != null`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("dialog [name=file]"), []string{upload}))
	b.read(`document.querySelector("dialog [name=game]").value = "irisbane"`)
	b.read(`document.querySelector("dialog [name=share]").value = "true"`)
	b.shoot("import")
	b.click("dialog .primary")
	b.await(`document.querySelector("article:last-child option[value*=skills]") != null`)
	assert.Contains(t, b.newestText(), "ブックに入れた")
	b.shoot("imported")
}

func TestACardIsSettledByMenusAndTriedOnAPhone(t *testing.T) {
	b := newPhone(t)
	b.click("#to-channel")
	b.keys("/pack import" + kb.Enter)
	b.await(`document.querySelector("dialog[open] [name=data]") != null`)
	b.read(`document.querySelector("dialog [name=data]").value = "《追憶》\n懐かしい歌が聞こえる。"`)
	b.read(`document.querySelector("dialog [name=game]").value = "irisbane"`)
	b.click("dialog .primary")
	for _, id := range []string{"review", "settle"} {
		button := `article:last-child [data-id="` + id + `"]`
		b.await(`document.querySelector('` + button + `') != null`)
		b.shoot("before-" + id)
		b.click(button)
	}
	b.await(`document.querySelector("dialog[open] [name=effect]") != null`)
	for field, value := range map[string]string{"target": "self", "effect": "heal", "amount": "3"} {
		b.read(`document.querySelector("dialog [name=` + field + `]").value = "` + value + `"`)
	}
	b.shoot("settle")
	b.click("dialog .primary")
	b.await(`document.querySelector("article:last-child").textContent.includes("✅ 自動")`)
	b.click(`article:last-child [data-id="try"]`)
	b.await(`document.querySelector("article:last-child").textContent.includes("🧪")`)
	assert.Contains(t, b.newestText(), "命運 18 → 21")
	b.shoot("tried")
}

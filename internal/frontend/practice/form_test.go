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

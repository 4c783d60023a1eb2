package practice

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/browsertest"
	"shinpan/internal/text"
)

// tab is real Chromium on the page.
type tab struct {
	*site
	ctx context.Context
	// searched counts the searches for a secret in what a player's seat was sent.
	searched atomic.Int64
	// x and y are where the last click was.
	x, y float64
}

func TestMain(m *testing.M) { browsertest.Main(m) }

func newTab(t *testing.T, lang text.Lang, width, height int64) *tab {
	b := &tab{site: newSite(t, lang)}
	server := httptest.NewServer(http.HandlerFunc(b.watch))
	t.Cleanup(server.Close)
	b.ctx = browsertest.Tab(t, width, height)
	b.do(chromedp.Navigate(server.URL), chromedp.WaitVisible(chromedp.CSS(".sample")))
	return b
}

// aroundName matches the words that a game puts around a secret's own name.
var aroundName = regexp.MustCompile(`^.*《|》.*$`)

// watch looks for the battle's secrets in everything that is sent to a player's seat.
func (b *tab) watch(w http.ResponseWriter, r *http.Request) {
	sent := httptest.NewRecorder()
	b.ServeHTTP(sent, r)
	t, err := b.bot.Tables.Read(place(1))
	if seat := r.URL.Query().Get("seat"); assert.NoError(b.t, err) && t.Battle != nil && seat != "" && seat != string(gm) {
		for _, secret := range t.Battle.Secrets() {
			b.searched.Add(1)
			assert.NotContains(b.t, sent.Body.String(), aroundName.ReplaceAllString(secret.Name.JA, ""), r.URL.String())
		}
	}
	maps.Copy(w.Header(), sent.Header())
	w.WriteHeader(sent.Code)
	_, _ = sent.Body.WriteTo(w)
}

// do carries the steps out, and waits for the page to finish what they set off.
func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
	b.await(`document.body.ariaBusy == "false"`)
	require.Empty(b.t, b.read(`document.getElementById("trouble").textContent`))
}

func (b *tab) await(condition string) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool](condition, chromedp.WithPollingInterval(5*time.Millisecond)))
	require.NoError(b.t, err, condition)
}

func (b *tab) read(expression string) string {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	require.NoError(b.t, err, expression)
	return value
}

const picturesLoaded = `[...document.images].every((image) => image.complete)`

// click puts the mouse on the last element that matches, away from the last click so as to be no double tap.
func (b *tab) click(selector string) {
	b.t.Helper()
	b.await(picturesLoaded)
	_, err := fmt.Sscan(b.read(fmt.Sprintf(`((element) => {
		element.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = element.getBoundingClientRect();
		const farther = (from, low, high) => from > (low + high) / 2 ? low + 5 : high - 5;
		return farther(%f, box.left, box.right) + " " + farther(%f, box.top, box.bottom);
	})([...document.querySelectorAll(%q)].at(-1))`, b.x, b.y, selector)), &b.x, &b.y)
	require.NoError(b.t, err)
	b.do(chromedp.MouseClickXY(b.x, b.y))
}

func (b *tab) keys(keys string) { b.t.Helper(); b.do(chromedp.KeyEvent(keys)) }

func (b *tab) newestText() string {
	return b.read(`document.querySelector("article:last-child").textContent`)
}

// shoot checks that the page fits its width. With SHINPAN_PICTURES set, it saves a screenshot there.
func (b *tab) shoot(name string) {
	b.await(picturesLoaded)
	assert.Equal(b.t, "true", b.read(`[...document.querySelectorAll("html, #scroller, #lobby")].every((e) => e.scrollWidth <= e.clientWidth)`), name)
	if folder := os.Getenv("SHINPAN_PICTURES"); folder != "" {
		picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		require.NoError(b.t, err)
		require.NoError(b.t, os.WriteFile(filepath.Join(folder, "practice-"+name+".png"), picture, 0o644))
	}
}

func TestOnAWideScreenTheBoardStandsBesideTheMessages(t *testing.T) {
	b := newTab(t, text.JA, 1366, 800)
	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	require.NoError(t, err)
	b.shoot("lobby")
	b.click(`.sample[data-id="circus"]`)
	b.shoot("wide")
	b.await(`document.querySelector(".board img").naturalWidth > 0`)
	assert.Equal(t, "true", b.read(`document.querySelector(".board img").x >= document.querySelector(".board p").getBoundingClientRect().right`))

	before := b.newestText()
	b.do(chromedp.Reload(), chromedp.WaitVisible(chromedp.CSS("article")))
	assert.Equal(t, before, b.newestText(), "after a reload")
	b.click("#to-other-lang")
	assert.Equal(t, "Shinpan practice", b.read("document.title"))
	assert.Contains(t, b.read(`document.querySelector(".board img").alt`), "The Circus with No Last Act")
}

func TestTheKeyboardIsEnough(t *testing.T) {
	b := newTab(t, text.EN, 1000, 760)
	b.keys(kb.Tab + kb.Tab + kb.Enter)
	assert.Equal(t, "true", b.read(`document.activeElement.matches(".board button")`))

	b.keys("/ro")
	b.await(`document.querySelector("#suggestions strong")?.textContent.startsWith("/ro") && !suggestions.children[3]`)
	b.shoot("suggestions")
	b.keys(kb.ArrowDown + kb.Enter)
	assert.Regexp(t, `^/ro.* $`, b.read("line.value"))

	const markup = `<img src=x onerror=alert(1)>**a**`
	b.read(`line.value = ""`)
	b.keys(`/say "` + markup + `"` + kb.Enter)
	assert.Contains(t, b.newestText(), markup)
	assert.Empty(t, b.read("line.value"))

	b.keys("/nonsense" + kb.Enter)
	assert.Contains(t, b.newestText(), "Only you can see this")
	assert.Equal(t, "/nonsense", b.read("line.value"), "a refused command stays")

	b.do(chromedp.KeyEvent("1", chromedp.KeyModifiers(kb.ModifierAlt)))
	assert.Equal(t, "gm", b.read(`document.querySelector('[aria-pressed="true"]').dataset.id`))
	assert.NotContains(t, b.read("messages.textContent"), "nonsense")
}

func TestWhatIsBuiltHereExportsAsAPack(t *testing.T) {
	b := newTab(t, text.EN, 375, 740)
	b.click("#to-channel")
	b.keys("/character new" + kb.Enter)
	b.click(`[data-id="new:irisbane"]`)
	b.keys("Kaede")
	b.shoot("form")
	b.click("dialog .primary")
	assert.Contains(t, b.newestText(), "Kaede")

	upload := filepath.Join(t.TempDir(), "my party.yaml")
	require.NoError(t, os.WriteFile(upload, []byte("system: irisbane\ncharacters: [{id: rin, name: Rin, fate: 37, barrier: 2, rhythm: 4}]"), 0o600))
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{upload}))
	b.keys("/pack import" + kb.Enter)
	b.await(`document.querySelector("article:last-child option[value$=rin]") != null`)
	b.do(chromedp.Focus(chromedp.CSS("article:last-child select")))
	b.keys(kb.ArrowDown + kb.Enter)
	assert.Contains(t, b.newestText(), "37")

	b.keys("/pack export" + kb.Enter)
	exported := b.request(strings.TrimPrefix(b.read(`document.querySelector("a[download]").getAttribute("href")`), "api/"), "")
	assert.Contains(t, exported.Body.String(), "Kaede")
	assert.Contains(t, exported.Body.String(), "Rin")
	assert.Equal(t, "attachment; filename=irisbane.yaml", exported.Header().Get("Content-Disposition"))
}

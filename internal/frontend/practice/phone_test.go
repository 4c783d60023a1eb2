package practice

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/commands/battle/view"
	"shinpan/internal/text"
	"shinpan/store/table"
)

func newPhone(t *testing.T) *tab { return newTab(t, text.JA, 390, 720) }

func (b *tab) seat() string {
	return b.read(`document.querySelector('[aria-pressed="true"]').dataset.id`)
}

// wanted lists how the ids of the buttons worth pressing start, the best first: attack and reroll
// when that is possible, and otherwise let things happen.
var wanted = []string{
	"skill:once-more", "skill:redeliver", "skill:not-yet", "skill:pay-back", "skill:full-swing", "die:", "option:", "line:",
	"barrier:2", "take", "keep", "roll", "pass", "main", "slow", "front", "shaken", "done", "owner", "piece:",
	"strike:", "again", "aim:", "advance:", "guard-end", "agree", "wish", "close", "panel", "end",
}

// nextButton picks from the newest message, and opens the panel only from the board.
func (b *tab) nextButton() string {
	ids := strings.Fields(b.read(`[...document.querySelectorAll("article:last-child button")].map((b) => b.dataset.id).join(" ")`))
	for _, start := range wanted {
		for _, id := range ids {
			if strings.HasPrefix(id, start) {
				return id
			}
		}
	}
	b.t.Fatalf("nothing is worth pressing in %s", b.newestText())
	return ""
}

// inView is whether the newest message holds some words, and their last showing is on the screen.
func (b *tab) inView(words string) bool {
	return b.read(fmt.Sprintf(`((words) => {
		const p = document.querySelector("article:last-child p"), screen = scroller.getBoundingClientRect();
		let at = p.textContent.lastIndexOf(words);
		if (at < 0) return false;
		const nodes = document.createTreeWalker(p, NodeFilter.SHOW_TEXT), range = new Range();
		while (at >= nodes.nextNode().length) at -= nodes.currentNode.length;
		range.setStart(nodes.currentNode, at);
		range.setEnd(p, p.childNodes.length);
		const box = range.getBoundingClientRect();
		return box.top >= screen.top && box.bottom <= screen.bottom;
	})(%q)`, words)) == "true"
}

const buttonsInView = `[...document.querySelectorAll("article:last-child button")].every((button) => {
	const box = button.getBoundingClientRect(), screen = scroller.getBoundingClientRect();
	return box.top >= screen.top && box.bottom <= screen.bottom;
})`

const buttonsAreTall = `[...document.querySelectorAll("button")].every((button) => !button.offsetParent || button.offsetHeight >= 44)`

// linesAlwaysInView is how much of a long result must be on the screen, from its end.
const linesAlwaysInView = 6

// checkScreen looks for the result of a press, the question that follows and its buttons. It
// reports whether all of the result is in view.
func (b *tab) checkScreen(result []string) bool {
	b.await(picturesLoaded)
	screen := b.newestText()
	require.Equal(b.t, "true", b.read(buttonsInView), screen)
	require.Equal(b.t, "true", b.read(buttonsAreTall), screen)
	for _, question := range view.Questions(b.bot.Read()) {
		if asks := text.Plain(question.Asks, text.JA); strings.Contains(screen, asks) && b.inView(asks) {
			screen = ""
		}
	}
	require.True(b.t, screen == "" || !b.bot.Read().Running(), "no question is in view: %s", screen)
	if len(result) == 0 {
		return true
	}
	require.True(b.t, b.inView(strings.Join(result[max(0, len(result)-linesAlwaysInView):], "\n")), "%q is not in view: %s", result, b.newestText())
	return b.inView(strings.Join(result, "\n"))
}

// said returns the public lines that have been logged since Logged was as given.
func (b *tab) said(logged int) (lines []string) {
	missed, err := b.bot.Read().Missed(table.LastActed{Logged: logged})
	require.NoError(b.t, err)
	for _, line := range missed {
		lines = append(lines, line.Text.JA)
	}
	return lines
}

func TestOnAPhoneEveryResultStandsNextToItsButtons(t *testing.T) {
	type scene struct{ sample, setUp string }
	scenes := map[string]scene{"circus-won": {"circus", "/gm set boss fate 10"}, "clock-tower": {sample: "clock-tower"}}
	if os.Getenv("SHINPAN_LONG") == "1" {
		for _, sample := range []string{"circus", "lighthouse", "toll-bridge"} {
			scenes[sample] = scene{sample: sample}
		}
	}
	for name, battle := range scenes {
		t.Run(name, func(t *testing.T) {
			b := newPhone(t)
			b.click(`.sample[data-id="` + battle.sample + `"]`)
			if battle.setUp != "" {
				require.False(t, b.say("gm", battle.setUp).Refused)
				b.do(chromedp.Reload(), chromedp.WaitVisible(chromedp.CSS("article")))
			}
			presses, whole := 0, 0
			for ; b.bot.Read().Running(); presses++ {
				require.Less(t, presses, 400, b.newestText())
				logged, id := b.bot.Read().Logged, b.nextButton()
				b.click(`article:last-child [data-id="` + id + `"]`)
				if id == "wish" {
					b.keys("幕を下ろす")
					b.click("dialog[open] .primary")
				}
				if presses%8 == 5 {
					b.shoot(name + "-" + strconv.Itoa(presses))
				}
				if b.checkScreen(b.said(logged)) {
					whole++
				} else {
					b.shoot(name + "-long-" + strconv.Itoa(presses))
				}
				require.NotEqual(t, "gm", b.seat())
			}
			b.shoot(name + "-over")
			core := b.bot.Read().Battle.Base()
			t.Logf("%s won in round %d; all of the result was in view after %d of %d presses", core.Winner, core.Round, whole, presses)
			assert.NotEmpty(t, core.Winner)
			assert.Positive(t, b.searched.Load())
			assert.Contains(t, b.newestText(), "次の戦闘へ")
		})
	}
}

func TestADoubleTapEndsOneTurn(t *testing.T) {
	b := newPhone(t)
	b.click(`.sample[data-id="toll-bridge"]`)
	// Both taps are sent from within the page, so that a busy machine cannot part them.
	b.read(`(() => {
		const taps = [1, 2].map((detail) => new MouseEvent("click", {detail, clientX: 50, clientY: 600}));
		const tap = () => document.querySelector('.board [data-id="end"]').dispatchEvent(taps.shift());
		tap();
		new MutationObserver(() => taps.length && document.body.ariaBusy == "false" && (window.tapped = tap()))
			.observe(document.body, {attributes: true});
	})()`)
	b.await(`window.tapped && document.body.ariaBusy == "false"`)
	assert.EqualValues(t, "hibari", b.bot.Read().Battle.Turn())
	assert.Equal(t, "p3", b.seat())
}

func TestTheSeatIsNeverTakenFromTheGMOrGivenUnasked(t *testing.T) {
	b := newPhone(t)
	b.click("#auto")
	b.click(`.sample[data-id="circus"]`)
	b.keys("/enemy act jeers" + kb.Enter)
	assert.Equal(t, "gm", b.seat())
	b.shoot("gm")

	b.keys("/gm turn akari" + kb.Enter)
	b.click("#to-seat")
	require.Equal(t, "p1", b.seat())
	b.click(`.board [data-id="end"]`)
	require.Equal(t, "p2", b.seat())
	b.keys("/turn end" + kb.Enter)
	assert.Equal(t, "p2", b.seat())
	assert.Contains(t, b.read(`document.getElementById("to-seat").textContent`), "GM")
}

func TestASavedBattleIsOfferedAndLeavingItAsksFirst(t *testing.T) {
	b := newPhone(t)
	b.click(`.sample[data-id="circus"]`)
	b.click("#to-lobby")
	assert.Contains(t, b.read("resume.textContent"), "終幕のないサーカス")
	b.shoot("saved")
	b.click(`.sample[data-id="toll-bridge"]`)
	b.shoot("leave")
	b.click("dialog[open] button:not(.danger)")
	b.click("#resume")
	assert.Contains(t, b.read(`document.querySelector(".board img").alt`), "終幕のないサーカス")

	b.click("#to-lobby")
	b.click(`.sample[data-id="toll-bridge"]`)
	b.click("dialog[open] .danger")
	b.await(`document.querySelector(".board img")?.alt.includes("にせ関所の橋")`)
}

func TestOnAPhoneAPlayerAppliesACardByHand(t *testing.T) {
	b := newPhone(t)
	b.click(`.sample[data-id="circus"]`)
	press := func(ids ...string) {
		for _, id := range ids {
			b.click(`article:last-child [data-id="` + id + `"]`)
		}
	}
	require.False(t, b.say("gm", "/gm turn akari").Refused)
	b.keys("/card 焚きつけ" + kb.Enter)
	press("by-hand")
	b.keys("/skill 焚きつけ" + kb.Enter)
	press("adjust")
	b.shoot("by-hand-whom")
	assert.True(t, b.inView("《焚きつけ》"), b.newestText())

	press("piece:d1", "damage:2", "mark")
	b.keys("炎上")
	b.shoot("by-hand-form")
	b.click("dialog[open] .primary")
	b.shoot("by-hand")
	assert.True(t, b.inView("「炎上」になりました"), b.newestText())
	assert.Equal(t, "true", b.read(buttonsInView))
	assert.Contains(t, b.read(`[...document.querySelectorAll(".board img")].at(-1).alt`), "炎上")
}

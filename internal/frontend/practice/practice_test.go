package practice

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

const host = "127.0.0.1:7466"

// site is the page's server over the whole bot.
type site struct {
	http.Handler
	t   *testing.T
	bot *playtest.Table
}

func newSite(t *testing.T, lang text.Lang) *site {
	s := &site{t: t, bot: playtest.Open(t, playtest.Options{Lang: lang, Seed: 1})}
	s.start(lang)
	return s
}

func (s *site) start(lang text.Lang) {
	var err error
	s.Handler, err = New(s.t.Context(), s.bot.App, s.bot.Dice, s.bot.Clock, lang)
	require.NoError(s.t, err)
}

// request posts body to the API, or gets if it is empty.
func (s *site) request(path, body string) *httptest.ResponseRecorder {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequest(method, "http://"+host+"/api/"+path, strings.NewReader(body)))
	return response
}

func ask[T any](s *site, path, body string) (answer T) {
	s.t.Helper()
	response := s.request(path, body)
	require.Equal(s.t, http.StatusOK, response.Code, response.Body.String())
	require.NoError(s.t, json.Unmarshal(response.Body.Bytes(), &answer))
	require.NotContains(s.t, response.Body.String(), text.Missing)
	return answer
}

func (s *site) open(sample string) {
	require.False(s.t, ask[outcome](s, "samples", `{"sample":"`+sample+`"}`).Refused)
}

func (s *site) say(seat, line string) outcome {
	return ask[outcome](s, "commands?seat="+seat, playtest.JSON(s.t, typed{Line: line}))
}

func (s *site) channel(seat string) channelView { return ask[channelView](s, "channel?seat="+seat, "") }

func (s *site) newest(seat string) message {
	messages := s.channel(seat).Messages
	return messages[len(messages)-1]
}

func (s *site) board() message {
	messages := s.channel("p1").Messages
	return messages[slices.IndexFunc(messages, func(m message) bool { return m.Board })]
}

func (m message) words() (all string) {
	for _, span := range m.Text {
		all += span.Text
	}
	return all
}

func TestEverySampleOpensInRoundOne(t *testing.T) {
	s := newSite(t, text.JA)
	games := ask[pageView](s, "page", "").Games
	require.Len(t, games, 2)
	for _, game := range games {
		for _, sample := range game.Samples {
			opened := ask[outcome](s, "samples?lang=en", playtest.JSON(t, opening{sample.ID, true}))
			require.False(t, opened.Refused)
			assert.Contains(t, strings.ToLower(s.board().Alt), "round 1", sample.ID)

			seats := s.channel("gm").Seats
			for i, name := range sample.Party {
				assert.Equal(t, name, seats[1+i].Name)
			}
			assert.False(t, seats[0].Awaited, "the bot runs the enemies")
			assert.True(t, slices.ContainsFunc(seats, func(s seat) bool { return s.Awaited }))
			assert.Equal(t, "空席", seats[len(seats)-1].Name)
		}
	}
}

func TestAPlayerGetsNothingOfTheGMs(t *testing.T) {
	s := newSite(t, text.JA)
	s.open("circus")
	assert.Empty(t, ask[pageView](s, "page?seat=p1", "").Games)

	for line, part := range map[string]string{"/battle log": "files/1", "/encounter test circus": "picture", "/gm tools": ""} {
		require.False(t, s.say("gm", line).Refused, line)
		private := s.newest("gm")
		require.True(t, private.Private)
		for _, seat := range []string{"p1", "p4", "nobody"} {
			assert.False(t, slices.ContainsFunc(s.channel(seat).Messages, func(m message) bool { return m.Private }))
		}
		path, body := fmt.Sprintf("messages/%d/%s", private.ID, part), ""
		if part == "" {
			path, body = "presses", playtest.JSON(t, pressed{Message: private.ID, Token: private.Rows[0].Buttons[0].Token})
		}
		assert.Equal(t, http.StatusNotFound, s.request(path+"?seat=p1", body).Code, line)
		assert.Equal(t, http.StatusOK, s.request(path+"?seat=gm", body).Code, line)
	}
}

func TestConcurrentSeatsAllCount(t *testing.T) {
	s := newSite(t, text.EN)
	s.open("toll-bridge")
	picture := fmt.Sprintf("messages/%d/picture?seat=p1", s.board().ID)
	var tabs sync.WaitGroup
	for _, seat := range []string{"gm", "p1", "p2", "p3"} {
		tabs.Go(func() {
			s.request(picture, "")
			for path, body := range map[string]string{"channel": "", "suggestions": `{"line":"/attack "}`, "commands": `{"line":"/say from-` + seat + `"}`} {
				assert.Equal(t, http.StatusOK, s.request(path+"?seat="+seat, body).Code, path)
			}
		})
	}
	tabs.Wait()
	assert.Equal(t, 4, strings.Count(s.request("channel?seat=p1", "").Body.String(), "from-"))
}

func TestAReplyNamesItsCommandButNoValues(t *testing.T) {
	s := newSite(t, text.EN)
	s.open("circus")
	s.say("gm", "/enemy act spotlight akari")
	assert.Equal(t, "gm used /enemy act", s.board().Cause)

	s.say("gm", "/gm set boss fate 0")
	require.False(t, s.say("p2", "/judgment pause").Refused)
	assert.Empty(t, s.board().Cause)
}

func TestDiceCanBeSet(t *testing.T) {
	s := newSite(t, text.EN)
	s.say("p1", "dice 6 5")
	s.say("p1", "/roll 2d6")
	assert.Contains(t, s.newest("p2").words(), "11[6,5]")
	assert.True(t, s.say("p1", "dice six").Refused)
	assert.Contains(t, s.newest("p1").words(), "not the face of a die")
}

func TestSuggestions(t *testing.T) {
	s := newSite(t, text.EN)
	for line, want := range map[string]string{
		"/":                          "/battle start ",
		"/battle st":                 "/battle start ",
		"／戦闘":                        "/battle start ",
		"/battle start ":             "/battle start encounter:circus ",
		"/battle start Circ":         "/battle start encounter:circus ",
		"/battle start encounter:ci": "/battle start encounter:circus ",
		"/battle start circus s":     "/battle start circus say:",
		"/gm language e":             "/gm language language:en ",
		"/gm odds on:f":              "/gm odds on:false ",
	} {
		var lines []string
		for _, found := range ask[[]suggestion](s, "suggestions", playtest.JSON(t, typed{Line: line})) {
			lines = append(lines, found.Line)
		}
		assert.Contains(t, lines, want, line)
	}
	for _, line := range []string{"", "/nonsense", `/say "open`} {
		assert.Equal(t, []suggestion{}, ask[[]suggestion](s, "suggestions", playtest.JSON(t, typed{Line: line})), line)
	}
}

func TestQuotedValuesReadBack(t *testing.T) {
	channel := newSite(t, text.EN).bot.Channel
	for _, value := range []string{"plain", "two words", "全角　空白", `"a" \n`} {
		request, err := channel.Typed(gm, "/roll dice:"+quoted(value), nil)
		require.NoError(t, err)
		assert.Equal(t, value, request.Values["dice"])
	}
}

func TestARestartResumesTheLastBattle(t *testing.T) {
	s := newSite(t, text.EN)
	s.open("circus")
	s.open("toll-bridge")
	before, revision := s.board().Alt, s.channel("gm").Revision
	assert.Equal(t, http.StatusNoContent, s.request("channel?after="+revision, "").Code)

	s.bot.Restart()
	s.start(text.EN)
	assert.Equal(t, before, s.board().Alt)
	assert.Equal(t, http.StatusOK, s.request("channel?after="+revision, "").Code)
}

func TestBadRequestsAreExplained(t *testing.T) {
	s := newSite(t, text.EN)
	for _, bad := range []struct{ path, body, why string }{
		{"commands", "{", "cannot be read"},
		{"commands", `{"line":"` + strings.Repeat("a", maxBody), "up to 10 MiB"},
		{"samples", `{"sample":"none"}`, "no longer showing"},
		{"presses", `{"message":1}`, "no longer showing"},
		{"messages/x/files/-1", "", "no longer showing"},
	} {
		response := s.request(bad.path, bad.body)
		assert.Equal(t, 4, response.Code/100)
		assert.Contains(t, response.Body.String(), bad.why)
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	s := newSite(t, text.EN)
	for _, c := range []struct {
		host, path, origin, site string
		status                   int
	}{
		{host: "localhost:7466", status: http.StatusOK},
		{host: "[::1]:7466", origin: "http://[::1]:7466", site: "same-origin", status: http.StatusOK},
		{path: "/", site: "cross-site", status: http.StatusOK},
		{host: "example.test:7466", status: http.StatusForbidden},
		{host: "127.0.0.1.example.test", path: "/", status: http.StatusForbidden},
		{origin: "http://example.test", status: http.StatusForbidden},
		{origin: "http://127.0.0.1:9", status: http.StatusForbidden},
		{origin: "null", status: http.StatusForbidden},
		{site: "cross-site", status: http.StatusForbidden},
		{site: "same-site", status: http.StatusForbidden},
	} {
		request := httptest.NewRequest(http.MethodGet, "http://"+cmp.Or(c.host, host)+cmp.Or(c.path, "/api/channel"), nil)
		request.Header = http.Header{"Origin": {c.origin}, "Sec-Fetch-Site": {c.site}, "Sec-Fetch-Mode": {"navigate"}}
		response := httptest.NewRecorder()
		s.ServeHTTP(response, request)
		assert.Equal(t, c.status, response.Code, "%+v", c)
	}
}

func TestItListensOnLoopbackAlone(t *testing.T) {
	for _, address := range []string{"0.0.0.0:0", "[::]:0", "8080"} {
		_, err := Listen(address)
		assert.ErrorContains(t, err, "loopback address")
	}
	listener, err := Listen(":0")
	require.NoError(t, err)
	_, err = Listen(listener.Addr().String())
	assert.ErrorContains(t, err, "another port")

	var out bytes.Buffer
	ctx, stop := context.WithCancel(t.Context())
	stop()
	require.NoError(t, Serve(ctx, listener, http.NotFoundHandler(), &out, text.EN))
	assert.Regexp(t, `Open http://127\.0\.0\.1:\d+/ `, out.String())
}

func TestPeopleFromTheTerminalKeepTheirSeats(t *testing.T) {
	s := newSite(t, text.EN)
	s.bot.Do("host: /battle start circus", "alice: /join akari")
	s.start(text.EN)
	names := map[chat.UserID]string{}
	for _, seat := range s.channel("alice").Seats {
		names[seat.ID] = seat.Name
	}
	assert.Subset(t, names, map[chat.UserID]string{"host": "GM", "alice": "Akari"})
	assert.False(t, s.say("alice", "/entry 3").Refused)
}

func (s *site) press(seat, id string) outcome {
	s.t.Helper()
	newest := s.newest(seat)
	for _, row := range newest.Rows {
		for _, button := range row.Buttons {
			if button.ID == id {
				return ask[outcome](s, "presses?seat="+seat, playtest.JSON(s.t, pressed{Message: newest.ID, Token: button.Token}))
			}
		}
	}
	s.t.Fatalf("no button %s in %+v", id, newest)
	return outcome{}
}

func TestOnePersonAloneCanUndoAndRest(t *testing.T) {
	s := newSite(t, text.EN)
	require.False(t, ask[outcome](s, "samples", playtest.JSON(t, opening{"toll-bridge", true})).Refused)
	require.False(t, s.say("p1", "/turn end").Refused)
	require.False(t, s.say("p2", "/undo").Refused)
	assert.EqualValues(t, "tsubaki", s.bot.Read().Battle.Turn())
	assert.True(t, s.say("p1", "/gm set tsubaki hp 1").Refused, "the GM's other powers stay the GM's")

	s.say("gm", "/gm set tsubaki hp 1")
	s.say("gm", "/battle end")
	require.False(t, s.press("p1", "kind:sleep").Refused)
	assert.Contains(t, s.board().Alt, "HP 52/52")
	require.False(t, s.press("p1", "kind:sleep").Refused)
	assert.Contains(t, s.newest("p1").words(), "would change nothing")
	require.False(t, s.press("p1", "confirm").Refused)
	assert.False(t, s.say("p1", "/rest day").Refused)
}

func TestOnlyRealSeatsAreGivenAPiece(t *testing.T) {
	s := newSite(t, text.JA)
	s.open("circus")
	assert.True(t, s.say("gm", "/gm give akari だれか").Refused)
	assert.Contains(t, s.newest("gm").words(), "p2（紬）")
	require.False(t, s.say("gm", "/gm give akari 紬").Refused)
	assert.EqualValues(t, "p2", s.bot.Read().Runner("akari"))
}

func TestChoicesCanBeTypedInJapanese(t *testing.T) {
	s := newSite(t, text.JA)
	s.open("circus")
	for _, line := range []string{"/gm ダイス 手元で振る", "/gm 確率 オフ", "/gm 言語 日本語", "/ヘルプ ダイス"} {
		assert.False(t, s.say("gm", line).Refused, line)
	}
	assert.Contains(t, s.newest("gm").words(), "/roll")
	assert.True(t, s.bot.Read().PhysicalDice && s.bot.Read().NoOdds)
}

package discord_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

func TestCommandBecomesARequest(t *testing.T) {
	r := connected(t, neverDefer)
	requests := make(chan chat.Request, 1)
	r.on(func(request chat.Request) chat.Reply { requests <- request; return chat.Say(private("ok")) })
	thread := r.channel.Thread()
	gm, bob := thread.User("gm"), thread.User("bob")
	gm.Manager = true

	gm.Run("act", "word", "剣", "number", "-3", "flag", "true", "who", bob, "where", r.channel,
		"file", discordtest.File{Name: "pack.yaml", Data: []byte("0123456789")})
	got := <-requests
	assert.Equal(t, chat.Place{Guild: chat.GuildID(thread.Guild), Channel: chat.ChannelID(thread.ID)}, got.Place)
	assert.Equal(t, chat.User{ID: chat.UserID(gm.ID), Name: "gm"}, got.User)
	assert.Equal(t, map[string]string{"word": "剣", "number": "-3", "flag": "true", "who": bob.ID, "where": r.channel.ID}, got.Values)
	assert.Equal(t, "bob", got.Names[chat.UserID(bob.ID)])
	assert.Equal(t, text.JA, got.Lang)
	assert.True(t, got.Manager)
	data, err := got.Files["file"].Read(t.Context(), 4)
	require.NoError(t, err)
	assert.Equal(t, "01234", string(data))

	r.alice.Run("battle rest", "hours", "8")
	got = <-requests
	assert.Equal(t, "battle rest", got.Command)
	assert.Equal(t, text.EN, got.Lang)
	assert.False(t, got.Manager)
	r.Until("the invite link", func() bool {
		return strings.Contains(r.output.String(), "client_id=2&scope=bot+applications.commands&permissions=274877959168")
	})
}

func TestMenuOpensAFormThatReplacesItsMessage(t *testing.T) {
	r := connected(t, neverDefer)
	long := text.Literal(strings.Repeat("長", 300))
	r.on(func(request chat.Request) chat.Reply {
		switch request.Kind {
		case chat.Pressed:
			return chat.Reply{Form: &chat.Form{Token: "form", Title: long, Fields: []chat.Field{
				{Name: "name", Label: long, Hint: long, Value: request.Picked, MaxLength: 2}, {Name: "notes", Paragraph: true},
			}}}
		case chat.Submitted:
			return chat.Say(request.Whisper(text.Literal(request.Values["name"] + request.Values["notes"])))
		}
		menu := &chat.Menu{Token: "menu", Hint: long, Items: []chat.MenuItem{{Value: "aoi", Label: long, Note: long}}}
		return chat.Say(request.Whisper(nil, chat.Row{Menu: menu}, chat.Row{}, chat.Row{Buttons: []chat.Button{{Token: "b", Label: long}}}))
	})
	r.alice.Run("act")
	r.alice.Pick("menu", "aoi").Form().Submit(map[string]string{"notes": "!"})
	seen := r.alice.Sees()
	require.Len(t, seen, 1)
	assert.Equal(t, "aoi!", seen[0].Words())
	assert.Empty(t, seen[0].Controls())
}

func TestSuggestionsKeepWithinLimits(t *testing.T) {
	r := connected(t, neverDefer)
	r.on(func(request chat.Request) chat.Reply {
		suggestions := []chat.Suggestion{{Value: strings.Repeat("x", 101)}}
		for n := range 30 {
			suggestions = append(suggestions, chat.Suggestion{Value: fmt.Sprint(request.Values[request.Focused], n)})
		}
		return chat.Reply{Suggestions: suggestions}
	})
	choices := r.alice.Suggest("act", "word", "w").Choices()
	require.Len(t, choices, 25)
	assert.Equal(t, "w0", choices[0].Value)
	assert.InDelta(t, 40, r.alice.Suggest("act", "number", "4").Choices()[0].Value, 0)
	none := r.alice.Suggest("act", "number", "not a number")
	assert.Equal(t, 8, callbackOf(none))
	assert.Empty(t, none.Choices())
}

func TestOnlyTheAwaitedUserIsPinged(t *testing.T) {
	r := connected(t, neverDefer)
	bob := r.channel.User("bob")
	message := board(text.Words(text.Literal("@everyone <@"+bob.ID+">"), text.Mention{ID: bob.ID}))
	message.Status, message.Pings = text.Mention{ID: r.alice.ID}, []chat.UserID{chat.UserID(r.alice.ID), chat.UserID(r.alice.ID)}
	r.say(message)
	bob.Run("act")
	assert.Equal(t, []string{r.alice.ID}, r.channel.Last().Pings)
}

func TestLongTextIsSplitOrAttached(t *testing.T) {
	r := connected(t, neverDefer)
	lines := func(n int) string { return strings.Repeat(strings.Repeat("あ", 99)+"\n", n) }
	r.say(board(text.Literal(lines(50) + "end")))
	r.alice.Run("act")
	require.Len(t, r.public(), 3)
	assert.Equal(t, lines(50)+"end\nwaiting", strings.Join(r.public(), "\n"))
	assert.Len(t, r.channel.Last().Controls(), 1)

	r.say(private(lines(500)))
	x := r.alice.Run("act")
	assert.True(t, x.Private())
	require.Len(t, x.Messages(), 2)
	assert.Equal(t, lines(500), string(x.Messages()[1].Files[0].Data))
}

func TestSplitKeepsEveryCharacterWithinTheLimit(t *testing.T) {
	blanks := strings.NewReplacer("\n", "", " ", "")
	rapid.Check(t, func(t *rapid.T) {
		s := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"a", "😀", "\n", " ", ",", `\*`, `\\`})).Draw(t, "pieces"), "")
		parts := discord.Split(s, 5)
		for _, part := range parts {
			require.LessOrEqual(t, text.Length(part), 5)
			require.Zero(t, (len(part)-len(strings.TrimRight(part, `\`)))%2, "an escape is cut")
		}
		require.Equal(t, blanks.Replace(s), blanks.Replace(strings.Join(parts, "")))
	})
}

func TestPrivateStaysPrivateAndPublicGoesPublic(t *testing.T) {
	secret, open := private("SECRET", button("panel")), board(text.Literal("news"))
	replies := map[string]chat.Reply{
		"private": chat.Say(secret), "public": chat.Say(open),
		"private first": chat.Say(secret, open), "public first": chat.Say(open, secret),
	}
	ways := map[string]func(discordtest.User) *discordtest.Exchange{
		"command":        func(u discordtest.User) *discordtest.Exchange { return u.Run("act") },
		"public button":  func(u discordtest.User) *discordtest.Exchange { return u.Press("next") },
		"private button": func(u discordtest.User) *discordtest.Exchange { return u.Press("panel") },
	}
	for name, reply := range replies {
		for way, act := range ways {
			for _, deferred := range []bool{false, true} {
				t.Run(fmt.Sprint(name, "/", way, "/deferred=", deferred), func(t *testing.T) {
					r := connected(t, map[bool]time.Duration{false: neverDefer, true: deferSoon}[deferred])
					r.say(board(text.Literal("start")), private("mine", button("panel")))
					r.alice.Run("act")

					release := r.stalled(reply)
					x := act(r.alice.Hasty())
					if deferred {
						<-x.Attempted()
					}
					release()
					x.Wait()
					for _, version := range r.channel.History() {
						assert.True(t, version.Private() || !strings.Contains(version.Words(), "SECRET"))
					}
					assert.Equal(t, name != "public", strings.Contains(x.Text(), "SECRET"))
					assert.Equal(t, name != "private", strings.Contains(r.channel.Last().Words(), "news"))
					for _, message := range r.alice.Sees() {
						assert.False(t, message.Thinking || message.Words() == "Done.", "a placeholder is left")
					}
				})
			}
		}
	}
}

func TestDetachedMessageNamesNobody(t *testing.T) {
	r := connected(t, neverDefer)
	other := r.channel.Sibling()
	pause := chat.Message{Lang: text.EN, Detached: true, Body: text.Literal("a pause")}
	r.say(pause)
	r.alice.Run("act")
	assert.Equal(t, []string{"a pause"}, r.public())
	assert.False(t, r.channel.Last().NamesUser())

	r.channel.Deny(discordtest.SendMessages)
	refused := r.alice.Run("act")
	assert.True(t, refused.Private())
	assert.Contains(t, refused.Text(), "Send Messages")

	pause.Channel = chat.ChannelID(other.ID)
	r.say(pause, private("moved"))
	assert.Equal(t, "moved", r.alice.Run("act").Text())
	assert.Equal(t, "a pause", other.Last().Words())
}

func TestSlowWorkReplacesItsMessageAndHoldsUpNobody(t *testing.T) {
	r := connected(t, neverDefer)
	finish := make(chan struct{})
	r.on(func(chat.Request) chat.Reply {
		return chat.Reply{Messages: []chat.Message{private("working")}, Later: func(context.Context) chat.Message {
			<-finish
			return chat.Message{Lang: text.EN, Body: text.Literal("SECRET result"), Files: []chat.File{{Name: "a.txt", Data: []byte("a")}}}
		}}
	})
	slow := r.alice.Hasty().Run("act")
	<-slow.Attempted()
	r.say(board(text.Literal("meanwhile")))
	<-r.alice.Hasty().Run("act").Attempted()
	close(finish)
	slow.Wait()
	result, _ := slow.Original()
	assert.Equal(t, "SECRET result", result.Words())
	assert.Len(t, result.Files, 1)
	assert.Equal(t, []string{"meanwhile\nwaiting"}, r.public())
}

func TestWhatCannotBeDeferredIsStillAnswered(t *testing.T) {
	r := connected(t, deferSoon)
	release := r.stalled(chat.Reply{Form: &chat.Form{Token: "form", Fields: []chat.Field{{Name: "name"}}}})
	form, typing := r.alice.Hasty().Run("act"), r.alice.Hasty().Suggest("act", "word", "")
	<-form.Attempted()
	<-typing.Attempted()
	release()
	assert.Contains(t, form.Wait().Text(), "try again")
	assert.Equal(t, 8, callbackOf(typing))
}

func TestOddPayloadsAreAnsweredOrIgnored(t *testing.T) {
	r := connected(t, neverDefer)
	for i, data := range []string{
		`null`, `{"type":99,"id":"1","token":"t"}`,
		`{"type":2,"id":"2","token":"t","user":{"id":"5"},"data":{"name":"act"}}`,
		`{"type":3,"id":"3","token":"t","guild_id":"1","member":{"user":{"id":"5"}},"data":{"values":7}}`,
	} {
		r.SendFrame(fmt.Sprintf(`{"op":0,"s":%d,"t":"INTERACTION_CREATE","d":%s}`, i+2, data))
	}
	assert.Contains(t, r.alice.Run("act").Text(), "step 1")
	assert.Equal(t, 3, r.Calls(discordtest.Callback))
}

package commands_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/commands"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store"
)

const rightsFile = "testdata/rights.txt"

// The owner has named the co-GM. The player and the other have a piece each.
var roles = []chat.UserID{"owner", "cogm", "guest", "player", "other", "stranger", local.Manager}

// An occasion is a time at which rights differ.
type occasion string

const (
	during   occasion = "during the owner's battle"
	between  occasion = "between battles"
	asGuests occasion = "during a guest's battle"
)

var occasions = []occasion{during, between, asGuests}

// A right lists the roles that have it on each of the occasions.
type right [3]string

func (r right) has(role chat.UserID, when occasion) bool {
	return slices.Contains(strings.Fields(r[slices.Index(occasions, when)]), string(role))
}

// A row is a command or a press, with the lines that lead up to it.
type row struct {
	at    string
	right right
	game  string
	lines []string
}

type rightsTable struct {
	rights map[string]right
	// scripts holds the named runs of lines, among them each game's.
	scripts map[string][]string
	rows    []row
}

func readRights(t *testing.T) rightsTable {
	data, err := os.ReadFile(rightsFile)
	require.NoError(t, err)
	table, game := rightsTable{rights: map[string]right{}, scripts: map[string][]string{}}, ""
	for i, line := range strings.Split(string(data), "\n") {
		at, words := fmt.Sprint(rightsFile, ":", i+1), strings.Fields(line)
		if len(words) == 0 || strings.HasPrefix(line, "#") {
			continue
		}
		_, rest, _ := strings.Cut(line, " ")
		_, definition, _ := strings.Cut(line, " = ")
		switch words[0] {
		case "right":
			table.rights[words[1]] = right(strings.Split(definition, "|"))
		case "script":
			table.scripts[words[1]] = table.expand(definition)
		case "game":
			game = words[1]
		default:
			require.Contains(t, table.rights, words[0], at)
			table.rows = append(table.rows, row{at, table.rights[words[0]], game, table.expand(rest)})
		}
	}
	return table
}

func (r rightsTable) expand(written string) (lines []string) {
	for line := range strings.SplitSeq(written, ";") {
		if line = strings.TrimSpace(line); r.scripts[line] != nil {
			lines = append(lines, r.scripts[line]...)
		} else {
			lines = append(lines, line)
		}
	}
	return lines
}

// kindOf names what a control does, without what it does it to.
func kindOf(token, id string) string {
	route, _, _ := strings.Cut(token, "|")
	verb, _, _ := strings.Cut(id, ":")
	switch render.Route(route) {
	case render.ToAct:
		verb = render.ParseToken(token).Arg(render.VerbArg)
	case render.ToPlan, render.ToRules, render.ToAdjust, render.ToStanding, render.ToDice, render.ToPieces, render.ToPanel, "palette":
		return route // whose ids are the game's own words
	}
	return route + " " + verb
}

// coverage is what the rows have tried, and what they have been shown.
type coverage struct {
	sync.Mutex
	tried, worked map[string]bool
	// shown maps a kind of control to the lines of a row that would use it.
	shown map[string]string
}

func (c *coverage) note(into map[string]bool, keys ...string) {
	c.Lock()
	defer c.Unlock()
	for _, key := range keys {
		into[key] = true
	}
}

func (c *coverage) noteShown(r row, role chat.UserID, reply chat.Reply) {
	c.Lock()
	defer c.Unlock()
	_, last, _ := strings.Cut(r.lines[len(r.lines)-1], ":")
	before := fmt.Sprintf("under \"game %s\": RIGHT %s", r.game, strings.Join(append(slices.Clone(r.lines[:len(r.lines)-1]), string(role)+":"+last), "; "))
	show := func(kind, line string) {
		if whole := fmt.Sprintf("%s; %s: %s", before, role, line); c.shown[kind] == "" || len(whole) < len(c.shown[kind]) {
			c.shown[kind] = whole
		}
	}
	if reply.Form != nil {
		show(formKind(reply.Form.Token), "fill")
	}
	for _, message := range reply.Messages {
		for _, controls := range message.Rows {
			for _, button := range controls.Buttons {
				show(kindOf(button.Token, button.ID), "press "+button.ID)
			}
			if menu := controls.Menu; menu != nil {
				show(kindOf(menu.Token, menu.ID), "pick "+menu.ID+" "+menu.Items[0].Value)
			}
		}
	}
}

func formKind(token string) string {
	route, rest, _ := strings.Cut(token, "|")
	if route == "library" {
		verb, _, _ := strings.Cut(rest, "|")
		route = kindOf(token, verb)
	}
	return route + " form"
}

// A stage is a bot that can be put back to an earlier state.
type stage struct {
	*playtest.Table
	t     *testing.T
	when  occasion
	saved map[string]*store.DB
}

func (s *stage) transfer(from, to *store.DB) {
	guild := s.Channel.Place.Guild
	// Replacing the server would count as a restore, after which every button is stale.
	require.NoError(s.t, to.Update(func(tx *store.Tx) error { return tx.DeleteGuild(guild) }))
	require.NoError(s.t, from.CopyGuilds(to, []chat.GuildID{guild}, false))
}

func (s *stage) save(name string) {
	if s.saved[name] == nil {
		s.saved[name] = playtest.OpenDB(s.t)
	}
	s.transfer(s.DB, s.saved[name])
}

// play sends lines, in which gm is the battle's GM. It returns why one was refused.
func (s *stage) play(lines []string) (refusal string) {
	for _, line := range lines {
		if rest, byGM := strings.CutPrefix(line, "gm:"); byGM {
			line = map[bool]string{false: "owner:", true: "guest:"}[s.when == asGuests] + rest
		}
		expected := strings.Contains(line, "!: ")
		if result, _ := s.Line(s.t.Context(), strings.Replace(line, "!: ", ": ", 1)); result.Refused != "" && !expected {
			return line + " was refused: " + text.Plain(result.Messages[0].Body, text.EN)
		}
	}
	return ""
}

// catcher takes a request in the bot's place.
type catcher struct {
	chat.Handler
	request chat.Request
}

func (c *catcher) Handle(_ context.Context, request chat.Request) chat.Reply {
	c.request = request
	return chat.Reply{}
}

// prepare plays a row from a saved state up to its last line, and returns the request that this would send.
func (s *stage) prepare(from string, r row) (request chat.Request, refusal string) {
	s.transfer(s.saved[from], s.DB)
	s.Channel = local.New(s.App, text.EN)
	last := len(r.lines) - 1
	if refusal := s.play(r.lines[:last]); refusal != "" {
		return request, refusal
	}
	caught := &catcher{Handler: s.App}
	s.Channel.Handler = caught
	defer func() { s.Channel.Handler = s.App }()
	refusal = s.play(r.lines[last:])
	return caught.request, refusal
}

func (s *stage) try(r row, covered *coverage) {
	var request chat.Request
	refusal := "not tried"
	if s.when == between {
		request, refusal = s.prepare("ended", r)
	}
	if refusal != "" { // what cannot be brought up between battles is left over from the last
		if request, refusal = s.prepare("running", r); s.when == between {
			s.play([]string{"gm: /battle end"})
		}
	}
	if !assert.Empty(s.t, refusal, "%s, %s", r.at, s.when) {
		return
	}
	route, _, _ := strings.Cut(request.Token, "|")
	switch request.Kind {
	case chat.Typed:
		covered.note(covered.tried, "/"+request.Command)
	case chat.Pressed:
		covered.note(covered.tried, route, kindOf(request.Token, strings.Fields(r.lines[len(r.lines)-1])[2]))
	default:
		covered.note(covered.tried, route, formKind(request.Token))
	}
	s.save("row")
	for _, role := range roles {
		request.User, request.Manager = chat.User{ID: role, Name: string(role)}, role == local.Manager
		written, before := s.DB.Written(), s.Stored()
		reply := s.App.Handle(s.t.Context(), request)
		where := fmt.Sprintf("%s: %s %s", r.at, role, s.when)
		covered.noteShown(r, role, reply)
		if reply.Refused == "" {
			covered.note(covered.worked, r.at)
		}
		switch {
		case reply.Refused == chat.Failed:
			s.t.Errorf("%s: it failed", where)
		case r.right.has(role, s.when) && (reply.Refused == chat.Forbidden || reply.Refused == "not_seated"):
			s.t.Errorf("%s is refused: %s", where, text.Plain(reply.Messages[0].Body, text.EN))
		case !r.right.has(role, s.when) && reply.Refused == "":
			s.t.Errorf("%s is let through", where)
		case reply.Refused != "":
			assert.Equal(s.t, before, s.Stored(), where)
		}
		if s.DB.Written() != written {
			s.transfer(s.saved["row"], s.DB)
		}
	}
}

func TestRights(t *testing.T) {
	table := readRights(t)
	covered := &coverage{tried: map[string]bool{}, worked: map[string]bool{}, shown: map[string]string{}}
	t.Run("rows", func(t *testing.T) {
		for _, when := range occasions {
			t.Run(string(when), func(t *testing.T) {
				t.Parallel()
				s, game := &stage{t: t, when: when, saved: map[string]*store.DB{}}, ""
				for _, r := range table.rows {
					if r.game != game {
						s.Table, game = playtest.Open(t, playtest.Options{Lang: text.EN, Packs: []string{"testdata/rights.yaml"}}), r.game
						require.Empty(t, s.play(slices.Concat(table.scripts["campaign"], table.scripts[game])))
						s.save("running")
						require.Empty(t, s.play([]string{"gm: /battle end"}))
						s.save("ended")
					}
					s.try(r, covered)
				}
			})
		}
	})

	missing := func(what, example string) {
		t.Errorf("%s has no row. Add one to commands/%s, with a right from the top of that file:\n\t%s", what, rightsFile, example)
	}
	router := playtest.Open(t, playtest.Options{}).App.Handler.(*commands.Router)
	for _, command := range router.Commands() {
		if path := "/" + command.Path; !covered.tried[path] {
			missing(path, "RIGHT gm: "+path+" VALUES")
		}
	}
	for _, route := range router.Routes() {
		if !covered.tried[route] {
			missing(fmt.Sprintf("The route %q", route), "RIGHT gm: /COMMAND-THAT-SHOWS-ITS-BUTTON; gm: press ID")
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(covered.shown)) {
		if !covered.tried[kind] {
			missing(fmt.Sprintf("The control %q", kind), covered.shown[kind])
		}
	}
	for _, r := range table.rows {
		assert.True(t, covered.worked[r.at], "%s works for nobody at any time, so it shows nothing", r.at)
	}
}

package service_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"shinpan/internal/frontend/discordtest"
)

// A scenario is a sample battle.
type scenario struct {
	encounter  string
	characters []string
}

var (
	irisbane  = scenario{"circus", []string{"akari", "tetsu", "mizuki"}}
	senretsu  = scenario{"toll-bridge", []string{"tsubaki", "gantetsu", "hibari"}}
	scenarios = []scenario{irisbane, senretsu}
)

// A party is a GM and players who know only what Discord shows them. They do whatever the board
// asks, by lot, and leave the waiting for answers to the test.
type party struct {
	scenario
	channel *discordtest.Channel
	gm      discordtest.User
	players []discordtest.User
	rng     *rand.Rand
	// agenda holds the commands that open a battle.
	agenda []func() *discordtest.Exchange

	// last is what actor did at lastAt.
	last   *discordtest.Exchange
	actor  discordtest.User
	lastAt time.Time
}

func newParty(channel *discordtest.Channel, game scenario, seed uint64) *party {
	p := &party{scenario: game, channel: channel, rng: rand.New(rand.NewPCG(seed, 0))}
	p.gm = channel.User("gm of " + channel.ID).Hasty()
	for _, character := range game.characters {
		p.players = append(p.players, channel.User(character+" of "+channel.ID).Hasty())
	}
	p.plan()
	return p
}

func (p *party) plan() {
	p.agenda = []func() *discordtest.Exchange{func() *discordtest.Exchange { return p.gm.Run("battle start", "encounter", p.encounter) }}
	for i, character := range p.characters {
		p.agenda = append(p.agenda, func() *discordtest.Exchange { return p.players[i].Run("join", "character", character) })
	}
}

// board returns the newest public message that has buttons.
func (p *party) board() discordtest.Message {
	for _, message := range slices.Backward(p.channel.Public()) {
		if len(message.Rows) > 0 {
			return message
		}
	}
	return discordtest.Message{}
}

func (p *party) awaited() []discordtest.User {
	var lines string
	for line := range strings.Lines(p.board().Words()) {
		if strings.HasPrefix(line, "⏳") {
			lines += line
		}
	}
	return slices.DeleteFunc(append([]discordtest.User{p.gm}, p.players...), func(user discordtest.User) bool {
		return !strings.Contains(lines, "<@"+user.ID+">")
	})
}

// over reports whether the battle has begun and awaits nobody.
func (p *party) over() bool { return len(p.agenda) == 0 && len(p.awaited()) == 0 }

// step sends one interaction. After a battle, it opens the next.
func (p *party) step() *discordtest.Exchange {
	began := time.Now()
	p.last = p.choose()
	p.lastAt = began
	return p.last
}

func (p *party) choose() *discordtest.Exchange {
	if p.over() {
		p.plan()
	}
	if len(p.agenda) > 0 {
		next := p.agenda[0]
		p.agenda, p.actor = p.agenda[1:], discordtest.User{}
		return next()
	}
	if p.last.OpenedForm() {
		form := p.last.Form()
		return form.Submit(map[string]string{form.Fields[0].CustomID: "夜明けを取り戻す"})
	}
	awaited := p.awaited()
	if slices.Contains(awaited, p.actor) {
		for _, message := range p.actor.Sees() {
			if message.Private() && message.Changed.After(p.lastAt) {
				if button, ok := p.pick(message); ok {
					return p.actor.Use(message, button)
				}
			}
		}
	}
	p.actor = awaited[p.rng.IntN(len(awaited))]
	board := p.board()
	button, ok := p.pick(board)
	switch lot := p.rng.IntN(10); {
	case lot == 0 && p.actor == p.gm:
		return p.actor.Run("enemy act")
	case lot == 0:
		return p.actor.Run("attack")
	case lot == 1:
		return p.actor.Suggest("attack", "target", "")
	case lot == 2 || !ok:
		return p.actor.Press("panel")
	}
	return p.actor.Use(board, button)
}

// eagerness weights an action's button by its verb. Nobody gives up, and any other verb is 1.
var eagerness = map[string]int{"attack": 20, "enemy": 20, "begin": 20, "surrender": 0, "escape": 0, "pause": 0, "session": 0, "rest": 0}

func (p *party) pick(message discordtest.Message) (discordtest.Control, bool) {
	controls := message.Controls()
	var lots []int
	for i, control := range controls {
		if verb, ok := verbOf(control); ok {
			weight, listed := eagerness[verb]
			if !listed {
				weight = 1
			}
			lots = append(lots, slices.Repeat([]int{i}, weight)...)
		}
	}
	if len(lots) == 0 {
		return discordtest.Control{}, false
	}
	return controls[lots[p.rng.IntN(len(lots))]], true
}

// verbOf reads the custom_id of an action's button: "a|battle|clock|page|verb|…".
func verbOf(control discordtest.Control) (string, bool) {
	if parts := strings.Split(control.CustomID, "|"); parts[0] == "a" && len(parts) > 4 {
		return parts[4], true
	}
	return "", false
}

// prompted reports whether the board shows the answers to a prompt.
func (p *party) prompted() bool {
	return slices.ContainsFunc(p.board().Controls(), func(control discordtest.Control) bool {
		verb, _ := verbOf(control)
		return verb == "answer"
	})
}

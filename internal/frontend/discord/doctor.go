package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"shinpan/internal/chat"
	"shinpan/internal/doctor"
	"shinpan/internal/frontend/discord/gateway"
	"shinpan/internal/text"
)

// Examine tries what Run needs of Discord. It changes nothing there, and starts no session.
func (b *Bot) Examine(ctx context.Context, report *doctor.Report) (reached bool) {
	info, err := b.locate(ctx)
	switch {
	case errors.Is(err, ErrBadToken):
		report.Fail("token", "%v", err)
		return false
	case err != nil:
		report.Fail("token", "cannot ask Discord (%v); check the network, HTTPS_PROXY and discord.api_url", err)
		return false
	}
	report.Pass("token", "Discord accepts it")

	var app application
	if err := b.rest.get(ctx, "/applications/@me", &app); failureOf(err).status == http.StatusUnauthorized {
		report.Fail("application", "%v", ErrBadToken)
	} else if err != nil {
		report.Note("application", "Discord did not report its settings or commands (%v)", err)
	} else {
		app.examine(report)
		b.examineCommands(ctx, report, app.ID)
	}

	switch err := gateway.Probe(ctx, strings.TrimRight(info.URL, "/")); {
	case err != nil:
		report.Fail("gateway", "cannot connect (%v); it needs a direct WebSocket connection, and does not follow HTTPS_PROXY", err)
	case info.Spent() > 0:
		report.Fail("gateway", "today's sessions are used up; stop whatever keeps restarting the bot, and wait %v", info.Spent().Round(time.Second))
	case info.Shards > b.Shards.Count:
		report.Note("gateway", "it answers, but Discord advises %d shards; raise discord.shard_count", info.Shards)
	default:
		report.Pass("gateway", "it answers")
	}
	return true
}

// application is the part of an application's settings that can stop the bot from working.
type application struct {
	ID, Name      string
	Endpoint      string   `json:"interactions_endpoint_url"`
	NeedsGrant    bool     `json:"bot_require_code_grant"`
	Servers       *int     `json:"approximate_guild_count"`
	DefaultLink   *install `json:"install_params"`
	InstallsByWay map[string]struct {
		Link *install `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
}

type install struct {
	Scopes      []string
	Permissions permissions `json:",string"`
}

func (a application) examine(report *doctor.Report) {
	switch {
	case a.Endpoint != "":
		report.Fail("application", "Discord sends interactions to another address; empty the Interactions Endpoint URL on the General Information page")
	case a.NeedsGrant:
		report.Fail("application", "the invite link cannot add the bot; turn off Requires OAuth2 Code Grant on the Bot page")
	case a.Servers != nil && *a.Servers == 0:
		report.Note("application", "%q is in no server yet; invite it: %s", a.Name, inviteLink(a.ID))
	default:
		report.Pass("application", "%q; invite it: %s", a.Name, inviteLink(a.ID))
	}

	const toServers = "0"
	way, allowed := a.InstallsByWay[toServers]
	link := way.Link
	if link == nil {
		link = a.DefaultLink
	}
	switch {
	case len(a.InstallsByWay) > 0 && !allowed:
		report.Fail("install", "it cannot be added to a server; tick Guild Install on the Installation page")
	case link == nil:
		report.Note("install", "Discord reports no default install settings; use the link above")
	case !slices.Contains(link.Scopes, "bot"):
		report.Fail("install", "the portal's install link adds no bot user, so nothing can be posted; add the scope bot to Guild Install on the Installation page")
	case invitePermissions.lackedBy(&link.Permissions) != 0:
		report.Note("install", "the portal's install link does not ask for %s; add that on the Installation page, or use the link above",
			text.Plain(invitePermissions.lackedBy(&link.Permissions).names(), text.EN))
	default:
		report.Pass("install", "the portal's install link adds the bot with its permissions")
	}
}

func (b *Bot) examineCommands(ctx context.Context, report *doctor.Report, application string) {
	wanted, err := declare(b.Handler.Commands())
	if err != nil {
		report.Fail("commands", "%v", err)
		return
	}
	var registered []declared
	switch err := b.rest.get(ctx, commandsPath(application), &registered); {
	case err != nil:
		report.Note("commands", "Discord did not list them (%v)", err)
	case len(registered) == 0:
		report.Note("commands", "none is registered yet; `bot serve` does that when it starts")
	case !sameCommands(wanted, registered):
		report.Note("commands", "those registered are another version's; `bot serve` replaces them when it starts, and its log says if Discord refuses")
	default:
		report.Pass("commands", "all %d are registered", len(wanted))
	}
}

// sameCommands compares names and types, in any order.
func sameCommands(wanted, registered []declared) bool {
	return len(wanted) == len(registered) && !slices.ContainsFunc(wanted, func(w declared) bool {
		return !slices.ContainsFunc(registered, func(r declared) bool {
			return r.Name == w.Name && r.Type == w.Type && sameCommands(w.Options, r.Options)
		})
	})
}

// TryChannel posts a board in a channel, edits it into the next one, and deletes it.
func (b *Bot) TryChannel(ctx context.Context, report *doctor.Report, channel chat.ChannelID, board, next chat.Message) {
	x := b.unasked(chat.Place{Channel: channel})
	_ = b.rest.get(ctx, "/channels/"+string(channel), &x.in.Channel) // its type only sharpens the advice
	check := func(step, done string, err error) bool {
		switch failed := failureOf(err); {
		case err == nil:
			report.Pass(step, "%s", done)
		case failed.status == http.StatusNotFound:
			report.Fail(step, "%v; with Developer Mode on, right-click the channel and choose Copy Channel ID", err)
		case failed.forbidden():
			advice := text.Words(x.explain(err, draft{}), saysAlsoNeeded.With((embedLinks | attachFiles).names()))
			report.Fail(step, "%v; %s", err, strings.ReplaceAll(text.Plain(advice, text.EN), "\n", " "))
		default:
			report.Fail(step, "%v; try again, and report this line if it stays", err)
		}
		return err == nil
	}
	drafts := x.draw([]chat.Message{board, next})
	last := func(d draft) post { posts := d.posts(); return posts[len(posts)-1] }
	at, err := x.postTo(channel)(ctx, last(drafts[0]))
	if !check("post", fmt.Sprintf("a board with its picture and buttons is in channel %s", channel), err) {
		return
	}
	sleep(ctx, b.timing.glance)
	// An interrupt must not leave the board behind.
	ctx = context.WithoutCancel(ctx)
	check("edit", "its picture and text were replaced", b.edit(ctx, at, last(drafts[1])))
	sleep(ctx, b.timing.glance)
	check("delete", "it is gone again", b.amend(ctx, at, call{method: http.MethodDelete}))
}

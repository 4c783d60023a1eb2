package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord/gateway"
)

// longestRegisterPause bounds the wait between attempts to register the commands.
const longestRegisterPause = 2 * time.Minute

// locate asks for the gateway. A proxy may know only the plain route, which tells no limits.
func (b *Bot) locate(ctx context.Context) (info gateway.Info, err error) {
	if err = b.rest.get(ctx, "/gateway/bot", &info); failureOf(err).status == http.StatusNotFound {
		err = b.rest.get(ctx, "/gateway", &info)
	}
	if failureOf(err).status == http.StatusUnauthorized {
		err = ErrBadToken
	}
	return info, err
}

// onEvent reads the raw event, because discordgo's types drop fields and panic on odd payloads.
func (b *Bot) onEvent(kind string, data []byte) {
	var said struct {
		Application struct{ ID string }
		ID          chat.GuildID
		Unavailable bool
	}
	switch kind {
	case "INTERACTION_CREATE":
		b.receive(data)
	case "READY":
		_ = json.Unmarshal(data, &said) // whatever is missing is done without
		select {
		case b.application <- said.Application.ID:
		default:
		}
	case "GUILD_DELETE":
		if json.Unmarshal(data, &said) == nil && !said.Unavailable {
			b.Log.Info("removed from a server, whose data is kept", "server", said.ID)
		}
	}
}

// introduce registers the commands, or only learns their ids if another process has shard 0. Then
// it prints the invite link.
func (b *Bot) introduce(ctx context.Context, application string, commands []declared) error {
	if b.Shards.First != 0 {
		if registered, err := b.rest.do(ctx, call{method: http.MethodGet, path: commandsPath(application)}); err == nil {
			b.mentions.Store(commandMentions(registered, b.Handler.Commands()))
		}
	} else if b.register(ctx, application, commands).status == http.StatusUnauthorized {
		return ErrBadToken
	}
	if ctx.Err() == nil {
		_, _ = fmt.Fprintln(b.Invite, "Invite the bot:", inviteLink(application))
	}
	return nil
}

func commandsPath(application string) string { return "/applications/" + application + "/commands" }

func inviteLink(application string) string {
	return fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, invitePermissions)
}

// register overwrites the commands, trying for as long as the trouble may pass.
func (b *Bot) register(ctx context.Context, application string, commands []declared) *failure {
	for pause := b.timing.gateway.Redial; ; pause = min(2*pause, longestRegisterPause) {
		registered, err := b.rest.do(ctx, call{method: http.MethodPut, path: commandsPath(application), body: commands})
		failed := failureOf(err)
		if err == nil {
			b.mentions.Store(commandMentions(registered, b.Handler.Commands()))
		}
		if err == nil || ctx.Err() != nil || failed.status == http.StatusUnauthorized {
			return failed
		}
		b.Log.Error("could not register the commands; any that were registered before still work", "cause", err)
		if !failed.retryable() {
			b.unregistered.Store(failed)
		}
		if !failed.retryable() || !sleep(ctx, pause) {
			return failed
		}
	}
}

// Connected reports whether every shard has a live session.
func (b *Bot) Connected() bool { return b.gateway.Connected() }

// Health says why the bot cannot be relied on, or is nil.
func (b *Bot) Health() error {
	if !b.Connected() {
		return errors.New("not connected to Discord")
	}
	if refused := b.unregistered.Load(); refused != nil {
		return fmt.Errorf("the commands were refused by Discord: %w", refused)
	}
	return nil
}

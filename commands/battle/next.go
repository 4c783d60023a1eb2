package battle

import (
	"context"
	"slices"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// pressStart lists the encounters of whoever asks for the next battle, and starts the one they pick.
func (r *Handler) pressStart(ctx context.Context, request chat.Request) (chat.Reply, error) {
	picked := render.ParseToken(request.Token).Arg(0)
	if picked == "" {
		return r.querying(listEncounters)(ctx, request)
	}
	request.Values = map[string]string{"encounter": picked}
	return r.mutating(func(c *mutation) error {
		if err := c.needPresentBattle(); err != nil {
			return err
		}
		return start(c)
	})(ctx, request)
}

func listEncounters(l query) (chat.Reply, error) {
	_, among, err := l.encounters(l.Request)
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for _, one := range among {
		// Of two with one id, only the first can be started.
		if id := "encounter:" + string(one.id); !slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.ID == id }) {
			buttons = append(buttons, l.stamp().Button(render.ToStart, id, one.label(), string(one.id)))
		}
	}
	return l.whisper(askEncounter, l.stamp().Pages(buttons, l.token.Page, nil, render.ToStart))
}

var askEncounter = text.New("次はどのエンカウンターですか？ 選んだ人がGMになります。", "Which encounter is next? Whoever picks it is its GM.")

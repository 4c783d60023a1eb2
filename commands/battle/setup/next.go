package setup

import (
	"context"
	"slices"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// pressStart lists the encounters of whoever asks for the next battle, and starts the one they pick.
func (r handler) pressStart(ctx context.Context, request chat.Request) (chat.Reply, error) {
	picked := render.ParseToken(request.Token).Arg(0)
	if picked == "" {
		return r.Querying(listEncounters)(ctx, request)
	}
	request.Values = map[string]string{"encounter": picked}
	return r.Mutating(func(c *battle.Mutation) error {
		if err := c.NeedPresentBattle(); err != nil {
			return err
		}
		return start(c)
	})(ctx, request)
}

func listEncounters(l battle.Query) (chat.Reply, error) {
	_, among, err := encounters(l)
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for _, one := range among {
		// Of two with one id, only the first can be started.
		if id := "encounter:" + string(one.ID); !slices.ContainsFunc(buttons, func(b chat.Button) bool { return b.ID == id }) {
			buttons = append(buttons, l.Stamp().Button(render.ToStart, id, one.Label(), string(one.ID)))
		}
	}
	return l.Privately(askEncounter, l.Stamp().Pages(buttons, l.Control.Page, nil, render.ToStart))
}

var askEncounter = text.New("次はどのエンカウンターですか？ 選んだ人がGMになります。", "Which encounter is next? Whoever picks it is its GM.")

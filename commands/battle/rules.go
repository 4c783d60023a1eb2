package battle

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

func (r *Handler) ruleCommands() []chat.Command {
	return []chat.Command{{
		Path: "gm rule", PathJA: "gm ルール", About: text.New("ハウスルールを表示・変更します", "Show or change the house rules"),
		Options: []chat.Option{
			{Name: "name", NameJA: "名前", About: text.New("変えるルール。省くと一覧", "The rule. Leave it out to see all"), Suggested: true},
			{Name: "value", NameJA: "値", About: text.New("新しい設定", "Its new setting"), Suggested: true},
		},
		Run:     r.mutating(func(c *mutation) error { return c.rule(c.Values["name"], c.Values["value"]) }),
		Suggest: r.suggestRules,
	}}
}

// houseRule is a rule with its game.
type houseRule struct {
	*combat.Rule
	game combat.Game
}

// houseRules lists every game's rules, those of the table's game first.
func (l query) houseRules() ([]houseRule, []candidate[combat.RuleID]) {
	var rules []houseRule
	for _, game := range l.Tables.Games() {
		at := len(rules)
		if game.Info().Format.System == l.System {
			at = 0
		}
		for i, rule := range game.Info().Rules {
			rules = slices.Insert(rules, at+i, houseRule{rule, game})
		}
	}
	among := make([]candidate[combat.RuleID], len(rules))
	for i, rule := range rules {
		among[i] = candidate[combat.RuleID]{rule.ID, rule.Name, rule.game.Info().Name}
	}
	return rules, among
}

func (r *Handler) suggestRules(request chat.Request) ([]chat.Suggestion, error) {
	t, err := r.Tables.Read(request.Place)
	if err != nil {
		return nil, err
	}
	rules, among := r.newQuery(t, request).houseRules()
	if request.Focused == "name" {
		return suggestions(among), nil
	}
	if i, found := find(request.Values["name"], among); found {
		return suggestions(named(rules[i].Settings())), nil
	}
	return nil, nil
}

// rule sets a house rule, or shows what is left to choose.
func (c *mutation) rule(name, value string) error {
	if err := c.needHost(); err != nil {
		return err
	}
	rules, among := c.houseRules()
	if name == "" {
		body, rows := c.ruleSheet(rules[0].game)
		return answered{chat.Say(c.Whisper(body, rows...))}
	}
	i, err := pick(name, among, whyNoSuchRule)
	if err != nil {
		return err
	}
	rule, system := rules[i], rules[i].game.Info().Format.System
	setting, valid := rule.Parse(value)
	switch {
	case value == "":
		return answered{chat.Say(c.Whisper(rule.Describe(c.RulesOf(system)), c.settingRows(rule.Rule)...))}
	case c.Kind == chat.Pressed && c.token.Battle != c.ButtonKey():
		return c.stale()
	case !valid:
		return &chat.Refusal{Code: chat.Code(combat.BadValue), Why: rule.Allowed(), Rows: c.settingRows(rule.Rule)}
	case c.Kind == chat.Pressed && rule.In(c.RulesOf(system)) == setting.ID:
		body, rows := c.ruleSheet(rule.game)
		return answered{chat.Say(c.Whisper(body, rows...))}
	}
	c.SetRule(system, rule.ID, setting.ID)
	c.run.Tell(msgRuleSet, text.Pair(rule.Name, setting.Name))
	if c.FromPrivate {
		c.after = func() (text.Text, []chat.Row) { return c.ruleSheet(rule.game) }
	}
	return nil
}

func (l query) settingRows(rule *combat.Rule) []chat.Row {
	var buttons []chat.Button
	for _, setting := range rule.Settings() {
		buttons = append(buttons, l.stamp().Button(render.ToRules, "value:"+string(setting.ID), setting.Name, string(rule.ID), string(setting.ID)))
	}
	return chat.Rows(buttons...)
}

// ruleSheet shows a game's house rules. A press moves a worded rule to its next setting.
func (l query) ruleSheet(game combat.Game) (text.Text, []chat.Row) {
	rules := l.RulesOf(game.Info().Format.System)
	lines := []text.Text{msgRuleSheet.With(game.Info().Name)}
	var buttons []chat.Button
	for _, rule := range game.Info().Rules {
		var next combat.Setting
		if len(rule.Words) > 0 {
			now := slices.IndexFunc(rule.Words, func(w combat.Named[combat.Setting]) bool { return w.ID == rule.In(rules) })
			next = rule.Words[(now+1)%len(rule.Words)].ID
		}
		lines = append(lines, text.Bullet(rule.Describe(rules)))
		buttons = append(buttons, l.stamp().Button(render.ToRules, "rule:"+string(rule.ID), rule.Name, string(rule.ID), string(next)))
	}
	return text.Lines(lines...), chat.Rows(buttons...)
}

func (r *Handler) pressRule(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.mutating(func(c *mutation) error { return c.rule(c.token.Arg(0), c.token.Arg(1)) })(ctx, request)
}

var (
	msgRuleSheet  = text.New("**{1}のハウスルール**\n公開されているルールに書かれていない点は、このボット独自の裁定で補っています。お手元のルールブックと違うものは、ボタンで切り替えてください。設定はこのチャンネルに残ります（`/gm rule` でいつでも開けます）。", "**House rules for {1}**\nWhere the published rules are silent, these are this bot’s own rulings. If your rulebook says otherwise, press one to change it. The channel keeps them, and `/gm rule` brings this back.")
	msgRuleSet    = text.New("🛠️ GM：ハウスルールを変更 ― {1}", "🛠️ GM: changes a house rule — {1}")
	whyNoSuchRule = text.New("{1}というハウスルールはありません。`/gm rule` だけで一覧を表示できます。", "There is no house rule {1}. `/gm rule` alone lists them.")
)

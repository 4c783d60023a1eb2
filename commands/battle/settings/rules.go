package settings

import (
	"context"
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/match"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

func (r handler) ruleCommands() []chat.Command {
	return []chat.Command{{
		Path: "gm rule", PathJA: "gm ルール", About: text.New("ハウスルールを表示・変更します", "Show or change the house rules"),
		Options: []chat.Option{
			{Name: "name", NameJA: "名前", About: text.New("変えるルール。省くと一覧", "The rule. Leave it out to see all"), Suggested: true},
			{Name: "value", NameJA: "値", About: text.New("新しい設定", "Its new setting"), Suggested: true},
		},
		Run:     r.Mutating(func(c *battle.Mutation) error { return setRule(c, c.Values["name"], c.Values["value"]) }),
		Suggest: r.suggestRules,
	}}
}

// houseRule is a rule with its game.
type houseRule struct {
	*combat.Rule
	game combat.Game
}

// houseRules lists every game's rules, those of the table's game first.
func houseRules(l battle.Query) ([]houseRule, []match.Candidate[combat.RuleID]) {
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
	among := make([]match.Candidate[combat.RuleID], len(rules))
	for i, rule := range rules {
		among[i] = match.Candidate[combat.RuleID]{ID: rule.ID, Name: rule.Name, Note: rule.game.Info().Name}
	}
	return rules, among
}

func (r handler) suggestRules(request chat.Request) ([]chat.Suggestion, error) {
	t, err := r.Tables.Read(request.Place)
	if err != nil {
		return nil, err
	}
	l := r.NewQuery(t, request)
	rules, among := houseRules(l)
	if request.Focused == "name" {
		return match.Suggestions(among), nil
	}
	if i, found := match.Find(request.Values["name"], among); found {
		return match.Suggestions(match.Named(rules[i].Settings())), nil
	}
	return nil, nil
}

// setRule sets a house rule, or shows what is left to choose.
func setRule(c *battle.Mutation, name, value string) error {
	if err := c.NeedHost(); err != nil {
		return err
	}
	rules, among := houseRules(c.Query)
	if name == "" {
		body, rows := RuleSheet(c.Query, rules[0].game)
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(body, rows...))}
	}
	i, err := match.Pick(name, among, whyNoSuchRule)
	if err != nil {
		return err
	}
	rule, system := rules[i], rules[i].game.Info().Format.System
	setting, valid := rule.Parse(value)
	switch {
	case value == "":
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(rule.Describe(c.RulesOf(system)), settingRows(c.Query, rule.Rule)...))}
	case c.Kind == chat.Pressed && c.Control.Battle != c.ButtonKey():
		return c.Stale()
	case !valid:
		return &chat.Refusal{Code: chat.Code(combat.BadValue), Why: rule.Allowed(), Rows: settingRows(c.Query, rule.Rule)}
	case c.Kind == chat.Pressed && rule.In(c.RulesOf(system)) == setting.ID:
		body, rows := RuleSheet(c.Query, rule.game)
		return battle.EarlyReply{Reply: chat.Say(c.Whisper(body, rows...))}
	}
	c.SetRule(system, rule.ID, setting.ID)
	c.Run.Tell(msgRuleSet, text.Pair(rule.Name, setting.Name))
	if c.FromPrivate {
		c.After = func() (text.Text, []chat.Row) { return RuleSheet(c.Query, rule.game) }
	}
	return nil
}

func settingRows(l battle.Query, rule *combat.Rule) []chat.Row {
	var buttons []chat.Button
	for _, setting := range rule.Settings() {
		buttons = append(buttons, l.Stamp().Button(render.ToRules, "value:"+string(setting.ID), setting.Name, string(rule.ID), string(setting.ID)))
	}
	return chat.Rows(buttons...)
}

// RuleSheet shows a game's house rules. A press moves a worded rule to its next setting.
func RuleSheet(l battle.Query, game combat.Game) (text.Text, []chat.Row) {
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
		buttons = append(buttons, l.Stamp().Button(render.ToRules, "rule:"+string(rule.ID), rule.Name, string(rule.ID), string(next)))
	}
	return text.Lines(lines...), chat.Rows(buttons...)
}

func (r handler) pressRule(ctx context.Context, request chat.Request) (chat.Reply, error) {
	return r.Mutating(func(c *battle.Mutation) error { return setRule(c, c.Control.Arg(0), c.Control.Arg(1)) })(ctx, request)
}

var (
	msgRuleSheet  = text.New("**{1}のハウスルール**\n公開されているルールに書かれていない点は、このボット独自の裁定で補っています。お手元のルールブックと違うものは、ボタンで切り替えてください。設定はこのチャンネルに残ります（`/gm rule` でいつでも開けます）。", "**House rules for {1}**\nWhere the published rules are silent, these are this bot’s own rulings. If your rulebook says otherwise, press one to change it. The channel keeps them, and `/gm rule` brings this back.")
	msgRuleSet    = text.New("🛠️ GM：ハウスルールを変更 ― {1}", "🛠️ GM: changes a house rule — {1}")
	whyNoSuchRule = text.New("{1}というハウスルールはありません。`/gm rule` だけで一覧を表示できます。", "There is no house rule {1}. `/gm rule` alone lists them.")
)

package discordtest

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

// A checker collects broken limits. It shares no number or helper with the bot.
type checker struct{ broken []string }

func (c *checker) that(holds bool, format string, args ...any) {
	if !holds {
		c.broken = append(c.broken, fmt.Sprintf(format, args...))
	}
}

func (c *checker) count(what string, n, least, most int) {
	c.that(least <= n && n <= most, "%s: %d is outside %d-%d", what, n, least, most)
}

func length(s string) (units int) {
	for _, r := range s {
		units += utf16.RuneLen(r)
	}
	return units
}

func (c *checker) text(what, s string, least, most int) {
	if n := length(s); n < least || n > most {
		c.count(fmt.Sprintf("the length of %s %.40q", what, s), n, least, most)
	}
}

func (c *checker) unique(what string, values []string) {
	c.that(len(slices.Compact(slices.Sorted(slices.Values(values)))) == len(values), "a %s is repeated in %q", what, values)
}

func checkMessage(m Message, sent payload) []string {
	var c checker
	c.that(sent.Mentions != nil && sent.Mentions.Parse != nil, "allowed_mentions.parse is not sent")
	c.that(strings.TrimSpace(m.Content) != "" || len(m.Embeds)+len(m.Files)+len(m.Rows) > 0, "the message is empty")
	c.text("content", m.Content, 0, 2000)
	c.text("nonce", sent.Nonce, 0, 25)
	c.count("embeds", len(m.Embeds), 0, 10)
	c.count("files", len(m.Files), 0, 10)
	for _, file := range m.Files {
		c.text("alt text", file.Alt, 0, 1024)
		c.count("bytes of "+file.Name, len(file.Data), 1, 10<<20)
	}
	for _, embed := range m.Embeds {
		c.text("an embed's description", embed.Description, 0, 4096)
		c.that(embed.Image.URL == "" && embed.Description != "" || slices.ContainsFunc(m.Files, func(f File) bool { return cmp.Or(embed.Image.URL, embed.Thumbnail.URL) == "attachment://"+f.Name }),
			"the embed shows %q, which is not attached", embed.Image.URL)
	}
	c.count("rows", len(m.Rows), 0, 5)
	for _, row := range m.Rows {
		c.that(row.Type == rowType, "a control is outside a row")
		c.count("controls in a row", len(row.Components), 1, 5)
		for _, control := range row.Components {
			if control.Type == menuType {
				c.that(len(row.Components) == 1, "a menu shares its row")
				c.menu(control)
				continue
			}
			c.that(control.Type == buttonType, "a message has a control of type %d", control.Type)
			c.text("a button's label", control.Label, 1, 80)
			c.count("a button's style", control.Style, 1, 4)
		}
	}
	c.customIDs(m.Controls())
	return c.broken
}

func (c *checker) customIDs(controls []Control) {
	var ids []string
	for _, control := range controls {
		c.text("custom_id", control.CustomID, 1, 100)
		ids = append(ids, control.CustomID)
	}
	c.unique("custom_id", ids)
}

func (c *checker) menu(menu Control) {
	c.text("a menu's placeholder", menu.Placeholder, 0, 150)
	c.count("items in a menu", len(menu.Options), 1, 25)
	var values []string
	selected := 0
	for _, item := range menu.Options {
		c.text("an item's label", item.Label, 1, 100)
		c.text("an item's value", item.Value, 1, 100)
		c.text("an item's description", item.Description, 0, 100)
		if values = append(values, item.Value); item.Default {
			selected++
		}
	}
	c.unique("menu value", values)
	c.count("selected items", selected, 0, 1)
}

func checkChoices(choices []Choice) []string {
	var c checker
	c.that(choices != nil, "choices is not sent")
	c.choices(choices)
	return c.broken
}

// choices returns their cost to a command's size budget.
func (c *checker) choices(choices []Choice) (size int) {
	c.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		value := fmt.Sprint(choice.Value)
		c.text("a choice's value", value, 1, 100)
		size += c.localized("a choice's name", choice.Name, choice.Names, 100) + length(value)
	}
	return size
}

// localized returns the length of the longest translation.
func (c *checker) localized(what, plain string, translations map[string]string, most int) (longest int) {
	for locale := range translations {
		c.that(slices.Contains([]string{"ja", "en-US", "en-GB"}, locale), "the locale %q is unknown", locale)
	}
	for _, s := range slices.AppendSeq([]string{plain}, maps.Values(translations)) {
		c.text(what, s, 1, most)
		longest = max(longest, length(s))
	}
	return longest
}

// A command is a registered command, subcommand or option.
type command struct {
	ID           string
	Type         int
	Name         string
	Names        map[string]string `json:"name_localizations"`
	Description  string
	Descriptions map[string]string `json:"description_localizations"`
	Options      []command
	Required     bool
	Autocomplete bool
	Min          *int `json:"min_value"`
	Max          *int `json:"max_value"`
	MaxLength    int  `json:"max_length"`
	Choices      []Choice
	ChannelTypes []int `json:"channel_types"`
	Contexts     []int
	Installs     []int `json:"integration_types"`
}

const (
	subcommandOption = 1
	integerOption    = 4
	booleanOption    = 5
)

// messageCommand is the type of a command in a message's context menu.
const messageCommand = 3

var commandName = regexp.MustCompile(`^[-_'\p{L}\p{N}]+$`)

func checkCommands(commands []command) []string {
	var c checker
	var slash []command
	for _, top := range commands {
		c.that(slices.Equal(top.Contexts, []int{0}), "/%s is not confined to servers", top.Name)
		if top.Type == messageCommand {
			c.localized("a name", top.Name, top.Names, 32)
			c.that(top.Description == "" && top.Descriptions == nil && top.Options == nil, "the menu entry %q has a description or options", top.Name)
			continue
		}
		c.count("the size of /"+top.Name, c.command(top), 0, 8000)
		slash = append(slash, top)
	}
	c.count("commands", len(slash), 0, 100)
	c.count("message commands", len(commands)-len(slash), 0, 15)
	c.siblings(slash)
	return c.broken
}

// siblings checks that no name, in any language, is also that of another.
func (c *checker) siblings(commands []command) {
	var names []string
	for _, sibling := range commands {
		own := slices.AppendSeq([]string{sibling.Name}, maps.Values(sibling.Names))
		for _, name := range own {
			c.that(commandName.MatchString(name) && name == strings.ToLower(name), "the name %q is not allowed", name)
		}
		names = append(names, slices.Compact(own)...)
	}
	c.unique("name", names)
}

func (c *checker) command(node command) (size int) {
	size = c.localized("a name", node.Name, node.Names, 32) +
		c.localized("a description", node.Description, node.Descriptions, 100) + c.choices(node.Choices)
	c.that(!node.Autocomplete || node.Choices == nil, "%s has both choices and autocomplete", node.Name)
	c.that(node.Max == nil || node.Type == integerOption && *node.Min <= *node.Max, "%s has bounds that do not fit it", node.Name)
	c.count("max_length of "+node.Name, node.MaxLength, 0, 6000)
	c.count("options of "+node.Name, len(node.Options), 0, 25)
	c.siblings(node.Options)
	for i, option := range node.Options {
		if i > 0 {
			before := node.Options[i-1]
			c.that(before.Required || !option.Required, "%s: the required %s follows an optional one", node.Name, option.Name)
			c.that((before.Type == subcommandOption) == (option.Type == subcommandOption), "%s mixes options and subcommands", node.Name)
		}
		size += c.command(option)
	}
	return size
}

package combat

import (
	"maps"
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// RuleID is the name of a house rule, such as "move_cost".
type RuleID string

// Setting is the value of a house rule: a word or a number.
type Setting string

// Rules holds the house rules that have been set.
type Rules map[RuleID]Setting

// Rule is a ruling of ours that a GM can change.
type Rule struct {
	ID      RuleID
	Name    text.Name
	Default Setting
	// Words lists the settings. With none, the rule is a number from Min to Max.
	Words    []Named[Setting]
	Min, Max int
}

// In returns the rule's setting.
func (r *Rule) In(rules Rules) Setting {
	if setting, ok := rules[r.ID]; ok {
		return setting
	}
	return r.Default
}

// Int returns the setting of a rule that is a number.
func (r *Rule) Int(rules Rules) int {
	n, _ := strconv.Atoi(string(r.In(rules))) // Parse admits only numbers
	return n
}

// Settings lists every setting of the rule.
func (r *Rule) Settings() []Named[Setting] {
	settings := r.Words
	for n := r.Min; len(r.Words) == 0 && n <= r.Max; n++ {
		settings = append(settings, Named[Setting]{Setting(strconv.Itoa(n)), text.Named(strconv.Itoa(n))})
	}
	return settings
}

// Parse returns the setting that someone typed, by word or by name.
func (r *Rule) Parse(typed string) (Named[Setting], bool) {
	for _, setting := range r.Settings() {
		if string(setting.ID) == text.Fold(typed) || setting.Name.Is(typed) {
			return setting, true
		}
	}
	return Named[Setting]{}, false
}

// Describe gives the rule's name and its setting.
func (r *Rule) Describe(rules Rules) text.Text {
	setting, _ := r.Parse(string(r.In(rules)))
	return text.Pair(r.Name, setting.Name)
}

// Allowed says what the rule can be set to.
func (r *Rule) Allowed() text.Text {
	if len(r.Words) == 0 {
		return msgRuleRange.With(r.Name, text.Int(r.Min), text.Int(r.Max))
	}
	words := make([]text.Text, len(r.Words))
	for i, word := range r.Words {
		words[i] = text.Aside(text.Code(text.Literal(word.ID)), word.Name)
	}
	return msgRuleWords.With(r.Name, text.List(words...))
}

// Overlay returns the rules with an encounter's checked house rules on top, and tells the table
// about each that makes a difference.
func (rules Rules) Overlay(run *Run, known []*Rule, encounter Rules) Rules {
	merged := Rules{}
	maps.Copy(merged, rules)
	for _, rule := range known {
		typed, given := encounter[rule.ID]
		if !given {
			continue
		}
		if setting, _ := rule.Parse(string(typed)); setting.ID != rule.In(rules) {
			merged[rule.ID] = setting.ID
			run.Tell(msgEncounterRule, text.Pair(rule.Name, setting.Name))
		}
	}
	return merged
}

// Check reports an encounter's house rules that are unknown or badly set.
func (rules Rules) Check(c pack.Checker, known []*Rule) {
	for _, id := range slices.Sorted(maps.Keys(rules)) {
		i := slices.IndexFunc(known, func(rule *Rule) bool { return rule.ID == id })
		if i < 0 {
			ids := make([]text.Text, len(known))
			for i, rule := range known {
				ids[i] = text.Code(text.Literal(rule.ID))
			}
			c.At(string(id)).Fail(faultUnknownRule, text.Literal(id), text.List(ids...))
		} else if _, ok := known[i].Parse(string(rules[id])); !ok {
			c.At(string(id)).Fail(faultBadSetting, text.Literal(rules[id]), known[i].Allowed())
		}
	}
}

var (
	msgRuleRange     = text.New("「{1}」には{2}〜{3}の数を指定してください。", "Set “{1}” to a number from {2} to {3}.")
	msgRuleWords     = text.New("「{1}」には次のどれかを指定してください：{2}", "Set “{1}” to one of: {2}")
	msgEncounterRule = text.New("この戦闘のハウスルール ― {1}", "House rule for this battle — {1}")
	faultUnknownRule = text.New("「{1}」というハウスルールはありません。使えるのは{2}です。", "There is no house rule “{1}”. They are: {2}.")
	faultBadSetting  = text.New("「{1}」にはできません。{2}", "It cannot be “{1}”. {2}")
)

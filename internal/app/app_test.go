package app_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

const root = "../.."

func TestExamples(t *testing.T) { playtest.Scripts(t, root+"/examples/*.play") }

func pages(t *testing.T) map[string]string {
	top, _ := filepath.Glob(root + "/*.md")
	docs, _ := filepath.Glob(root + "/docs/*/*.md")
	require.NotEmpty(t, docs)
	all := map[string]string{}
	for _, path := range append(top, docs...) {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		all[path] = string(data)
	}
	return all
}

// checkExample requires that a command, or a group of them, exists and takes the options shown.
// One with values is run, and may be refused only for the want of a battle or a thing to act on.
func checkExample(t *testing.T, p *playtest.Table, where, example string) {
	isGroup := func(c chat.Command) bool { return strings.HasPrefix("/"+c.Path, example+" ") }
	if slices.ContainsFunc(p.App.Commands(), isGroup) {
		return
	}
	_, rest, err := p.Channel.FindCommand(example)
	if !assert.NoError(t, err, "%s: %s", where, example) || strings.TrimSpace(rest) == "" || strings.Contains(rest, "…") || strings.Contains(rest, " [") || strings.HasSuffix(rest, ":") {
		return
	}
	output := p.Try("reader: " + example)
	assert.Contains(t, []chat.Code{"", "no_battle"}, output.Error, "%s: %s: %+v", where, example, output.Messages)
	if output.State != nil {
		p.Do("reader: /undo")
	}
}

func TestEveryCommandInTheHelpRuns(t *testing.T) {
	for _, lang := range text.Langs {
		p := playtest.Open(t, playtest.Options{Lang: lang})
		for _, topic := range p.Do("reader: /help").Messages[0].Buttons {
			p.Do("reader: /help", "reader: press "+topic.ID)
			for _, span := range text.Spans(p.Last.Messages[0].Body, lang) {
				if span.Code && strings.HasPrefix(span.Text, "/") {
					checkExample(t, p, topic.ID, span.Text)
				}
			}
		}
	}
}

var (
	// Paths of files and of HTTP endpoints start with a slash too.
	slashCommand = regexp.MustCompile("`(/[^`/ .]+(?: [^`]*)?)`")
	notCommands  = []string{"/healthz", "/metrics", "/data"}
	link         = regexp.MustCompile(`\]\(([^)#:]+)(?:#[^)]*)?\)`)
)

func TestEveryCommandInTheDocsRuns(t *testing.T) {
	p := playtest.Open(t, playtest.Options{Lang: text.EN})
	for path, page := range pages(t) {
		for _, match := range slashCommand.FindAllStringSubmatch(page, -1) {
			if !slices.Contains(notCommands, match[1]) {
				checkExample(t, p, path, match[1])
			}
		}
	}
}

func TestEveryCommandThatAMessageNamesExists(t *testing.T) {
	p := playtest.Open(t, playtest.Options{Lang: text.EN})
	require.NoError(t, filepath.WalkDir(root, func(path string, _ os.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for line := range strings.Lines(string(source)) {
			for _, match := range slashCommand.FindAllStringSubmatch(line, -1) {
				if strings.Contains(line, "text.New(") && !strings.Contains(match[1], "{") {
					checkExample(t, p, path, match[1])
				}
			}
		}
		return err
	}))
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	for path, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			_, err := os.Stat(filepath.Join(filepath.Dir(path), match[1]))
			assert.NoError(t, err, path)
		}
	}
}

func TestEveryGuideHasAJapaneseTwinAndBothReadmesLinkIt(t *testing.T) {
	all := pages(t)
	for path := range all {
		name, inDocs := strings.CutPrefix(strings.TrimSuffix(path, ".md"), root+"/docs/")
		if !inDocs || strings.HasSuffix(name, ".ja") {
			continue
		}
		assert.True(t, strings.Contains(all[root+"/README.md"], "(docs/"+name+".md)"), "README.md should link %s", name)
		if strings.HasPrefix(name, "players/") || strings.HasPrefix(name, "gm/") {
			assert.FileExists(t, root+"/docs/"+name+".ja.md")
			assert.True(t, strings.Contains(all[root+"/README.ja.md"], "(docs/"+name+".ja.md)"), "README.ja.md should link %s", name)
		}
	}
}

func TestEveryPathInTheDocsExists(t *testing.T) {
	cited := regexp.MustCompile("`((?:cmd|combat|commands|render|store|internal|tools)/[a-z_/-]+(?:\\.go|\\.txt)?)`")
	for path, page := range pages(t) {
		for _, match := range cited.FindAllStringSubmatch(page, -1) {
			_, err := os.Stat(filepath.Join(root, match[1]))
			assert.NoError(t, err, path)
		}
	}
}

func TestEveryHouseRuleIsInTheRulingsInBothLanguages(t *testing.T) {
	for _, game := range games.Rules() {
		for _, rule := range game.Info().Rules {
			count := 0
			for path, page := range pages(t) {
				if strings.Contains(path, "rulings") && strings.Contains(page, "`"+string(rule.ID)+"`") {
					count++
				}
			}
			assert.Equal(t, len(text.Langs), count, rule.ID)
		}
	}
}

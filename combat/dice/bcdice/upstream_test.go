package bcdice_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice/bcdice"
	"shinpan/internal/text"
)

// upstreamCase is a case of BCDice's own tests. An empty output means that it is no command.
type upstreamCase struct {
	System        string `toml:"game_system"`
	Input, Output string
	Secret        bool
	Rands         []struct{ Value int }
}

func (c upstreamCase) run() (result string, secret bool, err error) {
	command, err := bcdice.Parse(c.Input)
	if err != nil {
		return "", false, err
	}
	var faces []int
	for _, die := range c.Rands {
		faces = append(faces, die.Value)
	}
	throws, err := command.Roll(scripted(faces...), bcdice.Common)
	var results []string
	for _, throw := range throws {
		results = append(results, strings.TrimSpace(throw.Heading+"\n"+text.Plain(throw.Text(), text.JA)))
	}
	return strings.Join(results, "\n\n"), command.Secret, err
}

// TestAgainstBCDice needs BCDICE to name a checkout of BCDice, whose data is not ours to ship.
// Where both roll, the results must be the same. It lists the cases in which only one does.
func TestAgainstBCDice(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(os.Getenv("BCDICE"), "test/data/*.toml"))
	if files == nil {
		t.Skip("BCDICE names no checkout")
	}
	counts := map[string]int{}
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		if !strings.Contains(string(data), `"DiceBot"`) {
			continue
		}
		var cases struct{ Test []upstreamCase }
		require.NoError(t, toml.Unmarshal(data, &cases), file)
		for _, c := range cases.Test {
			if c.System != "DiceBot" {
				continue
			}
			got, secret, err := c.run()
			switch rolls := c.Output != "" && (len(c.Rands) > 0 || err == nil); {
			case rolls && err == nil:
				counts["same result"]++
				assert.Equal(t, strings.ToUpper(c.Output), strings.ToUpper(got), c.Input)
				assert.Equal(t, c.Secret, secret, c.Input)
			case rolls:
				counts["only BCDice rolls"]++
				t.Logf("only BCDice rolls %q: %v", c.Input, err)
			case err == nil:
				counts["only we roll"]++
				t.Logf("only we roll %q: %s", c.Input, got)
			default:
				counts["neither rolls"]++
				t.Logf("neither rolls %q: %s", c.Input, c.Output)
			}
		}
	}
	t.Log(counts)
}

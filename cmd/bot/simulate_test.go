package main

import (
	"bytes"
	"encoding/json"
	"io"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func runSimulate(args ...string) (string, error) {
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(append([]string{"simulate"}, args...))
	root.SetOut(&out)
	root.SetErr(io.Discard)
	err := root.Execute()
	return out.String(), err
}

func TestSimulatePrintsJSONAndDrawsAChart(t *testing.T) {
	picture := filepath.Join(t.TempDir(), "report.png")
	out, err := runSimulate("toll-bridge", "--party", "tsubaki,シオン", "--runs", "20", "--seed", "3", "--json", "--chart", picture)
	require.NoError(t, err)
	var report struct {
		Runs, Seed int
		Party      []struct{ ID string }
	}
	require.NoError(t, json.Unmarshal([]byte(out), &report))
	assert.Equal(t, []any{20, 3, "shion"}, []any{report.Runs, report.Seed, report.Party[1].ID})
	assert.FileExists(t, picture)
}

func TestSimulateNamesWhatIsWrong(t *testing.T) {
	for cause, args := range map[string][]string{
		"toll-bridge": {"tol-bridge"},
		"--runs":      {"toll-bridge", "--runs", "0"},
		"nobody":      {"toll-bridge", "--party", "nobody"},
		"missing.yml": {"toll-bridge", "--pack", "missing.yml"},
		"ありません":       {"nowhere", "--locale", "ja"},
	} {
		_, err := runSimulate(args...)
		assert.ErrorContains(t, err, cause)
	}
}

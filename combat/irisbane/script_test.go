package irisbane_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/playtest"
)

func TestScripts(t *testing.T) { playtest.Scripts(t, "testdata/*.play") }

func TestEveryRuleHasAScript(t *testing.T) {
	for rule := 1; rule <= 21; rule++ {
		scripts, _ := filepath.Glob(fmt.Sprintf("testdata/I%02d-*.play", rule))
		assert.NotEmpty(t, scripts, "I%d", rule)
	}
}

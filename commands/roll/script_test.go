package roll_test

import (
	"testing"

	"shinpan/internal/playtest"
)

func TestScripts(t *testing.T) { playtest.Scripts(t, "testdata/*.play") }

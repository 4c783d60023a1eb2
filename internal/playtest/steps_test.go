package playtest_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/store/table"
)

type step interface{ Kind() combat.StepKind }

var stepsFolder = fmt.Sprintf("testdata/stored/steps-%d", table.Format)

// blankSteps asks each game for its kinds of step, and returns one of each by the path of its fixture.
func blankSteps() map[string]step {
	steps := map[string]step{}
	for _, game := range games.Rules() {
		// The list's type differs from game to game.
		for _, blank := range reflect.ValueOf(game.Blank()).MethodByName("NewSteps").Call(nil)[0].Seq2() {
			one := blank.Interface().(step)
			steps[filepath.Join(stepsFolder, fmt.Sprintf("%s-%s.json", game.Info().Format.System, one.Kind()))] = one
		}
	}
	return steps
}

// fill sets every field, so that every key is stored. within holds the types that v is part of,
// which are not entered again.
func fill(v reflect.Value, within map[reflect.Type]bool) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString("x")
	case reflect.Interface:
		if !v.IsNil() {
			fill(v.Elem(), within)
		}
	case reflect.Pointer:
		if v.IsNil() && !within[v.Type().Elem()] {
			v.Set(reflect.New(v.Type().Elem()))
		}
		fill(v.Elem(), within)
	case reflect.Slice:
		if !within[v.Type().Elem()] {
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
			fill(v.Index(0), within)
		}
	case reflect.Struct:
		if within[v.Type()] {
			return
		}
		within[v.Type()] = true
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(value, within)
			}
		}
	default:
		if v.CanInt() {
			v.SetInt(1)
		} else if v.CanUint() {
			v.SetUint(1)
		}
	}
}

func TestEveryKindOfStepKeepsItsStoredKeys(t *testing.T) {
	for path, blank := range blankSteps() {
		if *addFixtures {
			fill(reflect.ValueOf(blank), map[reflect.Type]bool{})
			writeOnce(t, path, []byte(playtest.JSON(t, blank)+"\n"))
		}
		assert.FileExists(t, path, "a new kind of step needs a fixture: go test ./internal/playtest -run KindOfStep -add-fixtures")
	}
	paths, err := filepath.Glob(filepath.Join(stepsFolder, "*.json"))
	require.NoError(t, err)
	blanks := blankSteps()
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			require.Contains(t, blanks, path, "stored battles may hold this kind of step")
			stored, err := os.ReadFile(path)
			require.NoError(t, err)
			require.NoError(t, json.Unmarshal(stored, blanks[path]))
			requireWithin(t, stored, json.RawMessage(playtest.JSON(t, blanks[path])))
		})
	}
}

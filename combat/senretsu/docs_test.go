package senretsu

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func page(t *testing.T, name string) string {
	data, err := os.ReadFile("../../docs/" + name)
	require.NoError(t, err)
	return string(data)
}

func TestThePackReferenceNamesEveryField(t *testing.T) {
	for _, suffix := range []string{".md", ".ja.md"} {
		requireEveryField(t, page(t, "gm/packs"+suffix)+page(t, "gm/packs-battle-lines"+suffix))
	}
}

func requireEveryField(t *testing.T, reference string) {
	for _, entry := range []any{Weapon{}, Shield{}, Item{}, Skill{}, Cost{}, Effect{}, Condition{}, Minion{}, Character{}, Encounter{}} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(entry)) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			assert.True(t, field.Tag.Get("pack") == "-" || strings.Contains(reference, "`"+key), "%T lacks %s", entry, key)
		}
	}
}

func TestTheRulingsPagesListEveryHouseRule(t *testing.T) {
	for _, name := range []string{"players/rulings-battle-lines.md", "players/rulings-battle-lines.ja.md"} {
		rulings := page(t, name)
		for _, rule := range houseRules {
			assert.Regexp(t, "`"+string(rule.ID)+"` . `"+string(rule.Default)+"`.*`"+string(rule.Words[1].ID)+"`", rulings)
		}
	}
}

package senretsu_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/senretsu"
	"shinpan/internal/playtest"
)

// Release 86dc7d9 wrote the database. It took 「被弾時 回復4」 to heal the attacker.
func TestAStoredSkillKeepsItsMeaningAndShowsTheWarning(t *testing.T) {
	database := playtest.Unzip(t, "testdata/heal-when-hit.db.gz")
	p := playtest.Open(t, playtest.Options{Database: database, Packs: []string{"testdata/field.yaml"}})
	assert.Contains(t, p.Do("a: /character show 凪").Messages[0].Text, "⚠️ 相手を助ける効果です（攻撃者のHPを4点回復する）")
	p.Do("gm: /battle start foe", "a: /join 凪", "a: /entry 1", "gm: /battle begin", "gm: /gm set foe hp 50", "a: /turn end", "dice 3 3", "gm: /enemy act target:凪")
	fighters := p.Read().Battle.(*senretsu.Battle).Fighters
	assert.Equal(t, []int{54, 30}, []int{fighters[0].HP.Now, fighters[1].HP.Now})
}

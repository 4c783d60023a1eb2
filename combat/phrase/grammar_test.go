package phrase_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/phrase"
)

// readsAll is whether a pattern reads the whole of a text.
func readsAll(pattern, text string) bool {
	g := phrase.New()
	g.Words("digit", "1|2")
	phrase.Add(g, "top", pattern, func(*phrase.Match) *string { return &text })
	g.Finish()
	runes := []rune(text)
	for _, reading := range phrase.At[string](g.Read(runes), "top", 0) {
		if reading.End == len(runes) {
			return true
		}
	}
	return false
}

func TestEachMarkOfAPattern(t *testing.T) {
	for _, c := range []struct{ pattern, reads, refuses string }{
		{"a(b|c|)", "ab,ac,a", "abc,b"},
		{"a{digit}*", "a,a1,a121", "a3"},
		{"a b", "ab,a b", "ba"},
		{"a;?b;c", "abc,bac,ac,a、b、c", "bc,aac,cab"},
		{"{digit}(+{top}|)", "1,1+2,1+2+1", "+1,1+"},
		{"a{unknown}|b", "b", "a"},
	} {
		for text := range strings.SplitSeq(c.reads, ",") {
			assert.True(t, readsAll(c.pattern, text), "%s reads %s", c.pattern, text)
		}
		for text := range strings.SplitSeq(c.refuses, ",") {
			assert.False(t, readsAll(c.pattern, text), "%s refuses %s", c.pattern, text)
		}
	}
}

func TestARuleSeesItsLabelsAndFlags(t *testing.T) {
	g := phrase.New()
	g.Words("side", "敵{=opponents}|味方{=allies}")
	phrase.Add(g, "top", "{to:side}(すべて{=all}|)に", func(m *phrase.Match) *string {
		if m.Is("all") {
			return new("all " + m.Flag("to"))
		}
		return new(m.Flag("to"))
	})
	g.Finish()
	for text, want := range map[string]string{"敵すべてに": "all opponents", "味方に": "allies"} {
		if readings := phrase.At[string](g.Read([]rune(text)), "top", 0); assert.Len(t, readings, 1) {
			assert.Equal(t, want, *readings[0].Value)
		}
	}
}

func TestOnlyALooseSentenceMayLeaveOutAParticleAndThatWeighs(t *testing.T) {
	g := phrase.New()
	phrase.Add(g, "top", "毒を回復", func(*phrase.Match) *bool { return new(true) })
	g.LetOmit("を", func([]rune, int, rune) bool { return true })
	g.Finish()
	sentence := g.Read([]rune("毒回復"))
	assert.Empty(t, phrase.At[bool](sentence, "top", 0))
	sentence.Loosen(make([]bool, len(sentence.Text)))
	if readings := phrase.At[bool](sentence, "top", 0); assert.Len(t, readings, 1) {
		assert.Positive(t, readings[0].Weight)
	}
}

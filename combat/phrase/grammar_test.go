package phrase_test

import (
	"strings"
	"testing"
	"unicode"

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
		{"a;?b;c", "abc,bac,ac,a、b、c", "bc,aac,cab,abbc"},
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

// weightOf returns the weight with which a loose sentence is read whole, or -1. Its capitals are idle.
func weightOf(pattern, text string) int {
	g := phrase.New()
	g.Words("of", "の")
	phrase.Scan(g, "digit", "12", func(_ *phrase.Sentence, at int) (int, *bool) { return at + 1, new(true) })
	phrase.Add(g, "top", pattern, func(*phrase.Match) *bool { return new(true) })
	g.LetOmit("の", func(text []rune, at int, _ rune) bool { return text[at] != 'z' })
	g.Finish()
	sentence := g.Read([]rune(text))
	idle := make([]bool, len(sentence.Text))
	for at, r := range sentence.Text {
		idle[at] = unicode.IsUpper(r)
	}
	sentence.Loosen(idle)
	for _, reading := range phrase.At[bool](sentence, "top", 0) {
		if reading.End == len(idle) {
			return reading.Weight
		}
	}
	return -1
}

func TestALooseSentencePassesOverIdleCharactersAndThatWeighs(t *testing.T) {
	for _, c := range []struct {
		pattern, text string
		weight        int
	}{
		{"abc", "abc", 0},
		{"abc", "a bc", 0},
		{"abc", "aXYbc", 1},
		{"abc", "XaYbc", 2},
		{"abc", "axbc", -1},
		{"abc", "abcX", -1},
		{"aXb", "aXb", 0},
		{"a(b|c)", "aXc", 1},
		{"a{digit}", "aX1", 1},
		{"a;b;c", "bXac", 1},
		{"aのb", "aXb", 1},
		{"a{of}b", "ab", 1},
		{"{of}{digit}", "1", 1},
		{"a{of}z", "az", -1},
	} {
		assert.Equal(t, c.weight, weightOf(c.pattern, c.text), "%s on %s", c.pattern, c.text)
	}
}

func TestOnlyReadingsWhoseEndIsOfUseAreBuilt(t *testing.T) {
	g, built := phrase.New(), []string{}
	for _, word := range []string{"a", "ab"} {
		phrase.Add(g, "word", word, func(*phrase.Match) *string {
			built = append(built, word)
			return &word
		})
	}
	phrase.Add(g, "top", "{word}", func(m *phrase.Match) *string { return phrase.Get[string](m, "word") })
	g.Finish()
	sentence, whole := g.Read([]rune("ab")), func(end int) bool { return end == 2 }
	assert.True(t, sentence.MayEnd("top", 0, whole))
	assert.False(t, sentence.MayEnd("top", 1, whole))
	assert.Empty(t, built)
	assert.Equal(t, []phrase.Reading[string]{{End: 2, Value: new("ab")}}, phrase.Ending[string](sentence, "top", 0, whole))
	assert.Equal(t, []string{"ab"}, built)
	assert.Len(t, phrase.At[string](sentence, "top", 0), 2, "the others can still be asked for")
}

func TestACheckThatARuleStartsWithHasToHold(t *testing.T) {
	g := phrase.New()
	phrase.Scan(g, "beforeb", "", func(s *phrase.Sentence, at int) (int, *bool) {
		if at < len(s.Text) && s.Text[at] == 'b' {
			return at, new(true)
		}
		return at, nil
	})
	g.Words("letter", "a|b")
	phrase.Add(g, "top", "{beforeb}{letter}", func(*phrase.Match) *bool { return new(true) })
	g.Finish()
	for text, readings := range map[string]int{"b": 1, " b": 1, "a": 0, " a": 0, "": 0} {
		assert.Len(t, phrase.At[bool](g.Read([]rune(text)), "top", 0), readings, text)
	}
}

func TestSymbolsThatReadTheSameWordsEachLeadOn(t *testing.T) {
	g := phrase.New()
	g.Words("letter", "a{=letter}")
	g.Words("word", "{letter}|ab{=word}")
	g.Words("article", "a{=article}")
	for _, pattern := range []string{"{first:word}c", "{first:article}(c|d)"} {
		phrase.Add(g, "top", pattern, func(m *phrase.Match) *string { return new(m.Flag("first")) })
	}
	g.Finish()
	for text, want := range map[string][]string{"ac": {"letter", "article"}, "ad": {"article"}, "abc": {"word"}, "abd": nil} {
		var read []string
		for _, reading := range phrase.At[string](g.Read([]rune(text)), "top", 0) {
			read = append(read, *reading.Value)
		}
		assert.Equal(t, want, read, text)
	}
}

func TestARuleThatCanStartWithItselfIsFound(t *testing.T) {
	g := phrase.New()
	g.Words("list", "(a|){list}b|c")
	g.Finish()
	assert.Equal(t, []string{"list", "list"}, g.LeftRecursion())
}

func TestASentenceWithTooManyReadingsIsCutShort(t *testing.T) {
	g := phrase.New()
	g.Words("some", "a|aa")
	phrase.Add(g, "top", "{some}*", func(*phrase.Match) *bool { return new(true) })
	g.Finish()
	for length, exhausted := range map[int]bool{10: false, 100: true} {
		sentence := g.Read([]rune(strings.Repeat("a", length)))
		phrase.At[bool](sentence, "top", 0)
		assert.Equal(t, exhausted, sentence.Exhausted())
	}
}

package prefilter

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnswersAreThoseOfPackageRegexp(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pick := func(words string) string {
		all := strings.Split(words, " ")
		return all[rng.IntN(len(all))]
	}
	for range 2000 {
		pattern := pick("^ ^ (?m)^  (?i)")
		for range 1 + rng.IntN(3) {
			pattern += pick(`a 毒 (?:ab) [a毒] [^a] . (a|毒b) (b|) (a?|毒) (^|b) ($|a) (a*b?) \b \B \p{Han} (?m:$) (?s:.) 𠮷`) + pick("   ? * + {0,2} {2}")
		}
		plain, filtered := regexp.MustCompile(pattern), MustCompile(pattern)
		for range 20 {
			text := ""
			for range rng.IntN(5) {
				text += pick("a b A 毒 火 𠮷 \xff \n")
			}
			require.Equal(t, plain.MatchString(text), filtered.MatchString(text), "%s on %q", pattern, text)
			require.Equal(t, plain.ReplaceAllString(text, "-"), filtered.ReplaceAllString(text, "-"), "%s on %q", pattern, text)
		}
	}
}

func TestTextWithNoMatchIsTurnedDownUnread(t *testing.T) {
	assert.False(t, MustCompile(`(以下|次).*選`).mayMatch("次のターン"))
	assert.False(t, MustCompile(`^【?(?:コスト|対象)`).mayMatch("その対象"))
}

func TestAnExpressionWithTooManyStatesKeepsItsAnswersAndItsSize(t *testing.T) {
	const pattern = `a[ab]{20}c`
	rng, plain, filtered := rand.New(rand.NewPCG(3, 4)), regexp.MustCompile(pattern), MustCompile(pattern)
	var texts []string
	for range 2000 {
		text := make([]byte, 40)
		for i := range text {
			text[i] = "ab"[rng.IntN(2)]
		}
		texts = append(texts, string(text)+"c")
	}
	var readers sync.WaitGroup
	for range 2 {
		readers.Go(func() {
			for _, text := range texts {
				assert.Equal(t, plain.MatchString(text), filtered.MatchString(text), text)
			}
		})
	}
	readers.Wait()
	assert.InDelta(t, maxEdges/filtered.filter().size, len(filtered.filter().states), 1)
}

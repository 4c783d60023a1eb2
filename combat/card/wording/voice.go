package wording

import (
	"slices"

	"shinpan/combat/skill"
)

var (
	startsCausative = startsWithOneOf("させ", "わせ", "らせ", "奪", "付与")
	startsBefalling = startsWithOneOf("になる", "になり", "になっ", "となる", "となり", "を得", "点得", "個得", "つ得", "獲得", "失う", "失い", "失っ")
	// These only look causative.
	startsPlain = startsWithOneOf("合わせ", "変動させ", "させられ", "付与され")
)

// longestVerb is how far from its end a part's verb can start.
const longestVerb = 8

// withVoice notes what an effect's verb says of whom it is for, which matters where the card names nobody.
func withVoice(part *skill.Part, words []rune) *skill.Part {
	if part.Is != skill.Does || part.Effect.Who != nil {
		return part
	}
	for at := max(len(words)-longestVerb, 0); at < len(words); at++ {
		i := slices.IndexFunc(voices, func(v voice) bool { return v.starts(words[at:]) })
		if i >= 0 {
			voiced := *part
			voiced.Voice = voices[i].is
			return &voiced
		}
	}
	return part
}

type voice struct {
	starts func([]rune) bool
	is     skill.Voice
}

var voices = []voice{{startsPlain, ""}, {startsCausative, skill.Causing}, {startsBefalling, skill.Befalling}}

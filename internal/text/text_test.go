package text_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/text"
)

func TestMessageFillsArgumentsInEachLanguage(t *testing.T) {
	m := text.New("{2}に**{1}**個", "**{1}** {1|die|dice} for {2}")
	name := text.Name{JA: "葵", EN: "Aoi"}
	assert.Equal(t, "葵に**1**個", text.Markdown(m.With(text.Int(1), name), text.JA))
	assert.Equal(t, "1 die for Aoi", text.Plain(m.With(text.Int(1), name), text.EN))
	assert.Equal(t, "2 dice for Aoi", text.Plain(m.With(text.Int(2), name), text.EN))
	assert.Contains(t, text.Plain(m, text.EN), text.Missing)
}

func TestLanguagesMustUseTheSameArguments(t *testing.T) {
	assert.Panics(t, func() { text.New("{1}", "{2}") })
	assert.Panics(t, func() { text.New("", "x") })
}

func TestUsersTextStaysText(t *testing.T) {
	for typed, want := range map[string]string{
		"**a||b":                `\*\*a\|\|b`,
		"@everyone":             `\@everyone`,
		"<@123> <t:1:R> <#4>":   `\<\@123> \<t\:1:R> \<\#4>`,
		"[x](https://e.test)":   `[x]\(https\://e.test)`,
		"# big\n> q\n- l\n1. n": "\\# big\n\\> q\n\\- l\n1\\. n",
		"{1} `x`":               "{1} \\`x\\`",
		"3@4<=4[+2] #1":         "3@4<=4[+2] #1",
	} {
		assert.Equal(t, want, text.Markdown(text.Literal(typed), text.JA))
		assert.Equal(t, typed, text.Plain(text.Bold(text.Named(typed)), text.JA))
	}
	assert.Equal(t, "a\\`b", text.Markdown(text.Code(text.Literal("a`b")), text.JA))
}

func TestJoinSkipsNothings(t *testing.T) {
	assert.Nil(t, text.List(nil, text.Name{}.OrNil()))
	assert.Equal(t, "1、+2", text.Plain(text.List(text.Int(1), nil, text.Signed(2)), text.JA))
}

func TestNameSurvivesJSON(t *testing.T) {
	for _, name := range []text.Name{text.Named("葵"), {JA: "葵", EN: "Aoi"}, {EN: "Aoi"}} {
		data, err := json.Marshal(name)
		require.NoError(t, err)
		var back text.Name
		require.NoError(t, json.Unmarshal(data, &back))
		assert.Equal(t, name, back)
	}
	assert.True(t, text.Name{EN: "Aoi"}.Is(" ＡＯＩ　"))
}

func TestClipCountsAsDiscordDoes(t *testing.T) {
	assert.Equal(t, "𠮷…", text.Clip("𠮷𠮷𠮷", 4))
	assert.Equal(t, "𠮷𠮷", text.Clip("𠮷𠮷", 4))
}

func TestFlattenedTextReadsTheSame(t *testing.T) {
	said := text.Lines(text.Bold(text.Name{JA: "葵*", EN: "Aoi*"}), text.Mention{ID: "1", Name: "a"}, text.Quoted(text.Literal("x\ny")))
	for _, lang := range text.Langs {
		assert.Equal(t, text.Spans(text.Lines(said, said), lang), text.Spans(text.Lines(text.Flatten(said, lang), said), lang))
	}
	assert.Nil(t, text.Flatten(nil, text.JA))
}

package pack_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// A small game with every kind of field.

type timing string

func (timing) Words() []string { return []string{"act", "defense"} }

type effect struct {
	Attack *bcdice.Attack `json:"attack,omitempty"`
	Heal   *int           `json:"heal,omitempty"`
}

type skill struct {
	pack.Head
	Timing  timing   `json:"timing,omitempty"`
	Secret  bool     `json:"secret,omitempty"`
	Effects []effect `json:"effects,omitempty"`
}

func (*skill) Kind() pack.Kind                   { return pack.Skills }
func (*skill) Check(pack.Checker)                {}
func (s *skill) Describe(pack.Catalog) text.Text { return s.Name }

type hero struct {
	pack.Head
	Fate   int               `json:"fate"`
	Skills []pack.ID         `json:"skills,omitempty"`
	Rules  map[string]string `json:"house_rules,omitempty"`
}

func (*hero) Kind() pack.Kind                   { return pack.Characters }
func (h *hero) Describe(pack.Catalog) text.Text { return h.Name }

func (h *hero) Check(c pack.Checker) {
	c.At("fate").Range(h.Fate, 1, pack.MaxNumber)
	c.At("skills").Refs(pack.Skills, h.Skills)
}

var formats = []pack.Format{{System: "toy", Sections: []pack.Section{
	{Kind: pack.Skills, Name: text.Literal("skill"), New: func() pack.Entry { return &skill{} }},
	{Kind: pack.Characters, Name: text.Literal("character"), New: func() pack.Entry { return &hero{} }},
}}}

const clean = `system: toy
characters:
  - id: aoi
    name: {ja: 葵, en: Aoi}
    fate: 20
    skills: [slash, mend]
    house_rules: {bursts: 6, fate_cap: true}
skills:
  - {id: slash, name: 一閃, timing: act, secret: true, effects: [{attack: 2@4<=5}]}
  - id: mend
    name: "手当て　改"
    text: |
      傷をふさぐ。
      二行目
    effects:
      - heal: 0
`

func parse(t *testing.T, source string) *pack.Pack {
	t.Helper()
	p, problems := pack.Parse([]byte(source), formats, nil)
	require.Empty(t, problems)
	return p
}

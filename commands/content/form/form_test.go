package form_test

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/fileformat/charsheet"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/store/library"
)

var shelves = sync.OnceValue(func() *library.Library {
	l, err := library.New(nil, games.Rules(), nil)
	if err != nil {
		panic(err)
	}
	return l
})

// everywhere runs a test for each game in each language.
func everywhere(t *testing.T, test func(t *testing.T, game *form.Game, lang text.Lang)) {
	for _, game := range games.Forms() {
		for _, lang := range text.Langs {
			t.Run(string(game.Info.Format.System)+"/"+string(lang), func(t *testing.T) { test(t, game, lang) })
		}
	}
}

func scratch(game *form.Game) *library.Shelf { return shelves().Scratch(game.Info.Format.System) }

func samples(game *form.Game) []pack.Entry {
	return shelves().Shared(game.Info.Format.System)[1].Entries
}

// retype reads every input of every page as if it had been typed again.
func retype(t *testing.T, game *form.Game, lang text.Lang, entry pack.Entry) *form.Editor {
	t.Helper()
	d := form.NewEditor(scratch(game), lang, entry, entry.Heading().ID)
	for i := range game.Pages(d) {
		page := game.Pages(d)[i]
		if page.Vacant {
			continue
		}
		f := page.Open()
		for _, input := range f.Inputs {
			require.NoError(t, input.Read(input.Value), input.Value)
		}
		require.Nil(t, d.Submit(f, nil))
	}
	return d
}

func TestEditingASampleLosesNothing(t *testing.T) {
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		for _, entry := range samples(game) {
			d := retype(t, game, lang, entry)
			assert.Len(t, d.Own().Entries, 1, "no part was copied")
			// Descriptions are compared, since a default may now be spelled out.
			assert.Equal(t, text.Freeze(entry.Describe(d.Catalog())), text.Freeze(d.Entry.Describe(d.Catalog())))
			assert.Equal(t, entry.Heading(), d.Entry.Heading())
		}
	})
}

var awkwardWords = []string{"剣", "fire", "炎", "Dire Wolf", "a: b", `"q"`, "秘剣「燕」", "#1", "x2", "×3", `a\nb`, "(1/2)", "- a", "回復3", "**a||b", "😀"}

// scatter sets a few of v's fields at random, whatever fields its type has.
func scatter(v reflect.Value, random *rand.Rand, ids []pack.Entry) {
	word := awkwardWords[random.IntN(len(awkwardWords))]
	switch value := v.Addr().Interface().(type) {
	case *card.Written, *pack.Portrait:
		return
	case *text.Name:
		*value = text.Named(word)
		return
	case *pack.ID:
		*value = ids[random.IntN(len(ids))].Heading().ID
		return
	case pack.Enum:
		v.SetString(value.Words()[random.IntN(len(value.Words()))])
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scatter(v.Elem(), random, ids)
	case reflect.Struct:
		for field, value := range v.Fields() {
			vital := field.Anonymous && random.IntN(2) == 0 || field.Name == "Name" || field.Name == "ID" || field.Name == "Effects" || field.Name == "Change" || field.Name == "To"
			if vital || random.IntN(v.NumField()+1) < 2 {
				scatter(value, random, ids)
			}
		}
	case reflect.Slice:
		for range 1 + random.IntN(2) {
			v.Set(reflect.Append(v, reflect.Zero(v.Type().Elem())))
			scatter(v.Index(v.Len()-1), random, ids)
		}
	case reflect.String:
		v.SetString(word)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Int:
		v.SetInt(int64(random.IntN(8) - 1))
	}
}

// A field that is added to a skill without a term fails here.
func TestTheNotationSaysEverythingThatAPackCan(t *testing.T) {
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		random, shelf := rand.New(rand.NewPCG(1, 2)), scratch(game)
		for _, section := range game.Info.Format.Sections {
			if d := form.NewEditor(shelf, lang, game.New(section), "x"); len(game.Pages(d)) > 1 || section.Kind == pack.Encounters {
				continue
			}
			valid, wanted := 0, 60
			if os.Getenv("SHINPAN_LONG") != "" {
				wanted = 600
			}
			for tries := 0; valid < wanted && tries < 100*wanted; tries++ {
				entry := section.New()
				if scatter(reflect.ValueOf(entry).Elem(), random, samples(game)); shelf.Check(entry) != nil {
					continue
				}
				valid++
				id := entry.Heading().ID
				values := game.Pages(form.NewEditor(shelf, lang, entry, id))[0].Open().Values()
				d := form.NewEditor(scratch(game), lang, section.New(), id)
				require.Empty(t, text.Plain(d.Submit(game.Pages(d)[0].Open(), values), lang), values)
				require.Equal(t, entry, d.Entry, values)
			}
			assert.Equal(t, wanted, valid, section.Kind)
		}
	})
}

func TestAwkwardNamesSurviveInAList(t *testing.T) {
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		character := scratch(game).Catalog().All(pack.Characters)[0]
		for _, word := range awkwardWords {
			shelf := scratch(game)
			for _, key := range shelf.Parts(character) {
				part, _ := shelf.Catalog().Find(key.Kind, key.ID)
				part = form.Clone(part)
				part.Heading().Name, part.Heading().Text = text.Named(word), text.Named(word+"\n"+word)
				shelf.Put(part)
			}
			// Another server has none of the parts, so each must have been spelled out.
			data, err := game.Sheet(shelf, scratch(game), lang, character).Clipboard()
			require.NoError(t, err)
			require.NotContains(t, string(data), "[shinpan:pack]")
			s, problems := charsheet.Read(data, &pack.Decoder{})
			require.Empty(t, problems)
			elsewhere := scratch(game)
			again, _, why := form.SheetGame(s.Sheets[0], games.Forms()).Import(s.Sheets[0], lang).Shelve(elsewhere, "x")
			require.Empty(t, text.Plain(why, lang), string(data))
			lines := func(entry pack.Entry, on *library.Shelf) []string {
				return strings.FieldsFunc(text.Plain(entry.Describe(on.Catalog()), lang), func(r rune) bool { return strings.ContainsRune("\n、,:：", r) })
			}
			assert.ElementsMatch(t, lines(character, shelf), lines(again, elsewhere), string(data))
		}
	})
}

// example returns what a hint suggests typing, or "" for a hint that is advice.
func example(hint text.Text, lang text.Lang) string {
	said := text.Plain(hint, lang)
	for _, lead := range []string{"例：", "e.g. "} {
		if _, after, found := strings.Cut(said, lead); found {
			return after
		}
	}
	if strings.Contains(said, "\n") {
		return said
	}
	return ""
}

func TestEveryHintWorksAndEveryLabelFits(t *testing.T) {
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		for _, section := range game.Info.Format.Sections {
			d := form.NewEditor(scratch(game), lang, game.New(section), "x")
			for i := 0; i < min(len(game.Pages(d)), 9); i++ {
				f, values := game.Pages(d)[i].Open(), form.Values{}
				assert.LessOrEqual(t, len(f.Inputs), 5)
				for _, input := range f.Inputs {
					assert.LessOrEqual(t, text.Length(text.Plain(input.Label, lang)), 45, text.Plain(input.Label, lang))
					assert.LessOrEqual(t, text.Length(text.Plain(input.Hint, lang)), 100, text.Plain(input.Hint, lang))
					if typed := example(input.Hint, lang); typed != "" {
						values[input.Name] = typed
					}
				}
				require.Empty(t, text.Plain(d.Submit(f, values), lang), values)
			}
		}
	})
}

// Whatever a form accepts must be a pack that loads.
func FuzzSubmit(f *testing.F) {
	for input := range uint8(20) {
		for _, seed := range []string{"一閃: コスト2 3@4<=4 / GM「a」 # b", `"a"x2: summon (b: id c damage 2D6+1) cost item "d"`, "狼×3 戦列1"} {
			f.Add(input, seed)
		}
	}
	f.Fuzz(func(t *testing.T, input uint8, typed string) {
		game, page := games.Forms()[input%2], int(input/2%2)
		shelf := scratch(game)
		d := form.NewEditor(shelf, text.JA, shelf.Catalog().All([]pack.Kind{pack.Characters, pack.Encounters}[page])[0], "x")
		opened := game.Pages(d)[page].Open()
		if d.Submit(opened, form.Values{opened.Inputs[int(input/4)%len(opened.Inputs)].Name: strings.ToValidUTF8(typed, "")}) == nil {
			_, problems := pack.Parse(pack.Export(d.Own(), d.Format), shelves().Formats(), shelves().Shared)
			require.Empty(t, problems)
		}
	})
}

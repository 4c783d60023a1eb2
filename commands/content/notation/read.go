package notation

import (
	"encoding"
	"errors"
	"maps"
	"reflect"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// reader reads one line.
type reader struct {
	*Codec
	quotations
	// missing is the error for a required term that the last terms read did not have.
	missing error
}

// ErrMissing is among the errors of a line that reads well but lacks a required term.
var ErrMissing = errors.New("a required term is missing")

var (
	signs = strings.NewReplacer("−", "-", "‐", "-", "–", "-", "≧", ">=", "≥", ">=")
	// longVowel is the ー that a Japanese keyboard gives for a minus sign.
	longVowel = regexp.MustCompile(`([^\p{Katakana}])ー(\d)|(ダメージ|コスト|バースト|マナ|スコア)ー(\d)`)
	// nextEffect is a slash that would otherwise divide the end of an attack.
	nextEffect = regexp.MustCompile(`/(\d+点?(?:ダメージ|回復|軽減))`)
)

func fold(s string) string {
	s = longVowel.ReplaceAllString(signs.Replace(norm.NFKC.String(s)), "$1$3-$2$4")
	return nextEffect.ReplaceAllString(s, " / $1")
}

// Read replaces the fields that g covers in what into points to. Lines count as slashes.
func (p *Codec) Read(g *Grammar, typed string, into any) error {
	r := reader{Codec: p}
	line, description := r.mask(typed)
	if description != "" {
		return errors.Join(pack.Invalid(faultNoDescription), ErrWording)
	}
	if err := r.terms(g, strings.ReplaceAll(line, "\n", " / "), reflect.ValueOf(into).Elem()); err != nil {
		return err
	}
	return r.missing
}

// Reads reports whether typed is made of g's terms.
func (p *Codec) Reads(g *Grammar, typed string) bool {
	return p.Read(g, typed, reflect.New(g.root).Interface()) == nil
}

// maxTerms bounds the work on one line. It is more than the most effects can use.
const maxTerms = 150

// filling is a struct being filled.
type filling struct {
	grammar *Grammar
	value   reflect.Value
	// given holds what each path was set to, and exclusive the field of the one exclusive term.
	given     map[string]string
	exclusive string
}

func (g *Grammar) target(v reflect.Value) *filling {
	return &filling{grammar: g, value: v, given: map[string]string{}}
}

func (to *filling) missing() error {
	for _, t := range to.grammar.terms {
		for path := range t.slots {
			if _, given := to.given[path]; t.required != nil && !given {
				return errors.Join(pack.Invalid(t.required), ErrMissing)
			}
		}
	}
	return nil
}

func (r *reader) terms(g *Grammar, line string, into reflect.Value) error {
	g.clear(into)
	targets, finish := []*filling{g.target(into)}, func() {}
	if g.effects != nil {
		effects := into.FieldByName("Effects")
		targets = append(targets, g.effects.target(reflect.New(g.effects.root).Elem()))
		finish = func() {
			if len(targets[1].given) > 0 {
				effects.Set(reflect.Append(effects, targets[1].value))
				targets[1] = g.effects.target(reflect.New(g.effects.root).Elem())
			}
		}
	}
	var marks punctuation
	for rest, count := fold(line), 0; ; count++ {
		if count > maxTerms {
			return pack.Invalid(faultManyTerms)
		}
		rest = marks.skip(rest, g.effects != nil && len(targets[1].given) > 0)
		if rest == "" || rest[0] == '/' || rest[0] == ';' {
			if finish(); rest == "" {
				r.missing = targets[0].missing()
				return g.settle(into)
			}
			rest, marks = rest[1:], punctuation{}
			continue
		}
		best := longest(targets, rest)
		if best.term == nil && marks.bracket(rest[0]) {
			rest = rest[1:]
			continue
		}
		if best.term == nil {
			return errors.Join(r.explainFailure(targets, rest), ErrWording)
		}
		if best.target != targets[0] && marks.doubtful() {
			return errors.Join(pack.Invalid(faultWhoseAside), ErrWording)
		}
		if err := r.apply(best); err != nil {
			return err
		}
		rest = rest[len(best.groups[0]):]
	}
}

type match struct {
	target *filling
	term   *term
	paths  []string
	groups []string
}

func longest(targets []*filling, rest string) (best match) {
	length := 0
	for _, to := range targets {
		for _, t := range to.grammar.terms {
			for _, form := range t.forms {
				if groups := form.pattern().FindStringSubmatch(rest); groups != nil && len(groups[0]) > length && ends(rest, len(groups[0])) {
					best, length = match{to, t, form.paths, groups}, len(groups[0])
				}
			}
		}
	}
	return best
}

// owned is a condition or a scale after の, which says whose number it is and not whom to aim at.
var owned = regexp.MustCompile(`^\s*[^\s\d/,、]{1,4}(?:\d+(?:以[上下])?なら|(?:1点)?ごと)`)

// ends reports whether a term can end at n: not inside an English word, a number, an attack or a condition.
func ends(rest string, n int) bool {
	latin := func(b byte) bool { return b|0x20 >= 'a' && b|0x20 <= 'z' }
	if n == len(rest) {
		return true
	}
	inWord := latin(rest[n-1]) && latin(rest[n])
	inCondition := strings.HasSuffix(rest[:n], "の") && owned.MatchString(rest[n:])
	return !inWord && !inCondition && rest[n] != '@' && rest[n] != '.'
}

func (r *reader) explainFailure(targets []*filling, rest string) error {
	typed, _ := r.unquote(strings.Fields(rest)[0])
	keyword := func(s string) string { return strings.TrimFunc(s, func(r rune) bool { return !unicode.IsLetter(r) }) }
	var keywords []string
	examples := map[string]string{}
	for _, to := range targets {
		for _, example := range to.grammar.Examples(r.Lang) {
			if key := keyword(example); examples[key] == "" {
				keywords, examples[key] = append(keywords, key), example
			}
		}
	}
	if near := pack.Nearest(keyword(typed), keywords); near != "" {
		return pack.Invalid(faultUnknownTerm.With(pack.Quote(typed)), msgLike.With(text.Literal(examples[near])))
	}
	return pack.Invalid(faultUnknownTerm.With(pack.Quote(typed)))
}

func (r *reader) apply(m match) error {
	values := maps.Clone(m.term.sets)
	for i, path := range m.paths {
		values[path] = m.groups[i+1]
	}
	news, clash := false, false
	for path, value := range values {
		before, given := m.target.given[path]
		given = given && !m.term.slots[path].many
		news, clash = news || !given, clash || given && before != value
		if m.term.exclusive {
			clash = clash || m.target.exclusive != "" && m.target.exclusive != topField(path)
			m.target.exclusive = topField(path)
		}
		m.target.given[path] = value
	}
	if clash || !news {
		said, _ := r.unquote(m.groups[0])
		return errors.Join(pack.Invalid(faultClash.With(pack.Quote(said))), ErrWording)
	}
	for path, typed := range values {
		s := m.term.slots[path]
		value := reflect.New(s.of)
		if err := r.value(m.term, s, typed, value.Elem()); err != nil {
			return err
		}
		switch field := reach(m.target.value, path); {
		case s.many:
			field.Set(reflect.Append(field, value.Elem()))
		case field.Kind() == reflect.Pointer:
			field.Set(value)
		default:
			field.Set(value.Elem())
		}
	}
	return nil
}

func (r *reader) value(t *term, s termField, typed string, into reflect.Value) error {
	said, quoted := r.unquote(typed)
	switch {
	case t.inner != nil:
		_, err := r.line(t.inner, typed[1:len(typed)-1], into)
		if id := into.FieldByName("ID"); id.IsZero() {
			id.SetString(idOf(into))
		}
		return err
	case s.isFormula():
		return into.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(typed))
	case s.of == nameType:
		into.Set(reflect.ValueOf(r.Recall(said)))
	case s.of.Kind() == reflect.Bool:
		into.SetBool(true)
	case s.of.Kind() == reflect.Int:
		n, err := pack.ParseInt(strings.Join(strings.Fields(typed), ""))
		into.SetInt(int64(n))
		return err
	case t.kind != "":
		id, err := r.names.Resolve(t.kind, said)
		into.SetString(string(id))
		return err
	case quoted:
		into.SetString(norm.NFKC.String(strings.TrimSpace(said)))
	default:
		into.SetString(s.meaning(said))
	}
	return nil
}

var (
	faultUnknownTerm   = text.New("「{1}」が読めません。", "“{1}” is not understood.")
	faultManyTerms     = text.New("1行に書いた効果が多すぎます。分けてください。", "This line has too many effects. Split it.")
	faultWhoseAside    = text.New("かっこの中がどの効果にかかるのか分かりません。効果は「、」ではなく `/` で区切ってください。", "It is unclear which effect the brackets belong to. Put `/` between effects, not a comma.")
	msgLike            = text.New("`{1}` のような形ですか？", "Did you mean something like `{1}`?")
	faultClash         = text.New("「{1}」が前の内容と重なっています。片方を消すか、別の効果なら `/` で区切ってください。", "“{1}” clashes with what comes before it. Remove one, or put `/` between two effects.")
	faultNoDescription = text.New("この欄では `#` は使えません。説明は説明の欄に書いてください。", "This field takes no `#`. Put the text in the description field.")
)
